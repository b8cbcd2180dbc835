"""Spans between any two events."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.keys import Matching, name_pairs
from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.proof import Scope, prove, spans_in_view
from ksharkpy.analysis.runner import LEADING, Measurement, analysis, load
from ksharkpy.analysis.span_tracker import Pairer, pair_up, replaced, span_events
from ksharkpy.engine.constants import SpanOption, SpanRole
from ksharkpy.engine.memory import Numbers
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.pieces import Piece
from ksharkpy.load.events import resolve
from ksharkpy.tables.columns import concatenate, flattened, stable_numbers
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.text import unused_name


class _Keys:
    """Turns the fields that must match into a context's two numbers, alike in all pieces."""

    def __init__(self, fields: list[tuple[str, str]]) -> None:
        self.fields = fields
        self._numbers: dict[Any, int] = {}

    def _number(self, column: Any) -> NDArray[Any]:
        is_plain = type(column) is np.ndarray and column.dtype.kind in "iu"
        return column if is_plain else stable_numbers(column, self._numbers)

    def contexts(self, firsts: Table, lasts: Table) -> list[tuple[Numbers, Numbers]]:
        """Give those of the starts, and those of the ends."""
        both = {
            str(i): concatenate([firsts.raw_columns[a], lasts.raw_columns[b]])
            for i, (a, b) in enumerate(self.fields)
        }
        numbers = [self._number(column).astype(np.int64) for column in flattened(both).values()]
        if len(numbers) > 2:
            rows = np.column_stack(numbers).view(f"V{8 * len(numbers)}").ravel()
            numbers = [stable_numbers(rows, self._numbers)]
        numbers += [np.zeros(len(firsts) + len(lasts), np.int64)] * (2 - len(numbers))
        sides = slice(len(firsts)), slice(len(firsts), None)
        return [(numbers[0][side], numbers[1][side]) for side in sides]


def _scope(fields: list[tuple[str, str]]) -> Scope:
    if ("common_cpu", "common_cpu") in fields:
        return Scope.CPU
    return Scope.TASK if ("common_pid", "common_pid") in fields else Scope.ANYWHERE


@analysis
def pair(trace: Trace, start: str, end: str, on: Matching = "common_pid") -> Measurement:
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
    fields = name_pairs(on)
    for event, names in ((start, [a for a, _ in fields]), (end, [b for _, b in fields])):
        for name in resolve(timeline_of(trace), event, names)[1]:
            if trace.event_format(event).find(name).kind == "ragged":  # type: ignore[union-attr]
                raise ValueError(f"field {name!r} is a list, so records cannot be matched on it")
    first, last = (trace.event_format(each).name for each in (start, end))
    columns = {
        a: unused_name(a, LEADING, ["stream"])
        for a, _ in fields
        if a not in ("common_pid", "common_cpu")
    }
    by_task = fields == [("common_pid", "common_pid")]

    def measure(machine: MachineEvents) -> Iterator[Measured]:
        keys = _Keys(fields)

        def inputs(piece: Piece, pairer: Pairer) -> list[EventColumns]:
            firsts, lasts = piece.tables[first], piece.tables[last]
            of_firsts, of_lasts = keys.contexts(firsts, lasts)
            values = pairer.begin(firsts[["ts", *columns]])
            return [
                span_events(SpanRole.END, lasts, of_lasts),
                span_events(SpanRole.BEGIN, firsts, of_firsts, 0, values),
            ]

        def describe(begun: Table, spans: Table) -> Table:
            rows = spans["first_value"]
            own = {new: begun.raw_columns[old][rows] for old, new in columns.items()}
            return replaced(spans, own)

        options = SpanOption.BY_TASK if by_task else 0
        pairs = partial(pair_up, machine, [first, last], inputs, ["first_value"], options)
        proved = partial(prove, machine, pairs, _scope(fields))
        for spans, excluded, begun in machine.kept_parts(("pair", first, last, *fields), proved):
            yield spans_in_view(machine, spans, excluded).described(partial(describe, begun))

    needs = {first: FieldSpec(others=tuple(a for a, _ in fields))}
    needs[last] = FieldSpec(others=(*needs.get(last, FieldSpec()).others, *(b for _, b in fields)))
    options = " ".join(f"-e {name.replace('/', ':', 1)}" for name in needs)
    machines = load(trace, needs, " and ".join(needs), options, [[first], [last]])
    by = [columns.get(a, a.removeprefix("common_")) for a, _ in fields]
    is_plain = all(getattr(trace.event_format(start).find(a), "shape", ()) == () for a in columns)
    return Measurement(trace, machines, measure, f"{first} to {last}", by if is_plain else [])
