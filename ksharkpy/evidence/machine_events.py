"""One machine's part of a trace, with all its records, whatever a view hides."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra import gaps
from ksharkpy.engine.work import in_background
from ksharkpy.errors import ClockError, DamagedTraceError
from ksharkpy.evidence.coverage import Coverage, blame_silent_cpus, examine
from ksharkpy.evidence.event_reader import event_id_in
from ksharkpy.evidence.event_tables import EventTables
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.pieces import ALL_TIME, Piece, Window
from ksharkpy.evidence.records import Records, switches_in
from ksharkpy.evidence.scheduler_events import SWITCH
from ksharkpy.files import cache
from ksharkpy.load.tasks import Tasks
from ksharkpy.printing.labels import labeller
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.forks import cached_property
from ksharkpy.util.times import NANOSECONDS

Value = TypeVar("Value")

LONGEST_RECORDING = 2**62
"""In nanoseconds, which is 146 years. No length or sum of two lengths then overflows."""


class MachineEvents:
    """What one call of an analysis reads. Times are the file's own, without a clock offset.

    `load` says which events that is. The analysis then goes through `pieces`, of which there is
    one unless it is run in parts. With `kept` and `kept_parts`, the file keeps what was found.
    """

    def __init__(
        self, timeline: Timeline, stream_ids: list[int], *, needs_stamps: bool = True
    ) -> None:
        first = timeline.streams[stream_ids[0]]
        self.id = stream_ids[0]
        self.file = first.file
        self.clock_offset = first.clock_offset
        self.stream_ids = stream_ids
        self.visibility = timeline.whole_visibility(self.id)
        streams = [OpenStream(self.file, timeline.streams[i].index) for i in stream_ids]
        filled = [stream for stream in dict.fromkeys(streams) if stream.may_have_rows]
        self.timeline = Timeline(tuple(filled or streams[:1]))
        self.has_stamps = self.timeline.has_stamps
        if needs_stamps:
            self.timeline.require_stamps()
        for stream in filled:
            if self.has_stamps and stream.facts["unit"] != NANOSECONDS:
                raise ClockError(
                    f"{self.file.path}: buffer {stream.facts['buffer']!r} has clock "
                    f"{stream.facts['clock']}, which does not count nanoseconds. Record with "
                    "another: trace-cmd record -C mono."
                )
        self.needs: Mapping[str, FieldSpec] = {}
        self.events: dict[str, int] = {}
        """The needed events that have records, with their number, by the names asked for."""
        self.gaps = gaps.united([])
        """Those that are marked in the buffers of these events. `coverage` has the others too."""
        self.windows: list[Window] = [ALL_TIME]
        """The times of the pieces."""
        self.records: Records
        """The evidence on who was running, from those buffers."""
        self._tables: EventTables
        self._coverage: Coverage | Future[Coverage]
        self._labellers: dict[str, Future[Callable[[int], str] | None]] = {}

    def event_id(self, name: str) -> int | None:
        return event_id_in(self.file, name)

    def events_matching(self, glob: str) -> list[str]:
        return self.file.catalog.globbed(glob)

    def has_any(self, events: Iterable[str]) -> bool:
        return any(event in self.events for event in events)

    def load(self, needs: Mapping[str, FieldSpec]) -> None:
        """Find out which of these events have records, and where records are missing.

        That takes one pass, which also reads their tables, unless the file knows it already.
        """
        if all(self.event_id(event) is None for event in needs):
            return
        self.needs, self._tables = needs, EventTables(self.timeline, needs)
        if not self._tables.is_counted():
            for event in needs:
                self._start_labeller(event)
        self._tables.prepare()
        self.events = self._tables.needed
        if not self.events:
            return
        tables = self._tables
        self.gaps, self.windows = tables.gaps, tables.windows
        self.records = Records(
            frozenset(tables.evidence),
            tables.evidence_pieces,
            self.kept("switches", lambda: switches_in(tables.switch_tables())),
            self.gaps,
            self.span,
            self.cpu_count,
            self.timeline.streams[tables.edge_sources[0]].facts,
            tables.comms,
        )
        find = partial(examine, self.records)
        self._coverage = self.known("coverage") or in_background(self.kept, "coverage", find)

    def require_fields(self, events: Iterable[str], names: Iterable[str]) -> None:
        """Raise an error if one of these events has records, but lacks one of these fields."""
        for event in filter(self.events.__contains__, events):
            self._tables.require_fields(event, FieldSpec(tuple(names)))

    def pieces(self, events: Iterable[str]) -> Iterator[Piece]:
        """Go through the records of these needed events, with a piece for each of `windows`."""
        return self._tables.pieces([event for event in events if event in self.events])

    def table(self, event: str, window: Window = ALL_TIME) -> Table:
        """Give one needed event's records at once. That is for rare events, or a short window."""
        return self._tables.table(event, window)

    def release_tables(self) -> None:
        """Free the tables that the file does not keep. They are read again if they are needed."""
        self._tables.release()

    def _key(self, name: Hashable) -> Hashable:
        return name, self._tables.key

    def kept(self, name: Hashable, compute: Callable[[], Value]) -> Value:
        """Compute a value, unless the file still has it from a call on the same buffers.

        The name must include every option that the value depends on. The value must not depend on
        the view or refer to the machine, and its arrays become read-only.
        """
        return cache.cached(self.file, self._key(name), compute)

    def keep(self, name: Hashable, value: Value) -> Value:
        """Store a value as `kept` does, and give it back."""
        return cache.store(self.file, self._key(name), value)

    def known(self, name: Hashable) -> Any:
        """Give what `kept` has under this name, or None."""
        return cache.look_up(self.file, self._key(name))

    @property
    def is_whole(self) -> bool:
        """Whether all records come in one piece."""
        return len(self.windows) == 1

    def kept_parts(self, name: Hashable, produce: Callable[[], Iterator[Value]]) -> Iterator[Value]:
        """Do as `kept` for a function that yields a part for each piece. Only a whole is kept."""
        if self.is_whole:
            yield self.kept(name, lambda: next(produce()))
        else:
            yield from produce()

    def replayable(self, produce: Callable[[], Iterator[Value]]) -> Callable[[], Iterator[Value]]:
        """For parts that are gone through more than once. A whole is computed only once."""
        return partial(iter, [*produce()]) if self.is_whole else produce

    @property
    def coverage(self) -> Coverage:
        """What the buffers of the loaded events lack."""
        found = self._coverage
        return found if isinstance(found, Coverage) else found.result()

    @coverage.setter
    def coverage(self, coverage: Coverage) -> None:
        self._coverage = coverage

    @property
    def is_coverage_pending(self) -> bool:
        return isinstance(self._coverage, Future) and not self._coverage.done()

    def note_missing_events(self, times: NDArray[np.int64]) -> None:
        """Events are missing at these times. That may show a CPU that was not being recorded."""
        self._coverage = in_background(blame_silent_cpus, self.records, self.coverage, times)

    @cached_property
    def span(self) -> tuple[int, int]:
        """The times of the first record and the last, of any event."""
        spans = [span for stream in self.timeline.streams if (span := stream.span())]
        firsts, lasts = zip(*(spans or [(0, 0)]), strict=True)
        if max(lasts) - min(firsts) > LONGEST_RECORDING:
            cause = f"its stamps run from {min(firsts)} to {max(lasts)}, which cannot be right"
            raise DamagedTraceError(self.file.path, 0, cause)
        return min(firsts), max(lasts)

    @property
    def cpu_count(self) -> int:
        return max(stream.facts["cpu_count"] for stream in self.timeline.streams)

    def await_names(self) -> None:
        """After this, asking for a task's name takes no pass of its own."""
        if self.needs:
            self._tables.reader.await_names()

    def comms(self, pids: NDArray[Any], ts: NDArray[Any]) -> StringColumn:
        return self._tables.comms(pids, ts)

    def tasks(self) -> Tasks:
        return self._tables.tasks()

    def _start_labeller(self, event: str, field: str | None = None) -> None:
        field = field or (self.needs[event].labelled if event in self.needs else None)
        if not field or event in self._labellers or (event_id := self.event_id(event)) is None:
            return
        if found := self.file.event_format(event_id).find(field):
            self._labellers[event] = in_background(labeller, self.file, event_id, found)

    def label(self, event: str, value: int) -> str:
        """Of the event's `labelled` field, by the print format; "" if that has none."""
        self._start_labeller(event, "prev_state" if event == SWITCH else None)
        label = self._labellers[event].result() if event in self._labellers else None
        text = label(value) if label else ""
        return "" if text.startswith("0x") else text


def machines_of(timeline: Timeline, *, needs_stamps: bool = True) -> list[MachineEvents]:
    """Buffers that a view hides whole are as if they were not opened."""
    shown = [i for i, stream in enumerate(timeline.streams) if not stream.visibility.hides_all]
    return [
        MachineEvents(timeline, ids, needs_stamps=needs_stamps)
        for ids in timeline.machines(shown or None).values()
    ]
