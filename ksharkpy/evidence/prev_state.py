"""Reads the `prev_state` of switches, whose bits differ from kernel to kernel.

Linux 4.14 began to report a state by its index in a list, and twice got that wrong. At first it
stored the index itself. Then, until 4.20, it stored 1 << index, which is one bit too high. Both
faults and their fixes went into stable kernels, so only the records can tell.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.engine.constants import State
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import SWITCH, WAKEUP, WAKING
from ksharkpy.tables.table import Table, stack

_LETTERS = {
    "R": State.PREEMPTED,
    **dict.fromkeys("XZx", State.DEAD),
    "N": State.IDLE,
    "I": State.IDLE,
    "S": State.SLEEPING,
    "D": State.UNINTERRUPTIBLE,
    "T": State.STOPPED,
    "t": State.TRACED,
    "P": State.PARKED,
}
"""Of several, the first counts."""

_BY_INDEX = [_LETTERS[letter] for letter in "RSDTtXZPI"]
_IDLE_INDEX = len(_BY_INDEX) - 1
_ONLY_INDEXES = {3, 5, 6, 7}
"""As bits, these would be two states at once."""
_PREEMPTED_WITH_INDEXES = 0x1000
_SHIFTED = {1 << index: state for index, state in enumerate(_BY_INDEX)}
_SHIFTED_ASLEEP, _SHIFTED_ZOMBIE = 0x2, 0x40
_SHIFTED_IDLE = 0x100
"""It is also the bit of a preempted task."""
_OLD_PARKED = 0x200
"""Before Linux 3.9 it was the bit of a preempted task."""
_WORKERS = ("kworker/", "rcu")
"""These kernel threads wait in the idle state, and cannot be traced by a debugger."""


def _by_letters(machine: MachineEvents, bits: int) -> State:
    # Every kernel has had these three.
    letters = machine.label(SWITCH, bits) or {0: "R", 1: "S", 2: "D"}.get(bits, "")
    if letters.endswith("+"):
        return State.PREEMPTED
    found = (each for letter, each in _LETTERS.items() if letter in letters.split("|"))
    return next(found, State.BLOCKED)


class StateReader(NamedTuple):
    """It says in which State a switch of one machine leaves the old task."""

    by_bits: dict[int, State]
    idle_offsets: NDArray[np.int64]
    """Where idle and preempted tasks look alike, these are the switches of the idle ones."""

    def of_bits(self, bits: NDArray[Any]) -> NDArray[np.int8]:
        places, distinct = pd.factorize(bits.astype(np.int64, copy=False))
        return np.array([self.by_bits[each] for each in distinct.tolist()], np.int8)[places]

    def of(self, switches: Table) -> NDArray[np.int8]:
        states = self.of_bits(switches["prev_state"])
        if len(self.idle_offsets):
            states[np.isin(switches["common_offset"], self.idle_offsets)] = State.IDLE
        return states


def _time_until(leaving: Table, ts: Any, pids: Any) -> NDArray[np.float64]:
    """How long after each of these switches its task is next among `pids`; or infinity."""
    left = pd.DataFrame({"pid": leaving["prev_pid"], "ts": leaving["ts"]}).astype(np.int64)
    right = pd.DataFrame({"pid": pids, "ts": ts, "next": ts}).astype(np.int64)
    found = pd.merge_asof(left, right, on="ts", by="pid", direction="forward")
    return (found["next"] - found["ts"]).fillna(np.inf).to_numpy(float)


class _Switches:
    """One machine's switches, and what they show about their kernel."""

    def __init__(self, machine: MachineEvents) -> None:
        self.machine, self.outs = machine, machine.records.switches.outs
        self.bits = self.outs["bits"]
        self.distinct: list[int] = np.unique(self.bits).tolist()
        self.is_text = not machine.file.format_text(machine.event_id(SWITCH) or 0)

    def label(self, bits: int) -> str:
        return self.machine.label(SWITCH, bits)

    def names(self, rows: NDArray[np.bool_]) -> "pd.Series[str]":
        """Those of the tasks that leave."""
        names = self.machine.comms(self.outs["pid"][rows], self.outs["ts"][rows])
        return pd.Series(names.array, dtype=str)

    def can_park(self, bits: int) -> bool:
        """Whether only threads of one CPU, such as "migration/0", leave with these bits."""
        return bool(self.names(self.bits == bits).str.contains("/").all())

    def stores_indexes(self) -> bool:
        states = {bits for bits in self.distinct if not self.label(bits).endswith("+")}
        if not states <= {*range(len(_BY_INDEX))}:
            return False
        if not self.is_text:
            return self.label(0x80) == "I" and self.label(_PREEMPTED_WITH_INDEXES).endswith("+")
        if states & _ONLY_INDEXES:
            return True
        return _IDLE_INDEX in states and bool(
            self.names(self.bits == _IDLE_INDEX).str.startswith(_WORKERS).any()
        )

    def is_shifted(self) -> bool:
        # An old trace-cmd prints the highest bit as R. Otherwise such a kernel never gives 0.
        if not {*self.distinct} <= {*_SHIFTED, 0} or (0 in self.distinct and not self.is_text):
            return False
        of_idle = self.outs[self.outs["pid"] == 0]
        if len(of_idle):
            # Some task blocks before its CPU goes idle, and that then shows as more than 1.
            as_one = of_idle["count"][of_idle["bits"] == 1].sum()
            return max(self.distinct) > 1 and bool(2 * as_one > of_idle["count"].sum())
        return (
            0 not in self.distinct
            and _SHIFTED_ZOMBIE in self.distinct
            and self.label(_SHIFTED_ZOMBIE) == "P"
            and not self.can_park(_SHIFTED_ZOMBIE)
        )

    def idle_offsets(self) -> Iterator[NDArray[np.int64]]:
        """Of those that may be idle or preempted, only an idle task must be woken to run again."""
        sleepers = self.outs["pid"][self.bits == _SHIFTED_ASLEEP]
        undecided: list[Table] = []
        for piece in self.machine.records.pieces():
            switches = piece.tables[SWITCH]
            unsure = switches[np.isin(switches["prev_state"], (0, _SHIFTED_IDLE))]
            unsure = stack([*undecided, unsure])
            names = self.machine.comms(unsure["prev_pid"], unsure["ts"])
            is_worker = names.passes(lambda name: name.startswith(_WORKERS))
            wakes = [piece.tables[name] for name in (WAKING, WAKEUP) if name in piece.tables]
            if not wakes:
                yield unsure["common_offset"][is_worker]
                continue
            woken = np.min([_time_until(unsure, each["ts"], each["pid"]) for each in wakes], axis=0)
            back = _time_until(unsure, switches["ts"], switches["next_pid"])
            # A program that is preempted on its way to sleep is woken too.
            may_idle = is_worker | ~np.isin(unsure["prev_pid"], sleepers)
            is_open = np.isinf(woken) & np.isinf(back)
            is_idle = np.where(is_open, is_worker & piece.is_last, may_idle & (woken <= back))
            undecided = [unsure[is_open]]
            yield unsure["common_offset"][is_idle]

    def by_letters(self, bits: int) -> State:
        # A text's numbers do not say which kernel's they are.
        if self.is_text and bits == _OLD_PARKED == max(self.distinct) and not self.can_park(bits):
            return State.PREEMPTED
        return _by_letters(self.machine, bits)

    def reader(self) -> StateReader:
        idle_offsets = np.empty(0, np.int64)
        if self.is_shifted():
            table = _SHIFTED | {_SHIFTED_IDLE: State.PREEMPTED}
            idle_offsets = np.concatenate([*self.idle_offsets()])
        elif self.stores_indexes():
            table = dict(enumerate(_BY_INDEX))
        else:
            table = {bits: self.by_letters(bits) for bits in self.distinct}
        by_bits = {bits: table.get(bits, State.PREEMPTED) for bits in self.distinct}
        return StateReader(by_bits, idle_offsets)


def state_reader(machine: MachineEvents) -> StateReader:
    return machine.kept("state reader", lambda: _Switches(machine).reader())
