"""Applies a view to spans that were measured on all the records."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis.intervals import Exclusion
from ksharkpy.analysis.machine_events import MachineEvents
from ksharkpy.load import matrix
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.program import shown_rows
from ksharkpy.timeline.rules import (
    CpuRule,
    EventRule,
    TaskRule,
    Visibility,
    WhereRule,
)
from ksharkpy.util.times import LATEST


def _hides_used_records(recording: MachineEvents, rule: object) -> bool:
    names = (
        recording.file.catalog.names[recording.event_id(name) or 0] for name in recording.tables
    )
    return isinstance(rule, WhereRule) or (
        isinstance(rule, EventRule) and any((name in rule.names) != rule.shows for name in names)
    )


def _chosen(recording: MachineEvents, spans: Table, by_task: bool) -> Table:
    """By CPU, by task, and by whether a record at either end is shown."""
    rules = recording.visibility.rules
    own = (
        recording.visibility.only(CpuRule, TaskRule)
        if by_task
        else recording.visibility.only(CpuRule)
    )
    if own.rules:
        rows = Table({"ts": spans["end"], "cpu": spans["cpu"], "pid": spans["pid"]})
        spans = spans[shown_rows(own, recording.file.catalog, rows)]
    if on_records := tuple(rule for rule in rules if _hides_used_records(recording, rule)):
        shown = recording.timeline.narrowed(lambda _: Visibility(rules=on_records))
        stamps = matrix.load_matrix(shown, ["ts"], None, None)["ts"]
        spans = spans[np.isin(spans["start"], stamps) | np.isin(spans["end"], stamps)]
    return spans


def _touching(
    windows: list[tuple[int, int]], starts: NDArray[Any], ends: NDArray[Any]
) -> NDArray[np.bool_]:
    found = np.zeros(len(starts), bool)
    for first, last in windows:
        found |= (ends >= first) & (starts <= last)
    return found


def _counts(reasons: NDArray[Any]) -> NDArray[np.int64]:
    return np.bincount(reasons, minlength=len(Exclusion))


def samples_in_view(
    recording: MachineEvents, spans: Table, excluded: Table
) -> tuple[Table, NDArray[np.int64]]:
    """A sample keeps its length, and belongs to the window that it ends in.

    `excluded` has a column "exclusion". Its counts come second.
    """
    if recording.visibility == Visibility():
        return spans, _counts(excluded["exclusion"])
    windows = recording.visibility.windows
    spans, excluded = (_chosen(recording, each, True) for each in (spans, excluded))
    counts = _counts(excluded["exclusion"][_touching(windows, excluded["start"], excluded["end"])])
    ends_within = _touching(windows, spans["end"], spans["end"])
    counts[Exclusion.EDGE] += (
        _touching(windows, spans["start"], spans["end"]) & ~ends_within
    ).sum()
    return spans[ends_within], counts


def totals_in_view(
    recording: MachineEvents, spans: Table, by_task: bool = True, keeps_unknown: bool = True
) -> tuple[Table, NDArray[np.int64]]:
    """Spans are clipped to the window. Their column "exclusion" says why one is unknown.

    It uses up the table.
    """
    if recording.visibility != Visibility():
        spans = _chosen(recording, spans, by_task)
        parts = [spans[:0]]
        for first, last in recording.visibility.windows:
            part = spans[(spans["end"] > first) & (spans["start"] <= last)]
            part["start"] = np.maximum(part["start"], first)
            part["end"] = np.minimum(part["end"], min(last + 1, LATEST))
            parts.append(part)
        spans = stack(parts)
    counts = _counts(spans["exclusion"][spans["exclusion"] != Exclusion.NONE])
    spans = spans if keeps_unknown else spans[spans["exclusion"] == Exclusion.NONE]
    del spans.raw_columns["exclusion"]
    order = np.argsort(spans["start"], kind="stable")
    # One column at a time, so that each reuses the memory of the one before.
    for name in spans.columns:
        spans[name] = spans.raw_columns[name][order]
    return spans, counts
