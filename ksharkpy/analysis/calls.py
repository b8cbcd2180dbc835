"""System calls."""

import re
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.execs import (
    exec_records,
    falsely_joined_execs,
    joined_execs,
    with_exits_as_entered,
)
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.programs import COMPAT, Programs, find_programs
from ksharkpy.analysis.proof import Scope, drop_bounds, prove, spans_in_view
from ksharkpy.analysis.runner import collect, comms_of, load
from ksharkpy.analysis.span_tracker import pair_up, replaced, task_events
from ksharkpy.analysis.syscall_tables import (
    FORKS,
    NEVER_RETURN,
    SyscallTables,
    tables_for,
)
from ksharkpy.engine.constants import Exclusion, SpanOption, SpanRole
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.engine.work import in_background
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.tables.columns import StringColumn, labelled
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace, timeline_of

RAW_ENTER, RAW_EXIT = "raw_syscalls/sys_enter", "raw_syscalls/sys_exit"
EXEC, FORK = "sched/sched_process_exec", "sched/sched_process_fork"
NAMED = re.compile(r"syscalls/sys_(enter|exit)_(.*)")
LARGEST_LISTED = 1023
USUAL_EXITS = (1, 60, 93, 94, 231, 234, 248, 252)
"""The numbers of exit and exit_group on common architectures."""
SIGRETURN_EXIT = -1
"""The number with which the return from a signal handler ends."""


def _syscall_needs(machine: MachineEvents) -> dict[str, FieldSpec]:
    number = {"__syscall_nr": -1}
    return {
        RAW_ENTER: FieldSpec(("id",)),
        RAW_EXIT: FieldSpec(("id", "ret")),
        EXEC: FieldSpec((), {"old_pid": -1}, is_aside=True),
        FORK: FieldSpec((), {"child_pid": -1}, is_aside=True),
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


def _paired(machine: MachineEvents, inputs: list[EventColumns]) -> tuple[Table, Table]:
    return pair_up(machine, inputs, ("tag", "last_value"), SpanOption.BY_TASK)


def _names(numbers: NDArray[Any], table: dict[int, str]) -> StringColumn:
    def name(number: int) -> str:
        return table.get(number, str(number))

    largest = int(numbers.view(np.uint64).max(initial=0))
    if largest > LARGEST_LISTED:
        return labelled(numbers, name)
    # Small numbers are their own places in a list, which is faster than hashing them.
    return StringColumn.of(numbers, [*map(name, range(largest + 1))])


def _with_compat_names(calls: Table, tables: SyscallTables, programs: Programs) -> StringColumn:
    """Each call's name by the table of the program that made it."""
    native, is_compat = _names(calls["tag"], tables.native), programs.is_compat(calls)
    compat = _names(calls["tag"][is_compat], tables.compat)
    native.codes[is_compat] = compat.codes + len(native.values)
    return StringColumn.of(native.codes, [*native.values, *compat.values])


def _mark_one_sided(excluded: Table) -> NDArray[np.bool_]:
    """Calls that never return, and a child's return from its fork, are not cut by anything."""

    def is_among(calls: tuple[str, ...]) -> NDArray[np.bool_]:
        return np.isin(excluded["name"], calls)

    is_child = is_among(FORKS) & (excluded["first_value"] < 0) & (excluded["last_value"] == 0)
    # Where calls have no names, these numbers may be an exit.
    may_exit = is_among(tuple(map(str, USUAL_EXITS))) & (excluded["exclusion"] == Exclusion.EDGE)
    may_exit &= excluded["first_value"] >= 0
    is_one_sided = (
        is_child | may_exit | is_among(NEVER_RETURN) | (excluded["tag"] == SIGRETURN_EXIT)
    )
    excluded["exclusion"][is_one_sided] = Exclusion.UNPAIRED
    return is_one_sided


def _note_lone_events(machine: MachineEvents, spans: Table, excluded: Table) -> None:
    """A call that has both its events elsewhere, and only one here, lost the other unseen."""
    lone = excluded[excluded["exclusion"] == Exclusion.UNPAIRED]
    if len(lone):
        machine.note_missing_events(lone["end"][np.isin(lone["tag"], spans["tag"])])


def _measure(machine: MachineEvents, arch: str | None) -> Measured:
    tables = tables_for(arch, machine.file.facts["machine"])
    # These two are only evidence, so a view that hides them hides no call.
    execs, forks = exec_records(machine.tables.pop(EXEC, None)), machine.tables.pop(FORK, None)
    raw = _raw_inputs(machine)
    named, recorded = _named_inputs(
        machine, {name: nr for nr, name in sorted(tables.native.items(), reverse=True)}
    )
    # The two kinds repeat each other, and either may have been filtered.
    inputs = max(raw, named, key=lambda kind: sum(len(each.records) for each in kind))
    if inputs is raw:
        recorded = {nr: name for nr, name in recorded.items() if nr >= 0}
    # The kernel writes no named events for 32-bit programs.
    tables = SyscallTables(
        tables.arch, recorded | tables.native, tables.compat if inputs is raw else {}
    )

    spans, excluded = _paired(machine, inputs)
    joined = joined_execs(excluded, execs, tables)
    if inputs is named:
        joined = pd.concat([joined, falsely_joined_execs(spans, execs, tables)])
    if len(joined):
        spans, excluded = _paired(machine, [with_exits_as_entered(each, joined) for each in inputs])
    programs = None
    if tables.compat and RAW_ENTER in machine.tables:
        evidence = machine.tables[RAW_ENTER], (spans, excluded), execs, joined, forks
        programs = in_background(find_programs, machine.timeline, tables, *evidence)
    # Few recordings have 32-bit programs, so the names need not wait for that to be known.
    spans, excluded = (
        Table(
            {
                **calls.raw_columns,
                "name": _names(calls["tag"], tables.native).compacted(),
                "comm": comms_of(machine, calls),
            }
        )
        for calls in (spans, excluded)
    )
    if programs and COMPAT in programs.result().kinds:
        for calls in (spans, excluded):
            calls["name"] = _with_compat_names(calls, tables, programs.result())
    is_one_sided = _mark_one_sided(excluded)
    if not machine.records.has_switches:
        _note_lone_events(machine, spans, excluded[~is_one_sided])

    def describe(calls: Table) -> Table:
        own = {
            "nr": calls["tag"] if inputs is raw else np.maximum(calls["tag"], -1),
            "name": calls.raw_columns["name"],
            "ret": calls["last_value"],
        }
        return replaced(calls, own)

    spans, excluded = prove(machine, spans, excluded, Scope.TASK)
    if all(each.role == SpanRole.BEGIN for each in inputs):
        drop_bounds(excluded, np.ones(len(excluded), bool))
    return spans_in_view(machine, spans, excluded).described(describe)


def syscalls(trace: Trace, arch: str | None = None) -> Intervals:
    """Measure each system call, from its entry to its exit.

    The calls of a 32-bit program on a 64-bit kernel are named by that program's own table. An
    `execve` has the number and the pid under which it was entered.

    :param trace: A trace with the events of `raw_syscalls` or of `syscalls`.
    :param arch: The kernel's architecture, such as "x86_64" or "arm64". The default is the one
        that the file names. If it names none, raw calls are named by their numbers.
    :return: One row for each call that returned, with its `nr`, `name` and `ret`.
    :raises MissingEventError: If no system calls were recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.
    :raises ValueError: If there is no such architecture.

    >>> calls = ks.analysis.syscalls(ks.open(ks.sample("syscalls")))
    >>> calls.frame.columns[-3:].tolist()
    ['nr', 'name', 'ret']
    """
    named = timeline_of(trace).catalog.globbed("syscalls/sys_*")
    required = [[RAW_ENTER, RAW_EXIT, *named]]
    machines = load(trace, _syscall_needs, "system call", "-e raw_syscalls", required)
    return collect(
        trace, machines, lambda machine: _measure(machine, arch), "system calls", ["name"]
    )
