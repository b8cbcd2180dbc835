"""What an analysis gives."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, get_args

import numpy as np
import pandas as pd

from ksharkpy.tables.cells import cells_of
from ksharkpy.tables.table import Table
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import aligned, counted, html_table, printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Statistic: TypeAlias = Literal["count", "total", "mean", "p50", "p90", "p99", "max"]

STATISTICS: tuple[str, ...] = get_args(Statistic)
PERCENTILES = tuple(int(name[1:]) for name in STATISTICS if name.startswith("p"))
GROUPS_SHOWN = 10
LEAST_MARGIN = 500


class Intervals:
    """Spans of time, in order of their start, and a count of those that could not be measured."""

    def __init__(
        self,
        frame: pd.DataFrame,
        excluded: dict[str, int],
        title: str,
        by: Sequence[str],
        origin: str | None = None,
        divided_by: str | None = None,
    ) -> None:
        self.frame = frame
        """With start, end and duration in nanoseconds, cpu, pid, comm, and columns of its own."""
        self.excluded = excluded
        """By reason: "lost" events, the recording's "edge", or an "unpaired" event."""
        self.title = title
        self.by = ["stream"] * ("stream" in frame) + list(by)
        """What `summary` groups by, unless told otherwise."""
        self.origin = origin
        """If it has waits: "waking" or "wakeup", whichever they are measured from, or "none"."""
        self.divided_by = divided_by
        """If the rows share out all of a CPU's or a task's time: the column that says to what."""

    def __len__(self) -> int:
        return len(self.frame)

    def summary(self, by: str | Sequence[str] | None = None, of: str = "duration") -> pd.DataFrame:
        """The count, total, mean, p50, p90, p99 and max of each group, largest total first.

        `by` names columns; with `[]` there is one group. `of` may be another, such as "self_time".
        """
        keys = self.by if by is None else listed(by)
        everything: Any = pd.Categorical.from_codes(np.zeros(len(self), np.int8), pd.Index(["all"]))
        groups: Any = self.frame.groupby(keys or everything, observed=True, dropna=False)[of]
        table = groups.agg(count="count", total="sum", mean="mean")
        for percent in PERCENTILES:
            table[f"p{percent}"] = groups.quantile(percent / 100)
        table["max"] = groups.max()
        return table.sort_values("total", ascending=False, kind="stable")

    @property
    def known(self) -> pd.DataFrame:
        """The rows whose `state`, if they have one, is not "unknown"."""
        frame = self.frame
        return frame[frame["state"].astype(object) != "unknown"] if "state" in frame else frame

    def worst(self, n: int = 10) -> pd.DataFrame:
        """The longest rows, longest first. Time that is unknown does not compete."""
        return self.known.nlargest(n, "duration")

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Bars of where the time went, or a histogram of the samples. Needs the extra `plot`."""
        from ksharkpy.draw import latencies, shares

        if self.divided_by:
            return shares.share_bars(self.frame, self.divided_by, self.by, self.caption, ax)
        return latencies.histogram(self.known, "duration", self.caption, PERCENTILES, ax)

    @property
    def caption(self) -> str:
        """What was measured, and what was left out."""
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in self.excluded.items())
        return printable(f"{self.title}: {counted(len(self), 'interval')}; excluded: {reasons}")

    def _preview(self) -> list[list[str]]:
        return cells_of(self.summary().rename_axis(self.by or [""]).reset_index(), GROUPS_SHOWN)

    def __repr__(self) -> str:
        return f"{self.caption}\n{aligned(self._preview())}"

    def _repr_html_(self) -> str:
        return html_table(self.caption, self._preview())


def as_row(sample: Any) -> Any:
    """One row of a frame or a table, however it was taken out, as a mapping."""
    if isinstance(sample, pd.DataFrame | Table):
        if len(sample) != 1:
            raise ValueError(f"this takes one row, not {len(sample)}: try .worst(1)")
        return sample[0] if isinstance(sample, Table) else sample.astype(object).iloc[0]
    return sample._asdict() if hasattr(sample, "_asdict") else sample


def surroundings(row: Any) -> tuple[int, int, list[int]]:
    """A start and an end that leave room around a row, and the pids that take part in it."""
    start, end = int(row["start"]), int(row["end"])
    margin = max((end - start) // 4, LEAST_MARGIN)
    pids = (int(row.get(name, 0)) for name in ("pid", "waker_pid"))
    return start - margin, end + margin, [pid for pid in dict.fromkeys(pids) if pid > 0]
