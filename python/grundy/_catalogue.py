"""Makes a Python function of each entry in the catalogue."""

from collections.abc import Callable
from os import PathLike, fspath
from types import SimpleNamespace
from typing import Any, NamedTuple

from . import _core
from ._game import Game, Position, Value, wrap


class Entry(NamedTuple):
    name: str
    section: str
    is_game: bool
    usage: str
    summary: str
    details: str
    example: str


def entries() -> list[Entry]:
    return [Entry(*entry) for entry in _core.entries()]


def function_for(entry: Entry) -> Callable[..., Any]:
    method = getattr(Game, entry.name, None)

    def function(*arguments: Any) -> Any:
        if method and arguments:  # so that it gives the same type
            first, *rest = arguments
            return method(first if isinstance(first, Game) else Value(first), *rest)
        result = _core.call(entry.name, *arguments)
        if entry.section == "Files":  # long lists, with no game in them
            return result
        return wrap(result, Position if entry.is_game else Value)

    function.__name__ = function.__qualname__ = entry.name
    function.__module__ = "grundy"
    function.__doc__ = f"{entry.usage}\n\n{entry.summary}. {entry.details}".strip()
    return function


def load_rules(path: str | PathLike[str]) -> SimpleNamespace:
    """Adds the games of a Lua rule file to the language, and returns them as functions."""
    known = {entry.name for entry in entries()}
    _core.load_rules(fspath(path))
    return SimpleNamespace(**{e.name: function_for(e) for e in entries() if e.name not in known})
