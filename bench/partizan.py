"""Times canonical forms beside CGSuite and cgt-tools.

Each peer is given as a driver program. `DRIVER GAME BOARD` prints the seconds that the canonical
form took, start-up left out, and on the next line the form. `DRIVER sum EXPRESSION` adds up the
games and prints the seconds and the sum's temperature. A driver that lacks a game exits with 2.
"""

import argparse
import math
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path

from timing import GRUNDY, Run, best_of, run


@dataclass(frozen=True)
class Row:
    title: str
    game: str
    argument: str

    @property
    def expression(self) -> str:
        if self.game == "sum":
            return f"temperature(value({self.argument}))"
        return f'{self.game}("{self.argument}")'


def empty(game: str, rows: int, columns: int) -> Row:
    return Row(f"{game} {rows}x{columns}", game, "|".join(["." * columns] * rows))


def hot_sum(count: int) -> Row:
    """Games {a|b||c|d} with seeded stops in falling order."""
    seeded = random.Random(count)
    terms = []
    for _ in range(count):
        a, b, c, d = sorted(seeded.sample(range(-20, 21), 4), reverse=True)
        terms.append(f"{{{{{a}|{b}}}|{{{c}|{d}}}}}")
    return Row(f"sum of {count} hot games", "sum", " + ".join(terms))


ROWS = [
    empty("domineering", 5, 5),
    empty("domineering", 4, 7),
    empty("domineering", 3, 10),
    empty("domineering", 5, 6),
    Row("toads_and_frogs 6, 5, 6", "toads_and_frogs", "tttttt.....ffffff"),
    Row("amazons 2x6", "amazons", "x.....|o....."),
    empty("snort", 3, 5),
    Row("clobber 2x8", "clobber", "xoxoxoxo|oxoxoxox"),
    hot_sum(8),
    hot_sum(10),
]


def run_peer(driver: Path, row: Row, limit: float) -> Run | None:
    """The driver's own timing, or nothing if it lacks the game or runs out of CPU time."""
    capped = ["prlimit", f"--cpu={math.ceil(limit)}", str(driver), row.game, row.argument]
    try:
        whole = run(capped)
    except subprocess.CalledProcessError:
        return None
    seconds, answer = whole.output.split(b"\n", 1)
    return Run(min(float(seconds), whole.seconds), whole.peak_bytes, answer)


def agrees(row: Row, answer: bytes) -> bool:
    question = b"%s == %s" % (row.expression.encode(), answer.replace(b"\n", b""))
    return subprocess.check_output([GRUNDY, "eval"], input=question) == b"true\n"


def cell(result: Run | None) -> str:
    return f"{result.seconds:.3g} s, {result.peak_bytes >> 20} MB" if result else "none"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cgsuite", type=Path, help="the driver for CGSuite")
    parser.add_argument("--cgt-tools", type=Path, help="the driver for cgt-tools")
    parser.add_argument("--limit", type=float, default=150, help="CPU seconds for a peer's row")
    parser.add_argument("--only", default="", help="run the rows whose titles contain this")
    options = parser.parse_args()
    drivers = {"cgt-tools": options.cgt_tools, "CGSuite": options.cgsuite}
    peers = {name: path for name, path in drivers.items() if path}

    print("| Position | Grundy |", *(f"{name} |" for name in peers), "Ratio |")
    print("|---" * (len(peers) + 3) + "|")
    ratios = []
    for row in (row for row in ROWS if options.only in row.title):
        [ours] = best_of(5, [[GRUNDY, "eval", "--threads", "1", row.expression]])
        theirs: list[Run | None] = []
        fastest = math.inf
        for name, driver in peers.items():
            # Only the faster peer counts, so the second gets the first's time and its start-up.
            result = run_peer(driver, row, min(options.limit, fastest + 15))
            theirs.append(result)
            if result:
                fastest = min(fastest, result.seconds)
                if not agrees(row, result.output):
                    raise SystemExit(f"{name} disagrees on {row.title}")
        ratio = ""
        if fastest < math.inf:
            ratios.append(fastest / ours.seconds)
            ratio = f"{ratios[-1]:.0f}"
        print(
            f"| {row.title} |",
            *(f"{cell(one)} |" for one in [ours, *theirs]),
            ratio,
            "|",
            flush=True,
        )
    if ratios:
        print(f"\nGeometric mean: {math.prod(ratios) ** (1 / len(ratios)):.0f}")


if __name__ == "__main__":
    main()
