"""A later question gives the answer of a fresh trace, from memory that has a bound."""

import gc
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.analysis.by_name import ANALYSES
from ksharkpy.load import columns
from tests.support import DATA

pytestmark = pytest.mark.unsanitized

FILES = {"sample": ks.sample(), "buffers": ks.sample("buffers"), "lossy": DATA / "lost-live.dat"}
QUESTIONS = [
    *((name, ()) for name in ("wakeup_latency", "task_states", "cpu_usage", "runqueue_depth")),
    *((name, ()) for name in ("interrupts", "syscalls", "cpu_idle", "explain")),
    ("wakeup_latency", ("wakeup",)),
    ("pair", ("sched_waking", "sched_wakeup", "pid")),
]
VIEWS = [{}, {"start": "+5ms", "end": "+400ms"}, {"cpus": 1}, {"pids": "*e*"}, {"streams": 0}]


@pytest.fixture(autouse=True)
def _start_empty():
    gc.collect()
    limit = ks.set_cache_limit(0)
    ks.set_cache_limit(limit)
    yield
    ks.set_cache_limit(limit)


@pytest.fixture
def passes(monkeypatch):
    """The timelines that have been passed over from their start to their end."""
    found, run = [], columns._run_pass

    def counting(timeline, plan, requests, *others):
        if requests is None and not timeline.streams[0].visibility.has_window:
            found.append(timeline.label)
        return run(timeline, plan, requests, *others)

    monkeypatch.setattr(columns, "_run_pass", counting)
    return found


def answer(trace, question, view):
    name, arguments = QUESTIONS[question]
    try:
        return ANALYSES[name](trace.select(**VIEWS[view]), *arguments)
    except ks.MissingEventError:
        return None


@cache
def fresh_answer(file, question, view):
    return answer(ks.open(FILES[file]), question, view)


def assert_same(found, expected):
    assert (found is None) == (expected is None)
    if found is not None:
        assert found.frame.equals(expected.frame)
        assert found.uncertain.equals(expected.uncertain)
        assert found.caption == expected.caption


def spoil(result):
    """Write into the result's very memory, past any copy that pandas would make first."""
    for frame in (result.frame, result.uncertain):
        for name in frame if len(frame) else ():
            values = frame[name].array
            values[:] = values[len(values) // 2]
    result.excluded.clear()
    result.notes.append("spoilt")


CALLS = st.tuples(st.integers(0, len(QUESTIONS) - 1), st.integers(0, len(VIEWS) - 1))


@settings(max_examples=15)
@given(
    st.sampled_from([*FILES]),
    st.lists(CALLS, min_size=3, max_size=7),
    st.sampled_from([1 << 30, 1 << 30, 500_000]),
)
def test_any_order_of_calls_gives_the_answers_of_a_fresh_trace(file, calls, limit):
    ks.set_cache_limit(limit)
    trace = ks.open(FILES[file])
    for call in [*calls, calls[0]]:
        found = answer(trace, *call)
        assert_same(found, fresh_answer(file, *call))
        assert ks.cache_info().size <= limit
        if found is not None:
            spoil(found)


def test_later_questions_do_not_read_the_file_again(passes):
    trace = ks.open(ks.sample())
    worst = ks.analysis.wakeup_latency(trace).worst(2)
    for analyse in (ks.analysis.task_states, ks.analysis.runqueue_depth, ks.analysis.cpu_usage):
        analyse(trace.select(pids="hackbench", end="+1500ms"))
    assert len(passes) == 1
    ks.analysis.explain(trace, worst[:1])
    ks.analysis.explain(trace, worst[1:])
    assert len(passes) == 2


def test_what_was_used_longest_ago_goes_first(passes):
    older, newer = ks.open(ks.sample()), ks.open(ks.sample())
    ks.analysis.cpu_usage(newer)
    size_of_one = ks.cache_info().size
    ks.analysis.cpu_usage(older)
    ks.analysis.task_states(newer)
    ks.analysis.cpu_usage(newer)
    ks.set_cache_limit(ks.cache_info().size - size_of_one)
    ks.analysis.wakeup_latency(newer)
    assert len(passes) == 2
    ks.analysis.cpu_usage(older)
    assert len(passes) == 3


def test_closing_or_dropping_the_trace_frees_it_all():
    trace = ks.open(ks.sample())
    with trace.select(cpus=0) as view:
        ks.analysis.cpu_usage(view)
    assert ks.cache_info().size > 6778 * 8
    other = trace.select(cpus=1)
    trace.close()
    assert ks.cache_info().size == 0
    result = ks.analysis.cpu_usage(other)
    del other
    assert (ks.cache_info().size, len(result) > 0) == (0, True)


def test_a_changed_file_is_still_noticed(path):
    trace = ks.open(shutil.copyfile(ks.sample(), path))
    ks.analysis.wakeup_latency(trace)
    os.truncate(path, 100_000)
    with pytest.raises(ks.FileChangedError):
        ks.analysis.wakeup_latency(trace)


def test_threads_share_it():
    trace = ks.open(ks.sample())
    ks.set_cache_limit(1_500_000)
    calls = [(question, view) for view in (0, 2) for question in range(5)] * 2
    with ThreadPoolExecutor(4) as pool:
        for call, found in zip(calls, pool.map(lambda c: answer(trace, *c), calls), strict=True):
            assert_same(found, fresh_answer("sample", *call))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_has_it_too(passes):
    trace = ks.open(ks.sample())
    ks.analysis.wakeup_latency(trace)
    if (child := os.fork()) == 0:
        try:
            os._exit((len(ks.analysis.wakeup_latency(trace)), len(passes)) != (3480, 1))
        finally:
            os._exit(2)
    assert os.waitpid(child, 0)[1] == 0


def test_a_printed_result_is_summarized_once_until_it_changes(monkeypatch):
    result, calls = ks.analysis.cpu_usage(ks.open(ks.sample())), []
    summary = result.summary
    monkeypatch.setattr(result, "summary", lambda keys: calls.append(keys) or summary(keys))
    printed = repr(result)
    assert (repr(result), bool(result._repr_html_()), len(calls)) == (printed, True, 1)
    result.frame["duration"] *= 2
    assert repr(result) != printed


def test_the_limit_is_a_number_of_bytes():
    with pytest.raises(ValueError, match="cannot be -1"):
        ks.set_cache_limit(-1)
