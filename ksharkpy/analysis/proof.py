"""Decides which of the span tracker's pairs the records prove, and what bounds the others have."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import Any, TypeAlias

import numpy as np

from ksharkpy.algebra.gaps import Gaps, crosses, first_gap, gaps_of, united
from ksharkpy.analysis import scheduler_tracker
from ksharkpy.analysis.apply_view import Measured, samples_in_view
from ksharkpy.analysis.span_tracker import Paired
from ksharkpy.engine.constants import ANY_CPU, MAX_CPUS, NOBODY, Bound, Exclusion, State
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.prev_state import state_reader
from ksharkpy.tables.columns import masked
from ksharkpy.tables.table import Table, stack
from ksharkpy.util.forks import cached_property
from ksharkpy.util.times import LATEST

Pairs: TypeAlias = Callable[[], Iterator[Paired]]

LARGEST_LIVING_STATE = 2
"""Of the lowest byte of `prev_state`."""


class Scope(Enum):
    """Where the events of a span can be written, and so which gaps may hide one."""

    CPU = auto()
    """On the CPU of its begin."""
    TASK = auto()
    """Wherever its task runs."""
    TASK_UNNAMED_ENDS = auto()
    """The same, but an end does not say what it ends. After a loss it may be an inner span's."""
    NAMED_TASK = auto()
    """Wherever the task runs that its events name. A filter may keep only some of those."""
    ANYWHERE = auto()


OF_TASKS = (Scope.TASK, Scope.TASK_UNNAMED_ENDS, Scope.NAMED_TASK)


def _handovers(machine: MachineEvents) -> tuple[Gaps, np.ndarray]:
    """Without switches: when each CPU's task changes, and which tasks are only seen on one CPU."""
    handovers, places = [], []
    latest: list[Table] = []
    for piece in machine.records.pieces():
        edges = stack([*latest, piece.edges])
        edges = edges[np.argsort(edges["common_cpu"], kind="stable")]
        cpus, ts, writers = (edges[name] for name in ("common_cpu", "ts", "common_pid"))
        changes = np.flatnonzero((cpus[1:] == cpus[:-1]) & (writers[1:] != writers[:-1]))
        handovers.append(gaps_of(cpus[changes], ts[changes], ts[changes + 1]))
        places.append(np.unique(np.column_stack([writers, cpus]), axis=0))
        latest = [edges[np.diff(cpus, append=MAX_CPUS) != 0]]
    pids, cpu_counts = np.unique(np.unique(np.vstack(places), axis=0)[:, 0], return_counts=True)
    return united(handovers), pids[cpu_counts == 1]


def _unseen_times(machine: MachineEvents) -> Gaps:
    """By pid: the times in which a task may have run unseen."""
    found = []
    for states in (each["states"] for each in scheduler_tracker.follow(machine, ["states"])):
        unknown = states[states["state"] < State.RUNNING]
        since = first_gap(machine.coverage.gaps, ANY_CPU, unknown["start"], unknown["end"])
        found.append(gaps_of(unknown["pid"], since, unknown["end"])[since < LATEST])
    return united(found)


class _Doubts:
    """From when one of a span's events may be missing."""

    def __init__(self, machine: MachineEvents, pairs: Pairs, scope: Scope) -> None:
        self.machine, self.pairs, self.scope = machine, pairs, scope

    @cached_property
    def _movers(self) -> np.ndarray:
        """Without switches, a task that lost an end of a span may have been on a CPU with a gap."""
        pids = [np.empty(0, np.int32)]
        for _, excluded, _ in () if self.machine.records.has_switches else self.pairs():
            is_broken = np.isin(excluded["exclusion"], [Exclusion.LOST, Exclusion.UNPAIRED])
            pids.append(
                np.unique(excluded["pid"][is_broken & (excluded["end"] < self.machine.span[1])])
            )
        return np.concatenate(pids)

    @cached_property
    def _unseen(self) -> Gaps:
        return _unseen_times(self.machine)

    @cached_property
    def _stays(self) -> tuple[Gaps, np.ndarray]:
        return _handovers(self.machine)

    def _of_tasks(self, rows: Table, anywhere: np.ndarray) -> np.ndarray:
        """For spans that cross a gap, from `anywhere` on: when their task may have run unseen."""
        if self.machine.records.has_switches:
            found = first_gap(self._unseen, rows["pid"], rows["start"], rows["end"])
        else:
            handovers, settled = self._stays
            is_interrupted = crosses(handovers, rows["cpu"], rows["start"], rows["end"])
            found = np.where(np.isin(rows["pid"], settled) & ~is_interrupted, LATEST, anywhere)
        own_cpu = first_gap(self.machine.coverage.gaps, rows["cpu"], rows["start"], rows["end"])
        return np.where(rows["pid"] == 0, own_cpu, np.minimum(found, np.maximum(own_cpu, anywhere)))

    def first(self, rows: Table) -> np.ndarray:
        """For each span, its first moment in doubt, or else LATEST."""
        coverage = self.machine.coverage
        if self.scope == Scope.ANYWHERE and coverage.task_filter:
            return rows["start"].copy()
        keys = rows["cpu"] if self.scope == Scope.CPU else ANY_CPU
        doubts = first_gap(coverage.gaps, keys, rows["start"], rows["end"])
        if self.scope in OF_TASKS:
            crossing = np.flatnonzero(doubts < LATEST)
            if len(crossing):
                crossing = crossing[~np.isin(rows["pid"][crossing], self._movers)]
            if len(crossing):
                doubts[crossing] = self._of_tasks(rows[crossing], doubts[crossing])
        if self.scope == Scope.NAMED_TASK and coverage.task_filter:
            is_followed = np.isin(rows["pid"], coverage.task_filter.followed)
            return np.where(is_followed, doubts, rows["start"])
        return doubts


def task_doubts(machine: MachineEvents) -> Callable[[Table], np.ndarray]:
    """Give a function that tells from when each span's task may have run unseen, or else LATEST."""
    return _Doubts(machine, lambda: iter(()), Scope.TASK).first


def is_proved(machine: MachineEvents, spans: Table, scope: Scope) -> np.ndarray:
    """Tell which spans are not in doubt, for a caller that has no use for the others."""
    return _Doubts(machine, lambda: iter(()), scope).first(spans) == LATEST


def _deaths_in(machine: MachineEvents, spans: Table) -> np.ndarray:
    """For each span, the last moment of its task if that is seen to die in it, or else LATEST."""
    outs = machine.records.switches.outs
    # No kernel has ever told of a death with these bits, and reading others starts a process.
    outs = outs[outs["bits"].astype(np.uint8) > LARGEST_LIVING_STATE]
    outs = outs[np.isin(outs["pid"], spans["pid"])]
    if len(outs):
        outs = outs[state_reader(machine).of_bits(outs["bits"]) == State.DEAD]
    deaths = gaps_of(outs["pid"], outs["ts"] - 1, outs["ts"])
    return first_gap(united([deaths]), spans["pid"], spans["start"], spans["end"])


def _bound_open_spans(
    machine: MachineEvents, excluded: Table, judge: _Doubts, endless_tags: np.ndarray
) -> None:
    """A span that the recording's end finds open has lasted at least until it came into doubt."""
    is_open = (excluded["start"] < excluded["end"]) & (excluded["end"] == machine.span[1])
    is_open &= ~np.isin(excluded["tag"], endless_tags)
    is_open &= ~crosses(machine.gaps, excluded["cpu"], excluded["start"], excluded["end"])
    rows = np.flatnonzero(is_open)
    if judge.scope in OF_TASKS:
        rows = rows[_deaths_in(machine, excluded[rows]) == LATEST]
    ends = np.minimum(excluded["end"][rows], judge.first(excluded[rows]))
    has_length = ends > excluded["start"][rows]
    excluded["end"][rows[has_length]] = ends[has_length]
    excluded["bound"][rows[has_length]] = Bound.AT_LEAST


def _without_doubtful(spans: Table, excluded: Table, judge: _Doubts) -> tuple[Table, Table]:
    machine, scope = judge.machine, judge.scope
    if len(machine.coverage.gaps) == 0 and not (
        scope in (Scope.NAMED_TASK, Scope.ANYWHERE) and machine.coverage.task_filter
    ):
        return spans, excluded
    doubts = judge.first(spans)
    doubtful = spans[doubts < LATEST]
    doubtful["exclusion"] = np.full(len(doubtful), Exclusion.LOST, excluded["exclusion"].dtype)
    doubtful["bound"] = np.full(len(doubtful), Bound.AT_MOST, np.int8)
    if scope == Scope.TASK_UNNAMED_ENDS:
        doubtful["end"] = doubts[doubts < LATEST]
        doubtful["bound"][:] = np.where(
            doubtful["end"] > doubtful["start"], Bound.AT_LEAST, Bound.NONE
        )
    return spans[doubts == LATEST], stack([excluded, doubtful])


def _with_reach(machine: MachineEvents, excluded: Table, scope: Scope) -> Table:
    """Add how late each span may have ended, and on which CPU and in which task it began."""
    ends = np.where(excluded["bound"] == Bound.AT_LEAST, machine.span[1], excluded["end"])
    if scope in OF_TASKS:
        rows = np.flatnonzero((excluded["start"] < ends) & (ends == machine.span[1]))
        if len(rows):
            ends[rows] = np.minimum(ends[rows] - 1, _deaths_in(machine, excluded[rows])) + 1
    has_begin = excluded["start"] < excluded["end"]
    reach = {
        "latest_end": ends,
        "begin_cpu": np.where(has_begin | (scope == Scope.CPU), excluded["cpu"], NOBODY),
        "begin_pid": np.where(has_begin | (scope != Scope.ANYWHERE), excluded["pid"], NOBODY),
    }
    return Table(excluded.raw_columns | reach)


def prove(
    machine: MachineEvents,
    pairs: Pairs,
    scope: Scope,
    endless: Callable[[Table], Any] | None = None,
) -> Iterator[Paired]:
    """Take the spans that are in doubt out of each part, and give those left out their `bound`.

    `endless` picks the spans whose end event was not recorded at all, so that they get no bound.
    """
    pairs = machine.replayable(pairs)
    judge, endless_tags = _Doubts(machine, pairs, scope), np.empty(0, np.int64)
    for spans, found, begun in pairs():
        # Where a span has gone without its end before, that end may not be recorded at all.
        lacks_end = (found["start"] < found["end"]) & (found["exclusion"] == Exclusion.UNPAIRED)
        endless_tags = np.union1d(endless_tags, found["tag"][lacks_end])
        own = {"end": found["end"].copy(), "bound": np.zeros(len(found), np.int8)}
        excluded = Table(found.raw_columns | own)
        _bound_open_spans(machine, excluded, judge, endless_tags)
        if endless:
            excluded["bound"][endless(excluded)] = Bound.NONE
        excluded = excluded[[*spans.columns, "exclusion", "bound"]]
        spans, excluded = _without_doubtful(spans, excluded, judge)
        yield Paired(spans, _with_reach(machine, excluded, scope), begun)


def spans_in_view(machine: MachineEvents, spans: Table, excluded: Table) -> Measured:
    """As `samples_in_view`, for what `prove` gives. Values that the end would tell are masked."""
    measured = samples_in_view(machine, spans, excluded)
    uncertain = measured.uncertain
    unknown = {
        "self_time": np.ones(len(uncertain), bool),
        "last_value": measured.bounds == Bound.AT_LEAST,
    }
    for name, rows in unknown.items():
        if name in uncertain:
            uncertain[name] = masked(uncertain[name], rows)
    return measured
