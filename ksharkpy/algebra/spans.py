"""Moving, clipping and intersecting tables that have the columns `start` and `end`."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.tables.table import Table, split, stack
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

    The others must be in order of time on each CPU, and not overlap there.
    """
    rows, other_rows = [np.empty(0, np.intp)], [np.empty(0, np.intp)]
    by_cpu = dict(split(Table({"cpu": others["cpu"], "row": np.arange(len(others))}), "cpu"))
    for cpu, own in split(Table({"cpu": spans["cpu"], "row": np.arange(len(spans))}), "cpu"):
        if cpu not in by_cpu:
            continue
        candidates = by_cpu[cpu]["row"]
        firsts = others["end"][candidates].searchsorted(spans["start"][own["row"]], "right")
        counts = (others["start"][candidates].searchsorted(spans["end"][own["row"]]) - firsts).clip(
            0
        )
        rows.append(np.repeat(own["row"], counts))
        places = np.arange(counts.sum()) + np.repeat(firsts - (counts.cumsum() - counts), counts)
        other_rows.append(candidates[places])
    parts, covering = spans[np.concatenate(rows)], np.concatenate(other_rows)
    parts["start"] = np.maximum(parts["start"], others["start"][covering])
    parts["end"] = np.minimum(parts["end"], others["end"][covering])
    return parts, covering
