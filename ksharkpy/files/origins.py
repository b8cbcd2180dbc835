"""Where a trace's bytes come from: a file, perf's folder, a pipe, or a file object."""

import io
import os
import select
import stat
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeAlias

from ksharkpy.errors import FormatError
from ksharkpy.files import perf_folders
from ksharkpy.files.spool import Spool
from ksharkpy.util.arguments import STANDARD_INPUT, AnyPath, absolute_path

PathOrFile: TypeAlias = AnyPath | IO[bytes] | IO[str] | io.IOBase
WRITER_WAIT_SECONDS = 3
STEP = 1 << 20


class Origin(NamedTuple):
    path: str
    """This is an absolute path, or else what messages call the bytes."""
    copy: Spool | None = None
    """This has the bytes if they could be read only once."""


def _pieces(name: str, file: Any) -> Iterator[bytes]:
    try:
        while piece := file.read(STEP):
            yield piece.encode(errors="surrogateescape") if isinstance(piece, str) else piece
    except UnicodeError as error:
        raise FormatError(f"{name}: this is not text; open the file with mode 'rb'") from error
    except EOFError as error:
        raise FormatError(f"{name}: the file is cut short ({error})") from error
    if piece is None:
        raise FormatError(f"{name}: the file does not block, so its end cannot be awaited")


def _copied(name: str, file: Any) -> Origin:
    return Origin(name, Spool.of(name, _pieces(name, file)))


def _from_pipe(path: str) -> Origin:
    """An ordinary `open` of a named pipe would wait for ever for a writer."""
    with open(path, "rb", opener=lambda name, flags: os.open(name, flags | os.O_NONBLOCK)) as pipe:
        waiting = select.poll()
        waiting.register(pipe, select.POLLIN)
        has_news = waiting.poll(WRITER_WAIT_SECONDS * 1000)
        # A writer that has yet to write makes a read give None, and the lack of one makes it b"".
        first = b"" if has_news else pipe.read(1)
        if first == b"" and not has_news:
            raise FormatError(f"{path}: nothing writes to this pipe")
        os.set_blocking(pipe.fileno(), True)
        copy = Spool.of(path, [first or b""])
        copy.extend(_pieces(path, pipe))
        return Origin(path, copy)


def origin_of(given: PathOrFile) -> Origin:
    """What can be read only once is read now, to its end."""
    if hasattr(given, "read") and not isinstance(given, os.PathLike):
        name = getattr(given, "name", None)
        file = getattr(given, "buffer", given) if given is sys.stdin else given
        return _copied(name if name and isinstance(name, str) else "<file object>", file)
    path = absolute_path(given)
    if path == STANDARD_INPUT:
        if sys.stdin is None or sys.stdin.isatty():
            raise FormatError("<stdin>: nothing is piped into standard input")
        return _copied("<stdin>", getattr(sys.stdin, "buffer", sys.stdin))
    if stat.S_ISFIFO(Path(path).stat().st_mode):
        return _from_pipe(path)
    return Origin(path)


def folder_version(path: str) -> tuple[int, ...]:
    """Give the sizes and times of change of the files in perf's folder."""
    statuses = (each.stat() for each in perf_folders.members(path))
    return tuple(number for each in statuses for number in (each.st_size, each.st_mtime_ns))
