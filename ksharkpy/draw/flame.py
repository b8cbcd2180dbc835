"""A flame graph on Matplotlib's axes."""

from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.collections import PolyCollection
from matplotlib.text import Text
from matplotlib.ticker import PercentFormatter

from ksharkpy.algebra.flames import Box, FlameGraph
from ksharkpy.draw.axes import literal, new_axes, say_empty, set_title
from ksharkpy.draw.fonts import with_fonts

LEAST_SHARE = 1 / 4000
LEAST_LABELLED_SHARE = 1 / 200
FONT_POINTS = 7
LETTER_POINTS = 0.61 * FONT_POINTS
ROW_INCHES = 0.17
LEAST_LETTERS = 4
THIN_ROWS_SHOWN = 24


class _Label(Text):
    """It shows as much of a name as fits into its box at the present zoom."""

    def __init__(self, box: Box) -> None:
        super().__init__(box.start, box.depth + 0.45, literal(box.name), va="center")
        self.set(fontsize=FONT_POINTS, family="monospace", in_layout=False, color="black")
        self._box = box

    def draw(self, renderer: RendererBase) -> None:
        assert self.axes
        box, (low, high) = self._box, self.axes.get_xlim()
        start, end = max(box.start, low), min(box.start + box.weight, high)
        letters = self.axes.bbox.width / (LETTER_POINTS * self.axes.figure.dpi / 72)
        room = int((end - start) / (high - low) * letters - 0.5)
        if room >= min(LEAST_LETTERS, len(box.name)):
            self.set_text(
                literal(box.name if len(box.name) <= room else box.name[: room - 2] + "..")
            )
            self.set_x(start + 0.3 * (high - low) / letters)
            super().draw(renderer)
            self.set_text(literal(box.name))
        self.stale = False


def _corners(box: Box) -> list[tuple[float, float]]:
    left, right, top = box.start, box.start + box.weight, box.depth + 0.95
    return [(left, box.depth), (right, box.depth), (right, top), (left, top)]


@with_fonts
def flames(graph: FlameGraph, ax: Axes | None) -> Axes:
    rows = max((box.depth for box in graph.boxes), default=0) + 1
    # One thin, deep stack must not squeeze the rest into a corner. Panning still reaches it.
    wide = [box for box in graph.boxes if box.weight >= LEAST_LABELLED_SHARE * graph.total]
    rows = min(rows, max((box.depth for box in wide), default=0) + THIN_ROWS_SHOWN)
    ax = new_axes(ax, min(max(1.2 + ROW_INCHES * rows, 2.5), 40))
    set_title(ax, graph.title)
    ax.set_yticks([])
    if not graph.boxes:
        return say_empty(ax, "stacks")
    colours = [graph.colour(box) for box in graph.boxes]
    corners = [_corners(box) for box in graph.boxes]
    ax.add_collection(PolyCollection(corners, facecolors=colours, edgecolors="white", lw=0.2))
    for box in wide:
        ax.add_artist(_Label(box))

    def under_pointer(x: float, y: float) -> str:
        found = (b for b in graph.boxes if b.depth == y // 1 and 0 <= x - b.start < b.weight)
        return next(map(graph.description, found), "")

    ax.format_coord = under_pointer  # type: ignore[method-assign]
    ax.set(xlim=(0, graph.total), ylim=(0, rows), xlabel="share of the whole")
    ax.set_xticks([graph.total * tenth / 10 for tenth in range(11)])
    ax.xaxis.set_major_formatter(PercentFormatter(graph.total, 0))
    return ax
