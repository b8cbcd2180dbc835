"""Protobuf messages whose values are whole columns, and their way into a Perfetto file."""

from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import ProtoAction
from ksharkpy.engine.memory import Numbers, plain_numbers
from ksharkpy.engine.work import thread_count
from ksharkpy.tables.columns import Ragged, StringColumn, is_masked, labelled

Message: TypeAlias = dict[int, Any]
"""By a field's number: an int, a str, a column, a Message, or a list of these if it repeats."""

VARINT, DELIMITED = 0, 2
PACKET = 1
TIMESTAMP, SEQUENCE, SEQUENCE_FLAGS, MACHINE = 8, 10, 13, 98
"""These are fields of any packet."""
STARTS_AFRESH = 1
NO_TEXTS: tuple[bytes, Any, int] = b"", None, 0


class Rows(NamedTuple):
    """One message for each rank. `struct ks_perfetto_table` says what the members mean."""

    steps: tuple[tuple[Any, ...], ...]
    ranks: NDArray[np.int64]
    cpus: Numbers
    description: bytes = b""
    starts_bundle: bool = False


def _varint(number: int) -> bytes:
    places = range(0, max(number.bit_length(), 1), 7)
    return bytes(number >> place & 0x7F | (0x80 if number >> place + 7 else 0) for place in places)


def _utf8(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def _fields(message: Message) -> Iterator[tuple[int, Any]]:
    for number, values in message.items():
        for value in values if isinstance(values, list) else [values]:
            yield number, value


def encoded(message: Message) -> bytes:
    """Encode a message that has no columns, and no negative numbers."""
    parts = []
    for number, value in _fields(message):
        if isinstance(value, int):
            parts += [_varint(number << 3 | VARINT), _varint(value)]
        else:
            content = _utf8(value) if isinstance(value, str) else encoded(value)
            parts += [_varint(number << 3 | DELIMITED), _varint(len(content)), content]
    return b"".join(parts)


def _texts(strings: Iterable[str]) -> tuple[bytes, Any, int]:
    texts = [*map(_utf8, strings)]
    return b"".join(texts), np.cumsum([0, *map(len, texts)], dtype=np.int64), len(texts)


def _items(column: Any) -> tuple[Any, NDArray[np.bool_] | None, NDArray[np.int64] | None]:
    """Give a column's values end to end, its missing rows, and where each row's list starts."""
    if isinstance(column, Ragged):
        return column.values, column.mask, column.offsets
    items: Any
    if isinstance(column, StringColumn):
        column = column.compacted()
        plain, is_missing = column.codes, column.codes < 0
        items = StringColumn(plain.ravel(), column.values)
    else:
        plain = np.asarray(column)
        items, is_missing = plain.ravel(), np.ma.getmaskarray(column) if is_masked(column) else None
    if plain.ndim == 1:
        return items, is_missing, None
    bounds = np.arange(len(plain) + 1, dtype=np.int64) * plain.shape[1]
    return items, None if is_missing is None else is_missing.any(axis=1), bounds


class Text(NamedTuple):
    """A column to be written as strings, whatever it holds. A list gets commas."""

    column: Any
    label: Any = str


def _column_step(number: int, value: Any) -> tuple[Any, ...]:
    items, is_missing, bounds = _items(value.column if isinstance(value, Text) else value)
    if isinstance(value, Text) and not isinstance(items, StringColumn):
        if items.dtype.kind in "biu":
            items = labelled(items, value.label)
        else:
            distinct, codes = np.unique(items.astype(str), return_inverse=True)
            items = StringColumn.of(codes, distinct.tolist())
    if isinstance(items, StringColumn):
        head, texts = (ProtoAction.TEXT, number << 3 | DELIMITED), _texts(items.values)
        items = items.codes
    else:
        head, texts = (ProtoAction.NUMBER, number << 3 | VARINT), NO_TEXTS
    if is_missing is not None:
        is_missing = np.ascontiguousarray(is_missing) if is_missing.any() else None
    return *head, plain_numbers(items), len(items), is_missing, bounds, *texts


def _steps(message: Message, count: int) -> Iterator[tuple[Any, ...]]:
    for number, value in _fields(message):
        delimited = number << 3 | DELIMITED
        if isinstance(value, dict):
            yield ProtoAction.OPEN, delimited, 0, 0, None, None, *NO_TEXTS
            yield from _steps(value, count)
            yield ProtoAction.CLOSE, 0, 0, 0, None, None, *NO_TEXTS
        elif isinstance(value, int):
            yield ProtoAction.NUMBER, number << 3 | VARINT, value, count, None, None, *NO_TEXTS
        elif isinstance(value, str):
            yield ProtoAction.TEXT, delimited, 0, count, None, None, *_texts([value])
        else:
            yield _column_step(number, value)


def rows_of(message: Message, ranks: NDArray[Any], cpus: Numbers = 0) -> Rows:
    steps = tuple(_steps(message, len(ranks)))
    return Rows(steps, np.ascontiguousarray(ranks, np.int64), plain_numbers(cpus))


class Sequence:
    """A Sequence appends the packets of one machine to a file. Machine 0 is Perfetto's host."""

    def __init__(self, out: BinaryIO, machine: int) -> None:
        self._out = out
        # Sequence 1 is that of Perfetto's own service.
        self._fields: Message = {SEQUENCE: machine + 2} | ({MACHINE: machine} if machine else {})

    def write(self, fields: Message) -> None:
        """Write one packet, which has no columns."""
        self._out.write(encoded({PACKET: self._fields | fields}))

    def packets(self, fields: Message, ranks: NDArray[Any]) -> Rows:
        """Make a packet for each rank, for `write_packets`."""
        return rows_of({PACKET: self._fields | fields}, ranks)

    def write_packets(self, *tables: Rows) -> None:
        self._write(tables, b"")

    def write_bundles(self, tables: Iterable[Rows]) -> None:
        """Write rows that are fields of an FtraceEventBundle."""
        self._write(tables, encoded(self._fields))

    def _write(self, tables: Iterable[Rows], packet_fields: bytes) -> None:
        self._out.flush()
        place = self._out.fileno(), self._out.tell()
        self._out.seek(
            _engine.write_perfetto(*place, (*tables,), packet_fields, thread_count(None))
        )
