"""The parts of a timeline. A chart has tracks, and a track has layers of spans or records."""

import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.bins import Edges, SpanBins, rows_in_bins
from ksharkpy.analysis.scheduler_tracker import STATE_NAMES
from ksharkpy.tables.table import Table

Namer: TypeAlias = Callable[[dict[str, Any]], str]

IDLE_DEPTHS = 6
"""So many idle states are told apart. The last stands for all deeper ones too."""
STATE_WORDS = tuple({"runnable": "waiting", "idle": "sleeping idly"}.get(n, n) for n in STATE_NAMES)


def hashed(names: Iterable[object]) -> NDArray[np.int64]:
    """Give each name a key that is the same in every trace, and then one for no name."""
    return np.array([zlib.crc32(str(name).encode()) for name in (*names, "")], np.int64)


def uncovered(spans: Table) -> Table:
    """Leave out each span that an earlier one hides wholly, or it would show at that one's end."""
    reach = np.maximum.accumulate(spans["end"])[:-1]
    is_covered = (spans["start"][1:] < reach) & (spans["end"][1:] <= reach)
    return spans[np.append(True, ~is_covered)] if is_covered.any() else spans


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
    RESULT = auto()
    """The proved spans of a result, by pid or by a hash of what divides the time."""
    RESULT_STATE = auto()
    """The same, by State."""
    UNCERTAIN = auto()
    """The spans of a result that are seen but not proved."""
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
    subject: Literal["cpu", "task", "markers", "signal", "result", "heading"]
    layers: list[Layer] = field(default_factory=list)
    """Later ones lie over earlier ones."""
    process: str | None = None
    """For a track of a task or of markers, this names the process, if that is known."""
    pid: int | None = None
    """For a track of a task or of its markers, this is the task."""

    def add(self, kind: Kind, spans: Table, name: Namer) -> None:
        """Spans without a column `key` all get key 0."""
        keys = {"key": np.zeros(len(spans), np.int8)}
        rows = Table(keys | spans.raw_columns)
        self.layers.append(Layer(kind, rows, name, SpanBins(rows)))
