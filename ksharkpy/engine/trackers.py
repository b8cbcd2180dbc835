"""Runs the trackers of csrc/analysis, which follow events and write tables of spans."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import MAX_EVENT_VALUES
from ksharkpy.engine.memory import Numbers, plain_numbers, wrap
from ksharkpy.engine.work import thread_count
from ksharkpy.tables.table import Table

RECORD = ("ts", "common_offset", "common_cpu", "common_pid")
"""The columns of an event table that every tracker is given."""


def stand_in_records(ts: Any, *, cpus: Any = None, pids: Any = None) -> Table:
    """The RECORD columns for events that no file holds. Give the CPUs or the pids.

    The tracker must not read the other of the two, as the given one stands in for it.
    """
    ts, numbers = np.asarray(ts, np.int64), np.asarray(pids if cpus is None else cpus, np.int32)
    return Table(dict(zip(RECORD, (ts, ts, numbers, numbers), strict=True)))


class EventColumns(NamedTuple):
    """The records of one event, and the part that they play for a tracker."""

    role: int
    records: Table
    """An event table, in order of time."""
    values: Mapping[int, Numbers]
    """By the tracker's enum of values. Those that are left out are 0."""

    def for_engine(self) -> tuple[Any, ...]:
        columns = (np.require(self.records[name], requirements=["C", "A"]) for name in RECORD)
        values = (plain_numbers(self.values.get(place, 0)) for place in range(MAX_EVENT_VALUES))
        return self.role, *columns, tuple(values)


Piece: TypeAlias = Sequence[EventColumns]
"""The events of one stretch of time."""
Results: TypeAlias = dict[str, Table]


@dataclass(frozen=True, eq=False)
class Tracker:
    """A kind of tracker, with all that it must know before the first event."""

    kind: str
    wanted: Mapping[str, Collection[str] | None]
    """The results to keep, each with its columns, or with None for all of them."""
    gaps: NDArray[np.int64] | None = None
    """As `algebra.gaps.united` gives them."""
    recording: tuple[int, int] = (0, 0)
    """The times of the first record and the last."""
    options: int = 0

    def run(self, events: Piece) -> Results:
        """Follow a whole recording at once."""
        [results] = self.run_in_pieces([events])
        return results

    def run_in_pieces(self, pieces: Iterable[Piece]) -> Iterator[Results]:
        """Follow a recording piece by piece, and give the rows that each piece completes.

        The pieces must be in order of time. The last results also have what the end leaves open.
        """
        layouts = _engine.tracker_layouts(self.kind)
        masks = tuple(
            sum(1 << bit for bit, (name, _) in enumerate(columns) if self._wants(result, name))
            for result, columns in layouts
        )
        gaps = b"" if self.gaps is None else self.gaps.tobytes()
        tracker = _engine.create_tracker(
            self.kind, gaps, self.recording, self.options, masks, thread_count(None) > 1
        )

        def drain() -> Results:
            return {
                result: self._table(result, columns, memories)
                for (result, columns), memories in zip(layouts, tracker.drain(), strict=True)
                if result in self.wanted
            }

        for number, piece in enumerate(pieces):
            if number > 0:
                yield drain()
            tracker.push(tuple(each.for_engine() for each in piece))
        tracker.finish()
        yield drain()

    def _wants(self, result: str, column: str) -> bool:
        columns = self.wanted.get(result, ())
        return columns is None or column in columns

    def _table(
        self, result: str, columns: list[tuple[str, int]], memories: list[_engine.Memory]
    ) -> Table:
        return Table(
            {
                name: wrap(memory, f"i{width}")
                for (name, width), memory in zip(columns, memories, strict=True)
                if self._wants(result, name)
            }
        )
