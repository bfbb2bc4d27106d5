#!/usr/bin/python3
"""Times `play --watch` from a save to the picture that shows it, three minutes into a stage, in a window under Xvfb.

Needs xvfb, xdotool and python3-pil.
"""

import argparse
import io
import os
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageDraw

JUMPS = 36  # of five seconds each
MONSTER = 'role = "scenery"\npattern = "marker"\nsize = {}\n'
PATTERN = 'form = "ring"\ncount = {}\n'
SPRITE = '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="{}"/></svg>'


def with_marker(stage, x):
    wave = f'monster = "marker", x = {x}, y = 300'
    listed, found = re.subn(r"(?m)^wave = \[", f"wave = [{{ {wave} }},", stage)
    return listed if found else stage + "\n[[wave]]\n" + wave.replace(", ", "\n")


def versions(mod, stage):
    """For each sort of file: its path, and two contents that look different."""
    definition, walls = mod / f"stages/{stage}.toml", mod / f"stages/{stage}.png"
    text = re.sub(r"\A((?:[^\[\n].*\n|\n)*?)seconds *=.*\n", r"\1", definition.read_text())
    text = "seconds = 0\nwalls_repeat = true\n" + re.sub(r"(?m)^walls_repeat.*\n", "", text)

    def painted(width):
        image, file = Image.open(walls).convert("RGB"), io.BytesIO()
        ImageDraw.Draw(image).rectangle([0, 0, width, image.height], "red")
        image.save(file, "PNG")
        return file.getvalue()

    return {
        "stage": (definition, [with_marker(text, x).encode() for x in (280, 320)]),
        "monster": (mod / "monsters/marker.toml", [MONSTER.format(size).encode() for size in (60, 90)]),
        "pattern": (mod / "patterns/marker.toml", [PATTERN.format(count).encode() for count in (5, 7)]),
        "walls": (walls, [painted(width) for width in (20, 40)]),
        "sprite": (mod / "sprites/marker.svg", [SPRITE.format(fill).encode() for fill in ("red", "green")]),
    }


def cpu_seconds(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def time_to_picture(screen, act, game, quiet=0.7):
    """The wall time and the game's processor time from `act` to the next picture; returns once it is still again.

    The paused game draws nothing until it has taken up a save, so that picture is the first to show it. Those that
    follow only animate the menu.
    """
    picture, start, cpu_start = screen.read_bytes(), time.monotonic(), cpu_seconds(game)
    act()
    first, deadline = None, start + 20
    while time.monotonic() < deadline:
        time.sleep(0.005)
        if (now := screen.read_bytes()) != picture:
            first = first or (time.monotonic() - start, cpu_seconds(game) - cpu_start)
            picture, deadline = now, time.monotonic() + quiet
    if not first:
        raise SystemExit("the picture did not change")
    return first


def measure(game, screen, files, rounds):
    window = subprocess.check_output(["xdotool", "search", "--sync", "--name", "Starwake"], timeout=30).split()[-1]
    subprocess.run(["xdotool", "windowfocus", "--sync", window], check=True)
    time.sleep(1)
    subprocess.run(["xdotool", "key", "Escape"], check=True)
    time.sleep(1)
    for _ in range(JUMPS):
        time_to_picture(screen, lambda: subprocess.run(["xdotool", "key", "Next"], check=True), game, 0.1)
    time.sleep(1)
    print(f"{'saved':8} {'median':>8} {'worst':>8} {'processor':>10}  (ms)")
    for sort, (path, contents) in files.items():
        times = [time_to_picture(screen, lambda: path.write_bytes(contents[(i + 1) % 2]), game) for i in range(rounds)]
        wall, cpu = ([1000 * pair[column] for pair in times] for column in (0, 1))
        print(f"{sort:8} {statistics.median(wall):8.0f} {max(wall):8.0f} {statistics.median(cpu):10.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("starwake", help="the program")
    parser.add_argument("--stage", default="stage5")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--screenshot", metavar="PNG", help="save the last picture; needs ImageMagick")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        mod, screen = Path(folder, "mod"), Path(folder, "Xvfb_screen0")
        subprocess.run([options.starwake, "new-mod", mod, "--copy", f"stages/{options.stage}"], check=True,
                       capture_output=True)
        files = versions(mod, options.stage)
        for path, contents in files.values():
            path.write_bytes(contents[0])
        Path(folder, "starwake").mkdir()
        Path(folder, "starwake/settings.json").write_text('{"version": 1, "window_width": 600, "window_height": 700}')
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "640x760x24", "-fbdir", folder],
                                  stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        os.environ.update(DISPLAY=f":{int(server.stdout.readline())}", XDG_DATA_HOME=folder, SDL_AUDIODRIVER="dummy")
        game = subprocess.Popen([options.starwake, "play", "--mod", mod, "--stage", options.stage, "--watch"])
        try:
            measure(game, screen, files, options.rounds)
            if options.screenshot:
                subprocess.run(["convert", f"xwd:{screen}", options.screenshot], check=True)
        finally:
            for process in (game, server):
                process.terminate()
                process.wait()


if __name__ == "__main__":
    main()
