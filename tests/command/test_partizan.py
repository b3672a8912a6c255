"""Partizan games through the command."""

import json

import pytest


def test_solve_gives_each_players_move(grundy):
    solution = grundy.json("solve", 'clobber("xo") + amazons("x.|#o") + +-3')
    assert solution["outcome"] == "N"
    assert [move["player"] for move in solution["moves"]] == ["left", "right"]
    left, right = (move["to"] for move in solution["moves"])
    assert grundy("eval", f'wins({left}, "right")', f'wins({right}, "left")') == "false\nfalse\n"


def test_a_long_value_is_whole_in_a_pipe_and_reads_back(grundy):
    value = grundy("eval", "clobber(2, 8)")
    assert len(value) > 50_000
    assert grundy("eval", input=value) == value


@pytest.mark.parametrize("limit", [("--timeout", 0.5), ("--memory", "24M")])
def test_values_survive_a_limit(grundy, limit):
    if limit[0] == "--memory" and "sanitize" in str(grundy.path):
        pytest.skip("the sanitizers alone need more memory than that")
    lines = ["g = value(domineering(2, 3))", "clobber(4, 5)", "g + g", "domineering(2, 8)"]
    result = grundy.run("eval", "--json", *limit, input="\n".join(lines))
    failed, doubled, fresh = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 3
    assert limit[0] in failed["error"]
    assert doubled == {"result": "3/2"}
    assert fresh == {"result": "{2Miny(2)|0||-1/2|-2}"}


def test_a_ragged_board_is_pointed_at(grundy):
    message = grundy.error(2, "eval", '1 + domineering("...|..")')
    assert "row 2 of the board has 2 cells" in message
    assert "column 17" in message
