"""Times every game and function through C++, the command and Python, at three sizes.

Each run is a new process, so its caches are cold. The time is from the input to the answer as
text. The command's time is that of the whole process; Python's start-up is left out.
"""

import argparse
import json
import multiprocessing
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from timing import BUILD, GRUNDY, run
from workloads import WORKLOADS, Call, Data, Notation, Workload

import grundy

TOLERATED_GROWTH = 2.5  # beyond what the job needs, since a larger input leaves the caches
LEAST_JUDGED = 0.01  # seconds, below which noise and fixed costs swamp a ratio


@dataclass(frozen=True)
class Times:
    library: float
    command: float
    python: float


def saved(data: Data, folder: Path) -> str:
    path = folder / f"{id(data)}.txt"
    lines = (" ".join(map(str, item)) if data.reader == "edges" else item for item in data.items)
    path.write_text("".join(f"{line}\n" for line in lines))
    return str(path)


def written(term: Any, folder: Path) -> str:
    """The term in the expression language, with its data in files."""
    match term:
        case Call():
            return f"{term.name}({', '.join(written(one, folder) for one in term.arguments)})"
        case Data():
            return f'{term.reader}("{saved(term, folder)}", "data")'
        case Notation():
            return term.text
    return json.dumps(term)


def called(term: Any, folder: Path) -> Any:
    """The term as a Python program would make it."""
    match term:
        case Call(name=""):
            [data] = term.arguments
            return getattr(grundy, data.reader)(folder / f"{id(data)}.txt", "data")
        case Call():
            return getattr(grundy, term.name)(*(called(one, folder) for one in term.arguments))
        case Data():
            return term.items
        case Notation():
            return grundy.parse(term.text)
    return term


def python_seconds(workload: Workload, size: int, seed: int) -> float:
    call = workload.make(random.Random(seed), size)
    with tempfile.TemporaryDirectory() as folder:
        if not call.name:
            saved(call.arguments[0], Path(folder))
        grundy.nim_add(1, 2)  # makes the interpreter, which is part of the start-up
        start = time.process_time()
        result = called(call, Path(folder))
        if workload.command == "solve":
            result = [str(move.to) for move in result.solve().moves]
        elif isinstance(result, grundy.Game) or call.name.endswith(("options", "incentives")):
            result = str(result)
        return time.process_time() - start


def in_new_process(workload: Workload, size: int, seed: int) -> float:
    forks = multiprocessing.get_context("fork")
    receiver, sender = forks.Pipe(duplex=False)
    process = forks.Process(target=lambda: sender.send(python_seconds(workload, size, seed)))
    process.start()
    sender.close()
    seconds: float = receiver.recv()
    process.join()
    return seconds


def measure(workload: Workload, size: int, seed: int, rounds: int) -> list[Times]:
    with tempfile.TemporaryDirectory() as folder:
        given = Path(folder, "expression")
        expression = written(workload.make(random.Random(seed), size), Path(folder))
        given.write_text(expression + "\n")
        arguments = ["solve", "-"] if workload.command == "solve" else ["eval"]
        return [
            Times(
                float(run([BUILD / "bench_question", workload.command], given).output),
                run([GRUNDY, *arguments], given).seconds,
                in_new_process(workload, size, seed),
            )
            for _ in range(rounds)
        ]


def misses(workload: Workload, large: list[Times], largest: list[Times]) -> list[str]:
    """A shared machine's speed drifts, so a front end must add a tenth in three rounds of four."""
    found = []
    before, after = (min(one.library for one in rounds) for rounds in (large, largest))
    if workload.exponent and after / before > TOLERATED_GROWTH * 10**workload.exponent:
        found.append(f"grows {after / before:.0f}×")
    for name in ("command", "Python"):
        ratios = sorted(getattr(one, name.lower()) / one.library for one in largest)
        if ratios[len(ratios) // 4] > 1.1 and after >= LEAST_JUDGED:
            found.append(f"{name} {statistics.median(ratios):.2f}×")
    return found


def milliseconds(seconds: float) -> str:
    return f"{float(f'{seconds * 1e3:.2g}'):,g}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a pattern that picks the names")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=5, help="of which the fastest counts")
    options = parser.parse_args()
    sys.set_int_max_str_digits(0)
    listing = subprocess.check_output([GRUNDY, "games", "--json"]).splitlines()
    names = [json.loads(line)["name"] for line in listing]

    print(
        "| Name | Sizes | C++, ms | Command, ms | Python, ms | Misses |", "|---" * 6 + "|", sep="\n"
    )
    for name in filter(re.compile(options.only).search, names):
        workload = WORKLOADS[name]
        times = [measure(workload, size, options.seed, options.rounds) for size in workload.sizes]
        cells = [
            f"`{name}`",
            f"{' / '.join(f'{size:,}' for size in workload.sizes)} {workload.unit}",
            *(
                " / ".join(milliseconds(min(getattr(t, field) for t in rounds)) for rounds in times)
                for field in ("library", "command", "python")
            ),
            ", ".join(misses(workload, *times[1:])),
        ]
        print("|", " | ".join(cells), "|", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
