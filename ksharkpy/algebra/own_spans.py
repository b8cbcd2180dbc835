"""Checks the spans that a user has made, and gives them the form of a result's."""

from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.algebra import frames
from ksharkpy.algebra.keys import require_columns
from ksharkpy.algebra.sweeps import Integers, Spans
from ksharkpy.tables.table import Table
from ksharkpy.util.times import EARLIEST, LATEST, parse_time


def times_of(frame: pd.DataFrame, name: str) -> Integers:
    """A column of times, in any form that `parse_time` takes, as nanoseconds."""
    column = frame[name]
    if column.isna().any():
        raise ValueError(f"the column {name!r} has missing values, but each row needs a time")
    if column.dtype.kind == "m":
        return column.to_numpy("m8[ns]").view(np.int64)
    times = (
        column.to_numpy()
        if column.dtype.kind in "iu"
        else np.array([*map(parse_time, column)], object)
    )
    if len(times) and not EARLIEST <= int(times.min()) <= int(times.max()) <= LATEST:
        raise ValueError(f"the column {name!r} has times that do not fit in 64 bits")
    return times.astype(np.int64, copy=False)


def _spans(frame: pd.DataFrame) -> Spans:
    has_length = "duration" in frame and "end" not in frame
    require_columns(frame, ["start", "duration" if has_length else "end"], "the frame")
    starts = times_of(frame, "start")
    ends = starts + times_of(frame, "duration") if has_length else times_of(frame, "end")
    if len(wrong := np.flatnonzero(ends < starts)):
        raise ValueError(f"the span in row {frame.index[wrong[0]]} ends before it starts")
    if len(frame) and int(ends.max()) - int(starts.min()) > LATEST:
        raise ValueError("the spans are too far apart for their lengths to fit in 64 bits")
    return Spans(np.arange(len(frame)), starts, ends)


def proved_and_uncertain(given: Any) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Give both tables of a result. A row is uncertain if its `bound` says so."""
    frame = given.to_pandas() if isinstance(given, Table) else pd.DataFrame(given)
    if not frame.columns.is_unique:
        raise ValueError("the frame has two columns with one name")
    spans = _spans(frame)
    frame = frames.pieces_of(frame, spans.take(np.argsort(spans.starts, kind="stable")))
    if "bound" not in frame:
        return frame, frames.with_bounds(frame[:0], True)
    if not frame["bound"].isin(["exact", "at least", "at most"]).all():
        raise ValueError("the column 'bound' holds 'exact', 'at least' or 'at most': rename yours")
    is_exact, rows = frame["bound"].isin(["exact"]).to_numpy(), frame.drop(columns="bound")
    uncertain = frames.with_bounds(rows, frames.is_at_most(frame))[~is_exact]
    return rows[is_exact].reset_index(drop=True), uncertain.reset_index(drop=True)
