"""The folder that `perf record --threads` writes, as one perf.data.

Its file `data` is a perf.data with few records. Each `data.N` has only records.
"""

import re
import struct
from collections.abc import Iterator
from pathlib import Path

from ksharkpy.errors import DamagedTraceError

BYTE_ORDERS = {b"PERFILE2": "<", b"2ELIFREP": ">"}
HEADER = "8s4QQQ2Q4Q"
DATA_START, DATA_SIZE, FEATURES = 5, 6, 9
"""These are places among the header's members."""
FOLDER_FEATURE = 24
SECTION_SIZE = 16
STEP = 1 << 20


def is_perf_folder(path: str) -> bool:
    try:
        if not Path(path, "data").is_file():
            return False
        with Path(path, "data").open("rb") as file:
            return file.read(8) in BYTE_ORDERS and (
                Path(path, "data.0").exists() or Path(path, "kcore_dir").exists()
            )
    except OSError:
        return False


def members(path: str) -> list[Path]:
    """List `data`, and then the files of records."""
    found = (each for each in Path(path).iterdir() if re.fullmatch(r"data\.[0-9]+", each.name))
    numbered = sorted(filter(Path.is_file, found), key=lambda each: int(each.suffix[1:]))
    return [Path(path, "data"), *numbered]


def _part(path: Path, start: int, size: int) -> Iterator[bytes]:
    with path.open("rb") as file:
        file.seek(start)
        while piece := file.read(min(size, STEP)):
            size -= len(piece)
            yield piece


def joined(path: str) -> Iterator[bytes]:
    """Yield `data`, then all records, then the table of `data`'s sections, which must follow them.

    The sections stay where they are, so only the header changes.
    """
    main, *others = members(path)
    main_size, *sizes = (each.stat().st_size for each in (main, *others))
    head = b"".join(_part(main, 0, struct.calcsize("<" + HEADER)))
    layout = struct.Struct(BYTE_ORDERS[head[:8]] + HEADER)
    header = list(layout.unpack(head.ljust(layout.size, b"\0")))
    start, size, features = header[DATA_START], header[DATA_SIZE], header[FEATURES:]
    if len(head) < layout.size or start + size > main_size:
        raise DamagedTraceError(path, main_size, "the folder's file `data` is cut short")

    table_size = SECTION_SIZE * sum(word.bit_count() for word in features)
    table = bytearray().join(_part(main, start + size, table_size))
    folder_bit = 1 << FOLDER_FEATURE
    if features[0] & folder_bit:
        place = SECTION_SIZE * (features[0] % folder_bit).bit_count()
        del table[place : place + SECTION_SIZE]
        header[FEATURES] &= ~folder_bit
    # A size of 0 says that perf was killed, and so stays.
    is_finished = size > 0
    header[DATA_START], header[DATA_SIZE] = main_size, size + sum(sizes) if is_finished else 0

    yield layout.pack(*header)
    yield from _part(main, layout.size, main_size - layout.size)
    yield from _part(main, start, size)
    for other, other_size in zip(others, sizes, strict=True):
        yield from _part(other, 0, other_size)
    if is_finished:
        yield bytes(table)


def missing_member(path: str) -> str | None:
    """Name a file of records that is missing between the others, if one is."""
    names = [each.name for each in members(path)[1:]]
    return next((f"data.{n}" for n, name in enumerate(names) if name != f"data.{n}"), None)
