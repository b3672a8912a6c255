"""Times whole processes, for the benchmark scripts."""

import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

BUILD = Path(__file__).resolve().parents[1] / "build/release"
GRUNDY = BUILD / "grundy"


@dataclass(frozen=True)
class Run:
    seconds: float  # of CPU, user and system together
    peak_bytes: int
    output: bytes


def run(command: Sequence[str | Path], given: Path = Path(os.devnull)) -> Run:
    with given.open("rb") as source, tempfile.TemporaryFile() as sink:
        process = subprocess.Popen(command, stdin=source, stdout=sink)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            raise subprocess.CalledProcessError(process.returncode, command)
        sink.seek(0)
        return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024, sink.read())


def best_of(
    rounds: int, commands: Sequence[Sequence[str | Path]], given: Path = Path(os.devnull)
) -> list[Run]:
    """The fastest run of each command. They take turns, so that all meet the same load."""
    runs = [[run(command, given) for command in commands] for _ in range(rounds)]
    return [min(column, key=lambda one: one.seconds) for column in zip(*runs, strict=True)]
