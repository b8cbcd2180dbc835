"""The rules that say which of one stream's records are shown."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.files.catalog import Catalog
from ksharkpy.util.times import EARLIEST, LATEST

if TYPE_CHECKING:
    from ksharkpy.timeline.program import Node


@dataclass(frozen=True)
class EventRule:
    names: frozenset[str]
    shows: bool
    """Whether those that match are the ones shown."""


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
    conditions: dict[int, "Node | None"]
    """By the file's event id; None shows all of its records. Other events are hidden."""
    texts: dict[int, list[str]]
    """For each condition: its alternatives, as they were written."""


Rule: TypeAlias = EventRule | CpuRule | HiddenTimeRule | TaskRule | WhereRule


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

    def shown_cpus(self, cpus: Iterable[int]) -> list[int]:
        rules = [rule for rule in self.rules if isinstance(rule, CpuRule)]
        return [cpu for cpu in cpus if all((cpu in rule.cpus) == rule.shows for rule in rules)]

    def mask(self, rows: Any, clock_offset: int, catalog: Catalog) -> NDArray[np.bool_]:
        """For rows of a matrix with the catalog's ids. A WhereRule needs the engine."""
        shown = np.full(len(rows), not self.hides_all)
        if self.has_window and not self.hides_all:
            ts = rows["ts"] - clock_offset
            shown &= (ts >= self.first) & (ts <= self.last)
        for rule in self.rules:
            assert not isinstance(rule, WhereRule)
            if isinstance(rule, HiddenTimeRule):
                ts = rows["ts"] - clock_offset
                shown &= (ts < rule.first) | (ts > rule.last)
                continue
            if isinstance(rule, EventRule):
                matches = np.isin(rows["event"], catalog.ids_named(rule.names))
            elif isinstance(rule, CpuRule):
                matches = np.isin(rows["cpu"], list(rule.cpus))
            else:
                matches = _in_ranges(rule.ranges, rows, clock_offset)
            shown &= matches == rule.shows
        return shown


HIDDEN = Visibility(LATEST, EARLIEST)


def _last_at_or_before(
    keys: NDArray[Any], times: NDArray[Any], pids: NDArray[Any], ts: NDArray[Any]
) -> NDArray[np.intp]:
    """For each (pid, ts), the last of the sorted (key, time) pairs that is not above it, or -1."""
    moments = np.unique(times)
    step = len(moments) + 1
    pairs = keys.astype(np.int64) * step + moments.searchsorted(times, "right")
    return (
        pairs.searchsorted(
            pids.astype(np.int64) * step + moments.searchsorted(ts, "right"), "right"
        )
        - 1
    )


def _in_ranges(ranges: NDArray[np.int64], rows: Any, clock_offset: int) -> NDArray[np.bool_]:
    keys, firsts, lasts = ranges.T
    inside = np.isin(rows["pid"], keys)
    if (firsts > EARLIEST).any() or (lasts < LATEST).any():
        pids, ts = rows["pid"][inside], rows["ts"][inside] - clock_offset
        found = _last_at_or_before(keys, firsts, pids, ts)
        inside[inside] = (found >= 0) & (keys[found] == pids) & (ts <= lasts[found])
    return inside
