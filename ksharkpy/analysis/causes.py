"""Why one span of a task was as long as it was."""

from typing import Any

import numpy as np

from ksharkpy.analysis import holders, irq
from ksharkpy.analysis.explanation import Explanation
from ksharkpy.analysis.extents import extent_within
from ksharkpy.analysis.inquiry import Inquiry
from ksharkpy.analysis.intervals import as_row
from ksharkpy.analysis.runner import (
    excluded_by_reason,
    missing_events,
    notes_of,
    to_frame,
    to_table,
)
from ksharkpy.analysis.timer_inquiry import TIMERLAT_NEEDS, TimerInquiry, TimerlatInquiry
from ksharkpy.analysis.timerlat_tracer import SAMPLES
from ksharkpy.engine.constants import Exclusion
from ksharkpy.evidence.machine_events import MachineEvents, machines_of
from ksharkpy.evidence.scheduler_events import (
    MIGRATIONS,
    SWITCH,
    SWITCHES,
    WAKES,
)
from ksharkpy.load.parts import in_parts
from ksharkpy.tables.table import without
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.text import seconds_text


def _machine_of(trace: Trace, sample: Any) -> tuple[MachineEvents, Any]:
    machines = machines_of(timeline_of(trace))
    row = as_row(sample)
    if len(machines) > 1:
        machines = [each for each in machines if each.id == row.get("stream")]
    if not machines:
        raise ValueError("the trace has several machines, so the row needs its 'stream'")
    return machines[0], row


def _inquiry_into(machine: MachineEvents, row: Any) -> Inquiry:
    """Its columns tell which analysis a row is of."""
    is_of_timerlat = "irq_latency" in row and "seqnum" in row
    needs = SWITCHES | WAKES | MIGRATIONS | holders.NEEDS | irq.needs(machine)
    machine.load(needs | TIMERLAT_NEEDS if is_of_timerlat else needs)
    is_of_timerlat = is_of_timerlat and machine.has_any(SAMPLES)
    if not is_of_timerlat and SWITCH not in machine.events:
        raise missing_events(machine.file.path, "sched_switch", "-e sched -e irq")
    start, end = (int(row[side]) - machine.clock_offset for side in ("start", "end"))
    pid, cpu = int(row["pid"]), int(row["cpu"])
    first, last = machine.span
    # The tracer's first timer was due before its first record.
    is_recorded = first <= (end if is_of_timerlat else start) and end <= last
    if not (is_recorded and start <= end and -1 <= cpu < machine.cpu_count):
        raise ValueError(f"{machine.file.path}: the row is not of this trace")
    if is_of_timerlat:
        return TimerlatInquiry(machine, pid, cpu, start, end, row)
    if all(name in row for name in ("irq_latency", "timer_cpu", "timer_context", "slack")):
        return TimerInquiry(machine, pid, cpu, start, end, row)
    return Inquiry(machine, pid, cpu, start, end)


def explain(trace: Trace, sample: Any) -> Explanation:
    """Say what one span of a task went to: for a wait, who held it up and who woke it.

    A span that is no wait is cut by what the task did, and the result says what that was. For a
    row of `timer_latency` or `timerlat`, the account begins when the timer was due.

    :param trace: A trace with the events of `sched` and, to name interrupts, of `irq` and
        `irq_vectors`. Without those, the events of hrtimers and the records' flags show some. For
        a row of `timerlat`, the events of `osnoise` will do instead.
    :param sample: One row of an analysis, such as `wakeup_latency(trace).worst(1)`. Any row with a
        start, end, cpu and pid will do.
    :return: Parts that sum to the span, with `kind` and `name`. The kind is "waking" until the
        waker has queued the task, and then "task", "idle", "hard", "soft", "vector" or "unknown";
        it is "blocked" while the task sleeps. A task's part has its `prio`, and its `base_prio`,
        which is higher if it had inherited a priority. `need_resched` marks the parts in which the
        CPU had been told to switch. The kind "timer" has the names "slack", "late interrupt",
        "idle exit" and "timerlat interrupt".
    :raises MissingEventError: If no switches were recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.
    :raises ValueError: If the sample is not one row, or is not of this trace.

    >>> ks.analysis.explain(trace, ks.analysis.wakeup_latency(trace).worst(1))
    hackbench-187 waited 23.93 ms to run on CPU 1, from 8.505796566s to 8.529725452s
    ...
    """
    with in_parts(None):
        return explanation_of(trace, sample)


def explanation_of(trace: Trace, sample: Any) -> Explanation:
    """Do as `explain`, but in parts if the caller reads in parts."""
    machine, row = _machine_of(trace, sample)
    inquiry = _inquiry_into(machine, row)
    pid, end = inquiry.pid, inquiry.end
    parts = inquiry.parts()
    comm = machine.comms(np.array([pid]), np.array([end])).array[0]
    times = f"from {seconds_text(int(row['start']))} to {seconds_text(int(row['end']))}"
    return Explanation(
        to_frame(trace, [(machine, without(parts, "exclusion"))]),
        excluded_by_reason(np.bincount(parts["exclusion"], minlength=len(Exclusion))),
        f"{comm}-{pid} {inquiry.what_it_did()}, {times}",
        to_table(trace, [(machine, inquiry.wakers())]),
        timer=inquiry.timer_expiry(),
        notes=[*notes_of(trace, [machine]), *inquiry.notes()],
        extent=extent_within(timeline_of(trace), machine, int(row["start"]), int(row["end"])),
    )
