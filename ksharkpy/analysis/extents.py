"""Tells the algebra which machines a result is of, and what the analysis could not see of them."""

from collections import Counter
from collections.abc import Hashable, Sequence
from pathlib import Path
from uuid import uuid4

import numpy as np

from ksharkpy.algebra.extent import Extent, MachineExtent, Omissions
from ksharkpy.algebra.gaps import Gaps, gaps_of
from ksharkpy.algebra.spans import shifted
from ksharkpy.analysis.apply_view import Measured, is_chosen
from ksharkpy.engine.constants import ANY_CPU, NOBODY
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.files.file import File
from ksharkpy.tables.table import Table
from ksharkpy.timeline.rules import TaskRule
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.times import EARLIEST, LATEST


def _recording_of(file: File) -> Hashable:
    """This is the same each time that a file is opened. Bytes from a pipe are like no others."""
    if file.origin.copy:
        return file.cache.setdefault("identity", uuid4())
    return Path(file.path).resolve(), file.version, tuple(file.own_streams)


def _machines_of(timeline: Timeline) -> list[MachineExtent]:
    """The machines that a view shows, without their times. A file may be merged with itself."""
    found, seen = [], Counter[Hashable]()
    for ids in timeline.machines().values():
        first = timeline.streams[ids[0]]
        recording = _recording_of(first.file), first.clock_offset
        seen[recording] += 1
        shown = [i for i in ids if not timeline.streams[i].visibility.hides_all]
        found.append(
            MachineExtent((*recording, seen[recording]), (shown or ids)[0], tuple(ids), 0, 0)
        )
    return found


def _windows_of(machine: MachineEvents) -> list[tuple[int, int]]:
    (start, end), offset = machine.span, machine.clock_offset
    windows = (
        (max(first, start), min(last + 1, end)) for first, last in machine.visibility.windows
    )
    return [(first + offset, end + offset) for first, end in windows if first < end]


def _gaps_of(machine: MachineEvents) -> Gaps:
    """Those of the CPUs that the view shows, with the clock offset."""
    cpus, since, until = machine.coverage.gaps[machine.coverage.gaps[:, 0] != ANY_CPU].T
    since, until = (times.clip(*machine.span) for times in (since, until))
    places = Table({"end": until, "cpu": cpus, "pid": np.full(len(cpus), NOBODY)})
    gaps = gaps_of(cpus, since + machine.clock_offset, until + machine.clock_offset)
    return gaps[is_chosen(machine, places)]


def _shows_only(machine: MachineEvents, pids: np.ndarray) -> bool:
    chosen = (rule for rule in machine.visibility.rules_of(TaskRule) if rule.shows)
    return any(np.isin(rule.ranges[:, 0], pids).all() for rule in chosen)


def _left_out(machine: MachineEvents, rows: Table, keys: Sequence[str]) -> Table:
    """Keep the times, and those of the keys that the rows have. A pid brings its task's names."""
    kept = rows[["start", "end", "exclusion", *(key for key in keys if key in rows)]]
    if "pid" in keys and len(rows):
        tasks = machine.tasks()
        kept = Table(kept.raw_columns | tasks.columns(tasks.rows_at(rows["pid"], rows["end"])))
    return shifted(kept, machine.clock_offset)


def _of_samples(machine: MachineEvents, measured: Measured) -> Omissions:
    """Any gap or filter may hide a sample of which no trace is left."""
    coverage, gaps, spans = machine.coverage, _gaps_of(machine), measured.spans
    followed = coverage.task_filter.followed if coverage.task_filter else None
    settled = None
    if len(gaps) and len(coverage.settled):
        places = spans[["pid", "cpu"]][np.isin(spans["pid"], coverage.settled)]
        settled = places[~places.to_pandas().duplicated().to_numpy()]
        if _shows_only(machine, settled["pid"]):
            gaps = gaps[np.isin(gaps[:, 0], [NOBODY, *settled["cpu"]])]
    return Omissions(
        _windows_of(machine),
        gaps,
        settled,
        None if followed is None or _shows_only(machine, followed) else followed.copy(),
        _left_out(machine, measured.left_out, ["cpu", "pid"]),
    )


def _of_shares(machine: MachineEvents, measured: Measured, keys: Sequence[str]) -> Omissions:
    """The rows account for the gaps themselves, but only on the CPUs that have any rows."""
    gaps = _gaps_of(machine)[:0]
    if "cpu" in keys and measured.cpus is not None:
        cpus = np.setdiff1d(np.arange(machine.cpu_count), measured.cpus)
        silent = Table({"end": np.zeros_like(cpus), "cpu": cpus, "pid": np.full(len(cpus), NOBODY)})
        gaps = gaps_of(cpus, EARLIEST, LATEST)[is_chosen(machine, silent)]
    return Omissions(
        _windows_of(machine), gaps, left_out=_left_out(machine, measured.left_out, keys)
    )


def _extent(timeline: Timeline, omissions: dict[int, Omissions]) -> Extent:
    machines = []
    for machine in _machines_of(timeline):
        if not timeline.streams[machine.stream].visibility.hides_all:
            # Of a machine that lacks the analysis's events, nothing is known.
            omissions.setdefault(machine.stream, Omissions([]))
        if machine.stream in omissions:
            windows = omissions[machine.stream].windows or [(0, 0)]
            machines.append(machine._replace(start=windows[0][0], end=windows[-1][1]))
    return Extent(tuple(machines), tuple(omissions[each.stream] for each in machines))


def extent_of(
    timeline: Timeline, found: Sequence[tuple[MachineEvents, Measured]], keys: Sequence[str]
) -> Extent:
    """If the rows share out time, `keys` are the columns that say whose time it is."""
    omissions = {
        machine.id: _of_samples(machine, measured)
        if measured.cpus is None
        else _of_shares(machine, measured, keys)
        for machine, measured in found
    }
    return _extent(timeline, omissions)


def extent_of_part(timeline: Timeline, machines: Sequence[MachineEvents]) -> Extent:
    """A part has the whole result's times, but another part may have spans at any of them."""
    whole = _extent(timeline, {each.id: Omissions(_windows_of(each)) for each in machines})
    return Extent(whole.machines, (Omissions([]),) * len(whole.machines))


def extent_within(timeline: Timeline, machine: MachineEvents, start: int, end: int) -> Extent:
    """For a result that accounts for all of one stretch, which has the clock offset."""
    [own] = (each for each in _machines_of(timeline) if machine.id in each.streams)
    own = own._replace(stream=machine.id, start=start, end=end)
    return Extent((own,), (Omissions([(start, end)]),))
