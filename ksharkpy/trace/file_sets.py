"""Many files, and how to open each of them."""

import glob
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from ksharkpy.files.perf_folders import is_perf_folder
from ksharkpy.trace.opening import open
from ksharkpy.trace.trace import Trace
from ksharkpy.util.arguments import STANDARD_INPUT, AnyPath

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


def _is_trace(path: str) -> bool:
    return not Path(path).is_dir() or is_perf_folder(path)


def _expanded(path: str) -> list[str]:
    if path == STANDARD_INPUT:
        return [path]
    path = os.path.expanduser(path)  # noqa: PTH111 (it never raises)
    if _is_trace(path):
        found = [] if os.path.lexists(path) else glob.glob(path)  # noqa: PTH207
    else:
        found = glob.glob(str(Path(glob.escape(path), "*")))  # noqa: PTH207 (it skips hidden files)
    return sorted(filter(_is_trace, found)) or [path]


def expand(paths: Paths) -> list[str]:
    """Replace each folder by its files, and each glob by its matches.

    A path that gives no file stays in the list, so that opening it reports the mistake.
    """
    if isinstance(paths, Trace) or hasattr(paths, "read"):
        raise TypeError("this takes the paths of files, not a Trace or an open file")
    given = [paths] if isinstance(paths, str | bytes | os.PathLike) else list(paths)
    if not given:
        raise ValueError("the list of files is empty")
    return [each for path in given for each in _expanded(os.fsdecode(path))]
