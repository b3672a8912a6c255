import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


class Grundy:
    """Runs the command in a scratch folder."""

    path = Path(os.environ.get("GRUNDY", ROOT / "build/release/grundy"))

    def __init__(self, folder):
        self.folder = folder

    def run(self, *arguments, input="", timeout=300):
        return subprocess.run(
            [self.path, *map(str, arguments)],
            input=input,
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
        )

    def __call__(self, *arguments, **options):
        """The output of a run that must succeed."""
        result = self.run(*arguments, **options)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    def json(self, *arguments, **options):
        return json.loads(self(*arguments, "--json", **options))

    def error(self, status, *arguments, **options):
        """The message of a run that must fail with that status."""
        result = self.run(*arguments, **options)
        assert result.returncode == status, result.stdout + result.stderr
        return result.stderr


@pytest.fixture
def grundy(tmp_path):
    return Grundy(tmp_path)
