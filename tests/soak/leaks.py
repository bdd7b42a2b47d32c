"""A long hunt holds no more at its end than in its middle. The size is its tests."""

import os
import statistics
import time
from pathlib import Path

from rig import SUM, SUMS, Rig, main

# What may be gained, besides a quarter: stages start and stop, and coverage keeps some inputs.
SLACK = {"kilobytes": 20_000, "descriptors": 30, "processes": 8, "files": 8}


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


def soak(rig: Rig, size: int) -> None:
    program = rig.write("copy.c", SUM.read_text() + "/* not the reference itself */\n")
    process = rig.start("hunt", program, *SUMS, "--tests", size)
    samples = []
    while process.poll() is None:
        samples.append(holdings(rig))
        time.sleep(0.1)
    run = rig.finish(process)
    rig.expect(run.status == 0 and run.report["tests"] >= size, "it survives", run)
    quarter = max(1, len(samples) // 4)
    for name, slack in SLACK.items():
        middle = max(sample[name] for sample in samples[: 2 * quarter])
        end = statistics.median(sample[name] for sample in samples[-quarter:])
        print(f"{name}: at most {middle} in the first half, {end} in the last quarter")
        rig.expect(end <= 1.25 * middle + slack, f"no {name} leak")


if __name__ == "__main__":
    main(soak, 10_000_000)
