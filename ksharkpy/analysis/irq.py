"""Hard and soft interrupts, and the vectors of the CPU itself."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis.apply_view import samples_in_view
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.runner import Measured, collect, load, missing_events
from ksharkpy.analysis.scheduler_tracker import SWITCH
from ksharkpy.analysis.span_tracker import pair_up, replaced, span_events
from ksharkpy.engine.constants import SpanOption, SpanRole
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.evidence.machine_events import FieldSpec, MachineEvents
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
    spans, excluded = pair_up(machine, inputs, columns, SpanOption.NEST | SpanOption.STAY)
    own_columns = {
        "kind": StringColumn.of(np.array(kinds)[spans["tag"] >> NUMBER_BITS], KINDS),
        "number": spans["tag"].astype(np.int32),
        "name": StringColumn.of(spans["first_value"], names),
    }
    return replaced(spans, own_columns), excluded


def interrupts(trace: Trace) -> Intervals:
    """Each run of a handler, with its `kind` (hard, soft or vector), `number` and `name`.

    `self_time` leaves out the handlers that interrupted it, and time that it was switched out.
    """

    def measure(machine: MachineEvents) -> Measured:
        return samples_in_view(machine, *find_handlers(machine))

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
