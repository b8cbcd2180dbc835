"""An x axis of time. It counts from an origin near the data, as a float cannot hold a stamp."""

import math
from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import Formatter, Locator

from ksharkpy.paint.clock import Clock, TickLabels, round_times

SECOND = 10**9
POINTS_PER_TICK = 70


class _RoundTimes(Locator):
    def __init__(self, origin: int) -> None:
        self.origin = origin

    def __call__(self) -> Sequence[float]:
        axis: Any = self.axis
        left, right = sorted(axis.get_view_interval())
        points = axis.axes.bbox.width * 72 / axis.figure.dpi
        least = (right - left) / max(points // POINTS_PER_TICK, 2)
        times = round_times(self.origin + math.ceil(left), self.origin + math.floor(right), least)
        return [time - self.origin for time in times]


class _ExactTimes(Formatter):
    def __init__(self, origin: int, clock: Clock) -> None:
        self.origin = origin
        self.clock = clock

    def _labels(self) -> TickLabels:
        axis: Any = self.axis
        left, right = sorted(axis.get_view_interval())
        return TickLabels(self.clock, self.origin + math.ceil(left), right - left)

    def __call__(self, x: float, pos: int | None = None) -> str:
        return self._labels().at(self.origin + round(x))

    def get_offset(self) -> str:
        return self._labels().corner

    def format_data_short(self, value: float) -> str:
        return self.clock.moment(self.origin + math.floor(value))


def set_time_axis(ax: Axes, start: int, end: int, clock: Clock) -> int:
    """Show this stretch, and return the time at x = 0. An earlier plot's stays in sight."""
    origin = start - start % SECOND
    if isinstance(earlier := ax.xaxis.get_major_locator(), _RoundTimes) and ax.has_data():
        origin, (left, right) = earlier.origin, ax.get_xlim()
        start, end = min(start, origin + int(left)), max(end, origin + int(right))
    ax.xaxis.set_major_locator(_RoundTimes(origin))
    ax.xaxis.set_major_formatter(_ExactTimes(origin, clock))
    ax.set_xlim(float(start - origin), float(max(end, start + 1) - origin))
    ax.set_xlabel("time" if clock.has_seconds else f"time, in ticks of {clock.unit}")
    return origin
