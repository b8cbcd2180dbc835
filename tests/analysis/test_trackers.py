"""A tracker gives the same rows however its events are cut into pieces."""

from itertools import pairwise
from typing import get_args

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.algebra.gaps import united
from ksharkpy.analysis.by_name import ANALYSES, AnalysisName
from ksharkpy.engine import _engine
from ksharkpy.engine.constants import MAX_EVENT_VALUES, SpanRole
from ksharkpy.engine.trackers import EventColumns, Tracker, TrackerRun
from ksharkpy.tables.table import Table

ROLES = 5
END = 300


def random_events(rng):
    """Small numbers, so that pids, CPUs and tags meet again."""
    events = []
    for role in range(ROLES):
        count = rng.integers(0, 120)
        records = {
            "ts": np.sort(rng.integers(0, END, count)),
            "common_offset": np.zeros(count, np.int64),
            "common_cpu": rng.integers(0, 3, count, np.int32),
            "common_pid": rng.integers(0, 4, count, np.int32),
        }
        values = {place: rng.integers(0, 4, count) for place in range(MAX_EVENT_VALUES)}
        values[2] = rng.choice([1, 4, 6], count)
        events.append(EventColumns(role, Table(records), values))
    return events


def within(events, start, end):
    rows = slice(*events.records["ts"].searchsorted([start, end]))
    values = {place: column[rows] for place, column in events.values.items()}
    return EventColumns(events.role, events.records[rows], values)


def in_pieces(tracker, pieces):
    run = TrackerRun(tracker)
    return [run.push(events, is_last=events is pieces[-1]) for events in pieces]


def sorted_rows(tables):
    return sorted(tuple(row.values()) for table in tables for row in table)


@pytest.mark.parametrize("kind", _engine.tracker_kinds())
@given(st.integers(0, 10**6), st.lists(st.integers(0, END), max_size=6), st.integers(0, 15))
def test_pieces_give_the_rows_of_the_whole(kind, seed, cuts, options):
    events = random_events(np.random.default_rng(seed))
    wanted = {name: None for name, _ in _engine.tracker_layouts(kind)}
    tracker = Tracker(kind, wanted, united([np.array([[1, 100, 130]])]), (0, END), options)
    bounds = pairwise([0, *sorted(cuts), END])
    drains = in_pieces(tracker, [[within(each, *cut) for each in events] for cut in bounds])
    assert len(drains) == len(cuts) + 1
    whole = tracker.run(events)
    # Random stacks seldom follow an event of their own task, depth and kind, and random timers
    # seldom wake the task that has started them.
    assert any(map(len, whole.values())) or kind in ("stack_owners", "timers")
    for name, table in whole.items():
        assert sorted_rows(drain[name] for drain in drains) == sorted_rows([table])


def one_event(role, ts, context):
    zero = np.zeros(1, np.int32)
    records = {"ts": [ts], "common_offset": [0], "common_cpu": zero, "common_pid": zero}
    return EventColumns(role, Table(records), {0: context})


def test_a_span_that_stays_open_holds_no_other_back():
    begin, end = SpanRole.BEGIN, SpanRole.END
    pieces = [
        [one_event(begin, 1, 7), one_event(begin, 2, 8), one_event(end, 3, 8)],
        [one_event(begin, 4, 8), one_event(end, 5, 8), one_event(end, 6, 7)],
    ]
    drains = in_pieces(Tracker("spans", {"spans": ["start"]}), pieces)
    assert [drain["spans"]["start"].tolist() for drain in drains] == [[2], [1, 4]]


def test_the_table_has_every_public_analysis():
    public = {name for name in ks.analysis.__all__ if name.islower()} - {"iter_results", "why"}
    assert set(ANALYSES) == set(get_args(AnalysisName)) == public
