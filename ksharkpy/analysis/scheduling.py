"""How long tasks wait, what they do meanwhile, and what the CPUs do."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Literal, TypeAlias

import numpy as np

from ksharkpy.analysis import scheduler_tracker
from ksharkpy.analysis.apply_view import Measured, samples_in_view, totals_in_view
from ksharkpy.analysis.cpu_results import chooses_tasks, cut_by_task
from ksharkpy.analysis.queues import queue_steps
from ksharkpy.analysis.runner import Measurement, analysis, load
from ksharkpy.analysis.scheduler_tracker import EXCLUSIONS, STATE_NAMES
from ksharkpy.analysis.waits import described_waits
from ksharkpy.engine.constants import Exclusion
from ksharkpy.engine.rows import order_of, taken
from ksharkpy.errors import MissingEventError
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import MIGRATIONS, SWITCH, SWITCHES, WAKES, WAKEUP, WAKING
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, without
from ksharkpy.trace.trace import Trace, timeline_of

Origin: TypeAlias = Literal["waking", "wakeup"]

ORIGINS = {"waking": WAKING, "wakeup": WAKEUP}
USAGE_NAMES = ("unknown", "idle", "running")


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
        if not all(event in each.events or not each.has_any([WAKING, WAKEUP]) for each in machines)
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
        next((name for name, event in reversed(ORIGINS.items()) if event in each.events), "none")
        for each in machines
    }
    return " and ".join(sorted(origins))


def _load_switches(trace: Trace, needs: Any) -> list[MachineEvents]:
    return load(trace, needs, "sched_switch", "-e sched_switch", [[SWITCH]])


def split_waits(machine: MachineEvents, from_wakeup: bool) -> Iterator[tuple[Table, Table]]:
    """For each piece, give the proved waits in order of their start, and the others."""

    def split() -> Iterator[tuple[Table, Table]]:
        for found in scheduler_tracker.follow(machine, ["waits"], from_wakeup):
            waits = without(found["waits"], "slept", "queued")
            is_proved = waits["exclusion"] == Exclusion.NONE
            rows = np.flatnonzero(is_proved)
            rows = rows[order_of(waits["start"][rows])]
            yield taken(without(waits, "exclusion", "bound"), rows), waits[~is_proved]

    return machine.kept_parts(("waits", from_wakeup), split)


@analysis
def wakeup_latency(trace: Trace, origin: Origin | None = None) -> Measurement:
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

    def measure(machine: MachineEvents) -> Iterator[Measured]:
        for samples, excluded in split_waits(machine, chosen == "wakeup"):
            found = samples_in_view(machine, samples, excluded)
            yield found.described(partial(described_waits, machine))

    title = f"wake-up latency, from sched_{chosen}"
    return Measurement(trace, machines, measure, title, ["pid", "comm"], origin=chosen)


@analysis
def task_states(trace: Trace) -> Measurement:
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

    def measure(machine: MachineEvents) -> Iterator[Measured]:
        for found in scheduler_tracker.follow(machine, ["states"]):
            spans = found["states"]
            spans["exclusion"] = EXCLUSIONS.take(spans["state"])
            spans["state"] = StringColumn.of(spans["state"], STATE_NAMES)
            yield totals_in_view(machine, spans)

    machines = _load_switches(trace, SWITCHES | WAKES)
    by, origin = ["pid", "comm", "state"], _runnable_origin(machines)
    return Measurement(
        trace, machines, measure, "task states", by, origin=origin, divided_by="state"
    )


@analysis
def cpu_usage(trace: Trace) -> Measurement:
    """Cut each CPU's time into the runs of its tasks.

    :param trace: A trace with `sched_switch`.
    :return: Rows that fill each CPU's time, from the recording's first record to its last, with
        `task` and `state`: "running", "idle" or, with pid -1, "unknown".
    :raises MissingEventError: If no switches were recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> ks.analysis.cpu_usage(trace).summary(by="state").index.tolist()
    ['idle', 'running', 'unknown']
    """

    def measure(machine: MachineEvents) -> Iterator[Measured]:
        for found in scheduler_tracker.follow(machine, ["usage"]):
            usage = found["usage"]
            usage["exclusion"] = EXCLUSIONS.take(usage["state"])
            usage["state"] = StringColumn.of(np.sign(usage["pid"]) + 1, USAGE_NAMES)
            yield totals_in_view(machine, usage)

    machines = _load_switches(trace, SWITCHES)
    return Measurement(trace, machines, measure, "CPU usage", ["pid", "comm"], divided_by="pid")


@analysis
def runqueue_depth(trace: Trace) -> Measurement:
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

    def measure(machine: MachineEvents) -> Iterator[Measured]:
        produce = partial(queue_steps, machine)
        for steps in cut_by_task(machine, produce) if chooses_tasks(machine) else produce():
            yield totals_in_view(machine, steps)

    machines = _load_with_wakes(trace, SWITCHES | WAKES | MIGRATIONS)
    traits = {
        "origin": _runnable_origin(machines),
        "divided_by": "depth",
        "levels": ["depth", "waiting"],
    }
    return Measurement(trace, machines, measure, "run-queue depth", ["cpu", "depth"], **traits)
