"""From the fields that a format declares as data to the kind, dtype and place of each."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from ksharkpy.engine.constants import Encoding, FieldKind, FieldRole, Place
from ksharkpy.files.layout import (
    LARGEST_FIELD,
    RECORD_COLUMNS,
    Access,
    EventFormat,
    Field,
    Label,
    MalformedFormatError,
)
from ksharkpy.util.text import unused_name

NUMBER_SIZES = {
    FieldKind.INTEGER: (1, 2, 4, 8),
    FieldKind.BOOL: (1,),
    FieldKind.POINTER: (4, 8),
    FieldKind.FLOAT: (4, 8),
}


class Declaration(NamedTuple):
    """One declared field. `struct ks_field_declaration` says what the members mean."""

    name: str
    kind: FieldKind
    role: FieldRole
    place: Place
    offset: int
    size: int
    item_count: int
    is_signed: bool
    is_optional: bool = False
    presence_offset: int = 0
    type: str = ""
    labels: tuple[tuple[Any, ...], ...] = ()


def _number_type(declared: Declaration) -> tuple[str, str]:
    """NumPy's letter for one number, and its type in C."""
    if declared.kind == FieldKind.BOOL:
        return "b", "bool"
    if declared.kind == FieldKind.POINTER:
        return "u", "void *"
    if declared.kind == FieldKind.FLOAT:
        return "f", "float" if declared.size == 4 else "double"
    if declared.is_signed:
        return "i", f"s{8 * declared.size}"
    return "u", f"u{8 * declared.size}"


def _numbers(declared: Declaration, access: Access) -> Field:
    if declared.size not in NUMBER_SIZES.get(declared.kind, ()):
        raise MalformedFormatError
    letter, c_type = _number_type(declared)
    dtype = np.dtype(f"{letter}{declared.size}")
    access = access._replace(item_size=declared.size, is_signed=letter == "i")
    if declared.place != Place.FIXED:
        return Field(declared.name, "ragged", dtype, (), f"{c_type}[]", Encoding.LIST, access)
    encoding = Encoding.BOOLS if declared.kind == FieldKind.BOOL else Encoding.NUMBERS
    if count := declared.item_count:
        access = access._replace(size=count * declared.size)
        return Field(
            declared.name, "array", dtype, (count,), f"{c_type}[{count}]", encoding, access
        )
    kind = FieldKind(declared.kind).name.lower()
    return Field(declared.name, kind, dtype, (), c_type, encoding, access)


def _string(declared: Declaration, access: Access) -> Field:
    c_type = f"char[{declared.size}]" if declared.place == Place.FIXED else "char[]"
    string = Field(declared.name, "string", np.dtype(object), (), c_type, Encoding.TEXT, access)
    if declared.kind == FieldKind.LINES:
        return replace(string, kind="ragged", is_lines=True)
    return string


def _field(declared: Declaration, big_endian: bool) -> Field:
    size = declared.size if declared.place == Place.FIXED else 0
    access = Access(Place(declared.place), declared.offset, size, big_endian=big_endian)
    if declared.kind in (FieldKind.STRING, FieldKind.LINES):
        found = _string(declared, access)
    else:
        found = _numbers(declared, access)
    if declared.place == Place.COUNTED or found.access.size > LARGEST_FIELD:
        raise MalformedFormatError
    if declared.is_optional:
        found = replace(found, presence=Access(Place.FIXED, declared.presence_offset, 1))
    labels = tuple(Label(*each) for each in declared.labels)
    return replace(
        found, type=declared.type or found.type, role=FieldRole(declared.role), labels=labels
    )


@lru_cache(maxsize=4096)
def with_declared_fields(
    event: EventFormat, declarations: tuple[tuple[Any, ...], ...], big_endian: bool
) -> EventFormat:
    """The event, with these fields after those that it has."""
    fields = {each.name: each for each in event.fields}
    common = list(event.common_fields)
    for each in declarations:
        found = _field(Declaration(*each), big_endian)
        if found.role == FieldRole.OWN:
            name = unused_name(found.name, RECORD_COLUMNS, fields)
            fields[name] = replace(found, name=name)
        else:
            common.append(found)
    return EventFormat(event.name, tuple(fields.values()), tuple(common))
