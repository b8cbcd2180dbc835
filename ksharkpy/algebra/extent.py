"""What a result has seen, and what it may have missed. It is plain data, which holds no file."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.gaps import Gaps, united
from ksharkpy.tables.table import Table


class MachineExtent(NamedTuple):
    """One machine of a result. Times are those of the result, with the clock offset."""

    identity: Hashable
    """This is equal in two results only if they are of one recording, with one clock offset."""
    stream: int
    """This is the machine's value in the result's column `stream`, if there is one."""
    streams: tuple[int, ...]
    """These are the ids of all its buffers, which its records have in that column."""
    start: int
    end: int
    """The result covers the time from `start` to here, but for its blind spots."""


@dataclass(frozen=True, eq=False)
class Omissions:
    """What an analysis could not see of one machine, beyond its unknown and uncertain rows."""

    windows: list[tuple[int, int]]
    """The start and end of each stretch that it looked at, in order."""
    gaps: Gaps = field(default_factory=lambda: united([]))
    """A CPU's spans may be missing in its gaps."""
    settled: Table | None = None
    """The `pid` and `cpu` of the tasks that stay on one CPU, so that only its gaps matter."""
    followed: NDArray[Any] | None = None
    """If the recording is filtered, the spans of all but these pids may be missing at any time."""
    left_out: Table | None = None
    """The spans that are in neither table: `start`, `end`, `exclusion`, and what else is known."""


class BlindSpots(NamedTuple):
    """Times in which there may have been spans that a result's known rows do not show."""

    spans: pd.DataFrame
    """This has `start`, `end`, and the result's columns whose values such a span must have had."""
    reason: str
    """This is a key of `Intervals.excluded`."""
    spared: tuple[str, NDArray[Any]] | None = None
    """This is a column, and the values in it that such a span cannot have had."""


@dataclass(frozen=True, eq=False)
class Extent:
    """The machines of a result, and where its rows may be incomplete.

    Spans that a user has made have no machines. They hold for any machine, and at all times.
    """

    machines: tuple[MachineExtent, ...] = ()
    omissions: tuple[Omissions, ...] = ()
    """An analysis gives these, one for each machine."""
    blind_spots: tuple[BlindSpots, ...] | None = None
    """An operation gives these instead. They account for its unknown and uncertain rows too."""


def owner_columns(by: Sequence[str], divided_by: str | None, levels: Sequence[str]) -> list[str]:
    """For a result that shares out time, give the columns that say whose time a row is."""
    if divided_by == "pid":
        return ["cpu"]
    return [name for name in by if name not in ("state", divided_by, *levels)]
