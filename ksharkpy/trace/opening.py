"""From a path to a Trace."""

from collections.abc import Iterable
from pathlib import Path

from ksharkpy.errors import MissingBufferError
from ksharkpy.files.file import File
from ksharkpy.files.origins import PathOrFile, origin_of
from ksharkpy.files.symbol_files import SymbolFiles
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.trace.trace import Trace
from ksharkpy.util.arguments import AnyPath, listed


def sample(name: str = "sample") -> str:
    """Give the path of one of the recordings that come with ksharkpy.

    :param name: "sample" has scheduler, timer and interrupt events. "buffers" has three buffers.
        "syscalls" has system calls and some lost events. "stacks" is the text of perf script,
        with samples, switches and their stacks. "timerlat" is the text that rtla saves.
        "player" is the kernel's text, with frequencies, markers, a counter and trace_printk.
    :return: The path of the file.
    :raises ValueError: If there is no sample of that name.

    >>> [stream.buffer for stream in ks.open(ks.sample("buffers")).streams]
    ['', 'timers', 'irqs']
    """
    folder = Path(__file__).parents[1] / "data"
    paths = {each.name.partition(".")[0]: each for each in folder.iterdir()}
    if name not in paths:
        raise ValueError(f"there is no sample {name!r}; choose from {sorted(paths)}")
    return str(paths[name])


def open(
    path: PathOrFile,
    buffers: Iterable[str] | None = None,
    salvage: bool = False,
    format: str | None = None,
    *,
    kallsyms: AnyPath | None = None,
    symbols: AnyPath | Iterable[AnyPath] | None = None,
) -> Trace:
    """Open a trace file and read its headers. Records are read when they are asked for.

    :param path: A trace.dat, a perf.data, a Perfetto trace, ftrace's text, or a file of a
        registered format. It
        may be compressed. A pipe, a file object, or "-" for standard input, is read to its end.
    :param buffers: The names of the buffers to read, in the order of their stream ids. The top
        buffer's name is "". The default is all of them, with the top one first.
    :param salvage: Whether a damaged file gives its intact records instead of an error.
        `Trace.health` and `Trace.lost` then list what is missing.
    :param format: One of the names that `formats` gives. By default the content decides.
    :param kallsyms: A copy of /proc/kallsyms from the recorded boot, which may be compressed. It
        names the kernel's addresses, unless the recording shows that it does not fit.
    :param symbols: ELF files, and folders of them, that name the frames of programs. Where a build
        id was recorded, a file must have it. Otherwise it must have the object's name.
    :return: A Trace with one stream for each buffer.
    :raises OSError: If the file is missing or cannot be read.
    :raises FormatError: If the file is not a trace that ksharkpy reads, or a file of symbols is
        not what its argument takes.
    :raises DamagedTraceError: If the file is cut, or its headers are corrupt.
    :raises MissingBufferError: If the file lacks one of the buffers.

    >>> with ks.open(ks.sample()) as trace:
    ...     len(trace.load_matrix())
    45755
    """
    file = File(origin_of(path), format, salvage, SymbolFiles.given(kallsyms, symbols))
    names = [facts["buffer"] for facts in file.streams]
    wanted = names if buffers is None else list(dict.fromkeys(listed(buffers)))
    missing = [name for name in wanted if name not in names]
    if missing or not wanted:
        problem = f"there is no buffer {missing[0]!r}" if missing else "buffers= names no buffer"
        raise MissingBufferError(
            f"{file.path}: {problem}; the file has {names} ('' is the top one)."
        )
    indices = range(len(names)) if buffers is None else map(names.index, wanted)
    files = file.by_boot()
    return Trace(Timeline(tuple(OpenStream(files[index], index) for index in indices)))
