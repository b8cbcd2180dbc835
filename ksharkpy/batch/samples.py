"""What a batch keeps of one file's result, while its parts go by."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.frames import is_unknown
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.statistics import Statistic
from ksharkpy.batch.tally import Tally, end_to_end, numbered, plain

IDLE_STATES = ("idle", "sleeping", "parked")
KIND, IS_LATE = "<kind>", "<is late>"
"""These tell the cells of one group apart."""


class Kind(IntEnum):
    WORK = 0
    IDLE = 1
    """A CPU or a task has nothing to do."""
    UNKNOWN = 2
    AT_LEAST = 3
    AT_MOST = 4


def _is_idle(result: Intervals, of: str) -> Any:
    rows = result.frame
    if of in result.levels or result.divided_by is None:
        return False
    if "state" in result.levels:  # these are the idle states of CPUs
        return True
    if result.divided_by == "depth":
        return (rows["depth"] == 0).to_numpy(bool, na_value=False)
    return rows["state"].isin(IDLE_STATES).to_numpy() if "state" in rows else False


def _kinds(result: Intervals, of: str) -> NDArray[np.int8]:
    kinds = np.full(len(result), Kind.WORK, np.int8)
    kinds[_is_idle(result, of)] = Kind.IDLE
    kinds[is_unknown(result.frame)] = Kind.UNKNOWN
    return kinds


class Samples:
    """It gathers the column `of` by `keys`. Call `add` for each part, and then `finish`."""

    def __init__(
        self, first: Intervals, keys: list[str], of: str, worst: int, over: int | None
    ) -> None:
        self.title, self.origin, self.divided_by = first.title, first.origin, first.divided_by
        self.is_level = of in first.levels
        self.are_system_calls = {"nr", "ret"} <= {*first.frame}
        self.keys, self.of, self._most_worst, self._deadline = keys, of, worst, over
        self.tally = Tally(self.is_level)
        self.excluded: Counter[str] = Counter()
        self.notes: list[str] = []
        self.worst = plain(first.frame[:0])
        self.time = self.unknown_time = 0
        """These are the sums of the lengths of all proved rows, and of the unknown ones."""
        self.pids = np.empty(0, np.int64)
        self._edges: list[int] = []
        self._places: list[pd.DataFrame] = []
        self._uncertain: list[pd.DataFrame] = []

    def add(self, part: Intervals, *, for_gate: bool) -> None:
        uncertain = part.uncertain if self.of == "duration" else part.uncertain[:0]
        kinds = _kinds(part, self.of)
        self._count(part.frame, kinds)
        if len(uncertain):
            is_open = (uncertain["bound"] == "at least").to_numpy()
            self._count(uncertain, np.where(is_open, Kind.AT_LEAST, Kind.AT_MOST).astype(np.int8))
        self._uncertain.append(plain(uncertain))
        self.excluded.update(part.excluded)
        self.notes = part.notes
        if self._most_worst:
            rows = plain(part.worst(self._most_worst))
            rows = end_to_end([self.worst, rows]) if len(self.worst) else rows
            self.worst = rows.nlargest(self._most_worst, "duration").reset_index(drop=True)
        if for_gate:
            self._note_extent(part, kinds != Kind.UNKNOWN, uncertain)

    def _count(self, rows: pd.DataFrame, kinds: NDArray[np.int8]) -> None:
        marks: dict[str, Any] = {}
        if kinds.any():
            marks[KIND] = kinds
        if self._deadline is not None:
            marks[IS_LATE] = (rows[self.of] > self._deadline).to_numpy(bool, na_value=False)
        columns = {name: rows[name].array for name in (*self.keys, self.of, "duration")}
        marked = pd.DataFrame(columns | marks, copy=False)
        self.tally.add(
            marked, [*self.keys, *marks], self.of, {KIND: Kind.WORK.value, IS_LATE: False}
        )

    def _note_extent(self, part: Intervals, is_known: Any, uncertain: pd.DataFrame) -> None:
        frame = part.frame
        self.time += frame["duration"].sum()
        self.unknown_time += frame["duration"][~is_known].sum()
        if self.are_system_calls:
            self.pids = np.union1d(self.pids, frame["pid"].unique())
        for rows in (frame, part.uncertain):
            if len(rows) and {"start", "end"} <= {*frame} and not rows["start"].hasnans:
                self._edges += [rows["start"].min(), rows["end"].max()]
        columns = [*dict.fromkeys([*self.keys, "cpu"])]
        both = frame.reindex(columns=columns)[is_known], uncertain.reindex(columns=columns)
        places = [numbered(rows, columns)[1] for rows in both]
        self._places = [end_to_end([*self._places, *places]).drop_duplicates()]

    def finish(self) -> None:
        self.tally.finish()
        self.cells = self.tally.cells
        self.numbers, self.groups = numbered(self.cells, self.keys)
        """These are the number of each cell's group, and the keys of each group."""
        self.kinds = self.cells[KIND].to_numpy()
        self.uncertain = end_to_end(self._uncertain)

    @property
    def time_covered(self) -> int:
        return max(self._edges, default=0) - min(self._edges, default=0)

    def cpus_of_groups(self) -> tuple[NDArray[Any], "pd.Series[Any]"]:
        """Give each pair of a group's number and a CPU on which it has rows."""
        [places] = self._places
        both = end_to_end([self.groups, places[self.keys]]) if self.keys else places[[]]
        return numbered(both, self.keys)[0][len(both) - len(places) :], places["cpu"]

    def table(self, is_chosen: NDArray[np.bool_], statistics: Sequence[Statistic]) -> pd.DataFrame:
        """Give the statistics of the chosen cells, by the numbers of their groups."""
        return self.tally.table(np.where(is_chosen, self.numbers, -1), statistics)

    def late_counts(self) -> "pd.Series[Any]":
        """Count each group's spans past the deadline, as `Intervals.summary` does."""
        left_out = [Kind.AT_MOST] if "state" in self.keys else [Kind.AT_MOST, Kind.UNKNOWN]
        is_late = self.cells[IS_LATE].to_numpy(bool) & ~np.isin(self.kinds, left_out)
        return self.table(is_late, [])["count"].reindex(self.groups.index, fill_value=0)
