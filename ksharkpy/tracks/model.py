"""The parts of a timeline. A chart has tracks, and a track has layers of spans or records."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.bins import Edges, EndIndex, SpanBins, rows_in_bins
from ksharkpy.analysis.scheduler_tracker import STATE_NAMES
from ksharkpy.tables.table import Table

Namer: TypeAlias = Callable[[dict[str, Any]], str]

IDLE_DEPTHS = 6
"""So many idle states are told apart. The last stands for all deeper ones too."""
STATE_WORDS = tuple({"runnable": "waiting", "idle": "sleeping idly"}.get(n, n) for n in STATE_NAMES)


class Kind(Enum):
    """What a layer shows, and what its `key` is. Spans of one key look alike."""

    LOST = auto()
    UNKNOWN = auto()
    ON_CPU = auto()
    """The tasks that a CPU runs, by pid."""
    INTERRUPT = auto()
    """By the place of its kind in `irq.KINDS`."""
    IDLE_STATE = auto()
    """By depth."""
    FREQUENCY = auto()
    """A counter: each span has a `level` from 0 to 1."""
    SIGNAL = auto()
    """The same, for any signal."""
    RUNNING = auto()
    """One task's runs, by pid."""
    WAITING = auto()
    """By State."""
    MAYBE_WAITING = auto()
    """Waits that are at most so long."""
    BLOCKED = auto()
    """By State."""
    MARKER = auto()
    """By a hash of the name."""
    RECORDS = auto()
    """No spans, but single records, with their `ts`."""


@dataclass(frozen=True, eq=False)
class Layer:
    kind: Kind
    rows: Table
    """With start, end and key, in order of start; or, for records, with ts."""
    name: Namer
    """Puts one of the rows into words."""
    span_bins: SpanBins | None = None
    """Spans have them, and records do not."""

    def bins(self, edges: Edges) -> NDArray[Any]:
        """For each pixel: what `SpanBins` finds or, for records, their number."""
        if self.span_bins:
            return self.span_bins.at(edges)
        firsts, ends = rows_in_bins(self.rows["ts"], edges)
        return ends - firsts


@dataclass(eq=False)
class Track:
    label: str
    """A track without one continues the track before it."""
    subject: Literal["cpu", "task", "markers", "signal", "heading"]
    layers: list[Layer] = field(default_factory=list)
    """Later ones lie over earlier ones."""
    process: str | None = None
    """For a track of a task or of markers, this names the process, if that is known."""

    def add(self, kind: Kind, spans: Table, name: Namer) -> None:
        """Spans without a column `key` all get key 0."""
        keys = {"key": np.zeros(len(spans), np.int8)}
        rows = Table(keys | spans.raw_columns)
        self.layers.append(Layer(kind, rows, name, SpanBins(rows)))


@dataclass(frozen=True, eq=False)
class Chart:
    title: str
    unit: str
    """What its times count. They are the trace's, with any clock offsets."""
    stretch: tuple[int, int]
    """The start and end of what to show first."""
    tracks: list[Track]
    arrows: list[EndIndex]
    """Each machine's wake-ups: start, end, and the numbers of the tracks `source` and `target`."""
