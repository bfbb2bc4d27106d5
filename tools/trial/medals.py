#!/usr/bin/env python3
"""Shows who wins each medal of the missions. The status is 1 if some medal is won by nobody."""

import argparse
import collections
import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
STAGES = HERE.parents[1] / "assets" / "stages"
BOTS = ["autopilot", "scorer"]
SHIPS = ["kestrel", "lancer", "warden"]
# As the stage is cleared, this trigger leaves a mark in the trace if a medal's own condition holds.
PROBE = '\n[[trigger]]\non = "cleared"\nwhen = {when}\nspawn = "medal_probe"\nx = {index}\n'


def write_probes(mod, stage, medals):
    for folder in ("stages", "monsters"):
        (mod / folder).mkdir(exist_ok=True)
    (mod / "monsters" / "medal_probe.toml").write_text('role = "scenery"\nsprite = "mission_target"\n')
    probes = [PROBE.format(when=json.dumps(medal["when"]), index=index) for index, medal in enumerate(medals)]
    (mod / "stages" / stage.name).write_text(stage.read_text("utf-8") + "".join(probes), "utf-8")


def medals_won(program, mod, stage, pilot, ship):
    """The indices of the medals that a bot or an input file wins."""
    command = [program, "sim", "--mod", mod, "--stage", stage.stem, "--input", pilot, "--ship", ship, "--ticks", "7200", "--trace"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as run:
        ending = collections.deque(run.stdout, maxlen=2)
    if run.returncode:
        sys.exit(f"{stage.stem} could not be flown by {pilot}")
    last_tick, summary = map(json.loads, ending)
    marks = [monster for monster in last_tick["monsters"] if monster["kind"] == "medal_probe"]
    return {round(mark["x"]) for mark in marks} if summary["outcome"] == "cleared" else set()


def pilots_of(stage, definition):
    """Pairs of a pilot and a ship. An input file is written for the mission's own ship, or else for the first."""
    ships = [definition["ship"]] if "ship" in definition else SHIPS
    flights = (HERE / "flights").glob(f"{stage.stem}.txt")
    return [(flight, ships[0]) for flight in flights] + [(bot, ship) for ship in ships for bot in BOTS]


def find_winners(program, stage, definition):
    """The first pilot to win each medal, by the medal's index."""
    winners = {}
    with tempfile.TemporaryDirectory() as folder:
        write_probes(Path(folder), stage, definition["medal"])
        for pilot, ship in pilots_of(stage, definition):
            if len(winners) < len(definition["medal"]):
                for index in medals_won(program, folder, stage, pilot, ship):
                    winners.setdefault(index, f"{Path(pilot).name}, {ship}")
    return winners


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the starwake program")
    parser.add_argument("stages", nargs="*", metavar="STAGE", help="default: every mission")
    options = parser.parse_args()

    unwon = 0
    print("| Stage | Medal | Won by |\n|---|---|---|")
    for stage in [STAGES / f"{name}.toml" for name in options.stages] or sorted(STAGES.glob("mission*.toml")):
        definition = tomllib.loads(stage.read_text("utf-8"))
        winners = find_winners(options.program, stage, definition)
        unwon += len(definition["medal"]) - len(winners)
        for index, medal in enumerate(definition["medal"]):
            print(f"| {stage.stem} | {medal['text']} | {winners.get(index, 'nobody')} |", flush=True)
    return 1 if unwon else 0


if __name__ == "__main__":
    sys.exit(main())
