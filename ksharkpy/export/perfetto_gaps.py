"""What one machine's records leave unknown, as far as a view shows it, in the trace's time."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.gaps import gaps_of, united
from ksharkpy.analysis.scheduler_tracker import follow
from ksharkpy.engine.constants import NOBODY, State
from ksharkpy.engine.rows import order_of
from ksharkpy.evidence.coverage import are_short_edges
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.export.perfetto_hiding import HIDDEN_PID, UNKNOWN_PID, Hiding
from ksharkpy.load.stream_stats import visible_gaps
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.program import shown_cpus
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.times import LATEST


def _shown_span(machine: MachineEvents) -> tuple[int, int]:
    (first, last), shown = machine.span, machine.visibility
    return max(first, shown.first), min(last, shown.last)


def _is_shown(machine: MachineEvents, cpus: NDArray[Any]) -> NDArray[np.bool_]:
    return np.isin(cpus, shown_cpus(machine.visibility, np.unique(cpus[cpus >= 0]).tolist()))


def _moments(machine: MachineEvents, rows: Table) -> Table:
    """From rows with a `cpu` and a `ts` in the file's own time."""
    rows = rows[_is_shown(machine, rows["cpu"])]
    rows["common_cpu"], rows["ts"] = rows["cpu"], rows["ts"] + machine.clock_offset
    return rows[order_of(rows["ts"])]


def _marked(timeline: Timeline, machine: MachineEvents) -> Table:
    return stack([visible_gaps(timeline.streams[i]) for i in machine.stream_ids])


def loss_moments(timeline: Timeline, machine: MachineEvents) -> Table:
    """Give the `common_cpu` and `ts` at which each gap ends that the recording marks."""
    marked = _marked(timeline, machine)
    marked["ts"] = marked["ts"].clip(*_shown_span(machine))
    return _moments(machine, marked)


def gap_spans(timeline: Timeline, machine: MachineEvents) -> Table:
    """Give the `cpu`, `start` and `end` of all gaps, with those that the records only imply."""
    marked, (first, last) = _marked(timeline, machine), _shown_span(machine)
    implied = machine.coverage.gaps if machine.events else united([])
    implied = implied[~are_short_edges(implied, machine.span)]
    cpus, since, until = united([implied, gaps_of(marked["cpu"], marked["since"], marked["ts"])]).T
    starts, ends = (each.clip(first, last) + machine.clock_offset for each in (since, until))
    spans = Table({"cpu": cpus, "start": starts, "end": ends})
    return spans[_is_shown(machine, cpus) & (until >= first) & (since <= last)]


def _changes(machine: MachineEvents, usage: Table, last_pids: dict[int, int]) -> list[Table]:
    """Find those of a piece's runs that no switch in the view starts. Hidden time is a run too."""
    usage = usage[["cpu", "start", "end", "pid", "state"]][order_of(usage["cpu"])]
    cpus, starts, is_known = usage["cpu"], usage["start"], usage["pid"] != NOBODY
    firsts = np.flatnonzero(np.diff(cpus, prepend=NOBODY))
    earlier = np.roll(usage["pid"], 1)
    earlier[firsts] = [last_pids.get(cpu, NOBODY) for cpu in cpus[firsts].tolist()]
    last_pids.update(zip(cpus[firsts - 1].tolist(), usage["pid"][firsts - 1].tolist(), strict=True))
    # A CPU's track is blank before its first record, and after its last if it was idle.
    is_drawn = is_known | (usage["state"] != State.UNSEEN) | (earlier > 0)
    usage["pid"] = np.where(is_known, usage["pid"], UNKNOWN_PID + cpus)
    found, windows = [usage[:0]], machine.visibility.windows
    for first, last in windows:
        is_change = ~(is_known & (earlier != NOBODY)) & (starts >= first) & (starts <= last)
        is_cut = (starts < first) & (usage["end"] > first)
        own = usage[is_drawn & (is_change | is_cut)]
        own["start"] = own["start"].clip(first)
        found.append(own)
        if last < LATEST:
            hidden = usage[is_drawn & (starts <= last) & (usage["end"] > last)]
            hidden["start"], hidden["pid"] = (
                np.full(len(hidden), last + 1),
                HIDDEN_PID + hidden["cpu"],
            )
            found.append(hidden)
    return found


def handovers(machine: MachineEvents, hiding: Hiding) -> Table:
    """Give each `common_cpu` and `ts` from which a `next_pid` runs though no switch says so.

    They are where `cpu_usage` becomes unknown or known again, and at the edges of a view's time.
    """
    last_pids: dict[int, int] = {}
    pieces = (_changes(machine, found["usage"], last_pids) for found in follow(machine, ["usage"]))
    changes = stack([table for each in pieces for table in each])
    changes["ts"] = changes["start"]
    changes = _moments(machine, changes)
    pids = changes["pid"]
    is_hidden = (pids < UNKNOWN_PID) & hiding.hides(pids, changes["ts"])
    changes["next_pid"] = np.where(is_hidden, HIDDEN_PID + changes["cpu"], pids)
    return changes[["common_cpu", "ts", "next_pid"]]
