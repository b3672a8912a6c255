"""Nimber arithmetic, on integers of any size or on NumPy arrays of 64-bit ones."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any, TypeAlias, overload

from . import _core

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Words: TypeAlias = NDArray[np.uint64]
    Array: TypeAlias = NDArray[np.integer[Any]]

__all__ = ["nim_add", "nim_div", "nim_inv", "nim_mul", "nim_pow", "nim_sqrt"]


def _words(np: Any, operand: Any, out: Words) -> Any:
    """The operand as a kernel takes it, without a copy if it is so already."""
    array = np.asarray(operand)
    if array.dtype.kind not in "iu" or (array.dtype.kind == "i" and (array < 0).any()):
        raise _core.InputError("nimbers in an array are integers from 0 to 2**64 - 1")
    if array.dtype == np.int64:
        array = array.view(np.uint64)
    array = np.require(np.broadcast_to(array, out.shape), np.uint64, "CA")
    return array.copy() if np.may_share_memory(array, out) else array


def _apply(name: str, operands: tuple[Any, ...], out: Words | None, *parameters: int) -> Any:
    kernel = getattr(_core, name)
    if out is not None and kernel(*operands, *parameters, out):
        return out
    np = sys.modules.get("numpy")  # there are no arrays unless the caller has imported it
    if np is None or (out is None and not any(isinstance(x, np.ndarray) for x in operands)):
        return _core.call(name, *operands, *parameters)
    shape = np.broadcast(*operands).shape
    if out is None:
        out = np.empty(shape, np.uint64)
        if kernel(*operands, *parameters, out):
            return out
    if out.shape != shape or not kernel(*(_words(np, x, out) for x in operands), *parameters, out):
        raise _core.InputError(f"out must be a writable, contiguous uint64 array of shape {shape}")
    return out


@overload
def nim_add(a: int, b: int, /, *more: int) -> int: ...
@overload
def nim_add(a: Array, b: Array | int, /, *, out: Words | None = None) -> Words: ...
def nim_add(*operands: Any, out: Words | None = None) -> Any:
    """The nim sum."""
    return _apply("nim_add", operands, out)


@overload
def nim_mul(a: int, b: int, /, *more: int) -> int: ...
@overload
def nim_mul(a: Array, b: Array | int, /, *, out: Words | None = None) -> Words: ...
def nim_mul(*operands: Any, out: Words | None = None) -> Any:
    """The nim product."""
    return _apply("nim_mul", operands, out)


@overload
def nim_div(a: int, b: int, /) -> int: ...
@overload
def nim_div(a: Array, b: Array | int, /, *, out: Words | None = None) -> Words: ...
def nim_div(a: Any, b: Any, /, *, out: Words | None = None) -> Any:
    """The nim quotient."""
    return _apply("nim_div", (a, b), out)


@overload
def nim_inv(a: int, /) -> int: ...
@overload
def nim_inv(a: Array, /, *, out: Words | None = None) -> Words: ...
def nim_inv(a: Any, /, *, out: Words | None = None) -> Any:
    """The inverse under the nim product."""
    return _apply("nim_inv", (a,), out)


@overload
def nim_sqrt(a: int, /) -> int: ...
@overload
def nim_sqrt(a: Array, /, *, out: Words | None = None) -> Words: ...
def nim_sqrt(a: Any, /, *, out: Words | None = None) -> Any:
    """The square root under the nim product."""
    return _apply("nim_sqrt", (a,), out)


@overload
def nim_pow(a: int, exponent: int, /) -> int: ...
@overload
def nim_pow(a: Array, exponent: int, /, *, out: Words | None = None) -> Words: ...
def nim_pow(a: Any, exponent: int, /, *, out: Words | None = None) -> Any:
    """The power under the nim product. For an array the exponent is from 0 to 2**64 - 1."""
    return _apply("nim_pow", (a,), out, exponent)
