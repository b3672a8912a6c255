"""Compares Grundy's answers on random values and boards with those of CGSuite or cgt-tools.

The peer is a driver program. It reads lines that hold a question and its arguments, parted by tabs,
and prints a line for each. The questions are `sum`, and those of `QUESTIONS` by Grundy's names.
"""

import argparse
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path

from timing import GRUNDY

Question = tuple[str, ...]


def value(rng: random.Random, depth: int = 3, *, all_small: bool = False) -> str:
    if depth == 0 or rng.random() < 0.15:
        small = rng.choice(["0", "0", "*", "*2", "*3", "^", "v", "^*", "v*2"])
        number = str(Fraction(rng.randint(-12, 12), rng.choice([1, 1, 2, 4])))
        return small if all_small else rng.choice([small, number, number])
    left, right = (
        ",".join(value(rng, depth - 1, all_small=all_small) for _ in range(rng.randint(1, 3)))
        for _ in range(2)
    )
    return f"{{{left}|{right}}}"


def board(rng: random.Random, cells: int, letters: str, most_rows: int = 4) -> str:
    rows = rng.randint(1, most_rows)
    return "|".join("".join(rng.choices(letters, k=cells // rows)) for _ in range(rows))


def tax(rng: random.Random) -> str:
    return str(Fraction(rng.randint(1, 12), 4))


QUESTIONS: dict[str, Callable[[random.Random], list[str]]] = {
    "value": lambda rng: [value(rng, 4)],
    "sum": lambda rng: [value(rng), value(rng, 2)],
    "compare": lambda rng: [value(rng), value(rng)],
    "left_stop": lambda rng: [value(rng)],
    "right_stop": lambda rng: [value(rng)],
    "mean": lambda rng: [value(rng)],
    "temperature": lambda rng: [value(rng)],
    "cool": lambda rng: [value(rng), tax(rng)],
    "heat": lambda rng: [value(rng), tax(rng)],
    "atomic_weight": lambda rng: [value(rng, all_small=True)],
    "reduced": lambda rng: [value(rng)],
    "domineering": lambda rng: [board(rng, 24, ".....#")],
    "amazons": lambda rng: [board(rng, 10, "......xo#", 3)],
    "konane": lambda rng: [board(rng, 24, "...xxoo")],
    "snort": lambda rng: [board(rng, 11, "......lr#", 3)],
    "toads_and_frogs": lambda rng: [board(rng, 14, "tttfff....", 1)],
}
BOARD_GAMES = {"domineering", "amazons", "konane", "snort", "toads_and_frogs"}


def expression(question: Question) -> str:
    name, *arguments = question
    if name == "sum":
        return " + ".join(f"({argument})" for argument in arguments)
    return f'{name}("{arguments[0]}")' if name in BOARD_GAMES else f"{name}({', '.join(arguments)})"


def answers(command: list[str | Path], lines: list[str]) -> list[str]:
    given = "".join(line + "\n" for line in lines)
    return subprocess.check_output(command, input=given, text=True).splitlines()


def ask_peer(driver: Path, questions: list[Question]) -> list[str]:
    return answers([driver], ["\t".join(question) for question in questions])


def is_stop(driver: Path, question: Question, stop: str) -> bool:
    """Settles a stop from its definition, by the peer's own comparisons with nearby numbers."""
    name, game = question
    outward = Fraction(1 if name == "left_stop" else -1, 1024)
    beyond, within = ask_peer(
        driver, [("compare", game, str(Fraction(stop) + step)) for step in (outward, -outward)]
    )
    strict = "<" if name == "left_stop" else ">"
    return beyond == strict and within != strict


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("driver", type=Path)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    questions = [
        (name, *QUESTIONS[name](rng)) for name in rng.choices(list(QUESTIONS), k=options.count)
    ]
    theirs = ask_peer(options.driver, questions)
    ours = answers([GRUNDY, "eval"], list(map(expression, questions)))
    tally: Counter[str] = Counter()
    for question, our, their in zip(questions, ours, theirs, strict=True):
        if our == their or (
            question[0] != "compare"
            and answers([GRUNDY, "eval"], [f"({our}) == ({their})"]) == ["true"]
        ):
            tally["agree"] += 1
        elif question[0].endswith("_stop") and is_stop(options.driver, question, our):
            tally["stops on which the peer's own comparisons bear Grundy out"] += 1
        else:
            tally["unsettled"] += 1
            print(f"{expression(question)}\n  Grundy: {our}\n  Peer:   {their}")
    print(*(f"{count} {what}" for what, count in tally.items()), sep="\n")
    return 1 if tally["unsettled"] else 0


if __name__ == "__main__":
    sys.exit(main())
