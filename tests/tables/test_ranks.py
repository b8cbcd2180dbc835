"""Strings are sorted and told apart as Python does it."""

import random

import numpy as np
import pytest

import ksharkpy as ks
from ksharkpy.engine.rows import is_among, order_by
from ksharkpy.tables.columns import StringColumn, concatenate, with_common_values
from ksharkpy.tables.ranks import ranks_of
from tests.writer import sched
from tests.writer.story import US, write_crowd
from tests.writer.tracedat import write_trace

PIECES = ["", "\0", "a", "b", "worker-", "x" * 7, "y" * 40, "é", "\udc80", "\uffff", "\U0001f600"]


def strings(seed, count):
    rng = random.Random(seed)
    return ["".join(rng.choices(PIECES, k=rng.randrange(6))) for _ in range(count)]


@pytest.mark.parametrize("count", [0, 1, 2, 40, 5000])
@pytest.mark.parametrize("seed", range(3))
def test_ranks_are_places_among_the_sorted_strings(seed, count):
    given = strings(seed, count)
    places = {each: place for place, each in enumerate(sorted(set(given)))}
    assert ranks_of(given).tolist() == [places[each] for each in given]


def test_long_strings_that_differ_late():
    start = "z" * 1_000_000
    assert ranks_of([start + "b", start, start + "a", start]).tolist() == [2, 0, 1, 0]


def test_only_strings_have_ranks():
    with pytest.raises(TypeError):
        ranks_of(["a", None])


@pytest.mark.parametrize("seed", range(5))
def test_columns_keep_their_strings(seed):
    given, codes = strings(seed, 300), np.random.default_rng(seed).integers(-1, 300, 200)
    rows = [None if code < 0 else given[code] for code in codes]
    column = StringColumn.of(codes, given)
    assert column.values.tolist() == [*dict.fromkeys(given)]
    assert column.array.tolist() == column.compacted().array.tolist() == rows
    assert column.compacted().values.tolist() == sorted(set(rows) - {None})
    assert column.passes(str.isascii).tolist() == [r is not None and r.isascii() for r in rows]

    other = StringColumn.of(np.arange(2), ["other", "a"])
    first, second = with_common_values([column, other])
    assert first.values.tolist() == sorted({*given, "other", "a"})
    for pair in ([first, second], [column, other]):
        assert concatenate(pair).array.tolist() == [*rows, "other", "a"]


@pytest.mark.parametrize("seed", range(3))
def test_rows_of_numbers_are_sorted_and_found_as_numpy_does_it(seed):
    a, b, c = np.random.default_rng(seed).integers(-4, 5, (3, 500)) * 2**60
    assert order_by(a, b, c).tolist() == np.lexsort([c, b, a]).tolist()
    for others in (b[:0], b[:3]):
        assert is_among(a, others).tolist() == np.isin(a, others).tolist()


def test_a_name_that_spells_out_an_escape_equals_the_one_with_the_byte(path):
    names = [rb"a\xff", b"a\xff", b"b"]
    records = [sched.switch(ts, 0, b"idle", 7, name) for ts, name in enumerate(names)]
    write_trace(path, {0: records}, events=sched.EVENTS)
    frame = ks.open(path)["sched_switch"].to_pandas()
    assert frame["next_comm"].cat.categories.tolist() == [r"a\xff", "b"]


def test_each_of_very_many_tasks_keeps_its_name(path):
    count = 20_000
    waits = ks.analysis.wakeup_latency(ks.open(write_crowd(path, count))).frame
    assert waits["comm"].tolist() == [f"t{pid}" for pid in range(1, count + 1)] * 2
    assert set(waits["duration"]) == {2 * US}


def test_pids_past_the_kernels_limit_are_told_apart(path):
    pids = [1, 2**22 - 1, 2**22, 2**22 + 1, 2**31 - 1]
    records = [sched.switch(n, 0, b"idle", pid, b"t%d" % pid) for n, pid in enumerate(pids * 2)]
    write_trace(path, {0: records}, events=sched.EVENTS)
    tasks = ks.open(path).tasks()[1:]  # the first is the idle task
    assert tasks["pid"].tolist() == pids
    assert tasks["comm"].tolist() == [f"t{pid}" for pid in pids]
