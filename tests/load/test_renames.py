"""Names after execs and renames whose own fields do not tell them."""

import pytest

import ksharkpy as ks
from tests.writer import sched
from tests.writer.sched import execute, fork, rename, rename_without_pid, switch
from tests.writer.tracedat import Buffer, TraceDat

WITHOUT_PID = (sched.SWITCH, sched.FORK, sched.EXEC, sched.RENAME_WITHOUT_PID)


def opened(path, records, events=sched.EVENTS, saved=b""):
    TraceDat([Buffer({0: records})], events=events, cmdlines=saved).write(path)
    return ks.open(path)


@pytest.mark.parametrize("filename", [b"/dev/fd/3", b"/proc/self/fd/3", b"/tmp/run.sh"])
@pytest.mark.parametrize("has_pid", [False, True])
def test_the_kernels_name_wins_over_the_path(path, filename, has_pid):
    renaming = (rename if has_pid else rename_without_pid)(10, 5, b"sh", b"tool")
    trace = opened(
        path, [renaming, execute(20, 5, filename)], sched.EVENTS if has_pid else WITHOUT_PID
    )
    assert [trace.comm(5, ts) for ts in (5, 15, 25)] == ["sh", "tool", "tool"]


@pytest.mark.parametrize(
    ("later", "saved", "name"),
    [
        ([switch(30, 5, b"tool", 0, b"idle")], b"", "tool"),
        ([switch(30, 5, b"3", 0, b"idle")], b"", "3"),
        ([], b"5 tool\n", "tool"),
        ([], b"", "3"),
        ([execute(30, 5, b"/bin/ls"), switch(40, 5, b"ls", 0, b"idle")], b"5 ls\n", "3"),
    ],
)
def test_an_exec_by_descriptor_takes_the_name_that_is_seen_next(path, later, saved, name):
    trace = opened(path, [fork(10, 1, b"sh", 5), execute(20, 5, b"/dev/fd/3"), *later], saved=saved)
    assert [trace.comm(5, ts) for ts in (15, 25)] == ["sh", name]


@pytest.mark.parametrize("is_saved", [False, True])
def test_a_task_renames_its_threads_and_itself(path, is_saved):
    records = [
        fork(1, 5, b"server", 6),
        fork(2, 5, b"server", 7),
        rename_without_pid(10, 5, b"server", b"reader"),
        rename_without_pid(20, 5, b"server", b"main"),
        rename_without_pid(30, 5, b"server", b"writer"),
    ]
    if not is_saved:
        records += [switch(40, 5, b"main", 6, b"reader"), switch(50, 6, b"reader", 7, b"writer")]
    trace = opened(path, records, WITHOUT_PID, b"5 main\n6 reader\n7 writer\n" if is_saved else b"")
    assert [[trace.comm(pid, ts) for pid in (5, 6, 7)] for ts in (5, 15, 25, 35)] == [
        ["server", "server", "server"],
        ["server", "reader", "server"],
        ["main", "reader", "server"],
        ["main", "reader", "writer"],
    ]


def test_a_rename_is_the_writers_own_if_nothing_speaks_against_it(path):
    records = [rename_without_pid(10, 5, b"a", b"b"), rename_without_pid(20, 5, b"b", b"c")]
    trace = opened(path, records, WITHOUT_PID)
    assert [trace.comm(5, ts) for ts in (5, 15, 25)] == ["a", "b", "c"]
