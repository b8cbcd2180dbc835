"""Plots what `Intervals.bins` gives."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from ksharkpy.algebra import sweeps
from ksharkpy.algebra.frames import spans_of
from ksharkpy.algebra.groups import grouped
from ksharkpy.algebra.keys import require_columns
from ksharkpy.draw.axes import legend_of_plots, literal, new_axes, note_plot, say_empty
from ksharkpy.draw.fonts import with_fonts
from ksharkpy.draw.time_axis import set_time_axis
from ksharkpy.paint import colours
from ksharkpy.paint.clock import Clock

GROUPS_DRAWN = 10


def _label(group: dict[Any, Any]) -> str:
    return ", ".join(
        value if isinstance(value, str) else f"{name} {value}" for name, value in group.items()
    )


def _draw_steps(ax: Axes, rows: pd.DataFrame, of: str, origin: int) -> Any:
    """The line breaks where a bin has no value, or has been taken out."""
    rows = rows.sort_values("start")
    starts, ends = (rows[side].to_numpy() - origin for side in ("start", "end"))
    values = rows[of].to_numpy(float, na_value=np.nan)
    joints = np.where(ends == np.roll(starts, -1), values, np.nan)
    xs, ys = np.column_stack([starts, ends, ends]), np.column_stack([values, values, joints])
    return ax.plot(xs.ravel(), ys.ravel(), linewidth=1.2)[0]


def _hatch_unknown(ax: Axes, rows: pd.DataFrame, origin: int) -> dict[str, Any]:
    _, starts, ends = sweeps.union(1, spans_of(rows, np.where(rows["unknown"] > 0, 0, -1)))
    if len(starts) == 0:
        return {}
    style: dict[str, Any] = {"hatch": "///", "color": colours.LOST, "alpha": 0.2, "linewidth": 0}
    bars = list(zip(starts - origin, ends - starts, strict=True))
    return {
        "partly unknown": ax.broken_barh(bars, (0, 1), transform=ax.get_xaxis_transform(), **style)
    }


@with_fonts
def over_time(bins: pd.DataFrame, *, of: str | None = None, ax: Axes | None = None) -> Axes:
    """Draw bins as steps over time, with a line for each of the ten groups that last longest.

    The bins in which some time is unknown are hatched.

    :param bins: What `Intervals.bins` gave, or some of its rows.
    :param of: The column to draw. The default is the mean, if the bins have one, and else `share`.
    :param ax: The Axes to draw on. The default is those of a new figure.
    :return: The Axes.
    :raises KeyError: If there is no such column.
    :raises TypeError: If `bins` is no DataFrame.

    >>> busy = ks.analysis.cpu_usage(trace).where("state == 'running'")
    >>> ks.plot.over_time(busy.bins("10ms", by="cpu")).get_ylabel()
    'share'
    """
    if not isinstance(bins, pd.DataFrame):
        raise TypeError(f"this takes bins, not {type(bins).__name__}: call .bins('10ms') first")
    require_columns(bins, ["start", "end", "duration", "unknown"], "the bins")
    names = list(bins.columns)
    of = of or next(iter(names[names.index("unknown") + 1 :]), "share")
    require_columns(bins, [of], "the bins")
    ax = new_axes(ax)
    ax.set_ylabel(literal(of))
    if len(bins) == 0:
        return say_empty(ax, "bins")

    origin = set_time_axis(ax, int(bins["start"].min()), int(bins["end"].max()), Clock())
    groups, keys = grouped(bins, names[names.index("end") + 1 : names.index("duration")])
    drawn = np.sort(np.argsort(-np.bincount(keys, bins["duration"]), kind="stable")[:GROUPS_DRAWN])
    labels = [_label(group) or of for group in groups.take(drawn).to_dict("records")] or [of]
    lines = {
        label: _draw_steps(ax, bins[keys == key], of, origin)
        for key, label in zip(drawn, labels, strict=True)
    }
    if of == "share":
        ax.autoscale(axis="y")
        ax.set_ylim(bottom=0)
    title = f"{len(drawn)} of {len(groups):,} groups" if len(drawn) < len(groups) else None
    note_plot(ax, "", lines | _hatch_unknown(ax, bins[np.isin(keys, drawn)], origin))
    legend_of_plots(ax, title)
    return ax
