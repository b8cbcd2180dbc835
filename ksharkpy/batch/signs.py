"""What a comparison must not pass, though the test of the ratios proves nothing.

A group is a row of `Changes.facts`.
"""

from typing import Any

from ksharkpy.batch.figures import STALL_FACTOR

Group = dict[Any, Any]

WELL_SAMPLED = 30
"""With fewer samples in a run, a single one can make a group's statistic ten times as large."""
IN_ONE_RUN, IN_EVERY_RUN = 10, 2
"""So many times the worst base run, in one new run or in all, is never passed off as noise."""
IN_RATIO = 3
"""Nor is this ratio, in a well-sampled group."""


def is_suspect(group: Group, limit: float) -> bool:
    """Tell whether a rise that the test does not prove is too large to pass."""
    worst, is_in_all = max(group["base_max"], 1), group["is_in_all_new"]
    # The ratio of such a group may be to the base's largest, and then hides its own rise.
    if group["base_seen"] == 1 and is_in_all and group["new_min"] > max(IN_ONE_RUN, limit) * worst:
        return True
    if not group["ratio"] > limit:
        return False
    is_well_sampled = group["fewest"] >= WELL_SAMPLED
    if is_well_sampled and group["ratio"] > IN_RATIO:
        return True
    if group["base_seen"] < 2:
        return is_in_all or group["new_max"] > IN_ONE_RUN * group["base_largest"]
    # A whole system has dozens of such groups, and chance alone lifts one on most nights.
    if not is_well_sampled and group["new_max"] <= group["base_largest"]:
        worst *= IN_ONE_RUN
    is_always_worse = is_in_all and group["new_min"] > IN_EVERY_RUN * worst
    return is_always_worse or group["new_max"] > IN_ONE_RUN * worst


def is_hog(group: Group, limit: float) -> bool:
    """Tell whether a new task outdoes the busiest of the base, as one does in every new run."""
    if group["base_seen"] or not group["base_busiest"] > 0:
        return False
    # A task that has another name in each run may be in the base too, so it needs a margin.
    factor = limit if group["is_in_all_new"] else max(limit, IN_EVERY_RUN)
    return min(group["busy"], group["newcomers_busy"]) > factor * group["base_busiest"]


def stalled_runs(group: Group, runs: dict[str, list[Any]]) -> list[Any]:
    """Pick a group's new runs that have a stall, which is far longer than any span of the base."""
    longest = max((row["longest"] for row in runs["base"]), default=0)
    least = max(STALL_FACTOR * longest, group["base_longest"])
    return [row for row in runs["new"] if row["stall"] > least] if longest else []
