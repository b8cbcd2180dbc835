"""Tells which of the chosen tasks, CPUs and times are in none of the files."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, groupby
from typing import Any

import numpy as np

from ksharkpy.load import task_names
from ksharkpy.load.matrix import load_matrix
from ksharkpy.load.parts import of_whole_stream
from ksharkpy.load.renames import LONGEST_NAME
from ksharkpy.load.tasks import UNKNOWN_TASK
from ksharkpy.selection.views import Choice, choose, trace_time
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import seconds_text, suggest
from ksharkpy.util.times import EARLIEST, LATEST, NANOSECONDS

MENTIONS = {
    "pid": (("sched/sched_waking", "sched/sched_wakeup", "sched/sched_wakeup_new"), "pid"),
    "cpu": (("power/cpu_frequency", "power/cpu_idle"), "cpu_id"),
}
"""The events and the field by which analyses know of a task or CPU that wrote no record."""


@dataclass(frozen=True)
class Matches:
    """What one trace lacks of a choice, and what it has in its place."""

    missing_tasks: tuple[int | str, ...] = ()
    names: tuple[str, ...] = ()
    """Those of its tasks, if a name is missing."""
    missing_processes: tuple[int | str, ...] = ()
    processes: tuple[str, ...] = ()
    """The names of its processes, if one is missing."""
    missing_cpus: frozenset[int] = frozenset()
    cpus: frozenset[int] = frozenset()
    """Those with records, if a CPU is missing."""
    misses_window: bool = False
    span: tuple[int, int] | None = None
    counts_nanoseconds: bool = True


def _without_records(trace: Trace, column: str, numbers: Iterable[int]) -> set[int]:
    """Those pids or CPUs that have no record. It reads no further than it must."""
    missing = set(numbers)
    parts = chain.from_iterable(map(of_whole_stream, timeline_of(trace).streams))
    while missing and (part := next(parts, None)):
        choice = Choice(True, pids=missing) if column == "pid" else Choice(True, cpus=missing)
        rows = load_matrix(choose(part, choice), [column], None, False)
        missing -= set(np.unique(rows[column]).tolist())
    return missing


def _unmentioned(trace: Trace, column: str, numbers: set[int]) -> set[int]:
    events, field = MENTIONS[column]
    timeline = timeline_of(trace)
    known = [name for name in events if name in timeline.catalog.ids]
    wanted = {name: [field] for name in known if trace.event_format(name).find(field)}
    for stream in range(len(timeline.streams)):
        if numbers and wanted:
            for table in trace.select(streams=stream).load_events(wanted).values():
                numbers = numbers - set(table[field].tolist())
    return numbers


def _missing_tasks(trace: Trace, tasks: list[int | str]) -> tuple[int | str, ...]:
    streams = timeline_of(trace).streams
    # The cheapest evidence comes first, so that a pid that exists seldom costs a pass.
    pids = {each for each in tasks if not isinstance(each, str)}
    pids = {pid for pid in pids if not any(pid in each.file.saved_names for each in streams)}
    pids = _without_records(trace, "pid", pids)
    for stream in streams:
        if pids:
            pids -= set(task_names.names_of(stream).pids.tolist())
    pids = _unmentioned(trace, "pid", pids)

    def is_missing(task: int | str) -> bool:
        if isinstance(task, str):
            return not any(len(task_names.ranges(stream, [task])) for stream in streams)
        return task in pids

    return tuple(filter(is_missing, tasks))


def _window(trace: Trace, start: Any, end: Any) -> dict[str, Any]:
    timeline = timeline_of(trace)
    first = EARLIEST if start is None else trace_time(timeline, start)
    last = LATEST if end is None else trace_time(timeline, end) - 1
    filled = [stream for stream in timeline.streams if stream.span()]
    if not filled:
        return {"misses_window": True}
    times = [time + each.clock_offset for each in filled for time in each.span() or ()]
    return {
        "misses_window": max(first, min(times)) > min(last, max(times)),
        "span": (min(times), max(times)),
        "counts_nanoseconds": all(stream.facts["unit"] == NANOSECONDS for stream in filled),
    }


def matches_of(trace: Trace, select: Mapping[str, Any]) -> Matches:
    """Hold arguments of `select` against a whole trace. It is cheapest after a load."""
    found: dict[str, Any] = {}
    streams = timeline_of(trace).streams
    if select.get("pids") is not None:
        found["missing_tasks"] = missing = _missing_tasks(trace, listed(select["pids"]))
        if any(isinstance(task, str) for task in missing):
            names = {name for each in streams for name in task_names.names_of(each).names.values}
            found["names"] = tuple(sorted(names - {UNKNOWN_TASK}))
    if select.get("tgids") is not None:
        tasks = [*map(task_names.tasks_of, streams)]
        found["missing_processes"] = missing = tuple(
            each
            for each in listed(select["tgids"])
            if not any(len(t.of_processes([each])) for t in tasks)
        )
        if missing:
            names = {name for each in tasks for name in each.processes.compacted().values}
            found["processes"] = tuple(sorted(names))
    if select.get("cpus") is not None:
        absent = _without_records(trace, "cpu", listed(select["cpus"]))
        found["missing_cpus"] = frozenset(_unmentioned(trace, "cpu", absent))
        if found["missing_cpus"]:
            every = {*range(max(stream.facts["cpu_count"] for stream in streams))}
            found["cpus"] = frozenset(every - _without_records(trace, "cpu", every))
    if select.get("start") is not None or select.get("end") is not None:
        found |= _window(trace, select.get("start"), select.get("end"))
    return Matches(**found)


def _cpus_text(cpus: Iterable[int]) -> str:
    """Such as "0-3,6"."""
    runs = groupby(enumerate(sorted(cpus)), lambda pair: pair[1] - pair[0])
    ends = ((run[0][1], run[-1][1]) for run in ([*group] for _, group in runs))
    return ",".join(str(first) if first == last else f"{first}-{last}" for first, last in ends)


def mismatch(all_matches: Sequence[Matches], cpu_ranges: Iterable[range]) -> str | None:
    """Describe the first choice that matches nothing in any of the traces, if there is one."""
    if not all_matches:
        return None
    for task in all_matches[0].missing_tasks:
        if all(task in each.missing_tasks for each in all_matches):
            if not isinstance(task, str):
                return f"no task has the pid {task}."
            names = sorted({name for each in all_matches for name in each.names})
            near = suggest(task[:LONGEST_NAME], names)
            return f"no task's name matches {task!r}.{near}"
    for process in all_matches[0].missing_processes:
        if all(process in each.missing_processes for each in all_matches):
            names = sorted({name for each in all_matches for name in each.processes})
            near = suggest(process[:LONGEST_NAME], names) if isinstance(process, str) else ""
            return f"no task is known to be in the process {process!r}.{near}"
    for cpus in cpu_ranges:
        if all(each.missing_cpus.issuperset(cpus) for each in all_matches):
            real = _cpus_text({cpu for each in all_matches for cpu in each.cpus}) or "none"
            return f"there are no records of CPU {_cpus_text(cpus)}. The CPUs with records: {real}."
    if not all(each.misses_window for each in all_matches):
        return None
    times = [time for each in all_matches for time in each.span or ()]
    if not times:
        return "the window matches nothing, as there are no records."
    text = seconds_text if all(each.counts_nanoseconds for each in all_matches) else str
    return (
        "the window holds none of the recorded time, "
        f"which runs from {text(min(times))} to {text(max(times))}."
    )
