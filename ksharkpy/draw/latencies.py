"""How the lengths of an analysis's samples are spread, in all and over time."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.colors import LogNorm
from matplotlib.patches import StepPatch
from matplotlib.ticker import EngFormatter, FuncFormatter, LogLocator, NullFormatter
from numpy.typing import NDArray

from ksharkpy.draw.axes import (
    earlier_plots,
    legend_of_plots,
    new_axes,
    note_plot,
    say_empty,
    set_title,
)
from ksharkpy.draw.fonts import with_fonts
from ksharkpy.draw.time_axis import set_time_axis
from ksharkpy.paint import colours
from ksharkpy.paint.clock import Clock
from ksharkpy.util.text import duration_text

BINS_PER_DECADE = 10
BOUND_MARKERS = {"at least": "^", "at most": "v"}
FILLS = ("#7fa8cf", "#e8914a", "#6bb36b", "#b07cc6", "#8c6d4f")
MARK_STYLES = (":", "-.", "--", "-")
MARKS = ("#2e7d32", "#ef9a00", "#d84315", "#000000")


def _beyond(frame: pd.DataFrame, uncertain: pd.DataFrame, of: str) -> pd.DataFrame:
    """The uncertain spans that outrank all proved ones. Only their durations are bounded."""
    if of != "duration":
        return uncertain[:0]
    return uncertain[uncertain["duration"] > np.max(frame[of].to_numpy(), initial=0)]


def _lengths(
    frame: pd.DataFrame, of: str, beyond: pd.DataFrame
) -> tuple[NDArray[Any], NDArray[np.float64], bool]:
    """The values, and edges that hold them all. Any zeros are moved to a bin below the rest."""
    values = frame[of].to_numpy()
    positive = values[values > 0]
    shown = np.append(positive, beyond["duration"].clip(lower=1))
    low, high = (shown.min(), shown.max()) if len(shown) else (1, 1)
    first, last = (np.floor(np.log10(float(each)) * BINS_PER_DECADE) for each in (low, high))
    edges = 10 ** (np.arange(first - 3, last + 3) / BINS_PER_DECADE)
    return np.where(values > 0, values, edges[0]), edges, len(positive) < len(values)


def _label_lengths(axis: Axis, edges: NDArray[np.float64], of: str, has_zeros: bool) -> None:
    seconds = EngFormatter("s", usetex=False, useMathText=False)
    decades = np.log10(edges[-1] / edges[0])
    axis.set_major_locator(LogLocator(subs=(1, 2, 5) if decades < 3.5 else (1,)))
    axis.set_major_formatter(
        FuncFormatter(lambda ns, _: seconds(ns / 1e9) if ns < 1e9 else f"{ns / 1e9:g} s")
    )
    axis.set_minor_formatter(NullFormatter())
    label = of.replace("_", " ")
    axis.set_label_text(f"{label} (the lowest bin holds the zeros)" if has_zeros else label)


def _tell_apart(ax: Axes) -> None:
    """Several histograms show through each other, and each one's marks take its colour."""
    plots = earlier_plots(ax)
    for _, entries in plots if len(plots) > 1 else ():
        if isinstance(bars := entries.get(""), StepPatch):
            bars.set_alpha(0.55)
            for line, style in zip([*entries.values()][1:], cycle(MARK_STYLES), strict=False):
                line.set(color=bars.get_facecolor()[:3], ls=style, lw=1.4)


@with_fonts
def histogram(
    frame: pd.DataFrame,
    uncertain: pd.DataFrame,
    of: str,
    title: str,
    percentiles: Sequence[float],
    ax: Axes | None,
) -> Axes:
    """One column of lengths, on log axes, with the percentiles and the maximum marked."""
    ax = new_axes(ax)
    beyond = _beyond(frame, uncertain, of)
    values, edges, has_zeros = _lengths(frame, of, beyond)
    counts = np.histogram(values, edges)[0]
    earlier = earlier_plots(ax)
    colour = FILLS[len(earlier) % len(FILLS)]
    bars = ax.stairs(counts, edges, fill=True, color=colour)
    limits, top = edges[[0, -1]], max(counts.max() * 1.5, 10)
    if earlier:
        limits = np.array([min(limits[0], ax.get_xlim()[0]), max(limits[1], ax.get_xlim()[1])])
        top = max(top, ax.get_ylim()[1])
    ax.set(xlim=limits, ylim=(0.6, top), ylabel="samples")
    ax.set(xscale="log", yscale="log")
    ax.yaxis.set_major_formatter(FuncFormatter(lambda count, _: f"{count:,.0f}"))
    ax.yaxis.set_minor_formatter(NullFormatter())
    _label_lengths(ax.xaxis, limits, of, has_zeros or "zeros" in ax.get_xlabel())
    lines: dict[str, Any] = {"": bars}
    if len(values):
        names = [*(f"p{percent}" for percent in percentiles), "max"]
        marks = np.percentile(frame[of], [*percentiles, 100])
        for name, mark, ink in zip(names, marks, MARKS, strict=True):
            line = ax.axvline(max(mark, edges[0]), color=ink, ls="--", lw=1)
            lines[f"{name} {duration_text(mark)}"] = line
    for bound, longest in beyond.groupby("bound", observed=True)["duration"].max().items():
        line = ax.axvline(longest, color=colours.LOST, ls=":", lw=1.5)
        lines[f"not proved: {bound} {duration_text(longest)}"] = line
    note_plot(ax, title, lines)
    _tell_apart(ax)
    legend_of_plots(ax)
    return ax if len(values) else say_empty(ax, "samples")


@with_fonts
def heatmap(
    frame: pd.DataFrame, uncertain: pd.DataFrame, of: str, title: str, bins: int, ax: Axes | None
) -> Axes:
    """How many samples of each length end in each of `bins` stretches of time."""
    ax = new_axes(ax)
    beyond = _beyond(frame, uncertain, of)
    values, edges, has_zeros = _lengths(frame, of, beyond)
    ends = frame["end"].to_numpy()
    shown = np.append(ends, beyond["end"])
    start, end = (int(shown.min()), int(shown.max()) + 1) if len(shown) else (0, 0)
    origin = set_time_axis(ax, start, end, Clock())
    ax.set(ylim=edges[[0, -1]], yscale="log")
    _label_lengths(ax.yaxis, edges, of, has_zeros)
    set_title(ax, title)
    for bound, spans in beyond.groupby("bound", observed=True):
        style: dict[str, Any] = {
            "marker": BOUND_MARKERS[str(bound)],
            "color": colours.LOST,
            "clip_on": False,
        }
        ax.plot(
            spans["end"] - origin, spans["duration"], ls="", label=f"not proved: {bound}", **style
        )
        ax.legend(loc="upper left", fontsize="small")
    if len(values) == 0:
        return say_empty(ax, "samples")
    times = np.linspace(*ax.get_xlim(), bins + 1)
    counts = np.histogram2d(values, ends - origin, [edges, times])[0]
    norm = LogNorm(1, max(counts.max(), 10))
    mesh = ax.pcolormesh(times, edges, np.ma.masked_equal(counts, 0), norm=norm, cmap="viridis")
    bar = ax.figure.colorbar(mesh, ax=ax, label="samples", format="{x:,.0f}", pad=0.02)
    bar.ax.yaxis.set_minor_formatter(NullFormatter())
    return ax
