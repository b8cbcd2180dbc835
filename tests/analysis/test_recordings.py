"""The analyses on real recordings: their sums, and what trace-cmd and perf say."""

import fnmatch
import re
import subprocess
from collections import defaultdict

import numpy as np
import pytest

import ksharkpy as ks
from ksharkpy import analysis
from tests.support import CORPUS, DATA, needs_corpus, recordings

EVERY_FILE = [
    each
    for suffix in (".dat", ".data", ".txt")
    for each in recordings(suffix=suffix)
    if not CORPUS or "/" in each.id
]
# Each analysis must succeed on a recording that has one event of each group, and only there.
NEEDED_EVENTS = {
    analysis.wakeup_latency: ["sched_switch", "sched_wak*"],
    analysis.runqueue_depth: ["sched_switch", "sched_wak*"],
    analysis.task_states: ["sched_switch"],
    analysis.cpu_usage: ["sched_switch"],
    analysis.interrupts: ["irq_handler_e* softirq_e* ipi_e* local_timer_e* reschedule_e*"],
    analysis.syscalls: ["sys_enter* sys_exit*"],
    analysis.functions: ["funcgraph_entry", "funcgraph_exit"],
    analysis.cpu_idle: ["cpu_idle"],
    analysis.cpu_frequency: ["cpu_frequency"],
    analysis.block_io: ["block_rq_issue", "block_rq_complete"],
    analysis.marker_spans: ["print"],
}


@pytest.mark.parametrize(("file", "expected"), EVERY_FILE)
def test_every_analysis_holds_together(file, expected):
    trace = ks.open(file)
    results = {}
    recorded = {name.partition("/")[2] for name in trace.health().events}
    counts_nanoseconds = all(stream.unit == "ns" for stream in trace.streams)
    for measure, groups in NEEDED_EVENTS.items():
        has_events = all(
            any(fnmatch.filter(recorded, glob) for glob in group.split()) for group in groups
        )
        if not (has_events and counts_nanoseconds):
            with pytest.raises((ks.MissingEventError, ks.ClockError)):
                measure(trace)
            continue
        results[measure.__name__] = result = measure(trace)
        frame = result.frame
        assert frame["start"].is_monotonic_increasing
        assert frame.get("self_time", frame["duration"]).between(0, frame["duration"]).all()
        assert result.summary()["total"].sum() == frame["duration"].sum()
        assert "excluded" in repr(result)
    if "cpu_usage" in results:
        window = np.ptp(trace.load_matrix(columns=["ts"])["ts"])
        for name in {"cpu_usage", "runqueue_depth"} & set(results):
            assert set(results[name].summary(by="cpu")["total"]) == {window}
        tasks = results["task_states"].frame.groupby("task")
        assert tasks["duration"].sum().equals(tasks["end"].max() - tasks["start"].min())
    for _, sample in (
        results["wakeup_latency"].worst(1).iterrows() if "wakeup_latency" in results else ()
    ):
        explained = analysis.explain(trace, sample)
        assert explained.frame["duration"].sum() == sample["duration"]
        assert str(sample["pid"]) in repr(explained)


def profile(file, event):
    """The counts and totals of `trace-cmd report --profile`, by pid and the event's suffix."""
    text = subprocess.check_output(
        ["trace-cmd", "report", "--profile", "-i", file], text=True, errors="replace"
    )
    return {
        (int(task.partition("\n")[0].rpartition("-")[2]), key): (int(count), int(total))
        for task in text.split("\ntask: ")[1:]
        for key, count, total in re.findall(rf"Event: {event}:(\S+) \((\d+)\) Total: (\d+)", task)
    }


def totals(result, *by):
    summary = result.summary(by=["pid", *by])
    return dict(
        zip(summary.index, zip(summary["count"], summary["total"], strict=True), strict=True)
    )


def test_latencies_agree_with_the_profile_where_it_is_not_misled():
    trace = ks.open(ks.sample())
    result = analysis.wakeup_latency(trace, origin="wakeup")
    wakeups = np.append(trace["sched_wakeup"]["pid"], trace["sched_wakeup_new"]["pid"])
    # It pairs wake-ups of tasks that were not blocked, and misses any before the first sleep.
    clean = [pid for pid, (count, _) in totals(result).items() if count == (wakeups == pid).sum()]
    first_sleeps = trace["sched_switch"].to_pandas().groupby("prev_pid")["ts"].min()
    result.frame = result.frame[result.frame["start"] > result.frame["pid"].map(first_sleeps)]
    theirs = {
        pid: each for (pid, _), each in profile(ks.sample(), "sched_wakeup").items() if pid in clean
    }
    assert len(theirs) >= 8
    assert {pid: totals(result)[pid] for pid in theirs} == theirs


def test_softirqs_agree_with_the_profile():
    result = analysis.interrupts(ks.open(ks.sample()))
    theirs = profile(ks.sample(), "softirq_entry")
    ours = totals(result, "name")
    # It takes the idle tasks of all CPUs for one.
    assert len(theirs) > 20
    assert {key: ours[key] for key in theirs if key[0]} == {
        key: each for key, each in theirs.items() if key[0]
    }


@needs_corpus
@pytest.mark.unsanitized
def test_system_calls_agree_with_the_profile():
    file = CORPUS / "bench/bench-64cpu.dat"
    result = analysis.syscalls(ks.open(file))
    theirs = {(pid, int(nr)): each for (pid, nr), each in profile(file, "sys_enter").items()}
    assert len(theirs) > 50
    assert totals(result, "nr") == theirs
    assert {"read", "execve"} <= set(result.frame["name"])


def test_runs_and_waits_agree_with_perf_sched_timehist():
    file = DATA / "perf-zstd.data"
    text = subprocess.check_output(
        ["perf", "sched", "timehist", "--force", "-i", file], text=True, stderr=subprocess.DEVNULL
    )
    trace = ks.open(file)
    usage = analysis.cpu_usage(trace).frame
    waits = analysis.wakeup_latency(trace).frame.set_index(["pid", "end"])["duration"]
    runs = defaultdict(list)
    firsts = usage[usage["pid"] >= 0].groupby("cpu").head(1)  # it gives 0 for those
    for run in usage.drop(firsts.index).itertuples():
        runs[run.end // 1000, run.cpu, run.pid].append(run)
    compared = 0
    for ts, cpu, pid, delay, ran in re.findall(
        r"(?m)^ *([\d.]+) \[(\d+)\] +.*\[(\d+)(?:/\d+)?\] +\S+ +(\S+) +(\S+) *$", text
    ):
        for run in runs[int(ts.replace(".", "")), int(cpu), int(pid)]:
            assert run.duration // 1000 == int(ran.replace(".", ""))
            # It gives 0 where the waking came before the task blocked.
            if (run.pid, run.start) in waits.index and float(delay):
                assert waits[run.pid, run.start] // 1000 == int(delay.replace(".", ""))
                compared += 1
    assert compared > 100


@needs_corpus
@pytest.mark.parametrize("name", ["wakeup_latency", "task_states", "interrupts", "cpu_idle"])
def test_a_text_gives_the_answers_of_its_binary(name):
    text, binary = (
        getattr(analysis, name)(ks.open(CORPUS / "recorded" / file))
        for file in ("sched-extract.kernel.txt", "sched-extract.dat")
    )
    columns = [column for column in ("pid", "state", "name", "waker_pid") if column in binary.frame]
    ours, theirs = (
        each.frame.astype(dict.fromkeys(columns, str)).groupby(columns)["duration"]
        for each in (text, binary)
    )
    assert text.excluded == binary.excluded
    assert ((ours.sum() - theirs.sum()).abs() <= 1000 * theirs.count()).all()


def test_functions_of_a_text_last_as_long_as_it_says():
    trace = ks.open(DATA / "function-graph-text.kernel-abstime.txt")
    calls = analysis.functions(trace).frame
    exits = trace["funcgraph_exit"].to_pandas()
    assert len(calls) == len(exits)
    outermost = calls[calls["name"] == "vfs_read"]["duration"].to_numpy()
    assert np.allclose(
        outermost,
        exits[(exits["depth"] == 0) & exits["func"].ne("mutex_unlock")]["duration"],
        rtol=0.1,
    )
