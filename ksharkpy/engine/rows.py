"""Sorts and gathers the rows of large tables."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.work import side_by_side
from ksharkpy.tables.table import Table


def order_of(times: NDArray[Any]) -> NDArray[np.intp]:
    """Give the stable order of these times.

    NumPy sorts plain numbers several times faster than it finds their order. So each time is
    packed with its row's number into one key, if they fit.
    """
    row_bits = len(times).bit_length()
    least = int(times.min(initial=np.iinfo(np.int64).max))
    if len(times) == 0 or (int(times.max()) - least).bit_length() + row_bits > 63:
        return np.argsort(times, kind="stable")
    keys = times - least
    keys <<= row_bits
    keys |= np.arange(len(times))
    keys.sort()
    keys &= (1 << row_bits) - 1
    return keys


def taken(table: Table, rows: NDArray[np.intp]) -> Table:
    """Give `table[rows]`, with the columns gathered side by side."""
    columns = side_by_side(lambda column: column[rows], [*table.raw_columns.values()], len(rows))
    return Table(dict(zip(table.columns, columns, strict=True)), table.event)
