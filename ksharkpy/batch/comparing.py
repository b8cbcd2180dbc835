"""Two sets of runs, side by side."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.analysis.by_name import Analysis, AnalysisName
from ksharkpy.analysis.scheduling import Origin
from ksharkpy.analysis.statistics import STATISTICS, Statistic
from ksharkpy.batch.running import Cluster
from ksharkpy.batch.summaries import ROWS_SHOWN, Question, Summaries, gather, with_options
from ksharkpy.errors import Error
from ksharkpy.tables.cells import LENGTHS, cells_of
from ksharkpy.trace.file_sets import OpenOptions, Paths
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import aligned, html_table

SIDES = ("base", "new")
CHANGES = ("change", "change_low", "change_high")


def _measure(title: str, origin: str | None) -> str:
    return f"{title} with origin {origin}" if origin and origin not in title else title


def _check_alike(sides: dict[str, Summaries]) -> None:
    for name, side in sides.items():
        if not side.runs:
            raise Error(f"no {name} run could be read: {'; '.join(side.errors.values())}")
    ways: dict[tuple[str, str | None], str] = {}
    for side in sides.values():
        for file, run in zip(side.files["file"], side.runs, strict=True):
            ways.setdefault((run.title, run.origin), file)
    if len(ways) > 1:
        found = ", and ".join(f"{file} has {_measure(*way)}" for way, file in ways.items())
        raise Error(
            f"the runs were measured differently: {found}. "
            "Record the same events in all, or choose one that all have with origin=."
        )


def _over_runs(side: Summaries, statistic: Statistic) -> pd.DataFrame:
    """For each group, find the number of runs, the statistic's mean, and that mean's variance."""
    values = side.frame.astype({statistic: float}).groupby(side.by, dropna=False)[statistic]
    table = values.agg(runs="count", mean="mean", spread="var")
    if statistic in ("count", "total"):  # a run without the group had none of it
        runs, present = len(side.runs), table["runs"]
        squares = table["spread"].fillna(0) * (present - 1)
        squares += table["mean"] ** 2 * present * (runs - present) / runs
        spread = squares / (runs - 1) if runs > 1 else np.nan
        table = table.assign(mean=table["mean"] * present / runs, spread=spread, runs=runs)
    return table.assign(variance=table["spread"] / table["runs"])


def _margins(base: pd.DataFrame, new: pd.DataFrame, confidence: float) -> Any:
    """Compute half the width of Welch's interval for the difference of two means."""
    from scipy.special import stdtrit

    variance = base["variance"] + new["variance"]
    freedom = variance**2 / sum(side["variance"] ** 2 / (side["runs"] - 1) for side in (base, new))
    return stdtrit(freedom.fillna(1), (1 + confidence) / 2) * np.sqrt(variance)


class Comparison:
    """A Comparison holds what `compare` found. Print it for a table."""

    def __init__(
        self,
        base: Summaries,
        new: Summaries,
        statistic: Statistic,
        confidence: float,
        is_time: bool,
    ) -> None:
        self.base = base
        """These are the Summaries of the runs before the change."""
        self.new = new
        """These are the Summaries of the runs after the change."""
        self.statistic = statistic
        """This statistic was compared."""
        self.confidence = confidence
        """This is the confidence level of the intervals."""
        self.errors = base.errors | new.errors
        """This maps each file that failed, and was left out, to the reason."""
        self.excluded = {"base": base.excluded, "new": new.excluded}
        """For "base" and for "new", this counts the samples that were left out, by the reason."""
        self.has_intervals = min(len(base.runs), len(new.runs)) > 1
        """This is True if each side has two runs or more, which confidence intervals need."""
        self._lengths = (*SIDES, *CHANGES) if is_time else ()
        before, after = _over_runs(base, statistic).align(_over_runs(new, statistic), axis=0)
        frame = pd.DataFrame({"base": before["mean"], "new": after["mean"]})
        margins = _margins(before, after, confidence)
        frame["change"] = frame["new"] - frame["base"]
        frame["change_low"] = frame["change"] - margins
        frame["change_high"] = frame["change"] + margins
        for name in CHANGES:
            percent = 100 * frame[name] / frame["base"].abs()
            frame[name.replace("change", "percent")] = percent.mask(frame[name] == 0, 0)
        for name, table in zip(SIDES, (before, after), strict=True):
            frame[f"{name}_runs"] = table["runs"].fillna(0).astype(int)
        self.frame = frame.sort_values("percent", ascending=False, kind="stable").reset_index()
        """This has a row for each group, with the largest rise first.

        `base` and `new` are the means of the statistic over each side's runs, and `change` is
        their difference. `change_low` and `change_high` are Welch's confidence interval for it.
        `percent`, `percent_low` and `percent_high` are those three as percentages of `base`.
        `base_runs` and `new_runs` count the runs that each mean is taken over.
        """

    def regressions(self, above: float) -> pd.DataFrame:
        """Pick the groups whose statistic rose by more than a percentage.

        If there are confidence intervals, a group's interval must also lie above zero.

        :param above: The percentage, such as 10.
        :return: Those rows of `frame`.
        :raises Error: If no group has samples on both sides.

        >>> len(ks.batch.compare(ks.sample(), ks.sample()).regressions(above=10))
        0
        """
        frame = self.frame
        if frame["change"].isna().all():
            raise Error("no group has samples on both sides, so nothing can be compared")
        return frame[
            (frame["percent"] > above) & ((frame["change_low"] > 0) | (not self.has_intervals))
        ]

    @property
    def caption(self) -> str:
        """This is one line on what was compared, and with what confidence."""
        interval = (
            f"{self.confidence * 100:g}% intervals across runs"
            if self.has_intervals
            else "no confidence interval, as that takes two runs on each side"
        )
        return f"the change in {self.statistic}, with {interval}"

    @property
    def notes(self) -> list[str]:
        """This has a line for each side, on what was measured and what was left out."""
        return [
            f"{name}: {line}"
            for name, side in zip(SIDES, (self.base, self.new), strict=True)
            for line in (side.caption, *side.warnings)
        ]

    def cells(self, most: int | None = None) -> list[list[str]]:
        """Format the table for people to read, with units.

        :param most: The greatest number of groups to show. The default is all of them.
        :return: The header and then each group's row, as lists of strings.

        >>> ks.batch.compare(ks.sample(), ks.sample(), by=[]).cells()[0]
        ['group', 'base', 'new', 'change', 'percent', 'base_runs', 'new_runs']
        """
        hidden = ["change_low", "change_high"]
        if not self.has_intervals:
            hidden += ["percent_low", "percent_high"]
        return cells_of(self.frame.drop(columns=hidden), most, self._lengths)

    def __repr__(self) -> str:
        return "\n".join(
            [self.caption, aligned(self.cells(ROWS_SHOWN)), *self.notes, *self.errors.values()]
        )

    def _repr_html_(self) -> str:
        return html_table(
            self.caption, self.cells(ROWS_SHOWN), [*self.notes, *self.errors.values()]
        )


def compare(
    base: Paths,
    new: Paths,
    analysis: AnalysisName | Analysis = "wakeup_latency",
    statistic: Statistic = "p99",
    by: str | Sequence[str] | None = None,
    confidence: float = 0.95,
    of: str = "duration",
    select: Mapping[str, Any] | None = None,
    salvage: bool = False,
    buffers: Sequence[str] | None = None,
    client: Cluster = None,
    progress: bool | None = None,
    *,
    origin: Origin | None = None,
    **options: Any,
) -> Comparison:
    """Find how a statistic of each group changes from one set of runs to another.

    A run is one file. Samples within a run are not independent, so each run gives one value for
    each group, and the confidence intervals are taken across runs.

    :param base: The runs before the change, as files, folders or globs.
    :param new: The runs after the change, in the same forms.
    :param analysis: The name of an analysis, or a function from a Trace to Intervals.
    :param statistic: The column of the summaries to compare.
    :param by: The columns to group by. An empty list makes one group. The default is the
        analysis's own grouping, with tasks by name, as pids differ from run to run.
    :param confidence: The confidence level of the intervals, between 0 and 1.
    :param of: The column of integers that the statistic is taken of.
    :param select: Arguments for `Trace.select`, to apply to each file.
    :param salvage: Whether to read the intact records of damaged files, as in `ks.open`.
    :param buffers: The buffers to read from each file, as in `ks.open`.
    :param client: Where to run, as in `summarize`.
    :param progress: Whether to show a progress bar, as in `Trace.load_matrix`.
    :param origin: The event at which a wait starts, for an analysis that takes an `origin`.
    :param options: Further arguments for the analysis.
    :return: A Comparison, whose `frame` has a row for each group.
    :raises Error: If a side has no readable run, or the runs were measured from different events.
    :raises ValueError: If the analysis, its options, the statistic or the confidence is not valid.

    >>> ks.batch.compare(ks.sample(), ks.sample(), by=[]).frame["change"].tolist()
    [0.0]
    """
    if statistic not in STATISTICS:
        raise ValueError(f"the statistic is one of {', '.join(STATISTICS)}, not {statistic!r}")
    if not 0 < confidence < 1:
        raise ValueError(f"the confidence lies between 0 and 1, and is not {confidence}")
    open_options = OpenOptions(select or {}, salvage, buffers)
    keys = None if by is None else listed(by)
    analyse = with_options(analysis, origin, options)
    question = Question(analyse, open_options, keys, of, keeps_pids=False)
    before, after = (gather(question, paths, client, progress) for paths in (base, new))
    _check_alike({"base": before, "new": after})
    return Comparison(before, after, statistic, confidence, statistic != "count" and of in LENGTHS)
