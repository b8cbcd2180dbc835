"""Perfetto takes waits and arrows only from wakings, and only from those of a sleeping task.

So a waking is added where only a wake-up was recorded, and where the recorded one came before the
task had left its CPU.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from ksharkpy.engine.constants import State
from ksharkpy.engine.rows import order_by, order_of
from ksharkpy.evidence.scheduler_events import SWITCH, WAKEUP, WAKEUP_NEW, WAKING
from ksharkpy.export.perfetto_events import RANK, Events, fields_of, numbers_of
from ksharkpy.export.perfetto_hiding import UNKNOWN_PID
from ksharkpy.export.perfetto_packets import Rows
from ksharkpy.export.perfetto_scheduler import STATE_BITS
from ksharkpy.tables.table import Table, stack

STEPS = ((WAKING, "pid"), (SWITCH, "prev_pid"), (WAKEUP, "pid"), (SWITCH, "next_pid"))
"""A task is woken, goes to sleep, is woken up, and runs."""
PLACE = ("ts", RANK, "common_cpu", "common_pid")


class Wakings:
    """A Wakings follows one machine's tasks from each window to the next."""

    def __init__(self, events: Events) -> None:
        self._events = events
        columns = (*PLACE, "pid", "step", "row")
        self._pending = Table({name: np.empty(0, np.int64) for name in columns})
        """These wakings, and the switches to sleep that followed them, have had no effect yet."""

    def _steps(self, tables: Mapping[str, Table]) -> Table:
        """List each task's steps in order."""
        parts = [self._pending]
        for step, (event, field) in enumerate(STEPS):
            if (records := tables.get(event)) is not None:
                pids = numbers_of(records, field, 0)
                is_step = (
                    (pids > 0) & (pids < UNKNOWN_PID) & (numbers_of(records, "success", 1) != 0)
                )
                if field == "prev_pid":
                    is_step &= ~np.isin(records["prev_state"], STATE_BITS[State.PREEMPTED])
                rows = np.flatnonzero(is_step)
                own = {"pid": pids[rows], "step": np.full(len(rows), step), "row": rows}
                parts.append(Table({name: records[name][rows] for name in PLACE} | own))
        steps = stack(parts)
        return steps[order_by(steps["pid"], steps[RANK])]

    def _moved(self, records: Table, steps: Table, rows: np.ndarray, was_early: np.ndarray) -> Rows:
        """After an early waking, the wait starts at the switch to sleep, and has that waker."""
        records = records[steps["row"][rows]]
        for name in PLACE:
            records[name] = steps[name][rows - was_early * (2 if name == "common_pid" else 1)]
        records[RANK] = records[RANK].clip(0)
        records = records[order_of(records[RANK])]
        return self._events.typed(WAKING, records, fields_of(records), is_added=True)

    def of(self, tables: Mapping[str, Table]) -> Iterator[Rows]:
        """Yield the wakings to add to a window's events. Its switches have Perfetto's states."""
        steps = self._steps(tables)
        is_waking, is_sleep, is_wakeup, is_run = (steps["step"] == n for n in range(len(STEPS)))
        continues = steps["pid"] == np.append(-1, steps["pid"][:-1])
        follows_waking, is_last = continues & np.roll(is_waking, 1), ~np.roll(continues, -1)
        is_late_sleep = is_sleep & follows_waking
        was_early = continues & np.roll(is_late_sleep, 1)
        is_pending = is_last & is_late_sleep
        self._pending = steps[is_pending | np.roll(is_pending, -1) | is_last & is_waking]
        self._pending[RANK] = self._pending["step"] - len(STEPS)

        if len(rows := np.flatnonzero(is_wakeup & ~follows_waking)):
            yield self._moved(tables[WAKEUP], steps, rows, was_early[rows])
        if len(rows := np.flatnonzero(is_run & was_early)):
            switched = tables[SWITCH].raw_columns
            woken = {
                n.removeprefix("next_"): switched[n] for n in switched if n.startswith("next_")
            }
            woken["target_cpu"] = switched["common_cpu"]
            yield self._moved(Table(woken), steps, rows, was_early[rows])
        if (born := tables.get(WAKEUP_NEW)) is not None:
            yield self._events.typed(WAKING, born, fields_of(born), is_added=True)
