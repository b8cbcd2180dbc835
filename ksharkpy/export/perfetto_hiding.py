"""Keeps the tasks that a view hides out of the records and results that it shows."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.export.perfetto_events import is_integer, is_string
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table
from ksharkpy.timeline.program import shown_rows
from ksharkpy.timeline.rules import EventRule, TaskRule, WhereRule

# No kernel gives a pid above 4,194,304. A CPU's stand-in has the CPU's number added.
UNKNOWN_PID, HIDDEN_PID, ANY_HIDDEN_PID = 5_000_000, 6_000_000, 7_000_000
UNKNOWN_NAME, HIDDEN_NAME = "<unknown>", "<hidden>"


def renamed(names: StringColumn, rows: NDArray[np.bool_], name: str) -> StringColumn:
    return StringColumn.of(np.where(rows, len(names.values), names.codes), [*names.values, name])


def shows_event(machine: MachineEvents, event: str) -> bool:
    """Tell whether the machine's view may show any records of an event."""
    by_name, wheres = machine.visibility.rules_of(EventRule), machine.visibility.rules_of(WhereRule)
    return all((event in rule.names) == rule.shows for rule in by_name) and all(
        machine.event_id(event) in rule.conditions for rule in wheres
    )


def _pid_field(name: str, table: Table) -> str | None:
    """Find the field with the pid of the task that a field such as `prev_comm` names."""
    if name == "process":
        return "tgid" if "tgid" in table else None
    if not name.endswith("comm"):
        return None
    choices = name.removesuffix("comm") + "pid", name.removesuffix("comm") + "tid", "pid", "tid"
    return next((each for each in choices if is_integer(table.raw_columns.get(each))), None)


def _are_named_after_tasks(table: Table) -> NDArray[np.bool_]:
    """Find the parts of an explanation whose `name` is that of their task."""
    kinds = table.raw_columns.get("kind")
    if not (isinstance(kinds, StringColumn) and is_string(table.raw_columns.get("name"))):
        return np.zeros(len(table), bool)
    return kinds.passes(("task", "waking").__contains__)


class Hiding:
    """The rules on tasks of one machine's view. Times are the trace's."""

    def __init__(self, machine: MachineEvents) -> None:
        self._machine, self._rules = machine, machine.visibility.only(TaskRule)
        self.hides_any = bool(self._rules.rules)

    def hides(self, pids: NDArray[Any], ts: NDArray[Any]) -> NDArray[np.bool_]:
        machine, rows = self._machine, Table({"pid": np.ma.filled(pids, -1), "ts": ts})
        return ~shown_rows(self._rules, machine.file.catalog, rows, machine.clock_offset)

    def conceal(self, table: Table, ts: NDArray[Any], among: Any = True) -> NDArray[np.bool_]:
        """Replace the names and pids of hidden tasks, and tell which rows had any."""
        had_any = np.zeros(len(table), bool)
        recorded = Table(table.raw_columns)
        for name, names in recorded.raw_columns.items():
            if self.hides_any and is_string(names) and (field := _pid_field(name, recorded)):
                assert isinstance(names, StringColumn)
                pids = recorded[field]
                is_hidden = self.hides(pids, ts) & (np.ma.filled(pids, -1) >= 0) & among
                table[name] = renamed(names, is_hidden, HIDDEN_NAME)
                table[field] = pids.astype(np.int32)
                table[field][is_hidden] = ANY_HIDDEN_PID
                had_any |= is_hidden
                if name == "comm" and (is_named := _are_named_after_tasks(recorded)).any():
                    parts: Any = recorded.raw_columns["name"]
                    table["name"] = renamed(parts, is_hidden & is_named, HIDDEN_NAME)
        return had_any
