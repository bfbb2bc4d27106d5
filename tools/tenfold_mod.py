#!/usr/bin/env python3
"""Makes a mod that is several times the size of the game, for timing.

Every asset is copied under a numbered ID, each copy names the copies of its own number, and the campaign goes
through all the copies of its stages.
"""

import argparse
import re
import shutil
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"
FOLDERS = ["bullets", "monsters", "music", "paths", "patterns", "pickups", "ships", "sounds", "sprites", "stages"]
NAMING_KEYS = (
    "becomes bosses bullet death_sound drone drop drops fire head_sprite last_words launch monster music next_stage "
    "path pattern pickup picture portrait ship shot sound spawn splits_into sprite target themes tile"
).split()
REFERENCE = re.compile(rf'(\b(?:{"|".join(NAMING_KEYS)}) *= *)("[^"]+"|\[[^]]*\])')


def renumbered(text, number):
    text = re.sub(r'(walls = "\w+)(\.png")', rf"\1_{number}\2", text)
    return REFERENCE.sub(lambda found: found[1] + re.sub(r'"([^"]+)"', rf'"\1_{number}"', found[2]), text)


def make_mod(mod, times):
    for folder in FOLDERS:
        (mod / folder).mkdir(parents=True)
        for file in (ASSETS / folder).iterdir():
            for number in range(times):
                copy = mod / folder / f"{file.stem}_{number}{file.suffix}"
                if file.suffix == ".toml":
                    copy.write_text(renumbered(file.read_text("utf-8"), number), "utf-8")
                else:
                    shutil.copyfile(file, copy)

    def all_copies(found):
        return "stages = [" + ", ".join(re.sub(r'"([^"]+)"', rf'"\1_{n}"', found[1]) for n in range(times)) + "]"

    campaign = (ASSETS / "campaign.toml").read_text("utf-8")
    (mod / "campaign.toml").write_text(re.sub(r"stages = \[([^]]*)\]", all_copies, campaign), "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder for the mod")
    parser.add_argument("--times", type=int, default=10)
    arguments = parser.parse_args()
    if arguments.folder.exists():
        parser.error(f"{arguments.folder} is already there")
    make_mod(arguments.folder, arguments.times)
