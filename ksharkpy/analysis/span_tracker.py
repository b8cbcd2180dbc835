"""Runs the tracker that pairs and nests events, which all analyses of spans read from."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import NOBODY, SpanRole, SpanValue
from ksharkpy.engine.memory import Numbers
from ksharkpy.engine.trackers import EventColumns, Tracker, TrackerRun
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.pieces import Piece
from ksharkpy.tables.columns import StringColumn, labelled
from ksharkpy.tables.table import Table, compacted, stack, without

LEADING = ("start", "end", "cpu", "pid")


def as_ids(column: Any) -> NDArray[np.int32]:
    """Give a field's numbers as pids or CPUs. One that is missing, or cannot be one, is NOBODY."""
    if not isinstance(column, np.ndarray) or column.dtype.kind not in "iu":
        return np.full(len(column), NOBODY, np.int32)
    numbers = np.ma.filled(column.astype(np.int64), NOBODY)
    return np.where((numbers >= 0) & (numbers < 2**31), numbers, NOBODY).astype(np.int32)


def texts_of(column: Any, text: Callable[[int], str]) -> StringColumn:
    """Give addresses as strings, which in a text they may be already."""
    if isinstance(column, StringColumn):
        return column
    texts = labelled(np.ma.getdata(column), text)
    return StringColumn(
        np.where(np.ma.getmaskarray(column), np.int32(-1), texts.codes), texts.values
    )


def span_events(
    role: SpanRole,
    records: Table,
    context: tuple[Numbers, Numbers],
    tag: Numbers = 0,
    value: Numbers = 0,
    size: Numbers = 0,
) -> EventColumns:
    """An end closes the latest span of its context that has its tag. `value` is carried along.

    A span with a `size` may end in parts. The second number of its context is its position.
    """
    values: dict[int, Numbers] = {
        SpanValue.CONTEXT_FIRST: context[0],
        SpanValue.CONTEXT_SECOND: context[1],
        SpanValue.TAG: tag,
        SpanValue.CARRIED: value,
        SpanValue.SIZE: size,
    }
    return EventColumns(role, records, values)


def task_events(
    role: SpanRole, records: Table, tag: Numbers = 0, value: Numbers = 0
) -> EventColumns:
    """For SpanOption.BY_TASK: the context is the task that wrote the record."""
    return span_events(role, records, (records["common_pid"], 0), tag, value)


class Paired(NamedTuple):
    """What one piece of a recording has completed."""

    spans: Table
    """With their times, CPU and pid, and the columns that were asked for."""
    excluded: Table
    """Those that are left out."""
    begun: Table
    """If `Pairer.begin` was used, `first_value` is a span's row here, or -1 without a begin."""


class Pairer:
    """Pairs the events of one piece after another. It keeps the begins of the open spans."""

    def __init__(
        self,
        machine: MachineEvents,
        columns: Sequence[str],
        options: int = 0,
        *,
        ignores_gaps: bool = False,
    ) -> None:
        gaps = None if ignores_gaps else machine.gaps
        wanted = {"spans": [*LEADING, *columns], "excluded": None}
        self._run = TrackerRun(Tracker("spans", wanted, gaps, machine.span, options))
        self._begun: list[Table] = []
        self._numbers = np.empty(0, np.int64)
        self._count = 0

    def begin(self, rows: Table) -> NDArray[np.int64]:
        """Give the values for these begins to carry, so that their spans can find their rows."""
        numbers = self._count + np.arange(len(rows))
        self._begun.append(rows)
        self._numbers = np.append(self._numbers, numbers) if self._count else numbers
        self._count += len(rows)
        return numbers

    def push(self, piece: Piece, events: Sequence[EventColumns]) -> Paired:
        found = self._run.push(events, is_last=piece.is_last)
        spans, excluded = found["spans"], found["excluded"]
        if not self._begun:
            return Paired(spans, excluded, Table({}))
        begun = stack(self._begun)
        if len(self._numbers) < self._count:
            for table in (spans, excluded):
                values = table["first_value"]
                table["first_value"] = np.where(values < 0, -1, self._numbers.searchsorted(values))
        if not piece.is_last:
            is_open = np.ones(len(begun) + 1, bool)
            is_open[spans["first_value"]] = is_open[excluded["first_value"]] = False
            self._begun, self._numbers = (
                [compacted(begun[is_open[:-1]])],
                self._numbers[is_open[:-1]],
            )
        return Paired(spans, excluded, begun)


def pair_up(
    machine: MachineEvents,
    events: Iterable[str],
    inputs: Callable[[Piece, Pairer], Sequence[EventColumns]],
    columns: Sequence[str],
    options: int = 0,
) -> Iterator[Paired]:
    """Pair what `inputs` makes of each piece of these events."""
    pairer = Pairer(machine, columns, options)
    for piece in machine.pieces(events):
        yield pairer.push(piece, inputs(piece, pairer))


def replaced(spans: Table, own: Mapping[str, Any]) -> Table:
    """The spans, with these columns in place of the tag and the values."""
    rest = without(spans, "tag", "first_value", "last_value")
    return Table({**spans[list(LEADING)].raw_columns, **own, **rest.raw_columns})
