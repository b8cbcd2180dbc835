"""Reading a trace in parts, as a series of windows of time."""

import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import pairwise

import numpy as np

from ksharkpy.engine.work import progress_bar
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline

# Blocks on a window's edge are decoded twice, so small parts are cut from larger windows.
LEAST_WINDOW_ROWS = 1 << 18
PART_ROWS = 1_000_000

_part_rows: ContextVar[int | None] = ContextVar("part_rows", default=None)


@contextmanager
def in_parts(rows: int | None) -> Iterator[None]:
    """Meanwhile, analyses and look-ups of names read about so many records at a time, or all."""
    token = _part_rows.set(rows)
    try:
        yield
    finally:
        _part_rows.reset(token)


def part_rows() -> int | None:
    return _part_rows.get()


def cuts(
    timeline: Timeline, rows: int, threads: int | None, progress: bool | None
) -> list[tuple[int | None, int | None]]:
    """Cut the timeline into windows of about `rows` records each, counted before any filter."""
    timeline.require_one_unit()
    starts, counts = [np.empty(0, np.int64)], [np.empty(0, np.int64)]
    for stream in timeline.streams:
        if stream.may_have_rows:
            blocks = stream.block_index(threads, progress)
            first, last, count = blocks["times"]["first"], blocks["times"]["last"], blocks["rows"]
            is_shown = (last >= stream.visibility.first) & (first <= stream.visibility.last)
            starts.append(first[is_shown] + stream.clock_offset)
            counts.append(count[is_shown])
    order = np.argsort(np.concatenate(starts))
    windows_before = np.cumsum(np.concatenate(counts)[order]) // min(rows, 2**62)
    times = np.unique(np.concatenate(starts)[order][1:][np.diff(windows_before) > 0]).tolist()
    return list(pairwise([None, *times, None]))


def windows(
    timeline: Timeline, rows: int, threads: int | None, progress: bool | None
) -> Iterator[Timeline]:
    """Yield the timeline of each window that `cuts` gives, and show the progress."""
    bounds = cuts(timeline, rows, threads, progress)
    with progress_bar(progress, "reading parts", unit="window") as report:
        for number, each in enumerate(bounds, 1):
            yield timeline.window(*each)
            if report:
                report(number, len(bounds))


def of_whole_stream(stream: OpenStream) -> Iterator[Timeline]:
    """Yield all of one stream's records, whatever a view hides, in windows of bounded size."""
    return windows(
        Timeline((OpenStream(stream.file, stream.index),)), LEAST_WINDOW_ROWS, None, None
    )


def _cut(
    timeline: Timeline,
    rows: int,
    load: Callable[[Timeline], Table],
    threads: int | None,
    progress: bool | None,
) -> Iterator[Table]:
    pending: list[Table] = []
    missing = rows
    for each in windows(timeline, max(rows, LEAST_WINDOW_ROWS), threads, progress):
        table = load(each)
        while len(table) >= missing:
            part, table = stack([*pending, table[:missing]]), table[missing:]
            pending, missing = [], rows
            yield part
        if len(table):
            pending.append(table)
            missing -= len(table)
    if pending:
        yield stack(pending)


def checked_rows(rows: int) -> int:
    if operator.index(rows) < 1:
        raise ValueError(f"rows must be at least 1, not {rows}")
    return rows


def iterate(
    timeline: Timeline,
    rows: int,
    load: Callable[[Timeline], Table],
    threads: int | None,
    progress: bool | None,
) -> Iterator[Table]:
    """Yield what `load` gives for the timeline, in parts of `rows`. The last may have fewer."""
    return _cut(timeline, checked_rows(rows), load, threads, progress)
