"""The length of each CPU's queue, where it is known."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.gaps import first_gap, gaps_of
from ksharkpy.algebra.spans import touching
from ksharkpy.analysis import scheduler_tracker
from ksharkpy.analysis.windows import by_window
from ksharkpy.engine.constants import ANY_CPU, NOBODY, Exclusion, QueueLayer, QueueRole, State
from ksharkpy.engine.rows import is_ordered, order_of, taken
from ksharkpy.engine.trackers import EventColumns, Results, Tracker, TrackerRun, stand_in_records
from ksharkpy.engine.work import side_by_side
from ksharkpy.evidence.coverage import are_short_edges
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.pieces import ALL_TIME, Window
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack

PLACE = ["cpu", "start", "end"]
USAGE_LAYERS = np.array(
    [QueueLayer.UNSEEN, QueueLayer.LOST, QueueLayer.LOST, QueueLayer.RUNNING], np.int8
)
"""By the State of a CPU's row."""
QUEUE_LAYERS = np.array([QueueLayer.WAITING, QueueLayer.UNPLACED, QueueLayer.UNPLACED], np.int8)
"""By QueueState."""


def _by_cpu(spans: Table) -> NDArray[np.intp]:
    """NumPy sorts numbers of 16 bits in linear time."""
    return np.argsort(spans["cpu"].astype(np.int16), kind="stable")


def _on_each_cpu(cpus: NDArray[Any], stretches: NDArray[np.int64], layer: QueueLayer) -> Table:
    since, until = np.tile(stretches, (len(cpus), 1)).T
    layers = np.full(len(since), layer)
    return Table(
        {"cpu": cpus.repeat(len(stretches)), "start": since, "end": until, "layer": layers}
    )


def _blind_times(machine: MachineEvents, parts: Iterator[Results]) -> Table:
    """Find the times in which tasks may be queued unseen, each with its QueueLayer.

    A gap on any CPU may hide a wake-up onto any other, and so may a filter. A CPU's queue is then
    known again only when the CPU has been idle.
    """
    (first, last), gaps = machine.span, machine.coverage.gaps
    blind = gaps[gaps[:, 0] == ANY_CPU]
    is_at_edge = are_short_edges(blind, machine.span) & (len(machine.gaps) == 0)
    losses = np.array([machine.span]) if machine.coverage.task_filter else blind[~is_at_edge, 1:]
    firsts = machine.records.switches.firsts
    cpus = np.union1d(np.arange(machine.cpu_count), firsts["cpu"])
    times = stack(
        [
            _on_each_cpu(cpus, np.array([[first, first]]), QueueLayer.UNSEEN),
            _on_each_cpu(cpus, blind[is_at_edge, 1:], QueueLayer.UNSEEN),
            _on_each_cpu(cpus, losses, QueueLayer.LOST),
        ]
    )
    # Tasks may have been queued before the recording, but not on a CPU that starts idle.
    idle_at, starts_idle = np.full(len(times), last), firsts[firsts["prev_pid"] == 0]
    idle_at[cpus.searchsorted(starts_idle["cpu"])] = starts_idle["ts"]
    has_run = np.zeros(len(times), bool)
    for usage in (found["usage"] for found in parts):
        idle = usage[PLACE][usage["pid"] == 0]
        idle_times = gaps_of(idle["cpu"], idle["start"], idle["end"])[_by_cpu(idle)]
        idle_at = np.minimum(idle_at, first_gap(idle_times, times["cpu"], times["end"], last))
        running = np.bincount(usage["cpu"], usage["state"] == State.RUNNING)
        has_run |= np.isin(times["cpu"], np.flatnonzero(running))
    times["end"] = idle_at
    return times[has_run]


def _edges(window: Window, spans: Table, side: str) -> EventColumns:
    """Give those of the spans' starts, or of their ends, that lie in the window."""
    own = spans[[side, "cpu", "layer"]]
    if window != ALL_TIME:
        own = own[touching([window], own[side], own[side])]
    if not is_ordered(own[side]):
        own = own[order_of(own[side])]
    role = QueueRole.START if side == "start" else QueueRole.END
    return EventColumns(role, stand_in_records(own[side], cpus=own["cpu"]), {0: own["layer"]})


def _layered(machine: MachineEvents, found: Results, blind: Table) -> list[Table]:
    """Give all the spans that count, each with its QueueLayer."""
    usage, queued = found["usage"], found["queue_spans"]
    usage["layer"] = USAGE_LAYERS.take(usage["state"])
    usage["layer"][usage["pid"] == 0] = QueueLayer.IDLE
    queued["layer"] = QUEUE_LAYERS.take(queued["state"])
    is_on_cpu = np.isin(queued["cpu"], np.union1d(np.arange(machine.cpu_count), blind["cpu"]))
    return [usage, queued if is_on_cpu.all() else queued[is_on_cpu], blind]


def _steps(machine: MachineEvents) -> Iterator[Table]:
    follow = machine.replayable(
        partial(scheduler_tracker.follow, machine, ["usage", "queue_spans"])
    )
    blind = _blind_times(machine, follow())
    run = TrackerRun(Tracker("queues", {"steps": None}, recording=machine.span))
    for window, found in zip(machine.windows, by_window(machine, follow), strict=True):
        sides = [*product(_layered(machine, found, blind), ("start", "end"))]
        events = side_by_side(lambda each: _edges(window, *each), sides, len(found["usage"]))  # noqa: B023
        steps = run.push(events, is_last=window == machine.windows[-1])["steps"]
        by_cpu = _by_cpu(steps)
        yield taken(steps, by_cpu[order_of(steps["start"][by_cpu])])


def queue_steps(machine: MachineEvents) -> Iterator[Table]:
    """For each piece, give the steps, with depth, waiting, state and exclusion."""
    for steps in machine.kept_parts("queue steps", partial(_steps, machine)):
        is_unknown = steps["exclusion"] != Exclusion.NONE
        yield Table(
            {
                **steps[["start", "end", "cpu"]].raw_columns,
                "pid": np.full(len(steps), NOBODY, np.int32),
                "depth": np.ma.array(steps["depth"], mask=is_unknown),
                "waiting": np.ma.array(steps["waiting"], mask=is_unknown.copy()),
                "state": StringColumn.of(is_unknown, ["known", "unknown"]),
                "exclusion": steps["exclusion"],
            }
        )
