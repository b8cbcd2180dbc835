"""Works out what one task's time between two moments went to."""

import re
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.spans import clipped, overlaps_by_cpu, touching
from ksharkpy.analysis import irq, scheduler_tracker
from ksharkpy.analysis.explanation import TimerExpiry, interrupt_name
from ksharkpy.analysis.holders import as_holders, holders_of, within
from ksharkpy.analysis.scheduler_tracker import EXCLUSIONS, STATE_NAMES
from ksharkpy.analysis.uncertain import BOUNDS
from ksharkpy.analysis.waits import CONTEXTS, described_waits
from ksharkpy.engine.constants import NOBODY, Bound, Exclusion, QueueState, State
from ksharkpy.engine.trackers import Results, Tracker
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import (
    SWITCH,
    UNKNOWN_FLAGS,
    WAKING,
)
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, split, stack, without
from ksharkpy.util.forks import cached_property
from ksharkpy.util.text import duration_text

LONGEST_CHAIN = 8
TIMER_THREAD = re.compile(r"ktimers/\d+")
PLACE = ["start", "end", "cpu"]


def stretch(start: int, end: int, cpu: int) -> Table:
    return Table({"start": [start], "end": [end], "cpu": [cpu]})[: int(start < end)]


def _follow(machine: MachineEvents, wanted: list[str]) -> Iterable[Results]:
    """Without switches, the scheduler's tables are all empty."""
    if SWITCH not in machine.events:
        return [Tracker("scheduler", dict.fromkeys(wanted)).run([])]
    return scheduler_tracker.follow(machine, wanted, WAKING not in machine.events)


class Inquiry:
    """Into one task's time between two moments, which are without the clock offset."""

    def __init__(self, machine: MachineEvents, pid: int, cpu: int, start: int, end: int) -> None:
        self.machine, self.pid, self.cpu, self.start, self.end = machine, pid, cpu, start, end
        wanted, window = ["waits", "usage", "queue_spans", "states"], [(start, end)]
        parts: dict[str, list[Table]] = {name: [] for name in wanted}
        for found in _follow(machine, wanted):
            usage = found["usage"]
            parts["waits"].append(found["waits"])
            parts["usage"].append(usage[touching(window, usage["start"], usage["end"])])
            for name in ("states", "queue_spans"):
                parts[name].append(self._own(found[name]))
        self.waits, self.usage, queues, self.states = (stack(parts[name]) for name in wanted)
        self.queues = queues[
            (queues["state"] != QueueState.LEFT) & np.isin(queues["cpu"], self.usage["cpu"])
        ]
        self.wait = self._wait_among(self._waits_of(pid))
        """The wait that holds the span, if one does."""
        self.chain = self._chain()
        window = [(min([start, *self.chain["start"]]), max([end, *self.chain["start"]]))]
        self.handlers = stack(
            [
                runs[touching(window, runs["start"], runs["end"])]
                for runs, _ in irq.find_handlers(machine)
            ]
        )

    def _wait_among(self, own: Table) -> Table:
        start, end = self.start, self.end
        holds = (own["start"] <= start) & (own["end"] >= end) & (own["end"] > start)
        return own[holds | (own["start"] == start) & (own["end"] == end)][-1:]

    def _waits_of(self, pid: int) -> Table:
        waits = self.waits
        rows = np.flatnonzero(waits["pid"] == pid)
        is_proved = waits["exclusion"][rows] == Exclusion.NONE
        return waits[rows[is_proved | (waits["bound"][rows] != Bound.NONE)]]

    def _own(self, spans: Table) -> Table:
        rows = np.flatnonzero(spans["pid"] == self.pid)
        window = [(self.start, self.end - 1)]
        return clipped(
            spans[rows[touching(window, spans["start"][rows], spans["end"][rows])]], window
        )

    def _waker_flags(self, waits: Table) -> NDArray[np.int32]:
        """Where a record has no flags, a handler around it tells as much.

        PREEMPT_RT wakes its thread for timers as an interrupt ends, when the flag is already gone.
        """
        flags: NDArray[np.int32] = waits["waker_flags"].copy()
        for place, name in enumerate(self.machine.comms(waits["pid"], waits["end"]).array):
            if TIMER_THREAD.fullmatch(name):
                flags[place] = CONTEXTS["hardirq"]
        for row in np.flatnonzero(flags == UNKNOWN_FLAGS):
            woken = waits["start"][row]
            if len(around := within(self.handlers, woken, woken, waits["waker_cpu"][row])):
                flags[row] = CONTEXTS["softirq" if around["kind"][-1] == "soft" else "hardirq"]
        return flags

    @cached_property
    def _described_chain(self) -> Table:
        """If a wait holds the span, that comes first."""
        flags = self._waker_flags(self.chain)
        return described_waits(
            self.machine, Table({**self.chain.raw_columns, "waker_flags": flags})
        )

    def _in_queues(self, start: int, end: int, last_cpu: int) -> Table:
        """A stretch of waiting in parts, each with the CPU that the task was waiting for."""
        own = self.queues[(self.queues["start"] < end) & (self.queues["end"] > start)]
        cuts = np.array([start, *own["end"][:-1].tolist(), end])
        places = Table(
            {"start": cuts[:-1], "end": cuts[1:], "cpu": own["cpu"].tolist() or [last_cpu]}
        )
        return places[places["start"] < places["end"]]

    def _held(self, places: Table) -> list[Table]:
        parts = []
        for cpu, own in split(places, "cpu"):
            found = holders_of(
                self.machine,
                self.usage,
                self.handlers,
                int(own["start"].min()),
                int(own["end"].max()),
                cpu,
            )
            parts.append(overlaps_by_cpu(found, own)[0])
        return parts

    def _parts_of_wait(self, start: int) -> list[Table]:
        wait = self._described_chain[0]
        queued = min(max(int(wait["queued"]), start), self.end)
        waking = stretch(start, queued, wait["waker_cpu"])
        waking["pid"] = np.full(len(waking), wait["waker_pid"])
        name = wait["waker_comm"]
        if wait["waker_pid"] == NOBODY and len(waking):
            first = self._held(stretch(start, self.end, wait["waker_cpu"]))[0][0]
            is_handler = first["kind"] in irq.KINDS and first["name"] != "unnamed"
            name = interrupt_name(wait["waker_context"])
            name = f"{name} {first['name']}" if is_handler else name
        return [
            as_holders(waking, "waking", name),
            *self._held(self._in_queues(queued, self.end, self.cpu)),
        ]

    def _parts_by_state(self) -> list[Table]:
        """Time before the task's life, or after it, is unknown too."""
        states = self.states
        first, last = (
            (states["start"][0], states["end"][-1]) if len(states) else (self.end, self.end)
        )
        is_waiting = np.isin(states["state"], [State.RUNNABLE, State.PREEMPTED])
        places = [states[PLACE][states["state"] == State.RUNNING]]
        places += [
            self._in_queues(row["start"], row["end"], row["cpu"]) for row in states[is_waiting]
        ]
        on_cpus = stack(places)
        parts = self._held(on_cpus[np.argsort(on_cpus["start"])])
        for state, own in split(states[[*PLACE, "pid", "state"]], "state"):
            if state >= State.SLEEPING:
                parts.append(as_holders(without(own, "state"), "blocked", STATE_NAMES[state]))
        unknown = states[states["state"] < State.RUNNING]
        outside = stack([stretch(self.start, first, self.cpu), stretch(last, self.end, self.cpu)])
        rest = stack([unknown[PLACE], outside])
        rest["pid"] = np.full(len(rest), NOBODY)
        rest = as_holders(rest, "unknown", "<...>")
        rest["exclusion"] = np.append(
            EXCLUSIONS[unknown["state"]], np.full(len(outside), Exclusion.EDGE, np.int8)
        )
        return [*parts, rest]

    def _parts(self) -> list[Table]:
        if len(self.wait):
            return self._parts_of_wait(self.start)
        if self.pid > 0:
            return self._parts_by_state()
        return self._held(stretch(self.start, self.end, self.cpu))

    def timer_expiry(self) -> TimerExpiry | None:
        """Describe the timer that the span begins with, if it does. Call `parts` first."""
        return None

    def notes(self) -> list[str]:
        """Say what else should be recorded."""
        return []

    def parts(self) -> Table:
        nothing = as_holders(
            Table({name: np.empty(0, np.int64) for name in (*PLACE, "pid")}), "unknown", ""
        )
        nothing["prio"] = nothing["base_prio"] = np.ma.array(np.empty(0, np.int64), mask=True)
        nothing["need_resched"] = np.empty(0, bool)
        table = stack([nothing, *self._parts()])
        table["need_resched"] = np.ma.filled(table["need_resched"], False)
        return table[np.argsort(table["start"], kind="stable")]

    def what_it_did(self) -> str:
        """The words between the task's name and the times."""
        length, where = duration_text(self.end - self.start), f"on CPU {self.cpu}"
        if len(self.wait):
            bound = self.wait["bound"][0]
            return f"waited {f'{BOUNDS[bound]} ' if bound else ''}{length} to run {where}"
        times: dict[str, int] = {}
        for state, own in split(self.states, "state"):
            name = STATE_NAMES[state]
            times[name] = times.get(name, 0) + int((own["end"] - own["start"]).sum())
        if len(times) > 1:
            longest = sorted(times.items(), key=lambda item: -item[1])
            shares = ", ".join(f"{duration_text(time)} {name}" for name, time in longest)
            return f"spent {length} ({shares})"
        name = next(iter(times), "running" if self.pid == 0 else "unknown")
        phrases = {
            "running": f"ran for {length} {where}",
            "runnable": f"waited {length} to run {where}",
            "preempted": f"was preempted, and waited {length} to run {where}",
            "unknown": f"was not seen for {length}",
        }
        return phrases.get(name, f"was {name} for {length}, and wanted no CPU")

    def _first_of_chain(self) -> Table:
        """For a sleep, that is the wait that follows it."""
        if len(self.wait) or len(self.states) == 0 or self.states["state"][-1] < State.SLEEPING:
            return self.wait
        waits = self._waits_of(self.pid)
        return waits[(waits["slept"] < self.end) & (waits["queued"] >= self.end)][:1]

    def _chain(self) -> Table:
        """A waker's wait bears on a waking if the task slept then, and the waker has not since."""
        wait, chain = self._first_of_chain(), [self.waits[:0]]
        while len(wait) and len(chain) <= LONGEST_CHAIN:
            chain.append(wait)
            row = wait[0]
            wakers = self._waits_of(row["waker_pid"])
            wait = wakers[wakers["end"] <= row["start"]][-1:]
            is_latest = not (wakers["slept"] < row["start"])[wakers["end"] > row["start"]].any()
            if (
                row["new_task"]
                or not is_latest
                or (wait["end"] <= row["slept"]).any()
                or (wait["bound"] != Bound.NONE).any()
            ):
                break
        return stack(chain)

    def wakers(self) -> Table:
        """The chain ends at an interrupt, as the task that it landed on had no part in it."""
        table = self._described_chain
        interrupts = np.flatnonzero(table["waker_pid"] == NOBODY)
        table = table[: interrupts[0] + 1] if len(interrupts) else table[:]
        names = [
            "".join(
                within(self.handlers, row["start"], row["start"], row["waker_cpu"])["name"][-1:]
            )
            for row in table
        ]
        table["waker_handler"] = StringColumn.of(np.arange(len(names)), names)
        table["bound"] = StringColumn.of(table["bound"], BOUNDS)
        return without(table, "exclusion", "slept", "queued")
