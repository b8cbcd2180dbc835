"""Colours, which are the same in every plot. A palette holds them as pixels."""

import colorsys
from collections.abc import Sequence
from typing import TypeAlias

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


def palette(colours: str | Sequence[str]) -> Palette:
    """Each colour is written as "#rrggbb"."""
    opaque = (f"{colour[1:]}ff" for colour in listed(colours))
    return np.frombuffer(bytes.fromhex("".join(opaque)), np.uint32)


def hex_of(pixel: np.uint32) -> str:
    return f"#{pixel.tobytes()[:3].hex()}"


def _spread(count: int) -> list[str]:
    """Neighbours differ widely in hue, and all are light enough to write on."""
    places = np.arange(count)
    lumas, chromas = np.array(SHADES)[places % len(SHADES)].T
    tints = chromas * np.exp(2j * np.pi * places * (2**0.5 - 1))
    shares = np.array([*map(colorsys.yiq_to_rgb, lumas, tints.real, tints.imag)])
    return [f"#{rgb.tobytes().hex()}" for rgb in np.round(shares * 255).astype(np.uint8)]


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
