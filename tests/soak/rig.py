"""What the soak scripts share: a scratch world to run refute in, and checks on what it leaves."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = ROOT / "tests" / "programs"
REFUTE = Path(os.environ.get("REFUTE", ROOT / "build" / "refute")).resolve()
SKIPPED = 77
PATIENCE_SECONDS = 240

Argument = str | int | float | Path

# Sums of numbers: the problem of the scripts that care about something else.
SHAPE = "n: 1..1000; a[n]: 0..1000"
SUM = PROGRAMS / "soak" / "sum.c"
WRONG_SUM = PROGRAMS / "soak" / "wrong-sum.c"
OWN_CORPUS: list[Argument] = ["--corpus", "corpus"]  # or findings would go to the catalogue's
SUMS: list[Argument] = ["--naive", SUM, "--shape", SHAPE, *OWN_CORPUS]


@dataclass
class Run:
    status: int
    output: str
    errors: str

    @property
    def report(self) -> dict[str, Any]:
        """Empty if refute died before it printed."""
        report: dict[str, Any] = json.loads(self.output or "{}")
        return report

    def __str__(self) -> str:
        return f"status {self.status}\n{self.output[:1500]}{self.errors[:1500]}"


class Rig:
    """A working folder and a TMPDIR. The cache is the usual one, unless a script moves it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.corpus = folder / "corpus"
        self.scratch = folder / "tmp"
        self.scratch.mkdir()
        self.environment = dict(os.environ, TMPDIR=str(self.scratch), SOAK_RIG=str(folder))
        self.failures = 0

    def use_own_cache(self) -> Path:
        self.environment["XDG_CACHE_HOME"] = str(self.folder / "cache")
        return self.folder / "cache"

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def right_sum(self) -> Path:
        """A copy of the reference would not be compared with it."""
        return self.write("copy.c", SUM.read_text() + "/* not the reference itself */\n")

    def start(self, *arguments: Argument) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [str(REFUTE), *map(str, arguments), "--json"],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    def finish(self, process: "subprocess.Popen[str]") -> Run:
        try:
            output, errors = process.communicate(timeout=PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            output, errors = process.communicate()
            self.expect(False, f"{process.args!r} never ended")
        return Run(process.returncode, output, errors)

    def run(self, *arguments: Argument) -> Run:
        return self.finish(self.start(*arguments))

    def expect(self, holds: object, claim: str, evidence: object = "") -> bool:
        if not holds:
            self.failures += 1
            print(f"FAILED: {claim}\n{evidence}", flush=True)
        return bool(holds)

    def expect_finding(self, run: Run, when: str) -> bool:
        found = run.status == 1 and run.report["verdict"] == "WA" and run.report["input"]
        return self.expect(found, f"the wrong answer is printed {when}", run)

    def descendants(self) -> list[str]:
        """The commands of the live processes that inherited this rig's environment."""
        mark = f"SOAK_RIG={self.folder}\0".encode()
        commands = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if mark in (process / "environ").read_bytes():
                    commands.append(f"{process.name} {(process / 'cmdline').read_text()!r}")
            except OSError:
                continue
        return commands

    def expect_nothing_left(self, when: str) -> None:
        deadline = time.monotonic() + 20
        while self.descendants() and time.monotonic() < deadline:
            time.sleep(0.01)
        self.expect(not self.descendants(), f"no process lives {when}", self.descendants())
        litter = list(self.scratch.iterdir())
        self.expect(not litter, f"TMPDIR is empty {when}", litter)

    def expect_whole_sums(self, when: str) -> set[Path]:
        """Each saved input is complete, and has its sum beside it. Returns them."""
        entries = set(self.corpus.glob("*/*.in"))
        for entry in entries:
            text, answer = entry.read_text(), entry.with_suffix(".ans")
            numbers = [int(word) for word in text.split()]
            whole = text.endswith("\n") and numbers[0] == len(numbers) - 1 and answer.exists()
            whole = whole and answer.read_text() == f"{sum(numbers[1:])}\n"
            self.expect(whole, f"{entry} is whole {when}", text)
        return entries


def skip(reason: str) -> NoReturn:
    print(f"skipped: {reason}")
    sys.exit(SKIPPED)


def has(tools: Sequence[str], purpose: object) -> bool:
    missing = [tool for tool in tools if not shutil.which(tool)]
    if missing:
        print(f"skipped {purpose}: {missing[0]} is not installed")
    return not missing


def main(soak: Callable[[Rig, int], None], full_size: int) -> NoReturn:
    """Runs a script at the size that its argument gives, or else in full."""
    with tempfile.TemporaryDirectory(prefix="soak-") as folder:
        rig = Rig(Path(folder))
        soak(rig, int(sys.argv[1]) if len(sys.argv) > 1 else full_size)
        rig.expect_nothing_left("at the end")
    print(f"{Path(sys.argv[0]).stem}: {rig.failures or 'no'} failures")
    sys.exit(1 if rig.failures else 0)
