#!/usr/bin/env python3
"""Shows that the collision tests bite: changes each comparison of the library in turn and runs them.

Every comparison is negated (< to >=, == to !=), and every ordering also has its tie flipped (< to <=). All the
changes are compiled into one program, in which an environment variable picks one, so a whole run takes one
build. It fails when a change goes unnoticed that is not listed, with its reason, in mutate_collision.txt, or
when that list is out of date.
"""

import argparse
import os
import re
import resource
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIBRARY = ["include/starwake/collision", "src/collision"]
EQUIVALENTS = Path(__file__).with_suffix(".txt")
CHANGES = {"<": [">=", "<="], "<=": [">", "<"], ">": ["<=", ">="], ">=": ["<", ">"], "==": ["!="], "!=": ["=="]}
OPERATORS = list(CHANGES)
SECONDS_FOR_A_RUN = 8
BYTES_FOR_A_RUN = 1 << 30

# clang-format puts spaces round every binary operator, and none round a template's brackets.
COMPARISON = re.compile(r"(?<= )(?:[<>]=?|[=!]=)(?= |$)")

# `a < b` becomes `a < Site{n} < b`, which keeps its precedence and needs no parser to find the operands.
PRELUDE = """
#include <cstdlib>
#include <type_traits>
namespace mutation {
inline const int chosen = std::atoi(std::getenv("STARWAKE_MUTANT"));
struct Site { int number; };
template <class T> struct Left { T value; int number; };
template <class A, class B> constexpr bool compare(const A& a, const B& b, int site, int op) {
    if (!std::is_constant_evaluated() && chosen / 8 == site) op = chosen % 8;
    if (op == 4) return a == b;
    if (op == 5) return a != b;
    if constexpr (requires { a < b; }) return op == 0 ? a < b : op == 1 ? a <= b : op == 2 ? a > b : a >= b;
    std::abort();
}
#define MUTABLE(OP, INDEX) \\
    template <class T> constexpr Left<T> operator OP(T a, Site s) { return {a, s.number}; } \\
    template <class A, class B> constexpr bool operator OP(Left<A> a, B b) { return compare(a.value, b, a.number, INDEX); }
MUTABLE(<, 0) MUTABLE(<=, 1) MUTABLE(>, 2) MUTABLE(>=, 3) MUTABLE(==, 4) MUTABLE(!=, 5)
}
"""


@dataclass
class Mutant:
    number: int
    location: str
    name: str


def instrument(work):
    """Writes the library under `work` with every comparison switchable, and returns the mutants."""
    mutants = []
    site = 0
    for path in sorted(file for folder in LIBRARY for file in (ROOT / folder).rglob("*.?pp")):
        lines = path.read_text().splitlines()
        for index, line in enumerate(lines):
            code = line.split("//")[0]
            if code.lstrip().startswith(("#", "static_assert")):
                continue
            for match in reversed(list(COMPARISON.finditer(code))):
                site += 1
                start, end = match.span()
                for change in CHANGES[match[0]]:
                    marked = f"{code[:start]}[{match[0]} to {change}]{code[end:]}".strip()
                    number = site * 8 + OPERATORS.index(change)
                    mutants.append(Mutant(number, f"{path.relative_to(ROOT)}:{index + 1}", f"{path.name}: {marked}"))
                lines[index] = f"{lines[index][:end]} ::mutation::Site{{{site}}} {lines[index][start:]}"
        copy = work / path.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text("\n".join(lines) + "\n")
    return mutants


def build(work, jobs):
    (work / "prelude.hpp").write_text(PRELUDE)
    (work / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.22)
        project(Mutants CXX)
        set(CMAKE_UNITY_BUILD ON)
        find_package(Catch2 REQUIRED)
        file(GLOB_RECURSE library src/collision/*.cpp "{ROOT}/src/math/*.cpp")
        file(GLOB_RECURSE tests "{ROOT}/tests/collision/*.cpp")
        add_library(support OBJECT "{ROOT}/tests/support/main.cpp" "{ROOT}/tests/support/paths.cpp")
        target_compile_definitions(support PRIVATE STARWAKE_SOURCE_DIR="{ROOT}" STARWAKE_BINARY_DIR="{work}")
        add_executable(mutants ${{library}} ${{tests}})
        include("{ROOT}/cmake/Unity.cmake")
        starwake_unity_batches(mutants)
        target_compile_options(mutants PRIVATE -w -D_GLIBCXX_ASSERTIONS -include "{work}/prelude.hpp")
        target_include_directories(support PUBLIC include src/collision "{ROOT}/include" "{ROOT}/tests")
        target_compile_features(support PUBLIC cxx_std_20)
        target_link_libraries(support PUBLIC Catch2::Catch2 gmpxx gmp)
        target_link_libraries(mutants PRIVATE support)
    """)
    subprocess.run(["cmake", "-S", work, "-B", work / "build"], check=True, stdout=subprocess.DEVNULL)
    subprocess.run(["cmake", "--build", work / "build", "-j", str(jobs)], check=True, stdout=subprocess.DEVNULL)
    return work / "build" / "mutants"


def passes(program, number):
    """A crash, an endless loop or a runaway allocation counts as a failure. The slowest tests run last."""
    for tests in ("~oracle*", "oracle*"):
        environment = {**os.environ, "STARWAKE_MUTANT": str(number)}
        with subprocess.Popen([program, "--abort", tests], env=environment, stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL) as run:
            resource.prlimit(run.pid, resource.RLIMIT_CPU, (SECONDS_FOR_A_RUN, SECONDS_FOR_A_RUN))
            resource.prlimit(run.pid, resource.RLIMIT_AS, (BYTES_FOR_A_RUN, BYTES_FOR_A_RUN))
            resource.prlimit(run.pid, resource.RLIMIT_CORE, (0, 0))
        if run.returncode != 0:
            return False
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="how many to run at once")
    parser.add_argument("files", nargs="*", help="change only the files of these names, such as walls.cpp")
    options = parser.parse_args()

    def chosen(name):
        return not options.files or name.split(":")[0] in options.files

    listed = {line for line in EQUIVALENTS.read_text().splitlines() if line and line[0] != "#" and chosen(line)}
    with tempfile.TemporaryDirectory() as folder:
        mutants = [mutant for mutant in instrument(Path(folder)) if chosen(mutant.name)]
        if not mutants:
            sys.exit("no comparisons in files of those names")
        print(f"building {len(mutants)} mutants", file=sys.stderr)
        program = build(Path(folder), options.jobs)
        if not passes(program, 0):
            sys.exit("the tests fail with nothing changed")
        survivors = []
        with ThreadPoolExecutor(options.jobs) as pool:
            for done, passed in enumerate(pool.map(lambda mutant: passes(program, mutant.number), mutants)):
                print(f"\r{done + 1}/{len(mutants)}", end="", file=sys.stderr)
                if passed:
                    survivors.append(mutants[done])
        print(file=sys.stderr)

    missed = [mutant for mutant in survivors if mutant.name not in listed]
    stale = listed - {mutant.name for mutant in survivors}
    for mutant in missed:
        print(f"{mutant.location}: not caught: {mutant.name}")
    for name in sorted(stale):
        print(f"{EQUIVALENTS.name}: caught or gone, so remove it: {name}")
    print(f"{len(mutants)} mutants: {len(mutants) - len(survivors)} caught, "
          f"{len(survivors) - len(missed)} equivalent, {len(missed)} missed")
    return 1 if missed or stale else 0


if __name__ == "__main__":
    sys.exit(main())
