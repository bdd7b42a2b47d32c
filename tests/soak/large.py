"""Shrinking a huge input stops at its budget, with a valid input. The size is its values."""

import random
import resource

from rig import SUM, Argument, Rig, Run, main

BUDGET_SECONDS = 2


def cpu_seconds_of(rig: Rig, *arguments: Argument) -> tuple[Run, float]:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    run = rig.run(*arguments)
    return run, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def soak(rig: Rig, size: int) -> None:
    values = random.Random(1).choices(range(1, 1001), k=size)
    given = rig.write("large.in", f"{size}\n{' '.join(map(str, values))}\n")
    # Wrong only on sums that take nearly all the values, so shrinking could go on for hours.
    text = SUM.read_text().replace('n", sum)', f'n", sum + (sum > {450 * size}LL))')
    program = rig.write("sum.c", text)
    shape = f"n: 1..{size}; a[n]: 0..1000"
    problem: list[Argument] = [program, given, "--naive", SUM, "--shape", shape]
    rig.run("judge", *problem)  # compiles
    _, one_test = cpu_seconds_of(rig, "judge", *problem)
    run, spent = cpu_seconds_of(
        rig, "shrink", *problem, "--no-ub", "--shrink-time", BUDGET_SECONDS, "-j", 1
    )
    print(f"judging took {one_test:.1f} s of CPU, and shrinking {spent:.1f} s")
    if rig.expect_finding(run, "after shrinking"):
        valid = rig.run("validate", run.report["file"], "--shape", shape, "--strict")
        rig.expect(valid.status == 0, "what is saved is valid", valid)
    rig.expect(spent < 2 * BUDGET_SECONDS + 12 * one_test, "only confirming follows the budget")


if __name__ == "__main__":
    main(soak, 2_000_000)
