"""One machine's part of a trace, with all its records, whatever a view hides."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra import gaps
from ksharkpy.engine.work import in_background
from ksharkpy.errors import ClockError, DamagedTraceError
from ksharkpy.evidence.coverage import Coverage, Records, blame_silent_cpus, examine
from ksharkpy.evidence.field_spec import FieldSpec, with_integers
from ksharkpy.evidence.scheduler_events import EVIDENCE, SWITCH
from ksharkpy.files.file import File
from ksharkpy.files.layout import Access
from ksharkpy.load import stream_stats, task_names
from ksharkpy.load.columns import Plan, fill_with_task_edges, plan_for
from ksharkpy.load.events import leading_columns, missing_field
from ksharkpy.printing.labels import labeller
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.rules import EventRule, Visibility
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.times import NANOSECONDS

LONGEST_RECORDING = 2**62
"""In nanoseconds, which is 146 years. No length or sum of two lengths then overflows."""


def _streams_of(records: Table) -> list[int]:
    if "common_stream" not in records:
        return [0]
    return np.flatnonzero(np.bincount(records["common_stream"])).tolist()


class MachineEvents:
    """The events that an analysis has loaded. Times are the file's own, without a clock offset."""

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
        self.tables: dict[str, Table] = {}
        """Of the needed events that have records, under the names that were asked for."""
        self.gaps = gaps.united([])
        """Those that are marked in the buffers of these events. `coverage` has the others too."""
        self.records: Records
        """The evidence on who was running, from those buffers."""
        self._coverage: Future[Coverage]
        self._labellers: dict[str, Future[Callable[[int], str] | None]] = {}
        self._naming: Future[None] | None = None

    def event_id(self, name: str) -> int | None:
        """A text may not know an event's system."""
        ids = self.file.catalog.ids
        return ids.get(name, ids.get("text/" + name.partition("/")[2]))

    def events_matching(self, glob: str) -> list[str]:
        return self.file.catalog.globbed(glob)

    def _fill(self, wanted: dict[int, list[str]]) -> tuple[dict[int, Table], list[Table]]:
        """The table of each event id, and the task edges of each stream."""

        def plan(file: File, event_id: int) -> Plan | None:
            if event_id not in wanted:
                return None
            found = filter(
                None, map(file.event_format(event_id).find, dict.fromkeys(wanted[event_id]))
            )
            own = (each for each in found if each.name != "common_pid")
            return plan_for(event_id, (*leading_columns(self.timeline), *own), file, event_id)

        rule = EventRule(frozenset(map(self.file.catalog.any_name, wanted)), True)
        shown = self.timeline.narrowed(lambda _: Visibility(rules=(rule,)))
        switch_id = self.event_id(SWITCH)
        next_pid = None if switch_id is None else self.file.event_format(switch_id).find("next_pid")
        if switch_id is None or next_pid is None:
            filled, edges = fill_with_task_edges(shown, plan, -1, Access())
        else:
            filled, edges = fill_with_task_edges(shown, plan, switch_id, next_pid.access)
        tables = {each.key: Table(columns) for each, columns in filled.items()}
        return tables, edges  # type: ignore[return-value]

    def _start_labeller(self, event: str, field: str) -> None:
        event_id = self.event_id(event)
        if event_id is not None and (found := self.file.event_format(event_id).find(field)):
            self._labellers[event] = in_background(labeller, self.file, event_id, found)

    def _load_tables(
        self, specs: Iterable[tuple[str, FieldSpec]]
    ) -> tuple[dict[int, Table], list[Table]]:
        """As `_fill`. The same pass learns the names of tasks, if they are not known yet."""
        wanted: dict[int, list[str]] = {}
        for event, spec in specs:
            if (event_id := self.event_id(event)) is not None:
                wanted.setdefault(event_id, []).extend(spec.names)
        stream, catalog = self.timeline.streams[0], self.file.catalog
        if task_names.knows_names(stream) or self.timeline != task_names.all_buffers(stream):
            return self._fill(wanted)
        for event, fields in task_names.name_fields(self.timeline).items():
            wanted.setdefault(catalog.ids[event], []).extend(fields)
        tables, edges = self._fill(wanted)
        name_sources = {catalog.names[i]: table for i, table in tables.items()}
        self._naming = in_background(task_names.learn_names, stream, name_sources)
        return tables, edges

    def load(self, needs: Mapping[str, FieldSpec]) -> None:
        """Fill `tables`, `gaps` and `records` in one pass."""
        if all(self.event_id(event) is None for event in needs):
            return
        for event, spec in needs.items():
            if spec.labelled:
                self._start_labeller(event, spec.labelled)
        by_id, edges = self._load_tables([*needs.items(), *EVIDENCE.items()])
        loaded = {
            event: by_id[event_id]
            for event in {**needs, **EVIDENCE}
            if (event_id := self.event_id(event)) in by_id and len(by_id[event_id])
        }
        main = [event for event in needs if event in loaded and not needs[event].is_aside]
        sources = sorted({i for event in main for i in _streams_of(loaded[event])})
        if not sources:
            return
        lost = [self._marked_gaps(index) for index in sources]
        for event in filter(loaded.__contains__, needs):
            self._check_fields(event, loaded[event], needs[event])
            self.tables[event], unreadable = self._prepared(
                event, loaded[event], needs[event], sources
            )
            lost.append(unreadable)
        evidence = {}
        for event, spec in EVIDENCE.items():
            if needs.get(event) == spec and event in loaded:
                evidence[event] = self.tables[event]
            elif event in loaded and all(name in loaded[event] for name in spec.numbers):
                evidence[event], unreadable = self._prepared(event, loaded[event], spec, sources)
                lost.append(unreadable)
        self.gaps = gaps.with_any_cpu(lost)
        self._examine(
            {event: table for event, table in evidence.items() if len(table)}, edges, sources
        )

    def _examine(self, evidence: dict[str, Table], edges: list[Table], sources: list[int]) -> None:
        """Only the switches' buffer tells who was running, as another's stamps differ a little."""
        if SWITCH in evidence:
            sources = _streams_of(evidence[SWITCH])[:1]
        own_edges = stack([edges[index] for index in sources])
        if len(sources) > 1:
            own_edges = own_edges[np.argsort(own_edges["ts"], kind="stable")]
        facts = self.timeline.streams[sources[0]].facts
        self.records = Records(
            evidence, own_edges, self.gaps, self.span, self.cpu_count, facts, self.comms
        )
        self._coverage = in_background(examine, self.records)

    def _prepared(
        self, event: str, table: Table, spec: FieldSpec, streams: list[int]
    ) -> tuple[Table, gaps.Gaps]:
        """As `with_integers`, for the records of these streams, and with each event once."""
        if "common_stream" not in table:
            return with_integers(table, spec)
        from ksharkpy.evidence.duplicates import without_copies  # it imports pandas

        if not spec.is_aside:
            table = table[np.isin(table["common_stream"], streams)]
        records, unreadable = with_integers(table, spec)
        return (
            without_copies(records, event, self.timeline) if len(records) else records
        ), unreadable

    def _marked_gaps(self, index: int) -> gaps.Gaps:
        marked = stream_stats.gaps_of(self.timeline.streams[index])
        return gaps.gaps_of(marked["cpu"], marked["since"], marked["ts"])

    def _check_fields(self, event: str, records: Table, spec: FieldSpec) -> None:
        for name in spec.numbers:
            if name not in records:
                known = self.file.event_format(self.event_id(event) or 0).fields
                raise missing_field(self.file.path, event, name, (each.name for each in known))

    def note_missing_events(self, times: NDArray[np.int64]) -> None:
        """Events are missing at these times. That may show a CPU that was not being recorded."""
        self._coverage = in_background(blame_silent_cpus, self.records, self.coverage, times)

    @property
    def coverage(self) -> Coverage:
        """What the buffers of the loaded events lack."""
        return self._coverage.result()

    @property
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
        if self._naming:
            self._naming.result()

    def comms(self, pids: NDArray[Any], ts: NDArray[Any]) -> StringColumn:
        self.await_names()
        return task_names.names_of(self.timeline.streams[0]).at(pids, ts)

    def label(self, event: str, value: int) -> str:
        """Of the event's `labelled` field, by the print format; "" if that has none."""
        if event == SWITCH and event not in self._labellers:
            self._start_labeller(SWITCH, "prev_state")
        label = self._labellers[event].result() if event in self._labellers else None
        text = label(value) if label else ""
        return "" if text.startswith("0x") else text

    def has_any(self, events: Iterable[str]) -> bool:
        return any(event in self.tables for event in events)


def machines_of(timeline: Timeline, *, needs_stamps: bool = True) -> list[MachineEvents]:
    """Buffers that a view hides whole are as if they were not opened."""
    shown = [i for i, stream in enumerate(timeline.streams) if not stream.visibility.hides_all]
    return [
        MachineEvents(timeline, ids, needs_stamps=needs_stamps)
        for ids in timeline.machines(shown or None).values()
    ]
