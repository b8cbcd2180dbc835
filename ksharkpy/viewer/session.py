"""The state of one viewer, and all that can change it. It knows nothing of widgets."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from ksharkpy.analysis.intervals import Intervals, as_row, surroundings
from ksharkpy.analysis.paths import critical_path
from ksharkpy.errors import MissingRecordError
from ksharkpy.load import task_names
from ksharkpy.paint.clock import Clock
from ksharkpy.report.record import Record
from ksharkpy.selection.views import shown_stretch, trace_time
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.trace.trace import Trace
from ksharkpy.tracks.chart import chart_of
from ksharkpy.tracks.results import present
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import printable
from ksharkpy.viewer.lanes import Lanes, check_count
from ksharkpy.viewer.listing import Listing
from ksharkpy.viewer.pointing import Span
from ksharkpy.viewer.scale import bounded
from ksharkpy.viewer.sections import Lane

NEIGHBOURS = 100
"""A window around a record holds so many others on each side."""


def _checked(results: Any) -> list[Intervals]:
    is_one = isinstance(results, Intervals | pd.DataFrame | Table | str)
    results = [results] if is_one else list(results)
    for each in results:
        if not isinstance(each, Intervals):
            raise TypeError(
                f"results= takes Intervals, not a {type(each).__name__}: "
                "ks.analysis.Intervals.from_frame makes them of your own spans"
            )
    return results


def _target(given: Any) -> Any:
    """Give a row as a dict of the values that it has. A Record or a time stays as it is."""
    if isinstance(given, Intervals):
        raise ValueError("this takes one row, not a whole result: try .worst(1)")
    row = as_row(given)
    if not isinstance(row, Mapping | pd.Series):
        return row
    row = present(row)
    if not ({"start", "end"} <= row.keys() or "ts" in row):
        raise ValueError("the row needs a 'start' and an 'end', or else a 'ts'")
    return row


def _is_span(target: Any) -> bool:
    return isinstance(target, dict) and {"start", "end"} <= target.keys()


class Session:
    """Each change adds to `news` the names of the parts that the browser must hear of."""

    def __init__(self, timeline: Timeline, around: Any, tasks: Any, results: Any) -> None:
        self.timeline, self.trace = timeline, Trace(timeline)
        results, target = _checked(results), _target(around)
        tasks = None if tasks is None else listed(tasks)
        pids = {
            machine: task_names.pids_of(timeline.streams[machine], tasks) if tasks else []
            for machine in timeline.machines()
        }
        check_count(sum(map(len, pids.values())))
        self.chart = chart_of(timeline, tasks, around=target if _is_span(target) else None)
        self.clock = Clock(self.chart.unit)
        self.lanes = Lanes(self.trace, self.chart, results)
        for machine in filter(pids.get, pids):  # the chart lacks the tasks that have only records
            self.lanes.add_tasks(pids[machine], machine)
        self.listing = Listing(self.trace, self.clock)
        self.whole = self.window = bounded(*shown_stretch(timeline))
        self.jumps = 0
        """This counts the moves that the mouse has not made."""
        self.markers: tuple[int | None, int | None] = None, None
        self.record: Record | None = None
        self.span: Span | None = None
        self.ranks = [0] * len(results)
        """For each result: which of its worst was gone to last, from 1."""
        self.focus: Lane | None = None
        """The graph scrolls to this lane."""
        self.news: set[str] = set()
        if target is not None:
            self.goto(target, adds_tasks=tasks is None)

    @property
    def selected(self) -> tuple[int, int]:
        a, b = self.markers
        return self.window if a is None or b is None else bounded(min(a, b), max(a, b) + 1)

    def show(self, start: int, end: int) -> None:
        self.window = bounded(start, end)
        self.jumps += 1
        self.news.add("window")

    def _centre(self, ts: int) -> None:
        length = self.window[1] - self.window[0]
        self.show(ts - length // 2, ts - length // 2 + length)

    def mark(self, a: int | None, b: int | None) -> None:
        self.markers = a, b
        self.news.add("markers")

    def choose_span(self, span: Span | None) -> None:
        self.span = span
        self.news.add("span")

    def choose_record(self, record: Record | None) -> None:
        """The window moves only if the record lies outside it."""
        self.record = record
        self.news.add("record")
        if record and not self.window[0] <= record.ts < self.window[1]:
            self._centre(record.ts)

    def reveal(self, lane: Lane | None) -> None:
        """Note that the lanes have changed, and scroll to one."""
        self.focus = lane
        self.news |= {"lanes", "focus"}

    def filter(self, where: str, hides_others: bool) -> None:
        self.listing.filter(where)
        self.listing.hides_others = hides_others
        self.news |= {"list", "record"}

    def goto(self, given: Any, *, adds_tasks: bool = True) -> None:
        target = _target(given)
        if _is_span(target):
            self._goto_span(target, adds_tasks)
        elif isinstance(target, Record):
            self._goto_record(target.ts, target.offset, target.stream)
        elif not isinstance(target, dict):
            self._goto_time(trace_time(self.timeline, target))
        else:
            prefix = "common_" if "common_offset" in target else ""
            offset, stream = (target.get(prefix + name) for name in ("offset", "stream"))
            self._goto_record(int(target["ts"]), offset, stream)
        self.mark(None, None)

    def _goto_time(self, ts: int) -> None:
        if not self.whole[0] <= ts <= self.whole[1]:
            moment, start, end = map(self.clock.moment, (ts, *self.whole))
            raise ValueError(f"the time {moment} is not in the trace, which is {start} to {end}")
        self._centre(ts)

    def _goto_span(self, row: dict[str, Any], adds_tasks: bool, name: str = "") -> None:
        row = row | {side: trace_time(self.timeline, row[side]) for side in ("start", "end")}
        if row["end"] < row["start"]:
            raise ValueError("the row ends before it starts")
        start, end, pids = surroundings(row)
        lane = self.lanes.add_tasks(pids, row.get("stream")) if adds_tasks else None
        task = f"{row['comm']}-{row['pid']}" if {"comm", "pid"} <= row.keys() else "a span"
        self.choose_span(Span(row, name or task, lane if "pid" in row else None))
        self.choose_record(None)
        self.reveal(lane)
        self.show(start, end)

    def _goto_record(self, ts: int, offset: int | None, stream: int | None) -> None:
        record = None
        if offset is not None:
            if stream is None and len(self.timeline.streams) > 1:
                raise ValueError("the trace has several streams, so the row needs its 'stream'")
            record = self.trace.record(int(offset), int(stream or 0))
            if record.ts != ts:
                raise MissingRecordError(f"{self.timeline.label}: the row is not of this trace")
        records = self.listing.everything
        number = records.count_before(ts)
        near = records.numbered(number - NEIGHBOURS, number + NEIGHBOURS + 1)["ts"].tolist()
        reach = max(abs(each - ts) for each in (ts, *near[:1], *near[-1:])) + 1
        self.show(ts - reach, ts + reach)
        self.choose_span(None)
        self.choose_record(record)

    def step_to_worst(self, place: int, step: int) -> None:
        """Go to the next worst span of a result, or with a step of -1 to the one before."""
        tracks, rank = self.lanes.results[place].tracks, max(self.ranks[place] + step, 1)
        worst = tracks.result.worst(rank)
        if len(worst) == rank:
            row = _target(worst.tail(1))
            self.ranks[place] = rank
            self._goto_span(row, True, tracks.full_name(row))
            self.mark(None, None)
            self.news.add("results")

    def show_path(self, span: Span) -> str:
        """Add the lanes of a span's critical path, and tell it in words."""
        path = critical_path(self.trace, span.row)
        self.reveal(self.lanes.show_path(path))
        return printable(repr(path), keep="\n")
