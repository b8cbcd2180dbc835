"""The scheduler's events, and how the trackers are given them."""

from collections.abc import Collection

from ksharkpy.engine.constants import (
    UNKNOWN_PRIO,
    SchedulerOption,
    SchedulerRole,
    SwitchValue,
    WakeValue,
)
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.pieces import Piece
from ksharkpy.tables.table import Table

SWITCH, WAKING, WAKEUP, WAKEUP_NEW, MIGRATION, FORK = (
    f"sched/sched_{name}"
    for name in ("switch", "waking", "wakeup", "wakeup_new", "migrate_task", "process_fork")
)
NEW_TASK = "task/task_newtask"
UNKNOWN_FLAGS = -1
UNKNOWN_PID = -1
"""Perfetto's compact form does not say which task leaves in a CPU's first switch."""

_WAKE = FieldSpec(
    ("pid",), {"target_cpu": -1, "success": 1, "common_flags": UNKNOWN_FLAGS, "prio": UNKNOWN_PRIO}
)
SWITCHES = {
    SWITCH: FieldSpec(
        ("next_pid", "prev_state"),
        {"prev_pid": UNKNOWN_PID, "next_prio": UNKNOWN_PRIO},
        labelled="prev_state",
    )
}
WAKES = dict.fromkeys((WAKING, WAKEUP, WAKEUP_NEW), _WAKE)
MIGRATIONS = {MIGRATION: FieldSpec(("pid", "dest_cpu"))}
BIRTHS = {FORK: FieldSpec(("child_pid",)), NEW_TASK: FieldSpec(("pid",))}
EVIDENCE = SWITCHES | WAKES | MIGRATIONS | BIRTHS
"""These are loaded with any other events, as they show what a recording lacks."""

ROLES = {
    SWITCH: SchedulerRole.SWITCH,
    WAKING: SchedulerRole.WAKING,
    WAKEUP: SchedulerRole.WAKEUP,
    WAKEUP_NEW: SchedulerRole.WAKEUP_NEW,
    MIGRATION: SchedulerRole.MIGRATION,
    FORK: SchedulerRole.FORK,
    NEW_TASK: SchedulerRole.FORK,
}
VALUES = {
    "prev_pid": SwitchValue.PREV_PID,
    "next_pid": SwitchValue.NEXT_PID,
    "prev_state": SwitchValue.PREV_STATE,
    "next_prio": SwitchValue.NEXT_PRIO,
    "pid": WakeValue.PID,
    "child_pid": WakeValue.PID,
    "target_cpu": WakeValue.TARGET_CPU,
    "dest_cpu": WakeValue.TARGET_CPU,
    "success": WakeValue.SUCCESS,
    "common_flags": WakeValue.FLAGS,
    "prio": WakeValue.PRIO,
}


def columns_of(event: str, records: Table) -> EventColumns:
    values = {VALUES[name].value: records[name] for name in EVIDENCE[event].names}
    return EventColumns(ROLES[event], records, values)


def event_columns(piece: Piece) -> list[EventColumns]:
    """From a piece of the events in EVIDENCE."""
    columns = [columns_of(event, records) for event, records in piece.tables.items()]
    return [EventColumns(SchedulerRole.RECORD, piece.edges, {}), *columns]


def wake_options(events: Collection[str]) -> int:
    """The options that tell a tracker which events of a wake-up it can expect."""
    options = {
        WAKING: SchedulerOption.HAS_WAKINGS,
        WAKEUP: SchedulerOption.HAS_WAKEUPS,
        MIGRATION: SchedulerOption.HAS_MIGRATIONS,
    }
    return sum(option for event, option in options.items() if event in events)
