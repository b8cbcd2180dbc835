"""Between the DataFrames of results and the spans of a sweep."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.sweeps import Spans
from ksharkpy.engine.work import side_by_side

TIMES = ("start", "end", "duration")
STATE = re.compile(r"state(_\d+)*")


def state_columns(frame: pd.DataFrame) -> list[str]:
    """The columns that can say "unknown": `state`, and those that an intersection has renamed."""
    return [
        name
        for name in frame.columns
        if STATE.fullmatch(str(name)) and not pd.api.types.is_numeric_dtype(frame[name])
    ]


def is_unknown(frame: pd.DataFrame) -> NDArray[np.bool_]:
    found = np.zeros(len(frame), bool)
    for name in state_columns(frame):
        found |= frame[name].isin(["unknown"]).to_numpy()
    return found


def state_column(unknown: NDArray[np.bool_]) -> Any:
    return pd.Categorical.from_codes(unknown.astype(np.int8), pd.Index(["known", "unknown"]))


def spans_of(frame: pd.DataFrame, keys: NDArray[Any]) -> Spans:
    return Spans(keys, frame["start"].to_numpy(np.int64), frame["end"].to_numpy(np.int64))


def _values_of(column: "pd.Series[Any]") -> Any:
    return column.to_numpy() if isinstance(column.dtype, np.dtype) else column.array


def taken(frame: pd.DataFrame, rows: NDArray[Any]) -> dict[str, Any]:
    """These rows of each column but the times."""
    names = [name for name in frame.columns if name not in TIMES]
    columns = [_values_of(frame[name]) for name in names]
    return dict(
        zip(names, side_by_side(lambda each: each.take(rows), columns, len(rows)), strict=True)
    )


def frame_of(spans: Spans, columns: Mapping[str, Any]) -> pd.DataFrame:
    times = {"start": spans.starts, "end": spans.ends, "duration": spans.ends - spans.starts}
    return pd.DataFrame(times | dict(columns), copy=False)


def pieces_of(frame: pd.DataFrame, pieces: Spans) -> pd.DataFrame:
    """A row for each piece, with the columns of the row that the piece's key is the number of."""
    return frame_of(pieces, taken(frame, pieces.keys))


def in_order(frames: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """One frame, in order of start, with the columns of the first. Categoricals stay such."""
    filled = [each for each in frames if len(each)] or frames[:1]
    whole = pd.concat(filled, ignore_index=True)[frames[0].columns]
    whole = whole.astype(dict.fromkeys(frames[0].select_dtypes("category"), "category"))
    return whole.sort_values("start", kind="stable", ignore_index=True)


def with_bounds(frame: pd.DataFrame, at_most: NDArray[np.bool_] | bool) -> pd.DataFrame:
    """Set the column `bound` to "at most" in these rows, and to "at least" in the others."""
    codes = np.broadcast_to(at_most, len(frame)).astype(np.int8)
    return frame.assign(bound=pd.Categorical.from_codes(codes, pd.Index(["at least", "at most"])))


def is_at_most(frame: pd.DataFrame) -> NDArray[np.bool_]:
    return frame["bound"].isin(["at most"]).to_numpy()
