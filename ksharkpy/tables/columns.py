"""The kinds of column beyond NumPy's own, and what is done to columns of any kind."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ksharkpy.tables.ranks import first_of_each, ranks_of
from ksharkpy.util.forks import cached_property
from ksharkpy.util.text import counted, unused_name

INT64_MAX = np.iinfo(np.int64).max


def is_masked(column: object) -> bool:
    """Tell a masked array without importing numpy.ma, which takes longer than most field reads."""
    return isinstance(column, np.ndarray) and hasattr(column, "_mask")


def object_array(items: Iterable[Any]) -> NDArray[np.object_]:
    return np.fromiter(items, object)


CODES_AT_ONCE = 1 << 17


def in_pieces(rows: NDArray[Any]) -> Iterator[tuple[slice, NDArray[np.intp]]]:
    """NumPy widens indexes before it uses them, which costs little while they stay in cache."""
    for start in range(0, len(rows), CODES_AT_ONCE):
        piece = slice(start, start + CODES_AT_ONCE)
        yield piece, rows[piece].astype(np.intp)


class StringColumn:
    """A column of strings is kept as codes into its distinct values. Code -1 means missing."""

    def __init__(self, codes: NDArray[np.int32], values: NDArray[np.object_]) -> None:
        self.codes = codes
        self.values = values
        self._is_compact = False

    @classmethod
    def of(cls, codes: NDArray[Any], strings: Sequence[str] | NDArray[Any]) -> "StringColumn":
        """Make a column from codes into `strings`, which may hold a string more than once."""
        values, ranks = object_array(strings), ranks_of(strings)
        if ranks.max(initial=-1) + 1 < len(values):
            firsts = first_of_each(ranks)[ranks]
            is_first = firsts == np.arange(len(values))
            codes = np.append(is_first.cumsum()[firsts] - 1, -1).astype(np.int32)[codes]
            values = values[is_first]
        return cls(codes.astype(np.int32, copy=False), values)

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, rows: Any) -> "StringColumn":
        return StringColumn(self.codes[rows], self.values)

    def _used_codes(self) -> NDArray[np.intp]:
        is_used = np.zeros(len(self.values) + 1, bool)
        for _, codes in in_pieces(self.codes.ravel()):
            is_used[codes] = True
        return np.flatnonzero(is_used[:-1])

    def passes(self, test: Callable[[str], object]) -> NDArray[np.bool_]:
        """Tell which rows have a string that passes the test. Each is tried only once."""
        used, does_pass = self._used_codes(), np.zeros(len(self.values) + 1, bool)
        does_pass[used] = np.fromiter(map(bool, map(test, self.values[used])), bool, len(used))
        return does_pass[self.codes]

    def compacted(self) -> "StringColumn":
        """Give the same strings, with only the values that are used, in sorted order."""
        if self._is_compact:
            return self
        used = self._used_codes()
        values = self.values[used]
        ranks = ranks_of(values.tolist())
        if (ranks != np.arange(len(ranks))).any():
            values = values[first_of_each(ranks)]
        places = np.full(len(self.values) + 1, -1, np.int32)
        places[used] = ranks
        new_codes = np.empty(self.codes.size, np.int32)
        for piece, codes in in_pieces(self.codes.ravel()):
            places.take(codes, out=new_codes[piece], mode="wrap")
        column = StringColumn(new_codes.reshape(self.codes.shape), values)
        column._is_compact = True
        return column

    @cached_property
    def array(self) -> NDArray[np.object_]:
        """Give each row's string, read-only, as the codes would not follow a change."""
        if self.codes.size == 0 or self.codes.min() >= 0:
            strings = self.values[self.codes]
        else:
            strings = np.ma.array(np.append(self.values, "")[self.codes], mask=self.codes < 0)
        strings.flags.writeable = False
        return strings


def with_common_values(columns: Sequence[StringColumn]) -> list[StringColumn]:
    """Give the same columns, with one sorted array of values for them all."""
    every = np.concatenate([object_array([]), *(column.values for column in columns)])
    ranks = ranks_of(every.tolist())
    values = every[first_of_each(ranks)]
    own_ranks = np.split(ranks, np.cumsum([len(column.values) for column in columns]))
    return [
        StringColumn(np.append(own, np.int32(-1))[column.codes], values)
        for column, own in zip(columns, own_ranks, strict=False)
    ]


def stable_numbers(column: Any, numbers: dict[Any, int]) -> NDArray[np.int64]:
    """Number a column's values, as `numbers` has done for earlier ones. A missing one gets -1."""
    codes: NDArray[Any]
    if isinstance(column, StringColumn):
        compact = column.compacted()
        codes, values = compact.codes, compact.values
    else:
        values, codes = np.unique(np.ma.getdata(column), return_inverse=True)
        codes = np.where(np.ma.getmaskarray(column), -1, codes)
    known = (numbers.setdefault(value, len(numbers)) for value in values.tolist())
    return np.array([*known, -1], np.int64)[codes]


def labelled(numbers: NDArray[Any], label: Callable[[int], str]) -> StringColumn:
    """Turn numbers into strings, calling `label` once for each distinct number."""
    if numbers.size == 1:  # one record is not worth the import of pandas
        return StringColumn.of(np.zeros(numbers.shape, np.int32), [label(int(numbers.item()))])
    import pandas as pd

    codes, distinct = pd.factorize(numbers.ravel())
    return StringColumn.of(
        codes.reshape(numbers.shape), [label(int(each)) for each in distinct.tolist()]
    )


class Ragged:
    """A Ragged is a column whose rows are arrays of different lengths, such as stacks.

    :param values: The items of all rows, end to end.
    :param offsets: Where each row starts in `values`, and then where the last one ends.
    :param mask: Which rows are missing. By default none is.

    >>> import numpy as np
    >>> stacks = ks.Ragged(np.array([1, 2, 3]), np.array([0, 2, 3]))
    >>> stacks[0].tolist(), stacks.lengths.tolist()
    ([1, 2], [2, 1])
    """

    def __init__(
        self,
        values: NDArray[Any],
        offsets: NDArray[np.int64],
        mask: NDArray[np.bool_] | None = None,
    ) -> None:
        self.values = values
        """These are the items of all rows, end to end."""
        self.offsets = offsets
        """Row `i` is `values[offsets[i]:offsets[i + 1]]`."""
        self.mask = np.broadcast_to(False, len(offsets) - 1) if mask is None else mask
        """This is True for each row that is missing."""

    @property
    def _mask(self) -> NDArray[np.bool_]:
        """numpy.ma.getmaskarray looks for the mask under this name."""
        return self.mask

    @property
    def dtype(self) -> np.dtype[Any]:
        """This is the dtype of the items."""
        return self.values.dtype

    @property
    def lengths(self) -> NDArray[np.int64]:
        """This is the number of items in each row."""
        return np.diff(self.offsets)

    @property
    def nbytes(self) -> int:
        """This is the number of bytes that the rows' items and offsets take."""
        return self.values[self.offsets[0] : self.offsets[-1]].nbytes + self.offsets.nbytes

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, key: Any) -> Any:
        """Pick one row, or several.

        :param key: A row's number, a slice, a boolean mask, or a list of row numbers.
        :return: For a number, that row's array, or None if it is missing. Otherwise a Ragged.
        :raises IndexError: If there is no such row.

        >>> import numpy as np
        >>> ks.Ragged(np.array([1, 2, 3]), np.array([0, 2, 3]))[[1, 0]].tolist()
        [[3], [1, 2]]
        """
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
        bounds = pairwise(self.offsets.tolist())
        for (start, end), is_missing in zip(bounds, self.mask.tolist(), strict=True):
            yield None if is_missing else self.values[start:end]

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return object_array(self)

    def tolist(self) -> list[list[Any] | None]:
        """Convert the column to plain Python lists.

        :return: A list of items for each row, or None where the row is missing.

        >>> import numpy as np
        >>> ks.Ragged(np.array([1, 2, 3]), np.array([0, 2, 3])).tolist()
        [[1, 2], [3]]
        """
        return [None if row is None else row.tolist() for row in self]

    def __repr__(self) -> str:
        return f"<Ragged of {counted(len(self), 'row')} of {self.dtype}>"


Column: TypeAlias = NDArray[Any] | StringColumn | Ragged


def _offsets_of(lengths: NDArray[Any]) -> NDArray[np.int64]:
    return np.concatenate([[0], np.cumsum(lengths)], dtype=np.int64)


def labels_of(column: Any, label: Callable[[int], str]) -> Column:
    """Turn a column of numbers, or of lists of them, into labels. No row may be missing."""
    if isinstance(column, Ragged):
        return Ragged(labelled(column.values, label).array, column.offsets)
    return labelled(np.asarray(column), label)


def flattened(columns: Mapping[str, Column]) -> dict[str, Column]:
    """Replace each fixed array `name` by the columns `name_0`, `name_1` and so on."""
    flat: dict[str, Column] = {}
    for name, column in columns.items():
        items = column.codes if isinstance(column, StringColumn) else column
        if isinstance(items, Ragged) or items.ndim == 1:
            flat[name] = column
            continue
        for index in range(items.shape[1]):
            flat[unused_name(f"{name}_{index}", columns, flat)] = column[:, index]
    return flat


def exposed(column: Column) -> Any:
    """Give the column in the form that users get, in which strings are an object array."""
    return column.array if isinstance(column, StringColumn) else column


def cell(column: Column, row: int) -> Any:
    """Give one row's value, without making a whole column of strings for it."""
    return column[[row]].array[0] if isinstance(column, StringColumn) else column[row]


def take_or_mask(column: Column, rows: NDArray[Any]) -> Column:
    """Take the rows at these indices. An index of -1 gives a masked row."""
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


def missing_rows(column: Column) -> NDArray[np.bool_]:
    """Tell which rows have no value. A fixed array is missing whole, or not at all."""
    if isinstance(column, Ragged):
        return column.mask
    absent = column.codes < 0 if isinstance(column, StringColumn) else np.ma.getmaskarray(column)
    return absent if absent.ndim == 1 else absent[:, 0]


def masked(column: Column, absent: NDArray[np.bool_]) -> Column:
    """Give a copy of the column in which the absent rows are masked."""
    return take_or_mask(column, np.where(absent, -1, np.arange(len(absent))))


def _join_arrays(arrays: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """Join arrays in a dtype that holds every value. NumPy makes floats of int64 with uint64."""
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
    if all(text.values is texts[0].values for text in texts):
        codes = np.concatenate([text.codes for text in texts], dtype=np.int32)
        return StringColumn(codes, texts[0].values)
    starts = _offsets_of(np.array([len(text.values) for text in texts]))
    moved = [
        np.where(t.codes < 0, -1, t.codes + start) for t, start in zip(texts, starts, strict=False)
    ]
    return StringColumn.of(np.concatenate(moved), np.concatenate([text.values for text in texts]))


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
    """Join columns end to end, in a kind that holds them all, or else as Python objects."""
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
    """Build a column from parts, each with its values and their rows. Other rows are masked."""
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
