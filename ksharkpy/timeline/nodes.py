"""The expression trees of filters."""

from dataclasses import dataclass

from ksharkpy.engine.constants import Op
from ksharkpy.files.layout import Access


@dataclass(frozen=True, eq=False)
class Node:
    """An operation on up to two other nodes. The compiler turns it into a `struct ks_node`."""

    op: Op
    left: "Node | None" = None
    right: "Node | None" = None
    number: int = 0
    access: Access = Access()  # noqa: RUF009 (a tuple)
    data: bytes = b""


def joined(op: Op, nodes: list[Node]) -> Node:
    """Join the nodes in a balanced tree, so that a long chain of && or || is not a deep one."""
    half = len(nodes) // 2
    return Node(op, joined(op, nodes[:half]), joined(op, nodes[half:])) if half else nodes[0]
