"""How long tasks wait, what they do meanwhile, and what the CPUs do."""

from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.steps import count_open
from ksharkpy.analysis import scheduler_tracker
from ksharkpy.analysis.apply_view import samples_in_view, totals_in_view
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.runner import Measured, collect, load
from ksharkpy.analysis.scheduler_tracker import (
    MIGRATIONS,
    STATE_NAMES,
    SWITCH,
    SWITCHES,
    UNKNOWN_FLAGS,
    WAKES,
    WAKEUP,
    WAKEUP_NEW,
    WAKING,
)
from ksharkpy.engine.constants import ANY_CPU, NOBODY, Exclusion, State
from ksharkpy.errors import MissingEventError
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack, without
from ksharkpy.trace.trace import Trace, timeline_of

Origin: TypeAlias = Literal["waking", "wakeup"]

ORIGINS = {"waking": WAKING, "wakeup": WAKEUP}
# The bits of common_flags. Where several are set, the first is the innermost.
CONTEXTS = {"nmi": 0x40, "hardirq": 0x08, "softirq": 0x10}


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
        if not all(
            event in each.tables or set(each.tables) == {SWITCH, WAKEUP_NEW} for each in machines
        )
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


def with_wakers(machine: MachineEvents, waits: Table) -> Table:
    """In an interrupt, and on an idle CPU, the current task is not the waker."""
    flags, pids = waits["waker_flags"], waits["waker_pid"]
    tests = [flags == UNKNOWN_FLAGS, *(flags & bit != 0 for bit in CONTEXTS.values())]
    contexts = np.select(tests, list(range(1, len(tests) + 1)))
    table = without(waits, "waker_pid", "waker_cpu", "waker_flags")
    table["waker_pid"] = np.where((contexts > 1) | (pids == 0), NOBODY, pids)
    table["waker_comm"] = machine.comms(table["waker_pid"], waits["start"])
    table["waker_cpu"] = waits["waker_cpu"]
    table["waker_context"] = StringColumn.of(contexts, ["task", "unknown", *CONTEXTS])
    return table


def wakeup_latency(trace: Trace, origin: Origin | None = None) -> Intervals:
    """From the wake-up of a blocked task to its next switch-in.

    `origin` is "waking", the default where it was recorded, or "wakeup", which comes later.
    """
    if origin not in (None, *ORIGINS):
        raise ValueError(f"origin is 'waking' or 'wakeup', not {origin!r}")
    machines = _load_with_wakes(trace, SWITCHES | WAKES)
    chosen = _choose_origin(trace, machines, origin)

    def measure(machine: MachineEvents) -> Measured:
        waits = scheduler_tracker.follow(machine, ["waits"], chosen == "wakeup")["waits"]
        rows = np.flatnonzero(waits["exclusion"] == Exclusion.NONE)
        samples = without(waits, "exclusion")
        samples = samples[rows[np.argsort(waits["start"][rows], kind="stable")]]
        samples, counts = samples_in_view(
            machine, samples, waits[waits["exclusion"] != Exclusion.NONE]
        )
        return with_wakers(machine, samples), counts

    return collect(
        trace, machines, measure, f"wake-up latency, from sched_{chosen}", ["pid", "comm"], chosen
    )


def _exclusions(states: NDArray[Any]) -> NDArray[np.int8]:
    reasons = np.zeros(len(State), np.int8)
    reasons[[State.UNSEEN, State.LOST]] = Exclusion.EDGE, Exclusion.LOST
    return reasons[states]


def _load_switches(trace: Trace, needs: Any) -> list[MachineEvents]:
    return load(trace, needs, "sched_switch", "-e sched_switch", [[SWITCH]])


def task_states(trace: Trace) -> Intervals:
    """Each task's time, cut by `state`: running, runnable, preempted, sleeping and so on."""

    def measure(machine: MachineEvents) -> Measured:
        spans = scheduler_tracker.follow(machine, ["states"])["states"]
        spans["exclusion"] = _exclusions(spans["state"])
        spans["state"] = StringColumn.of(spans["state"], STATE_NAMES)
        return totals_in_view(machine, spans)

    machines = _load_switches(trace, SWITCHES | WAKES)
    by = ["pid", "comm", "state"]
    return collect(trace, machines, measure, "task states", by, _runnable_origin(machines), "state")


def whole_usage(machine: MachineEvents, usage: Table) -> Table:
    """With a row for each CPU that never switched, and with `state` and `exclusion`."""
    cpus = np.setdiff1d(np.arange(machine.cpu_count), usage["cpu"])
    first, last = machine.span
    if len(cpus) and first < last:
        row = {"start": first, "end": last, "pid": NOBODY, "task": 0, "state": State.UNSEEN}
        usage = stack(
            [usage, Table({"cpu": cpus} | {n: np.full(len(cpus), v) for n, v in row.items()})]
        )
    usage["exclusion"] = _exclusions(usage["state"])
    usage["state"] = StringColumn.of(np.sign(usage["pid"]) + 1, ["unknown", "idle", "running"])
    return usage


def cpu_usage(trace: Trace) -> Intervals:
    """Each CPU's time, from switch to switch. `state` is running, idle or unknown."""

    def measure(machine: MachineEvents) -> Measured:
        return totals_in_view(
            machine,
            whole_usage(machine, scheduler_tracker.follow(machine, ["usage"])["usage"]),
        )

    machines = _load_switches(trace, SWITCHES)
    return collect(trace, machines, measure, "CPU usage", ["pid", "comm"], divided_by="pid")


def runqueue_depth(trace: Trace) -> Intervals:
    """Steps for each CPU. `waiting` counts its queue, and `depth` the running task too."""

    def measure(machine: MachineEvents) -> Measured:
        found = scheduler_tracker.follow(machine, ["usage", "queue_spans"])
        usage, stays = whole_usage(machine, found["usage"]), found["queue_spans"]
        cpus = np.unique(usage["cpu"])
        # A gap on any CPU may hide a wake-up onto any other.
        anywhere = found["gaps"][found["gaps"]["cpu"] == ANY_CPU]
        hidden = Table(
            {
                "cpu": np.repeat(cpus, len(anywhere)),
                "start": np.tile(anywhere["since"], len(cpus)),
                "end": np.tile(anywhere["until"], len(cpus)),
            }
        )
        layers = {
            "waiting": stays[np.isin(stays["cpu"], cpus)],
            "running": usage[usage["pid"] > 0],
            "lost": stack(
                [hidden, usage[usage["exclusion"] == Exclusion.LOST][["cpu", "start", "end"]]]
            ),
            "unseen": usage[usage["exclusion"] == Exclusion.EDGE],
        }
        steps = count_open(machine.span, cpus, layers)
        reasons = np.select(
            [steps["lost"] > 0, steps["unseen"] > 0], [Exclusion.LOST, Exclusion.EDGE]
        )
        table = steps[["start", "end", "cpu"]]
        table["pid"] = np.full(len(steps), NOBODY)
        table["depth"] = np.ma.array(steps["waiting"] + steps["running"], mask=reasons != 0)
        table["waiting"] = np.ma.array(steps["waiting"], mask=reasons != 0)
        table["state"] = StringColumn.of(np.sign(reasons), ["known", "unknown"])
        table["exclusion"] = reasons
        return totals_in_view(machine, table, by_task=False)

    machines = _load_with_wakes(trace, SWITCHES | WAKES | MIGRATIONS)
    origin = _runnable_origin(machines)
    return collect(trace, machines, measure, "run-queue depth", ["cpu", "depth"], origin, "depth")
