"""What all plots share: new axes, text that stays text, and legends."""

import math
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from matplotlib import pyplot as plt
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from ksharkpy.draw.fonts import note_written
from ksharkpy.util.text import printable

WIDTH = 11.0
LONGEST_LABEL = 56
LONGEST_TITLE = 110


def new_axes(ax: Axes | None, height: float = 4.0) -> Axes:
    return plt.figure(figsize=(WIDTH - 1, height), layout="constrained").gca() if ax is None else ax


def literal(text: str) -> str:
    """Matplotlib draws this as it was written, and not as a formula."""
    note_written(text)
    return printable(text).replace("$", r"\$")


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_LABEL else text[: LONGEST_LABEL - 3] + "..."


def set_title(ax: Axes, *titles: str) -> None:
    # Without a height, Matplotlib measures both axes on every draw to find one.
    lines = [
        line
        for title in titles
        for line in (textwrap.wrap(title, LONGEST_TITLE) if len(title) > LONGEST_TITLE else [title])
    ]
    ax.set_title("\n".join(map(literal, lines)), fontsize="medium", y=1.0)


def say_empty(ax: Axes, what: str) -> Axes:
    ax.text(0.5, 0.5, f"no {what}", ha="center", va="center", transform=ax.transAxes, color="grey")
    return ax


def earlier_plots(ax: Axes) -> list[Any]:
    """Give the title and the legend's entries of each plot since the Axes were last cleared."""
    # Clearing makes a new title.
    return vars(ax.title).setdefault("_ksharkpy_plots", [])


def note_plot(ax: Axes, title: str, entries: Mapping[str, Artist]) -> None:
    """Set the title and the legend. With several plots on the Axes, both number them."""
    plots = earlier_plots(ax)
    plots.append((title, entries))
    if len(plots) == 1:
        set_title(ax, title)
    else:
        set_title(ax, *(f"{n}: {each}" for n, (each, _) in enumerate(plots, 1) if each))


def legend_of_plots(ax: Axes, title: str | None = None) -> None:
    """Show the entries that `note_plot` was given. One that has no label stands for its plot."""
    plots = earlier_plots(ax)
    if len(plots) == 1:
        entries = {label: artist for label, artist in plots[0][1].items() if label}
    else:
        entries = {
            f"{number}: {label or name.partition(':')[0]}": artist
            for number, (name, own) in enumerate(plots, 1)
            for label, artist in own.items()
        }
    if entries:
        side_legend(ax, entries, title)


def label_bars(ax: Axes, places: Sequence[float], labels: Sequence[str]) -> None:
    """Name the bars at these places, below those of any earlier plot. Call `note_plot` first."""
    number = len(earlier_plots(ax))
    if number > 1:
        earlier = [each.get_text() for each in ax.get_yticklabels()]
        earlier = [f"1: {each}" for each in earlier] if number == 2 else earlier
        places, labels = (
            [*ax.get_yticks(), *places],
            [*earlier, *(f"{number}: {x}" for x in labels)],
        )
    ax.set_yticks(places, labels, fontsize="small")


def first_free_bar(ax: Axes) -> int:
    """Give the place below the bars of earlier plots, which is 0 if there are none."""
    return math.ceil(ax.dataLim.y1) + 1 if earlier_plots(ax) and ax.patches else 0


def side_legend(ax: Axes, entries: Mapping[str, Artist], title: str | None = None) -> None:
    """Labels are set afterwards, as a legend leaves out those that start with `_`."""
    legend = ax.legend(
        list(entries.values()),
        ["label"] * len(entries),
        title=title,
        loc="upper left",
        bbox_to_anchor=(1, 1),
        frameon=False,
        fontsize="small",
        alignment="left",
    )
    for text, label in zip(legend.get_texts(), entries, strict=True):
        text.set_text(literal(shortened(label)))
