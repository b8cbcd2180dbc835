"""Each task's states with the task that ended each sleep, which a critical path is walked along."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra import sweeps
from ksharkpy.analysis import irq, scheduler_tracker
from ksharkpy.analysis.irq_signs import TIMER_ENTRY, TIMER_EXIT
from ksharkpy.analysis.off_cpu import stacks_of_spans
from ksharkpy.analysis.span_tracker import pair_up, span_events
from ksharkpy.analysis.waits import (
    CONTEXT_NAMES,
    CONTEXTS,
    RT_SOFTIRQ_THREAD,
    SOFTIRQ_THREAD,
    waker_columns,
)
from ksharkpy.engine.constants import (
    MAX_CPUS,
    NOBODY,
    TASK_STRETCH,
    Bound,
    Exclusion,
    SpanRole,
    State,
    StretchKind,
)
from ksharkpy.engine.rows import is_among, order_of, taken
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import SWITCHES, UNKNOWN_FLAGS, WAKES, WAKING
from ksharkpy.load.lives import Stretches
from ksharkpy.load.stacks import blocked_in, flags_or_stacks
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack
from ksharkpy.util.times import EARLIEST, LATEST

INTERRUPT_THREAD = re.compile(rf"{SOFTIRQ_THREAD.pattern}|{RT_SOFTIRQ_THREAD.pattern}|irq/\d+-.*")
"""Only interrupts wake these, though some do so as they end, when their flag is already gone."""
TIMERS = dict.fromkeys((TIMER_ENTRY, TIMER_EXIT), FieldSpec(is_aside=True))


class TaskStretches(NamedTuple):
    stretches: NDArray[Any]
    """An array of TASK_STRETCH, whose `label` is its State."""
    details: Table
    """It has the `cpu`, `blocked_in` and `waker_context` of each."""
    lacks_contexts: bool
    """Whether some wakers may have been interrupts, and so are not followed."""


def needs(machine: MachineEvents) -> Mapping[str, FieldSpec]:
    """Where wake-ups have no flags, the handlers around them show the interrupts."""
    ids = (event_id for event in WAKES if (event_id := machine.event_id(event)) is not None)
    flags = [machine.file.event_format(event_id).find("common_flags") for event_id in ids]
    if all(field and not field.presence for field in flags):
        return SWITCHES | WAKES
    return SWITCHES | WAKES | irq.needs(machine) | TIMERS


def _interrupts(machine: MachineEvents) -> list[tuple[str, Table]]:
    """Give the recorded runs of soft handlers, and then those of each kind of hard one."""
    found = []
    if machine.has_any(irq.needs(machine)):
        [(runs, _)] = irq.find_handlers(machine)
        is_soft = runs.raw_columns["kind"].codes == irq.KINDS.index("soft")  # type: ignore[union-attr]
        found += [("softirq", runs[is_soft]), ("hardirq", runs[~is_soft])]
    if TIMER_ENTRY in machine.events:
        roles = {TIMER_ENTRY: SpanRole.BEGIN, TIMER_EXIT: SpanRole.END}
        [timers] = pair_up(
            machine,
            roles,
            lambda piece, _: [
                span_events(roles[event], records, (records["common_cpu"], 0))
                for event, records in piece.tables.items()
            ],
            [],
        )
        found.insert(0, ("hardirq", timers.spans))
    return [(context, runs) for context, runs in found if len(runs)]


def _with_known_flags(machine: MachineEvents, sleeps: Table, has_stack: Any) -> NDArray[Any]:
    """A wake-up is a task's own if a stack or the recorded interrupts leave no other choice."""
    flags = sleeps["waker_flags"].copy()
    rows = np.flatnonzero(flags == UNKNOWN_FLAGS)
    interrupts = _interrupts(machine) if len(rows) else []
    shows_interrupts = any(context == "hardirq" for context, _ in interrupts)
    flags[rows[has_stack[rows] | shows_interrupts]] = 0
    cpus = sleeps["waker_cpu"][rows].clip(0)
    for context, runs in interrupts:
        # A text's stamps are coarse, so a wake-up may share that of its handler's exit.
        spans = sweeps.Spans(runs["cpu"].clip(0), runs["start"], runs["end"] + 1)
        is_inside = sweeps.innermost(MAX_CPUS, spans, cpus, sleeps["woken"][rows]) >= 0
        flags[rows[is_inside]] = CONTEXTS[context]
    return flags


def _with_births(states: Table, waits: Table) -> tuple[Table, Table]:
    """Give the states by pid and time, with a stretch before each birth; and the births."""
    births = waits[(waits["new_task"] > 0) & (waits["exclusion"] == Exclusion.NONE)]
    unborn = births[["cpu", "pid"]]
    unborn["start"], unborn["end"] = births["start"] - 1, births["start"]
    unborn["state"] = np.full(len(births), State.DEAD, states["state"].dtype)
    both = stack([states[list(unborn.columns)], unborn])
    order = order_of(both["start"])
    both = taken(both, order[order_of(both["pid"][order])])
    rows = np.flatnonzero(both["state"] == State.DEAD)
    follows_life = (rows > 0) & (both["pid"][rows - 1] == both["pid"][rows])
    both["start"][rows] = np.where(follows_life, both["end"][rows - 1], EARLIEST + 1)
    return both, births


def _offsets_of_wakes(machine: MachineEvents, waits: Table) -> NDArray[np.int64]:
    """Find the record that begins each of these waits, or -1."""
    offsets = np.full(len(waits), -1, np.int64)
    for event in WAKES:
        if event in machine.events and len(wakes := machine.table(event)):
            rows = wakes["ts"].searchsorted(waits["start"]).clip(max=len(wakes) - 1)
            is_it = (wakes["ts"][rows] == waits["start"]) & (wakes["pid"][rows] == waits["pid"])
            offsets[is_it] = wakes["common_offset"][rows[is_it]]
    return offsets


def _first_sleeps(machine: MachineEvents, waits: Table, states: Table, like: Table) -> Table:
    """Give the sleeps that began before the recording, with the columns of `like`.

    A task is first seen at its wake-up, but that shows what it had been waiting for.
    """
    waits = waits[(waits["new_task"] == 0) & (waits["exclusion"] == Exclusion.NONE)]
    unseen = states[states["state"] == State.UNSEEN]
    waits = waits[is_among(waits["slept"], np.unique(unseen["start"]))]
    rows = Stretches(unseen["pid"], unseen["start"]).rows_at(waits["pid"], waits["slept"])
    waits = waits[(rows >= 0) & (waits["start"] <= unseen["end"][rows])]
    columns = {
        **waits.raw_columns,
        "start": waits["slept"],
        "woken": waits["start"],
        "state": np.full(len(waits), State.UNSEEN, like["state"].dtype),
        "offset": np.full(len(waits), -1, np.int64),
        "waker_offset": _offsets_of_wakes(machine, waits),
    }
    return Table(columns)[list(like.columns)]


def _is_standby(machine: MachineEvents, stretches: Table) -> NDArray[np.bool_]:
    names = machine.comms(stretches["pid"], stretches["end"]).compacted()
    return np.array([*map(INTERRUPT_THREAD.fullmatch, names.values), None], bool)[names.codes]


def _find(machine: MachineEvents) -> TaskStretches:
    wanted = ["states", "waits", "off_cpu"]
    [found] = scheduler_tracker.follow(machine, wanted, WAKING not in machine.events)
    states, births = _with_births(found["states"], found["waits"])
    places = Stretches(states["pid"], states["start"])
    stretches = np.zeros(len(states), TASK_STRETCH)
    for name in ("start", "end", "pid"):
        stretches[name] = states[name]
    stretches["woken"], stretches["waker"], stretches["label"] = LATEST, NOBODY, states["state"]
    kinds = np.full(len(State), StretchKind.AWAKE)
    kinds[: State.RUNNING], kinds[State.SLEEPING :] = StretchKind.UNKNOWN, StretchKind.ASLEEP
    kinds[State.DEAD] = StretchKind.UNBORN
    stretches["kind"] = kinds[states["state"]]
    rows = places.rows_at(births["pid"], births["start"] - 1)
    stretches["woken"][rows], stretches["waker"][rows] = births["start"], births["waker_pid"]

    sleeps = found["off_cpu"][found["off_cpu"]["state"] >= State.SLEEPING]
    rows = places.rows_at(sleeps["pid"], sleeps["start"])
    is_stretch = (rows >= 0) & (stretches["kind"][rows] == StretchKind.ASLEEP)
    firsts = _first_sleeps(machine, found["waits"], states, sleeps)
    first_rows = places.rows_at(firsts["pid"], firsts["start"])
    stretches["kind"][first_rows] = StretchKind.ASLEEP
    sleeps, rows = stack([sleeps[is_stretch], firsts]), np.append(rows[is_stretch], first_rows)
    own_stacks, waker_stacks = stacks_of_spans(machine, sleeps)
    sleeps["waker_flags"] = flags_or_stacks(sleeps["waker_flags"], waker_stacks)
    sleeps["waker_flags"] = _with_known_flags(machine, sleeps, ~waker_stacks.mask)
    wakers: Any = waker_columns(machine, sleeps, sleeps["woken"])
    # Where the sleep is cut short by a gap, the wake-up may be that of a later one.
    is_woken = (sleeps["waker_offset"] >= 0) | (sleeps["state"] == State.UNSEEN)
    is_woken &= sleeps["bound"] != Bound.AT_MOST
    is_woken &= sleeps["woken"] <= stretches["end"][rows]
    is_unsure = (sleeps["waker_flags"] == UNKNOWN_FLAGS) & (wakers["waker_pid"] != NOBODY)
    is_standby = _is_standby(machine, sleeps)
    is_crossed = is_woken & ~is_unsure & ~is_standby & (wakers["waker_pid"] != sleeps["pid"])
    stretches["woken"][rows[is_woken]] = sleeps["woken"][is_woken]
    stretches["waker"][rows[is_crossed]] = wakers["waker_pid"][is_crossed]
    is_standby |= (sleeps["state"] == State.IDLE) & (stretches["waker"][rows] == NOBODY)
    stretches["kind"][rows[is_standby]] = StretchKind.STANDBY

    def by_stretch(column: StringColumn, is_known: Any) -> StringColumn:
        codes = np.full(len(stretches) + 1, -1, np.int32)
        codes[rows] = np.where(is_known, column.codes, -1)
        return StringColumn(codes, column.values)

    contexts = wakers["waker_context"].codes
    is_landed_on = (contexts == CONTEXT_NAMES.index("task")) & ~is_crossed
    contexts[is_landed_on] = CONTEXT_NAMES.index("hardirq")
    details: dict[str, Any] = {
        "cpu": np.append(states["cpu"], np.int32(-1)),
        "blocked_in": by_stretch(blocked_in(own_stacks), True),
        "waker_context": by_stretch(wakers["waker_context"], is_woken),
    }
    return TaskStretches(stretches, Table(details), bool((is_woken & is_unsure).any()))


def stretches_of(machine: MachineEvents) -> TaskStretches:
    """The last row of the details is for a part without a stretch."""
    return machine.kept("task stretches", lambda: _find(machine))
