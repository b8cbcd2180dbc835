"""Hard and soft interrupts, and the vectors of the CPU itself."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.proof import Scope, drop_bounds, prove, spans_in_view
from ksharkpy.analysis.runner import collect, load, missing_events
from ksharkpy.analysis.span_tracker import pair_up, replaced, span_events
from ksharkpy.engine.constants import SpanOption, SpanRole
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import SWITCH
from ksharkpy.printing.labels import SOFTIRQS
from ksharkpy.tables.columns import StringColumn, labelled
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace, timeline_of

HARD, SOFT, IPI = "irq/irq_handler", "irq/softirq", "ipi/ipi"
KINDS = ("hard", "soft", "vector")
NUMBER_BITS = 32


def _families(machine: MachineEvents) -> dict[str, tuple[int, str]]:
    """For each pair of an entry and an exit event: its kind, and the field with its number."""
    vectors = [
        name.removesuffix("_entry") for name in machine.events_matching("irq_vectors/*_entry")
    ]
    return {
        HARD: (0, "irq"),
        SOFT: (1, "vec"),
        IPI: (2, "vector"),
        **dict.fromkeys(vectors, (2, "vector")),
    }


def needs(machine: MachineEvents) -> dict[str, FieldSpec]:
    wanted = {
        f"{family}_{side}": FieldSpec(defaults={field: -1}) if kind == 2 else FieldSpec((field,))
        for family, (kind, field) in _families(machine).items()
        for side in ("entry", "exit")
    }
    return wanted | {
        f"{HARD}_entry": FieldSpec(("irq",), others=("name",)),
        f"{IPI}_entry": FieldSpec(defaults={"vector": -1}, others=("reason",), labelled="reason"),
        f"{SOFT}_entry": FieldSpec(("vec",), labelled="vec"),
    }


def _names(machine: MachineEvents, family: str, entries: Table) -> StringColumn:
    if family == SOFT:
        usual = dict(enumerate(SOFTIRQS.split()))
        return labelled(
            entries["vec"],
            lambda vec: machine.label(f"{SOFT}_entry", vec) or usual.get(vec, str(vec)),
        )
    names = entries.raw_columns.get("name", entries.raw_columns.get("reason"))
    if isinstance(names, StringColumn):
        return names
    if names is not None and family == IPI:
        return labelled(
            entries["reason"], lambda reason: machine.label(f"{IPI}_entry", reason) or "ipi"
        )
    return StringColumn.of(np.zeros(len(entries), np.int32), [family.partition("/")[2]])


def _in_context(role: SpanRole, records: Table, pids: NDArray[Any], *values: Any) -> EventColumns:
    """On PREEMPT_RT a softirq can be switched out, so each task has a stack of its own."""
    return span_events(role, records, (pids, records["common_cpu"]), *values)


def find_handlers(machine: MachineEvents) -> tuple[Table, Table]:
    """The runs of handlers, and those that are left out, as `prove` gives them."""
    inputs, kinds = [], []
    names: list[str] = []
    for index, (family, (kind, field)) in enumerate(_families(machine).items()):
        kinds.append(kind)
        for role, side in ((SpanRole.BEGIN, "entry"), (SpanRole.END, "exit")):
            if (records := machine.tables.get(f"{family}_{side}")) is None:
                continue
            tags = index << NUMBER_BITS | records[field].astype(np.uint32).astype(np.int64)
            values: Any = 0
            if role == SpanRole.BEGIN:
                own = _names(machine, family, records)
                values = np.where(own.codes < 0, -1, own.codes + len(names))
                names.extend(own.values)
            inputs.append(_in_context(role, records, records["common_pid"], tags, values))
    if (switches := machine.tables.get(SWITCH)) is not None:
        inputs.append(_in_context(SpanRole.PAUSE, switches, switches["prev_pid"]))
        inputs.append(_in_context(SpanRole.RESUME, switches, switches["next_pid"]))
    columns = ("tag", "first_value", "self_time", "depth")
    paired = pair_up(machine, inputs, columns, SpanOption.NEST | SpanOption.STAY)

    def describe(spans: Table) -> Table:
        own = {
            "kind": StringColumn.of(np.array(kinds)[spans["tag"] >> NUMBER_BITS], KINDS),
            "number": spans["tag"].astype(np.int32),
            "name": StringColumn.of(spans["first_value"], names),
        }
        return replaced(spans, own)

    spans, excluded = prove(machine, *paired, Scope.CPU)
    for index, family in enumerate(_families(machine)):
        if f"{family}_exit" not in machine.tables:
            drop_bounds(excluded, excluded["tag"] >> NUMBER_BITS == index)
    return describe(spans), describe(excluded)


def interrupts(trace: Trace) -> Intervals:
    """Measure each run of an interrupt's handler.

    :param trace: A trace with the events of `irq`, `irq_vectors` or `ipi`. On PREEMPT_RT, where a
        softirq can be switched out, it should have `sched_switch` too.
    :return: One row for each run, with its `kind` ("hard", "soft" or "vector"), `number`, `name`,
        `depth` and `self_time`. That leaves out the handlers that interrupted it, and any time
        that it was switched out.
    :raises MissingEventError: If no interrupts were recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> ks.analysis.interrupts(trace).summary().index[0]
    ('soft', 'RCU')
    """

    def measure(machine: MachineEvents) -> Measured:
        return spans_in_view(machine, *find_handlers(machine))

    what, options = "interrupt", "-e irq -e irq_vectors"
    loaded = load(
        trace,
        lambda machine: needs(machine) | {SWITCH: FieldSpec(("prev_pid", "next_pid"))},
        what,
        options,
    )
    machines = [each for each in loaded if set(each.tables) != {SWITCH}]
    if not machines:
        raise missing_events(timeline_of(trace).label, what, options)
    return collect(trace, machines, measure, "interrupts", ["kind", "name"])
