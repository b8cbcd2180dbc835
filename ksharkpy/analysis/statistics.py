"""The statistics of a summary."""

import re
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from ksharkpy.util.arguments import listed

Statistic: TypeAlias = str
"""One of count, total, mean, std, min and max, or a percentile, such as "p95" or "p99.9"."""

NAMED = ("count", "total", "mean", "std", "min", "max")
PERCENTILES = (50, 90, 99)
STATISTICS = ("count", "total", "mean", *(f"p{percent}" for percent in PERCENTILES), "max")
"""A summary has these, unless it is asked for others."""
LARGEST_SUM = 2.0**62


def percent_of(statistic: Statistic) -> float | None:
    """Give the percent of a percentile, such as 99.9 for "p99.9", or None for another name."""
    match = re.fullmatch(r"p(\d+(?:\.\d+)?)", statistic)
    return float(match[1]) if match and float(match[1]) <= 100 else None


def checked(statistics: Statistic | Sequence[Statistic] | None) -> list[Statistic]:
    """List the statistics that an argument names, each once. None stands for the usual ones."""
    names = list(STATISTICS if statistics is None else dict.fromkeys(listed(statistics)))
    for name in names:
        if name not in NAMED and percent_of(str(name)) is None:
            raise ValueError(
                f"the statistic is one of {', '.join(NAMED)}, or a percentile from p0 to p100 "
                f"such as p99.9, not {name!r}"
            )
    return names


def groups_of(frame: pd.DataFrame, keys: Sequence[str]) -> Any:
    """Group the rows. Without keys, they are one group, "all"."""
    everything: Any = pd.Categorical.from_codes(np.zeros(len(frame), np.int8), pd.Index(["all"]))
    return frame.groupby(list(keys) or everything, observed=True, dropna=False)


def _percents(statistics: Sequence[Statistic]) -> dict[Statistic, float]:
    return {name: percent for name in statistics if (percent := percent_of(name)) is not None}


def of_samples(groups: Any, of: str, statistics: Sequence[Statistic]) -> pd.DataFrame:
    """Each row counts once. Percentiles are interpolated. The count and total are always given."""
    values = groups[of]
    table = values.agg(count="count", total="sum", mean="mean")
    if (table["mean"].abs() * table["count"] > LARGEST_SUM).any():
        table["total"] = table["mean"] * table["count"]
    if percents := _percents(statistics):
        # One call sorts each group once for all the percentiles.
        found = values.quantile([percent / 100 for percent in percents.values()]).array
        for place, name in enumerate(percents):
            table[name] = found[place :: len(percents)]
    for name in {"std", "min", "max"} & {*statistics}:
        table[name] = values.agg(name)
    return table


def of_levels(groups: Any, of: str, statistics: Sequence[Statistic]) -> pd.DataFrame:
    """Each row counts for as long as it lasts, and `total` is the time for which `of` is known."""
    frame = groups.obj
    table = groups[of].agg(count="count", min="min", max="max")
    is_known = frame[of].notna().to_numpy()
    steps = pd.DataFrame({"group": groups.ngroup(), "level": frame[of], "time": frame["duration"]})
    times = steps[is_known].groupby(["group", "level"])["time"].sum().reset_index()
    by_group, levels = times.groupby("group")["time"], times["level"].astype(float)

    def column(values: "pd.Series[Any]", absent: float = np.nan) -> Any:
        return values.reindex(range(len(table)), fill_value=absent).to_numpy()

    def mean_of(values: "pd.Series[Any]") -> Any:
        return column((values * times["time"]).groupby(times["group"]).sum() / by_group.sum())

    table["total"] = column(by_group.sum(), 0)
    table["mean"] = means = mean_of(levels)
    table["std"] = np.sqrt(mean_of((levels - means[times["group"].to_numpy()]) ** 2))
    shares = by_group.cumsum() / by_group.transform("sum")
    for name, percent in _percents(statistics).items():
        reached = times[shares >= percent / 100]
        table[name] = column(reached.groupby("group")["level"].first().astype(float))
    return table
