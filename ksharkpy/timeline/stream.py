"""One buffer of one file."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ksharkpy import _engine
from ksharkpy.engine.work import progress_bar, thread_count
from ksharkpy.files.file import File
from ksharkpy.timeline.rules import Visibility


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

    def block_index(
        self, threads: int | None = None, progress: bool | None = None
    ) -> NDArray[np.int64]:
        """The first time, last time and rows of each block with records, before the clock offset.

        Stamps may run backwards anywhere, so this takes one pass, unless a load has made one.
        """
        blocks = self._blocks(threads, progress)
        return blocks[blocks[:, 2] > 0, :3]

    def has_gaps(self) -> bool:
        return bool(self._blocks(None, None)[:, 3].any())

    def saved_index(self) -> bytes:
        """For `restore_index` of the same version of the file, which then needs no pass."""
        return self._blocks(None, None).tobytes()

    def restore_index(self, index: bytes) -> None:
        _engine.keep_index(self.handle, index)

    def _blocks(self, threads: int | None, progress: bool | None) -> NDArray[np.int64]:
        with progress_bar(progress, "indexing") as report:
            facts = _engine.block_index(self.handle, thread_count(threads), report)
        return np.frombuffer(facts, np.int64).reshape(-1, 4)
