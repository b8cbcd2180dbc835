"""Puts one delay, and its cause, into plain words."""

from typing import Any, NamedTuple

import pandas as pd

from ksharkpy.analysis.causes import explain
from ksharkpy.analysis.delays import Delay, without_numbers
from ksharkpy.analysis.explanation import IDLE_EXIT, LATE, SLACK, Explanation
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.irq import KINDS as INTERRUPT_KINDS
from ksharkpy.analysis.path_code import caller_of_sleep, function_that_ran
from ksharkpy.analysis.path_result import doing
from ksharkpy.analysis.paths import critical_path
from ksharkpy.engine.constants import NOBODY
from ksharkpy.errors import MissingEventError, MissingFieldError
from ksharkpy.trace.trace import Trace
from ksharkpy.util.text import duration_text

LEAST_SHARE_TOLD = 0.2
MOST_CAUSES_TOLD = 3
REALTIME_PRIOS = range(99)
"""The kernel counts these down from the 99 that a program asks for."""
SLEEPS = ("sleeping", "uninterruptible")
WAITS = ("timerlat", "timer_latency", "wakeup_latency")
PATH_KEYS = ["comm", "state", "blocked_in"]
WHAT_HAPPENED = {
    "timerlat": "{task} ran {length} after its timer was due",
    "timer_latency": "{task} ran {length} after its timer was due",
    "wakeup_latency": "{task} waited {length} for a CPU",
    "marker_spans": '"{name}" took {length} in {task}',
    "off_cpu": "{task} was off the CPU for {length}",
    "locks": "{task} waited {length} for the {kind} {lock}",
    "workqueues": "the work item {function} took {length} in {task}",
    "kvm_exits": "a guest's exit for {reason} took {length} in {task}",
    "block_io": "a {operation} of {task} took {length} on device {device}",
    "syscalls": "{name} took {length} in {task}",
    "functions": "{name} took {length} in {task}",
    "interrupts": "the {kind} interrupt {name} took {length} on CPU {cpu}",
}
OF_TIMERS = {
    LATE: "the timer's interrupt came {length} late: interrupts were off, or the CPU stood still",
    IDLE_EXIT: "CPU {cpu} took {length} to come out of idle",
    SLACK: "the timer's slack allowed {length}",
}


class Cause(NamedTuple):
    words: str
    pid: int
    """This is the task to blame, or NOBODY."""
    name: str
    """This is that of the task or the interrupt, or else says what kind of cause it is."""


def what_happened(delay: Delay) -> str:
    row = delay.row
    length = duration_text(row["duration"])
    length = length if row["bound"] == "exact" else f"{row['bound']} {length}"
    values = {**row, "length": length, "task": f"{row['comm']}-{row['pid']}"}
    return WHAT_HAPPENED[delay.analysis].format_map(values)


def _priority(prio: int) -> str:
    if prio in REALTIME_PRIOS:
        return f"at real-time priority {REALTIME_PRIOS.stop - prio}"
    return "as a deadline task" if prio < 0 else f"at priority {prio}"


def _holder(who: tuple[int, str, str, int], parts: pd.DataFrame) -> Cause:
    cpu, kind, name, pid = who
    length, prios = duration_text(parts["duration"].sum()), parts["prio"].dropna()
    prio = f" {_priority(int(prios.min()))}" if len(prios) else ""
    phrases = {
        "task": f"{name}-{pid} had CPU {cpu} for {length}{prio}",
        "idle": f"CPU {cpu} stayed idle for {length}",
        "waking": f"its waking by {name if pid == NOBODY else f'{name}-{pid}'} took {length}",
        "timer": OF_TIMERS.get(name, "the {name} took {length}").format(
            length=length, cpu=cpu, name=name
        ),
        "blocked": f"it stayed asleep for {length}",
        **dict.fromkeys(INTERRUPT_KINDS, f"the {kind} interrupt {name} took {length} of CPU {cpu}"),
    }
    words = phrases.get(kind, f"no records show what CPU {cpu} did for {length}")
    return Cause(words, pid if kind in ("task", "waking") else NOBODY, name)


def _causes_of_wait(found: Explanation, own_pid: int) -> list[Cause]:
    holders, whole = found.holders(), found.frame["duration"].sum()
    told = [each for each in holders if each[1]["duration"].sum() >= LEAST_SHARE_TOLD * whole]
    causes = [_holder(*each) for each in (told or holders[:1])[:MOST_CAUSES_TOLD]]
    own_words = "it was woken before it had left its CPU, and was slow to leave"
    causes = [each._replace(words=own_words) if each.pid == own_pid else each for each in causes]
    tasks = {pid for (_, kind, _, pid), _ in holders if kind == "task"}
    if not told and len(tasks) > 1:
        words = f"it queued behind {len(tasks)} tasks; the most: {causes[0].words}"
        causes[0] = causes[0]._replace(words=words)
    return causes


def _times(path: pd.DataFrame) -> "pd.Series[Any]":
    keys = [path[name].astype(object).fillna("") for name in PATH_KEYS]
    return path["duration"].groupby(keys).sum()


def _usual_times(keys: pd.Index, peers: pd.DataFrame) -> "pd.Series[Any]":
    """The threads of a pool take turns, so each is compared with the spans in which it works.

    One that works in none is compared with the threads whose names differ only in a number.
    """
    comms = peers["comm"].astype(object)
    times, spans = _times(peers), peers.groupby(comms)["row"].nunique()
    usual = []
    for comm, *what in keys:
        pool = [each for each in spans.index if without_numbers(each) == without_numbers(comm)]
        alike = [comm] if comm in pool else pool
        total = sum(times.get((each, *what), 0) for each in alike)
        usual.append(total / spans[alike].sum() if alike else 0)
    return pd.Series(usual, keys)


def _deepened(trace: Trace, cause: Cause, parts: pd.DataFrame) -> Cause:
    """Add the code that the task was in, or who had the CPU that it waited for."""
    longest = parts.iloc[parts["duration"].argmax()]
    if longest["pid"] <= 0:
        return cause
    if longest["state"] == "running" and (function := function_that_ran(trace, parts)):
        return cause._replace(words=f"{cause.words}, mostly in {function}")
    if longest["state"] in SLEEPS and (
        caller := caller_of_sleep(trace, parts.nlargest(1, "duration"))
    ):
        return cause._replace(words=f"{cause.words}, called from {caller}")
    if longest["state"] in ("runnable", "preempted"):
        holder = _causes_of_wait(explain(trace, longest), cause.pid)[0]
        blamed = cause if holder.pid == NOBODY else holder
        return blamed._replace(words=f"{cause.words}: {holder.words}")
    return cause


def _causes_on_path(trace: Trace, delay: Delay, path: pd.DataFrame) -> list[Cause]:
    """Blame what took longer than it does in the spans that are not late."""
    times = _times(path)
    usual = times * 0
    if len(delay.peers):
        usual = _usual_times(times.index, critical_path(trace, delay.peers).frame)
    excess: Any = (times - usual).sort_values(ascending=False)
    told = excess[excess >= LEAST_SHARE_TOLD * excess.clip(lower=0).sum()][:MOST_CAUSES_TOLD]
    causes = []
    for key in (told if len(told) else excess[:1]).index:
        comm, state, blocked_in = key
        is_own = (path["comm"] == comm) & (path["state"] == state)
        parts = path[is_own & (path["blocked_in"].astype(object).fillna("") == blocked_in)]
        pid = int(parts["pid"].iloc[parts["duration"].argmax()])
        who = "it" if pid == delay.row["pid"] else f"it waited for {comm}-{pid}, which"
        words = f"{who} was {doing(state, blocked_in or None)} for {duration_text(times[key])}"
        if len(delay.peers):
            words += (
                f" (usually {duration_text(int(usual[key]))})"
                if usual[key]
                else " (usually not at all)"
            )
        causes.append(_deepened(trace, Cause(words, pid, comm), parts[parts["pid"] == pid]))
    return causes


def causes_of(trace: Trace, delay: Delay) -> tuple[list[Cause], Intervals | None]:
    """Give the main causes, and the explanation or the critical path that they come from."""
    if delay.analysis in ("block_io", "interrupts") or delay.row["duration"] == 0:
        return [], None
    try:
        if delay.analysis in WAITS:
            found = explain(trace, delay.row)
            return _causes_of_wait(found, delay.row["pid"]), found
        path = critical_path(trace, delay.row)
    except (MissingEventError, MissingFieldError):
        return [], None
    return _causes_on_path(trace, delay, path.frame), path
