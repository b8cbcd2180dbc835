"""One record, in full."""

from functools import cached_property
from typing import Any

from ksharkpy.load import lookup, task_names
from ksharkpy.report import lines
from ksharkpy.report.info import printed
from ksharkpy.tables.columns import cell
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.text import printable


class Record:
    """As it was recorded, whatever a view or a plugin does. `str()` gives its line of a report."""

    def __init__(self, timeline: Timeline, offset: int, stream: int) -> None:
        self._timeline = timeline.unfiltered
        self._request = lookup.one_request(timeline, offset, stream)
        row = lookup.matrix_rows(self._timeline, self._request)[0]
        self.offset = int(offset)
        self.stream = int(stream)
        self.ts = int(row["ts"])
        self.cpu = int(row["cpu"])
        self.pid = int(row["pid"])
        self.name = timeline.catalog.any_name(int(row["event"]))
        """The event's "system/name"."""

    @cached_property
    def comm(self) -> str:
        """The task's name at that moment."""
        return task_names.comm(self._timeline, self.pid, self.ts, self.stream)

    @cached_property
    def fields(self) -> dict[str, Any]:
        parts = lookup.read_fields(self._timeline, self._request, lambda event: event.fields)
        return {
            name: lookup.plain_value(column, 0)
            for _, places, columns in parts
            for name, column in columns.items()
            if len(places)
        }

    @cached_property
    def info(self) -> str:
        """The text that `trace-cmd report -N` prints after the event's name."""
        return str(cell(printed(self._timeline, self._request), 0))

    @cached_property
    def latency_flags(self) -> str:
        """Such as "d.h1.": interrupts off, rescheduling, context, and preemption depth."""
        return str(cell(printed(self._timeline, self._request, wants_flags=True), 0))

    def __str__(self) -> str:
        """Like the report, it shows the name that the kernel saved last for the pid."""
        row = lookup.matrix_rows(self._timeline, self._request)
        return str(lines.lines(self._timeline, row), "utf-8").removesuffix("\n")

    def __repr__(self) -> str:
        return f"<Record {printable(str(self).strip())}>"
