"""How long tasks wait, what they do meanwhile, and what the CPUs do."""

from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis import scheduler_tracker
from ksharkpy.analysis.apply_view import samples_in_view, totals_in_view
from ksharkpy.analysis.gaps import ANY_CPU
from ksharkpy.analysis.intervals import Exclusion, Intervals
from ksharkpy.analysis.machine_events import MachineEvents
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
    State,
)
from ksharkpy.errors import MissingEventError
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack, without
from ksharkpy.trace.trace import Trace, timeline_of

Origin: TypeAlias = Literal["waking", "wakeup"]

NOBODY = -1
ORIGINS = {"waking": WAKING, "wakeup": WAKEUP}
# The bits of common_flags. Where several are set, the first is the innermost.
CONTEXTS = {"nmi": 0x40, "hardirq": 0x08, "softirq": 0x10}


def _load_with_wakes(trace: Trace, needs: Any) -> list[MachineEvents]:
    options = "-e sched_switch -e sched_waking -e sched_wakeup -e sched_wakeup_new"
    return load(
        trace, needs, "sched_switch and sched_waking (or sched_wakeup)", options, [[SWITCH], WAKES]
    )


def _choose_origin(trace: Trace, recordings: list[MachineEvents], origin: str | None) -> str:
    """One for all machines, so that their latencies can be compared."""
    lacking = [
        name
        for name, event in ORIGINS.items()
        if not all(
            event in each.tables or set(each.tables) == {SWITCH, WAKEUP_NEW} for each in recordings
        )
    ]
    chosen = origin or next((name for name in ORIGINS if name not in lacking), "waking")
    if chosen in lacking:
        raise MissingEventError(
            f"{timeline_of(trace).label}: to measure from {chosen}, every machine needs "
            f"sched_{chosen} records. To record them: trace-cmd record -e sched_{chosen}"
        )
    return chosen


def _runnable_origin(recordings: list[MachineEvents]) -> str:
    """A task is runnable from the last of its wake-up's events that was recorded."""
    origins = {
        next((name for name, event in reversed(ORIGINS.items()) if event in each.tables), "none")
        for each in recordings
    }
    return " and ".join(sorted(origins))


def with_wakers(recording: MachineEvents, waits: Table) -> Table:
    """In an interrupt, and on an idle CPU, the current task is not the waker."""
    flags, pids = waits["waker_flags"], waits["waker_pid"]
    tests = [flags == UNKNOWN_FLAGS, *(flags & bit != 0 for bit in CONTEXTS.values())]
    contexts = np.select(tests, list(range(1, len(tests) + 1)))
    table = without(waits, "waker_pid", "waker_cpu", "waker_flags")
    table["waker_pid"] = np.where((contexts > 1) | (pids == 0), NOBODY, pids)
    table["waker_comm"] = recording.comms(table["waker_pid"], waits["start"])
    table["waker_cpu"] = waits["waker_cpu"]
    table["waker_context"] = StringColumn.of(contexts, ["task", "unknown", *CONTEXTS])
    return table


def wakeup_latency(trace: Trace, origin: Origin | None = None) -> Intervals:
    """From the wake-up of a blocked task to its next switch-in.

    `origin` is "waking", the default where it was recorded, or "wakeup", which comes later.
    """
    if origin not in (None, *ORIGINS):
        raise ValueError(f"origin is 'waking' or 'wakeup', not {origin!r}")
    recordings = _load_with_wakes(trace, SWITCHES | WAKES)
    chosen = _choose_origin(trace, recordings, origin)

    def measure(recording: MachineEvents) -> Measured:
        waits = scheduler_tracker.follow(recording, ["waits"], chosen == "wakeup")["waits"]
        rows = np.flatnonzero(waits["exclusion"] == Exclusion.NONE)
        samples = without(waits, "exclusion")
        samples = samples[rows[np.argsort(waits["start"][rows], kind="stable")]]
        samples, counts = samples_in_view(
            recording, samples, waits[waits["exclusion"] != Exclusion.NONE]
        )
        return with_wakers(recording, samples), counts

    return collect(
        trace, recordings, measure, f"wake-up latency, from sched_{chosen}", ["pid", "comm"], chosen
    )


def _exclusions(states: NDArray[Any]) -> NDArray[np.int8]:
    reasons = np.zeros(len(State), np.int8)
    reasons[[State.UNSEEN, State.LOST]] = Exclusion.EDGE, Exclusion.LOST
    return reasons[states]


def _load_switches(trace: Trace, needs: Any) -> list[MachineEvents]:
    return load(trace, needs, "sched_switch", "-e sched_switch", [[SWITCH]])


def task_states(trace: Trace) -> Intervals:
    """Each task's time, cut by `state`: running, runnable, preempted, sleeping and so on."""

    def measure(recording: MachineEvents) -> Measured:
        spans = scheduler_tracker.follow(recording, ["states"])["states"]
        spans["exclusion"] = _exclusions(spans["state"])
        spans["state"] = StringColumn.of(spans["state"], STATE_NAMES)
        return totals_in_view(recording, spans)

    recordings = _load_switches(trace, SWITCHES | WAKES)
    by = ["pid", "comm", "state"]
    return collect(
        trace, recordings, measure, "task states", by, _runnable_origin(recordings), "state"
    )


def whole_usage(recording: MachineEvents, usage: Table) -> Table:
    """With a row for each CPU that never switched, and with `state` and `exclusion`."""
    cpus = np.setdiff1d(np.arange(recording.cpu_count), usage["cpu"])
    first, last = recording.span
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

    def measure(recording: MachineEvents) -> Measured:
        return totals_in_view(
            recording,
            whole_usage(recording, scheduler_tracker.follow(recording, ["usage"])["usage"]),
        )

    recordings = _load_switches(trace, SWITCHES)
    return collect(trace, recordings, measure, "CPU usage", ["pid", "comm"], divided_by="pid")


def _steps(span: tuple[int, int], cpus: NDArray[Any], layers: dict[str, Table]) -> Table:
    """For each CPU and each stretch of the span: how many rows of each layer cover it."""
    ends = Table(
        {"cpu": cpus, "start": np.full(len(cpus), span[0]), "end": np.full(len(cpus), span[1])}
    )
    parts = [*layers.values(), ends]
    cpu = np.concatenate([part["cpu"] for part in parts] * 2)
    ts = np.concatenate([part[side] for side in ("start", "end") for part in parts]).clip(*span)
    order = np.lexsort([ts, cpu])
    cpu, ts = cpu[order], ts[order]
    lasts = np.flatnonzero(np.append((cpu[1:] != cpu[:-1]) | (ts[1:] != ts[:-1]), True))
    steps = Table({"cpu": cpu[lasts], "start": ts[lasts]})
    is_new = np.append(True, np.diff(steps["cpu"]) != 0) | (steps["start"] == span[1])
    for name, layer in layers.items():
        changes = [np.full(len(part), sign * (part is layer)) for sign in (1, -1) for part in parts]
        steps[name] = np.concatenate(changes)[order].cumsum()[lasts]
        is_new[1:] |= np.diff(steps[name]) != 0
    steps = steps[is_new]
    steps["end"] = np.roll(steps["start"], -1)
    return steps[steps["start"] < span[1]]


def runqueue_depth(trace: Trace) -> Intervals:
    """Steps for each CPU. `waiting` counts its queue, and `depth` the running task too."""

    def measure(recording: MachineEvents) -> Measured:
        found = scheduler_tracker.follow(recording, ["usage", "stays"])
        usage, stays = whole_usage(recording, found["usage"]), found["stays"]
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
        steps = _steps(recording.span, cpus, layers)
        reasons = np.select(
            [steps["lost"] > 0, steps["unseen"] > 0], [Exclusion.LOST, Exclusion.EDGE]
        )
        table = steps[["start", "end", "cpu"]]
        table["pid"] = np.full(len(steps), NOBODY)
        table["depth"] = np.ma.array(steps["waiting"] + steps["running"], mask=reasons != 0)
        table["waiting"] = np.ma.array(steps["waiting"], mask=reasons != 0)
        table["state"] = StringColumn.of(np.sign(reasons), ["known", "unknown"])
        table["exclusion"] = reasons
        return totals_in_view(recording, table, by_task=False)

    recordings = _load_with_wakes(trace, SWITCHES | WAKES | MIGRATIONS)
    origin = _runnable_origin(recordings)
    return collect(trace, recordings, measure, "run-queue depth", ["cpu", "depth"], origin, "depth")
