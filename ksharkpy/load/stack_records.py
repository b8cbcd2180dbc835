"""ftrace writes a stack as a record of its own. This finds the record that each belongs to."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import Encoding
from ksharkpy.files.file import File
from ksharkpy.load.columns import Plan, fill_columns, record_column
from ksharkpy.load.stack_fields import KERNEL_STACK, PID, USER_STACK, named_stacks, stack_columns
from ksharkpy.load.stream_stats import stats_of
from ksharkpy.load.tracer_frames import events_that_took, without_tracer
from ksharkpy.printing.flags import HARDIRQ, NMI, SOFTIRQ
from ksharkpy.tables.stacks import Stacks
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline

OFFSET = record_column("<offset>", Encoding.OFFSET)
RECORD_COLUMNS = (
    OFFSET,
    PID,
    record_column("<cpu>", Encoding.CPU),
    record_column("<event>", Encoding.EVENT),
)
MOST_RECORDS_BETWEEN = 1000
FUNCTION_EVENTS = frozenset({"ftrace/function", "ftrace/funcgraph_entry", "ftrace/funcgraph_exit"})
DEPTHS = np.array(
    [3 if f & NMI else 2 if f & HARDIRQ else 1 if f & SOFTIRQ else 0 for f in range(256)], np.int8
)
"""For each value of `common_flags`, this says how deeply the record is nested in interrupts."""


class OwnedStacks(NamedTuple):
    offsets: NDArray[np.int64]
    """These are the records that have a stack, in rising order."""
    stacks: Stacks
    has_stack_fields: bool
    """Whether the stream has other events with a stack among their fields."""

    def at(self, offsets: NDArray[np.int64]) -> Stacks:
        places = self.offsets.searchsorted(offsets)
        is_found = np.append(self.offsets, -1)[places] == offsets
        codes = np.where(is_found, np.append(self.stacks.codes, np.int32(-1))[places], -1)
        return Stacks(codes, self.stacks.distinct)


class _Records(NamedTuple):
    """All of a stream's records, by CPU and then in the order of the buffer."""

    offsets: NDArray[np.int64]
    pids: NDArray[np.int32]
    events: NDArray[np.int32]
    depths: NDArray[np.int8]
    follows_gap: NDArray[np.bool_]
    """A CPU's first record counts as following one."""


def _all_records(timeline: Timeline, gaps: Any) -> _Records:
    def plan(file: File, event_id: int) -> Plan:
        flags = file.event_format(event_id).find("common_flags")
        if flags is None or flags.kind != "integer":
            return Plan(None, RECORD_COLUMNS)
        return Plan(None, (*RECORD_COLUMNS, replace(flags, presence=None)))

    parts = list(fill_columns(timeline, plan).values())
    for part in parts:
        flags = part.pop("common_flags", np.zeros(len(part[OFFSET.name]), np.uint8))
        part["depth"] = DEPTHS[flags.astype(np.uint8, copy=False)]
    offsets, pids, cpus, events, depths = (
        np.concatenate([part[name] for part in parts]) if len(parts) > 1 else parts[0][name]
        for name in parts[0]
    )
    order = cpus.astype(np.int16).argsort(kind="stable")
    cpus = cpus[order]
    follows_gap = np.concatenate([[True], cpus[1:] != cpus[:-1]])
    if ((np.diff(offsets[order]) < 0) & ~follows_gap[1:]).any():
        order = order[np.lexsort([offsets[order], cpus])]
    after_gaps = cpus.searchsorted(gaps["cpu"]) + gaps["records_before"]
    follows_gap[after_gaps[after_gaps < len(cpus)]] = True
    return _Records(offsets[order], pids[order], events[order], depths[order], follows_gap)


def _owners(file: File, records: _Records, rows: NDArray[np.intp], stacks: Stacks) -> NDArray[Any]:
    """Search back from the stack records at `rows` for their events. -1 stands for none.

    Interrupts may come between the two, and so may what the tracer itself calls.
    """
    catalog = file.catalog
    by_name = {name.partition("/")[2]: event_id for name, event_id in catalog.ids.items()}
    takers = [events_that_took(each) for each in stacks.distinct]
    ids = [[by_name[name] for name in names if name in by_name] for names in takers]
    wanted = np.array([[*each, -1, -1, -1][:3] for each in [*ids, []]], np.int32)[stacks.codes]
    is_of_event = np.array([*map(bool, takers), False])[stacks.codes]
    kernel_id, user_id = (catalog.ids.get(name, -1) for name in (KERNEL_STACK, USER_STACK))
    function_ids = catalog.ids_named(FUNCTION_EVENTS)

    owners = np.full(len(rows), -1)
    left = np.arange(len(rows))
    for distance in range(1, MOST_RECORDS_BETWEEN):
        left = left[~records.follows_gap[rows[left] - distance + 1]]
        if not len(left):
            break
        own, other = rows[left], rows[left] - distance
        event, choices = records.events[other], wanted[left]
        depth = records.depths[other] - records.depths[own]
        is_named = choices[:, 0] >= 0
        fits = (event == choices[:, 0]) | (event == choices[:, 1]) | (event == choices[:, 2])
        is_skipped = (
            (depth > 0)
            | (is_named & ~fits)
            | (is_of_event[left] & np.isin(event, function_ids))
            | ((event == kernel_id) & (records.events[own] == user_id))
        )
        may_go_on = (depth >= 0) & (records.pids[other] == records.pids[own])
        is_owner = may_go_on & ~is_skipped & (event != kernel_id) & (event != user_id)
        owners[left[is_owner]] = other[is_owner]
        left = left[may_go_on & is_skipped]
    return owners


def _find_owned_stacks(stream: OpenStream) -> OwnedStacks:
    import pandas as pd

    file = stream.file
    stats = stats_of(stream)
    others = stats.events.keys() & file.catalog.ids.keys() - {KERNEL_STACK, USER_STACK}
    has_fields = any(stack_columns(file.event_format(file.catalog.ids[each])) for each in others)
    if not (stats.events[KERNEL_STACK] or stats.events[USER_STACK]):
        return OwnedStacks(np.empty(0, np.int64), Stacks(np.empty(0, np.int32), []), has_fields)

    def plan(file: File, event_id: int) -> Plan | None:
        is_stack = file.catalog.any_name(event_id) in (KERNEL_STACK, USER_STACK)
        columns = stack_columns(file.event_format(event_id)) if is_stack else ()
        return Plan(event_id, (*columns, OFFSET), (file, event_id)) if columns else None

    timeline = Timeline((stream,))
    records = _all_records(timeline, stats.marked_gaps)
    # For each record, this has the codes of its kernel's and its user's frames.
    codes = np.full((2, len(records.offsets)), -1, np.int32)
    frames: list[list[Any]] = [[()], [()]]
    for each, columns in fill_columns(timeline, plan).items():
        assert isinstance(each.key, int)
        side = int(file.catalog.any_name(each.key) == USER_STACK)
        rows = np.flatnonzero(records.events == each.key)
        rows = rows[records.offsets[rows].argsort(kind="stable")]
        order = columns[OFFSET.name].argsort(kind="stable")
        if len(rows) > len(order):  # salvage has left some out
            rows = rows[np.isin(records.offsets[rows], columns[OFFSET.name])]
        stacks = named_stacks(file, each.key, columns, 0)[order]
        owners = _owners(file, records, rows, stacks)
        # Of two stacks that lead to one record, the nearer is its own.
        found = np.flatnonzero(owners >= 0)[::-1]
        codes[side, owners[found]] = stacks.codes[found]
        frames[side] = [*map(without_tracer, stacks.distinct), ()]

    rows = np.flatnonzero((codes[0] >= 0) | (codes[1] >= 0))
    rows = rows[records.offsets[rows].argsort(kind="stable")]
    count = len(frames[1])
    places, pairs = pd.factorize(codes[0, rows] * np.int64(count) + codes[1, rows] % count)
    whole = (frames[0][pair // count] + frames[1][pair % count] for pair in pairs.tolist())
    return OwnedStacks(records.offsets[rows], Stacks.of(places, whole), has_fields)


def owned_stacks(file: File, index: int) -> OwnedStacks:
    """Give the stacks that follow the records of one of a file's streams."""
    key = ("owned stacks", index)
    if key not in file.cache:
        file.cache[key] = _find_owned_stacks(OpenStream(file, index))
    owned: OwnedStacks = file.cache[key]
    return owned
