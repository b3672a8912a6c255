"""A seeded job for each game and function of the catalogue, at any size."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal


class Call:
    """A game or function with its arguments: integers, strings, lists, calls and the two below."""

    def __init__(self, name: str, *arguments: Any) -> None:
        self.name = name
        self.arguments = arguments


@dataclass(frozen=True)
class Notation:
    """A value as it is written."""

    text: str


@dataclass(frozen=True)
class Data:
    """A list that the language reads with `numbers` or `edges`, and that Python holds itself."""

    reader: str
    items: list[Any]


@dataclass(frozen=True)
class Workload:
    """`solve` finds the winner and a move; `eval` gives the result. Both write it out as text.

    The sizes are small, large and ten times that. The job needs time in proportion to the size to
    the power `exponent`. A search has none, and its last size takes several times the work.
    """

    command: Literal["solve", "eval"]
    make: Callable[[random.Random, int], Call]
    unit: str
    sizes: tuple[int, int, int]
    exponent: float | None


def scaled(
    command: Literal["solve", "eval"],
    unit: str,
    large: int,
    make: Callable[[random.Random, int], Call],
    exponent: float = 1,
) -> Workload:
    return Workload(command, make, unit, (min(10, max(2, large // 4)), large, 10 * large), exponent)


def searched(
    sizes: tuple[int, int, int], make: Callable[[random.Random, int], Call], unit: str = "columns"
) -> Workload:
    return Workload("solve", make, unit, sizes, None)


def numbers(rng: random.Random, count: int, most: int = 10**9) -> Data:
    return Data("numbers", rng.choices(range(1, most + 1), k=count))


def digits(rng: random.Random, count: int) -> int:
    return rng.randrange(10 ** (count - 1), 10**count)


def graph(rng: random.Random, count: int) -> Data:
    """A random tree with half as many edges again, so that it is connected and has cycles."""
    last = max(3, 2 * count // 3)
    tree = [[rng.randrange(1, v), v] for v in range(2, last + 1)]
    more = [[rng.randint(1, last), rng.randint(1, last)] for _ in range(count - len(tree))]
    return Data("edges", tree + more)


def cells(rng: random.Random, count: int, dimensions: int) -> list[list[int]]:
    return [[rng.randint(1, 10**9) for _ in range(dimensions)] for _ in range(count)]


def board(rng: random.Random, rows: int, columns: int, letters: str) -> str:
    """The letters are dealt out in turn and then shuffled, so that neither side has more."""
    dealt = [letters[i % len(letters)] for i in range(rows * columns)]
    rng.shuffle(dealt)
    return "|".join("".join(dealt[row * columns : (row + 1) * columns]) for row in range(rows))


def opening(rng: random.Random, stones: int) -> list[int]:
    """Connect Four moves that each player spreads over a column pair, which makes no four."""
    moves: list[int] = []
    for pair in rng.sample([(1, 2), (3, 4), (5, 6), (2, 1), (4, 3), (6, 5)], 6):
        moves += pair * 2
    return moves[:stones]


def hot(rng: random.Random, nodes: int) -> Notation:
    """A game tree of about that many nodes, in which each player gains by moving."""

    def tree(size: int, centre: int) -> str:
        if size <= 1:
            return str(centre)
        left, right = (tree(size // 2, centre + s * rng.randint(size, 2 * size)) for s in (1, -1))
        return f"{{{left}|{right}}}"

    return Notation(tree(nodes, 0))


def all_small(rng: random.Random, nodes: int) -> Notation:
    def tree(size: int) -> str:
        if size <= 1:
            return rng.choice(["0", "*", "*2", "^", "v", "^^*", "vv*", "^5", "v5"])
        return f"{{{tree(size // 3)},{tree(size // 3)}|{tree(size // 3)}}}"

    return Notation(tree(nodes))


def of_heaps(name: str, *first: int) -> Workload:
    return scaled("solve", "heaps", 10**5, lambda rng, n: Call(name, *first, numbers(rng, n)))


def of_digits(
    command: Literal["solve", "eval"], name: str, count: int, exponent: float = 2
) -> Workload:
    """Reading and writing a long integer in decimal is quadratic, or a little better."""

    def make(rng: random.Random, n: int) -> Call:
        return Call(name, *(digits(rng, n) for _ in range(count)))

    return scaled(command, "digits", 10**4, make, exponent)


def of_graph(name: str, *rest: int) -> Workload:
    return scaled("solve", "edges", 10**5, lambda rng, n: Call(name, graph(rng, n), *rest))


def of_board(name: str, rows: int, letters: str, sizes: tuple[int, int, int]) -> Workload:
    return searched(sizes, lambda rng, n: Call(name, board(rng, rows, n, letters)))


def of_nim(name: str, large: int = 10**5, exponent: float = 1) -> Workload:
    """With few stones, so that a list of the options is as long as the square of the size."""
    most = 3 if exponent == 2 else 10**9

    def make(rng: random.Random, n: int) -> Call:
        return Call(name, Call("nim", numbers(rng, n, most)))

    return scaled("eval", "heaps", large, make, exponent)


def of_value(name: str, *rest: Any, large: int = 3000, exponent: float = 1) -> Workload:
    return scaled("eval", "nodes", large, lambda rng, n: Call(name, hot(rng, n), *rest), exponent)


def of_file(data: Callable[[random.Random, int], Data]) -> Workload:
    """A call with no name stands for the reading of its data, which Python then does too."""
    return scaled("eval", "lines", 10**5, lambda rng, n: Call("", data(rng, n)))


WORKLOADS: dict[str, Workload] = {
    "nim": of_heaps("nim"),
    "staircase": of_heaps("staircase"),
    "moore": of_heaps("moore", 5),
    "redistribute": of_heaps("redistribute"),
    "wythoff": of_digits("solve", "wythoff", 2),
    "euclid": of_digits("solve", "euclid", 2),
    "dynamic_subtraction": scaled(
        "solve", "as k", 10**4, lambda rng, n: Call("dynamic_subtraction", n, digits(rng, 18))
    ),
    "subtraction": scaled(
        "solve",
        "as the largest take",
        300,
        lambda rng, n: Call("subtraction", [*rng.choices(range(1, n), k=5), n], 1000 * n),
    ),
    "octal": scaled("solve", "tokens", 10**5, lambda _, n: Call("octal", "0.172", n)),
    "kayles": of_digits("solve", "kayles", 1),
    "dawsons_kayles": of_digits("solve", "dawsons_kayles", 1),
    "grundys_game": scaled("solve", "tokens", 10**5, lambda _, n: Call("grundys_game", n)),
    "lasker": of_digits("solve", "lasker", 1),
    "coins": scaled(
        "solve", "coins", 10**5, lambda rng, n: Call("coins", "ruler", board(rng, 1, n, "ht"))
    ),
    "turning_corners": scaled(
        "solve", "cells", 10**4, lambda rng, n: Call("turning_corners", cells(rng, n, 3))
    ),
    "tartan": scaled(
        "solve",
        "cells",
        10**4,
        lambda rng, n: Call("tartan", ["twins", "mock_turtles"], cells(rng, n, 2)),
    ),
    "climb": scaled(
        "solve", "numbers", 10**5, lambda rng, n: Call("climb", 3, 90, numbers(rng, n, 5 * n))
    ),
    "take_ends": scaled(
        "solve", "numbers", 10**4, lambda rng, n: Call("take_ends", numbers(rng, n))
    ),
    "hackenbush": of_graph("hackenbush"),
    "geography": of_graph("geography", 1),
    "digraph": of_graph("digraph", 1, 2),
    "domineering": of_board("domineering", 7, "." * 19 + "#", (2, 7, 8)),
    "cram": of_board("cram", 4, "." * 19 + "#", (2, 9, 10)),
    "clobber": of_board("clobber", 3, "xo", (2, 6, 9)),
    "nogo": of_board("nogo", 2, ".", (2, 6, 8)),
    "amazons": of_board("amazons", 3, "xo" + "." * 30, (2, 5, 6)),
    "konane": of_board("konane", 8, "xo.", (2, 5, 8)),
    "col": of_board("col", 3, "." * 9 + "#", (2, 6, 10)),
    "snort": of_board("snort", 3, "." * 9 + "#", (2, 5, 8)),
    "toads_and_frogs": searched(
        (2, 4, 5),
        lambda _, n: Call("toads_and_frogs", "t" * n + "....." + "f" * (n - 1) + ".f"),
        "of each",
    ),
    "cutcake": of_digits("solve", "cutcake", 2),
    "impartial": searched(
        (2, 6, 8), lambda rng, n: Call("impartial", Call("clobber", board(rng, 3, n, "xo")))
    ),
    "connect4": searched(
        (22, 34, 38), lambda rng, n: Call("connect4", opening(rng, 42 - n)), "empty cells"
    ),
    "mnk": searched((2, 5, 6), lambda _, n: Call("mnk", 4, n, 4)),
    "outcome": of_nim("outcome"),
    "misere_outcome": of_nim("misere_outcome"),
    "wins": of_nim("wins"),
    "nim_value": of_nim("nim_value"),
    "remoteness": scaled(
        "eval", "edges", 10**5, lambda rng, n: Call("remoteness", Call("digraph", graph(rng, n), 1))
    ),
    "score": scaled(
        "eval", "numbers", 10**5, lambda rng, n: Call("score", Call("take_ends", numbers(rng, n)))
    ),
    "options": of_nim("options", 100, 2),
    "left_options": of_nim("left_options", 100, 2),
    "right_options": of_nim("right_options", 100, 2),
    "value": of_value("value"),
    "compare": scaled(
        "eval", "nodes", 3000, lambda rng, n: Call("compare", hot(rng, n), hot(rng, n))
    ),
    "times": scaled(
        "eval", "digits", 100, lambda rng, n: Call("times", digits(rng, n), hot(rng, 2)), 2
    ),
    "left_stop": of_value("left_stop"),
    "right_stop": of_value("right_stop"),
    "mean": of_value("mean"),
    "temperature": of_value("temperature"),
    "thermograph": of_value("thermograph"),
    "birthday": of_value("birthday"),
    "atomic_weight": scaled(
        "eval", "nodes", 3000, lambda rng, n: Call("atomic_weight", all_small(rng, n))
    ),
    "reduced": of_value("reduced"),
    "cool": of_value("cool", Notation("1/2")),
    "heat": of_value("heat", 1),
    "overheat": of_value("overheat", Notation("1*"), 1),
    "norton_product": of_value("norton_product", Notation("1/2")),
    "ordinal_sum": of_value("ordinal_sum", Notation("1/2")),
    "left_incentives": of_value("left_incentives", large=50, exponent=2),
    "right_incentives": of_value("right_incentives", large=50, exponent=2),
    "nim_add": of_digits("eval", "nim_add", 2),
    "nim_mul": of_digits("eval", "nim_mul", 2),
    "nim_div": of_digits("eval", "nim_div", 2),
    "nim_inv": of_digits("eval", "nim_inv", 1),
    "nim_sqrt": of_digits("eval", "nim_sqrt", 1),
    "nim_pow": scaled(
        "eval", "digits", 10**3, lambda rng, n: Call("nim_pow", digits(rng, n), digits(rng, 18)), 2
    ),
    "nim_log": Workload(
        "eval",
        lambda rng, n: Call(
            "nim_log", base := rng.getrandbits(n) | 1, Call("nim_pow", base, 12345)
        ),
        "bits",
        (8, 32, 64),
        None,
    ),
    "numbers": of_file(numbers),
    "edges": of_file(graph),
}
