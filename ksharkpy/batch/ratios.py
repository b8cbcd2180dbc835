"""Tests, for many groups at once, whether values grew by a factor from some runs to others."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

POWER = 0.9
"""A rise counts as detectable if this share of all comparisons would show it."""
LEAST_VARIANCE = 1e-12
MOST_BORROWED_FREEDOM = 10.0
LARGEST_LOGARITHM = 100


def _moderated(variances: Any, freedom: Any) -> tuple[Any, Any]:
    """Move each group's variance towards the others', as far as the groups are alike in noise.

    A few runs say little about one group's noise. This is the moderated t-test of Smyth (2004).
    It gives the new variances, and their degrees of freedom.
    """
    from scipy.optimize import brentq
    from scipy.special import digamma, polygamma

    if len(variances) < 2:
        return variances, freedom
    logs = np.log(variances) - digamma(freedom / 2) + np.log(freedom / 2)
    spread = logs.var(ddof=1) - polygamma(1, freedom / 2).mean()
    borrowed = min(MOST_BORROWED_FREEDOM, len(variances) - 1)
    if spread > polygamma(1, borrowed / 2):
        borrowed = brentq(lambda each: polygamma(1, each / 2) - spread, 1e-6, borrowed)
    typical = np.exp(logs.mean() + digamma(borrowed / 2) - np.log(borrowed / 2))
    return (borrowed * typical + freedom * variances) / (borrowed + freedom), borrowed + freedom


def compare_ratios(
    base: NDArray[np.float64], new: NDArray[np.float64], is_tested: Any, confidence: float
) -> pd.DataFrame:
    """Compare positive values, with a row for each group and a column for each run, or NaN.

    `ratio` is that of the geometric means. For the tested groups, `low` and `high` bound it,
    `p_value` is adjusted for their number, and `detectable` is the least ratio that would show.
    `low` is above 1 just where the p-value is below half of what the confidence leaves.
    """
    before, after = pd.DataFrame(np.log(base)), pd.DataFrame(np.log(new))
    shift = after.mean(axis=1) - before.mean(axis=1)
    found = pd.DataFrame(np.nan, shift.index, ["low", "high", "p_value", "detectable"])
    found["ratio"] = np.exp(shift)
    base_runs, new_runs = before.count(axis=1), after.count(axis=1)
    tested = is_tested & shift.notna() & (base_runs + new_runs > 2)
    if not tested.any():
        return found
    from scipy import stats

    # Unchanged code is equally noisy on both sides, so their variances are pooled.
    squares = before.var(axis=1, ddof=0) * base_runs + after.var(axis=1, ddof=0) * new_runs
    freedom = (base_runs + new_runs - 2)[tested]
    variances, freedom = _moderated(np.maximum(squares[tested] / freedom, LEAST_VARIANCE), freedom)
    error, shift = np.sqrt(variances * (1 / base_runs + 1 / new_runs)[tested]), shift[tested]
    p_values = stats.false_discovery_control(stats.t.sf(shift / error, freedom))
    risk = (1 - confidence) / 2
    # These intervals, of Benjamini and Yekutieli (2005), agree with the adjusted p-values.
    margin = error * stats.t.isf(risk * max((p_values < risk).sum(), 1) / len(shift), freedom)
    reach = error * (stats.t.isf(risk / len(shift), freedom) + stats.t.ppf(POWER, freedom))
    for name, logs in (("low", shift - margin), ("high", shift + margin), ("detectable", reach)):
        found.loc[tested, name] = np.exp(np.minimum(logs, LARGEST_LOGARITHM))
    found.loc[tested, "p_value"] = p_values
    return found
