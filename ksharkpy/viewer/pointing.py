"""What lies under the pointer."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ksharkpy.paint import bands
from ksharkpy.paint.bands import Fill
from ksharkpy.paint.clock import Clock
from ksharkpy.tables.table import Table
from ksharkpy.tracks.model import Kind, Layer
from ksharkpy.tracks.styles import STYLES
from ksharkpy.viewer.scale import Scale
from ksharkpy.viewer.sections import Lane, MachineSection, ResultSection

REACH = 3
"""The pointer finds what is so many pixels away, if nothing is right under it."""
OF_NO_TASK = (Kind.LOST, Kind.UNKNOWN, Kind.INTERRUPT, Kind.IDLE_STATE, Kind.FREQUENCY, Kind.SIGNAL)


@dataclass(frozen=True)
class Span:
    """A span that the user has pointed at, or gone to."""

    row: dict[str, Any]
    name: str
    lane: Lane | None = None

    @property
    def is_of_a_task(self) -> bool:
        return isinstance(pid := self.row.get("pid"), int | np.integer) and bool(pid > 0)

    def described(self, clock: Clock) -> dict[str, Any]:
        return {
            "start": str(self.row["start"]),
            "end": str(self.row["end"]),
            "lane": self.lane and self.lane.id,
            "lines": bands.span_words(lambda _: self.name, self.row, clock),
            "isOfTask": self.is_of_a_task,
        }


def _place_in(layer: Layer, scale: Scale, x: int, y: float) -> int:
    """Give the row that a layer shows in one pixel, or -1."""
    edges, style = scale.edges[x : x + 2], STYLES[layer.kind]
    bins = layer.bins(edges)
    top, bottom = style.extent
    rise = (bottom - y) / (bottom - top)
    is_on_cap = 1 >= rise > bands.bar_heights(bins, edges, style.fill)[0] * bands.MAIN_SHARE
    return int(bins["other" if is_on_cap and bins["other"][0] >= 0 else "main"][0])


def _span(lane: Lane, layer: Layer, place: int) -> Span:
    row = layer.rows[place]
    name = layer.name(row)
    if isinstance(lane.section, ResultSection) and "row" in row:
        row = lane.section.tracks.row_at(row["row"])
        name = lane.section.tracks.full_name(row)
    elif isinstance(lane.section, MachineSection) and (source := lane.section.group.source):
        row = {each: row[each] for each in ("start", "end", "cpu", "pid") if each in row}
        row["stream"] = source.machine.id
    if layer.kind in OF_NO_TASK:
        row = {each: row[each] for each in ("start", "end")}
    return Span(row, name, lane)


def span_at(lane: Lane, scale: Scale, x: int, y: float) -> Span | None:
    """Find the one span at a pixel. `y` runs from 0 at the lane's top to 1."""

    def distance(layer: Layer) -> tuple[bool, float]:
        style = STYLES[layer.kind]
        is_thin_line = style.fill == Fill.LEVEL and len(lane.track.layers) > 1
        return is_thin_line, max(style.extent[0] - y, y - style.extent[1], 0)

    layers = sorted((each for each in lane.track.layers[::-1] if each.span_bins), key=distance)
    pixels = [each for each in range(x - REACH, x + REACH + 1) if 0 <= each < scale.pixels]
    pixels.sort(key=lambda each: abs(each - x))
    # A thin span at the pointer's height wins over a wide one above or below it.
    level = [layer for layer in layers if distance(layer) == (False, 0)]
    for candidates in (level, layers[len(level) :]):
        for pixel in pixels:
            for layer in candidates:
                if (place := _place_in(layer, scale, pixel, y)) >= 0:
                    return _span(lane, layer, place)
    return None


def nearest_record(lane: Lane, records: Table, ts: int) -> Table | None:
    """Give the one of these records that is in the lane and nearest to a time."""
    is_own = lane.section.marked(lane, records)
    if is_own is None or not is_own.any():
        return None
    places = np.flatnonzero(is_own)
    times = records["ts"][places]
    after = int(times.searchsorted(ts))
    nearest = min(
        {max(after - 1, 0), min(after, len(times) - 1)}, key=lambda n: abs(int(times[n]) - ts)
    )
    return records[places[nearest : nearest + 1]]
