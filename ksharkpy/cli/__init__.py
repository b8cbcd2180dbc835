"""The `ksharkpy` command. Each subcommand imports what it needs when it runs, to start quickly."""

import atexit
import gc
import sys
from typing import NoReturn

import click

import ksharkpy
from ksharkpy.cli.diagnosis import why
from ksharkpy.cli.files import export, plot, sample
from ksharkpy.cli.gates import check, compare
from ksharkpy.cli.output import INTERRUPTED, MISTAKE, complain
from ksharkpy.cli.records import info, report
from ksharkpy.cli.sql import sql
from ksharkpy.cli.statistics import stats
from ksharkpy.errors import one_line


@click.group(
    commands=[why, info, report, stats, sql, plot, export, compare, check, sample],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(ksharkpy.__version__, message="ksharkpy %(version)s")
def command() -> None:
    """Read Linux kernel traces: trace.dat, perf.data, Perfetto's and ftrace's text.

    The exit status is 0, 1 for a regression, 2 for a mistake or a file that failed, or 3 if a gate
    cannot tell.
    """


def main(arguments: list[str] | None = None) -> NoReturn:
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    atexit.register(gc.freeze)  # collecting at exit would add a tenth to a short command
    status = MISTAKE
    try:
        status = command.main(arguments, "ksharkpy", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.message, err=True)
    except click.ClickException as error:
        complain(" ".join(error.format_message().split()))
    except click.Abort:
        status = INTERRUPTED
    except (ksharkpy.Error, OSError, ValueError, ImportError, MemoryError) as error:
        complain(one_line(error))
    except Exception:
        sys.excepthook(*sys.exc_info())  # Python's own status, 1, would pass for a regression
    sys.exit(status)
