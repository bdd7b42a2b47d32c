"""Full and read-only file systems, mounted in a namespace that only this script sees.

The size is how many amounts of free space to try, from none upwards.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rig import SUMS, WRONG_SUM, Rig, Run, main, skip

UNSHARE = ["unshare", "--user", "--map-root-user", "--mount"]
PAGE = 4096


@contextmanager
def small_disk(folder: Path, free_pages: int) -> Iterator[None]:
    folder.mkdir(exist_ok=True)
    options = f"size={(free_pages + 1) * PAGE}"
    subprocess.run(["mount", "-t", "tmpfs", "-o", options, "soak", folder], check=True)
    try:
        (folder / "ballast").write_bytes(bytes(PAGE))
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def remount(folder: Path, options: str) -> None:
    subprocess.run(["mount", "-o", f"remount,{options}", folder], check=True)


def hunt(rig: Rig, edition: str = "") -> Run:
    program = rig.write("sum.c", f"{WRONG_SUM.read_text()}/* {edition} */\n")
    return rig.run("hunt", program, *SUMS, "--time", 100)


def fill_corpus(rig: Rig, free_pages: int) -> None:
    when = f"with {free_pages} pages free for the corpus"
    with small_disk(rig.corpus, free_pages):
        run = hunt(rig)
        rig.expect_finding(run, when)
        saved = rig.expect_whole_sums(when)
        rig.expect(
            bool(saved) != ("save_error" in run.report), f"a failed save is told {when}", run
        )
        remount(rig.corpus, "size=1m")
        rig.expect_finding(hunt(rig), "once there is room")
        entries = rig.expect_whole_sums("once there is room")
        rig.expect(entries, "the finding is saved once there is room")
        remount(rig.corpus, "ro")  # Unlike permissions, this binds root too.
        rig.expect_finding(hunt(rig), "with a read-only corpus")


def fill_cache(rig: Rig, cache: Path, free_pages: int) -> None:
    with small_disk(cache, free_pages):
        rig.expect_finding(hunt(rig), f"with {free_pages} pages free for the cache")
        remount(cache, "ro")
        rig.expect_finding(hunt(rig, "read-only"), "with a read-only cache")
        remount(cache, "rw,size=50m")
        rig.expect_finding(hunt(rig), "once the cache has room")


def fill_scratch(rig: Rig, free_pages: int) -> None:
    with small_disk(rig.scratch, free_pages):
        rig.expect_finding(hunt(rig, f"{free_pages}"), f"with {free_pages} pages free in TMPDIR")
        (rig.scratch / "ballast").unlink()
        rig.expect_nothing_left("after TMPDIR was full")


def soak(rig: Rig, size: int) -> None:
    cache = rig.use_own_cache()
    for free_pages in range(size):
        fill_corpus(rig, free_pages)
        fill_cache(rig, cache, free_pages)
        fill_scratch(rig, free_pages)


if __name__ == "__main__":
    if "SOAK_UNSHARED" not in os.environ:
        if subprocess.run([*UNSHARE, "mount", "-t", "tmpfs", "soak", "/tmp"]).returncode != 0:
            skip("this machine does not let a process mount a file system of its own")
        os.environ["SOAK_UNSHARED"] = "1"
        os.execvp(UNSHARE[0], [*UNSHARE, sys.executable, *sys.argv])
    main(soak, 8)
