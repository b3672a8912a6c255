#!/usr/bin/env python3
"""Times geography and Hackenbush through the command, reading the file included."""

import argparse
import math
import multiprocessing
import random
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from timing import GRUNDY, run

Edges = Iterator[tuple[int, int]]


def sparse(rng: random.Random, size: int, degree: int) -> Edges:
    vertices = 2 * size // degree
    return ((rng.randint(1, vertices), rng.randint(1, vertices)) for _ in range(size))


def cubic(rng: random.Random, size: int) -> Edges:
    ends = [end // 3 + 1 for end in rng.sample(range(2 * size), 2 * size)]
    return zip(ends[::2], ends[1::2], strict=True)


def lattice(rng: random.Random, size: int, steps: int, kept: float) -> Edges:
    """Square with two steps and triangular with three, under shuffled names."""
    side = math.isqrt(int(size / steps / kept))
    names = rng.sample(range(1, side * side + 1), side * side)
    for v in range(side * (side - 1) - 1):
        for step in [1, side, side + 1][:steps]:
            if rng.random() < kept:
                yield names[v], names[v + step]


SHAPES: dict[str, Callable[[random.Random, int], Edges]] = {
    "random, degree 3": lambda rng, size: sparse(rng, size, 3),
    "random, degree 10": lambda rng, size: sparse(rng, size, 10),
    "random cubic": cubic,
    "square lattice, 80% kept": lambda rng, size: lattice(rng, size, 2, 0.8),
    "triangular lattice, 70% kept": lambda rng, size: lattice(rng, size, 3, 0.7),
    "cycle": lambda _, size: ((v + 1, (v + 1) % size + 1) for v in range(size)),
}


def write(path: str, shape: str, size: int) -> None:
    with open(path, "w") as file:
        file.writelines(f"{a} {b}\n" for a, b in SHAPES[shape](random.Random(1), size))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="geography", choices=["geography", "hackenbush"])
    parser.add_argument("--edges", type=int, default=10**6)
    parser.add_argument(
        "--matching-peer",
        type=Path,
        help="a program that reads edges and prints the seconds that a maximum matching took",
    )
    arguments = parser.parse_args()
    for name in SHAPES:
        with tempfile.NamedTemporaryFile("w") as file:
            # A child inherits its parent's peak memory, so another process makes the graph.
            writer = multiprocessing.Process(target=write, args=(file.name, name, arguments.edges))
            writer.start()
            writer.join()
            with open(file.name) as written:
                start = written.readline().split()[0]
            game = f'{arguments.game}(edges("{file.name}", "edge"), {start})'
            outcome = run([GRUNDY, "eval", f"outcome({game})"])
            row = f"| {name} | {outcome.seconds:.2f} | {outcome.peak_bytes / arguments.edges:.0f} B"
            if arguments.matching_peer:
                peer = run([arguments.matching_peer], Path(file.name))
                row += f" | {peer.seconds:.2f} | {float(peer.output):.2f}"
                row += f" | {peer.seconds / outcome.seconds:.1f}×"
            if arguments.game == "hackenbush":
                row += f" | {run([GRUNDY, 'solve', f'{game} + nim(2)']).seconds:.2f}"
            print(row, "|", flush=True)


if __name__ == "__main__":
    main()
