"""No operation claims time that the recording cannot show, or matches two machines."""

import io
import pickle

import numpy as np
import pytest

import ksharkpy as ks
from ksharkpy.analysis import Intervals, cpu_idle, cpu_usage, interrupts, marker_spans
from tests.analysis import cutting
from tests.analysis.test_cuts import WAYS, real_records

pytestmark = pytest.mark.unsanitized

SECOND, US = 10**9, 1000


def text_of(*records):
    """Each record is its microsecond, CPU, pid and text. With a CPU alone, it is a gap's mark."""
    lines = []
    for record in records:
        if isinstance(record, int):
            lines.append(f"CPU:{record} [LOST 9 EVENTS]\n")
        else:
            us, cpu, pid, text = record
            lines.append(f"t{pid}-{pid} [{cpu:03}] 1.{us:06}: {text}\n")
    return "".join(lines)


def trace_of(*records):
    return ks.open(io.StringIO(text_of(*records)))


def at(us):
    return SECOND + us * US


def always(**columns):
    return Intervals.from_frame({"start": at(0), "end": at(100), **columns})


def times(frame, *columns):
    rows = frame.assign(start=(frame["start"] - SECOND) // US, end=(frame["end"] - SECOND) // US)
    return rows[["start", "end", *columns]].to_numpy(object).tolist()


ENTRY, EXIT, TICK = (
    "irq_handler_entry: irq=9 name=x",
    "irq_handler_exit: irq=9 ret=handled",
    "t: n=0",
)
HANDLERS = (
    *[(0, 0, 5, TICK), (0, 1, 6, TICK), (4, 1, 6, EXIT), (10, 0, 5, ENTRY), (20, 0, 5, EXIT)],
    *[(40, 0, 5, TICK), 0, (60, 0, 5, TICK), (90, 1, 6, ENTRY), (100, 0, 5, TICK)],
)
"""CPU 0 has a handler and a gap. CPU 1 has one without a start, and one without an end."""


def test_a_difference_leaves_out_gaps_and_spans_with_one_end():
    rest = always(cpu=[0, 1]).subtract(interrupts(trace_of(*HANDLERS)), on="cpu")
    assert sorted(times(rest.frame, "cpu")) == [[0, 10, 0], [4, 90, 1], [20, 40, 0], [60, 100, 0]]
    assert times(rest.uncertain, "cpu") == [[0, 4, 1], [40, 60, 0], [90, 100, 1]]
    assert set(rest.uncertain["bound"]) == {"at most"}
    assert rest.excluded == {"lost": 1, "edge": 4, "unpaired": 0}


def test_counts_bins_and_lookups_say_unknown_in_a_gap():
    trace = trace_of(*HANDLERS)
    for handlers in (interrupts(trace.select(cpus=0)), interrupts(trace).where("cpu == 0")):
        steps = pickle.loads(pickle.dumps(handlers)).overlaps().frame.fillna({"depth": -1})
        assert times(steps, "depth") == [
            [0, 10, 0],
            [10, 20, 1],
            [20, 40, 0],
            [40, 60, -1],
            [60, 100, 0],
        ]
        bins = handlers.bins("20us")
        assert bins["share"].fillna(-1).tolist() == [0.5, 0, -1, 0, 0]
        assert bins["unknown"].tolist() == [0, 0, 20 * US, 0, 0]
        found = handlers.lookup(ks.Table({"ts": [at(15), at(20), at(50), at(-1)]}))
        assert found["start"].fillna(0).tolist() == [at(10), 0, 0, 0]
        assert found["unknown"].tolist() == [False, False, True, True]


def test_time_outside_the_window_is_unknown_and_so_is_a_span_that_ends_there():
    trace = trace_of(*HANDLERS)
    cut = interrupts(trace.select(start=at(5), end=at(15)))
    assert times(always(cpu=[0]).subtract(cut, on="cpu").frame) == [[5, 10]]
    hidden = interrupts(trace.exclude(start=at(70), end=at(80)))
    assert times(always(cpu=[0]).subtract(hidden, on="cpu").frame)[-2:] == [[60, 70], [80, 100]]


def test_an_idle_state_is_unknown_before_its_first_record_and_on_a_cpu_without_any():
    enters, leaves = (f"cpu_idle: state={state} cpu_id=0" for state in (1, 2**32 - 1))
    trace = trace_of((0, 1, 6, TICK), (30, 0, 0, leaves), (50, 0, 0, enters), (100, 1, 6, TICK))
    awake = always(cpu=[0, 1]).subtract(cpu_idle(trace), on="cpu")
    assert times(awake.frame, "cpu") == [[30, 50, 0]]


def test_an_open_span_puts_only_its_own_name_and_task_in_doubt():
    marks = [(0, 5, "B|5|main"), (10, 6, "B|5|draw"), (30, 6, "E"), (100, 5, "C|5|n|1")]
    spans = marker_spans(trace_of(*((us, 0, p, f"tracing_mark_write: {m}") for us, p, m in marks)))
    assert times(always(pid=[5, 6]).subtract(spans, on="pid").frame) == [[0, 10], [30, 100]]
    assert spans.where("name == 'draw' and duration > 0").bins("1ms")["unknown"].item() == 0
    assert spans.where("name == 'draw' or pid == 5").bins("1ms")["unknown"].item() == 100 * US
    assert spans.where([True]).bins("1ms")["unknown"].item() == 100 * US
    assert times(always(pid=[5]).intersect(spans, "pid").uncertain, "bound") == [
        [0, 100, "at least"]
    ]


@pytest.fixture
def files(tmp_path):
    for name in "ab":
        (tmp_path / name).write_text(text_of(*HANDLERS))
    return tmp_path / "a", tmp_path / "b"


def test_results_of_two_files_do_not_match_but_those_of_one_do(files):
    first, second, again = (interrupts(ks.open(path)) for path in (*files, files[0]))
    assert len(first.intersect(again)) == 1
    assert len(first.intersect(second)) == 0
    assert "different machines" in first.intersect(second).caption
    assert first.subtract(second).frame.equals(first.frame)
    assert len(interrupts(trace_of(*HANDLERS)).intersect(interrupts(trace_of(*HANDLERS)))) == 0
    assert len(first.union().intersect(second.overlaps())) == 0


def test_machines_match_by_their_recording_and_not_by_their_number(files):
    a, b = map(ks.open, files)
    both, swapped = interrupts(ks.merge([a, b])), interrupts(ks.merge([b, a]))
    assert both.intersect(both).frame["stream"].tolist() == [0, 1]
    assert both.intersect(swapped.where("stream == 0")).frame["stream"].tolist() == [1]
    assert both.subtract(interrupts(b)).frame["stream"].tolist() == [0]
    assert len(interrupts(b).intersect(both)) == 1
    assert both.union().frame["stream"].tolist() == [0, 1]
    assert both.overlaps().frame["at_least"].max() == 1
    assert always(stream=[1]).intersect(both).frame["stream"].tolist() == [1]
    assert always(n=[1]).intersect(both).frame["stream"].tolist() == [0, 1]
    twice = interrupts(ks.merge([a, ks.open(files[0])]))
    assert len(twice.intersect(twice)) == 2


def test_a_record_is_looked_up_on_its_own_machine(files):
    merged = ks.merge(map(ks.open, files))
    entries = merged["irq_handler_entry"][:2]
    assert interrupts(merged).lookup(entries, on="cpu")["stream"].tolist() == [0, 1]
    found = interrupts(merged.select(streams=1)).lookup(entries, on="cpu")
    assert (found["start"].isna().tolist(), found["unknown"].tolist()) == ([True, False],) * 2
    with pytest.raises(ValueError, match="several machines"):
        interrupts(merged).lookup(entries[["ts"]])


def test_a_clock_offset_moves_the_gaps_and_a_machine_without_the_events_is_unknown():
    quiet = trace_of((0, 0, 5, TICK), (100, 0, 5, TICK))
    handlers = interrupts(ks.merge([quiet, trace_of(*HANDLERS)], clock_offsets=[0, 5 * US]))
    rest = always(stream=[0, 1], cpu=0).subtract(handlers, on="cpu")
    assert times(rest.frame, "stream") == [[5, 15, 1], [25, 45, 1], [65, 100, 1]]


@pytest.mark.parametrize("way", [way for way in WAYS if way != "events"])
def test_what_a_cut_recording_leaves_free_was_free_in_the_whole_one(tmp_path, way):
    records = real_records(ks.sample(), "8.3s", "8.7s")
    whole = cutting.as_text(records, tmp_path / "whole", 4)
    kept, pids, _ = cutting.cut(records, way, np.random.default_rng(1))
    trace = cutting.as_text(kept, tmp_path / "cut", 4)
    busiest = int(records["pid"][records["pid"] > 0].mode()[0])
    for measure, key, values in (
        (lambda t: cpu_usage(t).where("state == 'running'"), "cpu", range(4)),
        (lambda t: cpu_usage(t.select(pids=busiest)), "cpu", range(4)),
        (ks.analysis.wakeup_latency, "pid", records["pid"].unique()),
    ):
        everything = Intervals.from_frame({"start": 0, "end": 10 * SECOND, key: values})
        free = everything.subtract(measure(trace), on=key)
        truth = Intervals.from_frame(measure(whole).known)
        assert len(truth) > 0
        assert (
            free.intersect(truth, on=key).frame["duration"].sum()
            <= 0.005 * truth.frame["duration"].sum()
        )
    if way in ("ftrace tasks", "holes"):
        assert len(free) > 0
        assert pids is None or set(free.frame["pid"]) <= set(pids)
