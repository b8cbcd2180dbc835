"""Markers and messages of trace_printk as events."""

import pickle
import random
import re

import numpy as np
import pytest

import ksharkpy as ks
from ksharkpy.export import kernelshark_session
from ksharkpy.load import parts
from tests.support import CORPUS, as_lists, needs_corpus, report
from tests.writer import sched
from tests.writer.tracedat import Buffer, TraceDat, write_trace

MESSAGES = [
    b"load: cpu=0 util=10 comm=my task\n",
    b"B|7|draw\n",
    b"temp: zone=big deg=41.5 hot=false\n",
    b"load:   cpu=1 util=-3 ts=0x10\n",
    b"load: no pairs here\n",
    b"a=1 b=2\n",
    b"temp: zone=little deg=39 hot=true",
]


def binary(path, messages, start=1000):
    records = [sched.marker(start + 1000 * i, text, 7 + i % 2) for i, text in enumerate(messages)]
    switch = sched.switch(start - 1000, 1, b"a", 7, b"b")
    return write_trace(path, {0: [switch, *records]}, events=sched.EVENTS).path


def text(path, messages, prefix="tracing_mark_write: "):
    lines = [
        f"b-{7 + i % 2} [000] 0.{i + 1:06}: {prefix}{each.decode().rstrip()}\n"
        for i, each in enumerate(messages)
    ]
    path.write_text(
        "a-1 [000] 0.000000: sched_switch: a:1 [120] S ==> b:7 [120]\n" + "".join(lines)
    )
    return path


@pytest.fixture(params=[binary, text])
def marked(request, tmp_path):
    return ks.open(request.param(tmp_path / "trace", MESSAGES))


def fields_of(table):
    return {name: values for name, values in as_lists(table).items() if "common_" not in name}


def stamps(trace):
    return (trace.load_matrix()["ts"] // 1000).tolist()


def test_a_marker_has_a_typed_table(marked):
    assert fields_of(marked["marker/load"]) == {
        "ts": [1000, 4000],
        "cpu": [0, 1],
        "util": [10, -3],
        "comm": ["my task", None],
        "ts_2": [None, 16],
    }
    temp = marked["marker:temp"]
    assert (temp["deg"].tolist(), temp["hot"].tolist()) == ([41.5, 39.0], [False, True])
    kinds = [field.kind for field in marked.event_format("marker/temp").fields]
    assert kinds == ["string", "float", "bool"]
    assert marked.to_pandas("marker/temp")["common_pid"].tolist() == [7, 7]
    tables = marked.load_events({"marker/load": ["util"], "sched_switch": []}, labels=True)
    assert [table.columns[-1] for table in tables.values()] == ["util", "common_offset"]


def test_the_recorded_events_stay_as_they_are(marked):
    assert ("marker/load" in marked, "marker/a" in marked, "load" in marked) == (True, False, False)
    assert set(marked.load_events()) == {"ftrace/print", "sched/sched_switch"}
    assert len(marked["print"]) == len(MESSAGES)
    with pytest.raises(ks.MissingEventError, match="Did you mean 'marker/load'"):
        marked["marker/laod"]
    with pytest.raises(ks.MissingFieldError, match="marker/load has no field 'x'"):
        marked.load_events({"marker/load": ["x"]})


def test_choosing_markers(marked):
    assert stamps(marked.select(events="marker/load")) == [1, 4]
    assert stamps(marked.select(events=["marker/*", "sched_switch"])) == [0, 1, 3, 4, 7]
    assert stamps(marked.select(events=["marker/load", "print"])) == [1, 2, 3, 4, 5, 6, 7]
    assert stamps(marked.exclude(events="marker/t*")) == [0, 1, 2, 4, 5, 6]
    view = pickle.loads(pickle.dumps(marked.select(events="marker/load", pids=8)))
    assert view["marker/load"]["util"].tolist() == [-3]
    assert view["marker/temp"]["deg"].dtype == np.float64
    assert np.flatnonzero(view.mask(marked.load_matrix())).tolist() == [4]
    after_plugin = marked.with_plugin(lambda batch: batch).select(events="marker/load", pids=7)
    assert after_plugin["marker/load"]["util"].tolist() == [10]


def test_kernelshark_cannot_show_a_choice_of_markers(tmp_path):
    view = ks.open(binary(tmp_path / "a.dat", MESSAGES)).select(events="marker/load")
    with pytest.raises(ValueError, match="no filter for marker events"):
        kernelshark_session(view, tmp_path / "session.json")


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ("marker/load: util < 0", [4]),
        ("marker/load: comm ~ 'my*'", [1]),
        ("marker/load: comm != 'x'", [1]),
        ("marker/load: common_pid == 8 && CPU == 0", [4]),
        ("marker: hot || cpu == 0", [1, 7]),
        (["marker/temp", "sched_switch, marker/load: next_pid == 7 || ts_2 == 16"], [0, 3, 4, 7]),
    ],
)
def test_filters_on_markers(marked, where, expected):
    assert stamps(marked.select(where=where)) == expected


def test_mistakes_in_filters(marked):
    with pytest.raises(ks.FilterError, match="no field 'utl'"):
        marked.select(where="marker/load: utl > 0")
    with pytest.raises(ks.FilterError, match="comm is text"):
        marked.select(where="marker/load: comm > 0")


def test_merged_traces_share_the_types(tmp_path):
    a = ks.open(binary(tmp_path / "a", [b"m: n=1 x=1", b"m: n=3 x=2"]))
    b = ks.open(binary(tmp_path / "b", [b"m: n=none y=2", b"k: n=0"], 1500))
    merged = ks.merge([a, b])
    assert fields_of(merged["marker/m"]) == {
        "ts": [1000, 1500, 2000],
        "n": ["1", "none", "3"],
        "x": [1, None, 2],
        "y": [None, 2, None],
    }
    assert merged.select(where="marker/m: x == 2").load_matrix()["ts"].tolist() == [2000]


def test_buffers_are_told_apart(tmp_path):
    buffers = [
        Buffer({0: [sched.marker(1000, b"m: n=1"), sched.marker(3000, b"k: n=2")]}),
        Buffer({0: [sched.marker(2000, b"k: n=3"), sched.marker(4000, b"m: n=4")]}, "other"),
    ]
    trace = ks.open(
        TraceDat(buffers, events=sched.EVENTS, compression="zstd").write(tmp_path / "t").path
    )
    assert stamps(trace.select(events="marker/m")) == [1, 4]


def test_trace_printk_in_the_kernels_text(tmp_path):
    messages = [b"tick: load: util=1", b"sched_slice: load: util=2", b"probe: util=3"]
    trace = ks.open(text(tmp_path / "trace", messages, prefix=""))
    assert trace["marker/load"]["util"].tolist() == [1, 2]
    assert trace["marker/probe"]["util"].tolist() == [3]
    assert stamps(trace.select(events="marker/*")) == [1, 2]


def test_too_many_keys_leave_the_message(tmp_path):
    messages = [b"m: k%d=1" % number for number in range(300)]
    table = ks.open(binary(tmp_path / "trace", messages))["marker/m"]
    assert table["message"].tolist() == [each.decode() for each in messages]


@pytest.mark.parametrize("seed", range(10))
def test_markers_read_as_a_texts_events_do_even_in_parts(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(parts, "LEAST_WINDOW_ROWS", 50)
    rng = random.Random(seed)
    values = ["1", "-7", "0x1f", "2.5", "true", "a b", '"q r=1"', "ffffffff81000000", "", "é", "9,"]
    kinds = {key: rng.sample(values, rng.randint(1, 2)) for key in ["a", "b", "c", "a_2", "ts"]}
    messages = [
        "own: " + " ".join(f"{key}={rng.choice(kinds[key])}" for key in rng.choices([*kinds], k=3))
        for _ in range(400)
    ]
    encoded = [each.encode() for each in messages]
    expected = fields_of(ks.open(text(tmp_path / "text", encoded, prefix=""))["text/own"])
    trace = ks.open(binary(tmp_path / "binary", encoded))
    assert fields_of(trace["marker/own"]) == expected
    pieces = [fields_of(part) for part in trace.iter_events("marker/own", rows=70)]
    assert {name: [v for part in pieces for v in part[name]] for name in expected} == expected


@needs_corpus
def test_trace_printk_without_a_name_goes_by_its_function(tmp_path):
    file = CORPUS / "public" / "arm64-rtapp-bprint-v6.dat"
    printed = report(file)
    expected = [*map(int, re.findall(r"enqueue_task_fair: .* q_avg=(\d+)", printed))]
    (tmp_path / "report").write_text(printed)
    assert len(expected) > 1000
    for each in (file, tmp_path / "report"):
        assert ks.open(each)["marker/enqueue_task_fair"]["q_avg"].tolist() == expected
