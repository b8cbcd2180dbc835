"""Histograms that add up exactly, so that percentiles over many files need no samples."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

GROWTH = 1.01
"""Each bucket is this much wider than the last, so a value is within 0.5% of its middle."""


def buckets_of(values: NDArray[Any]) -> NDArray[np.int32]:
    """Find each integer's bucket. Bucket 0 holds 0, and negative buckets mirror the others."""
    sizes = np.maximum(np.abs(values.astype(np.float64)), 1)
    return (np.sign(values) * (np.floor(np.log(sizes) / np.log(GROWTH)) + 1)).astype(np.int32)


def _middles(buckets: NDArray[Any]) -> NDArray[np.float64]:
    return np.sign(buckets) * GROWTH ** np.abs(buckets) * 2 / (1 + GROWTH)


def percentiles(counts: "pd.Series[Any]", percent: float, are_times: bool) -> NDArray[np.float64]:
    """Estimate a percentile of each group, from counts that are sorted by group and bucket.

    As in pandas, a percentile that falls between two samples is interpolated. Where the counts are
    times, it is the level that is reached by that share of the time.
    """
    sizes = counts.groupby(level=0).sum().to_numpy()
    ranks = np.ceil(sizes * (percent / 100)) - 1 if are_times else (sizes - 1) * percent / 100
    ranks = ranks.clip(0, sizes - 1)
    middles = _middles(counts.index.get_level_values(1).to_numpy())
    reach = counts.to_numpy().cumsum()
    below, above = (
        middles[reach.searchsorted(sizes.cumsum() - sizes + rank.astype(np.int64), "right")]
        for rank in (np.floor(ranks), np.ceil(ranks))
    )
    return below + (above - below) * (ranks % 1)
