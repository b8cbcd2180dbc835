"""A band is a strip of a lane that paints one kind of thing, at any zoom."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.bins import Edges, SpanBins, rows_in_bins
from ksharkpy.paint import colours
from ksharkpy.paint.clock import Clock
from ksharkpy.paint.colours import Palette
from ksharkpy.tables.table import Table
from ksharkpy.util.text import counted

Namer: TypeAlias = Callable[[dict[str, Any]], str]
"""Puts a row into words."""
Pixels: TypeAlias = NDArray[np.uint32]

LEAST_HEIGHT = 0.35
MAIN_SHARE = 0.65
HATCH_PERIOD = 6


class Fill(Enum):
    BARS = auto()
    """As high as the pixel's time is covered, with a cap for a burst in another colour."""
    SOLID = auto()
    HATCH = auto()
    """In the palette's first colour, on its second."""
    LEVEL = auto()
    """A line as high as `level`, from 0 to 1."""


@dataclass(frozen=True)
class SpanStyle:
    """How spans of one kind are drawn."""

    palette: Palette
    """By a row's `key`, modulo its length."""
    extent: tuple[float, float] = (0, 1)
    """From the lane's top to its bottom."""
    fill: Fill = Fill.BARS
    has_captions: bool = False
    legend: tuple[str, ...] = ()
    """What each key means."""


LOST = SpanStyle(
    colours.palette([colours.LOST, "#fdeeee"]), fill=Fill.HATCH, legend=("lost events",)
)


def _rises(pixels: Pixels) -> NDArray[Any]:
    """For each row, how high a bar must be to reach it. Every bar reaches the lowest."""
    return (np.arange(len(pixels), dtype=np.float32)[::-1] / len(pixels))[:, None]


def _widths(edges: Edges) -> NDArray[Any]:
    return np.maximum(np.diff(edges).view(np.uint64), 1)


def bar_heights(bins: NDArray[Any], edges: Edges, fill: Fill) -> NDArray[Any]:
    """Give the share of its band's height that each pixel's bar takes."""
    share = np.float32(bins["covered"] / _widths(edges)) if fill == Fill.BARS else 1
    return np.where(bins["main"] >= 0, LEAST_HEIGHT + (1 - LEAST_HEIGHT) * np.float32(share), 0)


def density_heights(counts: NDArray[np.intp], peak: int) -> NDArray[Any]:
    levels = np.log(np.maximum(counts, 1)) / np.log(max(peak, 2))
    return np.where(counts > 0, LEAST_HEIGHT + (1 - LEAST_HEIGHT) * levels, 0)


def wide_spans(main: NDArray[np.int64]) -> Iterator[tuple[int, int, int]]:
    """Give the first pixel, the width and the row of each span that is wide enough to name."""
    firsts = np.flatnonzero(np.diff(main, prepend=-2))
    widths = np.diff(firsts, append=len(main))
    for place in np.flatnonzero((widths * 24 > len(main)) & (main[firsts] >= 0)):
        yield int(firsts[place]), int(widths[place]), int(main[firsts[place]])


def span_words(name: Namer, row: Any, clock: Clock) -> tuple[str, str]:
    """Say what a span is, and when."""
    start, end = int(row["start"]), int(row["end"])
    times = f"from {clock.moment(start)} to {clock.moment(end)}"
    return f"{name(row)} for {clock.length(end - start)}", times


class SpanBand:
    """`spans` has start, end and key, in order of start. Of two that overlap, the first is seen."""

    def __init__(
        self, spans: Table, name: Namer, style: SpanStyle, bins: SpanBins | None = None
    ) -> None:
        self.spans, self.name, self.style = spans, name, style
        self.extent = style.extent
        self._keys = spans["key"]
        self._bins = bins or SpanBins(spans)

    def legend(self) -> dict[str, np.uint32]:
        keys = np.flatnonzero(np.bincount(self._keys)) if self.style.legend else ()
        return {self.style.legend[key]: self.style.palette[key] for key in keys}

    def _colours(self, rows: NDArray[np.int64]) -> Palette:
        return self.style.palette[self._keys[rows] % len(self.style.palette)]

    def paint(self, pixels: Pixels, edges: Edges) -> Iterator[tuple[int, int, dict[str, Any]]]:
        """Gives the first pixel, the width and the row of each span that is wide enough to name."""
        bins = self._bins.at(edges)
        main, fill = bins["main"], self.style.fill
        is_there = main >= 0
        if not is_there.any():
            return iter(())
        if fill == Fill.HATCH:
            diagonals = np.add.outer(np.arange(len(pixels)), np.arange(len(main)))
            is_edge = np.diff(is_there, prepend=True) | np.diff(is_there, append=True)
            is_ground = (diagonals % HATCH_PERIOD > 0) & ~is_edge
            np.copyto(pixels, np.where(is_ground, *self.style.palette[::-1]), where=is_there)
        elif fill == Fill.LEVEL:
            rows = np.round((1 - self.spans["level"][main]) * (len(pixels) - 1))
            previous = np.where(np.append(False, is_there[:-1]), np.roll(rows, 1), rows)
            places = np.arange(len(pixels))[:, None]
            is_line = (np.minimum(rows, previous) <= places) & (
                places <= np.maximum(rows, previous)
            )
            np.copyto(pixels, self.style.palette[0], where=is_line & is_there)
        else:
            heights = bar_heights(bins, edges, fill)
            rises = _rises(pixels)
            np.copyto(pixels, self._colours(main), where=rises < heights)
            capped = np.flatnonzero(bins["other"] >= 0)
            is_cap = (rises < heights[capped]) & (
                rises + 1 / len(pixels) > heights[capped] * MAIN_SHARE
            )
            caps = self._colours(bins["other"][capped])
            pixels[:, capped] = np.where(is_cap, caps, pixels[:, capped])
        wide = wide_spans(main) if self.style.has_captions else ()
        return ((left, width, self.spans[row]) for left, width, row in wide)

    def describe(self, edges: Edges, clock: Clock) -> Iterator[tuple[str, str]]:
        """What one pixel shows, and when."""
        [found] = self._bins.at(edges)
        for row in (self.spans[place] for place in (found["main"], found["other"]) if place >= 0):
            yield span_words(self.name, row, clock)


class DensityBand:
    """How many records each pixel holds, on a log scale."""

    extent = (0.0, 1.0)

    def __init__(self, records: Table, name: Namer, colour: np.uint32) -> None:
        self.records, self.name, self.colour = records, name, colour

    def legend(self) -> dict[str, np.uint32]:
        return {"records (log scale)": self.colour}

    def counts(self, edges: Edges) -> NDArray[np.intp]:
        firsts, ends = rows_in_bins(self.records["ts"], edges)
        return ends - firsts

    def paint(self, pixels: Pixels, counts: NDArray[np.intp], peak: int) -> None:
        np.copyto(pixels, self.colour, where=_rises(pixels) < density_heights(counts, peak))

    def describe(self, edges: Edges, clock: Clock) -> Iterator[tuple[str, str]]:
        [first], [end] = rows_in_bins(self.records["ts"], edges)
        if first < end:
            row = self.records[first]
            yield (
                counted(end - first, "record"),
                f"from {self.name(row)} at {clock.moment(int(row['ts']))}",
            )


@dataclass
class Lane:
    label: str
    bands: list[SpanBand | DensityBand]
    """Later ones are painted over earlier ones. A lane without a label continues the last."""
    is_cpu: bool = False
    is_minor: bool = False
    """Whether it needs less height than others."""
    is_heading: bool = False
