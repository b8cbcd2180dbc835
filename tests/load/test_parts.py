"""iter_matrix and iter_events."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.tables.table import stack
from tests.conftest import LARGE_RECORDS
from tests.core.test_order import cpu_plans, make_records
from tests.support import DATA, assert_same_table, rows_of, run_python
from tests.writer.kernel import Kernel
from tests.writer.tracedat import write_trace


@pytest.fixture(autouse=True)
def small_windows(monkeypatch):
    monkeypatch.setattr("ksharkpy.load.parts.LEAST_WINDOW_ROWS", 1)


@given(st.lists(cpu_plans, min_size=1, max_size=4), st.sampled_from([97, 1000, 10**30]))
def test_parts_add_up_to_what_was_written(path, plans, rows):
    rng = random.Random(rows)
    cpus = {cpu: make_records(rng, *plan) for cpu, plan in enumerate(plans)}
    expected = write_trace(path, cpus, kernel=Kernel(page_size=128)).rows
    parts = [rows_of(part) for part in ks.open(path).iter_matrix(rows=rows)]
    assert parts == [expected[start : start + rows] for start in range(0, len(expected), rows)]


def test_parts_of_a_merged_view_with_a_plugin():
    merged = ks.merge(
        [ks.sample(), DATA / "field-zoo.dat", DATA / "s390x-lost.dat"], [0, -250 * 10**9, 0]
    )
    view = merged.exclude(cpus=2).select(start="+100ms").with_plugin(ks.plugins.switch_to_next)
    assert_same_table(stack(list(view.iter_matrix(rows=4000))), view.load_matrix())
    for event in ("sched_switch", "zoo/exec"):
        assert_same_table(stack(list(view.iter_events(event, rows=700))), view[event])
    assert next(view.iter_events("sched_switch", fields=["next_pid"])).columns[5:] == ("next_pid",)


def test_mistakes_show_before_the_first_part():
    trace = ks.open(ks.sample())
    with pytest.raises(ValueError, match="at least 1"):
        trace.iter_matrix(rows=0)
    with pytest.raises(ks.MissingEventError):
        trace.iter_events("nothing")


@pytest.mark.unsanitized
def test_memory_follows_the_part_and_not_the_trace(large_trace):
    """The whole matrix would take 610 MiB."""
    script = """
        import re, resource, sys, ksharkpy as ks
        trace = ks.merge([sys.argv[1]] * 5, [0, 7, 10**9, 10**10, 10**11])
        used = int(re.search(r"VmData:\\s+(\\d+)", open("/proc/self/status").read())[1]) << 10
        resource.setrlimit(resource.RLIMIT_DATA, (used + (150 << 20),) * 2)
        print(sum(map(len, trace.iter_matrix(rows=200_000, threads=2))))
        print(sum(map(len, trace.iter_events("large", rows=200_000, threads=2))) > 6_000_000)
    """
    assert run_python(script, large_trace).split() == [str(5 * LARGE_RECORDS), "True"]
