"""Numbers the groups of a frame's rows. pandas hashes, which is slow where the groups are many."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.sweeps import Integers
from ksharkpy.engine.rows import order_of
from ksharkpy.tables.ranks import ranks_of

SLOTS_FOR_A_ROW = 16
"""Numbers that are no sparser than this are looked up in a table, and need no sorting."""


def _ranks_of_numbers(numbers: NDArray[Any]) -> tuple[int, NDArray[Any]]:
    """Count the distinct numbers, and give each its place among them."""
    least, most = int(numbers.min()), int(numbers.max())
    if most - least <= SLOTS_FOR_A_ROW * len(numbers):
        slots = np.subtract(numbers, least, dtype=np.int64)
        is_used, places = np.zeros(most - least + 1, bool), np.empty(most - least + 1, np.int32)
        is_used[slots] = True
        used = np.flatnonzero(is_used)
        places[used] = np.arange(len(used))
        return len(used), places.take(slots)
    order = order_of(numbers)
    ordered, ranks = numbers.take(order), np.zeros(len(numbers), np.int64)
    ranks[order[1:]] = (ordered[1:] != ordered[:-1]).cumsum()
    return int(ranks[order[-1]]) + 1, ranks


def _sorted_codes(column: "pd.Series[Any]") -> tuple[int, NDArray[Any]]:
    """Give a bound, and codes below it that sort as the values do. Missing ones come last."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        codes, count = column.cat.codes.to_numpy(), len(column.dtype.categories)
        return count + 1, np.where(codes < 0, np.int32(count), codes) if column.hasnans else codes
    if isinstance(column.dtype, np.dtype) and np.can_cast(column.dtype, np.int64):
        return _ranks_of_numbers(column.to_numpy())
    if column.dtype == object and pd.api.types.infer_dtype(column, skipna=False) == "string":
        ranks = ranks_of(column.tolist())
        return int(ranks.max()) + 1, ranks
    codes, values = pd.factorize(column, sort=True, use_na_sentinel=False)
    return len(values), codes


def grouped(frame: pd.DataFrame, by: Sequence[str]) -> tuple[pd.DataFrame, Integers]:
    """Give each group's values, sorted, and each row's group. Missing values form a group too."""
    keys = np.zeros(len(frame), np.int64)
    if not by:
        return pd.DataFrame(index=range(1)), keys
    columns = frame[list(by)]
    if len(frame) == 0:
        return columns.reset_index(drop=True), keys
    for _, column in columns.items():
        size, codes = _sorted_codes(column)
        keys *= size
        keys += codes
        count, keys[:] = _ranks_of_numbers(keys)
    examples = np.empty(count, np.intp)
    examples[keys] = np.arange(len(keys))
    return columns.take(examples).reset_index(drop=True), keys
