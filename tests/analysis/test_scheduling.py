"""Worked cases for the scheduler's analyses. Task 100 is on CPU 0 unless it says otherwise."""

import pandas as pd
import pytest

import ksharkpy as ks
from ksharkpy.analysis import cpu_usage, explain, runqueue_depth, task_states, wakeup_latency
from tests.writer.story import (
    HARDIRQ,
    OLD_LETTERS,
    PREEMPTED,
    US,
    D,
    R,
    S,
    Story,
    Z,
    bounded,
    excluded,
    rows,
)


def states(trace, pid=100):
    return [row[:3] for row in rows(task_states(trace), "state", "pid") if row[3] == pid]


def test_latency_from_each_origin(path):
    trace = Story().asleep(10).waking(95).wakeup(100).switch(110, 100).open(path)
    for origin, start in ((None, 95), ("waking", 95), ("wakeup", 100)):
        result = wakeup_latency(trace, origin=origin)
        assert rows(result, "pid", "comm", "cpu") == [(start, 110, 100, "t100", 0)]
        assert result.origin == (origin or "waking")
        assert f"from sched_{result.origin}" in repr(result)
    assert states(trace) == [(9, 10, "running"), (10, 100, "sleeping"), (100, 110, "runnable")]


@pytest.mark.parametrize("event", ["sched_waking", "sched_wakeup", "sched_wakeup_new"])
def test_one_kind_of_wake_up_is_enough(path, event):
    trace = Story().wake(100, event, 100).switch(110, 100).open(path)
    assert rows(wakeup_latency(trace)) == [(100, 110)]
    assert states(trace) == [(100, 110, "runnable")]


@pytest.mark.parametrize("state", [R, PREEMPTED])
def test_waking_a_running_or_preempted_task_is_no_sample(path, state):
    running = (
        Story().switch(0, 100).wakeup(10).switch(5000, 200, state).switch(5010, 100).open(path)
    )
    assert (rows(wakeup_latency(running)), excluded(wakeup_latency(running))) == ([], {})
    assert states(running) == [(0, 5000, "running"), (5000, 5010, "preempted")]
    preempted = Story().switch(0, 100).switch(10, 200, state).wakeup(20).switch(110, 100).open(path)
    assert rows(wakeup_latency(preempted)) == []
    assert states(preempted) == [(0, 10, "running"), (10, 110, "preempted")]


def test_a_waking_just_before_the_switch_out_is_a_sample(path):
    story = Story().switch(0, 100).waking(8, cpu=1).switch(10, 0, S).wakeup(12).switch(20, 100)
    # This one is spent before the task sleeps, and nothing says what woke it then.
    trace = story.waking(30, cpu=1).wakeup(31, cpu=1).switch(40, 0, S).switch(50, 100).open(path)
    result = wakeup_latency(trace)
    assert (rows(result), excluded(result)) == ([(8, 20)], {"unpaired": 1})
    assert states(trace)[:3] == [(0, 10, "running"), (10, 12, "sleeping"), (12, 20, "runnable")]


def test_a_wake_up_that_failed_is_skipped(path):
    trace = Story().asleep(10).wakeup(50, success=0).wakeup(100).switch(110, 100).open(path)
    assert rows(wakeup_latency(trace)) == [(100, 110)]


def test_in_an_interrupt_the_current_task_is_not_the_waker(path):
    story = (
        Story()
        .switch(1, 7, cpu=1)
        .asleep(10)
        .waking(20, cpu=1)
        .wakeup(21, flags=HARDIRQ)
        .asleep(30)
    )
    result = wakeup_latency(
        story.waking(40, cpu=1, flags=HARDIRQ).wakeup(41).switch(50, 100).open(path)
    )
    assert rows(result, "waker_pid", "waker_comm", "waker_cpu", "waker_context") == [
        (20, 29, 7, "t7", 1, "task"),
        (40, 50, -1, "<...>", 1, "hardirq"),
    ]


def across_a_gap(lossy_cpu, holder):
    story = Story().asleep(10).switch(50, holder).wakeup(100).tick(105, lossy_cpu).lose(lossy_cpu)
    story.tick(80_000, lossy_cpu).switch(90_000, 100).switch(90_001, 0, S)
    return story.wakeup(91_000).switch(91_010, 100)


@pytest.mark.parametrize(("lossy_cpu", "uncertain"), [(0, []), (1, [(100, 90_000, "at most")])])
def test_a_wait_across_a_gap_is_not_proved(path, lossy_cpu, uncertain):
    trace = across_a_gap(lossy_cpu, holder=200).open(path)
    result = wakeup_latency(trace)
    assert (rows(result), excluded(result)) == ([(91_000, 91_010)], {"lost": 1})
    assert bounded(result) == uncertain
    assert "1 lost" in repr(result)
    assert states(trace)[2:4] == [(100, 105, "runnable"), (105, 90_000, "unknown")]


def test_no_other_cpu_takes_a_task_from_an_idle_one(path):
    result = wakeup_latency(across_a_gap(1, holder=0).open(path))
    assert (rows(result), excluded(result)) == ([(100, 90_000), (91_000, 91_010)], {})


def test_a_task_that_runs_elsewhere_is_not_tainted(path):
    trace = Story().switch(0, 100).tick(5, 1).lose(1).tick(50, 1).switch(60, 0, S).open(path)
    assert states(trace) == [(0, 60, "running")]


@pytest.mark.parametrize(
    ("holder", "samples", "left_out"), [(0, [(100, 110)], {}), (200, [], {"lost": 1})]
)
def test_after_a_gap_only_an_idle_cpu_proves_that_a_task_was_blocked(
    path, holder, samples, left_out
):
    trace = Story().asleep(10).lose(current=holder).tick(50).wakeup(100).switch(110, 100).open(path)
    assert (rows(wakeup_latency(trace)), excluded(wakeup_latency(trace))) == (samples, left_out)


def test_a_wait_that_the_recording_cuts_is_no_sample(path):
    trace = (
        Story().wakeup(5).switch(10, 100).switch(20, 0, S).waking(30).wakeup(31).tick(40).open(path)
    )
    assert (rows(wakeup_latency(trace)), excluded(wakeup_latency(trace))) == ([], {"edge": 2})


@pytest.mark.parametrize(
    ("preempted", "bits", "name"),
    [
        (1024, 1024, "preempted"),
        (2048, 2048 | 1, "preempted"),
        (4096, 4096, "preempted"),
        (2048, 130, "uninterruptible"),
        (2048, 1026, "idle"),
        (2048, 512, "parked"),
        (256, 128, "idle"),
        (256, 64, "parked"),
        (256, 4, "stopped"),
    ],
)
def test_states_are_decoded_by_the_recordings_own_format(path, preempted, bits, name):
    story = Story() if preempted == 256 else Story(OLD_LETTERS, preempted)
    assert states(story.switch(0, 100).switch(10, 0, bits).tick(20).open(path))[1] == (10, 20, name)


@pytest.mark.parametrize(("story", "dead"), [(Story(), Z), (Story(OLD_LETTERS, 2048), 64)])
def test_a_reused_pid_is_another_task(path, story, dead):
    story.switch(0, 100).switch(10, 0, dead).wake(50, "sched_wakeup_new", 100).switch(60, 100).tick(
        70
    )
    assert rows(task_states(story.open(path)), "state", "task") == [
        (0, 10, "running", 1),
        (50, 60, "runnable", 2),
        (60, 70, "running", 2),
    ]


def test_usage_fills_each_cpu_and_notices_a_silent_loss(path):
    story = Story().tick(0).switch(10, 100).switch(20, 200, S)
    story.current[0] = 300
    trace = (
        story.switch(50, 0, D)
        .tick(55)
        .lose(current=100)
        .tick(70)
        .switch(80, 0, S)
        .tick(90, 1)
        .open(path)
    )
    result = cpu_usage(trace)
    assert sorted(rows(result, "cpu", "pid", "state"), key=lambda row: row[2]) == [
        (0, 10, 0, 0, "idle"),
        (10, 20, 0, 100, "running"),
        (20, 50, 0, -1, "unknown"),
        (50, 55, 0, 0, "idle"),
        (55, 70, 0, -1, "unknown"),
        (70, 80, 0, 100, "running"),
        (80, 90, 0, -1, "unknown"),
        (0, 90, 1, -1, "unknown"),
    ]
    assert excluded(result) == {"lost": 2, "edge": 2}
    assert states(trace, 200)[-1] == (20, 90, "unknown")


def crowded():
    """Task 100 waits from 100 to 200: first behind task 7, then behind 8 on CPU 1."""
    story = Story().asleep(10).asleep(12, 7).switch(20, 8, cpu=1).wakeup(30, 7, cpu=1).switch(35, 7)
    story.wakeup(100).add(110, "softirq_entry", 3).add(115, "irq_handler_entry", 9, b"<eth0>\x1b")
    story.add(120, "irq_handler_exit", 9, 1).add(130, "softirq_exit", 3)
    story.add(150, "sched_migrate_task", 100, 0, 1).switch(190, 0, S, cpu=1)
    return story.switch(200, 100, cpu=1).tick(300).tick(300, 1)


def test_queue_depth_follows_migrations(path):
    steps = rows(runqueue_depth(crowded().open(path)), "cpu", "depth", "waiting")
    assert [step for step in steps if step[1] > 40] == [
        (20, 150, 1, 1, 0),
        (35, 100, 0, 1, 0),
        (100, 150, 0, 2, 1),
        (150, 300, 0, 1, 0),
        (150, 190, 1, 2, 1),
        (190, 200, 1, 1, 1),
        (200, 300, 1, 1, 0),
    ]


def test_queue_depth_is_unknown_from_a_gap_until_the_cpu_is_idle(path):
    trace = (
        Story()
        .asleep(10)
        .wakeup(20)
        .switch(25, 100)
        .tick(30, 1)
        .lose(1)
        .tick(40, 1)
        .switch(45, 0, S)
        .tick(50)
        .open(path)
    )
    steps = rows(runqueue_depth(trace.select(cpus=0, start=26 * US)), "depth", "state")
    assert steps == [(26, 30, 1, "known"), (30, 45, pd.NA, "unknown"), (45, 50, 0, "known")]


@pytest.mark.parametrize(
    "take", [lambda rows: rows, lambda rows: rows.iloc[0], lambda rows: next(rows.itertuples())]
)
def test_explain_follows_the_wait_and_its_wakers(path, take):
    trace = crowded().open(path)
    result = explain(trace, take(wakeup_latency(trace).worst(1)))
    assert rows(result, "cpu", "kind", "name") == [
        (100, 110, 0, "task", "t7"),
        (110, 115, 0, "soft", "NET_RX"),
        (115, 120, 0, "hard", "<eth0>\x1b"),
        (120, 130, 0, "soft", "NET_RX"),
        (130, 150, 0, "task", "t7"),
        (150, 190, 1, "task", "t8"),
        (190, 200, 1, "idle", "<idle>"),
    ]
    assert result.wakers[["pid", "waker_pid"]].to_numpy().tolist() == [[100, 7], [7, 8]]
    assert "t100-100 waited 100.0 us" in repr(result)
    assert "40.00 us  40%  CPU 1  task t8-8" in repr(result)
    assert "\x1b" not in repr(result)
    assert "<eth0>" not in result._repr_html_()


def test_explain_refuses_a_row_of_another_trace(path):
    trace = crowded().open(path)
    with pytest.raises(ValueError, match="not of this trace"):
        explain(trace, wakeup_latency(ks.open(ks.sample())).worst(1))
    with pytest.raises(ValueError, match="one row"):
        explain(trace, wakeup_latency(trace).frame)
