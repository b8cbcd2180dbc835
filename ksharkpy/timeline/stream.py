"""One buffer of one file."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import BLOCK_FACTS
from ksharkpy.engine.work import progress_bar, thread_count
from ksharkpy.files.file import File
from ksharkpy.timeline.rules import Visibility
from ksharkpy.util.times import EARLIEST, LATEST


@dataclass(frozen=True)
class Stream:
    """A source of records, with a clock of its own."""

    id: int
    """Its value in the `stream` column."""
    path: str
    format: str
    buffer: str
    """The instance's name; "" is the top buffer."""
    clock: str
    """As the file names it, or "unknown" where the kernel's statistics prove that name wrong."""
    unit: str
    """What `ts` counts: "ns", or a name for the clock's own ticks."""
    cpu_count: int
    clock_offset: int
    """What `merge` adds to its times."""
    host: int | None = None
    """For a guest that is merged with its host: the host's stream."""
    vcpu_threads: dict[int, int] = field(default_factory=dict, hash=False)
    """For such a guest: the pid of the host's thread that runs each CPU."""


@dataclass(frozen=True)
class OpenStream:
    """A buffer as one trace sees it."""

    file: File
    index: int
    """Among the file's streams."""
    clock_offset: int = 0
    visibility: Visibility = field(default_factory=Visibility)

    @property
    def handle(self) -> tuple[_engine.Source, int]:
        return self.file.source, self.index

    @property
    def facts(self) -> "_engine.StreamFacts":
        return self.file.streams[self.index]

    @property
    def may_have_rows(self) -> bool:
        return self.facts["size"] > 0 and not self.visibility.hides_all

    def own_times(self, start: int | None, end: int | None) -> tuple[int, int]:
        """The first and last time of a trace's window, without the clock offset."""
        first = EARLIEST if start is None else start - self.clock_offset
        last = LATEST if end is None else end - 1 - self.clock_offset
        return max(first, EARLIEST), min(last, LATEST)

    def block_index(self, threads: int | None = None, progress: bool | None = None) -> NDArray[Any]:
        """The BLOCK_FACTS of each block that has records, before the clock offset.

        Stamps may run backwards anywhere, so this takes one pass, unless a load has made one.
        """
        blocks = self._blocks(threads, progress)
        return blocks[blocks["rows"] > 0]

    def span(self) -> tuple[int, int] | None:
        """The times of the first record and the last, if any, before the clock offset."""
        times = self.block_index()["times"]
        return (int(times["first"].min()), int(times["last"].max())) if len(times) else None

    def has_gaps(self) -> bool:
        return bool(self._blocks(None, None)["gaps"].any())

    def saved_index(self) -> bytes:
        """For `restore_index` of the same version of the file, which then needs no pass."""
        return self._blocks(None, None).tobytes()

    def restore_index(self, index: bytes) -> None:
        _engine.keep_index(self.handle, index)

    def _blocks(self, threads: int | None, progress: bool | None) -> NDArray[Any]:
        with progress_bar(progress, "indexing") as report:
            facts = _engine.block_index(self.handle, thread_count(threads), report)
        return np.frombuffer(facts, BLOCK_FACTS)
