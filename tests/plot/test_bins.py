"""The engine's bins, against a count of every nanosecond."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from ksharkpy.algebra.bins import SpanBins
from ksharkpy.tables.table import Table

SPANS = st.lists(
    st.tuples(st.integers(0, 9), st.sampled_from([0, 1, 2, 5, 40]), st.integers(1, 3)), max_size=25
)


def bins_of(spans):
    starts, ends, keys = np.array(spans, np.int64).reshape(-1, 3).T
    return SpanBins(Table({"start": starts, "end": ends, "key": keys}))


@settings(max_examples=200)
@given(SPANS, st.sampled_from([0.3, 1, 3.5, 20]), st.sampled_from([-50, 0, 2**62]))
def test_each_pixel_shows_what_is_in_it(steps, width, origin):
    spans, now = [], origin
    for pause, length, key in steps:
        spans.append((now + pause, now + pause + length, key))
        now += pause + length
    edges = np.floor(np.arange(-2, 60) * width).astype(np.int64) + origin
    bins = bins_of(spans).at(edges).tolist()
    for left, right, (main, other, covered) in zip(
        edges.tolist(), edges[1:].tolist(), bins, strict=False
    ):
        times = {*range(left, max(right, left + 1))}
        shares = {n: len(times & {*range(a, b)}) for n, (a, b, _) in enumerate(spans)}
        inside = [n for n, share in shares.items() if share or spans[n][0] in times]
        assert covered == sum(shares.values())
        assert main in (inside or [-1])
        assert all(n == main for n in inside if 2 * shares[n] > covered)
        if other >= 0:
            assert other in inside
            assert spans[other][2] != spans[main][2]
        else:
            strangers = [spans[n] for n in inside if spans[n][2] != spans[main][2]]
            assert all(
                end - start >= 2 * len(times) for start, end, _ in strangers[:1] + strangers[-1:]
            )


def test_the_ends_of_time():
    low, high = -(2**63), 2**63 - 1
    spans = bins_of([(low, low, 1), (low + 5, -1, 2), (7, high, 3), (high, high, 4)])
    assert spans.at(np.array([low, -5, 9, high, high]))["main"].tolist()[:2] == [1, 1]


def test_of_two_that_overlap_the_first_is_seen():
    bins = bins_of([(0, 30, 1), (10, 40, 2)]).at(np.arange(0, 60, 10))
    assert bins["main"].tolist() == [0, 0, 0, 1, -1]
