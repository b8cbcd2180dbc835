"""Two sets of runs, side by side."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from ksharkpy.analysis.by_name import Analysis, AnalysisName
from ksharkpy.analysis.scheduling import Origin
from ksharkpy.analysis.statistics import STATISTICS, Statistic, checked
from ksharkpy.batch.changes import SIDES, Changes
from ksharkpy.batch.figures import Tolerance
from ksharkpy.batch.gates import empty_runs, is_time, unmatched
from ksharkpy.batch.running import Cluster
from ksharkpy.batch.runs import Question
from ksharkpy.batch.summaries import ROWS_SHOWN, Summaries, gather, with_options
from ksharkpy.batch.verdicts import ALL_RUNS, CANNOT_TELL, REGRESSION, Case, Verdict, group_name
from ksharkpy.errors import Error
from ksharkpy.tables.cells import cells_of
from ksharkpy.trace.file_sets import OpenOptions, Paths, Source, Sources, named_sources
from ksharkpy.util.arguments import AnyPath, listed
from ksharkpy.util.text import aligned, counted, html_table, printable

ONE_RUN = (
    "one run on a side cannot tell a change from noise. "
    "Record at least two of each, and better four, or check a budget."
)
SHARED = "both sides have {} of the runs, which hides a change. Give each run to one side only."


def _count_shared(base: list[Source], new: list[Source]) -> int:
    """Count the runs on both sides. Holding a set against itself is a fair trial, and gives 0."""
    distinct = len(named_sources([*base, *new]))
    return 0 if distinct == len(base) == len(new) else len(base) + len(new) - distinct


def _measure(title: str, origin: str | None) -> str:
    return f"{title} with origin {origin}" if origin and origin not in title else title


def _check_alike(sides: dict[str, Summaries]) -> None:
    for name, side in sides.items():
        if not side.runs:
            first, *others = side.errors.values()
            more = f" ({counted(len(others), 'more run')} failed too)" if others else ""
            raise Error(f"no {name} run could be read: {first}{more}")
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


class Comparison:
    """A Comparison holds what `compare` found. Print it for a table."""

    def __init__(
        self,
        base: Summaries,
        new: Summaries,
        statistic: Statistic,
        confidence: float,
        of: str,
        tolerance: Tolerance,
        shared_runs: int = 0,
    ) -> None:
        self._shared_runs = shared_runs
        self.base = base
        """These are the Summaries of the runs before the change."""
        self.new = new
        """These are the Summaries of the runs after the change."""
        self.statistic = statistic
        """This statistic was compared."""
        self.confidence = confidence
        """This is the confidence level of the intervals, for all groups together."""
        self.errors = base.errors | new.errors
        """This maps each file that failed, and was left out, to the reason."""
        self.excluded = {"base": base.excluded, "new": new.excluded}
        """For "base" and for "new", this counts the samples that were left out, by the reason."""
        self._changes = Changes(base, new, statistic, confidence, tolerance)
        self._is_time = is_time(statistic, of, base)
        self.has_intervals = self._changes.has_intervals
        """This is True if each side has two runs or more, which confidence intervals need."""
        ordered = self._changes.table().sort_values("ratio", ascending=False, kind="stable")
        self._order = ordered.index.tolist()
        self.frame = ordered.reset_index(drop=True)
        """This has a row for each group, with the largest rise first.

        `base` and `new` are the means of the statistic over `base_runs` and `new_runs` runs.
        `change` is their difference, and `percent` is that as a percentage of `base`. The gate
        tests `ratio`, that of the geometric means. `percent_low` and `percent_high` are its
        confidence interval as a rise, and `change_low` and `change_high` are those shares of
        `base`. `p_value` is for a rise, and is adjusted for the number of groups.
        `percent_detectable` is the least rise that runs like these show nine times in ten.
        """

    def _cases(self, above: float) -> list[Case]:
        if not above >= 0:
            raise ValueError(f"above is a percentage of 0 or more, not {above}")
        cases = self._changes.cases(above, self._is_time)
        return [cases[number] for number in self._order]

    def judge(self, above: float) -> Verdict:
        """Decide whether the change passes, is a regression, or these runs cannot tell.

        :param above: A group's `ratio` must rise by more than this percentage, such as 10, and its
            interval must lie above zero, for a regression.
        :return: A Verdict, with a case for each group.
        :raises ValueError: If the percentage is negative.

        >>> found = ks.batch.compare(ks.sample(), ks.sample()).judge(above=10)
        >>> found.verdict, found.status
        ('cannot tell', 3)
        """
        cases = self._cases(above)
        if not self.has_intervals:
            cases = [Case(ALL_RUNS, CANNOT_TELL, ONE_RUN)]
        if self._shared_runs:
            cases = [Case(ALL_RUNS, CANNOT_TELL, SHARED.format(self._shared_runs)), *cases]
        sides = self.base, self.new
        cases = [*unmatched(*sides), *empty_runs(self.base), *empty_runs(self.new), *cases]
        title = f"{self.statistic} may rise by {above:g}% for {self.base.title}"
        return Verdict(title, cases, self.notes, self.errors)

    def regressions(self, above: float) -> pd.DataFrame:
        """Pick the groups that `judge` finds to be regressions.

        There are none if the runs cannot tell, so let `judge` decide whether a change passes.

        :param above: The percentage, such as 10.
        :return: Those rows of `frame`.
        :raises Error: If a side has no samples at all.

        >>> len(ks.batch.compare(ks.sample(), ks.sample()).regressions(above=10))
        0
        """
        if any(len(empty_runs(side)) == len(side.runs) for side in (self.base, self.new)):
            raise Error("no group has samples on both sides, so nothing can be compared")
        return self.frame[[case.verdict == REGRESSION for case in self._cases(above)]]

    def _sensitivity(self) -> list[str]:
        rises = self.frame["percent_detectable"].dropna()
        if len(rises) == 0:
            return []
        line = f"The smallest change that these runs could have shown is {rises.median():+,.1f}%"
        if len(rises) > 1:
            noisiest = group_name(
                self.frame.loc[[rises.idxmax()]].to_dict("records")[0], self.base.by
            )
            line += f" for the median group, and {rises.max():+,.1f}% for the noisiest, {noisiest}"
        return [printable(f"{line}.")]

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
        """These say how small a change would show, and what each side measured and left out."""
        return self._sensitivity() + [
            f"{name}: {line}"
            for name, side in zip(SIDES, (self.base, self.new), strict=True)
            for line in (side.caption, *side.warnings)
        ]

    def cells(self, most: int | None = None) -> list[list[str]]:
        """Format the table for people to read, with units.

        :param most: The greatest number of groups to show. The default is all of them.
        :return: The header and then each group's row, as lists of strings.

        >>> ks.batch.compare(ks.sample(), ks.sample(), by=[]).cells()[0]
        ['group', 'base', 'new', 'change', 'percent', 'base_runs', 'new_runs', 'ratio']
        """
        hidden = ["change_low", "change_high", "p_value"]
        if not self.has_intervals:
            hidden += ["percent_low", "percent_high", "percent_detectable"]
        lengths = (*SIDES, "change") if self._is_time else ()
        return cells_of(self.frame.drop(columns=hidden), most, lengths)

    def __repr__(self) -> str:
        return "\n".join(
            [self.caption, aligned(self.cells(ROWS_SHOWN)), *self.notes, *self.errors.values()]
        )

    def _repr_html_(self) -> str:
        return html_table(
            self.caption, self.cells(ROWS_SHOWN), [*self.notes, *self.errors.values()]
        )


def compare(
    base: Sources,
    new: Sources,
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
    min_samples: int = 1,
    max_excluded: float | None = None,
    origin: Origin | None = None,
    kallsyms: AnyPath | None = None,
    symbols: Paths | None = None,
    **options: Any,
) -> Comparison:
    """Find how a statistic of each group changes from one set of runs to another.

    A run is one file or Trace. Samples within a run are not independent, so each run gives one
    value for each group, and the confidence intervals are taken across runs.

    :param base: The runs before the change, as files, folders, globs, Traces or views.
    :param new: The runs after the change, in the same forms.
    :param analysis: The name of an analysis, or a function from a Trace to Intervals.
    :param statistic: What to compare: count, total, mean, std, min, max, or any
        percentile, such as "p99.9".
    :param by: The columns to group by. An empty list makes one group. The default is the
        analysis's own grouping, with tasks by name, as pids differ from run to run.
    :param confidence: The confidence level of the intervals, between 0 and 1.
    :param of: The column of numbers that the statistic is taken of.
    :param select: Arguments for `Trace.select`, to apply to each file.
    :param salvage: Whether to read the intact records of damaged files, as in `ks.open`.
    :param buffers: The buffers to read from each file, as in `ks.open`.
    :param kallsyms: The kernel's symbols for each file, as in `ks.open`.
    :param symbols: The programs' symbols for each file, as in `ks.open`.
    :param client: Where to run, as in `summarize`.
    :param progress: Whether to show a progress bar, as in `Trace.load_matrix`.
    :param min_samples: The gate cannot tell about a group that has fewer samples in a run.
    :param max_excluded: The gate cannot tell about a group of which a greater percentage may be
        missing. The default is 5, or the share above a percentile if that is less: 1 for p99,
        and 0 for max.
    :param origin: The event at which a wait starts, for an analysis that takes an `origin`.
    :param options: Further arguments for the analysis.
    :return: A Comparison. Its `frame` has a row for each group, and `judge` is the gate.
    :raises Error: If a side has no readable run, or the runs were measured from different events.
    :raises ValueError: If the analysis, its options, the statistic or the confidence is not valid.

    >>> ks.batch.compare(ks.sample(), ks.sample(), by=[]).frame["change"].tolist()
    [0.0]
    """
    judged, tolerance = checked([statistic]), Tolerance(min_samples, max_excluded)
    if not 0 < confidence < 1:
        raise ValueError(f"the confidence lies between 0 and 1, and is not {confidence}")
    open_options = OpenOptions(select or {}, salvage, buffers, kallsyms, symbols)
    keys = None if by is None else listed(by)
    analyse = with_options(analysis, origin, options)
    question = Question(
        analyse,
        open_options,
        keys,
        of,
        statistics=checked([*STATISTICS, statistic]),
        judged=judged,
        keeps_pids=False,
    )
    sides = [[*named_sources(paths).values()] for paths in (base, new)]
    before, after = (gather(question, side, client, progress) for side in sides)
    _check_alike({"base": before, "new": after})
    return Comparison(
        before, after, statistic, confidence, question.of, tolerance, _count_shared(*sides)
    )
