"""Scores the three lock openers: guesses over 1,000 runs, times ln(source bytes + 50)."""

import argparse
import math
import random
import tempfile
from pathlib import Path

from tools import ROOT, refute

PROGRAMS = (
    "solutions/lock-distance.cpp",
    "examples/lock-two-guesses.cpp",
    "naive/lock-distance.cpp",
)
RUNS = [wheels for wheels in range(1, 201) for _ in range(5)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="play one run in this many, and scale")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    runs = RUNS[options.every // 2 :: options.every]
    chance = random.Random(options.seed)
    with tempfile.TemporaryDirectory() as name:
        secrets = Path(name)
        for number, wheels in enumerate(runs):
            digits = "".join(chance.choices("0123456789", k=wheels))
            (secrets / f"{number:04}.in").write_text(f"{wheels}\n{digits}\n")
        for program in PROGRAMS:
            report = refute("judge", ROOT / program, secrets, "-p", "lock-distance")
            if report["result"] != "survived":
                raise SystemExit(f"{program} failed: {report.get('reason', report.get('error'))}")
            guesses = report["queries"] * len(RUNS) / len(runs)
            size = (ROOT / program).stat().st_size
            print(
                f"{program}: {guesses:,.0f} guesses from {len(runs)} runs, {size:,} bytes,"
                f" score {guesses * math.log(size + 50):,.0f},"
                f" slowest run {report['max_seconds']:.2f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
