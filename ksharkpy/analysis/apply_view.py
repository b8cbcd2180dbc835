"""Applies a view to spans that were measured on all the records."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.spans import clipped, touching
from ksharkpy.engine.constants import Bound, Exclusion
from ksharkpy.engine.rows import order_of, taken
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.pieces import ALL_TIME
from ksharkpy.load import matrix
from ksharkpy.tables.table import Table, without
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
    excluded: Table
    """All that are left out or unknown, with `start`, `end`, `cpu`, `pid` and `exclusion`."""

    def described(self, describe: Callable[[Table], Table]) -> "Measured":
        """With the columns that a function makes of the tracker's, in both tables."""
        return self._replace(spans=describe(self.spans), uncertain=describe(self.uncertain))


def _rules_on_used_records(machine: MachineEvents) -> Visibility:
    """Those that hide some of the records that the analysis has read."""
    names = machine.file.catalog.names
    used = [
        names[machine.event_id(e) or 0] for e in machine.events if not machine.needs[e].is_aside
    ]
    by_event = [
        rule
        for rule in machine.visibility.rules_of(EventRule)
        if any((name in rule.names) != rule.shows for name in used)
    ]
    return machine.visibility.only(WhereRule).also(*by_event)


def _has_shown_record(machine: MachineEvents, rules: Visibility, times: NDArray[Any]) -> Any:
    """Tell at which of these times there is a record that the rules show."""
    found = np.zeros(len(times), bool)
    for first, last in machine.windows:
        rows = np.flatnonzero((times >= first) & (times <= last))
        if len(rows):
            visibility = rules.within(int(times[rows].min()), int(times[rows].max()))
            shown = machine.timeline.narrowed(lambda _: visibility)  # noqa: B023
            found[rows] = np.isin(times[rows], matrix.load_matrix(shown, ["ts"], None, None)["ts"])
    return found


def rows_of_view(
    machine: MachineEvents, spans: Table, *, by_task: bool = True, by_records: bool = True
) -> NDArray[np.intp]:
    """Choose the spans by the window, by CPU, by task, and by whether an end's record is shown."""
    shown = machine.visibility
    places = Table({"ts": spans["end"], "cpu": spans["cpu"], "pid": spans["pid"]})
    rows = None
    if shown.windows != [ALL_TIME]:
        rows = np.flatnonzero(touching(shown.windows, spans["start"], spans["end"]))
        places = places[rows]
    own = shown.only(CpuRule, TaskRule) if by_task else shown.only(CpuRule)
    if own.rules:
        chosen = np.flatnonzero(shown_rows(own, machine.file.catalog, places))
        rows = chosen if rows is None else rows[chosen]
    rows = np.arange(len(spans)) if rows is None else rows
    if by_records and (rules := _rules_on_used_records(machine)).rules:
        ends = np.append(spans["start"][rows], spans["end"][rows])
        rows = rows[_has_shown_record(machine, rules, ends).reshape(2, -1).any(axis=0)]
    return rows


def _counts(reasons: NDArray[Any]) -> NDArray[np.int64]:
    return np.bincount(reasons, minlength=len(Exclusion))


def samples_in_view(machine: MachineEvents, spans: Table, excluded: Table) -> Measured:
    """A sample keeps its length, and belongs to the window that it ends in.

    `excluded` also has the columns "exclusion" and "bound". It is shown wherever it touches.
    """
    cut_by_window = 0
    if machine.visibility != Visibility():
        excluded, rows = excluded[rows_of_view(machine, excluded)], rows_of_view(machine, spans)
        if (windows := machine.visibility.windows) != [ALL_TIME]:
            ends = spans["end"][rows]
            touched, rows = len(rows), rows[touching(windows, ends, ends)]
            cut_by_window = touched - len(rows)
        spans = taken(spans, rows)
    counts = _counts(excluded["exclusion"])
    counts[Exclusion.EDGE] += cut_by_window
    uncertain = excluded[excluded["bound"] != Bound.NONE]
    uncertain = uncertain[order_of(uncertain["start"])]
    return Measured(spans, counts, uncertain[list(spans.columns)], uncertain["bound"], excluded)


def totals_in_view(
    machine: MachineEvents, spans: Table, by_task: bool = True, keeps_unknown: bool = True
) -> Measured:
    """Spans are clipped to the window. Their column "exclusion" says why one is unknown."""
    if machine.visibility != Visibility():
        spans = taken(spans, rows_of_view(machine, spans, by_task=by_task))
        if (windows := machine.visibility.windows) != [ALL_TIME]:
            spans = clipped(spans, windows)
    excluded = spans[spans["exclusion"] != Exclusion.NONE]
    order = order_of(spans["start"])
    if len(excluded) and not keeps_unknown:
        order = order[spans["exclusion"][order] == Exclusion.NONE]
    spans = taken(without(spans, "exclusion"), order)
    counts = _counts(excluded["exclusion"])
    return Measured(spans, counts, spans[:0], np.empty(0, np.int8), excluded)
