"""Waits for the kernel's locks."""

import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import filterfalse
from typing import Any

import numpy as np

from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.matching import Contexts
from ksharkpy.analysis.proof import Scope, prove, spans_in_view
from ksharkpy.analysis.ranked import RankedIntervals
from ksharkpy.analysis.runner import Measurement, analysis, load, options_for
from ksharkpy.analysis.span_tracker import Paired, Pairer, replaced, span_events, texts_of
from ksharkpy.engine.constants import SpanOption, SpanRole
from ksharkpy.evidence.event_reader import STACK
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.load.columns import Requests
from ksharkpy.load.stacks import stacks_at
from ksharkpy.load.tracer_frames import UNNAMED
from ksharkpy.tables.columns import Column, StringColumn, labelled
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace

BEGIN, END = "lock/contention_begin", "lock/contention_end"
NEEDS = {
    BEGIN: FieldSpec(defaults={"flags": -1}, others=("lock_addr", STACK)),
    END: FieldSpec(defaults={"ret": 0}, others=("lock_addr",)),
}
SPIN, READ, WRITE, RT, PERCPU, MUTEX = (1 << bit for bit in range(6))
KINDS = {
    0: "semaphore",
    SPIN: "spinlock",
    SPIN | READ: "rwlock:R",
    SPIN | WRITE: "rwlock:W",
    READ: "rwsem:R",
    WRITE: "rwsem:W",
    RT: "rt-mutex",
    RT | READ: "rwlock-rt:R",
    RT | WRITE: "rwlock-rt:W",
    PERCPU | READ: "pcpu-sem:R",
    PERCPU | WRITE: "pcpu-sem:W",
    MUTEX: "mutex",
    MUTEX | SPIN: "mutex",
}
"""By the flags of `contention_begin`. The names are those that perf prints."""
LOCKING = re.compile(
    r"_*(trace_contention|(native_|pv_|resilient_)?queued_\w+_slowpath|(do_)?raw_(spin|read|write)_"
    r"|(rt_|ww_)?mutex_|rwsem_|rwbase_|rtlock_|rt_(spin|read|write)_lock|osq_lock|percpu_down_"
    r"|percpu_rwsem_|down(_(read|write|common|timeout|killable|interruptible)\w*)?(\.|$))"
)


def _callers(stacks: StringColumn) -> StringColumn:
    """Find the function that asked for the lock. A frame without a name may be the lock's own."""
    stacks, is_locking = stacks.compacted(), cache(LOCKING.match)
    names = [next(filterfalse(is_locking, each.split(";")[::-1]), "") for each in stacks.values]
    is_named = np.array([bool(name) and not UNNAMED.match(name) for name in [*names, ""]])
    return StringColumn.of(np.where(is_named[stacks.codes], stacks.codes, -1), names)


def _stacks(machine: MachineEvents, begins: Table) -> Column:
    """A sample of perf holds its stack, but ftrace writes a record of its own for it."""
    if STACK in begins:
        return begins.raw_columns[STACK]
    streams = begins["common_stream"] if "common_stream" in begins else np.zeros(len(begins))
    requests = Requests(begins["common_offset"].astype(np.int64), streams.astype(np.int32))
    return stacks_at(machine.timeline, requests, are_events=True).joined()


def _tasks(records: Table) -> np.ndarray:
    """Each CPU has an idle task of its own."""
    pids = records["common_pid"].astype(np.int64)
    return np.where(pids == 0, records["common_cpu"].astype(np.int64) + 2**32, pids)


def _pairs(machine: MachineEvents) -> Iterator[Paired]:
    # A mutex begins again each time that it changes between spinning and sleeping.
    pairer, contexts = Pairer(machine, ["first_value", "last_value"], SpanOption.GO_ON), Contexts()
    for piece in machine.pieces(NEEDS):
        begins, ends = piece.tables[BEGIN], piece.tables[END]
        (begun, _), (ended, _) = contexts.of((begins, ["lock_addr"]), (ends, ["lock_addr"]))
        kept = begins[["lock_addr", "flags"]]
        kept["stack"] = _stacks(machine, begins)
        numbers = pairer.begin(kept)
        events = [
            span_events(SpanRole.BEGIN, begins, (_tasks(begins), begun), 0, numbers),
            span_events(SpanRole.END, ends, (_tasks(ends), ended), 0, ends["ret"]),
        ]
        yield pairer.push(piece, events)


def _described(begun: Table, spans: Table) -> Table:
    begins = begun[spans["first_value"]]
    stacks: Any = begins.raw_columns["stack"]
    own = {
        "lock": texts_of(begins.raw_columns["lock_addr"], hex),
        "kind": labelled(begins["flags"], lambda flags: KINDS.get(flags, "unknown")),
        "error": spans["last_value"],
        "caller": _callers(stacks),
        "stack": stacks,
    }
    return replaced(spans, own)


def _measure(machine: MachineEvents) -> Iterator[Measured]:
    find = partial(prove, machine, partial(_pairs, machine), Scope.TASK)
    for spans, excluded, begun in machine.kept_parts("locks", find):
        yield spans_in_view(machine, spans, excluded).described(partial(_described, begun))


@analysis
def locks(trace: Trace) -> Measurement:
    """Measure each wait for a kernel lock, as `perf lock contention` does.

    A mutex that spins and then sleeps is one wait. A wait within another has its own row.

    :param trace: A trace with `contention_begin` and `contention_end`, which Linux has since 5.19.
        For stacks, record with `perf lock record`, or with `-R stacktrace` after the first event.
    :return: One row for each wait. `lock` is the address in hexadecimal, or the hash that the
        kernel's text prints in its place. `kind` is perf's name for it, such as "mutex", "spinlock"
        or "rwsem:W". `error` is 0 if the lock was taken. `stack` is that of the wait's start, and
        `caller` is its innermost function that is not part of the lock.
    :raises MissingEventError: If either event was not recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> import pathlib
    >>> _ = pathlib.Path("locks.txt").write_text(
    ...     "app-7 [000] 1.000100: contention_begin: 0xffff8801 (flags=SPIN|MUTEX)\\n"
    ...     "app-7 [000] 1.000110: contention_begin: 0xffff8801 (flags=MUTEX)\\n"
    ...     "app-7 [000] 1.000350: contention_end: 0xffff8801 (ret=0)\\n"
    ... )
    >>> ks.analysis.locks(ks.open("locks.txt")).frame[["kind", "duration"]].values.tolist()
    [['mutex', 250000]]
    """
    what = "contention_begin and contention_end"
    machines = load(trace, NEEDS, what, options_for(NEEDS), [[BEGIN], [END]])
    for machine in machines:
        machine.require_fields(NEEDS, ["lock_addr"])
    return Measurement(
        trace, machines, _measure, "lock waits", ["kind", "lock"], kind=RankedIntervals
    )
