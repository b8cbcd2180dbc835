"""Columns as an Arrow table."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from ksharkpy.tables.columns import Column, Ragged, StringColumn, is_masked, object_array

try:
    import pyarrow as pa
except ImportError as error:
    raise ImportError('Arrow export needs pyarrow: pip install "ksharkpy[arrow]"') from error


__all__ = ["from_frame", "pa", "pandas_metadata", "to_arrow"]


def _nulls(mask: Any) -> Any:
    return pa.array(mask) if mask.any() else None


def _to_array(column: Any) -> Any:
    if isinstance(column, Ragged):
        offsets = column.offsets - column.offsets[0]
        items = _to_array(column.values[column.offsets[0] : column.offsets[-1]])
        return pa.LargeListArray.from_arrays(offsets, items, mask=_nulls(column.mask))
    is_text = isinstance(column, StringColumn)
    column = column.compacted() if is_text else column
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


def pandas_metadata(nullable: Iterable[Any]) -> dict[str, str]:
    """Tell pandas to read these Arrow fields' integers as nullable ones, and not as floats."""
    columns = [
        {
            "name": field.name,
            "field_name": field.name,
            "pandas_type": str(field.type),
            "numpy_type": str(field.type).replace("int", "Int").replace("u", "U"),
            "metadata": None,
        }
        for field in nullable
        if pa.types.is_integer(field.type)
    ]
    described = {"index_columns": [], "column_indexes": [], "columns": columns}
    return {"pandas": json.dumps(described)} if columns else {}


def to_arrow(columns: Mapping[str, Column]) -> Any:
    table = pa.table({name: _to_array(column) for name, column in columns.items()})
    nullable = (field for field in table.schema if is_masked(columns[field.name]))
    return table.replace_schema_metadata(pandas_metadata(nullable) or None)


def from_frame(frame: Any, about: Mapping[str, Any]) -> Any:
    """Convert a DataFrame, with `about` as JSON under the metadata key `ksharkpy`."""
    table = pa.Table.from_pandas(frame, preserve_index=False)
    return table.replace_schema_metadata(table.schema.metadata | {b"ksharkpy": json.dumps(about)})
