"""The list of records: its filter, its pages, and one record's details."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ksharkpy.load import task_names
from ksharkpy.load.notations import writer_of
from ksharkpy.paint.clock import Clock
from ksharkpy.report.record import Record
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.forks import cached_property
from ksharkpy.util.text import printable
from ksharkpy.viewer.records import Records

MOST_ROWS = 200
LONGEST_TEXT = 2000


def shown(value: object) -> str:
    """Make any value one line of text, of a length that a browser takes in its stride."""
    text = printable(str(value)[: LONGEST_TEXT + 1].rstrip("\n"))
    return text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}..."


def _keys(rows: Table) -> list[tuple[int, int]]:
    return [*zip(rows["stream"].tolist(), rows["offset"].tolist(), strict=True)]


class Listing:
    def __init__(self, trace: Trace, clock: Clock) -> None:
        self._trace, self._clock = trace, clock
        self.where = ""
        self.hides_others = True
        self.matches: Records | None = None

    @cached_property
    def everything(self) -> Records:
        return Records(timeline_of(self._trace))

    @property
    def records(self) -> Records:
        """These are listed, and marked in the graph."""
        return self.matches if self.matches is not None and self.hides_others else self.everything

    def filter(self, where: str) -> None:
        """A filter with a mistake raises FilterError, and changes nothing."""
        if where != self.where:
            view = self._trace.select(where=where) if where.strip() else None
            self.matches = None if view is None else Records(timeline_of(view))
            self.where = where

    def number_of(self, record: Record) -> int | None:
        return self.records.number_of(record.ts, record.stream, record.offset)

    def record_of(self, row: Any) -> Record:
        return self._trace.record(int(row["offset"]), int(row["stream"]))

    def next_match(self, origin: Record | int, step: int) -> Record | None:
        """Find the match after a record or a time, or with a step of -1 the one before it."""
        matches = self.everything if self.matches is None else self.matches
        if isinstance(origin, Record):
            number, tied_matches = matches.at(origin.ts)
            ties, key = _keys(self.everything.at(origin.ts)[1]), (origin.stream, origin.offset)
            passed = ties[: ties.index(key) + (step > 0)] if key in ties else []
            number += len({*passed} & {*_keys(tied_matches)})
        else:
            number = matches.count_before(origin)
        number -= step < 0
        is_there = 0 <= number < len(matches)
        return self.record_of(matches.numbered(number, number + 1)[0]) if is_there else None

    def cells(self, rows: Table) -> list[list[str]]:
        """Give the time, CPU, task, event and text of each record."""
        if len(rows) == 0:
            return []
        timeline = timeline_of(self._trace)
        comms = Table({"comm": task_names.comm_column(timeline, rows)})["comm"]
        names = ("ts", "stream", "cpu", "pid", "event")
        columns = *(rows[name].tolist() for name in names), comms, self._trace.info(rows)
        return [
            [
                self._clock.moment(ts),
                f"{stream}:{cpu}" if len(timeline.streams) > 1 else str(cpu),
                shown(f"{comm}-{pid}"),
                shown(timeline.catalog.any_name(event).rpartition("/")[2]),
                shown(info),
            ]
            for ts, stream, cpu, pid, event, comm, info in zip(*columns, strict=True)
        ]

    def page(self, first: int, count: int) -> dict[str, Any]:
        rows = self.records.numbered(first, first + min(count, MOST_ROWS))
        matching: set[tuple[int, int]] = set()
        if self.matches is not None and not self.hides_others and len(rows):
            found = self.matches.between(int(rows["ts"][0]), int(rows["ts"][-1]) + 1)
            matching = set() if found is None else {*_keys(found)}
        is_match = [key in matching for key in _keys(rows)]
        return {"first": first, "rows": self.cells(rows), "isMatch": is_match}

    def _fields(self, record: Record) -> Iterator[tuple[str, Any]]:
        """Write pointers and stacks as a printed table does."""
        file = timeline_of(self._trace).stream(record.stream).file
        ids = file.catalog.ids
        event = file.event_format(ids[record.name]) if record.name in ids else None
        for name, value in record.fields.items():
            field = event and event.find(name)
            if value is not None and field and (write := writer_of([file], record.name, field)):
                yield name, write(value)
            else:
                yield name, value.tolist() if isinstance(value, np.ndarray) else value

    def details(self, record: Record) -> dict[str, Any]:
        row = Table({"offset": np.array([record.offset]), "stream": np.array([record.stream])})
        [stack] = self._trace.stack(row).tolist()
        return {
            "ts": str(record.ts),
            "number": self.number_of(record),
            "title": shown(record.name),
            "place": shown(
                f"{record.comm}-{record.pid} on CPU {record.cpu} at {self._clock.moment(record.ts)}"
            ),
            "fields": [[shown(name), shown(value)] for name, value in self._fields(record)],
            "stack": [shown(frame) for frame in stack or ()],
        }
