"""Why one wait was as long as it was."""

import html
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from ksharkpy.analysis import irq, scheduler_tracker
from ksharkpy.analysis.intervals import Intervals, as_row
from ksharkpy.analysis.runner import excluded_by_reason, missing_events, to_frame
from ksharkpy.analysis.scheduler_tracker import MIGRATIONS, SWITCH, SWITCHES, WAKES, WAKING
from ksharkpy.analysis.scheduling import whole_usage, with_wakers
from ksharkpy.engine.constants import NOBODY, Exclusion
from ksharkpy.evidence.machine_events import MachineEvents, machines_of
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack, without
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.text import aligned, duration_text, printable, seconds_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes

LONGEST_CHAIN = 8
HOLDERS_SHOWN = 10
KINDS = ("unknown", "idle", "task", *irq.KINDS)


def holder_name(kind: str, name: str, pid: int) -> str:
    plain = {"task": f"task {name}-{pid}", "idle": "idle", "unknown": "unknown: events are missing"}
    return plain.get(kind, f"{kind} interrupt {name}")


class Explanation(Intervals):
    """Who held the CPU during a wait, by `kind` and `name`. Printed, it is a short account."""

    def __init__(
        self, frame: pd.DataFrame, excluded: dict[str, int], title: str, wakers: pd.DataFrame
    ) -> None:
        super().__init__(frame, excluded, title, ["cpu", "kind", "name"])
        self.wakers = wakers
        """The task's wait, its waker's last wait, and so on, as rows of `wakeup_latency`."""

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """A lane for each holder of the CPU. Needs the extra `plot`."""
        from ksharkpy.draw.holders import Holder, holder_lanes

        holders = [
            Holder(cpu, kind, pid, holder_name(kind, name, pid), parts)
            for (cpu, kind, name, pid), parts in self.holders()
        ]
        return holder_lanes(self.frame, holders, self.title, ax)

    def holders(self) -> list[tuple[Any, pd.DataFrame]]:
        """The cpu, kind, name and pid of each holder, with its rows, by their total time."""
        groups = self.frame.groupby(["cpu", "kind", "name", "pid"], observed=True)
        return sorted(groups, key=lambda group: -group[1]["duration"].sum())

    def _holders(self) -> list[str]:
        rows = [
            (parts["duration"].sum(), f"CPU {cpu}  {holder_name(*who)}")
            for (cpu, *who), parts in self.holders()
        ]
        if rest := rows[HOLDERS_SHOWN:]:
            rows[HOLDERS_SHOWN:] = [(sum(total for total, _ in rest), f"{len(rest)} others")]
        whole = self.frame["duration"].sum()
        shares = aligned([[duration_text(total), f"{total / whole:.0%}"] for total, _ in rows])
        return [
            f"  {share}  {who}" for share, (_, who) in zip(shares.splitlines(), rows, strict=True)
        ]

    def _chain(self) -> list[str]:
        lines = []
        wait: Any
        for wait in self.wakers.itertuples():
            waker = f"{wait.waker_comm}-{wait.waker_pid}"
            if wait.waker_pid == NOBODY:
                context = (
                    wait.waker_context
                    if wait.waker_context not in ("task", "unknown")
                    else "an interrupt"
                )
                waker = f"{context} {wait.waker_handler}".rstrip()
            lines.append(
                f"  {wait.comm}-{wait.pid} was woken at {seconds_text(wait.start)} by {waker} "
                f"on CPU {wait.waker_cpu}, and waited {duration_text(wait.duration)}"
            )
        return lines

    def __repr__(self) -> str:
        lines = [self.title, "Held by:", *self._holders()] + ["Wakers:", *self._chain()] * bool(
            len(self.wakers)
        )
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in self.excluded.items())
        return "\n".join(map(printable, [*lines, f"Excluded: {reasons}"]))

    def _repr_html_(self) -> str:
        return f'<pre class="tex2jax_ignore mathjax_ignore">{html.escape(repr(self))}</pre>'


def _queues(
    stays: Table, start: int, end: int, pid: int, last_cpu: int
) -> list[tuple[int, int, int]]:
    """The wait in parts, each with the CPU that the task was waiting for."""
    own = stays[(stays["pid"] == pid) & (stays["start"] < end) & (stays["end"] > start)]
    cuts = [start, *own["end"][:-1].tolist(), end]
    return list(zip(cuts, cuts[1:], own["cpu"].tolist() or [last_cpu], strict=False))


def _within(spans: Table, start: int, end: int, cpu: int) -> Table:
    return spans[(spans["cpu"] == cpu) & (spans["start"] < end) & (spans["end"] > start)]


def _holders(
    machine: MachineEvents, usage: Table, interrupts: Table, start: int, end: int, cpu: int
) -> Table:
    usage, interrupts = (_within(each, start, end, cpu) for each in (usage, interrupts))
    edges = [each[side] for each in (usage, interrupts) for side in ("start", "end")]
    cuts = np.unique(np.concatenate([[start, end], *edges]).clip(start, end))
    owners = usage["end"].searchsorted(cuts[:-1], "right")
    pids = usage["pid"][owners]
    # An inner handler starts later, and so overwrites the outer one.
    for row, (first, last) in enumerate(cuts.searchsorted(np.column_stack(edges[2:]))):
        owners[first:last][pids[first:last] == interrupts["pid"][row]] = len(usage) + row
    firsts = np.flatnonzero(np.diff(owners, prepend=-1))
    usage["kind"] = StringColumn.of(np.sign(usage["pid"]) + 1, KINDS)
    usage["name"] = machine.comms(usage["pid"], usage["end"].clip(max=end))
    interrupts["exclusion"] = np.zeros(len(interrupts), np.int8)
    both = stack(
        [each[["cpu", "pid", "kind", "name", "exclusion"]] for each in (usage, interrupts)]
    )
    return Table(
        {
            "start": cuts[firsts],
            "end": np.append(cuts[firsts], end)[1:],
            **both[owners[firsts]].raw_columns,
        }
    )


def _wakers(machine: MachineEvents, waits: Table, interrupts: Table, pid: int, end: int) -> Table:
    rows = np.flatnonzero((waits["pid"] == pid) & (waits["end"] == end))
    chain = [with_wakers(machine, waits[:0])]
    while (
        len(rows) and waits["exclusion"][rows[-1]] == Exclusion.NONE and len(chain) <= LONGEST_CHAIN
    ):
        chain.append(with_wakers(machine, waits[rows[-1:]]))
        wait = chain[-1][0]
        rows = np.flatnonzero(
            (waits["pid"][: rows[-1]] == wait["waker_pid"])
            & (waits["end"][: rows[-1]] <= wait["start"])
        )
    table = stack(chain)
    names = [
        "".join(_within(interrupts, wait["start"], wait["start"], wait["waker_cpu"])["name"][-1:])
        for wait in table
    ]
    table["waker_handler"] = StringColumn.of(np.arange(len(names)), names)
    return without(table, "exclusion")


def explain(trace: Trace, sample: Any) -> Explanation:
    """Who held the CPU during one wait, in parts that sum to it, and the chain of its wakers.

    `sample` is a row of `wakeup_latency(trace).worst(n)`, or any with a start, end, cpu and pid.
    """
    row = as_row(sample)
    machines = machines_of(timeline_of(trace))
    if len(machines) > 1:
        machines = [each for each in machines if each.id == row.get("stream")]
    if not machines:
        raise ValueError("the trace has several machines, so the row needs its 'stream'")
    [machine] = machines
    machine.load(SWITCHES | WAKES | MIGRATIONS | irq.needs(machine))
    if SWITCH not in machine.tables:
        raise missing_events(machine.file.path, "sched_switch", "-e sched -e irq")
    start, end = (int(row[side]) - machine.clock_offset for side in ("start", "end"))
    pid, cpu = int(row["pid"]), int(row["cpu"])
    if not (machine.span[0] <= start <= end <= machine.span[1] and 0 <= cpu < machine.cpu_count):
        raise ValueError(f"{machine.file.path}: the row is not of this trace")

    found = scheduler_tracker.follow(
        machine, ["waits", "usage", "queue_spans"], WAKING not in machine.tables
    )
    usage = whole_usage(machine, found["usage"])
    interrupts = irq.find_handlers(machine)[0]
    queues = _queues(
        found["queue_spans"][np.isin(found["queue_spans"]["cpu"], usage["cpu"])],
        start,
        end,
        pid,
        cpu,
    )
    parts = stack([_holders(machine, usage, interrupts, *queue) for queue in queues])
    comm = machine.comms(np.array([pid]), np.array([end])).array[0]
    title = (
        f"{comm}-{pid} waited {duration_text(end - start)} to run on CPU {cpu}, "
        f"from {seconds_text(int(row['start']))} to {seconds_text(int(row['end']))}"
    )
    return Explanation(
        to_frame(trace, [(machine, without(parts, "exclusion"))]),
        excluded_by_reason(np.bincount(parts["exclusion"], minlength=len(Exclusion))),
        title,
        to_frame(trace, [(machine, _wakers(machine, found["waits"], interrupts, pid, end))]),
    )
