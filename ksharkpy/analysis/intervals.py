"""What an analysis gives."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.text import aligned, counted, duration_text, html_table, printable
from ksharkpy.timeline import listed

PERCENTILES = (50, 90, 99)
GROUPS_SHOWN = 10


class Exclusion(IntEnum):
    """As enum ks_exclusion."""

    NONE, LOST, EDGE, UNPAIRED = range(4)


class Intervals:
    """Spans of time, in order of their start, and a count of those that could not be measured."""

    def __init__(
        self,
        frame: pd.DataFrame,
        excluded: dict[str, int],
        title: str,
        by: Sequence[str],
        origin: str | None = None,
    ) -> None:
        self.frame = frame
        """With start, end and duration in nanoseconds, cpu, pid, comm, and columns of its own."""
        self.excluded = excluded
        """By reason: "lost" events, the recording's "edge", or an "unpaired" event."""
        self.title = title
        self.by = ["stream"] * ("stream" in frame) + list(by)
        """What `summary` groups by, unless told otherwise."""
        self.origin = origin
        """For wake-up latencies: "waking" or "wakeup", whichever they are measured from."""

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

    def worst(self, n: int = 10) -> pd.DataFrame:
        """The longest rows, longest first. Time that is unknown does not compete."""
        frame = self.frame
        known = frame[frame["state"].astype(object) != "unknown"] if "state" in frame else frame
        return known.nlargest(n, "duration")

    def _caption(self) -> str:
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in self.excluded.items())
        return printable(f"{self.title}: {counted(len(self), 'interval')}; excluded: {reasons}")

    def _preview(self) -> list[list[str]]:
        table = self.summary()
        cells = [[*(printable(name) for name in self.by or [""]), *table.columns]]
        for key, (count, *times) in zip(table.index, table.to_numpy()[:GROUPS_SHOWN], strict=False):
            labels = (printable(str(each)) for each in listed(key))
            cells.append([*labels, f"{int(count):,}", *map(duration_text, times)])
        return cells + [["..."] * len(cells[0])] * (len(table) > GROUPS_SHOWN)

    def __repr__(self) -> str:
        return f"{self._caption()}\n{aligned(self._preview())}"

    def _repr_html_(self) -> str:
        return html_table(self._caption(), self._preview())
