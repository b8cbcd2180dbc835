"""The options of `pair`, and whose its rows are."""

import pytest

import ksharkpy as ks
from ksharkpy.analysis import pair
from tests.support import CORPUS
from tests.writer.lines import LOST, opened
from tests.writer.story import bounded, rows

pytestmark = pytest.mark.unsanitized
WOKEN = {"start": "sched_waking", "end": "sched_switch", "on": {"pid": "next_pid"}}


def steps(*texts):
    return [(us, f"tracing_mark_write: {text}") for us, text in texts]


def test_fields_of_either_end_are_kept(tmp_path):
    lines = steps((0, "go: n=1 size=4"), (5, "done: n=2 ok=yes"), (6, "go: n=3 size=8"), (9, "x"))
    found = pair(opened(tmp_path, lines), "marker/go", "marker/done", keep=["n", "size", "ok"])
    assert rows(found, "n", "size", "n_2", "ok") == [(0, 5, 1, 4, 2, "yes")]
    assert bounded(found, "size") == [(6, 9, "at least", 8)]
    assert found.uncertain[["n_2", "ok"]].isna().all(axis=None)
    with pytest.raises(ks.MissingFieldError, match="colour"):
        pair(opened(tmp_path, lines), "marker/go", "marker/done", keep="colour")


@pytest.mark.parametrize("key", ["7", "seven"])
def test_records_that_lack_the_key_do_not_match_each_other(tmp_path, key):
    lines = steps(
        (0, "go: size=4"), (1, f"go: id={key}"), (3, "done: ok=1"), (5, f"done: id={key}")
    )
    assert rows(pair(opened(tmp_path, lines), "marker/go", "marker/done", "id")) == [(1, 5)]


def test_spans_nest_on_request(tmp_path):
    trace = opened(
        tmp_path, steps((0, "go: n=1"), (2, "go: n=2"), (3, "done: n=2"), (9, "done: n=1"))
    )
    nested = pair(trace, "marker/go", "marker/done", nested=True)
    assert rows(nested, "depth", "self_time") == [(0, 9, 0, 8), (2, 3, 1, 1)]
    assert rows(pair(trace, "marker/go", "marker/done")) == [(2, 3)]


def test_a_wake_up_is_filed_under_the_woken_task():
    view = ks.open(ks.sample()).select(pids="rcu_preempt")
    waits = ks.analysis.wakeup_latency(view)
    assert rows(pair(view, **WOKEN), "cpu", "pid", "comm") == rows(waits, "cpu", "pid", "comm")


def test_a_gap_on_the_wakers_cpu_spoils_no_wait(tmp_path):
    def switch(us, old, new, state):
        fields = f"prev_comm=t prev_pid={old} prev_prio=120 prev_state={state} ==> next_comm=t"
        return us, f"sched_switch: {fields} next_pid={new} next_prio=120", {"pid": old}

    waker = {"cpu": 1, "pid": 9}
    lines = [
        switch(0, 100, 0, "S"),
        (10, "sched_waking: comm=t pid=100 prio=120 target_cpu=000", waker),
        *((12, LOST, waker), (12, "tracing_mark_write: x", waker)),
        switch(20, 0, 100, "R"),
    ]
    trace = opened(tmp_path, lines)
    found, waits = pair(trace, **WOKEN), ks.analysis.wakeup_latency(trace)
    assert (rows(found, "pid"), bounded(found, "pid")) == (
        rows(waits, "pid"),
        bounded(waits, "pid"),
    )
    assert len(found.worst()) == 1


@pytest.mark.skipif(not CORPUS, reason="needs the corpus")
def test_a_task_is_in_doubt_while_a_cpus_records_are_overwritten():
    """The last CPU's records start at this time. After it, `pair` needs no proof of a sleep."""
    whole_from = 20_471_920_643
    trace = ks.open(CORPUS / "recorded/lost-overwrite.dat")
    found, waits = pair(trace, **WOKEN), ks.analysis.wakeup_latency(trace)
    assert {*rows(found, "pid")} >= {*rows(waits, "pid")}
    early = waits.uncertain.query(f"start < {whole_from}")
    assert found.uncertain["start"].tolist() == early["start"].tolist() != []


@pytest.mark.skipif(not CORPUS, reason="needs the corpus")
def test_a_filter_proves_only_the_tasks_that_it_follows():
    trace = ks.open(CORPUS / "recorded/filtered.dat")
    off = pair(trace, "sched_switch", "sched_switch", {"prev_pid": "next_pid"})
    assert rows(off.where("pid > 0"), "pid") == rows(ks.analysis.off_cpu(trace), "pid") != []
