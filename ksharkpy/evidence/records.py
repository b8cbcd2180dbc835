"""The scheduler's records of one machine, which show who was running."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from numpy.typing import NDArray

from ksharkpy.algebra.gaps import Gaps
from ksharkpy.engine.trackers import Tracker
from ksharkpy.evidence.pieces import Piece
from ksharkpy.evidence.scheduler_events import SWITCH, columns_of
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table


class Switches(NamedTuple):
    """The results of csrc/analysis/switch_outs.h."""

    outs: Table
    firsts: Table


def switches_in(tables: Iterator[Table]) -> Switches:
    tracker = Tracker("switch_outs", dict.fromkeys(Switches._fields))
    return Switches(**tracker.gather([columns_of(SWITCH, table)] for table in tables))


class Records(NamedTuple):
    """What the coverage is worked out from."""

    events: frozenset[str]
    """Those of the scheduler that have records."""
    pieces: Callable[[], Iterator[Piece]]
    """It goes through their records, and the task edges."""
    switches: Switches
    marked_gaps: Gaps
    span: tuple[int, int]
    cpu_count: int
    facts: Mapping[str, Any]
    """Of the stream."""
    name_tasks: Callable[[NDArray[Any], NDArray[Any]], StringColumn]
    """From pids and times."""

    @property
    def has_switches(self) -> bool:
        """Whether there are switches that name their CPUs, as the trackers need."""
        cpus = self.switches.firsts["cpu"]
        return len(cpus) > 0 and bool((cpus >= 0).all())
