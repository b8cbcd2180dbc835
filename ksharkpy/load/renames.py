"""Works out what execs and renames did to a task's name, where their own fields do not say."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.rows import order_by
from ksharkpy.load.lives import is_new
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table
from ksharkpy.util.text import decode

LONGEST_NAME = 15
LONGEST_EXEC = 1_000_000_000
"""A rename that lies further before an exec is not that exec's own."""
BY_DESCRIPTOR = re.compile(r"/(dev|proc/[^/]+)/fd/\d+")


class NameSource(NamedTuple):
    """Records, with a pid and a name for each."""

    records: Table
    pids: Any
    names: StringColumn

    def places(self) -> NDArray[np.int64]:
        """Three rows: the pid, time and offset of each record."""
        return np.array([self.pids, self.records["ts"], self.records["common_offset"]], np.int64)


class Sightings:
    """The names under which records show some pids."""

    def __init__(self, sources: Iterable[NameSource], pids: Any) -> None:
        places, names = [np.empty((3, 0), np.int64)], [np.empty(0, object)]
        for source in sources:
            rows = np.flatnonzero(np.isin(source.pids, pids) & (source.names.codes >= 0))
            columns = source.pids, source.records["ts"], source.records["common_offset"]
            places.append(np.array([column[rows] for column in columns], np.int64))
            names.append(source.names[rows].array)
        found = np.hstack(places)
        order = order_by(*found)
        self._places, self._names = found[:, order], np.concatenate(names)[order]

    def positions(self, places: NDArray[np.int64]) -> NDArray[np.intp]:
        """Find that of the first sighting after each place."""
        count = len(self._names)
        order = order_by(*np.hstack([self._places, places]))
        positions = np.empty(len(order), np.intp)
        positions[order] = (order < count).cumsum()
        return positions[count:]

    def names(self, pids: NDArray[Any], positions: NDArray[np.intp]) -> list[str | None]:
        """Give the name at each position, or None where no sighting of that pid is."""
        rows = np.flatnonzero((positions >= 0) & (positions < len(self._names)))
        rows = rows[self._places[0, positions[rows]] == pids[rows]]
        names = np.full(len(pids), None)
        names[rows] = self._names[positions[rows]]
        return names.tolist()


def _program_name(path: str) -> str:
    return decode(path.rpartition("/")[2].encode()[:LONGEST_NAME])


def _renamed_in_execs(execs: NameSource, renames: NameSource) -> tuple[NDArray[Any], NDArray[Any]]:
    """Find the execs that come straight after a rename of their task. Give the rows of both."""
    places, count = np.hstack([renames.places(), execs.places()]), len(renames.pids)
    order = order_by(*places)
    pids, ts, is_exec = places[0, order], places[1, order], order >= count
    lengths = np.diff(ts).view(np.uint64)
    follows = is_exec[1:] & ~is_exec[:-1] & (pids[1:] == pids[:-1]) & (lengths <= LONGEST_EXEC)
    return order[1:][follows] - count, order[:-1][follows]


def _next_names(
    execs: NameSource, rows: NDArray[Any], others: Sequence[NameSource], saved: Mapping[int, str]
) -> Iterator[tuple[int, str]]:
    """Give those of the rows whose task is seen again before its next exec, with its name."""
    places, sightings = execs.places(), Sightings(others, execs.pids[rows])
    pids, positions = places[0], sightings.positions(places)
    next_execs = dict(pairwise(order_by(*places).tolist()))
    for row, name in zip(rows.tolist(), sightings.names(pids[rows], positions[rows]), strict=True):
        following = next_execs.get(row)
        is_last = following is None or pids[following] != pids[row]
        found = name or saved.get(pids[row]) if is_last else name
        if found and (is_last or positions[following] != positions[row]):
            yield row, found


def after_execs(
    execs: NameSource,
    renames: NameSource | None,
    others: Sequence[NameSource],
    saved: Mapping[int, str],
) -> NameSource:
    """Turn the paths of execs into the names that the tasks got. The kernel's own word wins.

    For a program that is run by its descriptor, some kernels take the number and others the
    file's real name. So that name is the one under which the task is next seen.
    """
    codes, names = np.full(len(execs.pids), -1), []
    if renames:
        rows, rename_rows = _renamed_in_execs(execs, renames)
        codes[rows], names = renames.names.codes[rename_rows], renames.names.values.tolist()
    rows = np.flatnonzero(codes < 0)
    paths = execs.names[rows].compacted()
    codes[rows] = np.where(paths.codes < 0, -1, paths.codes + len(names))
    names += map(_program_name, paths.values)
    rows = rows[paths.passes(BY_DESCRIPTOR.fullmatch)]
    if len(rows):
        for row, name in _next_names(execs, rows, others, saved):
            codes[row] = len(names)
            names.append(name)
    return execs._replace(names=StringColumn.of(codes, names))


def _own_renames(steps: list[tuple[str, str]], before: str | None, after: str | None) -> list[int]:
    """Which of the (old, new) renames that a task made between two sightings were its own."""
    chain, name = [], after
    for place in reversed(range(len(steps))):
        if steps[place][1] == name:
            chain.append(place)
            name = steps[place][0]
    if chain and before in (None, name):
        return chain
    if after is not None and (after == before or any(old == after for old, _ in steps)):
        return []
    # Nothing later tells, and most tasks rename themselves.
    chain, name = [], before
    for place, (old, new) in enumerate(steps):
        if name in (None, old):
            chain.append(place)
            name = new
    return chain


def self_renames(
    olds: NameSource, news: NameSource, others: Sequence[NameSource], saved: Mapping[int, str]
) -> np.ndarray:
    """For renames without a pid: whether each is of the task that made it, not of another."""
    places, sightings = olds.places(), Sightings(others, olds.pids)
    order = order_by(*places)
    pids, positions = places[0, order], sightings.positions(places)[order]
    steps = [*zip(olds.names[order].array.tolist(), news.names[order].array.tolist(), strict=True)]
    firsts = np.flatnonzero(is_new(pids, positions))
    stretches = zip(
        pairwise([*firsts.tolist(), len(order)]),
        pids[firsts].tolist(),
        sightings.names(pids[firsts], positions[firsts] - 1),
        sightings.names(pids[firsts], positions[firsts]),
        strict=True,
    )
    own = [
        first + place
        for (first, end), pid, before, after in stretches
        for place in _own_renames(steps[first:end], before, after or saved.get(pid))
    ]
    is_own = np.zeros(len(order), bool)
    is_own[order[own]] = True
    return is_own


def renamed_pids(
    olds: NameSource, news: NameSource, changes: Iterable[tuple[int, int, str]]
) -> np.ndarray:
    """For renames of other tasks: the one pid whose name changes likewise around then, or 0.

    `changes` has the pid, time and name of each change that is known, in order.
    """
    alike = defaultdict(list)
    for (pid, since, old), (own, until, new) in pairwise(changes):
        if pid == own:
            alike[old, new].append((since, until, pid))
    spans = {names: np.array(rows, np.int64) for names, rows in alike.items()}
    pids = np.zeros(len(olds.pids), np.int32)
    for row, ts in enumerate(olds.records["ts"].tolist()):
        found = spans.get((olds.names.array[row], news.names.array[row]))
        if found is not None:
            candidates = found[(found[:, 0] <= ts) & (ts <= found[:, 1]), 2]
            pids[row] = candidates[0] if len(candidates) == 1 else 0
    return pids
