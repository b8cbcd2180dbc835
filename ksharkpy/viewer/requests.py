"""The browser's requests, and the parts of the state that it is told.

Times travel as strings, since a number in JavaScript would lose their last digits.
`browser/types.js` describes the same messages from the other side.
"""

from collections.abc import Callable, Iterable
from typing import Any

from ksharkpy.analysis.causes import explain
from ksharkpy.errors import FilterError, MissingEventError, one_line
from ksharkpy.tables.table import Table
from ksharkpy.util.text import counted, printable
from ksharkpy.viewer import frames, pointing
from ksharkpy.viewer.listing import shown
from ksharkpy.viewer.scale import Scale, bounded
from ksharkpy.viewer.sections import Lane
from ksharkpy.viewer.session import Session

MOST_FOUND = 50
RECORDS_IN_REACH = (2000, 32_000, 256_000)
"""A click that hits no mark looks among so many records on each side, until one is of its lane."""


def _texts(times: Iterable[int | None]) -> list[str | None]:
    return [None if each is None else str(each) for each in times]


def _markers(session: Session) -> dict[str, Any]:
    clock, (a, b) = session.clock, session.markers
    words = [f"{n} {clock.moment(ts)}" for n, ts in (("A", a), ("B", b)) if ts is not None]
    if a is not None and b is not None:
        exact = f" ({b - a:,} ns)" if clock.has_seconds and abs(b - a) >= 1000 else ""
        words.append(f"B \N{MINUS SIGN} A = {clock.length(b - a)}{exact}")
    return {"times": _texts(session.markers), "words": words}


def _list(session: Session) -> dict[str, Any]:
    listing = session.listing
    words = counted(len(listing.everything), "record")
    return {
        "count": len(listing.records),
        "where": listing.where,
        "hidesOthers": listing.hides_others,
        "words": words if listing.matches is None else f"{len(listing.matches):,} of {words}",
    }


def _results(session: Session) -> list[dict[str, Any]]:
    results = (section.tracks.result for section in session.lanes.results)
    return [
        {"title": shown(each.title), "caption": shown(each.caption), "rank": rank}
        for each, rank in zip(results, session.ranks, strict=True)
    ]


def _span(session: Session, span: pointing.Span | None) -> dict[str, Any] | None:
    if span is None:
        return None
    described = span.described(session.clock)
    return described | {"lines": [*map(shown, described["lines"])]}


PARTS: dict[str, Callable[[Session], Any]] = {
    "lanes": lambda session: session.lanes.described(),
    "focus": lambda session: session.focus and session.focus.id,
    "window": lambda session: {"times": _texts(session.window), "jump": session.jumps},
    "markers": _markers,
    "list": _list,
    "results": _results,
    "span": lambda session: _span(session, session.span),
    "record": lambda session: session.record and session.listing.details(session.record),
}


def state_of(session: Session, parts: Iterable[str] = PARTS) -> dict[str, Any]:
    return {name: describe(session) for name, describe in PARTS.items() if name in parts}


def _scale(window: list[str], pixels: int) -> Scale:
    return Scale(*bounded(*map(int, window)), pixels)


class Requests:
    """Each public method answers the request of its name."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def start(self) -> dict[str, Any]:
        session = self._session
        return {
            "title": shown(session.chart.title),
            "whole": _texts(session.whole),
            "looks": frames.looks(),
            "state": state_of(session),
        }

    def frame(self, window: list[str], pixels: int, lanes: list[str]) -> dict[str, Any]:
        return frames.frame(self._session, _scale(window, pixels), lanes)

    def move(self, window: list[str], jump: int) -> None:
        """A move that was made before the last jump is stale."""
        if jump == self._session.jumps:
            self._session.window = bounded(*map(int, window))

    def _mark_at(self, lane: Lane, scale: Scale, x: int) -> Table | None:
        """Find the record whose mark is within the pointer's reach."""
        marked = frames.records_to_mark(self._session, scale)
        found = None if marked is None else pointing.nearest_record(lane, marked, scale.time_at(x))
        is_near = (
            found is not None and abs(scale.x_of(int(found["ts"][0])) - x) <= pointing.REACH + 1
        )
        return found if is_near else None

    def _nearest(self, lane: Lane, scale: Scale, ts: int) -> Table | None:
        """Find the lane's nearest record in the window."""
        records = self._session.listing.records
        first, number, end = map(records.count_before, (scale.start, ts, scale.end))
        for reach in RECORDS_IN_REACH:
            near = records.numbered(max(number - reach, first), min(number + reach, end))
            if (found := pointing.nearest_record(lane, near, ts)) is not None:
                return found
        return None

    def hover(self, window: list[str], pixels: int, lane: str, x: int, y: float) -> Any:
        """`y` is over 1 where a lane has its marks."""
        session, scale = self._session, _scale(window, pixels)
        if (own := session.lanes.by_id.get(lane)) is None:
            return None
        span = pointing.span_at(own, scale, x, y)
        if (y > 1 or span is None) and (record := self._mark_at(own, scale, x)) is not None:
            [[moment, _, task, event, text]] = session.listing.cells(record)
            return {"lines": [f"{event}: {text}", f"{task} at {moment}"]}
        return _span(session, span)

    def click(
        self, window: list[str], pixels: int, lane: str, x: int, y: float, marker: int
    ) -> None:
        """Set a marker, and choose the span there and the lane's nearest record."""
        session, scale = self._session, _scale(window, pixels)
        ts = scale.time_at(x)
        if own := session.lanes.by_id.get(lane):
            if (found := self._mark_at(own, scale, x)) is not None:
                ts = int(found["ts"][0])
            else:
                found = self._nearest(own, scale, ts)
            session.window = scale.start, scale.end
            session.choose_span(None if y > 1 else pointing.span_at(own, scale, x, y))
            session.choose_record(None if found is None else session.listing.record_of(found[0]))
        self._set_marker(marker, ts)

    def _set_marker(self, marker: int, ts: int) -> None:
        a, b = self._session.markers
        self._session.mark(*((a, ts) if marker else (ts, b)))

    def mark(self, times: list[str | None]) -> None:
        self._session.mark(*(None if each is None else int(each) for each in times))

    def clear(self) -> None:
        self._session.mark(None, None)
        self._session.choose_span(None)
        self._session.choose_record(None)

    def page(self, first: int, count: int) -> dict[str, Any]:
        return self._session.listing.page(first, count)

    def locate(self, ts: str) -> int:
        return self._session.listing.records.count_before(int(ts))

    def pick(self, number: int, marker: int) -> None:
        """Choose a record of the list, and set a marker on it."""
        listing = self._session.listing
        if len(rows := listing.records.numbered(number, number + 1)):
            self._session.choose_record(listing.record_of(rows[0]))
            self._set_marker(marker, int(rows["ts"][0]))

    def filter(self, where: str, hides_others: bool) -> dict[str, Any] | None:
        """Give the filter's mistake, if it has one."""
        try:
            self._session.filter(where, hides_others)
        except FilterError as error:
            return {"before": where[: error.position], "message": str(error)}
        return None

    def match(self, step: int) -> bool:
        """Choose the next match or the one before, and tell whether there was one."""
        session = self._session
        (start, end), record = session.window, session.record
        origin = record if record and start <= record.ts < end else start if step > 0 else end
        if found := session.listing.next_match(origin, step):
            session.choose_record(found)
        return found is not None

    def search(self, text: str) -> dict[str, Any]:
        lanes = self._session.lanes
        found = lanes.search(text)
        rows = [[key, shown(label), lanes.is_shown(key)] for key, label in found[:MOST_FOUND]]
        return {"rows": rows, "count": len(found)}

    def add(self, key: str) -> None:
        self._session.reveal(self._session.lanes.add([key]))

    def add_all(self, text: str) -> None:
        lanes = self._session.lanes
        self._session.reveal(lanes.add(key for key, _ in lanes.search(text)))

    def remove(self, lane: str) -> None:
        if own := self._session.lanes.by_id.get(lane):
            self._session.lanes.remove(own)
            self._session.reveal(None)

    def pin(self, lane: str) -> None:
        if own := self._session.lanes.by_id.get(lane):
            self._session.lanes.toggle_pin(own)
            self._session.reveal(None)

    def worst(self, result: int, step: int) -> None:
        self._session.step_to_worst(result, step)

    def explain(self) -> str:
        if (span := self._session.span) is None or not span.is_of_a_task:
            return ""
        try:
            explanation = explain(self._session.trace, {"cpu": -1} | span.row)
        except MissingEventError as error:  # every click asks, so this is no mistake of the user's
            return f"It cannot be explained. {one_line(error)}"
        return printable(repr(explanation), keep="\n")

    def path(self) -> str:
        span = self._session.span
        return self._session.show_path(span) if span and span.is_of_a_task else ""
