"""Copies a trace.dat so that one of its instances trades places with the top buffer.

KernelShark's sessions can name an instance, but it then fails to import them. The engine has
already checked the file, so this only finds its way to the tables of the buffers.
"""

import os
import shutil
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from ksharkpy.errors import FormatError
from ksharkpy.files.file import File
from ksharkpy.util.text import decode

MAGIC_SIZE = LABEL_SIZE = 10
DONE, BUFFER = 0, 3
CPU_ENTRY_SIZE = 16


class _Copy:
    def __init__(self, source: File, out: BinaryIO) -> None:
        self.source, self.out = source, out
        self.order = ">" if source.facts["big_endian"] else "<"

    def pack(self, codes: str, *values: int) -> bytes:
        return struct.pack(self.order + codes, *values)

    def number(self, code: str) -> int:
        return struct.unpack(self.order + code, self.out.read(struct.calcsize(code)))[0]

    def string(self) -> bytes:
        return b"".join(iter(lambda: self.out.read(1).strip(b"\0"), b""))

    def skip_sized(self, code: str, count: int = 1) -> None:
        for _ in range(count):
            self.out.seek(self.number(code), os.SEEK_CUR)

    def options(self) -> Iterator[tuple[int, bytes]]:
        while (kind := self.number("H")) != DONE:
            yield kind, self.out.read(self.number("I"))

    def swap_tables(self, name: str) -> None:
        """Version 6."""
        for _ in ("header_page", "header_event"):
            self.string()
            self.skip_sized("Q")
        self.skip_sized("Q", self.number("I"))
        for _ in range(self.number("I")):
            self.string()
            self.skip_sized("Q", self.number("I"))
        self.skip_sized("I", 2)  # symbols and printk formats
        self.skip_sized("Q")  # task names
        size = self.number("I") * CPU_ENTRY_SIZE
        self.out.seek(LABEL_SIZE, os.SEEK_CUR)
        buffers = {_name(data): data[:8] for kind, data in self.options() if kind == BUFFER}
        places = [self.out.tell(), *struct.unpack(self.order + "Q", buffers[name])]
        tables = [os.pread(self.out.fileno(), size, place + LABEL_SIZE) for place in places]
        for place, table in zip(places, reversed(tables), strict=True):
            self.out.seek(place + LABEL_SIZE)
            self.out.write(table)

    def swap_names(self, name: str) -> None:
        """Version 7. One new section of options, at the end, replaces the chain of them."""
        self.string(), self.string()  # the compression and its version
        pointer, position = self.out.tell(), self.number("Q")
        options: list[tuple[int, bytes]] = []
        while position:
            self.out.seek(position + 2)
            if self.number("H"):
                raise FormatError(f"{self.source.path}: its options are compressed")
            self.out.seek(position + 16)
            options += self.options()
            self.number("I")
            position = self.number("Q")
        new_names = {"": name.encode(), name: b""}
        body = b""
        for kind, data in [*options, (DONE, bytes(8))]:
            if kind == BUFFER and _name(data) in new_names:
                data = data[:8] + new_names[_name(data)] + data[data.index(0, 8) :]
            body += self.pack("HI", kind, len(data)) + data
        position = self.out.seek(0, os.SEEK_END)
        self.out.write(self.pack("HHIQ", DONE, 0, 0, len(body)) + body)
        self.out.seek(pointer)
        self.out.write(self.pack("Q", position))


def _name(buffer_option: bytes) -> str:
    return decode(buffer_option[8:].partition(b"\0")[0])


def copy_with_top_buffer(source: File, name: str, target: Path) -> None:
    shutil.copyfile(source.path, target)
    with target.open("r+b") as out:
        copy = _Copy(source, out)
        out.seek(MAGIC_SIZE)
        is_version_6 = copy.string() == b"6"
        out.seek(6, os.SEEK_CUR)  # byte order, size of a long, and page size
        (copy.swap_tables if is_version_6 else copy.swap_names)(name)
