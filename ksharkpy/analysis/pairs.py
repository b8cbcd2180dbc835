"""Spans between any two events."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ksharkpy.algebra.keys import Matching, name_pairs
from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.matching import Contexts
from ksharkpy.analysis.proof import Scope, prove, spans_in_view
from ksharkpy.analysis.runner import LEADING, Measurement, analysis, load, options_for
from ksharkpy.analysis.span_tracker import Paired, Pairer, as_ids, replaced, span_events
from ksharkpy.engine.constants import Bound, SpanOption, SpanRole
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.pieces import Piece
from ksharkpy.load.events import resolve
from ksharkpy.tables.columns import masked, missing_rows, take_or_mask
from ksharkpy.tables.table import Table, without
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import unused_name

TASK_FIELDS = ("common_pid", "pid", "tid", "prev_pid", "next_pid", "parent_pid", "child_pid")
WAKE_UPS = ("sched_waking", "sched_wakeup", "sched_wakeup_new")
TRACKERS_OWN = ("stream", "tag", "first_value", "last_value", "exclusion", "bound")
NESTING = ("self_time", "depth")


@dataclass(frozen=True)
class _Side:
    """The event that starts a span, or the one that ends it."""

    event: str
    matched: tuple[str, ...]
    task: str | None
    """This matched field holds the id of the span's task."""
    columns: tuple[tuple[str, str], ...]
    """These are the fields that the result shows, each with its column's name."""

    @property
    def is_wake_up(self) -> bool:
        return self.event.partition("/")[2] in WAKE_UPS and self.task == "pid"

    @property
    def is_at_task(self) -> bool:
        """Whether a record is written on the CPU on which the span's task runs."""
        return self.task == "common_pid" or (
            self.event.endswith("/sched_switch") and self.task in ("prev_pid", "next_pid")
        )

    @property
    def fields(self) -> tuple[str, ...]:
        return (*self.matched, *dict(self.columns), *(["target_cpu"] if self.is_wake_up else []))

    def records_in(self, piece: Piece) -> Table:
        """Give the records that have every matched field. A marker may lack a key."""
        records = piece.tables[self.event]
        for name in self.matched:
            if (lacks := missing_rows(records.raw_columns[name])).any():
                records = records[~lacks]
        return records

    def as_tasks(self, records: Table) -> Table:
        """Give the records as if the span's task had written them."""
        own = {"common_pid": as_ids(records.raw_columns[self.task])} if self.task else {}
        return Table(records.raw_columns | own)


def _is_waking_to_running(first: _Side, last: _Side) -> bool:
    return first.is_wake_up and last.is_at_task


def _scope(first: _Side, last: _Side, nested: bool) -> Scope:
    if ("common_cpu", "common_cpu") in zip(first.matched, last.matched, strict=True):
        return Scope.CPU
    if first.task == last.task == "common_pid":
        return Scope.TASK_UNNAMED_ENDS if nested else Scope.TASK
    # A task is not woken again until it has run, so the gaps of its waker's CPU hide nothing.
    if last.is_at_task and (first.is_at_task or first.is_wake_up):
        return Scope.NAMED_TASK
    return Scope.ANYWHERE


def _pairs(machine: MachineEvents, first: _Side, last: _Side, nested: bool) -> Iterator[Paired]:
    """Pair the records, and give each span the columns of its end, which is in the same piece."""
    options = SpanOption.NEST if nested else 0
    if first.task and len(first.matched) == 1:
        options |= SpanOption.BY_TASK
    pairer = Pairer(machine, ["first_value", "last_value", *(NESTING if nested else ())], options)
    contexts, moves = Contexts(), _is_waking_to_running(first, last)
    for piece in machine.pieces([first.event, last.event]):
        firsts, lasts = first.records_in(piece), last.records_in(piece)
        of_firsts, of_lasts = contexts.of((firsts, first.matched), (lasts, last.matched))
        numbers = pairer.begin(firsts[[*dict.fromkeys(["ts", *dict(first.columns)])]])
        begins = first.as_tasks(firsts)
        if moves and "target_cpu" in firsts:
            cpus = as_ids(firsts.raw_columns["target_cpu"])
            begins["common_cpu"] = np.where(cpus < 0, firsts["common_cpu"], cpus)
        # A span without an end carries 0.
        places = np.arange(1, len(lasts) + 1)
        events = [
            span_events(SpanRole.END, last.as_tasks(lasts), of_lasts, 0, places),
            span_events(SpanRole.BEGIN, begins, of_firsts, 0, numbers),
        ]
        spans, excluded, begun = pairer.push(piece, events)
        if moves:
            spans["cpu"] = lasts["common_cpu"][spans["last_value"] - 1].astype(np.int32)
        for place, (field, _) in enumerate(last.columns):
            column = lasts.raw_columns[field]
            spans[f"<{place}>"] = column[spans["last_value"] - 1]
            excluded[f"<{place}>"] = take_or_mask(column, excluded["last_value"] - 1)
        yield Paired(spans, excluded, begun)


def _measure(first: _Side, last: _Side, nested: bool, machine: MachineEvents) -> Iterator[Measured]:
    of_end = {f"<{place}>": column for place, (_, column) in enumerate(last.columns)}

    def describe(begun: Table, spans: Table) -> Table:
        own = {new: begun.raw_columns[old][spans["first_value"]] for old, new in first.columns}
        own |= {new: spans.raw_columns[old] for old, new in of_end.items()}
        return replaced(without(spans, *of_end), own)

    pairs = partial(_pairs, machine, first, last, nested)
    proved = partial(prove, machine, pairs, _scope(first, last, nested))
    for spans, excluded, begun in machine.kept_parts(("pair", first, last, nested), proved):
        found = spans_in_view(machine, spans, excluded)
        for name in of_end:
            has_no_end = found.bounds == Bound.AT_LEAST
            found.uncertain[name] = masked(found.uncertain.raw_columns[name], has_no_end)
        yield found.described(partial(describe, begun))


def _sides(
    trace: Trace, events: Sequence[str], on: Matching, keep: Sequence[str], nested: bool
) -> list[_Side]:
    timeline, fields = timeline_of(trace), name_pairs(on)
    matched = [tuple(each[side] for each in fields) for side in (0, 1)]
    for event, names in zip(events, matched, strict=True):
        for name in resolve(timeline, event, names)[1]:
            if trace.event_format(event).find(name).kind == "ragged":  # type: ignore[union-attr]
                raise ValueError(f"field {name!r} is a list, so records cannot be matched on it")
    layouts = [trace.event_format(event) for event in events]
    kept = [
        [name for name in keep if each.find(name) or name in ("common_pid", "common_cpu")]
        for each in layouts
    ]
    resolve(timeline, events[0], [name for name in keep if name not in {*kept[0], *kept[1]}])

    def holds_task(names: tuple[str, str]) -> bool:
        found = [each.find(name) for each, name in zip(layouts, names, strict=True)]
        are_ids = all(not each or (each.dtype.kind in "iu" and not each.shape) for each in found)
        return are_ids and not {*names}.isdisjoint(TASK_FIELDS)

    tasks = min(
        filter(holds_task, fields), key=lambda f: f[0] != "common_pid", default=(None, None)
    )
    shown = [name for name in matched[0] if name not in ("common_pid", "common_cpu")]
    shown = [name for name in shown if not name == tasks[0] == "pid"]
    taken, sides = [*LEADING, *TRACKERS_OWN, *(NESTING if nested else ())], []
    for side, wanted in enumerate([[*shown, *kept[0]], kept[1]]):
        columns = {}
        for name in dict.fromkeys(wanted):
            columns[name] = unused_name(name, taken)
            taken.append(columns[name])
        sides.append(_Side(layouts[side].name, matched[side], tasks[side], (*columns.items(),)))
    return sides


@analysis
def pair(
    trace: Trace,
    start: str,
    end: str,
    on: Matching = "common_pid",
    *,
    keep: str | Sequence[str] = (),
    nested: bool = False,
) -> Measurement:
    """Measure from each record of one event to the next of another whose fields match.

    If the two events are one, it measures from each record to the next.

    :param trace: A trace with both events.
    :param start: The name of the event that starts a span.
    :param end: The name of the event that ends one.
    :param on: The fields that must be equal. It names those that both events have, or maps the
        start's to the end's, as in `{"pid": "next_pid"}`. The default is the task that wrote both.
        A record that lacks one of them starts and ends nothing.
    :param keep: Other fields to give columns, from each of the two events that has them. A name
        that is taken gets "_2", so of a field that both have, the end's has that.
    :param nested: Whether spans nest, so that an end closes the latest start that is still open.
        The rows then have `depth` and `self_time`. Otherwise a second start leaves the first
        unpaired.
    :return: One row for each span, with a column for each field in `on` and `keep`. If a field in
        `on` is a task's id, it is the row's `pid`; otherwise that is the task that wrote the start.
        `cpu` is that of the start or, if that is a wake-up, the one on which the task then ran.
    :raises MissingEventError: If either event has no records, or lacks such a field.
    :raises ClockError: If the trace's clock does not count nanoseconds.
    :raises ValueError: If a field in `on` is a list.

    >>> timers = ks.analysis.pair(trace, "hrtimer_expire_entry", "hrtimer_expire_exit", "hrtimer")
    >>> len(timers)
    5183
    >>> waits = ks.analysis.pair(
    ...     trace, "sched_waking", "sched_switch", {"pid": "next_pid"}, keep="next_comm"
    ... )
    >>> waits.frame.loc[0, "comm"] == waits.frame.loc[0, "next_comm"]
    True
    """
    first, last = _sides(trace, (start, end), on, listed(keep), nested)
    needs = {first.event: FieldSpec(others=first.fields)}
    needs[last.event] = FieldSpec(others=(*needs.get(last.event, FieldSpec()).others, *last.fields))
    required = [[first.event], [last.event]]
    machines = load(trace, needs, " and ".join(needs), options_for(needs), required)
    columns = dict(first.columns) | {"common_cpu": "cpu", "common_pid": "pid"}
    by = ["pid" if name == first.task else columns[name] for name in first.matched]
    is_plain = not any(
        getattr(trace.event_format(start).find(a), "shape", ()) for a in first.matched
    )
    measure, title = partial(_measure, first, last, nested), f"{first.event} to {last.event}"
    return Measurement(trace, machines, measure, title, by if is_plain else [])
