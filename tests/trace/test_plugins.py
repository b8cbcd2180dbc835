import numpy as np
import pytest

import ksharkpy as ks
from tests.support import DATA, assert_same_table


@pytest.fixture
def trace():
    return ks.open(ks.sample())


def test_a_switch_belongs_to_the_next_task(trace, monkeypatch):
    monkeypatch.setattr("ksharkpy.load.transforms.BATCH_ROWS", 7000)
    view = trace.with_plugin(ks.plugins.switch_to_next)
    before, after = trace.load_matrix(), view.load_matrix()
    is_switch = before["event"] == trace.event_id("sched_switch")
    assert (after["pid"][is_switch] == trace["sched_switch"]["next_pid"]).all()
    assert_same_table(after[~is_switch], before[~is_switch])
    assert (view.read_field(after, "common_pid") == before["pid"]).all()
    assert_same_table(view.load_matrix(columns=["pid"]), after[["pid"]])


def test_a_selection_sees_what_comes_before_it(trace):
    switches = trace["sched_switch"]
    later = trace.with_plugin(ks.plugins.switch_to_next).select(pids=15, events="sched_switch")
    assert_same_table(later["sched_switch"], switches[switches["next_pid"] == 15])
    matrix = trace.load_matrix()
    assert (
        matrix[later.mask(matrix)]["ts"].tolist()
        == later.load_matrix()["ts"].tolist()
        == later["sched_switch"]["ts"].tolist()
    )
    earlier = trace.select(pids=15, events="sched_switch").with_plugin(ks.plugins.switch_to_next)
    assert (earlier.load_matrix()["pid"] == switches[switches["prev_pid"] == 15]["next_pid"]).all()


def test_a_plugin_for_one_stream_adds_a_column_that_others_lack():
    def double(batch):
        assert set(batch["stream"]) == {1}
        return ks.Table(
            {**{name: batch[name] for name in batch.columns}, "twice": 2 * batch["cpu"]}
        )

    matrix = ks.open(DATA / "instances.dat").with_plugin(double, stream=1).load_matrix()
    pairs = zip(matrix["cpu"].tolist(), matrix["stream"].tolist(), strict=True)
    assert matrix["twice"].tolist() == [2 * cpu if stream == 1 else None for cpu, stream in pairs]
    assert (np.diff(matrix["ts"]) >= 0).all()


def test_after_a_merge_a_plugin_still_sees_its_own_trace(trace):
    own = trace.load_matrix()

    def rename(batch):
        assert_same_table(batch, own)
        batch["event"][batch["event"] == trace.event_id("sched_switch")] = trace.event_id(
            "sched_waking"
        )
        return batch

    merged = ks.merge([DATA / "s390x-lost.dat", trace.with_plugin(rename)], [0, 999])
    assert merged.event_id("sched_waking") != trace.event_id("sched_waking")
    waking = merged.select(streams=1, events="sched_waking").load_matrix()
    assert len(waking) == len(trace["sched_switch"]) + len(trace["sched_waking"])


@pytest.mark.parametrize(
    ("plugin", "error", "message"),
    [
        (lambda batch: None, TypeError, "must return a Table"),
        (lambda batch: batch[1:], ValueError, "changed the rows"),
        (lambda batch: batch["ts"].fill(0), ValueError, "read-only"),
        (
            lambda batch: {**batch.raw_columns, "pid": batch["pid"] / 2},
            ValueError,
            "integers in 'pid'",
        ),
        (lambda batch: 1 / 0, ZeroDivisionError, "division"),
    ],
)
def test_a_plugin_cannot_break_the_order(trace, plugin, error, message):
    with pytest.raises(error, match=message):
        trace.with_plugin(plugin).load_matrix()
