"""The time that a host spends on the exits of its KVM guests."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.proof import Scope, prove, spans_in_view
from ksharkpy.analysis.ranked import RankedIntervals
from ksharkpy.analysis.runner import Measurement, analysis, load, options_for
from ksharkpy.analysis.span_tracker import Paired, Pairer, as_ids, replaced, task_events
from ksharkpy.engine.constants import NOBODY, SpanOption, SpanRole
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.printing.labels import labeller
from ksharkpy.tables.columns import StringColumn, labelled
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace

EXIT, ENTRY = "kvm/kvm_exit", "kvm/kvm_entry"
REASON_FIELDS = (("exit_reason", "isa"), ("ret", "esr_ec"))
"""The two fields that give the reason, on x86 and on arm64."""
PRINTED_REASON = re.compile(
    r"\breason (.+?) rip |^\s*TRAP: HSR_EC: \w+ \((\w+)\)|^\s*(\w+): HSR_EC"
)
PRINTED_VCPU = r"^\s*vcpu (\d{1,9})\b"
SVM_NAMES = {
    "intr": "interrupt",
    "ioio": "io",
    "vmmcall": "hypercall",
    **{
        f"{table}_{verb}": f"{verb}_{table}"
        for table in ("idtr", "gdtr", "ldtr", "tr")
        for verb in ("read", "write")
    },
}
"""trace-cmd and perf print through a plugin that has its own names for AMD's exits."""


def _kernels_name(printed: str) -> str:
    if not printed.startswith("EXIT_"):
        return printed
    name = printed.removeprefix("EXIT_").lower()
    return SVM_NAMES.get(name, name)


def _renamed(column: StringColumn, rename: Callable[[str], str]) -> StringColumn:
    column = column.compacted()
    return StringColumn.of(column.codes, [*map(rename, column.values)])


def _reason_in(message: str) -> str:
    found = PRINTED_REASON.search(message)
    return _kernels_name(found[found.lastindex or 0]) if found else "unknown"


def _namer(machine: MachineEvents) -> Callable[[str, str, int], str]:
    """Give a function that names two fields' values, which are the halves of one number."""
    event_id = machine.event_id(EXIT) or 0

    @cache
    def labeller_of(field: str, isa: int | None = None) -> Callable[[int], str]:
        found = machine.file.event_format(event_id).find(field)
        given = {} if isa is None else {"isa": isa}
        return (found and labeller(machine.file, event_id, found, given)) or hex

    def name(field: str, other: str, both: int) -> str:
        value, detail = both & 0xFFFF_FFFF, both >> 32
        if other == "isa":
            return labeller_of(field, detail)(value)
        kind = labeller_of(field)(value)
        return labeller_of(other)(detail) if kind == "TRAP" else kind

    return name


def _reasons(exits: Table, name: Callable[[str, str, int], str]) -> StringColumn:
    columns: dict[str, Any] = exits.raw_columns
    if isinstance(messages := columns.get("message"), StringColumn):
        return _renamed(messages, _reason_in)
    if isinstance(printed := columns.get("exit_reason"), StringColumn):
        return _renamed(printed, _kernels_name)
    for field, other in REASON_FIELDS:
        if field in exits:
            values, details = (
                np.ma.filled(columns.get(each, 0), 0).astype(np.uint32).astype(np.int64)
                for each in (field, other)
            )
            return labelled(values | details << 32, partial(name, field, other))
    return StringColumn.of(np.zeros(len(exits), np.int32), ["unknown"])


def _vcpus(records: Table) -> NDArray[np.int32]:
    if isinstance(messages := records.raw_columns.get("message"), StringColumn):
        found = pd.Series([*messages.values, ""], dtype=object).str.extract(PRINTED_VCPU)[0]
        return found.fillna(str(NOBODY)).to_numpy(np.int32)[messages.codes]
    return as_ids(records.raw_columns.get("vcpu_id", np.full(len(records), NOBODY)))


def _pairs(machine: MachineEvents) -> Iterator[Paired]:
    pairer = Pairer(machine, ["first_value", "last_value"], SpanOption.BY_TASK)
    name = _namer(machine)
    for piece in machine.pieces([EXIT, ENTRY]):
        exits, entries = piece.tables[EXIT], piece.tables[ENTRY]
        numbers = pairer.begin(Table({"reason": _reasons(exits, name), "vcpu": _vcpus(exits)}))
        events = [
            task_events(SpanRole.BEGIN, exits, 0, numbers),
            task_events(SpanRole.END, entries, 0, _vcpus(entries)),
        ]
        yield pairer.push(piece, events)


def _described(begun: Table, spans: Table) -> Table:
    """Older kernels, and trace-cmd's report, give the vCPU only at the entry."""
    exits = begun[spans["first_value"]]
    vcpus: Any = np.where(
        exits["vcpu"] < 0, np.ma.filled(spans["last_value"], NOBODY), exits["vcpu"]
    )
    own = {"reason": exits.raw_columns["reason"], "vcpu": np.ma.masked_less(vcpus, 0)}
    return replaced(spans, own)


def _measure(machine: MachineEvents) -> Iterator[Measured]:
    find = partial(prove, machine, partial(_pairs, machine), Scope.TASK)
    for spans, excluded, begun in machine.kept_parts("guest exits", find):
        yield spans_in_view(machine, spans, excluded).described(partial(_described, begun))


def _needs(machine: MachineEvents) -> dict[str, FieldSpec]:
    """Each kernel prints these events differently. A text of an unknown form has its messages."""
    needs = {}
    for event, key in ((EXIT, "exit_reason"), (ENTRY, "vcpu_id")):
        event_id = machine.event_id(event)
        has_key = event_id is not None and machine.file.event_format(event_id).find(key)
        fields = ("vcpu_id", *(name for pair in REASON_FIELDS for name in pair))
        needs[event] = FieldSpec(others=fields if has_key else (*fields, "message"))
    return needs


@analysis
def kvm_exits(trace: Trace) -> Measurement:
    """Measure each exit from a KVM guest until its thread enters again, as `perf kvm stat` does.

    :param trace: A host's trace with `kvm_exit` and `kvm_entry`.
    :return: One row for each exit, with its `reason`, by the name that the kernel prints. `vcpu` is
        the number of the guest's CPU, and is missing where the events lack it, as on arm64.
    :raises MissingEventError: If either event was not recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> import pathlib
    >>> _ = pathlib.Path("host.txt").write_text(
    ...     "vcpu-7 [000] 1.000100: kvm_exit: reason HLT rip 0x1000 info 0 0\\n"
    ...     "vcpu-7 [000] 1.000350: kvm_entry: vcpu 1\\n"
    ... )
    >>> exits = ks.analysis.kvm_exits(ks.open("host.txt")).frame
    >>> exits[["reason", "vcpu", "duration"]].values.tolist()
    [['HLT', 1, 250000]]
    """
    options = options_for([EXIT, ENTRY])
    machines = load(trace, _needs, "kvm_exit and kvm_entry", options, [[EXIT], [ENTRY]])
    return Measurement(trace, machines, _measure, "guest exits", ["reason"], kind=RankedIntervals)
