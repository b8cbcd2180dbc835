"""What all plots share: new axes, text that stays text, and legends."""

import textwrap
from collections.abc import Mapping

from matplotlib import pyplot as plt
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from ksharkpy.util.text import printable

WIDTH = 11.0
LONGEST_LABEL = 56
LONGEST_TITLE = 110


def new_axes(ax: Axes | None, height: float = 4.0) -> Axes:
    return plt.figure(figsize=(WIDTH - 1, height), layout="constrained").gca() if ax is None else ax


def literal(text: str) -> str:
    """Matplotlib draws this as it was written, and not as a formula."""
    return printable(text).replace("$", r"\$")


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_LABEL else text[: LONGEST_LABEL - 3] + "..."


def set_title(ax: Axes, title: str) -> None:
    # Without a height, Matplotlib measures both axes on every draw to find one.
    lines = textwrap.wrap(title, LONGEST_TITLE) if len(title) > LONGEST_TITLE else [title]
    ax.set_title("\n".join(map(literal, lines)), fontsize="medium", y=1.0)


def say_empty(ax: Axes, what: str) -> Axes:
    ax.text(0.5, 0.5, f"no {what}", ha="center", va="center", transform=ax.transAxes, color="grey")
    return ax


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
