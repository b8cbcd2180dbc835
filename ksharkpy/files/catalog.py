"""The names and ids of events, in one file or in several."""

import fnmatch
import operator
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from ksharkpy.engine.constants import ROW
from ksharkpy.errors import Error, MissingEventError
from ksharkpy.util.text import suggest

ID_COUNT = np.iinfo(ROW["event"]).max + 1


class Catalog:
    """Errors start with `label`, which says what trace was asked."""

    def __init__(self, events: Iterable[tuple[int, str]]) -> None:
        self.names: dict[int, str] = {}
        self.ids: dict[str, int] = {}
        self.positions: dict[int, int] = {}
        """Of each id among the file's events."""
        self._full_names: dict[str, list[str]] = {}
        for position, (event_id, name) in enumerate(events):
            if event_id in self.names:
                continue
            self.names[event_id] = name
            self.positions[event_id] = position
            if name not in self.ids:
                self.ids[name] = event_id
                self._full_names.setdefault(name.partition("/")[2], []).append(name)

    def knows(self, name: str) -> bool:
        return name.replace(":", "/", 1) in self.ids or name in self._full_names

    def full_name(self, name: str, label: str) -> str:
        """The "system/name" for "name", "system/name" or "system:name"."""
        if not isinstance(name, str):
            raise TypeError(f"an event's name is a str, not {type(name).__name__}")
        for spelling in (name, name.replace(":", "/", 1)):
            if spelling in self.ids:
                return spelling
        matches = self._full_names.get(name, [])
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise MissingEventError(
                f"{label}: several systems have an event {name!r}; name one of {matches}."
            )
        is_qualified = "/" in name or ":" in name
        raise MissingEventError(
            f"{label}: there is no event {name!r}."
            + suggest(name, self.ids if is_qualified else self._full_names)
            + f" To record it: trace-cmd record -e {name.replace('/', ':', 1)}"
        )

    def matching(self, pattern: str, label: str) -> list[str]:
        """The full names for a name, or for a glob such as "sched_*" or "irq/*"."""
        glob = pattern.replace(":", "/", 1)
        is_glob = any(char in glob for char in "*?[")
        found = self.globbed(glob if "/" in glob else "*/" + glob) if is_glob else []
        return found or [self.full_name(pattern, label)]

    def globbed(self, glob: str) -> list[str]:
        return fnmatch.filter(self.ids, glob)

    def name(self, event_id: int, label: str) -> str:
        if operator.index(event_id) not in self.names:
            raise MissingEventError(f"{label}: no event has the id {event_id}.")
        return self.names[event_id]

    def any_name(self, event_id: int) -> str:
        """Also for records whose format the file lacks."""
        return self.names.get(event_id, f"unknown/{event_id}")

    def ids_named(self, names: frozenset[str]) -> list[int]:
        return [event_id for event_id, name in self.names.items() if name in names]


@lru_cache(maxsize=16)
def shared_catalog(events: tuple[tuple[int, str], ...]) -> Catalog:
    """Recordings of one kernel get one object, which makes merging hundreds of them cheap."""
    return Catalog(events)


def unite(catalogs: Sequence[Catalog]) -> Catalog:
    """One id for each name. The first catalog keeps its ids, and others do where those are free."""
    first, *others = dict.fromkeys(catalogs)
    if not others:
        return first
    names, known = dict(first.names), set(first.ids)
    used = {event_id for catalog in catalogs for event_id in catalog.names}
    free = (event_id for event_id in range(1, ID_COUNT - 1) if event_id not in used)
    for catalog in others:
        for name, event_id in catalog.ids.items():
            if name in known:
                continue
            chosen = next(free, None) if event_id in names else event_id
            if chosen is None:
                raise Error(f"the traces have more than {ID_COUNT - 2:,} kinds of event together")
            names[chosen] = name
            known.add(name)
    return Catalog(names.items())


@lru_cache(maxsize=64)
def translation(source: Catalog, target: Catalog) -> bytes:
    """A uint16 for each id of `source`: its id in `target`. No bytes if the two are one.

    An id without a name in `target` stays, unless it names something else there.
    """
    if source is target:
        return b""
    ids = np.arange(ID_COUNT, dtype=np.uint16)
    ids[list(target.names)] = next(i for i in reversed(range(ID_COUNT)) if i not in target.names)
    for event_id, name in source.names.items():
        ids[event_id] = target.ids.get(name, ids[event_id])
    return ids.tobytes()
