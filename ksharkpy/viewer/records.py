"""Any stretch of a trace's records, by number or by time, without holding them all."""

from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from ksharkpy.load import matrix, parts
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.timeline import Timeline

COLUMNS = ("event", "cpu", "pid", "offset", "ts", "stream")
ROWS_PER_STEP = 1024
ROWS_PER_PASS = 1_000_000
MOST_KEPT = 300_000
"""So few records may lie far apart in a large file, so they are kept rather than read again."""
STRETCHES_KEPT = 8


def _load(timeline: Timeline, start: int | None, end: int | None) -> Table:
    return matrix.load_matrix(timeline.window(start, end), COLUMNS, None, False)


class Records:
    """One pass notes the number of the first record at some times. Rows are read between those."""

    def __init__(self, timeline: Timeline) -> None:
        times, numbers, tables = [np.empty(0, np.int64)], [np.empty(0, np.intp)], []
        self._count = 0
        for start, end in parts.cuts(timeline, ROWS_PER_PASS, None, False):
            if self._count <= MOST_KEPT:
                tables.append(_load(timeline, start, end))
                ts = tables[-1]["ts"]
            else:
                ts = matrix.load_matrix(timeline.window(start, end), ["ts"], None, False)["ts"]
            times.append(np.unique(ts[::ROWS_PER_STEP]))
            numbers.append(self._count + ts.searchsorted(times[-1]))
            self._count += len(ts)
        self._times = np.concatenate(times)
        self._numbers = np.concatenate([*numbers, [self._count]])
        self._whole = stack(tables) if self._count <= MOST_KEPT else None
        self._load = lru_cache(STRETCHES_KEPT)(partial(_load, timeline))

    def __len__(self) -> int:
        return self._count

    def _steps(self, first: int, end: int) -> tuple[int, Table]:
        """Give at least these steps' records, and the number of the first that it gives."""
        if self._whole is not None:
            return 0, self._whole
        stop = int(self._times[end]) if end < len(self._times) else None
        return int(self._numbers[first]), self._load(int(self._times[first]), stop)

    def _step_at(self, sorted_values: NDArray[np.int64], value: int) -> int:
        place = int(sorted_values.searchsorted(value, "right")) - 1
        return max(min(place, len(self._times) - 1), 0)

    def numbered(self, first: int, end: int) -> Table:
        first, end = max(first, 0), max(first, end, 0)
        steps = (self._step_at(self._numbers, each) for each in (first, end))
        number, table = self._steps(next(steps), next(steps) + 1)
        return table[first - number : end - number]

    def between(self, start: int, end: int, most: int | None = None) -> Table | None:
        """Give the records from `start` to just before `end`, or None if they are over `most`."""
        first, last = (self._step_at(self._times, each) for each in (start, end))
        if (
            most is not None
            and last > first
            and self._numbers[last] - self._numbers[first + 1] > most
        ):
            return None
        table = self._steps(first, last + 1)[1]
        table = table[slice(*table["ts"].searchsorted([start, end]))]
        return table if most is None or len(table) <= most else None

    def count_before(self, ts: int, side: str = "left") -> int:
        """With the side "right", those at that very time count too."""
        step = self._step_at(self._times, ts)
        number, table = self._steps(step, step + 1)
        return number + int(table["ts"].searchsorted(ts, "right" if side == "right" else "left"))

    def at(self, ts: int) -> tuple[int, Table]:
        """Give the records that have this very time, and the number of the first."""
        first = self.count_before(ts)
        return first, self.numbered(first, self.count_before(ts, "right"))

    def number_of(self, ts: int, stream: int, offset: int) -> int | None:
        first, ties = self.at(ts)
        places = np.flatnonzero((ties["offset"] == offset) & (ties["stream"] == stream))
        return first + int(places[0]) if len(places) else None
