"""Recordings that are cut down give nothing that the complete ones refute."""

from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.analysis import cpu_usage, syscalls, task_states, wakeup_latency
from tests.analysis import cutting
from tests.analysis.simulation import Simulation
from tests.support import CORPUS, needs_corpus

WAYS = [
    "ftrace tasks",
    "perf tasks",
    "cpus",
    "overwritten",
    "overwritten unmarked",
    "holes",
    "events",
]
EVENTS_LEFT_OUT = [
    (),
    ("sched_waking",),
    ("sched_wakeup",),
    ("tick", "sched_migrate_task", "sched_process_fork"),
]
each_way = pytest.mark.parametrize("way", WAYS)


@cache
def real_records(file, start, end):
    return cutting.records_of(ks.open(file).select(start=start, end=end))


def check_cut(folder, records, way, seed, write, least_shown=0.9):
    """The truth is the complete recording, with the same kinds of wake-up."""
    rng = np.random.default_rng(seed)
    left_out = EVENTS_LEFT_OUT[seed % len(EVENTS_LEFT_OUT)]
    cpu_count = records["cpu"].max() + 1
    whole = write(
        cutting.without_events(records, {*left_out} & {*cutting.WAKES}), folder / "whole", cpu_count
    )
    kept, pids, intact = cutting.cut(cutting.without_events(records, left_out), way, rng)
    trace = write(kept, folder / "cut", cpu_count)

    truth = wakeup_latency(whole)
    waits = wakeup_latency(trace, truth.origin)
    assert [len(rows) for rows in cutting.false_samples(waits, truth)] == [0, 0]
    frame = truth.frame
    is_wanted = frame["cpu"].isin(intact) & frame["waker_cpu"].isin(intact)
    wanted = frame[is_wanted if pids is None else frame["pid"].isin(pids)]
    assert cutting.share_shown(waits, wanted) >= least_shown
    for measure, keys, place in (
        (cpu_usage, ["cpu", "pid"], "cpu"),
        (task_states, ["pid", "state"], "pid"),
    ):
        false, claimed = cutting.false_time(measure(trace), measure(whole), keys, place)
        assert false <= 0.005 * claimed
    return whole, trace


@each_way
@pytest.mark.parametrize(
    ("seed", "write"),
    [(0, cutting.as_binary), (1, cutting.as_text), (2, cutting.as_text), (3, cutting.as_binary)],
)
def test_cuts_of_the_sample(tmp_path, way, seed, write):
    """It has cyclictest, hackbench and short commands."""
    records = real_records(ks.sample(), "8.3s", "8.7s")
    whole, trace = check_cut(tmp_path, records, way, seed, write)
    assert whole.health().omissions == ()
    word = {"ftrace tasks": "filtered", "perf tasks": "filtered", "cpus": "lacks CPU"}.get(way)
    if word:
        assert word in cpu_usage(trace).caption
        assert word in str(trace.health())


@each_way
@settings(max_examples=5)
@given(st.integers(0, 10**6), st.integers(2, 4))
def test_cuts_of_a_simulation(tmp_path, way, seed, cpus):
    """It logs each event of a wake-up on any CPU, so some waits that count lose their wakeup."""
    truth = Simulation(seed, cpus, 9, 900, ("sched_waking", "sched_wakeup"))
    records = cutting.records_of(truth.story.open(tmp_path / "simulated"))
    check_cut(tmp_path, records, way, seed * len(EVENTS_LEFT_OUT), cutting.as_text)


@needs_corpus
@each_way
def test_cuts_of_a_busy_machine_with_system_calls(tmp_path, way):
    seed = WAYS.index(way)
    records = real_records(CORPUS / "bench/bench-8cpu.dat", "+5s", "+5.25s")
    whole, trace = check_cut(tmp_path, records, way, seed, cutting.as_text)
    calls = syscalls(trace)
    assert len(calls) > 0
    assert [len(rows) for rows in cutting.false_samples(calls, syscalls(whole))] == [0, 0]
