"""Finds a trace's worst delays, in the best evidence that it holds."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import pandas as pd

from ksharkpy.analysis.block import block_io
from ksharkpy.analysis.calls import syscalls
from ksharkpy.analysis.contention import locks
from ksharkpy.analysis.function_graph import functions
from ksharkpy.analysis.guests import kvm_exits
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.irq import interrupts
from ksharkpy.analysis.markers import marker_spans
from ksharkpy.analysis.off_cpu import off_cpu
from ksharkpy.analysis.scheduling import wakeup_latency
from ksharkpy.analysis.timerlat_tracer import timerlat
from ksharkpy.analysis.timers import timer_latency
from ksharkpy.analysis.work_items import workqueues
from ksharkpy.errors import MissingEventError, MissingFieldError
from ksharkpy.load.processes import KERNEL_THREAD
from ksharkpy.trace.trace import Trace

CANDIDATES = 12
"""So many of each kind are looked into, as several often have one cause."""
LEAST_REPEATS = 5
"""With fewer spans of a kind, there is no usual length."""
LEAST_CYCLE_SHARE = 0.1
"""A real-time task with less than this share of the busiest one's cycles is not the subject."""
MOST_SPREAD = 0.25
"""Sleeps are regular if their middle half lies within this share of their median."""
LEAST_GROWTH = 0.2
"""A span is hardly late if it exceeds its usual length by less than this share."""
LEAST_SPREADS = 6
"""A regular sleep is late if it doubles, or grows by so many widths of that middle half."""
HALTS = "hlt|mwait|wfx"
PEERS = 100
"""A delay is compared with so many others of its kind."""


class Delay(NamedTuple):
    analysis: str
    row: Any
    """This is a row of that analysis, with its `bound`."""
    usual: int | None
    """This is the median length of its kind, if that repeats."""
    peers: pd.DataFrame
    """These are some spans of its kind that took about the usual time."""

    @property
    def excess(self) -> int:
        return int(self.row["duration"]) - (self.usual or 0)

    @property
    def has_grown(self) -> bool:
        return self.excess >= LEAST_GROWTH * (self.usual or 0)


class Evidence(NamedTuple):
    results: list[Intervals]
    delays: list[Delay]
    """The worst come first."""


def without_numbers(name: str) -> str:
    return re.sub(r"\d+", "#", name)


def _tried(analyse: Callable[[Trace], Intervals], trace: Trace) -> Intervals | None:
    """Give the result, unless the trace lacks the events or has no such span."""
    try:
        found = analyse(trace)
    except (MissingEventError, MissingFieldError):
        return None
    return found if len(found) or len(found.uncertain) else None


def _all_rows(result: Intervals, is_wanted: Callable[[pd.DataFrame], Any]) -> pd.DataFrame:
    """Give the wanted rows, proved and uncertain, with `bound`."""
    known, uncertain = result.known, result.uncertain
    parts = known[is_wanted(known)].assign(bound="exact"), uncertain[is_wanted(uncertain)]
    return pd.concat([each for each in parts if len(each)] or parts[:1], ignore_index=True)


def _tasks(rows: pd.DataFrame) -> list[str]:
    return ["stream", "pid"] if "stream" in rows else ["pid"]


def _worst(
    name: str, rows: pd.DataFrame, kinds: list[Any], by_excess: bool = False, is_late: Any = None
) -> list[Delay]:
    """Rank the rows by their length, or by how far they exceed the usual one of their kind."""
    if len(rows) == 0:
        return []
    is_exact = rows["bound"] == "exact"
    groups = rows["duration"].where(is_exact).groupby(kinds, observed=True, dropna=False)
    usual = groups.transform("median").where(groups.transform("count") >= LEAST_REPEATS)
    scores = rows["duration"]
    if by_excess and usual.notna().any():
        scores = (scores - usual).dropna()
    if is_late is not None:
        scores = scores[is_late[scores.index]]
    # What is only "at most" so long may have been no delay at all.
    if (is_sure := rows["bound"][scores.index] != "at most").any():
        scores = scores[is_sure]
    numbers, delays = groups.ngroup(), []
    for label in scores.nlargest(CANDIDATES).index:
        median = None if pd.isna(usual[label]) else int(usual[label])
        peers = rows[(numbers == numbers[label]) & is_exact] if median and by_excess else rows[:0]
        nearest = (peers["duration"] - (median or 0)).abs().nsmallest(min(PEERS, len(peers) // 2))
        peers = peers.loc[nearest.index]
        delays.append(Delay(name, rows.loc[label], median, peers))
    return delays


def _of_tasks(name: str, rows: pd.DataFrame) -> list[Delay]:
    return _worst(name, rows, [rows[key] for key in _tasks(rows)])


def _is_realtime_program(rows: pd.DataFrame) -> "pd.Series[bool]":
    names = [name for name in rows["comm"].cat.categories if KERNEL_THREAD.fullmatch(name)]
    return rows["realtime"] & ~rows["comm"].isin(names)


def _realtime(name: str, result: Intervals) -> list[Delay]:
    rows = _all_rows(result, _is_realtime_program)
    cycles = rows.groupby(_tasks(rows))["pid"].transform("size")
    return _of_tasks(
        name, rows[(cycles >= LEAST_REPEATS) & (cycles >= LEAST_CYCLE_SHARE * cycles.max())]
    )


def _everything(rows: pd.DataFrame) -> "pd.Series[bool]":
    return rows["duration"] >= 0


def _is_unwilling(rows: pd.DataFrame) -> "pd.Series[bool]":
    return rows["state"].isin(["preempted", "uninterruptible"])


def _is_busy(rows: pd.DataFrame) -> "pd.Series[bool]":
    """A guest that halts has nothing to do, and so is not late."""
    return ~rows["reason"].astype(str).str.contains(HALTS, case=False)


def _markers(result: Intervals) -> list[Delay]:
    """Names that differ only in a number, such as that of a request, are of one kind."""
    rows = _all_rows(result, lambda rows: (rows["duration"] > 0) & (rows["pid"] > 0))
    names = rows["name"].astype("category")
    kinds = names.map({name: without_numbers(name) for name in names.cat.categories})
    found = _worst("marker_spans", rows, [kinds], by_excess=True)
    return found[:1] + [each for each in found[1:] if each.has_grown]


def _late_answers(result: Intervals) -> list[Delay]:
    """A task that waits for another in a steady rhythm is late where that rhythm breaks.

    Its first such sleep and its last are left out, as the work starts and ends with those.
    """
    rows = result.frame
    rows = rows[(rows["waker_pid"] > 0) & rows["state"].isin(["sleeping", "uninterruptible"])]
    keys = [*_tasks(rows), "state", "blocked_in"]
    groups = rows.groupby(keys, observed=True, dropna=False)["duration"]
    low, median, high = (groups.transform("quantile", share) for share in (0.25, 0.5, 0.75))
    is_inner = (groups.cumcount() > 0) & (groups.cumcount(ascending=False) > 0)
    least = (LEAST_SPREADS * (high - low)).clip(LEAST_GROWTH * median, median)
    rows = rows.assign(bound="exact", is_late=rows["duration"] - median >= least)
    rows = rows[is_inner & (high - low <= MOST_SPREAD * median)]
    found = _worst("off_cpu", rows, [rows[key] for key in keys], True, rows["is_late"])
    late = [each for each in found if each.usual]
    # Of those that one cause has held up, the one that is used to least waiting is nearest to it.
    alike = (1 - LEAST_GROWTH) * max((each.excess for each in late), default=0)
    return sorted(late, key=lambda each: (-min(each.excess, alike), each.usual))


def _beside(late: list[Delay], waits: list[Delay]) -> list[Delay]:
    """A broken rhythm shows what was meant to be, so only longer waits are told with it.

    Those of the kernel's threads come last, as most do chores that nobody waits for.
    """
    longer = [each for each in waits if each.excess >= max(other.excess for other in late)]
    chores = [each for each in longer if KERNEL_THREAD.fullmatch(each.row["comm"])]
    return (
        [each for each in longer if not KERNEL_THREAD.fullmatch(each.row["comm"])] + late + chores
    )


def _candidates(trace: Trace) -> Iterator[Evidence]:
    """Go through the kinds of evidence, from the one that says most about what was meant to be."""
    if (found := _tried(timerlat, trace)) is not None:
        yield Evidence([found], _of_tasks("timerlat", _all_rows(found, _everything)))
    if (timers := _tried(timer_latency, trace)) is not None:
        yield Evidence([timers], _realtime("timer_latency", timers))
    if (found := _tried(marker_spans, trace)) is not None:
        yield Evidence([found], _markers(found))
    if (waits := _tried(wakeup_latency, trace)) is not None:
        yield Evidence([waits], _realtime("wakeup_latency", waits))
        results, delays = [waits], _of_tasks("wakeup_latency", _all_rows(waits, _everything))
        if timers is not None:
            results.append(timers)
            delays += _of_tasks("timer_latency", _all_rows(timers, _everything))
        if (found := _tried(locks, trace)) is not None:
            results.append(found)
            delays += _of_tasks("locks", _all_rows(found, _everything))
        delays.sort(key=lambda each: -each.excess)
        if (sleeps := _tried(off_cpu, trace)) is not None and (late := _late_answers(sleeps)):
            results, delays = [*results, sleeps], _beside(late, delays)
        yield Evidence(results, delays)
    for analyse in (
        locks,
        workqueues,
        kvm_exits,
        block_io,
        syscalls,
        functions,
        interrupts,
        off_cpu,
    ):
        if (found := _tried(analyse, trace)) is not None and not found.frame["start"].hasnans:
            rows = _all_rows(
                found, {off_cpu: _is_unwilling, kvm_exits: _is_busy}.get(analyse, _everything)
            )
            kinds = [rows[key] for key in found.by]
            yield Evidence([found], _worst(analyse.__name__, rows, kinds, by_excess=True))


def best_evidence(trace: Trace) -> Evidence | None:
    return next((each for each in _candidates(trace) if each.delays), None)
