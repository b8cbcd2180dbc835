"""The scheduler's events, and how the trackers are given them."""

from collections.abc import Mapping

from ksharkpy.engine.constants import (
    UNKNOWN_PRIO,
    SchedulerOption,
    SchedulerRole,
    SwitchValue,
    WakeValue,
)
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.tables.table import Table

SWITCH, WAKING, WAKEUP, WAKEUP_NEW, MIGRATION, FORK = (
    f"sched/sched_{name}"
    for name in ("switch", "waking", "wakeup", "wakeup_new", "migrate_task", "process_fork")
)
NEW_TASK = "task/task_newtask"
UNKNOWN_FLAGS = -1

_WAKE = FieldSpec(
    ("pid",), {"target_cpu": -1, "success": 1, "common_flags": UNKNOWN_FLAGS, "prio": UNKNOWN_PRIO}
)
SWITCHES = {
    SWITCH: FieldSpec(
        ("prev_pid", "next_pid", "prev_state"), {"next_prio": UNKNOWN_PRIO}, labelled="prev_state"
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


def event_columns(tables: Mapping[str, Table], edges: Table) -> list[EventColumns]:
    """`tables` are of the events in EVIDENCE, and `edges` the records at which a task changes."""
    columns = [EventColumns(SchedulerRole.RECORD, edges, {})]
    for event, records in tables.items():
        values = {VALUES[name].value: records[name] for name in EVIDENCE[event].names}
        columns.append(EventColumns(ROLES[event], records, values))
    return columns


def wake_options(tables: Mapping[str, Table]) -> int:
    """The options that tell a tracker which events of a wake-up it can expect."""
    options = {
        WAKING: SchedulerOption.HAS_WAKINGS,
        WAKEUP: SchedulerOption.HAS_WAKEUPS,
        MIGRATION: SchedulerOption.HAS_MIGRATIONS,
    }
    return sum(option for event, option in options.items() if event in tables)
