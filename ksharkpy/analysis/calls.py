"""System calls."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.call_samples import CallSample, sample_calls
from ksharkpy.analysis.execs import (
    exec_records,
    falsely_joined_execs,
    joined_execs,
    with_exits_as_entered,
)
from ksharkpy.analysis.programs import COMPAT, Programs, find_programs
from ksharkpy.analysis.proof import Scope, prove, spans_in_view
from ksharkpy.analysis.runner import TASK_ROW, Measurement, analysis, load, task_rows
from ksharkpy.analysis.span_tracker import Paired, Pairer, replaced, task_events
from ksharkpy.analysis.syscall_tables import (
    FORKS,
    NEVER_RETURN,
    RAW_ENTER,
    RAW_EXIT,
    SyscallTables,
    tables_for,
)
from ksharkpy.engine.constants import Exclusion, SpanOption, SpanRole
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.engine.work import in_background
from ksharkpy.evidence.coverage import Coverage
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.pieces import Piece
from ksharkpy.tables.columns import StringColumn, labelled
from ksharkpy.tables.table import Table, without
from ksharkpy.trace.trace import Trace, timeline_of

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


class _Source:
    """The events that the calls are read from, which are the raw ones or the named ones."""

    def __init__(self, machine: MachineEvents, arch: str | None) -> None:
        tables = tables_for(arch, machine.file.facts["machine"])
        raw = [event for event in (RAW_ENTER, RAW_EXIT) if event in machine.events]
        named = {event: found[2] for event in machine.events if (found := NAMED.match(event))}
        # The two kinds repeat each other, and either may have been filtered.
        self.is_raw = sum(map(machine.events.__getitem__, raw)) >= sum(
            map(machine.events.__getitem__, named)
        )
        self.machine, self.events = machine, raw if self.is_raw else [*named]
        tags = _named_tags(machine, named, tables)
        self._tags = {event: tags[name] for event, name in named.items()}
        recorded = {tag: name for name, tag in tags.items() if tag >= 0 or not self.is_raw}
        # The kernel writes no named events for 32-bit programs.
        compat = tables.compat if self.is_raw else {}
        self.tables = SyscallTables(tables.arch, recorded | tables.native, compat)

    @property
    def lacks_exits(self) -> bool:
        """Whether several calls begin, and no exit was recorded at all."""
        count = sum(self.machine.events[event] for event in self.events)
        return count > 1 and not any("/sys_exit" in event for event in self.events)

    def _inputs(self, piece: Piece) -> Iterator[EventColumns]:
        for event, records in piece.tables.items():
            tags = records["id"] if self.is_raw else self._tags[event]
            if "/sys_exit" in event:
                yield task_events(SpanRole.END, records, tags, records["ret"])
            else:
                yield task_events(SpanRole.BEGIN, records, tags)

    def pairs(self, joined: pd.DataFrame | None = None) -> Iterator[tuple[Piece, Paired]]:
        """Pair the events of each piece. `joined` is what `joined_execs` has found."""
        pairer = Pairer(self.machine, ("tag", "last_value"), SpanOption.BY_TASK)
        for piece in self.machine.pieces(self.events):
            inputs = [*self._inputs(piece)]
            if joined is not None:
                inputs = [with_exits_as_entered(each, joined) for each in inputs]
            yield piece, pairer.push(piece, inputs)


def _named_tags(
    machine: MachineEvents, named: dict[str, str], tables: SyscallTables
) -> dict[str, int]:
    """Give each named call its number. Where nothing tells one, it gets a negative tag."""
    recorded: dict[str, int] = {}
    for piece in machine.pieces(named) if named else ():
        for event, records in piece.tables.items():
            if len(records):
                recorded.setdefault(named[event], int(records["__syscall_nr"][0]))
    numbers = {name: nr for nr, name in sorted(tables.native.items(), reverse=True)}
    names = enumerate(dict.fromkeys(named.values()))
    return {
        name: recorded[name] if recorded.get(name, -1) >= 0 else numbers.get(name, -2 - place)
        for place, name in names
    }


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


def _note_lone_events(machine: MachineEvents, calls: CallSample, tables: SyscallTables) -> None:
    """A call that has both its events elsewhere, and only one here, lost the other unseen."""
    excluded = calls.excluded[calls.excluded["exclusion"] == Exclusion.UNPAIRED]
    excluded["name"] = _names(excluded["tag"], tables.native)
    lone = excluded[~_mark_one_sided(excluded)]
    if len(lone):
        machine.note_missing_events(lone["end"][np.isin(lone["tag"], calls.spans["tag"])])


def _find_calls(machine: MachineEvents, source: _Source) -> Iterator[Paired]:
    tables = source.tables
    execs = exec_records(machine.table(EXEC) if EXEC in machine.events else None)
    forks = machine.table(FORK) if FORK in machine.events else None
    # Which exits belong to an exec, and which programs have 32 bits, shows only from all calls.
    pairs = machine.replayable(source.pairs)
    sampling = in_background(sample_calls, pairs(), tables, execs, forks)
    sample = None if machine.is_whole else sampling.result()
    spans, excluded, _ = (
        next(pairs())[1] if sample is None else (sample.spans, sample.excluded, None)
    )
    joined = joined_execs(excluded, execs, tables)
    if not source.is_raw:
        joined = pd.concat([joined, falsely_joined_execs(spans, execs, tables)])
    if len(joined):
        pairs = machine.replayable(partial(source.pairs, joined))
        sampling = in_background(sample_calls, pairs(), tables, execs, forks)

    def find() -> Programs | None:
        if not (tables.compat and RAW_ENTER in machine.events):
            return None
        return find_programs(machine.timeline, tables, sampling.result(), execs, joined, forks)

    programs = in_background(find)
    if not machine.records.has_switches:
        _note_lone_events(machine, sampling.result(), tables)

    def named() -> Iterator[Paired]:
        for _, paired in pairs():
            # Few recordings have 32-bit programs, so the names need not wait for that to be known.
            spans, excluded = (Table(calls.raw_columns) for calls in paired[:2])
            for calls in (spans, excluded):
                calls["name"] = _names(calls["tag"], tables.native).compacted()
                calls[TASK_ROW] = task_rows(machine, calls)
            if (found := programs.result()) and COMPAT in found.kinds:
                for calls in (spans, excluded):
                    calls["name"] = _with_compat_names(calls, tables, found)
            excluded["exclusion"] = excluded["exclusion"].copy()
            _mark_one_sided(excluded)
            yield Paired(spans, excluded, paired.begun)

    return prove(machine, named, Scope.TASK, lambda rows: np.full(len(rows), source.lacks_exits))


def _measure(machine: MachineEvents, arch: str | None) -> Iterator[Measured]:
    def find() -> Iterator[tuple[Table, Table, bool, Coverage]]:
        source = _Source(machine, arch)
        for spans, excluded, _ in _find_calls(machine, source):
            # The name at an open call's bound may not be that at the recording's end.
            excluded[TASK_ROW] = task_rows(machine, without(excluded, TASK_ROW))
            yield spans, excluded, source.is_raw, machine.coverage

    def describe(is_raw: bool, calls: Table) -> Table:
        own = {
            "nr": calls["tag"] if is_raw else np.maximum(calls["tag"], -1),
            "name": calls.raw_columns["name"],
            "ret": calls["last_value"],
        }
        return replaced(calls, own)

    for spans, excluded, is_raw, coverage in machine.kept_parts(("calls", arch), find):
        machine.coverage = coverage
        yield spans_in_view(machine, spans, excluded).described(partial(describe, is_raw))


@analysis
def syscalls(trace: Trace, arch: str | None = None) -> Measurement:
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
    return Measurement(trace, machines, partial(_measure, arch=arch), "system calls", ["name"])
