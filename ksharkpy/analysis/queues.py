"""The length of each CPU's queue, where it is known."""

import numpy as np

from ksharkpy.algebra.gaps import first_gap, gaps_of, united
from ksharkpy.algebra.steps import count_open
from ksharkpy.engine.constants import ANY_CPU, NOBODY, Exclusion, QueueState, State
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import SWITCH
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack

PLACE = ["cpu", "start", "end"]


def _until_idle(usage: Table, stretches: np.ndarray, end: int) -> Table:
    """Each stretch on each CPU, prolonged until that is idle: only then is its queue known."""
    idle = usage[usage["pid"] == 0]
    cpus = np.unique(usage["cpu"][usage["state"] == State.RUNNING])
    keys, since, until = np.repeat(cpus, len(stretches)), *np.tile(stretches, (len(cpus), 1)).T
    idle_at = first_gap(
        united([gaps_of(idle["cpu"], idle["start"], idle["end"])]), keys, until, end
    )
    return Table({"cpu": keys, "start": since, "end": np.minimum(idle_at, end)})


def _from_the_start(machine: MachineEvents, usage: Table) -> Table:
    """Tasks may have been queued before the recording, but not on a CPU that starts idle."""
    first, last = machine.span
    unseen = _until_idle(usage, np.array([[first, first]]), last)
    switches = machine.records.events[SWITCH]
    cpus, places = np.unique(switches["common_cpu"], return_index=True)
    starts_idle = switches["prev_pid"][places] == 0
    idle_at = gaps_of(cpus, switches["ts"][places], last)[starts_idle]
    unseen["end"] = np.minimum(unseen["end"], first_gap(idle_at, unseen["cpu"], first, last))
    return unseen


def queue_steps(machine: MachineEvents, usage: Table, queue_spans: Table) -> Table:
    """Steps with depth, waiting, state and exclusion, from what the scheduler's tracker gives."""
    cpus, gaps = np.unique(usage["cpu"]), machine.coverage.gaps
    queue_spans = queue_spans[np.isin(queue_spans["cpu"], cpus)]
    is_known = queue_spans["state"] == QueueState.KNOWN
    # A gap on any CPU may hide a wake-up onto any other, and so may a filter.
    blind = (
        np.array([machine.span])
        if machine.coverage.task_filter
        else gaps[gaps[:, 0] == ANY_CPU, 1:]
    )
    layers = {
        "waiting": queue_spans[is_known],
        "running": usage[usage["pid"] > 0],
        "lost": stack(
            [
                _until_idle(usage, blind, machine.span[1]),
                usage[PLACE][np.isin(usage["state"], [State.LOST, State.FILTERED])],
            ]
        ),
        "unseen": stack(
            [_from_the_start(machine, usage), usage[PLACE][usage["state"] == State.UNSEEN]]
        ),
        "unplaced": queue_spans[~is_known],
    }
    steps = count_open(machine.span, cpus, layers)
    reasons = np.select(
        [steps["lost"] > 0, steps["unseen"] > 0, steps["unplaced"] > 0],
        [Exclusion.LOST, Exclusion.EDGE, Exclusion.UNPAIRED],
    )
    # Unknown time is one step for each reason, whatever is counted within it.
    is_same = (reasons[1:] == reasons[:-1]) & (steps["cpu"][1:] == steps["cpu"][:-1])
    is_first = np.append(True, ~(is_same & (reasons[1:] != Exclusion.NONE)))[: len(steps)]
    ends = steps["end"][np.roll(is_first, -1)]
    steps, reasons = steps[is_first], reasons[is_first]
    is_unknown = reasons != Exclusion.NONE
    return Table(
        {
            "start": steps["start"],
            "end": ends,
            "cpu": steps["cpu"],
            "pid": np.full(len(steps), NOBODY),
            "depth": np.ma.array(steps["waiting"] + steps["running"], mask=is_unknown),
            "waiting": np.ma.array(steps["waiting"], mask=is_unknown),
            "state": StringColumn.of(is_unknown, ["known", "unknown"]),
            "exclusion": reasons,
        }
    )
