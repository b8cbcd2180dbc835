"""Which object lay at which address, in which process and when."""

import os
from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import MAPPING, MappingKind
from ksharkpy.engine.memory import wrap
from ksharkpy.util.forks import cached_property
from ksharkpy.util.times import EARLIEST

KERNEL_NAME = "[kernel.kallsyms]"
LAST_ADDRESS = 2**64 - 1
LARGEST_MODULE = 1 << 28
NONE = -1
OF_PROCESSES = (MappingKind.USER, MappingKind.SNAPSHOT, MappingKind.EXEC, MappingKind.FORK)


class Mapping(NamedTuple):
    """This is a struct ks_mapping with its texts."""

    ts: int
    start: int
    size: int
    offset: int
    """A snapshot has no offset, so there this counts from the object's lowest address."""
    kind: int
    tgid: int
    parent: int
    path: str
    build_id: bytes


def comparable_build_id(build_id: bytes) -> bytes:
    """perf keeps at most 20 bytes of a build id, and may pad a shorter one with zeros."""
    return build_id[:20].rstrip(b"\0")


def _parsed(structs: bytes, texts: bytes) -> list[Mapping]:
    changes = []
    end = 0
    for *numbers, name_size, id_size in np.frombuffer(structs, MAPPING).tolist():
        start, middle, end = end, end + name_size, end + name_size + id_size
        path, build_id = os.fsdecode(texts[start:middle]), comparable_build_id(texts[middle:end])
        changes.append(Mapping._make([*numbers, path, build_id]))
    build_ids: dict[str, set[bytes]] = defaultdict(set)
    for each in changes:
        if each.kind == MappingKind.BUILD_ID:
            build_ids[each.path].add(each.build_id)
    lowest: dict[tuple[int, str], int] = {}
    for index, each in enumerate(changes):
        if each.kind == MappingKind.SNAPSHOT:
            base = lowest.setdefault((each.tgid, each.path), each.start)
            changes[index] = each._replace(offset=max(each.start - base, 0))
        elif each.path and not each.build_id:
            # Two builds under one path give an id that no binary has.
            listed = build_ids.get(KERNEL_NAME if each.path.startswith(KERNEL_NAME) else each.path)
            changes[index] = each._replace(build_id=b"".join(sorted(listed or ())))
    return changes


class Mappings:
    """The mappings of a recording.

    An *address space* is what a process had mapped at some time. Its number is that of the
    process's latest change by then, as an index into `changes`.
    """

    def __init__(self, structs: bytes, texts: bytes) -> None:
        every = _parsed(structs, texts)
        self.changes = sorted(
            (each for each in every if each.kind in OF_PROCESSES), key=lambda each: each.ts
        )
        in_kernel = [each for each in every if each.kind == MappingKind.KERNEL]
        self.kernel = next((each for each in in_kernel if each.path.startswith(KERNEL_NAME)), None)
        """Its path ends with the name of a symbol, and its offset is that symbol's address."""
        # A recorder that does not know a module's size lets it reach over everything else.
        self.modules = [
            each for each in in_kernel if each is not self.kernel and each.size < LARGEST_MODULE
        ]
        self.made_code = [each for each in every if each.kind == MappingKind.KERNEL_SYMBOL]

    def spaces_at(self, tgids: NDArray[Any], ts: NDArray[Any]) -> NDArray[np.int32]:
        """Find the address space of each process at each time, or NONE."""
        if not self.changes:
            return np.full(len(ts), NONE, np.int32)
        found = _engine.look_up_names(
            self._by_process,
            np.ascontiguousarray(tgids, np.int32),
            np.ascontiguousarray(ts, np.int64),
            NONE,
        )
        return wrap(found, np.int32)

    @cached_property
    def _by_process(self) -> tuple[NDArray[Any], ...]:
        rows = [(tgid, EARLIEST, NONE) for tgid in {each.tgid for each in self.changes}]
        # What perf found when it started has the time 0, as has a snapshot.
        rows += [(each.tgid, each.ts or EARLIEST, i) for i, each in enumerate(self.changes)]
        tgids, starts, spaces = np.array(sorted(rows), np.int64).T
        return tgids.astype(np.int32), starts.copy(), spaces.astype(np.int32)

    @cached_property
    def _programs(self) -> tuple[NDArray[np.intp], dict[int, list[int]], dict[int, int]]:
        """Split the changes at each fork and exec. A part is known by its first change.

        This gives the part of each change, each part's mappings, and the space that it inherits.
        """
        parts = np.empty(len(self.changes), np.intp)
        mappings: dict[int, list[int]] = defaultdict(list)
        inherited = {}
        latest: dict[int, int] = {}
        for index, change in enumerate(self.changes):
            is_mapping = change.kind in (MappingKind.USER, MappingKind.SNAPSHOT)
            goes_on = is_mapping and change.tgid in latest
            parts[index] = parts[latest[change.tgid]] if goes_on else index
            if is_mapping:
                mappings[int(parts[index])].append(index)
            elif change.kind == MappingKind.FORK and change.parent in latest:
                inherited[index] = latest[change.parent]
            latest[change.tgid] = index
        return parts, mappings, inherited

    def _own_mappings(
        self, mappings: list[int], spaces: NDArray[Any], addresses: NDArray[np.uint64]
    ) -> NDArray[np.intp]:
        """Play one part's mappings in order. `spaces` rise, and each is answered in its turn."""
        distinct, places = np.unique(addresses, return_inverse=True)
        chosen = [self.changes[index] for index in mappings]
        starts = np.array([each.start for each in chosen], np.uint64)
        ends = np.array([min(each.start + each.size, LAST_ADDRESS) for each in chosen], np.uint64)
        firsts = [*spaces.searchsorted(mappings).tolist(), len(spaces)]
        covered = zip(distinct.searchsorted(starts), distinct.searchsorted(ends), strict=True)
        owners = np.full(len(distinct), NONE)
        found = np.full(len(spaces), NONE)
        for turn, (low, high) in enumerate(covered):
            owners[low:high] = mappings[turn]
            rows = slice(firsts[turn], firsts[turn + 1])
            found[rows] = owners[places[rows]]
        return found

    def find(self, spaces: NDArray[Any], addresses: NDArray[np.uint64]) -> NDArray[np.intp]:
        """Find the mapping that holds each address in its space, as an index into `changes`."""
        parts, mappings, inherited = self._programs
        found = np.full(len(spaces), NONE)
        spaces = spaces.copy()
        asked: dict[int, list[NDArray[np.intp]]] = defaultdict(list)
        known = np.flatnonzero(spaces >= 0)
        known = known[parts[spaces[known]].argsort()]
        for rows in np.split(known, np.flatnonzero(np.diff(parts[spaces[known]])) + 1):
            if len(rows):
                asked[int(parts[spaces[rows[0]]])].append(rows)
        # What a child has not mapped itself is asked of its parent, whose part starts earlier.
        for part in reversed(range(len(parts))):
            if part not in asked:
                continue
            rows = np.concatenate(asked.pop(part))
            if part in mappings:
                rows = rows[spaces[rows].argsort()]
                found[rows] = self._own_mappings(mappings[part], spaces[rows], addresses[rows])
                rows = rows[found[rows] == NONE]
            if part in inherited and len(rows):
                spaces[rows] = inherited[part]
                asked[int(parts[inherited[part]])].append(rows)
        return found
