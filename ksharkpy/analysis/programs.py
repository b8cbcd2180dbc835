"""Tells which programs are 32-bit ones on a 64-bit kernel, whose calls have other numbers.

No record says so. A program here is what one task runs from its fork or exec to its next exec.
Its own evidence counts first, the surest kind before the others. Without any, it is like the
program that forked it or that it forked, and failing that it is the kernel's own kind.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.analysis.call_samples import CallSample, first_calls, rows_numbered
from ksharkpy.analysis.execs import rows_around_execs
from ksharkpy.analysis.syscall_tables import EXECS, FORKS, SyscallTables, numbers_in
from ksharkpy.engine import _engine
from ksharkpy.engine.memory import wrap
from ksharkpy.load.lookup import read_fields, requests_of
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.times import EARLIEST

UNKNOWN, NATIVE, COMPAT = range(3)
NO_SUCH_CALL = (-38, -90)
"""-ENOSYS, which sparc numbers differently."""
X86_64_EXECVE = 59
LOWEST_ADDRESS = 4096
STACKS = ((0xBE00_0000, 0xC000_0000), (0xF000_0000, 0xFFFF_E000))
"""Where 32-bit programs have their stacks, with 3 GiB of addresses and with 4."""
S390_STACKS = ((0x7F00_0000, 0x8000_0000),)
FIRST_READS, MOST_READS = 2, 32
"""How many of a program's calls have their arguments read. The first few mostly decide."""


class Programs:
    """The programs of one machine, in order of pid and then of time."""

    def __init__(self, others: NDArray[Any], pids: NDArray[Any], starts: NDArray[Any]) -> None:
        """From the pids and times of forks and execs. Each pid also has a program before them."""
        every = np.union1d(others, pids)
        pids, starts = np.append(every, pids), np.append(np.full(len(every), EARLIEST), starts)
        order = np.lexsort([starts, pids])
        self._pids, self._starts = pids[order].astype(np.int32), starts[order]
        # The last one stands for all pids that are not listed.
        self.kinds = np.full(len(order) + 1, UNKNOWN, np.int8)

    def at(self, pids: Any, ts: Any) -> NDArray[np.int32]:
        count = len(self._pids)
        places = _engine.look_up_names(
            (self._pids, self._starts, np.arange(count, dtype=np.int32)),
            np.ascontiguousarray(pids, np.int32),
            np.ascontiguousarray(ts, np.int64),
            count,
        )
        return wrap(places, np.int32)

    def learn(self, programs: NDArray[Any], kinds: Any) -> None:
        """What is known already stays."""
        kinds = np.broadcast_to(kinds, len(programs))
        is_news = (self.kinds[programs] == UNKNOWN) & (kinds != UNKNOWN)
        self.kinds[programs[is_news]] = kinds[is_news]

    def inherited(self, parents: NDArray[Any], children: NDArray[Any]) -> NDArray[np.int8]:
        """The kinds, where each unknown program is like its nearest known relative."""
        relatives = defaultdict(list)
        for parent, child in zip(parents.tolist(), children.tolist(), strict=True):
            relatives[parent].append(child)
            relatives[child].append(parent)
        kinds = self.kinds.tolist()
        known = [each for each in relatives if kinds[each] != UNKNOWN]
        for program in known:
            for relative in relatives[program]:
                if kinds[relative] == UNKNOWN:
                    kinds[relative] = kinds[program]
                    known.append(relative)
        return np.array(kinds, np.int8)

    def is_compat(self, calls: Table) -> NDArray[np.bool_]:
        return (self.kinds == COMPAT)[self.at(calls["pid"], calls["start"])]


def _kinds(numbers: Any, native: Collection[int], compat: Collection[int]) -> NDArray[Any]:
    """For each number, the one table whose list has it."""
    numbers = np.asarray(numbers)
    in_native, in_compat = np.isin(numbers, [*native]), np.isin(numbers, [*compat])
    return np.select([in_native & ~in_compat, in_compat & ~in_native], [NATIVE, COMPAT], UNKNOWN)


def _kinds_as(numbers: Any, tables: SyscallTables, names: Collection[str]) -> NDArray[Any]:
    """For numbers that are known to be those of these calls."""
    return _kinds(numbers, numbers_in(tables.native, names), numbers_in(tables.compat, names))


def _calls_numbered(spans: Table, numbers: Collection[int]) -> pd.DataFrame:
    rows = rows_numbered(spans, numbers)
    columns = [spans[name][rows] for name in ("pid", "tag", "last_value", "start", "end")]
    return pd.DataFrame(
        np.column_stack(columns), columns=["old_pid", "number", "ret", "start", "end"]
    )


def _arguments(timeline: Timeline, entries: Table, pids: Any, starts: Any) -> NDArray[np.uint64]:
    """The six arguments of each of these calls, or zeros where the trace lacks them."""
    arguments = np.zeros((len(pids), 6), np.uint64)
    pids, starts = np.asarray(pids), np.asarray(starts)
    rows = entries["ts"].searchsorted(starts)
    pending = np.arange(len(rows))
    # Other tasks may have entered a call at the same time.
    while len(pending := pending[rows[pending] < len(entries) - 1]):
        pending = pending[entries["common_pid"][rows[pending]] != pids[pending]]
        rows[pending] += 1
    rows = rows.clip(max=len(entries) - 1)
    requests = requests_of(timeline, entries[rows])
    for _, places, columns in read_fields(
        timeline, requests, lambda event: filter(None, [event.find("args")])
    ):
        found = columns["args"]
        if isinstance(found, np.ndarray) and found.shape[1:] == (6,) and found.dtype.kind in "iu":
            arguments[places] = np.ma.filled(found, 0).astype(np.uint64)
    return arguments


def _is_wide(arguments: NDArray[np.uint64], arch: str) -> NDArray[np.bool_]:
    if arch == "riscv64":  # its registers hold 32-bit values with their signs extended
        arguments = np.where(arguments >= 2**64 - 2**31, 0, arguments)
    return np.any(arguments >= 2**32, axis=1)


def _has_stack_address(arguments: NDArray[np.uint64], arch: str) -> NDArray[np.bool_]:
    is_within = np.zeros(arguments.shape, bool)
    for low, high in S390_STACKS if arch == "s390x" else STACKS:
        is_within |= (arguments >= low) & (arguments < high)
    is_mask = np.isin(arguments & 0xFFFF, (0, 0xFFFF))
    return np.any(is_within & ~is_mask, axis=1)


def _exec_calls(
    calls: pd.DataFrame,
    execs: pd.DataFrame,
    joined: pd.DataFrame,
    tables: SyscallTables,
    timeline: Timeline,
    entries: Table,
) -> Table:
    """The calls that did start a program, with the `pid`, `ts` and `returned` number of that."""
    calls = calls[calls["number"].isin(tables.numbers(EXECS)) & (calls["ret"] == 0)]
    rows, within = rows_around_execs(calls, execs)
    ts, pids, returned = (calls[name].to_numpy(copy=True) for name in ("end", "old_pid", "number"))
    is_sure = np.zeros(len(calls), bool)
    ts[rows], pids[rows], is_sure[rows] = (
        execs["ts"].to_numpy()[within],
        execs["pid"].to_numpy()[within],
        True,
    )
    if len(joined):
        keys = ["old_pid", "end"]
        found = calls[keys].assign(row=np.arange(len(calls))).merge(joined, on=keys)
        rows = found["row"].to_numpy()
        pids[rows], returned[rows], is_sure[rows] = found["pid"], found["returned"], True
    # What is an exec in one table may be an everyday call in the other.
    if tables.arch == "x86_64":
        is_sure |= calls["number"].to_numpy() == X86_64_EXECVE
    elif execs.empty:
        arguments = _arguments(timeline, entries, calls["old_pid"], calls["start"])
        is_sure |= np.any(arguments[:, :2] >= LOWEST_ADDRESS, axis=1)
    entered = {name: calls[name].to_numpy() for name in ("old_pid", "start", "number")}
    return Table({**entered, "ts": ts, "pid": pids, "returned": returned})[is_sure]


def _births(
    calls: pd.DataFrame, excluded: Table, forks: Table | None, tables: SyscallTables
) -> Table:
    """Each new task's `pid` and `ts`, its `parent`, when that `forked`, and by what `number`."""
    if forks is not None:
        columns = {"pid": forks["child_pid"], "ts": forks["ts"], "parent": forks["common_pid"]}
        return Table({**columns, "forked": forks["ts"], "number": np.full(len(forks), -1)})
    # A child returns 0 from a call that it never entered, which gives its parent the child's pid.
    is_child = (excluded["first_value"] < 0) & (excluded["last_value"] == 0)
    children = excluded[is_child & np.isin(excluded["tag"], tables.numbers(FORKS))]
    columns = {"pid": children["pid"], "ts": children["start"], "number": children["tag"]}
    births = pd.DataFrame(columns).astype(np.int64).sort_values("ts")
    parents = calls.rename(columns={"old_pid": "parent", "ret": "pid", "start": "forked"})
    parents = parents[["parent", "pid", "forked", "number"]].sort_values("forked")
    places = parents.drop(columns="parent").assign(place=np.arange(len(parents)))
    found = pd.merge_asof(births, places, left_on="ts", right_on="forked", by=["pid", "number"])
    found = found.dropna()
    births = parents.iloc[found["place"].to_numpy(np.int64)].assign(ts=found["ts"].to_numpy())
    return Table({name: births[name].to_numpy() for name in births.columns})


class _Samples:
    """A few calls of each program, and what their arguments and numbers tell."""

    def __init__(
        self, programs: Programs, calls: Table, arch: str, timeline: Timeline, entries: Table
    ) -> None:
        self.programs, self.calls, self.arch = programs, calls, arch
        self.timeline, self.entries = timeline, entries
        self.owners = programs.at(calls["pid"], calls["start"])
        self.ranks = pd.Series(self.owners).groupby(self.owners).cumcount().to_numpy()
        self.is_read = np.zeros(len(calls), bool)
        self.has_stack_address = np.zeros(len(calls), bool)

    def read(self, is_wanted: NDArray[np.bool_], count: int) -> None:
        """Read the arguments of so many calls of each wanted program that is still unknown."""
        is_wanted = is_wanted & (self.programs.kinds == UNKNOWN)
        rows = np.flatnonzero(is_wanted[self.owners] & (self.ranks < count) & ~self.is_read)
        if len(rows) == 0:
            return
        calls = self.calls[rows]
        arguments = _arguments(self.timeline, self.entries, calls["pid"], calls["start"])
        self.programs.learn(self.owners[rows][_is_wide(arguments, self.arch)], NATIVE)
        self.has_stack_address[rows] = _has_stack_address(arguments, self.arch)
        self.is_read[rows] = True

    def conclude(self, tables: SyscallTables) -> None:
        # A program may try a number that its table lacks.
        exists = ~np.isin(self.calls["last_value"], NO_SUCH_CALL)
        kinds = _kinds(self.calls["tag"][exists], tables.native, tables.compat)
        self.programs.learn(self.owners[exists], kinds)
        self.programs.learn(self.owners[self.has_stack_address], COMPAT)


def find_programs(
    timeline: Timeline,
    tables: SyscallTables,
    sample: CallSample,
    execs: pd.DataFrame,
    joined: pd.DataFrame,
    forks: Table | None,
) -> Programs:
    """Weigh the evidence. `execs` and `joined` are from `exec_records` and `joined_execs`."""
    spans, excluded, entries = sample
    calls = _calls_numbered(spans, tables.numbers(EXECS + FORKS if forks is None else EXECS))
    started = _exec_calls(calls, execs, joined, tables, timeline, entries)
    births = _births(calls, excluded, forks, tables)
    pids, starts = (
        np.concatenate([np.asarray(each[name]) for each in (execs, started, births)])
        for name in ("pid", "ts")
    )
    samples = spans[first_calls(spans, pids, starts)]
    programs = Programs(np.append(samples["pid"], births["parent"]), pids, starts)

    # Only x86 always gives the exit the new program's number. Others keep the entry's.
    told = started
    if tables.arch != "x86_64":
        told = started[started["returned"] != started["number"]]
    programs.learn(programs.at(told["pid"], told["ts"]), _kinds_as(told["returned"], tables, EXECS))
    programs.learn(
        programs.at(started["old_pid"], started["start"]),
        _kinds_as(started["number"], tables, EXECS),
    )
    parents = programs.at(births["parent"], births["forked"])
    programs.learn(parents, _kinds_as(births["number"], tables, FORKS))
    children = programs.at(births["pid"], births["ts"])

    sampled = _Samples(programs, samples, tables.arch, timeline, entries)
    is_wanted = np.ones(len(programs.kinds), bool)
    if len(execs):
        # No exec goes unseen, so one member can speak for a family, which saves most reads.
        is_wanted[children] = False
        sampled.read(is_wanted, FIRST_READS)
        is_wanted = programs.inherited(parents, children) != NATIVE
    sampled.read(is_wanted, FIRST_READS)
    sampled.read(is_wanted, MOST_READS)
    sampled.conclude(tables)
    programs.kinds = programs.inherited(parents, children)
    return programs
