"""The statistics of a summary."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.groups import grouped
from ksharkpy.engine.rows import is_ordered, order_of
from ksharkpy.util.arguments import listed

Statistic: TypeAlias = str
"""One of count, total, mean, std, min and max, or a percentile, such as "p95" or "p99.9"."""

NAMED = ("count", "total", "mean", "std", "min", "max")
PERCENTILES = (50, 90, 99)
STATISTICS = ("count", "total", "mean", *(f"p{percent}" for percent in PERCENTILES), "max")
"""A summary has these, unless it is asked for others."""
LARGEST_SUM = 2.0**62
LARGE_GROUP = 1000
"""From this size on, a group is worth a call of its own, which need not sort all of it."""


@cache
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


def percents_among(statistics: Sequence[Statistic]) -> dict[Statistic, float]:
    return {name: percent for name in statistics if (percent := percent_of(name)) is not None}


def _sort_groups(
    values: NDArray[Any], firsts: NDArray[Any], counts: NDArray[Any], is_chosen: NDArray[np.bool_]
) -> None:
    """Sort the values within the chosen groups. Very small ones are often in order already."""
    if not is_chosen.any():
        return
    falls = np.append(False, values[1:] < values[:-1])
    falls[firsts] = False
    chosen = np.flatnonzero(is_chosen & np.logical_or.reduceat(falls, firsts))
    sizes = counts[chosen]
    rows = np.repeat(firsts[chosen] - (sizes.cumsum() - sizes), sizes) + np.arange(sizes.sum())
    groups, own = np.repeat(np.arange(len(sizes)), sizes), values[rows]
    by_value = order_of(own) if own.dtype.kind == "i" else np.argsort(own)
    values[rows] = own[by_value[order_of(groups[by_value])]]


def _percentiles(
    values: NDArray[Any], firsts: NDArray[Any], counts: NDArray[Any], percents: Sequence[float]
) -> NDArray[np.float64]:
    """Give a row for each percent. `values` are in order of their group, and are moved about."""
    shares = np.divide(percents, 100)
    is_large = counts >= LARGE_GROUP
    for group in np.flatnonzero(is_large):
        own, places = values[firsts[group] :][: counts[group]], shares * (counts[group] - 1)
        own.partition(np.union1d(np.floor(places), np.ceil(places)).astype(np.intp))
    _sort_groups(values, firsts, counts, ~is_large)
    found = np.tile(values[firsts].astype(float), (len(shares), 1))
    several = np.flatnonzero(counts > 1)
    firsts, lasts = firsts[several], counts[several] - 1
    for row, share in zip(found, shares, strict=True):
        places = share * lasts
        below, above = places.astype(np.intp), np.ceil(places).astype(np.intp)
        low, high = (values[firsts + ranks].astype(float) for ranks in (below, above))
        row[several] = np.where(high == low, low, low + (high - low) * (places - below))
    return found


def _totals(values: NDArray[Any], firsts: NDArray[Any], bounds: NDArray[Any]) -> NDArray[Any]:
    """Add up each group, exactly if that fits into integers. No total exceeds its bound."""
    if values.dtype.kind == "f" or (bounds > LARGEST_SUM).any():
        totals = np.add.reduceat(values, firsts, dtype=float)
        if values.dtype.kind == "f" or (np.abs(totals) > LARGEST_SUM).any():
            return totals
    return np.add.reduceat(values, firsts, dtype=np.int64)


def of_numbered_samples(
    numbers: NDArray[Any], count: int, column: "pd.Series[Any]", statistics: Sequence[Statistic]
) -> pd.DataFrame:
    """Do as `of_samples`, for rows that have the numbers of their groups, from 0 to count - 1."""
    if column.dtype.kind not in "biuf":
        raise TypeError(f"column {column.name!r} does not hold numbers")
    if column.hasnans:
        numbers, column = numbers[column.notna().to_numpy()], column.dropna()
    values = column.to_numpy(getattr(column.dtype, "numpy_dtype", None))
    values = values.copy() if is_ordered(numbers) else values.take(order_of(numbers))
    ends = (
        np.bincount(numbers, minlength=count).cumsum() if count > 1 else np.full(count, len(values))
    )
    filled = np.flatnonzero(np.diff(ends, prepend=0))
    counts = np.diff(ends, prepend=0)[filled]
    firsts = ends[filled] - counts
    least, most = np.minimum.reduceat(values, firsts), np.maximum.reduceat(values, firsts)
    totals = _totals(values, firsts, np.maximum(-least.astype(float), most) * counts)
    found = {"count": counts, "total": totals, "mean": totals / counts, "min": least, "max": most}
    if "std" in statistics:
        squares = np.repeat(found["mean"], counts)
        np.square(np.subtract(values, squares, out=squares), out=squares)
        spare = np.where(counts > 1, counts - 1, np.nan)
        found["std"] = np.sqrt(np.add.reduceat(squares, firsts) / spare)
    if percents := percents_among(statistics):
        found |= zip(
            percents, _percentiles(values, firsts, counts, [*percents.values()]), strict=True
        )
    is_nullable = not isinstance(column.dtype, np.dtype)
    columns = {name: pd.array(each) if is_nullable else each for name, each in found.items()}
    table = pd.DataFrame(columns, index=filled)
    always = table[["count", "total"]].reindex(range(count), fill_value=0)
    return always.join(table.drop(columns=["count", "total"]))


def of_samples(groups: Any, of: str, statistics: Sequence[Statistic]) -> pd.DataFrame:
    """Each row counts once. Percentiles are interpolated. The count and total are always given."""
    frame, keys = groups.obj, groups.keys
    if not isinstance(keys, list) or len(frame) == 0:
        numbers, index = groups.ngroup().to_numpy(), groups.size().index
    else:
        values, numbers = grouped(frame, keys)
        index = values.set_index(keys).index
    return of_numbered_samples(numbers, len(index), frame[of], statistics).set_axis(index)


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
    for name, percent in percents_among(statistics).items():
        reached = times[shares >= percent / 100]
        table[name] = column(reached.groupby("group")["level"].first().astype(float))
    return table
