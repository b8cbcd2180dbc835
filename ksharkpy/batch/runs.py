"""From one file's result to the little that a batch keeps of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ksharkpy.analysis.by_name import measured_column
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.runner import parts_of
from ksharkpy.analysis.statistics import STATISTICS, Statistic, checked
from ksharkpy.analysis.uncertain import outranking
from ksharkpy.batch.figures import figures_of
from ksharkpy.batch.samples import Kind, Samples
from ksharkpy.batch.tally import MOST_EXACT_VALUES, plain
from ksharkpy.errors import MissingFieldError
from ksharkpy.load.parts import PART_ROWS, in_parts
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

    def __post_init__(self) -> None:
        object.__setattr__(self, "of", measured_column(self.analyse, self.of))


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
    is_exact: bool
    """Whether the percentiles are. In a very large result they are within 0.5%."""
    matches: Matches
    """This says which of the selected tasks, CPUs and times the file lacks."""
    findings: list[str]
    """These are the findings of the file's health."""
    kernel: str | None
    span: tuple[int, int] | None


def notes_on_precision(runs: Sequence[Run]) -> list[str]:
    """Give a phrase for a caption, unless the percentiles of all these runs are exact."""
    if all(run.is_exact for run in runs):
        return []
    return [f"percentiles of over {MOST_EXACT_VALUES:,} samples are within 0.5%"]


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
    if frame[of].dtype.kind not in "iuf":
        raise MissingFieldError(f"{label}: column {of!r} does not hold numbers.")
    return keys, shared_keys


def _gathered(question: Question, trace: Trace, label: str) -> tuple[Samples, list[str]]:
    """Give the file's samples, and the columns that group all files' rows."""
    samples = None
    for part in parts_of(question.analyse, trace, PART_ROWS):
        if samples is None:
            keys, shared_keys = _keys(question, part, label)
            samples = Samples(part, keys, question.of, question.worst, question.over)
        samples.add(part, for_gate=bool(question.judged))
        del part  # the next one can then have its memory
    assert samples is not None
    samples.finish()
    return samples, shared_keys


def _with_keys(samples: Samples, table: pd.DataFrame) -> pd.DataFrame:
    """Put the keys of the groups, whose numbers are the table's index, before its columns."""
    keys = samples.groups.iloc[table.index]
    if not samples.keys:
        keys = keys.assign(**{WHOLE: pd.Series("all", keys.index, object)})
    return pd.concat([keys, table.set_axis(keys.index)], axis=1).reset_index(drop=True)


def _summary(question: Question, samples: Samples) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Give the summary of the proved spans, as `Intervals.summary` does, and its histogram."""
    names, is_proved = checked([*question.statistics, *FOR_FLEETS]), samples.kinds < Kind.AT_LEAST
    table = samples.table(is_proved, names)[names]
    if question.over is not None:
        table["over"] = samples.late_counts()
    table = table[table["count"] > 0].sort_values("total", ascending=False, kind="stable")
    rows = table.index.get_indexer(pd.Index(samples.numbers))
    return _with_keys(samples, table), samples.tally.histogram(np.where(is_proved, rows, -1))


def _run(question: Question, whole: Trace) -> Run:
    trace, timeline = question.open_options.selected(whole), timeline_of(whole)
    samples, shared_keys = _gathered(question, trace, timeline.label)
    keys = samples.keys
    summary, histogram = _summary(question, samples)
    figures, health = pd.DataFrame(), whole.health()
    if question.judged:
        figures = _with_keys(
            samples, figures_of(samples, timeline_of(trace), health, question.judged)
        )
    beyond = samples.uncertain
    if len(beyond):
        beyond = outranking(beyond, summary.set_index(keys or WHOLE), keys)
    return Run(
        title=samples.title,
        origin=samples.origin,
        keys=shared_keys or [WHOLE],
        summary=summary,
        histogram=histogram,
        figures=figures,
        worst=samples.worst,
        excluded=dict(samples.excluded),
        outranking=plain(beyond),
        notes=samples.notes,
        is_weighted=samples.is_level,
        is_exact=samples.tally.is_exact,
        matches=matches_of(whole, question.open_options.select),
        findings=health.findings(),
        kernel=", ".join({file.facts["kernel"]: 0 for file in timeline.files}) or None,
        span=span_of(health),
    )


def run_of(question: Question, source: Source) -> Run:
    """Analyse one file, in parts. Nothing else in a batch sees its samples."""
    with in_parts(PART_ROWS):
        return _run(question, question.open_options.open_whole(source))
