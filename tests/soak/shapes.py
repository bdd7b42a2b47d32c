"""A C++ shape that crashes, throws, exits or loops is blamed. The size is how many faults to try."""

from rig import PROGRAMS, SUM, Rig, main

FAULTS = ["null", "abort", "recurse", "throw", "throw_number", "exit_0", "exit_1", "constructor"]
FAULTS.append("loop")  # takes ten seconds to tell


def soak(rig: Rig, size: int) -> None:
    shape = PROGRAMS / "soak" / "faulty-shape.cpp"
    program = rig.right_sum()
    trigger = rig.write("trigger.in", "3\n7 1 2\n")
    for fault in FAULTS[:size]:
        rig.environment["SOAK_FAULT"] = fault
        runs = [rig.run("hunt", program, "--naive", SUM, "--shape", shape, "--time", 100, "-j", 1)]
        if fault != "loop":
            runs.append(rig.run("validate", trigger, "--shape", shape))
        for run in runs:
            blamed = run.status == 3 and run.report["blame"] == "problem"
            rig.expect(blamed and shape.name in run.errors, f"'{fault}' is the shape's fault", run)


if __name__ == "__main__":
    main(soak, len(FAULTS))
