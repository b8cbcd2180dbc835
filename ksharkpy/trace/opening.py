"""From a path to a Trace."""

import os
from collections.abc import Iterable
from pathlib import Path

from ksharkpy.errors import MissingBufferError
from ksharkpy.files.file import File
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.trace.trace import Trace
from ksharkpy.util.arguments import AnyPath, listed


def sample(name: str = "sample") -> str:
    """The path of a bundled recording, of four CPUs.

    The default has scheduler, timer and interrupt events. "buffers" has three buffers, and
    "syscalls" has system calls and some lost events.
    """
    folder = Path(__file__).parents[1] / "data"
    names = sorted(each.stem for each in folder.glob("*.dat"))
    if name not in names:
        raise ValueError(f"there is no sample {name!r}; choose from {names}")
    return str(folder / f"{name}.dat")


def open(
    path: AnyPath,
    buffers: Iterable[str] | None = None,
    salvage: bool = False,
    format: str | None = None,
) -> Trace:
    """Open a trace and read its headers. Records are read when they are asked for.

    `buffers` names the buffers to read, in the order of their stream ids; "" is the top one, and
    the default is all. With `salvage`, a damaged file gives its intact records, and `health()` and
    `lost()` list the holes. `format` is one of `formats()`; by default the content decides.
    """
    file = File(str(Path(os.fsdecode(path)).absolute()), format, salvage)
    names = [facts["buffer"] for facts in file.streams]
    wanted = names if buffers is None else list(dict.fromkeys(listed(buffers)))
    missing = [name for name in wanted if name not in names]
    if missing or not wanted:
        problem = f"there is no buffer {missing[0]!r}" if missing else "buffers= names no buffer"
        raise MissingBufferError(
            f"{file.path}: {problem}; the file has {names} ('' is the top one)."
        )
    indices = range(len(names)) if buffers is None else map(names.index, wanted)
    return Trace(Timeline(tuple(OpenStream(file, index) for index in indices)))
