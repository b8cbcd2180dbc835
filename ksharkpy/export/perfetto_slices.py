"""Events that Perfetto draws only in another form: messages, named system calls, CPU vectors."""

import re
from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis.calls import NAMED
from ksharkpy.analysis.function_graph import ENTRIES
from ksharkpy.analysis.irq import HARD
from ksharkpy.analysis.markers import PRINT
from ksharkpy.analysis.syscall_tables import EXECS, RAW_ENTER, RAW_EXIT, tables_for
from ksharkpy.engine.rows import is_among, order_by
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.export.perfetto_events import RANK, Events, fields_of, is_string, numbers_of
from ksharkpy.export.perfetto_hiding import shows_event
from ksharkpy.export.perfetto_packets import Rows
from ksharkpy.load.stream_stats import stats_of
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table
from ksharkpy.util.forks import cached_property

MARKER = re.compile(
    r"""(?: [BI]\|\d{1,9}\|[^|\n].*
          | B\|\d{1,9}\|
          | E(?:\|\d{0,9}(?:\|.*)?)?
          | [SF]\|\d{1,9}\|[^|\n]+\|-?\d{1,18}
          | C\|\d{1,9}\|[^|\n]+\|-?\d{1,30}(?:\.\d+)?(?:[eE][-+]?\d{1,2})?(?:\|.*)?
          | N\|\d{1,9}\|[^|\n]+\|[^|\n].*
          | G\|\d{1,9}\|[^|\n]+\|[^|\n]+\|-?\d{1,18}
          | H\|\d{1,9}\|[^|\n]+(?:\|[^|\n]+)?\|-?\d{1,18}
        )\n?""",
    re.VERBOSE | re.ASCII,
)
"""Perfetto counts any other text in a typed `print` as an error."""
MESSAGES = {PRINT: "buf", "ftrace/bprint": "buf", "ftrace/bputs": "str"}
VECTOR = re.compile(r"irq_vectors/(.*)_(entry|exit)")
WRITE, WRITES = "write", ("write", "writev")
MACHINES = {"x86_64": "x86_64", "i386": "i686", "arm64": "aarch64", "arm": "armv7l"}
"""Perfetto names the system calls of these architectures."""


def are_markers(records: Table) -> NDArray[np.bool_]:
    texts = records.raw_columns.get("buf")
    if not isinstance(texts, StringColumn) or not is_string(texts):
        return np.zeros(len(records), bool)
    return texts.passes(MARKER.fullmatch)


def machine_name(machine: MachineEvents) -> str:
    """Give `uname -m` as Perfetto knows it, or else as the file has it."""
    name = machine.file.facts["machine"]
    return MACHINES.get(tables_for(None, name).arch, name)


def _as_marker(text: str) -> str:
    """A marker that Perfetto cannot read keeps its meaning if it can, or becomes an instant."""
    line = " ".join(text.split())
    # A process of 0 leaves the thread in its own.
    mended = re.sub(r"^([BI])\|\s*\d{0,9}\|", r"\1|0|", line).replace("|0||", "|0|/", 1)
    if line.startswith("E|"):
        return "E"
    return mended if MARKER.fullmatch(mended) else f"I|0|{line.lstrip('|') or '(empty)'}"


def _calls_around(entries: Table, records: Table) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Pair the rows of entries and of records, where a record comes next in the entry's task."""
    rows = np.flatnonzero(is_among(entries["common_pid"], records["common_pid"]))
    pids, ranks = (np.append(entries[n][rows], records[n]) for n in ("common_pid", RANK))
    order = order_by(pids, ranks)
    before, after = order[:-1], order[1:]
    is_pair = (before < len(rows)) & (after >= len(rows)) & (pids[before] == pids[after])
    return rows[before[is_pair]], after[is_pair] - len(rows)


class Slices:
    """A Slices adds the events that make Perfetto draw one machine's records as slices."""

    def __init__(self, machine: MachineEvents, events: Events) -> None:
        self._machine, self._events = machine, events

    @cached_property
    def _shown_events(self) -> set[str]:
        counts = [stats_of(stream).events for stream in self._machine.timeline.streams]
        recorded = (event for event in (RAW_ENTER, PRINT) if any(each[event] for each in counts))
        return {event for event in recorded if shows_event(self._machine, event)}

    def _draws_call(self, name: str) -> bool:
        """Raw events repeat the named ones, and a call that writes a marker would cut its span."""
        is_known_write = name == WRITE and WRITE in self._call_numbers
        may_cut = name in WRITES and not is_known_write and PRINT in self._shown_events
        return RAW_ENTER not in self._shown_events and not may_cut

    def cut_markers(self, entries: Table, markers: Table) -> NDArray[np.bool_]:
        """Tell which raw calls write a marker. Perfetto allows for that only in its own `write`."""
        found = np.zeros(len(entries), bool)
        found[_calls_around(entries, markers)[0]] = True
        return found & (numbers_of(entries, "id", -1) != self._call_numbers.get(WRITE, -2))

    def exec_exits(self, entries: Table, exits: Table) -> Rows:
        """End each exec that returns under another number, as its new program has another table."""
        numbers = tables_for(None, self._machine.file.facts["machine"]).numbers(EXECS)
        execs = exits[np.flatnonzero(np.isin(numbers_of(exits, "id", -1), numbers, kind="sort"))]
        calls, ends = _calls_around(entries, execs)
        execs, entered = execs[ends], numbers_of(entries, "id", -1)[calls]
        is_other = np.isin(entered, numbers) & (entered != numbers_of(execs, "id", -1))
        execs["id"] = entered
        execs = execs[is_other]
        execs = execs[order_by(execs[RANK])]
        return self._events.added(RAW_EXIT, execs, **fields_of(execs))

    @cached_property
    def _call_numbers(self) -> dict[str, int]:
        """These are the calls that Perfetto can name by their numbers."""
        tables = tables_for(None, self._machine.file.facts["machine"])
        named = {name: number for number, name in sorted(tables.native.items(), reverse=True)}
        return named if tables.arch in MACHINES else {}

    def _call(self, side: str, name: str, records: Table) -> Rows:
        add = partial(self._events.added, records=records)
        number = self._call_numbers.get(name)
        if number is None:
            return add(PRINT, buf=f"B|0|sys_{name}" if side == "enter" else "E")
        if side == "enter":
            return add(RAW_ENTER, id=number)
        return add(RAW_EXIT, id=number, ret=records.raw_columns.get("ret", 0))

    def of(self, event: str, records: Table) -> Iterator[Rows]:
        """Yield what to add for records that are written in generic form."""
        add, fields = self._events.added, fields_of(records)
        if is_string(texts := fields.get(MESSAGES.get(event, ""))):
            assert isinstance(texts, StringColumn)
            texts = texts.compacted()
            markers = [
                each if MARKER.fullmatch(each) else _as_marker(each) for each in texts.values
            ]
            codes = np.where(texts.codes < 0, len(markers), texts.codes)
            yield add(PRINT, records, buf=StringColumn.of(codes, [*markers, _as_marker("")]))
        elif (found := NAMED.match(event)) and self._draws_call(found[2]):
            yield self._call(found[1], found[2], records)
        elif found := VECTOR.fullmatch(event):
            own = {"name": found[1]} if found[2] == "entry" else {"ret": 1}
            yield add(f"{HARD}_{found[2]}", records, irq=fields.get("vector", 0), **own)
        elif event in ENTRIES[1:]:
            yield add(ENTRIES[0], records, **fields)
