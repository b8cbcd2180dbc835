"""Times in words, and the round times at which an axis has its ticks."""

import math
from dataclasses import dataclass
from decimal import Decimal

from ksharkpy.util.text import duration_text, seconds_text
from ksharkpy.util.times import NANOSECONDS

UNITS = {9: "s", 6: "ms", 3: "\N{MICRO SIGN}s", 0: "ns"}
"""By their digits."""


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


def round_times(first: int, last: int, least_step: float) -> range:
    """Give the multiples of a step that is 1, 2 or 5 times a power of ten."""
    least = max(least_step, 1)
    power = 10 ** math.floor(math.log10(least))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= least)
    return range(first + -first % step, last + 1, step)


def _scaled(value: int, digits: int) -> str:
    return format(Decimal(value).scaleb(-digits).normalize(), "f")


class TickLabels:
    """A tick shows what it adds to a round time, which stands once in the corner."""

    def __init__(self, clock: Clock, first: int, length: float) -> None:
        digits = 3 * int(math.log10(max(length, 1)) // 3)
        self._clock = clock
        self._digits = min(digits, max(UNITS)) if clock.has_seconds else digits
        base = abs(first) - abs(first) % 10 ** (self._digits + 3)
        self._base = base if first > 0 else -base

    def at(self, ts: int) -> str:
        rest, digits = ts - self._base, self._digits
        has_seconds = self._clock.has_seconds
        return f"{_scaled(rest, digits)} {UNITS[digits]}" if has_seconds else f"{rest:,}"

    @property
    def corner(self) -> str:
        base = self._base
        sign = "-" if base < 0 else "+"
        size = f"{_scaled(abs(base), 9)} s" if self._clock.has_seconds else f"{abs(base):,}"
        return f"{sign} {size}" if base else ""
