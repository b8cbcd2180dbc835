"""A frame of results as cells of text."""

from collections.abc import Callable, Collection
from typing import Any

import pandas as pd

from ksharkpy.util.text import duration_text, printable, seconds_text

LENGTHS = frozenset(["total", "mean", "p50", "p90", "p99", "max", "duration", "self_time"])


def _writer(name: str, column: "pd.Series[Any]", lengths: Collection[str]) -> Callable[[Any], str]:
    if column.dtype.kind not in "iuf":
        return lambda value: printable(str(value))
    if name in lengths:
        return duration_text
    if name in ("start", "end"):
        return seconds_text
    if name.startswith("percent"):
        return "{:+.1f}%".format
    return (
        "{:,}".format if name == "count" else "{:.2f}".format if column.dtype.kind == "f" else str
    )


def cells_of(
    frame: pd.DataFrame, most: int | None = None, lengths: Collection[str] = LENGTHS
) -> list[list[str]]:
    """Format a header and up to `most` rows. The columns in `lengths` get a unit of time."""
    columns = []
    for name, column in frame[:most].items():
        write = _writer(str(name), column, lengths)
        values = zip(column.tolist(), column.isna(), strict=True)
        columns.append(
            [printable(str(name)), *("-" if absent else write(v) for v, absent in values)]
        )
    cells = [list(row) for row in zip(*columns, strict=True)]
    if most is not None and len(frame) > most:
        cells.append(["..."] * len(columns))
    return cells
