"""A critical path: a lane for each task, and an arrow wherever one hands over to the next."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from ksharkpy.algebra.bins import EndIndex
from ksharkpy.draw.arrows import Arrows
from ksharkpy.draw.layout import draw_lanes
from ksharkpy.paint import colours
from ksharkpy.paint.bands import Fill, Lane, SpanBand, SpanStyle
from ksharkpy.paint.clock import Clock
from ksharkpy.tables.table import Table
from ksharkpy.util.text import duration_text

TASKS_DRAWN = 24


def path_lanes(
    frame: pd.DataFrame, doing: Callable[[str, Any], str], title: str, ax: Axes | None
) -> Axes:
    """`doing` puts a state and its `blocked_in` into words. Tasks with little time share a lane."""
    times = frame.groupby("pid", sort=False)["duration"].sum()
    drawn = times.index[times.index.isin(times.nlargest(TASKS_DRAWN).index)]
    places = drawn.get_indexer(pd.Index(frame["pid"]))
    places[places < 0] = len(drawn)
    states = frame["state"].cat.categories
    palette = colours.palette([colours.STATES.get(name, colours.PALE) for name in states])
    style = SpanStyle(palette, (0.15, 0.85), Fill.SOLID, has_captions=True, legend=tuple(states))

    def name(row: dict[str, Any]) -> str:
        return doing(*frame[["state", "blocked_in"]].iloc[row["place"]])

    columns = {"start": frame["start"], "end": frame["end"], "key": frame["state"].cat.codes}
    spans = Table({**columns, "place": np.arange(len(frame))})
    lanes = []
    for place in range(places.max() + 1):
        own = frame[places == place]
        who = f"{own['comm'].iloc[-1]}-{own['pid'].iloc[0]}" if place < len(drawn) else "others"
        label = f"{who}: {duration_text(own['duration'].sum())}"
        lanes.append(Lane(label, [SpanBand(spans[places == place], name, style)]))
    changes = np.flatnonzero(np.diff(places))
    moments = spans["end"][changes]
    ends = {
        "start": moments,
        "end": moments,
        "source": places[changes],
        "target": places[changes + 1],
    }
    start, end = int(spans["start"][0]), int(spans["end"][-1])
    margin = (end - start) // 50
    arrows = [Arrows(EndIndex(Table(ends)))]
    return draw_lanes(ax, lanes, title, (start - margin, end + margin), Clock(), arrows)
