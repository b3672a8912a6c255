"""Times `grundy pattern` on the examples, and scores it on games that it was not tuned to.

Usage: python3 bench/patterns.py [examples] [variants]
"""

import json
import resource
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
GRUNDY = ROOT / "build/release/grundy"


def commands(path: Path) -> list[list[str]]:
    """The arguments of each `-- grundy ...` comment in a rule file."""
    lines = path.read_text().splitlines()
    return [shlex.split(line)[2:] for line in lines if line.startswith("-- grundy pattern")]


def run(path: Path, arguments: list[str]) -> tuple[dict[str, Any], float]:
    """What the command finds, and the processor time that it takes."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = subprocess.run(
        [GRUNDY, *arguments, "--json"], cwd=path.parent, capture_output=True, text=True, check=False
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return json.loads(result.stdout), seconds


def report(paths: list[Path]) -> None:
    found = total = 0
    for path in paths:
        for arguments in commands(path):
            finding, seconds = run(path, arguments)
            total += 1
            found += "formula" in finding
            status = finding.get("status") or finding["error"]
            print(f"{seconds:5.2f} s  {' '.join(arguments[3:])}")
            print(f"         {status} to {finding.get('checked_to')}  {finding.get('formula', '')}")
    print(f"{found} formulas for {total} tables")


def main() -> None:
    wanted = sys.argv[1:] or ["examples", "variants"]
    if "examples" in wanted:
        report(sorted((ROOT / "examples/patterns").glob("*.lua")))
    if "variants" in wanted:
        report([ROOT / "bench/pattern_variants.lua"])


if __name__ == "__main__":
    main()
