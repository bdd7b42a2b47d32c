"""A right program survives on two cores beside eight busy processes. The size is its tests."""

import os
import subprocess
import sys

from rig import SUMS, Rig, main

# It stops by itself if this script is killed.
SPIN = "import os, sys\nwhile os.getppid() == int(sys.argv[1]): sum(range(10**5))"


def soak(rig: Rig, size: int) -> None:
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    program = rig.right_sum()
    busy = [subprocess.Popen([sys.executable, "-c", SPIN, str(os.getpid())]) for _ in range(8)]
    try:
        run = rig.run("hunt", program, *SUMS, "--tests", size, "--time-limit", 0.1)
    finally:
        for process in busy:
            process.kill()
            process.wait()
    rig.expect(run.status == 0 and run.report["tests"] >= size, "it survives the load", run)
    rig.expect(not run.errors, "nothing is warned of", run)


if __name__ == "__main__":
    main(soak, 100_000)
