"""What a plugin is given, and how the loader calls it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from ksharkpy.tables.table import Table

if TYPE_CHECKING:
    from ksharkpy.trace.trace import Trace


class Batch(Table):
    """A Batch is the Table of matrix rows that a plugin is given. See `Trace.with_plugin`."""

    def __init__(self, rows: Table, trace: "Trace") -> None:
        super().__init__(rows.raw_columns)
        self.trace = trace
        """This is the trace that the plugin was added to. Read fields and event ids from it."""


Plugin: TypeAlias = Callable[[Batch], Table | Mapping[str, Any]]


@dataclass(frozen=True, eq=False)
class BoundPlugin:
    """This ties a plugin to its trace. Unlike a closure, it can be pickled."""

    function: Plugin
    trace: "Trace"

    def __call__(self, rows: Table) -> object:
        return self.function(Batch(rows, self.trace))

    def __str__(self) -> str:
        return f"plugin {getattr(self.function, '__name__', self.function)}"
