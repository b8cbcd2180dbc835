"""From one file's result to the little that a batch keeps of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.statistics import STATISTICS, Statistic
from ksharkpy.analysis.uncertain import outranking
from ksharkpy.batch import histograms
from ksharkpy.batch.figures import figures_of
from ksharkpy.errors import MissingFieldError
from ksharkpy.trace.file_sets import OpenOptions, Source
from ksharkpy.trace.matches import Matches, matches_of
from ksharkpy.trace.overview import span_of
from ksharkpy.trace.trace import Trace, timeline_of

WHOLE = "group"
"""The column that stands in when there is nothing to group by. Its one value is "all"."""
FOR_FLEETS = ("count", "total", "mean", "max")
"""The summary of all files together needs these of each, whatever was asked for."""


@dataclass(frozen=True)
class Question:
    """What is asked of each file."""

    analyse: Callable[[Trace], Intervals]
    open_options: OpenOptions
    by: list[str] | None
    of: str
    worst: int = 0
    statistics: Sequence[Statistic] = STATISTICS
    over: int | None = None
    judged: Sequence[Statistic] = ()
    """A gate judges these statistics."""
    keeps_pids: bool = True
    """Whether a file's default groups tell tasks of one name apart. A fleet's never do."""
    realtime_apart: bool = False


@dataclass(frozen=True)
class Run:
    """What comes back from one file. Its size does not depend on the number of samples."""

    title: str
    origin: str | None
    keys: list[str]
    """These are the columns to group by that mean the same in other files, as pids do not."""
    summary: pd.DataFrame
    histogram: pd.DataFrame
    """Each row names a row of the summary, a bucket, and the count in that bucket."""
    figures: pd.DataFrame
    """For a gate, this is what `figures_of` gives, with the groups as columns."""
    worst: pd.DataFrame
    excluded: dict[str, int]
    outranking: pd.DataFrame
    """These are the uncertain spans that are longer than the proved maximum of their group."""
    notes: list[str]
    is_weighted: bool
    """Whether the summary is of a level, whose `total` is a time, and the histogram counts time."""
    matches: Matches
    """This says which of the selected tasks, CPUs and times the file lacks."""
    findings: list[str]
    """These are the findings of the file's health."""
    kernel: str | None
    span: tuple[int, int] | None


def _plain(frame: pd.DataFrame) -> pd.DataFrame:
    """Turn categories into objects, as they differ between files."""
    names = frame.select_dtypes("category").columns
    return frame.astype(dict.fromkeys(names, object)).reset_index(drop=True)


def _keys(question: Question, result: Intervals, label: str) -> tuple[list[str], list[str]]:
    """Choose the columns that group this file's rows, and those that group all files' rows."""
    frame, of = result.frame, question.of
    keys = shared_keys = question.by or []
    if question.by is None:
        shared_keys = [key for key in result.by if key != "pid" or "comm" not in result.by]
        keys = result.by if question.keeps_pids else shared_keys
    if question.by is None and question.realtime_apart and "realtime" in frame:
        keys, shared_keys = [*keys, "realtime"], [*shared_keys, "realtime"]
    if missing := [name for name in (*keys, of) if name not in frame]:
        raise MissingFieldError(
            f"{label}: the result has no column {missing[0]!r}, only {', '.join(frame.columns)}."
        )
    if frame[of].dtype.kind not in "iu":
        raise MissingFieldError(f"{label}: column {of!r} does not hold integers.")
    return keys, shared_keys


def _histogram(result: Intervals, keys: list[str], of: str, groups: Any) -> pd.DataFrame:
    frame = result.frame
    known = frame[frame[of].notna()] if frame[of].hasnans else frame
    buckets = pd.Series(histograms.buckets_of(known[of].to_numpy()), known.index, name="bucket")
    by_bucket = known.groupby([*keys, buckets], observed=True, dropna=False)
    counts: Any = by_bucket["duration"].sum() if of in result.levels else by_bucket.size()
    rows = groups.get_indexer(counts.index.droplevel(-1)) if keys else 0
    return pd.DataFrame(
        {"row": rows, "bucket": counts.index.get_level_values(-1), "count": counts.to_numpy()}
    )


def run_of(question: Question, source: Source) -> Run:
    """Analyse one file. Nothing else in a batch sees its samples, but for `figures_of`."""
    whole = question.open_options.open_whole(source)
    trace, timeline, of = question.open_options.selected(whole), timeline_of(whole), question.of
    result = question.analyse(trace)
    keys, shared_keys = _keys(question, result, timeline.label)
    needed = [*question.statistics, *FOR_FLEETS]
    summary = result.summary(keys, of, statistics=needed, over=question.over)
    uncertain = result.uncertain if of == "duration" else result.uncertain[:0]
    beyond = outranking(uncertain, summary, keys)
    summary = summary[summary["count"] > 0].rename_axis(keys or [WHOLE])
    figures, health = pd.DataFrame(), whole.health()
    if question.judged:
        figures = figures_of(result, timeline_of(trace), health, keys, of, question.judged)
        figures = _plain(figures.rename_axis(keys or [WHOLE]).reset_index())
    return Run(
        title=result.title,
        origin=result.origin,
        keys=shared_keys or [WHOLE],
        summary=_plain(summary.reset_index()),
        histogram=_histogram(result, keys, of, summary.index),
        figures=figures,
        worst=_plain(result.worst(question.worst) if question.worst else result.frame[:0]),
        excluded=result.excluded,
        outranking=_plain(beyond),
        notes=result.notes,
        is_weighted=of in result.levels,
        matches=matches_of(whole, question.open_options.select),
        findings=health.findings(),
        kernel=", ".join({file.facts["kernel"]: 0 for file in timeline.files}) or None,
        span=span_of(health),
    )
