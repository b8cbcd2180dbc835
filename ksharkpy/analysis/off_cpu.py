"""The time that tasks spend off the CPU, with the stacks that say why."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.gaps import crosses
from ksharkpy.analysis import scheduler_tracker
from ksharkpy.analysis.apply_view import Measured, samples_in_view
from ksharkpy.analysis.runner import Measurement, analysis, load
from ksharkpy.analysis.waits import waker_columns
from ksharkpy.engine.constants import Bound, Exclusion
from ksharkpy.engine.rows import order_of, taken
from ksharkpy.engine.work import in_background
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import SWITCH, SWITCHES, WAKES
from ksharkpy.load.columns import Requests
from ksharkpy.load.stacks import blocked_in, flags_or_stacks, prepare_stacks, stacks_at
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.stacks import Stacks
from ksharkpy.tables.table import Table, without
from ksharkpy.trace.trace import Trace, timeline_of


def _streams_of(machine: MachineEvents, ts: NDArray[Any], offsets: NDArray[Any]) -> NDArray[Any]:
    """Find the buffer of each of these switches and wake-ups."""
    streams = np.zeros(len(ts), np.int32)
    asked = pd.MultiIndex.from_arrays([ts, offsets])
    for event in machine.events:
        table = machine.table(event, (int(ts.min()), int(ts.max())))
        for stream in np.unique(table["common_stream"]):
            own = table[table["common_stream"] == stream]
            streams[asked.isin(pd.MultiIndex.from_arrays([own["ts"], own["common_offset"]]))] = (
                stream
            )
    return streams


def stacks_of_spans(machine: MachineEvents, spans: Table) -> tuple[Stacks, Stacks]:
    """Give the stacks of the switch-outs and of the wake-ups, which one pass finds."""
    offsets = np.concatenate([spans["offset"], spans["waker_offset"]])
    rows = offsets >= 0
    asked = offsets[rows]
    streams = np.zeros(len(asked), np.int32)
    if len(machine.timeline.streams) > 1 and len(asked):
        streams = _streams_of(
            machine, np.concatenate([spans["start"], spans["woken"]])[rows], asked
        )
    requests = Requests(asked, streams)
    found = stacks_at(machine.timeline, requests, are_events=True)
    codes = np.full(len(offsets), -1, np.int32)
    codes[rows] = found.codes
    return Stacks(codes[: len(spans)], found.distinct), Stacks(codes[len(spans) :], found.distinct)


def _described(machine: MachineEvents, spans: Table, own: Stacks, wakers: Stacks) -> Table:
    table = without(spans, "offset", "woken", "waker_offset")
    table = without(table, "waker_pid", "waker_cpu", "waker_flags")
    table["state"] = StringColumn.of(spans["state"], scheduler_tracker.STATE_NAMES)
    table["blocked_in"] = blocked_in(own)
    table["stack"] = own.joined()
    is_woken = spans["waker_offset"] >= 0
    spans["waker_flags"] = flags_or_stacks(spans["waker_flags"], wakers)
    for name, column in waker_columns(machine, spans, spans["woken"]).items():
        if isinstance(column, StringColumn):
            table[name] = StringColumn(np.where(is_woken, column.codes, -1), column.values)
        else:
            table[name] = column
    table["waker_stack"] = wakers.joined()
    return table


def _split(machine: MachineEvents, preparing: Future[None]) -> Iterator[tuple[Table, Table]]:
    """For each piece, give the proved spans in order of their start, and the others."""
    for found in scheduler_tracker.follow(machine, ["off_cpu"]):
        spans = found["off_cpu"]
        order = order_of(spans["start"])
        is_proved = spans["exclusion"][order] == Exclusion.NONE
        proved = int(is_proved.sum())
        spans = taken(spans, np.concatenate([order[is_proved], order[~is_proved]]))
        preparing.result()
        spans = _described(machine, spans, *stacks_of_spans(machine, spans))
        others = spans[proved:]
        # Across a marked gap on its own CPU, the two ends most likely belong to two spans.
        is_across = crosses(machine.gaps, others["cpu"], others["start"], others["end"])
        others["bound"][is_across & (others["bound"] == Bound.AT_MOST)] = Bound.NONE
        yield without(spans, "exclusion", "bound")[:proved], others


def _measure(preparing: Future[None], machine: MachineEvents) -> Iterator[Measured]:
    for spans, others in machine.kept_parts("off CPU", partial(_split, machine, preparing)):
        yield samples_in_view(machine, spans, others)


@analysis
def off_cpu(trace: Trace) -> Measurement:
    """Measure each time that a task was off the CPU, from its switch-out to its next switch-in.

    :param trace: A trace with `sched_switch` and, for the wakers, `sched_waking`. For stacks,
        record with `perf record -g`, or with `-R stacktrace` after trace-cmd's events.
    :return: One row for each span, with the CPU that the task left and the `state` that it left in,
        as in `task_states`. `stack` is that of the switch-out, with its frames outermost first and
        joined by ";". `blocked_in` is its innermost function that is not the scheduler's.
        `waker_pid`, `waker_comm`, `waker_cpu` and `waker_context` are as in `wakeup_latency`, and
        `waker_stack` is that of the wake-up. What was not recorded is missing, or -1.
    :raises MissingEventError: If no switches were recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> sleeps = ks.analysis.off_cpu(ks.open(ks.sample("stacks")).select(pids="limiter"))
    >>> sleeps.summary(by="blocked_in").index[:2].tolist()
    ['anon_pipe_read', 'do_nanosleep']
    """
    options = "-e sched_switch -R stacktrace -e sched_waking -R stacktrace"
    preparing = in_background(prepare_stacks, timeline_of(trace))
    machines = load(trace, SWITCHES | WAKES, "sched_switch", options, [[SWITCH]])
    by = ["pid", "comm", "state", "blocked_in"]
    return Measurement(trace, machines, partial(_measure, preparing), "time off the CPU", by)
