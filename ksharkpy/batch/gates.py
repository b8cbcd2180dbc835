"""What both gates do with the summaries of their runs."""

import pandas as pd

from ksharkpy.analysis.statistics import Statistic
from ksharkpy.batch.summaries import Summaries, stacked
from ksharkpy.batch.verdicts import ALL_RUNS, CANNOT_TELL, Case
from ksharkpy.tables.cells import lengths_among
from ksharkpy.trace.matches import mismatch
from ksharkpy.util.text import duration_text

ADDITIVE = ("count", "total")
"""A run without a group has none of these, whereas it has no mean or percentile at all."""
NO_SAMPLES = "it has no samples. Check the selection, and that the workload ran while recording."


def figures_in(summaries: Summaries) -> pd.DataFrame:
    """Join the figures of all runs, after a column `file`."""
    return stacked([run.figures for run in summaries.runs], summaries.files["file"].tolist())


def empty_runs(summaries: Summaries) -> list[Case]:
    """A run in which nothing was measured is no evidence that all is well."""
    files = zip(summaries.files["file"], summaries.runs, strict=True)
    return [Case(file, CANNOT_TELL, NO_SAMPLES) for file, run in files if len(run.figures) == 0]


def unmatched(*sides: Summaries) -> list[Case]:
    """A chosen task that no run has was not judged, so the others cannot pass for it."""
    mistake = mismatch([run.matches for side in sides for run in side.runs], [])
    return [Case(ALL_RUNS, CANNOT_TELL, f"{mistake} Check the selection.")] if mistake else []


def is_time(statistic: Statistic, of: str, summaries: Summaries) -> bool:
    is_weighted = any(run.is_weighted for run in summaries.runs)
    return bool(lengths_among([statistic], of, is_weighted))


def value_text(value: float, is_a_time: bool) -> str:
    return duration_text(value) if is_a_time else f"{value:,.10g}"
