"""The result of `critical_path`, and its printed form."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import pandas as pd

from ksharkpy.algebra.extent import Extent
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.util.text import aligned, counted, duration_text, html_text, printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes

STEPS_SHOWN = 12
LEAST_SHARE_TOLD = 0.05
"""A task's step names only the states that take so much of it."""
DOING = {
    "running": "running",
    "runnable": "waiting for a CPU",
    "preempted": "preempted",
    "sleeping": "asleep",
    "uninterruptible": "in uninterruptible sleep",
    "idle": "asleep",
    "unknown": "not seen",
}


def doing(state: str, blocked_in: Any) -> str:
    """Put a state into words that can follow a length of time."""
    words = DOING.get(state, state)
    return words if pd.isna(blocked_in) else f"{words} in {blocked_in}"


def _what(parts: pd.DataFrame) -> str:
    groups = parts.groupby(["state", "blocked_in"], observed=True, dropna=False)
    times = groups["duration"].sum().sort_values(ascending=False)
    told: Any = times[times >= LEAST_SHARE_TOLD * times.sum()]
    if len(told) == 1:
        return doing(*told.index[0])
    return ", ".join(f"{duration_text(time)} {doing(*what)}" for what, time in told.items())


class CriticalPath(Intervals):
    """The tasks that a span waited for, in parts that sum to it.

    Printed, one span's path is a short story. The paths of several are a table of their sums.

    >>> path = ks.analysis.critical_path(trace, ks.analysis.wakeup_latency(trace).worst(1))
    >>> path.frame["duration"].sum().item()
    23928886
    """

    def __init__(
        self,
        frame: pd.DataFrame,
        excluded: dict[str, int],
        title: str,
        spans: int,
        *,
        notes: Sequence[str] = (),
        extent: Extent | None = None,
    ) -> None:
        by = ["pid", "comm", "state", "blocked_in"]
        super().__init__(frame, excluded, title, by, divided_by="state", notes=notes, extent=extent)
        self._is_story = spans == 1 and len(frame) > 0

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw a lane for each task, with an arrow at each wake-up. It needs the extra `plot`.

        The paths of several spans are drawn as a bar for each task.

        :param ax: The Axes to draw on. The default is those of a new figure.
        :return: The Axes.

        >>> path = ks.analysis.critical_path(trace, ks.analysis.wakeup_latency(trace).worst(1))
        >>> path.plot().get_xlabel()
        'time'
        """
        if not self._is_story:
            return super().plot(ax)
        from ksharkpy.draw.paths import path_lanes

        return path_lanes(self.frame, doing, self.title, ax)

    def _steps(self) -> list[str]:
        """Give a line for each stay with one task. Of many, the short ones are joined."""
        frame, whole = self.frame, self.frame["duration"].sum()
        stays = (frame["pid"] != frame["pid"].shift()).cumsum()
        is_told = stays.isin(frame["duration"].groupby(stays).sum().nlargest(STEPS_SHOWN).index)
        marks = stays.where(is_told, 0)
        numbers, words = [], []
        for _, parts in frame.groupby((marks != marks.shift()).cumsum()):
            total = parts["duration"].sum()
            numbers.append([duration_text(total), f"{total / whole:.0%}"])
            if is_told[parts.index[0]]:
                words.append(f"{parts['comm'].iloc[-1]}-{parts['pid'].iloc[0]}: {_what(parts)}")
            else:
                steps = counted(stays[parts.index].nunique(), "short step")
                words.append(f"{steps} of {counted(parts['pid'].nunique(), 'task')}")
        lines = aligned(numbers).splitlines()
        return [f"  {line}  {text}" for line, text in zip(lines, words, strict=True)]

    def __repr__(self) -> str:
        if not self._is_story:
            return super().__repr__()
        times: Any = self.frame.groupby(self.by, observed=True, dropna=False)["duration"].sum()
        *_, pid, comm, state, blocked_in = times.idxmax()
        most = f"Most of it: {comm}-{pid}, {duration_text(times.max())} {doing(state, blocked_in)}"
        lines = [self.title, *self._steps(), most, *(f"Note: {note}" for note in self.notes)]
        return "\n".join(map(printable, lines))

    def _repr_html_(self) -> str:
        return html_text(repr(self)) if self._is_story else super()._repr_html_()
