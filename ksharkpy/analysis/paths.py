"""The critical path of a span: the chain of tasks that it waited for."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.analysis import path_stretches
from ksharkpy.analysis.extents import extent_within
from ksharkpy.analysis.intervals import Intervals, as_row
from ksharkpy.analysis.path_result import CriticalPath
from ksharkpy.analysis.path_stretches import TaskStretches
from ksharkpy.analysis.runner import excluded_by_reason, missing_events, notes_of, to_frame
from ksharkpy.analysis.scheduler_tracker import EXCLUSIONS, STATE_NAMES
from ksharkpy.engine import _engine
from ksharkpy.engine.constants import MOST_PATH_PARTS, PATH_PART, Exclusion, State
from ksharkpy.engine.rows import order_of, taken
from ksharkpy.evidence.machine_events import MachineEvents, machines_of
from ksharkpy.evidence.scheduler_events import SWITCH, WAKES
from ksharkpy.load.parts import in_parts
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.text import counted, duration_text, seconds_text

SPAN = ("start", "end", "pid")
TO_RECORD = "-e sched_switch -R stacktrace -e sched_waking"


def _rows_of(given: Any) -> pd.DataFrame:
    if isinstance(given, Intervals):
        rows = given.known
    elif isinstance(given, pd.DataFrame | Table):
        rows = given if isinstance(given, pd.DataFrame) else given.to_pandas()
    else:
        row = as_row(given)
        label = getattr(given, "name", None) if isinstance(given, pd.Series) else row.get("Index")
        names = [name for name in (*SPAN, "stream") if name in row]
        rows = pd.DataFrame({name: [row[name]] for name in names}, [label or 0])
    for name in SPAN:
        if name not in rows or rows[name].hasnans:
            raise ValueError(
                f"a critical path needs rows with a start, an end and a pid: no {name!r}"
            )
    return rows


def _by_machine(trace: Trace, rows: pd.DataFrame) -> Iterator[tuple[MachineEvents, pd.DataFrame]]:
    machines = machines_of(timeline_of(trace))
    if len(machines) == 1 or len(rows) == 0:
        yield machines[0], rows
        return
    if "stream" not in rows or not rows["stream"].isin([each.id for each in machines]).all():
        raise ValueError("the trace has several machines, so the row needs its 'stream'")
    for machine in machines:
        if len(own := rows[rows["stream"] == machine.id]):
            yield machine, own


def _walk(machine: MachineEvents, found: TaskStretches, rows: pd.DataFrame) -> NDArray[Any]:
    """Give the PATH_PART of each span, in order of time within it."""
    spans = np.column_stack([rows[name].to_numpy(np.int64) for name in SPAN])
    spans[:, :2] -= machine.clock_offset
    (first, last), (starts, ends, pids) = machine.span, spans.T
    if ((starts > ends) | (ends < first) | (starts > last) | (abs(pids) >= 2**31)).any():
        raise ValueError(f"{machine.file.path}: the row is not of this trace")
    parts = _engine.walk_paths(found.stretches.view(np.int64), spans.ravel())
    if parts is None:
        raise ValueError(
            f"{machine.file.path}: the paths of these {len(rows):,} rows have more than "
            f"{MOST_PATH_PARTS:,} parts. Choose fewer rows, or shorter ones."
        )
    return np.frombuffer(parts, PATH_PART)[::-1]


def _parts(machine: MachineEvents, found: TaskStretches, rows: pd.DataFrame) -> Table:
    parts = _walk(machine, found, rows)
    states, is_seen = np.full(len(parts), State.UNSEEN), parts["stretch"] >= 0
    states[is_seen] = found.stretches["label"][parts["stretch"][is_seen]]
    states[states == State.DEAD] = State.UNSEEN
    states[parts["is_waking"] > 0] = State.RUNNABLE
    # A wait starts at the waking, a little before the task's state changes.
    continues = (np.diff(parts["span"]) == 0) & (np.diff(parts["pid"]) == 0)
    continues &= (parts["is_waking"][:-1] > 0) & (states[1:] == State.RUNNABLE)
    is_last = np.append(~continues, True)[: len(parts)]
    table = found.details[parts["stretch"][is_last]]
    table["start"] = parts["start"][np.append(True, ~continues)[: len(parts)]]
    for name in ("end", "pid"):
        table[name] = parts[name][is_last]
    states = states[is_last]
    for name in ("blocked_in", "waker_context"):
        table.raw_columns[name].codes[states < State.SLEEPING] = -1
    table["state"] = StringColumn.of(states, STATE_NAMES)
    table["row"] = rows.index.to_numpy()[parts["span"][is_last]]
    table["exclusion"] = EXCLUSIONS[states]
    order = [
        "start",
        "end",
        "cpu",
        "pid",
        "state",
        "blocked_in",
        "waker_context",
        "row",
        "exclusion",
    ]
    return taken(table[order], order_of(table["start"]))


def _notes(machine: MachineEvents, found: TaskStretches) -> list[str]:
    if not machine.has_any(WAKES):
        return ["no waker is known: record sched_waking too"]
    if found.lacks_contexts:
        return ["a waker may be an interrupt, so none is followed: keep the records' flags"]
    return []


def _title(machine: MachineEvents, rows: pd.DataFrame) -> str:
    if len(rows) != 1:
        return f"critical paths of {counted(len(rows), 'span')}"
    start, end, pid = (int(rows[name].iloc[0]) for name in SPAN)
    [comm] = machine.comms(np.array([pid]), np.array([end - machine.clock_offset])).array
    times = f"from {seconds_text(start)} to {seconds_text(end)}"
    return f"critical path of {duration_text(end - start)} of {comm}-{pid}, {times}"


def critical_path(trace: Trace, row: Any) -> CriticalPath:
    """Find, for each moment of a span, the task on whose progress it waited.

    While the span's task sleeps, the path is that of the task that woke it, and so on. It does not
    cross where an interrupt or a timer did the waking: that sleep is then itself on the path.

    :param trace: A trace with `sched_switch` and `sched_waking`. With the stacks of the switches,
        the path also says where each sleep was. A view makes no difference.
    :param row: A row with a `start`, an `end` and a `pid`, such as `marker_spans(trace).worst(1)`.
        Given several rows, or a whole result, it finds the path of each.
    :return: Parts that sum to each row. They have the task's `state`, as in `task_states`, and for
        a sleep `blocked_in` and the `waker_context`. `row` is the label of their row.
    :raises MissingEventError: If no switches were recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.
    :raises ValueError: If a row lacks one of those columns, or is not of this trace.

    >>> chain = ks.open(ks.sample("stacks"))
    >>> sleeps = ks.analysis.off_cpu(chain.select(pids="frontend"))
    >>> reads = sleeps.where("blocked_in == 'anon_pipe_read'")
    >>> path = ks.analysis.critical_path(chain, reads.worst(1))
    >>> path.worst(1)[["comm", "blocked_in"]].values.tolist()
    [['limiter', 'do_nanosleep']]
    """
    timeline, rows = timeline_of(trace), _rows_of(row)
    tables, notes, counts = [], [], np.zeros(len(Exclusion), np.int64)
    for machine, own in _by_machine(trace, rows):
        with in_parts(None):
            machine.load(path_stretches.needs(machine))
        if SWITCH not in machine.events:
            raise missing_events(machine.file.path, "sched_switch", TO_RECORD)
        found = path_stretches.stretches_of(machine)
        parts = _parts(machine, found, own)
        counts += np.bincount(np.asarray(parts.raw_columns.pop("exclusion")), minlength=len(counts))
        tables.append((machine, parts))
        notes += _notes(machine, found)
    extent = None
    if len(rows) == 1:
        extent = extent_within(timeline, machine, *(int(rows[side].iloc[0]) for side in SPAN[:2]))
    return CriticalPath(
        to_frame(trace, tables),
        excluded_by_reason(counts),
        _title(machine, rows),
        len(rows),
        notes=[*notes_of(trace, [each for each, _ in tables]), *dict.fromkeys(notes)],
        extent=extent,
    )
