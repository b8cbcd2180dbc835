"""Lanes over time: of a whole trace, and of one wait."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from ksharkpy.analysis.explanation import Explanation, holder_name
from ksharkpy.analysis.intervals import as_row, surroundings
from ksharkpy.analysis.machine_events import machines_of
from ksharkpy.draw import colours
from ksharkpy.draw.axes import title_of
from ksharkpy.draw.bands import Lane, SpanBand, SpanStyle
from ksharkpy.draw.layout import draw_lanes
from ksharkpy.draw.time_axis import Clock
from ksharkpy.plot.lanes import BUSIEST, Machine, density_lanes
from ksharkpy.plot.styles import LOST
from ksharkpy.selection.views import shown_stretch
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import duration_text
from ksharkpy.util.times import Time

HOLDERS_DRAWN = 15


def _heading(timeline: Timeline, stream_ids: set[int]) -> Lane:
    streams = [timeline.streams[i] for i in sorted(stream_ids)]
    buffers = ", ".join(stream.facts["buffer"] or "top buffer" for stream in streams)
    numbers = ", ".join(map(str, sorted(stream_ids)))
    label = f"stream {numbers}: {Path(streams[0].file.path).name}, {buffers}"
    return Lane(label, [], is_minor=True, is_heading=True)


def _chosen_pids(machines: list[Machine], tasks: Any, stretch: tuple[int, int]) -> list[list[int]]:
    """For each machine."""
    if tasks is not None:
        return [each.pids_of(listed(tasks)) for each in machines]
    times = [each.busiest(*stretch) for each in machines]
    ranked = sorted((-time, n, pid) for n, own in enumerate(times) for pid, time in own.items())
    return [[pid for _, n, pid in ranked[:BUSIEST] if n == own] for own in range(len(machines))]  # type: ignore[misc]


def timechart(
    trace: Trace,
    tasks: Any = None,
    start: Time | None = None,
    end: Time | None = None,
    around: Any = None,
    ax: Axes | None = None,
) -> Axes:
    """A lane for each CPU, coloured by its task, and lanes for tasks and for markers.

    `tasks` are pids or globs of names; the default is the busiest. `start` and `end` set the first
    zoom, and the rest is there to pan to. `around` takes all three from a row of an analysis.
    """
    timeline = timeline_of(trace)
    clock = Clock.of(timeline)
    row = None if around is None else as_row(around)
    if row is not None:
        before, after, pids = surroundings(row)
        start, end = (before if start is None else start), (after if end is None else end)
    is_shown = any(stream.may_have_rows for stream in timeline.streams)
    recordings = machines_of(timeline) if clock.has_seconds and is_shown else []
    machines = [Machine(timeline, each) for each in recordings]
    stretch = shown_stretch(timeline, start, end)
    if row is not None and tasks is None:
        chosen = [pids * (row.get("stream", each.id) == each.id) for each in recordings]
    else:
        chosen = _chosen_pids(machines, tasks, stretch)

    groups: list[tuple[set[int], list[Lane]]] = []
    wakeups = []
    for machine, own in zip(machines, chosen, strict=True):
        stream_ids = machine.switching_streams
        if stream_ids:
            cpus = machine.cpu_lanes()
            wakeups.append(machine.wakeups(cpus))
        else:
            filled = (i for i in machine.recording.stream_ids if timeline.streams[i].may_have_rows)
            stream_ids = {next(filled, machine.recording.id)}
            cpus = density_lanes(timeline, *stream_ids)
        machine.decorate(cpus)
        threads = None if tasks is None and row is None else own
        others = [*machine.task_lanes(own), *machine.marker_lanes(threads, *stretch)]
        groups.append((stream_ids, [*cpus.values(), *others]))
    drawn = {i for stream_ids, _ in groups for i in stream_ids}
    groups += [
        ({i}, [*density_lanes(timeline, i).values()])
        for i, stream in enumerate(timeline.streams)
        if i not in drawn and stream.may_have_rows
    ]
    groups.sort(key=lambda group: min(group[0]))
    has_headings = len(timeline.streams) > 1
    lanes = [
        lane
        for ids, own_lanes in groups
        for lane in [_heading(timeline, ids)] * has_headings + own_lanes
    ]
    return draw_lanes(ax, lanes, title_of(timeline), stretch, clock, wakeups)


def _holder_style(kind: str, name: str, pid: int) -> SpanStyle:
    if kind == "unknown":
        return LOST
    colour = {"task": colours.task_colour(pid), "idle": colours.STATES["idle"]} | colours.INTERRUPTS
    return SpanStyle(lambda _: holder_name(kind, name, pid), colours.palette(colour[kind]))


def _lane(label: str, parts: pd.DataFrame, whole: int, style: SpanStyle) -> Lane:
    total = parts["duration"].sum()
    spans = Table({"start": parts["start"], "end": parts["end"], "key": np.zeros(len(parts), int)})
    return Lane(f"{label}: {duration_text(total)}, {total / whole:.0%}", [SpanBand(spans, style)])


def explanation(result: Explanation, ax: Axes | None = None) -> Axes:
    """A lane for each holder of the CPU during a wait, the longest first."""
    frame = result.frame
    whole = max(frame["duration"].sum(), 1)
    holders = result.holders()
    lanes = [
        _lane(f"CPU {cpu}, {holder_name(*who)}", parts, whole, _holder_style(*who))
        for (cpu, *who), parts in holders[:HOLDERS_DRAWN]
    ]
    if rest := [parts for _, parts in holders[HOLDERS_DRAWN:]]:
        style = SpanStyle(lambda _: "others", colours.palette(colours.STATES["sleeping"]))
        lanes.append(_lane(f"{len(rest)} others", pd.concat(rest).sort_index(), whole, style))
    start, end = (int(frame["start"].min()), int(frame["end"].max())) if len(frame) else (0, 0)
    margin = (end - start) // 50
    return draw_lanes(ax, lanes, result.title, (start - margin, end + margin), Clock())
