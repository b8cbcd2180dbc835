"""What an export holds, so that it can be used without the recording."""

import json

import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import ksharkpy as ks
from ksharkpy.export import folders
from tests.batch.test_gates import periodic, starving
from tests.support import DATA
from tests.writer.story import NEW_LETTERS, OLD_LETTERS, Story
from tests.writer.workload import write_unlike_kernels


def assert_contains(new, old):
    if isinstance(old, dict):
        for key in old.keys() - {"layout", "ksharkpy", "path"}:
            assert_contains(new[key], old[key])
        assert old.keys() <= new.keys()
    elif isinstance(old, list):
        for pair in zip(new, old, strict=True):
            assert_contains(*pair)
    else:
        assert new == old


def test_layout_2_only_adds_to_layout_1(tmp_path):
    trace = ks.open(DATA / "instances.dat")
    view = trace.select(events=["sched_switch", "softirq_entry"], end="+20ms")
    ks.export.parquet(view, tmp_path / "new")
    old, new = DATA / "layout-1", tmp_path / "new"
    manifests = [json.loads((each / "_ksharkpy.json").read_text()) for each in (new, old)]
    assert [each["layout"] for each in manifests] == [2, 1]
    assert_contains(*manifests)
    for name in (table["file"] for table in manifests[1]["tables"].values()):
        before, after = pq.read_table(old / name), pq.read_table(new / name)
        kept = after.select(range(before.num_columns))
        assert (kept.schema.types, kept.to_pydict()) == (before.schema.types, before.to_pydict())
        assert_contains(
            *(json.loads(each.schema.metadata[b"ksharkpy"]) for each in (after, before))
        )


def test_each_kernels_own_labels_and_the_names_are_there(tmp_path):
    kernels = [(NEW_LETTERS, 256, b"new"), (OLD_LETTERS, 2048, b"old")]
    traces = [
        Story(letters, bit, {7: name})
        .switch(1, 7)
        .switch(2, 0, bit)
        .switch(3, 7, 256)
        .open(tmp_path / name.decode())
        for letters, bit, name in kernels
    ]
    [file] = ks.export.parquet(ks.merge(traces), tmp_path / "out").values()
    columns = "prev_state, prev_state_label, common_comm"
    assert duckdb.sql(f"select {columns} from '{file}' where ts > 1000").fetchall() == [
        (256, "R+", "new"),
        (2048, "R+", "old"),
        (256, "R+", "<idle>"),
        (256, "W", "<idle>"),
    ]
    tasks = pd.read_parquet(tmp_path / "out" / "_tasks.parquet").query("pid == 7")
    assert tasks[["comm", "stream"]].to_numpy().tolist() == [["new", 0], ["old", 1]]
    lazy = ks.batch.read_events(traces, "sched_switch", ["prev_state"], labels=True)
    assert lazy["prev_state_label"].compute().tolist() == ["R", "R+", "R+", "R", "R+", "W"]


def test_only_what_the_kernel_prints_as_a_symbol_gets_one(tmp_path):
    trace = ks.open(ks.sample()).select(events="hrtimer_expire_entry")
    [file] = ks.export.csv(trace, tmp_path / "out").values()
    frame = pd.read_csv(file)
    assert [name for name in frame if name.endswith("_label")] == ["function_label"]
    printed = [text.split("function=")[1].split()[0] for text in trace.info(trace.load_matrix())]
    assert frame["function_label"].tolist() == printed


@pytest.mark.parametrize("rows", [1, 1000])
def test_pandas_reads_nullable_wide_numbers_exactly(tmp_path, monkeypatch, rows):
    monkeypatch.setattr(folders, "ROWS_AT_ONCE", rows)
    text = tmp_path / "trace.txt"
    text.write_text(
        "a-5 [000] 1.000001: probe: at=0xffffffff81000001 n=1\na-5 [000] 1.000002: probe: n=2\n"
    )
    [file] = ks.export.parquet(ks.open(text), tmp_path / "text").values()
    for frame in (pd.read_parquet(file), pa.table(ks.open(text)["probe"]).to_pandas()):
        assert frame["at"].tolist() == [0xFFFFFFFF81000001, pd.NA]
    [file] = ks.export.parquet(ks.merge(write_unlike_kernels(tmp_path)), tmp_path / "two").values()
    assert pd.read_parquet(file)["file"].tolist() == [pd.NA, 2**62 + 1]


def test_categories_are_sorted_and_all_are_used(tmp_path):
    view = ks.open(ks.sample()).select(cpus=1, end="8s")
    waits = ks.analysis.wakeup_latency(view)
    file = ks.export.parquet(view, tmp_path / "out")["sched/sched_switch"]
    frames = [waits.frame, waits.uncertain, waits.worst(3), ks.analysis.task_states(view).frame]
    frames += [view.to_pandas(), view["sched_switch"][:5].to_pandas(), pd.read_parquet(file)]
    for frame in frames:
        columns = frame.select_dtypes("category")
        assert len(columns.columns) > 0
        for _, column in columns.items():
            assert column.cat.categories.tolist() == sorted(set(column.dropna()))


def test_categories_are_sorted_across_the_parts_of_a_table(tmp_path, monkeypatch):
    trace = ks.open(ks.sample())
    whole = ks.export.parquet(trace, tmp_path / "whole")
    monkeypatch.setattr(folders, "ROWS_AT_ONCE", 2000)
    files = ks.export.parquet(trace, tmp_path / "parts")
    assert pq.ParquetFile(files["sched/sched_switch"]).num_row_groups > 2
    for event, file in files.items():
        frame = pd.read_parquet(file)
        pd.testing.assert_frame_equal(frame, pd.read_parquet(whole[event]))
        assert pl.read_parquet(file).rows() == pl.read_parquet(whole[event]).rows()
        for _, column in frame.select_dtypes("category").items():
            assert column.cat.categories.tolist() == sorted(set(column.dropna()))


def test_a_result_is_exported_with_its_exclusions(path, tmp_path):
    waits = ks.analysis.wakeup_latency(starving(periodic({7: [50, 60, 70]}, lose=[1])).open(path))
    assert pl.DataFrame(waits)["duration"].to_list() == [50_000, 70_000]
    assert duckdb.sql("select max(duration) from waits").fetchall() == [(70_000,)]
    for export, read in ((ks.export.parquet, pd.read_parquet), (ks.export.csv, pd.read_csv)):
        files = export(waits, tmp_path / "out", overwrite=True)
        assert read(files["frame"])["duration"].tolist() == [50_000, 70_000]
        assert read(files["uncertain"])[["duration", "bound"]].to_numpy().tolist() == [
            [5 * 10**9, "at least"]
        ]
        about = json.loads((tmp_path / "out" / "_ksharkpy.json").read_text())
        assert about["excluded"] == {"lost": 1, "edge": 1, "unpaired": 0}
    assert json.loads(pa.table(waits).schema.metadata[b"ksharkpy"])["excluded"] == about["excluded"]
