"""A still picture of the graph, which a notebook can save."""

import io
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ksharkpy.paint import colours
from ksharkpy.paint.lanes import HEADING, paint_lanes
from ksharkpy.tracks.styles import lane_of
from ksharkpy.util.text import counted
from ksharkpy.viewer.frames import arrows_in
from ksharkpy.viewer.listing import shown
from ksharkpy.viewer.scale import Scale
from ksharkpy.viewer.session import Session

LABELS, PIXELS, TOP, MOST_HEIGHT, LINE = 170, 800, 36, 640, 18
FONT_SIZE = 11


class _Pen:
    """Writes on an image, in the coordinates of its graph."""

    def __init__(self, image: Image.Image) -> None:
        self._draw = ImageDraw.Draw(image)
        self._draw.font = ImageFont.load_default(FONT_SIZE)

    def fits(self, text: str, room: float) -> bool:
        return len(text) <= room and self._draw.textlength(shown(text)) <= room

    def write(self, x: float, y: float, text: str, room: float) -> float:
        """Write as much as fits, and give its width. The font has only plain Latin letters."""
        text = whole = shown(text).replace("\N{MICRO SIGN}", "u")
        length = min(len(whole), int(room) // 4)
        while length and not self.fits(text, room):
            text, length = f"{whole[:length]}...", length - 1
        self._draw.text((LABELS + x, TOP + y), text, colours.INK, anchor="lm")
        return self._draw.textlength(text)

    def line(self, x0: float, y0: float, x1: float, y1: float, colour: Any, width: int = 1) -> None:
        self._draw.line([LABELS + x0, TOP + y0, LABELS + x1, TOP + y1], colour, width)


def _draw_arrow(pen: _Pen, x0: float, y0: float, x1: float, y1: float) -> None:
    left, right = max(x0, 0), min(x1, PIXELS)
    ys = np.interp([left, right], [x0, x1], [y0, y1]) if x0 < x1 else (y0, y1)
    pen.line(left, ys[0], right, ys[1], colours.INK)
    if right == x1:
        pen.line(x1, y1 - 2, x1, y1 + 2, colours.INK, 4)


def picture_of(session: Session) -> bytes:
    """Draw the window's first lanes as a PNG."""
    scale, lanes = Scale(*session.window, PIXELS), [*session.lanes.by_id.values()]
    rows = np.cumsum([0.0, *map(session.lanes.height_of, lanes)])
    rows = rows[rows <= MOST_HEIGHT]
    lanes, rest, height = lanes[: len(rows) - 1], len(lanes) - len(rows) + 1, int(rows[-1])
    pixels = np.full((TOP + height + 3 * LINE, LABELS + PIXELS), colours.palette("#ffffff")[0])
    graph = pixels[TOP : TOP + height, LABELS:]
    captions = paint_lanes(graph, [lane_of(each.track) for each in lanes], rows, scale.edges, 11)
    for lane, top, bottom in zip(lanes, rows, rows[1:], strict=False):
        if lane.track.subject == "heading":
            pixels[TOP + int(top) : TOP + int(bottom)] = HEADING
    image = Image.fromarray(pixels.view(np.uint8).reshape(*pixels.shape, 4)).convert("RGB")
    pen = _Pen(image)
    more = f"; {counted(rest, 'further lane')} not drawn" if rest else ""
    pen.write(4 - LABELS, 8 - TOP, session.chart.title + more, LABELS + PIXELS)
    ticks, corner = scale.ticks(session.clock)
    pen.write(4 - LABELS, -9, corner, LABELS)
    for x, label in ticks:
        pen.line(x, -14, x, 0, colours.INK)
        if pen.fits(label, PIXELS - x - 3):
            pen.write(x + 3, -9, label, PIXELS)
    middles = dict(zip((each.id for each in lanes), (rows[:-1] + rows[1:]) / 2, strict=True))
    for lane in lanes:
        room = LABELS - 8 + (PIXELS if lane.track.subject == "heading" else 0)
        pen.write(4 - LABELS, middles[lane.id], session.lanes.label_of(lane), room)
    for caption in captions:
        if pen.fits(caption.text, caption.width - 5):
            pen.write(caption.left + 3, caption.middle, caption.text, caption.width)
    for x0, tail, x1, tip in arrows_in(session, scale):
        if tail in middles and tip in middles:
            _draw_arrow(pen, x0, middles[tail] - 5, x1, middles[tip] + 5)
    for name, ts in zip("AB", session.markers, strict=True):
        if ts is not None and 0 <= (x := scale.x_of(ts)) < PIXELS:
            pen.line(x, 0, x, height, colours.INK)
            pen.write(x + 3, 6, name, LINE)
    x, y = 0.0, height + LINE
    for label, colour in {k: v for lane in lanes for k, v in lane.legend.items()}.items():
        x, y = (0, y + LINE) if x > PIXELS - 130 else (x, y)
        pen.line(x, y, x + 10, y, colour, 9)
        x += 28 + pen.write(x + 14, y, label, PIXELS)
    saved = io.BytesIO()
    image.save(saved, "PNG", compress_level=3)
    return saved.getvalue()
