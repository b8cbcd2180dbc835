"""Several traces on one timeline."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

from ksharkpy.engine.constants import MAX_STREAMS
from ksharkpy.errors import ClockError, Error
from ksharkpy.files.origins import PathOrFile
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline, Transform
from ksharkpy.trace.opening import open
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.times import EARLIEST, LATEST, Time, parse_time

MARKER_EVENT = "ftrace/print"

TraceOrPath: TypeAlias = Trace | PathOrFile


def _timeline_of(trace: TraceOrPath) -> Timeline:
    return timeline_of(trace if isinstance(trace, Trace) else open(trace))


def _check_stream_count(count: int) -> None:
    if count > MAX_STREAMS:
        raise Error(f"a trace has at most {MAX_STREAMS:,} streams, and these are {count:,} or more")


def merge(traces: Iterable[TraceOrPath], clock_offsets: Sequence[Time] | None = None) -> Trace:
    """Put several traces on one timeline. They may be of any formats and kernels.

    Views and plugins carry over, and the given traces stay as they were.

    :param traces: The traces, or the paths of files to open.
    :param clock_offsets: For each trace, a time to add to its times, such as 1500 or "-2.5ms".
        By default nothing is added.
    :return: A Trace with the streams of all, numbered in the order given.
    :raises ClockError: If the clocks count different units, or an offset is beyond 64 bits.
    :raises TypeError: If `traces` is one trace or path, and not a list of them.
    :raises ValueError: If there are no traces, or there is not one offset for each.

    >>> both = ks.merge([trace, ks.sample()], clock_offsets=[0, "1.5us"])
    >>> both.load_matrix()["stream"][:3].tolist()
    [0, 1, 0]
    """
    if isinstance(traces, Trace | str | bytes | os.PathLike) or hasattr(traces, "read"):
        raise TypeError("merge takes a list of traces or paths")
    given = list(traces)
    offsets = (
        [0] * len(given)
        if clock_offsets is None
        else [parse_time(each, lambda: 0) for each in clock_offsets]
    )
    if not given or len(offsets) != len(given):
        raise ValueError(
            f"merge needs traces, and a clock offset for each, not {len(given)} and {len(offsets)}"
        )
    _check_stream_count(len(given))
    streams: list[OpenStream] = []
    transforms: list[Transform] = []
    for timeline, offset in zip(map(_timeline_of, given), offsets, strict=True):
        transforms += [transform.moved(len(streams)) for transform in timeline.transforms]
        streams += [
            replace(each, clock_offset=each.clock_offset + offset) for each in timeline.streams
        ]
        _check_stream_count(len(streams))
    if not all(EARLIEST <= stream.clock_offset <= LATEST for stream in streams):
        raise ClockError("a clock offset does not fit in 64 bits")
    merged = Timeline(tuple(streams), tuple(transforms))
    merged.require_one_unit()
    merged.require_stamps()
    return Trace(merged)


def _marker_times(timeline: Timeline, marker: str) -> dict[str, list[int]]:
    table = Trace(timeline).load_events({MARKER_EVENT: ["buf"]})[MARKER_EVENT]
    times: dict[str, list[int]] = {}
    for text, ts in zip(table["buf"].tolist(), table["ts"].tolist(), strict=True):
        if text and marker in text:
            times.setdefault(text.rstrip("\n"), []).append(ts)
    if not times:
        raise ClockError(f"{timeline.label}: no trace marker holds {marker!r}.")
    return {marker: times[marker]} if marker in times else times


def clock_offset(a: TraceOrPath, b: TraceOrPath, marker: str) -> int:
    r"""Estimate what to add to the times of `b` to line it up with `a`.

    Both must hold text that was written to trace_marker at the same moments. Markers of equal text
    are paired in order, and the estimate is the median distance within the pairs.

    :param a: The trace, or the path of the file, whose times stay.
    :param b: The trace, or the path of the file, whose times are to move.
    :param marker: The markers' text. If no marker equals it, those that contain it are used.
    :return: The offset, for `merge([a, b], [0, offset])`.
    :raises MissingEventError: If one of the traces does not describe the event ftrace/print.
    :raises ClockError: If the markers are missing or cannot be paired, or if the clocks count
        different units.

    >>> from pathlib import Path
    >>> _ = Path("a.txt").write_text("sh-7 [000] ..... 5.000300: tracing_mark_write: sync\n")
    >>> _ = Path("b.txt").write_text("sh-9 [000] ..... 5.000100: tracing_mark_write: sync\n")
    >>> ks.clock_offset("a.txt", "b.txt", "sync")
    200000
    """
    first, second = _timeline_of(a), _timeline_of(b)
    Timeline(first.streams + second.streams).require_one_unit()
    in_a, in_b = (_marker_times(each, marker.rstrip("\n")) for each in (first, second))
    distances = sorted(
        ours - theirs
        for text, times in in_a.items()
        if len(in_b.get(text, ())) == len(times)
        for ours, theirs in zip(times, in_b[text], strict=True)
    )
    if not distances:
        raise ClockError(
            f"{first.label} and {second.label}: no marker with {marker!r} is in both "
            "equally often, so they cannot be paired. Select a window, or number them."
        )
    return (distances[(len(distances) - 1) // 2] + distances[len(distances) // 2]) // 2
