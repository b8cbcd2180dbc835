"""Applies a view to spans that were measured on all the records."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.spans import clipped, touching
from ksharkpy.engine.constants import Bound, Exclusion
from ksharkpy.engine.work import in_background
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.load import matrix
from ksharkpy.tables.table import Table
from ksharkpy.timeline.program import shown_rows
from ksharkpy.timeline.rules import CpuRule, EventRule, TaskRule, Visibility, WhereRule


class Measured(NamedTuple):
    """One machine's part of a result."""

    spans: Table
    counts: NDArray[np.int64]
    """Of the spans that are left out, for each Exclusion."""
    uncertain: Table
    """Those among them that have a bound, with the columns of `spans`."""
    bounds: NDArray[Any]

    def described(self, describe: Callable[[Table], Table]) -> "Measured":
        """With the columns that a function makes of the tracker's, in both tables."""
        return self._replace(spans=describe(self.spans), uncertain=describe(self.uncertain))


def _rules_on_used_records(machine: MachineEvents) -> Visibility:
    """Those that hide some of the records that the analysis has read."""
    used = [machine.file.catalog.names[machine.event_id(name) or 0] for name in machine.tables]
    by_event = [
        rule
        for rule in machine.visibility.rules_of(EventRule)
        if any((name in rule.names) != rule.shows for name in used)
    ]
    return machine.visibility.only(WhereRule).also(*by_event)


def _chosen(machine: MachineEvents, spans: Table, by_task: bool) -> Table:
    """By CPU, by task, and by whether a record at either end is shown."""
    own = (
        machine.visibility.only(CpuRule, TaskRule) if by_task else machine.visibility.only(CpuRule)
    )
    if own.rules:
        rows = Table({"ts": spans["end"], "cpu": spans["cpu"], "pid": spans["pid"]})
        spans = spans[shown_rows(own, machine.file.catalog, rows)]
    if (on_records := _rules_on_used_records(machine)).rules:
        shown = machine.timeline.narrowed(lambda _: on_records)
        stamps = matrix.load_matrix(shown, ["ts"], None, None)["ts"]
        spans = spans[np.isin(spans["start"], stamps) | np.isin(spans["end"], stamps)]
    return spans


def _counts(reasons: NDArray[Any]) -> NDArray[np.int64]:
    return np.bincount(reasons, minlength=len(Exclusion))


def samples_in_view(machine: MachineEvents, spans: Table, excluded: Table) -> Measured:
    """A sample keeps its length, and belongs to the window that it ends in.

    `excluded` also has the columns "exclusion" and "bound". It is shown wherever it touches.
    """
    cut_by_window = 0
    if machine.visibility != Visibility():
        windows = machine.visibility.windows
        spans, excluded = (_chosen(machine, each, True) for each in (spans, excluded))
        excluded = excluded[touching(windows, excluded["start"], excluded["end"])]
        ends_within = touching(windows, spans["end"], spans["end"])
        cut_by_window = (touching(windows, spans["start"], spans["end"]) & ~ends_within).sum()
        spans = spans[ends_within]
    counts = _counts(excluded["exclusion"])
    counts[Exclusion.EDGE] += cut_by_window
    uncertain = excluded[excluded["bound"] != Bound.NONE]
    uncertain = uncertain[np.argsort(uncertain["start"], kind="stable")]
    return Measured(spans, counts, uncertain[list(spans.columns)], uncertain["bound"])


def totals_in_view(
    machine: MachineEvents, spans: Table, by_task: bool = True, keeps_unknown: bool = True
) -> Measured:
    """Spans are clipped to the window. Their column "exclusion" says why one is unknown.

    It uses up the table.
    """
    if machine.visibility != Visibility():
        spans = clipped(_chosen(machine, spans, by_task), machine.visibility.windows)
    counts = _counts(spans["exclusion"][spans["exclusion"] != Exclusion.NONE])
    spans = spans if keeps_unknown else spans[spans["exclusion"] == Exclusion.NONE]
    del spans.raw_columns["exclusion"]
    order = np.argsort(spans["start"], kind="stable")

    def reorder(names: Sequence[str]) -> None:
        """One column at a time, so that each reuses the memory of the one before."""
        for name in names:
            spans.raw_columns[name] = spans.raw_columns[name][order]

    other_half = in_background(reorder, spans.columns[::2])
    reorder(spans.columns[1::2])
    other_half.result()
    return Measured(spans, counts, spans[:0], np.empty(0, np.int8))
