"""Named NumPy columns of one length."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ksharkpy.tables.columns import (
    Column,
    Ragged,
    StringColumn,
    assemble,
    cell,
    concatenate,
    exposed,
    is_masked,
)
from ksharkpy.tables.notations import Writer
from ksharkpy.util.text import aligned, counted, html_table, printable, suggest
from ksharkpy.util.times import EARLIEST, LATEST, Time, parse_time

if TYPE_CHECKING:
    import pandas as pd

ROWS_SHOWN_AT_EACH_END = 5
WIDEST_CELL = 40
WIDEST_STACK = 100


class Table:
    """A Table holds named NumPy columns of one length.

    It picks rows and columns. For grouping, joining and statistics, call `to_pandas`.

    :param columns: The values of each column, by its name. Arrays are not copied.
    :param event: The "system/name" of the event whose fields the columns are, if any.
    :raises ValueError: If the columns differ in length.

    >>> table = ks.Table({"ts": [10, 20, 30], "cpu": [0, 1, 0]})
    >>> len(table), table.columns
    (3, ('ts', 'cpu'))
    """

    def __init__(self, columns: Mapping[str, ArrayLike | Column], event: str | None = None) -> None:
        self.event = event
        """For an event table, this is the event's "system/name". Otherwise it is None."""
        self.raw_columns: dict[str, Column] = {}
        """These are the columns as they are kept, in which strings are codes into a list."""
        self._writers: dict[str, Writer] = {}
        for name, values in columns.items():
            self[name] = values

    def _ipython_key_completions_(self) -> tuple[str, ...]:
        return self.columns

    @property
    def columns(self) -> tuple[str, ...]:
        """These are the names of the columns, in order."""
        return tuple(self.raw_columns)

    def __len__(self) -> int:
        return len(next(iter(self.raw_columns.values()), ()))

    def __contains__(self, name: object) -> bool:
        """Tell whether the table has a column.

        :param name: The column's name.
        :return: True if it has.

        >>> "stream" in trace.load_matrix()
        False
        """
        return name in self.raw_columns

    def keys(self) -> tuple[str, ...]:
        """Give the names of the columns, so that `dict(table)` gives the columns themselves.

        :return: The same names as `columns`.

        >>> dict(ks.Table({"ts": [10, 20]}))
        {'ts': array([10, 20])}
        """
        return self.columns

    def __iter__(self) -> Iterator[dict[str, Any]]:
        """Go through the rows one by one. Working on whole columns is far faster.

        :return: A dict for each row, from the names of the columns to its values.

        >>> [int(row["ts"]) for row in ks.Table({"ts": [10, 20]})]
        [10, 20]
        """
        return (self[row] for row in range(len(self)))

    def __setitem__(self, name: str, values: ArrayLike | Column) -> None:
        """Add a column, or replace one.

        :param name: The column's name.
        :param values: One value for each row.
        :raises ValueError: If the number of values is not the number of rows.

        >>> matrix = trace.load_matrix(["pid"])
        >>> matrix["is_idle"] = matrix["pid"] == 0
        >>> matrix.columns
        ('pid', 'is_idle')
        """
        column = values if isinstance(values, StringColumn | Ragged) else np.asanyarray(values)
        if self.raw_columns and len(column) != len(self):
            raise ValueError(
                f"the columns differ in length: {name!r} has {len(column)} rows, not {len(self)}"
            )
        self.raw_columns[name] = column
        self._writers.pop(name, None)

    @overload
    def __getitem__(self, key: str) -> Any: ...
    @overload
    def __getitem__(self, key: int | np.integer[Any]) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: slice | NDArray[Any] | list[Any]) -> "Table": ...
    def __getitem__(self, key: Any) -> Any:
        """Pick a column, a row, or part of the table.

        :param key: A column's name, a row's number, a slice, a boolean mask, a list of row
            numbers, or a list of column names.
        :return: The column for a name, a dict for a row's number, and otherwise a Table. A slice
            and a list of names share this table's memory.
        :raises KeyError: If there is no such column.
        :raises IndexError: If there is no such row, or if the mask has another length.

        >>> table = ks.Table({"ts": [10, 20, 30], "cpu": [0, 1, 0]})
        >>> table[table["cpu"] == 0]["ts"].tolist()
        [10, 30]
        """
        if isinstance(key, str):
            return exposed(self._column(key))
        if isinstance(key, int | np.integer):
            return {name: cell(values, int(key)) for name, values in self.raw_columns.items()}
        if isinstance(key, list) and key and all(isinstance(name, str) for name in key):
            picked = Table({name: self._column(name) for name in key}, self.event)
            picked._writers = {**self._writers}
            return picked
        rows = key if isinstance(key, slice) else self._row_indices(key)
        picked = Table({}, self.event)
        picked._writers = {**self._writers}
        picked.raw_columns = {name: values[rows] for name, values in self.raw_columns.items()}
        return picked

    def _column(self, name: str) -> Column:
        if name not in self.raw_columns:
            raise KeyError(
                f"there is no column {name!r} among {list(self.raw_columns)}."
                + suggest(name, self.raw_columns)
            )
        return self.raw_columns[name]

    def _row_indices(self, key: Any) -> NDArray[np.intp]:
        # Comparing a masked value gives a masked answer, which is not a yes.
        rows = key.filled(False) if is_masked(key) and key.dtype == bool else np.asarray(key)
        if rows.ndim != 1 or (rows.size and rows.dtype.kind not in "biu"):
            raise TypeError("choose rows by a slice, a boolean mask or a list of row numbers")
        if rows.dtype.kind != "b":
            return rows.astype(np.intp, copy=False)
        if len(rows) != len(self):
            raise IndexError(f"the mask has {len(rows)} rows, but the table has {len(self)}")
        return np.flatnonzero(rows)

    def find_time(self, ts: Time) -> int:
        """Find the first row at or after a time. The table must be sorted by `ts`.

        :param ts: The time, as integer nanoseconds or as a string with a unit, such as "8.5s".
        :return: The row's number, or `len(self)` if every row is earlier.
        :raises TypeError: If the time is a float, which has no clear unit.
        :raises ValueError: If the string is not a time.

        >>> ks.Table({"ts": [10, 20, 30]}).find_time(15)
        1
        """
        ts = parse_time(ts)
        return len(self) if ts > LATEST else int(self["ts"].searchsorted(max(ts, EARLIEST)))

    def between(self, start: Time | None = None, end: Time | None = None) -> "Table":
        """Pick the rows with `start <= ts < end`. The table must be sorted by `ts`.

        :param start: The first time to keep, as in `find_time`. None keeps all earlier rows.
        :param end: The first time to leave out. None keeps all later rows.
        :return: A Table that shares this one's memory.

        >>> ks.Table({"ts": [10, 20, 30]}).between(10, "30ns")["ts"].tolist()
        [10, 20]
        """
        first = 0 if start is None else self.find_time(start)
        return self[first : len(self) if end is None else self.find_time(end)]

    def to_pandas(self) -> "pd.DataFrame":
        """Convert the table to a DataFrame that shares the memory of its numeric columns.

        :return: A DataFrame in which strings are categoricals, masked columns are nullable, and a
            fixed array `name` has become the columns `name_0`, `name_1` and so on.

        >>> trace["sched_switch"].to_pandas()["next_comm"].dtype.name
        'category'
        """
        from ksharkpy.tables.pandas import to_frame

        return to_frame(self.raw_columns)

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """Lets pyarrow, Polars and DuckDB take the table as it is. Needs the extra `arrow`."""
        from ksharkpy.tables.arrow import to_arrow

        return to_arrow(self.raw_columns).__arrow_c_stream__(requested_schema)

    def _preview(self) -> list[list[str]]:
        """Give the cells to show: a header, then the first and last rows with their numbers."""
        edge = ROWS_SHOWN_AT_EACH_END
        is_long = len(self) > 2 * edge
        rows = [*range(edge), *range(len(self) - edge, len(self))] if is_long else range(len(self))
        cells = [["", *map(printable, self.raw_columns)]]
        writers = [self._writers.get(name) for name in self.raw_columns]
        cells += [[str(row), *map(_shown, self[row].values(), writers)] for row in rows]
        if is_long:
            cells.insert(1 + edge, ["..."] * len(cells[0]))
        return cells

    def _caption(self) -> str:
        size = f"{counted(len(self), 'row')} and {counted(len(self.raw_columns), 'column')}"
        return printable(f"{self.event}: {size}" if self.event else f"Table of {size}")

    def __repr__(self) -> str:
        return f"{self._caption()}\n{aligned(self._preview())}"

    def _repr_html_(self) -> str:
        return html_table(self._caption(), self._preview())


Rows: TypeAlias = "Table | pd.DataFrame | dict[str, Any] | ArrayLike"
"""Records, named by a table with their offsets or, in a trace of one stream, by plain offsets."""
Row: TypeAlias = "Table | pd.DataFrame | pd.Series[Any] | Mapping[str, Any] | tuple[Any, ...]"
"""One row of a table or a DataFrame, in any of the forms that indexing them gives."""


def _shown(value: Any, writer: Writer | None) -> str:
    widest = WIDEST_CELL
    if writer and value is not None and not (is_masked(value) and np.ma.is_masked(value)):
        value, widest = writer(value), WIDEST_STACK
    is_array = isinstance(value, np.ndarray) and value.ndim > 0
    text = printable(str(value[:widest].tolist() if is_array else value)[: widest + 1])
    return text if len(text) <= widest else text[: widest - 3] + "..."


def without(table: Table, *names: str) -> Table:
    return Table(
        {name: each for name, each in table.raw_columns.items() if name not in names}, table.event
    )


def compacted(table: Table) -> Table:
    """Give the same table, in which each column of strings has only the values that it uses."""
    columns = table.raw_columns.items()
    return Table({name: c.compacted() if isinstance(c, StringColumn) else c for name, c in columns})


def split(table: Table, column: str) -> Iterator[tuple[int, Table]]:
    """Yield each value of a column, from the least, with the rows that have it, in their order."""
    import pandas as pd

    codes, values = pd.factorize(table[column], sort=True)
    order = np.argsort(codes.astype(np.min_scalar_type(len(values))), kind="stable")
    ends = np.cumsum(np.bincount(codes, minlength=len(values)))
    for value, places in zip(values.tolist(), np.split(order, ends[:-1]), strict=False):
        yield value, table[places]


def stack(tables: Sequence[Table]) -> Table:
    """Join tables end to end. A column that some of them lack is masked in their rows."""
    starts = np.cumsum([0, *map(len, tables)])
    columns = {}
    for name in dict.fromkeys(name for table in tables for name in table.columns):
        if all(name in table for table in tables):
            columns[name] = concatenate([table.raw_columns[name] for table in tables])
        else:
            parts = [
                (table.raw_columns[name], start + np.arange(len(table)))
                for table, start in zip(tables, starts, strict=False)
                if name in table
            ]
            columns[name] = assemble(parts, starts[-1])
    return Table(columns, tables[0].event)
