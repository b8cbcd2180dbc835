"""Arrows from each wake-up to the switch that ends its wait."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ksharkpy.draw.bands import Lane
from ksharkpy.tables.table import Table

MOST_ARROWS = 40
HEAD_POINTS = 5
HEAD_ANGLE = 0.45


class Wakeups:
    """`waits` has start, end, cpu and waker_cpu."""

    def __init__(self, waits: Table, lanes: Mapping[int, Lane]) -> None:
        self.waits = waits[np.isin(waits["cpu"], [*lanes]) & np.isin(waits["waker_cpu"], [*lanes])]
        self.lanes = lanes
        orders = (np.argsort(self.waits[side], kind="stable") for side in ("start", "end"))
        self._sides = [
            (order, self.waits[side][order])
            for order, side in zip(orders, ("start", "end"), strict=True)
        ]

    def within(self, first: int, last: int) -> Table | None:
        """Those that start or end in this stretch, unless they are too many to draw."""
        parts = [
            order[times.searchsorted(first) : times.searchsorted(last, "right")]
            for order, times in self._sides
        ]
        return None if max(map(len, parts)) > MOST_ARROWS else self.waits[np.union1d(*parts)]


def strokes(
    tails: NDArray[np.float64], tips: NDArray[np.float64], dpi: float
) -> NDArray[np.float64]:
    """The points of one line that draws all the arrows, from rows of x and y in pixels."""
    tail, tip = (each[:, 0] + 1j * each[:, 1] for each in (tails, tips))
    back = np.exp(1j * np.angle(tail - tip)) * HEAD_POINTS * dpi / 72
    barbs = [tip + back * np.exp(1j * side * HEAD_ANGLE) for side in (-1, 1)]
    pause = np.full(len(tip), complex(np.nan, np.nan))
    points = np.column_stack([tail, tip, pause, barbs[0], tip, barbs[1], pause]).ravel()
    return np.column_stack([points.real, points.imag])
