import os
import signal
import threading
from datetime import timedelta

import numpy as np
import pandas as pd
import pytest

import ksharkpy as ks
from ksharkpy.batch import summarize
from tests.batch.test_gates import periodic, starving
from tests.batch.test_summaries import write_runs
from tests.support import DATA, run_python
from tests.writer.story import US


@pytest.fixture
def paths(tmp_path):
    return write_runs(tmp_path / "runs", [[5, 7], [9]])


def waits(trace):
    return ks.analysis.wakeup_latency(trace).frame["duration"] // US


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda t: waits(t).max(), {"value": [7, 9]}),
        (lambda t: {"n": len(waits(t)), "file": "x"}, {"n": [2, 1], "file_2": ["x", "x"]}),
        (lambda t: waits(t).agg(["min", "max"]), {"min": [5, 9], "max": [7, 9]}),
        (waits, {"duration": [5, 7, 9]}),
        (lambda t: waits(t).value_counts(), {"duration": [5, 7, 9], "count": [1, 1, 1]}),
        (lambda t: waits(t).to_frame("us"), {"us": [5, 7, 9]}),
        (lambda t: t["sched_waking"][["pid"]], {"pid": [100, 100, 101]}),
        (
            lambda t: {"a": 2**63 + 1} if len(waits(t)) > 1 else {"b": 1},
            {"a": [2**63 + 1, None], "b": [None, 1]},
        ),
        (lambda t: pd.Series({30: 1, 7: 2}), {"index": [30, 7] * 2, "value": [1, 2] * 2}),
        (lambda t: 1 if len(waits(t)) > 1 else None, {"value": [1]}),
    ],
)
def test_each_kind_of_result_is_gathered(paths, function, expected):
    found = ks.batch.map(paths, function)
    assert found.errors == {}
    assert found.frame.columns[0] == "file"
    assert found.frame.drop(columns="file").to_dict("list") == expected


def test_a_function_that_raises_stops_no_other_file(paths):
    found = ks.batch.map(paths, lambda trace: 1 // (len(waits(trace)) - 1))
    assert found.frame.to_numpy().tolist() == [[paths[0], 1]]
    assert "ZeroDivisionError" in found.errors[paths[1]] in repr(found)


def test_a_result_with_a_repeated_column_fails_only_its_file(paths):
    def function(trace):
        return pd.DataFrame([[1, 2]], columns=["a", "a" if len(waits(trace)) > 1 else "b"])

    found = ks.batch.map(paths, function)
    assert found.frame.to_numpy().tolist() == [[paths[1], 1, 2]]
    assert "several columns named 'a'" in found.errors[paths[0]]


def test_views_are_runs_of_their_own_and_stay_open(paths):
    trace = ks.open(paths[0])
    runs = [trace.select(end="1ms"), trace.select(start="1ms"), trace, trace, paths[0]]
    found = summarize(runs, "wakeup_latency").frame
    assert found["file"].tolist() == [paths[0], f"{paths[0]}#2", f"{paths[0]}#3"]
    assert found["total"].tolist() == [5 * US, 7 * US, 12 * US]
    assert len(ks.batch.read_events(runs[:2], "sched_waking")) == 2
    assert not ks.batch.map(trace, ks.Trace.close).errors
    assert len(waits(trace)) == 2


def test_stars_match_any_depth_and_a_file_counts_once(tmp_path):
    (tmp_path / "b").mkdir()
    files = [write_runs(tmp_path / each, [[1]])[0] for each in (".", "a", "b/1", "b/2")]
    (tmp_path / "link").symlink_to(files[0])
    given = [
        f"{tmp_path}/**/0.dat",
        tmp_path / "link",
        f"{tmp_path}/a/../a/0.dat",
        f"{tmp_path}/**",
    ]
    assert summarize(given, "wakeup_latency").files["file"].tolist() == files


def test_each_files_health_kernel_and_span():
    names = [
        ks.sample(),
        DATA / "lost-live.dat",
        DATA / "perf-mixed.data",
        DATA / "instances-v6.dat",
    ]
    found = summarize(names, "cpu_usage")
    for name, row in zip(names, found.files.to_dict("records"), strict=True):
        stamps = ks.open(name).load_matrix()["ts"]
        assert (row["first_ts"], row["span"]) == (stamps[0], stamps[-1] - stamps[0])
    for place, before, after in ((2, b"\0", b"\0"), (3, b" ", b" x86_64\0")):
        assert before + found.files["kernel"][place].encode() + after in names[place].read_bytes()
        assert found.files["kernel"][place][0].isdigit()
    assert found.files["ok"].tolist()[:2] == [True, False]
    assert f"Not healthy: {names[1]}: lost: " in repr(found)


def test_any_statistic_of_a_result_and_of_a_fleet(tmp_path):
    runs = [np.random.default_rng(seed).integers(1, 1500, 50).tolist() for seed in range(3)]
    paths, names = write_runs(tmp_path, runs), ["min", "std", "p0", "p99.9", "p100"]

    def expected(lengths):
        samples = np.array(lengths) * US
        percentiles = np.percentile(samples, [0, 99.9, 100])
        return [samples.min(), samples.std(ddof=1), *percentiles, (samples > 10**6).sum()]

    found = summarize(paths, "wakeup_latency", statistics=names, over=pd.Timedelta("1ms"))
    np.testing.assert_allclose(found.frame[[*names, "over"]], [*map(expected, runs)])
    np.testing.assert_allclose(found.fleet.iloc[:, 1:], [expected(np.ravel(runs))], rtol=0.005)
    np.testing.assert_allclose(found.fleet["std"], expected(np.ravel(runs))[1])


def test_the_spread_of_a_level_is_weighted_by_time():
    trace = ks.open(ks.sample())
    files = [trace.select(end="8.5s"), trace.select(start="8.5s")]
    steps = pd.concat(ks.analysis.runqueue_depth(each).known for each in files)
    variance = np.cov(steps["depth"].to_numpy(float), aweights=steps["duration"], ddof=0)
    found = summarize(files, "runqueue_depth", [], "depth", statistics="std")
    assert found.fleet["std"].tolist() == [pytest.approx(np.sqrt(variance))]


@pytest.mark.parametrize("proved", [[50, 2000], []])
def test_a_starved_task_is_over_its_deadline(path, proved):
    result = ks.analysis.wakeup_latency(starving(periodic({7: proved})).open(path))
    [row] = result.summary(over="1ms").to_dict("records")
    assert (row["count"], row["over"]) == (len(proved), 1 + len(proved) // 2)


def test_a_time_may_be_a_timedelta():
    table = ks.Table({"ts": [999, 1000, 1001]})
    times = (pd.Timedelta(1001, "ns"), timedelta(microseconds=1), np.timedelta64(1, "us"))
    assert [*map(table.find_time, times)] == [2, 1, 1]
    trace = ks.open(ks.sample())
    first = trace.select(start=pd.Timedelta("8.5s")).load_matrix()["ts"][0]
    assert first == trace.select(start=8_500_000_000).load_matrix()["ts"][0]


def test_ctrl_c_does_not_wait_for_a_running_file_and_ends_its_passes(paths):
    released, ended = threading.Event(), threading.Event()

    def job(trace):
        os.kill(os.getpid(), signal.SIGINT)
        released.wait()
        try:
            trace.load_matrix()
        except KeyboardInterrupt:
            ended.set()

    with pytest.raises(KeyboardInterrupt):
        ks.batch.map(paths[0], job)
    released.set()
    assert ended.wait(60)


def test_a_running_file_does_not_hold_up_the_exit():
    code = """
        import os, signal, threading, ksharkpy as ks
        def forever(trace):
            os.kill(os.getpid(), signal.SIGINT)
            threading.Event().wait()
        try:
            ks.batch.map(ks.sample(), forever)
        except KeyboardInterrupt:
            print("stopped")
    """
    assert run_python(code) == "stopped\n"
