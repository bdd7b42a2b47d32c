"""Damages every file in the cache, and hunts again.

Size 1 has C programs only. Size 2 adds a precompiled header and a C++ shape; 3, Python and Java.
"""

import os
from collections.abc import Callable
from pathlib import Path

from rig import PROGRAMS, SUM, SUMS, WRONG_SUM, Argument, Rig, has, main

JAVA = """public class Main {
  public static void main(String[] words) { System.out.println(0); }
}"""


def truncate(file: Path) -> None:
    os.truncate(file, file.stat().st_size // 2)


def zero(file: Path) -> None:
    """All but the start, and with its times kept, as a power cut may leave it."""
    before = file.stat()
    truncate(file)
    os.truncate(file, before.st_size)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


DAMAGES: list[Callable[[Path], None]] = [truncate, zero, Path.unlink]


def hunts(rig: Rig, size: int, edition: str) -> list[list[Argument]]:
    commands: list[list[Argument]] = [[WRONG_SUM, *SUMS]]
    if size >= 2:
        # A new edition is compiled against the damaged header.
        text = f"#include <bits/stdc++.h>\nstd::set<int> {edition};\n{WRONG_SUM.read_text()}"
        shape = PROGRAMS / "soak" / "faulty-shape.cpp"
        commands.append([rig.write("sum.cpp", text), "--naive", SUM, "--shape", shape])
    if size >= 3:
        commands.append([rig.write("zero.py", "print(0)\n"), *SUMS])
    if size >= 3 and has(["javac", "java"], "Java"):
        commands.append([rig.write("Main.java", JAVA), *SUMS])
    return commands


def soak(rig: Rig, size: int) -> None:
    cache = rig.use_own_cache()
    rig.environment["SOAK_FAULT"] = "none"

    def hunt_all(edition: str) -> None:
        for command in hunts(rig, size, edition):
            rig.expect_finding(rig.run("hunt", *command, "--time", 100), f"after {edition}")

    hunt_all("nothing")
    rig.expect(size < 2 or list(cache.rglob("*.gch")), "a header is precompiled")
    for damage in DAMAGES:
        for spared, suffix in ((".seal", "under_seals"), ("", "everything")):
            files = [file for file in cache.rglob("*") if file.is_file() and file.name != spared]
            rig.expect(files, "the cache has something to damage")
            for file in files:
                damage(file)
            hunt_all(f"{damage.__name__}_{suffix}")


if __name__ == "__main__":
    main(soak, 3)
