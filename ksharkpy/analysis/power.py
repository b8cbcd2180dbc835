"""How long each CPU spends in each idle state, and at each frequency."""

import re
from collections.abc import Iterator
from functools import partial

import numpy as np

from ksharkpy.algebra.gaps import first_gap
from ksharkpy.analysis.apply_view import Measured, totals_in_view
from ksharkpy.analysis.cpu_results import chooses_tasks, cut_by_task
from ksharkpy.analysis.markers import NEEDS as MARKERS
from ksharkpy.analysis.markers import PRINT
from ksharkpy.analysis.runner import Measurement, analysis, missing_events
from ksharkpy.analysis.span_tracker import Pairer, replaced, span_events
from ksharkpy.analysis.steps import COLUMNS, cut_at, steps_of
from ksharkpy.engine.constants import ANY_CPU, Exclusion, SpanRole
from ksharkpy.engine.trackers import RECORD, EventColumns, stand_in_records
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents, machines_of
from ksharkpy.evidence.pieces import Piece
from ksharkpy.evidence.scheduler_events import SWITCHES
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.times import LATEST

LEAVES_IDLE = 2**32 - 1
UNLOGGED = 1
IDLE, FREQUENCY = "power/cpu_idle", "power/cpu_frequency"
NEEDS = dict.fromkeys((IDLE, FREQUENCY), FieldSpec(("state", "cpu_id")))


STATED_FREQUENCY = re.compile(r"cpu_frequency(?:_devlib)?: +state=(\d{1,9}) +cpu_id=(\d{1,4})\s*")
"""LISA writes this marker for each CPU as a recording starts and ends."""


class _StatedFrequencies:
    """The kernel logs only changes, so markers give each CPU's frequency before its first."""

    def __init__(self) -> None:
        self._first_changes: dict[int, int] = {}
        self._stated: dict[int, int] = {}

    def news_in(self, piece: Piece) -> Table:
        """Pick the markers that tell something new."""
        if table := piece.tables.get(FREQUENCY):
            cpus, rows = np.unique(table["cpu_id"], return_index=True)
            firsts = dict(zip(cpus.tolist(), table["ts"][rows].tolist(), strict=True))
            self._first_changes = firsts | self._first_changes
        markers, is_news = stated_frequencies(piece), []
        for ts, cpu, state in zip(
            *(markers[n].tolist() for n in ("ts", "cpu_id", "state")), strict=True
        ):
            is_first = ts < self._first_changes.get(cpu, LATEST)
            is_news.append(is_first and self._stated.get(cpu) != state)
            self._stated[cpu] = state
        return markers[np.array(is_news, bool)]


def stated_frequencies(piece: Piece) -> Table:
    """Give LISA's markers, with the fields of a cpu_frequency record."""
    markers = piece.tables.get(PRINT) or stand_in_records([], cpus=[])
    texts = markers.raw_columns.get("buf")
    if not isinstance(texts, StringColumn):
        texts = StringColumn.of(np.full(len(markers), -1), [])
    found = map(STATED_FREQUENCY.fullmatch, [*texts.values, ""])
    values = np.array([(int(each[1]), int(each[2])) if each else (-1, -1) for each in found])
    markers = markers[list(RECORD)]
    markers["state"], markers["cpu_id"] = values[texts.codes].T
    return markers[markers["cpu_id"] >= 0]


def has_frequencies(machine: MachineEvents) -> bool:
    if FREQUENCY in machine.events or PRINT not in machine.events:
        return FREQUENCY in machine.events
    return any(len(stated_frequencies(piece)) for piece in machine.pieces([PRINT]))


def _step_events(records: Table, is_change: bool) -> list[EventColumns]:
    """An end carries whether the kernel logged it. If it did not, the step's length is unknown."""
    about = Table({**records.raw_columns, "common_cpu": records["cpu_id"].astype(np.int32)})
    context = records["cpu_id"], 0
    return [
        span_events(SpanRole.END, about, context, 0, 0 if is_change else UNLOGGED),
        span_events(SpanRole.BEGIN, about, context, 0, records["state"].astype(np.uint32)),
    ]


def _steps(machine: MachineEvents, event: str) -> Iterator[Table]:
    """Each record's state until the next for its `cpu_id`. Before the first, the state is -1."""
    pairer, stated = Pairer(machine, COLUMNS, ignores_gaps=True), _StatedFrequencies()
    for piece in machine.pieces([event, PRINT] if event == FREQUENCY else [event]):
        events = _step_events(piece.tables[event], True) if event in piece.tables else []
        if PRINT in piece.tables:
            events += _step_events(stated.news_in(piece), False)
        yield _cut_at_gaps(machine, steps_of(machine, pairer.push(piece, events)), event)


def _cut_at_gaps(machine: MachineEvents, steps: Table, event: str) -> Table:
    """Only a CPU itself logs its idle states, but any CPU, and any task, may log a frequency."""
    coverage = machine.coverage
    keys = steps["cpu"] if event == IDLE else ANY_CPU
    until = first_gap(coverage.gaps, keys, steps["start"], steps["end"])
    if event == FREQUENCY and coverage.task_filter:
        until = steps["start"]
    is_unlogged = (steps.raw_columns.pop("last_value") == UNLOGGED) & (steps["first_value"] >= 0)
    parts = cut_at(steps, np.where(is_unlogged, steps["start"], until))
    return parts[(parts["first_value"] != LEAVES_IDLE) | (parts["exclusion"] != Exclusion.NONE)]


def find_residencies(machine: MachineEvents, event: str) -> Iterator[Measured]:
    """Of IDLE or FREQUENCY, with the state as `first_value`."""
    produce = partial(machine.kept_parts, ("steps", event), partial(_steps, machine, event))
    by_task = chooses_tasks(machine) and machine.records.has_switches
    for steps in cut_by_task(machine, produce) if by_task else produce():
        yield totals_in_view(machine, steps, by_task, keeps_unknown=False)


def _residency(trace: Trace, event: str, column: str, title: str) -> Measurement:
    def needs(machine: MachineEvents) -> dict[str, FieldSpec]:
        aside = {PRINT: FieldSpec(others=("buf",), is_aside=True)} if event == FREQUENCY else {}
        return {event: NEEDS[event]} | aside | (SWITCHES if chooses_tasks(machine) else {})

    def measure(machine: MachineEvents) -> Iterator[Measured]:
        if chooses_tasks(machine) and not machine.records.has_switches:
            what = "sched_switch (to tell when the chosen tasks ran)"
            raise missing_events(machine.file.path, what, f"-e {name} -e sched_switch")
        for found in find_residencies(machine, event):
            yield found.described(lambda spans: replaced(spans, {column: spans["first_value"]}))

    name = event.partition("/")[2]
    machines = []
    for machine in machines_of(timeline_of(trace)):
        machine.load(needs(machine))
        if event == FREQUENCY and event not in machine.events:
            # No frequency has changed, so the markers are all that there is.
            machine.load(needs(machine) | {PRINT: MARKERS[PRINT]})
        if has_frequencies(machine) if event == FREQUENCY else event in machine.events:
            machines.append(machine)
    if not machines:
        raise missing_events(timeline_of(trace).label, name, f"-e {name}")
    return Measurement(
        trace, machines, measure, title, ["cpu", column], divided_by=column, levels=[column]
    )


@analysis
def cpu_idle(trace: Trace) -> Measurement:
    """Measure how long each CPU stays in each idle state.

    :param trace: A trace with `cpu_idle` records.
    :return: One row for each time that a CPU is idle, with the idle `state`. It lasts until the
        CPU's next such record, a gap, or the recording's end.
    :raises MissingEventError: If no such records were recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> ks.analysis.cpu_idle(trace).frame["state"].unique().tolist()
    [1]
    """
    return _residency(trace, IDLE, "state", "idle states")


@analysis
def cpu_frequency(trace: Trace) -> Measurement:
    """Measure how long each CPU runs at each frequency.

    :param trace: A trace with `cpu_frequency` records. On a view of some tasks, which needs
        `sched_switch` too, the result is of the time when they ran.
    :return: One row for each stretch, with the `frequency` in kHz. It lasts until the CPU's next
        such record, a gap on any CPU, or the recording's end. Before a CPU's first record, the
        markers in which LISA states its frequency count too.
    :raises MissingEventError: If no such records were recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> import pathlib
    >>> _ = pathlib.Path("power.txt").write_text(
    ...     "<idle>-0 [000] 1.000100: cpu_frequency: state=800000 cpu_id=0\\n"
    ...     "<idle>-0 [000] 1.000350: cpu_frequency: state=2400000 cpu_id=0\\n"
    ... )
    >>> steps = ks.analysis.cpu_frequency(ks.open("power.txt")).frame
    >>> steps[["frequency", "duration"]].values.tolist()
    [[800000, 250000]]
    """
    return _residency(trace, FREQUENCY, "frequency", "CPU frequency")
