import _thread
import doctest
import gc
import json
import pickle
import re
import resource
import threading
import time
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import grundy

ROOT = Path(__file__).resolve().parents[2]
BUILT_IN = grundy._catalogue.entries()


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/cluster.md"])
def test_docs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "\n".join(re.findall(r"^```pycon\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S))
    test = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert attempted > 0 and failed == 0


def test_questions():
    assert (grundy.nim(3, 4) + grundy.kayles(5)).nim_value() == 3
    assert str(grundy.domineering(2, 3).value()) == "{2|-1/2}"
    assert grundy.domineering(2, 3).temperature() == Fraction(5, 4)
    assert grundy.temperature(grundy.parse("{1|0}")) == Fraction(1, 2)
    assert [str(move.to) for move in grundy.nim(1, 2).winning_moves()] == ["nim(1, 1)"]
    assert grundy.mnk(3, 3, 3).winning_moves() == []
    assert [move.points for move in grundy.take_ends([1, 2, 5]).solve().line] == [5, 2, 1]
    assert grundy.nim(2**200, 1).nim_value() == 2**200 + 1


def test_a_line_of_play_is_a_sequence():
    solution = grundy.take_ends([1, 2, 5]).solve()
    line = solution.line
    assert [move.player for move in line] == ["first", "second", "first"]
    assert line[-1] == line[2] and line[1:] == [line[1], line[2]] and line != line[1:]
    assert pickle.loads(pickle.dumps(solution)) == solution
    assert grundy.nim(1).solve().line == []


@pytest.mark.parametrize("size", [2**63, 2**64 - 1, 2**64, 2**71, 3**500])
def test_large_integers_cross_unchanged(size):
    for n in (size, -size):
        assert grundy.evaluate(str(n)) == n and str(grundy.Value(n)) == str(n)


def test_lists_of_any_shape_cross_unchanged():
    least = -(2**63)
    for row in [[5, 6], (5, 6), [5, least], [5, "a"]]:
        edges = [[1, 2], row, [2, 3]]
        written = grundy.parse(f"digraph({json.dumps(edges)}, 1)")
        assert str(grundy.digraph(edges, 1)) == str(written)
    assert grundy.evaluate(f"[[1, 2], [], [{least}, {2**70}]]") == [[1, 2], [], [least, 2**70]]
    for row in [[5], [], [5, True], 5, [1] * 9]:
        with pytest.raises(grundy.InputError, match="item 2"):
            grundy.digraph([[1, 2], row], 1)
    assert gc.isenabled()


def test_every_function_of_a_game_is_a_method():
    for entry in BUILT_IN:
        assert callable(getattr(grundy, entry.name))
        if entry.usage.startswith(f"{entry.name}(G"):
            assert hasattr(grundy.Game, entry.name)
        if entry.is_game:
            assert isinstance(grundy.parse(entry.example), grundy.Position)


def test_values_form_an_ordered_group():
    g, up, star = map(grundy.parse, ["{1|0}", "^", "*"])
    assert g + g == 1 and str(1 - g) == "{1|0}" and not g - g
    assert up > 0 and -up < 0 and not (up <= star or up >= star)
    assert len({g + g, 1, grundy.parse("{0|}"), grundy.domineering(2, 1)}) == 1
    assert len({star, grundy.nim(1), up}) == 2
    assert isinstance(g + grundy.nim(1), grundy.Position)


def test_numbers_convert():
    half = grundy.parse("{0|1}")
    assert Fraction(half) == half == Fraction(1, 2) and float(half) == 0.5
    assert int(half + Fraction(1, 2)) == 1 and Fraction(1, 4) + half == Fraction(3, 4)
    assert int(grundy.parse(str(-(10**30)))) == -(10**30)
    for wrong in [lambda: int(half), lambda: half + Fraction(1, 3), grundy.parse("*").as_fraction]:
        with pytest.raises(ValueError):
            wrong()


@pytest.mark.parametrize(
    "text", ["{3||2|1}", "1/2", "0", "nim(2) + nim(2)", "-clobber(2, 2)", "take_ends([1, 2])"]
)
def test_pickling(text):
    game = grundy.parse(text)
    copy = pickle.loads(pickle.dumps(game))
    assert (type(copy), str(copy), hash(copy)) == (type(game), str(game), hash(game))
    assert copy == game


def test_arguments(tmp_path):
    (tmp_path / "n").write_text("1 2 4")
    assert grundy.nim(grundy.numbers(tmp_path / "n")).nim_value() == 7
    assert grundy.nim(np.array([1, 2], np.int32)).nim_value() == grundy.nim(np.int64(3)).nim_value()
    assert grundy.hackenbush(np.array([[1, 2], [2, 3]])).nim_value() == 2
    assert grundy.staircase(range(4)).nim_value() == 2


def test_errors():
    with pytest.raises(grundy.InputError, match="at least 0"):
        grundy.nim(-1)
    with pytest.raises(ValueError, match="written wythoff"):
        grundy.wythoff(1)
    with pytest.raises(TypeError, match="float"):
        grundy.nim(1.5)
    endless = []
    endless.append(endless)
    with pytest.raises(grundy.LimitError, match="nested"):
        grundy.nim(endless)
    with pytest.raises(grundy.LimitError, match="time limit"), grundy.limits(timeout=0.05):
        grundy.connect4("", 9, 9).score()
    assert grundy.nim(1).outcome() == "N"


def test_long_calls_release_the_gil_and_obey_ctrl_c():
    def interrupt():
        time.sleep(0.2)
        _thread.interrupt_main()

    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt), grundy.limits(timeout=60):
        grundy.connect4("", 9, 9).score()
    assert grundy.nim(1).outcome() == "N"


def test_threads_take_turns():
    found = {}

    def work(n):
        found[n] = str(grundy.domineering(3, n).value() - grundy.domineering(3, n).value())

    threads = [threading.Thread(target=work, args=(n,)) for n in range(1, 6)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found == dict.fromkeys(range(1, 6), "0")


def test_a_picture_is_saved_whole_or_not_at_all(tmp_path):
    path = tmp_path / "nim.svg"
    grundy.nim(2).draw().save(path)
    small, large = path.read_text(), grundy.nim(20, 30).draw()
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(large) // 2, before[1]))
    try:
        with pytest.raises(OSError, match="nim.svg"):
            large.save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert [file.read_text() for file in tmp_path.iterdir()] == [small] == [grundy.nim(2).draw()]


def test_pictures():
    assert grundy.nim(2)._repr_svg_().startswith("<svg")
    assert "mean 1/2" in grundy.parse("{1|0}").draw("thermograph")
    assert grundy.plot("kayles(n)", n=range(9))._repr_svg_().count("<circle") == 9
