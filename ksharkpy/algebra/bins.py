"""What each pixel of a timeline holds, in a time that grows with the pixels alone."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import BIN
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.rows import order_of
from ksharkpy.tables.table import Table

Edges: TypeAlias = NDArray[np.int64]
"""The times between the pixels."""


class SpanBins:
    """`spans` has start, end and key, in order of start. Of two that overlap, the first is seen."""

    def __init__(self, spans: Table) -> None:
        ends = np.maximum.accumulate(np.maximum(spans["start"], spans["end"]), dtype=np.int64)
        starts = spans["start"].astype(np.int64)
        np.maximum(starts[1:], ends[:-1], out=starts[1:])
        runs = np.cumsum(spans["key"] != np.roll(spans["key"], 1), dtype=np.int64)
        self._columns = starts, ends, np.cumsum(ends - starts), runs

    def at(self, edges: Edges) -> NDArray[Any]:
        """A BIN for each pixel: its main span, a short one of another key, and the time covered."""
        return wrap(_engine.bin_spans(self._columns, edges), BIN)[:-1]


def rows_in_bins(ts: NDArray[np.int64], edges: Edges) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For sorted times: the first row of each pixel, and the row after its last."""
    return ts.searchsorted(edges[:-1]), ts.searchsorted(np.maximum(edges[1:], edges[:-1] + 1))


class EndIndex:
    """Finds the spans that start or end in a stretch of time."""

    def __init__(self, spans: Table) -> None:
        self.spans = spans
        orders = {side: order_of(spans[side]) for side in ("start", "end")}
        self._sides = [(order, spans[side][order]) for side, order in orders.items()]

    def within(self, first: int, last: int, most: int) -> NDArray[np.intp]:
        """Their row numbers; or none at all, if more than `most` start there or end there."""
        starting, ending = (
            order[times.searchsorted(first) : times.searchsorted(last, "right")]
            for order, times in self._sides
        )
        if max(len(starting), len(ending)) > most:
            return starting[:0]
        return np.union1d(starting, ending)
