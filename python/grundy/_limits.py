"""The time, memory and threads that questions may use."""

from collections.abc import Iterator
from contextlib import contextmanager

from . import _core


def _checked(
    timeout: float | None, memory: int | None, threads: int
) -> tuple[float | None, int | None, int]:
    if timeout is not None and not timeout > 0:
        raise _core.InputError(f"timeout must be a positive number of seconds, not {timeout}")
    if memory is not None and memory < 2**20:
        raise _core.InputError(f"memory is in bytes and must be at least 2**20, not {memory}")
    if not 1 <= threads <= 1024:
        raise _core.InputError(f"threads must be from 1 to 1024, not {threads}")
    return timeout, memory, threads


def configure(*, timeout: float | None = None, memory: int | None = None, threads: int = 1) -> None:
    """Sets the limits of every later question. `memory` bounds the whole process, in bytes."""
    _core.set_shared_limits(_checked(timeout, memory, threads))


@contextmanager
def limits(
    *, timeout: float | None = None, memory: int | None = None, threads: int | None = None
) -> Iterator[None]:
    """Changes the given limits, for each question that this thread asks inside the block."""
    old_timeout, old_memory, old_threads = _core.limits()
    outer = _core.swap_own_limits(
        _checked(
            old_timeout if timeout is None else timeout,
            old_memory if memory is None else memory,
            old_threads if threads is None else threads,
        )
    )
    try:
        yield
    finally:
        _core.swap_own_limits(outer)
