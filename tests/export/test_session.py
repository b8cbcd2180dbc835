"""Sessions, as libkshark imports them."""

import json
import os
import shutil
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.export import kernelshark_session
from tests.support import CORPUS, DATA, ROOT, needs_corpus, run_python
from tests.writer.pages import Discarded, NewPage, Record
from tests.writer.story import US, S, Story
from tests.writer.tracedat import Buffer, TraceDat, write_trace

GAP = -75
IMPORT = """
    import json, sys
    sys.path.append(sys.argv[2])
    from benchmarks.libkshark import KShark
    rows = KShark().import_session(sys.argv[1])
    print()
    print(json.dumps([(r.stream_id, r.cpu, r.ts, r.event_id, r.visible, r.offset) for r in rows]))
"""
PASSES_FILTERS = 4


class Entry(NamedTuple):
    stream: int
    cpu: int
    ts: int
    event: int
    visible: int
    offset: int


@pytest.fixture
def target(tmp_path):
    return tmp_path / "session.json"


def imported(target):
    """The session, the rows of KernelShark's table, and those that its markers are on."""
    session = json.loads(target.read_text())
    rows = [Entry(*row) for row in json.loads(run_python(IMPORT, target, ROOT).splitlines()[-1])]
    marks = (session["Markers"][name] for name in ("markA", "markB"))
    return session, rows, [rows[mark["row"]] for mark in marks if mark["isSet"]]


@pytest.mark.parametrize(
    "name",
    ["lost-live.dat", "s390x-lost.dat", "instances.dat", "instances-v6.dat", "i686-instances.dat"],
)
def test_markers_are_on_their_records(target, name):
    trace = ks.merge([DATA / name, DATA / "lost-live.dat"], [1234, -5])
    matrix = trace.load_matrix()
    own = matrix[matrix["stream"] < len(trace.streams) - 1]
    a, b = own[len(own) * 9 // 10], matrix[-7]
    kernelshark_session(trace, target, marker_a=a, marker_b=b)
    _, rows, marked = imported(target)
    assert sum(row.event != GAP for row in rows) == len(matrix) < len(rows)
    assert [row[:3] for row in marked] == [(row["stream"], row["cpu"], row["ts"]) for row in (a, b)]


ITEMS = st.lists(st.sampled_from([0, 1, 4, 12, "gap", "late gap", "back"]), min_size=1, max_size=12)


@settings(max_examples=25)
@given(st.lists(ITEMS, min_size=2, max_size=3), st.data())
def test_rows_count_gaps_ties_and_backward_stamps(path, target, cpus, data):
    def items(steps):
        now = 1000
        yield Record(now)
        for step in steps:
            now += {"gap": 3, "late gap": 3, "back": -6}.get(step, step)
            yield from {
                "gap": [NewPage(lost=2)],
                "late gap": [NewPage(lost=2, ts=now - 1), Discarded(1)],
                "back": [NewPage()],
            }.get(step, [])
            yield Record(now)

    written = write_trace(path, {cpu: [*items(steps)] for cpu, steps in enumerate(cpus)}, version=6)
    chosen = [data.draw(st.sampled_from(written.rows)) for _ in "ab"]
    kernelshark_session(ks.open(path), target, marker_a=chosen[0], marker_b=chosen[1])
    assert [row.offset for row in imported(target)[2]] == [row.offset for row in chosen]


def test_around_a_sample_among_records_of_one_time(path, target):
    story = (
        Story()
        .asleep(5)
        .switch(6, 7, cpu=2)
        .tick(100, 1)
        .waking(100, target=55, cpu=2)
        .waking(100, cpu=2)
    )
    story.tick(500).switch(500, 300).switch(500, 100, S).tick(500, 1).tick(900)
    trace = ks.merge([DATA / "idle-cpus.dat", story.open(path, version=6)], [0, 7])
    waits = ks.analysis.wakeup_latency(trace).frame
    kernelshark_session(trace, target, around=waits[waits["stream"] == 1])
    session, _, marked = imported(target)
    a, b = (trace.record(row.offset, row.stream) for row in marked)
    assert (a.name, a.fields["pid"], b.fields["next_pid"]) == ("sched/sched_waking", 100, 100)
    assert session["Model"]["range"] == [7, 600 * US + 7]
    plots = [(each["CPUPlots"], each["TaskPlots"]) for each in session["data streams"]]
    assert plots == [([], []), ([0, 2], [100, 7])]


def test_times_as_markers_and_chosen_plots(target):
    trace = ks.open(ks.sample())
    kernelshark_session(
        trace, target, "8s", "8.5s", cpus=[3, 1], tasks="rcu_preempt", marker_b="8.25s"
    )
    session, rows, marked = imported(target)
    assert [row.ts for row in marked] == [min(row.ts for row in rows if row.ts >= 8_250_000_000)]
    assert session["Model"]["range"] == [8 * 10**9, 85 * 10**8]
    assert [session["data streams"][0][name] for name in ("CPUPlots", "TaskPlots")] == [
        [1, 3],
        [15],
    ]


@pytest.mark.parametrize(
    "narrow",
    [
        lambda t: t.select(events="sched_*", cpus=[0, 2]).exclude(events="sched_waking"),
        lambda t: t.exclude(events="softirq_*", cpus=1, pids=[0, 225]),
        lambda t: t.select(pids=[225, 226]),
        lambda t: t.select(pids=225).select(pids=226),
        lambda t: t.select(where='sched_switch: prev_pid == 0 && next_comm ~ "k*[0-9]"'),
        lambda t: t.select(
            where=["sched_switch: prev_pid == 0", "softirq_entry", "softirq_exit: vec > 6"]
        ).select(where=".*: CPU != 2"),
    ],
)
def test_filters_show_what_the_view_shows(target, narrow):
    view = narrow(ks.open(DATA / "instances.dat"))
    kernelshark_session(view, target)
    rows = imported(target)[1]
    matrix = view.load_matrix()
    assert len(matrix) < len(rows)
    shown = [row[:3] for row in rows if row.visible & PASSES_FILTERS]
    assert shown == [*zip(matrix["stream"], matrix["cpu"], matrix["ts"], strict=True)]


def test_an_instance_gets_a_file_beside_the_session(tmp_path, target):
    buffers = [Buffer({0: [Record(5)]}), Buffer({0: [Record(7)], 1: [Record(6)]}, "../a.b")]
    TraceDat(buffers).write(tmp_path / "trace.dat")
    trace = ks.open(tmp_path / "trace.dat").exclude(streams=0)
    kernelshark_session(trace, target, marker_a=7)
    _, rows, marked = imported(target)
    assert ([row.ts for row in rows], marked) == ([6, 7], rows[1:])
    assert (tmp_path / "session.1-%2E%2E%2Fa%2Eb.dat").exists()
    assert len([*tmp_path.iterdir()]) == 3


@needs_corpus
@pytest.mark.parametrize("name", ["instances-top-empty", "lost-overwrite", "clock-date-v6"])
def test_more_recordings(target, name):
    trace = ks.open(CORPUS / "recorded" / f"{name}.dat")
    last = trace.load_matrix()[-1]
    kernelshark_session(trace, target, marker_a=last)
    assert [row[1:3] for row in imported(target)[2]] == [(last["cpu"], last["ts"])]


def test_what_kernelshark_cannot_open_is_refused_and_nothing_is_written(tmp_path, target):
    sample = ks.open(ks.sample())
    renamed = shutil.copy(ks.sample(), tmp_path / "trace.bin")
    target.write_text("earlier")
    for trace, file, options, error, words in [
        (ks.open(DATA / "perf-zstd.data"), target, {}, ks.FormatError, "only trace.dat"),
        (ks.open(renamed), target, {}, ks.FormatError, "ends in .dat"),
        (ks.open(DATA / "empty.dat"), target, {}, ks.MissingRecordError, "no records"),
        (sample, tmp_path / "session", {}, ValueError, "ends in .json"),
        (sample, tmp_path / "no" / "s.json", {}, FileNotFoundError, "/no'"),
        (sample.exclude(start="8s", end="9s"), target, {}, ValueError, "stretch of time"),
        (sample, target, {"marker_a": "99s"}, ks.MissingRecordError, "no record"),
        (sample, target, {"marker_a": 8.5}, TypeError, "unit"),
    ]:
        with pytest.raises(error, match=words):
            kernelshark_session(trace, file, **options)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["session.json", "trace.bin"]
    assert target.read_text() == "earlier"


@pytest.mark.parametrize("content", ['{"mine": 1}', "[]", "no JSON", ""])
def test_a_session_replaces_only_a_session(target, content):
    trace = ks.open(ks.sample())
    kernelshark_session(trace, kernelshark_session(trace, target))
    target.write_text(content)
    with pytest.raises(FileExistsError, match="no KernelShark session"):
        kernelshark_session(trace, target)
    assert target.read_text() == content


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o444])
def test_a_copy_is_as_private_as_its_source_and_replaces_only_a_copy(tmp_path, target, mode):
    source = shutil.copyfile(DATA / "instances.dat", tmp_path / "trace.dat")
    source.chmod(mode)
    view = ks.open(source).select(streams="irqs")
    kernelshark_session(view, kernelshark_session(view, target))
    [copy] = tmp_path.glob("session.*.dat")
    assert copy.stat().st_mode & 0o777 & ~mode == 0
    target.unlink()
    with pytest.raises(FileExistsError, match="not this session's copy"):
        kernelshark_session(view, target)


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_source_that_has_changed_is_noticed(tmp_path, target, is_replaced):
    source = shutil.copyfile(ks.sample(), tmp_path / "trace.dat")
    trace = ks.open(source)
    trace.load_matrix()
    if is_replaced:
        shutil.copyfile(DATA / "markers.dat", tmp_path / "new").replace(source)
    else:
        os.utime(source, (1, 1))
    with pytest.raises(ks.FileChangedError):
        kernelshark_session(trace, target)
    assert not target.exists()
