"""Tells from the breaks in a recording's chains of switches whether it follows only some tasks.

ftrace's filter keeps a switch if either of its tasks is followed, so only the others can lack one.
perf keeps what a followed task writes itself, which is its switch-outs but not its switch-ins.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.evidence.records import Records
from ksharkpy.evidence.scheduler_events import SWITCH, WAKES
from ksharkpy.tables.table import Table

LEAST_SIGNS = 3
"""Fewer are taken for losses, unless every record fits a filter."""
TASKS_FOR_A_SIGN = 4
"""A filter that follows more tasks would leave more signs."""
TASKS_FOR_A_SUSPECT = 2
"""The same for each task with a sign, where the signs are few."""
RECORDS_FOR_A_TASK = 6
"""With fewer for each followed task, the records may fit a filter by chance."""
RECORDS_TRIED_FIRST = 1000
"""Of each event."""
LEAST_BREAK_SHARE = 0.002
"""Of the switches, where the breaks fit ftrace's filter."""
LEAST_OWN_BREAK_SHARE = 0.25
"""The same, where they fit perf's."""
BREAKS_FOR_ANY_FILTER = (8, 0.05)
"""With so many, and such a share, something filters the switches even if no set of tasks fits."""
BREAKS_FOR_EACH_MISFIT = 10
"""A filter may change as it records, so a few switches of two unfollowed tasks are allowed."""


class TaskFilter(NamedTuple):
    followed: NDArray[Any]
    """The pids that are known to have all their switch-outs."""
    lacks_switch_ins: bool = False


def own_records_filter(records: Records) -> TaskFilter:
    return TaskFilter(np.setdiff1d(records.switches.outs["pid"], [0]), lacks_switch_ins=True)


def writers_filter(records: Records) -> TaskFilter:
    """Without switches, the tasks that are followed are those that have records."""
    pids = [np.unique(piece.edges["common_pid"]) for piece in records.pieces()]
    return TaskFilter(np.setdiff1d(np.concatenate(pids), [-1, 0]), lacks_switch_ins=True)


def _keeps_switch_outs(outs: Table, breaks: Table) -> bool:
    """Whether no task has left a CPU unseen, and been seen to leave one later."""
    latest_first = outs[np.argsort(outs["ts"])[::-1]]
    pids, places = np.unique(latest_first["pid"], return_index=True)
    last_outs = latest_first["ts"][places]
    found = pids.searchsorted(breaks["left"]).clip(max=len(pids) - 1)
    return not ((pids[found] == breaks["left"]) & (last_outs[found] > breaks["until"])).any()


def _pairs(records: Records, names: Iterable[str]) -> Iterator[NDArray[Any]]:
    """The two tasks of each record, of which ftrace's filter must follow one.

    A few come first, as they rule out a filter on nearly every recording that has none.
    """
    fields = {SWITCH: ("prev_pid", "next_pid"), **dict.fromkeys(WAKES, ("common_pid", "pid"))}
    for piece in records.pieces():
        for rows in (slice(RECORDS_TRIED_FIRST), slice(RECORDS_TRIED_FIRST, None)):
            tables = {name: piece.tables[name][rows] for name in names if name in piece.tables}
            yield np.hstack([[tables[n][field] for field in fields[n]] for n in tables])


def _fitted(pairs: NDArray[Any], suspects: NDArray[Any]) -> tuple[NDArray[Any], int]:
    """If the suspects are not followed: the tasks that are, and how many records do not fit."""
    unfollowed = np.append(suspects, 0)
    is_unfollowed = np.isin(pairs, unfollowed)
    partners = pairs[is_unfollowed[::-1]]
    return np.setdiff1d(partners, unfollowed), int(is_unfollowed.all(axis=0).sum())


def _by_many_signs(records: Records, breaks: Table, passed_over: NDArray[Any]) -> TaskFilter | None:
    outs, firsts = records.switches
    signs, switches = len(breaks) + len(passed_over), outs["count"].sum()
    if signs < max(LEAST_SIGNS, LEAST_BREAK_SHARE * switches):
        return None
    suspects = np.unique(np.concatenate([breaks["left"], breaks["came"], passed_over]))
    fits = [_fitted(pairs, suspects) for pairs in _pairs(records, [SWITCH])]
    followed = np.unique(np.concatenate([pids for pids, _ in fits]))
    misfits = sum(count for _, count in fits)
    if (
        misfits * BREAKS_FOR_EACH_MISFIT <= len(breaks)
        and len(followed) <= TASKS_FOR_A_SIGN * signs
    ):
        return TaskFilter(followed)
    # A CPU without any switch shows another task at each of its breaks, whatever the filter is.
    share = np.isin(breaks["cpu"], firsts["cpu"]).sum() / switches
    if share >= LEAST_OWN_BREAK_SHARE and _keeps_switch_outs(outs, breaks):
        return own_records_filter(records)
    count, least_share = BREAKS_FOR_ANY_FILTER
    if share >= least_share and share * switches >= count:
        return TaskFilter(np.empty(0, np.int64))
    return None


def _by_exact_fit(records: Records, suspects: NDArray[Any]) -> TaskFilter | None:
    """One sign is enough, if a few tasks that have none are in every switch and wake-up."""
    if len(suspects) == 0:
        return None
    names, followed, count = [SWITCH, *WAKES], np.empty(0, np.int64), 0
    for pairs in _pairs(records, names):
        partners, misfits = _fitted(pairs, suspects)
        if misfits:
            return None
        followed, count = np.union1d(followed, partners), count + pairs.shape[1]
    most = min(TASKS_FOR_A_SUSPECT * len(suspects), count // RECORDS_FOR_A_TASK)
    fits = 0 < len(followed) <= most and all(
        np.isin(pairs, followed).any(axis=0).all() for pairs in _pairs(records, names)
    )
    return TaskFilter(followed) if fits else None


def find_task_filter(
    records: Records, breaks: Table, contradictions: Table, tasks: Table
) -> TaskFilter | None:
    """From the results of csrc/analysis/coverage.h. If no filter fits, the signs are losses."""
    passed_over, odd = (tasks["pid"][tasks[name] > 0] for name in ("is_passed_over", "is_odd"))
    signs = np.concatenate([breaks["left"], breaks["came"], passed_over, contradictions["pid"]])
    suspects = np.setdiff1d(signs, [0])
    return (
        _by_many_signs(records, breaks, passed_over)
        or _by_exact_fit(records, np.union1d(suspects, odd))
        or _by_exact_fit(records, suspects)  # a followed task can be odd too
    )
