"""What may be around a trace of any format: compression, a zip archive, or UTF-16."""

import codecs
import io
import os
import sys
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, Any, NamedTuple

from ksharkpy.errors import FormatError

STEP = 256 * 1024
GZIP_STEP = 16 * 1024
"""So many packed bytes give at most 16 MiB."""
GZIP_WINDOW = 16 + zlib.MAX_WBITS
MEMBERS_SHOWN = 5


class Wrapping(NamedTuple):
    name: str
    magics: tuple[bytes, ...]
    unwrap: Callable[[IO[bytes]], Iterator[bytes]]
    """This yields the content. It raises EOFError at a cut, and CorruptError at other damage."""


class CorruptError(Exception):
    """The bytes do not unpack."""


def _pieces(reader: Any, *faults: type[Exception]) -> Iterator[bytes]:
    """`read1` keeps nothing back, so all that precedes a fault is yielded."""
    faults += (OSError,)
    try:
        with reader:
            yield from iter(partial(reader.read1, STEP), b"")
    except faults as error:
        if getattr(error, "errno", None):  # the system's fault, and not the file's
            raise
        raise CorruptError(str(error)) from error


def _gzip(packed: IO[bytes]) -> Iterator[bytes]:
    """The module `gzip` takes a fifth longer. Files may be joined, and padded with zeros."""
    member = zlib.decompressobj(GZIP_WINDOW)
    for data in iter(partial(packed.read, GZIP_STEP), b""):
        while data := data.lstrip(b"\0") if member.eof else data:
            if member.eof:
                member = zlib.decompressobj(GZIP_WINDOW)
            try:
                yield member.decompress(data)
            except zlib.error as error:
                raise CorruptError(str(error)) from error
            data = member.unused_data
    if not member.eof:
        raise EOFError


def _to_the_end(packed: IO[bytes], pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Python's readers of xz and bzip2 stop quietly at a later stream that does not unpack."""
    yield from pieces
    if packed.read(STEP).strip(b"\0"):
        raise CorruptError("what follows its last stream does not unpack")


def _xz(packed: IO[bytes]) -> Iterator[bytes]:
    import lzma

    return _to_the_end(packed, _pieces(lzma.LZMAFile(packed), lzma.LZMAError))


def _bzip2(packed: IO[bytes]) -> Iterator[bytes]:
    import bz2

    return _to_the_end(packed, _pieces(bz2.BZ2File(packed)))


def _zstd(packed: IO[bytes]) -> Iterator[bytes]:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    # `zstd --long` may use a window of up to 2 GiB.
    options: dict[int, int] = {zstd.DecompressionParameter.window_log_max: 31}
    return _pieces(zstd.ZstdFile(packed, options=options), zstd.ZstdError)


def _is_content(name: str) -> bool:
    """macOS adds files of its own to an archive."""
    return not (name.endswith(("/", ".DS_Store")) or name.startswith("__MACOSX/"))


def _zip(packed: IO[bytes]) -> Iterator[bytes]:
    import lzma
    import zipfile

    try:
        archive = zipfile.ZipFile(packed)
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise CorruptError("its list of files is missing or unsound, as after a cut") from error
    names = [name for name in archive.namelist() if _is_content(name)]
    if len(names) != 1:
        raise FormatError(
            f"this zip archive holds {len(names)} files {names[:MEMBERS_SHOWN]}, not one trace; "
            "unpack it first"
        )
    entry = archive.getinfo(names[0])
    if not 0 <= entry.header_offset < os.fstat(packed.fileno()).st_size:
        raise CorruptError("its file lies outside it")
    try:
        member = archive.open(entry)
    except RuntimeError as error:  # a password, or a method that Python lacks
        raise FormatError(f"this zip archive cannot be read ({error}); unpack it first") from error
    except (zipfile.BadZipFile, ValueError) as error:
        raise CorruptError(str(error)) from error
    yield from _pieces(member, zipfile.BadZipFile, zlib.error, lzma.LZMAError)


def _utf16(packed: IO[bytes]) -> Iterator[bytes]:
    pieces = iter(partial(packed.read, io.DEFAULT_BUFFER_SIZE), b"")
    try:
        yield from map(str.encode, codecs.iterdecode(pieces, "utf-16"))
    except UnicodeDecodeError as error:
        raise CorruptError(error.reason) from error


# A zstd file may start with a frame that is to be skipped, as those of pzstd do.
ZSTD_MAGICS = (b"\x28\xb5\x2f\xfd", *(bytes([0x50 + n]) + b"\x2a\x4d\x18" for n in range(16)))
WRAPPINGS = (
    Wrapping("gzip", (b"\x1f\x8b\x08",), _gzip),
    Wrapping("xz", (b"\xfd7zXZ\0",), _xz),
    Wrapping("zstd", ZSTD_MAGICS, _zstd),
    Wrapping("bzip2", tuple(b"BZh%d" % level for level in range(1, 10)), _bzip2),
    Wrapping("zip", (b"PK\x03\x04",), _zip),
    Wrapping("UTF-16", (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), _utf16),
)


def wrapping_of(head: bytes) -> Wrapping | None:
    """Find the wrapping of a file from its first bytes."""
    if head.startswith(codecs.BOM_UTF32_LE):  # which starts as UTF-16's mark does
        return None
    return next((each for each in WRAPPINGS if head.startswith(each.magics)), None)
