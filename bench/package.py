#!/usr/bin/env python3
"""Times the Python package: what a call adds, and how sweeps and `eval --jobs` scale."""

import statistics
import subprocess
import time
import timeit
from collections.abc import Callable
from functools import partial

import numpy as np
from timing import GRUNDY

import grundy


def seconds(work: Callable[[], object], calls: int = 1) -> float:
    return min(timeit.repeat(work, number=calls, repeat=3, timer=time.perf_counter)) / calls


def main() -> None:
    print(f"A small question: {seconds(lambda: grundy.nim(3, 4).nim_value(), 10**4) * 1e6:.1f} µs")
    # The kernel's time is that of the bare call less that of a call on no elements.
    for size in [10**3, 10**5, 10**6, 10**7]:
        a, b, out = np.random.default_rng(1).integers(0, 2**64, (3, size), np.uint64)
        calls: list[Callable[[], object]] = [
            partial(grundy.nim_mul, a, b, out=out),
            partial(grundy._core.nim_mul, a, b, out),
            partial(grundy._core.nim_mul, a[:0], b[:0], out[:0]),
        ]
        rounds = [[seconds(call) for call in calls] for _ in range(30)]
        whole, bare, empty = map(statistics.median, zip(*rounds, strict=True))
        ratio = whole / (bare - empty)
        print(f"nim_mul on {size:,}: {whole / size * 1e9:.2f} ns each, {ratio:.2f}× C++")

    # Different rules for each item, so that none gains from another's table.
    items = [f"nim_value(dynamic_subtraction({k}, 4500))" for k in range(9000, 9030)]
    one, two = (seconds(partial(grundy.sweep, items, workers=n, progress=False)) for n in (1, 2))
    print(f"sweep, items of {one / len(items):.2f} s: two workers give {one / two:.2f}×")
    one, two = (
        seconds(partial(subprocess.check_output, [GRUNDY, "eval", "--jobs", n, *items]))
        for n in "12"
    )
    print(f"eval --jobs 2 gives {one / two:.2f}×")


if __name__ == "__main__":
    main()
