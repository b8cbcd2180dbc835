"""Who had a CPU during a stretch of time: tasks with their priorities, interrupts, or nobody."""

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis import irq
from ksharkpy.analysis.irq_signs import CpuRecords
from ksharkpy.analysis.scheduler_tracker import EXCLUSIONS
from ksharkpy.engine.constants import NOBODY, UNKNOWN_PRIO, Exclusion, State
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import SWITCH
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack

BOOST = "sched/sched_pi_setprio"
NEEDS = {BOOST: FieldSpec(("pid", "oldprio", "newprio"), is_aside=True)}
KINDS = ("unknown", "idle", "task", *irq.KINDS, "waking", "blocked", "timer")
HOLDER = ["cpu", "pid", "kind", "name", "exclusion"]


def within(spans: Table, start: int, end: int, cpu: int) -> Table:
    return spans[(spans["cpu"] == cpu) & (spans["start"] < end) & (spans["end"] > start)]


def as_holders(spans: Table, kind: str, name: str) -> Table:
    zeros = np.zeros(len(spans), np.int8)
    own = {
        "kind": StringColumn.of(zeros + KINDS.index(kind), KINDS),
        "name": StringColumn.of(zeros, [name]),
    }
    return Table({**spans.raw_columns, **own, "exclusion": zeros + np.int8(Exclusion.NONE)})


def _interrupts(machine: MachineEvents, handlers: Table, records: CpuRecords) -> list[Table]:
    """In layers, each of which interrupts those before it or is better evidence than they."""
    handlers["exclusion"] = np.zeros(len(handlers), np.int8)
    is_soft = handlers["kind"] == "soft"
    soft, hard = [handlers[is_soft]], [handlers[~is_soft]]
    if f"{irq.SOFT}_entry" not in machine.events:
        soft = [
            as_holders(records.flagged(False), "soft", "unnamed"),
            as_holders(records.timer_handlers(False), "soft", "hrtimer"),
        ]
    if not any(event.startswith("irq_vectors/") for event in machine.events):
        hard[:0] = [
            as_holders(records.flagged(True), "hard", "unnamed"),
            as_holders(records.timer_handlers(True), "hard", "hrtimer"),
        ]
    return soft + hard


def _priorities(
    switches: Table, boosts: Table | None, pid: int, times: NDArray[np.int64]
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """A running task's priority at these times, and its own, beneath any that it inherited."""
    rows = np.flatnonzero(switches["next_pid"] == pid)
    stamps, prios = switches["ts"][rows], switches["next_prio"][rows]
    boost_stamps, bases = [], [UNKNOWN_PRIO]
    if boosts is not None:
        boosts = boosts[boosts["pid"] == pid]
        stamps, prios = np.append(stamps, boosts["ts"]), np.append(prios, boosts["newprio"])
        boost_stamps = boosts["ts"]
        for old, new in zip(boosts["oldprio"].tolist(), boosts["newprio"].tolist(), strict=True):
            base = old if bases[-1] == UNKNOWN_PRIO else bases[-1]
            bases.append(base if new < base else UNKNOWN_PRIO)
    order = np.argsort(stamps, kind="stable")
    prio = np.append(UNKNOWN_PRIO, prios[order])[stamps[order].searchsorted(times, "right")]
    inherited_over = np.array(bases)[np.searchsorted(boost_stamps, times, "right")]
    return prio, np.where(inherited_over == UNKNOWN_PRIO, prio, inherited_over)


def holders_of(
    machine: MachineEvents, usage: Table, handlers: Table, start: int, end: int, cpu: int
) -> Table:
    """Parts that fill the stretch, with HOLDER, prio, base_prio and need_resched."""
    records = CpuRecords(machine, cpu, start, end)
    usage = within(usage, start, end, cpu)
    if len(usage) == 0:  # the records name no such CPU
        nobody = {"start": start, "end": end, "cpu": cpu, "pid": NOBODY, "state": State.UNSEEN}
        usage = Table({name: [value] for name, value in nobody.items()})
    usage["kind"] = StringColumn.of(np.sign(usage["pid"]) + 1, KINDS)
    usage["name"] = machine.comms(usage["pid"], usage["end"].clip(max=end))
    usage["exclusion"] = EXCLUSIONS[usage["state"]]
    layers = [usage, *_interrupts(machine, within(handlers, start, end, cpu), records)]
    spans = stack([each[["start", "end", *HOLDER]] for each in layers])
    pending = records.need_resched()
    boosts = machine.table(BOOST) if BOOST in machine.events else None
    edges = [[start, end], spans["start"], spans["end"], pending["start"], pending["end"]]
    edges.append([] if boosts is None else boosts["ts"])
    cuts = np.unique(np.concatenate(edges, dtype=np.int64, casting="unsafe").clip(start, end))

    owners = usage["end"].searchsorted(cuts[:-1], "right")
    pids = usage["pid"][owners]
    bounds = cuts.searchsorted(np.column_stack([spans["start"], spans["end"]]))
    for row in range(len(usage), len(spans)):
        # On PREEMPT_RT a softirq holds the CPU only while its own thread does.
        own = slice(*bounds[row])
        owners[own][pids[own] == spans["pid"][row]] = row
    parts = Table({"start": cuts[:-1], "end": cuts[1:], **spans[HOLDER][owners].raw_columns})
    prio, base_prio = np.full((2, len(parts)), UNKNOWN_PRIO)
    tasks = np.unique(pids[(owners < len(usage)) & (pids > 0)]).tolist()
    switches = machine.table(SWITCH, (int(usage["start"].min()), end)) if tasks else Table({})
    for pid in tasks:
        rows = np.flatnonzero((pids == pid) & (owners < len(usage)))
        prio[rows], base_prio[rows] = _priorities(switches, boosts, pid, parts["start"][rows])
    is_pending = pending["start"].searchsorted(cuts[:-1], "right") > pending["end"].searchsorted(
        cuts[:-1], "right"
    )
    parts["prio"], parts["base_prio"] = (
        np.ma.masked_equal(each, UNKNOWN_PRIO) for each in (prio, base_prio)
    )
    parts["need_resched"] = is_pending

    is_first = np.append(True, np.diff([owners, prio, base_prio, is_pending]).any(axis=0))[
        : len(parts)
    ]
    ends = parts["end"][np.roll(is_first, -1)]
    parts = parts[is_first]
    parts["end"] = ends
    return parts
