"""The subcommand that summarizes an analysis, and what it shares with the gates."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

import ksharkpy as ks
from ksharkpy.cli import options, output
from ksharkpy.trace.file_sets import OpenOptions
from ksharkpy.util.text import aligned

if TYPE_CHECKING:
    from ksharkpy.batch.summaries import Summaries

FLEET = "(all)"


def settings(
    analysis: str,
    open_options: OpenOptions,
    by: list[str] | None,
    of: str,
    scheduler: str | None,
    options: dict[str, Any],
) -> dict[str, Any]:
    """The arguments that `summarize`, `compare` and `check` share."""
    from ksharkpy.analysis.by_name import choose, measured_column

    groups = [] if by == ["all"] else by
    analyse = choose(analysis, options)
    return dict(
        analysis=analyse,
        by=groups,
        of=measured_column(analyse, of),
        client=scheduler,
        **asdict(open_options),
    )


def require_matches(*sides: "Summaries") -> None:
    # A file that failed may be the one that matches.
    if not any(side.errors for side in sides):
        options.require_matches([run.matches for side in sides for run in side.runs])


@click.command()
@click.argument("analysis")
@options.files_argument
@click.option("--worst", type=click.IntRange(1), metavar="N", help="Show the N longest samples.")
@click.option(
    "--statistic",
    "statistics",
    multiple=True,
    callback=options.items,
    metavar="NAMES",
    help="Show these, such as min,p99.9,std.",
)
@click.option(
    "--over", type=options.time, metavar="TIME", help="Count the samples past a deadline."
)
@options.batch_flags
@options.analysis_flags
@options.open_flags
@options.format_flag()
def stats(
    files: list[str],
    worst: int | None,
    statistics: list[str] | None,
    over: int | str | None,
    form: str,
    **given: Any,
) -> int:
    """Summarize an analysis, for each file and for all together.

    ANALYSIS is wakeup_latency, timer_latency, timerlat, task_states, cpu_usage, runqueue_depth,
    interrupts, syscalls, functions, cpu_idle, cpu_frequency, block_io, marker_spans, off_cpu,
    profile, locks, workqueues, kvm_exits, counters, signal, pair, or explain for the worst wait.
    FILES may be folders or globs.
    """
    import pandas as pd

    from ksharkpy.tables.cells import LENGTHS, cells_of, lengths_among

    asked = settings(**given)
    found = ks.batch.summarize(
        files,
        worst=worst or 0,
        statistics=statistics,
        over=over,
        realtime_apart=form == "table",
        **asked,
    )
    require_matches(found)
    table = found.worst if worst else found.frame
    has_one_class = "realtime" in found.by and not found.fleet.duplicated(found.by[:-1]).any()
    is_alone = len(found.runs) + len(found.errors) == 1
    if is_alone:
        table = table.drop(columns="file")
    elif len(table) and not worst:
        table = table.astype({"pid": "Int64"} if "pid" in table else {})
        table = pd.concat([table, found.fleet.assign(file=FLEET)], ignore_index=True)
    if form == "json" and (found.runs or not is_alone):
        parts = {
            "summary": found.frame,
            "fleet": found.fleet,
            "worst": found.worst,
            "uncertain": found.uncertain,
            "files": found.files,
        }
        output.print_json(
            {
                "analysis": found.title,
                "excluded": found.excluded,
                **parts,
                "warnings": found.warnings,
                "caption": found.caption,
                "errors": found.errors,
            }
        )
    elif form == "csv" and found.runs:
        output.print_csv([table])
        for line in (found.caption, *found.warnings):
            output.complain(line)
    elif found.runs:
        if has_one_class and not worst:
            table = table.drop(columns="realtime")
        measured = found.fleet.columns.drop([*found.by, "origin"], errors="ignore")
        lengths = lengths_among(measured, asked["of"], found.runs[0].is_weighted)
        output.print_lines(
            found.caption,
            aligned(cells_of(table, None, LENGTHS if worst else lengths)),
            *found.warnings,
        )
    return output.status_after(found.errors.values())
