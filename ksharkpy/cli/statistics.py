"""The subcommands that run an analysis."""

import re
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

import ksharkpy as ks
from ksharkpy.cli import options, output
from ksharkpy.trace.file_sets import OpenOptions
from ksharkpy.util.text import aligned

if TYPE_CHECKING:
    from ksharkpy.analysis.statistics import Statistic
    from ksharkpy.batch.summaries import Summaries

FLEET = "(all)"
SIDES = ("--base", "--new")


def _settings(
    analysis: str,
    open_options: OpenOptions,
    by: list[str] | None,
    of: str,
    scheduler: str | None,
    options: dict[str, Any],
) -> dict[str, Any]:
    """The arguments that `summarize` and `compare` share."""
    from ksharkpy.analysis.by_name import choose

    groups = [] if by == ["all"] else by
    return dict(
        analysis=choose(analysis, options),
        by=groups,
        of=of,
        client=scheduler,
        **asdict(open_options),
    )


def _require_matches(*sides: "Summaries") -> None:
    # A file that failed may be the one that matches.
    if not any(side.errors for side in sides):
        options.require_matches([run.matches for side in sides for run in side.runs])


@click.command()
@click.argument("analysis")
@options.files_argument
@click.option("--worst", type=click.IntRange(1), metavar="N", help="Show the N longest samples.")
@options.batch_flags
@options.analysis_flags
@options.open_flags
@options.format_flag()
def stats(files: list[str], worst: int | None, form: str, **given: Any) -> int:
    """Summarize an analysis, for each file and for all together.

    ANALYSIS is wakeup_latency, task_states, cpu_usage, runqueue_depth, interrupts, syscalls,
    functions, cpu_idle, cpu_frequency, block_io, marker_spans, pair, or explain for the worst wait.
    FILES may be folders or globs.
    """
    import pandas as pd

    from ksharkpy.tables.cells import LENGTHS, cells_of

    found = ks.batch.summarize(
        files, worst=worst or 0, realtime_apart=form == "table", **_settings(**given)
    )
    _require_matches(found)
    table = found.worst if worst else found.frame
    has_one_class = "realtime" in found.by and not found.fleet.duplicated(found.by[:-1]).any()
    if len(files) == 1:
        table = table.drop(columns="file")
    elif len(table) and not worst:
        table = table.astype({"pid": "Int64"} if "pid" in table else {})
        table = pd.concat([table, found.fleet.assign(file=FLEET)], ignore_index=True)
    if form == "json" and (found.runs or len(files) > 1):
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
        lengths = (
            LENGTHS
            if worst or given["of"] in LENGTHS
            else {"total"}
            if found.runs[0].is_weighted
            else ()
        )
        output.print_lines(
            found.caption, aligned(cells_of(table, lengths=lengths)), *found.warnings
        )
    return output.status_after(found.errors.values())


def _percent(text: str) -> float:
    if not re.fullmatch(r"\d+(\.\d+)?%", text):
        raise click.BadParameter(f"{text!r} is no percentage, such as 10%")
    return float(text[:-1])


class _TwoLists(click.Command):
    """A shell turns `--base a/*` into many words, which all belong to that flag."""

    def parse_args(self, context: click.Context, words: list[str]) -> list[str]:
        side, spread = None, []
        for word in words:
            if word.startswith("-"):
                side = word if word in SIDES else None
            if side is None:
                spread.append(word)
            elif word != side:
                spread += [side, word]
        return super().parse_args(context, spread)


@click.command(cls=_TwoLists)
@click.argument("sides", nargs=-1, metavar="[BASE NEW]")
@click.option("--base", multiple=True, metavar="FILES...", help="The runs before the change.")
@click.option("--new", multiple=True, metavar="FILES...", help="The runs after it.")
@click.option("--analysis", default="wakeup_latency", show_default=True)
@click.option(
    "--statistic",
    default="p99",
    show_default=True,
    help="count, total, mean, p50, p90, p99 or max.",
)
@click.option("--confidence", type=_percent, default="95%", show_default=True, metavar="PERCENT")
@click.option(
    "--fail-above",
    type=_percent,
    metavar="PERCENT",
    help="Exit with 1 on a larger rise, such as 10%.",
)
@options.batch_flags
@options.analysis_flags
@options.open_flags
@options.format_flag()
def compare(
    sides: tuple[str, ...],
    base: tuple[str, ...],
    new: tuple[str, ...],
    statistic: "Statistic",
    confidence: float,
    fail_above: float | None,
    form: str,
    **given: Any,
) -> int:
    """Compare two sets of runs. BASE and NEW are each a file, a folder or a quoted glob."""
    if len(sides) == 2 and not (base or new):
        base, new = sides[:1], sides[1:]
    elif sides or not (base and new):
        raise click.UsageError("give BASE and NEW, or --base FILES... and --new FILES...")
    found = ks.batch.compare(
        base, new, statistic=statistic, confidence=confidence / 100, **_settings(**given)
    )
    _require_matches(found.base, found.new)
    worse = found.frame[:0] if fail_above is None else found.regressions(fail_above)
    if form == "json":
        output.print_json(
            {
                "analysis": found.base.title,
                "statistic": statistic,
                "confidence": found.confidence if found.has_intervals else None,
                "note": found.caption,
                "changes": found.frame,
                "regressions": worse,
                "excluded": found.excluded,
                "errors": found.errors,
            }
        )
    elif form == "csv":
        output.print_csv([found.frame])
        for note in (found.caption, *found.notes):
            output.complain(note)
    else:
        output.print_lines(found.caption, aligned(found.cells()), *found.notes)
    for row in worse.to_dict("records"):
        group = " ".join(str(row[key]) for key in found.base.by)
        output.complain(f"regression: the {statistic} of {group} rose by {row['percent']:.1f}%")
    if found.errors:
        return output.status_after(found.errors.values())
    return output.REGRESSION if len(worse) else 0
