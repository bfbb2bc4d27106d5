"""Reads a stage's own file, so that its walls are drawn where its scroll and waves expect them."""

import tomllib
from pathlib import Path

STAGES = Path(__file__).resolve().parents[3] / "assets" / "stages"


class Course:
    def __init__(self, stage):
        self._stage = tomllib.loads((STAGES / f"{stage}.toml").read_text())

    def at(self, seconds):
        """The d at the top edge of the field at that time, through every change of speed."""
        d, speed = 700 + seconds * self._stage["scroll_speed"], self._stage["scroll_speed"]
        for change in self._stage["scroll"]:
            since, ramp = max(seconds - change["at"], 0), change["seconds"]
            d += (change["speed"] - speed) * (since - ramp / 2 if since > ramp else since**2 / ramp / 2)
            speed = change["speed"]
        return d

    def positions(self, *monsters):
        """The (x, d) of each of these monsters, which ride the scroll from the `y` that their waves give."""
        return [(x, self.at(wave["at"]) - wave["y"]) for wave in self._stage["wave"] if wave["monster"] in monsters
                for x in ([wave["x"], 600 - wave["x"]] if wave.get("both_sides") else [wave["x"]])]
