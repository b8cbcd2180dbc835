"""A lane for each holder of the CPU during one wait."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from ksharkpy.draw.layout import draw_lanes
from ksharkpy.paint import colours
from ksharkpy.paint.bands import LOST, Lane, SpanBand, SpanStyle
from ksharkpy.paint.clock import Clock
from ksharkpy.tables.table import Table
from ksharkpy.util.text import duration_text

HOLDERS_DRAWN = 15
TIMER_COLOUR = "#d55e00"


class Holder(NamedTuple):
    cpu: int
    kind: str
    pid: int
    words: str
    parts: pd.DataFrame


def _style(holder: Holder) -> SpanStyle:
    if holder.kind == "unknown":
        return LOST
    by_kind = {
        "idle": colours.STATES["idle"],
        "blocked": colours.STATES["sleeping"],
        "timer": TIMER_COLOUR,
        **colours.INTERRUPTS,
    }
    return SpanStyle(colours.palette(by_kind.get(holder.kind) or colours.task_colour(holder.pid)))


def _lane(label: str, words: str, parts: pd.DataFrame, whole: int, style: SpanStyle) -> Lane:
    total = parts["duration"].sum()
    spans = Table({"start": parts["start"], "end": parts["end"], "key": np.zeros(len(parts), int)})
    band = SpanBand(spans, lambda _: words, style)
    return Lane(f"{label}: {duration_text(total)}, {total / whole:.0%}", [band])


def holder_lanes(
    frame: pd.DataFrame, holders: Sequence[Holder], title: str, ax: Axes | None
) -> Axes:
    """`frame` has the parts of all holders. Those past the first few share one lane."""
    whole = max(frame["duration"].sum(), 1)
    lanes = [
        _lane(f"CPU {each.cpu}, {each.words}", each.words, each.parts, whole, _style(each))
        for each in holders[:HOLDERS_DRAWN]
    ]
    if rest := [each.parts for each in holders[HOLDERS_DRAWN:]]:
        style = SpanStyle(colours.palette(colours.STATES["sleeping"]))
        lanes.append(
            _lane(f"{len(rest)} others", "others", pd.concat(rest).sort_index(), whole, style)
        )
    start, end = (int(frame["start"].min()), int(frame["end"].max())) if len(frame) else (0, 0)
    margin = (end - start) // 50
    return draw_lanes(ax, lanes, title, (start - margin, end + margin), Clock())
