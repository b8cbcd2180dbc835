"""What a notebook shows of traces and tables, and what it completes."""

import pickle

import pytest

import ksharkpy as ks
from ksharkpy.trace import glance
from tests.writer.story import Story


def test_tab_completes_events_and_columns():
    trace = ks.open(ks.sample())
    assert {"sched_waking", "sched/sched_waking"} <= {*trace._ipython_key_completions_()}
    assert "prev_pid" in trace["sched_switch"]._ipython_key_completions_()


@pytest.mark.parametrize("name", ["analysis", "batch", "export", "plot"])
def test_a_namespace_offers_only_its_public_names(name):
    assert dir(getattr(ks, name)) == sorted(getattr(ks, name).__all__)


def test_a_trace_shows_what_is_known_and_reads_no_large_file(path, monkeypatch):
    story = Story().tick(1).tick(2).lose().tick(1001).switch(2001, 7)
    assert "test/tick 3" in story.open(path)._repr_html_()
    monkeypatch.setattr(glance, "MOST_BYTES_READ", 0)
    trace = ks.open(path)
    assert "records" not in trace._repr_html_() + repr(trace)
    trace.load_matrix()
    assert "4 records in 2.000 ms, from 0.000001000s to 0.002001000s" in repr(trace)
    assert "events were lost" in repr(trace)
    trace.health()
    assert "events: test/tick 3, sched/sched_switch 1\n  7 events lost, in 1 gap" in repr(trace)
    path.write_bytes(b"")
    assert repr(trace).startswith("<Trace")


def test_times_and_stacks_are_printed_as_such_and_stay_numbers(path):
    base = 0xFFFFFFFF81000000
    symbols = "".join(f"{base + 256 * n:x} T {name}\n" for n, name in enumerate(["a", "b", "c"]))
    trace = Story().stack(1500, base + 8, base + 300).open(path, kallsyms=symbols.encode())
    table = trace["kernel_stack"][["ts", "caller"]][:1]
    assert repr(table).splitlines()[-1].split() == ["0", "0.001500000s", "a", "<", "b"]
    assert (table["ts"][0], table["caller"][0][0]) == (1_500_000, base + 8)
    assert f"{base + 8:#x} < {base + 300:#x}" in repr(pickle.loads(pickle.dumps(table)))
    assert "a &lt; b" in table._repr_html_()
    table["ts"] = table["ts"] // 1000
    assert repr(table).splitlines()[-1].split()[1] == "1500"


def test_ticks_are_not_printed_as_seconds(path):
    matrix = Story().tick(5).open(path, clock="counter").load_matrix(["ts"])
    assert repr(matrix).endswith(" 5000")


def test_readable_knows_the_unit_of_a_summary():
    trace = ks.open(ks.sample())
    waits = ks.analysis.wakeup_latency(trace)
    assert ks.readable(waits.worst(1))[["start", "duration"]].values.tolist() == [
        ["8.505796566s", "23.93 ms"]
    ]
    assert ks.readable(waits.summary(by=[], of="prio"))["max"].tolist() == ["120"]
    assert ks.readable(waits.frame[:0]).columns.equals(waits.frame.columns)
    sleeps = ks.analysis.off_cpu(ks.open(ks.sample("stacks")).select(pids="limiter"))
    assert (
        "schedule < anon_pipe_read < vfs_read" in ks.readable(sleeps.summary(by="stack")).index[0]
    )
