"""The result of `explain`, and its printed form."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import pandas as pd

from ksharkpy.algebra.extent import Extent
from ksharkpy.algebra.frames import state_column
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.irq import KINDS as INTERRUPT_KINDS
from ksharkpy.analysis.uncertain import with_bound
from ksharkpy.engine.constants import NOBODY
from ksharkpy.tables.table import Table
from ksharkpy.util.forks import cached_property
from ksharkpy.util.text import aligned, duration_text, html_text, printable, seconds_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes

HOLDERS_SHOWN = 10
LATE, IDLE_EXIT, SLACK, TIMERLAT_IRQ = "late interrupt", "idle exit", "slack", "timerlat interrupt"
"""These are the names of the parts whose kind is "timer"."""
NOTABLE_SHARE = 0.1
"""An interrupt that was late by less of the whole is not put down to the task that it landed on."""


class TimerExpiry(NamedTuple):
    """This says how late a timer expired, and in which task's time."""

    cpu: int
    latency: int
    pid: int
    comm: str
    stack: tuple[str, ...]


def holder_name(kind: str, name: str, pid: int) -> str:
    waker = name if pid == NOBODY else f"{name}-{pid}"
    plain = {
        "task": f"task {name}-{pid}",
        "idle": "idle",
        "unknown": "unknown: no records show it",
        "waking": f"waking by {waker}",
        "blocked": f"off the CPU, {name}",
        "timer": f"timer: {name}",
    }
    return plain.get(kind, f"{kind} interrupt {name}")


def _priority_words(parts: pd.DataFrame) -> str:
    pairs = parts[["prio", "base_prio"]].dropna().drop_duplicates().to_numpy().tolist()
    words = [
        str(prio) if prio == base else f"{prio} (inherited; its own is {base})"
        for prio, base in pairs
    ]
    return f", prio {' and '.join(words)}" if words else ""


class Explanation(Intervals):
    """What a task's time went to during one span, in parts that sum to it.

    Printed, it is a short account.

    >>> why = ks.analysis.explain(trace, ks.analysis.wakeup_latency(trace).worst(1))
    >>> why.frame["duration"].sum().item()
    23928886
    """

    def __init__(
        self,
        frame: pd.DataFrame,
        excluded: dict[str, int],
        title: str,
        wakers: Table,
        *,
        timer: TimerExpiry | None = None,
        notes: Sequence[str] = (),
        extent: Extent | None = None,
    ) -> None:
        super().__init__(
            frame, excluded, title, ["cpu", "kind", "name"], notes=notes, extent=extent
        )
        self._wakers, self._timer = wakers, timer
        self.stack = timer.stack if timer else ()
        """For a row of a timer, this is the stack that its interrupt landed on, innermost first.
        It is empty if none was recorded."""

    @cached_property
    def wakers(self) -> pd.DataFrame:
        """This has the task's wait, then that of its waker that put off the waking, and so on.

        They are rows of `wakeup_latency`, with `bound` and any interrupt's `waker_handler`.
        """
        return self._wakers.to_pandas()

    def _with_states(self) -> tuple[pd.DataFrame, pd.DataFrame]:
        frame = self.frame.assign(
            state=state_column(self.frame["kind"].isin(["unknown"]).to_numpy())
        )
        return frame, with_bound(frame[:0])

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw a lane for each holder of the CPU. It needs the extra `plot`.

        :param ax: The Axes to draw on. The default is those of a new figure.
        :return: The Axes.

        >>> why = ks.analysis.explain(trace, ks.analysis.wakeup_latency(trace).worst(1))
        >>> why.plot().get_xlabel()
        'time'
        """
        from ksharkpy.draw.holders import Holder, holder_lanes

        holders = [
            Holder(cpu, kind, pid, holder_name(kind, name, pid), parts)
            for (cpu, kind, name, pid), parts in self.holders()
        ]
        return holder_lanes(self.frame, holders, self.title, ax)

    def holders(self) -> list[tuple[Any, pd.DataFrame]]:
        """Group the parts by who had the time.

        :return: The cpu, kind, name and pid of each holder, with its rows. The longest comes first.
            An interrupt's pid is -1.

        >>> why = ks.analysis.explain(trace, ks.analysis.wakeup_latency(trace).worst(1))
        >>> why.holders()[0][0][1:3]
        ('waking', 'hackbench')
        """
        frame = self.frame
        # An interrupt is one holder, whichever task it has interrupted.
        pids = frame["pid"].mask(frame["kind"].isin(INTERRUPT_KINDS), NOBODY)
        groups = frame.groupby([frame["cpu"], frame["kind"], frame["name"], pids], observed=True)
        return sorted(groups, key=lambda group: -group[1]["duration"].sum())

    def _holder_lines(self) -> list[str]:
        holders = self.holders()
        rows = [
            (parts["duration"].sum(), f"CPU {cpu}  {holder_name(*who)}{_priority_words(parts)}")
            for (cpu, *who), parts in holders[:HOLDERS_SHOWN]
        ]
        if rest := holders[HOLDERS_SHOWN:]:
            rows.append((sum(parts["duration"].sum() for _, parts in rest), f"{len(rest)} others"))
        whole = self.frame["duration"].sum()
        shares = aligned([[duration_text(total), f"{total / whole:.0%}"] for total, _ in rows])
        return [
            f"  {share}  {who}" for share, (_, who) in zip(shares.splitlines(), rows, strict=True)
        ]

    def _timer_lines(self) -> list[str]:
        if self._timer is None:
            return []
        timer, frame = self._timer, self.frame
        task = f"{timer.comm}-{timer.pid}"
        late = frame["duration"][(frame["kind"] == "timer") & (frame["name"] == LATE)].sum()
        is_late = late > NOTABLE_SHARE * frame["duration"].sum()
        is_blocker = ((frame["kind"] == "task") & (frame["pid"] == timer.pid)).any()
        line = f"IRQ latency: {duration_text(timer.latency)} on CPU {timer.cpu}"
        if timer.pid == 0:
            line += ", with an exit from idle"
        elif is_late:
            line += f". The interrupt landed on {task}, which may have had interrupts off"
        if not timer.stack or not (is_late or is_blocker):
            return [line]
        whose = f"the blocking thread {task}" if is_blocker else task
        frames = (f"  {name}" for name in timer.stack)
        return [line, f"Stack of {whose} at the timer's interrupt:", *frames]

    def _need_resched_lines(self) -> list[str]:
        """About the longest such stretch."""
        frame = self.frame
        keys = frame[["need_resched", "cpu"]]
        stretches = (keys != keys.shift()).any(axis=1).cumsum()[frame["need_resched"]]
        if len(stretches) == 0:
            return []
        lengths = frame["duration"].groupby(stretches).sum()
        first = frame.loc[stretches.index[stretches == lengths.idxmax()][0]]
        return [
            f"Need-resched was set for {duration_text(lengths.max())} on CPU {first['cpu']} "
            f"without a switch, from {seconds_text(int(first['start']))}"
        ]

    def _waker_lines(self) -> list[str]:
        lines = []
        wait: Any
        for wait in self.wakers.itertuples():
            waker = f"{wait.waker_comm}-{wait.waker_pid}"
            if wait.waker_pid == NOBODY:
                waker = f"{interrupt_name(wait.waker_context)} {wait.waker_handler}".rstrip()
            elif wait.waker_context == "unknown":
                waker += " (or an interrupt)"
            length = (
                duration_text(wait.duration)
                if wait.bound == "exact"
                else f"{wait.bound} {duration_text(wait.duration)}"
            )
            lines.append(
                f"  {wait.comm}-{wait.pid} was woken at {seconds_text(wait.start)} by {waker} "
                f"on CPU {wait.waker_cpu}, and waited {length} at prio {wait.prio}"
            )
        return ["Wakers:", *lines] if lines else []

    def __repr__(self) -> str:
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in self.excluded.items())
        lines = [
            self.title,
            "Held by:",
            *self._holder_lines(),
            *self._timer_lines(),
            *self._need_resched_lines(),
            *self._waker_lines(),
        ]
        return "\n".join(map(printable, [*lines, "; ".join([f"Excluded: {reasons}", *self.notes])]))

    def _repr_html_(self) -> str:
        return html_text(repr(self))


def interrupt_name(context: str) -> str:
    """For a waker that is no task. On an idle CPU that is an interrupt, whatever the flags say."""
    return "an interrupt" if context in ("task", "unknown") else context
