"""Each operation against brute force over single nanoseconds, on seeded random spans."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest

from ksharkpy.analysis import Intervals

TIME = 60
seeds = pytest.mark.parametrize("seed", range(9))
KEYS = [[], ["cpu"], ["cpu", "name"]]


def random_rows(rng):
    """They overlap, touch, have no length, and come in no order. Some are unknown or uncertain."""
    count = rng.choice([0, 1, 8, 25, 25, 25])
    starts = rng.integers(0, TIME - 12, count)
    kinds = rng.choice(["known", "unknown", "uncertain"], count, p=[0.8, 0.1, 0.1])
    return pd.DataFrame(
        {
            "start": starts,
            "end": starts + rng.integers(0, 13, count),
            "cpu": rng.integers(0, 3, count).astype(rng.choice(["int32", "uint64"])),
            "name": pd.Series(rng.choice(["a", "b"], count)).astype(
                rng.choice(["category", "str"])
            ),
            "value": rng.integers(-8, 8, count) / 4,
            "row": np.arange(count),
            "state": np.where(kinds == "unknown", "unknown", "known"),
            "bound": np.where(kinds == "uncertain", "at most", "exact"),
        }
    )


def case(seed):
    rng = np.random.default_rng(seed)
    return random_rows(rng), random_rows(rng), KEYS[seed % len(KEYS)]


def key(row, names):
    return tuple(getattr(row, name) for name in names)


def is_proved(row):
    return row.state == "known" and row.bound == "exact"


def moments(frame, names, keep=lambda row: True):
    """How many rows each key has at each nanosecond."""
    rows = filter(keep, frame.itertuples())
    return Counter((key(row, names), t) for row in rows for t in range(row.start, row.end))


def assert_well_formed(result):
    for frame in (result.frame, result.uncertain):
        assert frame["start"].is_monotonic_increasing
        assert (frame["duration"] == frame["end"] - frame["start"]).all()
        assert frame.index.tolist() == list(range(len(frame)))
    assert list(result.uncertain) == [*result.frame, "bound"]
    assert result.title in repr(result)


@seeds
def test_intersect_gives_each_overlap(seed):
    a, b, on = case(seed)
    expected = {"known": [], "unknown": [], "uncertain": []}
    for x in a.itertuples():
        for y in b.itertuples():
            start, end = max(x.start, y.start), min(x.end, y.end)
            is_unknown, is_exact = "unknown" in (x.state, y.state), x.bound == y.bound == "exact"
            if start < end and key(x, on) == key(y, on) and (is_exact or not is_unknown):
                kind = "unknown" if is_unknown else "known" if is_exact else "uncertain"
                expected[kind].append([start, end, x.row, y.row])
    found = Intervals.from_frame(a).intersect(Intervals.from_frame(b), on=on)
    unknown = found.frame.drop(found.known.index)
    for kind, frame in zip(expected, (found.known, unknown, found.uncertain), strict=True):
        assert sorted(frame[["start", "end", "row", "row_2"]].values.tolist()) == sorted(
            expected[kind]
        )
    assert_well_formed(found)


@seeds
def test_subtract_claims_only_time_in_which_the_other_surely_has_no_span(seed):
    a, b, on = case(seed)
    covered, possible = moments(b, on, is_proved), moments(b, on)
    expected = {"frame": Counter(), "uncertain": Counter()}
    for row in a.itertuples():
        for t in range(row.start, row.end):
            if (key(row, on), t) not in covered:
                is_doubted = (key(row, on), t) in possible and row.state == "known"
                table = "uncertain" if is_doubted or row.bound != "exact" else "frame"
                expected[table][(row.row,), t] += 1
    found = Intervals.from_frame(a).subtract(Intervals.from_frame(b), on=on)
    assert moments(found.frame, ["row"]) == expected["frame"]
    assert moments(found.uncertain, ["row"]) == expected["uncertain"]
    assert_well_formed(found)


@seeds
def test_union_has_each_moment_once_in_the_fewest_rows(seed):
    a, _, by = case(seed)
    found = Intervals.from_frame(a).union(by=by)
    covered = moments(a, by, is_proved)
    assert moments(found.known, by) == Counter(covered.keys())
    assert len(found.known) == sum((group, t - 1) not in covered for group, t in covered)
    unknown = moments(a, by, lambda row: row.state == "unknown")
    assert moments(found.frame, by) == Counter({*covered, *unknown})
    assert {*moments(found.uncertain, by)} == {*moments(a, by, lambda r: r.bound != "exact")} - {
        *covered
    }
    assert_well_formed(found)


@seeds
def test_overlaps_counts_the_open_spans_or_says_unknown(seed):
    a, _, by = case(seed)
    found = Intervals.from_frame(a).overlaps(by=by)
    counts, doubts = moments(a, by, is_proved), moments(a, by, lambda row: not is_proved(row))
    groups = {key(row, by) for row in a.itertuples()}
    times = range(a["start"].min(), a["end"].max()) if len(a) else ()
    assert moments(found.frame, by) == Counter((group, t) for group in groups for t in times)
    for step in found.frame.itertuples():
        for moment in ((key(step, by), t) for t in range(step.start, step.end)):
            assert step.at_least == counts[moment]
            assert (step.state == "unknown") == (step.depth is pd.NA) == (moment in doubts)
            assert moment in doubts or step.depth == counts[moment]
    for group in groups:
        own = [(s.at_least, s.state) for s in found.frame.itertuples() if key(s, by) == group]
        assert all(first != second for first, second in pairwise(own))
    assert_well_formed(found)


@seeds
def test_bins_lose_nothing(seed):
    a, _, by = case(seed)
    found = Intervals.from_frame(a).bins([1, 3, 7, 100][seed % 4], by=by, of="value")
    counts, doubts = moments(a, by, is_proved), moments(a, by, lambda row: not is_proved(row))
    assert found["duration"].sum() == counts.total()
    values = moments(a, [*by, "value"], is_proved)
    for row in found.itertuples():
        group, times = key(row, by), range(row.start, row.end)
        assert row.duration == sum(counts[group, t] for t in times)
        assert row.unknown == sum((group, t) in doubts for t in times)
        is_blank = row.unknown == len(times) and row.duration == 0
        assert row.share == pytest.approx(
            np.nan if is_blank else row.duration / len(times), nan_ok=True
        )
        total = sum(k[-1] * n for (k, t), n in values.items() if k[:-1] == group and t in times)
        assert row.value == pytest.approx(
            total / row.duration if row.duration else np.nan, nan_ok=True
        )


@seeds
def test_lookup_gives_the_innermost_proved_span(seed):
    a, b, on = case(seed)
    records = b.rename(columns={"start": "ts"}).set_axis(b.index + 100)
    found = Intervals.from_frame(a).lookup(records, on=on)
    doubts = moments(a, on, lambda row: not is_proved(row))
    assert found.index.equals(records.index)
    for record, answer in zip(records.itertuples(), found.itertuples(), strict=True):
        spans = [
            (row.start, -row.end)
            for row in filter(is_proved, a.itertuples())
            if row.start <= record.ts < row.end and key(row, on) == key(record, on)
        ]
        assert (answer.start, -answer.end) == max(spans) if spans else answer.row is pd.NA
        assert answer.unknown == (not spans and (key(record, on), record.ts) in doubts)


@seeds
def test_what_was_unknown_stays_so_through_a_chain_of_operations(seed):
    a, b, _ = case(seed)
    first, second = Intervals.from_frame(a), Intervals.from_frame(b)
    always = Intervals.from_frame({"start": 0, "end": TIME, "cpu": range(3)})
    proved = [{*moments(each, ["cpu"], is_proved)} for each in (a, b)]
    possible = [{*moments(each, ["cpu"])} for each in (a, b)]
    for derived, may_be_covered in (
        (first.where("state == 'known'").union(by="cpu"), possible[0]),
        (first.intersect(second, on="cpu"), possible[0] & possible[1]),
        (first.subtract(second, on="cpu"), possible[0] - proved[1]),
    ):
        claimed = {*moments(always.subtract(derived, on="cpu").frame, ["cpu"])}
        assert not claimed & may_be_covered
        assert claimed >= {*moments(always.frame, ["cpu"])} - possible[0] - possible[1]
