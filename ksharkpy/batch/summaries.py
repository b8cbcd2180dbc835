"""One analysis over many files."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.analysis.by_name import Analysis, AnalysisName, choose
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.scheduling import Origin
from ksharkpy.analysis.statistics import PERCENTILES, STATISTICS
from ksharkpy.analysis.uncertain import lines_about, outranking
from ksharkpy.batch import histograms
from ksharkpy.batch.running import Cluster, Failure, run_each
from ksharkpy.errors import MissingFieldError
from ksharkpy.tables.cells import cells_of
from ksharkpy.trace.file_sets import OpenOptions, Paths, expand
from ksharkpy.trace.matches import Matches, matches_of
from ksharkpy.trace.trace import Trace
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import aligned, counted, html_table, printable

ROWS_SHOWN = 10
WHOLE = "group"
"""The column that stands in when there is nothing to group by. Its one value is "all"."""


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
    worst: pd.DataFrame
    excluded: dict[str, int]
    outranking: pd.DataFrame
    """These are the uncertain spans that are longer than the proved maximum of their group."""
    notes: list[str]
    is_weighted: bool
    """Whether the summary is of a level, whose `total` is a time, and the histogram counts time."""
    matches: Matches
    """This says which of the selected tasks, CPUs and times the file lacks."""


def _plain(frame: pd.DataFrame) -> pd.DataFrame:
    """Turn categories into objects, as they differ between files and hold all a file's strings."""
    names = frame.select_dtypes("category").columns
    return frame.astype(dict.fromkeys(names, object)).reset_index(drop=True)


@dataclass(frozen=True)
class Question:
    """What is asked of each file."""

    analyse: Callable[[Trace], Intervals]
    open_options: OpenOptions
    by: list[str] | None
    of: str
    worst: int = 0
    keeps_pids: bool = True
    """Whether a file's default groups tell tasks of one name apart. A fleet's never do."""
    realtime_apart: bool = False


def _summarize_file(question: Question, path: str) -> Run:
    whole = question.open_options.open_whole(path)
    result = question.analyse(question.open_options.selected(whole))
    frame, of = result.frame, question.of
    keys = shared_keys = question.by or []
    if question.by is None:
        shared_keys = [key for key in result.by if key != "pid" or "comm" not in result.by]
        keys = result.by if question.keeps_pids else shared_keys
    if question.by is None and question.realtime_apart and "realtime" in frame:
        keys, shared_keys = [*keys, "realtime"], [*shared_keys, "realtime"]
    if missing := [name for name in (*keys, of) if name not in frame]:
        raise MissingFieldError(
            f"{path}: the result has no column {missing[0]!r}, only {', '.join(frame.columns)}."
        )
    if frame[of].dtype.kind not in "iu":
        raise MissingFieldError(f"{path}: column {of!r} does not hold integers.")
    summary = result.summary(keys, of)
    beyond = outranking(
        result.uncertain if of == "duration" else result.uncertain[:0], summary, keys
    )
    summary = summary[summary["count"] > 0].rename_axis(keys or [WHOLE])
    known = frame[frame[of].notna()] if frame[of].hasnans else frame
    buckets = pd.Series(histograms.buckets_of(known[of].to_numpy()), known.index, name="bucket")
    groups = known.groupby([*keys, buckets], observed=True, dropna=False)
    counts: Any = groups["duration"].sum() if of in result.levels else groups.size()
    rows = summary.index.get_indexer(counts.index.droplevel(-1)) if keys else 0
    histogram = {
        "row": rows,
        "bucket": counts.index.get_level_values(-1),
        "count": counts.to_numpy(),
    }
    return Run(
        result.title,
        result.origin,
        shared_keys or [WHOLE],
        _plain(summary.reset_index()),
        pd.DataFrame(histogram),
        _plain(result.worst(question.worst) if question.worst else frame[:0]),
        result.excluded,
        _plain(beyond),
        result.notes,
        of in result.levels,
        matches_of(whole, question.open_options.select),
    )


def _stacked(frames: Sequence[pd.DataFrame], files: Sequence[str]) -> pd.DataFrame:
    """Join the frames, after a column `file`. An empty frame has no say in the dtypes."""
    parts = [frame.assign(file=file) for frame, file in zip(frames, files, strict=True)]
    parts = [part for part in parts if len(part)] or parts[:1] or [pd.DataFrame({"file": []})]
    whole = pd.concat(parts, ignore_index=True)
    return whole[["file", *whole.columns.drop("file")]]


def _fleet(runs: Sequence[Run], frame: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    groups = frame.groupby(keys, dropna=False, sort=False)
    fleet = groups.agg(count=("count", "sum"), total=("total", "sum"), max=("max", "max"))
    fleet["mean"] = fleet["total"] / fleet["count"]
    if runs[0].is_weighted:
        sums = (frame["mean"] * frame["total"]).groupby(groups.ngroup()).sum()
        fleet["mean"] = sums.to_numpy() / fleet["total"]
    numbers = np.split(groups.ngroup().to_numpy(), np.cumsum([len(run.summary) for run in runs]))
    parts = (
        run.histogram.assign(row=own[run.histogram["row"]])
        for run, own in zip(runs, numbers, strict=False)
    )
    counts = pd.concat(parts).groupby(["row", "bucket"])["count"].sum()
    for percent in PERCENTILES:
        fleet[f"p{percent}"] = np.minimum(
            histograms.percentiles(counts, percent, runs[0].is_weighted), fleet["max"]
        )
    return (
        fleet[list(STATISTICS)].sort_values("total", ascending=False, kind="stable").reset_index()
    )


class Summaries:
    """Summaries holds what `summarize` found. Its times are nanoseconds. Print it for a table."""

    def __init__(
        self, files: list[str], runs: list[Run], errors: dict[str, str], worst: int
    ) -> None:
        self.runs = runs
        """This has an entry for each file that was read, from which the tables are built."""
        self.errors = errors
        """This maps each file that failed to the reason."""
        self.by = runs[0].keys if runs else []
        """`fleet` is grouped by these columns."""
        self.title = " or ".join(dict.fromkeys(run.title for run in runs))
        """This says what was measured."""
        self.files = pd.DataFrame(
            [
                {
                    "file": file,
                    "origin": run.origin,
                    "samples": run.summary["count"].sum(),
                    **run.excluded,
                }
                for file, run in zip(files, runs, strict=True)
            ],
            columns=["file", "origin", "samples", "lost", "edge", "unpaired"],
        )
        """This has a row for each file that was read.

        Its columns are `file`, `origin`, `samples`, and the number of samples that were excluded
        as `lost`, `edge` and `unpaired`.
        """
        self.frame = _stacked([run.summary for run in runs], files)
        """This has each file's exact summary, after a column `file`."""
        is_mixed = self.files["origin"].nunique() > 1
        origins = np.repeat(self.files["origin"].to_numpy(), [len(run.summary) for run in runs])
        keys = ["origin", *self.by] if is_mixed else self.by
        self.fleet = (
            _fleet(runs, self.frame.assign(origin=origins), keys)
            if len(self.frame)
            else pd.DataFrame(columns=[*keys, *STATISTICS])
        )
        """This is the summary of all files' samples together. Its percentiles are within 0.5%.

        After the columns in `by` come `count`, `total`, `mean`, `p50`, `p90`, `p99` and `max`.
        Files that were measured from different origins get separate rows, and a column `origin`.
        """
        longest = _stacked([run.worst for run in runs], files)
        self.worst = (
            longest.nlargest(worst, "duration").reset_index(drop=True) if len(longest) else longest
        )
        """This has the longest rows of all files, as many as `worst=` asked for.

        Its column `bound` says whether each is "exact", or lasted "at least" or "at most" so long.
        """
        beyond = _stacked([run.outranking for run in runs], files)
        self.uncertain = beyond.nlargest(len(beyond), "duration") if len(beyond) else beyond
        """This has each group's longest uncertain span, where it outranks the proved ones."""

    @property
    def excluded(self) -> dict[str, int]:
        """This counts the samples that were left out of all files, by the reason."""
        return {reason: int(self.files[reason].sum()) for reason in self.files.columns[3:]}

    @property
    def caption(self) -> str:
        """This is one line on what was measured, in how many files, and what was left out."""
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in self.excluded.items())
        samples = counted(self.files["samples"].sum(), "interval")
        sizes = f"{samples} in {counted(len(self.files), 'file')}"
        failed = f"; {counted(len(self.errors), 'file')} failed" if self.errors else ""
        counts = f"{self.title or 'no result'}: {sizes}; excluded: {reasons}{failed}"
        if len(self.runs) == 1:
            return printable("; ".join([counts, *self.runs[0].notes]))
        lacking = sum(bool(run.notes) for run in self.runs)
        return printable(f"{counts}; {counted(lacking, 'file')} incomplete" if lacking else counts)

    @property
    def warnings(self) -> list[str]:
        """These lines tell of the longest uncertain spans, and of what several files lack."""
        if len(self.runs) == 1:
            return lines_about(self.uncertain, self.by)
        files = zip(self.files["file"], self.runs, strict=True)
        notes = [printable(f"{file}: {note}") for file, run in files for note in run.notes]
        return [*lines_about(self.uncertain, ["file", *self.by]), *notes[:ROWS_SHOWN]]

    def __repr__(self) -> str:
        return "\n".join(
            [
                self.caption,
                aligned(cells_of(self.fleet, ROWS_SHOWN)),
                *self.warnings,
                *self.errors.values(),
            ]
        )

    def _repr_html_(self) -> str:
        return html_table(
            self.caption, cells_of(self.fleet, ROWS_SHOWN), [*self.warnings, *self.errors.values()]
        )


def with_options(
    analysis: AnalysisName | Analysis, origin: Origin | None, options: dict[str, Any]
) -> Callable[[Trace], Intervals]:
    """Bind the analysis to its options. `origin` is left out unless given, as few take one."""
    return choose(analysis, options if origin is None else options | {"origin": origin})


def gather(question: Question, paths: Paths, client: Cluster, progress: bool | None) -> Summaries:
    files, runs, errors = [], [], {}
    for path, run in run_each(partial(_summarize_file, question), expand(paths), client, progress):
        if isinstance(run, Failure):
            errors[path] = run.message
        else:
            files.append(path)
            runs.append(run)
    return Summaries(files, runs, errors, question.worst)


def summarize(
    paths: Paths,
    analysis: AnalysisName | Analysis,
    by: str | Sequence[str] | None = None,
    of: str = "duration",
    worst: int = 0,
    select: Mapping[str, Any] | None = None,
    salvage: bool = False,
    buffers: Sequence[str] | None = None,
    client: Cluster = None,
    progress: bool | None = None,
    *,
    origin: Origin | None = None,
    realtime_apart: bool = False,
    **options: Any,
) -> Summaries:
    """Run an analysis on each of many files, and gather the summaries.

    A file that fails is listed in the result's `errors`, and stops no other.

    :param paths: The files. A folder stands for its files, and a glob for its matches.
    :param analysis: The name of an analysis, or a function from a Trace to Intervals. "explain"
        explains each file's worst wake-up latency.
    :param by: The columns to group by. An empty list makes one group. The default is the
        analysis's own grouping, in which tasks of different files are matched by name.
    :param of: The column of integers to summarize.
    :param worst: How many of the longest rows to keep.
    :param select: Arguments for `Trace.select`, to apply to each file.
    :param salvage: Whether to read the intact records of damaged files, as in `ks.open`.
    :param buffers: The buffers to read from each file, as in `ks.open`.
    :param client: A `distributed.Client`, or the address of a Dask scheduler. The default is the
        current client if there is one, and otherwise threads on this machine.
    :param progress: Whether to show a progress bar, as in `Trace.load_matrix`.
    :param origin: The event at which a wait starts, for an analysis that takes an `origin`.
    :param realtime_apart: Whether the default groups keep a task's real-time waits apart from
        its others, such as those of its start-up, in a column `realtime`.
    :param options: Further arguments for the analysis.
    :return: Summaries, with a table for each file and one for all files together.
    :raises ValueError: If there are no paths, no such analysis, or options that do not suit it.

    >>> found = ks.batch.summarize([ks.sample(), "missing.dat"], "wakeup_latency", by="cpu")
    >>> sorted(found.fleet["cpu"]), list(found.errors)
    ([0, 1, 2, 3], ['missing.dat'])
    """
    open_options = OpenOptions(select or {}, salvage, buffers)
    keys = None if by is None else listed(by)
    question = Question(
        with_options(analysis, origin, options),
        open_options,
        keys,
        of,
        worst,
        realtime_apart=realtime_apart,
    )
    return gather(question, paths, client, progress)
