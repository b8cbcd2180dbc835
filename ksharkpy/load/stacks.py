"""The stack of any record, by the names of its frames."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import Encoding
from ksharkpy.engine.rows import order_of
from ksharkpy.files.file import File
from ksharkpy.load import lookup
from ksharkpy.load.columns import Plan, Requests, fill_columns, record_column
from ksharkpy.load.stack_fields import (
    is_sampling_event,
    named_stacks,
    stack_columns,
)
from ksharkpy.load.stack_records import ROLES, following_stacks, owned_stacks
from ksharkpy.load.stream_stats import stats_of
from ksharkpy.load.tracer_frames import interrupt_flag, outside_scheduler, without_tracer
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.stacks import Stacks
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline

STREAM = record_column("<stream>", Encoding.STREAM)


def stacks_in(timeline: Timeline, plan: Plan, columns: dict[str, Any]) -> Stacks:
    """Name a table of one event, whose plan has an owner, the `stack_columns` and STREAM."""
    assert plan.owner
    file, event_id = plan.owner
    clock_offsets = np.array([stream.clock_offset for stream in timeline.streams])
    offset = clock_offsets[columns[STREAM.name]] if clock_offsets.any() else 0
    stacks = named_stacks(file, event_id, columns, offset)
    # A sample that lands in a tracer shows where the time went.
    is_sample = is_sampling_event(file.catalog.any_name(event_id))
    return stacks if is_sample else stacks.changed(without_tracer)


def _events_with_stacks(stream: OpenStream) -> set[str] | None:
    """Name the events with a stack that the stream has records of, if it may have stack records."""
    file = stream.file
    if file.format == "perf.data" or file.catalog.ids.keys().isdisjoint(ROLES):
        return None
    recorded = stats_of(stream).events.keys() & file.catalog.ids.keys()
    return {name for name in recorded if stack_columns(file.event_format(file.catalog.ids[name]))}


def prepare_stacks(timeline: Timeline) -> None:
    """Do the part of `stacks_at` that does not depend on the records that are asked for."""
    for stream in timeline.streams:
        if stream.may_have_rows and (_events_with_stacks(stream) or set()) & ROLES.keys():
            owned_stacks(stream.file, stream.index)


def _plan(file: File, event_id: int) -> Plan | None:
    columns = stack_columns(file.event_format(event_id))
    owner = file, event_id
    return Plan(owner, (*columns, STREAM, lookup.REQUEST), owner) if columns else None


def stacks_at(timeline: Timeline, requests: Requests, are_events: bool = False) -> Stacks:
    """Give the stack of each of these records, whatever a view hides.

    `are_events` promises that all exist and none is itself a stack record, which may save a pass.
    """
    order = order_of(requests.offsets)  # both kinds of search are far quicker in order
    offsets, streams = requests.offsets[order], requests.streams[order]
    parts = []
    is_left = np.ones(len(order), bool)
    for stream_id, stream in enumerate(timeline.streams):
        rows = np.flatnonzero(streams == stream_id) if len(timeline.streams) > 1 else slice(None)
        if not len(offsets[rows]) or (events := _events_with_stacks(stream)) is None:
            continue
        is_done = are_events
        if events & ROLES.keys():
            stacks = following_stacks(stream.file, stream.index, offsets[rows])
            parts.append((stacks, order[rows]))
            is_done = are_events or ~stacks.mask
        if events <= ROLES.keys():
            is_left[rows] = np.logical_not(is_done)

    if not is_left.all():
        order, offsets, streams = order[is_left], offsets[is_left], streams[is_left]
    asked = Requests(offsets, streams)
    for each, columns in fill_columns(timeline.unfiltered, _plan, asked).items():
        parts.append((stacks_in(timeline, each, columns), order[columns[lookup.REQUEST.name]]))
    return Stacks.assembled(parts, len(is_left))


def stacks_of(timeline: Timeline, rows: Any) -> Stacks:
    """Give the stacks of a matrix, event table or DataFrame, or of plain offsets."""
    return stacks_at(timeline, lookup.requests_of(timeline, rows))


def blocked_in(stacks: Stacks) -> StringColumn:
    """Give the first function of each stack that is not the scheduler's."""
    return stacks.described(outside_scheduler)


def flags_or_stacks(flags: NDArray[Any], stacks: Stacks) -> NDArray[Any]:
    """Where a text has no `common_flags`, so they are -1, a stack may still show an interrupt."""
    if not stacks.distinct or flags.min(initial=0) >= 0:
        return flags
    shown = np.array([interrupt_flag(each) or -1 for each in [*stacks.distinct, ()]], flags.dtype)
    return np.where(flags < 0, shown[stacks.codes], flags)
