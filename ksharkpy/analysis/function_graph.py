"""Calls of the kernel's functions."""

from typing import Any

import numpy as np

from ksharkpy.analysis.apply_view import samples_in_view
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.runner import Measured, collect, load
from ksharkpy.analysis.span_tracker import pair_up, replaced, task_events
from ksharkpy.engine.constants import SpanOption, SpanRole
from ksharkpy.evidence.machine_events import FieldSpec, MachineEvents
from ksharkpy.tables.columns import StringColumn, labelled
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace

GRAPH_ENTRY, GRAPH_EXIT = "ftrace/funcgraph_entry", "ftrace/funcgraph_exit"


def _function_tags(records: Table, are_addresses: bool) -> Any:
    """A text names the function at its entry, but not always at its exit."""
    depths = records["depth"].astype(np.int64)
    return records["func"].astype(np.int64) * 4096 + depths if are_addresses else depths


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
        spans, counts = samples_in_view(
            machine, *pair_up(machine, inputs, ("first_value", "self_time"), options)
        )
        called = entries[["func", "depth"]][spans["first_value"]]
        names = called.raw_columns["func"]
        if not isinstance(names, StringColumn):
            symbols = machine.file.symbols
            names = labelled(
                np.asarray(names), lambda address: symbols.name_at(address) or hex(address)
            )
        return replaced(spans, {"name": names, "depth": called["depth"]}), counts

    needs = dict.fromkeys((GRAPH_ENTRY, GRAPH_EXIT), FieldSpec(("depth",), others=("func",)))
    machines = load(
        trace, needs, "function_graph", "-p function_graph", [[GRAPH_ENTRY], [GRAPH_EXIT]]
    )
    return collect(trace, machines, measure, "functions", ["name"])
