"""ftrace writes a stack as a record of its own. This finds the record that each belongs to."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.gaps import gaps_of, united
from ksharkpy.engine.constants import Encoding, StackKind, StackRole, StackValue
from ksharkpy.engine.rows import order_of
from ksharkpy.engine.trackers import EventColumns, Tracker
from ksharkpy.files.cache import cached
from ksharkpy.files.catalog import ID_COUNT
from ksharkpy.files.file import File
from ksharkpy.load.columns import Plan, fill_columns, record_column
from ksharkpy.load.events import LEADING_COLUMNS
from ksharkpy.load.stack_fields import KERNEL_STACK, USER_STACK, named_stacks, stack_columns
from ksharkpy.load.stream_stats import stats_of
from ksharkpy.load.tracer_frames import class_that_took, without_tracer
from ksharkpy.printing.flags import HARDIRQ, NMI, SOFTIRQ
from ksharkpy.tables.stacks import Frames, Stacks
from ksharkpy.tables.table import Table
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline

EVENT = record_column("<event>", Encoding.EVENT)
ROLES = {KERNEL_STACK: StackRole.KERNEL, USER_STACK: StackRole.USER}
FUNCTION_EVENTS = frozenset({"ftrace/function", "ftrace/funcgraph_entry", "ftrace/funcgraph_exit"})
WAKEUP_CLASS = frozenset({"sched/sched_waking", "sched/sched_wakeup", "sched/sched_wakeup_new"})
DEPTHS = np.array(
    [3 if f & NMI else 2 if f & HARDIRQ else 1 if f & SOFTIRQ else 0 for f in range(256)], np.int8
)
"""For each value of `common_flags`, this says how deeply the record is nested in interrupts."""


class _Owned(NamedTuple):
    offsets: NDArray[np.int64]
    """These are the records that have a stack, in rising order."""
    stacks: Stacks

    def at(self, offsets: NDArray[np.int64]) -> Stacks:
        places = self.offsets.searchsorted(offsets)
        codes = self.stacks.codes.take(places, mode="clip")
        codes[self.offsets.take(places, mode="clip") != offsets] = -1
        return Stacks(codes, self.stacks.distinct)


class _Kinds:
    """This numbers the events so that those of one class are equal, as their stacks name it."""

    def __init__(self, file: File) -> None:
        catalog = file.catalog
        self.of_events = np.arange(ID_COUNT, dtype=np.int32)
        self.of_events[catalog.ids_named(FUNCTION_EVENTS)] = StackKind.FUNCTION
        self.of_events[catalog.ids_named(WAKEUP_CLASS)] = ID_COUNT
        # Most classes have one event, of the same name.
        self._by_class = {name.partition("/")[2]: each for name, each in catalog.ids.items()}
        self._by_class["sched_wakeup_template"] = ID_COUNT

    def of_stack(self, frames: Frames) -> int:
        name = class_that_took(frames)
        return self._by_class.get(name, StackKind.TRACEPOINT) if name else StackKind.ANY


def _plan(file: File, event_id: int) -> Plan:
    event = file.event_format(event_id)
    flags = event.find("common_flags")
    columns = LEADING_COLUMNS[:-1]
    if flags and flags.kind == "integer":
        columns += (replace(flags, presence=None),)
    if event.name in ROLES and (own := stack_columns(event)):
        return Plan(event_id, tuple(dict.fromkeys(columns + own)), (file, event_id))
    return Plan(None, (*columns, EVENT))


def _find_owned(stream: OpenStream) -> list[_Owned]:
    file, kinds = stream.file, _Kinds(stream.file)
    events, frames = [], {}
    for plan, columns in fill_columns(Timeline((stream,)), _plan).items():
        flags = columns.get("common_flags")
        values: dict[int, Any] = {}
        if flags is not None:
            values[StackValue.DEPTH] = DEPTHS[flags.astype(np.uint8, copy=False)]
        if plan.owner:
            role = ROLES[file.catalog.any_name(plan.owner[1])]
            stacks = named_stacks(*plan.owner, columns, 0)
            wanted = np.array([*map(kinds.of_stack, stacks.distinct), StackKind.ANY], np.int32)
            values |= {StackValue.KIND: wanted[stacks.codes], StackValue.CODE: stacks.codes}
            frames[role.name.lower()] = [*map(without_tracer, stacks.distinct)]
        else:
            role = StackRole.EVENT
            values[StackValue.KIND] = kinds.of_events[columns[EVENT.name]]
        records = Table({field.name: columns[field.name] for field in LEADING_COLUMNS[:-1]})
        events.append(EventColumns(role, records, values))

    marked = stats_of(stream).marked_gaps
    # With coarse stamps, the records on both sides of a gap may have one time.
    is_instant = marked["since"] == marked["ts"]
    gaps = united([gaps_of(marked["cpu"], marked["since"] - is_instant, marked["ts"] + is_instant)])
    owned = []
    for name, found in Tracker("stack_owners", dict.fromkeys(frames), gaps).run(events).items():
        if len(order := order_of(found["offset"])):
            stacks = Stacks.of(found["code"][order], frames[name])
            owned.append(_Owned(found["offset"][order], stacks))
    return owned


def owned_stacks(file: File, index: int) -> list[_Owned]:
    """Find the kernel's stacks of one of a file's streams, and the user's. The file keeps them."""
    return cached(file, ("stacks", index), lambda: _find_owned(OpenStream(file, index)))


def following_stacks(file: File, index: int, offsets: NDArray[np.int64]) -> Stacks:
    """Give the stacks that follow these records in one of a file's streams."""
    import pandas as pd

    sides = [each.at(offsets) for each in owned_stacks(file, index)]
    if len(sides) < len(ROLES):
        return sides[0] if sides else Stacks(np.full(len(offsets), -1, np.int32), [])
    kernel, user = ([*each.distinct, ()] for each in sides)
    places, pairs = pd.factorize(sides[0].codes * np.int64(len(user)) + sides[1].codes % len(user))
    whole = (kernel[pair // len(user)] + user[pair % len(user)] for pair in pairs.tolist())
    return Stacks.of(places, whole)
