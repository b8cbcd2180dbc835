"""One record, in full."""

from typing import Any

from ksharkpy.load import lookup, task_names
from ksharkpy.report import lines
from ksharkpy.report.info import printed
from ksharkpy.tables.columns import cell
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.forks import cached_property
from ksharkpy.util.text import printable


class Record:
    """A Record is one record in full, as it was recorded, whatever a view or a plugin does.

    `Trace.record` makes one. `str(record)` is its line of `trace-cmd report -N`.
    """

    def __init__(self, timeline: Timeline, offset: int, stream: int) -> None:
        self._timeline = timeline.unfiltered
        self._request = lookup.one_request(timeline, offset, stream)
        row = lookup.matrix_rows(self._timeline, self._request)[0]
        self.offset = int(offset)
        """Together with `stream`, this identifies the record."""
        self.stream = int(stream)
        """This is the id of the record's stream."""
        self.ts = int(row["ts"])
        """This is the record's time, in nanoseconds or in the clock's ticks."""
        self.cpu = int(row["cpu"])
        """The record was made on this CPU."""
        self.pid = int(row["pid"])
        """This task was running."""
        self.name = timeline.catalog.any_name(int(row["event"]))
        """This is the "system/name" of the record's event."""

    @cached_property
    def comm(self) -> str:
        """This is the name that the task had at that moment."""
        return task_names.comm(self._timeline, self.pid, self.ts, self.stream)

    @cached_property
    def fields(self) -> dict[str, Any]:
        """This maps the name of each of the event's own fields to its value."""
        parts = lookup.read_fields(self._timeline, self._request, lambda event: event.fields)
        return {
            name: lookup.plain_value(column, 0)
            for _, places, columns in parts
            for name, column in columns.items()
            if len(places)
        }

    @cached_property
    def info(self) -> str:
        """This is the text that `trace-cmd report -N` prints after the event's name."""
        return str(cell(printed(self._timeline, self._request), 0))

    @cached_property
    def latency_flags(self) -> str:
        """These flags, such as "d.h1.", show interrupts off, rescheduling, context and depth."""
        return str(cell(printed(self._timeline, self._request, wants_flags=True), 0))

    def __str__(self) -> str:
        """Write the report's line. As in trace-cmd, the task has the name that was saved last."""
        return lines.line(self._timeline, self._request)

    def __repr__(self) -> str:
        return f"<Record {printable(str(self).strip())}>"
