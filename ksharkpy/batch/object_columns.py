"""A pandas column of Python objects that knows its Arrow type.

Dask takes a plain column of objects for strings, and pandas cannot read back a Parquet file that
was written from its own dtype for Arrow's lists.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.extensions import ExtensionArray, ExtensionDtype, take
from pandas.api.indexers import check_array_indexer

from ksharkpy.tables.columns import object_array

WIDE_INTEGER, TEXT = "decimal", "string"


class ObjectsDtype(ExtensionDtype):
    """`item` is the name of a NumPy dtype, WIDE_INTEGER or TEXT. A list holds arrays of those."""

    _metadata = ("item", "is_list")
    type = object
    na_value = None
    name = "object"
    """Parquet files keep this name, and any pandas can read that back."""

    def __init__(self, item: str, is_list: bool) -> None:
        self.item, self.is_list = item, is_list

    @classmethod
    def construct_array_type(cls) -> Any:
        return ObjectsArray

    @classmethod
    def construct_from_string(cls, string: str) -> Any:
        raise TypeError(f"Cannot construct an ObjectsDtype from {string!r}")


class ObjectsArray(ExtensionArray):
    """These are the methods that pandas requires of a kind of column."""

    def __init__(self, values: Any, dtype: Any) -> None:
        self._values, self._dtype = values, dtype

    @classmethod
    def _from_sequence(cls, scalars: Any, *, dtype: Any = None, copy: bool = False) -> Any:
        values = object_array(
            each.item() if isinstance(each, np.generic) else each for each in scalars
        )
        values[pd.isna(values)] = None
        return cls(values, dtype or scalars.dtype)

    @classmethod
    def _from_factorized(cls, values: Any, original: Any) -> Any:
        return cls._from_sequence(values, dtype=original.dtype)

    @classmethod
    def _concat_same_type(cls, to_concat: Sequence[Any]) -> Any:
        return cls(np.concatenate([each._values for each in to_concat]), to_concat[0].dtype)

    @property
    def dtype(self) -> Any:
        return self._dtype

    @property
    def nbytes(self) -> int:
        return self._values.nbytes

    def __len__(self) -> int:
        return len(self._values)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, int | np.integer):
            return self._values[key]
        return ObjectsArray(self._values[check_array_indexer(self._values, key)], self._dtype)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return np.array(self._values, dtype, copy=copy)

    def __eq__(self, other: object) -> Any:
        return self._values == other

    def isna(self) -> Any:
        return pd.isna(self._values)

    def copy(self) -> Any:
        return ObjectsArray(self._values.copy(), self._dtype)

    def take(self, indexer: Any, *, allow_fill: bool = False, fill_value: Any = None) -> Any:
        values = take(self._values, indexer, allow_fill=allow_fill, fill_value=fill_value)
        return self._from_sequence(values, dtype=self._dtype)

    def __arrow_array__(self, type: Any = None) -> Any:
        from ksharkpy.tables.arrow import pa

        item, values = self._dtype.item, self._values
        kind = pa.decimal128(20) if item == WIDE_INTEGER else pa.type_for_alias(item)
        if self._dtype.is_list:
            rows = [None if row is None else row.tolist() for row in values]
            return pa.array(rows, pa.large_list(kind))
        if item == TEXT:
            values = [None if each is None else str(each) for each in values]
        return pa.array(values, kind)


def tell_dask(extensions: Any) -> None:
    """Dask works out a result's types on a few made-up rows."""
    extensions.make_array_nonempty.register(
        ObjectsDtype, lambda dtype: ObjectsArray(np.full(2, None), dtype)
    )
