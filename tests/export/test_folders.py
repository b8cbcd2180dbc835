import csv
import io
import json
import os
import resource
import signal
import subprocess
import sys

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.export import folders
from ksharkpy.export.csv_files import write_csv
from ksharkpy.export.staging import workspace
from tests.support import DATA, as_lists, run_python
from tests.writer.kernel import Event
from tests.writer.pages import Record
from tests.writer.story import Story
from tests.writer.tracedat import write_trace
from tests.writer.workload import write_unlike_kernels


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def _small_parts(monkeypatch):
    monkeypatch.setattr(folders, "ROWS_AT_ONCE", 1)


def listing(folder):
    return sorted(str(each.relative_to(folder)) for each in folder.rglob("*"))


@pytest.mark.usefixtures("_small_parts")
@pytest.mark.parametrize(
    "name", ["field-zoo.dat", "instances.dat", "perf-mixed.data", "markers-text.kernel.txt"]
)
@pytest.mark.unsanitized
def test_every_value_and_type_is_kept(out, name):
    trace = ks.open(DATA / name)
    files, tables = ks.export.parquet(trace, out), trace.load_events()
    assert [*files] == [*tables]
    for event, table in tables.items():
        read = pq.read_table(files[event]).select(range(len(table.columns)))
        assert read.to_pydict() == as_lists(table)
        types = (
            str(each.schema.types).replace("large_string", "string").replace("element", "item")
            for each in (read, pa.table(table))
        )
        assert len({*types}) == 1
        stamps = table["ts"].tolist()
        assert pd.read_parquet(files[event])["ts"].tolist() == stamps
        assert pl.read_parquet(files[event])["ts"].to_list() == stamps
        assert [row[0] for row in duckdb.read_parquet(str(files[event])).fetchall()] == stamps


@pytest.mark.usefixtures("_small_parts")
def test_unlike_kernels_share_one_table(tmp_path, out):
    [file] = ks.export.parquet(ks.merge(write_unlike_kernels(tmp_path)), out).values()
    assert pq.read_table(file).select(range(5, 10)).to_pydict() == {
        "state": [-1, 2**64 - 1],
        "wide": [2**32 - 1, -7],
        "gone": ["abc", None],
        "list": [[1, 2], [3, 4, 5]],
        "file": [None, 2**62 + 1],
    }


def test_the_metadata(path, out):
    trace = Story().tick(1).lose().tick(9).open(path, clock="mono").select(cpus=0)
    [file] = ks.export.parquet(ks.merge([trace], [5]), out).values()
    about = json.loads(pq.read_metadata(file).metadata[b"ksharkpy"])
    assert (about["layout"], about["event"], about["is_view"]) == (2, "test/tick", True)
    assert (
        about["streams"][0].items()
        >= {"path": str(path), "clock": "mono", "clock_offset": 5}.items()
    )
    assert about["losses"] == {
        "gaps": 1,
        "events": 7,
        "places": [{"ts": 9005, "cpu": 0, "count": 7}],
    }
    tables = json.loads((out / "_ksharkpy.json").read_text())["tables"]
    assert tables == {"test/tick": {"file": "test.tick.parquet", "rows": 2}}


@pytest.mark.parametrize("export", [ks.export.parquet, ks.export.csv])
def test_event_names_stay_in_the_folder(tmp_path, path, out, export):
    names = [
        ("..", "x"),
        ("/tmp", "y"),
        ("a/../..", "z"),
        ("a.b", "c"),
        ("", "d"),
        ("s", "n" * 200),
    ]
    events = tuple(Event(name, n, system=system) for n, (system, name) in enumerate(names, 1))
    write_trace(path, {0: [Record(n, n) for n in range(1, 7)]}, events=events)
    files = export(ks.open(path), out)
    assert len({*files.values()}) == 6
    assert all(
        file.parent == out and file.is_file() and file.name[0] != "." for file in files.values()
    )
    assert len(listing(tmp_path)) == 10


def test_nothing_is_replaced_unless_asked(out):
    trace = ks.open(DATA / "instances.dat")
    ks.export.parquet(trace, out)
    (out / "notes.txt").write_text("mine")
    before = listing(out)
    with pytest.raises(FileExistsError, match="overwrite"):
        ks.export.parquet(trace, out)
    assert listing(out) == before
    ks.export.csv(trace.select(events="sched_switch"), out, overwrite=True)
    assert listing(out) == ["_ksharkpy.json", "_tasks.csv", "notes.txt", "sched.sched_switch.csv"]


@pytest.mark.usefixtures("_small_parts")
@pytest.mark.parametrize("exists", [False, True])
def test_a_failure_midway_leaves_what_was_there(tmp_path, out, monkeypatch, exists):
    trace = ks.open(DATA / "lost-live.dat")
    if exists:
        ks.export.parquet(trace.select(events="sched_switch"), out)
    before = {name: (tmp_path / name).stat().st_size for name in listing(tmp_path) if "." in name}
    parts = iter([folders.load_tables] * 2)

    def failing(*arguments):
        if load := next(parts, None):
            return load(*arguments)
        raise KeyboardInterrupt

    monkeypatch.setattr(folders, "load_tables", failing)
    with pytest.raises(KeyboardInterrupt):
        ks.export.parquet(trace, out, overwrite=True)
    assert listing(tmp_path) == ["out"] * exists + [*before]
    assert all((tmp_path / name).stat().st_size == size for name, size in before.items())


def test_more_events_than_open_files(path, out):
    count = len(os.listdir("/proc/self/fd")) + 60  # noqa: PTH208
    events = tuple(Event(f"e{n}", n) for n in range(1, count))
    write_trace(path, {0: [Record(n, n) for n in range(1, count)]}, events=events)
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (count - 20, limits[1]))
    try:
        assert len(ks.export.parquet(ks.open(path), out)) == count - 1
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)


@pytest.mark.unsanitized
def test_memory_is_bounded(large_trace, out):
    code = """
        import re, sys, pyarrow.parquet, ksharkpy as ks
        def peak(): return int(re.findall(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[0])
        ks.export.folders.ROWS_AT_ONCE = 50_000
        ks.export.parquet(ks.open(ks.sample()), sys.argv[2])
        before = peak()
        ks.export.parquet(ks.open(sys.argv[1]), sys.argv[2], overwrite=True)
        print((peak() - before) // 1024)
    """
    assert int(run_python(code, large_trace, out)) < 100  # the tables take 130 MiB


@pytest.mark.usefixtures("_small_parts")
def test_csv_holds_no_formula_and_no_escape_code(path, out):
    names = {1: b"=1+1", 2: b' @x,"y', 3: b"-\x1b[0m\n", 4: b"plain"}
    story = Story(names=names)
    for pid in names:
        story.switch(pid, pid, -1, cpu=pid)
    [file] = ks.export.csv(story.open(path), out).values()
    rows = [*csv.DictReader(file.read_text().splitlines())]
    assert [row["next_comm"] for row in rows] == ["'=1+1", "' @x,\"y", "'-\\x1b[0m\\n", "plain"]
    assert [(row["ts"], row["prev_state"]) for row in rows] == [(f"{n}000", "-1") for n in names]


def test_an_empty_trace_has_no_table_of_events(out):
    assert ks.export.parquet(ks.open(DATA / "empty.dat"), out) == {}
    assert listing(out) == ["_ksharkpy.json", "_tasks.parquet"]


@pytest.mark.parametrize("delimiter", ",;\t")
@settings(max_examples=25)
@given(st.lists(st.text('=+-@;,\t" a\r', max_size=8), min_size=1, max_size=5))
@example(["a;=1+1;", 'a;"=1', "a\t=1"])
def test_no_cell_is_a_formula_whatever_the_reader_splits_on(delimiter, texts):
    written = io.BytesIO()
    lists = [np.array([text], object) for text in texts]
    write_csv(pd.DataFrame({"a": texts, "b": pd.Categorical(texts), ";=c": lists}), written)
    rows = [*csv.reader(written.getvalue().decode().splitlines(), delimiter=delimiter)]
    assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@"))]


@given(
    st.lists(
        st.tuples(
            st.integers(-(2**63), 2**63 - 1), st.none() | st.integers(0, 2**64 - 1), st.floats()
        )
    )
)
def test_numbers_are_written_as_pandas_writes_them(rows):
    columns = {
        dtype: pd.array([row[place] for row in rows], dtype)
        for place, dtype in enumerate(["int64", "UInt64", "float64"])
    }
    frame, written = pd.DataFrame(columns), io.BytesIO()
    frame["small"], frame["flag"] = frame["int64"].astype("int8"), frame["int64"] > 0
    write_csv(frame, written)
    assert written.getvalue().decode() == frame.to_csv(index=False)


@pytest.mark.parametrize("exists", [False, True])
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_an_export_that_is_ended_leaves_nothing_in_the_way(tmp_path, ending, exists):
    out = tmp_path / "deep" / "out"
    if exists:
        out.mkdir(parents=True)
    code = f"""if True:
        import os, signal, sys, ksharkpy as ks
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        ks.export.folders.load_tables = lambda *_: signal.raise_signal({int(ending)})
        ks.export.csv(ks.open(ks.sample()), sys.argv[1])
    """
    assert subprocess.run([sys.executable, "-c", code, out], check=False).returncode == -ending
    if ending != signal.SIGKILL:
        assert listing(tmp_path) == (["deep", "deep/out"] if exists else [])
    ks.export.csv(ks.open(DATA / "empty.dat"), out)
    assert listing(tmp_path) == [
        "deep",
        "deep/out",
        "deep/out/_ksharkpy.json",
        "deep/out/_tasks.csv",
    ]


def test_the_workspace_of_a_running_export_is_left_alone(tmp_path, out):
    with workspace(tmp_path) as other:
        (other / "part").touch()
        ks.export.csv(ks.open(DATA / "empty.dat"), out)
        assert (other / "part").exists()
