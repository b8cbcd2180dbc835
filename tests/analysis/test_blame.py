"""Worked cases for `explain`. Task 100 waits for CPU 0 unless it says otherwise."""

import pandas as pd
import pytest

import ksharkpy as ks
from ksharkpy.analysis import explain, syscalls, task_states, wakeup_latency
from tests.writer.story import HARDIRQ, NEED_RESCHED, S, Story, rows


def explain_last(trace, pid=100):
    waits = wakeup_latency(trace).frame
    return explain(trace, waits[waits["pid"] == pid].iloc[-1])


def behind_a_hog():
    return Story().asleep(10).switch(11, 7, prio=9).wakeup(100)


def test_the_time_until_the_wakeup_is_the_wakers(path):
    story = Story().asleep(10).switch(1, 6, cpu=1).waking(20, cpu=1).wakeup(4820, cpu=1)
    result = explain_last(story.switch(5020, 100).open(path))
    assert rows(result, "kind", "pid", "cpu") == [
        (20, 4820, "waking", 6, 1),
        (4820, 5020, "idle", 0, 0),
    ]
    assert "waking by t6-6" in repr(result)


def test_timers_show_interrupts_and_the_task_runs_between_two_ticks(path):
    story = behind_a_hog()
    for us in (1000, 2000):
        story.add(us - 5, "tick", 0, flags=HARDIRQ).add(
            us, "hrtimer_expire_entry", 1, 0, flags=HARDIRQ
        )
        story.add(us + 400, "hrtimer_expire_exit", 1, flags=HARDIRQ)
    assert rows(explain_last(story.switch(3000, 100).open(path)), "kind", "name") == [
        (100, 995, "task", "t7"),
        (995, 1000, "hard", "unnamed"),
        (1000, 1400, "hard", "hrtimer"),
        (1400, 1995, "task", "t7"),
        (1995, 2000, "hard", "unnamed"),
        (2000, 2400, "hard", "hrtimer"),
        (2400, 3000, "task", "t7"),
    ]


def test_a_timer_that_wakes_the_task_goes_on_after_that(path):
    story = Story().asleep(10).switch(11, 7).add(90, "hrtimer_expire_entry", 1, 0, flags=HARDIRQ)
    story.waking(100, flags=HARDIRQ).wakeup(110, flags=HARDIRQ)
    story.add(900, "hrtimer_expire_exit", 1, flags=HARDIRQ).switch(950, 100)
    assert rows(explain_last(story.open(path)), "kind", "name") == [
        (100, 110, "waking", "hardirq hrtimer"),
        (110, 900, "hard", "hrtimer"),
        (900, 950, "task", "t7"),
    ]


def test_priorities_and_their_inheritance(path):
    story = Story().asleep(10).switch(11, 7).wakeup(100)
    story.add(200, "sched_pi_setprio", 7, 120, 9, cpu=1).add(700, "sched_pi_setprio", 7, 9, 120)
    result = explain_last(story.switch(710, 100).open(path))
    assert rows(result, "prio", "base_prio") == [
        (100, 200, 120, 120),
        (200, 700, 9, 120),
        (700, 710, 120, 120),
    ]
    assert "prio 120 and 9 (inherited; its own is 120)" in repr(result)


def test_need_resched_without_a_switch(path):
    story = behind_a_hog().tick(150).add(200, "tick", 0, flags=NEED_RESCHED)
    result = explain_last(story.add(800, "tick", 0, flags=NEED_RESCHED).switch(900, 100).open(path))
    assert rows(result, "prio", "need_resched") == [(100, 200, 9, False), (200, 900, 9, True)]
    assert "Need-resched was set for 700.0 us on CPU 0" in repr(result)


def with_a_call():
    story = Story().switch(0, 100).add(5, "sys_enter", 0, *[0] * 6).switch(10, 7, S).wakeup(100)
    story.switch(130, 100).add(132, "irq_handler_entry", 9, b"eth0").add(
        134, "irq_handler_exit", 9, 1
    )
    return story.add(140, "sys_exit", 0, 0).switch(150, 0, S)


@pytest.mark.parametrize(
    ("row", "words", "kinds"),
    [
        (1, "was sleeping for 90.00 us, and wanted no CPU", ["blocked"]),
        (2, "waited 30.00 us to run on CPU 0", ["task"]),
        (3, "ran for 20.00 us on CPU 0", ["task", "hard", "task"]),
    ],
)
def test_a_row_of_any_state_is_called_what_it_is(path, row, words, kinds):
    trace = with_a_call().open(path)
    result = explain(trace, task_states(trace.select(pids=100)).frame.iloc[row])
    assert (words in result.title, result.frame["kind"].tolist()) == (True, kinds)
    assert result.wakers["waker_pid"].tolist() == ([7] if row < 3 else [])
    assert result.plot().get_title() == result.title


def test_a_call_is_cut_by_what_its_task_did(path):
    trace = with_a_call().open(path)
    result = explain(trace, syscalls(trace).worst(1))
    assert "spent 135.0 us (90.00 us sleeping, 30.00 us runnable, 15.00 us running)" in result.title
    assert rows(result, "kind", "pid")[:3] == [
        (5, 10, "task", 100),
        (10, 100, "blocked", 100),
        (100, 130, "task", 7),
    ]
    assert result.frame["duration"].sum() == 135_000


@pytest.mark.parametrize(("asleep_from", "chain"), [(10, [100, 7]), (90, [100])])
def test_a_wakers_wait_bears_on_a_waking_only_if_the_task_slept_then(path, asleep_from, chain):
    story = Story().asleep(12, 7, cpu=1).wakeup(30, 7, target_cpu=1, cpu=1).switch(60, 7, cpu=1)
    story.asleep(asleep_from).wakeup(100, cpu=1).switch(110, 100)
    assert explain_last(story.open(path)).wakers["pid"].tolist() == chain


def test_any_row_of_the_sample_is_explained_in_parts_that_sum_to_it():
    trace = ks.open(ks.sample())
    results = task_states(trace), ks.analysis.cpu_usage(trace), wakeup_latency(trace)
    for _, row in pd.concat(each.frame.sample(6, random_state=1) for each in results).iterrows():
        parts = explain(trace, row).frame
        assert parts["start"].tolist() == [row["start"], *parts["end"][:-1]]
        assert parts["end"].iloc[-1] == row["end"]


def test_an_interrupt_is_one_holder_whichever_task_it_interrupts(path):
    story = behind_a_hog().add(110, "softirq_entry", 1).add(120, "softirq_exit", 1).switch(130, 8)
    story.add(140, "softirq_entry", 1).add(150, "softirq_exit", 1).switch(160, 100)
    assert repr(explain_last(story.open(path))).count("soft interrupt TIMER") == 1


def test_a_handler_tells_the_wakers_context_where_records_have_no_flags(path):
    path.write_text(
        "job-5 [000] 1.000000: sched_switch: job:5 [120] S ==> hog:6 [120]\n"
        "hog-6 [000] 1.000010: irq_handler_entry: irq=9 name=eth0\n"
        "hog-6 [000] 1.000020: sched_wakeup: comm=job pid=5 prio=120 target_cpu=000\n"
        "hog-6 [000] 1.000030: irq_handler_exit: irq=9 ret=handled\n"
        "hog-6 [000] 1.000090: sched_switch: hog:6 [120] R ==> job:5 [120]\n"
    )
    assert "by hardirq eth0 on CPU 0" in repr(explain_last(ks.open(path), 5))
