#!/usr/bin/env python3
"""Kills the real game at random moments of play and of saving, and checks what the next start offers.

    tools/try_kills.py build-play/bin/starwake [KILLS] [--displays 90-93]

Each display is an Xvfb of its own, with one player's folder and one invulnerable Endless run that is continued
again and again. Needs Xvfb and xdotool.
"""

import argparse
import collections
import concurrent.futures
import json
import os
import pathlib
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time

EARLIER_FOLDER = pathlib.Path(__file__).resolve().parent.parent / "tests/saves/v1"
MOST_SECONDS_LOST = 5
READY_SECONDS = 0.75
WAYS = ["kill", "kill", "hang up", "lose the display", "kill while saving", "kill while recovering"]


def wait_until(condition, what):
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            raise RuntimeError(f"gave up waiting for {what}")
        time.sleep(0.02)


class Desk:
    """One display, one player's folder and the game that runs there."""

    def __init__(self, program, display, home):
        self.program, self.display, self.folder = program, f":{display}", home / "starwake"
        self.environment = dict(os.environ, DISPLAY=self.display, XDG_DATA_HOME=str(home), SDL_AUDIODRIVER="dummy")
        self.server = self.game = None
        shutil.copytree(EARLIER_FOLDER, self.folder, ignore=shutil.ignore_patterns("suspended.replay"))
        (self.folder / "settings.json").write_text('{"version": 1, "window_width": 200, "window_height": 234}')
        self.earlier = {path: path.read_bytes() for path in self.folder.rglob("*")
                        if path.is_file() and path.suffix != ".json"}
        self.scores = (self.folder / "scores.json").read_bytes()

    def run(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=60)

    def start(self, *arguments):
        if self.server is None or self.server.poll() is not None:
            self.server = subprocess.Popen(["Xvfb", self.display, "-screen", "0", "640x480x24", "-noreset"],
                                           stderr=subprocess.DEVNULL)
            wait_until(lambda: self.run("xdotool", "getmouselocation").returncode == 0, "Xvfb")
        self.game = subprocess.Popen([self.program, *arguments], env=self.environment, stderr=subprocess.DEVNULL)

    def focus(self):
        window = self.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Starwake$").stdout.split()[0]
        self.run("xdotool", "windowfocus", "--sync", window, "sleep", "0.5")

    def journals(self):
        return list(self.folder.glob("running/*"))

    def end(self, way, chance):
        if way == "kill while saving":
            self.game.terminate()
            time.sleep(chance.uniform(0, 0.06))
        if way == "lose the display":
            self.server.terminate()
            self.server.wait()
        else:
            self.game.send_signal(signal.SIGHUP if way == "hang up" else signal.SIGKILL)
        self.game.wait(60)
        if way == "kill while recovering":
            self.start()
            time.sleep(chance.uniform(0, 0.08))
            self.game.kill()
            self.game.wait()

    def waiting_ticks(self):
        """Starts the game, and gives the length of the one run that it then offers."""
        self.start()
        self.focus()
        wait_until(lambda: not self.journals(), "the run to be recovered")
        waiting = list(self.folder.glob("suspended*"))
        if len(waiting) != 1:
            raise RuntimeError(f"{len(waiting)} runs are waiting")
        return self.verified(waiting[0])["tick"]

    def verified(self, replay):
        result = self.run(self.program, "verify", str(replay))
        if result.returncode != 0:
            raise RuntimeError(result.stderr)
        return json.loads(result.stdout)

    def check_files(self):
        for path, before in {**self.earlier, self.folder / "scores.json": self.scores}.items():
            if path.read_bytes() != before:
                raise RuntimeError(f"{path} has changed")
        for path in self.folder.glob("*.json"):
            json.loads(path.read_text())
        if stray := [*self.folder.rglob("*.damaged-*"), *self.folder.rglob(".starwake-*")]:
            raise RuntimeError(f"{stray[0]} was left")

    def close(self):
        for process in filter(None, [self.game, self.server]):
            process.terminate()
            process.wait()


def kill_again_and_again(program, display, kills):
    """Gives each way of ending with the seconds lost, by the wall clock, so a slow start counts as lost too."""
    chance, losses = random.Random(display), []
    with tempfile.TemporaryDirectory() as home:
        desk = Desk(program, display, pathlib.Path(home))
        try:
            desk.start("play", "--stage", "endless", "--invulnerable")
            wait_until(desk.journals, "the first save")
            time.sleep(2)
            desk.end("kill", chance)
            ticks = desk.waiting_ticks()
            for _ in range(kills):
                way, seconds = chance.choice(WAYS), chance.uniform(1, 9)
                desk.run("xdotool", "key", "Return")
                time.sleep(seconds)
                desk.end(way, chance)
                before, ticks = ticks, desk.waiting_ticks()
                losses.append((way, seconds - READY_SECONDS - (ticks - before) / 60))
                desk.check_files()
            for replay in desk.folder.glob("replays/*/*"):
                desk.verified(replay)
        finally:
            desk.close()
    return losses


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("kills", type=int, nargs="?", default=200)
    parser.add_argument("--displays", default="90-93")
    options = parser.parse_args()
    # Under nohup the game would inherit an ignored SIGHUP.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    first, last = map(int, options.displays.split("-"))
    displays = range(first, last + 1)
    each = -(-options.kills // len(displays))
    by_way = collections.defaultdict(list)
    with concurrent.futures.ThreadPoolExecutor(len(displays)) as pool:
        for losses in pool.map(lambda display: kill_again_and_again(options.program, display, each), displays):
            for way, lost in losses:
                by_way[way].append(lost)
    for way, losses in sorted(by_way.items()):
        print(f"{way}: {len(losses)} times, at most {max(losses):.2f} s lost")
    return 0 if max(map(max, by_way.values())) <= MOST_SECONDS_LOST else 1


if __name__ == "__main__":
    sys.exit(main())
