"""Kills refute at random moments, from compiling to saving. The size is how many times."""

import os
import random
import signal
import time

from rig import SUMS, WRONG_SUM, Argument, Rig, main

SIGNALS = [signal.SIGKILL, signal.SIGTERM, signal.SIGINT]


def hunt_of(rig: Rig, edition: int) -> list[Argument]:
    """Each edition has to be compiled, and has its own smallest input to save."""
    text = WRONG_SUM.read_text().replace("last + 1", f"last + {edition % 9 + 1}")
    program = rig.write("sum.c", f"{text}/* {edition} */\n")
    return ["hunt", program, *SUMS, "--no-corpus", "--time", 100]


def soak(rig: Rig, size: int) -> None:
    rig.use_own_cache()
    chance = random.Random(1)
    span, statuses = 0.0, []
    for turn in range(size):
        if turn % 4 == 0:
            started = time.monotonic()
            rig.expect_finding(rig.run(*hunt_of(rig, turn)), "after kills")
            span = time.monotonic() - started
        number, entries = SIGNALS[turn % 3], rig.expect_whole_sums("before a kill")
        process = rig.start(*hunt_of(rig, turn + 1))
        moment, folder = time.monotonic() + chance.uniform(0, span), rig.corpus / "sum"
        if turn % 5 == 4:  # Chance alone would seldom hit the instant of saving.
            before = folder.stat().st_mtime_ns
            while folder.stat().st_mtime_ns == before and time.monotonic() < moment + 2 * span:
                time.sleep(0)
        else:
            time.sleep(max(0, moment - time.monotonic()))
        chance.choice([os.kill, os.killpg])(process.pid, number)
        run = rig.finish(process)
        when = f"after {number.name} in turn {turn}"
        rig.expect(run.status in (1, 130, -number), f"the status is honest {when}", run)
        rig.expect(entries <= rig.expect_whole_sums(when), f"no entry is lost {when}")
        if run.report.get("verdict"):
            rig.expect(run.report["verdict"] == "WA", f"no verdict is made up {when}", run)
        rig.expect_nothing_left(when)
        statuses.append(run.status)
    for draft in rig.corpus.glob("*/.*"):
        os.utime(draft, (0, 0))  # A recent one may be another hunt's, and is spared.
    rig.expect_finding(rig.run(*hunt_of(rig, size)), "after all the kills")
    strays = [file for file in rig.corpus.glob("*/*") if file.suffix not in (".in", ".ans")]
    rig.expect(not strays, "the corpus holds only entries", strays)
    print({status: statuses.count(status) for status in sorted(set(statuses))})


if __name__ == "__main__":
    main(soak, 200)
