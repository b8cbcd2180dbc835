"""The threaded load, against a plain sort of what was written."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from tests.support import CONTAINERS, assert_same_table, load_rows, rows_of, steady
from tests.writer.kernel import Kernel
from tests.writer.pages import NewPage, Record
from tests.writer.tracedat import Buffer, TraceDat, write_trace

STEPS = {
    "steady": lambda rng: rng.randrange(2000),
    "ties": lambda rng: rng.random() < 0.01,
    "one time": lambda rng: 0,
    "bursts": lambda rng: rng.randrange(10**7) if rng.random() < 0.002 else rng.randrange(50),
    "long gaps": lambda rng: rng.randrange(2**52) if rng.random() < 0.001 else rng.randrange(9),
    "jitter": lambda rng: rng.randrange(-40, 200),
    "jumps back": lambda rng: -rng.randrange(10**7) if rng.random() < 0.001 else 500,
    "backwards": lambda rng: -rng.randrange(100),
}

cpu_plans = st.tuples(st.sampled_from([0, 1, 30, 900, 9000]), st.sampled_from(list(STEPS)))


def make_records(rng, count, habit):
    ts = 10**12 + rng.choice((0, 0, 10**6))
    records = []
    for _ in range(count):
        ts += STEPS[habit](rng)
        records.append(
            Record(ts, rng.randrange(1, 4), rng.randrange(2**22), bytes(rng.randrange(24)))
        )
    return records


@given(
    plans=st.lists(st.lists(cpu_plans, min_size=1, max_size=6), min_size=1, max_size=3),
    container=st.sampled_from(list(CONTAINERS.values())),
    page_size=st.sampled_from([128, 4096]),
    threads=st.integers(1, 5),
    seed=st.integers(0, 999),
)
def test_load_equals_a_plain_sort(path, plans, container, page_size, threads, seed):
    rng = random.Random(seed)
    buffers = [
        Buffer({cpu: make_records(rng, *plan) for cpu, plan in enumerate(cpus)}, "b" * number)
        for number, cpus in enumerate(plans)
    ]
    expected = TraceDat(buffers, Kernel(page_size=page_size), **container).write(path).rows
    trace = ks.open(path)
    assert rows_of(trace.load_matrix(threads=threads)) == expected
    # Once it knows every block's span, the engine schedules them another way.
    assert trace.health().records == len(expected)
    assert rows_of(trace.load_matrix(threads=threads)) == expected


@pytest.mark.parametrize("threads", [1, 3])
def test_a_late_record_reaches_the_front(path, threads):
    written = write_trace(path, {0: [*steady(150_000), Record(5)], 1: steady(50_000, step=30)})
    assert load_rows(path, threads) == written.rows


def test_more_ties_than_a_slice_holds(path):
    written = write_trace(
        path,
        {cpu: steady(30_000, step=0) for cpu in range(3)},
        compression="zstd",
        pages_in_chunk=100,
    )
    assert load_rows(path) == written.rows


def test_the_whole_range_of_stamps(path):
    stamps = [0, 2**47, 2**63 - 1, 2**63, 2**64 - 1]
    cpus = {cpu: [item for ts in stamps for item in (NewPage(), Record(ts))] for cpu in range(2)}
    ticks = Buffer(cpus, clock="counter")
    written = TraceDat([ticks], compression="zstd", pages_in_chunk=1).write(path)
    assert load_rows(path) == written.rows


@pytest.mark.parametrize("threads", [2, 7, 64, 10**6])
def test_any_thread_count_gives_the_same(large_trace, threads):
    trace = ks.open(large_trace)
    assert_same_table(trace.load_matrix(threads=threads), trace.load_matrix(threads=1))


@pytest.mark.parametrize("threads", [2, 7])
def test_a_result_that_outgrows_every_guess(large_trace, threads):
    """The first blocks have no visible rows, so the columns move while rounds are under way."""
    matrix = ks.open(large_trace).load_matrix(threads=1)
    start = int(matrix["ts"][len(matrix) // 2])
    late = ks.open(large_trace).select(start=start).load_matrix(threads=threads)
    assert_same_table(late, matrix[matrix["ts"] >= start])
