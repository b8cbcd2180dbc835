"""An x axis of time. It counts from an origin near the data, as a float cannot hold a stamp."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import Formatter, Locator

from ksharkpy.util.text import duration_text, seconds_text
from ksharkpy.util.times import NANOSECONDS

SECOND = 10**9
UNITS = {9: "s", 6: "ms", 3: "\N{MICRO SIGN}s", 0: "ns"}
"""By their digits."""
POINTS_PER_TICK = 70


@dataclass(frozen=True)
class Clock:
    """How a trace's times are put into words."""

    unit: str = NANOSECONDS

    @property
    def has_seconds(self) -> bool:
        return self.unit == NANOSECONDS

    def moment(self, ts: int) -> str:
        return seconds_text(ts) if self.has_seconds else f"tick {ts}"

    def length(self, duration: int) -> str:
        return duration_text(duration) if self.has_seconds else f"{duration:,} ticks"


def _scaled(value: int, digits: int) -> str:
    return format(Decimal(value).scaleb(-digits).normalize(), "f")


class _RoundTimes(Locator):
    def __init__(self, origin: int) -> None:
        self.origin = origin

    def __call__(self) -> Sequence[float]:
        axis: Any = self.axis
        left, right = sorted(axis.get_view_interval())
        points = axis.axes.bbox.width * 72 / axis.figure.dpi
        least = max((right - left) / max(points // POINTS_PER_TICK, 2), 1)
        power = 10 ** math.floor(math.log10(least))
        step = next(power * each for each in (1, 2, 5, 10) if power * each >= least)
        first = math.ceil(left)
        return range(first + -(first + self.origin) % step, math.floor(right) + 1, step)


class _ExactTimes(Formatter):
    """A tick shows what it adds to a round time, which stands once in the corner."""

    def __init__(self, origin: int, clock: Clock) -> None:
        self.origin = origin
        self.clock = clock

    def _digits_and_base(self) -> tuple[int, int]:
        axis: Any = self.axis
        left, right = sorted(axis.get_view_interval())
        digits = 3 * int(math.log10(max(right - left, 1)) // 3)
        digits = min(digits, max(UNITS)) if self.clock.has_seconds else digits
        first = self.origin + math.ceil(left)
        base = abs(first) - abs(first) % 10 ** (digits + 3)
        return digits, base if first > 0 else -base

    def __call__(self, x: float, pos: int | None = None) -> str:
        digits, base = self._digits_and_base()
        rest = self.origin + round(x) - base
        return f"{_scaled(rest, digits)} {UNITS[digits]}" if self.clock.has_seconds else f"{rest:,}"

    def get_offset(self) -> str:
        base = self._digits_and_base()[1]
        sign = "-" if base < 0 else "+"
        size = f"{_scaled(abs(base), 9)} s" if self.clock.has_seconds else f"{abs(base):,}"
        return f"{sign} {size}" if base else ""

    def format_data_short(self, value: float) -> str:
        return self.clock.moment(self.origin + math.floor(value))


def set_time_axis(ax: Axes, start: int, end: int, clock: Clock) -> int:
    """Show this stretch, and return the time at x = 0."""
    origin = start - start % SECOND
    ax.xaxis.set_major_locator(_RoundTimes(origin))
    ax.xaxis.set_major_formatter(_ExactTimes(origin, clock))
    ax.set_xlim(float(start - origin), float(max(end, start + 1) - origin))
    ax.set_xlabel("time" if clock.has_seconds else f"time, in ticks of {clock.unit}")
    return origin
