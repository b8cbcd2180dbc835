"""The fields of an event: their kinds, their dtypes and their places in a record."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from ksharkpy.engine.constants import Encoding, FieldRole, Place
from ksharkpy.util.text import aligned, printable

RECORD_COLUMNS = ("ts", "common_cpu", "common_pid", "common_offset", "common_stream")
MARKER_HEAD = "<marker head>"
"""No field can have this name. It stands for the letter and tgid at the start of `buf`."""
LARGEST_FIELD = 16 << 20


class Access(NamedTuple):
    """Where the engine finds a field in a payload. It reads this into a struct ks_field."""

    place: Place = Place.TAIL
    offset: int = 0
    size: int = 0
    item_size: int = 1
    is_signed: bool = False
    big_endian: bool = False


class Label(NamedTuple):
    """A word for some values of a field. `struct ks_label` says what the members mean."""

    text: str
    mask: int
    bits: int
    any_of: int
    is_suffix: bool

    def applies_to(self, value: int) -> bool:
        return value & self.mask == self.bits and (self.any_of == 0 or value & self.any_of != 0)


@dataclass(frozen=True)
class Field:
    """One field of an event, and the column that it becomes.

    You get these from the `EventFormat` that `Trace.event_format` returns.

    >>> field = trace.event_format("sched_switch").find("next_pid")
    >>> field.kind, field.dtype, field.type
    ('integer', dtype('int32'), 'pid_t')
    """

    name: str
    """The name of its column."""
    kind: str
    """One of "integer", "bool", "pointer", "float", "string", "array" or "ragged"."""
    dtype: np.dtype[Any]
    """The dtype of the column, or of its items. For strings it is object."""
    shape: tuple[int, ...] = ()
    """The shape of one row's value. It is empty unless the field is a fixed array."""
    type: str = ""
    """Its type in C, as the kernel or the file's format declares it."""
    encoding: Encoding = field(default=Encoding.NUMBERS, repr=False)
    access: Access = field(default=Access(), repr=False)
    is_message: bool = field(default=False, repr=False)
    """Whether its text has to be made from the file's printk formats."""
    is_lines: bool = field(default=False, repr=False)
    """Whether it is stored as one string, with a line for each item."""
    presence: Access | None = field(default=None, repr=False)
    """If some records lack it: the byte that tells."""
    role: FieldRole = field(default=FieldRole.OWN, repr=False)
    """What its format declared it for. The kernel's format texts declare no roles."""
    labels: tuple[Label, ...] = field(default=(), repr=False)
    """The words that its format declared for its values."""


@dataclass(frozen=True, repr=False)
class EventFormat:
    """The fields of one event, as `Trace.event_format` returns them. It prints as a table.

    >>> layout = trace.event_format("sched_switch")
    >>> layout.name, [field.name for field in layout.fields[:3]]
    ('sched/sched_switch', ['prev_comm', 'prev_pid', 'prev_prio'])
    """

    name: str
    """The event's full name, as "system/name"."""
    fields: tuple[Field, ...]
    """The event's own fields, in the order of its table's columns."""
    common_fields: tuple[Field, ...] = ()
    """The fields that every record starts with. They can be read by name, too."""

    def find(self, name: str) -> Field | None:
        """Look a field up among the event's own fields and the common ones.

        :param name: The field's name, such as "next_pid" or "common_flags".
        :return: The field, or None if the event has none of that name.

        >>> trace.event_format("sched_switch").find("prev_comm").kind
        'string'
        """
        if name == MARKER_HEAD and (text := self.find("buf")) and text.encoding == Encoding.TEXT:
            return replace(text, name=name, encoding=Encoding.MARKER_HEAD, shape=())
        return next((each for each in self.fields + self.common_fields if each.name == name), None)

    def __repr__(self) -> str:
        rows = [
            [printable(f.name), f.kind, f"{f.dtype}{list(f.shape) or ''}", printable(f.type)]
            for f in self.fields
        ]
        return f"{printable(self.name)}\n{aligned([['field', 'kind', 'dtype', 'C type'], *rows])}"


class MalformedFormatError(Exception):
    """The description of an event's fields cannot be right."""
