"""Bars for the groups that have taken the most time."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter

from ksharkpy.draw.axes import (
    first_free_bar,
    label_bars,
    legend_of_plots,
    literal,
    new_axes,
    note_plot,
    say_empty,
    shortened,
)
from ksharkpy.draw.fonts import with_fonts
from ksharkpy.util.text import duration_text

GROUPS_DRAWN = 15
ROOM_FOR_WORDS = 1.4


@with_fonts
def ranking(summaries: Mapping[str, pd.DataFrame], title: str, ax: Axes | None) -> Axes:
    """Each summary has the `count`, `total` and `max` of the same groups, and gives each a bar."""
    table = pd.concat(summaries, axis=1).astype(float)
    totals = table.loc[:, (slice(None), "total")].sum(axis=1).to_numpy()
    table = table.iloc[np.argsort(-totals, kind="stable")[:GROUPS_DRAWN]]
    ax = new_axes(ax, max(1.2 + 0.25 * len(table) * len(summaries), 2.5))
    handles: dict[str, Any] = {}
    first = first_free_bar(ax)
    note_plot(ax, title, handles)
    ax.set_xlabel("total time")
    if table.empty:
        ax.set(xticks=[], yticks=[])
        return say_empty(ax, "intervals")
    height, places = 0.8 / len(summaries), first + np.arange(len(table))
    for place, name in enumerate(summaries):
        own = table[name]
        bars = ax.barh(places + place * height, own["total"], height, align="edge")
        words = [
            f"{count:,.0f}, the longest {duration_text(longest)}" if count else ""
            for count, longest in zip(own["count"], own["max"], strict=True)
        ]
        ax.bar_label(bars, words, padding=3, fontsize="x-small")
        handles[name if len(summaries) > 1 else ""] = bars
    keys = table.index.to_frame().itertuples(index=False)
    labels = [literal(shortened(" ".join(map(str, key)))) for key in keys]
    label_bars(ax, (places + 0.4).tolist(), labels)
    ax.set_ylim(first + len(table), -0.2)
    ax.set_xlim(0, max(ax.dataLim.x1, 1) * ROOM_FOR_WORDS)
    ax.xaxis.set_major_formatter(FuncFormatter(lambda ns, _: duration_text(ns)))
    legend_of_plots(ax)
    return ax
