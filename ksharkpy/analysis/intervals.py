"""What an analysis gives."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import pandas as pd
from numpy.typing import ArrayLike

from ksharkpy.algebra import combining, conditions, grouping, lookup, own_spans, totals
from ksharkpy.algebra.blind_spots import blind_spots_of
from ksharkpy.algebra.extent import Extent
from ksharkpy.algebra.frames import is_unknown
from ksharkpy.algebra.keys import Matching, require_columns
from ksharkpy.algebra.operand import Operand
from ksharkpy.analysis import folding
from ksharkpy.analysis.statistics import (
    PERCENTILES,
    Statistic,
    checked,
    groups_of,
    of_levels,
    of_samples,
)
from ksharkpy.analysis.uncertain import lines_about, outranking, with_bound
from ksharkpy.errors import ClockError
from ksharkpy.tables.cells import cells_of, lengths_among
from ksharkpy.tables.pandas import joined, with_used_categories
from ksharkpy.tables.table import Table
from ksharkpy.util.arguments import listed
from ksharkpy.util.forks import cached_property
from ksharkpy.util.text import aligned, counted, html_table, printable
from ksharkpy.util.times import Time, parse_time

if TYPE_CHECKING:
    from matplotlib.axes import Axes

GROUPS_SHOWN = 10
LEAST_MARGIN = 500
ROWS_WATCHED = 50_000
"""To see if a printed result has changed, so many rows are compared, and the sums of all."""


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
        extent: Extent | None = None,
    ) -> None:
        self.frame = frame
        """The proved spans, in order of their start. The columns are `start`, `end` and `duration`
        in nanoseconds, `cpu`, `pid`, `comm`, and the analysis's own."""
        if uncertain is not None:
            self.uncertain = uncertain
        self.excluded = excluded
        """This counts each span that is not in `frame` once, the uncertain ones too. The reasons
        are "lost" events, the "edge" of the recording or window, and an "unpaired" event."""
        self.title = title
        """This says what was measured."""
        self.by = [*dict.fromkeys(["stream", *by] if "stream" in frame else by)]
        """These are the columns that `summary` groups by, unless it is told otherwise."""
        self.origin = origin
        """For results with waits, this is where they start: "waking", "wakeup" or "none"."""
        self.divided_by = divided_by
        """If the rows share out all of a CPU's or a task's time, this column says to what."""
        self.notes = list(notes)
        """These say whether the recording is filtered, or lacks CPUs or stretches of time."""
        self.levels = list(levels)
        """These columns hold for a row's whole time, so their statistics are weighted by it."""
        self._extent = extent or Extent()
        self._last_print: tuple[Any, Any, tuple[list[list[str]], list[str]]] | None = None

    @cached_property
    def uncertain(self) -> pd.DataFrame:
        """These spans are seen but not proved. They have the same columns, and `bound`.

        The true length is "at least" or "at most" the `duration`.
        """
        return with_bound(self.frame[:0])

    @classmethod
    def from_frame(
        cls,
        frame: pd.DataFrame | Table,
        *,
        title: str = "spans",
        by: str | Sequence[str] = (),
        levels: str | Sequence[str] = (),
    ) -> "Intervals":
        """Make a result of your own spans, to summarize or to combine with others.

        They are taken to be complete, and to hold for any machine. A column `stream` ties each to
        one machine, a `state` of "unknown" keeps its meaning, and so does a column `bound`.

        :param frame: The spans, with `start`, `end` or `duration`, and any other columns. Times
            are integer nanoseconds, timedeltas or strings with a unit.
        :param title: What the spans are.
        :param by: The columns that `summary` groups by.
        :param levels: The columns whose statistics are weighted by time.
        :return: The spans, in order of their start. `frame` stays as it was.
        :raises KeyError: If a column is missing.
        :raises TypeError: If the times are floats, which have no clear unit.
        :raises ValueError: If a time is missing, or a span ends before it starts.

        >>> import pandas as pd
        >>> phases = pd.DataFrame({"start": ["7.3s"], "end": ["7.4s"], "phase": ["warm-up"]})
        >>> ks.analysis.Intervals.from_frame(phases).frame["duration"].tolist()
        [100000000]
        """
        proved, uncertain = own_spans.proved_and_uncertain(frame)
        require_columns(proved, [*listed(by), *listed(levels)], "the frame")
        excluded = {"lost": len(uncertain), "edge": 0, "unpaired": 0}
        return Intervals(
            proved, excluded, title, listed(by), uncertain=uncertain, levels=listed(levels)
        )

    def __len__(self) -> int:
        return len(self.frame)

    @property
    def is_signal(self) -> bool:
        """This says whether the rows are the steps of a `value`, as those of `signal` are."""
        return "value" in self.levels

    @property
    def _measured(self) -> str:
        return "value" if self.is_signal else "duration"

    def summary(
        self,
        by: str | Sequence[str] | None = None,
        of: str | None = None,
        *,
        statistics: Statistic | Sequence[Statistic] | None = None,
        over: Time | None = None,
    ) -> pd.DataFrame:
        """Give the statistics of the proved spans, for each group.

        :param by: The columns to group by. With `[]` there is one group. The default is `self.by`.
        :param of: The column to measure, such as "self_time". The default is "duration", or a
            signal's "value". That, a depth or a frequency is weighted by the time for which it
            holds, and its `total` is that time.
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
        groups, of = groups_of(self.frame, keys), self._measured if of is None else of
        table = (of_levels if of in self.levels else of_samples)(groups, of, names)
        if over is not None:
            table = self._with_over(table, keys, of, parse_time(over))
            names.append("over")
        table = table.sort_values("total", ascending=False, kind="stable")[names]
        table.attrs["statistics_of"] = of, of in self.levels  # `readable` must know the unit
        return table

    def _with_over(
        self, table: pd.DataFrame, keys: list[str], of: str, deadline: int
    ) -> pd.DataFrame:
        """Add the column `over`, and a row for each group that has only late, unproved spans."""
        rows = self.frame[[*dict.fromkeys([*keys, of])]]
        is_late = (rows[of] > deadline).to_numpy(bool, na_value=False)
        if "state" not in keys:
            is_late = is_late & ~is_unknown(self.frame)
        rows = rows.assign(over=is_late)
        unproved = self.uncertain[self.uncertain["bound"] == "at least"]
        if of == "duration" and len(late := unproved[unproved[of] > deadline]):
            rows = joined(rows, late.assign(over=True))
        counts = groups_of(rows, keys)["over"].sum()
        table = table.reindex(counts.index).fillna({"count": 0, "total": 0})
        return table.astype({"count": int}).assign(over=counts)

    @property
    def known(self) -> pd.DataFrame:
        """These are the rows of `frame` in which no `state`, or `state_2`, is "unknown"."""
        unknown = is_unknown(self.frame)
        return self.frame[~unknown] if unknown.any() else self.frame

    def _with_states(self) -> tuple[pd.DataFrame, pd.DataFrame]:
        """Give both tables for the algebra, which finds the unknown rows by their `state`."""
        return self.frame, self.uncertain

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

    def where(self, condition: str | ArrayLike) -> "Intervals":
        """Keep the rows that meet a condition. Time that was unknown stays so for what follows.

        :param condition: A query, as for `DataFrame.query`, or a boolean for each row of `frame`.
            A query also drops the uncertain rows and the unknown time that it rules out, such as
            those of other tasks. A mask cannot be applied to them, so they all stay.
        :return: The chosen rows, labelled from 0.
        :raises ValueError: If the query has a mistake, or the mask is of other rows.
        :raises TypeError: If the condition gives no booleans.

        >>> len(ks.analysis.wakeup_latency(trace).where("duration > 23_900_000"))
        1
        """
        caller = sys._getframe(1)
        variables = {**caller.f_globals, **caller.f_locals}
        return _result(conditions.where(_operand(self), condition, variables))

    def intersect(self, other: "Intervals", on: Matching | None = None) -> "Intervals":
        """Find each overlap of a span of this result with one of another.

        :param other: The other result. Rows of different machines never match.
        :param on: The columns that must be equal. It names those that both have, or maps this
            result's to the other's. By default, any two spans that share time overlap.
        :return: A row for each overlap, with the columns of both. A name that is taken gets "_2".
            An overlap with an unknown row is unknown, and one with an uncertain row is uncertain.
        :raises KeyError: If there is no such column.
        :raises TypeError: If `other` is no result, or a column of text is matched with numbers.

        >>> usage, handlers = ks.analysis.cpu_usage(trace), ks.analysis.interrupts(trace)
        >>> idle = usage.where("state == 'idle'").intersect(handlers, on="cpu")
        >>> idle.frame[["comm", "comm_2"]].drop_duplicates().values.tolist()
        [['<idle>', '<idle>']]
        """
        return _result(combining.intersect(_operand(self), _operand(other), on))

    def subtract(self, other: "Intervals", on: Matching | None = None) -> "Intervals":
        """Cut the spans of another result out of those of this one.

        :param other: The other result. Rows of different machines never match.
        :param on: The columns that must be equal, as in `intersect`.
        :return: The parts that remain, with this result's columns. A part in which `other` may
            have had a span that it does not show is not proved, and goes to `uncertain`.
        :raises KeyError: If there is no such column.
        :raises TypeError: If `other` is no result, or a column of text is matched with numbers.

        >>> usage, handlers = ks.analysis.cpu_usage(trace), ks.analysis.interrupts(trace)
        >>> len(usage.subtract(handlers, on="cpu").intersect(handlers, on="cpu"))
        0
        """
        return _result(combining.subtract(_operand(self), _operand(other), on))

    def union(self, by: str | Sequence[str] | None = None) -> "Intervals":
        """Join the spans that overlap or touch, so that no time counts twice.

        :param by: The columns whose values make a group. By default each machine is one group.
        :return: Each group's stretches, with the columns in `by`. If the result has states,
            `state` is "unknown" where a group has only unknown rows.
        :raises KeyError: If there is no such column.

        >>> list(ks.analysis.interrupts(trace).union(by="cpu").frame)
        ['start', 'end', 'duration', 'cpu']
        """
        return _result(grouping.union(_operand(self), by))

    def overlaps(self, by: str | Sequence[str] | None = None) -> "Intervals":
        """Count how many spans are open at each moment.

        :param by: The columns whose values make a group. By default each machine is one group.
        :return: Steps that fill each group's time, with the count as `depth`. Where spans may be
            missing, `state` is "unknown" and there is no `depth`. `at_least` always counts the
            proved spans.
        :raises KeyError: If there is no such column.

        >>> busy = ks.analysis.cpu_usage(trace).where("state == 'running'").overlaps()
        >>> int(busy.frame["depth"].max())
        4
        """
        return _result(grouping.overlaps(_operand(self), by))

    def bins(
        self, width: Time, by: str | Sequence[str] | None = None, of: str | None = None
    ) -> pd.DataFrame:
        """Cut the time into bins, and add up the spans in each. A span is split at their edges.

        :param width: The length of a bin, such as "10ms". The first starts with the recording or
            the view, and the last may be shorter.
        :param by: The columns whose values make a group. By default each machine is one group.
        :param of: A column of numbers, such as "frequency", of which to give the mean too.
        :return: A row for each bin of each group, with `start`, `end` and the columns in `by`.
            `duration` sums the proved spans, and `share` divides that by the bin's length.
            `unknown` is the time in which spans may be missing; if nothing else is in the bin,
            `share` is NaN. The mean of `of` is weighted by time, and has that column's name.
        :raises KeyError: If there is no such column.
        :raises TypeError: If `of` holds no numbers, or the width is a float.
        :raises ValueError: If the width is no time, or would make over 50 million rows.

        >>> busy = ks.analysis.cpu_usage(trace).where("state == 'running'")
        >>> list(busy.bins("10ms", by="cpu"))
        ['start', 'end', 'cpu', 'duration', 'share', 'unknown']
        """
        return totals.in_bins(_operand(self), width, by, of)

    def lookup(self, rows: Table | pd.DataFrame, on: Matching | None = None) -> pd.DataFrame:
        """Find the span that is in force at each record.

        :param rows: A matrix, an event table or a DataFrame of the same trace, with `ts`.
        :param on: The columns that must be equal. It names those that both have, or maps this
            result's to the records'. If the records have no `cpu` or `pid`, their `common_cpu` or
            `common_pid` is meant.
        :return: A row for each record, with the columns of its span; of several, the one that
            started last. Without a proved span they are missing, and `unknown` says whether there
            may have been one.
        :raises KeyError: If there is no such column.
        :raises ValueError: If the spans are of several machines, and the records name no stream.

        >>> ks.analysis.cpu_usage(trace).lookup(trace["sched_switch"], on="cpu").loc[1, "comm"]
        'ksoftirqd/1'
        """
        return lookup.lookup(_operand(self), rows, on)

    def folded(self, *, by: str | Sequence[str] = (), column: str = "stack") -> str:
        """Write the stacks in the format of FlameGraph, which speedscope and others read too.

        :param by: Columns, such as "comm", whose values become the outermost frames.
        :param column: The column of stacks, such as "waker_stack".
        :return: A line for each distinct stack, with a space and the nanoseconds of its proved
            spans. Those without a stack are under "[no stack]".
        :raises ValueError: If the result has no stacks.

        >>> sleeps = ks.analysis.off_cpu(ks.open(ks.sample("stacks")).select(pids="rcu_preempt"))
        >>> sleeps.folded().split(";")[:3]
        ['ret_from_fork_asm', 'ret_from_fork', 'kthread']
        """
        return folding.folded(self, by, column)

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """Lets pyarrow, Polars and DuckDB take `frame` as it is. Needs the extra `arrow`.

        The metadata key `ksharkpy` says what was measured and what was excluded.
        """
        from ksharkpy.tables.arrow import from_frame

        return from_frame(self.frame, account_of(self)).__arrow_c_stream__(requested_schema)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw a histogram of samples, steps of a signal, or else bars. It needs the extra `plot`.

        :param ax: The Axes to draw on. The default is those of a new figure.
        :return: The Axes.

        >>> ks.analysis.wakeup_latency(trace).plot().get_ylabel()
        'samples'
        """
        from ksharkpy.draw import latencies, shares, steps

        if self.is_signal:
            return steps.step_lines(each_signal(self), self.caption, ax)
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
        """The cells of the summary, and the lines below it. They are kept until the rows change."""
        tables = self.frame, self.uncertain
        samples = [each[:: len(each) // ROWS_WATCHED + 1].copy() for each in tables]
        sums = [(len(each), each["duration"].sum(), each[self._measured].sum()) for each in tables]
        state, last = (sums, [*self.by]), self._last_print
        if not last or last[0] != state or not all(map(pd.DataFrame.equals, samples, last[1])):
            self._last_print = last = state, samples, self._summarized()
        return last[2]

    def _summarized(self) -> tuple[list[list[str]], list[str]]:
        keys = printed_groups(self, self.by)
        summary = self.summary(keys)
        lengths = lengths_among(summary.columns, self._measured, self.is_signal)
        cells = cells_of(summary.rename_axis(keys or [""]).reset_index(), GROUPS_SHOWN, lengths)
        return cells, [] if self.is_signal else lines_about(
            outranking(self.uncertain, summary, keys), keys
        )

    def __repr__(self) -> str:
        cells, lines = self._printed()
        return "\n".join([self.caption, aligned(cells), *lines])

    def _repr_html_(self) -> str:
        return html_table(self.caption, *self._printed())


def _operand(result: Intervals) -> Operand:
    if not isinstance(result, Intervals):
        raise TypeError(
            f"this takes Intervals, not a {type(result).__name__}: see Intervals.from_frame"
        )
    frame, uncertain, extent = *result._with_states(), result._extent
    if frame["start"].hasnans:
        raise ClockError(f"{result.title}: the trace has no stamps, so the spans have no times")
    spots = blind_spots_of(extent, frame, uncertain, result.by, result.levels)
    return Operand(
        frame,
        uncertain,
        dict(result.excluded),
        extent.machines,
        spots,
        result.title,
        result.by,
        result.levels,
        result.notes,
        result.origin,
        result.divided_by,
    )


def _result(found: Operand) -> Intervals:
    return Intervals(
        found.frame,
        found.excluded,
        found.title,
        found.by,
        found.origin,
        found.divided_by,
        uncertain=found.uncertain,
        notes=found.notes,
        levels=found.levels,
        extent=Extent(found.machines, blind_spots=tuple(found.blind_spots)),
    )


def each_signal(result: Intervals) -> dict[str, pd.DataFrame]:
    """Give the known steps of each of a signal's keys, under a label for it."""
    frame = result.known[result.known["value"].notna()]
    if not result.by:
        return {"": frame} if len(frame) else {}
    signals = {}
    for key, rows in groups_of(frame, result.by):
        words = (
            str(value) if name == "name" else f"{name}={value}"
            for name, value in zip(result.by, key, strict=True)
        )
        signals[" ".join(words)] = rows
    return signals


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
