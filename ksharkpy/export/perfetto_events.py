"""Event tables as Perfetto's ftrace events: typed ones, which it may draw, and generic ones."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import PerfettoValue
from ksharkpy.export.perfetto_packets import Message, Rows, Sequence, Text, encoded, rows_of
from ksharkpy.files.file import File
from ksharkpy.files.layout import RECORD_COLUMNS
from ksharkpy.printing.labels import CODE_ADDRESSES
from ksharkpy.tables.columns import Ragged, StringColumn, masked, stable_numbers
from ksharkpy.tables.table import Table

RANK = "<rank>"
"""This column has each record's place among those of its window. No field can have the name."""
FLAGS = "common_flags"
ADDED = 1 << 31
"""In the flags, this marks an event that was not recorded, and is there to be drawn."""
FLAGS_FIELD = 65535
"""Perfetto passes over this field. For its own common_flags, it would list a nameless event."""
NOT_FIELDS = (*RECORD_COLUMNS, RANK, FLAGS)

EVENT, LOST_EVENTS, DESCRIPTOR = 2, 3, 11
"""These are fields of an FtraceEventBundle."""
INTERNED_DATA, KERNEL_SYMBOLS = 12, 26
GENERIC, FIRST_DENSE_TYPE, MOST_DENSE_FIELDS = 327, 65536, 31
STRING_TYPE = 9
INTEGER_TYPES = {("i", True): 3, ("u", True): 4, ("i", False): 5, ("u", False): 13}
"""A descriptor's types, by the kind of a dtype and whether it has 64 bits."""
LAST_LISTED_TYPE = 590
PARTLY_LISTED_TYPES = {28, 30, 56, 59, 272, 354, 429, 430, 488, 493, 494, 506, 539, 540, 543}
"""Perfetto v52 leaves out these types, or some of their fields, and all after the last one."""
RANGES = {
    PerfettoValue.INT32: np.int32,
    PerfettoValue.UINT32: np.uint32,
    PerfettoValue.INT64: np.int64,
    PerfettoValue.UINT64: np.uint64,
    PerfettoValue.ADDRESS: np.uint64,
    PerfettoValue.SYMBOL: np.uint64,
    PerfettoValue.DEVICE: np.uint64,
}


class EventType(NamedTuple):
    number: int
    fields: dict[str, tuple[int, PerfettoValue]]


@cache
def type_of(event: str) -> EventType | None:
    """Give the message that Perfetto has for an event, if any."""
    found = _engine.perfetto_type(event) if event.isprintable() else None
    if found is None:
        return None
    return EventType(found[0], {name: (n, PerfettoValue(value)) for name, n, value in found[1]})


def fields_of(records: Table) -> dict[str, Any]:
    return {name: each for name, each in records.raw_columns.items() if name not in NOT_FIELDS}


def is_integer(column: Any) -> bool:
    return isinstance(column, np.ndarray) and column.ndim == 1 and column.dtype.kind in "biu"


def is_string(column: Any) -> bool:
    return isinstance(column, StringColumn) and column.codes.ndim == 1


def numbers_of(table: Table, name: str, default: int) -> NDArray[Any]:
    """Give a column of integers, with the default where it is missing."""
    if not is_integer(table.raw_columns.get(name)):
        return np.full(len(table), default)
    numbers: NDArray[Any] = np.ma.filled(table[name], default)
    return numbers


def _holds(value: PerfettoValue, column: Any, is_strict: bool) -> bool:
    if is_string(column):
        return value in (PerfettoValue.STRING, PerfettoValue.SYMBOL)
    if is_integer(column):
        return value in RANGES and (not is_strict or np.can_cast(column.dtype, RANGES[value]))
    is_list = not isinstance(column, StringColumn) and column.dtype.kind in "iu"
    return is_list and value in (PerfettoValue.ARGUMENTS, PerfettoValue.LIST)


def _held_fields(event: str, fields: Mapping[str, Any], *, is_strict: bool = False) -> list[str]:
    """List the fields that the event's typed message has room for.

    A text's numbers all have 64 bits, so their widths count only if `is_strict`.
    """
    known = found.fields if (found := type_of(event)) else {}
    return [n for n in fields if n in known and _holds(known[n][1], fields[n], is_strict)]


def fits_type(event: str, fields: Mapping[str, Any], *, is_strict: bool) -> bool:
    """Tell whether Perfetto would list all these fields of an event in its typed form."""
    found = type_of(event)
    if not found or found.number > LAST_LISTED_TYPE or found.number in PARTLY_LISTED_TYPES:
        return False
    return len(_held_fields(event, fields, is_strict=is_strict)) == len(fields)


def _user_device(devices: NDArray[Any]) -> NDArray[np.uint64]:
    """Turn the kernel's dev_t into that of makedev()."""
    major, minor = divmod(devices.astype(np.uint64), 1 << 20)
    high = major // 0x1000 * (1 << 44) + minor // 0x100 * (1 << 20)
    return high + major % 0x1000 * 0x100 + minor % 0x100


class Events:
    """An Events makes the rows of one machine's bundles, and interns the symbols they need."""

    def __init__(self, file: File, sequence: Sequence, dense_types: dict[bytes, int]) -> None:
        self._file, self._sequence, self._dense_types = file, sequence, dense_types
        self._interned: set[int] = set()
        self._name_numbers: dict[str, int] = {}
        self._symbols: dict[int, str] = {}

    def _rows(self, records: Table, number: int, fields: Message, is_added: Any = False) -> Rows:
        pids = records["common_pid"].astype(np.int32, copy=False).view(np.uint32)
        event: Message = {1: records["ts"], 2: pids, number: fields}
        flags = records.raw_columns.get(FLAGS)
        if np.any(is_added):
            marks = np.broadcast_to(np.where(is_added, ADDED, 0), len(records))
            flags = masked(marks, marks == 0) if flags is None else marks | flags
        if flags is not None:
            event[FLAGS_FIELD] = flags
        return rows_of({EVENT: event}, records[RANK], records["common_cpu"])

    def _symbol_numbers(self, column: Any) -> Any:
        """An address is its own number. A text has only names, which are counted from 1."""
        if isinstance(column, StringColumn):
            numbers = stable_numbers(column.compacted(), self._name_numbers) + 1
            names = {self._name_numbers[name] + 1: name for name in column.compacted().values}
            column = masked(numbers, numbers == 0)
        else:
            addresses = {*np.unique(np.ma.compressed(column)).tolist()} - self._interned
            found = ((each, self._file.symbols.name_at(each)) for each in sorted(addresses))
            names = {address: name for address, name in found if name}
        self._symbols |= {n: name for n, name in names.items() if n not in self._interned}
        self._interned.update(names)
        return column

    def take_symbols(self) -> Rows:
        """Give the packets that must come before the rows that were made since the last call."""
        symbols, self._symbols = self._symbols, {}
        ranks = np.arange(len(symbols))
        entry = {1: np.array([*symbols], np.uint64), 2: StringColumn.of(ranks, [*symbols.values()])}
        return self._sequence.packets({INTERNED_DATA: {KERNEL_SYMBOLS: entry}}, ranks)

    def typed(
        self, event: str, records: Table, fields: Mapping[str, Any], is_added: Any = False
    ) -> Rows:
        """Make events of Perfetto's own type. Fields that it has no room for are left out."""
        found = type_of(event)
        assert found
        message = {}
        for name in _held_fields(event, fields):
            (number, value), column = found.fields[name], fields[name]
            if value == PerfettoValue.SYMBOL:
                column = self._symbol_numbers(column)
            message[number] = _user_device(column) if value == PerfettoValue.DEVICE else column
        return self._rows(records, found.number, message, is_added)

    def added(self, event: str, records: Table, **fields: Any) -> Rows:
        """Make events that are only there to be drawn. A field may be one value for all rows."""
        count = len(records)
        for name, value in fields.items():
            if isinstance(value, str):
                fields[name] = StringColumn.of(np.zeros(count, np.int32), [value])
            elif isinstance(value, int):
                fields[name] = np.full(count, value)
        return self.typed(event, records, fields, is_added=True)

    def _function(self, address: int) -> str:
        return self._file.symbols.function_at(address) or hex(address)

    def _generic_values(self, event: str, records: Table) -> Iterator[tuple[str, Any]]:
        known = found.fields if (found := type_of(event)) else {}
        for name, column in fields_of(records).items():
            if not is_integer(column):
                is_stack = isinstance(column, Ragged) and name in CODE_ADDRESSES
                yield name, Text(column, self._function if is_stack else str)
            elif name in known and known[name][1] == PerfettoValue.DEVICE:
                yield name, _user_device(column)
            else:
                yield name, column

    def generic(self, event: str, records: Table) -> Rows:
        """Make events that Perfetto only lists. Their fields are integers or strings."""
        values = dict(self._generic_values(event, records))
        if len(values) > MOST_DENSE_FIELDS:
            pairs = [
                {1: name, 3 if isinstance(each, Text) else 4 + (each.dtype.kind != "i"): each}
                for name, each in values.items()
            ]
            return self._rows(records, GENERIC, {1: event, 2: pairs})
        system, _, name = event.rpartition("/")
        declared = [
            {1: field, 3: number, 5: _declared_type(column)}
            for number, (field, column) in enumerate(values.items(), 1)
        ]
        descriptor = {2: {1: name, 2: declared}, 3: system}
        types = self._dense_types
        number = types.setdefault(encoded(descriptor), FIRST_DENSE_TYPE + len(types))
        rows = self._rows(records, number, dict(enumerate(values.values(), 1)))
        return rows._replace(description=encoded({DESCRIPTOR: {1: number} | descriptor}))


def _declared_type(column: Any) -> int:
    if isinstance(column, Text):
        return STRING_TYPE
    return INTEGER_TYPES["i" if column.dtype.kind == "i" else "u", column.dtype.itemsize == 8]


def losses(ranks: NDArray[Any], cpus: NDArray[Any]) -> Rows:
    """Say that events of these CPUs were lost just before these ranks."""
    return rows_of({LOST_EVENTS: 1}, ranks, cpus)._replace(starts_bundle=True)
