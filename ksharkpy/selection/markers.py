"""Choosing marker events. Their records are found beforehand, and the rules hold their offsets."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import Op
from ksharkpy.files.file import File
from ksharkpy.load import marker_events
from ksharkpy.load.events import LEADING_COLUMNS
from ksharkpy.tables.table import Table
from ksharkpy.timeline.nodes import Node
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline

Test: TypeAlias = Callable[[File, Table], NDArray[np.bool_]]
"""Tells which rows of a part of a marker event's table are chosen."""


def _chosen(
    timeline: Timeline, messages: marker_events.Messages, tests: Mapping[str, Test | None]
) -> NDArray[np.int64]:
    """Find the offsets of the chosen markers."""
    is_chosen = np.zeros(len(messages.records), bool)
    for name, rows in messages.by_name():
        if test := tests.get(name):
            event = marker_events.event_of(timeline, name)
            fields = event.read(messages.texts[rows], [f.name for f in event.format(name).fields])
            is_chosen[rows] = test(
                messages.file, Table(messages.records[rows].raw_columns | fields)
            )
        elif name in tests:
            is_chosen[rows] = True
    offsets: NDArray[np.int64] = messages.records["common_offset"][is_chosen]
    return offsets


def conditions(timeline: Timeline, file: File, tests: Mapping[str, Test | None]) -> dict[int, Node]:
    """Make a condition for each of the file's event ids that has some of the chosen markers.

    `tests` has the full name of each chosen event, with None if all its records are chosen.
    """
    leading = LEADING_COLUMNS[:-1]
    found: dict[int, list[NDArray[Any]]] = {}
    for index in sorted({stream.index for stream in timeline.streams if stream.file is file}):
        for messages in marker_events.messages_in_parts(OpenStream(file, index), leading):
            if len(offsets := _chosen(timeline, messages, tests)):
                ranges = np.column_stack([np.full(len(offsets), index), offsets, offsets])
                found.setdefault(messages.event_id, []).append(ranges)

    def condition(ranges: NDArray[np.int64]) -> Node:
        in_order = ranges[np.lexsort([ranges[:, 1], ranges[:, 0]])]
        return Node(Op.IN_RANGES, Node(Op.BUFFER), Node(Op.OFFSET), data=in_order.tobytes())

    return {event_id: condition(np.concatenate(each)) for event_id, each in found.items()}
