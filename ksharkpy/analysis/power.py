"""How long each CPU spends in each idle state, and at each frequency."""

import numpy as np

from ksharkpy.analysis.apply_view import totals_in_view
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.runner import Measured, collect, load
from ksharkpy.analysis.span_tracker import pair_up, replaced, span_events
from ksharkpy.engine.constants import Exclusion, SpanOption, SpanRole
from ksharkpy.evidence.machine_events import FieldSpec, MachineEvents
from ksharkpy.tables.table import Table, stack
from ksharkpy.trace.trace import Trace

LEAVES_IDLE = 2**32 - 1
IDLE, FREQUENCY = "power/cpu_idle", "power/cpu_frequency"
NEEDS = dict.fromkeys((IDLE, FREQUENCY), FieldSpec(("state", "cpu_id")))


def _steps(machine: MachineEvents, records: Table, options: int) -> Table:
    """Each record's state lasts until the next for its `cpu_id`, or until a gap or the end."""
    about = Table({**records.raw_columns, "common_cpu": records["cpu_id"].astype(np.int32)})
    states = records["state"].astype(np.uint32)
    inputs = [
        span_events(role, about, (records["cpu_id"], 0), 0, states)
        for role in (SpanRole.END, SpanRole.BEGIN)
    ]
    whole, excluded = pair_up(machine, inputs, ["first_value"], options)
    whole["exclusion"] = np.zeros(len(whole), np.int64)
    known = excluded[excluded["first_value"] >= 0]
    unknown = known[known["exclusion"] == Exclusion.LOST]
    unknown["start"] = unknown["known_until"]
    known["end"] = known["known_until"]
    known["exclusion"][:] = Exclusion.NONE
    unseen = excluded[excluded["first_value"] < 0]
    unseen["start"][:] = machine.span[0]
    steps = stack([part[list(whole.columns)] for part in (whole, known, unknown, unseen)])
    return steps[steps["start"] < steps["end"]]


def find_residencies(machine: MachineEvents, event: str) -> Measured:
    """Of IDLE or FREQUENCY, with the state as `first_value`."""
    steps = _steps(machine, machine.tables[event], SpanOption.STAY if event == IDLE else 0)
    is_busy = (steps["first_value"] == LEAVES_IDLE) & (steps["exclusion"] == Exclusion.NONE)
    return totals_in_view(machine, steps[~is_busy], keeps_unknown=False)


def _residency(trace: Trace, event: str, column: str, title: str) -> Intervals:
    def measure(machine: MachineEvents) -> Measured:
        spans, counts = find_residencies(machine, event)
        return replaced(spans, {column: spans["first_value"]}), counts

    name = event.partition("/")[2]
    machines = load(trace, {event: NEEDS[event]}, name, f"-e {name}")
    return collect(trace, machines, measure, title, ["cpu", column], divided_by=column)


def cpu_idle(trace: Trace) -> Intervals:
    """Each stay of a CPU in an idle `state`."""
    return _residency(trace, IDLE, "state", "idle states")


def cpu_frequency(trace: Trace) -> Intervals:
    """Each stay of a CPU at a `frequency`, in kHz. Any CPU may log another's change."""
    return _residency(trace, FREQUENCY, "frequency", "CPU frequency")
