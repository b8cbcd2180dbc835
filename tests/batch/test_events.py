import os
import shutil

import pandas as pd
import pyarrow.parquet as pq
import pytest

import ksharkpy as ks
from ksharkpy.batch import read_events
from tests.support import DATA
from tests.writer.workload import write_large_trace, write_unlike_kernels


def values(frame):
    return {
        name: [None if v is pd.NA or v != v else v for v in frame[name].tolist()] for name in frame
    }


def assert_steady(lazy):
    for part in lazy.partitions:
        assert part.compute().dtypes.equals(lazy.dtypes)


def test_files_of_any_kernel_and_format():
    names = ("instances.dat", "s390x-lost.dat", "perf-mixed.data", "s390x-lost.kernel.txt")
    paths = [str(DATA / name) for name in names]
    lazy = read_events(paths, "sched_switch")
    assert (lazy.npartitions, lazy.columns[0]) == (4, "file")
    assert_steady(lazy)
    frame = lazy.compute()
    for path in paths:
        own, table = frame[frame["file"] == path], ks.open(path)["sched_switch"]
        assert len(own) > 0
        assert all(own[name].tolist() == table[name].tolist() for name in table.columns)
    assert lazy.groupby("file", observed=True).size().compute().sum() == len(frame)


def test_one_schema_loses_no_value(tmp_path):
    lazy = read_events(write_unlike_kernels(tmp_path), "e")
    assert_steady(lazy)
    assert values(lazy.compute().iloc[:, 5:]) == {
        "state": [-1, 2**64 - 1],
        "wide": [2**32 - 1, -7],
        "gone": ["abc", None],
        "list_0": [1, 3],
        "list_1": [2, 4],
        "file_2": [None, 2**62 + 1],
        "list_2": [None, 5],
    }
    chosen = read_events(tmp_path, "e", fields=["gone"], select={"start": 15}).compute()
    assert values(chosen[["ts", "gone"]]) == {"ts": [20], "gone": [None]}
    with pytest.raises(ks.MissingFieldError, match="gon"):
        read_events(tmp_path, "e", fields=["gon"])


def test_lists_stay_lists():
    trace = ks.open(DATA / "field-zoo.dat")
    name, table = next(
        (n, t)
        for n, t in trace.load_events().items()
        if any(isinstance(c, ks.Ragged) for c in t.raw_columns.values())
    )
    column = next(n for n, c in table.raw_columns.items() if isinstance(c, ks.Ragged))
    found = read_events(DATA / "field-zoo.dat", name).compute()[column]
    assert [each.tolist() for each in found] == table[column].tolist()


def test_lists_and_wide_numbers_go_to_parquet(tmp_path):
    trace = ks.open(DATA / "field-zoo.dat")
    lists = [
        (event, name, column)
        for event, table in trace.load_events(labels=True).items()
        for name, column in table.raw_columns.items()
        if isinstance(column, ks.Ragged)
    ]
    assert lists
    for number, (event, name, column) in enumerate(lists):
        lazy = read_events(trace, event, labels=True)
        assert_steady(lazy)
        lazy[lazy["ts"] > 0].to_parquet(tmp_path / f"out{number}")
        found = pd.read_parquet(tmp_path / f"out{number}")[name]
        assert [each.tolist() for each in found] == column.tolist()
    read_events(write_unlike_kernels(tmp_path), "e").to_parquet(tmp_path / "wide")
    assert pq.read_table(tmp_path / "wide")["state"].to_pylist() == [-1, 2**64 - 1]


def test_a_big_file_is_cut_by_time(path):
    write_large_trace(path, 400_000, compression="zstd")
    table = ks.open(path)["medium"]
    lazy = read_events(path, "medium", rows=len(table) // 5)
    assert 4 <= lazy.npartitions <= 7
    assert lazy["common_offset"].compute().tolist() == table["common_offset"].tolist()
    os.truncate(path, 9000)
    with pytest.raises(ks.DamagedTraceError):
        lazy.compute()


def test_bad_files_are_listed(tmp_path):
    cut = str(shutil.copyfile(ks.sample(), tmp_path / "cut.dat"))
    os.truncate(cut, 100_000)
    with pytest.warns(UserWarning, match="left out 1 file:\n.*cut.dat: damaged"):
        lazy = read_events([cut, ks.sample()], "sched_switch")
    assert len(lazy) == len(ks.open(ks.sample())["sched_switch"])
    errors = {}
    read_events([cut, ks.sample()], "sched_switch", errors=errors)
    assert [*errors] == [cut]
    with pytest.raises(ks.Error, match="Did you mean"):
        read_events(ks.sample(), "sched_swich")
