"""An open trace."""

import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from ksharkpy.files.layout import EventFormat
from ksharkpy.load import events as event_tables
from ksharkpy.load import lookup, matrix, parts, stream_stats, task_names
from ksharkpy.report import decoding
from ksharkpy.report.info import printed
from ksharkpy.report.record import Record
from ksharkpy.selection import masks, views
from ksharkpy.tables.columns import exposed
from ksharkpy.tables.table import Table
from ksharkpy.timeline.stream import Stream
from ksharkpy.timeline.timeline import PluginTransform, Timeline
from ksharkpy.trace import health
from ksharkpy.trace.plugin import BoundPlugin, Plugin
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import counted, html_table, printable
from ksharkpy.util.times import Time

if TYPE_CHECKING:
    import pandas as pd

STREAMS_SHOWN = 10


class Trace:
    """Streams of records on one timeline. `open`, `merge`, `select` and the like make one.

    Where a method takes them, `threads` defaults to the CPUs this process may use, and `progress`
    shows a bar always (True), never (False), or on long work in a terminal or notebook (None).
    """

    def __init__(self, timeline: Timeline) -> None:
        self._timeline: Timeline | None = timeline
        self._label = timeline.label
        self.streams: tuple[Stream, ...] = timeline.describe()

    def close(self) -> None:
        """Let go of the files. Arrays, other traces and loads under way are not affected."""
        self._timeline = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return Trace, (timeline_of(self),)

    def load_matrix(
        self,
        columns: Iterable[str] | None = None,
        threads: int | None = None,
        progress: bool | None = None,
    ) -> Table:
        """One row for each record, sorted by time, then stream, CPU and order in the buffer.

        `columns` picks from event, cpu, pid, offset, ts and stream; the default is all, with
        stream only if there are several.
        """
        return matrix.load_matrix(timeline_of(self), columns, threads, progress)

    def iter_matrix(
        self,
        rows: int = 1_000_000,
        columns: Iterable[str] | None = None,
        threads: int | None = None,
        progress: bool | None = None,
    ) -> Iterator[Table]:
        """The matrix in parts of `rows`, in memory that does not grow with the file."""
        names = None if columns is None else listed(columns)
        return parts.iterate(
            timeline_of(self),
            rows,
            lambda part: matrix.load_matrix(part, names, threads, False),
            threads,
            progress,
        )

    def __getitem__(self, event: str) -> Table:
        """All the records of one event, with every field."""
        return self.load_events([event])[event]

    def __contains__(self, event: str) -> bool:
        """Whether the trace describes the event, with or without records of it."""
        return timeline_of(self).catalog.knows(event)

    def load_events(
        self,
        events: event_tables.Wanted = None,
        threads: int | None = None,
        progress: bool | None = None,
    ) -> dict[str, Table]:
        """A table for each event, in one pass, under the names given.

        `events` lists names, or maps each to its fields (None for all). The default is every event
        that has records, under "system/name".
        """
        return event_tables.load_events(timeline_of(self), events, threads, progress)

    def iter_events(
        self,
        event: str,
        rows: int = 1_000_000,
        fields: Iterable[str] | None = None,
        threads: int | None = None,
        progress: bool | None = None,
    ) -> Iterator[Table]:
        """One event's table in parts of `rows`, in memory that does not grow with the file."""
        name, names = event_tables.resolve(timeline_of(self), event, fields)
        return parts.iterate(
            timeline_of(self),
            rows,
            lambda part: event_tables.load_events(part, {name: names}, threads, False)[name],
            threads,
            progress,
        )

    def read_field(self, rows: Any, name: str, threads: int | None = None) -> Any:
        """One field of any rows, in any order. Masked where a row's event lacks the field."""
        return exposed(lookup.read_field(timeline_of(self), rows, name, threads))

    def read_event_field(self, offset: int, name: str, stream: int = 0) -> Any:
        """One field of one record."""
        return lookup.read_event_field(timeline_of(self), offset, name, stream)

    def record(self, offset: int, stream: int = 0) -> Record:
        """One record in full: its name, task, fields and text."""
        return Record(timeline_of(self), offset, stream)

    def info(self, rows: Any) -> Any:
        """The text that `trace-cmd report -N` prints for each row, after the event's name."""
        return exposed(printed(timeline_of(self), lookup.requests_of(timeline_of(self), rows)))

    def decode(self, rows: Any, field: str) -> Any:
        """A field's labels, by the recording's print format, or the symbols of its addresses."""
        return exposed(decoding.decode(timeline_of(self), rows, field))

    def to_pandas(self, event: str | None = None) -> "pd.DataFrame":
        """The matrix with event and task names, or one event's table with its task's name."""
        from ksharkpy.trace import frames

        if event is None:
            return frames.named_matrix(timeline_of(self), self.load_matrix()).to_pandas()
        return frames.named_events(timeline_of(self), self[event]).to_pandas()

    def event_id(self, name: str) -> int:
        """The value in the `event` column for "name", "system/name" or "system:name"."""
        catalog = timeline_of(self).catalog
        return catalog.ids[catalog.full_name(name, self._label)]

    def event_name(self, id: int) -> str:
        """The "system/name" of a value in the `event` column."""
        return timeline_of(self).catalog.name(id, self._label)

    def event_format(self, name: str) -> EventFormat:
        """The event's fields, with their kinds and dtypes."""
        return event_tables.event_format(timeline_of(self), name)

    def tasks(self) -> Table:
        """Each name that each pid had: pid, comm, and since, which is masked for its first name."""
        return task_names.tasks(timeline_of(self))

    def comm(self, pid: int, ts: Time | None = None, stream: int | None = None) -> str:
        """A task's name at that time, or its last one; "<...>" if it is not known.

        Without `stream`, the first stream that knows the pid answers.
        """
        moment = None if ts is None else views.trace_time(timeline_of(self), ts)
        return task_names.comm(timeline_of(self), pid, moment, stream)

    def select(
        self,
        events: Any = None,
        pids: Any = None,
        cpus: Any = None,
        streams: Any = None,
        start: Time | None = None,
        end: Time | None = None,
        where: str | Iterable[str] | None = None,
    ) -> "Trace":
        """A view of the records that meet all of these. Each takes one value or several.

        `events` are names or globs, `pids` are numbers or globs of task names, and `streams` are
        ids or names of buffers. `end` is exclusive. `where` is a filter of `trace-cmd report -F`.
        """
        choice = views.Choice(True, events, pids, cpus, streams)
        return Trace(views.select(timeline_of(self), choice, start, end, where))

    def exclude(
        self,
        events: Any = None,
        pids: Any = None,
        cpus: Any = None,
        streams: Any = None,
        start: Time | None = None,
        end: Time | None = None,
    ) -> "Trace":
        """A view without the records that meet any of these, which are as in `select`."""
        return Trace(
            views.exclude(
                timeline_of(self), views.Choice(False, events, pids, cpus, streams), start, end
            )
        )

    def mask(self, rows: Any) -> NDArray[np.bool_]:
        """Which rows of a table, loaded from the trace that this is a view of, the view shows."""
        return masks.mask(timeline_of(self), rows)

    def with_plugin(self, function: Plugin, stream: Any = None) -> "Trace":
        """A view whose matrix passes through `function`, in batches, for one stream or all.

        It takes a Table and returns one with the same rows. It may rewrite `pid` and `event` and
        add columns, and it finds this trace as `batch.trace`.
        """
        if not callable(function):
            raise TypeError(f"a plugin is a function from a Table to a Table, not {function!r}")
        timeline = timeline_of(self)
        ids = range(len(timeline.streams)) if stream is None else views.stream_ids(timeline, stream)
        transform = PluginTransform(BoundPlugin(function, Trace(timeline)), timeline, tuple(ids))
        return Trace(Timeline(timeline.streams, (*timeline.transforms, transform)))

    def health(self) -> health.Health:
        """Losses, clocks, the span of each CPU, backward stamps and damage.

        It reads every record, and is about whole streams, whatever a view hides.
        """
        return health.examine(timeline_of(self))

    def lost(self) -> Table:
        """One row for each gap: ts, cpu, and count, which is -1 where it is unknown.

        The gap ends at `ts`: the CPU's next record or, if it has none, the stream's last. A view
        gives the gaps that touch its streams, CPUs and time.
        """
        return stream_stats.visible_losses(timeline_of(self))

    def _caption(self) -> str:
        notes = [counted(len(self.streams), "stream")]
        if self._timeline is None:
            notes.append("closed")
        elif self._timeline.is_view:
            notes.append("a view")
        return printable(f"{self._label}: {', '.join(notes)}")

    def __repr__(self) -> str:
        first = self.streams[0]
        machine = f"{first.format}, {counted(first.cpu_count, 'CPU')}, clock {first.clock}"
        return f"<Trace {self._caption()}; {printable(machine)}>"

    def _repr_html_(self) -> str:
        names = ("id", "path", "format", "buffer", "clock", "cpu_count", "clock_offset")
        rows = [
            [printable(str(getattr(s, name))) for name in names]
            for s in self.streams[:STREAMS_SHOWN]
        ]
        more = [["..."] * len(names)] * (len(self.streams) > STREAMS_SHOWN)
        return html_table(self._caption(), [names, *rows, *more])


def timeline_of(trace: Trace) -> Timeline:
    """What a trace is made of. Every call that takes a trace starts here, which checks it."""
    if not isinstance(trace, Trace):
        is_path = isinstance(trace, str | bytes | os.PathLike)
        advice = f": open the file first, with ks.open({trace!r})" if is_path else ""
        raise TypeError(f"this takes a Trace, not a {type(trace).__name__}{advice}")
    timeline = trace._timeline
    if timeline is None:
        raise ValueError(printable(f"{trace._label}: the trace is closed"))
    return timeline
