"""The Trace object: columns, names, health and progress."""

import io
import re
import sys
from collections import Counter

import numpy as np
import pytest

import ksharkpy as ks
from tests.support import DATA, as_lists, assert_same_table, report, run_python, steady
from tests.writer import options
from tests.writer.kernel import Event
from tests.writer.pages import NewPage, Record
from tests.writer.tracedat import write_trace

DTYPES = {"event": np.int32, "cpu": np.int32, "pid": np.int32, "offset": np.int64, "ts": np.int64}


@pytest.mark.parametrize(("file", "rows"), [(ks.sample(), 45755), (DATA / "empty.dat", 0)])
def test_the_matrix_has_five_typed_columns(file, rows):
    matrix = ks.open(file).load_matrix()
    assert {name: matrix[name].dtype for name in matrix.columns} == DTYPES
    assert matrix.to_pandas().shape == (rows, 5)


@pytest.mark.parametrize("names", [["ts", "cpu"], ["event"], ["stream", "offset", "pid"]])
def test_chosen_columns_come_in_the_order_asked(names):
    trace = ks.open(DATA / "instances.dat")
    assert_same_table(trace.load_matrix(columns=names), trace.load_matrix()[names])


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"columns": ["time"]}, ValueError, "no column 'time'"),
        ({"columns": []}, ValueError, "empty"),
        ({"threads": 0}, ValueError, "at least 1"),
        ({"threads": 1.5}, TypeError, "integer"),
    ],
)
def test_bad_arguments(arguments, error, message):
    with pytest.raises(error, match=message):
        ks.open(ks.sample()).load_matrix(**arguments)


def test_event_names_and_ids(path):
    events = (
        Event("tick", 7, system="a"),
        Event("tick", 8, system="b"),
        Event("tock", 9, system="b"),
    )
    write_trace(path, {}, events=events)
    trace = ks.open(path)
    assert [trace.event_id(name) for name in ("tock", "b/tock", "a:tick", "b/tick")] == [9, 9, 7, 8]
    assert trace.event_name(np.int32(8)) == "b/tick"
    with pytest.raises(ks.MissingEventError, match=r"\['a/tick', 'b/tick'\]"):
        trace.event_id("tick")
    with pytest.raises(KeyError, match=r"Did you mean 'tock'.*trace-cmd record -e toock"):
        trace.event_id("toock")
    with pytest.raises(ks.MissingEventError, match="id 10"):
        trace.event_name(10)


def test_health_of_a_troubled_trace(path):
    cpus = {1: [Record(50), Record(40), NewPage(lost=7), Record(30), Record(90)], 3: steady(2)}
    write_trace(path, cpus, has_stats=False, options=(options.cpu_stats(3, 2, dropped=11),))
    health = ks.open(path).health()
    assert as_lists(health.cpus) == {
        "cpu": [1, 3],
        "records": [4, 2],
        "first_ts": [30, 1000],
        "last_ts": [90, 1010],
        "backward_stamps": [2, 0],
    }
    assert (health.ok, health.lost_events, health.clocks) == (False, 18, {0: "local"})
    assert "lost: 18 events, with 1 gap and 11 at unknown times" in str(health)
    assert "time runs backwards at 2 records" in str(health)


def test_health_of_a_clean_trace():
    trace = ks.open(ks.sample())
    assert trace.health().ok
    assert str(trace.health()).startswith("45,755 records, clock local\nhealthy")
    assert as_lists(trace.lost()) == {"ts": [], "cpu": [], "count": []}


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("progress", "stderr", "is_long", "is_shown"),
    [
        (True, io.StringIO, False, True),
        (False, Terminal, True, False),
        (None, Terminal, True, True),
        (None, Terminal, False, False),
        (None, io.StringIO, True, False),
    ],
)
def test_when_progress_shows(monkeypatch, progress, stderr, is_long, is_shown):
    monkeypatch.setattr(sys, "stderr", stderr())
    monkeypatch.delitem(sys.modules, "ipykernel", raising=False)
    monkeypatch.setattr("ksharkpy.engine.work.QUIET_SECONDS", 0 if is_long else 1000)
    ks.open(ks.sample()).load_matrix(progress=progress)
    assert ("loading" in sys.stderr.getvalue()) == is_shown


def test_importing_and_loading_need_only_numpy():
    script = """
        import sys
        before = set(sys.modules)
        import ksharkpy as ks
        ks.open(ks.sample()).load_matrix()
        new = {name.partition(".")[0] for name in set(sys.modules) - before}
        print(*sorted(new - sys.stdlib_module_names))
    """
    assert run_python(script) == "ksharkpy numpy\n"


def test_health_counts_each_event():
    file = DATA / "instances.dat"
    names = re.findall(r"\d: (\w+): ", report(file))
    events = ks.open(file).health().events
    assert {name.partition("/")[2]: count for name, count in events.items()} == Counter(names)
    assert [*events.values()] == sorted(events.values(), reverse=True)


def test_samples_by_name():
    assert len(ks.open(ks.sample("buffers")).streams) == 3
    with pytest.raises(ValueError, match="buffers"):
        ks.sample("../sample")
