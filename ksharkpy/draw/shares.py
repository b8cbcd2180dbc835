"""Bars that share out each CPU's or task's time."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator

from ksharkpy.draw.axes import (
    earlier_plots,
    first_free_bar,
    label_bars,
    literal,
    new_axes,
    note_plot,
    say_empty,
    shortened,
    side_legend,
)
from ksharkpy.draw.fonts import with_fonts
from ksharkpy.paint import colours
from ksharkpy.paint.clock import UNITS

TASKS_DRAWN = 15
TASKS_COLOURED = 8
MOST_PARTS = 24
MOST_LABELS = 48
MOST_EMPTY_BARS = 256
UNKNOWN = -1
WORDS = {"state": "state {}", "depth": "depth {}"}
OUTLINE: dict[str, Any] = {"edgecolor": "white", "linewidth": 0.5}
PLAIN: dict[str, dict[str, Any]] = {
    "others": {"color": "#9e9e9e"},
    "idle": {"color": "white", "edgecolor": "#bbbbbb"},
    "unknown": {"color": "white", "edgecolor": "#bbbbbb", "hatch": "////"},
}

Parts = dict[str, tuple["pd.Series[Any]", dict[str, Any]]]
"""By label: the length of that part of each bar, and its style."""


def _totals(frame: pd.DataFrame, bars: list[str], parts: list[Any]) -> Any:
    """A row for each bar and a column for each part."""
    totals = frame.groupby([*bars, *parts], observed=True)["duration"].sum()
    return totals.unstack(list(range(len(bars), totals.index.nlevels)), fill_value=0)


def _task_names(frame: pd.DataFrame, keys: list[str]) -> Any:
    last = frame.drop_duplicates(keys, keep="last")
    names = last["comm"].astype(str) + "-" + last["pid"].astype(str)
    return names.set_axis(last.set_index(keys).index)


def _by_task(frame: pd.DataFrame, bars: list[str]) -> Parts:
    keys = [*bars[:-1], "pid"]
    running = frame[frame["pid"] > 0]
    busiest = running.groupby(keys)["duration"].sum().nlargest(TASKS_COLOURED)
    names = _task_names(running, keys)
    places = busiest.index.get_indexer(frame.set_index(keys).index)
    rest = np.select([frame["pid"] > 0, frame["pid"] == 0], [0, 1], 2) + len(busiest)
    totals = _totals(frame.assign(part=np.where(places < 0, rest, places)), bars, ["part"])
    pids = busiest.index.get_level_values("pid")
    styles = [
        (
            f"{key[0]}: {names[key]}" if len(keys) > 1 else names[key],
            {"color": colours.task_colour(pid)},
        )
        for key, pid in zip(busiest.index, pids, strict=True)
    ] + [*PLAIN.items()]
    return {styles[part][0]: (totals[part], styles[part][1]) for part in totals}


def _by_state(frame: pd.DataFrame, bars: list[str]) -> Parts:
    running = frame["duration"].where(frame["state"].astype(object) == "running", 0)
    busiest = running.groupby([frame[key] for key in bars]).sum().nlargest(TASKS_DRAWN)
    totals = _totals(frame, bars, ["state"]).loc[busiest.index]
    styles = {state: {"color": colour} for state, colour in colours.STATES.items()}
    styles["unknown"] = PLAIN["unknown"]
    return {s: (totals[s], style) for s, style in styles.items() if s in totals and totals[s].any()}


def _by_number(frame: pd.DataFrame, bars: list[str], column: str) -> Parts:
    """Many distinct numbers are grouped into ranges."""
    numbers = frame[column].fillna(UNKNOWN).to_numpy(np.int64)
    distinct = np.unique(numbers[numbers != UNKNOWN])
    groups = np.array_split(distinct, min(len(distinct), MOST_PARTS)) if len(distinct) else []
    places = np.searchsorted([group[-1] for group in groups], numbers)
    totals = _totals(
        frame.assign(part=np.where(numbers == UNKNOWN, len(groups), places)), bars, ["part"]
    )
    shades = colormaps["viridis_r"](np.linspace(0.05, 0.95, len(groups)))
    parts: Parts = {}
    for place, (group, shade) in enumerate(zip(groups, shades, strict=True)):
        ends = dict.fromkeys(group[[0, -1]].tolist())
        text = " to ".join(
            f"{each / 1000:g}" if column == "frequency" else str(each) for each in ends
        )
        parts[WORDS.get(column, "{} MHz").format(text)] = totals[place], {"color": shade}
    return parts | (
        {"unknown": (totals[len(groups)], PLAIN["unknown"])} if len(groups) in totals else {}
    )


def _label_bars(ax: Axes, frame: pd.DataFrame, bars: list[str], index: Any, first: int) -> None:
    keys = index.to_frame(index=False)
    names = (
        _task_names(frame, bars).loc[index] if "pid" in bars else "CPU " + keys["cpu"].astype(str)
    )
    streams = (
        [f"stream {each}, " for each in keys["stream"]] if "stream" in keys else [""] * len(keys)
    )
    labels = [
        literal(shortened(stream + name)) for stream, name in zip(streams, names, strict=True)
    ]
    step = 1 << ((len(labels) - 1) // MOST_LABELS).bit_length()
    label_bars(ax, range(first, first + len(labels), step), labels[::step])
    ax.set_ylim(first + len(labels) - 0.5, -0.5)


@with_fonts
def share_bars(
    frame: pd.DataFrame, column: str, by: Sequence[str], title: str, ax: Axes | None
) -> Axes:
    """A bar for each task, if `by` has "pid", or else for each CPU. `column` divides it."""
    is_of_tasks = column != "pid" and "pid" in by
    bars = [name for name in ("stream", "pid" if is_of_tasks else "cpu") if name in frame]
    if not is_of_tasks:
        # A wild CPU number makes thousands of CPUs of which nothing is known.
        is_known = frame["state"].astype(object) != "unknown" if "state" in frame else True
        frame = frame[
            (frame["cpu"] < MOST_EMPTY_BARS)
            | frame["cpu"].isin(frame["cpu"].where(pd.Series(is_known, frame.index)))
        ]
    if len(frame) == 0:
        parts = {}
    elif column == "pid":
        parts = _by_task(frame, bars)
    else:
        parts = _by_state(frame, bars) if is_of_tasks else _by_number(frame, bars, column)
    count = max((len(lengths) for lengths, _ in parts.values()), default=0)
    ax = new_axes(ax, max(1.2 + 0.22 * max(min(count, MOST_LABELS), len(parts)), 2.5))
    ax.set_xlabel("time")
    handles: dict[str, Any] = {}
    first = first_free_bar(ax)
    note_plot(ax, title, handles)
    if not parts:
        ax.set(xticks=[], yticks=[])
        return say_empty(ax, "intervals")

    reach = np.zeros(count)
    for label, (lengths, style) in parts.items():
        widths, rows = lengths.to_numpy(), np.arange(count)
        if count > MOST_LABELS and widths.any():  # most rectangles are then empty, and all are slow
            rows = np.flatnonzero(widths)
        handles[label] = ax.barh(first + rows, widths[rows], 0.8, reach[rows], **(OUTLINE | style))
        reach = reach + widths
    _label_bars(ax, frame, bars, lengths.index, first)
    longest = max(reach.max(), ax.get_xlim()[1] if first else 1)
    digits = next((each for each in UNITS if longest >= 10**each), 0)
    ax.set_xlim(0, longest)
    ax.xaxis.set_major_locator(MaxNLocator(8, steps=[1, 2, 5, 10]))
    ax.xaxis.set_major_formatter(
        FuncFormatter(lambda ns, _: f"{ns / 10**digits:g} {UNITS[digits]}")
    )
    # A colour means the same in all the plots of these Axes.
    side_legend(ax, {label: bar for _, own in earlier_plots(ax) for label, bar in own.items()})
    return ax
