#!/usr/bin/python3
"""Renders, checks and draws Starwake's sounds and music."""

import argparse
import sys
import tomllib
from pathlib import Path

from studio import checks, effects, files, mixer, picture
from studio.score import Score

HERE = Path(__file__).resolve().parent
SCORES = {path.stem: path for path in sorted(HERE.glob("scores/*.toml"))}


def load(path):
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


def asset_path(assets, name):
    return assets / (f"music/{name}.ogg" if name in SCORES else f"sounds/{name}.wav")


def render(name, path, recipes, band):
    path.parent.mkdir(parents=True, exist_ok=True)
    if name in SCORES:
        score = Score(load(SCORES[name]), band)
        files.write_ogg(path, mixer.render_track(score, band), score.title)
    else:
        files.write_wav(path, effects.render_effect(name, recipes[name]))


def measure(name, path, recipes, band):
    if name in SCORES:
        return checks.measure_track(files.read(path), Score(load(SCORES[name]), band))
    return checks.measure_effect(files.read(path), recipes[name])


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
    recipes, band = load(HERE / "sounds.toml"), load(HERE / "band.toml")
    arguments = parse_arguments([*recipes, *SCORES])
    paths = {name: asset_path(arguments.assets, name) for name in arguments.names}
    passed = True
    for name, path in paths.items():
        try:
            if arguments.command == "render":
                render(name, path, recipes, band)
            passed &= checks.report(name, measure(name, path, recipes, band))
        except KeyError as error:
            sys.exit(f"{name}: {error} is missing or unknown")
        except (OSError, TypeError, ValueError) as error:
            sys.exit(f"{name}: {error}")
    music_bytes = sum(path.stat().st_size for path in arguments.assets.glob("music/*.ogg"))
    passed &= checks.report("all music", [("MiB", music_bytes / 2**20, 0, checks.MUSIC_MIB)])
    if arguments.sheet:
        sounds = {name: files.read(path) for name, path in paths.items()}
        picture.save_sheet(arguments.sheet, sounds, 2 if sounds.keys() <= SCORES.keys() else 7)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
