"""What the records' flags and the timers' events show, where interrupts were not recorded."""

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis.waits import CONTEXTS
from ksharkpy.engine.constants import Encoding
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import SWITCH, WAKEUP, WAKING
from ksharkpy.files.file import File
from ksharkpy.load.columns import Plan, fill_columns, record_column
from ksharkpy.load.events import LEADING_COLUMNS
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.rules import CpuRule, Visibility

TIMER_ENTRY, TIMER_EXIT = "timer/hrtimer_expire_entry", "timer/hrtimer_expire_exit"
NEED_RESCHED = 0x04
HARD = CONTEXTS["hardirq"] | CONTEXTS["nmi"]
SOFT = CONTEXTS["softirq"]
LONGEST_PAUSE = 50_000
"""Two records in an interrupt that are further apart may be of two, with a task in between."""


class CpuRecords:
    """All of one CPU's records in a stretch of time, with their flags: 0 where a text has none."""

    def __init__(self, machine: MachineEvents, cpu: int, start: int, end: int) -> None:
        columns = (*LEADING_COLUMNS, record_column("event", Encoding.EVENT))

        def plan(file: File, event_id: int) -> Plan:
            flags = file.event_format(event_id).find("common_flags")
            return Plan(None, (*columns, flags) if flags else columns)

        shown = Visibility(start, end, (CpuRule(frozenset([cpu]), True),))
        timeline = machine.timeline.narrowed(lambda _: shown)
        empty = {
            name: np.empty(0, np.int64)
            for name in ("ts", "common_offset", "common_pid", "event", "common_flags")
        }
        rows = stack([Table(empty), *map(Table, fill_columns(timeline, plan).values())])
        rows = rows[np.lexsort([rows["common_offset"], rows["ts"]])]
        self.machine, self.cpu, self.start = machine, cpu, start
        self.rows = rows
        self.ts, self.pids, self.events = rows["ts"], rows["common_pid"], rows["event"]
        self.has_flags = ~np.ma.getmaskarray(rows["common_flags"])
        self.flags = np.ma.filled(rows["common_flags"], 0)

    def _are(self, *events: str) -> NDArray[np.bool_]:
        ids = [self.machine.event_id(name) for name in events]
        return np.isin(self.events, [each for each in ids if each is not None])

    def of(self, event: str) -> Table:
        """Give the records of one event, with the columns that find their stacks."""
        return self.rows[self._are(event)]

    def _spans(self, firsts: NDArray[np.intp], lasts: NDArray[np.intp]) -> Table:
        cpus = np.full(len(lasts), self.cpu)
        return Table(
            {"start": self.ts[firsts], "end": self.ts[lasts], "cpu": cpus, "pid": self.pids[lasts]}
        )

    def _joined(self, is_linked: NDArray[np.bool_]) -> Table:
        """The spans of the records that are linked, each to its next."""
        changes = np.diff(is_linked.astype(np.int8), prepend=0, append=0)
        return self._spans(np.flatnonzero(changes > 0), np.flatnonzero(changes < 0))

    def _in_context(self, is_hard: bool) -> NDArray[np.bool_]:
        return self.flags & HARD != 0 if is_hard else self.flags & (HARD | SOFT) == SOFT

    def timer_handlers(self, is_hard: bool) -> Table:
        """From each hrtimer's expiry to its exit. Without flags, that is taken for a hard one."""
        is_own = self._in_context(is_hard) | (~self.has_flags & is_hard)
        rows = np.flatnonzero(self._are(TIMER_ENTRY, TIMER_EXIT) & is_own)
        is_entry = self._are(TIMER_ENTRY)[rows]
        is_pair = is_entry[:-1] & ~is_entry[1:]
        spans = self._spans(rows[:-1][is_pair], rows[1:][is_pair])
        if len(rows) == 0 or is_entry[0] or not is_own[: rows[0]].all():
            return spans
        # The stretch starts inside this one, as a wait does if a timer has woken its task.
        first = self._spans(rows[:1], rows[:1])
        first["start"] = np.array([self.start])
        return stack([first, spans])

    def flagged(self, is_hard: bool) -> Table:
        """The stretches in which record follows record, all in one interrupt by their flags."""
        is_inside = self._in_context(True) if is_hard else self.flags & SOFT != 0
        is_one_wake = self._are(WAKING)[:-1] & self._are(WAKEUP)[1:]
        is_close = np.diff(self.ts) <= LONGEST_PAUSE
        names = self.machine.file.catalog.names
        exits = [
            name
            for name in map(names.get, np.unique(self.events).tolist())
            if name and name.endswith(("irq_handler_exit", "ipi_exit"))
        ]
        is_last = self._are(*exits)[:-1]
        return self._joined(is_inside[:-1] & is_inside[1:] & (is_close | is_one_wake) & ~is_last)

    def need_resched(self) -> Table:
        """From the first record with the flag to the last, or to the switch that follows that."""
        is_set, is_switch = self.flags & NEED_RESCHED != 0, self._are(SWITCH)
        return self._joined(is_set[:-1] & ~is_switch[:-1] & (is_set[1:] | is_switch[1:]))
