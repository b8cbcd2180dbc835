"""The gate that needs no baseline: limits that every group of every run must keep."""

import operator
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ksharkpy.analysis.by_name import Analysis, AnalysisName
from ksharkpy.analysis.scheduling import Origin
from ksharkpy.analysis.statistics import Statistic, checked
from ksharkpy.batch.figures import LOSSES, STALL_FACTOR, Tolerance, at_most, stall, unproved
from ksharkpy.batch.gates import ADDITIVE, empty_runs, figures_in, is_time, unmatched, value_text
from ksharkpy.batch.running import Cluster
from ksharkpy.batch.runs import Question
from ksharkpy.batch.summaries import Summaries, gather, with_options
from ksharkpy.batch.verdicts import CANNOT_TELL, PASS, REGRESSION, Case, Verdict, group_name
from ksharkpy.trace.file_sets import OpenOptions, Paths, Sources
from ksharkpy.util.arguments import AnyPath, listed
from ksharkpy.util.text import duration_text
from ksharkpy.util.times import parse_time

RELATIONS = {"<=": operator.le, "<": operator.lt, ">=": operator.ge, ">": operator.gt}
BUDGET = re.compile(r"\s*([\w.]+)\s*([<>]=?)\s*(-?(?:\d+\.?\d*|\.\d+))\s*([^\W\d]*)\s*")


class Budget(NamedTuple):
    text: str
    statistic: Statistic
    relation: str
    limit: float
    has_unit: bool

    def allows(self, value: float) -> bool:
        return RELATIONS[self.relation](value, self.limit)


def _parsed(text: str) -> Budget:
    if not (match := BUDGET.fullmatch(str(text))):
        raise ValueError(f"{text!r} is no budget: write one such as 'p99.9<200us' or 'count>=1000'")
    statistic, relation, number, unit = match.groups()
    limit = parse_time(number + unit) if unit else float(number)
    return Budget("".join(match.groups()), checked(statistic)[0], relation, limit, bool(unit))


def _judged(budget: Budget, row: dict[Any, Any], tolerance: Tolerance) -> tuple[str, str]:
    """Give the verdict on one group of one run, and the reason."""
    value, upper = row[budget.statistic], row[tolerance.upper(budget.statistic)]
    is_ceiling = budget.relation.startswith("<")
    loss = tolerance.too_lossy(row, budget.statistic)
    found = f"the {budget.statistic} is {value_text(value, budget.has_unit)} in {row['file']}"
    # What is lost cannot excuse a broken ceiling, but it may be what a floor lacks.
    is_broken = not np.isnan(value) and not budget.allows(value)
    if is_broken and (is_ceiling or not (loss or budget.allows(upper))):
        return REGRESSION, found
    if doubt := loss or tolerance.too_few(row):
        return CANNOT_TELL, doubt
    if np.isnan(value):
        return CANNOT_TELL, f"one sample in {row['file']} has no spread. Record for longer."
    stalled = stall(row, "longest_open", budget.statistic)
    if is_ceiling and stalled > STALL_FACTOR * budget.limit:
        return CANNOT_TELL, (
            f"{found}, but it then stalls for at least {duration_text(stalled)}, and gives no "
            "samples meanwhile. Find out why, or end the window before that."
        )
    return (CANNOT_TELL, unproved(row)) if is_broken or not budget.allows(upper) else (PASS, found)


def _with_absent(figures: pd.DataFrame, keys: list[str], statistic: Statistic) -> pd.DataFrame:
    """Add a row of 0 for each run that lacks a group, with the worst losses of that run."""
    losses = figures.groupby("file", as_index=False)[[*LOSSES]].max()
    every = figures[keys].drop_duplicates().merge(losses, how="cross")
    every = every.merge(figures[[*keys, "file"]], how="left", indicator=True)
    absent = every[every["_merge"] == "left_only"].drop(columns="_merge")
    zeros = dict.fromkeys(["samples", "bounded", statistic, at_most(statistic)], 0)
    return pd.concat([figures, absent.assign(**zeros)]) if len(absent) else figures


def _cases(budget: Budget, found: Summaries, tolerance: Tolerance) -> list[Case]:
    """Judge each group by its worst run."""
    figures = figures_in(found)
    if len(figures) == 0:
        return []
    if not figures["is_idle"].all():
        figures = figures[~figures["is_idle"]]
    if budget.statistic in ADDITIVE and not budget.allows(0) and budget.relation.startswith(">"):
        figures = _with_absent(figures, found.by, budget.statistic)
    figures = figures.sort_values(budget.statistic, ascending=budget.relation.startswith(">"))
    groups: dict[str, dict[str, str]] = {}
    for row in figures.to_dict("records"):
        verdict, reason = _judged(budget, row, tolerance)
        groups.setdefault(group_name(row, found.by), {}).setdefault(verdict, reason)
    cases = []
    for group, reasons in groups.items():
        verdict = next(each for each in (REGRESSION, CANNOT_TELL, PASS) if each in reasons)
        cases.append(Case(f"{budget.text} for {group}", verdict, reasons[verdict]))
    return cases


class Check(Verdict):
    """A Check is the Verdict that `check` gives, with the summaries of the runs."""

    def __init__(self, found: Summaries, budgets: Sequence[Budget], tolerance: Tolerance) -> None:
        cases = [case for budget in budgets for case in _cases(budget, found, tolerance)]
        title = f"{', '.join(budget.text for budget in budgets)} for {found.title or 'no result'}"
        notes = [found.caption, *found.warnings]
        super().__init__(
            title, [*unmatched(found), *empty_runs(found), *cases], notes, found.errors
        )
        self.summaries = found
        """These are the Summaries of the runs."""


def check(
    paths: Sources,
    budgets: str | Sequence[str],
    analysis: AnalysisName | Analysis = "wakeup_latency",
    *,
    by: str | Sequence[str] | None = None,
    of: str = "duration",
    min_samples: int = 1,
    max_excluded: float | None = None,
    select: Mapping[str, Any] | None = None,
    salvage: bool = False,
    buffers: Sequence[str] | None = None,
    client: Cluster = None,
    progress: bool | None = None,
    origin: Origin | None = None,
    kallsyms: AnyPath | None = None,
    symbols: Paths | None = None,
    **options: Any,
) -> Check:
    """Check that every group of every run keeps its budgets. This needs no baseline.

    :param paths: The runs, as files, folders, globs, Traces or views.
    :param budgets: One or more limits, such as "p99.9<200us", "max<=1ms" or "count>1000". A limit
        on a time needs a unit.
    :param analysis: The name of an analysis, or a function from a Trace to Intervals.
    :param by: The columns to group by, as in `compare`.
    :param of: The column of numbers that the statistics are taken of.
    :param min_samples: A group with fewer samples in a run cannot pass.
    :param max_excluded: The percentage of a group that may be excluded, as in `compare`.
    :param select: Arguments for `Trace.select`, to apply to each file.
    :param salvage: Whether to read the intact records of damaged files, as in `ks.open`.
    :param buffers: The buffers to read from each file, as in `ks.open`.
    :param kallsyms: The kernel's symbols for each file, as in `ks.open`.
    :param symbols: The programs' symbols for each file, as in `ks.open`.
    :param client: Where to run, as in `summarize`.
    :param progress: Whether to show a progress bar, as in `Trace.load_matrix`.
    :param origin: The event at which a wait starts, for an analysis that takes an `origin`.
    :param options: Further arguments for the analysis.
    :return: A Verdict, with a case for each budget and group. A broken budget is a "regression".
    :raises ValueError: If a budget, the analysis or its options are not valid.

    >>> found = ks.batch.check(ks.sample(), ["p50<1ms", "max<1ms"], select={"pids": "cyclictest"})
    >>> found.status, found.frame[["name", "verdict"]].values.tolist()
    (1, [['max<1ms for cyclictest', 'regression'], ['p50<1ms for cyclictest', 'pass']])
    """
    limits = [*dict.fromkeys(map(_parsed, listed(budgets)))]
    if not limits:
        raise ValueError("the list of budgets is empty")
    tolerance = Tolerance(min_samples, max_excluded)
    question = Question(
        with_options(analysis, origin, options),
        OpenOptions(select or {}, salvage, buffers, kallsyms, symbols),
        None if by is None else listed(by),
        of,
        judged=checked([budget.statistic for budget in limits]),
        keeps_pids=False,
    )
    found = gather(question, paths, client, progress)
    for budget in limits:
        # Any other column may hold times too, so only a count or a level refuses a unit.
        if (
            is_time(budget.statistic, question.of, found)
            and not budget.has_unit
            and budget.limit != 0
        ):
            raise ValueError(f"{budget.text!r} limits a time, and needs a unit: s, ms, us or ns")
        if budget.statistic == "count" and budget.has_unit:
            raise ValueError(f"{budget.text!r} limits a count, which has no unit")
        is_level = any(run.is_weighted for run in found.runs)
        if is_level and budget.has_unit and not is_time(budget.statistic, question.of, found):
            raise ValueError(f"{budget.text!r} limits {of!r}, which is no time, so it has no unit")
    return Check(found, limits, tolerance)
