"""The length of each CPU's queue, where it is known."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.gaps import Gaps, first_gap, gaps_of
from ksharkpy.engine.constants import ANY_CPU, NOBODY, Exclusion, QueueLayer, QueueState, State
from ksharkpy.engine.trackers import EventColumns, Tracker, stand_in_records
from ksharkpy.evidence.coverage import are_short_edges
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import SWITCH
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack

PLACE = ["cpu", "start", "end"]


class _UntilIdle(NamedTuple):
    """A CPU's queue is known again only when the CPU has been idle."""

    cpus: NDArray[Any]
    idle_times: Gaps
    end: int

    def prolonged(self, stretches: NDArray[np.int64]) -> Table:
        """Each stretch on each CPU, until that is next idle."""
        cpus = np.repeat(self.cpus, len(stretches))
        since, until = np.tile(stretches, (len(self.cpus), 1)).T
        idle_at = first_gap(self.idle_times, cpus, until, self.end)
        return Table({"cpu": cpus, "start": since, "end": np.minimum(idle_at, self.end)})


def _from_the_start(machine: MachineEvents, until_idle: _UntilIdle) -> Table:
    """Tasks may have been queued before the recording, but not on a CPU that starts idle."""
    first, last = machine.span
    unseen = until_idle.prolonged(np.array([[first, first]]))
    switches = machine.records.events[SWITCH]
    cpus, places = np.unique(switches["common_cpu"].astype(np.int16), return_index=True)
    starts_idle = switches["prev_pid"][places] == 0
    idle_at = gaps_of(cpus, switches["ts"][places], last)[starts_idle]
    unseen["end"] = np.minimum(unseen["end"], first_gap(idle_at, unseen["cpu"], first, last))
    return unseen


def _by_cpu(spans: Table) -> NDArray[np.intp]:
    """NumPy sorts numbers of 16 bits in linear time."""
    return np.argsort(spans["cpu"].astype(np.int16), kind="stable")


def _edges(layer: QueueLayer, spans: Table) -> Iterator[EventColumns]:
    for side, change in (("start", 1), ("end", -1)):
        order = np.argsort(spans[side], kind="stable")
        records = stand_in_records(spans[side][order], cpus=spans["cpu"][order])
        yield EventColumns(layer, records, {0: change})


def queue_steps(machine: MachineEvents, usage: Table, queue_spans: Table) -> Table:
    """Steps with depth, waiting, state and exclusion, from what the scheduler's tracker gives."""
    gaps, places = machine.coverage.gaps, usage[PLACE]
    is_on_cpu = np.isin(queue_spans["cpu"], np.flatnonzero(np.bincount(usage["cpu"])))
    is_known = queue_spans["state"] == QueueState.KNOWN
    # A gap on any CPU may hide a wake-up onto any other, and so may a filter.
    blind = gaps[gaps[:, 0] == ANY_CPU]
    is_at_edge = are_short_edges(blind, machine.span) & (len(machine.gaps) == 0)
    losses = np.array([machine.span]) if machine.coverage.task_filter else blind[~is_at_edge, 1:]
    is_lost = np.isin(usage["state"], [State.LOST, State.FILTERED])
    idle = places[usage["pid"] == 0]
    until_idle = _UntilIdle(
        np.flatnonzero(np.bincount(usage["cpu"][usage["state"] == State.RUNNING])),
        gaps_of(idle["cpu"], idle["start"], idle["end"])[_by_cpu(idle)],
        machine.span[1],
    )
    layers = {
        QueueLayer.WAITING: queue_spans[PLACE][is_known & is_on_cpu],
        QueueLayer.RUNNING: places[usage["pid"] > 0],
        QueueLayer.LOST: stack([until_idle.prolonged(losses), places[is_lost]]),
        QueueLayer.UNSEEN: stack(
            [
                _from_the_start(machine, until_idle),
                until_idle.prolonged(blind[is_at_edge, 1:]),
                places[usage["state"] == State.UNSEEN],
            ]
        ),
        QueueLayer.UNPLACED: queue_spans[PLACE][~is_known & is_on_cpu],
    }
    events = [edges for layer, spans in layers.items() for edges in _edges(layer, spans)]
    steps = Tracker("queues", {"steps": None}, recording=machine.span).run(events)["steps"]
    steps = steps[_by_cpu(steps)]
    is_unknown = steps["exclusion"] != Exclusion.NONE
    return Table(
        {
            **steps[["start", "end", "cpu"]].raw_columns,
            "pid": np.full(len(steps), NOBODY, np.int32),
            "depth": np.ma.array(steps["depth"], mask=is_unknown),
            "waiting": np.ma.array(steps["waiting"], mask=is_unknown),
            "state": StringColumn.of(is_unknown, ["known", "unknown"]),
            "exclusion": steps["exclusion"],
        }
    )
