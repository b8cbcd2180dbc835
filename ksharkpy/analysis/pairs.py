"""Spans between any two events."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np

from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.proof import Scope, prove, spans_in_view
from ksharkpy.analysis.runner import LEADING, collect, load
from ksharkpy.analysis.span_tracker import pair_up, replaced, span_events
from ksharkpy.engine.constants import SpanOption, SpanRole
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.load.events import resolve
from ksharkpy.tables.columns import concatenate
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import unused_name

Matching: TypeAlias = str | Mapping[str, str] | Sequence[str | tuple[str, str]]


def _field_pairs(on: Matching) -> list[tuple[str, str]]:
    given = on.items() if isinstance(on, Mapping) else listed(on)
    return [(each, each) if isinstance(each, str) else (each[0], each[1]) for each in given]


def _keys(firsts: Table, lasts: Table, fields: list[tuple[str, str]]) -> list[np.ndarray]:
    """A number for each record of both, which is the same where the fields are."""
    both = Table(
        {
            str(i): concatenate([firsts.raw_columns[a], lasts.raw_columns[b]])
            for i, (a, b) in enumerate(fields)
        }
    )
    keys: np.ndarray = np.zeros(len(firsts) + len(lasts), np.int64)
    if fields:
        frame = both.to_pandas()
        keys = (
            frame.groupby(list(frame), observed=True, sort=False, dropna=False).ngroup().to_numpy()
        )
    return np.split(keys, [len(firsts)])


def _scope(fields: list[tuple[str, str]]) -> Scope:
    if ("common_cpu", "common_cpu") in fields:
        return Scope.CPU
    return Scope.TASK if ("common_pid", "common_pid") in fields else Scope.ANYWHERE


def pair(trace: Trace, start: str, end: str, on: Matching = "common_pid") -> Intervals:
    """Measure from each record of one event to the next of another whose fields match.

    A second start leaves the first unpaired. If the two events are one, it measures from each
    record to the next.

    :param trace: A trace with both events.
    :param start: The name of the event that starts a span.
    :param end: The name of the event that ends one.
    :param on: The fields that must be equal. It names those that both events have, or maps the
        start's to the end's, as in `{"pid": "next_pid"}`. The default is the task that wrote both.
    :return: One row for each span, with a column for each field in `on`.
    :raises MissingEventError: If either event has no records, or lacks such a field.
    :raises ClockError: If the trace's clock does not count nanoseconds.
    :raises ValueError: If such a field is a list.

    >>> timers = ks.analysis.pair(trace, "hrtimer_expire_entry", "hrtimer_expire_exit", "hrtimer")
    >>> len(timers)
    5183
    """
    fields = _field_pairs(on)
    for event, names in ((start, [a for a, _ in fields]), (end, [b for _, b in fields])):
        for name in resolve(timeline_of(trace), event, names)[1]:
            if trace.event_format(event).find(name).kind == "ragged":  # type: ignore[union-attr]
                raise ValueError(f"field {name!r} is a list, so records cannot be matched on it")
    first, last = (
        timeline_of(trace).catalog.full_name(each, timeline_of(trace).label)
        for each in (start, end)
    )
    columns = {
        a: unused_name(a, LEADING, ["stream"])
        for a, _ in fields
        if a not in ("common_pid", "common_cpu")
    }
    by_task = fields == [("common_pid", "common_pid")]

    def measure(machine: MachineEvents) -> Measured:
        firsts, lasts = machine.tables[first], machine.tables[last]
        keys = (
            [firsts["common_pid"], lasts["common_pid"]] if by_task else _keys(firsts, lasts, fields)
        )
        inputs = [
            span_events(SpanRole.END, lasts, (keys[1], 0)),
            span_events(SpanRole.BEGIN, firsts, (keys[0], 0), 0, np.arange(len(firsts))),
        ]
        options = SpanOption.BY_TASK if by_task else 0

        def describe(spans: Table) -> Table:
            rows = spans["first_value"]
            return replaced(
                spans, {new: firsts.raw_columns[old][rows] for old, new in columns.items()}
            )

        paired = pair_up(machine, inputs, ["first_value"], options)
        return spans_in_view(machine, *prove(machine, *paired, _scope(fields))).described(describe)

    needs = {first: FieldSpec(others=tuple(a for a, _ in fields))}
    needs[last] = FieldSpec(others=(*needs.get(last, FieldSpec()).others, *(b for _, b in fields)))
    options = " ".join(f"-e {name.replace('/', ':', 1)}" for name in needs)
    machines = load(trace, needs, " and ".join(needs), options, [[first], [last]])
    by = [columns.get(a, a.removeprefix("common_")) for a, _ in fields]
    is_plain = all(getattr(trace.event_format(start).find(a), "shape", ()) == () for a in columns)
    return collect(trace, machines, measure, f"{first} to {last}", by if is_plain else [])
