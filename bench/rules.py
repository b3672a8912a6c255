"""Times rule files beside the same brute force in CPython with lru_cache.

Usage: scripts/bench rules [WORD]; with a word, only the rows whose name holds it.
"""

import math
import sys
import tempfile
from pathlib import Path

from timing import GRUNDY, best_of

PRELUDE = """
import sys, threading
from functools import lru_cache
from math import gcd, isqrt
def mex(values):
    m = 0
    while m in values:
        m += 1
    return m
"""

# Deep recursion needs a larger stack than the main thread has.
EPILOGUE = """
sys.setrecursionlimit(10**7)
threading.stack_size(1 << 29)
threading.Thread(target=lambda: print({})).start()
"""

ROW = [(i * i * 7919) % 1000 for i in range(1, 1201)]

# Each row: the rule and the question, then the Python function and its question. Where the order
# of work matters to CPython, it gets the quicker: from the smallest state up.
ROWS = {
    "take a square": (
        "impartial('g', function(move, n) for k = 1, isqrt(n) do move(n - k * k) end end)",
        "nim_value(g(100000))",
        "def g(n): return mex({g(n - k * k) for k in range(1, isqrt(n) + 1)})",
        "[g(n) for n in range(100001)][-1]",
    ),
    "take 1, 3 or 4": (
        "impartial('g', function(move, n) for k = 1, math.min(n, 4) do"
        " if k ~= 2 then move(n - k) end end end)",
        "nim_value(g(2000000))",
        "def g(n): return mex({g(n - k) for k in (1, 3, 4) if k <= n})",
        "[g(n) for n in range(2000001)][-1]",
    ),
    "take a coprime number": (
        "impartial('g', function(move, n) for k = 1, n do"
        " if gcd(k, n) == 1 then move(n - k) end end end)",
        "nim_value(g(4001))",
        "def g(n): return mex({g(n - k) for k in range(1, n + 1) if gcd(k, n) == 1})",
        "[g(n) for n in range(4002)][-1]",
    ),
    "split unequally": (
        "impartial('g', function(move, n) for k = 1, (n - 1) // 2 do"
        " move.sum({k}, {n - k}) end end)",
        "nim_value(g(5000))",
        "def g(n): return mex({g(k) ^ g(n - k) for k in range(1, (n + 1) // 2)})",
        "[g(n) for n in range(5001)][-1]",
    ),
    "split unequally, without braces": (
        "impartial('g', function(move, n) for k = 1, (n - 1) // 2 do move.sum(k, n - k) end end)",
        "nim_value(g(5000))",
        "def g(n): return mex({g(k) ^ g(n - k) for k in range(1, (n + 1) // 2)})",
        "[g(n) for n in range(5001)][-1]",
    ),
    "two heaps (Wythoff)": (
        "impartial('g', function(move, a, b) for k = 1, a do move(a - k, b) end"
        " for k = 1, b do move(a, b - k) end"
        " for k = 1, math.min(a, b) do move(a - k, b - k) end end)",
        "nim_value(g(200, 220))",
        "def g(a, b): return mex({g(k, b) for k in range(a)} | {g(a, k) for k in range(b)}"
        " | {g(a - k, b - k) for k in range(1, min(a, b) + 1)})",
        "g(200, 220)",
    ),
    "a list of heaps": (
        "impartial('g', function(move, h) for i, n in ipairs(h) do"
        " for k = 0, n - 1 do h[i] = k; move(sorted(h)) end h[i] = n end end)",
        "nim_value(g([14, 16, 18, 20, 22]))",
        "def g(h): return mex({g(tuple(sorted(h[:i] + (k,) + h[i + 1:])))"
        " for i, n in enumerate(h) for k in range(n)})",
        "g((14, 16, 18, 20, 22))",
    ),
    "score the ends of a row": (
        "scoring('g', function(move, row, i, j) if i <= j then"
        " move(row[i], row, i + 1, j); move(row[j], row, i, j - 1) end end)",
        f"score(g({ROW}, 1, {len(ROW)}))",
        "def g(i, j): return max(row[i] - g(i + 1, j), row[j] - g(i, j - 1)) if i <= j else 0\n"
        f"row = {ROW}",
        f"g(0, {len(ROW) - 1})",
    ),
}


def main() -> None:
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder) / "rules.lua"
        for name, (rule, question, function, call) in ROWS.items():
            if sys.argv[1:] and sys.argv[1] not in name:
                continue
            rules.write_text(rule)
            script = f"{PRELUDE}@lru_cache(maxsize=None)\n{function}{EPILOGUE.format(call)}"
            ours, theirs = best_of(
                2, [[GRUNDY, "eval", "--rules", rules, question], [sys.executable, "-c", script]]
            )
            if ours.output != theirs.output:
                raise SystemExit(f"{name}: the answers differ")
            ratios.append(theirs.seconds / ours.seconds)
            print(f"| {name} | {ours.seconds:.2f} s | {theirs.seconds:.2f} s | {ratios[-1]:.1f}x |")
    print(f"Geometric mean: {math.prod(ratios) ** (1 / len(ratios)):.1f}x")


if __name__ == "__main__":
    main()
