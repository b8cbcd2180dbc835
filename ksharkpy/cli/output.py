"""Results go to standard output, and everything else to standard error."""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from ksharkpy.errors import Error, one_line
from ksharkpy.util.text import printable

if TYPE_CHECKING:
    import pandas as pd

MISTAKE, INTERRUPTED = 2, 130
ARGUMENT = re.compile(
    r"\b(salvage|overwrite)=True|\b(origin|buffers|kallsyms|symbols)=(\[[^]]*\])?"
)


def _as_flag(match: re.Match[str]) -> str:
    names = re.findall(r"'[^']*'", match[3] or "")
    return " ".join(f"--buffers {name}" for name in names) or f"--{match[1] or match[2]}"


def complain(message: str) -> None:
    """Print a message on standard error, with the library's arguments rewritten as flags."""
    print(f"ksharkpy: {printable(ARGUMENT.sub(_as_flag, message))}", file=sys.stderr)


@contextmanager
def naming(path: str) -> Iterator[None]:
    """Puts the file into errors that do not name one."""
    try:
        yield
    except (Error, OSError, ValueError, MemoryError) as error:
        raise Error(one_line(error, path)) from error


@contextmanager
def results() -> Iterator[None]:
    """Guard the writing of results. A reader that leaves, as `head` does, changes no status."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        if error.filename is not None:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise OSError(error.errno, error.strerror, "standard output") from error


def print_lines(*lines: str) -> None:
    with results():
        print(*lines, sep="\n")


def print_json(value: Any) -> None:
    """Print a value as JSON, in which a DataFrame becomes a list of objects."""
    print_lines(
        json.dumps(
            value, indent=1, default=lambda frame: json.loads(frame.to_json(orient="records"))
        )
    )


def print_csv(frames: Iterable["pd.DataFrame"]) -> None:
    from ksharkpy.export.csv_files import write_csv

    with results():
        for number, frame in enumerate(frames):
            write_csv(frame, sys.stdout.buffer, has_header=number == 0)


def status_after(errors: Iterable[str]) -> int:
    messages = list(errors)
    for message in messages:
        complain(message)
    return MISTAKE if messages else 0
