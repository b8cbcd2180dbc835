"""Rows are grouped as pandas groups them."""

import numpy as np
import pandas as pd
import pytest

from ksharkpy.algebra.gaps import first_gap, gaps_of, united
from ksharkpy.algebra.groups import grouped
from ksharkpy.util.times import LATEST


def frame_of(rng, count):
    small, is_missing = rng.integers(-3, 4, count), rng.random(count) < 0.2
    words = np.array(["b", "a", "", "é", "ab", "B", "c"], object)[rng.integers(7, size=count)]
    columns = {
        "narrow": (small * 42).astype(np.int8),
        "sparse": small * 2**61,
        "unsigned": rng.integers(3, size=count).astype(np.uint64) * (2**63 - 1),
        "many": rng.integers(10**6, size=count),
        "flag": small > 0,
        "fraction": np.where(is_missing, np.nan, small / 2),
        "nullable": pd.arrays.IntegerArray(small, is_missing),
        "objects": pd.Series(words, dtype=object),
        "gappy": pd.Series(np.where(is_missing, None, words), dtype=object),
        "strings": pd.array(words, "string"),
        "category": pd.Categorical.from_codes(rng.integers(-1, 3, count), ["z", "x", "y", "w"]),
    }
    return pd.DataFrame(columns)


@pytest.mark.unsanitized
@pytest.mark.parametrize("seed", range(60))
def test_groups_have_the_numbers_that_pandas_gives(seed):
    rng = np.random.default_rng(seed)
    frame = frame_of(rng, rng.choice([0, 1, 5, 300]))
    by = rng.choice(frame.columns, rng.integers(1, 5), replace=False).tolist()
    values, keys = grouped(frame, by)
    assert keys.tolist() == frame.groupby(by, observed=True, dropna=False).ngroup().tolist()
    assert values.take(keys).reset_index(drop=True).equals(frame[by])
    assert len(values) == len(set(keys))


@pytest.mark.parametrize("is_in_order", [False, True])
def test_a_search_for_gaps_does_not_depend_on_the_ones_before(is_in_order):
    rng = np.random.default_rng(0)
    since, starts = rng.integers(3000, size=(2, 400))
    own, keys = rng.choice([-2, 0, 1, 128], (2, 400))
    gaps = united([gaps_of(own, since, since + rng.integers(1, 9, 400))])
    starts = np.sort(starts) if is_in_order else starts
    expected = [
        min(
            (
                max(a, start)
                for k, a, b in gaps.tolist()
                if k == key and start < b and a < start + 5
            ),
            default=LATEST,
        )
        for key, start in zip(keys.tolist(), starts.tolist(), strict=True)
    ]
    assert first_gap(gaps, keys, starts, starts + 5).tolist() == expected
