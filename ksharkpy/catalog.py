"""The names and ids of a trace's events."""

import operator
from collections.abc import Iterable

from ksharkpy.errors import MissingEventError
from ksharkpy.text import suggest


class Catalog:
    def __init__(self, path: str, events: Iterable[tuple[int, str]]) -> None:
        self._path = path
        self._names: dict[int, str] = {}
        self._ids: dict[str, int] = {}
        self._full_names: dict[str, list[str]] = {}
        for event_id, name in events:
            self._names.setdefault(event_id, name)
            if name not in self._ids:
                self._ids[name] = event_id
                self._full_names.setdefault(name.partition("/")[2], []).append(name)

    def full_name(self, name: str) -> str:
        """The "system/name" for "name", "system/name" or "system:name"."""
        if not isinstance(name, str):
            raise TypeError(f"an event's name is a str, not {type(name).__name__}")
        for spelling in (name, name.replace(":", "/", 1)):
            if spelling in self._ids:
                return spelling
        matches = self._full_names.get(name, [])
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise MissingEventError(
                f"{self._path}: several systems have an event {name!r}; name one of {matches}."
            )
        is_qualified = "/" in name or ":" in name
        raise MissingEventError(
            f"{self._path}: there is no event {name!r}."
            + suggest(name, self._ids if is_qualified else self._full_names)
            + f" To record it: trace-cmd record -e {name.replace('/', ':', 1)}"
        )

    def id(self, name: str) -> int:
        return self._ids[self.full_name(name)]

    def name(self, event_id: int) -> str:
        try:
            return self._names[operator.index(event_id)]
        except KeyError:
            raise MissingEventError(f"{self._path}: no event has the id {event_id}.") from None
