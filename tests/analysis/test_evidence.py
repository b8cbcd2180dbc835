"""Worked cases of filtered and partial recordings. Task 100 is on CPU 0 by default."""

import pandas as pd
import pytest

import ksharkpy as ks
from ksharkpy import analysis
from ksharkpy.analysis import cpu_usage, runqueue_depth, syscalls, task_states, wakeup_latency
from tests.support import CORPUS, needs_corpus
from tests.writer.story import PREEMPTED, SOFTIRQ, US, S, Story, Z, bounded, excluded, rows


def known(result, pid, *columns):
    return [
        row[:-2]
        for row in rows(result, *columns, "state", "pid")
        if row[-1] == pid and row[-2] != "unknown"
    ]


def periodic(story, lengths, cpu=0, pid=100, holder=0, start=100):
    """The task is woken every 20 ms on its own CPU, which `holder` has meanwhile."""
    for n, length in enumerate(lengths):
        us = start + 20_000 * n
        story.waking(us, pid, target_cpu=cpu, cpu=cpu).wakeup(us + 1, pid, target_cpu=cpu, cpu=cpu)
        story.switch(us + length, pid, cpu=cpu).switch(us + length + 50, holder, S, cpu=cpu)
    return story


def enter(story, us, number=0, **where):
    return story.add(us, "sys_enter", number, *[0] * 6, **where)


def test_a_task_is_known_to_run_from_its_first_record_and_not_before_its_fork(path):
    story = Story().switch(0, 5).add(900, "sched_process_fork", 5, 6).tick(2000)
    story.current[1] = 6
    trace = story.tick(950, 1).switch(1000, 0, S, cpu=1).open(path)
    assert known(cpu_usage(trace), 6) == [(950, 1000)]
    assert [row[:3] for row in rows(task_states(trace), "state", "pid") if row[3] == 6][:2] == [
        (900, 950, "unknown"),
        (950, 1000, "running"),
    ]


def test_a_second_waking_shows_that_the_task_ran_unseen(path):
    story = Story().asleep(10).switch(11, 7).waking(20).waking(1000).switch(1020, 100)
    result = wakeup_latency(story.open(path))
    assert (rows(result), bounded(result)) == ([], [(1000, 1020, "at most")])
    assert excluded(result) == {"lost": 2}


def test_a_task_that_writes_a_record_is_not_waiting(path):
    story = Story().asleep(10).switch(11, 7).wakeup(20).add(50, "tick", 0, pid=100).tick(60)
    trace = story.switch(900, 100).open(path)
    assert rows(wakeup_latency(trace)) == []
    assert (20, 900, "runnable") not in known(task_states(trace), 100, "state")


def test_records_just_after_a_switch_may_still_have_the_old_pid(path):
    story = Story().switch(0, 100).switch(10, 200, S).add(11, "tick", 0, pid=100).tick(20)
    result = cpu_usage(story.switch(30, 0, S).open(path))
    assert (rows(result, "pid"), result.notes) == ([(0, 10, 100), (10, 30, 200)], [])


def test_a_cpu_without_records_that_gets_a_task_was_not_recorded(path):
    story = Story().asleep(10).switch(11, 7).waking(20).wakeup(21, target_cpu=1).switch(3000, 100)
    trace = story.open(path)
    result = wakeup_latency(trace)
    assert (rows(result), bounded(result)) == ([], [(20, 3000, "at most")])
    assert result.caption.endswith("; the recording lacks CPU 1")
    assert trace.health().findings() == ["incomplete: the recording lacks CPU 1"]


def test_a_quiet_cpu_is_no_sign_of_anything(path):
    story = periodic(Story().waking(5, 200, target_cpu=2).wakeup(6, 200).asleep(9, 200), [10, 20])
    story.items[2] = []
    trace = story.open(path)
    assert (len(wakeup_latency(trace)), trace.health().ok) == (3, True)


def test_a_cpu_that_goes_offline_hides_no_task(path):
    story = periodic(Story(names={24: b"migration/1"}).asleep(9).switch(10, 7), [10] * 3, holder=7)
    story.switch(20, 24, cpu=1).current[1] = 0
    result = wakeup_latency(story.switch(50_000, 9, cpu=1).open(path))
    assert (len(result), result.notes) == (3, [])


def test_a_filter_on_tasks_keeps_their_results_and_voids_the_rest(path):
    story = Story()
    for n in range(6):
        us, story.current[0] = 1000 * n, 200 + n % 2
        story.wakeup(us + 10).switch(us + 30, 100).wakeup(us + 40, 300).switch(us + 50, 300, S)
    trace = story.open(path)
    waits = wakeup_latency(trace)
    assert rows(waits, "pid") == [(1000 * n + 10, 1000 * n + 30, 100) for n in range(6)]
    assert {row[2:] for row in bounded(waits, "pid")} == {("at most", 300)}
    assert set(cpu_usage(trace).known["pid"]) == set(task_states(trace).known["pid"]) == {100}
    assert len(runqueue_depth(trace).known) == 0
    assert "filtered to 1 task" in waits.caption
    assert "filtered to 1 task" in str(trace.health())
    assert "filtered to 1 task" in ks.plot.timechart(trace).get_title()


@pytest.mark.parametrize(
    ("holder", "count", "bound"), [(0, 5, "exact"), (7, 5, "at most"), (7, 30, "exact")]
)
def test_an_overwritten_cpu_hides_no_spike_on_another(path, holder, count, bound):
    """A task that is seen often, and on one CPU alone, stays there."""
    story = periodic(
        Story().switch(1, holder, cpu=1), [10] * (count - 1) + [11_000], 1, holder=holder
    )
    result = wakeup_latency(story.lose(current=9).tick(20_000 * count).open(path))
    assert result.worst(1)[["duration", "bound"]].to_numpy().tolist() == [[11_000 * US, bound]]
    assert len(result) + sum(result.excluded.values()) == count


def starving():
    story = periodic(Story(), [50] * 3).switch(60_000, 9).waking(60_005)
    return story.tick(5_060_005)


def test_a_task_that_starves_to_the_end_is_shown_everywhere(path):
    result = wakeup_latency(starving().open(path))
    assert result.worst(2)[["duration", "bound"]].to_numpy().tolist() == [
        [5 * 10**9, "at least"],
        [50 * US, "exact"],
    ]
    assert result.worst(2).index.is_unique
    line = "Not proved: at least 5.000 s for t100-100, from 0.060005000s"
    batch = ks.batch.summarize(path, "wakeup_latency", worst=1)
    for text in (repr(result), result._repr_html_(), repr(batch)):
        assert line in text
    assert batch.worst["bound"].tolist() == ["at least"]
    for ax in (result.plot(), ks.plot.latency_heatmap(result)):
        assert any(
            "not proved: at least" in each.get_text() for each in ax.get_legend().get_texts()
        )
    assert "waited at least 5.000 s" in analysis.explain(ks.open(path), result.worst(1)).title


def test_a_cpu_that_goes_idle_has_no_starving_task(path):
    trace = (
        periodic(Story(), [50])
        .switch(500, 9)
        .waking(505)
        .wakeup(506)
        .switch(900, 0, S)
        .tick(9000)
        .open(path)
    )
    assert (bounded(wakeup_latency(trace)), excluded(wakeup_latency(trace))) == ([], {"edge": 1})


def test_a_call_is_proved_while_its_task_stays_on_an_intact_cpu(path):
    story = enter(Story().switch(1, 100), 10).add(40, "sys_exit", 0, 5)
    enter(story, 50).switch(55, 0, S).switch(80, 100).add(90, "sys_exit", 0, 6)
    enter(story, 200).switch(205, 0, S).tick(900)
    result = syscalls(story.tick(2, 1).lose(1).tick(100, 1).open(path))
    assert (rows(result), excluded(result)) == ([(10, 40)], {"lost": 1, "edge": 1})
    assert bounded(result, "ret") == [(50, 90, "at most", 6), (200, 900, "at least", pd.NA)]


@pytest.mark.parametrize(("other_pid", "proved"), [(100, [(10, 90)]), (200, [])])
def test_without_switches_the_records_pids_show_whether_a_task_stayed(path, other_pid, proved):
    story = (
        enter(Story(), 10, pid=100)
        .add(50, "tick", 0, pid=other_pid)
        .add(90, "sys_exit", 0, 0, pid=100)
    )
    assert rows(syscalls(story.tick(20, 1).lose(1).tick(30, 1).open(path))) == proved


def test_a_call_whose_exit_is_not_recorded_has_no_bound(path):
    result = syscalls(enter(enter(Story(), 10, pid=100), 20, pid=100).tick(900).open(path))
    assert (bounded(result), excluded(result)) == ([], {"edge": 1, "unpaired": 1})


def test_the_gaps_of_a_buffer_that_only_adds_detail_spoil_no_call(path):
    calls = enter(Story(), 10, pid=100).add(90, "sys_exit", 0, 0, pid=100)
    forks = Story().add(20, "sched_process_fork", 5, 6).lose().tick(30)
    assert rows(syscalls(calls.open(path, forks))) == [(10, 90)]


def test_after_a_loss_a_markers_end_may_be_an_inner_ones(path):
    story = Story().switch(1, 100).add(10, "print", 0, b"B|100|outer").switch(20, 0, S)
    story.switch(80, 100).add(90, "print", 0, b"E|100").tick(30, 1).lose(1).tick(70, 1)
    assert bounded(analysis.marker_spans(story.open(path))) == [(10, 30, "at least")]


def test_a_queue_is_unknown_until_its_cpu_has_been_idle(path):
    story = Story()
    story.current[0] = 7
    story.tick(0).switch(10, 8, PREEMPTED).switch(20, 7, S).switch(30, 0, S).wakeup(40).switch(
        45, 100
    )
    steps = rows(runqueue_depth(story.tick(50).open(path)), "depth")
    assert steps == [(0, 30, pd.NA), (30, 40, 0), (40, 45, 1), (45, 50, 1)]


def test_levels_are_weighted_by_time(path):
    story = Story().tick(0)
    for us, frequency in [(0, 1000), (900, 2000), (950, 3000), (980, 2000)]:
        story.add(us, "cpu_frequency", frequency, 0)
    result = analysis.cpu_frequency(story.tick(1000).open(path))
    expected = {
        "total": 1000 * US,
        "mean": 1130,
        "p50": 1000,
        "p90": 1000,
        "p99": 3000,
        "max": 3000,
    }
    assert result.summary([], of="frequency").iloc[0].to_dict() == {"count": 4, **expected}
    fleet = ks.batch.summarize([path], "cpu_frequency", by=[], of="frequency").fleet
    assert fleet[list(expected)].iloc[0].to_dict() == pytest.approx(expected, rel=0.005)


def test_a_choice_of_tasks_on_a_result_of_cpus_is_the_time_when_they_ran(path):
    story = Story().add(0, "cpu_frequency", 1000, 0).wakeup(5).switch(10, 100)
    story.add(30, "cpu_frequency", 2000, 0, cpu=1).wakeup(35, 200).switch(40, 200, S).tick(90)
    view = story.open(path).select(pids=100)
    assert rows(analysis.cpu_frequency(view), "frequency", "pid") == [
        (10, 30, 1000, 100),
        (30, 40, 2000, 100),
    ]
    assert rows(runqueue_depth(view), "depth") == [(10, 35, 1), (35, 40, 2)]


def test_a_start_up_is_printed_apart_from_the_real_time_waits(path):
    story = Story().wake(10, "sched_wakeup_new", 100).switch(7010, 100).switch(7100, 0, S)
    result = wakeup_latency(story.waking(8000).switch(8300, 100, prio=19).open(path))
    assert rows(result, "new_task", "realtime", "prio") == [
        (10, 7010, True, False, 120),
        (8000, 8300, False, True, 19),
    ]
    lines = [line.split() for line in repr(result).splitlines()[2:]]
    assert [(line[2], line[-2]) for line in lines] == [("False", "7.000"), ("True", "300.0")]
    assert result.summary().index.names == ["pid", "comm"]


@pytest.mark.parametrize(
    ("names", "waker"), [({}, -1), ({7: b"ksoftirqd/0"}, 7), ({8: b"ktimers/0"}, 7)]
)
def test_a_softirq_that_runs_in_a_thread_has_a_waker(path, names, waker):
    story = Story(names=names).asleep(5, 8).asleep(10).switch(11, 7).waking(20, flags=SOFTIRQ)
    assert rows(wakeup_latency(story.switch(30, 100).open(path)), "waker_pid") == [(20, 30, waker)]


def test_a_wild_cpu_number_gets_one_lane(path):
    trace = periodic(Story(), [10]).switch(50, 7, cpu=32_000).tick(60, 32_000).open(path)
    assert len(ks.plot.timechart(trace).artists[0].lanes) < 300
    assert len(cpu_usage(trace).plot().patches) < 2000


def test_one_sign_shows_a_filter_if_one_task_is_in_every_record(path):
    """Task 100 wakes task 7 onto a CPU that has no switch."""
    story = periodic(Story().asleep(10), [5] * 3).waking(60_100).wakeup(60_101)
    story.switch(60_110, 100)
    story.waking(60_120, 7, target_cpu=1).switch(60_130, 0, S)
    story.current[1] = 8
    trace = story.waking(90_000, cpu=1).wakeup(90_001).switch(90_010, 100).open(path)
    result = wakeup_latency(trace)
    assert (result.notes, bounded(result)) == (["the recording is filtered to 1 task"], [])
    assert set(cpu_usage(trace).known["pid"]) == {100}


@needs_corpus
def test_a_real_recording_of_one_command_is_filtered():
    trace = ks.open(CORPUS / "recorded/proc-map.dat")
    assert trace.health().findings() == ["incomplete: the recording is filtered to 1 task"]
    assert set(wakeup_latency(trace).worst(9)["comm"]) == {"sleep"}


def test_a_task_that_is_woken_before_its_cpu_has_records_may_have_run_there(path):
    story = Story().asleep(10).switch(11, 7).wakeup(20, target_cpu=1)
    story.current[1] = 8
    result = wakeup_latency(story.switch(500_000, 9, cpu=1).tick(900_000).open(path))
    assert bounded(result) == []
    assert result.notes == ["the recording lacks the start or end of CPU 1"]


def test_switches_that_are_enabled_after_other_events_leave_no_gap(path):
    story = Story().add(1, "tick", 0, pid=5).add(2, "tick", 0, pid=100).waking(20).switch(30, 100)
    result = wakeup_latency(story.open(path))
    assert (rows(result), result.notes) == ([(20, 30)], [])


@pytest.mark.parametrize("is_migrated", [True, False])
def test_a_move_without_its_migration_puts_a_wait_in_doubt(path, is_migrated):
    story = Story().asleep(10).switch(11, 7).switch(12, 8, cpu=1).wakeup(20)
    story.add(25, "sched_migrate_task", 100 if is_migrated else 9, 0, 1)
    result = wakeup_latency(story.switch(30, 100, cpu=1).open(path))
    proved, uncertain = ([(20, 30)], []) if is_migrated else ([], [(20, 30, "at most")])
    assert (rows(result), bounded(result)) == (proved, uncertain)


def test_a_settled_task_has_left_a_cpu_that_went_idle(path):
    story = periodic(Story().asleep(10).tick(11, 1), [5] * 20).switch(500_000, 7)
    story.waking(500_010).switch(500_020, 0, S).wakeup(520_000).switch(520_010, 100)
    result = wakeup_latency(story.lose(1).tick(600_000, 1).open(path))
    assert (len(result), bounded(result)) == (20, [(500_010, 520_010, "at most")])


def test_an_early_waking_is_not_trusted_across_a_gap(path):
    story = Story().switch(0, 100).waking(5).switch(50, 0, S).tick(60, 1).lose(1).tick(90, 1)
    states = known(task_states(story.switch(100, 100).open(path)), 100, "state")
    assert states == [(0, 50, "running"), (50, 60, "sleeping")]


@pytest.mark.parametrize(("state", "bounds"), [(S, [(10, 900, "at least")]), (Z, [])])
def test_a_call_does_not_outlast_its_task(path, state, bounds):
    story = enter(Story().switch(0, 100), 10).switch(20, 0, state).tick(900)
    assert bounded(syscalls(story.open(path))) == bounds


def test_spans_whose_end_event_was_not_recorded_have_no_bound(path):
    story = Story().switch(0, 100).add(5, "softirq_entry", 1).add(6, "softirq_entry", 3)
    trace = enter(enter(story, 10, 2).switch(20, 7), 30, 3).tick(900).open(path)
    assert bounded(syscalls(trace)) == bounded(analysis.interrupts(trace)) == []


@needs_corpus
def test_the_start_of_perf_puts_no_wait_in_doubt():
    trace = ks.open(CORPUS / "recorded/perf-sched.data")
    result = wakeup_latency(trace)
    assert (len(result.uncertain), excluded(result)) == (0, {})
    for measure in (cpu_usage, task_states, runqueue_depth):
        assert measure(trace).excluded["lost"] == 0


@needs_corpus
def test_a_cpu_that_goes_offline_leaves_no_gap():
    result = wakeup_latency(ks.open(CORPUS / "recorded/hotplug.dat"))
    assert (result.notes, len(result.uncertain)) == ([], 0)
