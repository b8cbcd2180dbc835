"""System calls, and the kernel's functions."""

import re
from typing import Any

import numpy as np

from ksharkpy.analysis.apply_view import samples_in_view
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.runner import Measured, collect, load
from ksharkpy.analysis.span_tracker import pair_up, replaced, task_events
from ksharkpy.engine.constants import Exclusion, SpanOption, SpanRole
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.evidence.machine_events import FieldSpec, MachineEvents
from ksharkpy.tables.columns import StringColumn, labelled
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace

RAW_ENTER, RAW_EXIT = "raw_syscalls/sys_enter", "raw_syscalls/sys_exit"
NAMED = re.compile(r"syscalls/sys_(enter|exit)_(.*)")
NEVER_RETURN = ("exit", "exit_group", "rt_sigreturn", "sigreturn")
FORKS = ("clone", "clone3", "fork", "vfork")
ARCHITECTURES = {
    r"i[3-6]86|x86": "i386",
    r"amd64|x86-64": "x86_64",
    r"aarch64.*": "arm64",
    r"armv\d.*": "arm",
    r"ppc64.*": "powerpc64",
    r"ppc": "powerpc",
}
"""From `uname -m` to the names of the system-calls package, where they differ."""

GRAPH_ENTRY, GRAPH_EXIT = "ftrace/funcgraph_entry", "ftrace/funcgraph_exit"


def _syscall_names(arch: str | None, machine: str) -> dict[int, str]:
    import system_calls

    tables = system_calls.syscalls()
    name = arch or machine
    name = next((own for usual, own in ARCHITECTURES.items() if re.fullmatch(usual, name)), name)
    if name in tables.archs():
        return tables.load_reverse_arch_table(name)
    if arch is not None:
        raise ValueError(f"there is no architecture {arch!r}; there are {tables.archs()}")
    return {}


def _syscall_needs(machine: MachineEvents) -> dict[str, FieldSpec]:
    number = {"__syscall_nr": -1}
    return {
        RAW_ENTER: FieldSpec(("id",)),
        RAW_EXIT: FieldSpec(("id", "ret")),
        **dict.fromkeys(machine.events_matching("syscalls/sys_enter_*"), FieldSpec((), number)),
        **dict.fromkeys(
            machine.events_matching("syscalls/sys_exit_*"), FieldSpec(("ret",), number)
        ),
    }


def _raw_inputs(machine: MachineEvents) -> list[EventColumns]:
    return [
        task_events(role, records, records["id"], records["ret"] if role == SpanRole.END else 0)
        for role, event in ((SpanRole.BEGIN, RAW_ENTER), (SpanRole.END, RAW_EXIT))
        if (records := machine.tables.get(event)) is not None
    ]


def _named_inputs(
    machine: MachineEvents, numbers: dict[str, int]
) -> tuple[list[EventColumns], dict[int, str]]:
    """Tags are the calls' numbers. Where nothing tells one, it gets a negative tag."""
    events = [
        (match[1], match[2], table)
        for event, table in machine.tables.items()
        if (match := NAMED.match(event))
    ]
    tags: dict[str, int] = {}
    for _, name, records in events:
        recorded = int(records["__syscall_nr"][:1].max(initial=-1))
        tags.setdefault(name, recorded if recorded >= 0 else numbers.get(name, -2 - len(tags)))
    inputs = [
        task_events(SpanRole.END, records, tags[name], records["ret"])
        if side == "exit"
        else task_events(SpanRole.BEGIN, records, tags[name])
        for side, name, records in events
    ]
    return inputs, {tag: name for name, tag in tags.items()}


def syscalls(trace: Trace, arch: str | None = None) -> Intervals:
    """From entry to exit, for each thread, with the call's `nr`, `name` and `ret`.

    `arch`, such as "x86_64" or "arm64", is for files that do not name theirs. Without it, their
    calls are named by number.
    """

    def measure(machine: MachineEvents) -> Measured:
        names = _syscall_names(arch, machine.file.facts["machine"])
        inputs = _raw_inputs(machine)
        named_inputs, recorded = _named_inputs(machine, {name: nr for nr, name in names.items()})
        # The two kinds repeat each other, and either may have been filtered.
        inputs = max(inputs, named_inputs, key=lambda kind: sum(len(each.records) for each in kind))
        names = recorded | names
        spans, excluded = pair_up(machine, inputs, ("tag", "last_value"), SpanOption.BY_TASK)

        def is_among(table: Table, calls: tuple[str, ...]) -> Any:
            return np.isin(table["tag"], [nr for nr, name in names.items() if name in calls])

        is_child = (
            is_among(excluded, FORKS)
            & (excluded["first_value"] < 0)
            & (excluded["last_value"] == 0)
        )
        excluded["exclusion"][is_child | is_among(excluded, NEVER_RETURN)] = Exclusion.UNPAIRED
        spans, counts = samples_in_view(machine, spans, excluded)
        own = {
            "nr": spans["tag"] if inputs is not named_inputs else np.maximum(spans["tag"], -1),
            "name": labelled(spans["tag"], lambda nr: names.get(nr, str(nr))),
            "ret": spans["last_value"],
        }
        return replaced(spans, own), counts

    machines = load(trace, _syscall_needs, "system call", "-e raw_syscalls")
    return collect(trace, machines, measure, "system calls", ["name"])


def _function_tags(records: Table, are_addresses: bool) -> Any:
    """A text names the function at its entry, but not always at its exit."""
    depths = records["depth"].astype(np.int64)
    return records["func"].astype(np.int64) * 4096 + depths if are_addresses else depths


def functions(trace: Trace) -> Intervals:
    """Each call that function_graph recorded, with its `name`, `depth` and `self_time`."""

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
