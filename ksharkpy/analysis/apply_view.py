"""Applies a view to spans that were measured on all the records."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.spans import clipped, touching
from ksharkpy.engine.constants import Exclusion
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.load import matrix
from ksharkpy.tables.table import Table
from ksharkpy.timeline.program import shown_rows
from ksharkpy.timeline.rules import (
    CpuRule,
    EventRule,
    TaskRule,
    Visibility,
    WhereRule,
)


def _hides_used_records(machine: MachineEvents, rule: object) -> bool:
    names = (machine.file.catalog.names[machine.event_id(name) or 0] for name in machine.tables)
    return isinstance(rule, WhereRule) or (
        isinstance(rule, EventRule) and any((name in rule.names) != rule.shows for name in names)
    )


def _chosen(machine: MachineEvents, spans: Table, by_task: bool) -> Table:
    """By CPU, by task, and by whether a record at either end is shown."""
    rules = machine.visibility.rules
    own = (
        machine.visibility.only(CpuRule, TaskRule) if by_task else machine.visibility.only(CpuRule)
    )
    if own.rules:
        rows = Table({"ts": spans["end"], "cpu": spans["cpu"], "pid": spans["pid"]})
        spans = spans[shown_rows(own, machine.file.catalog, rows)]
    if on_records := tuple(rule for rule in rules if _hides_used_records(machine, rule)):
        shown = machine.timeline.narrowed(lambda _: Visibility(rules=on_records))
        stamps = matrix.load_matrix(shown, ["ts"], None, None)["ts"]
        spans = spans[np.isin(spans["start"], stamps) | np.isin(spans["end"], stamps)]
    return spans


def _counts(reasons: NDArray[Any]) -> NDArray[np.int64]:
    return np.bincount(reasons, minlength=len(Exclusion))


def samples_in_view(
    machine: MachineEvents, spans: Table, excluded: Table
) -> tuple[Table, NDArray[np.int64]]:
    """A sample keeps its length, and belongs to the window that it ends in.

    `excluded` has a column "exclusion". Its counts come second.
    """
    if machine.visibility == Visibility():
        return spans, _counts(excluded["exclusion"])
    windows = machine.visibility.windows
    spans, excluded = (_chosen(machine, each, True) for each in (spans, excluded))
    counts = _counts(excluded["exclusion"][touching(windows, excluded["start"], excluded["end"])])
    ends_within = touching(windows, spans["end"], spans["end"])
    counts[Exclusion.EDGE] += (touching(windows, spans["start"], spans["end"]) & ~ends_within).sum()
    return spans[ends_within], counts


def totals_in_view(
    machine: MachineEvents, spans: Table, by_task: bool = True, keeps_unknown: bool = True
) -> tuple[Table, NDArray[np.int64]]:
    """Spans are clipped to the window. Their column "exclusion" says why one is unknown.

    It uses up the table.
    """
    if machine.visibility != Visibility():
        spans = clipped(_chosen(machine, spans, by_task), machine.visibility.windows)
    counts = _counts(spans["exclusion"][spans["exclusion"] != Exclusion.NONE])
    spans = spans if keeps_unknown else spans[spans["exclusion"] == Exclusion.NONE]
    del spans.raw_columns["exclusion"]
    order = np.argsort(spans["start"], kind="stable")
    # One column at a time, so that each reuses the memory of the one before.
    for name in spans.columns:
        spans[name] = spans.raw_columns[name][order]
    return spans, counts
