"""The rules that say which of one stream's records are shown."""

from dataclasses import dataclass, replace
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from ksharkpy.timeline.nodes import Node
from ksharkpy.util.times import EARLIEST, LATEST


@dataclass(frozen=True)
class EventRule:
    names: frozenset[str]
    shows: bool
    """If True, the records that match are shown. If False, they are hidden."""


@dataclass(frozen=True)
class CpuRule:
    cpus: frozenset[int]
    shows: bool


@dataclass(frozen=True)
class HiddenTimeRule:
    """Hides a stretch of time."""

    first: int
    last: int


@dataclass(frozen=True, eq=False)
class TaskRule:
    ranges: NDArray[np.int64]
    """Sorted rows of pid, first time and last time, which do not overlap."""
    shows: bool


@dataclass(frozen=True, eq=False)
class WhereRule:
    conditions: dict[int, Node | None]
    """This maps the file's event ids to conditions. None shows all records, and no entry none."""
    texts: dict[int, list[str]]
    """This has the alternatives of each condition, as they were written."""
    has_markers: bool = False
    """Whether some conditions choose marker events. Those have no texts."""


@dataclass(frozen=True, eq=False)
class MarkerRule:
    """Shows only some records of the events that hold markers. It hides no other event."""

    conditions: dict[int, Node]
    """This maps the file's event ids to conditions."""


Rule: TypeAlias = EventRule | CpuRule | HiddenTimeRule | TaskRule | WhereRule | MarkerRule
Kind = TypeVar("Kind", bound=Rule)


@dataclass(frozen=True)
class Visibility:
    """A record is shown if all rules agree. Times are the stream's own, without a clock offset."""

    first: int = EARLIEST
    last: int = LATEST
    rules: tuple[Rule, ...] = ()

    @property
    def hides_all(self) -> bool:
        return self.first > self.last

    @property
    def has_window(self) -> bool:
        return (self.first, self.last) != (EARLIEST, LATEST)

    def within(self, first: int, last: int) -> "Visibility":
        first, last = max(self.first, first), min(self.last, last)
        return replace(self, first=first, last=last) if first <= last else HIDDEN

    def also(self, *rules: Rule) -> "Visibility":
        return replace(self, rules=self.rules + rules)

    def rules_of(self, kind: type[Kind]) -> list[Kind]:
        return [rule for rule in self.rules if isinstance(rule, kind)]

    def only(self, *kinds: type[Rule]) -> "Visibility":
        """Keep only the rules of these kinds, and drop the window."""
        return Visibility(rules=tuple(rule for rule in self.rules if isinstance(rule, kinds)))

    @property
    def columns(self) -> set[str]:
        """The columns of the matrix that the window and the rules look at."""
        tasks = self.rules_of(TaskRule)
        has_timed_task = any((rule.ranges[:, 1:] != (EARLIEST, LATEST)).any() for rule in tasks)
        reasons = {
            "ts": self.has_window or self.rules_of(HiddenTimeRule) or has_timed_task,
            "event": self.rules_of(EventRule),
            "cpu": self.rules_of(CpuRule),
            "pid": tasks,
        }
        return {name for name, reason in reasons.items() if reason}

    @property
    def windows(self) -> list[tuple[int, int]]:
        """The first and last time of each stretch that is shown, in order."""
        windows = [(self.first, self.last)]
        for hidden in self.rules_of(HiddenTimeRule):
            before = [(first, min(last, hidden.first - 1)) for first, last in windows]
            after = [(max(first, hidden.last + 1), last) for first, last in windows]
            windows = [(first, last) for first, last in before + after if first <= last]
        return sorted((first, last) for first, last in windows if first <= last)


HIDDEN = Visibility(LATEST, EARLIEST)
