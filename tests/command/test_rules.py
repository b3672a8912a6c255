"""Rule files through the command."""

from pathlib import Path

import pytest

EXAMPLES = Path(__file__).resolve().parents[2] / "examples/rules"


def evaluate(grundy, name, *expressions):
    return grundy("eval", "--rules", EXAMPLES / f"{name}.lua", input="\n".join(expressions)).split()


def test_take_fraction(grundy):
    values = evaluate(
        grundy, "take_fraction", *(f"nim_value(take_fraction({n}, 3))" for n in range(13))
    )
    assert " ".join(values) == "0 0 0 1 0 1 2 0 1 3 2 0 4"


def test_an_instant_win_inside_a_sum_is_not_xored(grundy):
    values = dict(enumerate([0, 0, 1, 1, 2, 0, 3, 1, 1, 0], start=2))
    pairs = [(a, b) for a in values for b in values]
    outcomes = evaluate(
        grundy, "cut_sheet", *(f"outcome(cut_sheet(2, {a}) + cut_sheet(2, {b}))" for a, b in pairs)
    )
    assert outcomes == ["P" if values[a] == values[b] else "N" for a, b in pairs]
    assert evaluate(grundy, "cut_sheet", "outcome(cut_sheet(1, 2) + cut_sheet(1, 2))") == ["N"]


def test_a_scoring_game_has_a_line(grundy):
    answer = grundy.json(
        "solve", "--rules", EXAMPLES / "first_piles.lua", "first_piles([2,7,9,4,4], 1, 1)"
    )
    assert answer["score"] == "-6"
    assert sum(int(move["points"]) for move in answer["line"][::2]) == 10


def test_even_total(grundy):
    counts = [(odd, even) for odd in range(9) for even in range(5)]
    wins = evaluate(
        grundy, "even_total", *(f'wins(even_total({o}, {e}, 0), "left")' for o, e in counts)
    )
    assert wins == [str(o % 4 in (0, 3) or (o % 4 == 1 and e % 2 == 1)).lower() for o, e in counts]


def test_cake(grundy):
    def value(w, h):
        return w - h if 1 in (w, h) else value(w // 2, h // 2)

    sizes = [(w, h) for w in range(1, 13) for h in range(1, 13)]
    assert evaluate(grundy, "cake", *(f"cake{size}" for size in sizes)) == [
        str(value(*size)) for size in sizes
    ]


def test_circle(grundy):
    for player, outcomes in [("left", "PNND"), ("right", "DNNN")]:
        questions = [
            f'outcome(circle(5, [2, 3], [1, 2, 3], {cell}), "{player}")' for cell in range(2, 6)
        ]
        assert "".join(evaluate(grundy, "circle", *questions)) == outcomes


@pytest.mark.parametrize(("question", "answer"), [("nim_value", "1"), ("remoteness", "1000001")])
def test_deep_play_needs_no_stack(grundy, tmp_path, question, answer):
    (tmp_path / "g.lua").write_text(
        "impartial('g', function(move, n) if n > 0 then move(n - 1) end end)"
    )
    assert grundy("eval", "--rules", "g.lua", f"{question}(g(1000001))").strip() == answer


@pytest.mark.parametrize(
    "body",
    ["move(n + 1)", "local s = 'x' while true do s = s .. s end", "while true do move(0) end"],
)
def test_endless_states_stop_at_the_memory_limit(grundy, tmp_path, body):
    (tmp_path / "g.lua").write_text(f"impartial('g', function(move, n) {body} end)")
    assert "memory limit" in grundy.error(
        3, "solve", "--rules", "g.lua", "--memory", "100M", "g(1)"
    )


def test_files_as_editors_save_them(grundy, tmp_path):
    source = (
        "\ufeff#!/usr/bin/lua\r\nimpartial('Mine', function(move, n)\r\n  move(n.x)\r\nend)\r\n"
    )
    (tmp_path / "a b.lua").write_bytes(source.encode())
    assert "a b.lua:3:" in grundy.error(2, "solve", "--rules", "a b.lua", "MINE(1)")
    assert "mine" in grundy("games", "--rules", "a b.lua")
    assert "missing.lua" in grundy.error(2, "solve", "--rules", "missing.lua", "nim(1)")
