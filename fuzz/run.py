"""Runs the fuzz targets that `scripts/fuzz` has built, from seeds that are made here."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

BUILD = Path(__file__).resolve().parents[1] / "build/sanitize"
PROGRESS = re.compile(r"#\d|INFO|\s+NEW_FUNC")

VALUES = [
    "{3||2|1} + +-{1,{2|0}} - 1/2^*",
    "-2Miny(1) + Tiny(2) + ^<2> + ^[3] + v3*2 <= {0,*|}",
    'g = [[1, 2], ["a\\"", 100000000000000000000]]',
]
BOARDS = ["x.o|.#.|o.x", "..#|...", "tt..ff", "thht", "4453", "0.137", "xoxo|oxox", "l.r|..."]
EDGES = [
    "1 2\n2 3\n3 1\n",
    "3 2\n1 2\n2 3\n",
    '\ufefffrom,to,colour\r\n1,2,blue\r\n2,"a b",Red\r\n',
    "# a title\n\n1;2\n1\t3 green\n",
]
NUMBERS = ["1 2 3\n", "3\n-1, +2; 3\n", '\ufeffSizes\n# a note\n"4"\t99999999999999999999\n']
CONTESTS = [
    "2\n3 1 2\n1 2 4\n2 1 2\n2 4\n",
    "3\n2 1 3\n2\n1 1\n0\n",
    "4 3\n3 2\n3 1\n1 4\n",
    "2\n1 2 3\n4 5 6\n",
    "1\n3 3\n1 2\n2 3\n3 1\n",
    "2\n16 1\n100000 100\n",
]
CHECKPOINTS = [
    "grundy checkpoint 1\n0.6\n8 1\n\0\0\1\2\0\1\2\3",
    "grundy checkpoint 1\n0.6\n3 2\n\0\0\0\0\1\0",
    "grundy checkpoint 1\n0.6\n3 4\n" + "\0" * 8 + "\1\0\0\0",
]
MOVES = ["2 1\ntake 2 from heap 1\ntake 1 from heap 2", "a1-b2\nin part 1, move a1 to b2\ncut 1-2"]


def after_choices(count: int, texts: list[str]) -> list[str]:
    """Each text after each value of the byte by which a target chooses."""
    return [chr(choice) + text for choice in range(count) for text in texts]


def seeds() -> dict[str, list[str]]:
    listing = subprocess.check_output([BUILD / "grundy", "games", "--json"])
    examples = [json.loads(line)["example"] for line in listing.splitlines()]
    return {
        "expressions": examples + VALUES,
        "boards": after_choices(13, BOARDS),
        "edges": after_choices(4, after_choices(4, EDGES)),
        "numbers": after_choices(4, NUMBERS),
        "contests": after_choices(7, CONTESTS),
        "checkpoints": after_choices(2, CHECKPOINTS),
        "moves": MOVES,
    }


def survives(target: str, texts: list[str], options: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as corpus:
        for index, text in enumerate(texts):
            Path(corpus, str(index)).write_bytes(text.encode())
        run = subprocess.run(
            [BUILD / f"fuzz_{target}", f"-artifact_prefix={BUILD}/{target}-", *options, corpus],
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
    lines = [line for line in run.stderr.splitlines() if not PROGRESS.match(line)]
    print(f"{target}:", *lines[-80 if run.returncode else -1 :], sep="\n  ", flush=True)
    return run.returncode == 0


def main() -> int:
    targets = seeds()
    parser = argparse.ArgumentParser(prog="scripts/fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"any of {', '.join(targets)}; by default all")
    parser.add_argument("--seconds", type=int, help="for each, in place of a short seeded run")
    arguments = parser.parse_args()
    if unknown := set(arguments.targets) - set(targets):
        parser.error(f"there is no target {unknown.pop()}")
    options = ["-timeout=30", "-rss_limit_mb=4096"]
    if arguments.seconds:
        options.append(f"-max_total_time={arguments.seconds}")
    else:
        options += ["-seed=1", "-runs=3000"]
    results = [survives(name, targets[name], options) for name in arguments.targets or targets]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
