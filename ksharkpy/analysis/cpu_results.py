"""A choice of tasks on a result of CPUs gives the time when those tasks ran."""

from ksharkpy.algebra.spans import overlaps_by_cpu
from ksharkpy.analysis import scheduler_tracker
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.tables.table import Table
from ksharkpy.timeline.rules import TaskRule


def chooses_tasks(machine: MachineEvents) -> bool:
    return bool(machine.visibility.rules_of(TaskRule))


def cut_by_task(machine: MachineEvents, spans: Table, usage: Table | None = None) -> Table:
    """The spans in parts, each with the pid that had its CPU, for the view to choose from."""
    usage = scheduler_tracker.follow(machine, ["usage"])["usage"] if usage is None else usage
    parts, runs = overlaps_by_cpu(spans, usage)
    parts["pid"] = usage["pid"][runs]
    return parts
