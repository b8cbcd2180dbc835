"""What every analysis does first and last: load each machine, and put their results together."""

import copy
import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial, wraps
from typing import Any, ParamSpec

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.extent import Extent, owner_columns
from ksharkpy.algebra.spans import shifted
from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.extents import extent_of, extent_of_part
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.uncertain import BOUNDS
from ksharkpy.engine.constants import Exclusion
from ksharkpy.engine.rows import order_of
from ksharkpy.engine.work import side_by_side
from ksharkpy.errors import MissingEventError
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents, machines_of
from ksharkpy.load import tasks
from ksharkpy.load.parts import in_parts
from ksharkpy.tables.columns import Column, Ragged, StringColumn
from ksharkpy.tables.table import Table, stack
from ksharkpy.trace.trace import Trace, timeline_of

Arguments = ParamSpec("Arguments")

LEADING = ("start", "end", "duration", "cpu", "pid", *tasks.COLUMNS)
TASK_ROW = "<task>"
"""A column in which spans may keep their `task_rows`. No field can have this name."""


def missing_events(label: str, what: str, options: str) -> MissingEventError:
    return MissingEventError(
        f"{label}: there are no {what} records. To record them: trace-cmd record {options}"
    )


def options_for(events: Iterable[str]) -> str:
    """Give the options of trace-cmd that record these events."""
    names = ("ftrace/print" if each.startswith("marker/") else each for each in events)
    return " ".join(f"-e {name.replace('/', ':', 1)}" for name in dict.fromkeys(names))


def load(
    trace: Trace,
    needs: Mapping[str, FieldSpec] | Callable[[MachineEvents], Mapping[str, FieldSpec]],
    what: str,
    options: str,
    required: Iterable[Iterable[str]] = (),
    *,
    needs_stamps: bool = True,
) -> list[MachineEvents]:
    """The machines that have records of some needed event, and of one of each group in `required`.

    If there is none, the error names `what`, and the `options` of trace-cmd that record it.
    """
    machines = machines_of(timeline_of(trace), needs_stamps=needs_stamps)
    for machine in machines:
        machine.load(needs(machine) if callable(needs) else needs)
    usable = [each for each in machines if each.events and all(map(each.has_any, required))]
    if not usable:
        raise missing_events(timeline_of(trace).label, what, options)
    return usable


def task_rows(machine: MachineEvents, spans: Table) -> NDArray[np.int32]:
    """Find each span's task at its end among `machine.tasks()`, unless that has been done."""
    if TASK_ROW in spans:
        return spans[TASK_ROW]
    return machine.tasks().rows_at(spans["pid"], spans["end"])


def _own(column: Column) -> Column:
    """Copy what the file keeps, so that a caller who changes a result changes no later one."""
    if isinstance(column, StringColumn):
        column = copy.copy(column.compacted())
        column.codes, column.values = _own(column.codes), _own(column.values)  # type: ignore[assignment]
        return column
    return column if isinstance(column, Ragged) or column.flags.writeable else column.copy()


def _finished(machine: MachineEvents, spans: Table) -> dict[str, Any]:
    """Give the leading columns and then the others, each in memory that nothing else has."""

    def make(name: str) -> Any:
        if name == TASK_ROW:
            return machine.tasks().columns(task_rows(machine, spans))
        if name == "duration":
            return spans["end"] - spans["start"]
        if name in ("cpu", "pid"):
            return _own(spans[name].astype(np.int32, copy=False))
        return _own(spans.raw_columns[name])

    names = [name for name in dict.fromkeys([*LEADING, *spans.columns]) if name != TASK_ROW]
    own = [name for name in names if name in spans or name not in tasks.COLUMNS]
    own.sort(key=lambda name: isinstance(spans.raw_columns.get(name), np.ndarray))
    slowest_first = [TASK_ROW, *own]
    of_tasks, *others = side_by_side(make, slowest_first, len(spans))
    made = of_tasks | dict(zip(own, others, strict=True))
    return {name: made[name] for name in names}


def to_table(trace: Trace, parts: Sequence[tuple[MachineEvents, Table]]) -> Table:
    """Adds durations, names, clock offsets and, if there are several machines, their streams."""
    has_several = len(timeline_of(trace).machines()) > 1
    tables = []
    for machine, spans in parts:
        columns = _finished(machine, spans)
        leading = {name: columns[name] for name in LEADING}
        if has_several:
            leading["stream"] = np.full(len(spans), machine.id, np.int32)
        tables.append(shifted(Table(leading | columns), machine.clock_offset))
    table = stack(tables)
    return table[order_of(table["start"])] if len(tables) > 1 else table


def to_frame(trace: Trace, parts: Sequence[tuple[MachineEvents, Table]]) -> pd.DataFrame:
    frame = to_table(trace, parts).to_pandas()
    if not parts[0][0].has_stamps:
        frame["start"] = frame["end"] = pd.array([pd.NA] * len(frame), "Int64")
    return frame


def excluded_by_reason(counts: NDArray[np.int64]) -> dict[str, int]:
    return {reason.name.lower(): int(counts[reason]) for reason in Exclusion if reason}


def notes_of(trace: Trace, machines: Sequence[MachineEvents]) -> list[str]:
    """What the machines' recordings lack."""
    if len(timeline_of(trace).machines()) == 1:
        return machines[0].coverage.notes()
    return [f"in stream {each.id} {note}" for each in machines for note in each.coverage.notes()]


class Measurement:
    """What an analysis has been asked to measure. It gives the result whole, or in parts.

    `measure` yields a part for each of a machine's pieces. `traits` are for `Intervals`, or for the
    `kind` of it that is given.
    """

    def __init__(
        self,
        trace: Trace,
        machines: Sequence[MachineEvents],
        measure: Callable[[MachineEvents], Iterator[Measured]],
        title: str,
        by: Sequence[str],
        **traits: Any,
    ) -> None:
        self.kind: type[Intervals] = traits.pop("kind", Intervals)
        self.trace, self.machines, self.measure = trace, machines, measure
        self.title, self.by, self.traits = title, by, traits

    def _result(self, found: Sequence[tuple[MachineEvents, Measured]], extent: Extent) -> Intervals:
        uncertain = [
            (
                machine,
                Table(
                    {**each.uncertain.raw_columns, "bound": StringColumn.of(each.bounds, BOUNDS)}
                ),
            )
            for machine, each in found
        ]
        return self.kind(
            to_frame(self.trace, [(machine, each.spans) for machine, each in found]),
            excluded_by_reason(np.sum([each.counts for _, each in found], axis=0)),
            self.title,
            self.by,
            uncertain=to_frame(self.trace, uncertain),
            notes=notes_of(self.trace, self.machines),
            extent=extent,
            **self.traits,
        )

    def whole(self) -> Intervals:
        found = []
        for machine in self.machines:
            [measured] = self.measure(machine)
            machine.release_tables()
            found.append((machine, measured))
        keys = owner_columns(self.by, self.traits.get("divided_by"), self.traits.get("levels", ()))
        return self._result(found, extent_of(timeline_of(self.trace), found, keys))

    def parts(self) -> Iterator[Intervals]:
        extent = extent_of_part(timeline_of(self.trace), self.machines)
        for machine in self.machines:
            for measured in self.measure(machine):
                yield self._result([(machine, measured)], extent)
            machine.release_tables()


def analysis(plan: Callable[Arguments, Measurement]) -> Callable[Arguments, Intervals]:
    """Make a public analysis, which gives the whole result. `iter_results` uses its `plan`."""

    @wraps(plan)
    def whole(*arguments: Arguments.args, **options: Arguments.kwargs) -> Intervals:
        with in_parts(None):
            return plan(*arguments, **options).whole()

    vars(whole).update(
        plan=plan, __signature__=inspect.signature(plan).replace(return_annotation=Intervals)
    )
    whole.__annotations__ = plan.__annotations__ | {"return": Intervals}
    return whole


def parts_of(
    analyse: Callable[[Trace], Intervals], trace: Trace, rows: int | None
) -> Iterator[Intervals]:
    """Read so many records for each part, or all. `analyse` may be a `partial` with options."""
    function, options = analyse, {}
    if isinstance(analyse, partial) and not analyse.args:
        function, options = analyse.func, analyse.keywords
    # A wrapper of the user's has a copy of `plan` too, but does more than that.
    plan: Any = getattr(function, "plan", None)
    with in_parts(rows):
        if plan and getattr(function, "__wrapped__", None) == plan:
            return plan(trace, **options).parts()
        return iter([analyse(trace)])
