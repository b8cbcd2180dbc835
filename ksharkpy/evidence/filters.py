"""Tells from the breaks in a recording's chains of switches whether it follows only some tasks.

ftrace's filter keeps a switch if either of its tasks is followed, so only the others can lack one.
perf keeps what a followed task writes itself, which is its switch-outs but not its switch-ins.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.tables.table import Table

LEAST_SIGNS = 3
"""Fewer are taken for losses."""
LEAST_SWITCHES_FOR_TWO_SIGNS = 16
"""So many switches are unlikely to fit a filter by chance."""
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


def find_task_filter(
    switches: Table, breaks: Table, passed_over: NDArray[Any], contradictions: int
) -> TaskFilter | None:
    """None if the signs are too few, or fit no filter. They are then losses.

    The signs are the breaks, and the pids that were woken but are never seen to run. A masked
    CPU gives contradictions too, but no break, so those count only beside one.
    """
    signs = len(breaks) + len(passed_over) + (contradictions if len(breaks) else 0)
    if signs < (2 if len(switches) >= LEAST_SWITCHES_FOR_TWO_SIGNS else LEAST_SIGNS):
        return None
    olds, news = switches["prev_pid"], switches["next_pid"]
    unfollowed = np.unique(
        [0, *np.unique(breaks["left"]), *np.unique(breaks["came"]), *passed_over]
    )
    is_old_unfollowed, is_new_unfollowed = np.isin(olds, unfollowed), np.isin(news, unfollowed)
    misfits = (is_old_unfollowed & is_new_unfollowed).sum()
    is_common = len(breaks) + len(passed_over) >= LEAST_BREAK_SHARE * len(switches)
    if is_common and misfits * BREAKS_FOR_EACH_MISFIT <= len(breaks):
        partners = np.concatenate([olds[is_new_unfollowed], news[is_old_unfollowed]])
        return TaskFilter(np.setdiff1d(partners, unfollowed))
    # A CPU without any switch shows another task at each of its breaks, whatever the filter is.
    share = np.isin(breaks["cpu"], switches["common_cpu"]).sum() / len(switches)
    if share >= LEAST_OWN_BREAK_SHARE and _keeps_switch_outs(switches, breaks):
        return own_records_filter(switches)
    count, least_share = BREAKS_FOR_ANY_FILTER
    if share >= least_share and share * len(switches) >= count:
        return TaskFilter(np.empty(0, np.int64))
    return None
