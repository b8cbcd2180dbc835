"""A file's summary and a gate's figures do not depend on the parts that they were made from."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.analysis.by_name import ANALYSES
from ksharkpy.analysis.statistics import of_samples
from ksharkpy.batch import runs, tally
from ksharkpy.trace.file_sets import OpenOptions
from tests.support import DATA

STATISTICS = ["count", "total", "mean", "std", "min", "p1", "p50", "p99.9", "max"]
PERCENTILES = ["p1", "p50", "p99.9"]
CASES = [
    (ks.sample(), "task_states", "duration"),
    (ks.sample(), "runqueue_depth", "waiting"),
    (ks.sample("syscalls"), "syscalls", "duration"),
    (DATA / "lost-live.dat", "wakeup_latency", "duration"),
]


def assert_alike(found, expected, percentile_error):
    for name in expected:
        error = percentile_error if name in PERCENTILES else 1e-9
        numbers = (each[name].to_numpy(float, na_value=np.nan) for each in (found, expected))
        np.testing.assert_allclose(*numbers, rtol=error, err_msg=name)


@pytest.mark.parametrize("most_exact", [10**6, 3])
@pytest.mark.parametrize(("file", "name", "of"), CASES, ids=[name for _, name, _ in CASES])
def test_a_summary_in_parts_is_that_of_the_whole(monkeypatch, file, name, of, most_exact):
    monkeypatch.setattr(runs, "PART_ROWS", 1500)
    monkeypatch.setattr(tally, "MOST_EXACT_VALUES", most_exact)
    monkeypatch.setattr(tally, "VALUES_AT_ONCE", 2000)
    whole = ANALYSES[name](ks.open(file))
    expected = whole.summary("cpu", of, statistics=STATISTICS, over=2).sort_index()
    found = ks.batch.summarize([file], name, "cpu", of, worst=3, statistics=STATISTICS, over=2)
    is_exact = most_exact > 3
    assert_alike(
        found.frame.set_index("cpu").sort_index(),
        expected[expected["count"] > 0],
        1e-9 if is_exact else 0.005,
    )
    assert found.files["exact"].tolist() == [is_exact]
    assert ("within 0.5%" in found.caption) != is_exact
    assert found.excluded == whole.excluded
    assert found.worst["duration"].tolist() == whole.worst(3)["duration"].tolist()


@pytest.mark.parametrize(("file", "name", "of"), CASES, ids=[name for _, name, _ in CASES])
def test_the_figures_of_a_gate_do_not_depend_on_the_parts(monkeypatch, file, name, of):
    question = runs.Question(ANALYSES[name], OpenOptions({}, False, None), None, of, judged=["p99"])
    whole = runs.run_of(question, file).figures
    monkeypatch.setattr(runs, "PART_ROWS", 1500)
    pd.testing.assert_frame_equal(runs.run_of(question, file).figures, whole)


NUMBERS = st.floats(1e-9, 1e12) | st.just(0.0)


@given(st.lists(st.lists(NUMBERS, min_size=1, max_size=20), min_size=1, max_size=3), st.booleans())
def test_past_the_limit_percentiles_are_within_half_a_percent(monkeypatch, parts, is_negative):
    monkeypatch.setattr(tally, "MOST_EXACT_VALUES", 0)
    sign, values = -1 if is_negative else 1, tally.Tally(is_level=False)
    for part in parts:
        values.add(pd.DataFrame({"key": "a", "x": sign * np.array(part)}), ["key"], "x", {})
    values.finish()
    found = values.table(np.zeros(len(values.cells), int), PERCENTILES)[PERCENTILES].iloc[0]
    expected = np.percentile(sign * np.concatenate(parts), [1, 50, 99.9])
    np.testing.assert_allclose(found, expected, rtol=0.005)


@given(st.integers(0, 10**6), st.sampled_from(["int64", "uint8", "float64", "Int32", "Float64"]))
def test_the_statistics_of_samples_are_those_of_pandas(seed, dtype):
    rng = np.random.default_rng(seed)
    keys = rng.geometric(0.4, rng.integers(1, 4000))
    frame = pd.DataFrame({"key": keys, "x": rng.integers(0, 200, len(keys))}).astype({"x": dtype})
    if dtype[0] in "IFf":
        frame["x"] = frame["x"].mask(rng.random(len(keys)) < 0.3)
    groups = frame.astype({"x": float}).groupby("key")["x"]
    expected = groups.agg(count="count", total="sum", mean="mean", std="std", min="min", max="max")
    for name in PERCENTILES:
        expected[name] = groups.quantile(float(name[1:]) / 100)
    assert_alike(of_samples(frame.groupby("key"), "x", STATISTICS), expected, 1e-9)
