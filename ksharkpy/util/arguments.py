"""The kinds of argument that many calls take."""

import os
from collections.abc import Iterable
from typing import Any, TypeAlias

AnyPath: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes]


def listed(values: Any) -> list[Any]:
    """Make a list of an argument that takes one value or several."""
    if isinstance(values, Iterable) and not isinstance(values, str | bytes):
        return list(values)
    return [values]
