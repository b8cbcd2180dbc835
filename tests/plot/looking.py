"""Reads a plot as a person would: by its labels and its pixels."""

import io
import re
from decimal import Decimal
from xml.etree import ElementTree

import matplotlib as mpl
import numpy as np

from tests.writer.story import US

UNITS = {"s": 10**9, "ms": 10**6, "\N{MICRO SIGN}s": 1000, "ns": 1}


def texts(ax):
    """Every text as it is drawn."""
    with mpl.rc_context({"svg.fonttype": "none"}), io.BytesIO() as out:
        ax.figure.savefig(out, format="svg")
        root = ElementTree.fromstring(out.getvalue())
    return ["".join(each.itertext()) for each in root.iter("{http://www.w3.org/2000/svg}text")]


def lanes(ax):
    return {label.get_text(): label.get_position()[1] for label in ax.get_yticklabels()}


def hover(ax, lane, us):
    return ax.format_coord(us * US, lanes(ax)[lane])


def colours(ax, lane, first_us, last_us):
    """Those in a stretch of a lane of full height, without the white ground."""
    ax.figure.canvas.draw()
    image = np.asarray(ax.figure.canvas.buffer_rgba())[::-1]
    y = lanes(ax)[lane]
    corners = ax.transData.transform([(first_us * US, y + 0.44), (last_us * US, y - 0.44)])
    (left, bottom), (right, top) = corners.round().astype(int)
    found = np.unique(image[bottom:top, left:right, :3].reshape(-1, 3), axis=0)
    return {"#" + bytes(each).hex() for each in found} - {"#ffffff"}


def nanoseconds(text):
    sign, number, unit = re.fullmatch(r"([+-]?) ?([\d.]+) (\S+)", text or "0 s").groups()
    return Decimal(sign + number) * UNITS[unit]


def tick_times(ax):
    """What a reader works out from each tick and the corner."""
    ax.figure.canvas.draw()
    base = nanoseconds(ax.xaxis.get_offset_text().get_text())
    return {
        each.get_position()[0]: base + nanoseconds(each.get_text()) for each in ax.get_xticklabels()
    }
