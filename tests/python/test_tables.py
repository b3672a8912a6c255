import numpy as np
import pytest

import grundy


def test_tables():
    kayles = grundy.table("kayles(n)", n=range(6))
    assert kayles.dtype == np.int64 and kayles.tolist() == [0, 1, 2, 3, 1, 4]
    grid = grundy.table("outcome(moore(k, [a, b]))", k=1, a=range(2), b=range(3))
    assert grid.tolist() == [["P", "N", "N"], ["N", "P", "N"]]
    assert list(map(str, grundy.table("domineering(2, n)", n=range(1, 3)))) == ["1", "+-1"]
    with pytest.raises(grundy.InputError, match="step 1"):
        grundy.table("n", n=range(0, 9, 2))


def test_nimber_arrays_agree_with_integers():
    a, b = np.random.default_rng(1).integers(1, 2**64, (2, 200), np.uint64)
    for function in [grundy.nim_add, grundy.nim_mul, grundy.nim_div]:
        assert function(a, b).tolist() == list(map(function, a.tolist(), b.tolist()))
    for function in [grundy.nim_inv, grundy.nim_sqrt, lambda x: grundy.nim_pow(x, 5)]:
        assert function(a[::2]).tolist() == list(map(function, a[::2].tolist()))
    expected = grundy.nim_mul(a, b)
    assert grundy.nim_mul(a, b, out=a) is a and (a == expected).all()
    assert grundy.nim_mul(np.arange(4), 2).tolist() == [0, 2, 3, 1]
    for wrong in [np.array([-1]), np.array([1.0]), np.array([0])]:
        with pytest.raises(grundy.InputError):
            grundy.nim_inv(wrong)


def test_nimber_arrays_of_any_layout():
    a = np.arange(1, 5001, dtype=np.uint64)
    squares = grundy.nim_mul(a, a).tolist()
    unaligned = np.frombuffer(b"\0" + a.tobytes(), np.uint64, offset=1)
    for same in [a.astype(">u8"), a.astype(np.int16), a[::-1].copy()[::-1], unaligned]:
        assert grundy.nim_mul(same, a).tolist() == squares
    grid = a.reshape(50, 100).T
    assert grundy.nim_mul(grid, grid).T.ravel().tolist() == squares
    assert grundy.nim_mul(a[:0], a[:0]).shape == (0,)
    for out in [a[1:].copy(), a.astype(np.int64), a.copy()[::-1], unaligned, a.reshape(50, 100)]:
        with pytest.raises(grundy.InputError, match="out must be"):
            grundy.nim_mul(a, a, out=out)
    assert grundy.nim_mul(a[:-1], a[:-1], out=a[1:]).tolist() == squares[:-1]


def test_pattern_of_rules_and_of_a_list():
    def take_or_split(n):
        yield from range(n)
        yield from (grundy.Split(k, n - k) for k in range(1, n))

    found = grundy.pattern(take_or_split, n=range(1, 100), extend=0.2)
    scope = {}
    exec(found.emit(), scope)
    assert (found.status, scope["f"](4 * 10**17 + 3)) == ("observed", 4 * 10**17 + 4)
    assert grundy.pattern(np.arange(200) % 7).status == "observed"
    assert grundy.pattern(np.random.default_rng(1).integers(0, 9, 200)).status == "none"


def test_kinds_of_rules():
    @grundy.rules(kind="partizan")
    def cake(player, w, h):
        if player == "left":
            return [grundy.Split((k, h), (w - k, h)) for k in range(1, w)]
        return [grundy.Split((w, k), (w, h - k)) for k in range(1, h)]

    @grundy.rules(kind="scoring")
    def ends(row):
        if row:
            yield row[0], row[1:]
            yield row[-1], row[:-1]

    @grundy.rules
    def race(n):
        if n >= 4:
            return "loss"
        yield from (n + 1, n + 2)

    assert cake(7, 2) == 2
    assert ends([1, 5, 233, 7]).score() == grundy.take_ends([1, 5, 233, 7]).score()
    assert [race(n).outcome() for n in range(4)] == ["N", "P", "N", "N"]


def test_rules_can_be_redefined_and_their_errors_pass():
    assert grundy.rules(lambda n: range(n), name="mine")(3).nim_value() == 3
    assert grundy.rules(lambda n: range(n)[-1:], name="mine")(3).nim_value() == 1
    with pytest.raises(ZeroDivisionError):
        grundy.rules(lambda n: [1 // n - 1], name="mine")(1).nim_value()


def test_rule_files(tmp_path):
    (tmp_path / "r.lua").write_text('impartial("drop", function(m, n) if n > 0 then m(0) end end)')
    assert grundy.load_rules(tmp_path / "r.lua").drop(5).nim_value() == 1


def test_a_period_is_proved():
    assert grundy.pattern("kayles(n)", n=range(500), extend=0.2).status == "proved"
