"""Paints lanes into an image."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.bins import Edges
from ksharkpy.paint import colours
from ksharkpy.paint.bands import DensityBand, Lane, Pixels

MOST_ARROWS = 40
"""More wake-ups than this in one window cannot be told apart."""
PADDING = 0.08
"""Of a lane's height, above it and below."""
[RULE, HEAVY_RULE, HEADING] = colours.palette(["#dddddd", "#555555", "#e8edf2"])


class Caption(NamedTuple):
    """The name of a span, and the room for it in pixels."""

    left: int
    width: int
    middle: float
    text: str


def paint_lanes(
    image: Pixels,
    lanes: Sequence[Lane],
    rows: NDArray[np.float64],
    edges: Edges,
    text_height: float,
) -> list[Caption]:
    """Lane i lies between `rows[i]` and `rows[i + 1]`. The caller writes the captions."""
    captions = []
    densities = []
    for place, lane in enumerate(lanes):
        upper, lower = sorted(rows[place : place + 2])
        if lower <= 0 or upper >= len(image):
            continue
        if lane.is_heading:
            image[max(round(upper), 0) : round(lower)] = HEADING
        elif lane.label and lower - upper >= 4 and upper >= 0:
            follows_cpus = place and lanes[place - 1].is_cpu and not lane.is_cpu
            image[math.floor(upper)] = HEAVY_RULE if follows_cpus else RULE
        for band in lane.bands:
            first, end = (
                upper + (lower - upper) * (PADDING + (1 - 2 * PADDING) * share)
                for share in band.extent
            )
            start = min(round(first), math.ceil(lower) - 1)
            strip = image[max(start, 0) : max(round(end), start + 1, 0)]
            if len(strip) == 0:
                continue
            if isinstance(band, DensityBand):
                densities.append((band, strip, band.counts(edges)))
                continue
            wide = band.paint(strip, edges)
            if len(strip) > text_height:
                middle = max(start, 0) + len(strip) / 2
                captions += [Caption(x, width, middle, band.name(row)) for x, width, row in wide]
    peak = max((int(counts.max()) for *_, counts in densities), default=0)
    for band, strip, counts in densities:
        band.paint(strip, counts, peak)
    return captions
