"""Feeds the pairing and nesting core, which all analyses of spans read from."""

from collections.abc import Mapping, Sequence
from enum import IntEnum, IntFlag
from typing import Any

from ksharkpy.analysis.machine_events import MachineEvents
from ksharkpy.engine import trackers
from ksharkpy.engine.trackers import Feed, Machine, Numbers, Result
from ksharkpy.tables.table import Table, without

COLUMNS = (
    *("start", "end", "cpu", "pid", "tag", "first_value", "last_value"),
    *("self_time", "depth", "exclusion", "known_until"),
)
"""As enum ks_span_column."""


class Role(IntEnum):
    """As enum ks_span_role."""

    BEGIN, END, CANCEL, PAUSE, RESUME = range(5)


class Option(IntFlag):
    """As enum ks_span_option."""

    NONE, NEST, BY_TASK, STAY, UNWIND = 0, 1, 2, 4, 8


def feed(
    role: Role,
    records: Table,
    context: tuple[Numbers, Numbers],
    tag: Numbers = 0,
    value: Numbers = 0,
) -> Feed:
    """An end closes the latest span of its context that has its tag. `value` is carried along."""
    return Feed(role, records, [*context, tag, value])


def task_feed(role: Role, records: Table, tag: Numbers = 0, value: Numbers = 0) -> Feed:
    """For Option.BY_TASK."""
    return feed(role, records, (records["common_pid"], 0), tag, value)


def pair_up(
    recording: MachineEvents,
    feeds: Sequence[Feed],
    columns: Sequence[str],
    options: Option = Option.NONE,
) -> tuple[Table, Table]:
    """The spans, with their times, CPU, pid and these columns; and all of those left out."""
    results = [Result(COLUMNS, [*COLUMNS[:4], *columns]), Result(COLUMNS, COLUMNS)]
    spans, excluded = trackers.run(
        Machine.SPANS, feeds, results, recording.gaps, recording.span, options
    )
    return spans, excluded


def replaced(spans: Table, own: Mapping[str, Any]) -> Table:
    """With these columns in place of the tag and the values."""
    rest = without(spans, "tag", "first_value", "last_value")
    return Table({**spans[list(COLUMNS[:4])].raw_columns, **own, **rest.raw_columns})
