"""Tells from the breaks in a recording's chains of switches whether it follows only some tasks.

ftrace's filter keeps a switch if either of its tasks is followed, so only the others can lack one.
perf keeps what a followed task writes itself, which is its switch-outs but not its switch-ins.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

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
"""Of each event. They rule out a filter on nearly every recording that has none."""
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


def own_records_filter(switches: Table) -> TaskFilter:
    return TaskFilter(np.setdiff1d(switches["prev_pid"], [0]), lacks_switch_ins=True)


def _keeps_switch_outs(switches: Table, breaks: Table) -> bool:
    """Whether no task has left a CPU unseen, and been seen to leave one later."""
    pids, places = np.unique(switches["prev_pid"][::-1], return_index=True)
    last_outs = switches["ts"][::-1][places]
    found = pids.searchsorted(breaks["left"]).clip(max=len(pids) - 1)
    return not ((pids[found] == breaks["left"]) & (last_outs[found] > breaks["until"])).any()


def _pairs(events: Mapping[str, Table], names: Iterable[str]) -> NDArray[Any]:
    """The two tasks of each record, of which ftrace's filter must follow one."""
    fields = {SWITCH: ("prev_pid", "next_pid"), **dict.fromkeys(WAKES, ("common_pid", "pid"))}
    return np.hstack([[events[n][field] for field in fields[n]] for n in names if n in events])


def _fitted(pairs: NDArray[Any], suspects: NDArray[Any]) -> tuple[NDArray[Any], int]:
    """If the suspects are not followed: the tasks that are, and how many records do not fit."""
    unfollowed = np.append(suspects, 0)
    is_unfollowed = np.isin(pairs, unfollowed)
    partners = pairs[is_unfollowed[::-1]]
    return np.setdiff1d(partners, unfollowed), int(is_unfollowed.all(axis=0).sum())


def _by_many_signs(switches: Table, breaks: Table, passed_over: NDArray[Any]) -> TaskFilter | None:
    signs = len(breaks) + len(passed_over)
    if signs < max(LEAST_SIGNS, LEAST_BREAK_SHARE * len(switches)):
        return None
    suspects = np.unique(np.concatenate([breaks["left"], breaks["came"], passed_over]))
    followed, misfits = _fitted(_pairs({SWITCH: switches}, [SWITCH]), suspects)
    if (
        misfits * BREAKS_FOR_EACH_MISFIT <= len(breaks)
        and len(followed) <= TASKS_FOR_A_SIGN * signs
    ):
        return TaskFilter(followed)
    # A CPU without any switch shows another task at each of its breaks, whatever the filter is.
    share = np.isin(breaks["cpu"], switches["common_cpu"]).sum() / len(switches)
    if share >= LEAST_OWN_BREAK_SHARE and _keeps_switch_outs(switches, breaks):
        return own_records_filter(switches)
    count, least_share = BREAKS_FOR_ANY_FILTER
    if share >= least_share and share * len(switches) >= count:
        return TaskFilter(np.empty(0, np.int64))
    return None


def _by_exact_fit(events: Mapping[str, Table], suspects: NDArray[Any]) -> TaskFilter | None:
    """One sign is enough, if a few tasks that have none are in every switch and wake-up."""
    if len(suspects) == 0:
        return None
    names = [SWITCH, *WAKES]
    first_records = {name: table[:RECORDS_TRIED_FIRST] for name, table in events.items()}
    if _fitted(_pairs(first_records, names), suspects)[1]:
        return None
    pairs = _pairs(events, names)
    followed, misfits = _fitted(pairs, suspects)
    most = min(TASKS_FOR_A_SUSPECT * len(suspects), pairs.shape[1] // RECORDS_FOR_A_TASK)
    fits = misfits == 0 and 0 < len(followed) <= most and np.isin(pairs, followed).any(axis=0).all()
    return TaskFilter(followed) if fits else None


def find_task_filter(
    events: Mapping[str, Table], breaks: Table, contradictions: Table, tasks: Table
) -> TaskFilter | None:
    """From the results of csrc/analysis/coverage.h. If no filter fits, the signs are losses."""
    passed_over, odd = (tasks["pid"][tasks[name] > 0] for name in ("is_passed_over", "is_odd"))
    signs = np.concatenate([breaks["left"], breaks["came"], passed_over, contradictions["pid"]])
    suspects = np.setdiff1d(signs, [0])
    return (
        _by_many_signs(events[SWITCH], breaks, passed_over)
        or _by_exact_fit(events, np.union1d(suspects, odd))
        or _by_exact_fit(events, suspects)  # a followed task can be odd too
    )
