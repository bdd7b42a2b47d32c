"""Four hunts at once, on one workspace and one cold cache. The size is how many rounds."""

import shutil
from pathlib import Path

from rig import SHAPE, SUM, WRONG_SUM, Rig, main


def soak(rig: Rig, size: int) -> None:
    cache = rig.use_own_cache()
    for part in ("naive", "generators"):
        (rig.folder / part).mkdir()
    rig.write("problems.toml", "[sum]\n")
    rig.write("naive/sum.c", SUM.read_text())
    rig.write("generators/sum.shape", SHAPE)
    text = WRONG_SUM.read_text()
    for _ in range(size):
        # Two of them race for one build and one entry.
        sources = [rig.write(f"{gap}.c", text.replace("+ 1", f"+ {gap}")) for gap in (1, 1, 2, 3)]
        hunts = [rig.start("hunt", source, "-p", "sum", "--time", 100) for source in sources]
        runs = [rig.finish(hunt) for hunt in hunts]
        entries = rig.expect_whole_sums("after four hunts")
        for run in runs:
            if rig.expect_finding(run, "beside three other hunts"):
                file = Path(run.report["file"])
                kept = file in entries and file.read_text() == run.report["input"]
                rig.expect(kept, "each hunt's finding is in the corpus", run)
        rig.expect_nothing_left("after four hunts")
        shutil.rmtree(cache)
        shutil.rmtree(rig.corpus)


if __name__ == "__main__":
    main(soak, 25)
