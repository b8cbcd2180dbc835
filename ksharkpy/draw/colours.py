"""Colours, which are the same in every plot. A palette holds them as pixels."""

import colorsys
from typing import Any, TypeAlias

import numpy as np
from matplotlib.colors import to_hex, to_rgba_array
from numpy.typing import NDArray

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


def palette(colours: Any) -> Palette:
    return np.round(to_rgba_array(colours) * 255).astype(np.uint8).view(np.uint32)[:, 0]


def _spread(count: int) -> NDArray[Any]:
    """Neighbours differ widely in hue, and all are light enough to write on."""
    places = np.arange(count)
    lumas, chromas = np.array(SHADES)[places % len(SHADES)].T
    tints = chromas * np.exp(2j * np.pi * places * (2**0.5 - 1))
    return np.array([*map(colorsys.yiq_to_rgb, lumas, tints.real, tints.imag)])


_TASK_COLOURS = _spread(1021)
TASKS = palette(_TASK_COLOURS)
"""By pid, modulo its length."""


def task_colour(pid: int) -> str:
    """Give the colour that a task has in every plot.

    :param pid: The task's pid, on which alone the colour depends.
    :return: The colour as "#rrggbb".

    >>> ks.plot.task_colour(187) == ks.plot.task_colour(188)
    False
    """
    return to_hex(_TASK_COLOURS[pid % len(TASKS)])
