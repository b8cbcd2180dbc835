"""Which process each task belongs to, as far as a file says.

The kernel's own statements come first. A thread is in the process of the task that made it. Markers
fill in the rest, where nothing suggests that they speak of another process.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import NAME_CHANGE, NO_PARENT, NameKind
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.trackers import EventColumns, Tracker, stand_in_records
from ksharkpy.files.file import File
from ksharkpy.files.layout import MARKER_HEAD
from ksharkpy.load import lives
from ksharkpy.load.lives import Stretches, distinct_rows, is_new, life_starts
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack
from ksharkpy.util.times import EARLIEST

UNKNOWN = -1
CLONE_THREAD = 0x10000
NEWTASK, MARKER = "task/task_newtask", "ftrace/print"
STEPS = (
    (NEWTASK, "pid", lives.NEWTASK),
    ("sched/sched_process_fork", "child_pid", lives.FORK),
    ("sched/sched_wakeup_new", "pid", lives.FIRST_WAKEUP),
    ("sched/sched_process_exit", "pid", lives.EXIT),
    ("sched/sched_process_exec", "pid", lives.EXEC),
)
# Events with a field for a task, and one for its tgid. A task that execs becomes the main thread.
STATEMENTS = (
    ("sched/sched_process_exec", "pid", "pid"),
    ("sched/sched_process_exec", "old_pid", "pid"),
    ("ftrace/user_stack", "common_pid", "tgid"),
    ("sched/sched_move_numa", "pid", "tgid"),
    ("sched/sched_skip_cpuset_numa", "pid", "tgid"),
    ("sched/sched_stick_numa", "src_pid", "src_tgid"),
    ("sched/sched_stick_numa", "dst_pid", "dst_tgid"),
    ("sched/sched_swap_numa", "src_pid", "src_tgid"),
    ("sched/sched_swap_numa", "dst_pid", "dst_tgid"),
    ("binder/binder_transaction", "to_thread", "to_proc"),
)
FIELDS = (
    *((event, field) for event, field, _ in STEPS),
    *((event, field) for event, *fields in STATEMENTS for field in fields),
    (NEWTASK, "clone_flags"),
    (MARKER, MARKER_HEAD),
)
"""Each event and field that `ProcessLearner.add` reads."""

THREAD_LETTERS = [*b"BEI"]
"""These markers are about their writer. The others may be written on behalf of any process."""
PROCESS_LETTERS = [*b"CSFGHN"]
LOW_PIDS = 300
"""The kernel gives out lower pids only once, so they are mostly its own, or a namespace's."""
KERNEL_THREAD = re.compile(r"kthreadd|rcu_\w+|[a-z_]+/u?\d+([:-].*)?")

NamesAt: TypeAlias = Callable[[NDArray[Any], NDArray[Any]], StringColumn]
"""Names pids at times. A name that is not known is missing."""


@dataclass(frozen=True)
class Processes:
    """The process of each life."""

    lives: Stretches
    is_born: NDArray[np.bool_]
    """Whether the life's start was recorded."""
    tgids: NDArray[np.int32]
    """UNKNOWN where nothing says."""
    names: StringColumn
    """The name under which the recorder last listed the process, or else its main thread's last."""


def may_be_namespaced(pids: Any, tgids: Any, is_known: Any) -> Any:
    """Tell which tgids look like those of a pid namespace, which counts from 1.

    The pids are those of the markers' writers. `is_known` says if the file knows the tgid's task.
    """
    return (pids // 2 > tgids) & ((tgids < LOW_PIDS) | ~is_known)


def _rows(names: str, *columns: Any) -> Table:
    """Make a table of int64. A single number stands for a whole column."""
    arrays = np.broadcast_arrays(*(np.asarray(column, np.int64) for column in columns))
    return Table({name: each.copy() for name, each in zip(names.split(), arrays, strict=True)})


def _integers(table: Table | None, *fields: str) -> list[NDArray[Any]] | None:
    """Give the times and these fields of the records that have them all, if there are any."""
    if table is None or len(table) == 0:
        return None
    columns: list[Any] = [table.raw_columns.get(name) for name in ("ts", *fields)]
    if not all(isinstance(c, np.ndarray) and c.ndim == 1 and c.dtype.kind in "iu" for c in columns):
        return None
    masks = [column.mask for column in columns if hasattr(column, "mask")]
    rows = ~np.any(np.broadcast_arrays(columns[0] != columns[0], *masks), axis=0)
    return [np.asarray(column)[rows] for column in columns]


def _marker_statements(table: Table | None) -> Table | None:
    texts = None if table is None else table.raw_columns.get(MARKER_HEAD)
    if table is None or not isinstance(texts, StringColumn) or texts.codes.ndim != 1:
        return None
    heads = wrap(_engine.marker_heads([*texts.values.tolist(), ""]), np.int32).reshape(-1, 2)
    if not heads.any():
        return None
    letters, tgids = heads.T
    pids, stated = table["common_pid"], tgids[texts.codes]
    is_own = np.isin(letters, PROCESS_LETTERS)[texts.codes] & (stated == pids)
    rows = (np.isin(letters, THREAD_LETTERS)[texts.codes] | is_own) & (pids > 0) & (stated > 0)
    return Table({"pid": pids[rows], "ts": table["ts"][rows], "tgid": stated[rows]})


def _changes(statements: Table, starts: Table) -> Table:
    """Keep the statements that differ from the one before them in their life. They are in order."""
    known = Stretches.of(starts["pid"], starts["ts"])
    life = known.rows_at(statements["pid"], statements["ts"])
    # The tracker of names does just this. It is given each life as a pid, and a row as a time.
    keys = np.where(life < 0, statements["pid"], -1 - life)
    records = stand_in_records(np.arange(len(keys)), pids=keys)
    events = [EventColumns(0, records, {0: statements["tgid"]})]
    return statements[Tracker("names", {"changes": ["ts"]}).run(events)["changes"]["ts"]]


def _by_time(tables: list[Table]) -> Table:
    table = stack(tables)
    return table[np.argsort(table["ts"], kind="stable")]


def _as_statements(told: NDArray[Any], starts: Table) -> list[Table]:
    """Give rows for what the file says outside its events, which is an array of TGID."""
    pairs = told[distinct_rows(told["pid"], told["tgid"])]
    is_single = ~np.isin(told["pid"], pairs["pid"][~is_new(pairs["pid"])])
    # A saved tgid is that of the pid's last task. Any other holds for each birth in its time.
    early = told[~(is_single & (told["is_saved"] != 0))]
    lasting = told[is_single & (told["is_saved"] == 0)]
    lasting = lasting[np.argsort(lasting["pid"], kind="stable")]
    births = starts[starts["is_birth"] & np.isin(starts["pid"], lasting["pid"])]
    spans = lasting[np.searchsorted(lasting["pid"], births["pid"])]
    is_within = (spans["first"] <= births["ts"]) & (births["ts"] <= spans["last"])
    return [
        _rows("pid ts tgid", early["pid"], early["first"], early["tgid"]),
        _rows("pid ts tgid", told["pid"], told["last"], told["tgid"]),
        _rows("pid ts tgid", births["pid"], births["ts"], spans["tgid"])[is_within],
    ]


class ProcessLearner:
    """It is given a machine's records in parts, and keeps only a few rows for each task."""

    def __init__(self, file: File) -> None:
        self._file = file
        forks = np.frombuffer(file.source.name_changes(), NAME_CHANGE)
        # perf describes the tasks that it finds at its start as forks without a time.
        forks = forks[(forks["parent"] != NO_PARENT) & (forks["ts"] > 0) & (forks["pid"] > 0)]
        self._steps = [_rows("pid ts step", forks["pid"], forks["ts"], lives.PERF_FORK)]
        self._threads = [_rows("pid ts parent", [], [], [])]
        self._stated = _rows("pid ts tgid", [], [], [])
        self._marked = self._stated

    def add(self, tables: Mapping[str, Table]) -> None:
        """Take the next part: tables with the FIELDS, by the events' full names."""
        for event, field, step in STEPS:
            if found := _integers(tables.get(event), field):
                self._steps.append(_rows("ts pid step", *found, step))
        stated = [
            _rows("ts pid tgid", *found)
            for event, pid, tgid in STATEMENTS
            if (found := _integers(tables.get(event), pid, tgid))
        ]
        if found := _integers(tables.get(NEWTASK), "pid", "common_pid", "clone_flags"):
            born = _rows("ts pid parent", *found[:3])
            is_thread = found[3].astype(np.uint64) & CLONE_THREAD != 0
            self._threads.append(born[is_thread & (born["parent"] > 0)])
            stated.append(_rows("ts pid tgid", *found[:2], found[1])[~is_thread])
        marked = _marker_statements(tables.get(MARKER))
        if not stated and marked is None:
            return
        starts = life_starts(stack(self._steps))
        if stated:
            new = _by_time(stated)
            new = new[(new["pid"] > 0) & (new["tgid"] > 0)]
            self._stated = _changes(stack([self._stated, new]), starts)
        if marked is not None:
            every = stack([self._marked, _changes(marked, starts)])
            life = Stretches.of(starts["pid"], starts["ts"]).rows_at(every["pid"], every["ts"])
            self._marked = every[distinct_rows(every["pid"], life, every["tgid"])]

    def finish(self, names_at: NamesAt) -> Processes:
        told = self._file.tgids()
        if not (len(self._stated) or len(self._marked) or len(told)):
            none = np.empty(0, np.int32)
            return Processes(Stretches.of(none, none), none != 0, none, StringColumn.of(none, []))
        starts = life_starts(stack(self._steps))
        stated = _changes(_by_time([self._stated, *_as_statements(told, starts)]), starts)
        groups = _Groups(starts, stated, stack(self._threads), self._marked)
        groups.assign(stated)
        groups.assign(self._marked[self._marked["pid"] == self._marked["tgid"]])
        groups.assign(groups.believable(self._marked, names_at))
        return groups.processes(names_at, self._file.listed_names(NameKind.PROCESS))


class _Groups:
    """Lives that are known to be of one process, because one made the other as a thread."""

    def __init__(self, starts: Table, stated: Table, threads: Table, marked: Table) -> None:
        # A task never changes its process, so another tgid shows that the pid was used again.
        life = Stretches.of(starts["pid"], starts["ts"]).rows_at(stated["pid"], stated["ts"])
        is_again = np.ones(len(stated), bool)
        is_again[distinct_rows(stated["pid"], life)] = False
        cuts = stack([starts[["pid", "ts"]], stated[is_again][["pid", "ts"]]])
        named = [
            threads["parent"],
            *(t[name] for t in (stated, marked) for name in ("pid", "tgid")),
        ]
        others = np.concatenate(named)
        self.lives = Stretches.of(
            np.append(cuts["pid"], others), np.append(cuts["ts"], np.full(len(others), EARLIEST))
        )
        self.is_born = np.zeros(len(self.lives), bool)
        self.is_born[self._lives_of(starts[starts["is_birth"]])] = True
        self.roots = np.arange(len(self.lives))
        """For each life, the first one of its group."""
        self.roots[self._lives_of(threads)] = self._lives_of(threads, "parent")
        for _ in range(len(self.lives).bit_length()):
            self.roots = self.roots[self.roots]
        self.leaders = np.full(len(self.lives), UNKNOWN)
        """For each life, that of its process's main thread."""

    def _lives_of(self, rows: Table, column: str = "pid") -> NDArray[np.int32]:
        return self.lives.rows_at(rows[column], rows["ts"])

    def assign(self, statements: Table) -> None:
        """Give the lives without a process what is stated of them, or else of their group."""
        own, leaders = self._lives_of(statements), self._lives_of(statements, "tgid")
        found = np.full(len(self.lives), UNKNOWN)
        found[leaders] = leaders
        found[own] = leaders
        by_root = np.full(len(self.lives), UNKNOWN)
        by_root[self.roots[found != UNKNOWN]] = found[found != UNKNOWN]
        found = np.where(found == UNKNOWN, by_root[self.roots], found)
        self.leaders = np.where(self.leaders == UNKNOWN, found, self.leaders)

    def believable(self, marked: Table, names_at: NamesAt) -> Table:
        """Keep the markers whose tgid can be taken for that of their writer.

        A program in a pid namespace states the namespace's number, and a service may state that
        of its client. Neither says so, but both leave signs.
        """
        own, leaders = self._lives_of(marked), self._lives_of(marked, "tgid")
        pids, tgids, roots = marked["pid"], marked["tgid"], self.roots[own]
        pairs = distinct_rows(roots, tgids)
        states_several = np.isin(roots, roots[pairs][~is_new(roots[pairs])])
        is_known = self.leaders[own] != UNKNOWN
        is_refuted = np.isin(tgids, tgids[is_known & (self.leaders[own] != leaders)])
        is_process = self.leaders[leaders] == leaders
        is_thread = ~is_process & (self.leaders[leaders] != UNKNOWN)
        is_thread |= self.roots[leaders] != leaders
        is_younger = self.is_born[leaders] & (self.lives.starts[leaders] > self.lives.starts[roots])
        names = names_at(tgids, marked["ts"])
        is_kernels = names.passes(KERNEL_THREAD.fullmatch)
        is_named = names.codes >= 0
        is_doubtful = (
            is_refuted | may_be_namespaced(pids, tgids, is_named) | ((pids < tgids) & ~is_named)
        )
        # A pid that is given to a task only later was most likely nobody's until then.
        is_doubtful |= ~is_process & ~self.is_born[leaders] & np.roll(self.is_born, -1)[leaders]
        is_vouched_for = np.isin(leaders, own[pids == tgids])
        is_wrong = states_several | is_thread | is_younger | is_kernels
        return marked[~is_known & ~is_wrong & (is_vouched_for | ~is_doubtful)]

    def processes(self, names_at: NamesAt, listed: list[tuple[int, int, str]]) -> Processes:
        """`listed` has the pid, time and name of the processes that the recorder listed."""
        is_known = self.leaders != UNKNOWN
        tgids = np.where(is_known, self.lives.pids[self.leaders], UNKNOWN).astype(np.int32)
        names = names_at(tgids, self.lives.lasts[self.leaders])
        codes = np.where(is_known, names.codes, -1).astype(np.int32)
        if not listed:
            return Processes(self.lives, self.is_born, tgids, StringColumn(codes, names.values))
        pids, times, commands = zip(*listed, strict=True)
        by_life = np.full(len(self.lives), -1, np.int32)
        by_life[self._lives_of(_rows("pid ts", pids, times))] = np.arange(len(listed))
        own = np.where(is_known, by_life[self.leaders], -1)
        codes = np.where(own < 0, codes, own + len(names.values))
        named = StringColumn.of(codes, [*names.values, *commands])
        return Processes(self.lives, self.is_born, tgids, named)
