"""Reading records again, by their offsets."""

import operator
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import Encoding
from ksharkpy.errors import MissingFieldError, MissingRecordError
from ksharkpy.files.catalog import translation
from ksharkpy.files.file import File
from ksharkpy.files.layout import EventFormat, Field
from ksharkpy.load.columns import (
    Plan,
    Requests,
    empty_column,
    fill_columns,
    plan_for,
    record_column,
)
from ksharkpy.load.events import LEADING_COLUMNS, missing_field
from ksharkpy.load.transforms import MATRIX_COLUMNS
from ksharkpy.tables.columns import Column, assemble, cell
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.text import suggest
from ksharkpy.util.times import EARLIEST, LATEST

# The name is no C identifier, so no field has it.
REQUEST = record_column("<request>", Encoding.REQUEST)
MATRIX_FIELDS = tuple(
    record_column(name, Encoding[name.upper()]) for name in (*MATRIX_COLUMNS, "request")
)


def _integers(values: Any, dtype: type[np.integer[Any]], what: str) -> NDArray[Any]:
    array = np.asarray(values)
    if array.ndim != 1 or (array.size and array.dtype.kind not in "iu"):
        raise TypeError(f"{what} must be one column of integers")
    return np.require(array, dtype, ["C", "A"])


def requests_of(timeline: Timeline, rows: Any) -> Requests:
    """Take the offsets and streams from a table or DataFrame, or from a plain list of offsets."""
    names = getattr(rows, "columns", rows if isinstance(rows, dict) else None)
    prefix = "common_" if names is not None and "common_offset" in names else ""
    if names is not None and prefix + "offset" not in names:
        raise ValueError("the rows need their 'offset' column, by which records are found")
    offsets = _integers(rows if names is None else rows[prefix + "offset"], np.int64, "offsets")
    if names is not None and prefix + "stream" in names:
        return Requests(offsets, _integers(rows[prefix + "stream"], np.int32, "streams"))
    if len(timeline.streams) > 1:
        raise ValueError("the trace has several streams, so the rows need their 'stream' column")
    return Requests(offsets, np.zeros(len(offsets), np.int32))


def one_request(timeline: Timeline, offset: int, stream: int) -> Requests:
    file = timeline.stream(stream).file
    if not EARLIEST <= operator.index(offset) <= LATEST:
        raise MissingRecordError(f"{file.path}: no record is at offset {offset}")
    return Requests(np.array([offset], np.int64), np.array([stream], np.int32))


def matrix_rows(timeline: Timeline, requests: Requests) -> Table:
    """Read the matrix's columns and `request` for the visible records, in no particular order."""

    def plan(file: File, event_id: int) -> Plan:
        return Plan(file.catalog, MATRIX_FIELDS)

    parts = [Table({field.name: empty_column(field) for field in MATRIX_FIELDS})]
    for each, columns in fill_columns(timeline, plan, requests).items():
        if ids := translation(each.key, timeline.catalog):
            columns["event"] = np.frombuffer(ids, np.uint16)[columns["event"]].astype(np.int32)
        parts.append(Table(columns))
    return stack(parts[1:] or parts)


def read_fields(
    timeline: Timeline,
    requests: Requests,
    choose: Callable[[EventFormat], Iterable[Field]],
    keeps_events_apart: bool = False,
    threads: int | None = None,
) -> list[tuple[Plan, NDArray[np.int64], dict[str, Any]]]:
    """The chosen fields, in parts: each with its plan and the requests that its rows answer.

    With `keeps_events_apart`, a plan's key is the file and event id.
    """

    def plan(file: File, event_id: int) -> Plan | None:
        fields = tuple(choose(file.event_format(event_id)))
        key = (file, event_id) if keeps_events_apart else None
        return plan_for(key, (REQUEST, *fields), file, event_id) if fields else None

    filled = fill_columns(timeline.unfiltered, plan, requests, threads)
    return [(each, columns.pop(REQUEST.name), columns) for each, columns in filled.items()]


def _find(event: EventFormat, name: str) -> Field | None:
    return next((field for field in LEADING_COLUMNS if field.name == name), None) or event.find(
        name
    )


def _any_field_named(timeline: Timeline, name: str) -> Field | None:
    """Find the field in any event, to learn the dtype of a column whose rows are all masked."""
    for file in timeline.files:
        if found := file.any_field_named(name):
            return found
    return _find(EventFormat("", ()), name)


def read_field(timeline: Timeline, rows: Any, name: str, threads: int | None) -> Column:
    requests = requests_of(timeline, rows)
    seen: set[str] = set()

    def choose(event: EventFormat) -> Iterable[Field]:
        seen.update(field.name for field in event.fields + event.common_fields)
        return filter(None, [_find(event, name)])

    parts = [
        (columns[name], places)
        for _, places, columns in read_fields(timeline, requests, choose, threads=threads)
    ]
    if not parts:
        found = _any_field_named(timeline, name)
        if found is None:
            raise MissingFieldError(
                f"{timeline.label}: no event has a field {name!r}.{suggest(name, seen)}"
            )
        parts = [(empty_column(found), np.empty(0, np.int64))]
    return assemble(parts, len(requests.offsets))


def plain_value(column: Column, row: int) -> Any:
    """Give one row's value as a Python number or str, or as an array."""
    value = cell(column, row)
    return value.item() if isinstance(value, np.generic) else value


def read_event_field(timeline: Timeline, offset: int, name: str, stream: int) -> Any:
    def choose(event: EventFormat) -> Iterable[Field]:
        found = _find(event, name)
        if found is None:
            raise missing_field(
                timeline.label, event.name, name, (field.name for field in event.fields)
            )
        return [found]

    [(_, places, columns)] = read_fields(
        timeline, one_request(timeline, offset, stream), choose, threads=1
    )
    return plain_value(columns[name], 0) if len(places) else None
