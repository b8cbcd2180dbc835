"""The boxes of a flame graph: stacks that start alike share their first boxes."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ksharkpy.tables.stacks import SEPARATOR
from ksharkpy.util.text import duration_text

ROOT = "all"
MOST_DEPTH = 512


class Box(NamedTuple):
    name: str
    depth: int
    start: int
    weight: int
    change: float = 0.0
    """Its share of the whole, less the share that the same box has in the base."""


@dataclass(frozen=True)
class FlameGraph:
    boxes: list[Box]
    """The first is the root. Each comes before those that stand on it."""
    title: str
    is_time: bool
    largest_change: float | None
    """This is None unless there is a base."""

    @property
    def total(self) -> int:
        return self.boxes[0].weight if self.boxes else 0

    def colour(self, box: Box) -> str:
        """A name always has the same warm colour. A change is red for more, and blue for less."""
        if self.largest_change is None:
            number = zlib.crc32(box.name.encode(errors="replace"))
            return f"#{235 + number % 21:02x}{120 + (number >> 8) % 100:02x}{70 + number % 31:02x}"
        pale = 235 - round(150 * abs(box.change) / (self.largest_change or 1))
        strong = 255 if pale < 235 else pale
        red, blue = (strong, pale) if box.change > 0 else (pale, strong)
        return f"#{red:02x}{pale:02x}{blue:02x}"

    def description(self, box: Box) -> str:
        amount = duration_text(box.weight) if self.is_time else f"{box.weight:,}"
        change = "" if self.largest_change is None else f", {100 * box.change:+.2f} points"
        return f"{box.name} ({amount}, {box.weight / self.total:.2%}{change})"


class _Node:
    __slots__ = ("children", "weights")

    def __init__(self) -> None:
        self.children: dict[str, _Node] = {}
        self.weights = [0, 0]


def _tree(*sides: Mapping[str, int]) -> _Node:
    root = _Node()
    for side, weights in enumerate(sides):
        for stack, weight in weights.items():
            node = root
            node.weights[side] += weight
            for name in stack.split(SEPARATOR, MOST_DEPTH):
                if name not in node.children:
                    node.children[name] = _Node()
                node = node.children[name]
                node.weights[side] += weight
    return root


def flame_graph(
    weights: Mapping[str, int],
    base: Mapping[str, int] | None,
    title: str,
    is_time: bool,
    least_share: float,
) -> FlameGraph:
    """Lay folded stacks out. Boxes that have less than `least_share` of the whole are left out."""
    root = _tree(weights, base or {})
    total, base_total = root.weights
    boxes = []
    waiting = [(ROOT, 0, 0, root)] if total > 0 else []
    while waiting:
        name, depth, start, node = waiting.pop()
        change = node.weights[0] / total - node.weights[1] / base_total if base_total else 0.0
        boxes.append(Box(name, depth, start, node.weights[0], change))
        children = []
        for name, child in sorted(node.children.items()):
            if child.weights[0] >= least_share * total:
                children.append((name, depth + 1, start, child))
            start += child.weights[0]
        waiting += reversed(children)
    if base is None:
        return FlameGraph(boxes, title, is_time, None)
    gone = sum(weight for stack, weight in base.items() if stack not in weights)
    title += "; red has a larger share than in the base, and blue a smaller"
    if gone:
        title += f"; {gone / base_total:.1%} of the base is in stacks that are gone"
    return FlameGraph(boxes, title, is_time, max((abs(box.change) for box in boxes), default=0))
