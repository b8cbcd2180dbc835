"""Frames as CSV in which text from a trace stays text."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import pandas as pd

from ksharkpy.engine import _engine
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.rows import first_rows
from ksharkpy.export.writers import FileKind, Writer
from ksharkpy.tables.columns import Column, Ragged, StringColumn, flattened
from ksharkpy.tables.table import Table
from ksharkpy.util.text import printable

ROWS_AT_ONCE = 1 << 12
"""The text of so many rows stays in the cache until it is written."""
FORMULA_START = re.compile(r'(?:^|(?<=[,;]))(?=[\s"]*[-+=@])')
"""A spreadsheet may split on semicolons, and then heeds no quotes. Tabs are written as escapes."""
PLAIN_TEXT = re.compile(r"[\w/<][ !#-+\--:<-~]*", re.ASCII)
"""Most text is like this. It is no formula, and has no quote, separator or control character."""
NO_TEXTS = b"", np.empty(0, np.int64)


def _cell(value: Any) -> bytes:
    """Write a value so that neither a terminal nor a spreadsheet takes it for a command."""
    if isinstance(value, str) and PLAIN_TEXT.fullmatch(value):
        return value.encode()
    is_array = isinstance(value, np.ndarray)
    text = printable(str(value.tolist() if is_array else value))
    if value.dtype == object if is_array else not isinstance(value, int | float | np.number):
        text = FORMULA_START.sub("'", text)
    if "," in text or '"' in text:
        text = '"' + text.replace('"', '""') + '"'
    return text.encode()


def _texts(values: Iterable[Any]) -> tuple[bytes, Any]:
    cells = [*map(_cell, values)]
    return b"".join(cells), np.cumsum([0, *map(len, cells)], dtype=np.int64)


def _distinct_lists(column: Ragged) -> tuple[Any, Ragged]:
    """Give each row's number among the distinct lists, and those. Stacks repeat very often."""
    offsets = column.offsets - column.offsets[0]
    values = column.values[column.offsets[0] : column.offsets[-1]]
    numbers: dict[Any, int] = defaultdict(count().__next__)
    items = np.fromiter(map(numbers.__getitem__, values.tolist()), np.int32, len(values))
    codes = wrap(_engine.number_lists(items, offsets), np.int32)
    return codes, Ragged(values, offsets)[first_rows(codes)]


def _for_engine(column: Any) -> tuple[Any, ...]:
    """Give a column's numbers, its missing rows, and any texts that the numbers stand for."""
    if isinstance(column, StringColumn):
        column = column.compacted()
        return column.codes, (column.codes < 0).view(np.uint8), *_texts(column.values)
    is_missing = np.ma.getmaskarray(column).astype(np.uint8)
    if isinstance(column, Ragged) and column.dtype.kind != "f":  # 0.0 and -0.0 are equal
        codes, lists = _distinct_lists(column)
        return codes, is_missing, *_texts(lists)
    values = np.asarray(column)
    if values.dtype.kind in "iu":
        return np.require(values, requirements=["C", "A"]), is_missing, *NO_TEXTS
    if values.dtype.kind == "b":
        return values.astype(np.uint8), is_missing, *_texts([False, True])
    if values.dtype.kind == "f":
        is_missing |= np.isnan(values)
    return np.arange(len(values)), is_missing, *_texts(values)


def column_of(series: "pd.Series[Any]") -> Column:
    if isinstance(series.dtype, pd.CategoricalDtype):
        return StringColumn(
            np.asarray(series.cat.codes, np.int32), series.cat.categories.to_numpy(object)
        )
    if hasattr(series.dtype, "numpy_dtype"):
        return np.ma.array(
            series.to_numpy(series.dtype.numpy_dtype, na_value=0), mask=series.isna()
        )
    return np.ma.array(series.to_numpy(), mask=series.isna())


def _write_table(table: Table, out: BinaryIO, has_header: bool) -> None:
    flat = flattened(table.raw_columns)
    if has_header:
        out.write(b",".join(map(_cell, flat)) + b"\n")
    columns = [*map(_for_engine, flat.values())]
    for start in range(0, len(table), ROWS_AT_ONCE):
        rows = slice(start, start + ROWS_AT_ONCE)
        part = tuple((numbers[rows], missing[rows], *texts) for numbers, missing, *texts in columns)
        out.write(memoryview(_engine.write_csv(part, min(ROWS_AT_ONCE, len(table) - start))))


def write_csv(frame: pd.DataFrame, out: BinaryIO, has_header: bool = True) -> None:
    """Write the frame in UTF-8, without its index. A missing value is an empty cell."""
    columns = {str(name): column_of(series) for name, series in frame.items()}
    _write_table(Table(columns), out, has_header)


def _open_event(path: Path, *_: object) -> Writer:
    def append(table: Table) -> None:
        with path.open("ab") as out:
            _write_table(table, out, has_header=out.tell() == 0)

    return append


def _write_frame(path: Path, frame: pd.DataFrame, *_: object) -> None:
    with path.open("wb") as out:
        write_csv(frame, out)


CSV = FileKind(".csv", _open_event, _write_frame)
