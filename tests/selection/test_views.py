"""select, exclude and mask, against NumPy on the whole matrix."""

import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.trace.trace import timeline_of
from tests.support import DATA, assert_same_table, each_container, rows_of, steady
from tests.writer.kernel import Kernel
from tests.writer.pages import NewPage, Record
from tests.writer.tracedat import Buffer, TraceDat, write_trace

NAMES = {1: "first", 2: "second", 3: "third"}


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    rng = random.Random(0)

    def records():
        stamps = sorted(rng.choices(range(1000), k=2500))
        stamps[2000] = 100
        return [Record(ts, rng.randrange(1, 4), rng.randrange(5)) for ts in stamps]

    buffers = [Buffer({cpu: records() for cpu in range(3)}, name) for name in ("", "b")]
    return TraceDat(buffers, Kernel(page_size=256)).write(
        tmp_path_factory.mktemp("views") / "trace.dat"
    )


def some_of(values):
    return st.none() | st.lists(st.sampled_from(values), max_size=3)


steps = st.tuples(
    st.booleans(),
    st.fixed_dictionaries(
        {
            "event": some_of([1, 2, 3]),
            "pid": some_of(range(6)),
            "cpu": some_of(range(4)),
            "stream": some_of([0, 1]),
        }
    ),
    st.none() | st.integers(-5, 700),
    st.none() | st.integers(300, 1100),
)


@given(st.lists(steps, min_size=1, max_size=3))
def test_views_compose(written, chain):
    view, expected = ks.open(written.path), written.rows
    for shows, lists, start, end in chain:
        arguments = {f"{name}s": values for name, values in lists.items()}
        arguments["events"] = lists["event"] and [NAMES[event] for event in lists["event"]]
        view = (view.select if shows else view.exclude)(**arguments, start=start, end=end)
        for name, values in lists.items():
            expected = [
                r for r in expected if values is None or (getattr(r, name) in values) == shows
            ]
        if (start, end) != (None, None):
            inside = range(-9 if start is None else start, 2000 if end is None else end)
            expected = [row for row in expected if (row.ts in inside) == shows]
    assert rows_of(view.load_matrix()) == expected
    whole = ks.open(written.path)
    matrix = whole.load_matrix()
    assert rows_of(matrix[view.mask(matrix)]) == expected
    assert view["second"]["common_offset"].tolist() == [
        row.offset for row in expected if row.event == 2
    ]
    table = whole["second"]
    assert_same_table(table[view.mask(table)], view["second"])


@each_container
def test_a_window_finds_a_stray_record_far_from_its_time(path, container):
    items = steady(60_000)
    items[50_000] = Record(2005, pid=-7)
    write_trace(path, {0: items}, **container)
    matrix = ks.open(path).select(start=2000, end=2011).load_matrix()
    assert matrix["pid"].tolist() == [100, -7, 101]


def test_a_window_reads_only_its_blocks(large_trace):
    trace = ks.open(large_trace)
    ts = trace.load_matrix(columns=["ts"])["ts"]
    totals = []
    for view in (
        trace,
        trace.select(start=ts[len(ts) // 2], end=ts[len(ts) // 2 + len(ts) // 100]),
    ):
        ks._engine.load_matrix(
            timeline_of(view).inputs(), 1, 1, lambda _, total: totals.append(total)
        )
    assert totals[-1] < totals[0] / 50


def test_events_by_glob():
    trace = ks.open(ks.sample())

    def names(view):
        return sorted(name.partition("/")[2] for name in view.load_events())

    assert names(trace.select(events="softirq_e*")) == ["softirq_entry", "softirq_exit"]
    assert names(trace.select(events=["power:*", "sched_sw?tch"])) == ["cpu_idle", "sched_switch"]
    assert names(trace.exclude(events=["sched/*", "timer/*", "*irq*"])) == [
        "cpu_idle",
        "task_rename",
    ]
    with pytest.raises(ks.MissingEventError, match="sched_switch"):
        trace.select(events="sched_swich")


def test_streams_by_name_keep_their_ids():
    trace = ks.open(DATA / "instances.dat")
    assert trace.select(streams="irqs").load_matrix()["stream"].tolist() == [2] * 383
    with pytest.raises(ks.MissingBufferError):
        trace.select(streams=3)
    mixed = ks.open(DATA / "instances-mixed-clocks.dat")
    assert len(mixed.exclude(streams="tsc").load_matrix()) == 212 + 235


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1800000000.000000003s", 3),
        ("1800000000000.000002ms", 2),
        ("+0ms", 0),
        ("+.004us", 4),
        (" +5 ns ", 5),
    ],
)
def test_times_are_parsed_exactly(path, text, expected):
    write_trace(path, {0: steady(9, start=18 * 10**17, step=1)})
    assert ks.open(path).select(start=text).load_matrix()["pid"][0] == expected


@pytest.mark.parametrize(
    ("time", "error", "message"),
    [
        (441.96, TypeError, "integer nanoseconds"),
        (np.float64(5), TypeError, "unit"),
        ("441.96", ValueError, "a unit"),
        ("1e3s", ValueError, "not a time"),
        ("0.5ns", ValueError, "finer than a nanosecond"),
    ],
)
def test_an_unclear_time_is_refused(time, error, message):
    with pytest.raises(error, match=message):
        ks.open(ks.sample()).select(end=time)


def test_ticks_are_not_seconds():
    with pytest.raises(ks.ClockError, match="ticks"):
        ks.open(DATA / "instances-mixed-clocks.dat", buffers="tsc").select(start="1s")


def test_a_view_has_the_gaps_that_touch_it(path):
    items = [Record(10), NewPage(lost=1), Record(20), Record(30), NewPage(lost=2), Record(90)]
    write_trace(path, {0: items, 1: [NewPage(lost=3), Record(50)]})
    trace = ks.open(path)
    assert trace.select(start=40, end=60).lost()["count"].tolist() == [3, 2]
    assert trace.select(cpus=0, end=25).lost()["count"].tolist() == [1]
    assert trace.select(cpus=0, end=25).health().gaps == 3
