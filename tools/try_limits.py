#!/usr/bin/env python3
"""Tries each limit that the manual states from both sides, through the real program, under a cap on memory and time.

At a limit the commands must succeed. One past it, one of them must end with status 1 and `path:line: cause`.
Needs GNU time, and about 1 GiB of free disk.
"""

import argparse
import os
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from limit_cases import CASES, MIB, Mod


def run(command, folder, options):
    """Gives the status, the messages, the seconds of CPU and the peak MiB."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (options.memory * MIB,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (options.seconds,) * 2)

    # GNU time measures, since a child of this script would count the script's own memory as its peak.
    with tempfile.NamedTemporaryFile("r") as usage:
        finished = subprocess.run(
            ["time", "-qf", "%U %S %M", "-o", usage.name, "timeout", str(10 * options.seconds), options.program]
            + command.split(),
            cwd=folder,
            env=os.environ | {"XDG_DATA_HOME": str(folder)},
            preexec_fn=cap,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            check=False,
        )
        user, system, peak = map(float, usage.read().split())
    return finished.returncode, finished.stderr, user + system, peak / 1024


def try_side(build, n, commands, options):
    """Runs the commands until one fails. Gives the last status and messages, and the worst time and memory."""
    with tempfile.TemporaryDirectory() as folder:
        build(Mod(Path(folder), options.program.parent.parent / "share/starwake"), n)
        results = []
        for command in commands:
            results.append(run(command.format(n=n), folder, options))
            if results[-1][0] != 0:
                break
    return *results[-1][:2], max(result[2] for result in results), max(result[3] for result in results)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=lambda text: Path(text).resolve())
    parser.add_argument("only", nargs="?", default="", help="a regular expression for the names of the limits to try")
    parser.add_argument("--memory", type=int, default=2048, help="MiB of address space for a command")
    parser.add_argument("--seconds", type=int, default=60, help="of CPU for a command")
    options = parser.parse_args()

    failures = 0
    print(f"{'':46}{'at the limit':>18}{'past it':>18}")
    for name, limit, step, build, commands in CASES:
        if not re.search(options.only, name):
            continue
        within, beyond = (try_side(build, n, commands, options) for n in (limit, limit + step))
        refusal = re.search(r"(?m)^.+:\d+: (?!warning).*(limit|over \d|(at most|up to) \d|from \d+ to).*", beyond[1])
        costs = "".join(f"{seconds:7.2f} s {peak:4.0f} MiB" for _, _, seconds, peak in (within, beyond))
        print(f"{name:46}{costs}  {refusal[0][:110] if refusal else ''}", flush=True)
        for side, (status, messages, *_), good in (("at", within, within[0] == 0), ("past", beyond, beyond[0] == 1 and refusal)):
            if not good:
                failures += 1
                print(f"  FAILED {side} the limit, with status {status}: {messages[:400]}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
