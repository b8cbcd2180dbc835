"""Arrows from each wake-up to the switch that ends its wait."""

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.bins import EndIndex
from ksharkpy.paint.lanes import MOST_ARROWS
from ksharkpy.tables.table import Table

HEAD_POINTS = 5
HEAD_ANGLE = 0.45


class Arrows:
    """The index's spans have start and end, and the numbers of two lanes: `source` and `target`."""

    def __init__(self, index: EndIndex) -> None:
        self.table, self._index = index.spans, index

    def within(self, first: int, last: int) -> Table:
        """Those that start or end in this stretch, unless they are too many to draw."""
        return self.table[self._index.within(first, last, MOST_ARROWS)]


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
