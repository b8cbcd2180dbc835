"""The subcommands that show what a trace holds."""

import sys
from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any

import click

from ksharkpy.cli import options, output
from ksharkpy.errors import Error, one_line
from ksharkpy.load.lookup import requests_of
from ksharkpy.report.info import printed
from ksharkpy.report.lines import report as report_lines
from ksharkpy.trace.file_sets import OpenOptions
from ksharkpy.trace.matches import matches_of
from ksharkpy.trace.overview import describe_trace
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.text import aligned, counted, duration_text, printable, seconds_text
from ksharkpy.util.times import NANOSECONDS

if TYPE_CHECKING:
    import pandas as pd

ROWS_AT_ONCE = 1 << 18


def _span(found: dict[str, Any]) -> str:
    first, last = found["first_ts"], found["last_ts"]
    if first is None:
        return "none, as the clocks count different units" if found["records"] else "none"
    if any(stream["unit"] != NANOSECONDS for stream in found["streams"] if stream["records"]):
        return f"{last - first:,} ticks, from {first} to {last}"
    return f"{duration_text(last - first)}, from {seconds_text(first)} to {seconds_text(last)}"


def _describe(found: dict[str, Any]) -> str:
    streams = found["streams"]
    cpus = counted(max(stream["cpu_count"] for stream in streams), "CPU")
    records = f"{found['records']:,}"
    facts = [
        ("file", f"{found['file']} ({streams[0]['format']})"),
        ("machine", f"{streams[0]['machine'] or 'not named'}, {cpus}"),
        ("span", _span(found)),
        ("records", f"{records} selected" if found["is_view"] else records),
        *(
            (
                "buffer",
                f"{s['buffer'] or 'top'}: {counted(s['records'], 'record')}, clock {s['clock']}",
            )
            for s in streams
        ),
        *(
            ("health", line)
            for line in found["health"]["findings"] or ["ok: nothing is lost or damaged"]
        ),
    ]
    counts = aligned([[f"{count:,}"] for count in found["events"].values()]).splitlines()
    events = [f"  {count}  {name}" for count, name in zip(counts, found["events"], strict=True)]
    lines = [f"{name:9}{text}" for name, text in facts]
    if events:
        lines += ["events", *events]
    return "\n".join(map(printable, lines))


@click.command()
@options.files_argument
@options.open_flags
@options.format_flag(help="csv has the counts by event.")
def info(files: list[str], open_options: OpenOptions, form: str) -> int:
    """Show each file's machine, clock, span, buffers, health, and counts by event."""
    found, all_matches, errors = [], [], []
    for file in files:
        try:
            whole = open_options.open_whole(file)
            facts = describe_trace(open_options.selected(whole))
            all_matches.append(matches_of(whole, open_options.select))
        except (Error, OSError) as error:
            errors.append(one_line(error, file))
        else:
            found.append({"file": file, **facts})
    if not errors:  # a file that failed may be the one that matches
        options.require_matches(all_matches)
    if form == "table" and found:
        output.print_lines("\n\n".join(map(_describe, found)))
    elif form == "json" and found:
        output.print_json(found if len(files) > 1 else found[0])
    elif found:
        import pandas as pd

        rows = [(each["file"], *pair) for each in found for pair in each["events"].items()]
        output.print_csv([pd.DataFrame(rows, columns=["file", "event", "records"])])
    return output.status_after(errors)


def _frames(trace: Trace) -> Iterator["pd.DataFrame"]:
    """Yield the report as DataFrames. There is always at least one, so that there is a header."""
    from ksharkpy.trace.frames import named_matrix

    timeline = timeline_of(trace)
    parts = trace.iter_matrix(ROWS_AT_ONCE)
    first = next(parts, None) or trace.select(start=0, end=0).load_matrix()
    for rows in chain([first], parts):
        rows["info"] = printed(timeline, requests_of(timeline, rows))
        names = ["ts", "cpu", "pid", "comm", "event", "info"]
        if "stream" in rows:
            names.insert(1, "stream")
        yield named_matrix(timeline, rows)[names].to_pandas()


@click.command()
@options.files_argument
@options.open_flags
@options.format_flag(help="table has the lines of trace-cmd report -N.")
def report(files: list[str], open_options: OpenOptions, form: str) -> None:
    """Print the records as text. Several files are merged."""
    trace = options.open_merged(files, open_options)
    timeline_of(trace).require_one_unit()
    gaps = trace.lost()
    if form == "table":
        with output.results():
            sys.stdout.buffer.writelines(report_lines(timeline_of(trace), ROWS_AT_ONCE, gaps))
        return
    if form == "csv":
        output.print_csv(_frames(trace))
    else:
        from ksharkpy.tables.writing import write_json

        with output.results():
            write_json(_frames(trace), sys.stdout)
    if gaps:
        output.complain(
            f"{timeline_of(trace).label}: events were lost, in {counted(len(gaps), 'gap')}"
        )
