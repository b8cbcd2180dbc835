"""The columns of a wait that users see: its priority, and who woke it."""

import re
import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import NOBODY, UNKNOWN_PRIO
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import UNKNOWN_FLAGS
from ksharkpy.tables.columns import Column, StringColumn
from ksharkpy.tables.table import Table, without

# The bits of common_flags. Where several are set, the first is the innermost.
CONTEXTS = {"nmi": 0x40, "hardirq": 0x08, "softirq": 0x10}
CONTEXT_NAMES = ["task", "unknown", *CONTEXTS]
LEAST_NORMAL_PRIO = 100
SOFTIRQ_THREAD = re.compile(r"ksoftirqd/\d+")
RT_SOFTIRQ_THREAD = re.compile(r"(ktimers|ktimersoftd|sirq-[\w-]+)/\d+")
"""These show PREEMPT_RT, on which no softirq interrupts a task."""
RT_PREFIXES = "ktimers", "sirq-"
"""They start like this, so they are quickly found among a machine's sorted names."""


def contexts_of(flags: NDArray[Any]) -> NDArray[Any]:
    """Give each record's place in CONTEXT_NAMES."""
    tests = [flags == UNKNOWN_FLAGS, *(flags & bit != 0 for bit in CONTEXTS.values())]
    return np.select(tests, list(range(1, len(CONTEXT_NAMES))))


def _runs_softirqs(
    machine: MachineEvents, pids: NDArray[np.int32], ts: NDArray[np.int64]
) -> NDArray[np.bool_]:
    """Whether each task runs its softirq as a thread, which has to be scheduled like any other."""
    names = machine.comms(pids, ts)
    for prefix in RT_PREFIXES:
        first, end = names.values.searchsorted([prefix, prefix + chr(sys.maxunicode)])
        if any(map(RT_SOFTIRQ_THREAD.fullmatch, names.values[first:end])):
            return np.ones(len(pids), bool)
    return names.passes(SOFTIRQ_THREAD.fullmatch)


def waker_columns(machine: MachineEvents, wakes: Table, ts: NDArray[np.int64]) -> dict[str, Column]:
    """In an interrupt, and on an idle CPU, the current task is not the waker."""
    flags, pids = wakes["waker_flags"], wakes["waker_pid"]
    contexts = contexts_of(flags)
    is_waker = contexts <= CONTEXT_NAMES.index("unknown")
    soft = np.flatnonzero(contexts == CONTEXT_NAMES.index("softirq"))
    is_waker[soft] = _runs_softirqs(machine, pids[soft], ts[soft])
    wakers = np.where(is_waker & (pids != 0), pids, NOBODY)
    return {
        "waker_pid": wakers,
        "waker_comm": machine.comms(wakers, ts),
        "waker_cpu": wakes["waker_cpu"],
        "waker_context": StringColumn.of(contexts, CONTEXT_NAMES),
    }


def described_waits(machine: MachineEvents, waits: Table) -> Table:
    prio = waits["prio"]
    table = without(waits, "waker_pid", "waker_cpu", "waker_flags", "new_task")
    table["prio"] = np.where(prio == UNKNOWN_PRIO, -1, prio)
    for name, column in waker_columns(machine, waits, waits["start"]).items():
        table[name] = column
    table["realtime"] = (prio < LEAST_NORMAL_PRIO) & (prio != UNKNOWN_PRIO)
    table["new_task"] = waits["new_task"].view(bool)
    return table
