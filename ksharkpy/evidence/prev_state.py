"""Reads the `prev_state` of switches, whose bits differ from kernel to kernel.

Linux 4.14 began to report a state by its index in a list, and twice got that wrong. At first it
stored the index itself. Then, until 4.20, it stored 1 << index, which is one bit too high. Both
faults and their fixes went into stable kernels, so only the records can tell.
"""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.engine.constants import State
from ksharkpy.evidence.machine_events import MachineEvents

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
_WAKES = ("sched/sched_waking", "sched/sched_wakeup")


def _by_letters(machine: MachineEvents, event: str, bits: int) -> State:
    # Every kernel has had these three.
    letters = machine.label(event, bits) or {0: "R", 1: "S", 2: "D"}.get(bits, "")
    if letters.endswith("+"):
        return State.PREEMPTED
    found = (each for letter, each in _LETTERS.items() if letter in letters.split("|"))
    return next(found, State.BLOCKED)


class _Switches:
    """One machine's switches, and what they show about their kernel."""

    def __init__(self, machine: MachineEvents, event: str) -> None:
        self.machine, self.event, self.records = machine, event, machine.records.events[event]
        self.bits = self.records["prev_state"]
        self.places, distinct = pd.factorize(self.bits)
        self.distinct: list[int] = distinct.tolist()
        self.is_text = not machine.file.format_text(machine.event_id(event) or 0)

    def label(self, bits: int) -> str:
        return self.machine.label(self.event, bits)

    def names(self, rows: NDArray[np.bool_]) -> "pd.Series[str]":
        """Those of the tasks that leave."""
        names = self.machine.comms(self.records["prev_pid"][rows], self.records["ts"][rows])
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
        of_idle = self.bits[self.records["prev_pid"] == 0]
        if len(of_idle):
            # Some task blocks before its CPU goes idle, and that then shows as more than 1.
            return max(self.distinct) > 1 and bool(2 * (of_idle == 1).sum() > len(of_idle))
        return (
            0 not in self.distinct
            and _SHIFTED_ZOMBIE in self.distinct
            and self.label(_SHIFTED_ZOMBIE) == "P"
            and not self.can_park(_SHIFTED_ZOMBIE)
        )

    def next_times(self, rows: NDArray[np.bool_], ts: Any, pids: Any) -> NDArray[np.float64]:
        """How long after each of these switches its task is next among `pids`; or infinity."""
        leaving = {"pid": self.records["prev_pid"][rows], "ts": self.records["ts"][rows]}
        left = pd.DataFrame(leaving).astype(np.int64).sort_values("ts", kind="stable")
        right = pd.DataFrame({"pid": pids, "ts": ts, "next": ts}).astype(np.int64).sort_values("ts")
        found = pd.merge_asof(left, right, on="ts", by="pid", direction="forward")
        waits = (found["next"] - found["ts"]).fillna(np.inf).set_axis(left.index)
        return waits.sort_index().to_numpy(float)

    def are_idle(self, rows: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Of those that may be idle or preempted. Only an idle task must be woken to run again."""
        is_worker = self.names(rows).str.startswith(_WORKERS).to_numpy(bool)
        wakes = [
            self.machine.records.events[name]
            for name in _WAKES
            if name in self.machine.records.events
        ]
        if not wakes:
            return is_worker
        woken = np.min([self.next_times(rows, each["ts"], each["pid"]) for each in wakes], axis=0)
        back = self.next_times(rows, self.records["ts"], self.records["next_pid"])
        # A program that is preempted on its way to sleep is woken too.
        pids = self.records["prev_pid"]
        may_idle = is_worker | ~np.isin(pids[rows], pids[self.bits == _SHIFTED_ASLEEP])
        return np.where(np.isinf(woken) & np.isinf(back), is_worker, may_idle & (woken <= back))

    def by_letters(self, bits: int) -> State:
        # A text's numbers do not say which kernel's they are.
        if self.is_text and bits == _OLD_PARKED == max(self.distinct) and not self.can_park(bits):
            return State.PREEMPTED
        return _by_letters(self.machine, self.event, bits)


def states_of(machine: MachineEvents, event: str) -> NDArray[np.int8]:
    """The State in which each of the machine's switches leaves the old task."""
    switches = _Switches(machine, event)

    def by_table(table: dict[int, State]) -> NDArray[np.int8]:
        states = [table.get(bits, State.PREEMPTED) for bits in switches.distinct]
        return np.array(states, np.int8)[switches.places]

    if switches.is_shifted():
        states = by_table(_SHIFTED | {_SHIFTED_IDLE: State.PREEMPTED})
        unsure = np.isin(switches.bits, (0, _SHIFTED_IDLE))
        states[np.flatnonzero(unsure)[switches.are_idle(unsure)]] = State.IDLE
        return states
    if switches.stores_indexes():
        return by_table(dict(enumerate(_BY_INDEX)))
    return by_table({bits: switches.by_letters(bits) for bits in switches.distinct})
