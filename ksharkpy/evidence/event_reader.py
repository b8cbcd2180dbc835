"""Reads the tables of the events that an analysis wants, whole or for a window of time."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Future
from typing import Any

import numpy as np

from ksharkpy.engine.work import in_background
from ksharkpy.evidence.scheduler_events import SWITCH
from ksharkpy.files import cache
from ksharkpy.files.file import File
from ksharkpy.files.layout import Access, EventFormat
from ksharkpy.load import marker_events, stream_stats, task_names
from ksharkpy.load.columns import Plan, empty_table, fill_with_task_edges, plan_for
from ksharkpy.load.events import leading_columns, load_tables
from ksharkpy.load.stack_fields import stack_columns
from ksharkpy.load.stacks import stacks_in
from ksharkpy.tables.table import Table
from ksharkpy.timeline.rules import EventRule, Visibility
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.times import EARLIEST, LATEST

STACK = "<stack>"
"""Asked for like a field, this gives the joined stacks of an event whose records hold their own."""

Counts = tuple[int, ...]
"""The number of an event's records in each stream."""


def event_id_in(file: File, name: str) -> int | None:
    """A text may not know an event's system. Marker events get ids below 0."""
    ids = file.catalog.ids
    if name.startswith(marker_events.PREFIX) and name not in ids:
        markers = marker_events.events_of(file)
        return ~[*markers].index(name) if name in markers else None
    return ids.get(name, ids.get("text/" + name.partition("/")[2]))


class EventReader:
    """It serves one call, and reads some buffers of one file. `wanted` has each id's fields."""

    def __init__(self, timeline: Timeline, wanted: Mapping[int, list[str]]) -> None:
        self.timeline, self.file, self.wanted = timeline, timeline.streams[0].file, wanted
        self.key = tuple(stream.index for stream in timeline.streams)
        self.tables: dict[int, Table] = {}
        """These have been read whole."""
        self.edges: list[Table] = []
        """These are the task edges of each stream, once anything has been read whole."""
        self._naming: Future[None] | None = None

    def _marker(self, event_id: int) -> tuple[str, marker_events.MarkerEvent]:
        return [*marker_events.events_of(self.file).items()][~event_id]

    def event_format(self, event_id: int) -> EventFormat:
        if event_id >= 0:
            return self.file.event_format(event_id)
        name, event = self._marker(event_id)
        return event.format(name)

    def plan(self, event_id: int, fields: Iterable[str]) -> Plan:
        found = filter(None, map(self.event_format(event_id).find, dict.fromkeys(fields)))
        own = (each for each in found if each.name != "common_pid")
        return plan_for(event_id, (*leading_columns(self.timeline), *own), self.file, event_id)

    def _read(
        self, wanted: Mapping[int, list[str]], first: int, last: int
    ) -> tuple[dict[int, Table], list[Table]]:
        """Give the table of each event that has records, and the task edges of each stream."""

        def plan(_: File, event_id: int) -> Plan | None:
            if event_id not in wanted:
                return None
            own = self.plan(event_id, wanted[event_id])
            if STACK in wanted[event_id] and (more := stack_columns(self.event_format(event_id))):
                in_background(getattr, self.file, "symbols")  # they are parsed during the pass
                columns = {each.name: each for each in (*more, *own.columns)}
                return Plan(event_id, tuple(columns.values()), (self.file, event_id))
            return own

        rule = EventRule(frozenset(map(self.file.catalog.any_name, wanted)), True)
        shown = self.timeline.narrowed(lambda _: Visibility(first, last, (rule,)))
        switch_id = event_id_in(self.file, SWITCH)
        next_pid = None if switch_id is None else self.file.event_format(switch_id).find("next_pid")
        if switch_id is None or next_pid is None:
            filled, edges = fill_with_task_edges(shown, plan, -1, Access())
        else:
            filled, edges = fill_with_task_edges(shown, plan, switch_id, next_pid.access)
        for each, columns in filled.items():
            if STACK in columns:
                columns[STACK] = stacks_in(self.timeline, each, columns).joined()
        tables = {each.key: Table(columns) for each, columns in filled.items()}
        tables |= self._read_markers({i: wanted[i] for i in wanted if i < 0}, first, last)
        # The edges are those of whole blocks, which reach beyond the window.
        return tables, [each.between(first, last + 1) for each in edges]  # type: ignore[return-value]

    def _read_markers(
        self, wanted: Mapping[int, list[str]], first: int, last: int
    ) -> dict[Any, Table]:
        if not wanted:
            return {}
        leading = leading_columns(self.timeline)
        fields = {
            self._marker(i)[0]: [each.name for each in self.plan(i, names).columns[len(leading) :]]
            for i, names in wanted.items()
        }
        tables = load_tables(self.timeline.narrowed(lambda _: Visibility(first, last)), fields)
        return {i: Table(tables[self._marker(i)[0]].raw_columns) for i in wanted}

    def read_window(
        self, ids: Iterable[int], first: int, last: int
    ) -> tuple[dict[int, Table], list[Table]]:
        """Give a table for each of the events, even if it is empty, and each stream's edges."""
        wanted = {event_id: self.wanted[event_id] for event_id in ids}
        tables, edges = self._read(wanted, first, last)
        for event_id in wanted.keys() - tables.keys():
            tables[event_id] = empty_table(self.plan(event_id, wanted[event_id]))
        return tables, edges

    def read_whole(self, ids: Iterable[int], *, learns_names: bool) -> None:
        """Add to `tables` in one pass, which can learn the names of tasks too."""
        wanted = {event_id: [*self.wanted[event_id]] for event_id in ids}
        stream, catalog = self.timeline.streams[0], self.file.catalog
        learns_names &= not (self._naming or task_names.knows_names(stream))
        learns_names &= self.timeline == task_names.all_buffers(stream)
        if learns_names:
            for event, fields in task_names.name_fields(self.timeline).items():
                wanted.setdefault(catalog.ids[event], []).extend(fields)
        tables, self.edges = self._read(wanted, EARLIEST, LATEST)
        if learns_names:
            name_sources = {catalog.names[i]: table for i, table in tables.items() if i >= 0}
            self._naming = in_background(task_names.learn_names, stream, name_sources)
        self.tables |= {event_id: tables[event_id] for event_id in ids if event_id in tables}

    def whole(self, event_id: int) -> Table:
        """Give what `read_whole` has read. Salvage may have left out all records of an event."""
        if event_id in self.tables:
            return self.tables[event_id]
        return empty_table(self.plan(event_id, self.wanted[event_id]))

    def await_names(self) -> None:
        if self._naming:
            self._naming.result()

    def _counts_in(self, table: Table) -> Counts:
        if "common_stream" not in table:
            return (len(table),)
        return tuple(np.bincount(table["common_stream"], minlength=len(self.key)).tolist())

    def known_counts(self) -> dict[int, Counts]:
        return cache.look_up(self.file, ("counts", self.key)) or {}

    def count_by_reading(self) -> dict[int, Counts]:
        """Count the wanted events' records. Those that have never been counted are read whole."""
        known = self.known_counts()
        if unknown := [event_id for event_id in self.wanted if event_id not in known]:
            self.read_whole(unknown, learns_names=True)
            known |= {i: self._counts_in(self.tables.get(i, Table({}))) for i in unknown}
            cache.store(self.file, ("counts", self.key), known)
        return {event_id: known[event_id] for event_id in self.wanted}

    def count_by_statistics(self) -> dict[int, Counts]:
        """Count the wanted events' records without keeping any of them."""
        streams = [stream_stats.stats_of(stream).events for stream in self.timeline.streams]

        def counts(event_id: int) -> Counts:
            if event_id < 0:
                return tuple(self._marker(event_id)[1].records[index] for index in self.key)
            return tuple(events[self.file.catalog.any_name(event_id)] for events in streams)

        return {event_id: counts(event_id) for event_id in self.wanted}
