"""Columns of labels and symbols, beside an event table's numbers."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ksharkpy.files.file import File
from ksharkpy.files.layout import Field
from ksharkpy.printing.labels import is_printed_as_words, labeller
from ksharkpy.tables.columns import Ragged, StringColumn, assemble, is_masked, labels_of
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.text import unused_name


def _labeller(file: File, event_id: int, field: Field) -> Callable[[int], str] | None:
    key = labeller, event_id, field.name
    if key not in file.cache:
        file.cache[key] = is_printed_as_words(file, event_id, field)
    return labeller(file, event_id, field) if file.cache[key] else None


def _own_rows(timeline: Timeline, file: File, table: Table, column: Any) -> Any:
    """Find the rows that come from the file and have a value, or None if that is all of them."""
    is_own = np.ones(len(table), bool)
    if len(timeline.files) > 1:
        ids = [number for number, each in enumerate(timeline.streams) if each.file is file]
        is_own = np.isin(table["common_stream"], ids)
    if is_masked(column) or isinstance(column, Ragged):
        mask = np.ma.getmaskarray(column)
        is_own &= ~(mask if mask.ndim == 1 else mask.any(axis=1))
    return None if is_own.all() else np.flatnonzero(is_own)


def with_labels(timeline: Timeline, table: Table) -> Table:
    """Add `NAME_label` for each field that is printed as words, by each row's own kernel.

    Which columns there are depends on the formats alone, and not on the rows.
    """
    found: dict[str, list[tuple[Any, Any]]] = {}
    for file in timeline.files:
        event_id = file.catalog.ids.get(table.event or "")
        if event_id is None:
            continue
        for field in file.event_format(event_id).fields:
            column = table.raw_columns.get(field.name)
            if column is None or isinstance(column, StringColumn):
                continue
            # Where kernels give a field unlike kinds, its lists are Python objects.
            is_list = field.shape or field.kind == "ragged"
            if is_list and column.dtype == object:
                continue
            if label := _labeller(file, event_id, field):
                rows = _own_rows(timeline, file, table, column)
                labels = labels_of(column if rows is None else column[rows], label)
                places = np.arange(len(table)) if rows is None else rows
                found.setdefault(field.name, []).append((labels, places))
    result = Table(table.raw_columns, table.event)
    for name, parts in found.items():
        is_whole = len(parts) == 1 and len(parts[0][1]) == len(table)
        labels = parts[0][0] if is_whole else assemble(parts, len(table))
        result[unused_name(f"{name}_label", result)] = labels
    return result
