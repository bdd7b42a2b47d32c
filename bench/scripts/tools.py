"""What the benchmarks that drive refute from outside have in common."""

import json
import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD = Path(os.environ.get("REFUTE_BUILD", ROOT / "build")).resolve()
REFUTE = BUILD / "refute"

Argument = str | int | float | Path


def refute(*arguments: Argument) -> dict[str, Any]:
    """Runs a command, and returns its JSON."""
    command = [str(REFUTE), *map(str, arguments), "--json"]
    report: dict[str, Any] = json.loads(subprocess.run(command, capture_output=True).stdout)
    return report


def compile_plainly(source: Path, program: Path) -> bool:
    """As a contestant would."""
    command = ["g++", "-O2", "-w", str(source), "-o", str(program)]
    return subprocess.run(command, capture_output=True).returncode == 0


@dataclass
class LoopResult:
    found: bool
    tests: int
    seconds: float


def shell_loop(folder: Path, seconds: int, *programs: Argument) -> LoopResult:
    """`programs` are the one under test, the reference, and the generator's command."""
    start = time.monotonic()
    command = [str(HERE / "shell_loop.sh"), str(seconds), *map(str, programs)]
    loop = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return LoopResult(loop.returncode == 1, int(loop.stdout), time.monotonic() - start)
