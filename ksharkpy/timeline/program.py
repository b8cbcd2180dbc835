"""Compiles a Visibility into the filter that the engine applies while it decodes."""

from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Any

import numpy as np

from ksharkpy.files.layout import Access
from ksharkpy.timeline.rules import (
    CpuRule,
    EventRule,
    HiddenTimeRule,
    TaskRule,
    Visibility,
    WhereRule,
)

if TYPE_CHECKING:
    from ksharkpy.files.file import File

HIDE, SHOW = -1, -2
MAX_CPUS = 32768


class Op(IntEnum):
    """As enum ks_op."""

    NUMBER, FIELD, CPU, PID, TS, TEXT_IS, TEXT_GLOB, TEXT_REGEX = range(8)
    NOT, AND, OR, IN_RANGES, EQUAL, LESS, BIT_AND, BIT_OR, BIT_XOR = range(8, 17)
    ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, SHIFT_LEFT, SHIFT_RIGHT = range(17, 24)


@dataclass(frozen=True, eq=False)
class Node:
    """As struct ks_node."""

    op: Op
    left: "Node | None" = None
    right: "Node | None" = None
    number: int = 0
    access: Access = Access()  # noqa: RUF009 (a tuple)
    data: bytes = b""


def joined(op: Op, nodes: list[Node]) -> Node:
    """A balanced tree, so that a long chain of && or || is not a deep one."""
    half = len(nodes) // 2
    return Node(op, joined(op, nodes[:half]), joined(op, nodes[half:])) if half else nodes[0]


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
        return self.place(joined(Op.AND, conditions)) if conditions else SHOW


def _narrow(rules: Any, indices: list[int], shows: bool) -> None:
    matches = np.zeros(len(rules), bool)
    matches[indices] = True
    rules[matches != shows] = HIDE


def _task_condition(rule: TaskRule) -> Node:
    inside = Node(Op.IN_RANGES, Node(Op.PID), Node(Op.TS), data=rule.ranges.tobytes())
    return inside if rule.shows else Node(Op.NOT, inside)


def _hidden_time_condition(rule: HiddenTimeRule) -> Node:
    times = np.array([0, rule.first, rule.last], np.int64).tobytes()
    return Node(Op.NOT, Node(Op.IN_RANGES, Node(Op.NUMBER), Node(Op.TS), data=times))


def _cpu_rules(rules: list[CpuRule]) -> bytes:
    places = [[cpu + 1 for cpu in rule.cpus if -1 <= cpu < MAX_CPUS] for rule in rules]
    cpus = np.full(
        max((place for each in places for place in each), default=-1) + 2, SHOW, np.int32
    )
    for rule, indices in zip(rules, places, strict=True):
        _narrow(cpus, indices, rule.shows)
    return cpus.tobytes()


def compile_filter(visibility: Visibility, file: "File") -> tuple[Any, ...] | None:
    if visibility == Visibility():
        return None
    rules = visibility.rules
    program = _Program()
    for_all = [_task_condition(rule) for rule in rules if isinstance(rule, TaskRule)]
    for_all += [_hidden_time_condition(rule) for rule in rules if isinstance(rule, HiddenTimeRule)]
    wheres = [rule for rule in rules if isinstance(rule, WhereRule)]
    by_name = [rule for rule in rules if isinstance(rule, EventRule)]
    length = max(file.catalog.names, default=0) + 2 if wheres or by_name else 1
    events = np.full(length, program.rule_for(for_all), np.int32)
    for rule in by_name:
        _narrow(events, file.catalog.ids_named(rule.names), rule.shows)
    for where in wheres:
        _narrow(events, list(where.conditions), True)
    for event_id in np.flatnonzero(events != HIDE).tolist() if wheres else ():
        conditions = [node for where in wheres if (node := where.conditions[event_id])]
        events[event_id] = program.rule_for(for_all + conditions)
    cpus = _cpu_rules([rule for rule in rules if isinstance(rule, CpuRule)])
    return visibility.first, visibility.last, cpus, events.tobytes(), tuple(program.nodes)
