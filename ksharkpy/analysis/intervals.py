"""What an analysis gives."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import pandas as pd

from ksharkpy.analysis.statistics import (
    PERCENTILES,
    Statistic,
    checked,
    groups_of,
    of_levels,
    of_samples,
)
from ksharkpy.analysis.uncertain import lines_about, outranking, with_bound
from ksharkpy.tables.cells import cells_of, lengths_among
from ksharkpy.tables.pandas import joined, with_used_categories
from ksharkpy.tables.table import Table
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import aligned, counted, html_table, printable
from ksharkpy.util.times import Time, parse_time

if TYPE_CHECKING:
    from matplotlib.axes import Axes

GROUPS_SHOWN = 10
LEAST_MARGIN = 500


class Intervals:
    """Spans of time that the records prove, with an account of those that they do not.

    Every analysis gives one. Print it for a summary.

    >>> waits = ks.analysis.wakeup_latency(trace)
    >>> len(waits), len(waits.uncertain), waits.excluded
    (3480, 0, {'lost': 0, 'edge': 1, 'unpaired': 0})
    """

    def __init__(
        self,
        frame: pd.DataFrame,
        excluded: dict[str, int],
        title: str,
        by: Sequence[str],
        origin: str | None = None,
        divided_by: str | None = None,
        *,
        uncertain: pd.DataFrame | None = None,
        notes: Sequence[str] = (),
        levels: Sequence[str] = (),
    ) -> None:
        self.frame = frame
        """The proved spans, in order of their start. The columns are `start`, `end` and `duration`
        in nanoseconds, `cpu`, `pid`, `comm`, and the analysis's own."""
        self.uncertain = with_bound(frame[:0]) if uncertain is None else uncertain
        """The spans that are seen but not proved, with the same columns and `bound`. The true
        length is "at least" or "at most" the `duration`."""
        self.excluded = excluded
        """This counts each span that is not in `frame` once, the uncertain ones too. The reasons
        are "lost" events, the "edge" of the recording or window, and an "unpaired" event."""
        self.title = title
        """This says what was measured."""
        self.by = ["stream", *by] if "stream" in frame else list(by)
        """These are the columns that `summary` groups by, unless it is told otherwise."""
        self.origin = origin
        """For results with waits, this is where they start: "waking", "wakeup" or "none"."""
        self.divided_by = divided_by
        """If the rows share out all of a CPU's or a task's time, this column says to what."""
        self.notes = list(notes)
        """These say whether the recording is filtered, or lacks CPUs or stretches of time."""
        self.levels = list(levels)
        """These columns hold for a row's whole time, so their statistics are weighted by it."""

    def __len__(self) -> int:
        return len(self.frame)

    def summary(
        self,
        by: str | Sequence[str] | None = None,
        of: str = "duration",
        *,
        statistics: Statistic | Sequence[Statistic] | None = None,
        over: Time | None = None,
    ) -> pd.DataFrame:
        """Give the statistics of the proved spans, for each group.

        :param by: The columns to group by. With `[]` there is one group. The default is `self.by`.
        :param of: The column to measure, such as "self_time". A depth or a frequency is weighted
            by the time for which it holds, and its `total` is that time.
        :param statistics: Any of count, total, mean, std, min and max, and any percentiles, such as
            "p99.9". The default is count, total, mean, p50, p90, p99 and max.
        :param over: A deadline, such as "1ms". The column `over` then counts the spans that exceed
            it. An uncertain span counts too if its least length does.
        :return: A row for each group, with the largest total first.
        :raises KeyError: If there is no such column.
        :raises ValueError: If there is no such statistic, or the deadline is no time.

        >>> waits = ks.analysis.wakeup_latency(trace)
        >>> waits.summary(by="comm").loc["hackbench", "max"].item()
        23928886
        >>> list(waits.summary(statistics=["min", "p99.9"], over="1ms"))
        ['min', 'p99.9', 'over']
        """
        keys, names = self.by if by is None else listed(by), checked(statistics)
        groups = groups_of(self.frame, keys)
        table = (of_levels if of in self.levels else of_samples)(groups, of, names)
        if over is not None:
            table = self._with_over(table, keys, of, parse_time(over))
            names.append("over")
        return table.sort_values("total", ascending=False, kind="stable")[names]

    def _with_over(
        self, table: pd.DataFrame, keys: list[str], of: str, deadline: int
    ) -> pd.DataFrame:
        """Add the column `over`, and a row for each group that has only late, unproved spans."""
        rows = self.frame[[*dict.fromkeys([*keys, of])]]
        is_late = (rows[of] > deadline).to_numpy(bool, na_value=False)
        if "state" in self.frame and "state" not in keys:
            is_late = is_late & (self.frame["state"] != "unknown").to_numpy(bool, na_value=True)
        rows = rows.assign(over=is_late)
        unproved = self.uncertain[self.uncertain["bound"] == "at least"]
        if of == "duration" and len(late := unproved[unproved[of] > deadline]):
            rows = joined(rows, late.assign(over=True))
        counts = groups_of(rows, keys)["over"].sum()
        table = table.reindex(counts.index).fillna({"count": 0, "total": 0})
        return table.astype({"count": int}).assign(over=counts)

    @property
    def known(self) -> pd.DataFrame:
        """These are the rows of `frame` whose `state`, if they have one, is not "unknown"."""
        frame = self.frame
        return frame[frame["state"].astype(object) != "unknown"] if "state" in frame else frame

    def worst(self, n: int = 10) -> pd.DataFrame:
        """Find the longest spans, whether they are proved or uncertain.

        :param n: How many to give. Time that is unknown does not compete.
        :return: Their rows, longest first, with `bound`: "exact", "at least" or "at most". An exact
            row has its label in `frame`, and the labels of the others follow those.

        >>> waits = ks.analysis.wakeup_latency(trace)
        >>> waits.worst(1)[["comm", "duration", "bound"]].values.tolist()
        [['hackbench', 23928886, 'exact']]
        """
        exact = with_bound(self.known.nlargest(n, "duration"))
        others = self.uncertain.nlargest(n, "duration")
        if len(exact) == n > 0:
            others = others[others["duration"] > exact["duration"].iloc[-1]]
        others = others.set_axis(others.index + len(self))
        found = pd.concat([each for each in (exact, others) if len(each)] or [exact])
        return with_used_categories(found.nlargest(n, "duration"), exact.select_dtypes("category"))

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """Lets pyarrow, Polars and DuckDB take `frame` as it is. Needs the extra `arrow`.

        The metadata key `ksharkpy` says what was measured and what was excluded.
        """
        from ksharkpy.tables.arrow import from_frame

        return from_frame(self.frame, account_of(self)).__arrow_c_stream__(requested_schema)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw bars of where the time went or, for samples, a histogram. It needs the extra `plot`.

        :param ax: The Axes to draw on. The default is those of a new figure.
        :return: The Axes.

        >>> ks.analysis.wakeup_latency(trace).plot().get_ylabel()
        'samples'
        """
        from ksharkpy.draw import latencies, shares

        if self.divided_by:
            return shares.share_bars(self.frame, self.divided_by, self.by, self.caption, ax)
        return latencies.histogram(
            self.known, self.uncertain, "duration", self.caption, PERCENTILES, ax
        )

    @property
    def caption(self) -> str:
        """This says what was measured, what was left out, and what the recording lacks."""
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in self.excluded.items())
        counts = f"{self.title}: {counted(len(self), 'interval')}; excluded: {reasons}"
        return printable("; ".join([counts, *self.notes]))

    def _printed(self) -> tuple[list[list[str]], list[str]]:
        """The cells of the summary, and the lines below it."""
        keys = printed_groups(self, self.by)
        summary = self.summary(keys)
        lengths = lengths_among(summary.columns, "duration", False)
        cells = cells_of(summary.rename_axis(keys or [""]).reset_index(), GROUPS_SHOWN, lengths)
        return cells, lines_about(outranking(self.uncertain, summary, keys), keys)

    def __repr__(self) -> str:
        cells, lines = self._printed()
        return "\n".join([self.caption, aligned(cells), *lines])

    def _repr_html_(self) -> str:
        return html_table(self.caption, *self._printed())


def account_of(result: Intervals) -> dict[str, Any]:
    """Say what was measured and what was left out, as plain values for JSON."""
    return {
        "analysis": result.title,
        "origin": result.origin,
        "excluded": {reason: int(count) for reason, count in result.excluded.items()},
        "notes": result.notes,
    }


def printed_groups(result: Intervals, keys: list[str]) -> list[str]:
    """A task often starts up before it raises its priority, and those waits say nothing of it."""
    frame = result.frame
    if "realtime" not in frame or "comm" not in keys or not frame["realtime"].any():
        return keys
    kinds = frame.groupby(keys, observed=True, dropna=False)["realtime"].nunique()
    return [*keys, "realtime"] if kinds.max() > 1 else keys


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
