"""Tells a loaded table how to print its times, pointers and stacks. Its values stay numbers."""

import weakref
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ksharkpy.engine.constants import Encoding
from ksharkpy.errors import Error
from ksharkpy.files.file import File
from ksharkpy.files.layout import Field
from ksharkpy.load.events import event_format
from ksharkpy.load.stack_fields import OF_SAMPLES, USER_STACK
from ksharkpy.tables.notations import FRAME_SEPARATOR, ITEMS_WRITTEN, Notation, Writer
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.times import NANOSECONDS

ADDRESSES = frozenset(["ip", "parent_ip", "call_site", "func", "addr", "address", "rip", "retaddr"])
"""The kernel declares these as plain numbers."""
PERF_CONTEXTS = 2**64 - 4096
"""From here on, an entry of a call chain only says whose frames follow."""


class _Frames:
    """Writes a stack with the names of its kernel functions, for as long as its file is open."""

    def __init__(self, file: File | None = None) -> None:
        self._file = weakref.ref(file) if file else lambda: None

    def __reduce__(self) -> tuple[Any, ...]:
        return _Frames, ()

    def __call__(self, stack: Any) -> str:
        addresses = [each for each in stack[:ITEMS_WRITTEN].tolist() if 0 < each < PERF_CONTEXTS]
        names = [hex(address) for address in addresses]
        if file := self._file():
            with suppress(Error, OSError):
                found = map(file.symbols.function_at, addresses)
                names = [name or number for name, number in zip(found, names, strict=True)]
        return FRAME_SEPARATOR.join(names)


def writer_of(files: Sequence[File], event: str, field: Field) -> Writer | None:
    """The field's values come from these files."""
    if field.dtype.kind not in "iu":
        return None
    if field.name in (OF_SAMPLES, "callchain") or field.encoding in (
        Encoding.STACK,
        Encoding.COUNTED_STACK,
    ):
        # Each machine has its own symbols.
        is_named = len(files) == 1 and event != USER_STACK
        return _Frames(files[0] if is_named else None)
    is_address = field.kind == "pointer" or (field.name in ADDRESSES and field.dtype.itemsize >= 4)
    return Notation.ADDRESS if is_address else None


def with_notations(timeline: Timeline, table: Table) -> Table:
    """For the matrix, or an event's table."""
    filled = [stream for stream in timeline.streams if stream.may_have_rows]
    if timeline.has_stamps and all(stream.facts["unit"] == NANOSECONDS for stream in filled):
        table._writers["ts"] = Notation.TIME
    if table.event and not table.event.startswith("unknown/"):
        found = event_format(timeline, table.event)
        for field in (*found.common_fields, *found.fields):
            if field.name in table and (writer := writer_of(timeline.files, found.name, field)):
                table._writers[field.name] = writer
    return table
