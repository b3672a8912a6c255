#!/usr/bin/env python3
"""Times nim sequences beside the fastest public solvers, as whole processes on one thread."""

import argparse
import os
import statistics
import subprocess
import time
from pathlib import Path

from timing import GRUNDY, run

# The game, the number of heaps, the peer, and whether the job is to prove the period.
ROWS = [
    ("0.6", 2**20, "ogs", False),
    ("0.007", 2**17, "ogs", False),
    ("0.014", 2**20, "ogs", False),
    ("0.106", 2**25, "ogs", False),
    ("0.454", 2**24, "rogalski64", False),
    ("0.354", 2**25, "rogalski128", True),
    ("0.376", 4_600_000, "ogs", True),
    ("grundy", 2**20, "czajka", False),
]

# Unsolved codes of several kinds, which the engine was not designed around.
OTHER_ROWS = [
    (code, heaps, "ogs", False)
    for code, heaps in [
        ("0.04", 2**16),
        ("0.06", 2**16),
        ("0.14", 2**19),
        ("0.161", 2**20),
        ("0.167", 2**21),
        ("0.36", 2**19),
        ("0.64", 2**18),
        ("0.74", 2**17),
        ("0.76", 2**16),
        ("0.774", 2**17),
    ]
]


def our_command(game: str, heaps: int, proof: bool) -> list[str | Path]:
    if proof:
        return [GRUNDY, "period", game, "--to", str(heaps - 1)]
    position = "grundys_game(n)" if game == "grundy" else f'octal("{game}", n)'
    return [GRUNDY, "table", f"nim_value({position})", f"n=0..{heaps - 1}", "--format", "summary"]


def seconds_until(command: list[str | Path], start: bytes) -> float:
    """The CPU time of a program that runs on, up to its line with that start."""
    process = subprocess.Popen(command, stdout=subprocess.PIPE)
    assert process.stdout is not None
    next(line for line in process.stdout if line.startswith(start))
    process.kill()
    _, process.returncode, usage = os.wait4(process.pid, 0)
    return usage.ru_utime + usage.ru_stime


def peer_seconds(peer: str, path: Path, game: str, heaps: int) -> float:
    if peer == "czajka":
        return seconds_until([path, game], f"n=2^{heaps.bit_length() - 1} ".encode())
    if peer == "ogs":
        return run([path, game, "-m", "rc2", "-n", str(heaps - 1)]).seconds
    return run([path, game, str(heaps)]).seconds


def compare(rows: list[tuple[str, int, str, bool]], paths: dict[str, Path | None]) -> None:
    print("| Game | Heaps | Peer | Peer, s | Grundy, s | Ratio |")
    ratios = []
    for game, heaps, peer, proof in rows:
        ours = min(run(our_command(game, heaps, proof)).seconds for _ in range(2))
        columns = f"| | {ours:.3f} | |"
        if path := paths[peer]:
            theirs = peer_seconds(peer, path, game, heaps)
            ratios.append(theirs / ours)
            columns = f"| {theirs:.2f} | {ours:.3f} | {ratios[-1]:.1f}× |"
        print(f"| {game} | {heaps:,} | {peer} {columns}", flush=True)
    if ratios:
        print(f"Geometric mean: {statistics.geometric_mean(ratios):.1f}×")


def threads() -> None:
    def elapsed(count: int) -> float:
        start = time.perf_counter()
        run([*our_command("0.6", 2**22, False), "--threads", str(count)])
        return time.perf_counter() - start

    rounds = [(elapsed(1), elapsed(2)) for _ in range(3)]
    one, two = map(min, zip(*rounds, strict=True))
    print(f"0.6 to 2^22: {one:.2f} s on one thread, {two:.2f} s on two: {one / two:.2f}×")


def memory() -> None:
    peak = run(our_command("0.106", 2**28, False)).peak_bytes
    print(f"0.106 to 2^28: {peak / 2**28:.2f} bytes a heap")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "part", nargs="?", default="rows", choices=["rows", "others", "threads", "memory"]
    )
    parser.add_argument("--ogs", type=Path, help="Beling's ogsolve")
    parser.add_argument("--rogalski64", type=Path, help="Rogalski's octal, for values below 64")
    parser.add_argument("--rogalski128", type=Path, help="the same, for values below 128")
    parser.add_argument("--czajka", type=Path, help="Czajka's analyze")
    arguments = parser.parse_args()
    if arguments.part == "threads":
        threads()
    elif arguments.part == "memory":
        memory()
    else:
        compare(ROWS if arguments.part == "rows" else OTHER_ROWS, vars(arguments))


if __name__ == "__main__":
    main()
