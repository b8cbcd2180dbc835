"""What the browser draws for one window: runs of equal pixels, captions, ticks and arrows.

A *strip* is one layer of one lane. Its runs are four 16-bit numbers each: the first pixel, the
height out of FULL_HEIGHT (0 where there is nothing), and the places in its style's palette of the
colour and of the cap's colour.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.paint import bands
from ksharkpy.paint.bands import Fill, SpanStyle
from ksharkpy.paint.colours import hex_of
from ksharkpy.paint.lanes import MOST_ARROWS
from ksharkpy.tables.table import Table
from ksharkpy.tracks.model import Kind, Layer
from ksharkpy.tracks.styles import DENSITY, ON_DARK, STYLES
from ksharkpy.viewer.lanes import Lanes
from ksharkpy.viewer.listing import shown
from ksharkpy.viewer.scale import Scale
from ksharkpy.viewer.sections import Lane
from ksharkpy.viewer.session import Session

FULL_HEIGHT = 32
MOST_LANES_AT_ONCE = 256
MOST_MARKED = 60_000
BURST = 8
"""A pixel with so many times the records of the fullest lane's mean has the full height."""
LONGEST_CAPTION = 120
ALL_STYLES = STYLES | {Kind.RECORDS: SpanStyle(np.array([DENSITY]))}


def looks() -> dict[str, Any]:
    """Give the timechart's styles, in the form that the browser takes."""
    return {
        "styles": {
            kind.name: {
                "palette": [*map(hex_of, style.palette)],
                "extent": style.extent,
                "fill": style.fill.name,
            }
            for kind, style in ALL_STYLES.items()
        },
        "onDark": ON_DARK,
        "fullHeight": FULL_HEIGHT,
        "mainShare": bands.MAIN_SHARE,
        "hatchPeriod": bands.HATCH_PERIOD,
    }


def records_to_mark(session: Session, scale: Scale) -> Table | None:
    """Give the window's records, unless they are more than the CPUs' lanes have pixels."""
    room = scale.pixels * max(sum(len(group.cpus) for group in session.chart.groups), 1)
    return session.listing.records.between(scale.start, scale.end, min(room, MOST_MARKED))


def _runs(heights: NDArray[Any], keys: Any = 0, caps: Any = 0) -> NDArray[np.uint16]:
    pixels = np.empty((len(heights), 4), "<u2")
    pixels[:, 0], pixels[:, 1], pixels[:, 2], pixels[:, 3] = 0, heights, keys, caps
    looks = pixels.view(np.uint64)[:, 0]
    firsts = np.flatnonzero(np.append(True, looks[1:] != looks[:-1]))
    runs = pixels[firsts]
    runs[:, 0] = firsts
    return runs


def _span_runs(layer: Layer, bins: NDArray[Any], scale: Scale) -> NDArray[np.uint16]:
    style, main, keys = STYLES[layer.kind], bins["main"], layer.rows["key"]
    if style.fill == Fill.LEVEL:
        levels = np.nan_to_num(layer.rows["level"][main]).clip(0, 1)
        return _runs((1 + np.rint(levels * (FULL_HEIGHT - 1))) * (main >= 0))
    heights = np.ceil(bands.bar_heights(bins, scale.edges, style.fill) * FULL_HEIGHT)
    caps = np.where(bins["other"] >= 0, bins["other"], main)
    count = len(style.palette)
    return _runs(
        heights.clip(max=FULL_HEIGHT), keys[main] % np.int64(count), keys[caps] % np.int64(count)
    )


def _captions(layer: Layer, main: NDArray[np.int64]) -> Iterator[list[Any]]:
    for left, width, place in bands.wide_spans(main):
        row = layer.rows[place]
        key = int(row["key"]) % len(STYLES[layer.kind].palette)
        yield [left, width, layer.kind.name, key, shown(layer.name(row)[:LONGEST_CAPTION])]


def _density_peak(lanes: Lanes, scale: Scale) -> int:
    """It does not depend on which lanes are asked for, so all are drawn to one scale."""
    counts = (
        int(np.diff(layer.rows["ts"].searchsorted([scale.start, scale.end]))[0])
        for section in lanes.machines
        for track in section.group.cpus.values()
        for layer in track.layers
        if layer.kind == Kind.RECORDS
    )
    return BURST * max(max(counts, default=0) // scale.pixels, 1)


def arrows_in(session: Session, scale: Scale) -> list[list[Any]]:
    """Give the x and the lane at each end of the wake-ups.

    If they are too many to follow, only that of the chosen wait is given.
    """
    chart, lanes, arrows = session.chart, session.lanes, []
    for index in chart.arrows:
        waits = index.spans[index.within(scale.start, scale.end, MOST_ARROWS)]
        if len(waits) == 0 and session.span:
            start, end = (int(session.span.row[side]) for side in ("start", "end"))
            if start < scale.end and end >= scale.start:
                waits = index.spans[index.within(end, end, MOST_ARROWS)]
                waits = waits[(waits["start"] == start) & (waits["end"] == end)]
        columns = (waits[name].tolist() for name in ("start", "source", "end", "target"))
        for start, source, end, target in zip(*columns, strict=True):
            tail, tip = (lanes.by_track.get(chart.tracks[each]) for each in (source, target))
            if tail and tip:
                arrows.append([scale.x_of(start), tail.id, scale.x_of(end), tip.id])
    return arrows


def _drawn(
    lane: Lane, scale: Scale, peak: int, marked: Table | None
) -> tuple[list[tuple[str, NDArray[np.uint16]]], list[list[Any]]]:
    strips = []
    captions: list[list[Any]] = []
    for layer in lane.track.layers:
        if layer.kind == Kind.RECORDS:
            heights = bands.density_heights(scale.counts(layer.rows["ts"]), peak).clip(max=1)
            strips.append((layer.kind.name, _runs(np.ceil(heights * FULL_HEIGHT))))
            continue
        bins = layer.bins(scale.edges)
        if bins["main"].max() >= 0:
            strips.append((layer.kind.name, _span_runs(layer, bins, scale)))
            captions += _captions(layer, bins["main"]) if STYLES[layer.kind].has_captions else []
    if marked is not None and (is_own := lane.section.marked(lane, marked)) is not None:
        strips.append(("MARKS", _runs(scale.counts(marked["ts"][is_own]) > 0)))
    return strips, captions


def frame(session: Session, scale: Scale, ids: Sequence[str]) -> dict[str, Any]:
    """Draw the lanes that have these ids. Under "bytes" are the runs of all strips, in order."""
    lanes = session.lanes
    marked, peak = records_to_mark(session, scale), _density_peak(lanes, scale)
    described, runs = [], []
    for lane in map(lanes.by_id.get, ids[:MOST_LANES_AT_ONCE]):
        strips, captions = _drawn(lane, scale, peak, marked) if lane else ([], [])
        counts = [[kind, len(own)] for kind, own in strips]
        described.append({"strips": counts, "captions": captions})
        runs += [own.tobytes() for _, own in strips]
    ticks, corner = scale.ticks(session.clock)
    return {
        "lanes": described,
        "ticks": ticks,
        "corner": corner,
        "arrows": arrows_in(session, scale),
        "bytes": b"".join(runs) or bytes(1),  # some front ends drop an empty buffer
    }
