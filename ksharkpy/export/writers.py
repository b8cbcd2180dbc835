"""What a kind of file must provide, so that an export can write its tables."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import pandas as pd

from ksharkpy.export.strings import Strings
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline

Writer: TypeAlias = Callable[[Table], object]
"""A Writer appends one part of an event's table to its file."""


class FileKind(NamedTuple):
    suffix: str
    open_event: Callable[[Path, Timeline, str, dict[str, Any], Strings, ExitStack], Writer]
    """This takes the file, the timeline, the event, the metadata, the strings of the later
    parts, and a stack that closes the file."""
    write_frame: Callable[[Path, pd.DataFrame, dict[str, Any]], None]
    """This writes a whole frame with its metadata."""
    has_dictionaries: bool = False
    """Whether the strings of the later parts are worth a pass over the trace."""
