"""Bytes in a temporary file without a name. They take no memory, and leave nothing behind."""

import os
import weakref
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any, Self


class Spool:
    """The file closes when the Spool is dropped. A pickled Spool holds the bytes."""

    def __init__(self, name: str) -> None:
        import tempfile

        self.name = name
        """This is what an error calls the bytes."""
        self.size = 0
        self._folder = os.environ.get("TMPDIR") or "/tmp"  # the engine's rule, which takes no lock
        self._file = tempfile.TemporaryFile(buffering=0, dir=self._folder)  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    @classmethod
    def of(cls, name: str, pieces: Iterable[bytes]) -> Self:
        spool = cls(name)
        spool.extend(pieces)
        return spool

    def __reduce__(self) -> tuple[Any, ...]:
        with self.reader() as file:
            return Spool.of, (self.name, [file.read()])

    def extend(self, pieces: Iterable[bytes]) -> None:
        for piece in pieces:
            rest = memoryview(piece)
            try:
                while rest:
                    rest = rest[self._file.write(rest) :]
            except OSError as error:
                cause = f"{error.strerror} while unpacking into {self._folder} (TMPDIR)"
                raise OSError(error.errno, cause, self.name) from error
            self.size += len(piece)

    @property
    def descriptor(self) -> int:
        return self._file.fileno()

    @property
    def path(self) -> str:
        """This path opens the file anew, also in a child process, while the Spool lasts."""
        return f"{os.path.realpath('/proc/self')}/fd/{self.descriptor}"

    def reader(self) -> IO[bytes]:
        """Open the file with a position of its own, which no thread or fork shares."""
        return Path(self.path).open("rb")
