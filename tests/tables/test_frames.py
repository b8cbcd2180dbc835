"""Tables in pandas, pyarrow, Polars and DuckDB."""

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from tests.support import DATA, as_lists, run_python


@pytest.fixture(scope="module")
def zoo():
    return ks.open(DATA / "field-zoo.dat")


def test_pandas_shares_numbers_and_gets_categoricals(zoo):
    table = zoo["zoo/open"]
    frame = table.to_pandas()
    assert list(frame.columns[4:]) == [
        "__probe_ip",
        "dfd",
        "path",
        "how_0",
        "how_1",
        "how_2",
        "who",
    ]
    assert np.shares_memory(frame["dfd"].to_numpy(), table["dfd"])
    assert np.shares_memory(frame["how_1"].to_numpy(), table["how"])
    assert isinstance(frame["path"].dtype, pd.CategoricalDtype)
    assert (frame["ts"].dtype, frame["path"][0]) == (np.int64, "/tmp/meta")


def test_a_traces_frames_have_names():
    trace = ks.open(ks.sample())
    frame = trace.to_pandas()
    assert list(frame.columns) == ["event", "cpu", "pid", "comm", "offset", "ts"]
    assert [frame[name].dtype.name for name in ("event", "comm", "ts")] == [
        "category",
        "category",
        "int64",
    ]
    switches = trace.to_pandas("sched_switch")
    assert (frame["event"] == "sched/sched_switch").sum() == len(switches) == 6778
    busy = switches[switches["common_pid"] != 0]
    assert busy["common_comm"].tolist() == busy["prev_comm"].tolist()


READERS = {
    "pyarrow": lambda table: pa.table(table).to_pydict(),
    "polars": lambda table: pl.DataFrame(table).to_dict(as_series=False),
    "duckdb": lambda table: duckdb.from_arrow(table).to_arrow_table().to_pydict(),
}


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
def test_every_kind_of_column_goes_through_arrow(zoo, read):
    rows = zoo.load_matrix()[::5]
    masked = ks.Table({name: zoo.read_field(rows, name) for name in ("dfd", "who", "n")})
    lists = ks.Ragged(
        np.arange(5), np.array([0, 2, 2, 2, 5]), np.array([False, True, False, False])
    )
    tables = [
        *zoo.load_events().values(),
        zoo["zoo/exec"][::-2],
        zoo["zoo/open"][:0],
        masked,
        ks.Table({"lists": lists})[1:],
    ]
    for table in tables:
        assert read(table) == as_lists(table)


def test_duckdb_finds_a_table_by_its_name():
    switches = ks.open(ks.sample())["sched_switch"]
    query = "select count(*) from switches where next_comm = 'sh'"
    assert duckdb.sql(query).fetchall() == [((switches["next_comm"] == "sh").sum(),)] == [(113,)]


def test_a_missing_extra_says_what_to_install():
    script = """
        import sys, ksharkpy as ks
        sys.modules["pyarrow"] = None
        try:
            ks.Table({"a": [1]}).__arrow_c_stream__()
        except ImportError as error:
            print(error)
    """
    assert "ksharkpy[arrow]" in run_python(script)


def test_masked_numbers_stay_integers_in_pandas():
    table = ks.Table({"big": np.ma.array([2**62 + 1, 0], mask=[False, True])})
    assert table.to_pandas()["big"].tolist() == [2**62 + 1, pd.NA]
    assert len(table[table["big"] >= 0]) == 1


@given(st.lists(st.lists(st.integers(0, 9), max_size=4), min_size=1), st.data())
def test_ragged_rows_are_chosen_as_a_lists_are(rows, data):
    items = np.array([item for row in rows for item in row], int)
    column = ks.Ragged(items, np.cumsum([0, *map(len, rows)]))
    chosen = data.draw(st.slices(len(rows)))
    indices = data.draw(st.lists(st.integers(-len(rows), len(rows) - 1), min_size=1))
    assert column[chosen].tolist() == rows[chosen]
    assert column[np.array(indices)].tolist() == [rows[i] for i in indices]
    assert column[indices[0]].tolist() == rows[indices[0]]


def test_summaries_escape_trace_text(tmp_path):
    file = tmp_path / "<b>\x1b.dat"
    file.write_bytes((DATA / "markers.dat").read_bytes())
    trace = ks.open(file)
    markers = trace["print"]
    assert any("\n" in text[:-1] for text in markers["buf"])
    assert all(len(repr(markers[row : row + 1]).splitlines()) == 3 for row in range(len(markers)))
    assert "&lt;b&gt;\\x1b.dat" in trace._repr_html_()
    assert "<b>" not in trace._repr_html_()


def test_masked_arrays_and_unlike_kinds_in_arrow(zoo):
    rows = zoo.load_matrix()
    table = pa.table(ks.Table({name: zoo.read_field(rows, name) for name in ("shorts", "path")}))
    assert table["shorts"].drop_null().to_pylist() == zoo["zoo/write"]["shorts"].tolist()
    assert "/tmp/meta" in table["path"].to_pylist()
