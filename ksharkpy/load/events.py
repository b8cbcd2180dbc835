"""Event tables: all the records of an event, with its fields as columns."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from ksharkpy.engine.constants import Encoding
from ksharkpy.errors import MissingFieldError
from ksharkpy.files.file import File
from ksharkpy.files.layout import RECORD_COLUMNS, EventFormat, Field
from ksharkpy.load import marker_events, transforms
from ksharkpy.load.columns import (
    Plan,
    empty_column,
    empty_table,
    fill_columns,
    plan_for,
    record_column,
)
from ksharkpy.tables.columns import Ragged, StringColumn, concatenate
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.rules import EventRule
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import suggest

Wanted: TypeAlias = Mapping[str, Iterable[str] | None] | Iterable[str] | None

LEADING_COLUMNS = tuple(
    map(
        record_column,
        RECORD_COLUMNS,
        (Encoding.TS, Encoding.CPU, Encoding.PID, Encoding.OFFSET, Encoding.STREAM),
    )
)


def variants(timeline: Timeline, name: str) -> list[tuple[File, int]]:
    """List each file that describes the event, with the event's id in that file."""
    return [(file, file.catalog.ids[name]) for file in timeline.files if name in file.catalog.ids]


def missing_field(label: str, event: str, name: str, known: Iterable[str]) -> MissingFieldError:
    names = list(dict.fromkeys(known))
    return MissingFieldError(
        f"{label}: {event} has no field {name!r}.{suggest(name, names)} There are {names}."
    )


def _united_field(fields: list[Field]) -> Field:
    if len({(field.kind, field.dtype, field.shape) for field in fields}) == 1:
        return fields[0]
    column = concatenate([empty_column(field) for field in fields])
    if isinstance(column, Ragged):
        return replace(fields[0], kind="ragged", dtype=column.dtype, shape=())
    return (
        fields[0]
        if isinstance(column, StringColumn)
        else replace(fields[0], dtype=column.dtype, shape=column.shape[1:])
    )


def knows(timeline: Timeline, name: str) -> bool:
    """Tell whether a file describes the event, or has markers of that name."""
    return timeline.catalog.knows(name) or marker_events.knows(timeline, name)


def event_format(timeline: Timeline, name: str) -> EventFormat:
    """Describe the event, with every field that it has in any of the files."""
    if marker_events.is_marker(timeline, name):
        name = marker_events.full_name(timeline, name)
        return marker_events.event_of(timeline, name).format(name)
    full_name = timeline.catalog.full_name(name, timeline.label)
    formats = dict.fromkeys(
        file.event_format(event_id) for file, event_id in variants(timeline, full_name)
    )

    def unite(fields: Iterable[Field]) -> tuple[Field, ...]:
        by_name: dict[str, list[Field]] = {}
        for field in fields:
            by_name.setdefault(field.name, []).append(field)
        return tuple(map(_united_field, by_name.values()))

    return EventFormat(
        full_name,
        unite(field for each in formats for field in each.fields),
        unite(field for each in formats for field in each.common_fields),
    )


def resolve(timeline: Timeline, name: str, fields: Iterable[str] | None) -> tuple[str, list[str]]:
    """Find the event's full name, and the fields to load beside the leading columns."""
    found = event_format(timeline, name)
    if fields is None:
        return found.name, [field.name for field in found.fields]
    names = [each for each in dict.fromkeys(listed(fields)) if each not in RECORD_COLUMNS]
    for each in names:
        if not found.find(each):
            raise missing_field(timeline.label, found.name, each, (f.name for f in found.fields))
    return found.name, names


def leading_columns(timeline: Timeline) -> tuple[Field, ...]:
    return LEADING_COLUMNS if len(timeline.streams) > 1 else LEADING_COLUMNS[:-1]


def _in_time_order(parts: list[Table]) -> Table:
    """Merge tables by time. Each must be in order already, and no two may share a stream."""
    table = stack(parts)
    if sum(len(part) > 0 for part in parts) <= 1:
        return table
    return table[np.lexsort([table[name] for name in ("common_stream", "ts") if name in table])]


def after_transforms(timeline: Timeline, table: Table, name: str) -> Table:
    """Plugins shape the matrix. An event table stays as recorded, but loses the hidden rows."""
    if not transforms.hides_rows(timeline):
        return table
    rows = Table(
        {each.removeprefix("common_"): table[each] for each in RECORD_COLUMNS if each in table}
    )
    rows["event"] = np.full(len(table), timeline.catalog.ids.get(name, -1), np.int32)
    return table[transforms.surviving(timeline, rows, np.arange(len(table)))]


def _load_markers(
    timeline: Timeline, wanted: dict[str, list[str]], threads: int | None, progress: bool | None
) -> dict[str, Table]:
    timeline.require_one_unit()
    leading = leading_columns(timeline)
    # No key can have this name.
    text = "<message>"
    empty = empty_table(Plan(None, leading))
    empty[text] = StringColumn.of(np.empty(0, np.int32), [])
    found: dict[str, list[Table]] = {name: [] for name in wanted}
    for messages in marker_events.load_messages(timeline, leading, threads, progress):
        records = Table({**messages.records.raw_columns, text: messages.texts})
        holder = messages.file.catalog.names[messages.event_id]
        for name, rows in messages.by_name():
            if name in wanted:
                found[name].append(after_transforms(timeline, records[rows], holder))
    tables = {}
    for name, parts in found.items():
        table = stack(parts or [empty])
        if len(parts) > 1:
            order = ("common_offset", "common_stream", "ts")
            table = table[np.lexsort([table[each] for each in order if each in table])]
        texts = table.raw_columns.pop(text)
        assert isinstance(texts, StringColumn)
        fields = marker_events.event_of(timeline, name).read(texts, wanted[name])
        tables[name] = Table(table.raw_columns | fields, name)
    return tables


def load_tables(
    timeline: Timeline,
    wanted: dict[str, list[str]] | None,
    threads: int | None = None,
    progress: bool | None = None,
) -> dict[str, Table]:
    """Load the wanted fields of events, by full name. None loads all that have records, in full.

    Marker events are loaded only by name, and take a pass of their own.
    """
    if wanted is None or not any(marker_events.is_marker(timeline, name) for name in wanted):
        return _load_recorded(timeline, wanted, threads, progress)
    markers = {name: wanted[name] for name in wanted if marker_events.is_marker(timeline, name)}
    tables = _load_markers(timeline, markers, threads, progress)
    if others := {name: fields for name, fields in wanted.items() if name not in markers}:
        tables |= _load_recorded(timeline, others, threads, progress)
    return {name: tables[name] for name in wanted}


def _load_recorded(
    timeline: Timeline,
    wanted: dict[str, list[str]] | None,
    threads: int | None,
    progress: bool | None,
) -> dict[str, Table]:
    def plan(file: File, event_id: int) -> Plan:
        found = file.event_format(event_id)
        fields = (
            found.fields if wanted is None else filter(None, map(found.find, wanted[found.name]))
        )
        return plan_for(found.name, (*leading_columns(timeline), *fields), file, event_id)

    shown = timeline
    if wanted is not None:
        rule = EventRule(frozenset(wanted), True)
        shown = timeline.narrowed(lambda stream: stream.visibility.also(rule))
    shown.require_one_unit()
    filled: dict[str, dict[Plan, Table]] = {}
    for each, columns in fill_columns(shown, plan, None, threads, progress).items():
        filled.setdefault(str(each.key), {})[each] = Table(columns)

    tables = {}
    for name in sorted(filled) if wanted is None else wanted:
        # A kernel without records of the event still adds its fields, so columns are foreseeable.
        plans = dict.fromkeys(plan(*variant) for variant in variants(timeline, name))
        parts = {each: empty_table(each) for each in plans} | filled.pop(name, {})
        table = after_transforms(timeline, _in_time_order(list(parts.values())), name)
        table.event = name
        if len(table) or wanted is not None:
            tables[name] = table
    return tables


def load_events(
    timeline: Timeline, events: Wanted, threads: int | None, progress: bool | None
) -> dict[str, Table]:
    if events is None:
        return load_tables(timeline, None, threads, progress)
    asked = events if isinstance(events, Mapping) else dict.fromkeys(listed(events))
    resolved = {key: resolve(timeline, key, fields) for key, fields in asked.items()}
    wanted: dict[str, list[str]] = {}
    for name, fields in resolved.values():
        wanted[name] = list(dict.fromkeys([*wanted.get(name, []), *fields]))
    tables = load_tables(timeline, wanted, threads, progress)
    leading = [field.name for field in leading_columns(timeline)]
    return {key: tables[name][[*leading, *fields]] for key, (name, fields) in resolved.items()}
