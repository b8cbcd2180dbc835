"""One machine's part of a trace, with all its records, whatever a view hides."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra import gaps
from ksharkpy.engine.work import thread_count
from ksharkpy.errors import ClockError
from ksharkpy.evidence.duplicates import without_copies
from ksharkpy.files.file import File
from ksharkpy.load import stream_stats, task_names
from ksharkpy.load.columns import Plan, fill_columns, plan_for
from ksharkpy.load.events import leading_columns, missing_field
from ksharkpy.printing.labels import labeller
from ksharkpy.tables.columns import StringColumn, is_masked
from ksharkpy.tables.table import Table
from ksharkpy.timeline.rules import EventRule, Visibility
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.times import NANOSECONDS


@dataclass(frozen=True)
class FieldSpec:
    """The fields of one event that an analysis reads."""

    numbers: tuple[str, ...] = ()
    """A record without one of these counts as lost."""
    defaults: Mapping[str, int] = field(default_factory=dict)
    """Numbers that may be absent."""
    others: tuple[str, ...] = ()
    """Of any kind. They are left out if the event lacks them."""
    labelled: str | None = None
    """One of those, whose labels in the print format will be asked for."""

    @property
    def names(self) -> list[str]:
        return [*self.numbers, *self.defaults, *self.others]


def _integers(column: Any) -> NDArray[Any]:
    """In a text, one garbled value makes a column of strings. That one is masked here."""
    if isinstance(column, StringColumn):
        numbers = pd.to_numeric(pd.Series([*column.values, ""], dtype=object), errors="coerce")
        column = numbers.to_numpy(float)[column.codes]
    if not isinstance(column, np.ndarray) or column.ndim != 1:
        return np.ma.array(np.zeros(len(column), np.int64), mask=True)
    if column.dtype.kind != "f":
        return column
    values = np.ma.filled(column, np.nan)
    is_integer = (np.abs(values) <= 2**53) & (values == np.floor(values))
    return np.ma.array(np.where(is_integer, values, 0).astype(np.int64), mask=~is_integer)


def _in_background(function: Callable[..., Any], *arguments: Any) -> Future[Any]:
    """For work in another process or in C. Given a second CPU, it runs beside the analysis."""
    executor = ThreadPoolExecutor(1)
    future = executor.submit(copy_context().run, function, *arguments)
    executor.shutdown(wait=thread_count(None) == 1)
    return future


class MachineEvents:
    """Its times are the file's own, without the clock offset."""

    def __init__(self, timeline: Timeline, stream_ids: list[int]) -> None:
        first = timeline.streams[stream_ids[0]]
        self.id = stream_ids[0]
        self.file = first.file
        self.clock_offset = first.clock_offset
        self.stream_ids = stream_ids
        self.visibility = timeline.whole_visibility(self.id)
        streams = [OpenStream(self.file, timeline.streams[i].index) for i in stream_ids]
        filled = [stream for stream in dict.fromkeys(streams) if stream.may_have_rows]
        for stream in filled:
            if stream.facts["unit"] != NANOSECONDS:
                raise ClockError(
                    f"{self.file.path}: buffer {stream.facts['buffer']!r} has clock "
                    f"{stream.facts['clock']}, which does not count nanoseconds. Record with "
                    "another: trace-cmd record -C mono."
                )
        self.timeline = Timeline(tuple(filled or streams[:1]))
        self.tables: dict[str, Table] = {}
        """Of the needed events that have records, under the names that were asked for."""
        self.gaps = gaps.united([])
        self._labellers: dict[str, Future[Callable[[int], str] | None]] = {}
        self._naming: Future[None] | None = None

    def event_id(self, name: str) -> int | None:
        """A text may not know an event's system."""
        ids = self.file.catalog.ids
        return ids.get(name, ids.get("text/" + name.partition("/")[2]))

    def events_matching(self, glob: str) -> list[str]:
        return self.file.catalog.globbed(glob)

    def _fill(self, wanted: dict[int, list[str]]) -> dict[int, Table]:
        def plan(file: File, event_id: int) -> Plan | None:
            if event_id not in wanted:
                return None
            found = filter(
                None, map(file.event_format(event_id).find, dict.fromkeys(wanted[event_id]))
            )
            own = (each for each in found if each.name != "common_pid")
            return plan_for(event_id, (*leading_columns(self.timeline), *own), file, event_id)

        rule = EventRule(frozenset(map(self.file.catalog.any_name, wanted)), True)
        filled = fill_columns(self.timeline.narrowed(lambda _: Visibility(rules=(rule,))), plan)
        return {each.key: Table(columns) for each, columns in filled.items()}  # type: ignore[misc]

    def load(self, needs: Mapping[str, FieldSpec]) -> None:
        """Fill `tables` and `gaps` in one pass, which also learns the names of tasks."""
        ids = {name: number for name in needs if (number := self.event_id(name)) is not None}
        wanted = {event_id: needs[name].names for name, event_id in ids.items()}
        stream, catalog = self.timeline.streams[0], self.file.catalog
        learns_names = not task_names.knows_names(
            stream
        ) and self.timeline == task_names.all_buffers(stream)
        naming = task_names.name_fields(self.timeline) if learns_names else {}
        for name, fields in naming.items():
            wanted.setdefault(catalog.ids[name], []).extend(fields)
        for name, event_id in ids.items():
            if (labelled := needs[name].labelled) and (
                found := self.file.event_format(event_id).find(labelled)
            ):
                self._labellers[name] = _in_background(labeller, self.file, event_id, found)
        tables = self._fill(wanted) if ids else {}
        if learns_names and ids:
            name_sources = {
                catalog.names[i]: Table(table.raw_columns) for i, table in tables.items()
            }
            self._naming = _in_background(task_names.learn_names, stream, name_sources)

        lost = []
        sources = {0} if len(self.timeline.streams) == 1 else set()
        for name, event_id in ids.items():
            if len(tables.get(event_id, ())):
                records, unreadable = self._as_needed(name, tables[event_id], needs[name])
                lost.append(unreadable)
                if "common_stream" in records:
                    sources.update(np.unique(records["common_stream"]).tolist())
                    records = without_copies(records, name, self.timeline)
                self.tables[name] = records
        for index in sources if self.tables else ():
            marked = stream_stats.gaps_of(self.timeline.streams[index])
            lost.append(np.column_stack([marked["cpu"], marked["since"], marked["ts"]]))
        self.gaps = gaps.united([*lost, *map(gaps.on_any_cpu, lost)])

    def _as_needed(self, event: str, records: Table, need: FieldSpec) -> tuple[Table, gaps.Gaps]:
        """With plain integers, and a gap in place of each record that lacks one."""
        is_readable = np.ones(len(records), bool)
        for name in need.numbers:
            if name not in records:
                known = self.file.event_format(self.event_id(event) or 0).fields
                raise missing_field(self.file.path, event, name, (each.name for each in known))
            records[name] = column = _integers(records.raw_columns[name])
            if is_masked(column):
                is_readable &= ~np.ma.getmaskarray(column)
                records[name] = column.data
        for name, default in need.defaults.items():
            if name not in records:
                records[name] = np.broadcast_to(default, len(records))
            elif is_masked(column := _integers(records.raw_columns[name])):
                records[name] = np.ma.filled(column.astype(np.int64), default)
        if is_readable.all():
            return records, gaps.united([])
        ts = records["ts"][~is_readable]
        return records[is_readable], np.column_stack(
            [records["common_cpu"][~is_readable], ts - 1, ts + 1]
        )

    @property
    def span(self) -> tuple[int, int]:
        """The times of the first record and the last, of any event."""
        spans = [span for stream in self.timeline.streams if (span := stream.span())]
        firsts, lasts = zip(*(spans or [(0, 0)]), strict=True)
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
        label = self._labellers[event].result() if event in self._labellers else None
        text = label(value) if label else ""
        return "" if text.startswith("0x") else text

    def has_any(self, events: Iterable[str]) -> bool:
        return any(event in self.tables for event in events)


def machines_of(timeline: Timeline) -> list[MachineEvents]:
    """Buffers that a view hides whole are as if they were not opened."""
    shown = [i for i, stream in enumerate(timeline.streams) if not stream.visibility.hides_all]
    return [MachineEvents(timeline, ids) for ids in timeline.machines(shown or None).values()]
