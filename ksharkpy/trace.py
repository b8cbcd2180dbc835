"""An open trace."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Self

from ksharkpy import health, matrix
from ksharkpy.catalog import Catalog
from ksharkpy.stream import OpenStream, Stream
from ksharkpy.table import Table
from ksharkpy.text import counted, printable


class Trace:
    """Streams of records on one timeline. `ksharkpy.open` makes one."""

    def __init__(self, streams: Sequence[OpenStream]) -> None:
        self._open_streams: Sequence[OpenStream] | None = streams
        self.streams: tuple[Stream, ...] = tuple(stream.public for stream in streams)

    @property
    def _streams(self) -> Sequence[OpenStream]:
        streams = self._open_streams
        if streams is None:
            raise ValueError(printable(f"{self.streams[0].path}: the trace is closed"))
        return streams

    def close(self) -> None:
        """Let go of the file. Arrays stay valid, and a load under way finishes."""
        self._open_streams = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def load_matrix(
        self,
        columns: Iterable[str] | None = None,
        threads: int | None = None,
        progress: bool | None = None,
    ) -> Table:
        """One row for each record, sorted by time, then stream, CPU and order in the buffer.

        `columns` picks from event, cpu, pid, offset, ts and stream; the default is all, with
        stream only if there are several. `threads` defaults to the CPUs this process may use.
        `progress` shows a bar always (True), never (False), or on long work in a terminal or
        notebook (None).
        """
        return matrix.load_matrix(self._streams, columns, threads, progress)

    @cached_property
    def _catalog(self) -> Catalog:
        return Catalog(self.streams[0].path, self._streams[0].source.events())

    def event_id(self, name: str) -> int:
        """The value in the `event` column for "name", "system/name" or "system:name"."""
        return self._catalog.id(name)

    def event_name(self, id: int) -> str:
        """The "system/name" of a value in the `event` column."""
        return self._catalog.name(id)

    def health(self) -> health.Health:
        """Losses, clocks, the span of each CPU, backward stamps and damage. Reads every record."""
        return health.examine(self._streams)

    def lost(self) -> Table:
        """One row for each gap: ts, cpu, and count, which is -1 where it is unknown.

        The gap ends at `ts`: the CPU's next record or, if it has none, the stream's last.
        """
        return self.health().losses

    def __repr__(self) -> str:
        first = self.streams[0]
        state = "" if self._open_streams else ", closed"
        return printable(
            f"<Trace {first.path}: {first.format}, {counted(len(self.streams), 'stream')}, "
            f"{counted(first.cpu_count, 'CPU')}{state}>"
        )
