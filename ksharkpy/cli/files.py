"""The subcommands whose result is a file."""

import os
import sys
from pathlib import Path
from typing import Any

import click

import ksharkpy as ks
from ksharkpy.cli import options, output
from ksharkpy.trace.file_sets import OpenOptions, expand
from ksharkpy.trace.trace import timeline_of
from ksharkpy.util.text import printable

PICTURES = (".png", ".svg", ".html")
OF_TRACES = ("timechart", "event_rates")


def _list_written(written: dict[str, Path], what: str, form: str) -> None:
    rows = [{what: name, "file": str(path)} for name, path in written.items()]
    if form == "json":
        output.print_json(rows)
    elif rows:
        output.print_lines(*(printable(row["file"]) for row in rows))


def _plots() -> Any:
    """Give `ks.plot`, set to draw without a screen."""
    plots = ks.plot
    import matplotlib as mpl

    mpl.use("agg")
    return plots


def _save(ax: Any, target: Path) -> None:
    from ksharkpy.export.staging import staged

    with staged(target) as new:
        ax.figure.savefig(new, format=target.suffix[1:].lower())


@click.command()
@click.argument("words", nargs=-1, metavar="[WHAT] [FILES]...")
@click.option(
    "-o",
    "--output",
    "target",
    type=Path,
    metavar="FILE",
    help="A .png or .svg, or for a flame graph .html; WHAT.png by default.",
)
@click.option(
    "--tasks", multiple=True, callback=options.tasks, help="Pids or names that get a lane."
)
@click.option("--by", type=click.Choice(["process"]), help="Group the lanes of the timechart.")
@click.option("--heatmap", is_flag=True, help="Draw an analysis's samples over time.")
@click.option("--flamegraph", is_flag=True, help="Draw an analysis's stacks.")
@click.option("--base", metavar="FILE", help="Colour a flame graph by its change since this run.")
@options.analysis_flags
@options.open_flags
@options.format_flag(help="How to name the file that was written.")
def plot(
    words: tuple[str, ...],
    target: Path | None,
    tasks: Any,
    by: Any,
    heatmap: bool,
    flamegraph: bool,
    base: str | None,
    open_options: OpenOptions,
    form: str,
    **given: Any,
) -> None:
    """Draw a picture. WHAT is timechart (the default), event_rates, flamegraph, or an analysis.

    A flamegraph is of the profile or, without samples, of off_cpu. As .html or .svg, a flame graph
    zooms and searches in a browser.
    """
    from ksharkpy.analysis.by_name import ANALYSES
    from ksharkpy.cli import flames

    what, files = "flamegraph" if flamegraph else "timechart", words
    if words and words[0].replace("-", "_") in (*OF_TRACES, "flamegraph", *ANALYSES):
        what, files = words[0].replace("-", "_"), words[1:]
    target = target or Path(f"{what}.png")
    suffix = target.suffix.lower()
    needs_flames = bool(flamegraph or base) or what in ("flamegraph", "profile")
    if suffix not in PICTURES or (suffix == ".html" and what in OF_TRACES):
        raise click.UsageError(
            f"{target}: the picture's name must end in .png or .svg, or for a flame graph in .html"
        )
    if ((tasks or by) and what != "timechart") or (
        what in OF_TRACES and (heatmap or given["options"])
    ):
        raise click.UsageError(
            "--tasks and --by are for the timechart; "
            "--heatmap, --origin and --with are for analyses"
        )
    if (needs_flames := needs_flames or suffix == ".html") and (heatmap or what in OF_TRACES):
        raise click.UsageError("a flame graph is of an analysis, and cannot be a heatmap")
    trace = options.open_merged(expand(files or options.DEFAULT_FILE), open_options, tasks or ())
    with output.naming(timeline_of(trace).files[0].path):
        if what in OF_TRACES:
            ax = (
                _plots().timechart(trace, tasks, by=by)
                if what == "timechart"
                else _plots().event_rates(trace)
            )
            _save(ax, target)
        else:
            analyse, result = flames.analysed(what, given["options"], trace)
            if needs_flames or (what == "off_cpu" and not heatmap and flames.has_stacks(result)):
                before = analyse(options.open_merged(expand(base), open_options)) if base else None
                if suffix == ".png":
                    _save(_plots().flamegraph(result, before), target)
                else:
                    flames.save_page(result, before, target)
            else:
                plots = _plots()
                _save(plots.latency_heatmap(result) if heatmap else result.plot(), target)
    _list_written({what: target}, "plot", form)


@click.command()
@options.files_argument
@click.option(
    "-o",
    "--output",
    "target",
    type=Path,
    required=True,
    metavar="PATH",
    help="A new or empty folder or, for Perfetto, a file.",
)
@click.option("--overwrite", is_flag=True, help="Replace an earlier export.")
@click.option(
    "--analysis",
    metavar="NAME",
    help="Export this analysis's result, not the events. For Perfetto, add it as a track.",
)
@click.option(
    "--worst",
    type=click.IntRange(1),
    metavar="N",
    help="For Perfetto, add only the analysis's N longest rows.",
)
@options.analysis_flags
@options.open_flags
@options.format_flag(
    "parquet", "perfetto", help="csv and perfetto write those formats, and the others Parquet."
)
def export(
    files: list[str],
    target: Path,
    overwrite: bool,
    analysis: str | None,
    worst: int | None,
    open_options: OpenOptions,
    form: str,
    **given: Any,
) -> None:
    """Write a Parquet or CSV file for each event, or one for Perfetto. Several files are merged."""
    from ksharkpy.analysis.by_name import choose

    if given["options"] and not analysis:
        raise click.UsageError("--origin and --with are for --analysis")
    if worst and not (analysis and form == "perfetto"):
        raise click.UsageError("--worst is for --analysis with --format perfetto")
    analyse = choose(analysis, given["options"]) if analysis else None
    trace = options.open_merged(files, open_options)
    result = analyse(trace) if analyse else None
    if form == "perfetto":
        tracks: Any = [] if result is None else [result]
        if result is not None and worst:
            tracks = {f"{result.title}: the worst {worst}": result.worst(worst)}
        path = ks.export.perfetto(trace, target, results=tracks, overwrite=overwrite)
        _list_written({"perfetto": path}, "format", form)
        return
    write = ks.export.csv if form == "csv" else ks.export.parquet
    written = write(trace if result is None else result, target, overwrite)
    _list_written(written, "table" if analyse else "event", form)


@click.command()
@click.argument("name", default="sample")
def sample(name: str) -> None:
    """Print the path of a bundled recording.

    NAME is sample (the default: scheduler, timer and interrupt events), buffers (three buffers),
    syscalls (system calls, and some lost events), stacks (the text of perf script), timerlat
    (the text that rtla saves), or player (frequencies, markers and a counter).
    Try: ksharkpy info "$(ksharkpy sample)"
    """
    with output.results():
        sys.stdout.buffer.write(os.fsencode(ks.sample(name)) + b"\n")
