"""The lanes of a timechart, from one pass over each machine."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy import health, matrix, tasks
from ksharkpy.analysis import handlers, markers, power, scheduler
from ksharkpy.analysis.intervals import Exclusion
from ksharkpy.analysis.recording import Recording
from ksharkpy.analysis.scheduler import STATE_NAMES, SWITCH, WAKING, State
from ksharkpy.analysis.scheduling import whole_usage
from ksharkpy.analysis.showing import show_samples, show_totals
from ksharkpy.plot import colours
from ksharkpy.plot.arrows import Wakeups
from ksharkpy.plot.bands import DensityBand, Lane, Look, SpanBand, Style
from ksharkpy.selection.visibility import HIDDEN
from ksharkpy.stream import OpenStream
from ksharkpy.tables.table import Table, split, stack
from ksharkpy.timeline import Timeline

BUSIEST = 6
DEEPEST_MARKER = 8
MOST_EMPTY_LANES = 256
LOST_LABEL = "lost events"

LOST = Look(
    lambda _: LOST_LABEL,
    colours.palette([colours.LOST, "#fdeeee"]),
    style=Style.HATCH,
    legend=(LOST_LABEL,),
)
UNSEEN = Look(
    lambda _: "not known", colours.palette("#f0f0f0"), style=Style.SOLID, legend=("not known",)
)
_STATES = colours.palette([colours.STATES.get(name, colours.PALE) for name in STATE_NAMES])
_LEGEND = tuple({"runnable": "waiting", "idle": "sleeping idly"}.get(n, n) for n in STATE_NAMES)
[_DENSITY] = colours.palette("#3d6e9e")


def _keyed(spans: Table, key: Any = None) -> Table:
    return Table({**spans.stored, "key": np.zeros(len(spans), np.int8) if key is None else key})


def task_namer(stream: OpenStream, time: str) -> Callable[[dict[str, Any]], str]:
    """Names a row's task as of its column `time`. It keeps no file open."""
    names, offset = tasks.names_of(stream), stream.clock_offset

    def name(row: dict[str, Any]) -> str:
        comm = names.at(np.array([row["pid"]]), np.array([int(row[time]) - offset])).array[0]
        return f"{comm}-{row['pid']}"

    return name


def _cpu_lanes(stream: OpenStream, cpu_count: int, others: NDArray[Any]) -> dict[int, Lane]:
    shown = stream.visibility.shown_cpus(np.union1d(np.arange(cpu_count), others).tolist())
    return {cpu: Lane(f"CPU {cpu if cpu >= 0 else '?'}", [], is_cpu=True) for cpu in shown}


def _add_by_cpu(lanes: dict[int, Lane], spans: Table, look: Look) -> None:
    for cpu, own in split(spans, "cpu"):
        if cpu in lanes:
            lanes[cpu].bands.append(SpanBand(own, look))


def density_lanes(timeline: Timeline, stream_id: int) -> dict[int, Lane]:
    """By CPU."""
    stream = timeline.streams[stream_id]
    alone = timeline.narrowed(lambda each: each.visibility if each is stream else HIDDEN)
    records = matrix.load_matrix(alone, ["ts", "cpu", "pid"], None, None)
    by_cpu = dict(split(records, "cpu"))
    lanes = _cpu_lanes(
        stream, min(stream.facts["cpu_count"], MOST_EMPTY_LANES), np.array([*by_cpu], int)
    )
    gaps = health.visible_gaps(stream)
    lost = Table({"cpu": gaps["cpu"], "start": gaps["since"], "end": gaps["ts"]})
    lost = lost[np.argsort(lost["start"], kind="stable")]
    _add_by_cpu(lanes, _moved(_keyed(lost), stream.clock_offset), LOST)
    for cpu, own in by_cpu.items():
        lanes[cpu].bands.append(DensityBand(own, task_namer(stream, "ts"), _DENSITY))
    return lanes


def _moved(spans: Table, offset: int) -> Table:
    return (
        Table({**spans.stored, "start": spans["start"] + offset, "end": spans["end"] + offset})
        if offset
        else spans
    )


def _most(spans: Table, column: str, start: int, end: int) -> "pd.Series[Any]":
    """The time within a stretch of the BUSIEST values of a column."""
    times = (np.minimum(spans["end"], end) - np.maximum(spans["start"], start)).clip(0)
    is_within = (spans["start"] <= end) & (spans["end"] >= start)
    return pd.Series(times[is_within]).groupby(spans[column][is_within]).sum().nlargest(BUSIEST)


class Machine:
    """One machine's spans, as its view shows them, and in the trace's times."""

    def __init__(self, timeline: Timeline, recording: Recording) -> None:
        self.timeline, self.recording = timeline, recording
        self.stream = timeline.streams[recording.id]
        recording.load(
            scheduler.SWITCHES
            | scheduler.WAKES
            | handlers.needs(recording)
            | power.NEEDS
            | markers.NEEDS
        )
        switches = recording.tables.get(SWITCH)
        self.found: dict[str, Table] = {}
        self.usage = Table({})
        if switches is not None and (switches["common_cpu"] >= 0).all():
            wanted = ["usage", "states", "waits"]
            self.found = scheduler.follow(recording, wanted, WAKING not in recording.tables)
            usage = whole_usage(recording, self.found["usage"])
            usage["reason"] = usage["exclusion"]
            self.found["lost"] = usage[usage["reason"] == Exclusion.LOST]
            self.usage = self._shown(usage[["start", "end", "cpu", "pid", "reason"]])

    @cached_property
    def name(self) -> Callable[[dict[str, Any]], str]:
        self.recording.await_names()
        return task_namer(self.stream, "end")

    def _shown(self, spans: Table, by_task: bool = True) -> Table:
        spans["exclusion"] = np.zeros(len(spans), np.int8)
        shown = show_totals(self.recording, spans, by_task)[0]
        return _moved(shown, self.recording.clock_offset)

    @property
    def switching_streams(self) -> set[int]:
        """Those that the lanes of CPUs are drawn from."""
        if not (self.usage and (self.usage["reason"] == Exclusion.NONE).any()):
            return set()
        streams, switches = self.recording.timeline.streams, self.recording.tables[SWITCH]
        places = np.unique(switches["common_stream"]) if len(streams) > 1 else [0]
        indices = {streams[place].index for place in places}
        return {i for i in self.recording.stream_ids if self.timeline.streams[i].index in indices}

    def cpu_lanes(self) -> dict[int, Lane]:
        """Without `decorate`."""
        usage = self.usage
        lanes = _cpu_lanes(self.stream, self.recording.cpu_count, np.unique(usage["cpu"]))
        _add_by_cpu(lanes, _keyed(usage[usage["reason"] == Exclusion.EDGE]), UNSEEN)
        running = usage[usage["pid"] > 0]
        look = Look(self.name, colours.TASKS, (0.2, 1), has_captions=True)
        _add_by_cpu(lanes, _keyed(running, running["pid"]), look)
        # A view of some tasks hides the rows without one, but not what is missing.
        lost = self._shown(self.found["lost"][["start", "end", "cpu", "pid"]], by_task=False)
        _add_by_cpu(lanes, _keyed(lost), LOST)
        return lanes

    def decorate(self, lanes: dict[int, Lane]) -> None:
        """Add idle states, interrupts and frequencies to the lanes of CPUs."""
        recording = self.recording
        if power.IDLE in recording.tables:
            stays = self._stays(power.IDLE)
            look = Look(
                lambda row: f"idle state {row['first_value']}",
                colours.palette(colours.IDLE_DEPTHS),
                (0.85, 1),
                Style.SOLID,
                legend=(
                    *(f"idle state {n}" for n in range(len(colours.IDLE_DEPTHS) - 1)),
                    "deeper",
                ),
            )
            keys = stays["first_value"].clip(0, len(look.palette) - 1)
            for cpu, own in split(_keyed(stays, keys), "cpu"):
                if cpu in lanes:
                    lanes[cpu].bands.insert(0, SpanBand(own, look))
        self._add_interrupts(lanes)
        if power.FREQUENCY in recording.tables:
            stays = self._stays(power.FREQUENCY)
            stays["level"] = stays["first_value"] / stays["first_value"].max(initial=1)
            look = Look(
                lambda row: f"{row['first_value'] / 1000:g} MHz",
                colours.palette("#444444"),
                (0.2, 1),
                Style.LEVEL,
                legend=("frequency",),
            )
            _add_by_cpu(lanes, _keyed(stays), look)

    def _stays(self, event: str) -> Table:
        return _moved(power.find_stays(self.recording, event)[0], self.recording.clock_offset)

    def _add_interrupts(self, lanes: dict[int, Lane]) -> None:
        if not self.recording.has_any(handlers.needs(self.recording)):
            return
        spans = handlers.find_handlers(self.recording)[0]
        spans = _keyed(spans, spans.stored["kind"].codes)  # type: ignore[union-attr]
        spans = self._shown(spans[["start", "end", "cpu", "pid", "name", "depth", "key"]])
        look = Look(
            lambda row: f"{handlers.KINDS[row['key']]} interrupt {row['name']}",
            colours.palette([colours.INTERRUPTS[kind] for kind in handlers.KINDS]),
            (0, 0.17),
            legend=tuple(f"{kind} interrupt" for kind in handlers.KINDS),
        )
        spans["depth"] = spans["depth"].clip(max=2)
        for _, layer in split(spans, "depth"):
            _add_by_cpu(lanes, layer, look)

    def wakeups(self, lanes: dict[int, Lane]) -> Wakeups:
        waits = self.found["waits"]
        whole = waits[waits["exclusion"] == Exclusion.NONE]
        shown = show_samples(
            self.recording, whole[["start", "end", "cpu", "pid", "waker_cpu"]], waits[:0]
        )[0]
        return Wakeups(_moved(shown, self.recording.clock_offset), lanes)

    def busiest(self, start: int, end: int) -> "pd.Series[Any]":
        """The running time of the busiest pids."""
        if not self.usage:
            return pd.Series([], dtype=np.int64)
        return _most(self.usage[["start", "end", "pid"]][self.usage["pid"] > 0], "pid", start, end)

    def pids_of(self, wanted: Sequence[Any]) -> list[int]:
        self.recording.await_names()
        return tasks.pids_of(self.stream, wanted)

    def task_lanes(self, pids: Sequence[int]) -> list[Lane]:
        if not self.usage:
            return []
        # A wait starts at sched_waking, as in `wakeup_latency`, a little before the state does.
        waits, states = self.found["waits"], self.found["states"]
        waits = waits[np.isin(waits["pid"], pids) & (waits["exclusion"] == Exclusion.NONE)]
        waits["state"] = np.full(len(waits), State.RUNNABLE)
        parts = waits, states[np.isin(states["pid"], pids)]
        spans = stack([each[["start", "end", "cpu", "pid", "state"]] for each in parts])
        by_pid = dict(split(self._shown(spans), "pid"))
        return [self._task_lane(by_pid[pid]) for pid in pids if pid in by_pid]

    def _task_lane(self, spans: Table) -> Lane:
        name, states = self.name, spans["state"]

        def state_look(extent: tuple[float, float], style: Style) -> Look:
            return Look(
                lambda row: f"{name(row)} {_LEGEND[row['key']]}",
                _STATES,
                extent,
                style,
                legend=_LEGEND,
            )

        running = Look(
            lambda row: f"{name(row)} running on CPU {row['cpu']}", colours.TASKS, (0, 0.68)
        )
        layers = (
            (states == State.LOST, LOST, None),
            (states == State.UNSEEN, UNSEEN, None),
            (states >= State.SLEEPING, state_look((0.8, 0.9), Style.SOLID), states),
            (
                np.isin(states, [State.RUNNABLE, State.PREEMPTED]),
                state_look((0.68, 1), Style.BARS),
                states,
            ),
            (states == State.RUNNING, running, spans["pid"]),
        )
        bands = [
            SpanBand(_keyed(spans, key)[rows], look) for rows, look, key in layers if rows.any()
        ]
        return Lane(name(spans[-1]), [*bands])

    def marker_lanes(self, pids: Sequence[int] | None, start: int, end: int) -> list[Lane]:
        """For these threads, or for the threads and the asynchronous names with the most time."""
        if markers.PRINT not in self.recording.tables:
            return []
        spans = markers.find_markers(self.recording)[0]
        names: Any = spans.stored["name"]
        spans = self._shown(_keyed(spans, names.codes))
        look = Look(
            lambda row: str(row["name"]), colours.name_palette(names.values), has_captions=True
        )
        is_async = spans["kind"] == "async"
        nested, free = spans[~is_async & (spans["depth"] < DEEPEST_MARKER)], spans[is_async]
        threads = (
            _most(nested[nested["depth"] == 0], "pid", start, end).index if pids is None else pids
        )
        free = free if pids is None else free[np.isin(free["pid"], pids)]
        by_pid = dict(split(nested[np.isin(nested["pid"], threads)], "pid"))
        lanes = [
            Lane(
                "" if place else f"{self.name(layer[-1])} markers",
                [SpanBand(layer, look)],
                is_minor=True,
            )
            for pid in threads
            if pid in by_pid
            for place, (_, layer) in enumerate(split(by_pid[pid], "depth"))
        ]
        for key in _most(free, "key", start, end).index:
            own = free[free["key"] == key]
            lanes.append(Lane(f"async {look.name(own[0])}", [SpanBand(own, look)], is_minor=True))
        return lanes
