"""Who had a CPU during an activation of the timerlat tracer, by the events of osnoise.

Each of those is written as its noise ends, and has a length that leaves out whatever interrupted
it. So the noises are laid into the activation from the innermost outwards, each in the time that is
still free. Their lengths are then the kernel's, as rtla prints them.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.gaps import crosses
from ksharkpy.analysis.explanation import TIMERLAT_IRQ
from ksharkpy.analysis.holders import KINDS
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.printing.labels import SOFTIRQS
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack

NMI, IRQ, SOFTIRQ, THREAD = (
    f"osnoise/{name}_noise" for name in ("nmi", "irq", "softirq", "thread")
)
NEEDS = {
    NMI: FieldSpec(("start", "duration")),
    IRQ: FieldSpec(("start", "duration", "vector"), others=("desc",)),
    SOFTIRQ: FieldSpec(("start", "duration", "vector")),
    THREAD: FieldSpec(("start", "duration", "pid"), others=("comm",)),
}
LONGEST_RECORDING_DELAY = 50_000
"""A record's stamp may follow the moment that it tells of by so much."""


def records_on(machine: MachineEvents, event: str, cpu: int, first: int, last: int) -> Table:
    records = machine.table(event, (first, last))
    return records[records["common_cpu"] == cpu]


def _names(event: str, records: Table) -> Sequence[str]:
    if event == THREAD:
        return list(records["comm"]) if "comm" in records else ["<...>"] * len(records)
    if event == NMI:
        return ["nmi"] * len(records)
    vectors = records["vector"].tolist()
    if event == SOFTIRQ:
        usual = dict(enumerate(SOFTIRQS.split()))
        return [usual.get(vector, str(vector)) for vector in vectors]
    handlers = records["desc"] if "desc" in records else ["irq"] * len(records)
    return [f"{handler}:{vector}" for handler, vector in zip(handlers, vectors, strict=True)]


def _noises(machine: MachineEvents, event: str, span: Table, fired: int) -> Table:
    """Give each noise's `begin`, its `length` within the span, and who made it."""
    start, end, cpu = (int(span[name][0]) for name in ("start", "end", "cpu"))
    records = records_on(machine, event, cpu, fired if event == THREAD else start, end)
    ts, told = records["ts"], records["start"].astype(np.int64)
    lengths = records["duration"].astype(np.int64).clip(0)
    # The field is on the local clock, so it is of no use in a trace that has another.
    is_on_clock = np.abs(ts - lengths - told) <= LONGEST_RECORDING_DELAY
    begins = np.where(is_on_clock, told, ts - lengths)
    pids = records["pid" if event == THREAD else "common_pid"]
    kinds = np.full(len(ts), KINDS.index("soft" if event == SOFTIRQ else "hard"))
    names = [*_names(event, records)]
    if event == THREAD:
        kinds = np.where(pids == 0, KINDS.index("idle"), KINDS.index("task"))
        if not crosses(machine.coverage.gaps, cpu, span["start"], end)[0]:
            begins = np.full(len(ts), start)
    early = (start - begins).clip(0)
    if event == IRQ and len(own := np.flatnonzero((ts >= fired) & (begins <= fired))[:1]):
        kinds[own], names[own[0]] = KINDS.index("timer"), TIMERLAT_IRQ
        # The span is worked out from a record's stamp, so it begins a little after the handler.
        early[own] *= early[own] > LONGEST_RECORDING_DELAY
    return Table(
        {
            "begin": begins,
            "length": (lengths - early).clip(0, end - start),
            "pid": pids,
            "kind": StringColumn.of(kinds, KINDS),
            "name": StringColumn.of(np.arange(len(names)), names),
        }
    )


def _lay_out(free: Table, begins: NDArray[Any], lengths: NDArray[Any]) -> Table:
    """Cut the free time into parts, each with the `row` that takes it, or -1.

    Each row takes its length from its begin on, or from where the row before it has ended.
    """
    # All is worked out on a clock that runs only in the free time.
    edges = np.append(0, np.cumsum(free["end"] - free["start"]))
    inside = (free["start"].searchsorted(begins, "right") - 1).clip(0)
    firsts = (edges[inside] + begins - free["start"][inside]).clip(0, edges[inside + 1])
    sums = np.cumsum(lengths)
    ends = np.maximum.accumulate(firsts - (sums - lengths)) + sums
    starts = ends - lengths
    cuts = np.unique(np.concatenate([edges, starts, ends]).clip(max=edges[-1]))
    places, rows = edges.searchsorted(cuts[:-1], "right") - 1, ends.searchsorted(cuts[:-1], "right")
    times = free["start"][places] + cuts[:-1] - edges[places]
    is_taken = np.append(starts, edges[-1])[rows] <= cuts[:-1]
    return Table(
        {"start": times, "end": times + np.diff(cuts), "row": np.where(is_taken, rows, -1)}
    )


def holders_by_noise(machine: MachineEvents, span: Table, fired: int) -> tuple[Table, Table]:
    """Give the parts of one span that some noise has taken, and those that none has.

    `fired` is the stamp of the tracer's record from the timer's interrupt.
    """
    free, parts = span[["start", "end"]], []
    for event in filter(machine.events.__contains__, NEEDS):
        noises = _noises(machine, event, span, fired)
        if len(free) == 0 or len(noises) == 0:
            continue
        if event in (SOFTIRQ, THREAD) and len(later := free[free["end"] > fired]):
            # Neither can have kept the interrupt out, though the kernel may count from earlier.
            is_later = noises["begin"] + noises["length"] > fired if event == SOFTIRQ else True
            first = max(int(later["start"][0]), fired)
            noises["begin"] = np.where(is_later, noises["begin"].clip(first), noises["begin"])
        laid = _lay_out(free, noises["begin"], noises["length"])
        free, taken = laid[["start", "end"]][laid["row"] < 0], laid[laid["row"] >= 0]
        who = noises[["pid", "kind", "name"]][taken["row"]]
        parts.append(Table(taken[["start", "end"]].raw_columns | who.raw_columns))
    found = stack([free[:0], *parts])
    for table in (found, free):
        table["cpu"] = np.full(len(table), span["cpu"][0])
    return found, free
