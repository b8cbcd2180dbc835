"""Feeds the scheduler's state machine, which all analyses of tasks and CPUs read from."""

from collections.abc import Mapping, Sequence
from enum import IntEnum

import numpy as np
import pandas as pd

from ksharkpy.analysis import gaps
from ksharkpy.analysis.machine_events import FieldSpec, MachineEvents
from ksharkpy.engine import trackers
from ksharkpy.engine.trackers import Feed, Machine, Result
from ksharkpy.errors import MissingFieldError
from ksharkpy.tables.table import Table

SWITCH, WAKING, WAKEUP, WAKEUP_NEW, MIGRATION = EVENTS = tuple(
    f"sched/sched_{name}" for name in ("switch", "waking", "wakeup", "wakeup_new", "migrate_task")
)
"""In the order of enum ks_scheduler_role."""

UNKNOWN_FLAGS = -1
_WAKE = FieldSpec(("pid",), {"target_cpu": -1, "success": 1, "common_flags": UNKNOWN_FLAGS})
SWITCHES = {
    SWITCH: FieldSpec(
        ("prev_pid", "next_pid", "prev_state"), {"next_prio": -1}, labelled="prev_state"
    )
}
WAKES = dict.fromkeys((WAKING, WAKEUP, WAKEUP_NEW), _WAKE)
MIGRATIONS = {MIGRATION: FieldSpec(("pid", "dest_cpu"))}


class State(IntEnum):
    """As enum ks_task_state, and then the ways of being blocked."""

    UNSEEN, LOST, RUNNING, RUNNABLE, PREEMPTED, DEAD = range(6)
    SLEEPING, UNINTERRUPTIBLE, IDLE, STOPPED, TRACED, PARKED, BLOCKED = range(6, 13)


STATE_NAMES = ["unknown", "unknown", *(state.name.lower() for state in list(State)[2:])]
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

_SPAN = ("start", "end", "cpu", "pid", "task")
RESULTS = {
    "states": (*_SPAN, "state"),
    "waits": (*_SPAN, "exclusion", "prio", "waker_pid", "waker_cpu", "waker_flags"),
    "usage": (*_SPAN, "state"),
    "stays": _SPAN,
}
"""As enum ks_scheduler_result."""


def _switches(recording: MachineEvents) -> Feed:
    records = recording.tables[SWITCH]
    if (records["common_cpu"] < 0).any():
        raise MissingFieldError(
            f"{recording.file.path}: the switches do not say on which CPU they were. "
            "To record that: perf record --sample-cpu"
        )

    def state(bits: int) -> State:
        # Every kernel has had these three.
        letters = recording.label(SWITCH, bits) or {0: "R", 1: "S", 2: "D"}.get(bits, "")
        if letters.endswith("+"):
            return State.PREEMPTED
        found = (each for letter, each in _LETTERS.items() if letter in letters.split("|"))
        return next(found, State.BLOCKED)

    places, distinct = pd.factorize(records["prev_state"])
    codes = np.array([*map(state, distinct.tolist())], np.int8)[places]
    return Feed(0, records, [records["prev_pid"], records["next_pid"], codes, records["next_prio"]])


def follow(
    recording: MachineEvents, wanted: Sequence[str], from_wakeup: bool = False
) -> dict[str, Table]:
    """The RESULTS with these names, and "gaps", which includes the silent ones."""
    switches = _switches(recording)
    needs: Mapping[str, FieldSpec] = WAKES | MIGRATIONS
    others = [
        Feed(EVENTS.index(event), records, [records[name] for name in need.names])
        for event, need in needs.items()
        if (records := recording.tables.get(event)) is not None
    ]
    columns = ("cpu", "since", "until")
    span = recording.span
    [silent] = trackers.run(
        Machine.SILENT_LOSSES, [switches], [Result(columns, columns)], recording.gaps, span
    )
    all_gaps = gaps.united([recording.gaps, np.column_stack([silent[name] for name in columns])])
    results = [Result(names, names if name in wanted else ()) for name, names in RESULTS.items()]
    tables = trackers.run(
        Machine.SCHEDULER, [switches, *others], results, all_gaps, span, from_wakeup
    )
    return {
        **dict(zip(RESULTS, tables, strict=True)),
        "gaps": Table(dict(zip(columns, all_gaps.T, strict=True))),
    }
