"""The scheduler's analyses against a simulated machine."""

from collections import defaultdict

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ksharkpy.analysis import cpu_usage, explain, runqueue_depth, task_states, wakeup_latency
from tests.analysis.simulation import Simulation
from tests.writer.story import excluded, rows

SIMULATIONS = st.builds(
    Simulation,
    seed=st.integers(0, 10**6),
    cpus=st.integers(1, 4),
    tasks=st.integers(2, 9),
    steps=st.integers(150, 400),
    events=st.sampled_from(
        [("sched_waking", "sched_wakeup"), ("sched_waking",), ("sched_wakeup",)]
    ),
)


@given(SIMULATIONS)
def test_a_whole_trace_gives_the_true_answers(path, truth):
    trace = truth.story.open(path)
    waits = wakeup_latency(trace)
    assert rows(waits, "pid", "cpu") == sorted(truth.waits)
    assert waits.excluded == {"lost": 0, "edge": len(truth.woken_at), "unpaired": 0}
    assert sorted(rows(task_states(trace), "pid", "state")) == sorted(truth.spans)
    running = [span[:3] for span in sorted(truth.spans) if span[3] == "running"]
    assert [row for row in rows(cpu_usage(trace), "pid") if row[2] > 0] == running
    for start, _, cpu, waiting, state in rows(runqueue_depth(trace), "cpu", "waiting", "state"):
        lengths = [length for ts, length in truth.queued[cpu] if ts <= start]
        assert state == "unknown" or waiting == [0, *lengths][-1]
    worst = waits.worst(1)
    parts = explain(trace, worst).frame
    assert parts["duration"].sum() == worst["duration"].item()
    for start, end, pid in parts[parts["kind"] == "task"][["start", "end", "pid"]].to_numpy() / [
        1000,
        1000,
        1,
    ]:
        assert any(
            first <= start and end <= last and holder == pid for first, last, holder in running
        )


@given(SIMULATIONS, st.integers(1, 5))
def test_with_pages_lost_all_that_is_reported_is_true(path, truth, drops):
    truth.drop_pages(drops)
    trace = truth.story.open(path)
    assert set(rows(wakeup_latency(trace), "pid", "cpu")) <= set(truth.waits)
    true_spans = defaultdict(list)
    for start, end, pid, state in truth.spans:
        true_spans[pid, state].append((start, end))
    usage = cpu_usage(trace)
    for start, end, pid, state in rows(task_states(trace), "pid", "state") + rows(
        usage, "pid", "state"
    ):
        if state not in ("unknown", "idle"):
            assert any(first <= start and end <= last for first, last in true_spans[pid, state])
    assert np.ptp(usage.summary(by="cpu")["total"]) == 0


def test_most_samples_survive_a_small_loss(path):
    truth = Simulation(1, cpus=4, tasks=9, steps=3000, events=("sched_wakeup",))
    truth.drop_pages(2)
    waits = wakeup_latency(truth.story.open(path))
    assert 0.9 * len(truth.waits) < len(waits) < len(truth.waits)
    assert excluded(waits)["lost"] > 0
