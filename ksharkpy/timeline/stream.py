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
    """A Stream describes one buffer of one file in a trace. `Trace.streams` lists them."""

    id: int
    """This is the stream's value in the `stream` column."""
    path: str
    """This is the absolute path of the file. A file object has its name here, such as "<stdin>"."""
    format: str
    """This is the name of the file's format, such as "trace.dat"."""
    buffer: str
    """This is the name of the trace instance, or "" for the top buffer."""
    clock: str
    """This is the clock's name, or "unknown" where the kernel's statistics prove that wrong."""
    unit: str
    """This is what `ts` counts: "ns", or a name for the clock's own ticks."""
    cpu_count: int
    """This is the number of CPUs that the file describes."""
    clock_offset: int
    """`merge` has added this to the stream's times."""
    host: int | None = None
    """For a guest that is merged with its host, this is the id of the host's stream."""
    vcpu_threads: dict[int, int] = field(default_factory=dict, hash=False)
    """For such a guest, this maps each CPU to the pid of the host's thread that runs it."""


@dataclass(frozen=True)
class OpenStream:
    """A buffer as one trace sees it."""

    file: File
    index: int
    """This is the buffer's place among the file's streams."""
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
        """Turn a trace's window into its first and last time, without the clock offset."""
        first = EARLIEST if start is None else start - self.clock_offset
        last = LATEST if end is None else end - 1 - self.clock_offset
        return max(first, EARLIEST), min(last, LATEST)

    def block_index(self, threads: int | None = None, progress: bool | None = None) -> NDArray[Any]:
        """Give the BLOCK_FACTS of each block that has records, before the clock offset.

        Stamps may run backwards anywhere, so this takes one pass, unless a load has made one.
        """
        blocks = self._blocks(threads, progress)
        return blocks[blocks["rows"] > 0]

    @property
    def has_index(self) -> bool:
        """Tell whether `block_index` would take no pass."""
        return _engine.has_index(self.handle)

    def span(self) -> tuple[int, int] | None:
        """Give the times of the first and last record, if any, before the clock offset."""
        times = self.block_index()["times"]
        return (int(times["first"].min()), int(times["last"].max())) if len(times) else None

    def has_gaps(self) -> bool:
        return bool(self._blocks(None, None)["gaps"].any())

    def saved_index(self) -> bytes:
        """Give the block index as bytes. `restore_index` then saves another process a pass."""
        return self._blocks(None, None).tobytes()

    def restore_index(self, index: bytes) -> None:
        _engine.keep_index(self.handle, index)

    def _blocks(self, threads: int | None, progress: bool | None) -> NDArray[Any]:
        with progress_bar(progress, "indexing") as report:
            facts = _engine.block_index(self.handle, thread_count(threads), report)
        return np.frombuffer(facts, BLOCK_FACTS)
