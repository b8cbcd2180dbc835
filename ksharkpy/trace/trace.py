"""An open trace."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.files import cache
from ksharkpy.files.layout import EventFormat
from ksharkpy.load import events as event_tables
from ksharkpy.load import lookup, matrix, parts, stacks, stream_stats, task_names
from ksharkpy.load.labels import with_labels
from ksharkpy.load.notations import with_notations
from ksharkpy.report import decoding
from ksharkpy.report.info import printed
from ksharkpy.report.record import Record
from ksharkpy.selection import masks, views
from ksharkpy.tables.columns import Ragged, exposed
from ksharkpy.tables.table import Rows, Table
from ksharkpy.timeline.stream import Stream
from ksharkpy.timeline.timeline import PluginTransform, Timeline
from ksharkpy.trace import health
from ksharkpy.trace.glance import glance
from ksharkpy.trace.plugin import BoundPlugin, Plugin
from ksharkpy.trace.sql_tables import SqlTables
from ksharkpy.util.arguments import NamesOrNumbers, Numbers, listed
from ksharkpy.util.text import counted, html_table, printable
from ksharkpy.util.times import Time

if TYPE_CHECKING:
    import pandas as pd

STREAMS_SHOWN = 10

Streams: TypeAlias = NamesOrNumbers | Stream | Iterable[Stream]


class Trace:
    """A Trace is one or more streams of records on one timeline.

    `open` and `merge` make one, and `select`, `exclude` and `with_plugin` make views of it, which
    are Traces too. A load reads what it needs from the files. What an analysis has learnt is kept
    for later questions, within the limit of `set_cache_limit`, and all views share it.

    A Trace can be used from several threads and after a fork. It pickles as its paths and
    settings, for passing between processes of one version of ksharkpy. Do not store the pickle.

    >>> ks.open(ks.sample())
    <Trace ...sample.dat: 1 stream; trace.dat, 4 CPUs, clock local>
    """

    def __init__(self, timeline: Timeline) -> None:
        self._timeline: Timeline | None = timeline
        self._label = timeline.label
        self.streams: tuple[Stream, ...] = timeline.describe()
        """This describes each buffer of each file. A stream's id is its place here."""

    def close(self) -> None:
        """Let go of the files. Leaving a `with` block, or dropping the trace, does the same.

        It frees what the files have kept for later questions, unless this is only a view. Arrays,
        other traces and loads under way still work. A later call that needs this trace's files
        raises ValueError.

        >>> matrix = trace.load_matrix()
        >>> trace.close()
        >>> len(matrix)
        45755
        """
        timeline, self._timeline = self._timeline, None
        if timeline and not timeline.is_view:
            for file in timeline.files:
                cache.forget(file)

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
        """Load one row for each record, with the columns that a timeline needs.

        :param columns: The columns to load, in the order wanted. The default is all of them,
            with `stream` only if the trace has several streams.
        :param threads: How many threads to use. The default is one for each usable CPU.
        :param progress: Whether to show a progress bar. By default one appears during long work
            in a terminal or a notebook.
        :return: A Table with `event` (an id, see `event_name`), `cpu`, `pid` (the running task),
            `offset` (which identifies the record in its stream), `ts` and `stream`. Rows are
            sorted by time, and then by stream, CPU and order in the buffer.
        :raises ValueError: If there is no such column.
        :raises ClockError: If the streams' clocks count different units.
        :raises DamagedTraceError: If the records are corrupt, or the file has changed.

        >>> matrix = trace.load_matrix(["ts", "cpu"])
        >>> len(matrix), int(matrix["ts"][0])
        (45755, 7297822757)
        """
        timeline = timeline_of(self)
        return with_notations(timeline, matrix.load_matrix(timeline, columns, threads, progress))

    def iter_matrix(
        self,
        rows: int = 1_000_000,
        columns: Iterable[str] | None = None,
        threads: int | None = None,
        progress: bool | None = None,
    ) -> Iterator[Table]:
        """Load the matrix in parts, in memory that does not grow with the file.

        :param rows: The number of rows in each part. The last part may have fewer.
        :param columns: The columns to load, as in `load_matrix`.
        :param threads: How many threads to use. The default is one for each usable CPU.
        :param progress: Whether to show a progress bar, as in `load_matrix`.
        :return: An iterator of Tables, which together equal the result of `load_matrix`. Taking
            a part can raise what `load_matrix` raises.
        :raises ValueError: If `rows` is less than 1.

        >>> [len(part) for part in trace.iter_matrix(rows=20_000)]
        [20000, 20000, 5755]
        """
        names = None if columns is None else listed(columns)
        timeline = timeline_of(self)
        found = parts.iterate(
            timeline,
            rows,
            lambda part: matrix.load_matrix(part, names, threads, False),
            threads,
            progress,
        )
        return (with_notations(timeline, part) for part in found)

    def __getitem__(self, event: str) -> Table:
        """Load all the records of one event, with every field.

        :param event: The event, as "name", "system/name" or "system:name". The markers of the
            form "name: key=value ..." are the event "marker/name".
        :return: The event's table, as `load_events` describes it.
        :raises MissingEventError: If the trace has no such event.

        >>> trace["sched_switch"]["next_comm"][:2].tolist()
        ['swapper/0', 'ksoftirqd/1']
        """
        return self.load_events([event])[event]

    def __contains__(self, event: str) -> bool:
        """Tell whether the trace describes an event, whether or not it has records of it.

        :param event: The event, as "name", "system/name" or "system:name".
        :return: True if the trace describes it.

        >>> "sched_switch" in trace, "no_such_event" in trace
        (True, False)
        """
        return event_tables.knows(timeline_of(self), event)

    def load_events(
        self,
        events: event_tables.Wanted = None,
        threads: int | None = None,
        progress: bool | None = None,
        *,
        labels: bool = False,
    ) -> dict[str, Table]:
        """Load a table for each of several events, in one pass over the files.

        :param events: The events' names, or a dict from each name to the fields to load (None for
            all). The default is every event that has records, under its "system/name".
        :param threads: How many threads to use. The default is one for each usable CPU.
        :param progress: Whether to show a progress bar, as in `load_matrix`.
        :param labels: Whether to add a column `NAME_label` for each field that the kernel prints
            as words or as a symbol. It holds what `decode` gives.
        :return: A Table under each name given, sorted by time. Its columns are `ts`,
            `common_cpu`, `common_pid`, `common_offset`, with several streams `common_stream`, and
            then the event's fields.
        :raises MissingEventError: If the trace has no such event.
        :raises MissingFieldError: If an event has no such field.
        :raises ClockError: If the streams' clocks count different units.
        :raises DamagedTraceError: If the records are corrupt, or the file has changed.

        >>> tables = trace.load_events({"sched_switch": ["next_pid"], "sched_waking": None})
        >>> tables["sched_switch"].columns
        ('ts', 'common_cpu', 'common_pid', 'common_offset', 'next_pid')
        """
        timeline = timeline_of(self)
        tables = event_tables.load_events(timeline, events, threads, progress)
        if labels:
            tables = {name: with_labels(timeline, table) for name, table in tables.items()}
        return {name: with_notations(timeline, table) for name, table in tables.items()}

    def iter_events(
        self,
        event: str,
        rows: int = 1_000_000,
        fields: Iterable[str] | None = None,
        threads: int | None = None,
        progress: bool | None = None,
    ) -> Iterator[Table]:
        """Load one event's table in parts, in memory that does not grow with the file.

        :param event: The event's name.
        :param rows: The number of rows in each part. The last part may have fewer.
        :param fields: The fields to load. The default is all of them.
        :param threads: How many threads to use. The default is one for each usable CPU.
        :param progress: Whether to show a progress bar, as in `load_matrix`.
        :return: An iterator of Tables, which together equal the table from `load_events`.
        :raises MissingEventError: If the trace has no such event, or the event no such field.
        :raises ValueError: If `rows` is less than 1.

        >>> [len(part) for part in trace.iter_events("sched_switch", rows=3000)]
        [3000, 3000, 778]
        """
        name, names = event_tables.resolve(timeline_of(self), event, fields)
        timeline = timeline_of(self)
        found = parts.iterate(
            timeline,
            rows,
            lambda part: event_tables.load_events(part, {name: names}, threads, False)[name],
            threads,
            progress,
        )
        return (with_notations(timeline, part) for part in found)

    def read_field(
        self, rows: Rows, name: str, threads: int | None = None
    ) -> NDArray[Any] | Ragged:
        """Read one field from the records that `rows` refers to.

        :param rows: A matrix, event table or DataFrame, in any order. It needs its offset column,
            and its stream column if the trace has several streams. With one stream, plain offsets
            will do.
        :param name: The field's name, such as "next_pid".
        :param threads: How many threads to use. The default is one for each usable CPU.
        :return: One value for each row. It is masked where the row's event has no such field.
        :raises MissingFieldError: If no event of the trace has the field.
        :raises MissingRecordError: If no record starts at one of the offsets.

        >>> trace.read_field(trace.load_matrix()[:2], "next_pid").tolist()
        [None, 0]
        """
        return exposed(lookup.read_field(timeline_of(self), rows, name, threads))

    def read_event_field(self, offset: int, name: str, stream: int = 0) -> Any:
        """Read one field of one record. For many records, `read_field` is far faster.

        :param offset: The record's offset, from the matrix or an event table.
        :param name: The field's name.
        :param stream: The id of the record's stream.
        :return: The value as a Python number or str, or as an array.
        :raises MissingFieldError: If the record's event has no such field.
        :raises MissingRecordError: If no record starts at the offset.
        :raises MissingBufferError: If there is no such stream.

        >>> trace.read_event_field(trace["sched_switch"]["common_offset"][0], "prev_comm")
        'trace-cmd'
        """
        return lookup.read_event_field(timeline_of(self), offset, name, stream)

    def record(self, offset: int, stream: int = 0) -> Record:
        """Read one record in full.

        :param offset: The record's offset, from the matrix or an event table.
        :param stream: The id of the record's stream.
        :return: A Record, with the event's name, the task, the fields and the printed text.
        :raises MissingRecordError: If no record starts at the offset.
        :raises MissingBufferError: If there is no such stream.

        >>> record = trace.record(trace.load_matrix()["offset"][2])
        >>> record.name, record.fields
        ('irq/softirq_raise', {'vec': 9})
        """
        return Record(timeline_of(self), offset, stream)

    def info(self, rows: Rows) -> NDArray[np.object_]:
        """Print records as `trace-cmd report -N` does, from after the event's name.

        :param rows: The records to print, as in `read_field`.
        :return: A string for each row. A record that cannot be printed shows its raw fields.
        :raises MissingRecordError: If no record starts at one of the offsets.

        >>> trace.info(trace["softirq_raise"][:1]).tolist()
        ['vec=9 [action=RCU]']
        """
        return exposed(printed(timeline_of(self), lookup.requests_of(timeline_of(self), rows)))

    def decode(self, rows: Rows, field: str) -> NDArray[np.object_] | Ragged:
        """Turn a field's numbers into labels by the recording's own print format, or into symbols.

        :param rows: The records to read the field from, as in `read_field`.
        :param field: The field's name. It must have labels, or hold an address or a stack.
        :return: A string for each row, or a Ragged of strings for a stack. A value without a
            label is in hexadecimal. A row whose event has no such field is masked.
        :raises MissingFieldError: If no event of the trace has the field.
        :raises MissingRecordError: If no record starts at one of the offsets.
        :raises ValueError: If the field has no labels and is not an address.

        >>> trace.decode(trace["softirq_raise"][:1], "vec").tolist()
        ['RCU']
        """
        return exposed(decoding.decode(timeline_of(self), rows, field))

    def stack(self, rows: Rows) -> Ragged:
        """Give each record's stack by the names of its frames, innermost first.

        It comes from perf's call chain, or from the stack records that ftrace wrote after the
        record. The tracer's own frames are left out. A frame without a name is shown as its object
        and offset, such as "libc.so.6+0x29fba", or else as its address.

        :param rows: The records, as in `read_field`.
        :return: The kernel's frames and then the user's, for each row. A row is missing if no
            stack was recorded for it. Equal stacks are stored once.
        :raises MissingRecordError: If no record starts at one of the offsets.

        >>> trace.stack(trace["sched_switch"][:2]).tolist()  # this sample has no stacks
        [None, None]
        """
        return stacks.stacks_of(timeline_of(self), rows)

    def to_pandas(self, event: str | None = None) -> "pd.DataFrame":
        """Load the matrix, or one event's table, as a DataFrame that has the names of tasks.

        :param event: The event's name. The default is the matrix.
        :return: The matrix, with names in `event` and a further column `comm`, or the event's
            table with a further column `common_comm`. See `Table.to_pandas` for the dtypes.
        :raises MissingEventError: If the trace has no such event.

        >>> trace.to_pandas().loc[1, ["event", "comm"]].tolist()
        ['sched/sched_switch', 'trace-cmd']
        """
        from ksharkpy.trace import frames

        if event is None:
            return frames.named_matrix(timeline_of(self), self.load_matrix()).to_pandas()
        return frames.named_events(timeline_of(self), self[event]).to_pandas()

    def sql(self, query: str, *, tables: Mapping[str, Any] | None = None) -> "pd.DataFrame":
        """Run a query in DuckDB's SQL. It needs the extra `sql`.

        Each event and each analysis is a table by its name, as are `records` and `tasks`. Only
        those that the query names are loaded. A query can reach no file and no extension.

        :param query: One statement or several. The last one gives the result.
        :param tables: Further tables by name: DataFrames, Tables or results of analyses.
        :return: The result. Its `attrs["captions"]` say what each analysis has left out.
        :raises MissingEventError: If there is no such table, or an analysis lacks its events.
        :raises ValueError: If the query has a mistake.

        >>> trace.sql("SELECT max(duration) AS worst FROM wakeup_latency")["worst"].item()
        23928886
        """
        from ksharkpy.trace import sql

        source = SqlTables(self, timeline_of(self), tables or {})
        frame = sql.run(query, source.load)
        frame.attrs["captions"] = {name: each.caption for name, each in source.results.items()}
        return frame

    def event_id(self, name: str) -> int:
        """Find the number that stands for an event in the matrix's `event` column.

        :param name: The event, as "name", "system/name" or "system:name".
        :return: The event's id in this trace.
        :raises MissingEventError: If the trace has no such event.

        >>> int((trace.load_matrix()["event"] == trace.event_id("sched_switch")).sum())
        6778
        """
        catalog = timeline_of(self).catalog
        return catalog.ids[catalog.full_name(name, self._label)]

    def event_name(self, id: int) -> str:
        """Find the event that a number in the matrix's `event` column stands for.

        :param id: The event's id in this trace.
        :return: The event's "system/name".
        :raises MissingEventError: If no event has that id.

        >>> trace.event_name(trace.load_matrix()["event"][1])
        'sched/sched_switch'
        """
        return timeline_of(self).catalog.name(id, self._label)

    def event_format(self, name: str) -> EventFormat:
        """Describe the fields of an event, without reading any record.

        :param name: The event's name.
        :return: An EventFormat, with each field's kind and dtype. In a merged trace, it has the
            fields that the event has in any of the files.
        :raises MissingEventError: If the trace has no such event.

        >>> [field.name for field in trace.event_format("sched_waking").fields]
        ['comm', 'pid', 'prio', 'target_cpu']
        """
        return event_tables.event_format(timeline_of(self), name)

    def tasks(self) -> Table:
        """List each name that each task had, whatever a view hides.

        :return: A Table with `pid`, `comm` (the name), `since` (when the task took the name,
            which is masked for its first one), `tgid`, `process` and, with several machines,
            `stream`. The tgid and the process's name are masked where the file does not say.

        >>> tasks = trace.tasks()
        >>> tasks[tasks["pid"] == 15]["comm"].tolist()
        ['rcu_preempt']
        """
        return task_names.tasks(timeline_of(self))

    def comm(self, pid: int, ts: Time | None = None, stream: int | None = None) -> str:
        """Find the name of a task.

        :param pid: The task's pid.
        :param ts: The time at which it had the name. The default is its last name.
        :param stream: The id of the stream to ask. By default, the first one that knows the pid
            answers.
        :return: The name, or "<...>" if it is not known.
        :raises MissingBufferError: If there is no such stream.

        >>> trace.comm(15), trace.comm(0)
        ('rcu_preempt', '<idle>')
        """
        moment = None if ts is None else views.trace_time(timeline_of(self), ts)
        return task_names.comm(timeline_of(self), pid, moment, stream)

    def select(
        self,
        events: NamesOrNumbers | None = None,
        pids: NamesOrNumbers | None = None,
        cpus: Numbers | None = None,
        streams: Streams | None = None,
        start: Time | None = None,
        end: Time | None = None,
        where: str | Iterable[str] | None = None,
        *,
        tgids: NamesOrNumbers | None = None,
    ) -> "Trace":
        """Make a view of the records that meet all of the arguments.

        Every argument but the times takes one value or several, of which a record must match one.

        :param events: Names or ids of events, or globs such as ``"sched_*"`` and ``"irq/*"``.
        :param pids: Pids, or globs of task names, which match while a task has that name.
        :param cpus: Numbers of CPUs.
        :param streams: Ids of streams, or names of buffers. The streams keep their ids.
        :param start: The first time to show: integer nanoseconds, a string with a unit such as
            "8.5s", or a time after the first record such as "+250ms".
        :param end: The first time to leave out, in the same forms.
        :param where: Filters in the syntax of `trace-cmd report -F`.
        :param tgids: Tgids, or globs of the names of processes. They choose the tasks that are
            known to be in those processes.
        :return: A Trace that shows only those records. This trace stays as it was.
        :raises MissingEventError: If a name or a glob matches no event.
        :raises MissingBufferError: If there is no such stream or buffer.
        :raises FilterError: If a filter has a mistake.
        :raises ClockError: If a time has a unit, but the clock counts ticks.
        :raises TypeError: If a time is a float, which has no clear unit.

        >>> len(trace.select(events="sched_switch").load_matrix())
        6778
        >>> len(trace.select(where="sched_switch: next_comm == 'sh'").load_matrix())
        113
        """
        choice = views.Choice(True, events, pids, cpus, streams, tgids)
        return Trace(views.select(timeline_of(self), choice, start, end, where))

    def exclude(
        self,
        events: NamesOrNumbers | None = None,
        pids: NamesOrNumbers | None = None,
        cpus: Numbers | None = None,
        streams: Streams | None = None,
        start: Time | None = None,
        end: Time | None = None,
        *,
        tgids: NamesOrNumbers | None = None,
    ) -> "Trace":
        """Make a view without the records that meet any of the arguments.

        The arguments take the same values as those of `select`, and raise the same errors.

        :param events: The events to hide.
        :param pids: The tasks to hide.
        :param cpus: The CPUs to hide.
        :param streams: The streams to hide.
        :param start: The first time to hide. Without `end`, all later records are hidden.
        :param end: The first time to show again. Without `start`, all earlier records are hidden.
        :param tgids: The processes to hide.
        :return: A Trace that shows the other records. This trace stays as it was.

        >>> set(trace.exclude(cpus=[0, 1]).load_matrix()["cpu"].tolist())
        {2, 3}
        """
        choice = views.Choice(False, events, pids, cpus, streams, tgids)
        return Trace(views.exclude(timeline_of(self), choice, start, end))

    def mask(self, rows: Rows) -> NDArray[np.bool_]:
        """Tell which rows of a table that is already loaded this view shows.

        :param rows: Records of the trace that this is a view of, as in `read_field`.
        :return: A boolean for each row, which is True if the view shows it.
        :raises MissingRecordError: If a record has to be read, and none starts at its offset.

        >>> trace.select(events="sched_switch").mask(trace.load_matrix()[:3]).tolist()
        [False, True, False]
        """
        return masks.mask(timeline_of(self), rows)

    def with_plugin(self, function: Plugin, stream: Streams | None = None) -> "Trace":
        """Make a view whose matrix passes through a function, in batches.

        Event tables, `where=` filters and reads by offset keep the values that were recorded.

        :param function: It takes a `Batch` and returns a Table of the same rows. It may rewrite
            `pid` and `event`, and add columns. It finds this trace as `batch.trace`.
        :param stream: The streams to apply it to, as in `select`. The default is all of them.
            Added columns are masked in the rows of other streams.
        :return: A Trace with the plugin. This trace stays as it was.
        :raises TypeError: If `function` cannot be called.
        :raises MissingBufferError: If there is no such stream.

        >>> def mark_idle(batch):
        ...     batch["is_idle"] = batch["pid"] == 0
        ...     return batch
        >>> trace.with_plugin(mark_idle).load_matrix()["is_idle"][:2].tolist()
        [True, False]
        """
        if not callable(function):
            raise TypeError(f"a plugin is a function from a Table to a Table, not {function!r}")
        timeline = timeline_of(self)
        ids = range(len(timeline.streams)) if stream is None else views.stream_ids(timeline, stream)
        transform = PluginTransform(BoundPlugin(function, Trace(timeline)), timeline, tuple(ids))
        return Trace(Timeline(timeline.streams, (*timeline.transforms, transform)))

    def health(self) -> health.Health:
        """Read every record, to find what the trace lacks and how far it can be trusted.

        :return: A Health, with the losses, the damage, the clocks and the span of each CPU. It is
            about the whole streams, whatever a view hides.
        :raises DamagedTraceError: If the file is corrupt and was opened without `salvage`.

        >>> health = trace.health()
        >>> health.ok, health.events["sched/sched_switch"]
        (True, 6778)
        """
        return health.examine(timeline_of(self))

    def lost(self) -> Table:
        """List the gaps, which are the places where a CPU's events were lost.

        A view gives the gaps that touch its streams, CPUs and time.

        :return: A Table with `ts`, `cpu`, `count` and, with several streams, `stream`. The gap
            ends at `ts`, which is the time of the CPU's next record or, if it has none, of the
            stream's last. `count` is the number of lost events, or -1 where that is unknown.
        :raises DamagedTraceError: If the file is corrupt and was opened without `salvage`.

        >>> len(trace.lost()), ks.open(ks.sample("syscalls")).lost().columns
        (0, ('ts', 'cpu', 'count'))
        """
        return stream_stats.visible_losses(timeline_of(self))

    def _ipython_key_completions_(self) -> list[str]:
        names = timeline_of(self).catalog.ids
        shorts = Counter(name.partition("/")[2] for name in names)
        return [*(name for name, count in shorts.items() if count == 1), *names]

    def _caption(self) -> str:
        notes = [counted(len(self.streams), "stream")]
        if self._timeline is None:
            notes.append("closed")
        elif self._timeline.is_view:
            notes.append("a view")
        return printable(f"{self._label}: {', '.join(notes)}")

    def __repr__(self) -> str:
        first = self.streams[0]
        facts = f"{first.format}, {counted(first.cpu_count, 'CPU')}, clock {first.clock}"
        lines = glance(self._timeline, reads_small_files=False) if self._timeline else []
        return "\n  ".join([f"<Trace {self._caption()}; {printable(facts)}>", *lines])

    def _repr_html_(self) -> str:
        names = ("id", "path", "format", "buffer", "clock", "cpu_count", "clock_offset")
        rows = [
            [printable(str(getattr(s, name))) for name in names]
            for s in self.streams[:STREAMS_SHOWN]
        ]
        if len(self.streams) > STREAMS_SHOWN:
            rows.append(["..."] * len(names))
        lines = glance(self._timeline, reads_small_files=True) if self._timeline else []
        return html_table(self._caption(), [names, *rows], lines)


def timeline_of(trace: Trace) -> Timeline:
    """Give what a trace is made of, or raise a clear error if it is closed or is no Trace.

    Every public call that takes a trace calls this before it does anything else.
    """
    if not isinstance(trace, Trace):
        is_path = isinstance(trace, str | bytes | os.PathLike)
        advice = f": open the file first, with ks.open({trace!r})" if is_path else ""
        raise TypeError(f"this takes a Trace, not a {type(trace).__name__}{advice}")
    timeline = trace._timeline
    if timeline is None:
        raise ValueError(printable(f"{trace._label}: the trace is closed"))
    return timeline
