"""The length of each CPU's queue, where it is known."""

import operator
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.gaps import first_gap, gaps_of
from ksharkpy.algebra.spans import touching
from ksharkpy.analysis import scheduler_tracker
from ksharkpy.analysis.windows import by_window
from ksharkpy.engine.constants import ANY_CPU, NOBODY, Exclusion, QueueLayer, QueueState, State
from ksharkpy.engine.rows import order_of, taken
from ksharkpy.engine.trackers import EventColumns, Results, Tracker, TrackerRun, stand_in_records
from ksharkpy.engine.work import side_by_side
from ksharkpy.evidence.coverage import are_short_edges
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.pieces import ALL_TIME, Window
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack

PLACE = ["cpu", "start", "end"]
BLIND_LAYERS = QueueLayer.LOST, QueueLayer.UNSEEN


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
        running = np.bincount(usage["cpu"][usage["state"] == State.RUNNING])
        has_run |= np.isin(times["cpu"], np.flatnonzero(running))
    times["end"] = idle_at
    return times[has_run]


def _edges(window: Window, layer: QueueLayer, spans: Table, side: str) -> EventColumns:
    """Give those of the spans' starts, or of their ends, that lie in the window."""
    own = spans[[side, "cpu"]]
    if window != ALL_TIME:
        own = own[touching([window], own[side], own[side])]
    order = order_of(own[side])
    records = stand_in_records(own[side][order], cpus=own["cpu"][order])
    return EventColumns(layer, records, {0: 1 if side == "start" else -1})


def _layers(machine: MachineEvents, found: Results, blind: Table) -> dict[QueueLayer, Table]:
    usage, queued = found["usage"], found["queue_spans"]
    places = usage[PLACE]
    cpus = np.union1d(np.arange(machine.cpu_count), blind["cpu"])
    is_on_cpu, is_known = np.isin(queued["cpu"], cpus), queued["state"] == QueueState.KNOWN
    is_lost = (usage["state"] == State.LOST) | (usage["state"] == State.FILTERED)
    lost, unseen = (blind[PLACE][blind["layer"] == each] for each in BLIND_LAYERS)
    return {
        QueueLayer.WAITING: queued[PLACE][is_known & is_on_cpu],
        QueueLayer.RUNNING: places[usage["pid"] > 0],
        QueueLayer.LOST: stack([lost, places[is_lost]]),
        QueueLayer.UNSEEN: stack([unseen, places[usage["state"] == State.UNSEEN]]),
        QueueLayer.UNPLACED: queued[PLACE][~is_known & is_on_cpu],
    }


def _steps(machine: MachineEvents) -> Iterator[Table]:
    follow = machine.replayable(
        partial(scheduler_tracker.follow, machine, ["usage", "queue_spans"])
    )
    blind = _blind_times(machine, follow())
    run = TrackerRun(Tracker("queues", {"steps": None}, recording=machine.span))
    for window, found in zip(machine.windows, by_window(machine, follow), strict=True):
        sides = [
            partial(_edges, window, layer, spans, side)
            for layer, spans in _layers(machine, found, blind).items()
            for side in ("start", "end")
        ]
        events = side_by_side(operator.call, sides, len(found["usage"]))
        steps = run.push(events, is_last=window == machine.windows[-1])["steps"]
        yield taken(steps, _by_cpu(steps))


def queue_steps(machine: MachineEvents) -> Iterator[Table]:
    """For each piece, give the steps, with depth, waiting, state and exclusion."""
    for steps in machine.kept_parts("queue steps", partial(_steps, machine)):
        is_unknown = steps["exclusion"] != Exclusion.NONE
        yield Table(
            {
                **steps[["start", "end", "cpu"]].raw_columns,
                "pid": np.full(len(steps), NOBODY, np.int32),
                "depth": np.ma.array(steps["depth"], mask=is_unknown),
                "waiting": np.ma.array(steps["waiting"], mask=is_unknown),
                "state": StringColumn.of(is_unknown, ["known", "unknown"]),
                "exclusion": steps["exclusion"],
            }
        )
