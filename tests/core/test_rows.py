"""The engine's order of times is NumPy's stable one."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ksharkpy.engine.rows import order_of


@given(st.integers(0, 10**6), st.integers(0, 3000), st.integers(0, 63))
def test_times_of_any_spread_get_their_stable_order(seed, count, narrowing):
    rng = np.random.default_rng(seed)
    times = rng.integers(-(2**63), 2**63, count) >> rng.integers(narrowing, 64, count)
    assert order_of(times).tolist() == np.argsort(times, kind="stable").tolist()


def test_the_ends_of_the_range():
    assert order_of(np.array([2**63 - 1, -(2**63), 0, -(2**63)])).tolist() == [1, 3, 2, 0]
