"""The threads and the progress bar of one pass over a trace."""

import operator
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import cache
from typing import Any, TypeVar

from ksharkpy.engine.constants import MAX_THREADS
from ksharkpy.util.forks import lock_that_forks_await

Item = TypeVar("Item")
Result = TypeVar("Result")
QUIET_SECONDS = 1.0
ROWS_WORTH_A_THREAD = 1 << 15

_share: ContextVar[int | None] = ContextVar("share", default=None)
_drawing = lock_that_forks_await()
"""Standard error has a lock too, which a bar holds while it writes."""
_stop: ContextVar[threading.Event | None] = ContextVar("stop", default=None)


@contextmanager
def sharing(threads: int, stop: threading.Event | None = None) -> Iterator[None]:
    """For one of many jobs side by side: its passes take so many threads, and show no bar.

    Signals reach only the main thread. So once `stop` is set, its passes end as if one had come.
    """
    share_token, stop_token = _share.set(threads), _stop.set(stop)
    try:
        yield
    finally:
        _share.reset(share_token)
        _stop.reset(stop_token)


def _check_stop(*_: int) -> None:
    if (stop := _stop.get()) and stop.is_set():
        raise KeyboardInterrupt


def thread_count(threads: int | None) -> int:
    if threads is None:
        threads = _share.get() or len(os.sched_getaffinity(0))
    if operator.index(threads) < 1:
        raise ValueError(f"threads must be at least 1, not {threads}")
    return min(threads, MAX_THREADS)


def in_background(function: Callable[..., Result], *arguments: Any) -> Future[Result]:
    """For work in another process or in C. Given a second CPU, it runs beside the caller."""
    executor = ThreadPoolExecutor(1)
    future = executor.submit(copy_context().run, function, *arguments)
    executor.shutdown(wait=thread_count(None) == 1)
    return future


def ahead(
    function: Callable[[Any], Result], items: Iterable[Any], count: int, share: float = 0.5
) -> Iterator[Result]:
    """Yield the result for each item in turn, while a thread works up to `count` items ahead.

    Its passes take this share of the CPUs, and leave the others to whoever uses the results.
    """
    threads = max(int(thread_count(None) * share), 1)
    stop = threading.Event()

    def run(item: Any) -> Result:
        with sharing(threads, stop):
            return function(item)

    pending: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(1) as executor:
        try:
            for item in items:
                pending.append(executor.submit(run, item))
                if len(pending) > count:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            stop.set()


def side_by_side(
    function: Callable[[Item], Result], items: Sequence[Item], rows: int
) -> list[Result]:
    """Map a function that spends its time on so many rows, in C or NumPy, on all usable CPUs."""
    threads = min(thread_count(None), len(items), rows // ROWS_WORTH_A_THREAD)
    if threads <= 1:
        return [function(item) for item in items]
    with ThreadPoolExecutor(threads) as executor:
        futures = [executor.submit(copy_context().run, function, item) for item in items]
        return [future.result() for future in futures]


def _is_watched() -> bool:
    if _share.get():
        return False
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


@cache
def _bar_type() -> Any:
    """A fork could inherit tqdm's own lock, which a thread of tqdm's takes now and then."""
    from tqdm import tqdm

    return type("Bar", (tqdm,), {"_lock": _drawing, "monitor_interval": 0})


@contextmanager
def progress_bar(
    progress: bool | None, title: str, unit: str = "B"
) -> Iterator[Callable[[int, int], None] | None]:
    """Give the engine's progress callback.

    With None, a bar appears once the work proves long, and only where someone is watching.
    tqdm takes longer to import than most loads take, so it waits until then too.
    """
    _check_stop()
    if not (_is_watched() if progress is None else progress):
        yield _check_stop if _stop.get() else None
        return
    shown_from = time.monotonic() + (0 if progress else QUIET_SECONDS)
    bar: Any = None

    def update(done: int, total: int) -> None:
        nonlocal bar
        _check_stop()
        if time.monotonic() < shown_from:
            return
        with _drawing:
            if bar is None:
                bar = _bar_type()(
                    desc=title, total=total, unit=unit, unit_scale=unit == "B", leave=bool(progress)
                )
            bar.total = total
            bar.update(done - bar.n)

    try:
        yield update
        if bar is not None:
            update(bar.total, bar.total)
    finally:
        if bar is not None:
            with _drawing:
                bar.close()
