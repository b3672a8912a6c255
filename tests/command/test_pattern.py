"""`grundy pattern` on the examples. What it emits is run, and held to each game's known answer."""

import functools
import itertools
import math
import random
import subprocess

import pytest
from conftest import ROOT

EXAMPLES = ROOT / "examples/patterns"
BIG = 10**18


def lost(condition):
    return "P" if condition else "N"


def twos(n):
    return (n & -n).bit_length() - 1


@functools.cache
def cover_pairs(n):
    if n > 120:
        return cover_pairs(68 + (n - 68) % 34)
    options = {cover_pairs(k) ^ cover_pairs(n - 2 - k) for k in range(n - 1)}
    return next(value for value in itertools.count() if value not in options)


def up_to_half(n):
    return up_to_half(n // 2) if n % 2 else n // 2


def halve_into_k(n, _):
    if n < 5:
        return [0, 1, 0, 1, 2][n]
    return 0 if n % 2 else 2 if halve_into_k(n // 2, 3) == 1 else 1


def take_coprime(n):
    def least_factor(m):
        return next((p for p in range(2, math.isqrt(m) + 1) if m % p == 0), m)

    if n in PRIME_RANKS:
        return PRIME_RANKS[n]
    if n == 1 or n % 2 == 0:
        return n % 2
    return sum(least_factor(m) == m for m in range(2, least_factor(n) + 1))


def multiply(n):
    return lost(not any(18**j < n <= 9 * 18**j for j in range(16)))


def golden(d):
    return (d + math.isqrt(5 * d * d)) // 2


def one_two_k(n, k):
    return lost(n % 3 == 0 if k % 3 else n % (k + 1) % 3 == 0 and n % (k + 1) != k)


def spread(*piles):
    a, b, c, d = sorted(piles)
    return lost(a == b and c == d)


def near(values):
    return [(value + step,) for value in values for step in (-1, 0, 1)]


def anywhere(*firsts, count=60):
    """Seeded points of every size, from the first of each range up to 10^18."""
    generator = random.Random(1)
    return [
        tuple(first + generator.randrange(2 ** generator.randrange(1, 60)) for first in firsts)
        for _ in range(count)
    ]


PRIME_RANKS = {999_999_937: 50_847_534, 999_983**2: 78_498}
FIBONACCI = [2, 3]
while FIBONACCI[-1] < BIG // 2:
    FIBONACCI.append(FIBONACCI[-1] + FIBONACCI[-2])

# The expression and ranges that need no extending, the answer, and the points to try it at.
GAMES = {
    "cover_pairs": ("nim_value(cover_pairs(n)) n=0..400", cover_pairs, anywhere(0)),
    "take_or_split": (
        "nim_value(take_or_split(n)) n=0..200",
        lambda n: n + (n % 4 == 3) - (n % 4 == 0 < n),
        anywhere(0),
    ),
    "take_between": (
        "nim_value(take_between(n,l,r)) n=0..80 l=1..7 r=1..9",
        lambda n, low, high: n % (low + high) // low if low <= high else 0,
        anywhere(0, 1, 1),
    ),
    "one_two_k": ("outcome(one_two_k(n,k)) n=0..150 k=3..24", one_two_k, anywhere(0, 3)),
    "up_to_half": ("nim_value(up_to_half(n)) n=1..300", up_to_half, anywhere(1)),
    "halve_into_k": (
        "nim_value(halve_into_k(n,k)) n=0..500 k=3",
        halve_into_k,
        [(n << shift, 3) for n in range(12) for shift in (0, 1, 54, 55)],
    ),
    "take_divisor": (
        "outcome(take_divisor(n)) n=1..4000",
        lambda n: lost(n % 2 or (n == 1 << twos(n) and twos(n) % 2)),
        near(2**k for k in range(1, 60)),
    ),
    "take_coprime": (
        "nim_value(take_coprime(n)) n=1..400",
        take_coprime,
        [(n,) for n in [*range(1, 60), *PRIME_RANKS, 10**12]],
    ),
    "multiply": (
        "outcome(multiply(1,n)) n=2..3000",
        multiply,
        near(factor * 18**j for j in range(14) for factor in (9, 18)),
    ),
    "discard_and_split": (
        "nim_value(discard_and_split(a,b)) a=1..40 b=1..40",
        lambda a, b: twos(((a - 1) | (b - 1)) + 1),
        [*anywhere(1, 1), (2**58, 2**59)],
    ),
    "queen": (
        "outcome(queen(a,b)) a=0..70 b=0..70",
        lambda a, b: lost(min(a, b) == golden(abs(a - b))),
        [(golden(d) + d, golden(d) + e) for d in FIBONACCI[:-2] for e in (0, 1)],
    ),
    "take_multiple": (
        "outcome(take_multiple(a,b)) a=1..70 b=1..70",
        lambda a, b: lost(a != b and max(a, b) <= golden(min(a, b))),
        [*itertools.pairwise(FIBONACCI), (BIG, BIG), *anywhere(1, 1)],
    ),
    "twice_the_last": (
        "outcome(twice_the_last(n,n-1)) n=2..240",
        lambda n: lost(n in FIBONACCI),
        near(FIBONACCI[1:-1]),
    ),
    "slide_coins": (
        "outcome(slide_coins([a,b,c,d])) a=1..5 b=6..10 c=11..15 d=16..20",
        lambda a, b, c, d: lost(b - a == d - c),
        [(a, 2 * a + 5, BIG // 2, BIG // 2 + a + e) for a in (1, 9, 10**17) for e in (4, 5)],
    ),
    "last_stone_loses": (
        "misere_outcome(heaps([a,b,c])) a=0..11 b=0..11 c=0..11",
        lambda a, b, c: lost(a ^ b ^ c == (max(a, b, c) <= 1)),
        [*itertools.product((0, 1, BIG, BIG ^ 1), repeat=3)],
    ),
    "take_and_spread": (
        "outcome(take_and_spread([a,b,c,d])) a=0..6 b=0..6 c=0..6 d=0..6",
        spread,
        [*itertools.product((0, 1, BIG, BIG ^ 1), repeat=4)],
    ),
}


def run_cpp(folder, code, points):
    calls = "".join(f"std::cout << f({', '.join(map(str, point))}) << ' ';" for point in points)
    (folder / "f.cpp").write_text(f"#include <iostream>\n{code}int main() {{ {calls} }}")
    flags = ["-std=c++11", "-Wall", "-Werror", "-fsanitize=undefined", "-fno-sanitize-recover"]
    subprocess.run(["c++", *flags, "f.cpp", "-o", "f"], cwd=folder, check=True)
    return subprocess.check_output(folder / "f", text=True).split()


def run_python(_, code, points):
    names = {}
    exec(code, names)
    return [str(names["f"](*point)) for point in points]


def check(grundy, arguments, answer, points, seconds=0):
    for language, run in [("cpp", run_cpp), ("python", run_python)]:
        code = grundy("pattern", *arguments, "--extend", seconds, "--emit", language)
        assert run(grundy.folder, code, points) == [str(answer(*point)) for point in points], code


@pytest.mark.parametrize("name", GAMES)
def test_examples_get_their_formula(grundy, name):
    question, answer, points = GAMES[name]
    # A few band edges are too few to convince, so that game needs its far probes.
    seconds = 2 if name == "multiply" else 0
    check(grundy, ["--rules", EXAMPLES / f"{name}.lua", *question.split()], answer, points, seconds)


def test_a_recurrence_with_several_calls_is_emitted_with_a_memory(grundy, tmp_path):
    @functools.cache
    def stern(n):
        return n if n < 2 else stern(n // 2) + n % 2 * stern(n // 2 + n % 2)

    (tmp_path / "s.lua").write_text(
        "scoring('at', function(move, t, i) if i then move(t[i + 1], {}) end end)"
    )
    expression = f"score(at({[stern(n) for n in range(400)]}, int))"
    check(grundy, ["--rules", "s.lua", expression, "int=0..399"], stern, anywhere(0))


@pytest.mark.parametrize(
    "question",
    [
        "outcome(take_square(n)) n=0..600",
        "nim_value(split_unequally(n)) n=1..2000",
        "outcome(three_heaps(a,b,c)) a=0..30 b=0..30 c=0..30",
    ],
)
def test_traps_get_none(grundy, question):
    rules = EXAMPLES / f"{question.split('(')[1]}.lua"
    finding = grundy.json("pattern", "--rules", rules, *question.split(), "--extend", 0.1)
    assert finding["status"] == "none"
    assert "formula" not in finding


def test_emit_fails_without_a_formula(grundy):
    question = ["--rules", EXAMPLES / "take_square.lua", "outcome(take_square(n))", "n=0..600"]
    result = grundy.run("pattern", *question, "--emit", "cpp", "--extend", 0)
    assert (result.returncode, result.stdout) == (1, "")
    assert "P-positions: 0 2 5 7 10 12 15 17 20 22 34 39" in result.stderr


def test_only_a_theorem_proves(grundy):
    proved = grundy.json("pattern", "nim_value(kayles(n))", "n=0..200")
    assert proved["status"] == "proved"
    assert "Guy" in proved["theorem"]
    doubled = grundy.json("pattern", "nim_value(kayles(n + n))", "n=0..400", "--extend", 0)
    assert doubled["status"] == "observed"


def test_the_table_is_extended(grundy):
    finding = grundy.json("pattern", "nim_value(nim(a, b))", "a=0..5", "b=0..5", "--extend", 60)
    assert finding["formula"] == "f(a, b) = a xor b"
    assert finding["checked_to"] > 100


@pytest.mark.parametrize(
    ("status", "arguments", "message"),
    [
        (2, ["n"], "one to four variables"),
        (2, ["n", "n=5..1"], "empty"),
        (2, ["n", "n=1-5"], "n=1..100"),
        (2, ["n", "n=1..5", "N=1..5"], "two ranges"),
        (2, ["m", "n=1..5"], "no variable named m"),
        (2, ["[n]", "n=1..5"], "integers or outcomes"),
        (3, ["n", "n=1..100000000"], "cells"),
    ],
)
def test_bad_questions(grundy, status, arguments, message):
    assert message in grundy.error(status, "pattern", *arguments)
