"""Many files, and how to open each of them."""

import glob
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from ksharkpy.trace.opening import open
from ksharkpy.trace.trace import Trace
from ksharkpy.util.arguments import AnyPath

Paths: TypeAlias = AnyPath | Iterable[AnyPath]


@dataclass(frozen=True)
class OpenOptions:
    select: Mapping[str, Any] = field(default_factory=dict)
    """These are the arguments for `Trace.select`."""
    salvage: bool = False
    buffers: Sequence[str] | None = None

    def open(self, path: str) -> Trace:
        return self.selected(self.open_whole(path))

    def open_whole(self, path: str) -> Trace:
        return open(path, self.buffers, self.salvage)

    def selected(self, trace: Trace) -> Trace:
        return trace.select(**self.select) if self.select else trace


def _expanded(path: str) -> list[str]:
    if Path(path).is_dir():
        found = glob.glob(str(Path(glob.escape(path), "*")))  # noqa: PTH207 (it skips hidden files)
    else:
        found = [] if os.path.lexists(path) else glob.glob(path)  # noqa: PTH207
    return sorted(each for each in found if not Path(each).is_dir()) or [path]


def expand(paths: Paths) -> list[str]:
    """Replace each folder by its files, and each glob by its matches.

    A path that gives no file stays in the list, so that opening it reports the mistake.
    """
    if isinstance(paths, Trace):
        raise TypeError("this takes the paths of files, not a Trace, and opens them itself")
    given = [paths] if isinstance(paths, str | bytes | os.PathLike) else list(paths)
    if not given:
        raise ValueError("the list of files is empty")
    return [each for path in given for each in _expanded(os.fsdecode(path))]
