"""The subcommand that tells why something was late."""

import click

import ksharkpy as ks
from ksharkpy.cli import options, output
from ksharkpy.trace.file_sets import OpenOptions


@click.command()
@options.files_argument
@click.option("--worst", type=click.IntRange(1), default=3, metavar="N", help="Tell N delays (3).")
@click.option("--details", is_flag=True, help="Add each delay's explanation or critical path.")
@options.open_flags
@options.format_flag()
def why(files: list[str], worst: int, details: bool, open_options: OpenOptions, form: str) -> None:
    """Tell the worst delays, their causes, and what to record next time.

    It picks the best evidence that the file holds. With --pids it tells the delays of those tasks,
    whoever caused them. Several files are merged.
    """
    found = ks.analysis.why(options.open_merged(files, open_options), worst=worst)
    if form == "json":
        output.print_json(
            {"delays": found.frame, "evidence": found.evidence, "advice": found.advice}
        )
    elif form == "csv":
        output.print_csv([found.frame])
    else:
        told = [each for each in found.details if details and each is not None]
        output.print_lines(repr(found), *(f"\n{each!r}" for each in told))
