"""Decides which of the span tracker's pairs the records prove, and what bounds the others have."""

from enum import Enum, auto

import numpy as np

from ksharkpy.algebra.gaps import Gaps, crosses, first_gap, gaps_of, united
from ksharkpy.analysis import scheduler_tracker
from ksharkpy.analysis.apply_view import Measured, samples_in_view
from ksharkpy.engine.constants import ANY_CPU, Bound, Exclusion, State
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.prev_state import states_of
from ksharkpy.evidence.scheduler_events import SWITCH
from ksharkpy.tables.columns import masked
from ksharkpy.tables.table import Table, stack
from ksharkpy.util.forks import cached_property
from ksharkpy.util.times import LATEST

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
    ANYWHERE = auto()


def _has_stayed(edges: Table, rows: Table) -> np.ndarray:
    """Without switches: the task has records on one CPU only, and had that to itself meanwhile."""
    places = np.unique(np.column_stack([edges["common_pid"], edges["common_cpu"]]), axis=0)
    pids, cpu_counts = np.unique(places[:, 0], return_counts=True)
    order = np.argsort(edges["common_cpu"], kind="stable")
    cpus, ts, writers = (edges[name][order] for name in ("common_cpu", "ts", "common_pid"))
    changes = np.flatnonzero((cpus[1:] == cpus[:-1]) & (writers[1:] != writers[:-1]))
    handovers = united([gaps_of(cpus[changes], ts[changes], ts[changes + 1])])
    is_interrupted = crosses(handovers, rows["cpu"], rows["start"], rows["end"])
    return np.isin(rows["pid"], pids[cpu_counts == 1]) & ~is_interrupted


def _movers(machine: MachineEvents, excluded: Table) -> np.ndarray:
    """Without switches, a task that lost an end of a span may have been on a CPU with a gap."""
    if machine.records.has_switches:
        return np.empty(0, np.int32)
    is_broken = np.isin(excluded["exclusion"], [Exclusion.LOST, Exclusion.UNPAIRED])
    return np.unique(excluded["pid"][is_broken & (excluded["end"] < machine.span[1])])


class _Doubts:
    """From when one of a span's events may be missing."""

    def __init__(self, machine: MachineEvents, excluded: Table, scope: Scope) -> None:
        self.machine, self.scope, self.movers = machine, scope, _movers(machine, excluded)

    @cached_property
    def _unseen_times(self) -> Gaps:
        """By pid: the times in which a task may have run unseen."""
        states = scheduler_tracker.follow(self.machine, ["states"])["states"]
        unknown = states[states["state"] < State.RUNNING]
        since = first_gap(self.machine.coverage.gaps, ANY_CPU, unknown["start"], unknown["end"])
        return united([gaps_of(unknown["pid"], since, unknown["end"])[since < LATEST]])

    def _of_tasks(self, rows: Table, anywhere: np.ndarray) -> np.ndarray:
        """For spans that cross a gap, from `anywhere` on: when their task may have run unseen."""
        records = self.machine.records
        if records.has_switches:
            found = first_gap(self._unseen_times, rows["pid"], rows["start"], rows["end"])
        else:
            found = np.where(_has_stayed(records.edges, rows), LATEST, anywhere)
        own_cpu = first_gap(self.machine.coverage.gaps, rows["cpu"], rows["start"], rows["end"])
        return np.where(rows["pid"] == 0, own_cpu, np.minimum(found, np.maximum(own_cpu, anywhere)))

    def first(self, rows: Table) -> np.ndarray:
        """For each span, its first moment in doubt, or else LATEST."""
        coverage = self.machine.coverage
        if self.scope == Scope.ANYWHERE and coverage.task_filter:
            return rows["start"].copy()
        keys = rows["cpu"] if self.scope == Scope.CPU else ANY_CPU
        doubts = first_gap(coverage.gaps, keys, rows["start"], rows["end"])
        if self.scope in (Scope.TASK, Scope.TASK_UNNAMED_ENDS):
            crossing = np.flatnonzero((doubts < LATEST) & ~np.isin(rows["pid"], self.movers))
            if len(crossing):
                doubts[crossing] = self._of_tasks(rows[crossing], doubts[crossing])
        return doubts


def _has_died(machine: MachineEvents, spans: Table) -> np.ndarray:
    """Whether each span's task is seen to die after its start."""
    switches = machine.records.events.get(SWITCH)
    if switches is None or len(spans) == 0:
        return np.zeros(len(spans), bool)
    # No kernel has ever told of a death with these bits, and reading others starts a process.
    rows = np.flatnonzero(switches["prev_state"].astype(np.uint8) > LARGEST_LIVING_STATE)
    rows = rows[np.isin(switches["prev_pid"][rows], spans["pid"])]
    if len(rows):
        rows = rows[states_of(machine, SWITCH)[rows] == State.DEAD]
    deaths = gaps_of(switches["prev_pid"][rows], switches["ts"][rows] - 1, switches["ts"][rows])
    return crosses(united([deaths]), spans["pid"], spans["start"], spans["end"])


def _bound_open_spans(machine: MachineEvents, excluded: Table, judge: _Doubts) -> None:
    """A span that the recording's end finds open has lasted at least until it came into doubt."""
    has_begin = excluded["start"] < excluded["end"]
    # Where such a span has gone without its end before, that end may not be recorded at all.
    endless_tags = excluded["tag"][has_begin & (excluded["exclusion"] == Exclusion.UNPAIRED)]
    is_open = (
        has_begin & (excluded["end"] == machine.span[1]) & ~np.isin(excluded["tag"], endless_tags)
    )
    is_open &= ~crosses(machine.gaps, excluded["cpu"], excluded["start"], excluded["end"])
    rows = np.flatnonzero(is_open)
    if judge.scope in (Scope.TASK, Scope.TASK_UNNAMED_ENDS):
        rows = rows[~_has_died(machine, excluded[rows])]
    ends = np.minimum(excluded["end"][rows], judge.first(excluded[rows]))
    has_length = ends > excluded["start"][rows]
    excluded["end"][rows[has_length]] = ends[has_length]
    excluded["bound"][rows[has_length]] = Bound.AT_LEAST


def prove(
    machine: MachineEvents, spans: Table, excluded: Table, scope: Scope
) -> tuple[Table, Table]:
    """Take the spans that are in doubt out of the first table, and give the second its `bound`."""
    judge = _Doubts(machine, excluded, scope)
    excluded["bound"] = np.zeros(len(excluded), np.int8)
    _bound_open_spans(machine, excluded, judge)
    excluded = excluded[[*spans.columns, "exclusion", "bound"]]
    if len(machine.coverage.gaps) == 0 and not (
        scope == Scope.ANYWHERE and machine.coverage.task_filter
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


def drop_bounds(excluded: Table, lacks_end_event: np.ndarray) -> None:
    """Where several spans begin and their end event has no records, that was not recorded."""
    if lacks_end_event.sum() > 1:
        excluded["bound"][lacks_end_event] = Bound.NONE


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
