import os
import shutil
import threading

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.batch import summarize
from ksharkpy.engine.work import thread_count
from tests.support import DATA, run_python
from tests.writer.story import US, Story, waits


def write_runs(folder, runs, **settings):
    folder.mkdir(exist_ok=True)
    paths = [folder / f"{number}.dat" for number in range(len(runs))]
    for number, (path, lengths) in enumerate(zip(paths, runs, strict=True)):
        waits(lengths, 100 + number, **settings).open(path)
    return [*map(str, paths)]


def copies(file, folder, count):
    return [shutil.copyfile(file, folder / f"copy{number}.dat") for number in range(count)]


@settings(max_examples=20)
@given(st.lists(st.lists(st.integers(0, 10**6), min_size=1, max_size=30), min_size=1, max_size=4))
def test_a_fleet_has_the_percentiles_of_all_its_samples(tmp_path, runs):
    found = summarize(write_runs(tmp_path, runs), "wakeup_latency")
    [row] = found.fleet.to_dict("records")
    samples = np.concatenate(runs) * US
    exact = ("worker", len(samples), samples.sum(), samples.max())
    assert (row["comm"], row["count"], row["total"], row["max"]) == exact
    expected = np.percentile(samples, [50, 90, 99])
    np.testing.assert_allclose([row["p50"], row["p90"], row["p99"]], expected, rtol=0.005)
    np.testing.assert_allclose(found.frame["p90"], [np.percentile(run, 90) * US for run in runs])
    assert found.frame["pid"].tolist() == [100 + number for number in range(len(runs))]


@pytest.mark.parametrize(
    ("name", "by", "of"),
    [
        ("syscalls", "name", "duration"),
        ("syscalls", ["cpu", "name"], "ret"),
        ("runqueue_depth", ["depth"], "duration"),
        ("runqueue_depth", ["cpu", "depth"], "duration"),
        ("task_states", "state", "duration"),
    ],
)
def test_groups_of_real_recordings(tmp_path, name, by, of):
    files = copies(DATA / "lost-live.dat", tmp_path, 2) + [DATA / "s390x-lost.dat"] * (
        name != "syscalls"
    )
    found = summarize(files, name, by=by, of=of)
    samples = pd.concat(getattr(ks.analysis, name)(ks.open(file)).frame for file in files)
    keys = found.by
    groups = samples.astype(dict.fromkeys(keys, str)).fillna({keys[-1]: "-"}).groupby(keys)[of]
    fleet = found.fleet.astype(dict.fromkeys(keys, str)).fillna({keys[-1]: "-"})
    fleet = fleet.groupby(keys)[["count", "p50"]].sum()
    assert fleet["count"].tolist() == groups.count().tolist()
    np.testing.assert_allclose(fleet["p50"], groups.median(), rtol=0.005)


def test_worst_samples_folders_globs_and_selections(tmp_path):
    paths = write_runs(tmp_path / "a [1]", [[5, 70], [90, 6], [80]])
    (tmp_path / "a [1]" / ".hidden").touch()
    worst = summarize(tmp_path / "a [1]", "wakeup_latency", worst=2).worst
    assert [*zip(worst["file"], worst["duration"], strict=True)] == [
        (paths[1], 90_000),
        (paths[2], 80_000),
    ]
    found = summarize(
        f"{tmp_path}/a*/[01].dat", ks.analysis.wakeup_latency, by=[], select={"end": "1ms"}
    )
    assert (found.fleet["total"].tolist(), found.errors) == ([95_000], {})


def test_a_bad_file_is_listed_and_loses_no_other(tmp_path):
    good, cut, other = write_runs(tmp_path, [[10], [20], [30]])
    os.truncate(cut, 5000)
    Story().tick(1).open(other)
    missing = str(tmp_path / "<b>\x1b*.dat")
    found = summarize([cut, good, other, missing], "wakeup_latency")
    assert (found.frame["file"].tolist(), found.fleet["total"].tolist()) == ([good], [10_000])
    causes = {cut: "damaged", other: "trace-cmd record -e", missing: "No such file"}
    assert [*found.errors] == [*causes]
    assert all(
        cause in found.errors[path] and cause in repr(found) for path, cause in causes.items()
    )
    assert "\x1b" not in repr(found)
    assert "<b>" not in found._repr_html_()
    assert "1 file failed" in repr(summarize(cut, "wakeup_latency"))


def test_runs_without_samples_and_runs_of_two_origins(tmp_path):
    paths = write_runs(tmp_path / "a", [[10]]) + write_runs(
        tmp_path / "b", [[20]], event="sched_wakeup"
    )
    fleet = summarize(paths, "wakeup_latency").fleet
    assert [*zip(fleet["origin"], fleet["total"], strict=True)] == [
        ("wakeup", 20_000),
        ("waking", 10_000),
    ]
    assert len(summarize(paths, "wakeup_latency", worst=3, select={"pids": 5}).fleet) == 0
    partly = summarize(
        [paths[0], ks.sample()], "wakeup_latency", worst=1, select={"pids": "worker"}
    )
    assert partly.fleet["total"].tolist() == partly.worst["duration"].tolist() == [10_000]


def test_mistakes_are_named():
    with pytest.raises(ValueError, match="Did you mean 'syscalls'"):
        summarize(ks.sample(), "syscall")
    with pytest.raises(ValueError, match="arch"):
        summarize(ks.sample(), "cpu_usage", arch="arm")
    assert "no column 'com'" in summarize(ks.sample(), "cpu_usage", by="com").errors[ks.sample()]


@pytest.mark.parametrize("files", [1, 2, 5])
def test_jobs_and_their_threads_fit_the_cpus(tmp_path, files):
    shares = {}

    def analysis(trace):
        shares[threading.get_ident()] = thread_count(None)
        return ks.analysis.cpu_usage(trace)

    assert not summarize(copies(ks.sample(), tmp_path, files), analysis).errors
    assert 0 < sum(shares.values()) <= len(os.sched_getaffinity(0))


def test_a_cluster_that_loses_a_worker_gives_the_same_result(tmp_path):
    write_runs(tmp_path / "runs", [[n, 3 * n, 50] for n in range(1, 9)])
    (tmp_path / "runs" / "bad.dat").write_text("no trace")
    code = """
        import os, signal, sys
        from pathlib import Path
        from distributed import Client
        import ksharkpy as ks
        from ksharkpy.cli import main
        from ksharkpy.engine.work import thread_count

        def fatal_once(trace, folder=Path(sys.argv[1])):
            (folder / f"{os.getpid()}-{thread_count(None)}.worker").touch()
            if trace.streams[0].path.endswith("4.dat") and not (folder / "killed").exists():
                (folder / "killed").touch()
                os.kill(os.getpid(), signal.SIGKILL)
            return ks.analysis.wakeup_latency(trace)

        os.chdir(sys.argv[1])
        local = ks.batch.summarize("runs", "wakeup_latency", worst=3)
        private = {"host": "127.0.0.1", "dashboard_address": None}
        with Client(n_workers=2, threads_per_worker=1, **private) as client:
            remote = ks.batch.summarize("runs", fatal_once, worst=3)
            for name in ("frame", "fleet", "worst", "files"):
                assert getattr(remote, name).equals(getattr(local, name)), name
            assert remote.errors == local.errors != {}
            view = ks.open("runs/2.dat").select(cpus=0)
            mapped = ks.batch.map([view, "runs/bad.dat"], lambda trace: len(trace["sched_waking"]))
            assert (mapped.frame["value"].tolist(), [*mapped.errors]) == ([3], ["runs/bad.dat"])
            print(os.getpid(), len(ks.batch.read_events("runs/?.dat", "sched_waking")))
            try:
                main(["stats", "wakeup_latency", "runs", "--scheduler", client.scheduler.address])
            except SystemExit as end:
                print(end.code)
    """
    lines = run_python(code, tmp_path).splitlines()
    pid, rows = lines[0].split()
    workers = [each.stem.split("-") for each in tmp_path.glob("*.worker")]
    assert (tmp_path / "killed").exists()
    assert len(workers) >= 2
    assert all(worker != pid and threads == "1" for worker, threads in workers)
    assert (rows, lines[-1]) == ("24", "2")
    assert "24 intervals in 8 files" in lines[1]


def test_without_dask_only_what_needs_it_says_so():
    code = """
        import sys
        sys.modules["dask"] = sys.modules["distributed"] = sys.modules["pyarrow"] = None
        import ksharkpy as ks
        print(len(ks.batch.summarize([ks.sample(), ks.sample("syscalls")], "cpu_usage").files))
        trace = ks.open(ks.sample())
        for attempt in (
            lambda: ks.batch.read_events(ks.sample(), "sched_switch"),
            lambda: ks.export.parquet(trace, "/"),
        ):
            try:
                attempt()
            except ImportError as error:
                print(str(error).split()[-1])
    """
    assert run_python(code).split() == ["2", '"ksharkpy[dask]"', '"ksharkpy[arrow]"']
