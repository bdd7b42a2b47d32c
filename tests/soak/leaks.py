"""A long hunt holds no more than one that is a tenth as long. The size is its tests."""

import os
import time
from pathlib import Path

from rig import SUMS, Rig, main

# What may be gained, besides a quarter: stages start and stop, and coverage keeps some inputs.
SLACK = {"kilobytes": 10_000, "descriptors": 30, "processes": 8, "files": 8}


def holdings(rig: Rig) -> dict[str, int]:
    """Of refute and all that it has started."""
    held = dict.fromkeys(SLACK, 0)
    for process in rig.descendants():
        folder = Path("/proc", process.split()[0])
        try:
            held["kilobytes"] += int((folder / "statm").read_text().split()[1]) * 4
            held["descriptors"] += len(os.listdir(folder / "fd"))
            held["processes"] += 1
        except OSError:
            continue
    held["files"] = sum(len(folders + files) for _, folders, files in os.walk(rig.folder))
    return held


def peak_holdings(rig: Rig, tests: int) -> dict[str, int]:
    program = rig.right_sum()
    process = rig.start("hunt", program, *SUMS, "--tests", tests, "--seed", 1)
    peak = holdings(rig)
    while process.poll() is None:
        time.sleep(0.1)
        peak = {name: max(peak[name], held) for name, held in holdings(rig).items()}
    run = rig.finish(process)
    rig.expect(run.status == 0 and run.report["tests"] >= tests, f"it survives {tests} tests", run)
    return peak


def soak(rig: Rig, size: int) -> None:
    peak_holdings(rig, 5000)  # so that no compiler is counted
    short, long = peak_holdings(rig, size // 10), peak_holdings(rig, size)
    for name, slack in SLACK.items():
        print(f"{name}: at most {short[name]} in the short hunt, {long[name]} in the long one")
        rig.expect(long[name] <= 1.25 * short[name] + slack, f"no {name} leak")


if __name__ == "__main__":
    main(soak, 10_000_000)
