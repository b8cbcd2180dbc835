"""Task names over time."""

import pytest

import ksharkpy as ks
from tests.support import DATA, as_lists
from tests.writer import sched
from tests.writer.tracedat import Buffer, TraceDat


@pytest.fixture
def trace(path):
    top = [
        sched.marker(5, b"", pid=7),
        sched.fork(10, 1, b"sh", 5),
        sched.execute(20, 5, b"/usr/bin/a-very-long-program-name"),
        sched.marker(25, b"", pid=5),
        sched.rename(30, 7, b"before", b"after"),
        sched.fork(40, 1, b"sh", 5),
        sched.marker(45, b"", pid=5),
        sched.marker(46, b"", pid=404),
    ]
    other = [sched.switch(50, 0, b"swapper/1", 5, b"last")]
    cmdlines = b"5 last\n8 two\nlines\n9 with space\n"
    TraceDat(
        [Buffer({0: top}), Buffer({1: other}, "b")], events=sched.EVENTS, cmdlines=cmdlines
    ).write(path)
    return ks.open(path, buffers=[""])


def test_a_pid_has_the_name_of_the_moment(trace):
    times = (0, 19, 20, 39, 40, 50, None)
    assert [trace.comm(5, ts) for ts in times] == [
        "sh",
        "sh",
        *["a-very-long-pro"] * 2,
        "sh",
        "last",
        "last",
    ]
    assert [trace.comm(7, ts) for ts in (0, 29, "30ns")] == ["before", "before", "after"]


def test_saved_names_fill_in(trace):
    assert [trace.comm(pid) for pid in (0, 8, 9, 404)] == [
        "<idle>",
        "two\nlines",
        "with space",
        "<...>",
    ]


def test_tasks_lists_each_name(trace):
    tasks = trace.tasks()
    assert as_lists(tasks[tasks["pid"] == 5]) == {
        "pid": [5] * 4,
        "comm": ["sh", "a-very-long-pro", "sh", "last"],
        "since": [None, 20, 40, 50],
        "tgid": [5, 5, None, None],
        "process": ["a-very-long-pro", "a-very-long-pro", None, None],
    }


def test_frames_records_and_views_use_the_name_of_the_moment(trace):
    markers = trace.to_pandas("print")
    assert markers["common_comm"].tolist() == ["before", "a-very-long-pro", "sh", "<...>"]
    assert trace.record(markers["common_offset"][1]).comm == "a-very-long-pro"
    assert trace.select(pids="a-very-*").load_matrix()["ts"].tolist() == [20, 25]
    assert trace.select(events="print").comm(5, 25) == "a-very-long-pro"


def test_a_real_pid_that_three_programs_used():
    trace = ks.open(DATA / "pid-reuse.dat")
    exits = trace["sched_process_exit"]
    exits = exits[exits["pid"] == 5000]
    assert (
        [trace.comm(5000, ts) for ts in exits["ts"]]
        == exits["comm"].tolist()
        == ["ls", "date", "uname"]
    )


def test_a_real_name_with_a_newline_hides_no_other():
    trace = ks.open(DATA / "comm-newline.dat")
    assert any("\n" in name for name in trace.tasks()["comm"])
    assert "<...>" not in set(trace.to_pandas()["comm"])
