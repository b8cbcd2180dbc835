"""Finds the exit of an execve that returns under another number or another pid.

The exit reports the registers of the new program. On x86 they hold that program's number for
execve, and elsewhere they may have been cleared. A thread that is not its process's leader also
takes over the leader's pid.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.analysis.syscall_tables import EXECS, SyscallTables, numbers_in
from ksharkpy.engine.constants import Exclusion, SpanRole, SpanValue
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.tables.table import Table

CLEARED = (0, -1)
USUAL_NUMBERS = (11, 59, 221, 281, 322, 354, 358, 362, 387)
"""Those of execve and execveat on common architectures, for a trace that does not name its own."""
JOINED = ["old_pid", "entered", "pid", "end", "returned"]
"""The entry's pid and number, and the exit's pid, time and number."""


def _frame(table: Table, **columns: str) -> pd.DataFrame:
    return pd.DataFrame({new: table[old].astype(np.int64) for new, old in columns.items()})


def exec_records(records: Table | None) -> pd.DataFrame:
    """The `ts`, `pid` and `old_pid` of each sched_process_exec."""
    if records is None:
        return pd.DataFrame(columns=["ts", "pid", "old_pid"], dtype=np.int64)
    pids, old_pids = records["common_pid"], records["old_pid"]
    columns = {"ts": records["ts"], "pid": pids, "old_pid": np.where(old_pids > 0, old_pids, pids)}
    return pd.DataFrame(np.column_stack([*columns.values()]), columns=[*columns])


def rows_around_execs(
    calls: pd.DataFrame, execs: pd.DataFrame
) -> tuple[NDArray[Any], NDArray[Any]]:
    """The rows of the calls, by `old_pid`, `start` and `end`, and of the execs within them."""
    pids = np.append(calls["old_pid"].to_numpy(), execs["old_pid"].to_numpy())
    ts = np.append(calls["start"].to_numpy(), execs["ts"].to_numpy())
    order = np.lexsort([ts, pids])
    is_call = order < len(calls)
    latest = np.maximum.accumulate(np.where(is_call, np.arange(len(order)), -1))
    follows_call = ~is_call & (latest >= 0)
    call, later = order[latest[follows_call]], order[follows_call]
    is_within = (pids[call] == pids[later]) & (ts[later] <= calls["end"].to_numpy()[call])
    return call[is_within], later[is_within] - len(calls)


def _around_execs(calls: pd.DataFrame, execs: pd.DataFrame) -> pd.DataFrame:
    """Each call once for every exec in it, with that one's `ts` and `new_pid`, in order of time."""
    rows, within = rows_around_execs(calls, execs)
    ts, pids = (execs[name].to_numpy()[within] for name in ("ts", "pid"))
    return calls.iloc[rows].assign(ts=ts, new_pid=pids).sort_values("ts")


def _under_another_number(
    entries: pd.DataFrame, exits: pd.DataFrame, numbers: Sequence[int], tables: SyscallTables
) -> pd.DataFrame:
    """The exit is the task's next record, and something shows that the two are an exec."""
    pairs = entries.merge(exits, left_on=["old_pid", "end"], right_on=["pid", "end"])
    may_be_cleared = pairs["returned"].isin(CLEARED)
    if tables.arch == "x86_64":
        may_be_cleared &= pairs["entered"].isin(numbers_in(tables.native, EXECS))
    return pairs[pairs["has_record"] | pairs["returned"].isin(numbers) | may_be_cleared]


def _under_a_recorded_pid(recorded: pd.DataFrame, exits: pd.DataFrame) -> pd.DataFrame:
    moved = recorded[recorded["new_pid"] != recorded["old_pid"]]
    moved = moved[["old_pid", "entered", "ts", "new_pid"]].rename(columns={"new_pid": "pid"})
    following = exits[["pid", "end"]].assign(exit=np.arange(len(exits))).sort_values("end")
    found = pd.merge_asof(
        moved, following, left_on="ts", right_on="end", by="pid", direction="forward"
    ).dropna()
    return exits.iloc[found["exit"].to_numpy(np.int64)].assign(
        old_pid=found["old_pid"].to_numpy(), entered=found["entered"].to_numpy()
    )


def _under_an_unrecorded_pid(entries: pd.DataFrame, exits: pd.DataFrame) -> pd.DataFrame:
    """An exec returns in a task that did not enter one, and just one thread has vanished in one."""
    vanished = entries[entries["exclusion"] == Exclusion.EDGE].sort_values("start")
    exits = exits[exits["exit_exclusion"] == Exclusion.UNPAIRED].sort_values("end")
    counts = np.searchsorted(vanished["start"], exits["end"], side="right")
    chosen: list[int] = []
    for place, count in enumerate(counts.tolist()):
        if count == len(chosen) + 1:
            chosen.append(place)
    taken = vanished.iloc[: len(chosen)]
    return exits.iloc[chosen].assign(
        old_pid=taken["old_pid"].to_numpy(), entered=taken["entered"].to_numpy()
    )


def joined_execs(excluded: Table, execs: pd.DataFrame, tables: SyscallTables) -> pd.DataFrame:
    """The entries and exits, among those that found no partner, that are one exec. See JOINED."""
    numbers = tables.numbers(EXECS) or [*USUAL_NUMBERS]
    is_exit = excluded["first_value"] < 0
    is_entry = ~is_exit & np.isin(excluded["tag"], numbers)
    if not is_entry.any():
        return pd.DataFrame(columns=JOINED, dtype=np.int64)
    entries = _frame(
        excluded[is_entry],
        old_pid="pid",
        entered="tag",
        start="start",
        end="end",
        exclusion="exclusion",
    )
    exits = _frame(
        excluded[is_exit & (excluded["last_value"] == 0)],
        pid="pid",
        end="end",
        returned="tag",
        exit_exclusion="exclusion",
    )
    recorded = _around_execs(entries, execs)
    entries["has_record"] = entries.index.isin(recorded.index)
    renumbered = _under_another_number(entries, exits, numbers, tables)
    moved = _under_a_recorded_pid(recorded, exits[exits["returned"].isin([*numbers, *CLEARED])])
    joined = pd.concat([renumbered[JOINED], moved[JOINED]])
    is_taken = pd.MultiIndex.from_frame(exits[["pid", "end"]]).isin(
        pd.MultiIndex.from_frame(joined[["pid", "end"]])
    )
    unrecorded = _under_an_unrecorded_pid(
        entries[~entries["has_record"]], exits[~is_taken & exits["returned"].isin(numbers)]
    )
    return pd.concat([joined, unrecorded[JOINED]]).drop_duplicates(["pid", "end"])


def falsely_joined_execs(spans: Table, execs: pd.DataFrame, tables: SyscallTables) -> pd.DataFrame:
    """The calls with several execs in them, as JOINED with a number that no entry has.

    Named events leave out 32-bit programs, so the exec into one seems to end with the exec out.
    """
    calls = spans[np.isin(spans["tag"], tables.numbers(EXECS))]
    around = _around_execs(
        _frame(calls, old_pid="pid", pid="pid", start="start", end="end", returned="tag"), execs
    )
    return around[around.index.duplicated()].assign(entered=-1)[JOINED]


def with_exits_as_entered(events: EventColumns, joined: pd.DataFrame) -> EventColumns:
    """Give these exits the pid and number of their entries."""
    if events.role != SpanRole.END:
        return events
    records, places = events.records, (SpanValue.CONTEXT_FIRST, SpanValue.TAG)
    pids, tags = (np.full(len(records), events.values[each], np.int64) for each in places)
    for old_pid, entered, pid, end, returned in joined[JOINED].to_numpy().tolist():
        rows = slice(records["ts"].searchsorted(end), records["ts"].searchsorted(end, "right"))
        for row in rows.start + np.flatnonzero((pids[rows] == pid) & (tags[rows] == returned))[:1]:
            pids[row], tags[row] = old_pid, entered
    return events._replace(values={**events.values, places[0]: pids, places[1]: tags})
