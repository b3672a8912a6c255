#!/usr/bin/env python3
"""Times the win/loss search and the nim value search beside the programs that are given."""

import argparse
import math
import re
import resource
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from timing import GRUNDY, best_of, run

MEMORY = "4G"


@dataclass(frozen=True)
class Row:
    question: str
    peer: Sequence[str | Path]
    yes: str  # a pattern in the peer's output: its group is a nim value, or else it means a win
    given: str = ""


def board(rows: int, columns: int, letters: str) -> str:
    return "|".join(
        "".join(letters[(row + column) % len(letters)] for column in range(columns))
        for row in range(rows)
    )


def mcgs_rows(program: Path, database: Path | None) -> Iterator[Row]:
    options: list[str | Path] = ["--db-file-load", database] if database else ["--no-use-db"]
    # Clearing its default tables takes seconds, longer than some of these searches.
    options += ["--tt-sumgame-idx-bits", "24", "--tt-imp-sumgame-idx-bits", "23"]

    def wins(game: str, theirs: str) -> Row:
        return Row(f'wins({game}, "left")', [program, *options, theirs + " {B}"], "Got: Win")

    yield wins("nogo(1, 25)", "[nogo_1xn] " + "." * 25)
    cram = f"[impartial domineering] {board(3, 11, '.')} {{N}}"
    yield Row("nim_value(cram(3, 11))", [program, *options, cram], r"Got: \*?(\d+)")
    yield wins('amazons("x...|....|....|...o")', "[amazons] X...|....|....|...O")
    yield wins("clobber(2, 11)", "[clobber] " + board(2, 11, "XO"))
    yield wins("clobber(4, 6)", "[clobber] " + board(4, 6, "XO"))
    yield wins("domineering(7, 7)", "[domineering] " + board(7, 7, "."))
    square = board(5, 5, ".")
    yield wins("domineering(5, 5) + domineering(5, 5)", f"[domineering] {square} {square}")


def obsequi_rows(program: Path) -> Iterator[Row]:
    for rows, columns, bits in [(8, 8, 20), (7, 9, 20), (6, 10, 20)]:
        given = f"solve rows {rows} cols {columns} bits {bits} V\n"
        yield Row(f'wins(domineering({rows}, {columns}), "left")', [program], "winner V", given)


def segclobber_rows(program: Path) -> Iterator[Row]:
    yield Row('wins(clobber(1, 60), "left")', [program, "--altmove", "BW" * 30, "B"], "^B ")


def igsolve_rows(program: Path) -> Iterator[Row]:
    for rows, columns in [(5, 7), (3, 15)]:
        yield Row(
            f"nim_value(cram({rows}, {columns}))",
            [program, "--tt", "hash-map", "cram", str(columns), str(rows)],
            r"Nimber of initial position: (\d+)",
        )


def ask(question: str, threads: int = 1) -> list[str | Path]:
    return [GRUNDY, "eval", "--threads", str(threads), "--memory", MEMORY, question]


def time_peer(row: Row, cap: int) -> tuple[float, str | None]:
    """The peer's seconds and its answer, or no answer if it used up the cap."""
    with tempfile.NamedTemporaryFile("w") as given:
        given.write(row.given)
        given.flush()
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        try:
            done = run(["prlimit", f"--cpu={cap}", *row.peer], Path(given.name))
        except subprocess.CalledProcessError:
            after = resource.getrusage(resource.RUSAGE_CHILDREN)
            if sum(after[:2]) - sum(before[:2]) < 0.9 * cap:
                raise
            return cap, None
    found = re.search(row.yes, done.output.decode(), re.MULTILINE)
    return done.seconds, found[1] if found and found.groups() else str(bool(found)).lower()


def compare(name: str, rows: Iterator[Row], cap: int, only: str) -> None:
    ratios = []
    for row in rows:
        if not re.search(only, row.question):
            continue
        ours = run(ask(row.question))
        if ours.seconds < 0.2:
            [ours] = best_of(3, [ask(row.question)])
        seconds, answer = time_peer(row, cap)
        if answer not in (None, ours.output.decode().strip()):
            raise SystemExit(f"{name} disagrees on {row.question}")
        over = "" if answer else "over "
        ratios.append(seconds / ours.seconds)
        cells = [f"`{row.question}`", f"{ours.seconds:.3g}", name, f"{over}{seconds:.3g}"]
        print("|", " | ".join(cells), f"| {over}{ratios[-1]:.3g} |", flush=True)
    if len(ratios) > 1:
        print(f"{name}: geometric mean {math.prod(ratios) ** (1 / len(ratios)):.3g}")


def scaling(only: str) -> None:
    questions = ['wins(clobber(4, 6), "left")', "outcome(nogo(1, 31))", "nim_value(cram(4, 11))"]
    for question in filter(re.compile(only).search, questions):
        walls, cpus = [], []
        for threads in (1, 2):
            start = time.perf_counter()
            cpus.append(run(ask(question, threads)).seconds)
            walls.append(time.perf_counter() - start)
        print(
            f"{question}: {walls[0]:.3g} s, then {walls[1]:.3g} s on two threads,",
            f"{walls[0] / walls[1]:.2f} times as fast; CPU {cpus[0]:.3g} s and {cpus[1]:.3g} s",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for peer in ("mcgs", "obsequi", "segclobber", "igsolve"):
        parser.add_argument(f"--{peer}", type=Path, help="the program")
    parser.add_argument("--mcgs-database", type=Path)
    parser.add_argument("--cap", type=int, default=100, help="CPU seconds for a peer's run")
    parser.add_argument("--only", default="", help="a pattern that picks the questions")
    parser.add_argument("--threads", action="store_true", help="time two threads against one")
    args = parser.parse_args()
    if args.mcgs:
        compare("MCGS", mcgs_rows(args.mcgs, args.mcgs_database), args.cap, args.only)
    if args.obsequi:
        compare("Obsequi", obsequi_rows(args.obsequi), args.cap, args.only)
    if args.segclobber:
        compare("SEGClobber", segclobber_rows(args.segclobber), args.cap, args.only)
    if args.igsolve:
        compare("igsolve", igsolve_rows(args.igsolve), args.cap, args.only)
    if args.threads:
        scaling(args.only)


if __name__ == "__main__":
    main()
