import json
import runpy
import subprocess

from conftest import ROOT


def test_generated_files_are_up_to_date(grundy):
    entries = [json.loads(line) for line in grundy("games", "--json").splitlines()]
    for path, text in runpy.run_path(ROOT / "scripts/generate.py")["generated"](entries).items():
        assert path.read_text() == text, "run: grundy games --json | scripts/generate.py"


def test_manual_page(grundy):
    page = grundy("describe", "man")
    assert page.startswith(".TH GRUNDY 1")
    assert r"\-\-misere" in page and "wythoff(a, b)" in page


def test_completion(grundy):
    def complete(*words):
        script = f"""{grundy("describe", "bash")}
            COMP_WORDS=(grundy "$@") COMP_CWORD=$#; _grundy; echo "${{COMPREPLY[*]}}" """
        return subprocess.check_output(["bash", "-c", script, "bash", *words], text=True).split()

    assert complete("so") == ["solve"]
    assert complete("solve", "--mis") == ["--misere"]
    assert complete("solve", "--first", "") == ["left", "right"]
    assert complete("judge", "poj37") == ["poj3710"]
    assert complete("games", "wyt") == ["wythoff"]
