"""Runs the tracker that pairs and nests events, which all analyses of spans read from."""

from collections.abc import Mapping, Sequence
from typing import Any

from ksharkpy.engine.constants import SpanRole, SpanValue
from ksharkpy.engine.memory import Numbers
from ksharkpy.engine.trackers import EventColumns, Tracker
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.tables.table import Table, without

LEADING = ("start", "end", "cpu", "pid")


def span_events(
    role: SpanRole,
    records: Table,
    context: tuple[Numbers, Numbers],
    tag: Numbers = 0,
    value: Numbers = 0,
    size: Numbers = 0,
) -> EventColumns:
    """An end closes the latest span of its context that has its tag. `value` is carried along.

    A span with a `size` may end in parts. The second number of its context is its position.
    """
    values: dict[int, Numbers] = {
        SpanValue.CONTEXT_FIRST: context[0],
        SpanValue.CONTEXT_SECOND: context[1],
        SpanValue.TAG: tag,
        SpanValue.CARRIED: value,
        SpanValue.SIZE: size,
    }
    return EventColumns(role, records, values)


def task_events(
    role: SpanRole, records: Table, tag: Numbers = 0, value: Numbers = 0
) -> EventColumns:
    """For SpanOption.BY_TASK: the context is the task that wrote the record."""
    return span_events(role, records, (records["common_pid"], 0), tag, value)


def pair_up(
    machine: MachineEvents, events: Sequence[EventColumns], columns: Sequence[str], options: int = 0
) -> tuple[Table, Table]:
    """The spans, with their times, CPU, pid and these columns; and all of those left out."""
    wanted = {"spans": [*LEADING, *columns], "excluded": None}
    results = Tracker("spans", wanted, machine.gaps, machine.span, options).run(events)
    return results["spans"], results["excluded"]


def replaced(spans: Table, own: Mapping[str, Any]) -> Table:
    """The spans, with these columns in place of the tag and the values."""
    rest = without(spans, "tag", "first_value", "last_value")
    return Table({**spans[list(LEADING)].raw_columns, **own, **rest.raw_columns})
