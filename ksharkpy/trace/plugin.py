"""What a plugin is given, and how the loader calls it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from ksharkpy.tables.table import Table

if TYPE_CHECKING:
    from ksharkpy.trace.trace import Trace


class Batch(Table):
    """The rows that a plugin is given."""

    def __init__(self, rows: Table, trace: "Trace") -> None:
        super().__init__(rows.raw_columns)
        self.trace = trace
        """The trace that the plugin was added to, to read fields and ids from."""


Plugin: TypeAlias = Callable[[Batch], Table | Mapping[str, Any]]


@dataclass(frozen=True, eq=False)
class BoundPlugin:
    """A plugin with its trace. It is a class, and no closure, so that it can be pickled."""

    function: Plugin
    trace: "Trace"

    def __call__(self, rows: Table) -> object:
        return self.function(Batch(rows, self.trace))

    def __str__(self) -> str:
        return f"plugin {getattr(self.function, '__name__', self.function)}"
