import csv
import io
import json
import signal
import subprocess

import pytest


def test_every_format(grundy):
    def table(form):
        return grundy("table", "kayles(n)", "n=9..11", "--format", form)

    assert table("text") == " n  value\n 9  *4\n10  *2\n11  *6\n"
    assert table("csv") == "n,value\n9,*4\n10,*2\n11,*6\n"
    assert table("bfile") == "9 4\n10 2\n11 6\n"
    assert table("json").splitlines()[0] == '{"n":9,"value":"*4"}'
    assert table("summary") == "Count: 3\nLargest: *6 at n=11\nLast: *6 at n=11\n"
    summary = grundy.json("table", "outcome(nim(n))", "n=0..3", "--format", "summary")
    assert summary == {"count": 4, "last": "N"}


@pytest.mark.parametrize("form", ["text", "csv", "json", "bfile", "summary"])
@pytest.mark.parametrize(
    "game",
    [
        'nim_value(octal("0.6", N))',
        "kayles(N)",
        'octal("0.3F", N)',
        "subtraction([2, 5, 7], N)",
    ],
)
def test_the_engine_agrees_with_evaluating_each_cell(grundy, game, form):
    spans = ["n=3..5000"] + ([] if "0.6" in game else [f"n={2**63 - 99}..{2**63 - 1}"])
    for span in spans:
        fast, slow = (
            grundy("table", game.replace("N", heap), span, "--format", form)
            for heap in ("n", "n + 0")
        )
        assert fast == slow


def test_a_variable_in_the_rules_is_not_taken_for_a_constant(grundy):
    assert grundy("table", "subtraction([n], n)", "n=1..2", "--format", "bfile") == "1 1\n2 1\n"


def test_several_variables(grundy):
    grid = grundy("table", "a + b", "a=-1..0", "b=9..10")
    assert grid == "a\\b  9  10\n -1  8   9\n  0  9  10\n"
    rows = grundy("table", "a + b + c", "a=1..2", "b=3", "c=4", "--json").splitlines()
    assert json.loads(rows[1]) == {"a": 2, "b": 3, "c": 4, "value": "9"}


def test_csv_quotes_its_fields(grundy):
    text = grundy("table", '[n, "a"]', "n=1", "--format", "csv")
    assert list(csv.reader(io.StringIO(text))) == [["n", "value"], ["1", '[1, "a"]']]


def test_a_file_is_replaced_only_by_a_whole_table(grundy):
    assert grundy("table", "n", "n=1..2", "-o", "t.csv") == ""
    grundy.error(2, "table", "nim_inv(3 - n)", "n=1..5", "-o", "t.csv")
    assert [path.read_text() for path in grundy.folder.iterdir()] == ["n,value\n1,1\n2,2\n"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["n"], "needs a range"),
        (["n", "n=5..1"], "empty"),
        (["m", "n=1..2"], "m"),
        (["kayles(n)", "n=-1..2"], "n=-1"),
        (["outcome(nim(n))", "n=1..2", "--format", "bfile"], "integers"),
        (["n", "n=1..2", "m=1..2", "--format", "bfile"], "one variable"),
        (["nim(n)", "n=1..2", "--checkpoint", "run"], "heap game"),
        (["kayles(n)", "n=1..2", "--checkpoint", "run", "-o", "./run"], "different files"),
    ],
)
def test_bad_input(grundy, arguments, reason):
    assert reason in grundy.error(2, "table", *arguments)


def test_a_checkpoint_serves_both_commands(grundy):
    table = ["table", 'octal("0.6", n)', "n=0..3000"]
    grundy("period", "0.6", "--to", 2000, "--checkpoint", "run")
    assert grundy(*table, "--checkpoint", "run") == grundy(*table)
    assert b"\n3001 1\n" in (grundy.folder / "run").read_bytes()


def test_output_streams_and_ends_on_a_whole_line_after_ctrl_c(grundy):
    command = [grundy.path, "table", "grundys_game(n)", f"n=0..{10**12}", "--format", "bfile"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "0 0\n"
        process.send_signal(signal.SIGINT)
        rest = process.stdout.read()
    assert process.returncode == 130
    assert rest == "" or rest.endswith("\n")
