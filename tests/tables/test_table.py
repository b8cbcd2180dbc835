import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from tests.support import as_lists


@pytest.fixture
def table():
    return ks.Table({"ts": np.array([10, 20, 20, 30]), "cpu": np.array([0, 1, 0, 1], np.int32)})


def test_indexing(table):
    assert (len(table), table.columns) == (4, ("ts", "cpu"))
    assert as_lists(table[table["cpu"] == 1]) == {"ts": [20, 30], "cpu": [1, 1]}
    assert as_lists(table[1:3]) == {"ts": [20, 20], "cpu": [1, 0]}
    assert as_lists(table[[3, 0]]) == {"ts": [30, 10], "cpu": [1, 0]}
    assert as_lists(table[[]]) == {"ts": [], "cpu": []}
    assert table[["cpu"]].columns == ("cpu",)
    assert list(dict(table)) == ["ts", "cpu"]
    assert table[-1] == list(table)[3] == {"ts": 30, "cpu": 1}


@pytest.mark.parametrize(
    ("key", "error", "message"),
    [
        ("cpus", KeyError, "Did you mean 'cpu'"),
        (np.array([True]), IndexError, "mask has 1 rows"),
        (np.array([0.5]), TypeError, "boolean mask"),
        (4, IndexError, "out of bounds"),
    ],
)
def test_bad_keys(table, key, error, message):
    with pytest.raises(error, match=message):
        table[key]


def test_columns_must_have_one_length():
    with pytest.raises(ValueError, match="differ in length"):
        ks.Table({"a": [1], "b": [1, 2]})


stamps = st.integers(2**62, 2**62 + 20)


@given(st.lists(stamps).map(sorted), stamps | st.integers(), stamps | st.integers())
def test_times_are_found_exactly(values, start, end):
    table = ks.Table({"ts": np.array(values, np.int64)})
    assert table.find_time(start) == sum(ts < start for ts in values)
    assert table.between(start, end)["ts"].tolist() == [ts for ts in values if start <= ts < end]


def test_a_float_time_is_refused(table):
    with pytest.raises(TypeError, match="nanoseconds"):
        table.find_time(1.5)


def test_windows_and_frames_share_memory():
    matrix = ks.open(ks.sample()).load_matrix()
    frame, window = matrix.to_pandas(), matrix.between(start=matrix["ts"][9])
    for name in matrix.columns:
        assert np.shares_memory(frame[name].to_numpy(), matrix[name])
        assert np.shares_memory(window[name], matrix[name])


def test_a_long_table_shows_its_ends():
    lines = repr(ks.Table({"n": np.arange(1000) * 2})).splitlines()
    assert lines[0] == "Table of 1,000 rows and 1 column"
    assert [line.split() for line in lines[6:9]] == [["4", "8"], ["...", "..."], ["995", "1990"]]


def test_text_stays_text():
    table = ks.Table({"<b>": ["<script>\x1b[2J"]})
    assert "\x1b" not in repr(table)
    assert "<b>" not in table._repr_html_()
    assert "&lt;script&gt;" in table._repr_html_()
