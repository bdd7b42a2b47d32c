"""Each misbehaviour gets its verdict from `hunt` and from `judge`. The size is how many times."""

from rig import OWN_CORPUS, PROGRAMS, Argument, Rig, main

VERDICTS = {
    "spin": "TLE",
    "sleep": "TLE",
    "print": "OLE",
    "print_regardless": "OLE",
    "allocate": "MLE",
    "globals 150": "MLE",
    "recurse": "MLE",
    "abort": "RE",
    "null": "RE",
    "status": "RE",
    "lose_output": "WA",
    "spoil x": "RE",
    "spoil_shared": "RE",
    "spoil_and_spin x": "TLE",
    "multiply_and_spin": "TLE",
}
REFERENCE = '#include <stdio.h>\nint main(void) { puts("unflushed"); }\n'


def soak(rig: Rig, size: int) -> None:
    program, naive = PROGRAMS / "misbehaviours.c", rig.write("naive.c", REFERENCE)
    for deed, verdict in VERDICTS.items():
        shape = ", ".join(f'"{word}"' for word in deed.split())
        problem: list[Argument] = ["--naive", naive, "--shape", shape, "--memory-limit", 100]
        problem += ["--time-limit", 0.05 if verdict == "TLE" else 5, *OWN_CORPUS]
        for _ in range(size):
            hunted = rig.run("hunt", program, *problem, "--no-corpus", "--no-ub", "--time", 100)
            judged = rig.run("judge", program, rig.write("deed.in", deed + "\n"), *problem)
            for run in (hunted, judged):
                holds = run.status == 1 and run.report["verdict"] == verdict
                rig.expect(holds and "flaky" not in run.report, f"'{deed}' is {verdict}", run)
        rig.expect_nothing_left(f"after '{deed}'")


if __name__ == "__main__":
    main(soak, 10)
