"""Which lanes are shown, and in what order."""

from collections.abc import Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Any

from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.signals import counters
from ksharkpy.errors import MissingEventError
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.tracks.chart import Chart, Group
from ksharkpy.tracks.model import Track
from ksharkpy.viewer.listing import shown
from ksharkpy.viewer.sections import Lane, MachineSection, ResultSection, Section

MOST_LANES = 20_000
PATH_GROUPS_SHOWN = 8
HEIGHTS = {"cpu": 30, "task": 30, "signal": 34, "markers": 18, "result": 18, "heading": 20}
"""In pixels."""
MANY_CPUS, CROWDED_CPU_HEIGHT = 16, 18


def check_count(count: int) -> None:
    if count > MOST_LANES:
        raise ValueError(f"that would take {count:,} lanes, and {MOST_LANES:,} is the most")


def _has_words(text: str, words: list[str]) -> bool:
    return all(word in text or fnmatchcase(text, f"*{word}*") for word in words)


def _groups_with_tasks(timeline: Timeline, groups: list[Group]) -> set[int]:
    """For each machine, give the place of the group that follows its tasks, or of its first."""
    places = sorted(range(len(groups)), key=lambda place: groups[place].source is None)
    return {
        own[0]
        for ids in timeline.machines().values()
        if (own := [place for place in places if groups[place].stream_ids <= {*ids}])
    }


class Lanes:
    def __init__(self, trace: Trace, chart: Chart, results: list[Intervals]) -> None:
        timeline = timeline_of(trace)
        self.results = [ResultSection(f"result{n}", each) for n, each in enumerate(results)]
        with_tasks = _groups_with_tasks(timeline, chart.groups)
        self.machines = [
            MachineSection(f"machine{n}", timeline, group, n in with_tasks)
            for n, group in enumerate(chart.groups)
        ]
        self._sections: list[Section] = [*self.results, *self.machines]
        if any(group.source and group.source.has_markers for group in chart.groups):
            with suppress(MissingEventError):
                self._sections.append(ResultSection("counters", counters(trace)))
        self._keys = {key for section in self._sections for key in section.made}
        self._pinned: list[str] = []
        self._is_crowded = sum(len(group.cpus) for group in chart.groups) > MANY_CPUS
        self._arrange()

    def _arrange(self) -> None:
        made = {key: lanes for section in self._sections for key, lanes in section.made.items()}
        lanes = [lane for key in self._pinned for lane in made[key]]
        free = self._keys.difference(self._pinned)
        for section in self._sections:
            own = section.arranged(free)
            follows_results = lanes and not isinstance(lanes[-1].section, MachineSection)
            heading = section.heading or ("CPUs and tasks" if follows_results else "")
            lanes += [section.heading_lane(heading), *own] if own and heading else own
        self.by_id = {lane.id: lane for lane in lanes}
        """The lanes that are shown, from the top."""
        self.by_track: dict[Track, Lane] = {lane.track: lane for lane in lanes}

    def height_of(self, lane: Lane) -> int:
        is_crowded = self._is_crowded and lane.cpu is not None
        return CROWDED_CPU_HEIGHT if is_crowded else HEIGHTS[lane.track.subject]

    def label_of(self, lane: Lane) -> str:
        """A pinned lane has left its heading behind."""
        label, heading = lane.track.label, lane.section.heading
        return f"{label}: {heading}" if label and heading and lane.key in self._pinned else label

    def described(self) -> dict[str, Any]:
        """Give what the browser needs to lay the lanes out."""
        lanes, pinned = self.by_id.values(), {*self._pinned}
        by_subject = sorted(lanes, key=lambda lane: lane.cpu is not None)
        return {
            "rows": [
                [each.id, shown(self.label_of(each)), each.track.subject, self.height_of(each)]
                for each in lanes
            ],
            "pinned": sum(lane.key in pinned for lane in lanes),
            "legend": [*{k: v for lane in by_subject for k, v in lane.legend.items()}.items()],
        }

    def search(self, text: str) -> list[tuple[str, str]]:
        """Find the key and label of each lane that has all of the words, or of the globs."""
        words = text.lower().split()
        return [
            (key, f"{label}: {section.heading}" if section.heading else label)
            for section in self._sections
            for key, label in section.labels().items()
            if _has_words(f"{label} {section.heading}".lower(), words)
        ]

    def is_shown(self, key: str) -> bool:
        return key in self._keys

    def add(self, keys: Iterable[str]) -> Lane | None:
        """Show these lanes, and give the first."""
        keys = list(keys)
        check_count(len(self._keys.union(keys)))
        for section in self._sections:
            self._keys.update(section.make([k for k in keys if k.startswith(f"{section.name}/")]))
        self._arrange()
        return next(filter(None, (self.by_id.get(f"{key}/0") for key in keys)), None)

    def add_tasks(self, pids: Iterable[int], stream: int | None) -> Lane | None:
        return self.add(
            section.task_key(pid)
            for pid in pids
            for section in self.machines
            if stream is None or stream in section.task_streams
        )

    def remove(self, lane: Lane) -> None:
        """A heading takes the lanes below it along."""
        lanes = [*self.by_id.values()]
        gone = {lane.key}
        if lane.track.subject == "heading":
            is_of_section = lane.key.endswith("/heading")
            for each in lanes[lanes.index(lane) + 1 :]:
                is_next = each.track.subject == "heading" and not is_of_section
                if is_next or each.section is not lane.section:
                    break
                gone.add(each.key)
        self._keys -= gone
        self._pinned = [key for key in self._pinned if key not in gone]
        self._arrange()

    def toggle_pin(self, lane: Lane) -> None:
        if lane.key in self._pinned:
            self._pinned.remove(lane.key)
        elif lane.key in self._keys:
            self._pinned.append(lane.key)
        self._arrange()

    def show_path(self, path: Intervals) -> Lane:
        """Put a critical path at the top, in place of the last one, and give its first lane."""
        section = ResultSection("path", path, PATH_GROUPS_SHOWN)
        self._sections = [section, *(each for each in self._sections if each.name != "path")]
        self._keys = {key for key in self._keys if not key.startswith("path/")} | {*section.made}
        self._pinned = [key for key in self._pinned if not key.startswith("path/")]
        self._arrange()
        return self.by_id[f"{section.name}/heading/0"]
