"""A frame of results as cells of text."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

import pandas as pd

from ksharkpy.util.text import duration_text, printable, seconds_text

LENGTHS = frozenset(
    ["duration", "self_time", "irq_latency", "user_latency", "period", "slack", "wait"]
)
"""These columns of a result hold lengths of time."""
COUNTS = ("count", "over")


def lengths_among(statistics: Iterable[str], of: str, is_weighted: bool) -> set[str]:
    """Pick the statistics of a column that are lengths of time. The total of a level is one."""
    if of in LENGTHS:
        return {*statistics} - {*COUNTS}
    return {*statistics} & {"total"} if is_weighted else set()


def _writer(
    name: str, column: "pd.Series[Any]", lengths: Collection[str] | None
) -> Callable[[Any], str]:
    if column.dtype.kind not in "iuf" or lengths is None:
        return lambda value: printable(str(value))
    if name in lengths:
        return duration_text
    if name in ("start", "end"):
        return seconds_text
    if name.startswith("percent"):
        return "{:+.1f}%".format
    return "{:,}".format if name in COUNTS else "{:.2f}".format if column.dtype.kind == "f" else str


def cells_of(
    frame: pd.DataFrame, most: int | None, lengths: Collection[str] | None
) -> list[list[str]]:
    """Format a header and up to `most` rows. The columns in `lengths` get a unit of time.

    With None for `lengths`, the columns have no known meaning, and their values stay as they are.
    """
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
