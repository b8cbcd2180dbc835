"""Runs the trackers of csrc/analysis, which follow events and write tables of spans."""

from collections.abc import Collection, Iterable, Mapping, Sequence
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


Events: TypeAlias = Sequence[EventColumns]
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

    def run(self, events: Events) -> Results:
        """Follow a whole recording at once."""
        return TrackerRun(self).push(events, is_last=True)

    def gather(self, pieces: Iterable[Events]) -> Results:
        """Follow a recording piece by piece, for results that are small enough to come at once."""
        run = TrackerRun(self)
        for events in pieces:
            run.follow(events)
        return run.push([], is_last=True)


class TrackerRun:
    """One tracker at work. It takes the pieces of a recording in order of time."""

    def __init__(self, tracker: Tracker) -> None:
        self._wanted, self._layouts = tracker.wanted, _engine.tracker_layouts(tracker.kind)
        masks = tuple(
            sum(1 << bit for bit, (name, _) in enumerate(columns) if self._wants(result, name))
            for result, columns in self._layouts
        )
        gaps = b"" if tracker.gaps is None else tracker.gaps.tobytes()
        self._tracker = _engine.create_tracker(
            tracker.kind, gaps, tracker.recording, tracker.options, masks, thread_count(None) > 1
        )

    def follow(self, events: Events) -> None:
        self._tracker.push(tuple(each.for_engine() for each in events))

    def push(self, events: Events, *, is_last: bool) -> Results:
        """Give the rows that this piece completes. The last also gives what the end leaves open."""
        self.follow(events)
        if is_last:
            self._tracker.finish()
        return {
            result: Table(
                {
                    name: wrap(memory, f"i{width}")
                    for (name, width), memory in zip(columns, memories, strict=True)
                    if self._wants(result, name)
                }
            )
            for (result, columns), memories in zip(
                self._layouts, self._tracker.drain(), strict=True
            )
            if result in self._wanted
        }

    def _wants(self, result: str, column: str) -> bool:
        columns = self._wanted.get(result, ())
        return columns is None or column in columns
