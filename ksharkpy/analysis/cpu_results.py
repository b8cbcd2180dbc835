"""A choice of tasks on a result of CPUs gives the time when those tasks ran."""

from collections.abc import Callable, Iterator

from ksharkpy.algebra.spans import overlaps_by_cpu
from ksharkpy.analysis import scheduler_tracker
from ksharkpy.analysis.apply_view import rows_of_view
from ksharkpy.analysis.windows import by_window
from ksharkpy.engine.trackers import Results
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.tables.table import Table
from ksharkpy.timeline.rules import TaskRule


def chooses_tasks(machine: MachineEvents) -> bool:
    return bool(machine.visibility.rules_of(TaskRule))


def cut_by_task(machine: MachineEvents, produce: Callable[[], Iterator[Table]]) -> Iterator[Table]:
    """Cut the spans of each piece into the runs of the chosen tasks, and give those their pids."""

    def both() -> Iterator[Results]:
        followed = scheduler_tracker.follow(machine, ["usage"])
        for spans, found in zip(produce(), followed, strict=True):
            usage = found["usage"][["start", "end", "cpu", "pid"]]
            yield {"spans": spans, "runs": usage[rows_of_view(machine, usage, by_records=False)]}

    for (first, last), found in zip(machine.windows, by_window(machine, both), strict=True):
        parts, runs = overlaps_by_cpu(found["spans"], found["runs"])
        parts["pid"] = found["runs"]["pid"][runs]
        yield parts[(parts["start"] >= first) & (parts["start"] <= last)]
