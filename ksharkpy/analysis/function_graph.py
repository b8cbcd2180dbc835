"""Calls of the kernel's functions."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.gaps import crosses
from ksharkpy.analysis.apply_view import Measured, samples_in_view
from ksharkpy.analysis.proof import Scope, prove, spans_in_view
from ksharkpy.analysis.runner import Measurement, analysis, load, missing_events
from ksharkpy.analysis.span_tracker import Paired, Pairer, replaced, span_events
from ksharkpy.engine.constants import ANY_CPU, Exclusion, SpanOption, SpanRole
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.errors import ClockError
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.tables.columns import StringColumn, labelled, masked
from ksharkpy.tables.table import Table, stack, without
from ksharkpy.trace.trace import Trace

ENTRIES = ("ftrace/funcgraph_entry", "ftrace/fgraph_retaddr_entry")
EXIT = "ftrace/funcgraph_exit"
NEEDS = {
    **dict.fromkeys(ENTRIES, FieldSpec(("depth",), others=("func",))),
    EXIT: FieldSpec(("depth",), {"duration": -1}, ("func", "calltime", "rettime")),
}
TASK_EXITS = ("do_exit", "do_group_exit", "do_task_dead", "kthread_exit", "make_task_dead")
EXIT_PLACE = ["ts", "common_cpu", "common_pid", "depth"]
DEEPEST = 4096
STAMP_ERROR = 1000
"""A text rounds its stamps to microseconds."""


def _contexts(records: Table) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each task has a stack of calls. So has each CPU, for its idle task or an unknown one."""
    pids = records["common_pid"]
    return pids, np.where(pids > 0, 0, records["common_cpu"])


def _events(role: SpanRole, records: Table, values: Any, has_addresses: bool) -> EventColumns:
    """A text names the function at its entry, but not always at its exit."""
    tags = records["depth"].astype(np.int64)
    if has_addresses:
        tags += records["func"].astype(np.int64) * DEEPEST
    return span_events(role, records, _contexts(records), tags, values)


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


class _SelfTimes:
    """A call belongs to its stack's next exit one level up, unless that call began later."""

    def __init__(self) -> None:
        self._orphans: list[Table] = []
        """These calls have ended in earlier pieces, and their callers have not."""

    def of(self, exits: Table, lengths: NDArray[Any], starts: NDArray[Any]) -> NDArray[np.int64]:
        """For each exit of the next piece, give its length less that of the calls that it made."""
        own = {**exits[EXIT_PLACE].raw_columns, "length": lengths, "start": starts}
        calls = stack([*self._orphans, Table(own)])
        pids, cpus = _contexts(calls)
        stacks = pd.factorize((pids.astype(np.int64) << 32) + cpus)[0]
        depths = np.clip(calls["depth"].astype(np.int64), 0, DEEPEST - 1)
        levels, rows = stacks * (DEEPEST + 1) + depths + 1, np.arange(len(calls))
        order = np.argsort(levels, kind="stable")
        ranks = np.searchsorted(levels[order], [levels, levels - 1])
        found = np.searchsorted((ranks[0] * len(rows) + rows)[order], ranks[1] * len(rows) + rows)
        parents = order[np.minimum(found, len(rows) - 1)]
        has_parent = (levels[parents] == levels - 1) & (parents > rows)
        is_inner = has_parent & (calls["start"][parents] <= calls["ts"])
        within = np.zeros(len(calls), np.int64)
        np.add.at(within, parents[is_inner], np.maximum(calls["length"][is_inner], 0))
        self._orphans = [calls[~has_parent & (depths > 0)]]
        return np.maximum(lengths - within[len(calls) - len(exits) :], 0)


def _recorded_lengths(exits: Table) -> NDArray[np.int64]:
    """The kernel's own measure of each call, which is what a text prints; -1 without one."""
    if "calltime" not in exits or "rettime" not in exits:
        return np.asarray(exits["duration"], np.int64)
    lengths = (exits["rettime"] - exits["calltime"]).astype(np.int64)
    return np.asarray(np.ma.filled(lengths, exits["duration"]))


def _any_exit(machine: MachineEvents, test: Callable[[Table], NDArray[np.bool_]]) -> bool:
    return any(test(piece.tables[EXIT]).any() for piece in machine.pieces([EXIT]))


def _use_recorded_lengths(exits: Table, paired: Paired, self_times: _SelfTimes) -> None:
    """Stamps are coarser in a text, and include the time that writing the records took."""
    spans, excluded, _ = paired
    lengths, starts = _recorded_lengths(exits).copy(), exits["ts"].copy()
    rows = spans["last_value"]
    starts[rows] = spans["start"]
    lengths[rows] = np.where(lengths[rows] < 0, spans["end"] - spans["start"], lengths[rows])
    spans["self_time"] = self_times.of(exits, lengths, starts)[rows]
    spans["length"], excluded["length"] = lengths[rows], np.zeros(len(excluded), np.int64)


def _pair_calls(machine: MachineEvents) -> Iterator[Paired]:
    """Pair entries with exits. If the kernel has measured the calls, they get a `length`."""
    has_lengths = _any_exit(machine, lambda exits: _recorded_lengths(exits) > 0)
    options = SpanOption.NEST | SpanOption.BY_TASK | SpanOption.UNWIND
    pairer = Pairer(machine, ("first_value", "last_value", "self_time"), options)
    self_times = _SelfTimes()
    for piece in machine.pieces(NEEDS):
        has_addresses = all(
            type(each.raw_columns.get("func")) is np.ndarray for each in piece.tables.values()
        )
        exits = piece.tables.pop(EXIT)
        inputs = [
            _events(SpanRole.BEGIN, entries, pairer.begin(_functions_of(entries)), has_addresses)
            for entries in piece.tables.values()
        ]
        inputs.append(_events(SpanRole.END, exits, np.arange(len(exits)), has_addresses))
        paired = pairer.push(piece, inputs)
        if piece.is_last and len(paired.begun):
            names = _names(machine, paired.begun[paired.excluded["first_value"]])
            _mark_last_calls(paired.excluded, names)
        if has_lengths:
            _use_recorded_lengths(exits, paired, self_times)
        yield paired


def _calls_of_exits(machine: MachineEvents) -> Iterator[Paired]:
    """With `tracing_thresh` the kernel records only exits, each of which says its call's length."""
    if not _any_exit(machine, lambda exits: _recorded_lengths(exits) >= 0):
        raise missing_events(machine.file.path, "funcgraph_entry", "-p function_graph")
    self_times = _SelfTimes()
    for exits in (piece.tables[EXIT] for piece in machine.pieces([EXIT])):
        lengths = _recorded_lengths(exits)
        starts = exits["ts"] - lengths if machine.has_stamps else exits["ts"]
        earliest = starts - STAMP_ERROR if machine.has_stamps else np.zeros_like(starts)
        calls = Table(
            {
                "start": starts,
                "end": starts + lengths,
                "cpu": exits["common_cpu"],
                "pid": exits["common_pid"],
                "first_value": np.arange(len(exits)),
                "self_time": self_times.of(exits, lengths, earliest),
            }
        )
        if (may_lack_calls := crosses(machine.gaps, ANY_CPU, starts, calls["end"])).any():
            calls["self_time"] = masked(calls["self_time"], may_lack_calls)
        excluded = calls[lengths < 0]
        excluded["exclusion"] = np.full(len(excluded), Exclusion.UNPAIRED, np.int8)
        excluded["bound"] = np.zeros(len(excluded), np.int8)
        calls = calls[lengths >= 0]
        calls = calls[np.lexsort([-calls["end"], calls["start"]])]
        yield Paired(calls, excluded, _functions_of(exits))


def _find_calls(machine: MachineEvents) -> Iterator[Paired]:
    if not machine.has_stamps and _any_exit(machine, lambda exits: exits["duration"] < 0):
        raise ClockError(
            f"{machine.file.path}: the graph shows neither stamps nor lengths. Print it with the "
            "trace option funcgraph-duration or funcgraph-abstime."
        )
    if not machine.has_any(ENTRIES):
        return _calls_of_exits(machine)
    return prove(machine, partial(_pair_calls, machine), Scope.TASK)


def _measure(machine: MachineEvents) -> Iterator[Measured]:
    def describe(called: Table, calls: Table) -> Table:
        own = called[calls["first_value"]]
        calls = without(calls, "length")
        return replaced(calls, {"name": _names(machine, own), "depth": own["depth"]})

    for spans, excluded, called in machine.kept_parts("functions", partial(_find_calls, machine)):
        in_view = spans_in_view if machine.has_any(ENTRIES) else samples_in_view
        found = in_view(machine, spans, excluded)
        if "length" in found.spans:
            found.spans["end"] = found.spans["start"] + found.spans["length"]
        if not machine.has_stamps:
            found = found._replace(uncertain=found.uncertain[:0], bounds=found.bounds[:0])
        yield found.described(partial(describe, called))


@analysis
def functions(trace: Trace) -> Measurement:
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
    return Measurement(trace, machines, _measure, "functions", ["name"])
