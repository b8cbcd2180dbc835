"""Hard and soft interrupts, and the vectors of the CPU itself."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.proof import Scope, prove, spans_in_view
from ksharkpy.analysis.runner import Measurement, analysis, load, missing_events
from ksharkpy.analysis.span_tracker import Pairer, pair_up, replaced, span_events
from ksharkpy.engine.constants import SpanOption, SpanRole
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.pieces import Piece
from ksharkpy.evidence.scheduler_events import SWITCH
from ksharkpy.printing.labels import SOFTIRQS
from ksharkpy.tables.columns import StringColumn, labelled, take_or_mask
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


def _find_handlers(machine: MachineEvents) -> Iterator[tuple[Table, Table]]:
    families = _families(machine)

    def inputs(piece: Piece, pairer: Pairer) -> list[EventColumns]:
        events = []
        for index, (family, (_, field)) in enumerate(families.items()):
            for role, side in ((SpanRole.BEGIN, "entry"), (SpanRole.END, "exit")):
                if (records := piece.tables.get(f"{family}_{side}")) is None:
                    continue
                tags = index << NUMBER_BITS | records[field].astype(np.uint32).astype(np.int64)
                values: Any = 0
                if role == SpanRole.BEGIN:
                    values = pairer.begin(Table({"name": _names(machine, family, records)}))
                events.append(_in_context(role, records, records["common_pid"], tags, values))
        if (switches := piece.tables.get(SWITCH)) is not None:
            events.append(_in_context(SpanRole.PAUSE, switches, switches["prev_pid"]))
            events.append(_in_context(SpanRole.RESUME, switches, switches["next_pid"]))
        return events

    def describe(spans: Table, begun: Table) -> Table:
        kinds = np.array([kind for kind, _ in families.values()])
        names = begun.raw_columns.get("name", StringColumn.of(np.empty(0, np.int32), []))
        own = {
            "kind": StringColumn.of(kinds[spans["tag"] >> NUMBER_BITS], KINDS),
            "number": spans["tag"].astype(np.int32),
            "name": take_or_mask(names, spans["first_value"]),
        }
        return replaced(spans, own)

    # Where several handlers begin and their exit has no records, that was not recorded.
    endless = [
        index
        for index, family in enumerate(families)
        if f"{family}_exit" not in machine.events and machine.events.get(f"{family}_entry", 0) > 1
    ]
    columns, options = (
        ("tag", "first_value", "self_time", "depth"),
        SpanOption.NEST | SpanOption.STAY,
    )
    pairs = partial(pair_up, machine, [*needs(machine), SWITCH], inputs, columns, options)
    for spans, excluded, begun in prove(
        machine, pairs, Scope.CPU, lambda rows: np.isin(rows["tag"] >> NUMBER_BITS, endless)
    ):
        yield describe(spans, begun), describe(excluded, begun)


def find_handlers(machine: MachineEvents) -> Iterator[tuple[Table, Table]]:
    """For each piece, give the runs of handlers and those that are left out, as `prove` does."""
    return machine.kept_parts("handlers", partial(_find_handlers, machine))


@analysis
def interrupts(trace: Trace) -> Measurement:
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

    def measure(machine: MachineEvents) -> Iterator[Measured]:
        return (spans_in_view(machine, *found) for found in find_handlers(machine))

    what, options = "interrupt", "-e irq -e irq_vectors"
    loaded = load(
        trace,
        lambda machine: needs(machine) | {SWITCH: FieldSpec(("prev_pid", "next_pid"))},
        what,
        options,
    )
    machines = [each for each in loaded if set(each.events) != {SWITCH}]
    if not machines:
        raise missing_events(timeline_of(trace).label, what, options)
    return Measurement(trace, machines, measure, "interrupts", ["kind", "name"])
