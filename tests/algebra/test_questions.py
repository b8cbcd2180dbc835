"""The notebook's seven questions, beside Perfetto's processor (v52) and planted causes."""

import json
import re

import numpy as np
import pytest

import ksharkpy as ks
from ksharkpy import analysis
from tests.support import CORPUS

pytestmark = pytest.mark.unsanitized
needs_corpus = pytest.mark.skipif(not CORPUS, reason="needs the corpus")


def perfettos(figures):
    """It reads a text's stamps as floats, so its sums are a few nanoseconds off."""
    return pytest.approx(figures, abs=10)


@pytest.fixture(scope="module")
def player():
    return ks.open(ks.sample("player"))


def test_the_frequencies_of_one_task(player):
    view = player.select(pids="decoder")
    expected = {600_000: 250_416_000, 1_200_000: 35_225_000, 1_800_000: 342_272_000}
    assert analysis.cpu_frequency(view).summary("frequency")["total"].to_dict() == expected
    steps = analysis.signal(view, "cpu_frequency", "state", by="cpu_id")
    assert steps.summary(by="value")["total"].to_dict() == expected


def test_the_idle_time_of_a_cluster(player):
    idle = analysis.cpu_idle(player.select(cpus=[2, 3])).overlaps()
    assert idle.summary(by="depth").loc[2, "total"] == perfettos(734_844_008)


def test_busy_time_in_bins_and_by_process(player):
    busy = analysis.cpu_usage(player).where("state == 'running'")
    one_bin = busy.bins("100ms", by="cpu").query("start == 3_698_849_000")
    assert one_bin["duration"].tolist() == perfettos([15_243_000, 0, 84_245_000, 20_353_000])
    totals = busy.summary(by="process")["total"]
    assert totals[["player", "indexer"]].tolist() == perfettos([962_876_003, 205_884_001])


def test_states_inside_marker_spans(player):
    inside = analysis.task_states(player).intersect(analysis.marker_spans(player), on="pid")
    assert inside.summary(by=["name", "state"])["total"].to_dict() == perfettos(
        {
            ("decode", "preempted"): 1_229_000,
            ("decode", "running"): 557_367_002,
            ("draw", "runnable"): 29_268_999,
            ("draw", "running"): 250_771_000,
            ("draw", "sleeping"): 748_067_997,
        }
    )


def test_the_mean_of_a_counter(player):
    assert analysis.counters(player).summary()["mean"].item() == pytest.approx(1.215473192362447)


@needs_corpus
def test_the_planted_counters():
    truth = json.loads((CORPUS / "causes/truth.json").read_text())["chain"]["chain.dat"]
    found = analysis.counters(ks.open(CORPUS / "causes/chain/chain.dat"))
    for name, counter in truth["counters"].items():
        steps = found.frame[found.frame["name"] == name]
        assert steps["value"].tolist() == counter["values"]
        assert steps["pid"].tolist() == counter["writer_tids"]
        mean = np.average(counter["values"], weights=np.diff([*counter["ts_ns"], truth["last_ns"]]))
        assert found.summary().loc[(name, counter["pid"]), "mean"] == pytest.approx(mean)


@needs_corpus
def test_a_load_that_several_functions_print():
    """The expected values are those in libtraceevent's text of the messages."""
    trace = ks.open(CORPUS / "public/arm64-rtapp-bprint-v6.dat")
    functions = "entity_tick set_next_entity dequeue_entity enqueue_task_fair dequeue_task_fair"
    events = [f"marker/{name}" for name in functions.split()]
    load = analysis.signal(trace.select(pids=6984), events, "t_avg", by="pid")
    printed = re.findall(r"pid=6984 .* t_avg=(\d+)", "\n".join(trace["bprint"]["buf"]))
    assert load.frame["value"].tolist() == [*map(int, printed)] != []
