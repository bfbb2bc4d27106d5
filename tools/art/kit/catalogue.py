"""The decorators that turn a drawing function into a file under assets/."""

from dataclasses import dataclass
from typing import Callable

from .sprite import Sprite
from .walls import Walls


@dataclass
class Entry:
    group: str
    file: str  # relative to assets/
    make: Callable  # returns something with save(path)


ENTRIES = []


def _register(draw, file, blank):
    def make():
        canvas = blank()
        draw(canvas)
        return canvas

    if any(entry.file == file for entry in ENTRIES):
        raise ValueError(f"{file} is drawn twice: rename one of them")
    ENTRIES.append(Entry(draw.__module__.rpartition(".")[2], file, make))
    return draw


def sprite(width, height, name=None, folder="sprites"):
    """Makes FOLDER/NAME.svg from a function of a Sprite. NAME defaults to the function's."""
    return lambda draw: _register(draw, f"{folder}/{name or draw.__name__}.svg", lambda: Sprite(width, height))


def wall_image(name, seconds, scroll_speed, folder="stages"):
    """Makes FOLDER/NAME.png from a function of a Walls, tall enough to scroll for that long."""
    return lambda draw: _register(draw, f"{folder}/{name}.png", lambda: Walls(seconds, scroll_speed))


def monster_walls(width, height, name=None, folder="monsters"):
    """Makes FOLDER/NAME.png, the walls that a monster carries, from a function of a Walls of that size."""
    return lambda draw: _register(draw, f"{folder}/{name or draw.__name__}.png", lambda: Walls(0, 0, (width, height)))
