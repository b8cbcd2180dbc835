"""`Trace.decode`: a column of labels or symbols for some rows."""

from typing import Any

import numpy as np

from ksharkpy.load import lookup
from ksharkpy.printing.labels import labeller
from ksharkpy.tables.columns import Column, StringColumn, assemble, labels_of
from ksharkpy.timeline.timeline import Timeline


def decode(timeline: Timeline, rows: Any, name: str) -> Column:
    """Label a field's values. They are read from the records, as each kernel has its own labels."""
    requests = lookup.requests_of(timeline, rows)
    parts = []
    found = lookup.read_fields(
        timeline, requests, lambda event: filter(None, [event.find(name)]), True
    )
    for plan, places, columns in found:
        assert isinstance(plan.key, tuple)
        file, event_id = plan.key
        if plan.columns[-1].dtype == object and not file.format_text(event_id):
            parts.append((columns[name], places))  # a text has the words in place of the numbers
            continue
        label = labeller(file, event_id, plan.columns[-1])
        if label is None:
            event = file.catalog.any_name(event_id)
            raise ValueError(
                f"field {name!r} of {event!r} has no labels in its print format, and is no address"
            )
        parts.append((labels_of(columns[name], label), places))
    if not parts:
        lookup.read_field(timeline, rows, name, None)  # raises if no event has the field
        parts = [(StringColumn.of(np.empty(0, np.int32), []), np.empty(0, np.int64))]
    return assemble(parts, len(requests.offsets))
