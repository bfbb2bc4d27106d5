#!/usr/bin/python3
"""Writes the sprites and wall images of the modules under drawings/ into assets/."""

import argparse
import importlib
import sys
from fnmatch import fnmatch
from pathlib import Path

sys.dont_write_bytecode = True

from kit import Walls
from kit.catalogue import ENTRIES
from kit.sheet import contact_sheet

HERE = Path(__file__).resolve().parent
ASSETS = HERE.parents[1] / "assets"


def main():
    known = sorted(path.stem for path in (HERE / "drawings").glob("*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"{', '.join(known)} (default: all)")
    parser.add_argument("--only", default="*", metavar="GLOB", help="just the pictures with such names")
    parser.add_argument("--sheet", type=Path, metavar="PNG", help="also make a contact sheet")
    parser.add_argument("--zoom", type=int, default=4, help="the sheet's enlargement (default: 4)")
    options = parser.parse_args()

    groups = options.groups or known
    for group in groups:
        if group not in known:
            parser.error(f"there is no drawings/{group}.py")
        importlib.import_module(f"drawings.{group}")

    written = []
    for entry in ENTRIES:
        path = ASSETS / entry.file
        if entry.group in groups and fnmatch(path.stem, options.only):
            picture = entry.make()
            path.parent.mkdir(parents=True, exist_ok=True)
            picture.save(path)
            written.append(path)
            if isinstance(picture, Walls) and picture.scroll_speed:
                print("{}: the tightest row leaves {} px, at d = {}".format(entry.file, *picture.narrowest()))
    print(f"{len(written)} files, {sum(path.stat().st_size for path in written) // 1024} KiB")
    if options.sheet:
        contact_sheet(written, options.zoom).save(options.sheet)


if __name__ == "__main__":
    main()
