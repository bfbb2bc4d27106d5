#!/usr/bin/python3
"""Renders, checks and draws Starwake's sounds and music."""

import argparse
import sys
import tomllib
from pathlib import Path

from studio import checks, effects, files, mixer, picture
from studio.score import Score

HERE = Path(__file__).resolve().parent


def load(path):
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


RECIPES, BAND = load(HERE / "sounds.toml"), load(HERE / "band.toml")
SCORES = {path.stem: path for path in sorted(HERE.glob("scores/*.toml"))}


class Effect:
    def __init__(self, name, assets):
        self.name, self.recipe = name, RECIPES[name]
        self.path = assets / f"sounds/{name}.wav"

    def render(self):
        files.write_wav(self.path, effects.render_effect(self.name, self.recipe))

    def measure(self):
        return checks.measure_effect(files.read(self.path), self.recipe)


class Track:
    def __init__(self, name, assets, score):
        self.name, self.score = name, score
        self.path = assets / f"music/{name}.ogg"

    def render(self):
        sound = mixer.render_track(self.score, BAND)
        files.write_ogg(self.path, sound, self.score.title, mixer.loop_points(self.score))

    def measure(self):
        return checks.measure_track(files.read(self.path), files.read_loop(self.path), self.score)


class TrackLayer:
    def __init__(self, name, assets, track):
        self.name, self.track, self.score = f"{name}.layer", track, track.layer()
        self.path = assets / f"music/{self.name}.ogg"

    def render(self):
        files.write_ogg(self.path, mixer.render_layer(self.score, BAND), f"{self.track.title} (layer)")

    def measure(self):
        return checks.measure_layer(files.read(self.path), self.score, self.track)


def pieces_of(name, assets):
    """The files that a name stands for: an effect, or a track and any layer that it has."""
    if name in RECIPES:
        return [Effect(name, assets)]
    table = load(SCORES[name])
    score = Score(table, BAND)
    layers = [TrackLayer(name, assets, score)] if "layer" in table else []
    return [Track(name, assets, score), *layers]


def parse_arguments(known_names):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["render", "check"], help="render also checks")
    parser.add_argument("names", nargs="*", help="sounds and tracks (default: all)")
    parser.add_argument("--assets", type=Path, default=HERE.parents[1] / "assets", metavar="DIR")
    parser.add_argument("--sheet", type=Path, metavar="PNG", help="also draw the spectrograms")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in known_names]:
        parser.error(f"no sound or track '{unknown[0]}'; choose from {' '.join(known_names)}")
    arguments.names = arguments.names or known_names
    return arguments


def main():
    arguments = parse_arguments([*RECIPES, *SCORES])
    paths, passed = {}, True
    for name in arguments.names:
        try:
            for piece in pieces_of(name, arguments.assets):
                if arguments.command == "render":
                    piece.path.parent.mkdir(parents=True, exist_ok=True)
                    piece.render()
                passed &= checks.report(piece.name, piece.measure())
                paths[piece.name] = piece.path
        except KeyError as error:
            sys.exit(f"{name}: {error} is missing or unknown")
        except (OSError, TypeError, ValueError) as error:
            sys.exit(f"{name}: {error}")
    music_bytes = sum(path.stat().st_size for path in arguments.assets.glob("music/*.ogg"))
    passed &= checks.report("all music", [("MiB", music_bytes / 2**20, 0, checks.MUSIC_MIB)])
    if arguments.sheet:
        sounds = {name: files.read(path) for name, path in paths.items()}
        picture.save_sheet(arguments.sheet, sounds, 7 if sounds.keys() & RECIPES.keys() else 2)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
