"""The engine's sweeps, for spans in any order.

Only spans with the same key meet. Keys count from 0 and stay below `key_count`. A span with a
negative key takes no part, and nor does one without length.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.rows import order_of
from ksharkpy.util.times import EARLIEST, LATEST

Integers: TypeAlias = NDArray[np.int64]


class Spans(NamedTuple):
    keys: NDArray[Any]
    starts: NDArray[Any]
    ends: NDArray[Any]

    def take(self, rows: NDArray[Any]) -> "Spans":
        return Spans(*(column[rows] for column in self))


def concatenated(*parts: Spans) -> Spans:
    nothing = Spans(*np.empty((3, 0), np.int64))
    return Spans(*(np.concatenate(columns) for columns in zip(nothing, *parts, strict=True)))


def _plain(spans: Spans) -> Spans:
    return Spans(*(np.require(column, np.int64, ["C", "A"]) for column in spans))


def _by_start(spans: Spans) -> tuple[Spans, Integers | None]:
    """The spans in order of start, and their former rows if those have changed."""
    if (spans.starts[1:] >= spans.starts[:-1]).all():
        return _plain(spans), None
    order = order_of(spans.starts)
    return _plain(spans.take(order)), order


def _former(rows: Integers, order: Integers | None) -> Integers:
    return rows if order is None else order[rows]


def _columns(memories: list[_engine.Memory]) -> list[Integers]:
    return [wrap(memory, np.int64) for memory in memories]


def intersection(key_count: int, first: Spans, second: Spans) -> tuple[Spans, Integers, Integers]:
    """Give each overlap, in order of start, with its row in `first` and its row in `second`."""
    (first, order), (second, other_order) = _by_start(first), _by_start(second)
    starts, ends, rows, others = _columns(_engine.intersect_spans(key_count, first, second))
    return Spans(first.keys[rows], starts, ends), _former(rows, order), _former(others, other_order)


def union(key_count: int, spans: Spans) -> Spans:
    """Join the spans that overlap or touch. The result is in order of start."""
    starts, ends, _, keys = _columns(_engine.unite_spans(key_count, _by_start(spans)[0]))
    return Spans(keys, starts, ends)


def _complement(key_count: int, spans: Spans) -> Spans:
    """All the time in which each key has no span."""
    covered, everyone = union(key_count, spans), np.arange(key_count)
    keys = np.concatenate([everyone, covered.keys])
    starts = np.concatenate([np.full(key_count, EARLIEST), covered.ends])
    order = np.argsort(keys.astype(np.min_scalar_type(key_count)), kind="stable")
    ends = np.empty_like(starts)
    # Each free stretch ends where its key's next span starts, and its key's last one never does.
    ends[order] = np.roll(np.concatenate([np.full(key_count, LATEST), covered.starts])[order], -1)
    return Spans(keys, starts, ends)


def difference(key_count: int, first: Spans, second: Spans) -> tuple[Spans, Integers]:
    """Give the parts of `first` outside `second`, in order of start, with their rows in `first`."""
    return intersection(key_count, first, _complement(key_count, second))[:2]


def steps(key_count: int, spans: Spans) -> tuple[Spans, Integers]:
    """Give the stretches in which the same number of spans is open, if any is, and that number."""
    spans = _by_start(spans)[0]
    by_end = spans.take(order_of(spans.ends))
    starts, ends, keys, depths = _columns(_engine.count_open_spans(key_count, spans, by_end))
    return Spans(keys, starts, ends), depths


def innermost(key_count: int, spans: Spans, keys: Integers, times: Integers) -> Integers:
    """For each time, give the row of the open span that started last, or -1 if none is open."""
    order = np.lexsort([~spans.ends, spans.starts])
    moments, moment_order = _by_start(Spans(keys, times, np.minimum(times, LATEST - 1) + 1))
    *_, asked, rows = _columns(
        _engine.find_open_spans(key_count, _plain(spans.take(order)), moments)
    )
    found = np.full(len(times), -1)
    found[_former(asked, moment_order)] = order[rows]
    return found


def totals(
    key_count: int, spans: Spans, bins: tuple[int, int, int], values: NDArray[Any] | None = None
) -> tuple[Integers, NDArray[np.float64]]:
    """Give the spans' time in each bin of each key, and the sum of that time times their values.

    `bins` are a start, a width and a count. They must hold all the spans.
    """
    bits = None if values is None else np.require(values, np.float64, ["C", "A"]).view(np.int64)
    times, sums = _engine.total_spans(key_count, _plain(spans), bits, bins)
    return wrap(times, np.int64), wrap(sums, np.float64)
