import pytest

import ksharkpy as ks
from tests.writer.lines import LOST, opened


def switch(before, state, after):
    names = ["task" if pid else "swapper/0" for pid in (before, after)]
    return (
        f"sched_switch: prev_comm={names[0]} prev_pid={before} prev_prio=120 prev_state={state} "
        f"==> next_comm={names[1]} next_pid={after} next_prio=120"
    )


@pytest.fixture
def trace():
    return ks.open(ks.sample())


@pytest.fixture
def worked(tmp_path):
    """Task 7 runs on CPU 0, and wakes task 8 at 30 us. That gets CPU 1 at 50 us."""
    idle, second = {"cpu": 1, "pid": 0}, {"cpu": 1, "pid": 8}
    return opened(
        tmp_path,
        [
            (0, switch(0, "R", 7), {"pid": 0}),
            (0, switch(8, "S", 0), second),
            (10, "tracing_mark_write: B|7|<b>frame</b>"),
            (12, "tracing_mark_write: C|7|queue|4"),
            (20, "tracing_mark_write: E|7"),
            (30, "sched_waking: comm=task pid=8 prio=120 target_cpu=001"),
            (40, "tracing_mark_write: C|7|queue|2"),
            (50, switch(0, "R", 8), idle),
            (70, switch(8, "S", 0), second),
            (80, switch(7, "S", 0)),
            (100, LOST, idle),
            (100, switch(0, "R", 8), idle),
        ],
    )
