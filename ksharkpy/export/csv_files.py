"""Frames as CSV in which text from a trace stays text."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import pandas as pd

from ksharkpy.engine import _engine
from ksharkpy.export.writers import FileKind, Writer
from ksharkpy.util.text import printable

ROWS_AT_ONCE = 1 << 14
FORMULA_START = re.compile(r'(?:^|(?<=[,;]))(?=[\s"]*[-+=@])')
"""A spreadsheet may split on semicolons, and then heeds no quotes. Tabs are written as escapes."""
NO_TEXTS = b"", np.empty(0, np.int64)


def _cell(value: Any) -> bytes:
    """Write a value so that neither a terminal nor a spreadsheet takes it for a command."""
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


def _for_engine(column: "pd.Series[Any]") -> tuple[Any, ...]:
    """Give a column's numbers, its missing rows, and any texts that the numbers stand for."""
    is_missing = column.isna().to_numpy()
    if column.dtype.kind in "iu":
        dtype: Any = getattr(column.dtype, "numpy_dtype", column.dtype)
        numbers = column.to_numpy(dtype, na_value=0) if is_missing.any() else column.to_numpy(dtype)
        texts = NO_TEXTS
    elif column.dtype.kind == "b":
        numbers, texts = column.to_numpy(np.uint8, na_value=0), _texts([False, True])
    elif isinstance(column.dtype, pd.CategoricalDtype):
        numbers, texts = column.cat.codes.to_numpy(), _texts(column.cat.categories.tolist())
    else:
        numbers, texts = np.arange(len(column)), _texts(column.array)
    return np.require(numbers, requirements=["C", "A"]), is_missing.astype(np.uint8), *texts


def write_csv(frame: pd.DataFrame, out: BinaryIO, has_header: bool = True) -> None:
    """Write the frame in UTF-8, without its index. A missing value is an empty cell."""
    if has_header:
        out.write(b",".join(_cell(str(name)) for name in frame.columns) + b"\n")
    columns = [_for_engine(column) for _, column in frame.items()]
    for start in range(0, len(frame), ROWS_AT_ONCE):
        rows = slice(start, start + ROWS_AT_ONCE)
        part = tuple((numbers[rows], missing[rows], *texts) for numbers, missing, *texts in columns)
        out.write(memoryview(_engine.write_csv(part, min(ROWS_AT_ONCE, len(frame) - start))))


def _append(path: Path, frame: pd.DataFrame, *_: object) -> None:
    with path.open("ab") as out:
        write_csv(frame, out, has_header=out.tell() == 0)


def _open_event(path: Path, *_: object) -> Writer:
    return lambda table: _append(path, table.to_pandas())


CSV = FileKind(".csv", _open_event, _append)
