"""One machine's tracks, from one pass over its records."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.spans import shifted
from ksharkpy.analysis import irq, markers, power, scheduler_tracker
from ksharkpy.analysis.apply_view import samples_in_view, totals_in_view
from ksharkpy.analysis.uncertain import BOUNDS
from ksharkpy.engine.constants import Bound, Exclusion, State
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import SWITCH, SWITCHES, WAKES, WAKING
from ksharkpy.load import task_names
from ksharkpy.load.parts import in_parts
from ksharkpy.load.tasks import UNKNOWN_TASK
from ksharkpy.tables.table import Table, split, stack
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.tracks.cpus import add_by_cpu, cpu_tracks, name_loss, task_namer
from ksharkpy.tracks.model import IDLE_DEPTHS, STATE_WORDS, Kind, Namer, Track, hashed, uncovered
from ksharkpy.util.forks import cached_property

Value = TypeVar("Value")

BUSIEST = 6
DEEPEST_MARKER = 8
DEEPEST_INTERRUPT = 2
NOT_RECORDED = (State.UNSEEN, State.FILTERED)


def _most(spans: Table, column: str, start: int, end: int) -> "pd.Series[Any]":
    """The time within a stretch of the BUSIEST values of a column."""
    times = (np.minimum(spans["end"], end) - np.maximum(spans["start"], start)).clip(0)
    is_within = (spans["start"] <= end) & (spans["end"] >= start)
    return pd.Series(times[is_within]).groupby(spans[column][is_within]).sum().nlargest(BUSIEST)


def _are_among(column: NDArray[Any], pids: Sequence[int]) -> NDArray[np.bool_]:
    """For a few pids, NumPy's "sort" compares with each in turn, which beats its table."""
    return np.isin(column, pids, kind="sort")


def _name_unknown(_: object) -> str:
    return "not known"


def _name_interrupt(row: dict[str, Any]) -> str:
    return f"{irq.KINDS[row['key']]} interrupt {row['name']}"


def _last_process(rows: Table) -> str | None:
    """Name the process of the last row that has one. The rows have `tgid` and `process`."""
    known = np.flatnonzero(~np.ma.getmaskarray(rows["tgid"]))
    if len(known) == 0:
        return None
    row = rows[known[-1:]]
    return f"{row['process'].tolist()[0] or UNKNOWN_TASK}-{row['tgid'][0]}"


def _marker_track(label: str, spans: Table, process: str | None, pid: int | None = None) -> Track:
    track = Track(label, "markers", process=process, pid=pid)
    track.add(Kind.MARKER, spans, lambda row: str(row["name"]))
    return track


def _async_track(spans: Table) -> Track:
    is_of_one = len(np.unique(np.ma.filled(spans["tgid"], -1))) == 1
    process = _last_process(spans) if is_of_one else None
    return _marker_track(f"async {spans[0]['name']}", spans, process)


class MachineTracks:
    """One machine's spans, as its view shows them, and in the trace's times."""

    def __init__(self, timeline: Timeline, machine: MachineEvents) -> None:
        self.timeline, self.machine = timeline, machine
        self.stream = timeline.streams[machine.id]
        with in_parts(None):
            machine.load(SWITCHES | WAKES | irq.needs(machine) | power.NEEDS | markers.NEEDS)
        self.found: dict[str, Table] = {}
        if SWITCH in machine.events and machine.records.has_switches:
            wanted = ["usage", "states", "waits"]
            [self.found] = scheduler_tracker.follow(machine, wanted, WAKING not in machine.events)

    def kept(self, name: Hashable, compute: Callable[[], Value]) -> Value:
        """Do as `MachineEvents.kept`, for what depends on the view too."""
        machine = self.machine
        if not machine.events:
            return compute()
        return machine.kept(("tracks", name, machine.visibility, machine.clock_offset), compute)

    @cached_property
    def usage(self) -> Table:
        if not self.found:
            return Table({})
        usage = self.found["usage"][["start", "end", "cpu", "pid", "state"]]
        return self.kept("usage", lambda: self._shown(usage))

    @cached_property
    def name(self) -> Namer:
        self.machine.await_names()
        return task_namer(self.stream, "end")

    def _shown(self, spans: Table, by_task: bool = True) -> Table:
        spans["exclusion"] = np.zeros(len(spans), np.int8)
        shown = totals_in_view(self.machine, spans, by_task).spans
        return shifted(shown, self.machine.clock_offset)

    @cached_property
    def switching_streams(self) -> set[int]:
        """Those that the tracks of CPUs are drawn from."""
        if not (self.usage and (self.usage["state"] == State.RUNNING).any()):
            return set()
        streams, switches = self.machine.timeline.streams, self.machine.table(SWITCH)
        places = np.flatnonzero(np.bincount(switches["common_stream"])) if len(streams) > 1 else [0]
        indices = {streams[place].index for place in places}
        return {i for i in self.machine.stream_ids if self.timeline.streams[i].index in indices}

    def cpu_tracks(self) -> dict[int, Track]:
        """By CPU: who ran there, and what `decorate` adds. The caller must not change them."""
        return self.kept("CPUs", self._cpu_tracks)

    def _cpu_tracks(self) -> dict[int, Track]:
        usage = self.usage
        cpus = np.unique(usage["cpu"][usage["state"] != State.UNSEEN])
        tracks = cpu_tracks(self.stream, self.machine.cpu_count, cpus)
        add_by_cpu(
            tracks, Kind.UNKNOWN, usage[np.isin(usage["state"], NOT_RECORDED)], _name_unknown
        )
        running = usage[usage["pid"] > 0]
        running["key"] = running["pid"]
        add_by_cpu(tracks, Kind.ON_CPU, running, self.name)
        # A view of some tasks hides the rows without one, but not what is missing.
        lost = self.found["usage"][self.found["usage"]["state"] == State.LOST]
        lost = self._shown(lost, by_task=False)
        add_by_cpu(tracks, Kind.LOST, lost, name_loss)
        self.decorate(tracks)
        return tracks

    def decorate(self, tracks: dict[int, Track]) -> None:
        """Add idle states, interrupts and frequencies to the tracks of CPUs."""
        if power.IDLE in self.machine.events:
            spans = self._residencies(power.IDLE)
            spans["key"] = spans["first_value"].clip(0, IDLE_DEPTHS - 1)
            add_by_cpu(
                tracks, Kind.IDLE_STATE, spans, lambda row: f"idle state {row['first_value']}"
            )
            for track in tracks.values():
                track.layers.sort(key=lambda layer: layer.kind != Kind.IDLE_STATE)
        self._add_interrupts(tracks)
        if power.has_frequencies(self.machine):
            spans = self._residencies(power.FREQUENCY)
            spans["level"] = spans["first_value"] / spans["first_value"].max(initial=1)
            add_by_cpu(
                tracks, Kind.FREQUENCY, spans, lambda row: f"{row['first_value'] / 1000:g} MHz"
            )

    def _residencies(self, event: str) -> Table:
        return shifted(
            next(power.find_residencies(self.machine, event)).spans, self.machine.clock_offset
        )

    def _add_interrupts(self, tracks: dict[int, Track]) -> None:
        if not self.machine.has_any(irq.needs(self.machine)):
            return
        spans = next(irq.find_handlers(self.machine))[0]
        spans["key"] = spans.raw_columns["kind"].codes  # type: ignore[union-attr]
        spans = self._shown(spans[["start", "end", "cpu", "pid", "name", "depth", "key"]])
        spans["depth"] = spans["depth"].clip(max=DEEPEST_INTERRUPT)
        for _, layer in split(spans, "depth"):
            add_by_cpu(tracks, Kind.INTERRUPT, layer, _name_interrupt)

    def wakeups(self) -> Table:
        """The start, end, cpu and waker_cpu of each wait."""
        waits = self.found["waits"]
        whole = waits[waits["exclusion"] == Exclusion.NONE][
            ["start", "end", "cpu", "pid", "waker_cpu"]
        ]
        return shifted(
            samples_in_view(self.machine, whole, waits[:0]).spans, self.machine.clock_offset
        )

    def busiest(self, start: int, end: int) -> "pd.Series[Any]":
        """The running time of the busiest pids."""
        return pd.Series(*self.kept(("busiest", start, end), lambda: self._busiest(start, end)))

    def _busiest(self, start: int, end: int) -> tuple[list[int], list[int]]:
        if not self.usage:
            return [], []
        # A task that gets a CPU with its last record is not known to run, but may well hog it.
        states = self.found["states"]
        last = states[(states["state"] == State.UNSEEN) & (states["start"] > self.machine.span[0])]
        last = self._shown(last[last["end"] == self.machine.span[1]])
        last["end"] = last["start"]
        runs = stack([each[["start", "end", "pid"]] for each in (self.usage, last)])
        times = _most(runs[runs["pid"] > 0], "pid", start, end)
        return times.tolist(), times.index.tolist()

    def pids_of(self, wanted: Sequence[Any]) -> list[int]:
        self.machine.await_names()
        return task_names.pids_of(self.stream, wanted)

    def task_tracks(self, pids: Sequence[int]) -> list[Track]:
        if not self.usage:
            return []
        # A wait starts at sched_waking, as in `wakeup_latency`, a little before the state does.
        waits, states = self.found["waits"], self.found["states"]
        is_seen = (waits["exclusion"] == Exclusion.NONE) | (waits["bound"] != Bound.NONE)
        waits = waits[_are_among(waits["pid"], pids) & is_seen]
        waits["state"] = np.full(len(waits), State.RUNNABLE)
        states = states[_are_among(states["pid"], pids)]
        states["bound"] = np.zeros(len(states), np.int8)
        spans = stack(
            [each[["start", "end", "cpu", "pid", "state", "bound"]] for each in (waits, states)]
        )
        by_pid = dict(split(self._shown(spans), "pid"))
        return [self._task_track(by_pid[pid]) for pid in pids if pid in by_pid]

    def _process_of(self, spans: Table) -> str | None:
        """Name the process that one task was last seen in."""
        tasks = self.machine.tasks()
        rows = tasks.rows_at(spans["pid"], spans["start"] - self.machine.clock_offset)
        return _last_process(Table(tasks.columns(np.unique(rows))))

    def _task_track(self, spans: Table) -> Track:
        name, states = self.name, spans["state"]
        spans["key"] = np.select(
            [states == State.RUNNING, states > State.RUNNING], [spans["pid"], states]
        )

        def name_state(row: dict[str, Any]) -> str:
            bound = f" ({BOUNDS[row['bound']]})" if row["bound"] else ""
            return f"{name(row)} {STATE_WORDS[row['state']]}{bound}"

        is_waiting = np.isin(states, [State.RUNNABLE, State.PREEMPTED])
        is_doubtful = spans["bound"] == Bound.AT_MOST
        spans["key"][is_doubtful] = 0

        layers: list[tuple[Any, Kind, Namer]] = [
            (states == State.LOST, Kind.LOST, name_loss),
            (np.isin(states, NOT_RECORDED), Kind.UNKNOWN, _name_unknown),
            (states >= State.SLEEPING, Kind.BLOCKED, name_state),
            (is_doubtful, Kind.MAYBE_WAITING, name_state),
            (is_waiting & ~is_doubtful, Kind.WAITING, name_state),
            (
                states == State.RUNNING,
                Kind.RUNNING,
                lambda row: f"{name_state(row)} on CPU {row['cpu']}",
            ),
        ]
        last = spans[-1]
        track = Track(name(last), "task", process=self._process_of(spans), pid=int(last["pid"]))
        for rows, kind, namer in layers:
            if rows.any():
                track.add(kind, uncovered(spans[rows]), namer)
        return track

    @property
    def has_markers(self) -> bool:
        return self.machine.has_any(markers.NEEDS)

    @cached_property
    def _markers(self) -> tuple[Table, Table]:
        """The spans that nest in their threads, and the asynchronous ones."""
        spans = next(markers.find_markers(self.machine))[0]
        names: Any = spans.raw_columns["name"]
        spans["code"], spans["key"] = names.codes, hashed(names.values)[names.codes]
        spans = self._shown(spans)
        is_nested = (spans["kind"] == "sync") & (spans["depth"] < DEEPEST_MARKER)
        return spans[is_nested], spans[spans["kind"] == "async"]

    def marker_tracks(self, pids: Sequence[int] | None, start: int, end: int) -> list[Track]:
        """For these threads, or for the threads and the asynchronous names with the most time."""
        if not self.has_markers:
            return []
        nested, free = self._markers
        threads = _most(nested, "pid", start, end).index.tolist() if pids is None else pids
        free = free if pids is None else free[np.isin(free["pid"], pids)]
        codes = _most(free, "code", start, end).index
        return [
            *self.thread_marker_tracks(threads),
            *(_async_track(free[free["code"] == code]) for code in codes),
        ]

    def thread_marker_tracks(self, pids: Sequence[int]) -> list[Track]:
        """Give a track for each depth of each thread's markers."""
        if not self.has_markers:
            return []
        nested = self._markers[0]
        by_pid = dict(split(nested[np.isin(nested["pid"], pids)], "pid"))
        tracks = []
        for pid in filter(by_pid.__contains__, pids):
            process = self._process_of(by_pid[pid])
            for place, (_, layer) in enumerate(split(by_pid[pid], "depth")):
                label = "" if place else f"{self.name(layer[-1])} markers"
                tracks.append(_marker_track(label, layer, process, pid))
        return tracks

    def async_tracks(self) -> dict[str, Callable[[], Track]]:
        """By its label: how to make the track of each asynchronous name."""
        if not self.has_markers:
            return {}
        free = self._markers[1]
        codes, firsts = np.unique(free["code"], return_index=True)

        def track_of(code: int) -> Track:
            return _async_track(free[free["code"] == code])

        return {
            f"async {name}": partial(track_of, code)
            for code, name in zip(codes, free[firsts]["name"], strict=True)
        }
