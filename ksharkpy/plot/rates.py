"""How often events happen."""

import operator
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import EngFormatter

from ksharkpy.draw.axes import legend_of_plots, new_axes, note_plot, say_empty
from ksharkpy.draw.fonts import with_fonts
from ksharkpy.draw.time_axis import SECOND, set_time_axis
from ksharkpy.load.stream_stats import visible_gaps
from ksharkpy.paint import colours
from ksharkpy.paint.clock import Clock
from ksharkpy.selection.views import shown_stretch
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.tracks.chart import title_of, unit_of

EVENTS_DRAWN = 8


def _shade_losses(ax: Axes, trace: Trace, edges: list[int], xs: Any) -> dict[str, Any]:
    """The rates are too low in each bin that a gap touches."""
    changes = np.zeros(len(edges), int)
    for stream in timeline_of(trace).streams:
        gaps = visible_gaps(stream)
        since, until = (gaps[side] + stream.clock_offset for side in ("since", "ts"))
        np.add.at(changes, np.searchsorted(edges[1:], since, "right"), 1)
        np.add.at(changes, np.searchsorted(edges[:-1], until, "right"), -1)
    is_lost = changes.cumsum()[:-1] > 0
    if not is_lost.any():
        return {}
    style: dict[str, Any] = {"hatch": "///", "color": colours.LOST, "alpha": 0.3, "linewidth": 0}
    return {"lost events": ax.stairs(is_lost, xs, transform=ax.get_xaxis_transform(), **style)}


@with_fonts
def event_rates(trace: Trace, events: Any = None, bins: int = 200, ax: Axes | None = None) -> Axes:
    """Draw how often events happen.

    Each of the eight most frequent gets a line, and the rest share one.
    The stretches in which events were lost are hatched.

    :param trace: The trace, or a view.
    :param events: The events to count, as names or globs. The default is all.
    :param bins: Into how many stretches the time is divided.
    :param ax: The Axes to draw on. The default is those of a new figure.
    :return: The Axes.
    :raises MissingEventError: If the trace has no such event.

    >>> ks.plot.event_rates(trace, "sched_*").get_ylabel()
    'events per second'
    """
    if operator.index(bins) < 1:
        raise ValueError(f"bins must be at least 1, not {bins}")
    clock = Clock(unit_of(timeline_of(trace)))
    rows = trace.select(events=events).load_matrix(columns=["ts", "event"])
    start, end = shown_stretch(timeline_of(trace))
    ax = new_axes(ax)
    origin = set_time_axis(ax, start, end, clock)
    ax.set_ylabel("events per second" if clock.has_seconds else "events per tick")
    ax.yaxis.set_major_formatter(EngFormatter(usetex=False, useMathText=False))
    lines: dict[str, Any] = {}
    note_plot(ax, title_of(timeline_of(trace)), lines)
    if len(rows) == 0:
        return say_empty(ax, "records")

    edges = sorted({start + (end - start) * step // bins for step in range(bins + 1)})
    codes, ids = pd.factorize(rows["event"])
    places = [*rows["ts"].searchsorted(edges[:-1]), len(rows)]
    counts = np.array([np.bincount(codes[a:b], minlength=len(ids)) for a, b in pairwise(places)]).T
    order = np.argsort(-counts.sum(axis=1), kind="stable")
    series = {
        timeline_of(trace).catalog.any_name(int(ids[i])): counts[i] for i in order[:EVENTS_DRAWN]
    }
    if len(order) > EVENTS_DRAWN:
        series[f"{len(order) - EVENTS_DRAWN} others"] = counts[order[EVENTS_DRAWN:]].sum(axis=0)
    xs = np.array([edge - origin for edge in edges], float)
    lengths = np.array([b - a for a, b in pairwise(edges)], float)
    lengths /= SECOND if clock.has_seconds else 1
    lines |= {name: ax.stairs(each / lengths, xs, baseline=None) for name, each in series.items()}
    ax.autoscale(axis="y")
    ax.set_ylim(0, ax.get_ylim()[1])
    lines |= _shade_losses(ax, trace, edges, xs)
    legend_of_plots(ax)
    return ax
