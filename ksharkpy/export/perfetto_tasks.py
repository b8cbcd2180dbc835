"""Tells Perfetto the names and processes of the tasks that an export has shown."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.export.perfetto_events import RANK, Events
from ksharkpy.export.perfetto_hiding import Hiding
from ksharkpy.export.perfetto_packets import TIMESTAMP, Sequence
from ksharkpy.load.processes import UNKNOWN
from ksharkpy.load.task_names import tasks_of
from ksharkpy.tables.columns import in_pieces
from ksharkpy.tables.table import Table
from ksharkpy.util.times import LATEST

PROCESS_TREE = 2


class ShownTasks:
    """It notes which of a machine's Tasks have come up, and what Perfetto knows of them."""

    def __init__(self, machine: MachineEvents) -> None:
        machine.await_names()
        self._machine, self._tasks = machine, tasks_of(machine.timeline.streams[0])
        self._is_named, self._is_born = np.zeros((2, len(self._tasks.tgids)), bool)
        self._first_shown = np.full(len(self._tasks.tgids), LATEST)

    def _rows(self, pids: Any, ts: NDArray[Any]) -> NDArray[np.int32]:
        offset = self._machine.clock_offset
        return self._tasks.rows_at(np.ma.filled(pids, -1), ts - offset if offset else ts)

    def show(self, pids: Any, ts: NDArray[Any], *, is_named: bool = False) -> None:
        """`is_named` says that Perfetto takes the tasks' names from these records."""
        for piece, rows in in_pieces(self._rows(pids, ts)):
            is_earlier = ts[piece] < self._first_shown[rows]
            np.minimum.at(self._first_shown, rows[is_earlier], ts[piece][is_earlier])
            if is_named:
                self._is_named[rows] = True

    def show_births(self, pids: Any, ts: NDArray[Any]) -> None:
        """Perfetto makes these tasks from a task_newtask, and finds their processes itself."""
        self._is_born[self._rows(pids, ts)] = True

    def _table(self, first: int, last: int) -> Table:
        """Give each stretch that was shown, from when it holds on."""
        tasks, offset = self._tasks, self._machine.clock_offset
        pids, starts = tasks.stretches.pids, tasks.stretches.starts
        is_new_pid = pids != np.append(-1, pids[:-1])
        lives = np.cumsum(is_new_pid | tasks.is_birth)
        is_born = np.append(np.isin(lives, lives[self._is_born[:-1]]), False)
        rows = np.flatnonzero((self._first_shown[:-1] < LATEST) & (pids > 0))
        ts = starts[rows].clip(first - offset, last - offset) + offset
        table = Table({"common_pid": pids[rows], "ts": ts, **tasks.columns(rows)})
        table["first_shown"] = self._first_shown[rows].clip(first, last)
        table["is_born"], table["is_named"] = is_born[rows], self._is_named[rows]
        table["is_named"] |= tasks.name_rows[rows] < 0
        table["is_process_born"] = is_born[self._rows(table["tgid"], ts)]
        table["is_reused"] = (np.diff(pids[rows], prepend=-1) == 0) & (
            np.diff(lives[rows], prepend=0) != 0
        )
        table["tgid"] = np.ma.filled(table["tgid"], UNKNOWN)
        table["common_cpu"], table[RANK] = np.zeros((2, len(rows)), np.int64)
        return table[np.argsort(ts, kind="stable")]

    def write(
        self, sequence: Sequence, events: Events, hiding: Hiding, span: tuple[int, int], cpu: int
    ) -> None:
        """Write it all within a span of the trace's time. Events that are added go to `cpu`."""
        table = self._table(*span)
        table["common_cpu"] += cpu
        # Otherwise Perfetto would take a new task for the old one with its pid.
        reused = table[table["is_reused"] & ~table["is_born"]]
        reused["ts"] = np.maximum(reused["ts"] - 1, span[0])
        # Its tree has no place for a thread whose process is not known.
        unnamed = table[(table["tgid"] == UNKNOWN) & ~table["is_named"] & ~table["is_born"]]
        names = unnamed.raw_columns["comm"]
        freed = events.added("sched/sched_process_free", reused, pid=reused["common_pid"])
        named = events.added("task/task_rename", unnamed, pid=unnamed["common_pid"], newcomm=names)
        sequence.write_bundles([freed, named])

        threads = table[(table["tgid"] > 0) & ~table["is_born"]]
        is_told = ~threads["is_process_born"] & ~hiding.hides(threads["tgid"], threads["ts"])
        processes = threads[is_told & (threads.raw_columns["process"].codes >= 0)]
        process = {1: processes["tgid"], 3: processes.raw_columns["process"]}
        thread = {1: threads["common_pid"], 2: threads.raw_columns["comm"], 3: threads["tgid"]}
        for rows, tree in ((processes, {1: process}), (threads, {2: thread})):
            # perf knows of a task before the event of its birth, which would make it another one.
            packet = {TIMESTAMP: rows["first_shown"], PROCESS_TREE: tree}
            sequence.write_packets(sequence.packets(packet, np.arange(len(rows))))
