"""An open file: the engine's handle on it, and what has been read from its headers."""

import re
from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import (
    LISTED_NAME,
    NAME_CHANGE,
    NO_PARENT,
    TGID,
    HeaderText,
    NameKind,
)
from ksharkpy.engine.work import thread_count
from ksharkpy.errors import DamagedTraceError, FileChangedError
from ksharkpy.files import kernel_symbols, registry
from ksharkpy.files.catalog import Catalog, shared_catalog
from ksharkpy.files.declarations import with_declared_fields
from ksharkpy.files.kernel_formats import parse_format
from ksharkpy.files.last_boot import LastBoot
from ksharkpy.files.layout import EventFormat, Field, MalformedFormatError
from ksharkpy.files.mappings import Mappings
from ksharkpy.files.origins import Origin, folder_version
from ksharkpy.files.perf_folders import is_perf_folder
from ksharkpy.files.symbol_files import SymbolFiles
from ksharkpy.files.symbols import Symbols
from ksharkpy.util.forks import cached_property
from ksharkpy.util.text import decode

PRINTK_LINE = re.compile(rb'(?m)^(?:0x)?([0-9a-f]{1,16}) : "(.*)"$')


class File:
    """An open trace file, with the event formats and symbols from its headers.

    Several traces may share one File. It closes when the last of them is closed or dropped.
    Pickling saves the path and options; unpickling opens the file again, and fails if it changed.
    Bytes that could be read only once, such as those of a pipe, are saved in place of a path.
    """

    def __init__(
        self,
        origin: Origin,
        format: str | None,
        salvage: bool,
        symbol_files: SymbolFiles | None = None,
    ) -> None:
        self.symbol_files = symbol_files or SymbolFiles()
        self.origin = origin
        self.path = origin.path
        self.salvage = salvage
        is_folder = not origin.copy and is_perf_folder(origin.path)
        folder = folder_version(origin.path) if is_folder else ()
        try:
            self.format, self.source, self.is_plain = registry.open_source(origin, format, salvage)
        except DamagedTraceError as error:
            if salvage:
                error._advice = "No record can be salvaged."
            raise
        self._machines = self.source.machines()
        first: dict[str, Any] = self._machines[0] if self._machines else {"machine_id": 0}
        self.facts: dict[str, Any] = {**self.source.facts(), **first}
        self.version = (*self.facts["version"], *folder)
        self.streams = self.source.streams()
        self.last_boot: LastBoot | None = None
        self.own_streams = list(range(len(self.streams)))
        """These are the indexes of the streams that this File's symbols and names are for."""
        self.cache: dict[Hashable, Any] = {}
        """What higher layers have learnt about the file, each under keys of its own."""

    def __reduce__(self) -> tuple[Any, ...]:
        opening = self.origin, self.format, self.salvage, self.symbol_files, self.version
        return _reopen, (*opening, self.own_streams[0] if self.own_streams else None)

    def by_boot(self) -> list["File"]:
        """Give a File for each stream. Each machine of the recording gets one of its own.

        An earlier boot had other addresses, tasks and times, so it counts as another machine.
        """
        if len({facts["machine_id"] for facts in self._machines}) > 1:
            ids = [facts["machine_id"] for facts in self._machines]
            files = self._split(ids)
            for file, facts in zip(files, self._machines, strict=True):
                file.facts = self.facts | facts
            return files
        boots = [LastBoot(facts["last_boot"]) for facts in self.streams]
        if not any(boot.exists for boot in boots):
            return [self] * len(boots)
        keys = [boot if boot.exists else None for boot in boots]
        filled = [key for key, facts in zip(keys, self.streams, strict=True) if facts["size"]]
        # An empty buffer is no machine of its own.
        keys = [key if key in filled or not filled else filled[0] for key in keys]
        files = self._split(keys)
        for file, key in zip(files, keys, strict=True):
            file.last_boot = key
        return files

    def _split(self, keys: Sequence[Hashable]) -> list["File"]:
        """Give a copy for each stream. Those of equal keys share one."""
        files = {}
        for key in dict.fromkeys(keys):
            file = files[key] = object.__new__(File)
            vars(file).update(vars(self), cache={})
            file.own_streams = [index for index, each in enumerate(keys) if each == key]
        return [files[key] for key in keys]

    @cached_property
    def catalog(self) -> Catalog:
        return shared_catalog(tuple(self.source.events()))

    def text(self, which: HeaderText) -> bytes:
        def saved(which: HeaderText) -> bytes:
            text = self.source.text(which, thread_count(None))
            if which != HeaderText.KALLSYMS:
                return text
            strings = partial(self.source.text, HeaderText.PRINTK_FORMATS, thread_count(None))
            return kernel_symbols.choose(self.path, text, self.mappings, self.symbol_files, strings)

        if not self.last_boot:
            return saved(which)
        if which == HeaderText.KALLSYMS:
            return self.last_boot.kallsyms(saved(which), saved(HeaderText.MODULES))
        if which == HeaderText.PRINTK_FORMATS:
            return self.last_boot.printk_formats(saved(which), saved(HeaderText.KALLSYMS))
        return b""  # the saved names are those of the present boot's tasks

    def format_text(self, event_id: int) -> bytes:
        """The kernel's format text; empty if the file has none."""
        if event_id not in self.catalog.positions:
            return b""
        return self.source.format_text(self.catalog.positions[event_id])[0]

    def _declared_fields(self, event_id: int) -> tuple[tuple[Any, ...], ...]:
        position = self.catalog.positions[event_id]
        return tuple(self.source.declared_fields(position, thread_count(None)))

    def event_format(self, event_id: int) -> EventFormat:
        name = self.catalog.any_name(event_id)
        event = EventFormat(name, ())
        if event_id not in self.catalog.names:
            return event
        text, offset = self.source.format_text(self.catalog.positions[event_id])
        big_endian = self.facts["big_endian"]
        try:
            if text:
                event = parse_format(name, text, big_endian, self.facts["long_size"])
            if declared := self._declared_fields(event_id):
                event = with_declared_fields(event, declared, big_endian)
        except MalformedFormatError:
            if self.salvage:
                return EventFormat(name, ())
            raise DamagedTraceError(self.path, offset, f"the format of {name} is corrupt") from None
        return event

    def any_field_named(self, name: str) -> Field | None:
        """The first field of this name in any event."""
        # Parsing thousands of format texts is slow, so only those that mention the name are.
        stem = re.escape(re.sub(r"_\d+$", "", name)).encode(errors="backslashreplace")
        mention = re.compile(rb"\b%b(_\d+)?(\[.*\])?;\s+offset" % stem)
        for event_id in self.catalog.names:
            may_have_it = self._declared_fields(event_id) or mention.search(
                self.format_text(event_id)
            )
            if may_have_it and (found := self.event_format(event_id).find(name)):
                return found
        return None

    @cached_property
    def mappings(self) -> Mappings:
        return Mappings(*self.source.mappings())

    @cached_property
    def symbols(self) -> Symbols:
        return Symbols(self.text(HeaderText.KALLSYMS))

    @cached_property
    def kernel_strings(self) -> dict[int, str]:
        """The constant strings that records point to, by address."""
        lines = PRINTK_LINE.findall(self.text(HeaderText.PRINTK_FORMATS))
        escapes = {b"n": b"\n", b"t": b"\t", b'"': b'"'}
        return {
            int(address, 16): decode(re.sub(rb'\\([nt"])', lambda match: escapes[match[1]], text))
            for address, text in lines
        }

    @cached_property
    def name_changes(self) -> dict[tuple[int, int], str]:
        """The name that a pid takes at a time, where the file says so outside its events."""
        records = np.frombuffer(self.source.name_changes(), NAME_CHANGE)
        current: dict[int, str] = {}
        name_changes = {}
        for ts, pid, parent, raw in records[records["ts"].argsort(kind="stable")].tolist():
            name = decode(raw) if parent == NO_PARENT else current.get(parent)
            if name is not None:
                current[pid] = name
                if pid >= 0:
                    name_changes[pid, ts] = name
        return name_changes

    def tgids(self) -> NDArray[Any]:
        """Give a TGID for each statement that the file makes outside its events."""
        stated = np.frombuffer(self.source.tgids(thread_count(None)), TGID)
        return stated[stated["machine"] == self.facts["machine_id"]]

    def listed_names(self, kind: NameKind) -> list[tuple[int, int, str]]:
        """Give the pid, time and name of the tasks that the recorder listed, in order of time."""
        listed = np.frombuffer(self.source.listed_names(), LISTED_NAME)
        listed = listed[(listed["machine"] == self.facts["machine_id"]) & (listed["kind"] == kind)]
        rows = listed[listed["ts"].argsort(kind="stable")][["pid", "ts", "name"]].tolist()
        return [(pid, ts, decode(name)) for pid, ts, name in rows]

    @cached_property
    def saved_names(self) -> dict[int, str]:
        """Task names as the kernel last saw them. A line without a pid continues a name."""
        text = self.text(HeaderText.SAVED_CMDLINES).removesuffix(b"\n")
        _, *parts = re.split(rb"(?:^|\n)(\d{1,9}) ", text)
        names = {int(pid): decode(name) for pid, name in zip(parts[::2], parts[1::2], strict=True)}
        # A main thread is listed only as its process, and is mostly named after the program.
        for pid, _, command in self.listed_names(NameKind.PROCESS):
            names[pid] = command.rpartition("/")[2] if command.startswith(("/", ".")) else command
        names |= {pid: name for pid, _, name in self.listed_names(NameKind.THREAD)}
        return names | {pid: name for (pid, _), name in self.name_changes.items()} | {0: "<idle>"}

    def printk_formats(self) -> bytes:
        """The sound lines of the table of printk formats."""
        lines = PRINTK_LINE.finditer(self.text(HeaderText.PRINTK_FORMATS).replace(b"\0", b""))
        return b"".join(line[0] + b"\n" for line in lines)


def _reopen(
    origin: Origin,
    format: str,
    salvage: bool,
    symbol_files: SymbolFiles,
    version: tuple[int, ...],
    stream: int | None,
) -> File:
    file = File(origin, format, salvage, symbol_files)
    if file.version != version:
        raise FileChangedError(origin.path, 0, "the file changed after the trace was pickled")
    return file if stream is None else file.by_boot()[stream]
