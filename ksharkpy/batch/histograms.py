"""Summaries with histograms, which add up. Percentiles of many parts or files need no samples."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.analysis.statistics import Statistic, percents_among
from ksharkpy.engine.rows import order_of

GROWTH = 1.01
"""Each bucket is this much wider than the last, so a value is within 0.5% of its middle."""
BUCKET_OF_ONE = 1 << 17
"""There is room for every fraction below it, and for every larger number above."""
BUCKET_BITS = 20
MOMENTS = ("count", "total", "mean", "std", "min", "max")


class Sketch(NamedTuple):
    moments: pd.DataFrame
    """It has a row for each group, with MOMENTS or at least its count, total, mean and max."""
    histogram: pd.DataFrame
    """Each row names a `row` of the moments, a `bucket`, and the `count` in that bucket."""
    is_weighted: bool
    """Whether it is of a level, whose `total` is a time, so that the histogram counts time."""


def buckets_of(values: NDArray[Any]) -> NDArray[np.int32]:
    """Find each number's bucket. Bucket 0 holds 0, and negative buckets mirror the others."""
    limits = np.finfo(float)
    sizes = np.abs(values.astype(float)).clip(limits.smallest_normal, limits.max / GROWTH**2)
    steps = np.floor(np.log(sizes) / np.log(GROWTH))
    return (np.sign(values) * (steps + BUCKET_OF_ONE)).astype(np.int32)


def _middles(buckets: NDArray[Any]) -> NDArray[np.float64]:
    least = GROWTH ** (np.abs(buckets) - BUCKET_OF_ONE).astype(float)
    return np.sign(buckets) * least * (2 * GROWTH / (1 + GROWTH))


def histogram_of(rows: NDArray[Any], buckets: NDArray[Any], counts: Any = None) -> pd.DataFrame:
    """Add up the counts of each row and bucket, in that order. Without counts, each is 1."""
    middle = 1 << (BUCKET_BITS - 1)
    keys = (rows.astype(np.int64) << BUCKET_BITS) + (buckets + middle)
    sums: NDArray[Any]
    if counts is None:
        keys, sums = np.unique(keys, return_counts=True)
    else:
        order = order_of(keys)
        keys = keys[order]
        firsts = np.flatnonzero(np.diff(keys, prepend=-1))
        keys, sums = keys[firsts], np.add.reduceat(np.asarray(counts, np.int64)[order], firsts)
    places = keys >> BUCKET_BITS, keys % (2 * middle) - middle
    return pd.DataFrame(
        {"row": places[0].astype(np.int32), "bucket": places[1].astype(np.int32), "count": sums}
    )


def stacked(sketches: Sequence[Sketch]) -> Sketch:
    """Put the groups of several sketches one after the other."""
    firsts = np.cumsum([0, *(len(each.moments) for each in sketches)])
    histograms = [
        each.histogram.assign(row=each.histogram["row"] + first)
        for each, first in zip(sketches, firsts, strict=False)
    ]
    filled = [each.moments for each in sketches if len(each.moments)] or [sketches[0].moments]
    return Sketch(
        pd.concat(filled, ignore_index=True), pd.concat(histograms), sketches[0].is_weighted
    )


def merged(sketch: Sketch, groups: NDArray[Any]) -> Sketch:
    """Merge each row into the group of this number, or leave it out for -1.

    The moments are then indexed by the groups' numbers.
    """
    is_used = (groups >= 0) & (sketch.moments["count"].to_numpy() > 0)
    parts, numbers = sketch.moments[is_used], groups[is_used]
    ways = {"count": "sum", "total": "sum", "over": "sum", "min": "min", "max": "max"}
    moments = parts.groupby(numbers).agg({name: ways[name] for name in ways if name in parts})
    weights = parts["total" if sketch.is_weighted else "count"].astype(float)
    means, sizes = parts["mean"].astype(float), weights.groupby(numbers).sum()
    moments["mean"] = moments["total"] / moments["count"]
    if sketch.is_weighted:
        moments["mean"] = (means * weights).groupby(numbers).sum() / sizes
    if "std" in parts:
        spent = 0 if sketch.is_weighted else 1  # samples spend a degree of freedom on their mean
        within = parts["std"].astype(float).fillna(0) ** 2 * (weights - spent)
        between = (means - moments["mean"].astype(float)[numbers].to_numpy()) ** 2 * weights
        moments["std"] = np.sqrt((within + between).groupby(numbers).sum() / (sizes - spent))
    rows, buckets, counts = (sketch.histogram[name].to_numpy() for name in sketch.histogram)
    kept = is_used[rows]
    histogram = histogram_of(groups[rows[kept]], buckets[kept], counts[kept])
    return Sketch(moments, histogram, sketch.is_weighted)


def _percentiles(sketch: Sketch, percents: Sequence[float]) -> Iterator["pd.Series[Any]"]:
    """As in pandas, a percentile that falls between two samples is interpolated.

    Where the counts are times, it is the level that is reached by that share of the time.
    """
    rows, buckets, counts = (sketch.histogram[name].to_numpy() for name in sketch.histogram)
    firsts = np.flatnonzero(np.diff(rows, prepend=-1))
    lowest = _middles(buckets[firsts])
    is_spread = np.diff(firsts, append=len(rows)) > 1
    sizes, reach = np.add.reduceat(counts, firsts)[is_spread], counts.cumsum()
    before = (reach[firsts] - counts[firsts])[is_spread]
    for percent in percents:
        share = percent / 100
        ranks = np.ceil(sizes * share) - 1 if sketch.is_weighted else (sizes - 1) * share
        ranks = ranks.clip(0, sizes - 1)
        places = (
            reach.searchsorted(before + rank.astype(np.int64), "right")
            for rank in (np.floor(ranks), np.ceil(ranks))
        )
        below, above = (_middles(buckets.take(each, mode="clip")) for each in places)
        found = lowest.copy()
        found[is_spread] = below + (above - below) * (ranks % 1)
        yield pd.Series(found, rows[firsts])


def estimated(sketch: Sketch, statistics: Sequence[Statistic]) -> pd.DataFrame:
    """Give the moments of a merged sketch, and the percentiles among these statistics."""
    table = sketch.moments.copy()
    least = table["min"].astype(float) if "min" in table else None
    percents = percents_among(statistics)
    for name, found in zip(percents, _percentiles(sketch, [*percents.values()]), strict=True):
        table[name] = found.reindex(table.index).clip(least, table["max"].astype(float))
    return table
