"""Runs the engine's table passes, and turns what they give into Tables."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import TASK_EDGE, Encoding
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.rows import order_by
from ksharkpy.engine.work import progress_bar, thread_count
from ksharkpy.files.file import File
from ksharkpy.files.layout import Access, Field
from ksharkpy.printing.messages import Payloads, constant_messages, formatted_messages
from ksharkpy.tables.columns import Column, Ragged, StringColumn, masked, object_array
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline


def record_column(name: str, encoding: Encoding) -> Field:
    """A column that comes from the record itself, not from its payload."""
    is_wide = encoding in (Encoding.TS, Encoding.OFFSET, Encoding.REQUEST)
    return Field(name, "integer", np.dtype(np.int64 if is_wide else np.int32), encoding=encoding)


class Requests(NamedTuple):
    offsets: NDArray[np.int64]
    streams: NDArray[np.int32]


@dataclass(frozen=True)
class Plan:
    """A Plan lists the columns of one table. Events whose plans are equal share the table."""

    key: Hashable
    columns: tuple[Field, ...]
    owner: tuple[File, int] | None = None
    """A file and event id, for a table that no other may share, such as one with messages."""


def plan_for(key: Hashable, columns: tuple[Field, ...], file: File, event_id: int) -> Plan:
    needs_file = any(column.is_message for column in columns)
    return Plan(key, columns, (file, event_id) if needs_file else None)


def empty_column(field: Field) -> Column:
    if field.kind == "string":
        return StringColumn(np.empty((0, *field.shape), np.int32), object_array([]))
    if field.kind == "ragged":
        return Ragged(np.empty(0, field.dtype), np.zeros(1, np.int64))
    return np.empty((0, *field.shape), field.dtype)


def _column(plan: Plan, field: Field, memories: tuple[_engine.Memory, ...]) -> Any:
    values, ends, strings = memories
    if field.encoding == Encoding.BYTES and plan.owner:
        payloads = Payloads(wrap(values, np.int32), wrap(strings, np.uint8), wrap(ends, np.int64))
        return formatted_messages(*plan.owner, payloads) if field.is_message else payloads
    if field.is_message and plan.owner:
        return constant_messages(plan.owner[0], wrap(values, f"u{field.access.size}"))
    if field.encoding in (Encoding.TEXT, Encoding.MARKER_HEAD):
        text = _decoded(_shaped(wrap(values, np.int32), field), strings, ends)
        return _split_lines(text) if field.is_lines else text
    if field.kind == "ragged":
        offsets = wrap(ends, np.int64)
        return Ragged(wrap(values, field.dtype), offsets) if len(offsets) else empty_column(field)
    return _shaped(wrap(values, field.dtype), field)


def _decoded(codes: NDArray[Any], strings: _engine.Memory, ends: _engine.Memory) -> StringColumn:
    """The engine's strings differ, and stay so unless one spells out another's escaped byte."""
    texts = _engine.decode_texts(strings, ends)
    if ord("\\") in wrap(strings, np.uint8):
        return StringColumn.of(codes, texts)
    return StringColumn(codes, object_array(texts))


def _split_lines(text: StringColumn) -> Ragged:
    lines: list[list[str]] = [each.split("\n") if each else [] for each in text.values]
    offsets = np.cumsum([0, *map(len, lines)], dtype=np.int64)
    return Ragged(object_array(line for each in lines for line in each), offsets)[text.codes]


def _columns(plan: Plan, table: Iterable[tuple[_engine.Memory, ...]]) -> dict[str, Any]:
    memories = iter(table)
    columns = {}
    for field in plan.columns:
        columns[field.name] = _column(plan, field, next(memories))
        if field.presence:
            columns[field.name] = masked(columns[field.name], ~wrap(next(memories)[0], np.bool_))
    return columns


def _engine_columns(field: Field, event: str) -> Iterator[tuple[Any, ...]]:
    what = f"field {field.name} of {event}"
    yield field.encoding, field.access, what
    if field.presence:
        yield Encoding.BOOLS, field.presence, what


def _shaped(items: NDArray[Any], field: Field) -> NDArray[Any]:
    return items.reshape(-1, *field.shape) if field.shape else items


def _run_pass(
    timeline: Timeline,
    plan: Callable[[File, int], Plan | None],
    requests: Requests | None,
    threads: int | None,
    progress: bool | None,
    *for_inputs: Any,
) -> tuple[dict[Plan, Any], list[tuple[int, int]], list[bytes]]:
    """Return the memory of each plan's table, and the rest of what `load_tables` gives."""
    numbers: dict[Plan, int] = {}

    def planner(stream_id: int, event_id: int) -> tuple[int, tuple[Any, ...]]:
        file = timeline.streams[stream_id].file
        chosen = plan(file, event_id)
        if chosen is None:
            return -1, ()
        event = file.catalog.any_name(event_id)
        columns = tuple(each for f in chosen.columns for each in _engine_columns(f, event))
        return numbers.setdefault(chosen, len(numbers)), columns

    with progress_bar(progress, "reading fields", "block" if requests else "B") as report:
        inputs: Any = tuple((*each, *for_inputs) for each in timeline.inputs())
        tables, truncated, edges = _engine.load_tables(
            inputs, planner, thread_count(threads), report, *(requests or ())
        )
    return dict(zip(numbers, tables, strict=True)), truncated, edges


def fill_columns(
    timeline: Timeline,
    plan: Callable[[File, int], Plan | None],
    requests: Requests | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> dict[Plan, dict[str, Any]]:
    """Pass over the visible records, or the visible ones among `requests`.

    `plan` is asked once for each stream and event id that has records. Only its tables come back.
    """
    tables, *_ = _run_pass(timeline, plan, requests, threads, progress)
    return {each: _columns(each, table) for each, table in tables.items()}


def fill_with_task_edges(
    timeline: Timeline, plan: Callable[[File, int], Plan | None], switch_id: int, next_pid: Access
) -> tuple[dict[Plan, dict[str, Any]], list[Table]]:
    """Do as `fill_columns`, and also give each stream's records at which the running task changes.

    csrc/core/task_edges.h says which those are. `switch_id` is -1 if there is no such event.
    """
    tables, _, found = _run_pass(timeline, plan, None, None, None, (switch_id, next_pid))
    edges = []
    for rows in (np.frombuffer(each, TASK_EDGE) for each in found):
        names = {"ts": "ts", "common_offset": "offset", "common_cpu": "cpu", "common_pid": "pid"}
        table = Table({name: rows[member].copy() for name, member in names.items()})
        is_in_order = (table["ts"][1:] > table["ts"][:-1]).all()
        edges.append(table if is_in_order else table[order_by(table["ts"], table["common_offset"])])
    return {each: _columns(each, table) for each, table in tables.items()}, edges


def truncated_offsets(timeline: Timeline) -> list[int]:
    """Find the records that salvage leaves out of their tables, as a field reaches outside them."""

    def plan(file: File, event_id: int) -> Plan:
        found = file.event_format(event_id)
        return Plan(event_id, found.common_fields + found.fields)

    return sorted(offset for _, offset in _run_pass(timeline, plan, None, None, False)[1])


def empty_table(plan: Plan) -> Table:
    return Table({field.name: empty_column(field) for field in plan.columns})
