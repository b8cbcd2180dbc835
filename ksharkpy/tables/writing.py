"""Frames as CSV and JSON in which text from a trace stays text."""

from collections.abc import Iterable
from typing import Any, TextIO

import numpy as np
import pandas as pd

from ksharkpy.util.text import printable

FORMULA_STARTS = tuple("=+-@")


def inert(value: Any) -> str:
    """Write a value so that neither a terminal nor a spreadsheet takes it for a command."""
    text = printable(str(value.tolist() if isinstance(value, np.ndarray) else value))
    return (
        "'" + text if text.lstrip().startswith(FORMULA_STARTS) and isinstance(value, str) else text
    )


def _inert_column(column: "pd.Series[Any]") -> Any:
    if isinstance(column.dtype, pd.CategoricalDtype):
        return np.array([*map(inert, column.cat.categories), None], object)[column.cat.codes]
    return column if column.dtype.kind in "biuf" else column.map(inert, na_action="ignore")


def write_csv(frame: pd.DataFrame, out: TextIO, has_header: bool = True) -> None:
    safe = pd.DataFrame({inert(name): _inert_column(column) for name, column in frame.items()})
    safe.to_csv(out, header=has_header, index=False, lineterminator="\n")


def write_json(frames: Iterable[pd.DataFrame], out: TextIO) -> None:
    """Write all the frames as one array, with each row as an object on a line of its own."""
    out.write("[")
    separator = "\n"
    for frame in frames:
        rows = frame.to_json(orient="records", lines=True).rstrip("\n")
        out.write(separator + rows.replace("\n", ",\n"))
        separator = ",\n"
    out.write("\n]\n")
