"""How long tasks wait, what they do meanwhile, and what the CPUs do."""

from typing import Any, Literal, TypeAlias

import numpy as np

from ksharkpy.analysis import scheduler_tracker
from ksharkpy.analysis.apply_view import Measured, samples_in_view, totals_in_view
from ksharkpy.analysis.cpu_results import chooses_tasks, cut_by_task
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.queues import queue_steps
from ksharkpy.analysis.runner import collect, load
from ksharkpy.analysis.scheduler_tracker import EXCLUSIONS, STATE_NAMES
from ksharkpy.analysis.waits import described_waits
from ksharkpy.engine.constants import Exclusion
from ksharkpy.errors import MissingEventError
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import MIGRATIONS, SWITCH, SWITCHES, WAKES, WAKEUP, WAKING
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import without
from ksharkpy.trace.trace import Trace, timeline_of

Origin: TypeAlias = Literal["waking", "wakeup"]

ORIGINS = {"waking": WAKING, "wakeup": WAKEUP}


def _load_with_wakes(trace: Trace, needs: Any) -> list[MachineEvents]:
    options = "-e sched_switch -e sched_waking -e sched_wakeup -e sched_wakeup_new"
    return load(
        trace, needs, "sched_switch and sched_waking (or sched_wakeup)", options, [[SWITCH], WAKES]
    )


def _choose_origin(trace: Trace, machines: list[MachineEvents], origin: str | None) -> str:
    """One for all machines, so that their latencies can be compared."""
    lacking = [
        name
        for name, event in ORIGINS.items()
        if not all(event in each.tables or not each.has_any([WAKING, WAKEUP]) for each in machines)
    ]
    chosen = origin or next((name for name in ORIGINS if name not in lacking), "waking")
    if chosen in lacking:
        raise MissingEventError(
            f"{timeline_of(trace).label}: to measure from {chosen}, every machine needs "
            f"sched_{chosen} records. To record them: trace-cmd record -e sched_{chosen}"
        )
    return chosen


def _runnable_origin(machines: list[MachineEvents]) -> str:
    """A task is runnable from the last of its wake-up's events that was recorded."""
    origins = {
        next((name for name, event in reversed(ORIGINS.items()) if event in each.tables), "none")
        for each in machines
    }
    return " and ".join(sorted(origins))


def _load_switches(trace: Trace, needs: Any) -> list[MachineEvents]:
    return load(trace, needs, "sched_switch", "-e sched_switch", [[SWITCH]])


def wakeup_latency(trace: Trace, origin: Origin | None = None) -> Intervals:
    """Measure each wait, from the wake-up of a blocked task to its next switch-in.

    :param trace: A trace with `sched_switch`, and `sched_waking` or `sched_wakeup`.
    :param origin: The event that a wait starts at. The default is "waking" where every machine has
        recorded it, and otherwise "wakeup", which comes a little later.
    :return: One row for each wait. `task` numbers the lifetimes of pids. `prio` is the kernel's
        priority, in which less is more urgent, and `realtime` says that it is below 100.
        `new_task` marks a task's first wait. `waker_pid`, `waker_comm`, `waker_cpu` and
        `waker_context` say who woke it; for an interrupt, the pid is -1.
    :raises MissingEventError: If those events were not recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.
    :raises ValueError: If there is no such origin.

    >>> waits = ks.analysis.wakeup_latency(trace).frame
    >>> waits[waits["realtime"] & (waits["comm"] == "cyclictest")]["duration"].max().item()
    11981940
    """
    if origin not in (None, *ORIGINS):
        raise ValueError(f"origin is 'waking' or 'wakeup', not {origin!r}")
    machines = _load_with_wakes(trace, SWITCHES | WAKES)
    chosen = _choose_origin(trace, machines, origin)

    def measure(machine: MachineEvents) -> Measured:
        waits = scheduler_tracker.follow(machine, ["waits"], chosen == "wakeup")["waits"]
        waits = without(waits, "slept", "queued")
        rows = np.flatnonzero(waits["exclusion"] == Exclusion.NONE)
        samples = without(waits, "exclusion", "bound")
        samples = samples[rows[np.argsort(waits["start"][rows], kind="stable")]]
        found = samples_in_view(machine, samples, waits[waits["exclusion"] != Exclusion.NONE])
        return found.described(lambda table: described_waits(machine, table))

    title = f"wake-up latency, from sched_{chosen}"
    return collect(trace, machines, measure, title, ["pid", "comm"], origin=chosen)


def task_states(trace: Trace) -> Intervals:
    """Cut each task's life into the times that it ran, waited and slept.

    :param trace: A trace with `sched_switch` and, to tell waiting from sleeping, the wake-ups.
    :return: Rows that fill each task's life, with `task` and `state`: "running", "runnable",
        "preempted", "sleeping", "uninterruptible", "idle", "stopped", "traced", "parked",
        "blocked" or "unknown". The idle tasks are left out.
    :raises MissingEventError: If no switches were recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> states = ks.analysis.task_states(trace.select(pids="rcu_preempt"))
    >>> states.summary(by="state").index[0]
    'idle'
    """

    def measure(machine: MachineEvents) -> Measured:
        spans = scheduler_tracker.follow(machine, ["states"])["states"]
        spans["exclusion"] = EXCLUSIONS[spans["state"]]
        spans["state"] = StringColumn.of(spans["state"], STATE_NAMES)
        return totals_in_view(machine, spans)

    machines = _load_switches(trace, SWITCHES | WAKES)
    by, origin = ["pid", "comm", "state"], _runnable_origin(machines)
    return collect(trace, machines, measure, "task states", by, origin=origin, divided_by="state")


def cpu_usage(trace: Trace) -> Intervals:
    """Cut each CPU's time into the runs of its tasks.

    :param trace: A trace with `sched_switch`.
    :return: Rows that fill each CPU's time, from the recording's first record to its last, with
        `task` and `state`: "running", "idle" or, with pid -1, "unknown".
    :raises MissingEventError: If no switches were recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> ks.analysis.cpu_usage(trace).summary(by="state").index.tolist()
    ['idle', 'running', 'unknown']
    """

    def measure(machine: MachineEvents) -> Measured:
        usage = scheduler_tracker.follow(machine, ["usage"])["usage"]
        usage["exclusion"] = EXCLUSIONS[usage["state"]]
        usage["state"] = StringColumn.of(np.sign(usage["pid"]) + 1, ["unknown", "idle", "running"])
        return totals_in_view(machine, usage)

    machines = _load_switches(trace, SWITCHES)
    return collect(trace, machines, measure, "CPU usage", ["pid", "comm"], divided_by="pid")


def runqueue_depth(trace: Trace) -> Intervals:
    """Count the tasks that want each CPU, over time.

    :param trace: A trace with `sched_switch`, the wake-ups and `sched_migrate_task`. On a view of
        some tasks, the result is of the time when they ran.
    :return: Steps that fill each CPU's time. `waiting` counts its runnable and preempted tasks,
        and `depth` the running one too. Both are missing where `state` is "unknown": from the
        recording's start, or from a gap on any CPU, until the CPU is next idle.
    :raises MissingEventError: If switches or wake-ups were not recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> ks.analysis.runqueue_depth(trace).summary(by=[], of="depth")["p50"].tolist()
    [0.0]
    """

    def measure(machine: MachineEvents) -> Measured:
        found = scheduler_tracker.follow(machine, ["usage", "queue_spans"])
        steps = queue_steps(machine, found["usage"], found["queue_spans"])
        if chooses_tasks(machine):
            steps = cut_by_task(machine, steps, found["usage"])
        return totals_in_view(machine, steps)

    machines = _load_with_wakes(trace, SWITCHES | WAKES | MIGRATIONS)
    traits = {
        "origin": _runnable_origin(machines),
        "divided_by": "depth",
        "levels": ["depth", "waiting"],
    }
    return collect(trace, machines, measure, "run-queue depth", ["cpu", "depth"], **traits)
