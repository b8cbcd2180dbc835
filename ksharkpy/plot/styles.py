"""How each kind of span is drawn in a timechart, and what it is called."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import numpy as np

from ksharkpy.analysis import irq
from ksharkpy.analysis.scheduler_tracker import STATE_NAMES
from ksharkpy.draw import colours
from ksharkpy.draw.bands import Fill, SpanStyle
from ksharkpy.draw.colours import palette
from ksharkpy.load import task_names
from ksharkpy.timeline.stream import OpenStream

Namer: TypeAlias = Callable[[dict[str, Any]], str]

BELOW_INTERRUPTS = (0.2, 1)
ABOVE_WAITS = 0.68
_STATE_WORDS = tuple(
    {"runnable": "waiting", "idle": "sleeping idly"}.get(n, n) for n in STATE_NAMES
)
_STATE_COLOURS = palette([colours.STATES.get(name, colours.PALE) for name in STATE_NAMES])

[DENSITY] = palette("#3d6e9e")
LOST = SpanStyle(
    lambda _: "lost events",
    palette([colours.LOST, "#fdeeee"]),
    fill=Fill.HATCH,
    legend=("lost events",),
)
UNSEEN = SpanStyle(
    lambda _: "not known", palette("#f0f0f0"), fill=Fill.SOLID, legend=("not known",)
)
IDLE = SpanStyle(
    lambda row: f"idle state {row['first_value']}",
    palette(colours.IDLE_DEPTHS),
    (0.85, 1),
    Fill.SOLID,
    legend=(*(f"idle state {n}" for n in range(len(colours.IDLE_DEPTHS) - 1)), "deeper"),
)
FREQUENCY = SpanStyle(
    lambda row: f"{row['first_value'] / 1000:g} MHz",
    palette("#444444"),
    BELOW_INTERRUPTS,
    Fill.LEVEL,
    legend=("frequency",),
)
INTERRUPT = SpanStyle(
    lambda row: f"{irq.KINDS[row['key']]} interrupt {row['name']}",
    palette([colours.INTERRUPTS[kind] for kind in irq.KINDS]),
    (0, 0.17),
    legend=tuple(f"{kind} interrupt" for kind in irq.KINDS),
)


def task_namer(stream: OpenStream, time: str) -> Namer:
    """Names a row's task as of its column `time`. It keeps no file open."""
    names, offset = task_names.names_of(stream), stream.clock_offset

    def name(row: dict[str, Any]) -> str:
        comm = names.at(np.array([row["pid"]]), np.array([int(row[time]) - offset])).array[0]
        return f"{comm}-{row['pid']}"

    return name


def on_cpu(name: Namer) -> SpanStyle:
    return SpanStyle(name, colours.TASKS, BELOW_INTERRUPTS, has_captions=True)


def running(name: Namer) -> SpanStyle:
    return SpanStyle(
        lambda row: f"{name(row)} running on CPU {row['cpu']}", colours.TASKS, (0, ABOVE_WAITS)
    )


def _in_state(name: Namer, extent: tuple[float, float], fill: Fill) -> SpanStyle:
    def words(row: dict[str, Any]) -> str:
        return f"{name(row)} {_STATE_WORDS[row['key']]}"

    return SpanStyle(words, _STATE_COLOURS, extent, fill, legend=_STATE_WORDS)


def waiting(name: Namer) -> SpanStyle:
    return _in_state(name, (ABOVE_WAITS, 1), Fill.BARS)


def blocked(name: Namer) -> SpanStyle:
    return _in_state(name, (0.8, 0.9), Fill.SOLID)


def marker(names: Iterable[str]) -> SpanStyle:
    return SpanStyle(lambda row: str(row["name"]), colours.name_palette(names), has_captions=True)
