"""The kinds of column beyond NumPy's own, and what is done to columns of any kind."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ksharkpy.util.text import counted

INT64_MAX = np.iinfo(np.int64).max


def is_masked(column: object) -> bool:
    """Asks without importing numpy.ma, which takes longer than most field reads."""
    return isinstance(column, np.ndarray) and hasattr(column, "_mask")


def object_array(items: Iterable[Any]) -> NDArray[np.object_]:
    return np.fromiter(items, object)


class StringColumn:
    """Strings, as codes into the distinct ones. Code -1 is a missing value."""

    def __init__(self, codes: NDArray[np.int32], values: NDArray[np.object_]) -> None:
        self.codes = codes
        self.values = values

    @classmethod
    def of(cls, codes: NDArray[Any], strings: Sequence[str]) -> "StringColumn":
        """`strings` may repeat."""
        distinct = {string: code for code, string in enumerate(dict.fromkeys(strings))}
        if len(distinct) < len(strings):
            codes = np.array([*map(distinct.get, strings), -1], np.int32)[codes]
        return cls(codes.astype(np.int32, copy=False), object_array(distinct))

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, rows: Any) -> "StringColumn":
        return StringColumn(self.codes[rows], self.values)

    @cached_property
    def array(self) -> NDArray[np.object_]:
        """References to the shared str objects. Read-only, as the codes would not follow."""
        if self.codes.size == 0 or self.codes.min() >= 0:
            strings = self.values[self.codes]
        else:
            strings = np.ma.array(np.append(self.values, "")[self.codes], mask=self.codes < 0)
        strings.flags.writeable = False
        return strings


def labelled(numbers: NDArray[Any], label: Callable[[int], str]) -> StringColumn:
    """A name for each number, made once for each distinct one."""
    if numbers.size == 1:  # one record is not worth the import of pandas
        return StringColumn.of(np.zeros(numbers.shape, np.int32), [label(int(numbers.item()))])
    import pandas as pd

    codes, distinct = pd.factorize(numbers.ravel())
    return StringColumn.of(
        codes.reshape(numbers.shape), [label(int(each)) for each in distinct.tolist()]
    )


class Ragged:
    """A column of arrays: row `i` is `values[offsets[i]:offsets[i + 1]]`, or None under `mask`."""

    def __init__(
        self,
        values: NDArray[Any],
        offsets: NDArray[np.int64],
        mask: NDArray[np.bool_] | None = None,
    ) -> None:
        self.values = values
        self.offsets = offsets
        self.mask = np.broadcast_to(False, len(offsets) - 1) if mask is None else mask

    @property
    def _mask(self) -> NDArray[np.bool_]:
        """Where numpy.ma.getmaskarray looks."""
        return self.mask

    @property
    def dtype(self) -> np.dtype[Any]:
        """Of the items."""
        return self.values.dtype

    @property
    def lengths(self) -> NDArray[np.int64]:
        return np.diff(self.offsets)

    @property
    def nbytes(self) -> int:
        return self.values[self.offsets[0] : self.offsets[-1]].nbytes + self.offsets.nbytes

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, key: Any) -> Any:
        """One row's array, or a Ragged of the rows that a slice, a mask or indices choose."""
        if isinstance(key, int | np.integer):
            row = range(len(self))[key]
            return (
                None if self.mask[row] else self.values[self.offsets[row] : self.offsets[row + 1]]
            )
        if isinstance(key, slice) and key.step in (None, 1):
            rows = range(len(self))[key]
            return Ragged(self.values, self.offsets[rows.start :][: len(rows) + 1], self.mask[key])
        starts = self.offsets[:-1][key]
        lengths = self.offsets[1:][key] - starts
        offsets = _offsets_of(lengths)
        items = np.arange(offsets[-1]) + np.repeat(starts - offsets[:-1], lengths)
        return Ragged(self.values[items], offsets, self.mask[key])

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self)))

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return object_array(self)

    def tolist(self) -> list[list[Any] | None]:
        return [None if row is None else row.tolist() for row in self]

    def __repr__(self) -> str:
        return f"<Ragged of {counted(len(self), 'row')} of {self.dtype}>"


Column: TypeAlias = NDArray[Any] | StringColumn | Ragged


def _offsets_of(lengths: NDArray[Any]) -> NDArray[np.int64]:
    return np.concatenate([[0], np.cumsum(lengths)], dtype=np.int64)


def exposed(column: Column) -> Any:
    """The column as users get it."""
    return column.array if isinstance(column, StringColumn) else column


def cell(column: Column, row: int) -> Any:
    """One row's value, without making a whole column of strings for it."""
    return column[[row]].array[0] if isinstance(column, StringColumn) else column[row]


def take_or_mask(column: Column, rows: NDArray[Any]) -> Column:
    """The rows at these indices; -1 gives a masked one."""
    absent = rows < 0
    if not absent.any():
        return column[rows]
    if isinstance(column, StringColumn):
        blank = np.full((1, *column.codes.shape[1:]), -1, np.int32)
        return StringColumn(np.concatenate([column.codes, blank])[rows], column.values)
    if isinstance(column, Ragged):
        offsets = np.append(column.offsets, column.offsets[-1])
        taken: Ragged = Ragged(column.values, offsets, np.append(column.mask, True))[rows]
        return taken
    masked = np.ma.array(np.zeros((len(rows), *column.shape[1:]), column.dtype), mask=True)
    masked[~absent] = column[rows[~absent]]
    return masked


def masked(column: Column, absent: NDArray[np.bool_]) -> Column:
    """The column, with these rows masked."""
    return take_or_mask(column, np.where(absent, -1, np.arange(len(absent))))


def _join_arrays(arrays: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """In a dtype that holds every value. NumPy would make floats of int64 and uint64."""
    dtype = np.result_type(*arrays)
    if dtype.kind == "f" and all(array.dtype.kind in "biu" for array in arrays):
        filled = [np.asarray(array) for array in arrays if array.size]
        if all(array.max() <= INT64_MAX for array in filled if array.dtype.kind == "u"):
            dtype = np.dtype(np.int64)
        else:
            dtype = np.dtype(np.uint64 if all(array.min() >= 0 for array in filled) else object)
    alike = [array.astype(dtype, copy=False) for array in arrays]
    library: Any = np.ma if any(map(is_masked, alike)) else np
    joined: NDArray[Any] = library.concatenate(alike)
    return joined


def _join_texts(texts: Sequence[StringColumn]) -> StringColumn:
    starts = _offsets_of(np.array([len(text.values) for text in texts]))
    codes = [
        np.where(t.codes < 0, -1, t.codes + start) for t, start in zip(texts, starts, strict=False)
    ]
    return StringColumn.of(
        np.concatenate(codes), [value for text in texts for value in text.values]
    )


def _as_ragged(column: NDArray[Any] | Ragged) -> Ragged:
    if isinstance(column, Ragged):
        return column
    offsets = np.arange(len(column) + 1) * column.shape[1]
    return Ragged(
        np.asarray(column).ravel(), offsets, np.asarray(np.ma.getmaskarray(column).any(axis=1))
    )


def _join_ragged(parts: Sequence[Ragged]) -> Ragged:
    return Ragged(
        _join_arrays([part.values[part.offsets[0] : part.offsets[-1]] for part in parts]),
        _offsets_of(np.concatenate([part.lengths for part in parts])),
        np.concatenate([part.mask for part in parts]),
    )


def _as_objects(column: Column) -> NDArray[Any]:
    values = exposed(column)
    mask = np.ma.getmaskarray(values)
    return np.ma.array(
        object_array(values.tolist()), mask=mask if mask.ndim == 1 else mask.any(axis=1)
    )


def concatenate(columns: Sequence[Any]) -> Column:
    """One after the other, in a kind that holds them all; as Python objects if none does."""
    if len(columns) == 1:
        only: Column = columns[0]
        return only
    kinds = {
        type(column) if not isinstance(column, np.ndarray) else np.ndarray for column in columns
    }
    if kinds == {StringColumn} and len({column.codes.shape[1:] for column in columns}) == 1:
        return _join_texts(columns)
    if kinds == {np.ndarray} and len({column.shape[1:] for column in columns}) == 1:
        return _join_arrays(columns)
    if StringColumn not in kinds and all(
        isinstance(each, Ragged) or each.ndim == 2 for each in columns
    ):
        return _join_ragged([_as_ragged(column) for column in columns])
    return _join_arrays([_as_objects(column) for column in columns])


def assemble(parts: Sequence[tuple[Column, NDArray[Any]]], length: int) -> Column:
    """A column of `length` rows from (values, their rows). Rows that no part has are masked."""
    values, rows = parts[0]
    if len(parts) == 1 and len(rows) == length and type(values) is np.ndarray:
        ordered = np.empty_like(values)
        ordered[rows] = values
        return ordered
    origins = np.full(length, -1, np.intp)
    start = 0
    for _, rows in parts:
        origins[rows] = np.arange(start, start + len(rows))
        start += len(rows)
    return take_or_mask(concatenate([values for values, _ in parts]), origins)
