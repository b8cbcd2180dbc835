"""The switches from which Perfetto draws CPU tracks and thread states.

Perfetto wants each switch to start from the task that the CPU's last one went to. Where that is
not so, because of a gap or a view, switches to and from a stand-in are added.
"""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import State
from ksharkpy.engine.rows import order_by, order_of
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.prev_state import state_reader
from ksharkpy.evidence.scheduler_events import SWITCH
from ksharkpy.export.perfetto_events import RANK, Events, fields_of, numbers_of
from ksharkpy.export.perfetto_hiding import (
    HIDDEN_NAME,
    HIDDEN_PID,
    UNKNOWN_NAME,
    UNKNOWN_PID,
    renamed,
)
from ksharkpy.export.perfetto_packets import Rows
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack

STATE_BITS = {
    State.PREEMPTED: (0, 0x100),
    State.SLEEPING: (0x1,),
    State.UNINTERRUPTIBLE: (0x2,),
    State.STOPPED: (0x4,),
    State.TRACED: (0x8,),
    State.DEAD: (0x10, 0x20),
    State.PARKED: (0x40,),
    State.IDLE: (0x80,),
}
"""What `prev_state` means since this release. Other values are turned into the last of these."""
RELEASE = (4, 14)
ASLEEP = 0x1
"""Perfetto has no unknown state, but it leaves this one blank."""
USUAL_PRIO = 120
CHAIN = {
    **dict.fromkeys(("common_cpu", "ts", RANK, "prev_pid", "next_pid"), 0),
    **dict.fromkeys(("prev_prio", "next_prio"), USUAL_PRIO),
}
"""These columns of a switch tell how it follows the last. They map to their defaults."""


def release_of(machine: MachineEvents) -> str:
    """Give the kernel's release, or the first that has the states as they are written."""
    release = machine.file.facts["kernel"]
    version = tuple(map(int, re.findall(r"\d{1,9}", release)[:2]))
    return release if release[:1].isdigit() and version >= RELEASE else "4.14"


def state_bits(machine: MachineEvents, switches: Table) -> NDArray[Any]:
    """Give the switches' `prev_state` as Perfetto can read it."""
    recorded = numbers_of(switches, "prev_state", 0)
    bits, states = recorded.copy(), state_reader(machine)
    for value, state in states.by_bits.items():
        usual = STATE_BITS.get(state, (ASLEEP,))
        if value not in usual:
            bits[recorded == value] = usual[-1]
    if len(states.idle_offsets):
        bits[np.isin(switches["common_offset"], states.idle_offsets)] = STATE_BITS[State.IDLE][0]
    return bits


def _joined(tables: list[Table], name: str, default: int) -> NDArray[np.int64]:
    return np.concatenate(
        [numbers_of(each, name, default) for each in tables], dtype=np.int64, casting="unsafe"
    )


def _ended(lasts: Table, ranks: NDArray[Any]) -> Table:
    """Make the switches that end, at once, the runs which these switches began."""
    cpus = lasts["common_cpu"]
    return Table(
        lasts.raw_columns
        | {RANK: ranks, "prev_pid": lasts["next_pid"], "prev_prio": lasts["next_prio"]}
        | {"next_pid": UNKNOWN_PID + cpus, "next_prio": np.full(len(cpus), USUAL_PRIO)}
    )


class Scheduler:
    """A Scheduler follows one machine's CPUs from each window to the next."""

    def __init__(self, machine: MachineEvents, events: Events) -> None:
        self._machine, self._events = machine, events
        self._lasts = Table({name: np.empty(0, np.int64) for name in CHAIN})
        """This has each CPU's latest switch."""

    def _names(self, pids: NDArray[Any], ts: NDArray[Any]) -> StringColumn:
        names = self._machine.comms(pids, ts - self._machine.clock_offset)
        names = renamed(renamed(names, pids == 0, "swapper"), pids >= UNKNOWN_PID, UNKNOWN_NAME)
        return renamed(names, pids >= HIDDEN_PID, HIDDEN_NAME)

    def _added_switches(self, switches: Table) -> Rows:
        switches["common_pid"] = switches["prev_pid"]
        return self._events.added(
            SWITCH,
            switches,
            **fields_of(switches),
            prev_comm=self._names(switches["prev_pid"], switches["ts"]),
            next_comm=self._names(switches["next_pid"], switches["ts"]),
            prev_state=ASLEEP,
        )

    def stand_ins(self, switches: Table | None, handovers: Table) -> Rows:
        """Make the switches for `handovers`, and those that must go before the recorded ones."""
        self._lasts[RANK] = np.full(len(self._lasts), -1)
        parts = [self._lasts, handovers] + ([] if switches is None else [switches])
        chain = Table({name: _joined(parts, name, default) for name, default in CHAIN.items()})
        kinds = np.repeat(np.arange(len(parts)), [*map(len, parts)])
        order = order_by(chain["common_cpu"], chain[RANK])
        chain, is_handover, is_switch = chain[order], kinds[order] == 1, kinds[order] == 2
        cpus = chain["common_cpu"]
        is_first = cpus != np.append(-1, cpus[:-1])
        self._lasts = chain[np.roll(is_first, -1)]
        running = np.where(is_first, 0, np.roll(chain["next_pid"], 1))

        rows = np.flatnonzero(is_handover & (running != chain["next_pid"]))
        handed = chain[rows]
        handed["prev_pid"], handed["prev_prio"] = running[rows], chain["next_prio"][rows - 1]
        # Nothing tells when the one task left and the other came, so their runs get no length.
        breaks = np.flatnonzero(is_switch & ~is_first & (running != chain["prev_pid"]))
        ends = breaks[running[breaks] != UNKNOWN_PID + cpus[breaks]]
        back = chain[breaks]
        back["next_pid"], back["next_prio"] = back["prev_pid"], back["prev_prio"]
        back["prev_pid"] = UNKNOWN_PID + back["common_cpu"]
        added = stack([handed, _ended(chain[ends - 1], chain[RANK][ends]), back])
        return self._added_switches(added[order_of(added[RANK])])

    def last_stand_ins(self, shows_all: bool) -> Rows:
        """End each last run whose end a filter, or a view that shows only some switches, hides."""
        lasts, task_filter = self._lasts, self._machine.coverage.task_filter
        is_open = (lasts["next_pid"] >= UNKNOWN_PID) | shows_all
        if task_filter:
            is_open &= np.isin(lasts["next_pid"], task_filter.followed)
        lasts = lasts[~is_open & (lasts["next_pid"] < UNKNOWN_PID)]
        return self._added_switches(_ended(lasts, np.zeros(len(lasts), np.int64)))
