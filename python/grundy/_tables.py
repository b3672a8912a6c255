"""Tables over ranges, their pictures, and the patterns in them."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from . import _core
from ._game import Picture, Value, wrap
from ._rules import Rules, rules

if TYPE_CHECKING:
    from numpy.typing import NDArray

Source: TypeAlias = str | Rules | Callable[..., Any]


@dataclass(frozen=True)
class Pattern:
    status: Literal["proved", "observed", "none"]
    formula: str | None
    grounds: str  # the theorem, or what was checked
    hints: dict[str, str]
    _code: dict[str, str] = field(repr=False)

    def emit(self, language: Literal["cpp", "python"] = "python") -> str:
        """Source text that defines the formula as a function f."""
        if self.formula is None:
            raise _core.Error("no formula was found")
        return self._code[language]


def _ranges(ranges: dict[str, range | int]) -> list[tuple[str, int, int]]:
    result = []
    for name, given in ranges.items():
        span = range(given, given + 1) if isinstance(given, int) else given
        if not isinstance(span, range) or span.step != 1 or not span:
            raise _core.InputError(f"{name} must be an integer, or a non-empty range with step 1")
        result.append((name, span[0], span[-1]))
    if not result:
        raise _core.InputError("give a range for each variable, as in n=range(100)")
    return result


def _expression(source: Source, ranges: dict[str, range | int]) -> str:
    """Rules stand for their game, with each variable given to the parameter of its name."""
    if isinstance(source, str):
        return source
    game = source if isinstance(source, Rules) else rules(source, name="rule")
    named = [name for name in game.parameters if name in ranges]
    return f"{game.name}({', '.join(named if len(named) == len(ranges) else ranges)})"


def table(source: Source, /, **ranges: range | int) -> NDArray[Any]:
    """The expression at each point, with one axis for each range.

    An impartial game counts as its nim value and a scoring game as its score. The array is of
    int64, bool or str if every cell is, and otherwise holds objects.
    """
    import numpy as np

    cells = _core.table(_expression(source, ranges), _ranges(ranges))
    shape = [len(span) for span in ranges.values() if isinstance(span, range)]
    if not isinstance(cells, list):
        return cells.view(np.int64).reshape(shape)
    if {type(cell) for cell in cells} in ({bool}, {str}):
        return np.array(cells).reshape(shape)
    return np.fromiter(wrap(cells, Value), object, len(cells)).reshape(shape)


def plot(source: Source, /, **ranges: range | int) -> Picture:
    """A scatter plot of a table in one variable, or a map of one in two."""
    return Picture(_core.plot(_expression(source, ranges), _ranges(ranges)))


def pattern(
    source: Source | Iterable[int | str],
    /,
    *,
    first: int = 0,
    extend: float = 2,
    **ranges: range | int,
) -> Pattern:
    """A formula for an expression or for rules over ranges, or for a list that starts at n=`first`.

    `extend` is the time in seconds to spend on checking past the ranges.
    """
    if isinstance(source, str) or callable(source):
        return Pattern(**_core.pattern(_expression(source, ranges), _ranges(ranges), extend))
    if ranges:
        raise _core.InputError("a list takes no range; say where it starts with first=")
    entries = [str(item) if isinstance(item, str) else operator.index(item) for item in source]
    return Pattern(**_core.list_pattern(entries, first))
