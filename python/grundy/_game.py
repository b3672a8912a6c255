"""Positions and values, and the questions that they answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from numbers import Rational
from os import PathLike, fspath
from typing import Any, Literal, TypeAlias, TypeVar, overload

from . import _core

Player: TypeAlias = Literal["left", "right"]
Operand: TypeAlias = "Game | int | Fraction"
AnyGame = TypeVar("AnyGame", bound="Game")


class Picture(str):
    """An SVG document. A notebook shows it."""

    def save(self, path: str | PathLike[str]) -> None:
        _core.save(fspath(path), self)

    def _repr_svg_(self) -> str:
        return str(self)


@dataclass(frozen=True)
class Move:
    player: str  # left, right or either; in a line of best play, first or second
    text: str
    to: Position
    points: int = 0  # in a line of best play


def _move(player: str, text: str, to: _core.Position, points: int) -> Move:
    return Move(player, text, Position(to), points)


class _Line(Sequence[Move]):
    """The moves of best play, each made when it is read. It compares and pickles as a list."""

    def __init__(self, line: _core.Line) -> None:
        self._line = line

    def __len__(self) -> int:
        return len(self._line)

    def __getitem__(self, index: Any) -> Any:
        turns = range(len(self))[index]
        if isinstance(turns, int):
            return _move(*self._line.at(turns))
        return [self[turn] for turn in turns]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


@dataclass(frozen=True)
class Solution:
    outcome: str
    value: str | None  # where it came cheaply
    method: str
    moves: list[Move]
    score: int | None
    line: Sequence[Move]


class Game:
    """What positions and values share. Games are compared by value, which is a partial order."""

    __slots__ = ("_position",)
    _position: _core.Position

    def outcome(self, player: Player | None = None, *, misere: bool = False) -> str:
        """N, P, L, R or D; with a player, N, P or D with him to move."""
        question = "misere_outcome" if misere else "outcome"
        return str(self._ask(question, *filter(None, [player])))

    def misere_outcome(self, player: Player | None = None) -> str:
        return self.outcome(player, misere=True)

    def wins(self, player: Player | None = None) -> bool:
        return bool(self._ask("wins", *filter(None, [player])))

    def solve(
        self, first: Player | None = None, *, misere: bool = False, all: bool = False
    ) -> Solution:
        """What `grundy solve` says: one winning move for each player, or all of them."""
        outcome, value, method, moves, score, line = _core.solve(self._position, first, misere, all)
        return Solution(outcome, value, method, [_move(*m) for m in moves], score, _Line(line))

    def winning_moves(self, first: Player | None = None, *, misere: bool = False) -> list[Move]:
        """Every move that wins, for one player or for both."""
        solution = self.solve(first, misere=misere, all=True)
        # In a draw the moves only hold it; "N/D" and the like give Left's start first.
        results = dict(zip(["left", "right"], solution.outcome.split("/"), strict=False))
        if len(results) == 1:
            return [] if solution.outcome == "D" else solution.moves
        return [move for move in solution.moves if results[move.player] == "N"]

    def nim_value(self) -> int:
        return int(self._ask("nim_value"))

    def score(self) -> int:
        return int(self._ask("score"))

    def value(self) -> Value:
        """The canonical form."""
        return Value(self)

    def options(self: AnyGame) -> list[AnyGame]:
        return [type(self)(option) for option in self._ask("options")]

    def left_options(self: AnyGame) -> list[AnyGame]:
        return [type(self)(option) for option in self._ask("left_options")]

    def right_options(self: AnyGame) -> list[AnyGame]:
        return [type(self)(option) for option in self._ask("right_options")]

    def impartial(self) -> Position:
        return Position(self._ask("impartial"))

    def remoteness(self, player: Player | None = None) -> int:
        return int(self._ask("remoteness", *filter(None, [player])))

    def compare(self, other: Operand) -> str:
        """<, =, > or <>."""
        return str(self._ask("compare", other))

    def left_stop(self) -> Fraction:
        return self._number("left_stop")

    def right_stop(self) -> Fraction:
        return self._number("right_stop")

    def mean(self) -> Fraction:
        return self._number("mean")

    def temperature(self) -> Fraction:
        return self._number("temperature")

    def thermograph(self) -> list[list[tuple[Fraction, Fraction]]]:
        """Left's wall and Right's, each as its corners (temperature, value)."""
        walls = self._ask("thermograph")
        return [[(_fraction(t), _fraction(x)) for t, x in wall] for wall in walls]

    def birthday(self) -> int:
        return int(self._ask("birthday"))

    def atomic_weight(self) -> Value:
        return Value(self._ask("atomic_weight"))

    def reduced(self) -> Value:
        return Value(self._ask("reduced"))

    def cool(self, t: Operand) -> Value:
        return Value(self._ask("cool", t))

    def heat(self, t: Operand) -> Value:
        return Value(self._ask("heat", t))

    def overheat(self, s: Operand, t: Operand) -> Value:
        return Value(self._ask("overheat", s, t))

    def norton_product(self, unit: Operand) -> Value:
        return Value(self._ask("norton_product", unit))

    def ordinal_sum(self, other: Operand) -> Value:
        return Value(self._ask("ordinal_sum", other))

    def left_incentives(self) -> list[Value]:
        return [Value(incentive) for incentive in self._ask("left_incentives")]

    def right_incentives(self) -> list[Value]:
        return [Value(incentive) for incentive in self._ask("right_incentives")]

    def draw(
        self,
        view: Literal["position", "tree", "thermograph"] | None = None,
        *,
        depth: int | None = None,
        move: bool = True,
        first: Player | None = None,
        misere: bool = False,
    ) -> Picture:
        """What `grundy draw` draws."""
        return Picture(_core.draw(self._position, view, depth, move, first, misere))

    def __init__(self, game: Operand | _core.Position) -> None:
        self._position = game if isinstance(game, _core.Position) else _core.position(game)

    def __neg__(self: AnyGame) -> AnyGame:
        return type(self)(_core.negate(self._position))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game | Rational):
            return NotImplemented
        try:
            return _core.holds(_core.canonical(self), "==", _core.canonical(other))
        except _core.InputError:  # one has no value, so it equals only itself
            return isinstance(other, Game) and str(self) == str(other)

    def __hash__(self) -> int:
        try:
            value = _core.canonical(self)
        except _core.InputError:
            return hash(str(self))
        ratio = _core.ratio(value)
        return hash(Fraction(*ratio) if ratio else value)

    def __lt__(self, other: Operand) -> bool:
        return _core.holds(self, "<", other)

    def __le__(self, other: Operand) -> bool:
        return _core.holds(self, "<=", other)

    def __gt__(self, other: Operand) -> bool:
        return _core.holds(self, ">", other)

    def __ge__(self, other: Operand) -> bool:
        return _core.holds(self, ">=", other)

    def __str__(self) -> str:
        return str(self._position)

    def __repr__(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (type(self), str(self))

    def _ask(self, question: str, *arguments: object) -> Any:
        return _core.call(question, self._position, *arguments)

    def _number(self, question: str) -> Fraction:
        return _fraction(self._ask(question))


class Position(Game):
    """A position of a game, or a sum of them. It keeps its moves until a question is asked."""

    __slots__ = ()

    def __add__(self, other: Operand) -> Position:
        return Position(_core.add(self._position, other))

    def __radd__(self, other: Operand) -> Position:
        return Position(_core.add(other, self._position))

    def __sub__(self, other: Operand) -> Position:
        return self + -other

    def __rsub__(self, other: Operand) -> Position:
        return Position(other) + -self

    def _repr_svg_(self) -> str | None:
        try:
            return str(self.draw("position", move=False))
        except _core.LimitError:
            return None


class Value(Game):
    """A short game in canonical form. One that is a number converts to int or Fraction."""

    __slots__ = ()

    def __init__(self, game: Operand | _core.Position) -> None:
        self._position = _core.canonical(game)
        self.__class__ = _NumberValue if self.is_number() else Value

    @overload
    def __add__(self, other: Position) -> Position: ...
    @overload
    def __add__(self, other: Value | int | Fraction) -> Value: ...
    def __add__(self, other: Operand) -> Game:
        total = _core.add(self._position, other)
        return Position(total) if isinstance(other, Position) else Value(total)

    def __radd__(self, other: int | Fraction) -> Value:
        return self + other

    @overload
    def __sub__(self, other: Position) -> Position: ...
    @overload
    def __sub__(self, other: Value | int | Fraction) -> Value: ...
    def __sub__(self, other: Position | Value | int | Fraction) -> Game:
        return self + -other

    def __rsub__(self, other: int | Fraction) -> Value:
        return -self + other

    def is_number(self) -> bool:
        return bool(_core.ratio(self._position))

    def as_fraction(self) -> Fraction:
        return _fraction(self._position)

    def as_integer_ratio(self) -> tuple[int, int]:
        return self.as_fraction().as_integer_ratio()

    @property
    def numerator(self) -> int:
        return self.as_fraction().numerator

    @property
    def denominator(self) -> int:
        return self.as_fraction().denominator

    def __int__(self) -> int:
        if self.denominator != 1:
            raise _core.InputError(f"{self} is not an integer")
        return self.numerator

    def __float__(self) -> float:
        return float(self.as_fraction())

    def __bool__(self) -> bool:
        return self != 0


class _NumberValue(Value):
    """A value that is a number, which `Fraction` takes since it counts as rational."""

    __slots__ = ()


Rational.register(_NumberValue)


def _fraction(game: object) -> Fraction:
    ratio = _core.ratio(game)
    if not ratio:
        raise _core.InputError(f"{game} is not a number")
    return Fraction(*ratio)


def _restore(kind: type[AnyGame], expression: str) -> AnyGame:
    return kind(_core.evaluate(expression)[0])


def wrap(result: Any, kind: type[Game]) -> Any:
    """A result of the compiled module, with each game in it made a `kind`."""
    if isinstance(result, list):
        return [wrap(item, kind) for item in result]
    return kind(result) if isinstance(result, _core.Position) else result


def evaluate(expression: str) -> Any:
    """The result of any expression: an int, a bool, a str, a list, a Position or a Value."""
    result, gives_positions = _core.evaluate(expression)
    return wrap(result, Position if gives_positions else Value)


def parse(expression: str) -> Any:
    """A Position if the expression names a game, and otherwise a Value."""
    result = evaluate(expression)
    return result if isinstance(result, Game) else Value(result)
