"""The subcommand that runs a query."""

import click

from ksharkpy.cli import options, output
from ksharkpy.trace.file_sets import OpenOptions
from ksharkpy.util.text import aligned, printable


@click.command()
@click.argument("query")
@options.files_argument
@options.open_flags
@options.format_flag()
def sql(query: str, files: list[str], open_options: OpenOptions, form: str) -> None:
    """Print the result of a query in SQL. Several files are merged.

    Each event and each analysis is a table by its name, as are records and tasks. What an analysis
    has left out is told on standard error.
    """
    frame = options.open_merged(files, open_options).sql(query)
    if form == "json":
        output.print_json(frame)
    elif form == "csv":
        output.print_csv([frame])
    else:
        cells = frame.astype(object).where(frame.notna(), "NULL").to_numpy().tolist()
        output.print_lines(
            aligned([[printable(str(c)) for c in row] for row in [frame.columns, *cells]])
        )
    for caption in frame.attrs["captions"].values():
        output.complain(caption)
