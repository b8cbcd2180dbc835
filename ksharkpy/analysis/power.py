"""How long each CPU spends in each idle state, and at each frequency."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from ksharkpy.algebra.gaps import first_gap
from ksharkpy.analysis.apply_view import Measured, totals_in_view
from ksharkpy.analysis.cpu_results import chooses_tasks, cut_by_task
from ksharkpy.analysis.runner import Measurement, analysis, load, missing_events
from ksharkpy.analysis.span_tracker import LEADING, replaced, span_events
from ksharkpy.engine.constants import ANY_CPU, Exclusion, SpanRole
from ksharkpy.engine.trackers import Tracker, TrackerRun
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import SWITCHES
from ksharkpy.tables.table import Table, stack
from ksharkpy.trace.trace import Trace

LEAVES_IDLE = 2**32 - 1
IDLE, FREQUENCY = "power/cpu_idle", "power/cpu_frequency"
NEEDS = dict.fromkeys((IDLE, FREQUENCY), FieldSpec(("state", "cpu_id")))


def _steps(machine: MachineEvents, event: str) -> Iterator[Table]:
    """Each record's state until the next for its `cpu_id`. Before the first, the state is -1."""
    wanted = dict.fromkeys(("spans", "excluded"), (*LEADING, "first_value"))
    run = TrackerRun(Tracker("spans", wanted, recording=machine.span))
    for piece in machine.pieces([event]):
        records = piece.tables[event]
        about = Table({**records.raw_columns, "common_cpu": records["cpu_id"].astype(np.int32)})
        states = records["state"].astype(np.uint32)
        events = [
            span_events(role, about, (records["cpu_id"], 0), 0, states)
            for role in (SpanRole.END, SpanRole.BEGIN)
        ]
        steps = stack([*run.push(events, is_last=piece.is_last).values()])
        steps["start"][steps["first_value"] < 0] = machine.span[0]
        yield _cut_at_gaps(machine, steps, event)


def _cut_at_gaps(machine: MachineEvents, steps: Table, event: str) -> Table:
    """Only a CPU itself logs its idle states, but any CPU, and any task, may log a frequency."""
    coverage = machine.coverage
    keys = steps["cpu"] if event == IDLE else ANY_CPU
    until = first_gap(coverage.gaps, keys, steps["start"], steps["end"])
    if event == FREQUENCY and coverage.task_filter:
        until = steps["start"]
    has_gap, is_seen = until < steps["end"], steps["first_value"] >= 0
    steps["exclusion"] = np.where(has_gap, Exclusion.LOST, Exclusion.EDGE)
    known, unknown = steps[is_seen], steps[has_gap | ~is_seen]
    known["end"] = np.minimum(steps["end"], until)[is_seen]
    known["exclusion"][:] = Exclusion.NONE
    unknown["start"] = np.where(is_seen, until, steps["start"])[has_gap | ~is_seen]
    parts = stack([known[known["first_value"] != LEAVES_IDLE], unknown])
    return parts[parts["start"] < parts["end"]]


def find_residencies(machine: MachineEvents, event: str) -> Iterator[Measured]:
    """Of IDLE or FREQUENCY, with the state as `first_value`."""
    produce = partial(machine.kept_parts, ("steps", event), partial(_steps, machine, event))
    by_task = chooses_tasks(machine) and machine.records.has_switches
    for steps in cut_by_task(machine, produce) if by_task else produce():
        yield totals_in_view(machine, steps, by_task, keeps_unknown=False)


def _residency(trace: Trace, event: str, column: str, title: str) -> Measurement:
    def needs(machine: MachineEvents) -> dict[str, FieldSpec]:
        return {event: NEEDS[event]} | (SWITCHES if chooses_tasks(machine) else {})

    def measure(machine: MachineEvents) -> Iterator[Measured]:
        if chooses_tasks(machine) and not machine.records.has_switches:
            what = "sched_switch (to tell when the chosen tasks ran)"
            raise missing_events(machine.file.path, what, f"-e {name} -e sched_switch")
        for found in find_residencies(machine, event):
            yield found.described(lambda spans: replaced(spans, {column: spans["first_value"]}))

    name = event.partition("/")[2]
    machines = load(trace, needs, name, f"-e {name}", [[event]])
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
        such record, a gap on any CPU, or the recording's end.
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
