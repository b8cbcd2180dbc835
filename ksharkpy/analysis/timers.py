"""How late a task runs after the timer that it slept on was due."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.algebra.gaps import crosses
from ksharkpy.analysis.apply_view import Measured, samples_in_view
from ksharkpy.analysis.proof import task_doubts
from ksharkpy.analysis.runner import Measurement, analysis, load
from ksharkpy.analysis.scheduling import split_waits
from ksharkpy.analysis.waits import (
    CONTEXT_NAMES,
    LEAST_NORMAL_PRIO,
    RT_SOFTIRQ_THREAD,
    contexts_of,
)
from ksharkpy.engine.constants import (
    UNKNOWN_LENGTH,
    UNKNOWN_PRIO,
    Bound,
    Exclusion,
    TimerOption,
    TimerRole,
    TimerValue,
)
from ksharkpy.engine.rows import order_of, taken
from ksharkpy.engine.trackers import EventColumns, Tracker, TrackerRun
from ksharkpy.evidence.coverage import Coverage
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import (
    SWITCH,
    SWITCHES,
    UNKNOWN_FLAGS,
    VALUES,
    WAKES,
    WAKEUP,
    WAKING,
)
from ksharkpy.tables.columns import StringColumn, stable_numbers
from ksharkpy.tables.table import Table, without
from ksharkpy.trace.trace import Trace
from ksharkpy.util.times import LATEST

START, CANCEL, ENTRY, EXIT = (
    f"timer/hrtimer_{name}" for name in ("start", "cancel", "expire_entry", "expire_exit")
)
LARGEST_INDEX = 1 << 20
_ADDRESS = {"hrtimer": 0}
_FLAGS = {"common_flags": UNKNOWN_FLAGS}
TIMERS = {
    START: FieldSpec(("softexpires", "expires"), _ADDRESS | _FLAGS),
    CANCEL: FieldSpec((), _ADDRESS),
    ENTRY: FieldSpec(("now",), _ADDRESS | _FLAGS),
    EXIT: FieldSpec((), _ADDRESS),
}
ROLES = {
    START: TimerRole.START,
    CANCEL: TimerRole.CANCEL,
    ENTRY: TimerRole.ENTRY,
    EXIT: TimerRole.EXIT,
    WAKING: TimerRole.WAKE,
    WAKEUP: TimerRole.WAKE,
    SWITCH: TimerRole.SWITCH,
}
PLACES = {
    **VALUES,
    "hrtimer": TimerValue.ADDRESS,
    "softexpires": TimerValue.TIME,
    "now": TimerValue.TIME,
    "expires": TimerValue.HARD_EXPIRY,
    "common_flags": TimerValue.FLAGS,
}
"""The flags have the same place among a timer's values as among those of a wake-up."""


def with_unknown_lengths(spans: Table, *names: str) -> Table:
    """Mask the values that a tracker has given as unknown in these columns."""
    own = {name: np.ma.array(spans[name], mask=spans[name] == UNKNOWN_LENGTH) for name in names}
    return Table(spans.raw_columns | own)


def proved_and_others(spans: Table) -> tuple[Table, Table]:
    """Split a tracker's rows by their `exclusion`. The proved ones come in order of their start."""
    is_proved = spans["exclusion"] == Exclusion.NONE
    rows = np.flatnonzero(is_proved)
    rows = rows[order_of(spans["start"][rows])]
    return taken(without(spans, "exclusion", "bound"), rows), spans[~is_proved]


def _needs(machine: MachineEvents) -> dict[str, FieldSpec]:
    """Where a text hides the timers' addresses, their handlers are needed instead."""
    needs = TIMERS | SWITCHES | {event: WAKES[event] for event in (WAKING, WAKEUP)}
    for event in (START, ENTRY):
        if (event_id := machine.event_id(event)) is not None:
            address = machine.file.event_format(event_id).find("hrtimer")
            if address is None or address.kind != "integer" or address.presence:
                needs[event] = replace(needs[event], others=("function",))
    return needs


def _columns(
    machine: MachineEvents, event: str, records: Table, functions: dict[Any, int]
) -> EventColumns:
    spec = machine.needs[event]
    values = {PLACES[name].value: records[name] for name in (*spec.numbers, *spec.defaults)}
    if machine.file.format == "perfetto" and "hrtimer" in spec.names:
        # Its recorder hides an address behind an index, which it soon gives to another timer.
        addresses = records["hrtimer"]
        values[TimerValue.ADDRESS] = np.where(addresses > LARGEST_INDEX, addresses, 0)
    if "function" in records:
        values[TimerValue.FUNCTION] = stable_numbers(records.raw_columns["function"], functions) + 1
    return EventColumns(ROLES[event], records, values)


def _track(machine: MachineEvents, coverage: Coverage) -> Iterator[Table]:
    facts = {
        TimerOption.HAS_EXITS: EXIT in machine.events,
        TimerOption.HAS_CANCELS: CANCEL in machine.events,
        TimerOption.HAS_WAKINGS: WAKING in machine.events,
        TimerOption.IS_FILTERED: coverage.task_filter is not None,
    }
    options = sum(option for option, holds in facts.items() if holds)
    run = TrackerRun(Tracker("timers", {"cycles": None}, coverage.gaps, machine.span, options))
    functions: dict[Any, int] = {}
    for piece in machine.pieces([*TIMERS, SWITCH, WAKING if WAKING in machine.events else WAKEUP]):
        events = [_columns(machine, *each, functions) for each in piece.tables.items()]
        yield run.push(events, is_last=piece.is_last)["cycles"]


def _tracked(machine: MachineEvents) -> Iterator[Table]:
    # Most recordings without marked gaps are complete, so the tracker need not wait to hear it.
    if machine.is_whole and machine.is_coverage_pending and not len(machine.gaps):
        [cycles] = _track(machine, Coverage(machine.gaps))
        if machine.coverage.is_complete:
            return iter([cycles])
    return _track(machine, machine.coverage)


def _ends_of(spans: Table) -> pd.MultiIndex:
    return pd.MultiIndex.from_arrays([spans["pid"], spans["end"]])


def _judge(
    machine: MachineEvents, cycles: Table, waits: Table, first_doubt: Callable[[Table], Any]
) -> None:
    """Exclude the cycles in which the task may have run unseen, and say what they still show."""
    exclusions, bounds = cycles["exclusion"], cycles["bound"]
    doubts = first_doubt(cycles)
    # The wake-up's own wait may be proved although the sleep before it is not.
    rows = np.flatnonzero(doubts < LATEST)
    doubts[rows[_ends_of(cycles[rows]).isin(_ends_of(waits))]] = LATEST
    is_in_doubt = doubts < LATEST
    is_cut = is_in_doubt & (bounds == Bound.AT_LEAST)
    is_across = crosses(machine.gaps, cycles["cpu"], cycles["start"], cycles["end"])
    bounds[is_in_doubt & (exclusions == Exclusion.NONE)] = Bound.AT_MOST
    cycles["end"][is_cut] = doubts[is_cut]
    bounds[is_across | (is_cut & (doubts <= cycles["start"]))] = Bound.NONE
    exclusions[is_in_doubt | is_across] = Exclusion.LOST
    if task_filter := machine.coverage.task_filter:
        is_unseen = ~np.isin(cycles["pid"], task_filter.followed) | task_filter.lacks_switch_ins
        exclusions[is_unseen], bounds[is_unseen] = Exclusion.LOST, Bound.NONE


def _find_cycles(machine: MachineEvents) -> Iterator[tuple[Table, Table]]:
    parts = _tracked(machine)
    if machine.coverage.is_complete:
        yield from map(proved_and_others, parts)
        return
    first_doubt, all_waits = (
        task_doubts(machine),
        split_waits(machine, WAKING not in machine.events),
    )
    for cycles, (waits, _) in zip(parts, all_waits, strict=True):
        _judge(machine, cycles, waits, first_doubt)
        yield proved_and_others(cycles)


def _timer_contexts(machine: MachineEvents, cycles: Table) -> StringColumn:
    """Without flags, only the name of PREEMPT_RT's thread for timers tells a softirq."""
    contexts = contexts_of(cycles["timer_flags"])
    rows = np.flatnonzero(cycles["timer_flags"] == UNKNOWN_FLAGS)
    names = machine.comms(cycles["timer_pid"][rows], cycles["end"][rows])
    contexts[rows[names.passes(RT_SOFTIRQ_THREAD.fullmatch)]] = CONTEXT_NAMES.index("softirq")
    return StringColumn.of(contexts, CONTEXT_NAMES)


def _described(machine: MachineEvents, cycles: Table) -> Table:
    table = with_unknown_lengths(without(cycles, "timer_pid", "timer_flags"), "period")
    prio = cycles["prio"]
    table["prio"] = np.where(prio == UNKNOWN_PRIO, -1, prio)
    table["timer_context"] = _timer_contexts(machine, cycles)
    table["realtime"] = (prio < LEAST_NORMAL_PRIO) & (prio != UNKNOWN_PRIO)
    return table


@analysis
def timer_latency(trace: Trace) -> Measurement:
    """Measure each sleep on a timer, from the programmed expiry to the task's switch-in.

    This is what cyclictest measures, but for any task, and without the return to user space. A
    timer counts if a task has started it, and its handler has woken that task.

    :param trace: A trace with `hrtimer_start`, `hrtimer_expire_entry`, `sched_switch`, and
        `sched_waking` or `sched_wakeup`. It may have any clock that counts nanoseconds.
    :return: One row for each such wake-up. `irq_latency` is the part until the kernel expired the
        timer, which it may put off by the task's timer `slack`. `period` is the time since the
        task's previous expiry, without any periods that it skipped; the first has none.
        `timer_cpu` and `timer_context` say where the handler ran. `prio` and `realtime` are as in
        `wakeup_latency`.
    :raises MissingEventError: If those events were not recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> worst = ks.analysis.timer_latency(trace.select(pids="cyclictest")).worst(1)
    >>> round(worst["duration"].item() / 1e6, 1)
    28.3
    """

    def measure(machine: MachineEvents) -> Iterator[Measured]:
        for cycles, others in machine.kept_parts("timers", partial(_find_cycles, machine)):
            found = samples_in_view(machine, cycles, others)
            found = found.described(partial(_described, machine))
            unsure = with_unknown_lengths(found.uncertain, "irq_latency", "slack")
            yield found._replace(uncertain=unsure)

    machines = load(
        trace,
        _needs,
        "hrtimer_start, hrtimer_expire_entry, sched_switch and sched_waking (or sched_wakeup)",
        "-e 'timer:hrtimer_*' -e sched_switch -e sched_waking -e sched_wakeup",
        [[START], [ENTRY], [SWITCH], [WAKING, WAKEUP]],
    )
    return Measurement(trace, machines, measure, "timer latency", ["pid", "comm"])
