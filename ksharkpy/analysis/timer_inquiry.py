"""Works out what the time went to between a timer's programmed expiry and its task's running."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.gaps import crosses
from ksharkpy.algebra.spans import clipped
from ksharkpy.analysis import noise
from ksharkpy.analysis.explanation import IDLE_EXIT, LATE, SLACK, TimerExpiry
from ksharkpy.analysis.holders import as_holders
from ksharkpy.analysis.inquiry import PLACE, Inquiry, stretch
from ksharkpy.analysis.irq_signs import TIMER_ENTRY, CpuRecords
from ksharkpy.analysis.timerlat_tracer import SAMPLES, sample_event
from ksharkpy.analysis.waits import CONTEXTS
from ksharkpy.engine.constants import NOBODY, Exclusion, TimerlatContext
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import SWITCH, UNKNOWN_FLAGS
from ksharkpy.load.stacks import stacks_of
from ksharkpy.tables.columns import take_or_mask
from ksharkpy.tables.table import Table
from ksharkpy.util.text import duration_text

KERNEL_STACK = "ftrace/kernel_stack"
TIMERLAT_NEEDS = SAMPLES | noise.NEEDS | {KERNEL_STACK: FieldSpec(is_aside=True)}
TIMERLAT_HANDLER = "timerlat_irq"


def _length(value: Any) -> int | None:
    return None if value is np.ma.masked or pd.isna(value) else int(value)


def _of_pid(spans: Table, pid: int, kind: str, name: str) -> Table:
    own = Table(spans[PLACE].raw_columns | {"pid": np.full(len(spans), pid)})
    return as_holders(own, kind, name)


def _of_timer(spans: Table, name: str) -> Table:
    """The records do not prove that the task on the CPU has kept the interrupt out."""
    return _of_pid(spans, NOBODY, "timer", name)


def _between(parts: Table, start: int, end: int) -> Table:
    return clipped(parts, [(start, end - 1)] if start < end else [])


def _stacks(machine: MachineEvents, records: Table) -> list[tuple[str, ...]]:
    stacks = stacks_of(machine.timeline, records)
    return [stacks.distinct[code] if code >= 0 else () for code in stacks.codes.tolist()]


class _AfterExpiry(Inquiry):
    """Into a span that begins when a timer was due."""

    def __init__(
        self, machine: MachineEvents, pid: int, cpu: int, start: int, end: int, row: Any
    ) -> None:
        self.row = row
        self.irq_latency = _length(row["irq_latency"])
        self.expired = min(start + max(self.irq_latency or 0, 0), end)
        super().__init__(machine, pid, cpu, start, end)

    def _wait_among(self, own: Table) -> Table:
        return own[(own["start"] >= self.start) & (own["start"] <= self.end)][-1:]

    def _waker_flags(self, waits: Table) -> NDArray[np.int32]:
        """The first waker is the timer's handler, even where no flags say so."""
        flags = super()._waker_flags(waits)
        if len(self.wait) and flags[0] == UNKNOWN_FLAGS:
            is_soft = self.row.get("timer_context") == "softirq"
            flags[0] = CONTEXTS["softirq" if is_soft else "hardirq"]
        return flags

    def _expiry_at(self, record: Table, frames: tuple[str, ...]) -> TimerExpiry:
        comm = self.machine.comms(record["common_pid"], record["ts"]).array[0]
        cpu, pid = (int(record[name][0]) for name in ("common_cpu", "common_pid"))
        return TimerExpiry(cpu, self.expired - self.start, pid, comm, frames)

    def what_it_did(self) -> str:
        bound, length = self.row.get("bound", "exact"), duration_text(self.end - self.start)
        length = length if bound == "exact" else f"{bound} {length}"
        return f"was {length} late for its timer on CPU {self.cpu}"


class TimerInquiry(_AfterExpiry):
    """Into a row of `timer_latency`."""

    def __init__(
        self, machine: MachineEvents, pid: int, cpu: int, start: int, end: int, row: Any
    ) -> None:
        super().__init__(machine, pid, cpu, start, end, row)
        self.timer_cpu = int(row["timer_cpu"])
        records = CpuRecords(machine, self.timer_cpu, self.expired, self.expired)
        self.entry = records.of(TIMER_ENTRY)[:1]
        """It is empty if the timer has not expired, or the row has been cut."""

    def _late_parts(self) -> list[Table]:
        due = min(self.start + (_length(self.row["slack"]) or 0), self.expired)
        parts = [_of_timer(stretch(self.start, due, self.timer_cpu), SLACK)]
        for held in self._held(stretch(due, self.expired, self.timer_cpu)):
            is_hard = np.isin(held["kind"], ["hard", "vector"])
            is_late = ~is_hard
            if self.row["timer_context"] == "softirq":
                # From the hard interrupt on, the softirq's thread waits like any other.
                is_late = np.arange(len(held)) < is_hard.argmax()
            is_idle = held["kind"] == "idle"
            parts += [
                _of_timer(held[is_late & is_idle], IDLE_EXIT),
                _of_timer(held[is_late & ~is_idle], LATE),
                held[~is_late],
            ]
        return parts

    def _parts(self) -> list[Table]:
        if len(self.entry) == 0:
            if self.irq_latency is None:
                return self._held(stretch(self.start, self.end, self.timer_cpu))
            return self._parts_by_state()
        if len(self.wait) == 0:  # it was preempted before it could sleep
            rest = [_between(each, self.expired, self.end) for each in self._parts_by_state()]
            return [*self._late_parts(), *rest]
        woken = max(int(self.wait["start"][0]), self.expired)
        # Where only its exit shows that a handler runs, that has to be among the records.
        handler = self._held(stretch(self.expired, self.end, self.timer_cpu))
        return [
            *self._late_parts(),
            *(_between(each, self.expired, woken) for each in handler),
            *self._parts_of_wait(woken),
        ]

    def timer_expiry(self) -> TimerExpiry | None:
        is_in_thread = self.row["timer_context"] == "softirq"
        if len(self.entry) == 0 or self.irq_latency is None or is_in_thread:
            return None
        return self._expiry_at(self.entry, _stacks(self.machine, self.entry)[0])


class TimerlatInquiry(_AfterExpiry):
    """Into a row of `timerlat`, whose thread stays on its timer's CPU."""

    def __init__(
        self, machine: MachineEvents, pid: int, cpu: int, start: int, end: int, row: Any
    ) -> None:
        super().__init__(machine, pid, cpu, start, end, row)
        samples = self._samples(start, end)
        self.irq_sample = samples[samples["seqnum"] == int(row["seqnum"])][:1]

    def _samples(self, first: int, last: int) -> Table:
        """Give those from the timer's interrupt."""
        found = noise.records_on(self.machine, sample_event(self.machine), self.cpu, first, last)
        return found[found["context"] == TimerlatContext.IRQ]

    def _late(self, spans: Table) -> Table:
        return _of_timer(spans, IDLE_EXIT if 0 in self.irq_sample["common_pid"] else LATE)

    def _with_priorities(self, parts: Table) -> Table:
        """Only the switches tell those."""
        for held in self._held(stretch(self.expired, self.end, self.cpu)):
            tasks = held[held["kind"] == "task"]
            rows = pd.Series(np.arange(len(tasks))).groupby(tasks["pid"]).first()
            places = rows.reindex(np.where(parts["kind"] == "task", parts["pid"], NOBODY))
            for name in ("prio", "base_prio"):
                parts[name] = take_or_mask(tasks[name], places.fillna(-1).to_numpy(np.intp))
        return parts

    def _parts_by_noise(self, span: Table) -> list[Table]:
        fired = int(self.irq_sample["ts"][0]) if len(self.irq_sample) else self.start
        found, free = noise.holders_by_noise(self.machine, span, fired)
        parts = [self._late(_between(free, self.start, self.expired))]
        rest = _between(free, self.expired, self.end)
        is_lost = crosses(self.machine.coverage.gaps, self.cpu, span["start"], self.end)[0]
        if len(found):
            found["exclusion"] = np.zeros(len(found), np.int8)
            parts.append(self._with_priorities(found))
            is_exact = self.row.get("bound", "exact") == "exact"
            if is_exact and not is_lost and np.isin(found["kind"], ["task", "idle"]).any():
                # The last thread's noise has ended with the switch to the tracer's thread.
                comm = self.machine.comms(np.array([self.pid]), span["end"]).array[0]
                return [*parts, _of_pid(rest, self.pid, "task", comm)]
        unknown = _of_pid(rest, NOBODY, "unknown", "<...>")
        unknown["exclusion"][:] = Exclusion.LOST if is_lost else Exclusion.EDGE
        return [*parts, unknown]

    def _parts(self) -> list[Table]:
        span = stretch(self.start, self.end, self.cpu)
        if len(span) and (noise.THREAD in self.machine.events or SWITCH not in self.machine.events):
            return self._parts_by_noise(span)
        late = self._late(stretch(self.start, self.expired, self.cpu))
        return [late, *self._held(stretch(self.expired, self.end, self.cpu))]

    def _saved_stack(self) -> tuple[str, ...]:
        """The tracer saves the interrupt's stack, and writes it out if the latency is long."""
        if KERNEL_STACK not in self.machine.events:
            return ()
        fired, last = int(self.irq_sample["ts"][0]), self.end + self.end - self.start
        last = min([last, *self._samples(fired + 1, last)["ts"][:1].tolist()])
        last = max(last, self.end + noise.LONGEST_RECORDING_DELAY)
        records = noise.records_on(self.machine, KERNEL_STACK, self.cpu, fired, last)
        stacks = _stacks(self.machine, records)
        named = [frames for frames in stacks if TIMERLAT_HANDLER in frames]
        # Without symbols, only a stack that no other event's can be is known to be the tracer's.
        is_alone = len(stacks) == 1 and all(name.startswith("0x") for name in stacks[0])
        return named[0] if named else stacks[0] if is_alone else ()

    def timer_expiry(self) -> TimerExpiry | None:
        if len(self.irq_sample) == 0:
            return None
        return self._expiry_at(self.irq_sample, self._saved_stack())

    def notes(self) -> list[str]:
        if self.machine.has_any([noise.THREAD, SWITCH]):
            return []
        return ["to see who held the CPU, record with -e osnoise or -e sched_switch"]
