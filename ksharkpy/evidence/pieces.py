"""A machine's records come in pieces, each of one window of time. A whole load is one piece."""

from typing import NamedTuple, TypeAlias

import numpy as np

from ksharkpy.tables.table import Table
from ksharkpy.util.times import EARLIEST, LATEST

Window: TypeAlias = tuple[int, int]
"""The first time and the last."""
ALL_TIME: Window = EARLIEST, LATEST


class Piece(NamedTuple):
    tables: dict[str, Table]
    """Each event that was asked for and that the machine has is here, even if it is empty."""
    edges: Table
    """With the scheduler's events, these are the records at which a CPU's task changes."""
    window: Window

    @property
    def is_last(self) -> bool:
        return self.window[1] == LATEST


def within(records: Table, window: Window) -> Table:
    return records if window == ALL_TIME else records.between(window[0], window[1] + 1)


def windows_from(starts: np.ndarray) -> list[Window]:
    """Cut all time just before each of these moments."""
    firsts = np.unique(np.append(starts.astype(np.int64), EARLIEST)).tolist()
    return list(zip(firsts, [*(first - 1 for first in firsts[1:]), LATEST], strict=True))
