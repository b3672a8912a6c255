#!/usr/bin/env python3
"""Writes the files that are made from the catalogue. A test checks that they are up to date.

Usage: build/release/grundy games --json | scripts/generate.py
"""

import json
import re
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

Entry = dict[str, str]


def cell(text: str) -> str:
    return re.sub(r"([|*_<\[])", r"\\\1", text)


def code(text: str) -> str:
    return "`" + text.replace("|", "\\|") + "`" if text else ""


def reference(entries: list[Entry]) -> Iterator[str]:
    yield "# Reference\n"
    yield "Every game and function, as `grundy games NAME` explains it. `scripts/generate.py` makes"
    yield "this page from the catalogue."
    for title, section in groupby(entries, lambda entry: entry["section"]):
        yield f"\n## {title}\n\n| Written | Meaning | Example |\n|---|---|---|"
        for entry in section:
            forms = re.split(r"(?<=\))(?:, | or )", entry["usage"])
            meaning = cell(f"{entry['summary']}. {entry['details']}".strip())
            yield f"| {'<br>'.join(map(code, forms))} | {meaning} | {code(entry['example'])} |"


def stubs(entries: list[Entry]) -> Iterator[str]:
    """A function that is also a method of Game has that method's type."""
    package = ROOT / "python/grundy"
    methods = re.findall(
        r"^    def (\w+)\([^)]*\) -> (.+):$", (package / "_game.py").read_text(), re.M
    )
    results = {name: result.replace("AnyGame", "Game") for name, result in methods}
    results |= {"numbers": "list[int]", "edges": "list[list[int | str]]", "nim_log": "int"}
    yield '"""Made by scripts/generate.py from the catalogue."""\n'
    yield "from fractions import Fraction\n\nfrom ._game import Game, Position, Value\n"
    for entry in entries:
        name = entry["name"]
        if f'"{name}"' not in (package / "_nimbers.py").read_text():
            result = "Position" if entry["kind"] == "game" else results.get(name, "Game")
            yield f"def {name}(*arguments: object) -> {result}: ..."


def generated(entries: list[Entry]) -> dict[Path, str]:
    makers = {"docs/reference.md": reference, "python/grundy/_functions.pyi": stubs}
    return {ROOT / path: "\n".join(make(entries)) + "\n" for path, make in makers.items()}


if __name__ == "__main__":
    for path, text in generated([json.loads(line) for line in sys.stdin]).items():
        path.write_text(text)
