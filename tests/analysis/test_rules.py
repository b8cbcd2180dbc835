"""What holds for all analyses: views, buffers, machines, errors and the result's form."""

import numpy as np
import pytest

import ksharkpy as ks
from ksharkpy import analysis
from ksharkpy.analysis import cpu_usage, explain, interrupts, task_states, wakeup_latency
from tests.writer.perfdata import USUAL, Attr, Part, PerfData, Sample
from tests.writer.story import EVENTS, US, S, Story, excluded, rows, write_crowd

ALL = [
    getattr(analysis, name)
    for name in analysis.__all__
    if name.islower() and name not in ("critical_path", "explain", "iter_results", "pair", "signal")
]


def two_tasks(delay=0):
    story = Story().asleep(10 + delay).asleep(12 + delay, 200, cpu=1).switch(20 + delay, 7, cpu=2)
    story.wakeup(100 + delay, cpu=2).wakeup(105 + delay, 200, target_cpu=1, cpu=2)
    story.switch(110 + delay, 100).switch(125 + delay, 200, cpu=1).switch(130 + delay, 0, S)
    return story.tick(130 + delay, 2)


def test_a_window_carries_state_in_and_clips_totals(path):
    view = two_tasks().open(path).select(start=103 * US, end=120 * US)
    waits = wakeup_latency(view)
    assert (rows(waits), excluded(waits)) == ([(100, 110)], {"edge": 1})
    assert rows(task_states(view.select(pids=100)), "state") == [
        (103, 110, "runnable"),
        (110, 120, "running"),
    ]
    assert cpu_usage(view).summary(by="cpu")["total"].tolist() == [17 * US] * 3
    paused = view.exclude(start=105 * US, end=115 * US).select(pids=7)
    assert rows(cpu_usage(paused)) == [(103, 105), (115, 120)]
    assert len(wakeup_latency(view.select(start=10**9))) == 0


@pytest.mark.parametrize(
    "choose",
    [
        lambda trace: trace.select(pids=200),
        lambda trace: trace.select(pids="t2*"),
        lambda trace: trace.select(cpus=1),
        lambda trace: trace.exclude(pids=100),
        lambda trace: trace.with_plugin(lambda rows: rows).select(pids=200),
        lambda trace: trace.select(where="sched_switch: next_pid == 200"),
    ],
)
def test_hiding_never_changes_a_duration(path, choose):
    assert rows(wakeup_latency(choose(two_tasks().open(path))), "waker_pid") == [(105, 125, 7)]


@pytest.mark.parametrize("delay", [0, 1])
def test_an_event_in_two_buffers_counts_once(path, delay):
    def story(delay):
        told = two_tasks(delay)
        for us in range(200 + delay, 230, 6):
            told.add(us, "softirq_entry", 1).add(us + 3, "softirq_exit", 1)
        return told

    trace = story(0).open(path, story(delay), story(delay))
    assert (rows(wakeup_latency(trace)), excluded(wakeup_latency(trace))) == (
        [(100, 110), (105, 125)],
        {},
    )
    assert (rows(interrupts(trace)), excluded(interrupts(trace))) == (
        [(us, us + 3) for us in range(200, 230, 6)],
        {},
    )
    assert "stream" not in interrupts(trace).frame


def test_buffers_complete_each_other_and_only_their_own_gaps_count(path):
    unrelated = Story().tick(50).lose().tick(200)
    trace = Story().asleep(10).switch(110, 100).open(path, Story().wakeup(100), unrelated)
    assert rows(wakeup_latency(trace)) == [(100, 110)]


def test_separate_files_are_separate_machines(tmp_path):
    first = Story().asleep(10).wakeup(100).switch(150, 100).open(tmp_path / "a")
    both = ks.merge([first, two_tasks().open(tmp_path / "b")], clock_offsets=[0, 7 * US])
    waits = wakeup_latency(both)
    assert rows(waits, "stream", "pid") == [
        (100, 150, 0, 100),
        (107, 117, 1, 100),
        (112, 132, 1, 200),
    ]
    assert waits.summary().index.names == ["stream", "pid", "comm"]
    assert rows(explain(both, waits.frame.iloc[1]), "stream", "kind") == [(107, 117, 1, "idle")]
    assert rows(wakeup_latency(both.select(streams=0)), "stream") == [(100, 150, 0)]


def test_machines_are_measured_from_one_origin(tmp_path):
    paths = [tmp_path / name for name in "ab"]
    both = ks.merge(
        [two_tasks().open(paths[0]), Story().waking(1).wakeup(2).switch(5, 100).open(paths[1])]
    )
    assert wakeup_latency(both).origin == "wakeup"
    with pytest.raises(ks.MissingEventError, match="-e sched_waking"):
        wakeup_latency(both, origin="waking")
    with pytest.raises(ValueError, match="'waking' or 'wakeup'"):
        wakeup_latency(both, origin="woken")


# A profile is recorded with perf, and needs no clock.
@pytest.mark.parametrize("measure", [each for each in ALL if each is not ks.analysis.profile])
def test_missing_events_and_other_clocks_are_errors(path, measure):
    with pytest.raises(ks.MissingEventError, match=r"trace\.dat: .*trace-cmd record -[ep] "):
        measure(Story().tick(1).open(path))
    with pytest.raises(ks.ClockError, match="counter"):
        measure(two_tasks().open(path, clock="counter"))


def test_switches_without_a_cpu_are_an_error(path):
    perf = PerfData([Attr(EVENTS["sched_switch"], USUAL & ~Part.CPU | Part.RAW)])
    with pytest.raises(ks.MissingFieldError, match="--sample-cpu"):
        cpu_usage(ks.open(perf.write(path, [Sample(1, fields=bytes(56))])))


def test_a_garbled_line_of_a_text_is_a_gap(path):
    switch = "sched_switch: a:{} [1] S ==> a:{} [1]"
    wakeup = "sched_wakeup: comm=a pid={} prio=1 target_cpu=000"
    bodies = [
        wakeup.format(1),
        wakeup.format("?"),
        switch.format(0, 1),
        switch.format(1, 0),
        wakeup.format(1),
        switch.format(0, 1),
    ]
    lines = (f"a-{int(n == 3)} [000] 0.{n:06}: {body}\n" for n, body in enumerate(bodies))
    path.write_text("".join(lines))
    result = wakeup_latency(ks.open(path))
    assert (rows(result), excluded(result)) == ([(4, 5)], {"lost": 1})


@pytest.mark.unsanitized
def test_many_tasks_and_many_gaps(path):
    waits = wakeup_latency(ks.open(write_crowd(path, 20_000)))
    assert (len(waits), set(waits.frame["duration"]), excluded(waits)) == (40_000, {2 * US}, {})


def test_the_form_of_a_result(path):
    story = Story()
    for n in range(1, 102):
        story.add(1000 * n, "irq_handler_entry", 1, b"<b>\x1b").add(
            1001 * n, "irq_handler_exit", 1, 1
        )
    result = interrupts(story.open(path))
    assert result.frame.columns[:6].tolist() == ["start", "end", "duration", "cpu", "pid", "comm"]
    assert (result.frame.dtypes[:3] == np.int64).all()
    expected = {
        "count": 101,
        "total": 5151 * US,
        "mean": 51 * US,
        "p50": 51 * US,
        "p90": 91 * US,
        "p99": 100 * US,
        "max": 101 * US,
    }
    assert (
        result.summary().iloc[0].to_dict() == result.summary(by=[]).loc["all"].to_dict() == expected
    )
    assert result.worst(2)["duration"].tolist() == [101 * US, 100 * US]
    assert "\x1b" not in repr(result)
    assert "<b>" not in result._repr_html_()
    assert "0 lost, 0 edge, 0 unpaired" in result._repr_html_()
