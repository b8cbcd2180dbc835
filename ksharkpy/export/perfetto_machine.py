"""One machine's records, window by window, as the bundles of a Perfetto trace."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis.function_graph import ENTRIES, EXIT
from ksharkpy.analysis.irq import HARD, SOFT
from ksharkpy.analysis.markers import PRINT
from ksharkpy.analysis.syscall_tables import RAW_ENTER, RAW_EXIT
from ksharkpy.engine.constants import PERFETTO_CPUS, Encoding
from ksharkpy.engine.rows import is_among
from ksharkpy.engine.work import ahead, progress_bar
from ksharkpy.errors import ClockError
from ksharkpy.evidence.duplicates import FARTHEST_COPY, without_copies
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import (
    NEW_TASK,
    SWITCH,
    SWITCHES,
    WAKEUP,
    WAKEUP_NEW,
    WAKING,
)
from ksharkpy.export.perfetto_events import (
    FLAGS,
    RANK,
    Events,
    fields_of,
    fits_type,
    is_integer,
    losses,
)
from ksharkpy.export.perfetto_gaps import handovers, loss_moments
from ksharkpy.export.perfetto_hiding import HIDDEN_PID, Hiding, shows_event
from ksharkpy.export.perfetto_packets import SEQUENCE_FLAGS, STARTS_AFRESH, Rows, Sequence
from ksharkpy.export.perfetto_scheduler import Scheduler, release_of, state_bits
from ksharkpy.export.perfetto_slices import Slices, are_markers, machine_name
from ksharkpy.export.perfetto_tasks import ShownTasks
from ksharkpy.export.perfetto_wakings import Wakings
from ksharkpy.files.file import File
from ksharkpy.load import parts
from ksharkpy.load.columns import Plan, fill_columns, plan_for, record_column
from ksharkpy.load.events import after_transforms, leading_columns
from ksharkpy.load.transforms import hides_rows
from ksharkpy.tables.table import Table, without
from ksharkpy.timeline.rules import HIDDEN, TaskRule, Visibility, WhereRule
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.times import EARLIEST, LATEST

WINDOW_ROWS = 1 << 20
SYSTEM_INFO = 45
WAKES = (WAKING, WAKEUP, WAKEUP_NEW)
DRAWN = {
    *(SWITCH, *WAKES, NEW_TASK, "task/task_rename", "sched/sched_process_free"),
    *(PRINT, RAW_ENTER, RAW_EXIT, ENTRIES[0], EXIT, "power/cpu_frequency", "power/cpu_idle"),
    *(f"{family}_{side}" for family in (HARD, SOFT) for side in ("entry", "exit")),
}
"""These get Perfetto's own type even if a generic event must then carry some of their fields."""

Window: TypeAlias = tuple[int | None, int | None]


def _without_task_rules(shown: Visibility) -> Visibility:
    return replace(shown, rules=tuple(r for r in shown.rules if not isinstance(r, TaskRule)))


def _ranked(moments: Table, window: Window, tables: Iterable[Table], side: Any) -> Table:
    """Give the moments in a window the rank of the first record at (left) or after (right) each."""
    start, end = window[0] or EARLIEST, window[1] or LATEST
    moments = moments[slice(*moments["ts"].searchsorted([start, end]))]
    filled = [each for each in tables if len(each)] if len(moments) else []
    after_all = max((each[RANK][-1] + 1 for each in filled), default=0)
    ranks = np.full(len(moments), after_all, np.int64)
    for records in filled:
        places = records["ts"].searchsorted(moments["ts"], side)
        found = np.where(places < len(records), records[RANK].take(places, mode="clip"), after_all)
        ranks = np.minimum(ranks, found)
    moments[RANK] = ranks
    return moments


class MachineWriter:
    """A MachineWriter writes the events, names and processes of one machine."""

    def __init__(
        self,
        timeline: Timeline,
        machine: MachineEvents,
        sequence: Sequence,
        dense_types: dict[bytes, int],
    ) -> None:
        if machine.span[0] + machine.clock_offset < 0:
            raise ClockError(
                f"{machine.file.path}: its times are negative, and Perfetto cannot show those. "
                "Merge with offsets that keep them from 0 on."
            )
        machine.load(SWITCHES)
        self._machine, self._sequence = machine, sequence
        self.hiding, self._losses = Hiding(machine), loss_moments(timeline, machine)
        self._events = Events(machine.file, sequence, dense_types)
        self._slices, self._tasks = Slices(machine, self._events), ShownTasks(machine)
        self._scheduler, self._wakings = Scheduler(machine, self._events), Wakings(self._events)
        self._has_copies = len(machine.timeline.streams) > 1
        is_recorded = SWITCH in machine.events and machine.records.has_switches
        self._has_switches = is_recorded and shows_event(machine, SWITCH)
        self._shows_all_switches = not (
            hides_rows(timeline) or machine.visibility.rules_of(WhereRule)
        )
        self._handovers = self._losses[:0]
        if self._has_switches and self._shows_all_switches:
            self._handovers = handovers(machine, self.hiding)
        self._span, self._cpu = (LATEST, EARLIEST), 0
        # A run of a task that is shown begins with a record of one that is hidden.
        streams = tuple(
            replace(each, visibility=_without_task_rules(each.visibility))
            if number in machine.stream_ids
            else replace(each, visibility=HIDDEN)
            for number, each in enumerate(timeline.streams)
        )
        self._timeline = Timeline(streams, timeline.transforms)
        self._plans: dict[int, Plan] = {}

    def _plan(self, file: File, event_id: int) -> Plan:
        if event_id not in self._plans:
            found = file.event_format(event_id)
            columns = (*leading_columns(self._timeline), record_column(RANK, Encoding.REQUEST))
            flags = found.find(FLAGS) if found.name in WAKES else None
            columns += (*found.fields, flags) if flags else found.fields
            self._plans[event_id] = plan_for(found.name, columns, file, event_id)
        return self._plans[event_id]

    def _places(self, records: Table) -> NDArray[np.int64]:
        """Give each record a number of its own. Buffers may have the same offsets."""
        places: NDArray[np.int64] = records["common_offset"] * len(self._timeline.streams)
        return places + records["common_stream"]

    def _load(self, window: Window) -> Iterator[tuple[str, Table, NDArray[np.bool_]]]:
        """Yield each event with its records, and which of them are another buffer's copies."""
        start, end = window
        margin = 2 * FARTHEST_COPY if self._has_copies else 0
        wider = self._timeline.window(start and start - margin, end and end + margin)
        for plan, columns in fill_columns(wider, self._plan, None, None, False).items():
            event, records = str(plan.key), Table(columns)
            is_copy = np.zeros(len(records), bool)
            if self._has_copies:
                originals = without_copies(without(records, RANK), event, self._timeline)
                is_copy = ~is_among(self._places(records), self._places(originals))
                ts = records["ts"]
                is_inside = (ts >= (start or EARLIEST)) & (ts < (end or LATEST))
                records, is_copy = records[is_inside], is_copy[is_inside]
            if self._timeline.transforms:
                kept = after_transforms(self._timeline, records, event)
                records, is_copy = kept, is_copy[is_among(records[RANK], kept[RANK])]
            yield event, records, is_copy

    def _conceal(self, event: str, records: Table) -> tuple[NDArray[np.bool_], Any, Any]:
        """Take hidden tasks out. Tell which rows are needed, hidden, and about a hidden task."""
        ts, stand_ins = records["ts"], HIDDEN_PID + records["common_cpu"]
        is_hidden = self.hiding.hides(records["common_pid"], ts)
        sides = {
            name: self.hiding.hides(records[name], ts)
            for name in ("prev_pid", "next_pid")
            if event == SWITCH and is_integer(records.raw_columns.get(name))
        }
        is_about_hidden = self.hiding.conceal(records, ts)
        for name, hides in {"common_pid": is_hidden, **sides}.items():
            records[name] = np.where(hides, stand_ins, np.ma.filled(records[name], 0))
        if sides:
            return ~is_hidden | ~np.all([*sides.values()], axis=0), is_hidden, False
        is_needed = ~is_hidden | (~is_about_hidden if event in WAKES else False)
        return is_needed, is_hidden, is_about_hidden

    def _split(self, event: str, records: Table, is_listed: Any) -> tuple[Table, Table, Any]:
        """Give the records to draw, those only to list, and which of the first the view hides."""
        is_hidden = np.zeros(len(records), bool)
        cpus = records["common_cpu"]
        if cpus.max() >= PERFETTO_CPUS:
            raise ValueError(
                f"{self._machine.file.path}: it has CPU {cpus.max()}, and Perfetto shows only "
                f"those below {PERFETTO_CPUS}. Export a view with select(cpus=...)."
            )
        if cpus.min() < 0:
            records["common_cpu"] = cpus.clip(0)
        if event == SWITCH and not self._has_switches:
            is_listed = np.ones(len(records), bool)
        if self.hiding.hides_any:
            is_needed, is_hidden, is_about_hidden = self._conceal(event, records)
            is_listed = is_listed | is_about_hidden
            is_needed &= ~(is_listed & is_hidden)
            records = records[is_needed]
            is_listed, is_hidden = is_listed[is_needed], is_hidden[is_needed]
        if not is_listed.any():
            return records, records[:0], is_hidden
        return records[~is_listed], records[is_listed], is_hidden[~is_listed]

    def _drawn(self, event: str, records: Table, is_hidden: Any) -> Iterator[Rows]:
        events, fields = self._events, fields_of(records)
        is_drawn = event in DRAWN
        is_whole = fits_type(event, fields, is_strict=not is_drawn)
        if event == PRINT and is_whole and not (is_marker := are_markers(records)).all():
            yield from self._listed_and_added(event, records[~is_marker])
            yield events.typed(event, records[is_marker], fields_of(records[is_marker]))
        elif is_whole:
            yield events.typed(event, records, fields, is_hidden)
        else:
            yield from self._listed_and_added(event, records[~is_hidden] if is_drawn else records)
            if is_drawn and event != PRINT:
                yield events.typed(event, records, fields, is_added=True)

    def _listed_and_added(self, event: str, records: Table) -> Iterator[Rows]:
        yield self._events.generic(event, records)
        yield from self._slices.of(event, records)

    def _note_tasks(self, event: str, records: Table) -> None:
        ts, fields = records["ts"], records.raw_columns
        self._span = min(self._span[0], int(ts[0])), max(self._span[1], int(ts[-1]))
        self._cpu = int(records["common_cpu"][0])
        self._tasks.show(records["common_pid"], ts)
        if event == SWITCH:
            for name in ("prev_pid", "next_pid"):
                self._tasks.show(fields[name], ts, is_named=True)
        elif event in (*WAKES, NEW_TASK) and is_integer(fields.get("pid")):
            self._tasks.show(fields["pid"], ts)
            if event == NEW_TASK:
                self._tasks.show_births(fields["pid"], ts)

    def _rows(self, window: Window) -> tuple[Rows, list[Rows]]:
        """Give a window's new symbols, and its events."""
        rows: list[Rows] = []
        drawn: dict[str, Table] = {}
        loaded = {event: (own, is_copy) for event, own, is_copy in self._load(window) if len(own)}
        every = [records for records, _ in loaded.values()]
        if RAW_ENTER in loaded and PRINT in loaded:
            entries, is_listed = loaded[RAW_ENTER]
            is_listed |= self._slices.cut_markers(entries, loaded[PRINT][0])
        for event, (records, is_listed) in loaded.items():
            own, listed, is_hidden = self._split(event, records, is_listed)
            if len(own):
                if event == SWITCH:
                    own["prev_state"] = state_bits(self._machine, own)
                drawn[event] = own
                rows += self._drawn(event, own, is_hidden)
                self._note_tasks(event, own)
            if len(listed):
                rows.append(self._events.generic(event, listed))
                self._note_tasks("", listed)
        lost = _ranked(self._losses, window, every, "left")
        before = [losses(lost[RANK], lost["common_cpu"])]
        if self._has_switches:
            starts = _ranked(self._handovers, window, every, "right")
            before.insert(0, self._scheduler.stand_ins(drawn.get(SWITCH), starts))
            if len(starts):
                self._tasks.show(starts["next_pid"], starts["ts"], is_named=True)
        rows += self._wakings.of(drawn)
        if RAW_ENTER in drawn and RAW_EXIT in drawn:
            rows.append(self._slices.exec_exits(drawn[RAW_ENTER], drawn[RAW_EXIT]))
        return self._events.take_symbols(), before + rows

    def write(self, progress: bool | None) -> None:
        machine, sequence = self._machine, self._sequence
        system = {1: "Linux", 3: release_of(machine), 4: machine_name(machine)}
        sequence.write({SEQUENCE_FLAGS: STARTS_AFRESH, SYSTEM_INFO: {1: system}})
        windows = parts.cuts(self._timeline, WINDOW_ROWS, None, progress)
        with progress_bar(progress, "exporting", unit="window") as report:
            for number, (symbols, rows) in enumerate(ahead(self._rows, windows, 1, share=1), 1):
                sequence.write_packets(symbols)
                sequence.write_bundles(rows)
                if report:
                    report(number, len(windows))
        if self._has_switches:
            sequence.write_bundles([self._scheduler.last_stand_ins(self._shows_all_switches)])
        if self._span[0] <= self._span[1]:
            self._tasks.write(sequence, self._events, self.hiding, self._span, self._cpu)
