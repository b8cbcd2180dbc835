"""The artist that paints lanes. Each draw bins them anew, to the pixels that it then has."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.transforms import IdentityTransform
from numpy.typing import NDArray

from ksharkpy.algebra.bins import Edges
from ksharkpy.draw import arrows
from ksharkpy.draw.fonts import fallbacks
from ksharkpy.paint import colours
from ksharkpy.paint.bands import Lane, Pixels, SpanBand
from ksharkpy.paint.clock import Clock
from ksharkpy.paint.lanes import Caption, paint_lanes
from ksharkpy.util.text import printable
from ksharkpy.util.times import EARLIEST, LATEST

CAPTION_POINTS = 7.5
LETTER_WIDTH = 0.66
"""Of the font's size; on the wide side."""
MOST_CAPTIONS = 60


class Canvas(Artist):
    """Lane i lies between y = `bounds[i]` and `bounds[i + 1]`, and x = 0 is the time `origin`."""

    zorder = 1
    axes: Any

    def __init__(
        self,
        lanes: Sequence[Lane],
        bounds: NDArray[np.float64],
        wakeups: Sequence[arrows.Arrows],
        origin: int,
        clock: Clock,
    ) -> None:
        super().__init__()
        self.lanes, self.bounds, self.wakeups = lanes, bounds, wakeups
        self.origin, self.clock = origin, clock
        self.set_in_layout(False)

    def _times(self, xs: NDArray[np.float64]) -> Edges:
        reach = max(EARLIEST - self.origin, -(2**62)), min(LATEST - 1 - self.origin, 2**62)
        steps = np.floor(xs.clip(-(2.0**62), 2.0**62)).astype(np.int64)
        return steps.clip(*reach) + self.origin

    def _edges(self, pixels: int) -> Edges:
        left, right = sorted(self.axes.get_xlim())
        return self._times(np.linspace(left, right, pixels + 1))

    def _paint(self, image: Pixels, dpi: float) -> list[Caption]:
        bottom, top = self.axes.get_ylim()
        rows = (self.bounds - top) / (bottom - top) * len(image)
        edges = self._edges(image.shape[1])
        return paint_lanes(image, self.lanes, rows, edges, CAPTION_POINTS * dpi / 72)

    def draw(self, renderer: Any) -> None:
        if not self.get_visible():
            return
        box = self.axes.bbox
        scale = renderer.get_image_magnification()
        image = np.zeros([max(round(size * scale), 1) for size in box.size[::-1]], np.uint32)
        captions = self._paint(image, scale * renderer.points_to_pixels(72))
        if self.axes.xaxis_inverted():
            image = image[:, ::-1]
            captions = [
                each._replace(left=image.shape[1] - each.left - each.width) for each in captions
            ]
        context = renderer.new_gc()
        context.set_clip_rectangle(box)
        rgba = np.ascontiguousarray(image[::-1]).view(np.uint8).reshape(*image.shape, 4)
        renderer.draw_image(context, box.x0, box.y0, rgba)
        self._write(renderer, context, captions, scale)
        context.restore()
        for each in self.wakeups:
            self._draw_arrows(renderer, each)
        self.stale = False

    def _write(self, renderer: Any, context: Any, captions: list[Any], scale: float) -> None:
        box, font = self.axes.bbox, FontProperties(size=CAPTION_POINTS)
        size = renderer.points_to_pixels(CAPTION_POINTS)
        context.set_foreground(colours.INK)
        fitting = [
            (width, left, middle, text)
            for left, width, middle, name in captions
            if (len(text := printable(name)) * LETTER_WIDTH + 0.5) * size < width / scale
        ]
        for _, left, middle, text in sorted(fitting, reverse=True)[:MOST_CAPTIONS]:
            y = box.y1 - middle / scale - 0.35 * size
            y = renderer.get_canvas_width_height()[1] - y if renderer.flipy() else y
            own = font.copy()
            own.set_family([*font.get_family(), *fallbacks(text)])
            renderer.draw_text(context, box.x0 + left / scale + 0.3 * size, y, text, own, 0)

    def _draw_arrows(self, renderer: Any, wakeups: arrows.Arrows) -> None:
        waits = wakeups.within(*self._edges(1).tolist())
        if not waits:
            return

        def points(side: str, lane: str, depth: float) -> NDArray[np.float64]:
            places = waits[lane]
            ys = self.bounds[places] + depth * np.diff(self.bounds)[places]
            return self.axes.transData.transform(np.column_stack([waits[side] - self.origin, ys]))

        path = arrows.strokes(
            points("start", "source", 0.3),
            points("end", "target", 0.7),
            renderer.points_to_pixels(72),
        )
        line = Line2D(*path.T, color=colours.INK, linewidth=0.8, transform=IdentityTransform())
        line.set_figure(self.axes.figure)
        line.set_clip_box(self.axes.bbox)
        line.draw(renderer)

    def describe(self, x: float, y: float) -> str:
        """What is under the pointer. Qt would take a first line with a tag in it for HTML."""
        left, right = sorted(self.axes.get_xlim())
        width = (right - left) / max(round(self.axes.bbox.width), 1)
        moment = self.clock.moment(int(self._times(np.array([x], float))[0]))
        place = int(self.bounds.searchsorted(y, "right")) - 1
        if place not in range(len(self.lanes)):
            return moment
        edges = self._times(np.array([x - width, x + width]))
        bands = self.lanes[place].bands[::-1]
        bands.sort(key=lambda band: not (isinstance(band, SpanBand) and band.style.has_captions))
        found = [each for band in bands for each in band.describe(edges, self.clock)]
        if not found:
            return moment
        parts = ", ".join(found[0]), *(what for what, _ in found[1:])
        return f"{moment}\n{printable('; '.join(parts))}"
