"""Signals, as lines of steps over time."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from ksharkpy.draw.axes import new_axes, say_empty, set_title, side_legend
from ksharkpy.draw.time_axis import set_time_axis
from ksharkpy.paint.clock import Clock
from ksharkpy.util.times import NANOSECONDS

LINES_DRAWN = 10


def step_lines(signals: Mapping[str, pd.DataFrame], title: str, ax: Axes | None) -> Axes:
    """Draw the `value` of the signals that have the most steps. Unknown time breaks a line."""
    ax = new_axes(ax)
    ax.set_ylabel("value")
    set_title(ax, title)
    if not signals:
        return say_empty(ax, "steps")
    start = min(int(each["start"].min()) for each in signals.values())
    end = max(int(each["end"].max()) for each in signals.values())
    origin = set_time_axis(ax, start, end, Clock(NANOSECONDS))
    drawn, lines = {*sorted(signals, key=lambda name: -len(signals[name]))[:LINES_DRAWN]}, {}
    for name in filter(drawn.__contains__, signals):
        steps = signals[name]
        xs = (steps[["start", "end"]].to_numpy(np.int64) - origin).ravel().astype(float)
        ys = steps["value"].to_numpy(float, na_value=np.nan).repeat(2)
        breaks = 2 + 2 * np.flatnonzero(xs[1:-1:2] != xs[2::2])
        [lines[name]] = ax.plot(np.insert(xs, breaks, np.nan), np.insert(ys, breaks, np.nan), lw=1)
    if [*lines] != [""]:
        side_legend(
            ax, lines, f"{len(lines)} of {len(signals)}" if lines.keys() < signals.keys() else None
        )
    return ax
