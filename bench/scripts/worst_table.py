#!/usr/bin/env python3
"""Profiles each solution of the catalogue, and prints its worst time and memory as a table."""

import argparse
import sys
import tempfile

from tools import ROOT, refute

MOST_TIME = 0.10
MOST_MEMORY = 0.50


def print_row(name: str, seconds: float, corpus: str) -> bool:
    """Returns whether the solution is within its targets."""
    solution = ROOT / "solutions" / f"{name}.cpp"
    report = refute("profile", solution, "--time", seconds, "--seed", 1, "--corpus", corpus)
    if report["result"] != "survived":
        print(f"| {name} | {report.get('verdict', 'error')} | | | | |", flush=True)
        return False
    time = report["max_seconds"] / report["time_limit"]
    memory = report["max_megabytes"] / report["memory_limit"]
    print(
        f"| {name} | {1000 * report['max_seconds']:.1f} ms | {time:.1%} "
        f"| {report['max_megabytes']:.1f} MB | {memory:.1%} "
        f"| {report['slowest']['name'].split(',')[0]} |",
        flush=True,
    )
    return bool(time < MOST_TIME and memory < MOST_MEMORY)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="problems (default: all but interactive ones)")
    parser.add_argument("--time", type=float, default=3, help="seconds of search for each")
    options = parser.parse_args()
    names = options.names or [
        problem["name"] for problem in refute("list")["problems"] if not problem["interactive"]
    ]
    print("| Problem | Time | Of the limit | Memory | Of the limit | Slowest input |")
    print("|---|--:|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as corpus:
        within = [print_row(name, options.time, corpus) for name in names]
    return 0 if all(within) else 1


if __name__ == "__main__":
    sys.exit(main())
