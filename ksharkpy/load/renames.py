"""Works out what execs and renames did to a task's name, where their own fields do not say."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import numpy as np

from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table
from ksharkpy.util.text import decode

LONGEST_NAME = 15
LONGEST_EXEC = 1_000_000_000
"""A rename that lies further before an exec is not that exec's own."""
BY_DESCRIPTOR = re.compile(r"/(dev|proc/[^/]+)/fd/\d+")
PLACE = np.dtype([("pid", np.int64), ("ts", np.int64), ("offset", np.int64)])


class NameSource(NamedTuple):
    """Records, with a pid and a name for each."""

    records: Table
    pids: Any
    names: StringColumn

    def places(self) -> list[tuple[int, int, int]]:
        """The pid, time and offset of each record."""
        columns = self.pids, self.records["ts"], self.records["common_offset"]
        return [*zip(*(np.asarray(each).tolist() for each in columns), strict=True)]


class Sightings:
    """The names under which records show some pids."""

    def __init__(self, sources: Iterable[NameSource], pids: Any) -> None:
        places, names = [np.empty(0, PLACE)], [np.empty(0, object)]
        for source in sources:
            rows = np.flatnonzero(np.isin(source.pids, pids) & (source.names.codes >= 0))
            own = np.empty(len(rows), PLACE)
            own["pid"], own["ts"] = source.pids[rows], source.records["ts"][rows]
            own["offset"] = source.records["common_offset"][rows]
            places.append(own)
            names.append(source.names[rows].array)
        found = np.concatenate(places)
        order = np.lexsort([found["offset"], found["ts"], found["pid"]])
        self._places, self._names = found[order], np.concatenate(names)[order]

    def position(self, place: tuple[int, int, int]) -> int:
        """That of the first sighting after a pid, time and offset."""
        return int(self._places.searchsorted(np.array(place, PLACE), "right"))

    def name(self, pid: int, position: int) -> str | None:
        is_own = 0 <= position < len(self._places) and self._places["pid"][position] == pid
        return self._names[position] if is_own else None


def _program_name(path: str) -> str:
    return decode(path.rpartition("/")[2].encode()[:LONGEST_NAME])


def _renamed_in_execs(execs: NameSource, renames: NameSource) -> Iterator[tuple[int, str]]:
    """The rows of the execs that come straight after a rename of their task, with its name."""
    steps = [(*place, False, row) for row, place in enumerate(renames.places())]
    steps += [(*place, True, row) for row, place in enumerate(execs.places())]
    for (pid, since, _, was_exec, rename), (own, ts, _, is_exec, row) in pairwise(sorted(steps)):
        if is_exec and not was_exec and pid == own and ts - since <= LONGEST_EXEC:
            yield row, renames.names.array[rename]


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
    paths = execs.names
    by_descriptor = [BY_DESCRIPTOR.fullmatch(path) is not None for path in paths.values]
    told = dict(_renamed_in_execs(execs, renames)) if renames else {}
    untold = {*np.flatnonzero(np.array([*by_descriptor, False])[paths.codes]).tolist()} - {*told}
    if untold:
        places = execs.places()
        sightings = Sightings(others, execs.pids[[*untold]])
        next_execs = dict(pairwise(sorted(places)))
        for row in untold:
            pid, position = places[row][0], sightings.position(places[row])
            name = sightings.name(pid, position)
            following = next_execs.get(places[row])
            if following is None or following[0] != pid:
                name = name or saved.get(pid)
            elif sightings.position(following) == position:
                name = None  # it is not seen before its next exec
            if name:
                told[row] = name
    told = {row: name for row, name in told.items() if isinstance(name, str)}
    codes = paths.codes.copy()
    codes[[*told]] = len(paths.values) + np.arange(len(told))
    names = [*map(_program_name, paths.values), *told.values()]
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
    places = olds.places()
    sightings = Sightings(others, np.unique(olds.pids))
    is_own = np.zeros(len(places), bool)
    in_order = sorted(range(len(places)), key=places.__getitem__)
    stretches = groupby(in_order, lambda row: (places[row][0], sightings.position(places[row])))
    for (pid, position), group in stretches:
        rows = [*group]
        steps = [(olds.names.array[row], news.names.array[row]) for row in rows]
        after = sightings.name(pid, position) or saved.get(pid)
        for place in _own_renames(steps, sightings.name(pid, position - 1), after):
            is_own[rows[place]] = True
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
