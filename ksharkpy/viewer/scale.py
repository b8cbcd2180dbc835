"""Between times and pixels. It is exact at any stamp, as no float ever holds one."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.bins import Edges
from ksharkpy.paint.clock import Clock, TickLabels, round_times
from ksharkpy.util.forks import cached_property
from ksharkpy.util.times import EARLIEST, LATEST

MOST_PIXELS = 8192
PIXELS_PER_TICK = 90


def bounded(start: int, end: int) -> tuple[int, int]:
    """Give the nearest window that has a length, and whose times are stamps."""
    start = min(max(start, EARLIEST + 1), LATEST - 1)
    return start, min(max(end, start + 1), LATEST)


@dataclass(frozen=True)
class Scale:
    """So many pixels show the times from `start` to just before `end`."""

    start: int
    end: int
    pixels: int

    def __post_init__(self) -> None:
        if not 0 < self.pixels <= MOST_PIXELS:
            raise ValueError(f"a graph has 1 to {MOST_PIXELS:,} pixels, not {self.pixels:,}")

    def _edges(self, rounding: int) -> Edges:
        step, rest = divmod(self.end - self.start, self.pixels)
        places = np.arange(self.pixels + 1, dtype=np.uint64)
        offsets = places * np.uint64(step) + (places * rest + rounding) // self.pixels
        return (offsets + np.uint64(self.start % 2**64)).view(np.int64)

    @cached_property
    def edges(self) -> Edges:
        """If a unit of time is wider than a pixel, each of its pixels shows it."""
        return self._edges(0)

    @cached_property
    def _first_stamps(self) -> Edges:
        return self._edges(self.pixels - 1)

    def counts(self, ts: NDArray[np.int64]) -> NDArray[np.intp]:
        """Count sorted times by pixel. Each is in only one."""
        return np.diff(ts.searchsorted(self._first_stamps))

    def x_of(self, ts: int) -> float:
        return (ts - self.start) * self.pixels / (self.end - self.start)

    def time_at(self, x: int) -> int:
        return self.start + x * (self.end - self.start) // self.pixels

    def ticks(self, clock: Clock) -> tuple[list[tuple[float, str]], str]:
        """Give the place and the label of each tick, and the time that they add to."""
        length = self.end - self.start
        labels = TickLabels(clock, self.start, length)
        times = round_times(self.start, self.end - 1, length * PIXELS_PER_TICK / self.pixels)
        return [(self.x_of(ts), labels.at(ts)) for ts in times], labels.corner
