"""Each task's name and process together, so that one look-up finds both."""

import fnmatch
import operator
import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.load.lives import Stretches, is_new
from ksharkpy.load.processes import UNKNOWN, Processes
from ksharkpy.tables.columns import StringColumn, in_pieces
from ksharkpy.tables.table import Table
from ksharkpy.util.times import EARLIEST

UNKNOWN_TASK = "<...>"
COLUMNS = ("comm", "tgid", "process")


def has_name(names: StringColumn, globs: Sequence[str]) -> NDArray[np.bool_]:
    """Tell which rows equal or match one of the globs."""
    forms = [form for glob in globs for form in (re.escape(glob) + r"\Z", fnmatch.translate(glob))]
    if not forms:
        return np.zeros(len(names), bool)
    return names.passes(re.compile("|".join(forms)).match)


def _narrow_codes(column: StringColumn) -> NDArray[Any]:
    """Give the codes the width that pandas wants, which saves it a pass over the rows."""
    return column.codes.astype(np.min_scalar_type(-len(column.values) - 2))


def _gathered(
    columns: list[NDArray[Any]], is_used: NDArray[np.bool_], rows: NDArray[Any]
) -> list[NDArray[Any]]:
    """Pick the rows from columns that have only the used ones. One value needs no picking."""
    results, varying = [], []
    for values in columns:
        results.append(np.zeros(len(rows), values.dtype))
        if (values != values[:1]).any():
            varying.append((values[is_used.cumsum() - 1], results[-1]))
        elif values.any():
            results[-1].fill(values[0])
    for piece, places in in_pieces(rows):
        for values, result in varying:
            values.take(places, out=result[piece], mode="wrap")
    return results


@dataclass(frozen=True)
class TaskNames(Stretches):
    """One machine's names, by pid and then time. Each pid's first name holds from EARLIEST."""

    names: StringColumn
    """Its values are sorted, and UNKNOWN_TASK is among them."""

    @property
    def unknown(self) -> int:
        return bisect_left(self.names.values, UNKNOWN_TASK)

    def at(self, pids: NDArray[Any], ts: NDArray[Any]) -> StringColumn:
        codes = self.look_up(self.names.codes, self.unknown, pids, ts)
        return StringColumn(codes, self.names.values)

    def known_at(self, pids: NDArray[Any], ts: NDArray[Any]) -> StringColumn:
        """As `at`, but a name that is not known is missing."""
        return StringColumn(self.look_up(self.names.codes, -1, pids, ts), self.names.values)


@dataclass(frozen=True)
class Tasks:
    """One machine's stretches in which a pid keeps its name and its process.

    The columns have a row for each stretch, and a last one for a pid that has none.
    """

    stretches: Stretches
    comms: StringColumn
    tgids: NDArray[np.int32]
    processes: StringColumn
    name_rows: NDArray[np.int32]
    """Each stretch's row among the names, or -1 if its task has no name."""
    is_birth: NDArray[np.bool_]

    @classmethod
    def joined(cls, named: TaskNames, processes: Processes) -> "Tasks":
        lives = processes.lives
        both = Stretches.of(
            np.append(named.pids, lives.pids), np.append(named.starts, lives.starts)
        )
        name_rows, life = (
            np.append(each.rows_at(both.pids, both.starts), np.int32(-1)) for each in (named, lives)
        )
        comms = np.append(named.names.codes, np.int32(named.unknown))[name_rows]
        birth_times = np.append(np.where(processes.is_born, lives.starts, EARLIEST), EARLIEST)
        return cls(
            both,
            StringColumn(comms, named.names.values),
            np.append(processes.tgids, np.int32(UNKNOWN))[life],
            StringColumn(
                np.append(processes.names.codes, np.int32(-1))[life], processes.names.values
            ),
            name_rows[:-1],
            (birth_times[life[:-1]] == both.starts) & (both.starts != EARLIEST),
        )

    def rows_at(self, pids: NDArray[Any], ts: NDArray[Any]) -> NDArray[np.int32]:
        count = len(self.stretches)
        return self.stretches.look_up(np.arange(count, dtype=np.int32), count, pids, ts)

    def columns(self, rows: NDArray[Any]) -> dict[str, Any]:
        """Give the COLUMNS for these rows, in memory that nothing else has."""
        is_used = np.zeros(len(self.tgids), bool)
        for _, places in in_pieces(rows):
            is_used[places] = True
        comms, processes = (each[is_used].compacted() for each in (self.comms, self.processes))
        tgids = self.tgids[is_used]
        by_row = [_narrow_codes(comms), _narrow_codes(processes), tgids.clip(0), tgids == UNKNOWN]
        comms.codes, processes.codes, tgids, is_unknown = _gathered(by_row, is_used, rows)
        return dict(
            zip(COLUMNS, (comms, np.ma.array(tgids, mask=is_unknown), processes), strict=True)
        )

    def listed(self) -> Table:
        """Give a row for each name of each task, with `pid`, the COLUMNS, and its `start`."""
        is_first, is_named = is_new(self.stretches.pids, self.name_rows), self.name_rows >= 0
        names = is_first.cumsum() - 1
        # Before a birth and after an exit there may be no task at all.
        is_task = (self.tgids[:-1] != UNKNOWN) | (self.is_birth & is_named)
        is_task |= is_first & is_named & (np.bincount(names, is_task)[names] == 0)
        rows = np.flatnonzero(is_task)
        rows = rows[is_new(names[rows], self.tgids[rows], self.processes.codes[rows])]
        name_starts = np.flatnonzero(is_first)[names[rows]]
        starts = self.stretches.starts[np.where(is_new(names[rows]), name_starts, rows)]
        columns = self.columns(rows)
        for name in ("comm", "process"):
            columns[name].codes = columns[name].codes.astype(np.int32)
        return Table({"pid": self.stretches.pids[rows], "start": starts, **columns})

    def of_processes(self, wanted: Sequence[int | str]) -> NDArray[np.int64]:
        """For a TaskRule: when a pid was in a process with one of these tgids or globs of names."""
        tgids = [operator.index(each) for each in wanted if not isinstance(each, str)]
        is_wanted = np.isin(self.tgids, [tgid for tgid in tgids if 0 <= tgid < 2**31])
        is_wanted |= has_name(self.processes, [each for each in wanted if isinstance(each, str)])
        stretches = self.stretches
        return np.column_stack([stretches.pids, stretches.starts, stretches.lasts])[is_wanted[:-1]]
