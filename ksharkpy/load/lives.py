"""The kernel uses pids again. A life is the time for which one task has a pid."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.rows import order_by
from ksharkpy.tables.table import Table
from ksharkpy.util.times import EARLIEST, LATEST

PERF_FORK, NEWTASK, FORK, FIRST_WAKEUP, EXIT, EXEC = range(6)
"""The steps of a life. The first four all tell of its start, and come in this order."""
SOON = 10**9
"""The records of one birth lie within this time, and a task is gone so long after its exit."""


@dataclass(frozen=True)
class Stretches:
    """Stretches of time, by pid and then start. Each lasts until the next of its pid."""

    pids: NDArray[np.int32]
    starts: NDArray[np.int64]

    @staticmethod
    def of(pids: NDArray[Any], starts: NDArray[Any]) -> "Stretches":
        """Sort them, drop repeats, and give each pid a first stretch from EARLIEST."""
        every = pids[distinct_rows(pids)]
        pids = np.concatenate([every, pids]).astype(np.int32)
        starts = np.concatenate([np.full(len(every), EARLIEST), starts]).astype(np.int64)
        rows = distinct_rows(pids, starts)
        return Stretches(pids[rows], starts[rows])

    def __len__(self) -> int:
        return len(self.pids)

    @property
    def lasts(self) -> NDArray[np.int64]:
        following = np.append(self.starts[1:], EARLIEST)[: len(self.starts)]
        return np.where(following == EARLIEST, LATEST, following - 1)

    def look_up(
        self, codes: NDArray[np.int32], unknown: int, pids: NDArray[Any], ts: NDArray[Any]
    ) -> NDArray[np.int32]:
        """Give the code of the stretch that each pid is in at its time, or else `unknown`."""
        found = _engine.look_up_names(
            (self.pids, self.starts, codes),
            np.ascontiguousarray(pids, np.int32),
            np.ascontiguousarray(ts, np.int64),
            unknown,
        )
        return wrap(found, np.int32)

    def rows_at(self, pids: NDArray[Any], ts: NDArray[Any]) -> NDArray[np.int32]:
        """Find the stretch that each pid is in at its time. It is -1 for a pid without any."""
        return self.look_up(np.arange(len(self), dtype=np.int32), -1, pids, ts)


def is_new(*columns: NDArray[Any]) -> NDArray[np.bool_]:
    """Tell which rows differ from the one before them in any of the columns."""
    differs = np.ones(len(columns[0]), bool)
    differs[1:] = np.any([column[1:] != column[:-1] for column in columns], axis=0)
    return differs


def distinct_rows(*columns: NDArray[Any]) -> NDArray[np.intp]:
    """Find the first row that has each combination of values, in the order of those values."""
    order = order_by(*columns)
    return order[is_new(*(column[order] for column in columns))]


def life_starts(steps: Table) -> Table:
    """Find where lives start, from rows with `pid`, `ts` and `step`.

    The result has `pid`, `ts` and `is_birth`. After an exit, a life starts that is no task's unless
    a record says so, as the next birth may not have been recorded.
    """
    steps = steps[order_by(steps["pid"], steps["ts"], steps["step"])]
    pids, ts, step = steps["pid"], steps["ts"], steps["step"]
    follows_soon = ~is_new(pids)
    follows_soon[1:] &= np.diff(ts) <= SOON
    is_birth = (step < EXIT) & ~(follows_soon & (step > np.roll(step, 1)))
    # When another thread execs, the main one exits, and the process lives on under its pid.
    is_end = (step == EXIT) & ~np.roll(follows_soon, -1) & (ts < LATEST - SOON)
    starts = Table({"pid": pids, "ts": ts + SOON * is_end, "is_birth": is_birth})
    return starts[is_birth | is_end]
