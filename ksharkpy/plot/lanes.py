"""The lanes of a timechart, from one pass over each machine."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.analysis import irq, markers, power, scheduler_tracker
from ksharkpy.analysis.apply_view import samples_in_view, totals_in_view
from ksharkpy.analysis.intervals import Exclusion
from ksharkpy.analysis.machine_events import MachineEvents
from ksharkpy.analysis.scheduler_tracker import SWITCH, WAKING, State
from ksharkpy.analysis.scheduling import whole_usage
from ksharkpy.draw.arrows import Wakeups
from ksharkpy.draw.bands import DensityBand, Lane, SpanBand, SpanStyle
from ksharkpy.load import matrix, stream_stats, task_names
from ksharkpy.plot import styles
from ksharkpy.tables.table import Table, split, stack
from ksharkpy.timeline.program import shown_cpus
from ksharkpy.timeline.rules import HIDDEN
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline

BUSIEST = 6
DEEPEST_MARKER = 8
MOST_EMPTY_LANES = 256


def _keyed(spans: Table, key: Any = None) -> Table:
    return Table(
        {**spans.raw_columns, "key": np.zeros(len(spans), np.int8) if key is None else key}
    )


def _cpu_lanes(stream: OpenStream, cpu_count: int, others: NDArray[Any]) -> dict[int, Lane]:
    shown = shown_cpus(stream.visibility, np.union1d(np.arange(cpu_count), others).tolist())
    return {cpu: Lane(f"CPU {cpu if cpu >= 0 else '?'}", [], is_cpu=True) for cpu in shown}


def _add_by_cpu(lanes: dict[int, Lane], spans: Table, style: SpanStyle) -> None:
    for cpu, own in split(spans, "cpu"):
        if cpu in lanes:
            lanes[cpu].bands.append(SpanBand(own, style))


def density_lanes(timeline: Timeline, stream_id: int) -> dict[int, Lane]:
    """By CPU."""
    stream = timeline.streams[stream_id]
    alone = timeline.narrowed(lambda each: each.visibility if each is stream else HIDDEN)
    records = matrix.load_matrix(alone, ["ts", "cpu", "pid"], None, None)
    by_cpu = dict(split(records, "cpu"))
    lanes = _cpu_lanes(
        stream, min(stream.facts["cpu_count"], MOST_EMPTY_LANES), np.array([*by_cpu], int)
    )
    gaps = stream_stats.visible_gaps(stream)
    lost = Table({"cpu": gaps["cpu"], "start": gaps["since"], "end": gaps["ts"]})
    lost = lost[np.argsort(lost["start"], kind="stable")]
    _add_by_cpu(lanes, _moved(_keyed(lost), stream.clock_offset), styles.LOST)
    for cpu, own in by_cpu.items():
        lanes[cpu].bands.append(DensityBand(own, styles.task_namer(stream, "ts"), styles.DENSITY))
    return lanes


def _moved(spans: Table, offset: int) -> Table:
    return (
        Table({**spans.raw_columns, "start": spans["start"] + offset, "end": spans["end"] + offset})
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

    def __init__(self, timeline: Timeline, recording: MachineEvents) -> None:
        self.timeline, self.recording = timeline, recording
        self.stream = timeline.streams[recording.id]
        recording.load(
            scheduler_tracker.SWITCHES
            | scheduler_tracker.WAKES
            | irq.needs(recording)
            | power.NEEDS
            | markers.NEEDS
        )
        switches = recording.tables.get(SWITCH)
        self.found: dict[str, Table] = {}
        self.usage = Table({})
        if switches is not None and (switches["common_cpu"] >= 0).all():
            wanted = ["usage", "states", "waits"]
            self.found = scheduler_tracker.follow(recording, wanted, WAKING not in recording.tables)
            usage = whole_usage(recording, self.found["usage"])
            usage["reason"] = usage["exclusion"]
            self.found["lost"] = usage[usage["reason"] == Exclusion.LOST]
            self.usage = self._shown(usage[["start", "end", "cpu", "pid", "reason"]])

    @cached_property
    def name(self) -> styles.Namer:
        self.recording.await_names()
        return styles.task_namer(self.stream, "end")

    def _shown(self, spans: Table, by_task: bool = True) -> Table:
        spans["exclusion"] = np.zeros(len(spans), np.int8)
        shown = totals_in_view(self.recording, spans, by_task)[0]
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
        _add_by_cpu(lanes, _keyed(usage[usage["reason"] == Exclusion.EDGE]), styles.UNSEEN)
        running = usage[usage["pid"] > 0]
        _add_by_cpu(lanes, _keyed(running, running["pid"]), styles.on_cpu(self.name))
        # A view of some tasks hides the rows without one, but not what is missing.
        lost = self._shown(self.found["lost"][["start", "end", "cpu", "pid"]], by_task=False)
        _add_by_cpu(lanes, _keyed(lost), styles.LOST)
        return lanes

    def decorate(self, lanes: dict[int, Lane]) -> None:
        """Add idle states, interrupts and frequencies to the lanes of CPUs."""
        recording = self.recording
        if power.IDLE in recording.tables:
            stays = self._stays(power.IDLE)
            keys = stays["first_value"].clip(0, len(styles.IDLE.palette) - 1)
            for cpu, own in split(_keyed(stays, keys), "cpu"):
                if cpu in lanes:
                    lanes[cpu].bands.insert(0, SpanBand(own, styles.IDLE))
        self._add_interrupts(lanes)
        if power.FREQUENCY in recording.tables:
            stays = self._stays(power.FREQUENCY)
            stays["level"] = stays["first_value"] / stays["first_value"].max(initial=1)
            _add_by_cpu(lanes, _keyed(stays), styles.FREQUENCY)

    def _stays(self, event: str) -> Table:
        return _moved(power.find_stays(self.recording, event)[0], self.recording.clock_offset)

    def _add_interrupts(self, lanes: dict[int, Lane]) -> None:
        if not self.recording.has_any(irq.needs(self.recording)):
            return
        spans = irq.find_handlers(self.recording)[0]
        spans = _keyed(spans, spans.raw_columns["kind"].codes)  # type: ignore[union-attr]
        spans = self._shown(spans[["start", "end", "cpu", "pid", "name", "depth", "key"]])
        spans["depth"] = spans["depth"].clip(max=2)
        for _, layer in split(spans, "depth"):
            _add_by_cpu(lanes, layer, styles.INTERRUPT)

    def wakeups(self, lanes: dict[int, Lane]) -> Wakeups:
        waits = self.found["waits"]
        whole = waits[waits["exclusion"] == Exclusion.NONE]
        shown = samples_in_view(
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
        return task_names.pids_of(self.stream, wanted)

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
        layers = (
            (states == State.LOST, styles.LOST, None),
            (states == State.UNSEEN, styles.UNSEEN, None),
            (states >= State.SLEEPING, styles.blocked(name), states),
            (np.isin(states, [State.RUNNABLE, State.PREEMPTED]), styles.waiting(name), states),
            (states == State.RUNNING, styles.running(name), spans["pid"]),
        )
        bands = [
            SpanBand(_keyed(spans, key)[rows], style) for rows, style, key in layers if rows.any()
        ]
        return Lane(name(spans[-1]), [*bands])

    def marker_lanes(self, pids: Sequence[int] | None, start: int, end: int) -> list[Lane]:
        """For these threads, or for the threads and the asynchronous names with the most time."""
        if markers.PRINT not in self.recording.tables:
            return []
        spans = markers.find_markers(self.recording)[0]
        names: Any = spans.raw_columns["name"]
        spans = self._shown(_keyed(spans, names.codes))
        style = styles.marker(names.values)
        is_async = spans["kind"] == "async"
        nested, free = spans[~is_async & (spans["depth"] < DEEPEST_MARKER)], spans[is_async]
        threads = _most(nested, "pid", start, end).index if pids is None else pids
        free = free if pids is None else free[np.isin(free["pid"], pids)]
        by_pid = dict(split(nested[np.isin(nested["pid"], threads)], "pid"))
        lanes = [
            Lane(
                "" if place else f"{self.name(layer[-1])} markers",
                [SpanBand(layer, style)],
                is_minor=True,
            )
            for pid in threads
            if pid in by_pid
            for place, (_, layer) in enumerate(split(by_pid[pid], "depth"))
        ]
        for key in _most(free, "key", start, end).index:
            own = free[free["key"] == key]
            lanes.append(Lane(f"async {style.name(own[0])}", [SpanBand(own, style)], is_minor=True))
        return lanes
