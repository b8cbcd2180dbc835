"""Applies a view's rules, by compiling them into a filter for the engine.

The engine runs it on records as it decodes them, and on rows that are already loaded.
"""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import KEYED_RANGE, MAX_CPUS, RULE_HIDE, RULE_SHOW, Op
from ksharkpy.engine.memory import plain_numbers, wrap
from ksharkpy.files.catalog import Catalog
from ksharkpy.tables.table import Table
from ksharkpy.timeline.nodes import Node, joined
from ksharkpy.timeline.rules import (
    CpuRule,
    EventRule,
    HiddenTimeRule,
    MarkerRule,
    TaskRule,
    Visibility,
    WhereRule,
)
from ksharkpy.util.times import EARLIEST, LATEST


class _Program:
    def __init__(self) -> None:
        self.nodes: list[tuple[Any, ...]] = []
        self._places: dict[Node, int] = {}

    def place(self, node: Node | None) -> int:
        if node is None:
            return 0
        if node not in self._places:
            operands = self.place(node.left), self.place(node.right)
            self._places[node] = len(self.nodes)
            self.nodes.append((node.op, *operands, node.number, node.access, node.data))
        return self._places[node]

    def rule_for(self, conditions: list[Node]) -> int:
        return self.place(joined(Op.AND, conditions)) if conditions else RULE_SHOW


def _narrow(rules: Any, indices: list[int], shows: bool) -> None:
    matches = np.zeros(len(rules), bool)
    matches[indices] = True
    rules[matches != shows] = RULE_HIDE


def _task_condition(rule: TaskRule) -> Node:
    inside = Node(Op.IN_RANGES, Node(Op.PID), Node(Op.TS), data=rule.ranges.tobytes())
    return inside if rule.shows else Node(Op.NOT, inside)


def _hidden_time_condition(rule: HiddenTimeRule) -> Node:
    times = np.array([(0, rule.first, rule.last)], KEYED_RANGE).tobytes()
    return Node(Op.NOT, Node(Op.IN_RANGES, Node(Op.NUMBER), Node(Op.TS), data=times))


def _cpu_rules(rules: list[CpuRule]) -> bytes:
    places = [[cpu + 1 for cpu in rule.cpus if -1 <= cpu < MAX_CPUS] for rule in rules]
    cpus = np.full(
        max((place for each in places for place in each), default=-1) + 2, RULE_SHOW, np.int32
    )
    for rule, indices in zip(rules, places, strict=True):
        _narrow(cpus, indices, rule.shows)
    return cpus.tobytes()


def compile_filter(visibility: Visibility, catalog: Catalog) -> tuple[Any, ...] | None:
    if visibility == Visibility():
        return None
    program = _Program()
    for_all = [_task_condition(rule) for rule in visibility.rules_of(TaskRule)]
    for_all += [_hidden_time_condition(rule) for rule in visibility.rules_of(HiddenTimeRule)]
    wheres, by_name = visibility.rules_of(WhereRule), visibility.rules_of(EventRule)
    markers = visibility.rules_of(MarkerRule)
    length = max(catalog.names, default=0) + 2 if wheres or by_name or markers else 1
    events = np.full(length, program.rule_for(for_all), np.int32)
    for rule in by_name:
        _narrow(events, catalog.ids_named(rule.names), rule.shows)
    for where in wheres:
        _narrow(events, list(where.conditions), True)
    by_id: list[Mapping[int, Node | None]] = [rule.conditions for rule in wheres]
    by_id += [rule.conditions for rule in markers]
    for event_id in {event_id for each in by_id for event_id in each}:
        if events[event_id] != RULE_HIDE:
            conditions = [node for each in by_id if (node := each.get(event_id))]
            events[event_id] = program.rule_for(for_all + conditions)
    cpus = _cpu_rules(visibility.rules_of(CpuRule))
    return visibility.first, visibility.last, cpus, events.tobytes(), tuple(program.nodes)


def shown_rows(
    visibility: Visibility, catalog: Catalog, rows: Any, clock_offset: int = 0
) -> NDArray[np.bool_]:
    """Which rows are shown. They need those columns of the matrix that the rules look at.

    The rules cannot include a WhereRule or a MarkerRule, as those look at the records' fields.
    """
    if visibility.hides_all or visibility == Visibility():
        return np.full(len(rows), not visibility.hides_all)
    columns = {name: rows[name] for name in visibility.columns}
    if "ts" in columns and clock_offset:
        columns["ts"] = columns["ts"] - clock_offset
    given = (plain_numbers(columns.get(name, 0)) for name in ("ts", "event", "cpu", "pid"))
    shown = _engine.filter_rows(compile_filter(visibility, catalog), len(rows), tuple(given))
    return wrap(shown, np.bool_)


def holds(condition: Node, records: Table, payloads: bytes) -> NDArray[np.bool_]:
    """Tell which rows of an event table meet a condition. Each has an equal share of `payloads`."""
    program = _Program()
    events = np.array([program.place(condition)], np.int32).tobytes()
    compiled = EARLIEST, LATEST, _cpu_rules([]), events, tuple(program.nodes)
    columns = records["ts"], 0, records["common_cpu"], records["common_pid"]
    shown = _engine.filter_rows(
        compiled, len(records), tuple(map(plain_numbers, columns)), payloads
    )
    return wrap(shown, np.bool_)


def shown_cpus(visibility: Visibility, cpus: Iterable[int]) -> list[int]:
    """List those of the CPUs that no rule hides."""
    rows = np.array([*cpus], [("cpu", np.int64)])
    return rows["cpu"][shown_rows(visibility.only(CpuRule), Catalog([]), rows)].tolist()
