"""Columns of labels and symbols, beside an event table's numbers."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np

from ksharkpy.files.file import File
from ksharkpy.files.layout import Field
from ksharkpy.load.events import variants
from ksharkpy.printing.labels import is_printed_as_words, labeller
from ksharkpy.tables.columns import Ragged, StringColumn, assemble, is_masked, labels_of
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.text import unused_name

LABELS_REMEMBERED = 1 << 12

Labellers: TypeAlias = list[tuple[File, Field, Callable[[int], str]]]


def labellers_of(timeline: Timeline, table: Table) -> Labellers:
    """Find what labels each field that is printed as words, in each file. Rows have no say.

    They remember their labels, so use the same ones for all parts of an event's table.
    """
    return [
        (file, field, lru_cache(LABELS_REMEMBERED)(label))
        for file, event_id in variants(timeline, table.event or "")
        for field in file.event_format(event_id).fields
        if field.name in table and is_printed_as_words(file, event_id, field)
        if (label := labeller(file, event_id, field))
    ]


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


def with_labels(timeline: Timeline, table: Table, labellers: Labellers | None = None) -> Table:
    """Add `NAME_label` for each field that is printed as words, by each row's own kernel."""
    found: dict[str, list[tuple[Any, Any]]] = {}
    for file, field, label in labellers_of(timeline, table) if labellers is None else labellers:
        column = table.raw_columns[field.name]
        # Where kernels give a field unlike kinds, its lists are Python objects.
        is_list = field.shape or field.kind == "ragged"
        if isinstance(column, StringColumn) or (is_list and column.dtype == object):
            continue
        rows = _own_rows(timeline, file, table, column)
        labels = labels_of(column if rows is None else column[rows], label)
        found.setdefault(field.name, []).append((labels, rows))
    result = Table(table.raw_columns, table.event)
    for name, parts in found.items():
        whole = [labels for labels, rows in parts if rows is None]
        labels = whole[0] if whole else assemble(parts, len(table))
        result[unused_name(f"{name}_label", result)] = labels
    return result
