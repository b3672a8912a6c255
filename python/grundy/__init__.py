"""Grundy solves combinatorial games exactly.

>>> import grundy
>>> (grundy.nim(3, 4) + grundy.kayles(5)).nim_value()
3
"""

from . import _core
from ._catalogue import load_rules as load_rules
from ._core import Error as Error
from ._core import InputError as InputError
from ._core import LimitError as LimitError
from ._functions import *  # noqa: F403
from ._game import Game as Game
from ._game import Move as Move
from ._game import Picture as Picture
from ._game import Position as Position
from ._game import Solution as Solution
from ._game import Value as Value
from ._game import evaluate as evaluate
from ._game import parse as parse
from ._limits import configure as configure
from ._limits import limits as limits
from ._nimbers import *  # noqa: F403
from ._rules import Rules as Rules
from ._rules import Split as Split
from ._rules import rules as rules
from ._sweep import sweep as sweep
from ._tables import Pattern as Pattern
from ._tables import pattern as pattern
from ._tables import plot as plot
from ._tables import table as table

__version__ = _core.version
