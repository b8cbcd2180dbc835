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

from ksharkpy.analysis.execs import around_execs
from ksharkpy.analysis.syscall_tables import EXECS, FORKS, SyscallTables, numbers_in
from ksharkpy.engine import _engine
from ksharkpy.engine.constants import FirstCallRole
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.trackers import EventColumns, Tracker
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
SAMPLE_ROUNDS = ((0, 2), (2, 32))
"""Which of a program's sampled calls have their arguments read, while it is still unknown."""


class Programs:
    """The programs of one machine, in order of pid and then of time."""

    def __init__(self, pids: NDArray[Any], starts: pd.DataFrame) -> None:
        """`starts` has the `pid` and `ts` of forks and execs. Each pid also has one before them."""
        first = pd.DataFrame({"pid": np.union1d(pids, starts["pid"]), "ts": EARLIEST})
        both = pd.concat([first, starts]).drop_duplicates().sort_values(["pid", "ts"])
        self._pids, self._starts = both["pid"].to_numpy(np.int32), both["ts"].to_numpy(np.int64)
        # The last one stands for all pids that are not listed.
        self.kinds = np.full(len(both) + 1, UNKNOWN, np.int8)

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

    def inherit(self, parents: NDArray[Any], children: NDArray[Any]) -> None:
        relatives = defaultdict(list)
        for parent, child in zip(parents.tolist(), children.tolist(), strict=True):
            relatives[parent].append(child)
            relatives[child].append(parent)
        known = [each for each in relatives if self.kinds[each] != UNKNOWN]
        for program in known:
            for relative in relatives[program]:
                if self.kinds[relative] == UNKNOWN:
                    self.kinds[relative] = self.kinds[program]
                    known.append(relative)

    def is_compat(self, calls: Table) -> NDArray[np.bool_]:
        return (self.kinds == COMPAT)[self.at(calls["pid"], calls["start"])]


def _kinds(numbers: Any, native: Collection[int], compat: Collection[int]) -> NDArray[Any]:
    """For each number, the one table whose list has it."""
    in_native, in_compat = np.isin(numbers, [*native]), np.isin(numbers, [*compat])
    return np.select([in_native & ~in_compat, in_compat & ~in_native], [NATIVE, COMPAT], UNKNOWN)


def _kinds_as(numbers: Any, tables: SyscallTables, names: Collection[str]) -> NDArray[Any]:
    """For numbers that are known to be those of these calls."""
    return _kinds(numbers, numbers_in(tables.native, names), numbers_in(tables.compat, names))


def _calls_numbered(spans: Table, numbers: Collection[int]) -> pd.DataFrame:
    # Narrow numbers compare several times faster, and the few false matches go afterwards.
    narrow = spans["tag"].astype(np.uint16)
    is_wanted = np.zeros(len(spans), bool)
    for number in numbers:
        is_wanted |= narrow == number % 2**16
    rows = np.flatnonzero(is_wanted)
    columns = {
        "old_pid": "pid",
        "number": "tag",
        "ret": "last_value",
        "start": "start",
        "end": "end",
    }
    calls = pd.DataFrame({new: spans[old][rows].astype(np.int64) for new, old in columns.items()})
    return calls[calls["number"].isin(numbers)]


def _arguments(timeline: Timeline, entries: Table, pids: Any, starts: Any) -> NDArray[np.uint64]:
    """The six arguments of each of these calls, or zeros where the trace lacks them."""
    arguments = np.zeros((len(pids), 6), np.uint64)
    pids, starts = np.asarray(pids), np.asarray(starts)
    rows = entries["ts"].searchsorted(starts)
    pending = np.arange(len(rows))
    # Other tasks may have entered a call at the same time.
    while len(pending := pending[entries["common_pid"][rows[pending]] != pids[pending]]):
        rows[pending] += 1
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
) -> pd.DataFrame:
    """The calls that did start a program, with the `pid`, `ts` and `returned` number of that."""
    calls = calls[calls["number"].isin(tables.numbers(EXECS)) & (calls["ret"] == 0)]
    recorded = around_execs(calls, execs).rename(columns={"new_pid": "pid"})
    others = calls[~calls.index.isin(recorded.index)]
    others = others.assign(ts=others["end"], pid=others["old_pid"])
    exits = joined.drop_duplicates(["old_pid", "end"]).set_index(["old_pid", "end"])
    calls = pd.concat([recorded.assign(is_sure=True), others.assign(is_sure=False)])
    keys = pd.MultiIndex.from_frame(calls[["old_pid", "end"]])
    is_joined = keys.isin(exits.index)
    calls["returned"] = calls["number"]
    calls.loc[is_joined, ["pid", "returned"]] = exits.loc[
        keys[is_joined], ["pid", "returned"]
    ].to_numpy()
    is_sure = calls["is_sure"].to_numpy() | is_joined
    # What is an exec in one table may be an everyday call in the other.
    if tables.arch == "x86_64":
        is_sure |= calls["number"].to_numpy() == X86_64_EXECVE
    elif execs.empty:
        arguments = _arguments(timeline, entries, calls["old_pid"], calls["start"])
        is_sure |= np.any(arguments[:, :2] >= LOWEST_ADDRESS, axis=1)
    return calls[is_sure]


def _births(
    calls: pd.DataFrame, excluded: Table, forks: Table | None, tables: SyscallTables
) -> pd.DataFrame:
    """Each new task's `pid` and `ts`, its `parent`, when that `forked`, and by what `number`."""
    if forks is not None:
        columns = {"pid": forks["child_pid"], "ts": forks["ts"], "parent": forks["common_pid"]}
        return pd.DataFrame({**columns, "forked": forks["ts"], "number": -1}).astype(np.int64)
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
    return parents.iloc[found["place"].to_numpy(np.int64)].assign(ts=found["ts"].to_numpy())


def _first_calls(spans: Table, starts: pd.DataFrame) -> Table:
    """The first call of each number in each program, with its return value as `value`."""

    def records(ts: Any, pids: Any) -> Table:
        # Neither offsets nor CPUs matter here, so columns that exist stand in for them.
        ts, pids = np.asarray(ts, np.int64), np.asarray(pids, np.int32)
        return Table({"ts": ts, "common_offset": ts, "common_cpu": pids, "common_pid": pids})

    starts = starts.sort_values("ts")
    values = {0: spans["tag"], 1: spans["last_value"]}
    events = [
        EventColumns(FirstCallRole.PROGRAM, records(starts["ts"], starts["pid"]), {}),
        EventColumns(FirstCallRole.CALL, records(spans["start"], spans["pid"]), values),
    ]
    return Tracker("first_calls", {"calls": None}).run(events)["calls"]


def _learn_from_samples(
    programs: Programs, samples: Table, tables: SyscallTables, timeline: Timeline, entries: Table
) -> None:
    owners = programs.at(samples["pid"], samples["start"])
    ranks = pd.Series(owners).groupby(owners).cumcount().to_numpy()
    with_stacks = []
    for low, high in SAMPLE_ROUNDS:
        is_read = (programs.kinds[owners] == UNKNOWN) & (ranks >= low) & (ranks < high)
        arguments = _arguments(
            timeline, entries, samples["pid"][is_read], samples["start"][is_read]
        )
        programs.learn(owners[is_read][_is_wide(arguments, tables.arch)], NATIVE)
        with_stacks.append(owners[is_read][_has_stack_address(arguments, tables.arch)])
    # A program may try a number that its table lacks.
    exists = ~np.isin(samples["value"], NO_SUCH_CALL)
    programs.learn(owners[exists], _kinds(samples["number"][exists], tables.native, tables.compat))
    programs.learn(np.concatenate(with_stacks), COMPAT)


def find_programs(
    timeline: Timeline,
    tables: SyscallTables,
    entries: Table,
    paired: tuple[Table, Table],
    execs: pd.DataFrame,
    joined: pd.DataFrame,
    forks: Table | None,
) -> Programs:
    """Weigh the evidence.

    `entries` are the sys_enter records, and `paired` the calls and those that were left out.
    `execs` and `joined` are from `exec_records` and `joined_execs`.
    """
    spans, excluded = paired
    calls = _calls_numbered(spans, tables.numbers(EXECS + FORKS if forks is None else EXECS))
    started = _exec_calls(calls, execs, joined, tables, timeline, entries)
    births = _births(calls, excluded, forks, tables)
    starts = pd.concat([each[["pid", "ts"]] for each in (execs, started, births)])
    samples = _first_calls(spans, starts)
    programs = Programs(np.concatenate([samples["pid"], births["parent"]]), starts)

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
    _learn_from_samples(programs, samples, tables, timeline, entries)
    programs.inherit(parents, programs.at(births["pid"], births["ts"]))
    return programs
