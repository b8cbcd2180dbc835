"""How much of each stretch of time a result's spans take."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from ksharkpy.algebra import frames, sweeps
from ksharkpy.algebra.grouping import Groups
from ksharkpy.algebra.keys import require_columns
from ksharkpy.algebra.operand import Operand
from ksharkpy.algebra.sweeps import Spans
from ksharkpy.util.text import unused_name
from ksharkpy.util.times import LATEST, Time, parse_time

MOST_ROWS = 50_000_000


def _values_of(result: Operand, name: str) -> np.ndarray:
    require_columns(result.frame, [name], result.title)
    column = result.frame[name]
    if not pd.api.types.is_numeric_dtype(column):
        raise TypeError(f"the column {name!r} holds no numbers, so it has no mean: try by={name!r}")
    return column.to_numpy(np.float64, na_value=np.nan)


def _means(groups: Groups, values: np.ndarray, bins: tuple[int, int, int]) -> np.ndarray:
    has_value = ~groups.is_unknown & ~np.isnan(values)
    times, sums = sweeps.totals(len(groups), groups.rows.take(has_value), bins, values[has_value])
    return np.divide(sums, times, out=np.full(len(sums), np.nan), where=times > 0)


def in_bins(
    result: Operand, width: Time, by: str | Sequence[str] | None, of: str | None
) -> pd.DataFrame:
    step = min(parse_time(width), LATEST)
    if step < 1:
        raise ValueError(f"a bin must last at least 1 ns, not {width!r}")
    groups = Groups(result, by)
    covered = groups.covered_time()
    covered = covered.take(covered.starts < covered.ends)
    start, end = (
        (int(covered.starts.min()), int(covered.ends.max())) if len(covered.keys) else (0, 0)
    )
    count = -((start - end) // step)
    if count * len(groups) > MOST_ROWS:
        raise ValueError(
            f"bins of {width!r} would make {count * len(groups):,} rows, and the limit is "
            f"{MOST_ROWS:,}: use wider bins, fewer groups or a window"
        )
    bins, everyone = (start, step, count), np.arange(len(groups))
    whole = Spans(everyone, np.full(len(groups), start), np.full(len(groups), end))
    # Where the groups are states, "unknown" is one of them, and its rows are its time.
    is_own_group = frames.is_unknown(groups.values)[groups.rows.keys]
    counted = groups.rows.take(~groups.is_unknown | is_own_group)
    durations = sweeps.totals(len(groups), counted, bins)[0]
    unknown = sweeps.totals(len(groups), groups.unknown_time(whole), bins)[0]

    starts = np.tile(start + step * np.arange(count), len(groups))
    lengths = np.minimum(end - starts, step)
    figures = {
        "duration": durations,
        "share": np.where((unknown == lengths) & (durations == 0), np.nan, durations / lengths),
        "unknown": unknown,
    }
    columns = {"start": starts, "end": starts + lengths}
    columns |= frames.taken(groups.values, np.repeat(everyone, count))
    for name, column in figures.items():
        columns[unused_name(name, columns)] = column
    if of is not None:
        columns[unused_name(of, columns)] = _means(groups, _values_of(result, of), bins)
    return pd.DataFrame(columns, copy=False)
