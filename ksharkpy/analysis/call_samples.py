"""Picks the few system calls that tell of execs, forks and the size of programs."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.analysis.execs import USUAL_NUMBERS
from ksharkpy.analysis.span_tracker import Paired
from ksharkpy.analysis.syscall_tables import EXECS, FORKS, RAW_ENTER, SyscallTables
from ksharkpy.engine.constants import FirstCallRole
from ksharkpy.engine.trackers import EventColumns, Tracker, stand_in_records
from ksharkpy.evidence.pieces import Piece
from ksharkpy.tables.table import Table, stack


class CallSample(NamedTuple):
    spans: Table
    """Every exec and fork, and at least the first call of each number in each program."""
    excluded: Table
    """All the calls that were left out."""
    entries: Table
    """At least the raw sys_enter records of `spans`, in order of time."""


def rows_numbered(spans: Table, numbers: Collection[int]) -> NDArray[np.intp]:
    # Narrow numbers compare several times faster, and the few false matches go afterwards.
    narrow = spans["tag"].astype(np.uint16)
    is_wanted = np.zeros(len(spans), bool)
    for number in numbers:
        is_wanted |= narrow == number % 2**16
    rows = np.flatnonzero(is_wanted)
    return rows[np.isin(spans["tag"][rows], [*numbers])]


def first_calls(spans: Table, pids: NDArray[Any], starts: NDArray[Any]) -> NDArray[np.int64]:
    """Find the row of each number's first call in each program. These pids start one then."""
    order = np.argsort(starts)
    programs = stand_in_records(starts[order], pids=pids[order])
    calls = stand_in_records(spans["start"], pids=spans["pid"])
    events = [
        EventColumns(FirstCallRole.PROGRAM, programs, {}),
        EventColumns(FirstCallRole.CALL, calls, {0: spans["tag"]}),
    ]
    return Tracker("first_calls", {"calls": None}).run(events)["calls"]["row"]


def _entries_of(piece: Piece, spans: Table) -> Table:
    """Pick the records that begin these calls, and each task's last, whose call may be open."""
    entries = piece.tables[RAW_ENTER]
    if piece.is_last:
        return entries
    is_latest = ~pd.Series(entries["common_pid"]).duplicated(keep="last").to_numpy()
    return entries[is_latest | np.isin(entries["ts"], spans["start"])]


def sample_calls(
    pairs: Iterator[tuple[Piece, Paired]],
    tables: SyscallTables,
    execs: pd.DataFrame,
    forks: Table | None,
) -> CallSample:
    numbers = tables.numbers(EXECS + FORKS if forks is None else EXECS) or USUAL_NUMBERS
    told = [Table({"pid": execs["pid"].to_numpy(), "end": execs["ts"].to_numpy()})]
    if forks is not None:
        told.append(Table({"pid": forks["child_pid"], "end": forks["ts"]}))
    samples, left_out, entries = [], [], []
    for piece, (spans, excluded, _) in pairs:
        rows = rows_numbered(spans, numbers)
        # A program may start at any of these.
        starts = stack([*told, spans[["pid", "end"]][rows], excluded[["pid", "end"]]])
        samples.append(spans[np.union1d(rows, first_calls(spans, starts["pid"], starts["end"]))])
        left_out.append(excluded)
        if RAW_ENTER in piece.tables:
            entries.append(_entries_of(piece, samples[-1]))
    spans = stack(samples)
    spans = spans[np.argsort(spans["start"], kind="stable")]
    return CallSample(spans, stack(left_out), stack(entries) if entries else Table({}))
