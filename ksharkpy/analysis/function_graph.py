"""Calls of the kernel's functions."""

from typing import Any

import numpy as np

from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.proof import Scope, prove, spans_in_view
from ksharkpy.analysis.runner import collect, load
from ksharkpy.analysis.span_tracker import pair_up, replaced, task_events
from ksharkpy.engine.constants import Exclusion, SpanOption, SpanRole
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.tables.columns import StringColumn, labelled
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace

GRAPH_ENTRY, GRAPH_EXIT = "ftrace/funcgraph_entry", "ftrace/funcgraph_exit"
EXITS = ("do_exit", "do_group_exit", "do_task_dead", "kthread_exit", "make_task_dead")


def _function_tags(records: Table, are_addresses: bool) -> Any:
    """A text names the function at its entry, but not always at its exit."""
    depths = records["depth"].astype(np.int64)
    return records["func"].astype(np.int64) * 4096 + depths if are_addresses else depths


def _names(machine: MachineEvents, entries: Table) -> StringColumn:
    names = entries.raw_columns["func"]
    if isinstance(names, StringColumn):
        return names
    symbols = machine.file.symbols
    return labelled(np.asarray(names), lambda address: symbols.name_at(address) or hex(address))


def _mark_last_calls(excluded: Table, names: StringColumn) -> None:
    """A task that exits leaves its calls open, and they do not go on to the recording's end."""
    is_open = (excluded["first_value"] >= 0) & (excluded["exclusion"] == Exclusion.EDGE)
    is_exit = np.array([name in EXITS for name in (*names.values, "")])[names.codes]
    has_exited = np.isin(excluded["pid"], excluded["pid"][is_open & is_exit])
    excluded["exclusion"][is_open & has_exited] = Exclusion.UNPAIRED


def functions(trace: Trace) -> Intervals:
    """Measure each call of a kernel function that the function_graph tracer recorded.

    :param trace: A trace with `funcgraph_entry` and `funcgraph_exit` records.
    :return: One row for each call, with its `name`, its `depth` in the task's stack, and
        `self_time`, which leaves out the calls within it. A function without a symbol is named by
        its address.
    :raises MissingEventError: If entries or exits were not recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> import pathlib, tempfile
    >>> path = pathlib.Path(tempfile.mkdtemp(), "graph.txt")
    >>> _ = path.write_text(
    ...     "cat-7 [000] 1.000100: funcgraph_entry: func=0x1000 depth=0\\n"
    ...     "cat-7 [000] 1.000350: funcgraph_exit: func=0x1000 depth=0\\n"
    ... )
    >>> ks.analysis.functions(ks.open(path)).frame[["depth", "duration"]].values.tolist()
    [[0, 250000]]
    """

    def measure(machine: MachineEvents) -> Measured:
        entries, exits = (machine.tables[event] for event in (GRAPH_ENTRY, GRAPH_EXIT))
        are_addresses = all(
            type(each.raw_columns.get("func")) is np.ndarray for each in (entries, exits)
        )
        inputs = [
            task_events(
                SpanRole.BEGIN,
                entries,
                _function_tags(entries, are_addresses),
                np.arange(len(entries)),
            ),
            task_events(SpanRole.END, exits, _function_tags(exits, are_addresses)),
        ]
        options = SpanOption.NEST | SpanOption.BY_TASK | SpanOption.UNWIND
        spans, excluded = pair_up(machine, inputs, ("first_value", "self_time"), options)
        _mark_last_calls(excluded, _names(machine, entries[["func"]][excluded["first_value"]]))

        def describe(calls: Table) -> Table:
            called = entries[["func", "depth"]][calls["first_value"]]
            return replaced(calls, {"name": _names(machine, called), "depth": called["depth"]})

        return spans_in_view(machine, *prove(machine, spans, excluded, Scope.TASK)).described(
            describe
        )

    needs = dict.fromkeys((GRAPH_ENTRY, GRAPH_EXIT), FieldSpec(("depth",), others=("func",)))
    machines = load(
        trace, needs, "function_graph", "-p function_graph", [[GRAPH_ENTRY], [GRAPH_EXIT]]
    )
    return collect(trace, machines, measure, "functions", ["name"])
