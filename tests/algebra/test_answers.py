"""Answers on real recordings, beside those of Perfetto's processor (v52) and planted causes."""

import json

import pytest

import ksharkpy as ks
from ksharkpy.analysis import cpu_idle, cpu_usage, marker_spans, task_states
from tests.support import CORPUS, needs_corpus

pytestmark = [needs_corpus, pytest.mark.unsanitized]

ROUNDING = 10
"""Perfetto reads a text's stamps as floats, so its sums are a few nanoseconds off."""


def test_the_time_for_which_all_cpus_are_idle():
    """From `intervals_overlap_count` over the cpuidle counters."""
    steps = cpu_idle(ks.open(CORPUS / "recorded/sched-extract.kernel.txt")).overlaps()
    assert steps.summary().loc[4, "total"] == pytest.approx(378_986_005, abs=ROUNDING)


def test_utilisation_in_bins():
    """From `sched`, joined with bins from its first event on, for the tasks of CPU 1."""
    trace = ks.open(CORPUS / "recorded/sched-extract.kernel.txt").select(start=16_931_200_000)
    bins = cpu_usage(trace).where("state == 'running' and cpu == 1").bins("200ms")
    expected = [56_147_002, 31_194_002, 49_205_000, 38_769_000, 78_590_000]
    assert bins["duration"].tolist() == pytest.approx(expected, abs=ROUNDING)


def test_thread_states_inside_marker_spans():
    """From `slice` joined with `thread_state`, on trace-cmd's report of the file.

    Perfetto ends a sleep at the waking and not the wakeup, so only the two sides' sum agrees.
    """
    trace = ks.open(CORPUS / "causes/chain/chain.dat")
    totals = marker_spans(trace).intersect(task_states(trace), on="pid").summary("state")["total"]
    assert totals["running"] == 4_169_536
    assert totals.drop("running").sum() == 31_294_668 + 364_000_188


def test_the_running_time_of_each_planted_process():
    truth = json.loads((CORPUS / "causes/truth.json").read_text())["chain"]["chain.dat"]
    trace = ks.open(CORPUS / "causes/chain/chain.dat")
    del truth["processes"]["frontend"]  # its figure leaves out the time before it took that name
    for process in truth["processes"].values():
        tids = process["tids"]
        bins = cpu_usage(trace).where("pid in @tids").bins("7ms")
        in_sql = trace.sql(f"SELECT sum(duration) AS t FROM cpu_usage WHERE pid IN {tids}")
        assert bins["duration"].sum() == in_sql["t"].item() == process["running_ns"]
