#!/usr/bin/env python3
"""Times `grundy judge` beside conventional solutions, on inputs 1000 times the judges' limits."""

import argparse
import random
import resource
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from timing import BUILD, GRUNDY, best_of


def line(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def tree(rng: random.Random, vertices: int) -> Iterator[str]:
    names = [1, *rng.sample(range(2, vertices + 1), vertices - 1)]
    edges = [f"{names[rng.randrange(v)]} {names[v]}" for v in range(1, vertices)]
    rng.shuffle(edges)
    yield from edges


def poj1678(rng: random.Random, cases: int, size: int) -> Iterator[str]:
    yield str(cases)
    for _ in range(cases):
        yield line([size, rng.randint(1, 20), rng.randint(80, 100)])
        yield line(rng.choices(range(-size, 4 * size), k=size))


def poj1740(rng: random.Random, cases: int, size: int) -> Iterator[str]:
    for case in range(cases):
        half = rng.choices(range(1, 10 * size + 1), k=size // 2)
        yield line([size, *half, *(half if case % 2 else half[1:] + [1])])
    yield "0"


def poj2599(rng: random.Random, _cases: int, size: int) -> Iterator[str]:
    yield line([size, 1])
    yield from tree(rng, size)


def poj3533(rng: random.Random, cases: int, size: int) -> Iterator[str]:
    for case in range(cases):
        lights = [line(rng.choices(range(1, 1001), k=3)) for _ in range(size // 2)]
        yield str(size)
        yield from lights + (lights if case % 2 else lights[1:] + ["1 1 1"])


def nim_product_64(rng: random.Random, cases: int, _size: int) -> Iterator[str]:
    yield str(cases)
    yield from (line([rng.getrandbits(64), rng.getrandbits(64)]) for _ in range(cases))


def poj3710(rng: random.Random, cases: int, size: int) -> Iterator[str]:
    for _ in range(cases):
        yield "100"
        for _ in range(100):
            yield line([size, size - 1 + size // 5])
            yield from tree(rng, size)
            yield from (line(rng.choices(range(1, size + 1), k=2)) for _ in range(size // 5))


def poj3922(rng: random.Random, cases: int, size: int) -> Iterator[str]:
    yield str(cases)
    yield from (line([rng.randint(2, size), rng.randint(1, 10**5)]) for _ in range(cases))


Generator = Callable[[random.Random, int, int], Iterator[str]]

# Each generator is named for its format, and has a number of cases and a size for each.
INPUTS: list[tuple[Generator, int, int]] = [
    (poj1678, 1000, 10**4),
    (poj1678, 1, 10**7),
    (poj1740, 10**6, 10),
    (poj1740, 1000, 10**4),
    (poj2599, 1, 10**6),
    (poj3533, 1000, 1000),
    (poj3533, 1, 10**6),
    (poj3710, 1000, 100),
    (poj3710, 1, 10**5),
    (poj3922, 20000, 10**8),
    (poj3922, 20, 10**11),
    (nim_product_64, 10**6, 64),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("formats", nargs="*", help="by default, all")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--nim-product", type=Path, help="a peer's program for nim_product_64")
    arguments = parser.parse_args()
    most_stack = resource.getrlimit(resource.RLIMIT_STACK)[1]
    resource.setrlimit(resource.RLIMIT_STACK, (most_stack, most_stack))  # the others recurse

    print("| Format | Cases | Size | Conventional, s | Grundy, s | Ratio |")
    for generate, cases, size in INPUTS:
        name = generate.__name__
        peer = (
            arguments.nim_product if generate is nim_product_64 else BUILD / f"conventional_{name}"
        )
        if not peer or (arguments.formats and name not in arguments.formats):
            continue
        with tempfile.NamedTemporaryFile("w") as given:
            given.writelines(text + "\n" for text in generate(random.Random(1), cases, size))
            given.flush()
            theirs, ours = best_of(
                arguments.rounds,
                [[peer], [GRUNDY, "judge", name]],
                Path(given.name),
            )
        if theirs.output != ours.output:
            raise SystemExit(f"{name}: the answers differ")
        print(
            f"| `{name}` | {cases:,} | {size:,} | {theirs.seconds:.3f} | {ours.seconds:.3f} "
            f"| {theirs.seconds / ours.seconds:.1f}× |"
        )

    empty, ours = best_of(300, [[BUILD / "conventional_empty"], [GRUNDY, "eval", "nim(1)"]])
    print(f"Start-up: {ours.seconds * 1e3:.2f} ms; an empty program {empty.seconds * 1e3:.2f} ms")


if __name__ == "__main__":
    main()
