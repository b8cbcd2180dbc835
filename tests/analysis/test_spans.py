"""Worked cases for the analyses that pair events."""

import pandas as pd
import pytest

from ksharkpy import analysis
from tests.writer import options
from tests.writer.story import S, Story, excluded, rows

ON_X86_64 = (options.text(5, "Linux host 6.1.0 x86_64"),)


def irq(story, start, end, number=5, name=b"eth0", **where):
    return story.add(start, "irq_handler_entry", number, name, **where).add(
        end, "irq_handler_exit", number, 1, **where
    )


def test_hard_interrupts_nest_in_soft_ones_and_share_lines(path):
    story = irq(Story().add(10, "softirq_entry", 3), 20, 50).add(110, "softirq_exit", 3)
    irq(irq(story, 120, 125), 125, 127, name=b"usb").add(130, "local_timer_entry", 236).add(
        134, "local_timer_exit", 236
    )
    result = analysis.interrupts(story.open(path))
    assert rows(result, "kind", "number", "name", "self_time", "depth") == [
        (10, 110, "soft", 3, "NET_RX", 70, 0),
        (20, 50, "hard", 5, "eth0", 30, 1),
        (120, 125, "hard", 5, "eth0", 5, 0),
        (125, 127, "hard", 5, "usb", 2, 0),
        (130, 134, "vector", 236, "local_timer", 4, 0),
    ]
    assert result.summary(by="kind", of="self_time")["total"].to_dict() == {
        "soft": 70_000,
        "hard": 37_000,
        "vector": 4000,
    }


def test_a_softirq_may_be_switched_out(path):
    story = Story().switch(0, 14).add(10, "softirq_entry", 1).switch(20, 99)
    irq(story, 30, 35).switch(60, 14, S).add(70, "softirq_exit", 1)
    assert rows(analysis.interrupts(story.open(path)), "pid", "self_time", "depth") == [
        (10, 70, 14, 20, 0),
        (30, 35, 99, 5, 0),
    ]


def test_only_a_gap_on_its_own_cpu_spoils_a_handler(path):
    story = (
        Story()
        .add(5, "softirq_exit", 1)
        .add(10, "softirq_entry", 1)
        .lose()
        .add(90, "softirq_exit", 1)
    )
    result = analysis.interrupts(irq(story, 20, 30, cpu=1).add(95, "softirq_entry", 1).open(path))
    assert (rows(result), excluded(result)) == ([(20, 30)], {"lost": 1, "edge": 2})


def call(story, start, end, number, ret=0, **where):
    if start is not None:
        story.add(start, "sys_enter", number, *[0] * 6, **where)
    return story if end is None else story.add(end, "sys_exit", number, ret, **where)


def test_system_calls_that_do_not_return_or_were_not_entered(path):
    story = call(Story(), 10, 20, 56, 101, pid=100)
    call(story, None, 22, 56, pid=101)
    call(story, 30, None, 15, pid=100)
    call(story, None, 35, -1, pid=100)
    call(story, 40, None, 0, pid=100)
    call(story, 45, None, 231, pid=101)
    call(story, None, 50, 0, -11, pid=100, cpu=1)
    result = analysis.syscalls(story.open(path, options=ON_X86_64))
    assert rows(result, "name", "nr", "ret") == [
        (10, 20, "clone", 56, 101),
        (40, 50, "read", 0, -11),
    ]
    assert excluded(result) == {"unpaired": 4}


@pytest.mark.parametrize(
    ("machine", "arch", "name"),
    [
        ("x86_64", None, "close"),
        ("i686", None, "read"),
        ("armv7l", None, "read"),
        ("s390x", None, "read"),
        ("aarch64", None, "io_cancel"),
        ("", None, "3"),
        ("", "arm64", "io_cancel"),
        ("x86_64", "i386", "read"),
    ],
)
def test_system_calls_are_named_for_the_architecture(path, machine, arch, name):
    uname = (options.text(5, f"Linux host 6.1.0 {machine}"),) if machine else ()
    trace = call(Story(), 1, 2, 3).open(path, options=uname)
    assert rows(analysis.syscalls(trace, arch=arch), "name") == [(1, 2, name)]
    with pytest.raises(ValueError, match="no architecture 'vax'"):
        analysis.syscalls(trace, arch="vax")


@pytest.mark.parametrize("has_raw", [False, True])
def test_named_events_count_once(path, has_raw):
    story = Story()
    call(story, 10 if has_raw else None, None, 0).add(10, "sys_enter_read", 0, 3).add(
        20, "sys_exit_read", 0, 8
    )
    call(story, None, 20 if has_raw else None, 0, 8)
    assert rows(analysis.syscalls(story.open(path)), "name", "nr", "ret") == [
        (10, 20, "read", 0, 8)
    ]


def test_a_call_across_a_gap_on_its_cpu_is_only_counted(path):
    story = (
        Story().add(10, "sys_enter", 0, *[0] * 6, pid=100).lose().add(90, "sys_exit", 0, 0, pid=100)
    )
    result = analysis.syscalls(call(story, 95, 99, 0, pid=100).open(path))
    assert (rows(result), len(result.uncertain), excluded(result)) == ([(95, 99)], 0, {"lost": 1})


def test_functions_have_a_stack_for_each_task(path):
    story = (
        Story()
        .add(1, "funcgraph_exit", 0x2000, 1, pid=1)
        .add(2, "funcgraph_exit", 0x1000, 0, pid=1)
    )
    for us, event, function, depth, pid, cpu in [
        (10, "entry", 0x1000, 0, 1, 0),
        (12, "entry", 0x1000, 1, 1, 0),
        (13, "entry", 0x2000, 0, 0, 0),
        (14, "entry", 0x2000, 0, 0, 1),
        (15, "exit", 0x2000, 0, 0, 0),
        (17, "exit", 0x2000, 0, 0, 1),
        (18, "exit", 0x1000, 1, 1, 1),
        (19, "entry", 0x2000, 1, 1, 1),
        (30, "exit", 0x1000, 0, 1, 1),
    ]:
        story.add(us, f"funcgraph_{event}", function, depth, pid=pid, cpu=cpu)
    result = analysis.functions(
        story.open(path, kallsyms=b"1000 t outer\n2000 t inner\n3000 t end\n")
    )
    assert rows(result, "name", "depth", "self_time") == [
        (10, 30, "outer", 0, 14),
        (12, 18, "outer", 1, 6),
        (13, 15, "inner", 0, 2),
        (14, 17, "inner", 0, 3),
    ]
    assert excluded(result) == {"edge": 2, "unpaired": 1}


def test_idle_states_go_by_cpu_id(path):
    story = (
        Story().add(0, "cpu_idle", 2**32 - 1, 0).add(10, "cpu_idle", 1, 1).add(20, "cpu_idle", 2, 1)
    )
    result = analysis.cpu_idle(
        story.add(30, "cpu_idle", 2**32 - 1, 1).add(40, "cpu_idle", 1, 0).tick(50).open(path)
    )
    assert rows(result, "cpu", "state") == [(10, 20, 1, 1), (20, 30, 1, 2), (40, 50, 0, 1)]


def test_a_frequency_holds_until_the_next_or_until_a_gap(path):
    story = (
        Story()
        .add(0, "cpu_frequency", 800, 1)
        .add(10, "cpu_frequency", 900, 1)
        .tick(15, 2)
        .lose(2)
        .tick(25, 2)
    )
    trace = story.add(30, "cpu_frequency", 700, 1).tick(50).open(path)
    result = analysis.cpu_frequency(trace)
    assert rows(result, "cpu", "frequency") == [(0, 10, 1, 800), (10, 15, 1, 900), (30, 50, 1, 700)]
    assert excluded(result) == {"lost": 1}
    assert rows(analysis.cpu_frequency(trace.select(start=35_000, end=40_000))) == [(35, 40)]


def test_block_requests(path):
    story = Story()
    for us, event, dev, sector, count, rwbs in [
        (10, "issue", 1, 64, 8, b"WS"),
        (20, "issue", 1, 64, 8, b"R"),
        (21, "issue", 2, 64, 8, b"R"),
        (22, "complete", 2, 64, 8, b"R"),
        (25, "requeue", 1, 64, 8, b"R"),
        (30, "issue", 1, 64, 8, b"RA"),
        (40, "complete", 1, 64, 8, b"RA"),
        (50, "issue", 1, 0, 0, b"FF"),
        (60, "complete", 1, 2**64 - 1, 0, b"FF"),
        (61, "complete", 1, 0, 0, b"WS"),
        (70, "issue", 1, 8, 8, b"FWFS"),
        (80, "complete", 1, 8, 8, b"WFS"),
    ]:
        story.add(us, f"block_rq_{event}", 8 << 20 | dev, sector, count, 0, rwbs)
    result = analysis.block_io(story.open(path))
    assert rows(result, "device", "sector", "operation") == [
        (21, 22, "8:2", 64, "read"),
        (30, 40, "8:1", 64, "read"),
        (50, 60, "8:1", 0, "flush"),
        (70, 80, "8:1", 8, "write"),
    ]
    assert excluded(result) == {"edge": 1}


def test_markers_nest_on_threads_and_pair_by_cookie(path):
    story = Story()
    for us, pid, text in [
        (1, 1, b"E\n"),
        (10, 1, b"B|5|frame\n"),
        (11, 2, b"B|5|other"),
        (12, 1, b"B|5|a|b\n"),
        (13, 1, b"S|5|load|1\n"),
        (14, 1, b"S|5|load|2\n"),
        (15, 1, b"E|5\n"),
        (16, 1, b"C|5|queue|3\n"),
        (17, 2, b"F|5|load|1\n"),
        (18, 1, b"Every word\n"),
        (20, 1, b"E\n"),
        (21, 1, b"E\n"),
        (22, 2, b"F|5|load|2"),
    ]:
        story.add(us, "print", 0, text, pid=pid)
    result = analysis.marker_spans(story.open(path))
    assert rows(result, "name", "kind", "cookie", "depth", "self_time") == [
        (10, 20, "frame", "sync", pd.NA, 0, 7),
        (12, 15, "a|b", "sync", pd.NA, 1, 3),
        (13, 17, "load", "async", 1, 0, 4),
        (14, 22, "load", "async", 2, 0, 8),
    ]
    assert excluded(result) == {"edge": 2, "unpaired": 1}


def test_any_two_events_pair_on_any_fields(path):
    story = (
        Story()
        .waking(10, 1)
        .waking(11, 2)
        .waking(12, 1)
        .switch(20, 2)
        .switch(25, 1)
        .tick(30)
        .tick(37)
    )
    trace = story.open(path)
    for on in ({"pid": "next_pid"}, [("comm", "next_comm"), ("prio", "next_prio")]):
        result = analysis.pair(trace, "sched_waking", "sched_switch", on=on)
        assert (rows(result), excluded(result)) == ([(11, 20), (12, 25)], {"unpaired": 1})
    assert result.summary().index.tolist() == [("t1", 120), ("t2", 120)]
    assert rows(analysis.pair(trace, "tick", "tick")) == [(30, 37)]
    assert rows(analysis.pair(trace, "sched_switch", "tick", on=[])) == [(25, 30)]
    with pytest.raises(KeyError, match="no field 'pdi'"):
        analysis.pair(trace, "sched_waking", "sched_switch", on="pdi")
