#!/usr/bin/env python3
"""Times Connect Four beside other solvers, each in one cold process for a set of positions."""

import argparse
import tempfile
import time
from pathlib import Path

from timing import GRUNDY, Run, run


def timed(command: list[str | Path], lines: list[str]) -> Run:
    with tempfile.NamedTemporaryFile("w") as given:
        given.writelines(line + "\n" for line in lines)
        given.flush()
        return run(command, Path(given.name))


def scores(one: Run) -> list[bytes]:
    return [line.split()[-1] for line in one.output.splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", nargs="?", type=Path, help="lines of moves and their scores")
    parser.add_argument("--first", type=int, help="how many of the lines to take")
    parser.add_argument("--threads", type=int, help="also time Grundy with this many")
    parser.add_argument(
        "--connect4-peer",
        dest="peer",
        type=Path,
        action="append",
        default=[],
        help="a program that reads a line of moves and prints a line that ends with the score",
    )
    arguments = parser.parse_args()
    rows = [["", "1"]]  # the empty board
    if arguments.positions:
        rows = [line.split() for line in arguments.positions.read_text().splitlines()]
    rows = rows[: arguments.first]
    expected = [score.encode() for _, score in rows]
    questions = [f'score(connect4("{moves}"))' for moves, _ in rows]

    walls = []
    for threads in filter(None, [arguments.threads, 1]):
        started = time.perf_counter()
        ours = timed([GRUNDY, "eval", "--memory", "1200M", "--threads", str(threads)], questions)
        walls.append(time.perf_counter() - started)
        if scores(ours) != expected:
            raise SystemExit("Grundy's scores differ")
    print(f"Grundy: {ours.seconds:.2f} s, {ours.peak_bytes >> 20} MiB", flush=True)
    if arguments.threads:
        print(f"{arguments.threads} threads: {walls[1] / walls[0]:.2f}× by the clock", flush=True)
    for peer in arguments.peer:
        theirs = timed([peer], [moves for moves, _ in rows])
        agrees = "" if scores(theirs) == expected else ", with other scores"
        ratio = theirs.seconds / ours.seconds
        print(f"{peer}: {theirs.seconds:.2f} s, {ratio:.1f}×{agrees}", flush=True)


if __name__ == "__main__":
    main()
