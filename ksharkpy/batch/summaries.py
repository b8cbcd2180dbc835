"""One analysis over many files."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.algebra.groups import grouped
from ksharkpy.analysis.by_name import Analysis, AnalysisName, choose
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.scheduling import Origin
from ksharkpy.analysis.statistics import Statistic, checked
from ksharkpy.analysis.uncertain import lines_about
from ksharkpy.batch import histograms
from ksharkpy.batch.running import Cluster, run_each
from ksharkpy.batch.runs import FOR_FLEETS, Question, Run, notes_on_precision, run_of
from ksharkpy.tables.cells import cells_of, lengths_among
from ksharkpy.tables.ranks import first_of_each
from ksharkpy.trace.file_sets import OpenOptions, Paths, Sources, named_sources
from ksharkpy.trace.trace import Trace
from ksharkpy.util.arguments import AnyPath, listed
from ksharkpy.util.text import aligned, counted, html_table, printable
from ksharkpy.util.times import Time, parse_time

ROWS_SHOWN = 10
REASONS = ("lost", "edge", "unpaired")


def stacked(frames: Sequence[pd.DataFrame], files: Sequence[str]) -> pd.DataFrame:
    """Join the frames, after a column `file`. An empty frame has no say in the dtypes."""
    parts = [frame.assign(file=file) for frame, file in zip(frames, files, strict=True)]
    parts = [part for part in parts if len(part)] or parts[:1] or [pd.DataFrame({"file": []})]
    whole = pd.concat(parts, ignore_index=True)
    return whole[["file", *whole.columns.drop("file")]]


def _fleet(
    runs: Sequence[Run], frame: pd.DataFrame, keys: list[str], columns: list[str]
) -> pd.DataFrame:
    numbers = pd.factorize(grouped(frame, keys)[1])[0]  # in the order in which they first come
    sketches = [histograms.Sketch(run.summary, run.histogram, run.is_weighted) for run in runs]
    sketch = histograms.merged(histograms.stacked(sketches), numbers)
    groups = frame[keys].take(first_of_each(numbers)).reset_index(drop=True).infer_objects()
    fleet = pd.concat([groups, histograms.estimated(sketch, columns)], axis=1)
    fleet = fleet.sort_values("total", ascending=False, kind="stable", ignore_index=True)
    return fleet[[*keys, *columns]]


def _files(files: Sequence[str], runs: Sequence[Run]) -> pd.DataFrame:
    rows = [
        (
            *(file, run.origin, run.summary["count"].sum()),
            *(run.excluded.get(reason, 0) for reason in REASONS),
            *(not run.findings, "; ".join(run.findings) or "ok", run.kernel),
            *((*run.span, run.span[1] - run.span[0]) if run.span else (pd.NA,) * 3),
            run.is_exact,
        )
        for file, run in zip(files, runs, strict=True)
    ]
    facts = ["ok", "health", "kernel", "first_ts", "last_ts", "span"]
    return pd.DataFrame(rows, columns=["file", "origin", "samples", *REASONS, *facts, "exact"])


class Summaries:
    """Summaries holds what `summarize` found. Its times are nanoseconds. Print it for a table."""

    def __init__(
        self, files: list[str], runs: list[Run], errors: dict[str, str], question: Question
    ) -> None:
        worst = question.worst
        columns = [*question.statistics, *([] if question.over is None else ["over"])]
        self._lengths = lengths_among(columns, question.of, any(run.is_weighted for run in runs))
        self.runs = runs
        """This has an entry for each file that was read, from which the tables are built."""
        self.errors = errors
        """This maps each file that failed to the reason."""
        self.by = runs[0].keys if runs else []
        """`fleet` is grouped by these columns."""
        self.title = " or ".join(dict.fromkeys(run.title for run in runs))
        """This says what was measured."""
        self.files = _files(files, runs)
        """This has a row for each file that was read.

        Its columns are `file`, `origin`, `samples`, and the number of samples that were excluded
        as `lost`, `edge` and `unpaired`. Then come those of the whole file: `ok` and the findings
        of its `health`, the release of its `kernel` if it names one, `first_ts`, `last_ts`, and
        the `span` between them. `exact` says whether its percentiles in `frame` are.
        """
        frame = stacked([run.summary for run in runs], files)
        self.frame = frame.drop(columns=[*{*FOR_FLEETS} - {*columns}], errors="ignore")
        """This has each file's summary, after a column `file`.

        It is exact, but for the percentiles of over 5,000,000 samples, which are within 0.5%.
        """
        is_mixed = self.files["origin"].nunique() > 1
        origins = np.repeat(self.files["origin"].to_numpy(), [len(run.summary) for run in runs])
        keys = ["origin", *self.by] if is_mixed else self.by
        self.fleet = (
            _fleet(runs, frame.assign(origin=origins), keys, columns)
            if len(self.frame)
            else pd.DataFrame(columns=[*keys, *columns])
        )
        """This is the summary of all files' samples together. Its percentiles are within 0.5%.

        After the columns in `by` come the statistics, as in `Intervals.summary`.
        Files that were measured from different origins get separate rows, and a column `origin`.
        """
        longest = stacked([run.worst for run in runs], files)
        self.worst = (
            longest.nlargest(worst, "duration").reset_index(drop=True) if len(longest) else longest
        )
        """This has the longest rows of all files, as many as `worst=` asked for.

        Its column `bound` says whether each is "exact", or lasted "at least" or "at most" so long.
        """
        beyond = stacked([run.outranking for run in runs], files)
        self.uncertain = beyond.nlargest(len(beyond), "duration") if len(beyond) else beyond
        """This has each group's longest uncertain span, where it outranks the proved ones."""

    @property
    def excluded(self) -> dict[str, int]:
        """This counts the samples that were left out of all files, by the reason."""
        return {reason: int(self.files[reason].sum()) for reason in REASONS}

    @property
    def caption(self) -> str:
        """This is one line on what was measured, in how many files, and what was left out."""
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in self.excluded.items())
        samples = counted(self.files["samples"].sum(), "interval")
        sizes = f"{samples} in {counted(len(self.files), 'file')}"
        failed = f"; {counted(len(self.errors), 'file')} failed" if self.errors else ""
        counts = f"{self.title or 'no result'}: {sizes}; excluded: {reasons}{failed}"
        counts += "".join(f"; {note}" for note in notes_on_precision(self.runs))
        if len(self.runs) == 1:
            return printable("; ".join([counts, *self.runs[0].notes]))
        lacking = sum(bool(run.notes) for run in self.runs)
        return printable(f"{counts}; {counted(lacking, 'file')} incomplete" if lacking else counts)

    @property
    def warnings(self) -> list[str]:
        """These lines tell of the longest uncertain spans, and of the unhealthy files."""
        is_alone, lines = len(self.runs) == 1, []
        for file, run in zip(self.files["file"], self.runs, strict=True):
            # Health tells what most notes do, and the caption has those of a file that is alone.
            notes = [note for note in run.notes if not any(note in each for each in run.findings)]
            if troubles := run.findings + ([] if is_alone else notes):
                lines.append(printable(f"Not healthy: {file}: {'; '.join(troubles)}"))
        if len(lines) > ROWS_SHOWN:
            lines[ROWS_SHOWN:] = [f"Not healthy: {counted(len(lines) - ROWS_SHOWN, 'more file')}"]
        return [*lines_about(self.uncertain, self.by if is_alone else ["file", *self.by]), *lines]

    def __repr__(self) -> str:
        return "\n".join(
            [
                self.caption,
                aligned(cells_of(self.fleet, ROWS_SHOWN, self._lengths)),
                *self.warnings,
                *self.errors.values(),
            ]
        )

    def _repr_html_(self) -> str:
        return html_table(
            self.caption,
            cells_of(self.fleet, ROWS_SHOWN, self._lengths),
            [*self.warnings, *self.errors.values()],
        )


def with_options(
    analysis: AnalysisName | Analysis, origin: Origin | None, options: dict[str, Any]
) -> Callable[[Trace], Intervals]:
    """Bind the analysis to its options. `origin` is left out unless given, as few take one."""
    return choose(analysis, options if origin is None else options | {"origin": origin})


def gather(question: Question, paths: Sources, client: Cluster, progress: bool | None) -> Summaries:
    runs, errors = run_each(partial(run_of, question), named_sources(paths), client, progress)
    return Summaries([*runs], [*runs.values()], errors, question)


def summarize(
    paths: Sources,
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
    statistics: Statistic | Sequence[Statistic] | None = None,
    over: Time | None = None,
    origin: Origin | None = None,
    realtime_apart: bool = False,
    kallsyms: AnyPath | None = None,
    symbols: Paths | None = None,
    **options: Any,
) -> Summaries:
    """Run an analysis on each of many files, and gather the summaries.

    A file that fails is listed in the result's `errors`, and stops no other.

    :param paths: The files, Traces or views. A folder stands for its files, and a glob for its
        matches. A file that is named twice counts once.
    :param analysis: The name of an analysis, or a function from a Trace to Intervals. "explain"
        explains each file's worst wake-up latency.
    :param by: The columns to group by. An empty list makes one group. The default is the
        analysis's own grouping, in which tasks of different files are matched by name.
    :param of: The column of numbers to summarize.
    :param worst: How many of the longest rows to keep.
    :param select: Arguments for `Trace.select`, to apply to each file.
    :param salvage: Whether to read the intact records of damaged files, as in `ks.open`.
    :param buffers: The buffers to read from each file, as in `ks.open`.
    :param kallsyms: The kernel's symbols for each file, as in `ks.open`.
    :param symbols: The programs' symbols for each file, as in `ks.open`.
    :param client: A `distributed.Client`, or the address of a Dask scheduler. The default is the
        current client if there is one, and otherwise threads on this machine.
    :param progress: Whether to show a progress bar, as in `Trace.load_matrix`.
    :param statistics: The statistics to give, as in `Intervals.summary`.
    :param over: A deadline. The column `over` then counts the samples that exceed it.
    :param origin: The event at which a wait starts, for an analysis that takes an `origin`.
    :param realtime_apart: Whether the default groups keep a task's real-time waits apart from
        its others, such as those of its start-up, in a column `realtime`.
    :param options: Further arguments for the analysis.
    :return: Summaries, with a table for each file and one for all files together.
    :raises ValueError: If there are no paths, no such analysis or statistic, or
        options that do not suit it.

    >>> found = ks.batch.summarize([ks.sample(), "missing.dat"], "wakeup_latency", by="cpu")
    >>> sorted(found.fleet["cpu"]), list(found.errors)
    ([0, 1, 2, 3], ['missing.dat'])
    """
    open_options = OpenOptions(select or {}, salvage, buffers, kallsyms, symbols)
    keys = None if by is None else listed(by)
    question = Question(
        with_options(analysis, origin, options),
        open_options,
        keys,
        of,
        worst,
        checked(statistics),
        None if over is None else parse_time(over),
        realtime_apart=realtime_apart,
    )
    return gather(question, paths, client, progress)
