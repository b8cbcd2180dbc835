"""Which name each pid had, and when."""

import operator
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.rows import is_among, order_of
from ksharkpy.engine.trackers import RECORD, EventColumns, Tracker
from ksharkpy.files.file import File
from ksharkpy.files.layout import RECORD_COLUMNS
from ksharkpy.load import parts, processes
from ksharkpy.load.events import event_format, load_tables
from ksharkpy.load.renames import NameSource, after_execs, renamed_pids, self_renames
from ksharkpy.load.tasks import COLUMNS, UNKNOWN_TASK, TaskNames, Tasks, has_name
from ksharkpy.load.transforms import by_stream
from ksharkpy.tables.columns import StringColumn, assemble, with_common_values
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.times import EARLIEST, LATEST

SWITCH, SWITCH_NAMES = "sched/sched_switch", ("prev_comm", "next_comm")

# Where events show a pid with its name. Of those in one record, a later line wins.
NAME_SOURCES = (
    ("task/task_rename", "pid", "oldcomm"),
    ("sched/sched_switch", "prev_pid", "prev_comm"),
    ("sched/sched_switch", "next_pid", "next_comm"),
    ("sched/sched_process_fork", "parent_pid", "parent_comm"),
    ("sched/sched_process_fork", "child_pid", "child_comm"),
    ("task/task_newtask", "pid", "comm"),
    ("sched/sched_process_exec", "pid", "filename"),
    ("task/task_rename", "pid", "newcomm"),
)


def name_fields(timeline: Timeline) -> dict[str, list[str]]:
    """What to load for `learn_names`, which learns the processes too."""
    asked: dict[str, list[str]] = {}
    for event, *fields in (*NAME_SOURCES, *processes.FIELDS):
        asked.setdefault(event, []).extend(f for f in fields if f not in RECORD_COLUMNS)
    return {
        event: [*filter(event_format(timeline, event).find, dict.fromkeys(fields))]
        for event, fields in asked.items()
        if event in timeline.catalog.ids
    }


def _name_sources(tables: Mapping[str, Table]) -> dict[str, NameSource]:
    """By the field that has the names."""
    sources = {}
    for event, pid_field, name_field in NAME_SOURCES:
        table = tables.get(event, Table({}))
        names = table.raw_columns.get(name_field)
        if not isinstance(names, StringColumn) or names.codes.ndim != 1 or len(table) == 0:
            continue
        pids = table[pid_field] if pid_field in table else table["common_pid"]
        if isinstance(pids, np.ndarray) and pids.ndim == 1 and pids.dtype.kind in "iu":
            sources[name_field] = NameSource(table, pids, names)
    return sources


def _told(file: File) -> NameSource:
    """The names that the file gives outside its events, in the same shape."""
    pids, times = np.array([*file.name_changes], np.int64).reshape(-1, 2).T
    blank = np.zeros(len(pids), np.int32)
    records = Table({"ts": times, "common_offset": blank.astype(np.int64), "common_cpu": blank})
    return NameSource(
        records, pids, StringColumn.of(np.arange(len(pids)), [*file.name_changes.values()])
    )


def _rows_of(source: NameSource, rows: NDArray[np.bool_]) -> NameSource:
    return NameSource(source.records[rows], source.pids[rows], source.names[rows])


def _changes_with_saved(names: TaskNames, file: File) -> list[tuple[int, int, str]]:
    """Each pid, time and name, in order. The name that the file saved comes last."""
    seen = zip(names.pids.tolist(), names.starts.tolist(), names.names.array, strict=True)
    saved = ((pid, LATEST, name) for pid, name in file.saved_names.items())
    return sorted([*seen, *saved], key=lambda change: change[:2])


def _history(file: File, tables: Mapping[str, Table]) -> TaskNames:
    sources = {"told": _told(file), **_name_sources(tables)}
    olds, news = sources.get("oldcomm"), sources.get("newcomm")
    # Some kernels leave the pid out of task_rename, though a task may rename another.
    lacks_pids = news is not None and "pid" not in news.records

    def sightings(*unsure: str) -> list[NameSource]:
        left_out = (*unsure, "newcomm", "oldcomm") if lacks_pids else unsure
        return [source for field, source in sources.items() if field not in left_out]

    if "filename" in sources:
        others = sightings("filename", "newcomm")
        sources["filename"] = after_execs(sources["filename"], news, others, file.saved_names)
    if not (lacks_pids and olds and news):
        return _from_sources(file, [*sources.values()])

    def with_renames_of(pids: NDArray[Any]) -> TaskNames:
        renames = {"oldcomm": olds._replace(pids=pids), "newcomm": news._replace(pids=pids)}
        return _from_sources(file, [*(sources | renames).values()])

    # Pid 0 stands for a task that is not known, as its names are never kept.
    is_own = self_renames(olds, news, sightings(), file.saved_names)
    pids = np.where(is_own, news.pids, 0)
    names = with_renames_of(pids)
    if is_own.all():
        return names
    changes = _changes_with_saved(names, file)
    pids[~is_own] = renamed_pids(_rows_of(olds, ~is_own), _rows_of(news, ~is_own), changes)
    return with_renames_of(pids)


def _changes(sources: Sequence[NameSource], names: Sequence[StringColumn]) -> Table:
    """Find the `pid`, `ts` and code of the `name` of each record that shows a new name.

    `names` has those of each source, with common values.
    """
    events = [
        EventColumns(
            0,
            Table({**records[[*RECORD[:3]]].raw_columns, "common_pid": np.asarray(pids, np.int32)}),
            {0: own.codes},
        )
        for (records, pids, _), own in zip(sources, names, strict=True)
    ]
    return Tracker("names", {"changes": None}).run(events)["changes"]


def _from_sources(file: File, sources: Sequence[NameSource]) -> TaskNames:
    saved_pids = np.array([*file.saved_names], np.int64)
    others = StringColumn.of(np.arange(len(saved_pids)), [*file.saved_names.values(), UNKNOWN_TASK])
    *names, saved_names = with_common_values([*(source.names for source in sources), others])
    seen = _changes(sources, names)
    seen = seen[seen["pid"] != 0]
    saved = Table(
        {"pid": saved_pids, "ts": np.full(len(saved_pids), EARLIEST), "name": saved_names.codes}
    )
    both = stack([saved[~np.isin(saved_pids, seen["pid"])], seen])
    both = both[order_of(both["pid"])]
    is_first = np.append(True, np.diff(both["pid"]) != 0)
    return TaskNames(
        both["pid"].astype(np.int32),
        np.where(is_first, EARLIEST, both["ts"]),
        StringColumn(both["name"], saved_names.values),
    )


def all_buffers(stream: OpenStream) -> Timeline:
    """Any buffer of the file may name a task, whichever of them a trace has opened."""
    file, unit = stream.file, stream.facts["unit"]
    return Timeline(
        tuple(OpenStream(file, i) for i in file.own_streams if file.streams[i]["unit"] == unit)
    )


def _cache_key(stream: OpenStream) -> tuple[type, str]:
    return TaskNames, stream.facts["unit"]


def knows_names(stream: OpenStream) -> bool:
    return _cache_key(stream) in stream.file.cache


def _keep(
    stream: OpenStream, tables: Mapping[str, Table], learner: processes.ProcessLearner
) -> None:
    names = _history(stream.file, tables)
    joined = Tasks.joined(names, learner.finish(names.known_at))
    stream.file.cache[_cache_key(stream)] = names, joined


def learn_names(stream: OpenStream, tables: Mapping[str, Table]) -> None:
    """From tables that have the `name_fields` of its `all_buffers`."""
    learner = processes.ProcessLearner(stream.file)
    learner.add(tables)
    _keep(stream, tables, learner)


def _telling_switches(tables: Mapping[str, Table]) -> Table:
    """Pick the switches that show a task under a new name, or first after another event of it."""
    sources = []
    for field, source in _name_sources(tables).items():
        # No task has this name, so the next switch of the task counts as a change.
        other = StringColumn.of(np.zeros(len(source.pids), np.int32), ["\0"])
        sources.append(source if field in SWITCH_NAMES else source._replace(names=other))
    switches = tables[SWITCH]
    changes = _changes(sources, with_common_values([source.names for source in sources]))
    return switches[is_among(switches["ts"], changes["ts"])]


def _learn_in_parts(stream: OpenStream, wanted: dict[str, list[str]], rows: int) -> None:
    learner, found = processes.ProcessLearner(stream.file), []
    naming = [event for event in wanted if any(event == each[0] for each in NAME_SOURCES)]
    for window in parts.windows(
        all_buffers(stream), max(rows, parts.LEAST_WINDOW_ROWS), None, None
    ):
        tables = load_tables(window, wanted)
        learner.add(tables)
        if SWITCH in tables:
            tables[SWITCH] = _telling_switches(tables)
        found.append([tables[event] for event in naming])
    by_event = zip(naming, zip(*found, strict=True), strict=True)
    _keep(stream, {event: stack(tables) for event, tables in by_event}, learner)


def _learnt(stream: OpenStream) -> tuple[TaskNames, Tasks]:
    if not knows_names(stream):
        timeline, rows = all_buffers(stream), parts.part_rows()
        wanted = name_fields(timeline)
        if wanted and rows is not None:
            _learn_in_parts(stream, wanted, rows)
        else:
            learn_names(stream, load_tables(timeline, wanted) if wanted else {})
    return stream.file.cache[_cache_key(stream)]


def names_of(stream: OpenStream) -> TaskNames:
    return _learnt(stream)[0]


def tasks_of(stream: OpenStream) -> Tasks:
    return _learnt(stream)[1]


def comm(timeline: Timeline, pid: int, ts: int | None, stream_id: int | None) -> str:
    for stream in timeline.streams if stream_id is None else [timeline.stream(stream_id)]:
        names = names_of(stream)
        moment = LATEST if ts is None else max(ts - stream.clock_offset, EARLIEST)
        rows = np.flatnonzero((names.pids == operator.index(pid)) & (names.starts <= moment))
        if len(rows):
            return str(names.names.values[names.names.codes[rows[-1]]])
    return UNKNOWN_TASK


def comm_column(timeline: Timeline, rows: Table) -> Any:
    """The name of each row's task at the row's time. `rows` has pid, ts and, if need be, stream."""
    found = []
    for stream_id, chosen in by_stream(timeline, rows):
        stream = timeline.streams[stream_id]
        names = names_of(stream).at(rows["pid"][chosen], rows["ts"][chosen] - stream.clock_offset)
        found.append((names, chosen))
    return found[0][0] if len(found) == 1 else assemble(found, len(rows))


def task_columns(timeline: Timeline, rows: Table) -> dict[str, Any]:
    """Do as `comm_column`, but give `tgid` and `process` too."""
    found = []
    for stream_id, chosen in by_stream(timeline, rows):
        stream = timeline.streams[stream_id]
        known, ts = tasks_of(stream), rows["ts"][chosen] - stream.clock_offset
        found.append((known.columns(known.rows_at(rows["pid"][chosen], ts)), chosen))
    if len(found) == 1:
        return found[0][0]
    return {
        name: assemble([(columns[name], chosen) for columns, chosen in found], len(rows))
        for name in COLUMNS
    }


def tasks(timeline: Timeline) -> Table:
    machines = timeline.machines()
    tables = []
    for stream_id in machines:
        stream = timeline.streams[stream_id]
        stream.file.source.confirm()
        listed = tasks_of(stream).listed()
        starts = listed["start"]
        listed["since"] = np.ma.array(starts, mask=starts == EARLIEST) + stream.clock_offset
        part = listed[["pid", "comm", "since", "tgid", "process"]]
        if len(machines) > 1:
            part["stream"] = np.full(len(part), stream_id, np.int32)
        tables.append(part)
    return stack(tables)


def ranges(stream: OpenStream, wanted: Sequence[int | str]) -> NDArray[np.int64]:
    """For a TaskRule: whole pids, and the times when a pid had a name that matches a glob."""
    pids = {operator.index(each) for each in wanted if not isinstance(each, str)}
    globs = [each for each in wanted if isinstance(each, str)]
    rows = np.array(
        [(pid, EARLIEST, LATEST) for pid in pids if abs(pid) <= 2**31], np.int64
    ).reshape(-1, 3)
    if globs:
        names = names_of(stream)
        named = np.column_stack([names.pids, names.starts, names.lasts])
        is_wanted = has_name(names.names, globs) & (names.starts <= names.lasts)
        rows = np.concatenate([rows, named[is_wanted & ~np.isin(names.pids, rows[:, 0])]])
    return rows[np.lexsort([rows[:, 1], rows[:, 0]])]


def pids_of(stream: OpenStream, wanted: Sequence[int | str]) -> list[int]:
    """Those that are given, and those whose name ever matches a glob, in the order asked for."""
    return list(
        dict.fromkeys(pid for each in wanted for pid in ranges(stream, [each])[:, 0].tolist())
    )
