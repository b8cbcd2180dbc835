"""Sorts and gathers the rows of large tables."""

from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.work import side_by_side
from ksharkpy.tables.columns import Column
from ksharkpy.tables.table import Table


def is_ordered(times: NDArray[Any]) -> bool:
    return bool((times[1:] >= times[:-1]).all())


def order_of(times: NDArray[Any]) -> NDArray[np.intp]:
    """Give the stable order of these integers, several times faster than `argsort` does."""
    return wrap(_engine.order_by_time(np.require(times, np.int64, ["C", "A"])), np.intp)


def order_by(*columns: NDArray[Any]) -> NDArray[np.intp]:
    """Give the stable order of rows of integers, by the first column, then the next, and so on."""
    *others, last = columns
    order = order_of(last)
    for column in reversed(others):
        order = order[order_of(column[order])]
    return order


def is_among(numbers: NDArray[Any], others: NDArray[Any]) -> NDArray[np.bool_]:
    """Do as `np.isin`, which is far slower for numbers that lie as far apart as times do."""
    if len(others) == 0:
        return np.zeros(len(numbers), bool)
    ordered = np.sort(others)
    return ordered.take(ordered.searchsorted(numbers), mode="clip") == numbers


def _taken(rows: NDArray[np.intp], column: Column) -> Column:
    """`take` is faster than indexing."""
    return column.take(rows, axis=0) if type(column) is np.ndarray else column[rows]


def taken(table: Table, rows: NDArray[np.intp]) -> Table:
    """Give `table[rows]`, with the columns gathered side by side."""
    columns = side_by_side(partial(_taken, rows), [*table.raw_columns.values()], len(rows))
    return Table(dict(zip(table.columns, columns, strict=True)), table.event)


def first_rows(codes: NDArray[Any]) -> NDArray[np.intp]:
    """Find the first row of each code, among codes that were given out in order of first use."""
    return np.flatnonzero(np.diff(np.maximum.accumulate(codes), prepend=-1))
