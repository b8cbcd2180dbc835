"""Columns as an Arrow table."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ksharkpy.tables.columns import Column, Ragged, StringColumn, is_masked, object_array

try:
    import pyarrow as pa
except ImportError as error:
    raise ImportError('Arrow export needs pyarrow: pip install "ksharkpy[arrow]"') from error


__all__ = ["pa", "to_arrow"]


def _nulls(mask: Any) -> Any:
    return pa.array(mask) if mask.any() else None


def _to_array(column: Any) -> Any:
    if isinstance(column, Ragged):
        offsets = column.offsets - column.offsets[0]
        items = _to_array(column.values[column.offsets[0] : column.offsets[-1]])
        return pa.LargeListArray.from_arrays(offsets, items, mask=_nulls(column.mask))
    is_text = isinstance(column, StringColumn)
    items = column.codes if is_text else np.asarray(column)
    mask = items < 0 if is_text else np.ma.getmaskarray(column) if is_masked(column) else None
    if items.dtype == object:  # values of unlike kinds, which no Arrow type holds
        items = object_array(map(str, items.flat)).reshape(items.shape)
    flat = pa.array(items.ravel(), mask=mask.ravel() if mask is not None and mask.any() else None)
    if is_text:
        flat = pa.DictionaryArray.from_arrays(flat, pa.array(column.values, pa.large_string()))
    if items.ndim == 1:
        return flat
    if is_text:
        flat = flat.dictionary_decode()  # DuckDB reads a dictionary inside a list as its codes
    nulls = None if mask is None else _nulls(mask.all(axis=1))
    return pa.FixedSizeListArray.from_arrays(flat, items.shape[1], mask=nulls)


def to_arrow(columns: Mapping[str, Column]) -> Any:
    return pa.table({name: _to_array(column) for name, column in columns.items()})
