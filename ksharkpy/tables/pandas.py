"""Columns as a DataFrame."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.tables.columns import Column, StringColumn, flattened, is_masked

FEW_CATEGORIES = 16
NULLABLE: dict[str, Any] = {
    "i": pd.arrays.IntegerArray,
    "u": pd.arrays.IntegerArray,
    "f": pd.arrays.FloatingArray,
    "b": pd.arrays.BooleanArray,
}


def _dtype_of(strings: Any) -> pd.CategoricalDtype:
    return pd.CategoricalDtype(pd.Index(strings, dtype=str))


_dtype_of_few = lru_cache(maxsize=256)(_dtype_of)
"""Making a dtype is most of what a small frame costs, and the same few strings come again."""


def _to_series(column: Any) -> Any:
    if isinstance(column, StringColumn):
        column = column.compacted()
        values = column.values
        is_few = len(values) <= FEW_CATEGORIES
        dtype = _dtype_of_few(tuple(values)) if is_few else _dtype_of(values)
        return pd.Categorical.from_codes(column.codes, dtype=dtype, validate=False)
    if not is_masked(column):
        return np.asarray(column)
    mask = np.ma.getmaskarray(column)
    if column.dtype.kind in NULLABLE:
        return NULLABLE[column.dtype.kind](column.data, mask)
    return np.where(mask, np.array(None), column.data)


def with_used_categories(frame: pd.DataFrame, names: Iterable[Any]) -> pd.DataFrame:
    """Make these columns categoricals with only the categories that they use, in sorted order."""
    return frame.assign(**{name: pd.Categorical(frame[name].to_numpy()) for name in names})


def joined(first: pd.DataFrame, second: pd.DataFrame) -> pd.DataFrame:
    """Put two frames end to end. `concat` alone makes a string of each row of a categorical."""
    if len(second) == 0:
        return first
    dtypes = {
        name: pd.CategoricalDtype(
            first[name].cat.categories.union(second[name].dropna().unique().tolist())
        )
        for name in first.select_dtypes("category")
    }
    return pd.concat([first.astype(dtypes), second[first.columns].astype(dtypes)])


def to_frame(columns: Mapping[str, Column]) -> pd.DataFrame:
    series = {name: _to_series(column) for name, column in flattened(columns).items()}
    return pd.DataFrame(series, copy=False)
