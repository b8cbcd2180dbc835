"""The tables that a query can name."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar

from ksharkpy.errors import MissingEventError
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.text import suggest

UNCERTAIN = "_uncertain"


def _spelled(name: str, known: Iterable[str]) -> str | None:
    """SQL ignores the case of names."""
    return min(
        (each for each in known if each.lower() == name.lower()), key=name.__ne__, default=None
    )


class SqlTables:
    """Loads the tables of one trace, for one query."""

    analyses: ClassVar[Callable[[], Mapping[str, Callable[..., Any]]]]
    """This gives the analyses by name. They lie above this folder, so the package sets it."""

    def __init__(self, trace: Any, timeline: Timeline, given: Mapping[str, Any]) -> None:
        self.trace, self.timeline, self.given = trace, timeline, given
        self.results: dict[str, Any] = {}
        """These are the results of the analyses that the query has named."""

    def load(self, name: str) -> Any:
        from ksharkpy.trace import frames  # it imports pandas

        if own := _spelled(name, self.given):
            table = self.given[own]
            return table.reset_index(drop=True) if hasattr(table, "reset_index") else table
        if name.lower() == "records":
            return frames.named_matrix(self.timeline, self.trace.load_matrix())
        if name.lower() == "tasks":
            return self.trace.tasks()
        if analysis := _spelled(name.lower().removesuffix(UNCERTAIN), SqlTables.analyses()):
            result = self._result_of(analysis)
            return result.uncertain if name.lower().endswith(UNCERTAIN) else result
        return frames.named_events(self.timeline, self._event(name))

    def _result_of(self, name: str) -> Any:
        function = SqlTables.analyses()[name]
        try:
            inspect.signature(function).bind(self.trace)
        except TypeError:
            raise ValueError(
                f"{name} needs arguments, so it is no table by itself: call it, and pass its "
                f"result as tables={{{name!r}: result}}"
            ) from None
        if name not in self.results:
            self.results[name] = function(self.trace)
        return self.results[name]

    def _event(self, name: str) -> Any:
        events = self.timeline.catalog.ids
        event = _spelled(name, [*events, *(each.partition("/")[2] for each in events)])
        try:
            return self.trace[event or name]
        except MissingEventError:
            if not event and f"marker/{name}" in self.trace:
                return self.trace[f"marker/{name}"]
            near = suggest(name, ["records", "tasks", *SqlTables.analyses(), *self.given])
            if event or not near or suggest(name, (each.partition("/")[2] for each in events)):
                raise
        raise MissingEventError(f"{self.timeline.label}: there is no table {name!r}.{near}")
