"""What compact form leaves out, the order of bundles, and gaps."""

import random

import pytest

import ksharkpy as ks
from tests.writer import perfetto as pf
from tests.writer.perfetto import bundle, compact, event, switch


def switches(trace):
    return trace.load_events("sched_switch")["sched_switch"]


def runs(cpu, *times, events=(), **settings):
    """Each switch brings in the task whose pid is its time."""
    return bundle(cpu, events, compact([(ts, 1, ts) for ts in times]), **settings)


def gaps(trace):
    lost = trace.lost()
    return [*zip(lost["cpu"].tolist(), lost["ts"].tolist(), strict=True)]


@pytest.mark.parametrize("seed", range(8))
def test_any_cut_into_bundles_in_any_order_gives_the_same_rows(opened, seed):
    rng = random.Random(seed)
    packets, expected = [], []
    for cpu in range(3):
        times, running = iter(range(1 + cpu, 10**6, 3)), -1
        for _ in range(12):
            switched, woken = [], []
            for _ in range(rng.randrange(1, 600)):
                expected.append((ts := next(times), running))
                if rng.random() < 0.5:
                    switched.append((ts, 1, running := rng.randrange(20_000)))
                else:
                    woken.append((ts, 5, 0))
            packets.append(bundle(cpu, compact=compact(switched, woken)))
    rng.shuffle(packets)
    trace = opened(*packets)
    matrix, found = trace.load_matrix(), switches(trace)
    assert [*zip(matrix["ts"].tolist(), matrix["pid"].tolist(), strict=True)] == sorted(expected)
    assert found["prev_pid"].filled(-1).tolist() == found["common_pid"].tolist()
    known = found[found["common_pid"] >= 0]
    assert [*known["prev_comm"]] == [f"task{pid}" for pid in known["prev_pid"]]
    assert trace.health().backward_stamps == len(trace.lost()) == 0


def test_a_first_switch_starts_a_run_and_is_no_gap(opened):
    usage = ks.analysis.cpu_usage(opened(runs(0, 10, 25, 45))).frame
    assert usage[["pid", "duration"]].to_numpy().tolist()[:2] == [[10, 15], [25, 20]]


def test_a_task_leaves_with_the_name_and_priority_that_it_was_given_meanwhile(opened):
    changes = [event(14, 3, pf.RENAME, 10, "task10", "new"), event(15, 3, pf.SETPRIO, "", 9, 1, 10)]
    found = switches(opened(runs(0, 10, 20, 30), bundle(1, changes)))
    assert [*found["prev_comm"]][1:] == ["new", "task20"]
    assert found["prev_prio"].tolist() == [None, 9, 120]


def test_nothing_is_filled_in_against_the_evidence(opened):
    stranger = [event(15, 99, pf.PRINT, 0, "x")]
    for packets in (
        [runs(0, 10, 20, events=stranger)],
        [runs(0, 10, events=stranger), runs(0, 20)],
    ):
        assert switches(opened(*packets))["common_pid"].tolist() == [-1, -1]
    tie = opened(bundle(0, compact=compact([(10, 1, 1), (20, 1, 2)], [(15, 7, 0), (20, 8, 0)])))
    assert tie.load_matrix()["pid"].tolist() == [-1, 1, -1, 1]


@pytest.mark.parametrize(
    "sign", [{"lost": 1}, {"dropped": 1}, {"previous_end": 25}, {"errors": [25]}], ids=str
)
def test_a_loss_is_a_gap_that_nothing_is_inferred_across(opened, sign):
    trace = opened(runs(0, 10, 20, dropped=1), runs(0, 30, **sign))
    assert gaps(trace) == [(0, 30)]
    assert switches(trace)["prev_pid"].tolist() == [None, 10, None]


def test_dropped_packets_touch_each_cpu_of_their_sequence_that_cannot_rule_it_out(opened):
    trace = opened(
        *(runs(0, 10), runs(1, 11), runs(2, 12), runs(3, 13, sequence=2)),
        *(runs(0, 20, dropped=1), runs(1, 21, previous_end=11), runs(3, 23, sequence=2)),
    )
    assert gaps(trace) == [(0, 20), (2, 23)]


def test_a_ragged_start_and_overruns_are_gaps(opened):
    assert gaps(opened(runs(0, 10, previous_end=0), runs(1, 50, previous_end=40))) == [(1, 50)]
    start, end = pf.ftrace_stats(1, 0, overrun=3), pf.ftrace_stats(2, 0, overrun=10)
    assert opened(start, runs(0, 10, 20), end).lost()["count"].tolist() == [7]


def test_sequences_that_overlap_are_one_cpus_records(opened):
    trace = opened(
        bundle(0, [switch(10, 1, 2), switch(30, 2, 3)]),
        bundle(0, [event(ts, pid, pf.PRINT, 0, "x") for ts, pid in ((20, 2), (40, 3))], sequence=2),
    )
    assert trace.read_field(trace.load_matrix(), "next_pid").tolist() == [2, None, 3, None]
    assert trace.health().ok


def test_a_repeated_trace_starts_over(opened):
    trace = opened(*[runs(0, 10, 20), runs(0, 30)] * 2)
    assert switches(trace)["common_pid"].tolist() == [-1, -1, 10, 10, 20, 20]
    assert trace.health().backward_stamps == 1
