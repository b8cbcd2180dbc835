"""The formats by name: the engine's, those of other extensions, and those written in Python."""

import importlib
import importlib.util
import os
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from ksharkpy.engine import _engine
from ksharkpy.engine.work import thread_count
from ksharkpy.errors import FormatError
from ksharkpy.files.content import Content, as_given, unwrapped
from ksharkpy.files.origins import Origin
from ksharkpy.files.wrappings import wrapping_of

ENTRY_POINT_GROUP = "ksharkpy.formats"
REFERENCE_FORMAT = "libtracecmd"
REFERENCE_MODULE = "ksharkpy._libtracecmd"

Reader: TypeAlias = Callable[[str], Mapping[str, Any]]


class _PythonFormat(NamedTuple):
    read: Reader
    probe: Callable[[bytes], bool] | None


_python_formats: dict[str, _PythonFormat] = {}


def register_format(name: str, read: Reader, probe: Callable[[bytes], bool] | None = None) -> None:
    """Add a format that is written in Python, or replace one.

    :param name: What `open(..., format=)` calls it. It is also the system of the events whose
        names have none.
    :param read: A function from a file's path to its columns by name. It must give `ts` (integer
        nanoseconds) and `event` (names), and may give `cpu`, `pid` and any fields. For a
        compressed file or a pipe, the path is that of a temporary file with the content.
    :param probe: A function that says whether a file is of this format, from its first 4,096
        bytes. Without one, the format is only chosen by name. A compressed file that it claims
        is given to `read` as it is.
    :raises FormatError: If a format that is written in C has this name.

    >>> import tempfile
    >>> ks.register_format("beats", lambda path: {"ts": [20, 10], "event": ["down", "up"]})
    >>> with tempfile.NamedTemporaryFile("w") as file:
    ...     print("any content", file=file, flush=True)
    ...     ks.open(file.name, format="beats").load_matrix()["ts"].tolist()
    [10, 20]
    """
    if name in _engine.formats() or name == REFERENCE_FORMAT:
        raise FormatError(f"a format named {name!r} is registered already")
    _python_formats[name] = _PythonFormat(read, probe)


def get_include() -> str:
    """Find the C headers that a format in an extension of its own is built against.

    :return: The folder to give to the compiler with `-I`.

    >>> import pathlib
    >>> pathlib.Path(ks.get_include(), "python/api.h").is_file()
    True
    """
    return str(Path(_engine.__file__).with_name("include"))


@cache
def _load_installed() -> None:
    """Looking for entry points takes longer than most loads, so it waits until it matters."""
    from importlib.metadata import entry_points

    if importlib.util.find_spec(REFERENCE_MODULE):
        importlib.import_module(REFERENCE_MODULE)
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        loaded = entry.load()
        if entry.name not in _known():
            register_format(entry.name, loaded.read, getattr(loaded, "probe", None))


def _known() -> list[str]:
    return [*_engine.formats(), *_python_formats]


def formats() -> list[str]:
    """List the formats that can be read, including those that installed packages add.

    :return: The names that `open(..., format=)` accepts.

    >>> ks.formats()[:4]
    ['trace.dat', 'perf.data', 'perfetto', 'ftrace-text']
    """
    _load_installed()
    return _known()


class Opened(NamedTuple):
    format: str
    source: _engine.Source
    is_plain: bool
    """Whether the format reads the file at the path as it is."""


def _open_as(content: Content, name: str | None, may_guess: bool, salvage: bool) -> Opened:
    if name in _python_formats:
        from ksharkpy.files.python_formats import open_columns

        source = open_columns(content, name, _python_formats[name].read(content.readable_path))
        return Opened(name, source, not content.spool)
    path, threads = os.fsencode(content.path), thread_count(None)
    source = _engine.open(path, content.for_engine(), name, may_guess, salvage, threads)
    return Opened(source.facts()["format"], source, not content.spool)


def _python_formats_claiming(content: Content) -> list[str]:
    head = content.head()
    formats = _python_formats.items()
    return [name for name, each in formats if head and each.probe and each.probe(head)]


def _open_by_content(content: Content, salvage: bool) -> Opened:
    try:
        return _open_as(content, None, False, salvage)
    except FormatError:
        _load_installed()
    return _open_as(content, next(iter(_python_formats_claiming(content)), None), True, salvage)


def open_source(origin: Origin, name: str | None, salvage: bool) -> Opened:
    """A format in Python whose probe claims a wrapped file, such as a zip, gets it as it is."""
    if name is not None and name not in _known() and name not in formats():
        hint = " It is built only where libtracecmd-dev is installed."
        raise FormatError(
            f"{origin.path}: there is no format {name!r}; there are {formats()}."
            + (hint if name == REFERENCE_FORMAT else "")
        )
    given = as_given(origin, salvage)
    if name is not None:
        is_claimed = name in _python_formats and name in _python_formats_claiming(given)
        return _open_as(given if is_claimed else unwrapped(given, salvage), name, True, salvage)
    try:
        return _open_by_content(unwrapped(given, salvage), salvage)
    except FormatError:
        _load_installed()
        if not (wrapping_of(given.head()) and (claiming := _python_formats_claiming(given))):
            raise
    return _open_as(given, claiming[0], True, salvage)
