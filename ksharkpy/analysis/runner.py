"""What every analysis does first and last: load each machine, and put their results together."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.spans import shifted
from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.uncertain import BOUNDS
from ksharkpy.engine.constants import Exclusion
from ksharkpy.engine.work import in_background
from ksharkpy.errors import MissingEventError
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents, machines_of
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack
from ksharkpy.trace.trace import Trace, timeline_of

LEADING = ("start", "end", "duration", "cpu", "pid", "comm")


def missing_events(label: str, what: str, options: str) -> MissingEventError:
    return MissingEventError(
        f"{label}: there are no {what} records. To record them: trace-cmd record {options}"
    )


def load(
    trace: Trace,
    needs: Mapping[str, FieldSpec] | Callable[[MachineEvents], Mapping[str, FieldSpec]],
    what: str,
    options: str,
    required: Iterable[Iterable[str]] = (),
    *,
    needs_stamps: bool = True,
) -> list[MachineEvents]:
    """The machines that have records of some needed event, and of one of each group in `required`.

    If there is none, the error names `what`, and the `options` of trace-cmd that record it.
    """
    machines = machines_of(timeline_of(trace), needs_stamps=needs_stamps)
    for machine in machines:
        machine.load(needs(machine) if callable(needs) else needs)
    usable = [each for each in machines if each.tables and all(map(each.has_any, required))]
    if not usable:
        raise missing_events(timeline_of(trace).label, what, options)
    return usable


def comms_of(machine: MachineEvents, spans: Table) -> StringColumn:
    """Each task's name at its span's end, unless the spans have it already."""
    known = spans.raw_columns.get("comm")
    comms = known if isinstance(known, StringColumn) else machine.comms(spans["pid"], spans["end"])
    return comms.compacted()


def to_frame(trace: Trace, parts: Sequence[tuple[MachineEvents, Table]]) -> pd.DataFrame:
    """Adds durations, names, clock offsets and, if there are several machines, their streams."""
    has_several = len(timeline_of(trace).machines()) > 1
    tables = []
    for machine, spans in parts:
        comms = in_background(comms_of, machine, spans)
        others = {
            name: column.compacted() if isinstance(column, StringColumn) else column
            for name, column in spans.raw_columns.items()
            if name not in LEADING
        }
        leading: dict[str, Any] = {
            "start": spans["start"],
            "end": spans["end"],
            "duration": spans["end"] - spans["start"],
            "cpu": spans["cpu"].astype(np.int32, copy=False),
            "pid": spans["pid"].astype(np.int32, copy=False),
            "comm": comms.result(),
        }
        if has_several:
            leading["stream"] = np.full(len(spans), machine.id, np.int32)
        tables.append(
            shifted(
                Table(leading | others),
                machine.clock_offset,
            )
        )
    table = stack(tables)
    return (
        table[np.argsort(table["start"], kind="stable")] if len(tables) > 1 else table
    ).to_pandas()


def excluded_by_reason(counts: NDArray[np.int64]) -> dict[str, int]:
    return {reason.name.lower(): int(counts[reason]) for reason in Exclusion if reason}


def notes_of(trace: Trace, machines: Sequence[MachineEvents]) -> list[str]:
    """What the machines' recordings lack."""
    if len(timeline_of(trace).machines()) == 1:
        return machines[0].coverage.notes()
    return [f"in stream {each.id} {note}" for each in machines for note in each.coverage.notes()]


def collect(
    trace: Trace,
    machines: Sequence[MachineEvents],
    measure: Callable[[MachineEvents], Measured],
    title: str,
    by: Sequence[str],
    **traits: Any,
) -> Intervals:
    """Measure each machine. `traits` are further arguments of `Intervals`."""
    found = [(machine, measure(machine)) for machine in machines]
    uncertain = [
        (
            machine,
            Table({**each.uncertain.raw_columns, "bound": StringColumn.of(each.bounds, BOUNDS)}),
        )
        for machine, each in found
    ]
    return Intervals(
        to_frame(trace, [(machine, each.spans) for machine, each in found]),
        excluded_by_reason(np.sum([each.counts for _, each in found], axis=0)),
        title,
        by,
        uncertain=to_frame(trace, uncertain),
        notes=notes_of(trace, machines),
        **traits,
    )
