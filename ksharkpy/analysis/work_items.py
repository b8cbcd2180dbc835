"""The items that the kernel's workqueues run."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.matching import Contexts
from ksharkpy.analysis.proof import Scope, is_proved, prove, spans_in_view
from ksharkpy.analysis.ranked import RankedIntervals
from ksharkpy.analysis.runner import Measurement, analysis, load, options_for
from ksharkpy.analysis.span_tracker import (
    Paired,
    Pairer,
    replaced,
    span_events,
    task_events,
    texts_of,
)
from ksharkpy.engine.constants import SpanOption, SpanRole
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.pieces import Piece
from ksharkpy.tables.columns import StringColumn, take_or_mask
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace

QUEUE, START, END = (
    f"workqueue/workqueue_{name}" for name in ("queue_work", "execute_start", "execute_end")
)
NEEDS = {
    QUEUE: FieldSpec(others=("work", "function", "workqueue")),
    START: FieldSpec(others=("work", "function")),
    END: FieldSpec(others=("work",)),
}
ITEM = ("work", "function")
"""An address is used again, so only both together tell one item from another."""
MOST_INDEXES = 1 << 24


def _has_indexes(machine: MachineEvents, records: Table) -> bool:
    """Perfetto's recorder stores an index for an address, and numbers them anew in each read."""
    works = records.raw_columns.get("work")
    is_number = isinstance(works, np.ndarray) and machine.file.format == "perfetto"
    return is_number and bool(np.all(records["work"] < MOST_INDEXES))


class _Queues:
    """Finds when, and on which workqueue, each item that starts was last queued."""

    def __init__(self, machine: MachineEvents) -> None:
        self._machine, self._contexts = machine, Contexts()
        self._pairer = Pairer(machine, ["first_value", "last_value"])
        self._latest = pd.DataFrame(columns=["ts", "function", "queued"], dtype=np.int64)

    def _last_queued(self, queued: Table, starts: Table) -> NDArray[np.int64]:
        """Tell when any item with each start's function was last queued, or give -1."""
        before, after = (
            pd.DataFrame({n: np.ma.filled(each[n], 0).astype(np.int64) for n in ("ts", "function")})
            for each in (queued, starts)
        )
        before = pd.concat([self._latest, before.assign(queued=before["ts"].astype("Int64"))])
        self._latest = before.drop_duplicates("function", keep="last")
        found = pd.merge_asof(after, before, on="ts", by="function")
        return found["queued"].to_numpy(np.int64, na_value=-1)

    def columns_of(self, piece: Piece) -> dict[str, Any]:
        """Give `wait` and `workqueue` for the piece's starts. What is not proved is masked."""
        starts = piece.tables[START]
        waits, rows = (
            np.ma.array(np.zeros(len(starts), np.int64), mask=True),
            np.full(len(starts), -1),
        )
        if QUEUE not in piece.tables:
            return {"wait": waits, "workqueue": StringColumn.of(rows, [])}
        queued = piece.tables[QUEUE]
        of_queued, of_starts = self._contexts.of((queued, ITEM), (starts, ITEM))
        names = queued.raw_columns.get("workqueue", StringColumn.of(np.full(len(queued), -1), []))
        numbers = self._pairer.begin(Table({"workqueue": texts_of(names, hex)}))
        events = [
            span_events(SpanRole.BEGIN, queued, of_queued, 0, numbers),
            span_events(SpanRole.END, starts, of_starts, 0, np.arange(len(starts))),
        ]
        spans, _, begun = self._pairer.push(piece, events)
        spans = spans[is_proved(self._machine, spans, Scope.ANYWHERE)]
        if _has_indexes(self._machine, starts) and _has_indexes(self._machine, queued):
            # A later queueing of the function may be this item's, under another index.
            spans = spans[spans["start"] == self._last_queued(queued, starts)[spans["last_value"]]]
        waits[spans["last_value"]] = spans["end"] - spans["start"]
        rows[spans["last_value"]] = spans["first_value"]
        return {"wait": waits, "workqueue": take_or_mask(begun.raw_columns["workqueue"], rows)}


def _pairs(machine: MachineEvents) -> Iterator[Paired]:
    def function_at(address: int) -> str:
        return machine.file.symbols.function_at(address) or hex(address)

    pairer = Pairer(machine, ["first_value"], SpanOption.BY_TASK)
    queues, contexts = _Queues(machine), Contexts()
    for piece in machine.pieces(NEEDS):
        starts, ends = piece.tables[START], piece.tables[END]
        # The text of an end from before Linux 5.6 has no fields. A worker runs one item at a time.
        fields = ["work"] if "work" in ends and not _has_indexes(machine, ends) else []
        (started, _), (ended, _) = contexts.of((starts, fields), (ends, fields))
        columns = {
            "function": texts_of(starts.raw_columns["function"], function_at),
            **queues.columns_of(piece),
            "work": texts_of(starts.raw_columns["work"], hex),
        }
        events = [
            task_events(SpanRole.BEGIN, starts, started, pairer.begin(Table(columns))),
            task_events(SpanRole.END, ends, ended),
        ]
        yield pairer.push(piece, events)


def _described(begun: Table, spans: Table) -> Table:
    return replaced(spans, begun[spans["first_value"]].raw_columns)


def _measure(machine: MachineEvents) -> Iterator[Measured]:
    find = partial(prove, machine, partial(_pairs, machine), Scope.TASK)
    for spans, excluded, begun in machine.kept_parts("work items", find):
        yield spans_in_view(machine, spans, excluded).described(partial(_described, begun))


@analysis
def workqueues(trace: Trace) -> Measurement:
    """Measure each run of a work item, and how long it had waited since it was queued.

    :param trace: A trace with `workqueue_execute_start` and `workqueue_execute_end` and, for the
        waits, `workqueue_queue_work`.
    :return: One row for each run, of the worker that ran it. It has the item's `function` and its
        address as `work`. `wait` is the time from its queueing to its `start`, in nanoseconds.
        That and `workqueue` are missing if the queueing was not recorded, or a gap follows it.
    :raises MissingEventError: If the starts or the ends were not recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> import pathlib
    >>> _ = pathlib.Path("work.txt").write_text(
    ...     "app-7 [000] 1.000100: workqueue_queue_work: work struct=0xffff8801 function=flush"
    ...     " workqueue=events req_cpu=0 cpu=0\\n"
    ...     "kworker-9 [000] 1.000300: workqueue_execute_start: work struct 0xffff8801:"
    ...     " function flush\\n"
    ...     "kworker-9 [000] 1.000350: workqueue_execute_end: work struct 0xffff8801:"
    ...     " function flush\\n"
    ... )
    >>> runs = ks.analysis.workqueues(ks.open("work.txt")).frame
    >>> runs[["function", "wait", "duration"]].values.tolist()
    [['flush', 200000, 50000]]
    """
    what = "workqueue_execute_start and workqueue_execute_end"
    machines = load(trace, NEEDS, what, options_for(NEEDS), [[START], [END]])
    for machine in machines:
        machine.require_fields([QUEUE, START], ITEM)
    return Measurement(trace, machines, _measure, "work items", ["function"], kind=RankedIntervals)
