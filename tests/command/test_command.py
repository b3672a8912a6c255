import json
import signal
import subprocess
import time

import pytest


def test_solve_json(grundy):
    answer = grundy.json("solve", "nim(3,4,5)")
    assert answer.pop("method")
    move = {"player": "either", "text": "take 2 from heap 1", "to": "nim(1, 4, 5)"}
    assert answer == {"outcome": "N", "value": "*2", "moves": [move]}


def test_solve_all_and_misere(grundy):
    moves = grundy.json("solve", "nim(1) + nim(1, 1)", "--all")["moves"]
    assert [move["to"] for move in moves] == [
        "nim(0) + nim(1, 1)",
        "nim(1) + nim(0, 1)",
        "nim(1) + nim(1, 0)",
    ]
    assert grundy.json("solve", "nim(1) + nim(1, 1)", "--misere")["outcome"] == "P"


def test_solve_scoring(grundy):
    answer = grundy.json("solve", "climb(1, 2, [2, 4])")
    assert (answer["outcome"], answer["score"]) == ("P", "-2")
    assert [move["text"] for move in answer["line"]] == ["pick 2", "pick 4"]
    assert answer["line"][0]["to"] == "climb(1, 2, [2, 4], 2)"


def test_value_is_left_out_where_it_is_dear(grundy):
    assert "value" not in grundy.json("solve", "wythoff(100000000000, 3)")
    assert grundy.json("solve", "wythoff(3, 3)")["value"] == "*6"


def test_expressions_may_look_like_options(grundy):
    assert grundy("eval", "-3", "-nim(2)", "[1,[2,3]]", "-(1 - 2)") == "-3\n*2\n[1, [2, 3]]\n1\n"


def test_batch_goes_on_and_ends_with_its_highest_status(grundy):
    lines = "\ufeffg = nim(2)\r\n\r\n# note\r\nwythoff(999999999, 999999999)\rnim(\ng + nim(1)"
    result = grundy.run("eval", "--json", input=lines)
    too_large, malformed, last = map(json.loads, result.stdout.splitlines())
    assert too_large["error"].startswith("line 4: wythoff has no known formula")
    assert malformed["error"].startswith("line 5: expected a value")
    assert (last, result.returncode) == ({"result": "*3"}, 3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["slove", "nim(1)"], "did you mean solve?"),
        (["solve"], "EXPR is required"),
        (["solve", "[1]"], "must be a game"),
        (["solve", "nim(1)", "--first", "up"], "left, right"),
        (["eval", "1", "--memory", "lots"], "such as 500M"),
        (["eval", "1", "--timeout", "-1"], "positive number"),
        (["eval", "1", "--threads", "0"], "from 1"),
        (["games", "staircas"], "did you mean staircase?"),
        (["judge", "poj1"], "poj1678"),
    ],
)
def test_bad_usage(grundy, arguments, message):
    assert message in grundy.error(2, *arguments)
    assert message in json.loads(grundy.run(*arguments, "--json").stdout)["error"]


def test_games(grundy):
    assert "wythoff" in grundy("games")
    assert "grundy solve 'wythoff(" in grundy("games", "Wythoff")
    assert grundy.json("games", "moore")["usage"] == "moore(k, heaps)"


def test_solve_reads_an_expression_too_long_for_an_argument(grundy):
    lines = "\ufeffnim(\r\n" + "7, " * 100_000 + "\r\n1, 2)\r\n"
    assert grundy.json("solve", "-", input=lines)["value"] == "*3"
    assert "expected a value" in grundy.error(2, "solve", "-", input="")


def test_answers_each_line_as_it_comes_and_stops_on_ctrl_c(grundy):
    pipe = subprocess.PIPE
    with subprocess.Popen([grundy.path, "eval"], stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdin.write(b"nim(2)\n")
        process.stdin.flush()
        assert process.stdout.readline() == b"*2\n"
        time.sleep(0.2)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
