"""Signals: any field's value over time, and the counters that programs write as markers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.gaps import first_gap
from ksharkpy.analysis import markers
from ksharkpy.analysis.apply_view import Measured, totals_in_view
from ksharkpy.analysis.cpu_results import chooses_tasks, cut_by_task
from ksharkpy.analysis.matching import Contexts
from ksharkpy.analysis.proof import task_doubts
from ksharkpy.analysis.runner import (
    LEADING,
    Measurement,
    analysis,
    load,
    missing_events,
    options_for,
)
from ksharkpy.analysis.span_tracker import Pairer, as_ids, replaced, span_events
from ksharkpy.analysis.steps import COLUMNS, cut_at, steps_of
from ksharkpy.engine import _engine
from ksharkpy.engine.constants import ANY_CPU, TEXT_COUNTER, Exclusion, SpanRole
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.rows import order_by
from ksharkpy.engine.trackers import RECORD
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import SWITCHES
from ksharkpy.load import marker_events
from ksharkpy.load.events import resolve
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack, without
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import unused_name

VALUE = "<value>"
"""No field can have this name."""
OWNERS = {"cpu": ("cpu", "cpu_id", "common_cpu"), "pid": ("pid", "common_pid")}
"""A key of one of these names says whose a signal is, whoever logged it."""


def _as_numbers(texts: Any) -> NDArray[Any]:
    """Give integers if all are whole, and otherwise floats, with NaN for what is no number."""
    numbers = pd.to_numeric(pd.Series([*map(str.strip, texts)], dtype=object), errors="coerce")
    return numbers.to_numpy(np.int64 if numbers.empty else None)


def _stated(records: Table, field: str) -> Table:
    """Give the records that have the field, with its numbers as VALUE."""
    column: Any = records.raw_columns[field]
    if isinstance(column, StringColumn):
        records, column = records[column.codes >= 0], column[column.codes >= 0].compacted()
        values = _as_numbers(column.values)[column.codes]
    else:
        if (is_absent := np.ma.getmaskarray(column)).any():
            records, column = records[~is_absent], column[~is_absent]
        values = np.ma.getdata(column)
    if values.dtype != np.uint64 or values.max(initial=0) < 2**63:
        values = values.astype(np.float64 if values.dtype.kind == "f" else np.int64, copy=False)
    return Table({**records.raw_columns, VALUE: values})


def _doubts(
    machine: MachineEvents, events: Sequence[str], keys: Sequence[str]
) -> Callable[[Table], Any]:
    """Give a function that tells from when a record with each step's key may be missing."""
    # A filter on tasks does not apply to markers.
    is_marker = all(
        each in markers.NEEDS or each.startswith(marker_events.PREFIX) for each in events
    )
    of_tasks = task_doubts(machine)

    def first(steps: Table) -> Any:
        if "common_pid" in keys:
            return of_tasks(steps)
        if machine.coverage.task_filter and not is_marker:
            return steps["start"]
        cpus = steps["cpu"] if "common_cpu" in keys else ANY_CPU
        return first_gap(machine.coverage.gaps, cpus, steps["start"], steps["end"])

    return first


def _in_order(tables: Sequence[Table]) -> Table:
    if len(tables) == 1:
        return tables[0]
    records = stack(tables)
    return records[order_by(records["ts"], records["common_offset"])]


def _key_column(key: str) -> str:
    return f"<key {key}>"


def _steps(
    machine: MachineEvents,
    events: Sequence[str],
    read: Callable[[Table], Table],
    keys: Sequence[str],
) -> Iterator[Table]:
    """For each piece, give the steps of the VALUE that `read` finds, with their keys.

    A field may be named like a column of the steps, so each key's column is `_key_column`.
    """
    pairer, contexts = Pairer(machine, COLUMNS, ignores_gaps=True), Contexts()
    doubts = _doubts(machine, events, keys)
    for piece in machine.pieces(events):
        records = _in_order([read(piece.tables[each]) for each in events if each in piece.tables])
        [context] = contexts.of((records, keys))
        own = {_key_column(key): records.raw_columns[key] for key in keys}
        numbers = pairer.begin(Table({VALUE: records[VALUE], **own}))
        ends = span_events(SpanRole.END, records, context, 0, np.arange(len(records)))
        paired = pairer.push(
            piece, [ends, span_events(SpanRole.BEGIN, records, context, 0, numbers)]
        )
        steps = steps_of(machine, paired)
        # The time before a key's first record takes its key from that record.
        firsts = len(paired.begun) - len(records) + steps["last_value"]
        stated = paired.begun[np.where(steps["first_value"] < 0, firsts, steps["first_value"])]
        until = np.where(np.isfinite(stated[VALUE]), doubts(steps), steps["start"])
        steps = cut_at(Table(steps.raw_columns | stated.raw_columns), until)
        yield replaced(steps, {})


def _check_fields(trace: Trace, event: str, field: str, keys: Sequence[str]) -> None:
    for name in resolve(timeline_of(trace), event, [field, *keys])[1]:
        found = trace.event_format(event).find(name)
        if found and (found.kind == "ragged" or found.shape):
            raise ValueError(f"field {name!r} is a list, so it cannot be part of a signal")


def _owners(trace: Trace, event: str, keys: Sequence[str]) -> dict[str, str]:
    """Find the key, if there is one, that gives the result's `cpu`, and that for its `pid`."""
    found = {key: trace.event_format(event).find(key) for key in keys}
    numeric = [key for key, field in found.items() if not field or field.dtype.kind in "iu"]
    return {
        column: name for column, names in OWNERS.items() for name in names[::-1] if name in numeric
    }


@analysis
def signal(
    trace: Trace, event: str | Sequence[str], field: str, by: str | Sequence[str] = ()
) -> Measurement:
    """Hold a field's value from each record of an event to the next that has the same key.

    The value is unknown before a key's first record, and from a gap to its next. That time has no
    rows. `excluded` counts it, and the algebra treats it as unknown.

    :param trace: A trace with the event.
    :param event: The event's name, such as "thermal_temperature" or "marker/task_load".
        If several events set the value, list them. Each must have the fields.
    :param field: The field that holds a number, which may be fractional.
    :param by: The fields that tell one signal from another, such as "thermal_zone".
    :return: One row for each step, with `value` and a column for each field in `by`. A key named
        "cpu", "cpu_id" or "pid" sets the row's CPU or task, which otherwise are those that wrote
        the record. The statistics of `value` are weighted by time.
    :raises MissingEventError: If the event has no records, or lacks such a field.
    :raises ClockError: If the trace's clock does not count nanoseconds.
    :raises ValueError: If a field is a list, or `field` holds no numbers.

    >>> import pathlib
    >>> _ = pathlib.Path("fan.txt").write_text(
    ...     "fand-7 [000] 1.000000: tracing_mark_write: fan: id=1 rpm=1000\\n"
    ...     "fand-7 [000] 4.000000: tracing_mark_write: fan: id=1 rpm=3000\\n"
    ...     "fand-7 [000] 5.000000: tracing_mark_write: fan: id=1 rpm=0\\n"
    ... )
    >>> speed = ks.analysis.signal(ks.open("fan.txt"), "marker/fan", "rpm", by="id")
    >>> speed.summary()["mean"].tolist()
    [1500.0]
    """
    timeline_of(trace)
    layouts = {each.name: each for each in map(trace.event_format, listed(event))}
    if not layouts:
        raise ValueError("a signal needs at least one event")
    events, layout = [*layouts], next(iter(layouts.values()))
    keys = [f"common_{n}" if n in OWNERS and not layout.find(n) else n for n in listed(by)]
    keys, name = [*dict.fromkeys(keys)], " or ".join(events)
    for each in events:
        _check_fields(trace, each, field, keys)
    owners = _owners(trace, layout.name, keys)
    columns = {key: column for column, key in owners.items() if key != "cpu_id"}
    taken = {*LEADING, "stream", "value", "exclusion", "bound"} - {"comm"}
    for key in keys:
        columns.setdefault(key, unused_name(key, taken, columns.values()))
    is_of_cpus = keys == [owners.get("cpu")]

    def find(machine: MachineEvents) -> Iterator[Table]:
        for steps in _steps(machine, events, partial(_stated, field=field), keys):
            values = {key: steps.raw_columns[_key_column(key)] for key in keys}
            own = {columns[key]: values[key] for key in keys}
            own |= {column: as_ids(values[key]) for column, key in owners.items()}
            rest = steps[["start", "end", "cpu", "pid", "exclusion"]]
            yield Table({**rest.raw_columns, **own, "value": steps[VALUE]})

    def measure(machine: MachineEvents) -> Iterator[Measured]:
        produce = partial(
            machine.kept_parts, ("signal", name, field, *keys), partial(find, machine)
        )
        by_runs = is_of_cpus and chooses_tasks(machine) and machine.records.has_switches
        for steps in cut_by_task(machine, produce) if by_runs else produce():
            yield totals_in_view(machine, steps, keeps_unknown=False)

    def needs(machine: MachineEvents) -> dict[str, FieldSpec]:
        specs = {**SWITCHES} if is_of_cpus and chooses_tasks(machine) else {}
        for each in events:
            own = specs.get(each, FieldSpec())
            specs[each] = replace(own, others=(*own.others, field, *keys))
        return specs

    machines = load(trace, needs, name, options_for(events), [events])
    if getattr(layout.find(field), "kind", None) == "string":
        tables = (t for each in machines for p in each.pieces(events) for t in p.tables.values())
        if not any(np.isfinite(_stated(table, field)[VALUE]).any() for table in tables):
            raise ValueError(f"field {field!r} holds no numbers, so it is no signal")
    groups = [columns[key] for key in keys]
    return Measurement(trace, machines, measure, f"{field} of {name}", groups, levels=["value"])


def _texts(records: Table) -> StringColumn:
    texts = records.raw_columns.get("buf")
    return (
        texts if isinstance(texts, StringColumn) else StringColumn.of(np.full(len(records), -1), [])
    )


def _counters_in(texts: StringColumn) -> tuple[NDArray[Any], list[str]]:
    """Give a TEXT_COUNTER for each distinct text and last for a missing one, and the names."""
    found, names = _engine.read_counters([*texts.values.tolist(), ""])
    return wrap(found, TEXT_COUNTER), names


def _counter_records(records: Table) -> Table:
    """Pick the markers that set a counter, and give them its `tgid`, `name` and VALUE."""
    records = markers.with_texts(records)
    texts = _texts(records)
    found, names = _counters_in(texts)
    rows = (found["name"] >= 0)[texts.codes]
    records, found = records[list(RECORD)][rows], found[texts.codes[rows]]
    records["tgid"] = found["tgid"].astype(np.int64)
    records["name"] = StringColumn.of(found["name"], names)
    records[VALUE] = found["whole" if found["is_whole"].all() else "real"].copy()
    return records


def _counter_steps(machine: MachineEvents) -> Iterator[Table]:
    for steps in _steps(machine, [*markers.NEEDS], _counter_records, ["tgid", "name"]):
        names = {_key_column(key): key for key in ("tgid", "name")}
        steps = Table({names.get(name, name): each for name, each in steps.raw_columns.items()})
        stated = Table({"letter": np.full(len(steps), ord("C")), "tgid": steps["tgid"]})
        # The time before a first record may also be before its writer's birth.
        written = np.where(steps["exclusion"] == Exclusion.EDGE, steps["end"], steps["start"])
        writers = Table({"pid": steps["pid"], "start": written})
        own = {"value": steps[VALUE], **markers.processes_of(machine, writers, stated)}
        yield Table(without(steps, VALUE).raw_columns | own)


def _has_counters(machine: MachineEvents) -> bool:
    pieces = machine.pieces(markers.NEEDS)
    tables = (markers.with_texts(each) for piece in pieces for each in piece.tables.values())
    return any(
        (_counters_in(texts)[0]["name"] >= 0)[texts.codes].any() for texts in map(_texts, tables)
    )


@analysis
def counters(trace: Trace) -> Measurement:
    """Hold the value of each counter that a program sets, as `signal` does for a field.

    A program sets one by writing "C|tgid|name|value" to trace_marker. Android's drivers do so with
    `systrace/0` and `tracing_mark_write` events.

    :param trace: A trace with `ftrace/print` records, or those of such a driver.
    :return: One row for each step, with the counter's `name` and `value`. The values are integers,
        unless one is fractional. `tgid` is the counter's process, and `pid` the thread that set it.
    :raises MissingEventError: If the trace has no counters.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> import pathlib
    >>> _ = pathlib.Path("queue.txt").write_text(
    ...     "app-7 [000] 1.000000: tracing_mark_write: C|7|queue|1\\n"
    ...     "app-7 [000] 4.000000: tracing_mark_write: C|7|queue|5\\n"
    ...     "app-7 [000] 5.000000: tracing_mark_write: C|7|queue|0\\n"
    ... )
    >>> ks.analysis.counters(ks.open("queue.txt")).summary()["mean"].tolist()
    [2.0]
    """

    def measure(machine: MachineEvents) -> Iterator[Measured]:
        for steps in machine.kept_parts("counters", partial(_counter_steps, machine)):
            yield totals_in_view(machine, steps, keeps_unknown=False)

    options = "-e ftrace:print, while a program writes C|tgid|name|value to trace_marker"
    machines = [
        each
        for each in load(trace, markers.NEEDS, "counter", options)
        if each.kept("has counters", partial(_has_counters, each))
    ]
    if not machines:
        raise missing_events(timeline_of(trace).label, "counter", options)
    return Measurement(trace, machines, measure, "counters", ["name", "tgid"], levels=["value"])
