"""Applies a view to spans that were measured on all the records."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.spans import clipped, touching
from ksharkpy.engine.constants import NOBODY, Bound, Exclusion
from ksharkpy.engine.rows import is_ordered, order_of, taken
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.pieces import ALL_TIME
from ksharkpy.load import marker_events, matrix
from ksharkpy.tables.table import Table, stack, without
from ksharkpy.timeline.program import shown_rows
from ksharkpy.timeline.rules import CpuRule, EventRule, MarkerRule, TaskRule, Visibility, WhereRule


class Measured(NamedTuple):
    """One machine's part of a result."""

    spans: Table
    counts: NDArray[np.int64]
    """Of the spans that are left out, for each Exclusion."""
    uncertain: Table
    """Those among them that have a bound, with the columns of `spans`."""
    bounds: NDArray[Any]
    left_out: Table
    """The spans and the unknown time that are in neither table, though the view may be of them.
    They have at least `start`, `end`, `cpu`, `pid` and `exclusion`."""
    cpus: NDArray[Any] | None = None
    """If the spans share out time, these are the CPUs whose time is accounted for."""

    def described(self, describe: Callable[[Table], Table]) -> "Measured":
        """With the columns that a function makes of the tracker's, in both tables."""
        return self._replace(spans=describe(self.spans), uncertain=describe(self.uncertain))


def _rules_on_used_records(machine: MachineEvents) -> Visibility:
    """Those that hide some of the records that the analysis has read."""
    ids = {machine.event_id(e) or 0 for e in machine.events if not machine.needs[e].is_aside}
    if min(ids, default=0) < 0:
        ids = {i for i in ids if i >= 0} | marker_events.message_fields(machine.file).keys()
    used = [machine.file.catalog.names[event_id] for event_id in ids]
    by_marker = [r for r in machine.visibility.rules_of(MarkerRule) if ids & r.conditions.keys()]
    by_event = [
        rule
        for rule in machine.visibility.rules_of(EventRule)
        if any((name in rule.names) != rule.shows for name in used)
    ]
    return machine.visibility.only(WhereRule).also(*by_event, *by_marker)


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


def is_chosen(machine: MachineEvents, spans: Table, *, by_task: bool = True) -> NDArray[np.bool_]:
    """Tell which spans may be of the view's CPUs and tasks. A negative number may be any."""
    places = Table({"ts": spans["end"], "cpu": spans["cpu"], "pid": spans["pid"]})
    found = np.ones(len(spans), bool)
    for column, kind in (("cpu", CpuRule), ("pid", TaskRule)):
        own = machine.visibility.only(kind)
        if own.rules and (by_task or kind is CpuRule):
            found &= shown_rows(own, machine.file.catalog, places) | (places[column] < 0)
    return found


def _counts(reasons: NDArray[Any]) -> NDArray[np.int64]:
    return np.bincount(reasons, minlength=len(Exclusion))


def _places_of(samples: Table) -> Table:
    """Say when and where samples that are left out may have been, as far as that is known."""
    columns = samples.raw_columns
    return Table(
        {
            "start": samples["start"],
            "end": columns.get("latest_end", samples["end"]),
            "cpu": columns.get("begin_cpu", samples["cpu"]),
            "pid": columns.get("begin_pid", samples["pid"]),
            "exclusion": columns.get("exclusion", np.full(len(samples), Exclusion.EDGE, np.int8)),
        }
    )


def samples_in_view(machine: MachineEvents, spans: Table, excluded: Table) -> Measured:
    """A sample keeps its length, and belongs to the window that it ends in.

    `excluded` also has the columns "exclusion" and "bound". It is shown wherever it touches.
    """
    is_accounted_for = excluded["bound"] != Bound.NONE
    left_out, cut_by_window = excluded, spans[:0]
    if machine.visibility != Visibility():
        shown, rows = rows_of_view(machine, excluded), rows_of_view(machine, spans)
        is_accounted_for &= np.isin(np.arange(len(excluded)), shown)
        is_accounted_for |= ~is_chosen(machine, excluded)
        excluded = excluded[shown]
        if (windows := machine.visibility.windows) != [ALL_TIME]:
            ends_within = touching(windows, spans["end"][rows], spans["end"][rows])
            cut_by_window, rows = spans[rows[~ends_within]], rows[ends_within]
        spans = taken(spans, rows)
    counts = _counts(excluded["exclusion"])
    counts[Exclusion.EDGE] += len(cut_by_window)
    uncertain = excluded[excluded["bound"] != Bound.NONE]
    uncertain = uncertain[order_of(uncertain["start"])]
    left_out = stack([_places_of(left_out[~is_accounted_for]), _places_of(cut_by_window)])
    return Measured(spans, counts, uncertain[list(spans.columns)], uncertain["bound"], left_out)


def _hidden_unknown_time(machine: MachineEvents, spans: Table, by_task: bool) -> Table:
    """A view hides the time of an unknown task or CPU, though that may be one of those it shows."""
    is_unknown = spans["exclusion"] != Exclusion.NONE
    if by_task and machine.visibility.rules_of(TaskRule):
        is_unknown |= spans["pid"] < 0
    rows = spans[is_unknown]
    rows["exclusion"] = np.where(rows["exclusion"], rows["exclusion"], Exclusion.LOST)
    is_of_task = (rows["pid"] > 0) & ("task" in rows)
    places = Table(rows.raw_columns | {"cpu": np.where(is_of_task, NOBODY, rows["cpu"])})
    return rows[is_chosen(machine, places, by_task=by_task) & (rows["start"] < rows["end"])]


def totals_in_view(
    machine: MachineEvents, spans: Table, by_task: bool = True, keeps_unknown: bool = True
) -> Measured:
    """Spans are clipped to the window. Their column "exclusion" says why one is unknown."""
    cpus = np.arange(machine.cpu_count) if keeps_unknown else np.unique(spans["cpu"])
    has_view = machine.visibility != Visibility()
    left_out = _hidden_unknown_time(
        machine, spans if has_view or not keeps_unknown else spans[:0], by_task
    )
    if has_view:
        spans = taken(spans, rows_of_view(machine, spans, by_task=by_task))
        if (windows := machine.visibility.windows) != [ALL_TIME]:
            spans = clipped(spans, windows)
    reasons = spans["exclusion"][spans["exclusion"] != Exclusion.NONE]
    if len(reasons) and not keeps_unknown:
        spans = spans[spans["exclusion"] == Exclusion.NONE]
    spans = without(spans, "exclusion")
    if not is_ordered(spans["start"]):
        spans = taken(spans, order_of(spans["start"]))
    return Measured(spans, _counts(reasons), spans[:0], np.empty(0, np.int8), left_out, cpus)
