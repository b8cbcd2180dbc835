"""Formats from outside ksharkpy. The manual's example in Python runs as a doctest."""

import os
import sysconfig

import numpy as np
import pytest

import ksharkpy as ks
from tests.support import ROOT, as_lists, compile_c, run_python


def install(folder, name, module):
    """What pip leaves of a package with an entry point. Returns the environment to find it by."""
    record = folder / f"{module}-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text(f"Name: {module}\nVersion: 1\n")
    (record / "entry_points.txt").write_text(f"[ksharkpy.formats]\n{name} = {module}\n")
    return {
        "PYTHONPATH": os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")]).rstrip(":")
    }


def compile_ticks(source, folder):
    includes = [f"-I{each}" for each in (ks.get_include(), sysconfig.get_path("include"))]
    compile_c(source, folder / "ticks.so", "-shared", "-fPIC", *includes)


def test_the_manuals_format_in_c_merges_with_a_real_trace(tmp_path):
    compile_ticks(ROOT / "docs/examples/ticks.c", tmp_path)
    stamps = 8 * 10**9 + np.arange(5000, dtype="<i8")[::-1] * 1000
    (tmp_path / "file").write_bytes(b"TICKS\0\0\0" + stamps.tobytes())
    script = """
        import sys, ksharkpy as ks
        merged = ks.merge([ks.sample(), sys.argv[1]])
        matrix, ticks = merged.load_matrix(), merged["tick"]
        print(merged.streams[1].format, len(matrix), (matrix["ts"][1:] >= matrix["ts"][:-1]).all())
        print(ticks["raw"][1], merged.info(ticks[:1])[0])
    """
    printed = run_python(script, tmp_path / "file", env=install(tmp_path, "ticks", "ticks"))
    assert printed == "ticks 50755 True\n8000001000 raw=8000000000\n"


def ticks_with(tmp_path, declaration, script):
    """Runs a script on the manual's format in C, whose field has these members changed."""
    source = (ROOT / "docs/examples/ticks.c").read_text()
    call = "if (ks_declare_field("
    (tmp_path / "ticks.c").write_text(source.replace(call, f"{declaration}\n{call}"))
    compile_ticks(tmp_path / "ticks.c", tmp_path)
    (tmp_path / "file").write_bytes(b"TICKS\0\0\0" + np.array([0, 3, 8, 0x101], "<i8").tobytes())
    script = f"import sys, ksharkpy as ks; trace = ks.open(sys.argv[1])\n{script}"
    return run_python(script, tmp_path / "file", env=install(tmp_path, "ticks", "ticks"))


def test_a_format_in_c_declares_labels(tmp_path):
    labels = """
        static const struct ks_label labels[] = {
            KS_LABEL_VALUE(0, "R"), KS_LABEL_FLAG(1, "S"), KS_LABEL_FLAG(2, "D"),
            {"+", .any_of = 0x100, .is_suffix = true}, {0}};
        raw.labels = labels;
    """
    script = "print(*trace.decode(trace['tick'], 'raw'))"
    assert ticks_with(tmp_path, labels, script) == "R S|D 0x8 S+\n"


def test_a_format_in_c_declares_a_field_that_some_records_lack(tmp_path):
    optional = "raw.size = 1; raw.is_optional = true; raw.presence_offset = 1;"
    script = "print(trace['tick']['raw'].tolist())"
    assert ticks_with(tmp_path, optional, script) == "[None, None, None, 1]\n"


def test_a_number_of_an_impossible_size_is_refused(tmp_path):
    script = "try: trace['tick']\nexcept ks.DamagedTraceError as error: print(error)"
    assert "the format of ticks/tick is corrupt" in ticks_with(tmp_path, "raw.size = 3;", script)


def test_an_entry_point_in_python(tmp_path):
    (tmp_path / "beats.py").write_text(
        "probe = lambda head: head.startswith(b'beats')\n"
        "read = lambda path: {'ts': [2, 1], 'event': ['up', 'down']}\n"
    )
    (tmp_path / "file").write_text("beats")
    script = "import sys, ksharkpy as ks; print(*ks.open(sys.argv[1]).to_pandas()['event'])"
    assert (
        run_python(script, tmp_path / "file", env=install(tmp_path, "beats", "beats"))
        == "beats/down beats/up\n"
    )


@pytest.fixture
def open_columns(path, monkeypatch):
    monkeypatch.setattr("ksharkpy.files.registry._python_formats", {})
    path.write_text("anything")

    def opened(**columns):
        ks.register_format("mine", lambda _: columns)
        return ks.open(path, format="mine")

    return opened


def test_columns_become_a_trace_like_any_other(open_columns):
    trace = open_columns(
        ts=[30, 10, 20],
        event=["a", "other/b", "a"],
        cpu=[1, 0, 0],
        pid=[7, 8, 9],
        word=["é", "", "long text"],
        level=np.ma.array([1.5, 0, 2.5], mask=[False, True, False]),
        pair=np.array([[1, 2], [3, 4], [5, 6]], ">i2"),
    )
    assert as_lists(trace["a"][["ts", "common_cpu", "common_pid", "word", "level", "pair"]]) == {
        "ts": [20, 30],
        "common_cpu": [0, 1],
        "common_pid": [9, 7],
        "word": ["long text", "é"],
        "level": [2.5, 1.5],
        "pair": [[5, 6], [1, 2]],
    }
    assert "level" not in trace["other/b"]
    assert trace.select(where='a: word ~ "long*"').load_matrix()["pid"].tolist() == [9]
    assert (trace.health().ok, trace.streams[0].format, "mine" in ks.formats()) == (
        True,
        "mine",
        True,
    )


def test_cpu_and_pid_may_be_left_out(open_columns):
    trace = open_columns(ts=np.arange(5000)[::-1], event=["a"] * 5000)
    assert trace.load_matrix()[0] == {"event": 0, "cpu": -1, "pid": -1, "offset": 4999, "ts": 0}
    assert trace.health().cpus["cpu"].tolist() == [-1]
    assert len(open_columns(ts=[], event=[]).load_matrix()) == 0


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"ts": [1]}, "required"),
        ({"ts": [1.5], "event": ["a"]}, "'ts' must hold integers"),
        ({"ts": [1, 2], "event": ["a"]}, "differ in length"),
        ({"ts": [1], "event": ["a"], "cpu": [40000]}, "'cpu' must hold"),
        ({"ts": [1], "event": ["a"], "a b": [1]}, "C identifier"),
    ],
)
def test_bad_columns_name_the_file_and_the_cause(open_columns, columns, message):
    with pytest.raises(ks.FormatError, match=rf"trace\.dat: format 'mine'.*{message}"):
        open_columns(**columns)


def test_a_built_in_name_is_not_to_be_had():
    with pytest.raises(ks.FormatError, match="already"):
        ks.register_format("trace.dat", dict)
