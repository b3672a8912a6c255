"""Evaluates many expressions on many processes or machines, and can take up where it stopped."""

from __future__ import annotations

import fcntl
import json
import os
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import ExitStack
from functools import partial
from typing import Any, BinaryIO, TypeAlias

from . import _core
from ._limits import limits

Record: TypeAlias = dict[str, Any]
Task: TypeAlias = Callable[[str], Record]

_MOST_IN_FLIGHT = 1024
_MOST_TRIES = 3


def _answer(expression: str, timeout: float | None, memory: int | None) -> Record:
    started = time.perf_counter()
    try:
        with limits(timeout=timeout, memory=memory):
            answer = {"result": _core.printed(expression), "status": 0}
    except _core.InputError as error:
        answer = {"error": str(error), "status": 2}
    except (_core.LimitError, MemoryError) as error:
        answer = {"error": str(error), "status": 3}
    return {"expression": expression, **answer, "seconds": round(time.perf_counter() - started, 6)}


def _read_records(file: BinaryIO) -> dict[str, Record]:
    """The records so far. A last line that a kill cut short is dropped; anything else is kept."""
    fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    file.seek(0)
    records = {}
    line = b"\n"
    for number, line in enumerate(file, 1):
        try:
            if line.strip():
                record = json.loads(line)
                records[record["expression"]] = record
        except (ValueError, TypeError, KeyError):
            start = b'{"expression": '
            if line.endswith(b"\n") or not start.startswith(line[: len(start)]):
                message = f"{file.name}, line {number}: this is not a result of a sweep"
                raise _core.InputError(message) from None
            file.truncate(file.tell() - len(line))
            return records
    if not line.endswith(b"\n"):
        file.write(b"\n")
    return records


def _end_with_parent() -> None:
    def watch(parent: int) -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    threading.Thread(target=watch, args=(os.getppid(),), daemon=True).start()


def _run(
    executor: Executor, task: Task, waiting: deque[str], window: int
) -> Iterator[tuple[str, Future[Record]]]:
    """Yields each expression with its finished future, until none waits or the executor breaks."""
    running: dict[Future[Record], str] = {}
    is_broken = False
    try:
        while running or (waiting and not is_broken):
            try:
                while waiting and len(running) < window and not is_broken:
                    running[executor.submit(task, waiting[0])] = waiting[0]
                    waiting.popleft()
            except BrokenExecutor:
                is_broken = True
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future
    finally:
        for future in running:
            future.cancel()


def _on_local_pool(task: Task, waiting: deque[str], workers: int) -> Iterator[Record]:
    """A worker's death breaks the whole pool, so what was in it is tried again, each item alone."""
    suspects: deque[str] = deque()
    deaths: Counter[str] = Counter()
    while waiting or suspects:
        queue, size, window = (suspects, 1, 1) if suspects else (waiting, workers, 2 * workers)
        with ProcessPoolExecutor(size, initializer=_end_with_parent) as pool:
            for expression, future in _run(pool, task, queue, window):
                if not isinstance(future.exception(), BrokenExecutor):
                    yield future.result()
                    continue
                deaths[expression] += 1
                if deaths[expression] < _MOST_TRIES:
                    suspects.append(expression)
                else:
                    yield {"expression": expression, "error": "its worker died", "status": 1}


def _on_executor(task: Task, waiting: deque[str], executor: Any) -> Iterator[Record]:
    if hasattr(executor, "get_executor"):  # a Dask client, which reruns a dead worker's items
        executor = executor.get_executor(pure=False)
    for expression, future in _run(executor, task, waiting, _MOST_IN_FLIGHT):
        if error := future.exception():
            yield {"expression": expression, "error": repr(error), "status": 1}
        else:
            yield future.result()
    if waiting:
        raise _core.Error("the executor broke; run the sweep again to do what is missing")


def sweep(
    expressions: Iterable[str],
    *,
    executor: Any = None,
    output: str | os.PathLike[str] | None = None,
    timeout: float | None = None,
    memory: int | None = None,
    workers: int | None = None,
    progress: bool | None = None,
) -> list[Record]:
    """Evaluates each expression, and returns a record for each, in their order.

    `executor` is a Dask client or any `concurrent.futures` executor; by default there is a pool of
    `workers` processes. Records are appended to `output` as they arrive, and those that it holds
    are not computed again. `timeout` and `memory` bound each item. The progress bar is shown at a
    terminal unless `progress` says otherwise.
    """
    from tqdm.auto import tqdm

    if isinstance(expressions, str):
        raise _core.InputError("sweep takes a list of expressions, not one string")
    wanted = [str(expression) for expression in expressions]
    with limits(timeout=timeout, memory=memory), ExitStack() as stack:
        file = stack.enter_context(open(output, "a+b")) if output else None
        try:
            records = _read_records(file) if file else {}
        except (BlockingIOError, PermissionError):
            raise _core.Error(f"another sweep is writing to {output}") from None
        waiting = deque(text for text in dict.fromkeys(wanted) if text not in records)
        task = partial(_answer, timeout=timeout, memory=memory)
        if executor is None:
            workers = workers or len(os.sched_getaffinity(0))
            # Left to themselves, the workers would each count on the same free memory.
            share = _core.limits()[1] or _core.memory_for_each(workers)
            found = _on_local_pool(partial(task, memory=share), waiting, workers)
        else:
            found = _on_executor(task, waiting, executor)
        hidden = None if progress is None else not progress
        for record in tqdm(found, total=len(waiting), unit="item", disable=hidden):
            records[record["expression"]] = record
            if file and record["status"] != 1:  # the system's failures are tried again next time
                file.write(json.dumps(record).encode() + b"\n")
                file.flush()
    return [records[text] for text in wanted]
