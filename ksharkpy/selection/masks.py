"""Which rows of a loaded table a view shows."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.load import lookup, transforms
from ksharkpy.tables.table import Table
from ksharkpy.timeline.rules import MarkerRule, WhereRule
from ksharkpy.timeline.timeline import Timeline


def _can_judge_by_columns(timeline: Timeline, rows: Any) -> bool:
    reads_records = any(
        stream.visibility.only(WhereRule, MarkerRule).rules for stream in timeline.streams
    )
    is_matrix = isinstance(rows, Table) and rows.event is None
    if reads_records or timeline.transforms or not is_matrix:
        return False
    return "offset" not in rows or all(name in rows for name in ("event", "cpu", "pid", "ts"))


def mask(timeline: Timeline, rows: Any) -> NDArray[np.bool_]:
    if _can_judge_by_columns(timeline, rows):
        rules = {i: stream.visibility for i, stream in enumerate(timeline.streams)}
        return transforms.shown_by(rules, timeline, rows)
    requests = lookup.requests_of(timeline, rows)
    found = lookup.matrix_rows(timeline, requests)
    shown = np.zeros(len(requests.offsets), bool)
    shown[transforms.surviving(timeline, found, found["request"])] = True
    return shown
