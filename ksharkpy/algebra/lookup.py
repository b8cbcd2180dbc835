"""Finds the span that is in force at each record."""

from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.algebra import blind_spots, sweeps
from ksharkpy.algebra.keys import Matching, Pairs, matching_keys, name_pairs, require_columns
from ksharkpy.algebra.operand import Operand, streams_of
from ksharkpy.algebra.own_spans import times_of
from ksharkpy.tables.table import Table
from ksharkpy.util.text import unused_name
from ksharkpy.util.times import LATEST

MACHINE = "stream of the machine"
"""This column of the records has the value that their machine has in the result's `stream`."""


def _column_for(name: str, rows: Any) -> str:
    """An event's table has the matrix's columns with "common_" before their names."""
    return f"common_{name}" if name not in rows and f"common_{name}" in rows else name


def _keyed_records(result: Operand, rows: Any, on: Matching | None) -> tuple[pd.DataFrame, Pairs]:
    """The records' times and keys, and the pairs of their columns and the result's."""
    pairs = [(_column_for(other, rows), own) for own, other in name_pairs(on)]
    require_columns(result.frame, (own for _, own in pairs), result.title)
    stream = "common_stream" if "common_stream" in rows else "stream"
    names = [*dict.fromkeys(["ts", *(name for name, _ in pairs)])]
    require_columns(pd.DataFrame(columns=list(rows.keys())), names, "the records")
    if "stream" in result.frame and stream not in rows:
        raise ValueError("the spans are of several machines, so the records need their stream")
    names += [stream] if stream in rows and stream not in names else []
    records = rows[names].to_pandas() if isinstance(rows, Table) else pd.DataFrame(rows)[names]
    if stream in records and result.machines:
        streams = streams_of(result.machines)
        records = records.assign(**{MACHINE: records[stream].map(streams).fillna(-1)})
    elif stream in records:
        records = records.assign(**{MACHINE: records[stream]})
    return records, [(MACHINE, "stream"), *pairs] if "stream" in result.frame else pairs


def _taken_or_missing(column: "pd.Series[Any]", rows: sweeps.Integers) -> Any:
    """Integers become nullable ones, as floats would lose digits of a time."""
    is_plain = isinstance(column.dtype, np.dtype) and column.dtype.kind in "iub"
    values = pd.array(column.to_numpy()) if is_plain else column.array
    return values.take(rows, allow_fill=True)


def lookup(result: Operand, rows: Table | pd.DataFrame, on: Matching | None) -> pd.DataFrame:
    records, pairs = _keyed_records(result, rows, on)
    times = times_of(records, "ts")
    count, keys, span_keys = matching_keys(records, result.frame, pairs)
    is_unknown = keys < 0
    if result.machines and MACHINE in records:
        is_unknown |= records[MACHINE].to_numpy() < 0
    found = sweeps.innermost(
        count, result.known_spans(span_keys), np.where(is_unknown, -1, keys), times
    )

    unanswered = np.flatnonzero(found < 0)
    moments = sweeps.Spans(
        unanswered, times[unanswered], times[unanswered].clip(max=LATEST - 1) + 1
    )
    is_unknown[blind_spots.unknown_time(records, moments, result.blind_spots, pairs).keys] = True
    columns = {name: _taken_or_missing(result.frame[name], found) for name in result.frame.columns}
    columns[unused_name("unknown", columns)] = is_unknown
    return pd.DataFrame(columns, index=records.index, copy=False)
