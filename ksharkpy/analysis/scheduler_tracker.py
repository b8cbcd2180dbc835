"""Runs the scheduler's tracker, which all analyses of tasks and CPUs read from."""

from collections.abc import Iterator, Sequence

import numpy as np

from ksharkpy.algebra.gaps import Gaps, crosses, gaps_of, united
from ksharkpy.engine.constants import (
    ANY_CPU,
    INNER_GAPS,
    NOBODY,
    Bound,
    Exclusion,
    SchedulerOption,
    SchedulerRole,
    State,
    TaskFact,
)
from ksharkpy.engine.trackers import EventColumns, Results, Tracker, TrackerRun, stand_in_records
from ksharkpy.errors import MissingFieldError
from ksharkpy.evidence.coverage import Coverage, are_short_edges
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.prev_state import state_reader
from ksharkpy.evidence.scheduler_events import SWITCH, event_columns, wake_options
from ksharkpy.tables.table import Table, stack
from ksharkpy.util.times import EARLIEST

STATE_NAMES = [state.name.lower() if state >= State.RUNNING else "unknown" for state in State]
EXCLUSIONS = np.zeros(len(State), np.int8)
"""For each State: why time in it is unknown, if it is."""
EXCLUSIONS[[State.UNSEEN, State.LOST, State.FILTERED]] = (
    Exclusion.EDGE,
    Exclusion.LOST,
    Exclusion.LOST,
)


def _task_facts(coverage: Coverage) -> EventColumns:
    followed = coverage.task_filter.followed if coverage.task_filter else coverage.settled[:0]
    pids = np.union1d(followed, coverage.settled)
    facts = np.where(np.isin(pids, followed), TaskFact.FOLLOWED, 0)
    facts[np.isin(pids, coverage.settled)] |= TaskFact.SETTLED
    records = stand_in_records(np.full(len(pids), EARLIEST), pids=pids)
    return EventColumns(SchedulerRole.TASK_FACTS, records, {0: facts})


def _with_inner_gaps(gaps: Gaps, span: tuple[int, int]) -> Gaps:
    inner = gaps[(gaps[:, 0] != ANY_CPU) & ~are_short_edges(gaps, span)]
    return united([gaps, gaps_of(INNER_GAPS, inner[:, 1], inner[:, 2])])


def _mark_short_edges(gaps: Gaps, found: dict[str, Table]) -> None:
    """What is unknown only as the recorder was starting or stopping is no loss."""
    changes = {
        "states": ("state", State.LOST, State.UNSEEN),
        "usage": ("state", State.LOST, State.UNSEEN),
        "waits": ("exclusion", Exclusion.LOST, Exclusion.EDGE),
        "off_cpu": ("exclusion", Exclusion.LOST, Exclusion.EDGE),
    }
    for name in changes.keys() & found.keys():
        (column, lost, edge), table = changes[name], found[name]
        rows = np.flatnonzero(table[column] == lost)
        times = table["start"][rows], table["end"][rows]
        is_at_edge = crosses(gaps, ANY_CPU, *times) & ~crosses(gaps, INNER_GAPS, *times)
        table[column][rows[is_at_edge]] = edge


def _with_silent_cpus(machine: MachineEvents, usage: Table, seen: set[int]) -> Table:
    """A CPU without records is unknown throughout."""
    cpus = np.setdiff1d(np.arange(machine.cpu_count), [*seen])
    first, last = machine.span
    if len(cpus) == 0 or first == last:
        return usage
    row = {"start": first, "end": last, "pid": NOBODY, "task": 0, "state": State.UNSEEN}
    rows = {name: np.full(len(cpus), value, usage[name].dtype) for name, value in row.items()}
    return stack([usage, Table({"cpu": cpus.astype(usage["cpu"].dtype), **rows})])


def _run(
    machine: MachineEvents, coverage: Coverage, wanted: Sequence[str], from_wakeup: bool
) -> Iterator[Results]:
    options = wake_options(machine.records.events)
    if from_wakeup:
        options |= SchedulerOption.WAITS_FROM_WAKEUP
    if coverage.task_filter:
        options |= SchedulerOption.IS_FILTERED
        if coverage.task_filter.lacks_switch_ins:
            options |= SchedulerOption.LACKS_SWITCH_INS
    gaps, states = _with_inner_gaps(coverage.gaps, machine.span), state_reader(machine)
    run = TrackerRun(Tracker("scheduler", dict.fromkeys(wanted), gaps, machine.span, options))
    run.follow([_task_facts(coverage)])
    seen_cpus: set[int] = set()
    for piece in machine.records.pieces():
        switches = piece.tables[SWITCH]
        switches["prev_state"] = states.of(switches)
        found = run.push(event_columns(piece), is_last=piece.is_last)
        if len(coverage.gaps) and not len(machine.gaps):
            _mark_short_edges(gaps, found)
        if "usage" in found:
            seen_cpus.update(np.flatnonzero(np.bincount(found["usage"]["cpu"])).tolist())
            if piece.is_last:
                found["usage"] = _with_silent_cpus(machine, found["usage"], seen_cpus)
        if "waits" in found:
            waits = found["waits"]
            # Across a marked gap on its own CPU, a wait's ends most likely belong to two waits.
            is_across = crosses(machine.gaps, waits["cpu"], waits["start"], waits["end"])
            waits["bound"][is_across] = Bound.NONE
        yield found


def _run_whole(machine: MachineEvents, wanted: Sequence[str], from_wakeup: bool) -> Results:
    # Most recordings without marked gaps are complete, so the tracker need not wait to hear it.
    if machine.is_coverage_pending and not len(machine.gaps):
        [found] = _run(machine, Coverage(machine.gaps), wanted, from_wakeup)
        if machine.coverage.is_complete:
            return found
    [found] = _run(machine, machine.coverage, wanted, from_wakeup)
    return found


def follow(
    machine: MachineEvents, wanted: Sequence[str], from_wakeup: bool = False
) -> Iterator[Results]:
    """For each piece, give the results with these names. csrc/analysis/scheduler.h has them."""
    if not machine.records.has_switches:
        raise MissingFieldError(
            f"{machine.file.path}: the switches do not say on which CPU they were. "
            "To record that: perf record --sample-cpu"
        )
    if not machine.is_whole:
        yield from _run(machine, machine.coverage, wanted, from_wakeup)
        return
    keys = {name: ("scheduler", name, from_wakeup and name == "waits") for name in wanted}
    found = {name: machine.known(key) for name, key in keys.items()}
    if missing := [name for name in wanted if found[name] is None]:
        for name, table in _run_whole(machine, missing, from_wakeup).items():
            found[name] = machine.keep(keys[name], table)
    yield found
