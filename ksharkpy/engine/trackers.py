"""Runs the state machines of csrc/analysis on plain columns."""

from collections.abc import Collection, Sequence
from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.memory import wrap
from ksharkpy.tables.table import Table

NARROW = frozenset(
    [
        "cpu",
        "pid",
        "task",
        "state",
        "exclusion",
        "prio",
        "depth",
        "waker_pid",
        "waker_cpu",
        "waker_flags",
        "name",
    ]
)
"""The results' columns that are int32. The others are int64."""
RECORD = ("ts", "common_offset", "common_cpu", "common_pid")

Numbers: TypeAlias = NDArray[Any] | int


class Machine(IntEnum):
    """As `machines` in csrc/python/analysis.c."""

    RENAMES, SPANS, SCHEDULER, SILENT_LOSSES = range(4)


class Feed(NamedTuple):
    """As struct ks_feed. `records` is an event table."""

    role: int
    records: Table
    values: Sequence[Numbers]


class Result(NamedTuple):
    """The names of all the columns that a machine gives in one result, and those to keep."""

    columns: Sequence[str]
    wanted: Collection[str]

    def mask(self, names: Collection[str]) -> int:
        return sum(1 << place for place, name in enumerate(self.columns) if name in names)

    def table(self, memories: Sequence[_engine.Memory]) -> Table:
        named = dict(zip(self.columns, memories, strict=False))
        return Table(
            {
                name: wrap(named[name], np.int32 if name in NARROW else np.int64)
                for name in self.wanted
            }
        )


def _plain(numbers: Numbers) -> Numbers:
    if isinstance(numbers, int):
        return numbers
    return np.require(numbers, requirements=["C", "A"])


def _value(numbers: Numbers) -> Numbers:
    """A broadcast column is one number."""
    is_broadcast = isinstance(numbers, np.ndarray) and len(numbers) and numbers.strides == (0,)
    return int(np.asarray(numbers)[0]) if is_broadcast else _plain(numbers)


def run(
    machine: Machine,
    feeds: Sequence[Feed],
    results: Sequence[Result],
    gaps: NDArray[np.int64] | None = None,
    recording: tuple[int, int] = (0, 0),
    options: int = 0,
) -> list[Table]:
    """A table for each result. `gaps` has rows as struct ks_time_gap."""
    memories = _engine.analyse(
        machine,
        tuple(
            (role, *(_plain(records[name]) for name in RECORD), tuple(map(_value, values)))
            for role, records, values in feeds
        ),
        b"" if gaps is None else gaps.tobytes(),
        recording,
        options,
        tuple((each.mask(each.wanted), each.mask(NARROW)) for each in results),
    )
    return [*map(Result.table, results, memories)]
