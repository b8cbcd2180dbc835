"""Colours, which are the same in every plot. A palette holds them as pixels."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.util.arguments import listed

Palette: TypeAlias = NDArray[np.uint32]

INK = "#222222"
PALE = "#e4e4e4"
LOST = "#b2182b"
STATES = {
    "running": "#4daf4a",
    "runnable": "#d7191c",
    "preempted": "#ff9900",
    "sleeping": "#a6a6a6",
    "uninterruptible": "#1f3b99",
    "idle": "#cfd8dc",
    "stopped": "#795548",
    "traced": "#a1887f",
    "parked": "#78909c",
    "blocked": "#607d8b",
}
INTERRUPTS = {"hard": "#000000", "soft": "#8e24aa", "vector": "#00796b"}
SHADES = (
    (0.55, 0.3),
    (0.8, 0.17),
    (0.66, 0.14),
    (0.72, 0.32),
    (0.6, 0.2),
    (0.76, 0.24),
    (0.66, 0.3),
)
"""Of tasks: lightness and colourfulness."""
IDLE_DEPTHS = ("#b3d4ec", "#7fb5dd", "#4f94ca", "#2f74b3", "#1a5696", "#0b3a75")
MAYBE_WAITING, RECORDS = "#f2a6a7", "#3d6e9e"
MEANT = (LOST, PALE, MAYBE_WAITING, RECORDS, *STATES.values(), *INTERRUPTS.values(), *IDLE_DEPTHS)
"""These have a meaning in some legend, so no task gets a colour near one."""
LEAST_DISTANCE = 0.1
WARM_HUES = (-5, 85)
CANDIDATES = 5
YIQ = np.array([[1, 0.956, 0.621], [1, -0.272, -0.647], [1, -1.107, 1.705]])
TO_CONES = np.array([[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.630]])
TO_OKLAB = np.array([[0.210, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]])


def palette(colours: str | Sequence[str]) -> Palette:
    """Each colour is written as "#rrggbb"."""
    opaque = (f"{colour[1:]}ff" for colour in listed(colours))
    return np.frombuffer(bytes.fromhex("".join(opaque)), np.uint32)


def hex_of(pixel: np.uint32) -> str:
    return f"#{pixel.tobytes()[:3].hex()}"


def _perceived(rgb: NDArray[Any]) -> NDArray[np.float64]:
    """Turn rows of red, green and blue bytes into Oklab, where distance is what the eye sees."""
    shares = rgb / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return np.cbrt(linear @ TO_CONES.T) @ TO_OKLAB.T


def _spread(count: int) -> list[str]:
    """Neighbours differ widely in hue, all are light enough to write on, and none has a meaning."""
    places = np.arange(CANDIDATES * count)
    lumas, chromas = np.array(SHADES)[places % len(SHADES)].T
    angles = 2 * np.pi * places * (2**0.5 - 1)
    shares = np.column_stack([lumas, chromas * np.cos(angles), chromas * np.sin(angles)]) @ YIQ.T
    rgb = np.round(shares.clip(0, 1) * 255).astype(np.uint8)
    own, meant = (
        _perceived(each) for each in (rgb, palette(MEANT).view(np.uint8).reshape(-1, 4)[:, :3])
    )
    squares = (own**2).sum(axis=1)[:, None] + (meant**2).sum(axis=1) - 2 * own @ meant.T
    is_apart = squares.min(axis=1) >= LEAST_DISTANCE**2
    # Any red or orange reads as waiting, however light it is.
    hues = np.degrees(np.arctan2(own[:, 2], own[:, 1]))
    is_apart &= (hues < WARM_HUES[0]) | (hues > WARM_HUES[1])
    return [f"#{each.tobytes().hex()}" for each in rgb[is_apart][:count]]


TASKS = palette(_spread(1021))
"""By pid, modulo its length."""


def task_colour(pid: int) -> str:
    """Give the colour that a task has in every plot.

    :param pid: The task's pid, on which alone the colour depends.
    :return: The colour as "#rrggbb".

    >>> ks.plot.task_colour(187) == ks.plot.task_colour(188)
    False
    """
    return hex_of(TASKS[pid % len(TASKS)])
