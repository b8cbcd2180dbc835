"""Calls of the kernel's functions."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.gaps import crosses
from ksharkpy.analysis.apply_view import Measured, samples_in_view
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.proof import Scope, prove, spans_in_view
from ksharkpy.analysis.runner import collect, load, missing_events
from ksharkpy.analysis.span_tracker import pair_up, replaced, span_events
from ksharkpy.engine.constants import ANY_CPU, Exclusion, SpanOption, SpanRole
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.errors import ClockError
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.tables.columns import StringColumn, labelled, masked
from ksharkpy.tables.table import Table, stack
from ksharkpy.trace.trace import Trace

ENTRIES = ("ftrace/funcgraph_entry", "ftrace/fgraph_retaddr_entry")
EXIT = "ftrace/funcgraph_exit"
NEEDS = {
    **dict.fromkeys(ENTRIES, FieldSpec(("depth",), others=("func",))),
    EXIT: FieldSpec(("depth",), {"duration": -1}, ("func", "calltime", "rettime")),
}
TASK_EXITS = ("do_exit", "do_group_exit", "do_task_dead", "kthread_exit", "make_task_dead")
DEEPEST = 4096
STAMP_ERROR = 1000
"""A text rounds its stamps to microseconds."""


def _contexts(records: Table) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each task has a stack of calls. So has each CPU, for its idle task or an unknown one."""
    pids = records["common_pid"]
    return pids, np.where(pids > 0, 0, records["common_cpu"])


def _events(role: SpanRole, records: Table, first_row: int, has_addresses: bool) -> EventColumns:
    """A text names the function at its entry, but not always at its exit."""
    tags = records["depth"].astype(np.int64)
    if has_addresses:
        tags += records["func"].astype(np.int64) * DEEPEST
    return span_events(role, records, _contexts(records), tags, first_row + np.arange(len(records)))


def _functions_of(records: Table) -> Table:
    """The columns that describe a call. A text need not name the function of a closing brace."""
    unnamed = StringColumn.of(np.full(len(records), -1, np.int32), [])
    return Table({"func": records.raw_columns.get("func", unnamed), "depth": records["depth"]})


def _names(machine: MachineEvents, called: Table) -> StringColumn:
    names = called.raw_columns["func"]
    if isinstance(names, StringColumn):
        return names
    symbols = machine.file.symbols
    return labelled(np.asarray(names), lambda address: symbols.name_at(address) or hex(address))


def _mark_last_calls(excluded: Table, names: StringColumn) -> None:
    """A task that exits leaves its calls open, and they do not go on to the recording's end."""
    is_open = (excluded["first_value"] >= 0) & (excluded["exclusion"] == Exclusion.EDGE)
    is_exit = np.array([name in TASK_EXITS for name in (*names.values, "")])[names.codes]
    has_exited = np.isin(excluded["pid"], excluded["pid"][is_open & is_exit])
    excluded["exclusion"][is_open & has_exited] = Exclusion.UNPAIRED


def _time_within(exits: Table, lengths: NDArray[Any], starts: NDArray[Any]) -> NDArray[np.int64]:
    """For each exit, the sum of the lengths of the calls that its own call made.

    A call belongs to its stack's next exit that is one level up, unless that call began later.
    """
    pids, cpus = _contexts(exits)
    stacks = pd.factorize((pids.astype(np.int64) << 32) + cpus)[0]
    levels = stacks * (DEEPEST + 1) + np.clip(exits["depth"].astype(np.int64), 0, DEEPEST - 1) + 1
    rows = np.arange(len(exits))
    order = np.argsort(levels, kind="stable")
    ranks = np.searchsorted(levels[order], [levels, levels - 1])
    found = np.searchsorted((ranks[0] * len(rows) + rows)[order], ranks[1] * len(rows) + rows)
    parents = order[np.minimum(found, len(rows) - 1)]
    is_inner = (levels[parents] == levels - 1) & (parents > rows) & (starts[parents] <= exits["ts"])
    within = np.zeros(len(exits), np.int64)
    np.add.at(within, parents[is_inner], np.maximum(lengths[is_inner], 0))
    return within


def _recorded_lengths(exits: Table) -> NDArray[np.int64]:
    """The kernel's own measure of each call, which is what a text prints; -1 without one."""
    if "calltime" not in exits or "rettime" not in exits:
        return np.asarray(exits["duration"], np.int64)
    lengths = (exits["rettime"] - exits["calltime"]).astype(np.int64)
    return np.asarray(np.ma.filled(lengths, exits["duration"]))


def _use_recorded_lengths(
    exits: Table, recorded: NDArray[np.int64], spans: Table, measured: Measured
) -> Measured:
    """Stamps are coarser in a text, and include the time that writing the records took.

    `spans` are all that were paired, whatever the view.
    """
    lengths, starts = recorded.copy(), exits["ts"].copy()
    paired = spans["last_value"]
    starts[paired] = spans["start"]
    by_stamps = spans["end"] - spans["start"]
    lengths[paired] = np.where(recorded[paired] < 0, by_stamps, recorded[paired])
    self_times = np.maximum(lengths - _time_within(exits, lengths, starts), 0)
    calls = measured.spans
    calls["end"] = calls["start"] + lengths[calls["last_value"]]
    calls["self_time"] = self_times[calls["last_value"]]
    return measured


def _from_pairs(machine: MachineEvents, exits: Table) -> tuple[Measured, Table]:
    """Pair entries with exits. A call's `first_value` is its row in the second table."""
    entries = [machine.tables[event] for event in ENTRIES if event in machine.tables]
    has_addresses = all(
        type(each.raw_columns.get("func")) is np.ndarray for each in (*entries, exits)
    )
    first_rows = np.cumsum([0, *map(len, entries)])
    inputs = [
        _events(SpanRole.BEGIN, each, first_row, has_addresses)
        for each, first_row in zip(entries, first_rows, strict=False)
    ]
    inputs.append(_events(SpanRole.END, exits, 0, has_addresses))
    options = SpanOption.NEST | SpanOption.BY_TASK | SpanOption.UNWIND
    spans, excluded = pair_up(machine, inputs, ("first_value", "last_value", "self_time"), options)
    called = stack([_functions_of(each) for each in entries])
    _mark_last_calls(excluded, _names(machine, called[excluded["first_value"]]))
    measured = spans_in_view(machine, *prove(machine, spans, excluded, Scope.TASK))
    recorded = _recorded_lengths(exits)
    if (recorded > 0).any():
        measured = _use_recorded_lengths(exits, recorded, spans, measured)
    return measured, called


def _from_exits(machine: MachineEvents, exits: Table) -> tuple[Measured, Table]:
    """With `tracing_thresh` the kernel records only exits, each of which says its call's length."""
    lengths = _recorded_lengths(exits)
    if (lengths < 0).all():
        raise missing_events(machine.file.path, "funcgraph_entry", "-p function_graph")
    starts = exits["ts"] - lengths if machine.has_stamps else exits["ts"]
    earliest = starts - STAMP_ERROR if machine.has_stamps else np.zeros_like(starts)
    self_times = np.maximum(lengths - _time_within(exits, lengths, earliest), 0)
    ends = starts + lengths
    calls = Table(
        {
            "start": starts,
            "end": ends,
            "cpu": exits["common_cpu"],
            "pid": exits["common_pid"],
            "first_value": np.arange(len(exits)),
            "self_time": self_times,
        }
    )
    if (may_lack_calls := crosses(machine.gaps, ANY_CPU, starts, ends)).any():
        calls["self_time"] = masked(self_times, may_lack_calls)
    excluded = calls[lengths < 0]
    excluded["exclusion"] = np.full(len(excluded), Exclusion.UNPAIRED, np.int8)
    excluded["bound"] = np.zeros(len(excluded), np.int8)
    calls = calls[lengths >= 0]
    calls = calls[np.lexsort([-calls["end"], calls["start"]])]
    return samples_in_view(machine, calls, excluded), _functions_of(exits)


def _measure(machine: MachineEvents) -> Measured:
    exits = machine.tables[EXIT]
    if not machine.has_stamps and (exits["duration"] < 0).any():
        raise ClockError(
            f"{machine.file.path}: the graph shows neither stamps nor lengths. Print it with the "
            "trace option funcgraph-duration or funcgraph-abstime."
        )
    measured, called = (_from_pairs if machine.has_any(ENTRIES) else _from_exits)(machine, exits)
    if not machine.has_stamps:
        measured = measured._replace(uncertain=measured.uncertain[:0], bounds=measured.bounds[:0])

    def describe(calls: Table) -> Table:
        own = called[calls["first_value"]]
        return replaced(calls, {"name": _names(machine, own), "depth": own["depth"]})

    return measured.described(describe)


def functions(trace: Trace) -> Intervals:
    """Measure each call of a kernel function that the function_graph tracer recorded.

    :param trace: A trace of that tracer. Its exits are enough, as `tracing_thresh` leaves them.
    :return: One row for each call, with its `name`, its `depth` in the task's stack, and
        `self_time`, which leaves out the recorded calls within it. A function without a symbol is
        named by its address. In a text without stamps, `start` and `end` are missing.
    :raises MissingEventError: If the calls were not recorded.
    :raises ClockError: If the trace's clock counts ticks.

    >>> import pathlib, tempfile
    >>> path = pathlib.Path(tempfile.mkdtemp(), "graph.txt")
    >>> _ = path.write_text(
    ...     "cat-7 [000] 1.000100: funcgraph_entry: func=0x1000 depth=0\\n"
    ...     "cat-7 [000] 1.000350: funcgraph_exit: func=0x1000 depth=0\\n"
    ... )
    >>> ks.analysis.functions(ks.open(path)).frame[["depth", "duration"]].values.tolist()
    [[0, 250000]]
    """
    machines = load(
        trace, NEEDS, "function_graph", "-p function_graph", [[EXIT]], needs_stamps=False
    )
    calls = collect(trace, machines, _measure, "functions", ["name"])
    if not machines[0].has_stamps:
        calls.frame["start"] = calls.frame["end"] = pd.array([pd.NA] * len(calls), "Int64")
    return calls
