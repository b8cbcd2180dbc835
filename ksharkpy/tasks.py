"""Which name each pid had, and when."""

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.fields.events import load_tables, resolve
from ksharkpy.file import File
from ksharkpy.selection.visibility import last_at_or_before
from ksharkpy.stages import by_stream
from ksharkpy.stream import OpenStream
from ksharkpy.tables.columns import Text, assemble
from ksharkpy.tables.table import Table, stack
from ksharkpy.text import decode
from ksharkpy.timeline import Timeline
from ksharkpy.times import EARLIEST, LATEST

UNKNOWN_TASK = "<...>"
LONGEST_NAME = 15

# Where events show a pid with its name. Of those with one time, a later line wins.
SIGHTINGS = (
    ("task/task_rename", "pid", "oldcomm"),
    ("sched/sched_switch", "prev_pid", "prev_comm"),
    ("sched/sched_switch", "next_pid", "next_comm"),
    ("sched/sched_process_fork", "parent_pid", "parent_comm"),
    ("sched/sched_process_fork", "child_pid", "child_comm"),
    ("task/task_newtask", "pid", "comm"),
    ("sched/sched_process_exec", "pid", "filename"),
    ("task/task_rename", "pid", "newcomm"),
)


@dataclass(frozen=True)
class TaskNames:
    """One machine's names, by pid and then time. Each pid's first name holds from EARLIEST."""

    pids: NDArray[np.int32]
    starts: NDArray[np.int64]
    names: Text

    @property
    def lasts(self) -> NDArray[np.int64]:
        following = np.append(self.starts[1:], EARLIEST)
        return np.where(following == EARLIEST, LATEST, following - 1)

    def at(self, pids: NDArray[Any], ts: NDArray[Any]) -> Text:
        import pandas as pd

        places, distinct = pd.factorize(pids)
        latest = self.pids.searchsorted(distinct, "right") - 1
        found = np.where(self.pids[latest] == distinct, latest, len(self.pids))[places]
        earlier = np.flatnonzero(ts < np.append(self.starts, EARLIEST)[found])
        found[earlier] = last_at_or_before(self.pids, self.starts, pids[earlier], ts[earlier])
        codes = np.append(self.names.codes, np.int32(len(self.names.values)))
        return Text.of(codes, [*self.names.values, UNKNOWN_TASK])[found]


def _program_name(path: str) -> str:
    return decode(path.rpartition("/")[2].encode()[:LONGEST_NAME])


def _sightings(timeline: Timeline) -> Iterator[Table]:
    wanted: dict[str, list[str]] = {}
    for event, *fields in SIGHTINGS:
        if event in timeline.catalog.ids:
            present = [name for name in resolve(timeline, event, None)[1] if name in fields]
            wanted[event] = list(dict.fromkeys(wanted.get(event, []) + present))
    tables = load_tables(timeline, wanted) if wanted else {}
    for event, pid_field, name_field in SIGHTINGS:
        table = tables.get(event, Table({}))
        names = table.stored.get(name_field)
        if not isinstance(names, Text) or names.codes.ndim != 1:
            continue
        if name_field == "filename":
            names = Text.of(names.codes, [_program_name(path) for path in names.values])
        # Some kernels leave the pid out of task_rename.
        pids = table[pid_field] if pid_field in table else table["common_pid"]
        if isinstance(pids, np.ndarray) and pids.ndim == 1 and pids.dtype.kind in "iu":
            yield Table({"pid": pids.astype(np.int32), "ts": table["ts"], "comm": names})[pids != 0]


def _named(pids: Sequence[int], times: Sequence[int], names: Sequence[str]) -> Table:
    comm = Text.of(np.arange(len(names)), names)
    return Table({"pid": np.array(pids, np.int32), "ts": np.array(times, np.int64), "comm": comm})


def _read_names(file: File, unit: str) -> TaskNames:
    """All the buffers of a file are one machine, whichever of them a trace shows."""
    streams = (OpenStream(file, i) for i, facts in enumerate(file.streams) if facts["unit"] == unit)
    told = {key: name for key, name in file.namings.items() if key[0] != 0}
    seen = [
        _named([pid for pid, _ in told], [ts for _, ts in told], [*told.values()]),
        *_sightings(Timeline(tuple(streams))),
    ]
    last = file.saved_names
    saved = _named([*last], [EARLIEST] * len(last), [*last.values()])
    for table in seen:
        saved = saved[~np.isin(saved["pid"], table["pid"])]
    everything = stack([saved, *seen])
    everything = everything[np.lexsort([everything["ts"], everything["pid"]])]
    pids, names = everything["pid"], everything.stored["comm"]
    assert isinstance(names, Text)
    is_first = np.append(True, pids[1:] != pids[:-1])
    changes = np.flatnonzero(is_first | np.append(True, names.codes[1:] != names.codes[:-1]))
    return TaskNames(
        pids[changes], np.where(is_first, EARLIEST, everything["ts"])[changes], names[changes]
    )


def names_of(stream: OpenStream) -> TaskNames:
    known, unit = stream.file.task_names, stream.facts["unit"]
    if unit not in known:
        known[unit] = _read_names(stream.file, unit)
    return known[unit]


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
    parts = []
    for stream_id, chosen in by_stream(timeline, rows):
        stream = timeline.streams[stream_id]
        names = names_of(stream).at(rows["pid"][chosen], rows["ts"][chosen] - stream.clock_offset)
        parts.append((names, chosen))
    return parts[0][0] if len(parts) == 1 else assemble(parts, len(rows))


def tasks(timeline: Timeline) -> Table:
    machines: dict[tuple[File, int], int] = {}
    for stream_id, stream in enumerate(timeline.streams):
        machines.setdefault((stream.file, stream.clock_offset), stream_id)
    parts = []
    for stream_id in machines.values():
        stream = timeline.streams[stream_id]
        names = names_of(stream)
        since = np.ma.array(names.starts, mask=names.starts == EARLIEST) + stream.clock_offset
        part = Table({"pid": names.pids.copy(), "comm": names.names, "since": since})
        if len(machines) > 1:
            part["stream"] = np.full(len(part), stream_id, np.int32)
        parts.append(part)
    return stack(parts)


def ranges(stream: OpenStream, wanted: Sequence[int | str]) -> NDArray[np.int64]:
    """For a TaskRule: whole pids, and the times when a pid had a name that matches a glob."""
    pids = {operator.index(each) for each in wanted if not isinstance(each, str)}
    globs = [each for each in wanted if isinstance(each, str)]
    rows = np.array(
        [(pid, EARLIEST, LATEST) for pid in pids if abs(pid) <= 2**31], np.int64
    ).reshape(-1, 3)
    if globs:
        names = names_of(stream)
        matches = [
            any(name == glob or fnmatchcase(name, glob) for glob in globs)
            for name in names.names.values
        ]
        named = np.column_stack([names.pids, names.starts, names.lasts])
        is_wanted = np.array(matches)[names.names.codes] & (names.starts <= names.lasts)
        rows = np.concatenate([rows, named[is_wanted & ~np.isin(names.pids, rows[:, 0])]])
    return rows[np.lexsort([rows[:, 1], rows[:, 0]])]
