"""From a path to a Trace."""

import importlib
import importlib.util
import os
from collections.abc import Iterable
from pathlib import Path

from ksharkpy import _engine
from ksharkpy.errors import FormatError, MissingBufferError
from ksharkpy.stream import OpenStream, Stream
from ksharkpy.trace import Trace
from ksharkpy.work import thread_count

REFERENCE_FORMAT = "libtracecmd"
REFERENCE_MODULE = "ksharkpy._libtracecmd"


def sample() -> str:
    """The path of the bundled recording: scheduler and interrupt events on four CPUs."""
    return str(Path(__file__).with_name("data") / "sample.dat")


def formats() -> list[str]:
    """The names that `open(..., format=)` accepts."""
    if importlib.util.find_spec(REFERENCE_MODULE):
        importlib.import_module(REFERENCE_MODULE)
    return _engine.formats()


def open(
    path: str | bytes | os.PathLike[str] | os.PathLike[bytes],
    buffers: Iterable[str] | None = None,
    salvage: bool = False,
    format: str | None = None,
) -> Trace:
    """Open a trace and read its headers. Records are read when they are asked for.

    `buffers` names the buffers to read, in the order of their stream ids; "" is the top one, and
    the default is all. With `salvage`, a damaged file gives its intact records, and `health()` and
    `lost()` list the holes. `format` is one of `formats()`; by default the content decides.
    """
    full_path = str(Path(os.fsdecode(path)).absolute())
    if format is not None and format not in _engine.formats() and format not in formats():
        hint = " It is built only where libtracecmd-dev is installed."
        raise FormatError(
            f"{full_path}: there is no format {format!r}; there are {formats()}."
            + (hint if format == REFERENCE_FORMAT else "")
        )
    source = _engine.open(os.fsencode(full_path), format, salvage, thread_count(None))
    facts = source.streams()
    streams: list[OpenStream] = []
    for index in _choose_buffers(full_path, [each["buffer"] for each in facts], buffers):
        chosen = facts[index]
        public = Stream(
            id=len(streams),
            path=full_path,
            format=source.format(),
            buffer=chosen["buffer"],
            clock=chosen["clock"],
            unit=chosen["unit"],
            cpu_count=chosen["cpu_count"],
        )
        streams.append(
            OpenStream(public, source, index, chosen["size"] == 0, chosen["unmarked_losses"])
        )
    return Trace(streams)


def _choose_buffers(path: str, names: list[str], buffers: Iterable[str] | None) -> list[int]:
    if buffers is None:
        return list(range(len(names)))
    wanted = [buffers] if isinstance(buffers, str) else list(dict.fromkeys(buffers))
    missing = [name for name in wanted if name not in names]
    if missing or not wanted:
        problem = f"there is no buffer {missing[0]!r}" if missing else "buffers= names no buffer"
        raise MissingBufferError(f"{path}: {problem}; the file has {names} ('' is the top one).")
    return [names.index(name) for name in wanted]
