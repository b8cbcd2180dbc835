"""`select` and `exclude`: from their arguments to a narrower Timeline."""

import operator
from dataclasses import dataclass, replace
from typing import Any

from ksharkpy.engine.constants import Op
from ksharkpy.errors import ClockError, MissingBufferError
from ksharkpy.files.file import File
from ksharkpy.load import marker_events, task_names
from ksharkpy.selection import markers
from ksharkpy.timeline.nodes import Node
from ksharkpy.timeline.rules import (
    HIDDEN,
    CpuRule,
    EventRule,
    HiddenTimeRule,
    MarkerRule,
    Rule,
    TaskRule,
    Visibility,
)
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import RuleTransform, Timeline
from ksharkpy.util.arguments import listed
from ksharkpy.util.times import EARLIEST, LATEST, NANOSECONDS, Time, has_unit, parse_time


@dataclass(frozen=True)
class Choice:
    """These are arguments of `select`, if `shows`, or of `exclude`. None means "not given"."""

    shows: bool
    events: Any = None
    pids: Any = None
    cpus: Any = None
    streams: Any = None
    tgids: Any = None


def trace_time(timeline: Timeline, time: Time) -> int:
    if has_unit(time) and any(
        stream.may_have_rows and stream.facts["unit"] != NANOSECONDS for stream in timeline.streams
    ):
        raise ClockError(
            f"{timeline.label}: the clock counts ticks, not seconds; give {time!r} as an integer."
        )
    return parse_time(time, timeline.start)


def shown_stretch(
    timeline: Timeline, start: Time | None = None, end: Time | None = None
) -> tuple[int, int]:
    """Resolve a start and an end, which default to the span of the records that are shown."""
    spans, windows = [], []
    for stream in timeline.streams:
        shown, offset = stream.visibility, stream.clock_offset
        if stream.may_have_rows and (span := stream.span()):
            first = max(span[0], shown.first) + offset
            last = min(span[1], shown.last) + offset
            if first <= last:
                spans.append((first, last))
            bounds = [each + offset for each in (shown.first, shown.last) if abs(each) < LATEST]
            if bounds:
                windows.append((min(bounds), max(bounds)))
    firsts, lasts = zip(*(spans or windows or [(0, 0)]), strict=True)
    first = min(firsts) if start is None else trace_time(timeline, start)
    after = max(lasts) + 1 if end is None else trace_time(timeline, end)
    first = min(first, after - 1) if start is None else first
    return min(max(first, EARLIEST), LATEST - 1), min(max(after, first + 1, EARLIEST + 1), LATEST)


def stream_ids(timeline: Timeline, streams: Any) -> set[int]:
    """Turn stream ids, Streams or names of buffers into a set of ids."""
    names = [stream.facts["buffer"] for stream in timeline.streams]
    ids = set()
    for each in listed(streams):
        if not isinstance(each, str):
            ids.add(operator.index(getattr(each, "id", each)))
        elif each in names:
            ids.update(i for i, name in enumerate(names) if name == each)
        else:
            raise MissingBufferError(
                f"{timeline.label}: there is no buffer {each!r} among {names}."
            )
    for stream_id in ids:
        timeline.stream(stream_id)
    return ids


def _event_names(timeline: Timeline, events: Any) -> frozenset[str]:
    catalog, label = timeline.catalog, timeline.label
    return frozenset(
        name
        for each in listed(events)
        for name in (
            catalog.matching(each, label) if isinstance(each, str) else [catalog.name(each, label)]
        )
    )


def _with_markers(timeline: Timeline, choice: Choice) -> tuple[Timeline, dict[File, EventRule]]:
    """Apply the choice of marker events, and give each file's rule for whole events."""
    asked = listed(choice.events)
    patterns = [each for each in asked if marker_events.is_marker(timeline, each)]
    whole = _event_names(timeline, [each for each in asked if each not in patterns])
    rules = dict.fromkeys(timeline.files, EventRule(whole, choice.shows))
    if not patterns:
        return timeline, rules
    names = dict.fromkeys(n for each in patterns for n in marker_events.matching(timeline, each))
    in_part = {}
    for file in timeline.files:
        found = markers.conditions(timeline, file, names)
        found = {i: node for i, node in found.items() if file.catalog.names[i] not in whole}
        if choice.shows:
            rules[file] = EventRule(whole.union(map(file.catalog.any_name, found)), True)
        else:
            found = {event_id: Node(Op.NOT, node) for event_id, node in found.items()}
        in_part[file] = MarkerRule(found)
    return timeline.narrowed(lambda stream: stream.visibility.also(in_part[stream.file])), rules


def _with_streams(timeline: Timeline, choice: Choice) -> Timeline:
    ids = stream_ids(timeline, choice.streams)
    streams = (
        stream if (stream_id in ids) == choice.shows else replace(stream, visibility=HIDDEN)
        for stream_id, stream in enumerate(timeline.streams)
    )
    return Timeline(tuple(streams), timeline.transforms)


def choose(timeline: Timeline, choice: Choice) -> Timeline:
    if choice.streams is not None:
        timeline = _with_streams(timeline, choice)
    if choice.cpus is not None:
        cpus = CpuRule(frozenset(map(operator.index, listed(choice.cpus))), choice.shows)
        timeline = timeline.narrowed(lambda stream: stream.visibility.also(cpus))
    if choice.events is None and choice.pids is None and choice.tgids is None:
        return timeline
    events: dict[File, EventRule] = {}
    if choice.events is not None:
        timeline, events = _with_markers(timeline, choice)
    pids = None if choice.pids is None else listed(choice.pids)
    tgids = None if choice.tgids is None else listed(choice.tgids)

    def rules(stream: OpenStream) -> list[Rule]:
        found: list[Rule] = [events[stream.file]] if events else []
        if pids is not None:
            found.append(TaskRule(task_names.ranges(stream, pids), choice.shows))
        if tgids is not None:
            found.append(TaskRule(task_names.tasks_of(stream).of_processes(tgids), choice.shows))
        return found

    if not timeline.transforms:
        return timeline.narrowed(lambda stream: stream.visibility.also(*rules(stream)))
    # A plugin may have rewritten events and pids, so these rules have to come after it.
    after = {i: Visibility().also(*rules(stream)) for i, stream in enumerate(timeline.streams)}
    return Timeline(timeline.streams, (*timeline.transforms, RuleTransform(after)))


def exclude(timeline: Timeline, choice: Choice, start: Time | None, end: Time | None) -> Timeline:
    timeline = choose(timeline, choice)
    if start is None and end is None:
        return timeline
    times = [None if time is None else trace_time(timeline, time) for time in (start, end)]

    def hide_time(stream: OpenStream) -> Visibility:
        first, last = stream.own_times(*times)
        return (
            stream.visibility.also(HiddenTimeRule(first, last))
            if first <= last
            else stream.visibility
        )

    return timeline.narrowed(hide_time)


def select(
    timeline: Timeline, choice: Choice, start: Time | None, end: Time | None, where: Any
) -> Timeline:
    timeline = choose(timeline, choice)
    if where is not None:
        from ksharkpy.selection.where import bind

        rules = bind(timeline, listed(where))
        timeline = timeline.narrowed(lambda stream: stream.visibility.also(rules[stream.file]))
    first, after = (None if time is None else trace_time(timeline, time) for time in (start, end))
    return timeline.window(first, after)
