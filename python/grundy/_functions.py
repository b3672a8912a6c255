"""The games and functions of the catalogue. scripts/generate.py writes their types."""

from . import _nimbers
from ._catalogue import entries, function_for

_made = {e.name: function_for(e) for e in entries() if e.name not in _nimbers.__all__}
globals().update(_made)
__all__ = list(_made)
