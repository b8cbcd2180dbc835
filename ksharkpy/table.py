"""Named NumPy columns of one length."""

import operator
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ksharkpy.text import aligned, counted, html_table, printable, suggest

if TYPE_CHECKING:
    import pandas as pd

ROWS_SHOWN_AT_EACH_END = 5
INT64 = np.iinfo(np.int64)


class Table:
    """Named columns of one length. Grouping, joining and statistics belong to pandas."""

    def __init__(self, columns: Mapping[str, ArrayLike]) -> None:
        self._columns = {name: np.asanyarray(values) for name, values in columns.items()}
        lengths = {name: len(values) for name, values in self._columns.items()}
        if len(set(lengths.values())) > 1:
            raise ValueError(f"the columns differ in length: {lengths}")
        self._length = next(iter(lengths.values()), 0)

    @property
    def columns(self) -> tuple[str, ...]:
        """The names of the columns."""
        return tuple(self._columns)

    def __len__(self) -> int:
        return self._length

    def __contains__(self, name: object) -> bool:
        return name in self._columns

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    @overload
    def __getitem__(self, key: str) -> NDArray[Any]: ...
    @overload
    def __getitem__(self, key: int | np.integer[Any]) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: slice | NDArray[Any] | list[Any]) -> "Table": ...
    def __getitem__(self, key: Any) -> Any:
        """A column by name, one row as a dict, or a Table by slice, mask, indices or names."""
        if isinstance(key, str):
            return self._column(key)
        if isinstance(key, int | np.integer):
            return {name: values[key] for name, values in self._columns.items()}
        if isinstance(key, list) and key and all(isinstance(name, str) for name in key):
            return Table({name: self._column(name) for name in key})
        rows = key if isinstance(key, slice) else self._row_indices(key)
        return Table({name: values[rows] for name, values in self._columns.items()})

    def _column(self, name: str) -> NDArray[Any]:
        if name not in self._columns:
            raise KeyError(
                f"there is no column {name!r} among {list(self._columns)}."
                + suggest(name, self._columns)
            )
        return self._columns[name]

    def _row_indices(self, key: ArrayLike) -> NDArray[np.intp]:
        rows = np.asarray(key)
        if rows.ndim != 1 or (rows.size and rows.dtype.kind not in "biu"):
            raise TypeError("choose rows by a slice, a boolean mask or a list of row numbers")
        if rows.dtype.kind != "b":
            return rows.astype(np.intp, copy=False)
        if len(rows) != len(self):
            raise IndexError(f"the mask has {len(rows)} rows, but the table has {len(self)}")
        return np.flatnonzero(rows)

    def find_time(self, ts: int) -> int:
        """The first row at or after `ts`, or `len(self)` if there is none."""
        if isinstance(ts, float | np.floating):
            raise TypeError(f"times are integer nanoseconds, not floats such as {ts}")
        ts = operator.index(ts)
        stamps = self._column("ts")
        return len(self) if ts > INT64.max else int(stamps.searchsorted(max(ts, INT64.min)))

    def between(self, start: int | None = None, end: int | None = None) -> "Table":
        """The rows with `start <= ts < end`, without a copy. None leaves that side open."""
        first = 0 if start is None else self.find_time(start)
        return self[first : len(self) if end is None else self.find_time(end)]

    def to_pandas(self) -> "pd.DataFrame":
        """A DataFrame that shares the columns' memory."""
        import pandas as pd

        return pd.DataFrame(self._columns, copy=False)

    def _preview(self) -> list[list[str]]:
        """The cells to show: a header, then the first and last rows, each with its number."""
        edge = ROWS_SHOWN_AT_EACH_END
        is_long = len(self) > 2 * edge
        rows = [*range(edge), *range(len(self) - edge, len(self))] if is_long else range(len(self))
        cells = [["", *map(printable, self._columns)]]
        cells += [
            [str(row), *(printable(str(value)) for value in self[row].values())] for row in rows
        ]
        if is_long:
            cells.insert(1 + edge, ["..."] * len(cells[0]))
        return cells

    def _caption(self) -> str:
        return f"Table of {counted(len(self), 'row')} and {counted(len(self._columns), 'column')}"

    def __repr__(self) -> str:
        return f"{self._caption()}\n{aligned(self._preview())}"

    def _repr_html_(self) -> str:
        return html_table(self._caption(), self._preview())
