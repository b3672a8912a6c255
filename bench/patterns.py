"""Times `grundy pattern` on the examples, and scores it on games that it was not tuned to.

Usage: scripts/bench patterns [examples] [variants]
"""

import json
import os
import shlex
import sys
from pathlib import Path

from timing import GRUNDY, run

ROOT = Path(__file__).resolve().parents[1]


def commands(path: Path) -> list[list[str]]:
    """The arguments of each `-- grundy ...` comment in a rule file."""
    lines = path.read_text().splitlines()
    return [shlex.split(line)[2:] for line in lines if line.startswith("-- grundy pattern")]


def report(paths: list[Path]) -> None:
    found = total = 0
    for path in paths:
        os.chdir(path.parent)
        for arguments in commands(path):
            result = run([GRUNDY, *arguments, "--json"])
            finding = json.loads(result.output)
            total += 1
            found += "formula" in finding
            print(f"{result.seconds:5.2f} s  {' '.join(arguments[3:])}")
            print(f"  {finding['status']} to {finding['checked_to']}", finding.get("formula", ""))
    print(f"{found} formulas for {total} tables")


def main() -> None:
    wanted = sys.argv[1:] or ["examples", "variants"]
    if "examples" in wanted:
        report(sorted((ROOT / "examples/patterns").glob("*.lua")))
    if "variants" in wanted:
        report([ROOT / "bench/pattern_variants.lua"])


if __name__ == "__main__":
    main()
