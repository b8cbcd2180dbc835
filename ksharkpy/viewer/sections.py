"""The lanes that there could be, in sections: those of a machine, and those of a result."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis.intervals import Intervals
from ksharkpy.load import task_names
from ksharkpy.paint.colours import hex_of
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.tracks.chart import Group, by_process, heading_of
from ksharkpy.tracks.cpus import density_of_tasks
from ksharkpy.tracks.model import Track
from ksharkpy.tracks.results import ResultTracks
from ksharkpy.tracks.styles import lane_of
from ksharkpy.util.forks import cached_property

GROUPS_SHOWN = 4
SIGNALS_SHOWN = 16


@dataclass(eq=False)
class Lane:
    key: str
    """Lanes are added, pinned and removed by it. One that continues another has the same."""
    depth: int
    track: Track
    section: "Section"
    cpu: int | None = None

    @property
    def id(self) -> str:
        return f"{self.key}/{self.depth}"

    @cached_property
    def legend(self) -> dict[str, str]:
        bands = reversed(lane_of(self.track).bands)
        return {label: hex_of(pixel) for band in bands for label, pixel in band.legend().items()}


class Section:
    """Lanes are made when they are first asked for, as a trace may have very many tasks."""

    def __init__(self, name: str, heading: str) -> None:
        self.name, self.heading = name, heading
        self.made: dict[str, list[Lane]] = {}

    def _keep(self, key: str, tracks: Iterable[Track], cpu: int | None = None) -> None:
        lanes = self.made.setdefault(key, [])
        lanes += [Lane(key, len(lanes) + n, track, self, cpu) for n, track in enumerate(tracks)]

    def heading_lane(self, label: str, key: str = "") -> Lane:
        return Lane(f"{self.name}/heading{key}", 0, Track(label, "heading"), self)

    def labels(self) -> dict[str, str]:
        """By key: the words by which a search finds each lane, whether or not it is made."""
        raise NotImplementedError

    def make(self, keys: Sequence[str]) -> list[str]:
        """Make these lanes. Give their keys, and those of the lanes that go with them."""
        raise NotImplementedError

    def arranged(self, keys: Container[str]) -> list[Lane]:
        raise NotImplementedError

    def marked(self, lane: Lane, records: Table) -> NDArray[np.bool_] | None:
        """Tell which of the records belong in a lane, or give None if it takes none."""
        return None


class MachineSection(Section):
    """The CPUs, tasks and markers of a group of streams."""

    def __init__(self, name: str, timeline: Timeline, group: Group, has_tasks: bool) -> None:
        self.group, self._timeline, self._is_alone = group, timeline, len(timeline.streams) == 1
        super().__init__(
            name, "" if self._is_alone else heading_of(timeline, group.stream_ids).label
        )
        machine = next(ids for ids in timeline.machines().values() if group.stream_ids <= {*ids})
        self.task_streams = {*machine} if has_tasks else set()
        """Its tasks have records in these. Only one section of each machine has tasks."""
        for cpu, track in group.cpus.items():
            self._keep(f"{name}/cpu/{cpu}", [track], cpu)
        self._keep_others(group.others)

    def task_key(self, pid: int) -> str:
        return f"{self.name}/task/{pid}"

    def _keep_others(self, tracks: Iterable[Track]) -> None:
        for track in tracks:
            what = f"async/{track.label}" if track.pid is None else f"{track.subject}/{track.pid}"
            self._keep(f"{self.name}/{what}", [track])

    @cached_property
    def _tasks(self) -> dict[str, tuple[int, list[str], str | None]]:
        """By key: the pid, each name that it had, and its last process."""
        found: dict[str, tuple[int, list[str], str | None]] = {}
        if self.task_streams:
            tasks = task_names.tasks_of(self._timeline.streams[min(self.task_streams)]).listed()
            columns = (tasks[name].tolist() for name in ("pid", "comm", "tgid", "process"))
            for pid, comm, tgid, process in zip(*columns, strict=True):
                if pid > 0:
                    _, names, known = found.get(key := self.task_key(pid), (pid, [], None))
                    names.append(f"{comm}-{pid}")
                    found[key] = pid, names, f"{process}-{tgid}" if process else known
        return found

    @cached_property
    def _asyncs(self) -> dict[str, Callable[[], Track]]:
        makers = self.group.source.async_tracks() if self.group.source else {}
        return {f"{self.name}/async/{label}": make for label, make in makers.items()}

    def labels(self) -> dict[str, str]:
        labels = {key: lanes[0].track.label for key, lanes in self.made.items()}
        for key, (_, names, process) in self._tasks.items():
            last, *earlier = dict.fromkeys(reversed(names))
            words = [last, *(f"once {name}" for name in earlier)]
            labels[key] = ", ".join([*words, f"in {process}"] if process else words)
        return labels | {key: key.partition("/async/")[2] for key in self._asyncs}

    def make(self, keys: Sequence[str]) -> list[str]:
        new = [key for key in dict.fromkeys(keys) if key not in self.made]
        self._keep_others(self._asyncs[key]() for key in new if key in self._asyncs)
        tasks = [self._tasks[key] for key in new if key in self._tasks]
        if tasks and (source := self.group.source):
            pids = [pid for pid, _, _ in tasks]
            self._keep_others(source.task_tracks(pids))
            unmarked = [pid for pid in pids if f"{self.name}/markers/{pid}" not in self.made]
            self._keep_others(source.thread_marker_tracks(unmarked))
        # A task without a known state still has its records.
        tasks = [task for task in tasks if self.task_key(task[0]) not in self.made]
        layers = density_of_tasks(self._timeline, self.task_streams, [task[0] for task in tasks])
        self._keep_others(
            Track(names[-1], "task", [layers[pid]] if pid in layers else [], process, pid)
            for pid, names, process in tasks
        )
        markers = (key.replace("/task/", "/markers/", 1) for key in keys)
        return [key for key in (*keys, *markers) if key in self.made]

    def arranged(self, keys: Container[str]) -> list[Lane]:
        lanes = [lane for key, own in self.made.items() if key in keys for lane in own]
        others = {lane.track: lane for lane in lanes if lane.cpu is None}
        places = {pid: n for n, pid in enumerate(dict.fromkeys(track.pid for track in others))}
        tracks = sorted(others, key=lambda track: (places[track.pid], track.subject != "task"))
        if any(track.process for track in tracks):
            tracks = by_process(tracks)
        return [
            *(lane for lane in lanes if lane.cpu is not None),
            *(others.get(t) or self.heading_lane(t.label, f"/{n}") for n, t in enumerate(tracks)),
        ]

    def marked(self, lane: Lane, records: Table) -> NDArray[np.bool_] | None:
        streams: Iterable[int] = self.group.stream_ids
        if lane.cpu is not None:
            is_own = records["cpu"] == lane.cpu
        elif lane.track.subject == "task":
            is_own, streams = records["pid"] == lane.track.pid, self.task_streams
        else:
            return None
        return is_own if self._is_alone else is_own & np.isin(records["stream"], [*streams])


class ResultSection(Section):
    """The spans or the signals of a result."""

    def __init__(self, name: str, result: Intervals, groups_shown: int = GROUPS_SHOWN) -> None:
        super().__init__(name, result.title)
        self.tracks = ResultTracks(result)
        self._makers = {f"{name}/{n}": each for n, each in enumerate(self.tracks.makers())}
        self.make([*self._makers][: SIGNALS_SHOWN if result.is_signal else 1 + groups_shown])

    def labels(self) -> dict[str, str]:
        return {key: label for key, (label, _) in self._makers.items()}

    def make(self, keys: Sequence[str]) -> list[str]:
        for key in keys:
            if key in self._makers and key not in self.made:
                self._keep(key, self._makers[key][1]())
        return [key for key in keys if key in self.made]

    def arranged(self, keys: Container[str]) -> list[Lane]:
        return [lane for key, own in self.made.items() if key in keys for lane in own]
