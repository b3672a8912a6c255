"""Games whose rules are Python functions."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Generator
from typing import Any, Literal, TypeAlias, overload

from . import _core
from ._game import Position

Kind: TypeAlias = Literal["impartial", "partizan", "scoring"]
Rule: TypeAlias = Callable[..., Any]

_KINDS = ["impartial", "partizan", "scoring"]
_ENDINGS = {"loss": -1, "draw": 0, "win": 1}


class Split:
    """A move that leaves independent parts, each given as a state."""

    __slots__ = ("states",)

    def __init__(self, *states: Any) -> None:
        self.states = states


def _returning(generator: Generator[Any, None, Any], result: list[Any]) -> Any:
    result.append((yield from generator))


class Rules:
    """A game made by `rules`. Calling it with a state gives that position."""

    def __init__(self, function: Rule, kind: Kind, name: str) -> None:
        if kind not in _KINDS:
            raise _core.InputError(f"kind must be one of {', '.join(_KINDS)}, not {kind!r}")
        self.function, self.kind, self.name = function, kind, name
        self.__doc__ = function.__doc__
        parameters = list(inspect.signature(function).parameters.values())
        self._parameters = parameters[1:] if kind == "partizan" else parameters
        self._is_single = [p.kind is p.VAR_POSITIONAL for p in self._parameters] == [False]
        _core.define(name, _KINDS.index(kind), self._generate)

    @property
    def parameters(self) -> list[str]:
        return [parameter.name for parameter in self._parameters]

    def __call__(self, *state: Any) -> Position:
        return Position(_core.call(self.name, *state))

    def _generate(self, player: str, state: tuple[Any, ...]) -> object:
        """The function's answer, in the form that the compiled module reads."""
        found = self.function(player, *state) if self.kind == "partizan" else self.function(*state)
        if isinstance(found, Generator):
            returned: list[Any] = []
            yielded = list(_returning(found, returned))
            found = yielded if returned[0] is None else returned[0]
        if isinstance(found, str):
            if found not in _ENDINGS:
                raise _core.InputError(f"a rule may return win, loss or draw, not {found!r}")
            return _ENDINGS[found]
        moves = () if found is None else found
        if self.kind == "scoring":
            return [(points, state) for points, *state in moves]
        plain = int if self._is_single else None
        return [move if type(move) is plain else self._parts(move) for move in moves]

    def _parts(self, move: Any) -> tuple[Any, ...]:
        states = move.states if isinstance(move, Split) else (move,)
        return (0, *[(state,) if self._is_single else state for state in states])


@overload
def rules(function: Rule, /, *, kind: Kind = "impartial", name: str | None = None) -> Rules: ...
@overload
def rules(*, kind: Kind = "impartial", name: str | None = None) -> Callable[[Rule], Rules]: ...
def rules(
    function: Rule | None = None, /, *, kind: Kind = "impartial", name: str | None = None
) -> Rules | Callable[[Rule], Rules]:
    """Makes a game of a function that takes a state and yields the states one move away.

    A state is the function's one argument, or a tuple of its arguments. A partizan function takes
    the player first, and a scoring one yields (points, *state). Any may yield a `Split`, if it is
    not scoring, or return "win", "loss" or "draw" to end the whole game for the mover.
    """

    def make(rule: Rule) -> Rules:
        own_name = getattr(rule, "__name__", "")
        return Rules(rule, kind, name or (own_name if own_name.isidentifier() else "rule"))

    return make if function is None else make(function)
