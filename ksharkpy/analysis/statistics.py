"""The statistics of a summary."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias, get_args

import numpy as np
import pandas as pd

Statistic: TypeAlias = Literal["count", "total", "mean", "p50", "p90", "p99", "max"]

STATISTICS: tuple[str, ...] = get_args(Statistic)
PERCENTILES = tuple(int(name[1:]) for name in STATISTICS if name.startswith("p"))
LARGEST_SUM = 2.0**62


def _groups(frame: pd.DataFrame, keys: Sequence[str]) -> Any:
    everything: Any = pd.Categorical.from_codes(np.zeros(len(frame), np.int8), pd.Index(["all"]))
    return frame.groupby(list(keys) or everything, observed=True, dropna=False)


def of_samples(frame: pd.DataFrame, keys: Sequence[str], of: str) -> pd.DataFrame:
    """Each row counts once. Percentiles are interpolated."""
    groups = _groups(frame, keys)[of]
    table = groups.agg(count="count", total="sum", mean="mean")
    if (table["mean"].abs() * table["count"] > LARGEST_SUM).any():
        table["total"] = table["mean"] * table["count"]
    for percent in PERCENTILES:
        table[f"p{percent}"] = groups.quantile(percent / 100)
    table["max"] = groups.max()
    return table


def of_levels(frame: pd.DataFrame, keys: Sequence[str], of: str) -> pd.DataFrame:
    """Each row counts for as long as it lasts, and `total` is the time for which `of` is known."""
    groups = _groups(frame, keys)
    table = groups[of].agg(count="count")
    is_known = frame[of].notna().to_numpy()
    steps = pd.DataFrame({"group": groups.ngroup(), "level": frame[of], "time": frame["duration"]})
    times = steps[is_known].groupby(["group", "level"])["time"].sum().reset_index()
    by_group = times.groupby("group")["time"]
    times["weighted"] = times["level"].astype(float) * times["time"]

    def column(values: "pd.Series[Any]", absent: float = np.nan) -> Any:
        return values.reindex(range(len(table)), fill_value=absent).to_numpy()

    table["total"] = column(by_group.sum(), 0)
    table["mean"] = column(times.groupby("group")["weighted"].sum() / by_group.sum())
    shares = by_group.cumsum() / by_group.transform("sum")
    for percent in PERCENTILES:
        reached = times[shares >= percent / 100]
        table[f"p{percent}"] = column(reached.groupby("group")["level"].first().astype(float))
    table["max"] = groups[of].max()
    return table
