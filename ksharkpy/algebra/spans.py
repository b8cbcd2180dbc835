"""Moving, clipping and intersecting tables that have the columns `start` and `end`."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra import sweeps
from ksharkpy.tables.table import Table, stack
from ksharkpy.util.times import LATEST


def shifted(spans: Table, offset: int) -> Table:
    if not offset:
        return spans
    times = {"start": spans["start"] + offset, "end": spans["end"] + offset}
    return Table(spans.raw_columns | times)


def touching(
    windows: Iterable[tuple[int, int]], starts: NDArray[Any], ends: NDArray[Any]
) -> NDArray[np.bool_]:
    """Which spans share a moment with a window. Each of those is a first and a last time."""
    found = np.zeros(len(starts), bool)
    for first, last in windows:
        found |= (ends >= first) & (starts <= last)
    return found


def clipped(spans: Table, windows: Iterable[tuple[int, int]]) -> Table:
    """The parts of the spans that lie in each window, one window after the other."""
    parts = [spans[:0]]
    for first, last in windows:
        part = spans[(spans["end"] > first) & (spans["start"] <= last)]
        part["start"] = np.maximum(part["start"], first)
        part["end"] = np.minimum(part["end"], min(last + 1, LATEST))
        parts.append(part)
    return stack(parts)


def overlaps_by_cpu(spans: Table, others: Table) -> tuple[Table, NDArray[np.intp]]:
    """The parts of the spans that each of the others covers on the same CPU, and that one's row.

    The parts are in order of CPU, then of the spans' rows, and then of time.
    """
    cpus = np.unique(np.concatenate([spans["cpu"], others["cpu"]]))
    sides = (
        sweeps.Spans(cpus.searchsorted(each["cpu"]), each["start"], each["end"])
        for each in (spans, others)
    )
    found, rows, covering = sweeps.intersection(len(cpus), *sides)
    order = np.lexsort([rows, found.keys])
    parts = spans[rows[order]]
    parts["start"], parts["end"] = found.starts[order], found.ends[order]
    return parts, covering[order]
