"""Signals, as lines of steps over time."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from ksharkpy.draw.axes import legend_of_plots, new_axes, note_plot, say_empty
from ksharkpy.draw.fonts import with_fonts
from ksharkpy.draw.time_axis import set_time_axis
from ksharkpy.paint.clock import Clock
from ksharkpy.util.times import NANOSECONDS

LINES_DRAWN = 10


@with_fonts
def step_lines(signals: Mapping[str, pd.DataFrame], title: str, ax: Axes | None) -> Axes:
    """Draw the `value` of the signals that have the most steps. Unknown time breaks a line."""
    ax = new_axes(ax)
    ax.set_ylabel("value")
    lines: dict[str, Any] = {}
    note_plot(ax, title, lines)
    if not signals:
        return say_empty(ax, "steps")
    start = min(int(each["start"].min()) for each in signals.values())
    end = max(int(each["end"].max()) for each in signals.values())
    origin = set_time_axis(ax, start, end, Clock(NANOSECONDS))
    drawn = {*sorted(signals, key=lambda name: -len(signals[name]))[:LINES_DRAWN]}
    for name in filter(drawn.__contains__, signals):
        steps = signals[name]
        xs = (steps[["start", "end"]].to_numpy(np.int64) - origin).ravel().astype(float)
        ys = steps["value"].to_numpy(float, na_value=np.nan).repeat(2)
        breaks = 2 + 2 * np.flatnonzero(xs[1:-1:2] != xs[2::2])
        [lines[name]] = ax.plot(np.insert(xs, breaks, np.nan), np.insert(ys, breaks, np.nan), lw=1)
    is_partial = len(lines) < len(signals)
    legend_of_plots(ax, f"{len(lines)} of {len(signals)}" if is_partial else None)
    return ax
