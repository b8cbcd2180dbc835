"""Puts lanes on axes, with their labels and a legend."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import pyplot as plt
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, Locator
from numpy.typing import NDArray

from ksharkpy.draw.arrows import Arrows
from ksharkpy.draw.axes import WIDTH, literal, say_empty, set_title, shortened
from ksharkpy.draw.canvas import Canvas
from ksharkpy.draw.fonts import with_fonts
from ksharkpy.draw.time_axis import set_time_axis
from ksharkpy.paint import colours
from ksharkpy.paint.bands import Fill, Lane, SpanBand
from ksharkpy.paint.clock import Clock

LANE_INCHES = 0.36
MINOR_LANE = 0.6
"""The height of a heading or a marker's lane, beside that of a task's."""
MOST_INCHES = 16.0
CPUS_AT_FULL_HEIGHT = 16
LEAST_CPU_LANE = 0.36
LABEL_POINTS = 8
MARGIN_INCHES = {"top": 0.35, "right": 0.25, "bottom": 0.6}
LEGEND_COLUMNS = 8
LEGEND_ROW_INCHES = 0.2


def _bounds(lanes: Sequence[Lane]) -> NDArray[np.float64]:
    """Many CPUs share the room of a few, so that the lanes of tasks stay tall."""
    cpus = sum(lane.is_cpu for lane in lanes)
    cpu_height = max(min(1, CPUS_AT_FULL_HEIGHT / max(cpus, 1)), LEAST_CPU_LANE)
    heights = [cpu_height if lane.is_cpu else MINOR_LANE if lane.is_minor else 1 for lane in lanes]
    return np.cumsum([0.0, *heights])


class _LaneLabels(Locator):
    """As many as there is room for. CPUs that are crowded keep the multiples of a power of two."""

    def __init__(self, lanes: Sequence[Lane], bounds: NDArray[np.float64]) -> None:
        middles = ((bounds[:-1] + bounds[1:]) / 2).tolist()
        self.labels: dict[float, str] = {}
        self._candidates = []
        number = 0
        for lane, middle, height in zip(lanes, middles, np.diff(bounds), strict=True):
            number = number + 1 if lane.is_cpu else 0
            if lane.label and not lane.is_heading:
                self.labels[middle] = literal(shortened(lane.label))
                self._candidates.append((middle, height, max(number - 1, 0)))

    def __call__(self) -> Sequence[float]:
        axis: Any = self.axis
        low, high = sorted(axis.get_view_interval())
        room = 1.15 * LABEL_POINTS * axis.figure.dpi / 72 * (high - low) / axis.axes.bbox.height
        ticks = [-np.inf]
        for middle, height, number in self._candidates:
            step = 1 << int(room / height).bit_length()
            if low <= middle <= high and number % step == 0 and middle - ticks[-1] >= room:
                ticks.append(middle)
        return ticks[1:]


def _legend_handles(lanes: Sequence[Lane], has_arrows: bool) -> list[Any]:
    handles: dict[str, Any] = {}
    ordered = sorted(lanes, key=lambda lane: lane.is_cpu)
    for band in (band for lane in ordered for band in reversed(lane.bands)):
        fill = band.style.fill if isinstance(band, SpanBand) else Fill.BARS
        for label, pixel in band.legend().items():
            colour = tuple(np.array([pixel]).view(np.uint8) / 255)
            if label in handles:
                continue
            if fill == Fill.LEVEL:
                handles[label] = Line2D([], [], color=colour, linewidth=1, label=label)
            elif fill == Fill.HATCH:
                handles[label] = Patch(fill=False, color=colour, hatch="/////", label=label)
            else:
                handles[label] = Patch(color=colour, label=label)
    if has_arrows:
        label = "wake-up (zoom in)"
        handles[label] = Line2D([], [], color=colours.INK, lw=0, marker=">", ms=4, label=label)
    return [*handles.values()]


def _new_axes(labels: Sequence[str], lanes_high: float, legend_rows: int) -> Axes:
    """With fixed margins: a layout engine would double the time of each redraw."""
    bottom = MARGIN_INCHES["bottom"] + legend_rows * LEGEND_ROW_INCHES
    inner = min(max(lanes_high, 3) * LANE_INCHES, MOST_INCHES)
    height = inner + bottom + MARGIN_INCHES["top"]
    left = 0.3 + max(map(len, [*labels, "CPU 0"])) * 0.62 * LABEL_POINTS / 72
    figure = plt.figure(figsize=(WIDTH, height), layout="none")
    across = WIDTH - left - MARGIN_INCHES["right"]
    return figure.add_axes((left / WIDTH, bottom / height, across / WIDTH, inner / height))


@with_fonts
def draw_lanes(
    ax: Axes | None,
    lanes: Sequence[Lane],
    title: str,
    stretch: tuple[int, int],
    clock: Clock,
    wakeups: Sequence[Arrows] = (),
) -> Axes:
    bounds = _bounds(lanes)
    locator = _LaneLabels(lanes, bounds)
    handles = _legend_handles(lanes, any(len(each.table) for each in wakeups))
    if ax is None:
        ax = _new_axes([*locator.labels.values()], bounds[-1], -(-len(handles) // LEGEND_COLUMNS))
    canvas = Canvas(lanes, bounds, wakeups, set_time_axis(ax, *stretch, clock), clock)
    ax.add_artist(canvas)
    ax.format_coord = canvas.describe  # type: ignore[method-assign]
    ax.set_ylim(max(bounds[-1], 1), 0)
    ax.yaxis.set_major_locator(locator)
    ax.yaxis.set_major_formatter(FuncFormatter(lambda y, _: locator.labels.get(y, "")))
    ax.tick_params(labelsize=LABEL_POINTS)
    ax.tick_params(axis="y", left=False)
    ax.xaxis.get_offset_text().set_fontsize(LABEL_POINTS)
    ax.grid(False)
    set_title(ax, title)
    # Placed by hand, a label spares each draw the measuring of every tick.
    ax.yaxis.set_label_coords(0, 0.5)
    for lane, top, bottom in zip(lanes, bounds, bounds[1:], strict=False):
        if lane.is_heading:
            ax.text(
                0.004,
                (top + bottom) / 2,
                literal(lane.label),
                transform=ax.get_yaxis_transform(),
                va="center",
                size=LABEL_POINTS,
                weight="bold",
                clip_on=True,
            )
    if handles:
        ax.legend(
            handles=handles,
            loc="upper center",
            bbox_to_anchor=(0.5, 0),
            borderaxespad=4.5,
            ncols=LEGEND_COLUMNS,
            frameon=False,
            fontsize=LABEL_POINTS,
            handlelength=1.4,
            columnspacing=1.2,
            labelspacing=0.3,
        )
    return ax if any(lane.bands for lane in lanes) else say_empty(ax, "records")
