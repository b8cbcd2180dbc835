"""The parts of an analysis add up to its whole, wherever the recording is cut."""

from collections import Counter
from functools import partial, wraps
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest

import ksharkpy as ks
from ksharkpy.analysis.by_name import ANALYSES
from ksharkpy.load import parts, task_names
from ksharkpy.trace.trace import timeline_of
from tests.support import CORPUS, DATA

FROM_CORPUS = (
    *("recorded/instances.dat", "recorded/filtered.dat", "recorded/function-graph.dat"),
    *("public/trace-syscalls-noheader.txt", "public/atrace-unknown-tgid.txt"),
    *("public/arm64-sched-v6.dat", "causes/compat/compat.dat", "causes/chain/chain.dat"),
)
FILES = [
    *map(ks.sample, ("sample", "buffers", "syscalls", "timerlat")),
    *(DATA / name for name in ("lost-live.dat", "markers-text.kernel.txt")),
    DATA / "function-graph-text.kernel-abstime.txt",
    *(DATA / name for name in ("locks.kernel.txt.gz", "locks.perf.data", "kvm.dat")),
    *(CORPUS / name for name in FROM_CORPUS if CORPUS),
]
OPTIONS = {"pair": {"start": "sched_waking", "end": "sched_switch", "on": {"comm": "next_comm"}}}
OPTIONS["signal"] = {"event": "sched_switch", "field": "next_prio", "by": "next_comm"}
CUTS = 4


def rows_of(frames):
    cells = (frame.astype(object).where(frame.notna(), None) for frame in frames)
    return Counter(row for each in cells for row in each.itertuples(index=False, name=None))


def assert_adds_up(found, whole):
    assert rows_of(part.frame for part in found) == rows_of([whole.frame])
    assert rows_of(part.uncertain for part in found) == rows_of([whole.uncertain])
    assert pd.DataFrame(part.excluded for part in found).sum().to_dict() == whole.excluded
    assert found[-1].notes == whole.notes


def cut_everywhere(monkeypatch, trace):
    """Make every event count as too large to read at once, and cut at some records' times."""
    stamps = trace.load_matrix(["ts"])["ts"]
    times = np.unique(np.random.default_rng(len(stamps)).choice(stamps, CUTS)).tolist()
    monkeypatch.setattr(parts, "LEAST_WINDOW_ROWS", 1)
    monkeypatch.setattr(parts, "cuts", lambda *_: list(pairwise([None, *times, None])))


def check_all(file, view=lambda trace: trace, names=ANALYSES):
    checked = 0
    for name in names:
        options = OPTIONS.get(name, {})
        try:
            whole = ANALYSES[name](view(ks.open(file)), **options)
        except (ks.MissingEventError, TypeError):
            continue
        assert_adds_up(
            [*ks.analysis.iter_results(view(ks.open(file)), name, rows=1, **options)], whole
        )
        checked += 1
    assert checked


@pytest.mark.unsanitized
@pytest.mark.parametrize("file", FILES, ids=lambda file: str(file).rpartition("/")[2])
def test_the_parts_have_the_rows_of_the_whole(file, monkeypatch):
    cut_everywhere(monkeypatch, ks.open(file))
    check_all(file)


@pytest.mark.unsanitized
@pytest.mark.parametrize(
    "choice",
    [{"pids": "hackbench", "start": "+1s"}, {"where": "sched_switch: next_pid > 160", "cpus": 1}],
    ids=["tasks", "records"],
)
def test_the_parts_of_a_view_have_its_rows(choice, monkeypatch):
    cut_everywhere(monkeypatch, ks.open(ks.sample()))
    names = ["wakeup_latency", "task_states", "runqueue_depth", "cpu_idle"]
    check_all(ks.sample(), lambda trace: trace.select(**choice), names)


def test_names_that_are_learnt_in_parts_are_those_of_the_whole(monkeypatch):
    whole, trace = ks.open(ks.sample()).tasks().to_pandas(), ks.open(ks.sample())
    cut_everywhere(monkeypatch, trace)
    with parts.in_parts(1):
        task_names.names_of(timeline_of(trace).streams[0])
    assert trace.tasks().to_pandas().equals(whole)


def test_rows_sets_the_size_of_the_parts():
    trace = ks.open(ks.sample())
    found = [*ks.analysis.iter_results(trace, ks.analysis.cpu_usage, rows=4000)]
    assert len(found) > 3
    assert max(map(len, found)) <= 4000
    assert_adds_up(found, ks.analysis.cpu_usage(trace))


def test_the_parts_of_two_machines_keep_their_streams():
    trace = ks.merge([ks.open(ks.sample()), ks.open(ks.sample())])
    found = [*ks.analysis.iter_results(trace, partial(ks.analysis.wakeup_latency, origin="wakeup"))]
    assert [set(part.frame["stream"]) for part in found] == [{0}, {1}]
    assert {part.origin for part in found} == {"wakeup"}


def test_a_function_of_the_users_runs_whole():
    @wraps(ks.analysis.cpu_usage)
    def first_cpu(trace):
        return ks.analysis.cpu_usage(trace.select(cpus=0))

    [part] = ks.analysis.iter_results(ks.open(ks.sample()), first_cpu, rows=100)
    assert set(part.frame["cpu"]) == {0}


def test_mistakes_are_told_at_once():
    trace = ks.open(ks.sample())
    with pytest.raises(ValueError, match="rows must be at least 1"):
        ks.analysis.iter_results(trace, "cpu_usage", rows=0)
    with pytest.raises(ks.MissingEventError, match="system call"):
        ks.analysis.iter_results(trace, "syscalls")
