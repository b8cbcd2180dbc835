"""Many files, and how to open each of them."""

import glob
import os
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from ksharkpy.files.perf_folders import is_perf_folder
from ksharkpy.trace.opening import open
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.arguments import STANDARD_INPUT, AnyPath, absolute_path, listed

Paths: TypeAlias = AnyPath | Iterable[AnyPath]
Source: TypeAlias = str | Trace
"""One run: the path of a file, or a trace that is open already."""
Sources: TypeAlias = AnyPath | Trace | Iterable[AnyPath | Trace]


@dataclass(frozen=True)
class OpenOptions:
    select: Mapping[str, Any] = field(default_factory=dict)
    """These are the arguments for `Trace.select`."""
    salvage: bool = False
    buffers: Sequence[str] | None = None
    kallsyms: AnyPath | None = None
    symbols: Paths | None = None

    def __post_init__(self) -> None:
        """A worker may have another working folder, so the paths of symbols become absolute."""
        if self.kallsyms is not None:
            object.__setattr__(self, "kallsyms", absolute_path(self.kallsyms))
        if self.symbols is not None:
            object.__setattr__(self, "symbols", tuple(map(absolute_path, listed(self.symbols))))

    def open(self, source: Source) -> Trace:
        return self.selected(self.open_whole(source))

    def open_whole(self, source: Source) -> Trace:
        if not isinstance(source, Trace):
            return open(
                source, self.buffers, self.salvage, kallsyms=self.kallsyms, symbols=self.symbols
            )
        # This is another Trace, so that a job that closes it leaves the caller's open.
        return source.select(streams=self.buffers)

    def selected(self, trace: Trace) -> Trace:
        return trace.select(**self.select) if self.select else trace


def _is_trace(path: str) -> bool:
    return not Path(path).is_dir() or is_perf_folder(path)


def _expanded(path: str) -> list[str]:
    if path == STANDARD_INPUT:
        return [path]
    path = os.path.expanduser(path)  # noqa: PTH111 (it never raises)
    if _is_trace(path):
        found = [] if os.path.lexists(path) else glob.glob(path, recursive=True)  # noqa: PTH207
    else:
        found = glob.glob(str(Path(glob.escape(path), "*")))  # noqa: PTH207 (it skips hidden files)
    traces = set(filter(_is_trace, found))
    # The files in one of perf's folders are parts of that trace.
    return sorted(each for each in traces if each.rpartition("/")[0] not in traces) or [path]


def expand(paths: Paths) -> list[str]:
    """Replace each folder by its files, and each glob by its matches.

    A path that gives no file stays in the list, so that opening it reports the mistake.
    """
    return [each for path in _given(paths) for each in _expanded(os.fsdecode(path))]


def _given(sources: Any) -> list[Any]:
    if hasattr(sources, "read"):
        raise TypeError("this takes paths or Traces: open the file object first, with ks.open")
    given = [sources] if isinstance(sources, str | bytes | os.PathLike | Trace) else list(sources)
    if not given:
        raise ValueError("the list of files is empty")
    return given


def _identity(source: Source) -> Hashable:
    """Give what is equal for the same records, under whatever name or link they are found."""
    if isinstance(source, Trace):
        timeline = timeline_of(source)
        [file, *others] = timeline.files
        is_whole_file = len(timeline.streams) == len(file.streams) and not timeline.is_view
        if others or file.origin.copy or not is_whole_file:
            return id(timeline)
        source = file.path
    try:
        status = Path(source).stat()
    except (OSError, ValueError):
        return source
    return status.st_dev, status.st_ino


def named_sources(sources: Sources) -> dict[str, Source]:
    """List each run once, by its name. A Trace has that of its file, with "#2" if that is taken."""
    distinct: dict[Hashable, Source] = {}
    for given in _given(sources):
        found: Sequence[Source] = [given] if isinstance(given, Trace) else expand(given)
        for source in found:
            distinct.setdefault(_identity(source), source)
    named: dict[str, Source] = {}
    uses: Counter[str] = Counter()
    for source in distinct.values():
        name = label = source if isinstance(source, str) else timeline_of(source).label
        while name in named:
            uses[label] += 1
            name = f"{label}#{uses[label] + 1}"
        named[name] = source
    return named
