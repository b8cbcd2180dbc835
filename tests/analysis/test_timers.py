"""Worked cases and real recordings for `timer_latency`. Times are microseconds."""

import gzip
import json
import random
import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest

import ksharkpy as ks
from ksharkpy.analysis import explain, timer_latency
from tests.support import CORPUS
from tests.writer.story import HARDIRQ, PREEMPTED, SOFTIRQ, US, R, S, bounded, excluded, rows
from tests.writer.timers import MONOTONIC, REALTIME, TIMER, TimerStory, as_perf_data

needs_corpus = pytest.mark.skipif(not CORPUS, reason="needs the corpus")
OTHER = TIMER + 0x1000


def asleep(due=1000, **timer):
    return TimerStory().sleep(10, due, **timer)


@pytest.mark.parametrize("clock", [MONOTONIC, REALTIME, -5 * US])
@pytest.mark.parametrize("wakes", [["waking", "wakeup"], ["waking"], ["wakeup"]], ids="+".join)
def test_a_cycle_runs_from_the_expiry_to_the_switch_in(path, clock, wakes):
    story = asleep(clock=clock).expire(1030, wakes=wakes, clock=clock).switch(1100, 100, prio=19)
    result = timer_latency(story.open(path))
    assert rows(result, "irq_latency", "pid", "realtime", "timer_context") == [
        (1000, 1100, 30 * US, 100, True, "hardirq")
    ]
    assert not excluded(result)


def test_slack_counts_as_it_does_for_cyclictest(path):
    trace = asleep(slack=50).expire(1060).switch(1070, 100).open(path)
    result = timer_latency(trace)
    assert rows(result, "slack") == [(1000, 1070, 50 * US)]
    assert rows(explain(trace, result.worst(1)), "kind", "name")[:2] == [
        (1000, 1050, "timer", "slack"),
        (1050, 1060, "timer", "idle exit"),
    ]


def test_a_cancelled_timer_is_no_cycle_and_its_address_may_be_used_again(path):
    story = asleep().waking(200).wakeup(201).switch(210, 100).add(211, "hrtimer_cancel", TIMER)
    story.switch(212, 0, S).sleep(300, 2000, pid=101).expire(2005, 101).switch(2010, 101)
    result = timer_latency(story.open(path))
    assert (rows(result, "pid"), excluded(result)) == ([(2000, 2010, 101)], {})


def test_a_task_that_never_slept_has_no_cycle(path):
    story = TimerStory().switch(1, 100).start(10, 9).expire(12).switch(500, 0, S)
    result = timer_latency(story.waking(900).wakeup(901).switch(910, 100).open(path))
    assert (len(result), excluded(result)) == (0, {})


def test_a_task_that_is_preempted_before_it_sleeps_is_late_too(path):
    story = TimerStory().switch(1, 100).start(10, 1000).switch(11, 7, PREEMPTED).expire(1002)
    trace = story.switch(5000, 100).open(path)
    result = timer_latency(trace)
    assert rows(result) == [(1000, 5000)]
    assert rows(explain(trace, result.worst(1)), "name")[-1] == (1005, 5000, "t7")


def test_the_tick_belongs_to_no_task(path):
    story = TimerStory().switch(1, 100).expire(5, 9, timer=OTHER)
    story.start(9, 1000, OTHER, flags=HARDIRQ).switch(10, 9, S).switch(11, 0, S)
    result = timer_latency(story.expire(1001, timer=OTHER).switch(1010, 100).open(path))
    assert (len(result), excluded(result)) == (0, {})


def test_a_timer_that_woke_nobody_is_not_the_cause_of_a_later_wake_up(path):
    story = asleep().enter(1001).leave(1002).waking(8000, flags=HARDIRQ).switch(8010, 100)
    assert len(timer_latency(story.open(path))) == 0


def test_without_exits_a_wake_up_that_does_not_follow_at_once_is_in_doubt(path):
    story = asleep().switch(11, 15).enter(1001, flags=SOFTIRQ).switch(1002, 7).switch(1050, 15)
    result = timer_latency(story.waking(1051, flags=SOFTIRQ).switch(1060, 100).open(path))
    assert (len(result), bounded(result)) == (0, [(1000, 1060, "at most")])


def test_a_wakeup_may_be_logged_by_the_tasks_own_cpu(path):
    story = asleep().enter(1005, cpu=1).leave(1007, cpu=1).wakeup(1012).switch(1020, 100)
    assert rows(timer_latency(story.open(path)), "cpu", "timer_cpu") == [(1000, 1020, 0, 1)]


def test_a_slow_handler_of_an_earlier_timer_counts(path):
    story = asleep().start(20, 999, OTHER).enter(1002, OTHER).leave(1500, OTHER)
    story.expire(1502, now=1002).switch(1510, 100)
    assert rows(timer_latency(story.open(path)), "irq_latency") == [(1000, 1510, 502 * US)]


def test_on_preempt_rt_the_softirqs_thread_waits_behind_the_hog(path):
    story = asleep().switch(11, 7, prio=9)
    story.names[15] = b"ktimers/0"
    story.add(1004, "local_timer_entry", 236).add(1006, "local_timer_exit", 236)
    story.switch(6000, 15, S).expire(6002, flags=SOFTIRQ).switch(6010, 100, S)
    trace = story.open(path)
    result = timer_latency(trace)
    assert rows(result, "irq_latency", "timer_context") == [(1000, 6010, 5002 * US, "softirq")]
    assert rows(explain(trace, result.worst(1)), "kind", "name")[:3] == [
        (1000, 1004, "timer", "late interrupt"),
        (1004, 1006, "vector", "local_timer"),
        (1006, 6000, "task", "t7"),
    ]


def cycles(dues):
    story = TimerStory()
    for due in dues:
        story.sleep(due - 500, due).expire(due + 2).switch(due + 10, 100).switch(due + 11, 0, R)
    return story


def test_skipped_periods_do_not_change_the_period_but_a_new_rhythm_does(path):
    result = timer_latency(cycles([1000, 2000, 5000, 6000, 8000, 10000, 12000]).open(path))
    assert (result.frame["period"] // US).tolist() == [pd.NA, 1000, 1000, 1000, 1000, 2000, 2000]


def test_what_the_end_of_the_recording_cuts_is_a_lower_bound(path):
    result = timer_latency(asleep().switch(11, 7).expire(1002).tick(9000).open(path))
    assert (bounded(result), excluded(result)) == ([(1000, 9000, "at least")], {"edge": 1})


def test_a_timer_that_is_long_overdue_at_the_end_is_not_hidden(path):
    story = cycles([1000, 2000]).add(2100, "hrtimer_cancel", OTHER).sleep(2500, 3000)
    story.switch(2600, 7).start(2700, 9000, OTHER, flags=HARDIRQ).enter(9000, OTHER)
    trace = story.open(path)
    result = timer_latency(trace)
    assert bounded(result, "pid") == [(3000, 9000, "at least", 100)]
    assert rows(explain(trace, result.worst(1)), "name") == [(3000, 9000, "t7")]


def test_without_its_start_a_timer_gives_a_lower_bound(path):
    story = TimerStory().asleep(10).expire(1002).switch(4000, 100).start(4001, 5000)
    result = timer_latency(story.open(path))
    assert (len(result), bounded(result)) == (0, [(1002, 4000, "at least")])


def test_nothing_is_measured_across_a_gap(path):
    result = timer_latency(asleep().expire(1002).lose().switch(90000, 100).open(path))
    assert (len(result), bounded(result), excluded(result)) == (0, [], {"lost": 1})


def test_a_timer_may_have_been_started_anew_in_a_gap(path):
    result = timer_latency(asleep().lose().expire(90002).switch(90010, 100).open(path))
    assert (len(result), bounded(result)) == (0, [(90002, 90010, "at least")])


def test_a_gap_on_another_cpu_leaves_an_upper_bound(path):
    story = asleep().switch(11, 7).expire(1002).tick(1100, 1).lose(1).tick(1200, 1)
    assert bounded(timer_latency(story.switch(2000, 100).open(path))) == [(1000, 2000, "at most")]


def test_a_task_that_stays_on_an_intact_cpu_is_untouched_by_gaps_elsewhere(path):
    story = cycles(range(1000, 21000, 1000)).tick(5000, 1).lose(1).tick(15000, 1)
    trace = story.open(path)
    assert rows(timer_latency(trace)) == [(due, due + 10) for due in range(1000, 21000, 1000)]
    parts = ks.analysis.iter_results(ks.open(path), "timer_latency", rows=50)
    assert sum(map(len, parts)) == 20


def test_it_says_what_to_record(path):
    with pytest.raises(ks.MissingEventError, match="-e 'timer:hrtimer_"):
        timer_latency(TimerStory().asleep(10).waking(20).switch(30, 100).open(path))


@pytest.mark.parametrize("seed", range(4))
def test_random_sleepers_get_the_latencies_that_were_planted(path, seed):
    rng, story, planted = random.Random(seed), TimerStory(), []
    for cpu in range(3):
        now = 10
        for _ in range(30):
            pid, due = 100 + 10 * cpu + rng.randrange(3), now + rng.randrange(5, 900)
            timer = {"timer": TIMER + 64 * (4 * cpu + rng.randrange(2)), "cpu": cpu}
            timer["clock"] = rng.choice([MONOTONIC, REALTIME])
            late, wait = rng.randrange(300), rng.randrange(4, 500)
            story.sleep(now, due, pid, **timer).expire(due + late, pid, **timer)
            story.switch(due + late + wait, pid, cpu=cpu)
            planted.append((due, due + late + wait, pid, late * US))
            story.switch(due + late + wait + 1, 0, R, cpu=cpu)
            now = due + late + wait + 10
    trace = story.open(path)
    result = timer_latency(trace)
    assert sorted(rows(result, "pid", "irq_latency")) == sorted(planted)
    for row in result.worst(3).itertuples():
        parts = explain(trace, row).frame
        assert [*parts["start"], row.end] == [row.start, *parts["end"]]


def test_views_and_merged_traces_keep_the_durations(path):
    trace = cycles([1000, 2000, 3000]).open(path)
    assert rows(timer_latency(trace.select(start=2005 * US, pids=100))) == [
        (2000, 2010),
        (3000, 3010),
    ]
    both = ks.merge([trace, ks.open(path)])
    result = timer_latency(both)
    assert result.frame.groupby("stream")["duration"].sum().tolist() == [30 * US] * 2
    assert explain(both, result.frame.iloc[-1]).frame["duration"].sum() == 10 * US


@pytest.mark.unsanitized
@pytest.mark.skipif(not shutil.which("trace-cmd"), reason="needs trace-cmd")
@pytest.mark.parametrize("options", [[], ["-l"], ["-R"]], ids=["plain", "flags", "raw"])
def test_a_report_gives_the_cycles_of_its_trace(path, options):
    command = ["trace-cmd", "report", "-t", *options, ks.sample()]
    path.write_bytes(subprocess.run(command, capture_output=True, check=True).stdout)
    columns = ["start", "end", "pid", "irq_latency", "period"]
    ours, expected = (timer_latency(ks.open(each)).frame[columns] for each in (path, ks.sample()))
    assert ours.equals(expected)


@needs_corpus
@pytest.mark.parametrize("form", ["kernel", "kernel-tgid", "kernel-latency"])
def test_the_kernels_text_needs_no_addresses(form):
    text, binary = (
        timer_latency(ks.open(CORPUS / f"recorded/sched-extract.{each}")).frame
        for each in (f"{form}.txt", "dat")
    )
    columns = ["pid", "irq_latency", "period", "slack"]
    assert text[columns].equals(binary[columns])
    assert (text["duration"] - binary["duration"]).abs().max() <= US


@pytest.mark.parametrize("address", ["(____ptrval____)", "000000006c4b1a2f"])
def test_a_text_may_hash_or_hide_the_addresses(path, address):
    timer = f"hrtimer={address} function=hrtimer_wakeup"
    switch = "sched_switch: prev_comm=t prev_pid={} prev_prio=9 prev_state={} ==> next_comm=t "
    switch += "next_pid={} next_prio=9"
    lines = [
        (100, "d..1", 10, f"hrtimer_start: {timer} expires=9001000 softexpires=9001000 mode=ABS"),
        (100, "d..2", 11, switch.format(100, "S", 0)),
        (0, "d.h1", 1002, f"hrtimer_expire_entry: {timer} now=9003000"),
        (0, "d.h3", 1003, "sched_waking: comm=t pid=100 prio=9 target_cpu=000"),
        (0, "d.h1", 1004, f"hrtimer_expire_exit: hrtimer={address}"),
        (0, "d..2", 1010, switch.format(0, "R", 100)),
    ]
    path.write_text(
        "".join(f" t-{pid} [000] {flags} 0.{us:06}: {body}\n" for pid, flags, us, body in lines)
    )
    assert rows(timer_latency(ks.open(path)), "pid") == [(1000, 1010, 100)]


def test_perf_data_gives_the_same_cycles(path):
    trace = as_perf_data(cycles([1000, 2000]), path)
    result = timer_latency(trace)
    assert rows(result, "irq_latency") == [(1000, 1010, 2 * US), (2000, 2010, 2 * US)]
    assert rows(explain(trace, result.worst(1)), "name")[0] == (1000, 1002, "idle exit")


@needs_corpus
@pytest.mark.unsanitized
@pytest.mark.parametrize("name", ["timer", "timer-mono"])
def test_it_agrees_with_cyclictest_cycle_by_cycle(name):
    folder = CORPUS / "causes"
    truth = json.loads((folder / "truth.json").read_text())["timer"][f"{name}.dat"]
    with gzip.open(folder / f"timer/{name}.cyclictest.txt.gz", "rt") as lines:
        cells = [line.split(":") for line in lines if line.replace(":", "").split()[0].isdigit()]
    measured = np.array(cells, np.int64)
    trace = ks.open(folder / f"timer/{name}.dat")
    for number, thread in enumerate(truth["threads"]):
        result = timer_latency(trace.select(pids=thread["tid"]))
        frame, theirs = result.frame, measured[measured[:, 0] == number, 2]
        assert len(frame) == thread["latency_ns"]["count"]
        assert frame["duration"].sum() == thread["latency_ns"]["total"]
        assert frame["irq_latency"].sum() == thread["irq_ns"]["total"]
        assert set(frame["period"].dropna()) == {thread["period_ns"]}
        if number == 0:  # the other has a cycle without a sleep, which only cyclictest lists
            excess, limits = theirs - frame["duration"], thread["cyclictest_minus_trace_ns"]
            assert (excess.min(), excess.max()) == (limits["min"], limits["max"])
        assert explain(trace, result.worst(1)).holders()[0][0][2] == thread["top_culprit"]


@pytest.mark.unsanitized
def test_batches_reach_it_and_explain_its_worst_row():
    found = ks.batch.summarize([ks.sample()], "timer_latency", by="comm")
    assert found.frame["max"].max() == pytest.approx(28.3e6, abs=5e4)
    [why] = ks.analysis.iter_results(ks.open(ks.sample()), "explain", latency="timer_latency")
    assert why.holders()[0][0][1:3] == ("timer", "late interrupt")
