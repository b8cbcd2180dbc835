"""The kinds of argument that many calls take."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, SupportsIndex, TypeAlias

AnyPath: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes]
Numbers: TypeAlias = SupportsIndex | Iterable[SupportsIndex]
"""One number, or several."""
NamesOrNumbers: TypeAlias = str | SupportsIndex | Iterable[str | SupportsIndex]
"""One name or number, or several, in any mix."""
STANDARD_INPUT = "-"


def absolute_path(path: AnyPath) -> str:
    """Expand `~`, and make a path absolute. The string "-" stays, as it is standard input."""
    if path == STANDARD_INPUT:
        return STANDARD_INPUT
    return str(Path(os.path.expanduser(os.fsdecode(path))).absolute())  # noqa: PTH111 (never raises)


def listed(values: Any) -> list[Any]:
    """Make a list of an argument that takes one value or several."""
    if isinstance(values, Iterable) and not isinstance(values, str | bytes):
        return list(values)
    return [values]
