"""Critical paths, on worked cases, on a simulated machine and on a workload with a known chain."""

import json
import subprocess
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.analysis import critical_path, task_states
from tests.analysis.simulation import Simulation
from tests.support import CORPUS, needs_corpus
from tests.writer.story import HARDIRQ, SOFTIRQ, US, D, S, Story, rows

IDLE = 0x80


def span(start, end, pid=100):
    return {"start": start * US, "end": end * US, "pid": pid}


def path_of(trace, *row):
    return rows(critical_path(trace, span(*row)), "pid", "state")


def waits_for_another(flags=0, name=b"other", state=S):
    """Task 100 sleeps from 20 until task 200, which an interrupt wakes at 50, wakes it at 70."""
    story = Story(names={200: name}).switch(1, 100).switch(2, 200, cpu=1).switch(5, 0, state, cpu=1)
    story.switch(20, 0, D).wake(50, "sched_waking", 200, target_cpu=1, cpu=1, flags=HARDIRQ)
    story.switch(55, 200, cpu=1).wake(70, "sched_waking", 100, cpu=1, flags=flags)
    return story.switch(80, 100).tick(100).tick(100, 1)


def test_it_crosses_to_the_waker_and_stops_at_an_interrupt(path):
    assert path_of(waits_for_another().open(path), 10, 90) == [
        (10, 20, 100, "running"),
        (20, 50, 200, "sleeping"),
        (50, 55, 200, "runnable"),
        (55, 70, 200, "running"),
        (70, 80, 100, "runnable"),
        (80, 90, 100, "running"),
    ]


@pytest.mark.parametrize("flags", [HARDIRQ, SOFTIRQ])
def test_a_task_that_an_interrupt_landed_on_is_not_blamed(path, flags):
    found = path_of(waits_for_another(flags).open(path), 20, 80)
    assert found == [(20, 70, 100, "uninterruptible"), (70, 80, 100, "runnable")]


@pytest.mark.parametrize(
    "thread", [(SOFTIRQ, b"ktimers/1", S), (0, b"irq/24-disk", S), (0, b"kworker/1:0", IDLE)]
)
def test_a_thread_that_passes_an_interrupt_on_counts_from_its_own_waking(path, thread):
    assert path_of(waits_for_another(*thread).open(path), 20, 70) == [
        (20, 50, 100, "uninterruptible"),
        (50, 55, 200, "runnable"),
        (55, 70, 200, "running"),
    ]


def test_it_returns_where_the_sleeper_set_the_work_going(path):
    story = Story().switch(1, 100).asleep(5, 200, cpu=1)
    story.wake(15, "sched_waking", 200, target_cpu=1).switch(17, 200, cpu=1).switch(40, 0, S)
    story.wake(70, "sched_waking", 100, cpu=1).switch(80, 100).tick(100).tick(100, 1)
    assert path_of(story.open(path), 10, 80) == [
        (10, 15, 100, "running"),
        (15, 17, 200, "runnable"),
        (17, 70, 200, "running"),
        (70, 80, 100, "runnable"),
    ]


def test_before_its_birth_a_task_is_its_parent(path):
    story = Story().switch(1, 100).tick(2, 1).wake(30, "sched_wakeup_new", 200, target_cpu=1)
    story.switch(35, 200, cpu=1).tick(60).tick(60, 1)
    assert path_of(story.open(path), 10, 50, 200) == [
        (10, 30, 100, "running"),
        (30, 35, 200, "runnable"),
        (35, 50, 200, "running"),
    ]


@pytest.mark.parametrize(
    ("flags", "has_gap", "blamed"),
    [(0, False, (300, "running")), (HARDIRQ, False, (200, "unknown")), (0, True, (200, "unknown"))],
)
def test_a_sleep_from_before_the_recording_leads_to_its_waker(path, flags, has_gap, blamed):
    """Task 200 is first seen when task 300 wakes it. In a gap of CPU 0, it may have run there."""
    story = Story().switch(1, 100).switch(1, 300, cpu=1).switch(20, 0, S).tick(25)
    if has_gap:
        story.lose(0)
    story.tick(45).wake(50, "sched_waking", 200, target_cpu=1, cpu=1, flags=flags)
    story.switch(55, 200, S, cpu=1).wake(70, "sched_waking", 100, cpu=1).switch(80, 100)
    trace = story.tick(100).tick(100, 1).open(path)
    parts = path_of(trace, 20, 70, 200)
    assert {(pid, state) for start, _, pid, state in parts if start < 50} == {blamed}
    assert parts[-1] == (55, 70, 200, "running")


def test_nothing_is_claimed_across_a_gap(path):
    story = Story().switch(1, 100).switch(2, 200, cpu=1).switch(20, 0, S).tick(30, 1).lose(1)
    story.tick(60, 1).wake(70, "sched_waking", 100, cpu=1).switch(80, 100).tick(100).tick(100, 1)
    found = critical_path(story.open(path), span(10, 90))
    unknown = found.frame[found.frame["state"] == "unknown"]
    assert (unknown["start"].min(), unknown["end"].max() >= 60 * US) == (30 * US, True)
    assert found.excluded["lost"] > 0


@pytest.mark.parametrize(
    ("around", "blamed"), [(None, 100), ("softirq", 100), ("timer", 100), ("elsewhere", 200)]
)
def test_without_flags_a_waker_is_followed_only_if_no_interrupt_can_be(tmp_path, around, blamed):
    switch = "sched_switch: prev_comm=a prev_pid={} prev_prio=120 prev_state=S ==> next_comm=a "
    switch += "next_pid={} next_prio=120"
    timer = (
        "hrtimer_expire_entry: hrtimer=0xff function=f now=1",
        "hrtimer_expire_exit: hrtimer=0xff",
    )
    soft = "softirq_entry: vec=4 [action=BLOCK]", "softirq_exit: vec=4 [action=BLOCK]"
    lines = [
        *((1, 0, 0, switch.format(0, 100)), (2, 0, 1, switch.format(0, 200))),
        (20, 100, 0, switch.format(100, 0)),
        (70, 200, 1, "sched_waking: comm=a pid=100 prio=120 target_cpu=000"),
        *((80, 0, 0, switch.format(0, 100)), (99, 200, 1, switch.format(200, 0))),
    ]
    handlers = {
        "softirq": [(8, timer), (68, soft)],
        "timer": [(68, timer)],
        "elsewhere": [(8, timer)],
    }
    for us, (entry, end) in handlers.get(around, []):
        lines += [(us, 200, 1, entry), (us + 3, 200, 1, end)]
    file = tmp_path / "trace.txt"
    file.write_text("".join(f"a-{p} [00{c}] 0.{us:06}: {t}\n" for us, p, c, t in sorted(lines)))
    found = critical_path(ks.open(file), span(20, 70))
    assert found.frame["pid"].tolist() == [blamed]
    assert ("keep the records' flags" in repr(found)) == (around is None)


@settings(max_examples=15)
@given(st.integers(0, 10**6), st.integers(0, 2))
def test_the_parts_fill_each_row_and_are_what_their_tasks_did(path, seed, drops):
    truth = Simulation(seed=seed, cpus=3, tasks=6, steps=300, events=("sched_waking",))
    truth.drop_pages(drops)
    trace = truth.story.open(path)
    asked = task_states(trace).frame.sample(20, random_state=seed)
    asked["start"] = np.maximum(asked["start"] - 200 * US, asked["start"].min())
    found = critical_path(trace, asked)
    for label, parts in found.frame.groupby("row"):
        edges = [asked.loc[label, "start"], *parts["end"]]
        assert (parts["start"].tolist(), edges[-1]) == (edges[:-1], asked.loc[label, "end"])
    assert found.frame["duration"].sum() == (asked["end"] - asked["start"]).sum()
    for start, end, pid, state in rows(found, "pid", "state"):
        assert state == "unknown" or any(
            (pid, state) == (own, true) and first <= start and end <= last
            for first, last, own, true in truth.spans
        )


def test_rows_of_merged_traces_stay_on_their_machines(path, tmp_path):
    first, second = waits_for_another().open(path), waits_for_another(HARDIRQ).open(tmp_path / "b")
    trace = ks.merge([first, second], clock_offsets=[0, 1000 * US])
    asked = pd.DataFrame([span(20, 70) | {"stream": 0}, span(1020, 1070) | {"stream": 1}])
    totals = critical_path(trace, asked).summary(by=["stream", "pid"])["total"]
    assert totals.to_dict() == {(0, 200): 50 * US, (1, 100): 50 * US}
    with pytest.raises(ValueError, match="needs its 'stream'"):
        critical_path(trace, span(20, 70))


def test_mistakes_are_named(path):
    trace = waits_for_another().open(path)
    with pytest.raises(ValueError, match="no 'pid'"):
        critical_path(trace, {"start": 1, "end": 2})
    with pytest.raises(ValueError, match="not of this trace"):
        critical_path(trace, span(5000, 6000))
    with pytest.raises(ks.MissingEventError, match="-e sched_waking"):
        critical_path(Story().tick(1).open(path), span(1, 1))


@needs_corpus
@pytest.mark.parametrize("name", ["chain.dat", "chain.perf.data", "as text"])
def test_the_planted_chain(name, tmp_path):
    """The text has neither flags nor the stacks of wakers that a perf script would have."""
    file = CORPUS / "causes/chain" / name.replace("as text", "chain.dat")
    truth = json.loads((CORPUS / "causes/truth.json").read_text())["chain"][file.name]
    if name == "as text":
        text = subprocess.check_output(["trace-cmd", "report", "-t", "-N", "-i", file])
        (file := tmp_path / "chain.txt").write_bytes(text)
    trace, pid = ks.open(file), truth["threads"]["frontend"]["tid"]
    asked = [{"start": r["start_ns"], "end": r["end_ns"], "pid": pid} for r in truth["requests"]]
    found = critical_path(trace, pd.DataFrame(asked)).frame
    times = Counter()
    for (comm, state), time in found.groupby(["comm", "state"], observed=True)["duration"]:
        words = {"running": "running", "runnable": "runnable", "preempted": "runnable"}
        times[f"{comm} {words.get(state, 'blocked')}"] += time.sum()
    assert times == {
        key.partition(":")[0]: time for key, time in truth["all_requests_path_ns"].items()
    }
