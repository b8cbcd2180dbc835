"""The forms that arguments take, mistakes in them, and the plot of bins."""

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

import ksharkpy as ks
from ksharkpy.analysis import Intervals

BIG = 2**60 + 1


@pytest.fixture
def spans():
    columns = {"cpu": [0, 1, 0], "name": ["a", "b $x$", "a"], "value": [0.5, 2.0, 1.5]}
    frame = pd.DataFrame({"start": [0, 5, 20], "end": [10, 30, 40], **columns})
    return Intervals.from_frame(frame, levels="value")


def test_a_mapping_keeps_both_keys_and_taken_names_count_up(spans):
    other = Intervals.from_frame({"start": [8], "duration": [4], "target": [1], "value": [7]})
    found = spans.intersect(other, on={"cpu": "target"}).intersect(spans, on=["cpu", "name"])
    assert found.frame.to_dict("records") == [
        {"start": 8, "end": 12, "duration": 4, "cpu": 1, "name": "b $x$", "value": 2.0}
        | {"target": 1, "value_2": 7, "value_3": 2.0}
    ]
    assert found.levels == ["value", "value_3"]


def test_large_times_and_keys_keep_their_digits():
    keys = np.array([2**64 - 1, 2**64 - 2], np.uint64)
    spans = Intervals.from_frame({"start": BIG, "end": BIG + 2, "lock": keys})
    assert spans.intersect(spans, on="lock").frame["lock"].tolist() == keys.tolist()
    found = spans.lookup(pd.DataFrame({"ts": [BIG + 1, BIG + 2], "lock": keys}), on="lock")
    assert found["lock"].tolist() == [2**64 - 1, pd.NA]
    assert spans.bins(1)["start"].tolist() == [BIG, BIG + 1]


def test_a_missing_key_matches_nothing_and_proves_nothing():
    def spans(start, key):
        return Intervals.from_frame({"start": start, "end": 10, "tgid": pd.array([key], "Int32")})

    for first, second in ((None, None), (None, 7), (7, None)):
        assert len(spans(0, first).intersect(spans(4, second), on="tgid")) == 0
        rest = spans(0, first).subtract(spans(4, second), on="tgid")
        assert (rest.frame["end"].tolist(), rest.uncertain["start"].tolist()) == ([4], [4])


def test_conditions_in_each_form(spans):
    wanted = "a"  # noqa: F841 (the query names it)
    for condition in (
        "name == @wanted",
        "(cpu < 1) & (name != 'x and y')",
        spans.frame["cpu"] == 0,
    ):
        assert spans.where(condition).frame["start"].tolist() == [0, 20]


def test_many_long_spans_in_many_bins_take_linear_time():
    count = 200_000
    spans = Intervals.from_frame({"start": np.arange(count), "duration": count, "value": 0.25})
    bins = spans.bins(1, of="value")
    assert (bins["duration"].sum(), set(bins["value"])) == (count * count, {0.25})
    assert len(spans.subtract(spans)) == 0


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda s: s.intersect(s, on="cpus"), KeyError, "Did you mean 'cpu'"),
        (lambda s: s.intersect(s.frame), TypeError, "from_frame"),
        (lambda s: s.subtract(s, on={"cpu": "name"}), TypeError, "only one holds text"),
        (lambda s: s.union(by="duration"), ValueError, "cannot be grouped"),
        (lambda s: s.where([True]), ValueError, "each of the 3 rows"),
        (lambda s: s.where("cpu"), TypeError, "True or False"),
        (lambda s: s.where("nothing > 1"), ValueError, "nothing"),
        (lambda s: s.where(s.frame["cpu"][::-1] == 0), ValueError, "other rows"),
        (lambda s: s.bins(0), ValueError, "at least 1 ns"),
        (lambda s: s.bins(0.01), TypeError, "no clear unit"),
        (lambda s: s.bins(5, of="name"), TypeError, "no numbers"),
        (lambda s: s.lookup(s.frame), KeyError, "'ts'"),
        (lambda s: s.from_frame({"start": [0], "end": ["1s"]}).bins(1), ValueError, "the limit"),
        (lambda s: s.from_frame({"start": [1.5], "end": [2.5]}), TypeError, "no clear unit"),
        (lambda s: s.from_frame({"start": [2], "end": [1]}), ValueError, "ends before"),
        (lambda s: s.from_frame({"start": [1], "end": [None]}), ValueError, "missing"),
        (lambda s: s.from_frame({"start": [1], "end": [2**63]}), ValueError, "64 bits"),
        (lambda s: ks.plot.over_time(s), TypeError, "call .bins"),
    ],
)
def test_a_mistake_is_explained(spans, call, kind, words):
    with pytest.raises(kind, match=words):
        call(spans)


def test_the_plot_has_each_groups_steps_and_hatches_unknown_time(spans):
    states = ["known", "known", "unknown"]
    bins = Intervals.from_frame(spans.frame.assign(state=states)).bins(20, by="name")
    ax = ks.plot.over_time(bins, ax=Figure().gca())
    labels = [text.get_text() for text in ax.get_legend().get_texts()]
    assert labels == ["a", r"b \$x\$", "partly unknown"]
    np.testing.assert_equal(
        [line.get_ydata()[::3] for line in ax.lines], [[0.5, np.nan], [0.75, 0.5]]
    )
    assert ax.collections[0].get_paths()[0].get_extents().intervalx.tolist() == [20, 40]
    means = ks.plot.over_time(spans.bins(40, of="value"), ax=Figure().gca())
    assert (means.get_ylabel(), means.lines[0].get_ydata()[0]) == ("value", 85 / 55)
