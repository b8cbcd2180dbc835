"""Named tracks of slices, for results and gaps. They are Perfetto's track events."""

from collections.abc import Sequence as Listed
from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.engine import _engine
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.rows import order_of
from ksharkpy.export.perfetto_events import is_integer, is_string
from ksharkpy.export.perfetto_packets import TIMESTAMP, Message, Sequence, Text
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table

TRACK_EVENT, TRACK_DESCRIPTOR = 11, 60
ANNOTATION, TYPE, TRACK, NAME = 4, 9, 11, 23
"""These are fields of a TrackEvent."""
BEGIN, END = 1, 2
NAMING = ("comm", "state", "kind", "name")
"""A slice is named by those of these columns that it has."""


def _annotation(name: str, column: Any) -> Message:
    if not is_integer(column):
        return {10: name, 6: Text(column)}
    return {10: name, {"b": 2, "u": 3, "i": 4}[column.dtype.kind]: column}


def _names(spans: Table, columns: Listed[str], default: str) -> StringColumn:
    names = StringColumn.of(np.zeros(len(spans), np.int32), [""])
    for part in (spans.raw_columns.get(each) for each in columns):
        if isinstance(part, StringColumn) and is_string(part):
            words = ["", *part.values]
            codes, pairs = pd.factorize(names.codes * np.int64(len(words)) + part.codes + 1)
            joined = (f"{names.values[n // len(words)]} {words[n % len(words)]}" for n in pairs)
            names = StringColumn.of(codes, [each.strip() for each in joined])
    return StringColumn.of(names.codes, [each or default for each in names.values])


class Tracks:
    """A Tracks numbers the tracks of one file."""

    def __init__(self, sequence: Sequence) -> None:
        self._sequence, self._count = sequence, 0

    def group(self, name: str) -> int:
        """Write a track that only holds others, and give its number."""
        self._count += 1
        self._sequence.write({TRACK_DESCRIPTOR: {1: self._count, 2: name}})
        return self._count

    def write(self, name: str, spans: Table, group: int) -> None:
        """Draw a slice for each `start` and `end`, with the other columns as its arguments.

        Spans that overlap go to several tracks of the same name, which the UI shows as one.
        """
        spans = spans[order_of(spans["start"])]
        starts, ends = (np.ascontiguousarray(spans[each], np.int64) for each in ("start", "end"))
        lanes = wrap(_engine.choose_lanes(starts, ends), np.int64)
        numbers, count = self._count + 1 + lanes, int(lanes.max(initial=0)) + 1
        track = {1: self._count + 1 + np.arange(count), 2: name, 5: group}
        self._count += count
        columns = {n: each for n, each in spans.raw_columns.items() if n not in ("start", "end")}
        begin = {TYPE: BEGIN, TRACK: numbers, NAME: _names(spans, NAMING, name)}
        begin[ANNOTATION] = [_annotation(*each) for each in columns.items()]
        packets, ranks = self._sequence.packets, np.arange(len(spans))
        self._sequence.write_packets(packets({TRACK_DESCRIPTOR: track}, np.arange(count)))
        self._sequence.write_packets(
            packets({TIMESTAMP: starts, TRACK_EVENT: begin}, ranks),
            packets({TIMESTAMP: ends, TRACK_EVENT: {TYPE: END, TRACK: numbers}}, ranks),
        )
