"""Works out what a recording lacks beyond its marked gaps: tasks, CPUs and stretches of time."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.gaps import Gaps, crosses, gaps_of, united, with_any_cpu
from ksharkpy.engine.constants import ANY_CPU
from ksharkpy.engine.trackers import Tracker
from ksharkpy.evidence.filters import (
    TaskFilter,
    find_task_filter,
    own_records_filter,
    writers_filter,
)
from ksharkpy.evidence.records import Records
from ksharkpy.evidence.scheduler_events import SWITCH, event_columns, wake_options
from ksharkpy.tables.table import Table, split, stack
from ksharkpy.util.text import counted
from ksharkpy.util.times import EARLIEST, LATEST

WAKES_TO_SETTLE = 16
"""A task that is woken so often, and only ever seen on one CPU, is taken to stay there."""
LEAST_VAGUE_SIGNS = 3
"""So many signs that name no CPU put the blame on all that had no records at the time."""
CROWDING = 4
"""A CPU's silence is blamed if it holds so many times its share of them, and one in so many."""
LONGEST_EDGE_SHARE = 0.05
"""perf starts and stops its CPUs one by one, so a gap at an edge is worth a note only past this."""
CPUS_NAMED = 8


@dataclass(frozen=True, eq=False)
class Coverage:
    gaps: Gaps
    """The marked ones, and those that the records imply."""
    task_filter: TaskFilter | None = None
    missing_cpus: list[int] = field(default_factory=list)
    """They have no records, though tasks ran there."""
    partial_cpus: list[int] = field(default_factory=list)
    """Their records start late or end early, though tasks ran there."""
    holes: int = 0
    """The number of other gaps that are not marked."""
    settled: NDArray[Any] = field(default_factory=lambda: np.empty(0, np.int64))
    """The pids that stay on one CPU."""

    @property
    def is_complete(self) -> bool:
        return len(self.gaps) == 0 and self.task_filter is None

    def notes(self) -> list[str]:
        """A phrase for each thing that is missing."""
        notes = []
        if self.task_filter and len(self.task_filter.followed):
            notes.append(
                f"the recording is filtered to {counted(len(self.task_filter.followed), 'task')}"
            )
        elif self.task_filter:
            notes.append("the recording is filtered, and follows no task throughout")
        if self.missing_cpus:
            notes.append(f"the recording lacks {_cpu_words(self.missing_cpus)}")
        if self.partial_cpus:
            notes.append(f"the recording lacks the start or end of {_cpu_words(self.partial_cpus)}")
        if self.holes:
            notes.append(f"the recording has {counted(self.holes, 'unmarked gap')}")
        return notes


def _cpu_words(cpus: list[int]) -> str:
    words = f"{'CPUs' if len(cpus) > 1 else 'CPU'} {', '.join(map(str, cpus[:CPUS_NAMED]))}"
    return words if len(cpus) <= CPUS_NAMED else f"{words} and {len(cpus) - CPUS_NAMED:,} more"


class _RecordTimes:
    """The times of the records that show who was running on each CPU.

    It has only those that can be asked for: a CPU's first, and those on either side of a sign.
    """

    def __init__(self, records: Records, signs: Table) -> None:
        moments = np.union1d(signs["since"], signs["until"])
        found: dict[int, list[NDArray[np.int64]]] = {}
        for piece in records.pieces():
            tables = [piece.edges, *(piece.tables[name] for name in piece.tables if name == SWITCH)]
            first, last = piece.window
            inside = moments[moments.searchsorted(first) : moments.searchsorted(last, "right")]
            for cpu, own in split(
                stack([each[["common_cpu", "ts"]] for each in tables]), "common_cpu"
            ):
                ts = np.sort(own["ts"])
                after = ts.searchsorted(inside)
                places = np.concatenate([[0, len(ts) - 1], after - 1, after]).clip(0, len(ts) - 1)
                found.setdefault(cpu, []).append(ts[np.unique(places)])
        self.by_cpu = {cpu: np.concatenate(found[cpu]) for cpu in sorted(found)}

    def firsts(self, cpus: NDArray[Any]) -> NDArray[np.int64]:
        """LATEST for a CPU without records."""
        numbers, places = np.unique(cpus, return_inverse=True)
        times = [self.by_cpu[cpu][0] if cpu in self.by_cpu else LATEST for cpu in numbers.tolist()]
        return np.array(times, np.int64)[places]

    def silences_with(self, times: NDArray[np.int64], span: tuple[int, int]) -> Gaps:
        """The stretches between two records of a CPU in which these times crowd."""
        parts = []
        for cpu, own in self.by_cpu.items():
            places, counts = np.unique(own.searchsorted(times), return_counts=True)
            is_inner = (places > 0) & (places < len(own))
            since, until, counts = (
                own[places[is_inner] - 1],
                own[places[is_inner]],
                counts[is_inner],
            )
            shares = np.maximum(CROWDING * (until - since) / (span[1] - span[0]), 1 / CROWDING)
            is_crowded = counts >= np.maximum(LEAST_VAGUE_SIGNS, shares.clip(max=1) * len(times))
            parts.append(gaps_of(cpu, since[is_crowded], until[is_crowded]))
        return united(parts)

    def widened(self, signs: Table) -> Gaps:
        """From the CPU's last record before each sign to its first after it."""
        parts = []
        for cpu in np.unique(signs["cpu"]).tolist():
            own = signs[signs["cpu"] == cpu]
            times = np.concatenate([[EARLIEST], self.by_cpu[cpu], [LATEST]], dtype=np.int64)
            since = times[times.searchsorted(own["since"]).clip(1) - 1]
            parts.append(gaps_of(cpu, since, times[times.searchsorted(own["until"])]))
        return united(parts)


def _unexplained(signs: Table, known: list[Gaps]) -> Table:
    return signs[~crosses(with_any_cpu(known), ANY_CPU, signs["since"], signs["until"])]


def _while_switching(records: Records, signs: Table) -> Table:
    """Events are enabled one by one, so before the first switch, a missing one shows no gap."""
    firsts = records.switches.firsts["ts"]
    return signs[signs["since"] >= firsts[0]] if len(firsts) else signs


def _gaps_behind(records: Records, signs: Table, known: Gaps) -> list[Gaps]:
    """Gaps that explain the signs, each of which has a cpu (or -1), since and until.

    The likeliest cause is a CPU that had no records yet: it was masked, or its start overwritten.
    """
    signs = _unexplained(signs, [known])
    if len(signs) == 0:
        return []
    times = _RecordTimes(records, signs)
    named = signs[signs["cpu"] >= 0]
    silent = np.unique(named["cpu"][times.firsts(named["cpu"]) > named["since"]])
    if (times.firsts(silent) == LATEST).any():  # there is a mask, so the others are masked too
        everyone = np.arange(records.cpu_count)
        silent = np.union1d(silent, everyone[times.firsts(everyone) == LATEST])
    found = [gaps_of(silent, EARLIEST, times.firsts(silent))]
    signs = _unexplained(signs, found)
    holes = signs[(signs["cpu"] >= 0) & ~np.isin(signs["cpu"], silent)]
    found.append(times.widened(_while_switching(records, holes)))
    vague = np.sort(_unexplained(signs, found)["until"])
    if len(vague) >= LEAST_VAGUE_SIGNS:
        cpus = np.arange(records.cpu_count)
        silent = cpus[times.firsts(cpus) > vague[LEAST_VAGUE_SIGNS - 1]]
        found.append(gaps_of(silent, EARLIEST, times.firsts(silent)))
        found.append(times.silences_with(_unexplained(signs, found)["until"], records.span))
    return found


def are_short_edges(gaps: Gaps, span: tuple[int, int]) -> NDArray[np.bool_]:
    """Which gaps may be no more than a recorder's starting or stopping of that CPU."""
    (_, since, until), (first, last) = gaps.T, span
    is_short = until.clip(max=last) - since.clip(first) <= LONGEST_EDGE_SHARE * (last - first)
    return is_short & ((since == EARLIEST) | (until == LATEST))


def _with_gaps(records: Records, coverage: Coverage, found: list[Gaps]) -> Coverage:
    gaps = united(found)
    if len(gaps) == 0:
        return coverage
    cpus, since, until = gaps.T
    is_whole = (since == EARLIEST) & (until == LATEST)
    is_at_edge = (since == EARLIEST) | (until == LATEST)
    is_long = ~are_short_edges(gaps, records.span)
    return replace(
        coverage,
        gaps=with_any_cpu([coverage.gaps, gaps]),
        missing_cpus=sorted({*coverage.missing_cpus, *cpus[is_whole].tolist()}),
        partial_cpus=sorted(
            {*coverage.partial_cpus, *cpus[is_at_edge & is_long & ~is_whole].tolist()}
        ),
        holes=coverage.holes + int((~is_at_edge).sum()),
    )


def blame_silent_cpus(records: Records, coverage: Coverage, times: NDArray[np.int64]) -> Coverage:
    """Add the gaps that would explain why events are missing at these times, on any CPU."""
    signs = Table({"cpu": np.full(len(times), -1), "since": times - 1, "until": times})
    return _with_gaps(records, coverage, _gaps_behind(records, signs, coverage.gaps))


def _are_hotplug(records: Records, breaks: Table) -> NDArray[np.bool_]:
    """A CPU goes offline in its stopper thread and comes back idle. No task can hide there."""
    found: NDArray[np.bool_] = breaks["came"] == 0
    if found.any():
        names = records.name_tasks(breaks["left"][found], breaks["since"][found])
        found[found.copy()] = names.passes(lambda name: name.startswith("migration/"))
    return found


def _without_hotplug(records: Records, breaks: Table, signs: Table) -> tuple[Table, Table]:
    """A CPU that comes back also wakes tasks before it can record that."""
    is_hotplug = _are_hotplug(records, breaks)
    offline = united([gaps_of(ANY_CPU, breaks["since"], breaks["until"])[is_hotplug]])
    is_its_wake = (signs["cpu"] < 0) & crosses(offline, ANY_CPU, signs["since"], signs["until"])
    return breaks[~is_hotplug], signs[~is_its_wake]


def examine(records: Records) -> Coverage:
    unrecorded = np.array(records.facts["unrecorded_cpus"], np.int64)
    coverage = _with_gaps(
        records, Coverage(records.marked_gaps), [gaps_of(unrecorded, EARLIEST, LATEST)]
    )
    follows_tasks = records.facts["follows_tasks"]
    if not records.has_switches:
        return replace(coverage, task_filter=writers_filter(records) if follows_tasks else None)

    wanted = dict.fromkeys(("breaks", "contradictions", "tasks"))
    tracker = Tracker("coverage", wanted, coverage.gaps, records.span, wake_options(records.events))
    found = tracker.gather(map(event_columns, records.pieces()))
    breaks, signs, tasks = (found[name] for name in wanted)
    breaks, signs = _without_hotplug(records, breaks, signs)
    if follows_tasks:
        task_filter: TaskFilter | None = own_records_filter(records)
    else:
        task_filter = find_task_filter(records, breaks, signs, tasks)
    settled = tasks["pid"][(tasks["cpu"] >= 0) & (tasks["wakes"] >= WAKES_TO_SETTLE)]
    coverage = replace(coverage, task_filter=task_filter, settled=settled)
    if task_filter is None:
        breaks = _while_switching(records, breaks)
        coverage = _with_gaps(
            records, coverage, [gaps_of(breaks["cpu"], breaks["since"], breaks["until"])]
        )
    elif task_filter.lacks_switch_ins:
        return coverage
    else:
        signs = signs[np.isin(signs["pid"], task_filter.followed)]
    return _with_gaps(records, coverage, _gaps_behind(records, signs, coverage.gaps))
