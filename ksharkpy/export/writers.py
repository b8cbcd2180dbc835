"""What a kind of file must provide, so that an export can write its tables in parts."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TypeAlias

from ksharkpy.tables.table import Table

Writer: TypeAlias = Callable[[Table], object]
"""A Writer appends one part of an event's table to its file."""
Opener: TypeAlias = Callable[[Path, str, dict[str, Any], ExitStack], Writer]
"""An Opener takes the file, the event, the metadata, and a stack that closes what it opens."""
