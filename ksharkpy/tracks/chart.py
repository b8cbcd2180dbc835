"""Chooses the tracks of a whole trace, and puts them in order."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.algebra.bins import EndIndex
from ksharkpy.analysis.intervals import as_row, surroundings
from ksharkpy.evidence.machine_events import machines_of
from ksharkpy.selection.views import shown_stretch
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.tracks.cpus import density_tracks
from ksharkpy.tracks.machine import BUSIEST, MachineTracks
from ksharkpy.tracks.model import Track
from ksharkpy.tracks.signals import signal_tracks
from ksharkpy.util.arguments import listed
from ksharkpy.util.times import NANOSECONDS, Time


@dataclass
class Group:
    """The tracks under one heading."""

    stream_ids: set[int]
    cpus: dict[int, Track]
    others: list[Track]
    source: MachineTracks | None = None
    """It gives further tracks of tasks and markers. A stream of no machine has none."""


@dataclass(frozen=True, eq=False)
class Chart:
    title: str
    unit: str
    """What its times count. They are the trace's, with any clock offsets."""
    stretch: tuple[int, int]
    """The start and end of what to show first."""
    tracks: list[Track]
    arrows: list[EndIndex]
    """Each machine's wake-ups: start, end, and the numbers of the tracks `source` and `target`."""
    groups: list[Group]
    """The same tracks, but for those of signals, by the streams that they are drawn from."""


def title_of(timeline: Timeline) -> str:
    return Path(timeline.label).name


def unit_of(timeline: Timeline) -> str:
    timeline.require_one_unit()
    timeline.require_stamps()
    units = (stream.facts["unit"] for stream in timeline.streams if stream.may_have_rows)
    return next(units, NANOSECONDS)


def heading_of(timeline: Timeline, stream_ids: set[int]) -> Track:
    streams = [timeline.streams[i] for i in sorted(stream_ids)]
    buffers = ", ".join(stream.facts["buffer"] or "top buffer" for stream in streams)
    numbers = ", ".join(map(str, sorted(stream_ids)))
    return Track(f"stream {numbers}: {Path(streams[0].file.path).name}, {buffers}", "heading")


def _busiest_pids(machines: list[MachineTracks], stretch: tuple[int, int]) -> list[list[Any]]:
    """The busiest of all, listed by machine."""
    times = [each.busiest(*stretch) for each in machines]
    ranked = sorted((-time, n, pid) for n, own in enumerate(times) for pid, time in own.items())
    return [[pid for _, n, pid in ranked[:BUSIEST] if n == own] for own in range(len(machines))]


def by_process(tracks: list[Track]) -> list[Track]:
    """Put each process's tracks under a heading. Those of no known process come last."""
    groups: dict[str | None, list[Track]] = {}
    for track in sorted(tracks, key=lambda track: track.process is None):
        heading = Track(f"process {track.process or 'not known'}", "heading")
        groups.setdefault(track.process, [heading]).append(track)
    return [track for group in groups.values() for track in group]


def _machine_group(source: MachineTracks, others: list[Track]) -> Group:
    if stream_ids := source.switching_streams:
        return Group(stream_ids, source.cpu_tracks(), others, source)
    streams = source.timeline.streams
    filled = (i for i in source.machine.stream_ids if streams[i].may_have_rows)
    stream_id = next(filled, source.machine.id)
    cpus = density_tracks(source.timeline, stream_id)
    source.decorate(cpus)
    return Group({stream_id}, cpus, others, source)


def _arrows(source: MachineTracks, cpus: list[int], first_track: int) -> EndIndex:
    """The tracks of the CPUs follow each other from `first_track` on."""

    def find() -> EndIndex:
        wakeups = source.wakeups()
        sources, targets = (pd.Index(cpus).get_indexer(wakeups[n]) for n in ("waker_cpu", "cpu"))
        arrows = wakeups[["start", "end"]]
        arrows["source"], arrows["target"] = sources + first_track, targets + first_track
        return EndIndex(arrows[np.minimum(sources, targets) >= 0])

    return source.kept(("arrows", first_track), find)


def chart_of(
    timeline: Timeline,
    tasks: Any = None,
    start: Time | None = None,
    end: Time | None = None,
    around: Any = None,
    *,
    by: str | None = None,
    signals: Any = (),
) -> Chart:
    """The arguments are those of `ks.plot.timechart`."""
    if by not in (None, "process"):
        raise ValueError(f"lanes can be grouped by 'process', not by {by!r}")
    unit = unit_of(timeline)
    row = None if around is None else as_row(around)
    if row is not None:
        before, after, pids = surroundings(row)
        start, end = (before if start is None else start), (after if end is None else end)
    is_shown = any(stream.may_have_rows for stream in timeline.streams)
    machines = machines_of(timeline) if unit == NANOSECONDS and is_shown else []
    sources = [MachineTracks(timeline, each) for each in machines]
    stretch = shown_stretch(timeline, start, end)
    if tasks is not None:
        chosen = [each.pids_of(listed(tasks)) for each in sources]
    elif row is not None:
        chosen = [pids if row.get("stream", each.id) == each.id else [] for each in machines]
    else:
        chosen = _busiest_pids(sources, stretch)

    groups = []
    for source, own in zip(sources, chosen, strict=True):
        threads = None if tasks is None and row is None else own
        others = [*source.task_tracks(own), *source.marker_tracks(threads, *stretch)]
        groups.append(_machine_group(source, by_process(others) if by else others))
    drawn = {i for group in groups for i in group.stream_ids}
    groups += [
        Group({i}, density_tracks(timeline, i), [])
        for i, stream in enumerate(timeline.streams)
        if i not in drawn and stream.may_have_rows
    ]

    tracks, arrows = [], []
    groups.sort(key=lambda group: min(group.stream_ids))
    for group in groups:
        if len(timeline.streams) > 1:
            tracks.append(heading_of(timeline, group.stream_ids))
        if group.source is not None and group.source.switching_streams:
            arrows.append(_arrows(group.source, [*group.cpus], len(tracks)))
        tracks += [*group.cpus.values(), *group.others]
    for result in signals if isinstance(signals, list | tuple) else [signals]:
        tracks += signal_tracks(result)
    notes = [note for each in machines if each.events for note in each.coverage.notes()]
    title = "; ".join([title_of(timeline), *dict.fromkeys(notes)])
    return Chart(title, unit, stretch, tracks, arrows, groups)
