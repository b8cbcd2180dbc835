"""The bytes that a format reads: those of an origin, with every wrapping taken off."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import FREE_EXPANSION, MAX_EXPANSION, PROBE_SIZE
from ksharkpy.errors import DamagedTraceError, FormatError
from ksharkpy.files import perf_folders
from ksharkpy.files.origins import Origin
from ksharkpy.files.spool import Spool
from ksharkpy.files.wrappings import CorruptError, Wrapping, wrapping_of

MOST_WRAPPINGS = 4


@dataclass(frozen=True)
class Content:
    path: str
    """This is the origin's path."""
    spool: Spool | None = None
    """This has the bytes, unless they are those of the file at `path`."""
    is_from_file: bool = True
    """Whether `path` is a file, which must then not change."""
    packed_size: int = 0
    """The limits on unpacking are multiples of this."""
    damage: tuple[int, int, str] | None = None
    """This has the offset, size and cause of the damage that ended the bytes early."""

    @property
    def readable_path(self) -> str:
        return self.spool.path if self.spool else self.path

    def reader(self) -> IO[bytes]:
        return Path(self.readable_path).open("rb")

    def head(self) -> bytes:
        """Read the bytes that probes get. A folder or a device has none."""
        if not Path(self.readable_path).is_file():
            return b""
        with self.reader() as file:
            return file.read(PROBE_SIZE)

    def for_engine(self) -> "_engine._Content":
        if not self.spool:
            return None
        descriptor, size = self.spool.descriptor, self.spool.size
        return descriptor, size, self.packed_size, self.is_from_file, self.damage or (0, 0, "")


def _damaged(content: Content, damage: tuple[int, int, str], salvage: bool) -> Content:
    offset, _, cause = damage = content.damage or damage
    if not (salvage and content.spool and content.spool.size):
        raise DamagedTraceError(content.path, offset, cause)
    return replace(content, damage=damage)


def as_given(origin: Origin, salvage: bool) -> Content:
    """Give the origin's bytes with their wrappings on."""
    path = origin.path
    if origin.copy:
        return Content(path, origin.copy, False, origin.copy.size)
    if not perf_folders.is_perf_folder(path):
        return Content(path, packed_size=Path(path).stat().st_size)
    spool = Spool.of(path, perf_folders.joined(path))
    content = Content(path, spool, False, spool.size)
    if name := perf_folders.missing_member(path):
        return _damaged(content, (0, 0, f"the folder lacks its file {name}"), salvage)
    return content


def _within_limit(pieces: Iterator[bytes], packed_size: int) -> Iterator[bytes]:
    room = FREE_EXPANSION + MAX_EXPANSION * packed_size
    for piece in pieces:
        room -= len(piece)
        if room < 0:
            raise FormatError(
                f"the file unpacks to more than the limit of {MAX_EXPANSION} times its size"
            )
        yield piece


def _without(wrapping: Wrapping, content: Content, salvage: bool) -> Content:
    spool = Spool(content.path)
    inner = replace(content, spool=spool)
    with content.reader() as packed:
        try:
            spool.extend(_within_limit(wrapping.unwrap(packed), content.packed_size))
        except FormatError as error:
            raise FormatError(f"{content.path}: {error}") from error
        except EOFError:
            cause = f"the file is cut short (truncated): it ends inside its {wrapping.name} data"
        except CorruptError as error:
            cause = f"its {wrapping.name} data is corrupt at or before here ({error})"
        else:
            return inner
        offset = min(packed.tell(), content.packed_size)
    return _damaged(inner, (offset, content.packed_size - offset, cause), salvage)


def unwrapped(content: Content, salvage: bool) -> Content:
    """Take off every wrapping. When salvaging, damage ends the bytes."""
    for _ in range(MOST_WRAPPINGS + 1):
        wrapping = wrapping_of(content.head())
        if not wrapping:
            return content
        content = _without(wrapping, content, salvage)
    raise FormatError(
        f"{content.path}: the trace is inside more than the limit of {MOST_WRAPPINGS} wrappings"
    )
