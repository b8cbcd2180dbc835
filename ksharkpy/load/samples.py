"""perf's samples, with their weights and stacks, in one pass."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ksharkpy.files.file import File
from ksharkpy.load.columns import Plan, Requests, fill_columns
from ksharkpy.load.events import LEADING_COLUMNS, after_transforms
from ksharkpy.load.stack_fields import is_sampling_event, stack_columns
from ksharkpy.load.stacks import STREAM, stacks_at, stacks_in
from ksharkpy.tables.stacks import Stacks
from ksharkpy.tables.table import Table
from ksharkpy.timeline.rules import EventRule
from ksharkpy.timeline.timeline import Timeline

CLOCKS = ("cpu-clock", "task-clock")
PREFERRED = ("cycles", "cpu-cycles", *CLOCKS)
"""These tell where the CPU's time went, so they are what a profile is usually of."""


class Samples(NamedTuple):
    event: str
    rows: Table
    """This has the leading columns of an event table, and `weight`."""
    stacks: Stacks


def counter_of(event: str) -> str:
    """A processor with two kinds of core has a counter for each, such as cpu_core/cycles/P."""
    return re.sub(r"^(?:cpu_\w+|armv\d\w+|apple\w+)/([^/]+)/\w*$", r"\1", event.partition("/")[2])


def load_samples(timeline: Timeline, events: Collection[str]) -> list[Samples]:
    """Give the visible records of these events, with a part for each file and event."""

    def plan(file: File, event_id: int) -> Plan:
        found = file.event_format(event_id)
        period = found.find("period") if is_sampling_event(found.name) else None
        period = period or found.find("common_period")
        weight = [replace(period, name="weight")] if period and period.kind == "integer" else []
        columns = (*LEADING_COLUMNS, STREAM, *weight, *stack_columns(found))
        return Plan((file, event_id), tuple(dict.fromkeys(columns)), (file, event_id))

    rule = EventRule(frozenset(events), True)
    shown = timeline.narrowed(lambda stream: stream.visibility.also(rule))
    shown.require_one_unit()
    parts = []
    for each, columns in fill_columns(shown, plan).items():
        assert each.owner
        name = each.owner[0].catalog.any_name(each.owner[1])
        rows = Table({field.name: columns[field.name] for field in LEADING_COLUMNS})
        weights = columns.get("weight", np.ones(len(rows), np.int64))
        weights = weights.filled(1) if hasattr(weights, "filled") else weights
        rows["weight"] = weights.astype(np.int64)
        if "<stack>" in columns:
            stacks = stacks_in(timeline, each, columns)
        else:
            requests = Requests(rows["common_offset"], rows["common_stream"])
            stacks = stacks_at(timeline, requests, are_events=True)
        rows["stack"] = stacks.codes
        rows = after_transforms(timeline, rows, name)
        parts.append(Samples(name, rows, Stacks(rows.raw_columns.pop("stack"), stacks.distinct)))  # type: ignore[arg-type]
    return parts
