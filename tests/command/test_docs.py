"""Runs each ```console block of the docs in a shell, and compares what it prints."""

import os
import re
import subprocess

import pytest
from conftest import ROOT


def examples():
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]:
        blocks = re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S)
        if blocks:
            yield pytest.param("".join(blocks), id=str(page.relative_to(ROOT)))


@pytest.mark.parametrize("transcript", list(examples()))
def test_examples(grundy, transcript):
    (grundy.folder / "examples").symlink_to(ROOT / "examples")
    path = f"{grundy.path.parent}:{os.environ['PATH']}"
    for step in re.split(r"^\$ ", transcript, flags=re.M)[1:]:
        command, expected = step.split("\n", 1)
        printed = subprocess.run(
            ["bash", "-c", command],
            cwd=grundy.folder,
            env={**os.environ, "PATH": path},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=600,
        ).stdout
        pattern = ".*".join(map(re.escape, expected.rstrip().split("...")))
        assert re.fullmatch(pattern, printed.rstrip(), re.S), f"$ {command}\n{printed}"
