"""Runs the scheduler's tracker, which all analyses of tasks and CPUs read from."""

from collections.abc import Sequence

import numpy as np

from ksharkpy.algebra import gaps
from ksharkpy.engine.constants import SchedulerOption, SchedulerRole, State, SwitchValue, WakeValue
from ksharkpy.engine.memory import Numbers
from ksharkpy.engine.trackers import EventColumns, Tracker
from ksharkpy.errors import MissingFieldError
from ksharkpy.evidence.machine_events import FieldSpec, MachineEvents
from ksharkpy.evidence.prev_state import states_of
from ksharkpy.tables.table import Table

SWITCH, WAKING, WAKEUP, WAKEUP_NEW, MIGRATION = (
    f"sched/sched_{name}" for name in ("switch", "waking", "wakeup", "wakeup_new", "migrate_task")
)

UNKNOWN_FLAGS = -1
_WAKE = FieldSpec(("pid",), {"target_cpu": -1, "success": 1, "common_flags": UNKNOWN_FLAGS})
SWITCHES = {
    SWITCH: FieldSpec(
        ("prev_pid", "next_pid", "prev_state"), {"next_prio": -1}, labelled="prev_state"
    )
}
WAKES = dict.fromkeys((WAKING, WAKEUP, WAKEUP_NEW), _WAKE)
MIGRATIONS = {MIGRATION: FieldSpec(("pid", "dest_cpu"))}

ROLES = {
    WAKING: SchedulerRole.WAKING,
    WAKEUP: SchedulerRole.WAKEUP,
    WAKEUP_NEW: SchedulerRole.WAKEUP_NEW,
    MIGRATION: SchedulerRole.MIGRATION,
}
VALUES = {
    "pid": WakeValue.PID,
    "target_cpu": WakeValue.TARGET_CPU,
    "dest_cpu": WakeValue.TARGET_CPU,
    "success": WakeValue.SUCCESS,
    "common_flags": WakeValue.FLAGS,
}

STATE_NAMES = ["unknown", "unknown", *(state.name.lower() for state in list(State)[2:])]


def _switches(machine: MachineEvents) -> EventColumns:
    records = machine.tables[SWITCH]
    if (records["common_cpu"] < 0).any():
        raise MissingFieldError(
            f"{machine.file.path}: the switches do not say on which CPU they were. "
            "To record that: perf record --sample-cpu"
        )

    codes = states_of(machine, SWITCH)
    values: dict[int, Numbers] = {
        SwitchValue.PREV_PID: records["prev_pid"],
        SwitchValue.NEXT_PID: records["next_pid"],
        SwitchValue.PREV_STATE: codes,
        SwitchValue.NEXT_PRIO: records["next_prio"],
    }
    return EventColumns(SchedulerRole.SWITCH, records, values)


def follow(
    machine: MachineEvents, wanted: Sequence[str], from_wakeup: bool = False
) -> dict[str, Table]:
    """The tracker's results with these names, and "gaps", which includes the silent ones."""
    switches = _switches(machine)
    others = [
        EventColumns(ROLES[event], records, {VALUES[name]: records[name] for name in spec.names})
        for event, spec in (WAKES | MIGRATIONS).items()
        if (records := machine.tables.get(event)) is not None
    ]
    silent = Tracker("silent losses", {"gaps": None}, machine.gaps, machine.span).run([switches])[
        "gaps"
    ]
    all_gaps = gaps.united(
        [machine.gaps, np.column_stack([silent[name] for name in silent.columns])]
    )
    options = SchedulerOption.WAITS_FROM_WAKEUP if from_wakeup else 0
    if len(machine.tables.get(WAKEUP, ())):
        options |= SchedulerOption.HAS_WAKEUPS
    tracker = Tracker("scheduler", dict.fromkeys(wanted), all_gaps, machine.span, options)
    found = tracker.run([switches, *others])
    return found | {"gaps": Table(dict(zip(silent.columns, all_gaps.T, strict=True)))}
