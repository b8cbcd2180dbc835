"""An open file: the engine's handle on it, and what has been read from its headers."""

import re
from enum import IntEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from ksharkpy.engine.work import thread_count
from ksharkpy.errors import DamagedTraceError, FileChangedError
from ksharkpy.files import registry
from ksharkpy.files.catalog import Catalog, shared_catalog
from ksharkpy.files.layout import EventFormat, MalformedFormatError, parse_format
from ksharkpy.files.symbols import Symbols
from ksharkpy.util.text import decode

if TYPE_CHECKING:
    from ksharkpy.load.task_names import TaskNames
    from ksharkpy.printing.printer import Printer

PRINTK_LINE = re.compile(rb'(?m)^(?:0x)?([0-9a-f]{1,16}) : "(.*)"$')
# As struct ks_naming.
NAMING = np.dtype([("ts", "i8"), ("pid", "i4"), ("parent", "i4"), ("name", "S112")])


class HeaderText(IntEnum):
    """As enum ks_text."""

    KALLSYMS, PRINTK_FORMATS, SAVED_CMDLINES = range(3)


class File:
    """Traces share it, and it closes when the last of them lets go. It pickles as its path."""

    def __init__(self, path: str, format: str | None, salvage: bool) -> None:
        self.path = path
        self.salvage = salvage
        self.format, self.source = registry.open_source(path, format, salvage)
        self.facts = self.source.facts()
        self.streams = self.source.streams()
        self.task_names: dict[str, TaskNames] = {}
        """By unit, as they are asked for."""
        self.misfits: set[tuple[int, int]] = set()
        """The stream and offset of records that salvage left out of a table."""
        self.unprinted: set[tuple[int, int]] = set()
        """Of those that libtraceevent failed on."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _reopen, (self.path, self.format, self.salvage, self.facts["version"])

    @cached_property
    def catalog(self) -> Catalog:
        return shared_catalog(tuple(self.source.events()))

    def _text(self, which: HeaderText) -> bytes:
        return self.source.text(which, thread_count(None))

    def _definition(self, event_id: int) -> tuple[bytes, int]:
        return self.source.definition(self.catalog.positions[event_id], thread_count(None))

    def definition(self, event_id: int) -> bytes:
        """The kernel's format text; empty if the file has none."""
        return self._definition(event_id)[0] if event_id in self.catalog.positions else b""

    def event_format(self, event_id: int) -> EventFormat:
        name = self.catalog.any_name(event_id)
        if event_id not in self.catalog.names:
            return EventFormat(name, ())
        definition, offset = self._definition(event_id)
        try:
            return parse_format(name, definition, self.facts["big_endian"], self.facts["long_size"])
        except MalformedFormatError:
            if self.salvage:
                return EventFormat(name, ())
            raise DamagedTraceError(self.path, offset, f"the format of {name} is corrupt") from None

    @cached_property
    def symbols(self) -> Symbols:
        return Symbols(self._text(HeaderText.KALLSYMS))

    @cached_property
    def kernel_strings(self) -> dict[int, str]:
        """The constant strings that records point to, by address."""
        lines = PRINTK_LINE.findall(self._text(HeaderText.PRINTK_FORMATS))
        escapes = {b"n": b"\n", b"t": b"\t", b'"': b'"'}
        return {
            int(address, 16): decode(re.sub(rb'\\([nt"])', lambda match: escapes[match[1]], text))
            for address, text in lines
        }

    @cached_property
    def namings(self) -> dict[tuple[int, int], str]:
        """The name that a pid takes at a time, where the file says so outside its events."""
        records = np.frombuffer(self.source.namings(), NAMING)
        current: dict[int, str] = {}
        namings = {}
        for ts, pid, parent, raw in records[records["ts"].argsort(kind="stable")].tolist():
            name = decode(raw) if parent == -1 else current.get(parent)
            if name is not None:
                namings[pid, ts] = current[pid] = name
        return namings

    @cached_property
    def saved_names(self) -> dict[int, str]:
        """Task names as the kernel last saw them. A line without a pid continues a name."""
        text = self._text(HeaderText.SAVED_CMDLINES).removesuffix(b"\n")
        _, *parts = re.split(rb"(?:^|\n)(\d{1,9}) ", text)
        names = {int(pid): decode(name) for pid, name in zip(parts[::2], parts[1::2], strict=True)}
        return names | {pid: name for (pid, _), name in self.namings.items()} | {0: "<idle>"}

    @cached_property
    def printer(self) -> "Printer":
        from ksharkpy.printing.printer import Printer

        # libtraceevent gives up at a damaged line, or reads outside it.
        lines = PRINTK_LINE.finditer(self._text(HeaderText.PRINTK_FORMATS).replace(b"\0", b""))
        texts = self._text(HeaderText.KALLSYMS), b"".join(line[0] + b"\n" for line in lines)
        return Printer(self.facts["big_endian"], self.facts["long_size"], *texts)


def _reopen(path: str, format: str, salvage: bool, version: tuple[int, int, int]) -> File:
    file = File(path, format, salvage)
    if file.facts["version"] != version:
        raise FileChangedError(path, 0, "the file changed after the trace was pickled")
    return file
