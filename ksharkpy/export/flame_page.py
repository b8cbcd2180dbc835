"""A flame graph as one SVG or HTML file, which zooms and searches in a browser."""

import textwrap
from html import escape
from importlib.resources import files

from ksharkpy.algebra.flames import Box, FlameGraph

LEAST_SHARE = 1 / 20_000
WIDTH = 1200
ROW_HEIGHT = 17
LETTER_WIDTH = 7.3
TITLE_LETTERS = 160
STYLE = """
text { font: 12px monospace; fill: #000 }
#boxes g, #reset { cursor: pointer }
#boxes text { pointer-events: none }
#boxes rect { stroke: #fff; stroke-width: .4 }
#boxes .found rect { fill: #d68cff }
#boxes .below { opacity: .5 }
"""
PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>Flame graph</title>
</head>
<body>
{}</body>
</html>
"""


def _box(graph: FlameGraph, box: Box, bottom: int) -> str:
    x, width = (WIDTH * each / graph.total for each in (box.start, box.weight))
    y, room = bottom - ROW_HEIGHT * (box.depth + 1), int((width - 4) / LETTER_WIDTH)
    label = box.name if len(box.name) <= room else box.name[: room - 2] + ".." if room > 3 else ""
    return (
        f'<g data-name="{escape(box.name)}" data-depth="{box.depth}" data-start="{box.start}" '
        f'data-weight="{box.weight}"><title>{escape(graph.description(box))}</title>'
        f'<rect x="{x:.2f}" y="{y}" width="{width:.2f}" height="{ROW_HEIGHT - 1}" '
        f'fill="{graph.colour(box)}"/><text x="{x + 2:.2f}" y="{y + 12}">{escape(label)}</text></g>'
    )


def as_svg(graph: FlameGraph) -> str:
    title = textwrap.wrap(graph.title, TITLE_LETTERS)
    bottom = ROW_HEIGHT * (max((box.depth for box in graph.boxes), default=0) + 2)
    # One deep stack makes the page tall, so the words and controls are beside the root.
    controls = bottom + ROW_HEIGHT * (len(title) + 1) + 8
    height = controls + 32
    script = files("ksharkpy.export").joinpath("flame_page.js").read_text("utf-8")
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" '
        f'style="background: #fff; width: 100%; height: auto"><style>{STYLE}</style>',
        *(
            f'<text x="2" y="{bottom + ROW_HEIGHT * row}">{escape(line)}</text>'
            for row, line in enumerate(title, 2)
        ),
        f'<foreignObject x="2" y="{controls}" width="320" height="28">'
        '<input xmlns="http://www.w3.org/1999/xhtml" id="search" type="search" '
        'placeholder="Search" aria-label="Search" style="width: 300px"/></foreignObject>',
        f'<text id="matched" x="330" y="{controls + 16}"></text>',
        f'<text id="reset" x="{WIDTH - 2}" y="{controls + 16}" text-anchor="end">Reset zoom</text>',
        f'<text id="details" x="2" y="{bottom + 16}">Click a box to zoom in.</text>',
        f'<g id="boxes" data-width="{WIDTH}" data-letter-width="{LETTER_WIDTH}">',
        *(_box(graph, box, bottom) for box in graph.boxes),
        f"</g><script><![CDATA[\n{script}]]></script></svg>\n",
    ]
    return "\n".join(lines)


def as_html(graph: FlameGraph) -> str:
    return PAGE.format(as_svg(graph))
