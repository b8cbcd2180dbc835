"""From the kernel's format text of an event to the kind, dtype and place of each field."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import LOC_SIZE, Encoding, Place
from ksharkpy.files.layout import (
    LARGEST_FIELD,
    RECORD_COLUMNS,
    Access,
    EventFormat,
    Field,
    MalformedFormatError,
)
from ksharkpy.util.text import decode, unused_name

MOST_FIELDS = 2048
STRING_ARRAY = "string_locations"
SIGNED_TYPE = re.compile(
    r"(?!.*unsigned)(.*\b(char|short|int|long|signed)|_*s\d+|int\d+_t|pid_t|ssize_t|loff_t)$"
)
ITEM_SIZES = {
    "char": 1,
    "bool": 1,
    "_Bool": 1,
    "short": 2,
    "int": 4,
    "pid_t": 4,
    "float": 4,
    "double": 8,
}


class _Declared(NamedTuple):
    name: str
    type: str
    offset: int
    size: int
    is_signed: bool
    is_common: bool


@dataclass(frozen=True)
class _Classifier:
    event: str
    print_format: str
    says_signed: bool
    big_endian: bool
    long_size: int

    def item_size(self, base: str) -> int | None:
        words = base.split()
        if "*" in base or base in ("cpumask_t", "size_t", "ssize_t"):
            return self.long_size
        if "long" in words:
            return 8 if words.count("long") > 1 else self.long_size
        if bits := re.fullmatch(r"_*(?:[us]|u?int|[bl]e)(8|16|32|64)(?:_t)?", base):
            return int(bits[1]) // 8
        return next(
            (ITEM_SIZES[word] for word in words if word in ITEM_SIZES),
            4 if base == "unsigned" else None,
        )

    def holds_text(self, declared: _Declared, base: str) -> bool:
        """Some char arrays hold bytes, and a NUL must not end those."""
        printer = r"__print_(hex\w*|array|dynamic_array)\(\s*(REC->|__get_\w*dynamic_array\()?"
        as_numbers = rf"{printer}{re.escape(declared.name)}\b"
        return (
            base == "char"
            and self.event != "ftrace/raw_data"
            and not ("__print_" in self.print_format and re.search(as_numbers, self.print_format))
        )

    def counted_stack(self, declared: _Declared) -> Field:
        """A synthetic event's stack starts with its number of frames."""
        items = self.numbers(
            declared._replace(is_signed=False), "unsigned long", Place.DATA_LOC, self.long_size
        )
        return replace(items, kind="ragged", encoding=Encoding.COUNTED_STACK)

    def numbers(self, declared: _Declared, base: str, place: Place, item_size: int) -> Field:
        is_signed = declared.is_signed if self.says_signed else bool(SIGNED_TYPE.match(base))
        if base in ("bool", "_Bool") and item_size == 1 and place == Place.FIXED:
            kind, code = "bool", "b"
        elif base in ("float", "double") and item_size >= 4:
            kind, code = "float", "f"
        elif "*" in base:
            kind, code = "pointer", "u"
        else:
            is_raw = declared.size != item_size and (base == "char" or not self.item_size(base))
            kind, code = "integer", "i" if is_signed and not is_raw else "u"
        access = Access(
            place, declared.offset, declared.size, item_size, code == "i", self.big_endian
        )
        encoding = Encoding.BOOLS if kind == "bool" else Encoding.NUMBERS
        return Field(
            declared.name, kind, np.dtype(f"{code}{item_size}"), (), declared.type, encoding, access
        )

    def string(self, declared: _Declared, place: Place, count: int | None = None) -> Field:
        size = declared.size if place < Place.DATA_LOC else LOC_SIZE * (count or 1)
        access = Access(place, declared.offset, size, big_endian=self.big_endian)
        shape = (count,) if count else ()
        return Field(
            declared.name, "string", np.dtype(object), shape, declared.type, Encoding.TEXT, access
        )

    def classify(self, declared: _Declared) -> Field:
        base = re.sub(r"__(data|rel)_loc |\[.*|\b(const|volatile)\b", "", declared.type).strip()
        if base == STRING_ARRAY:
            declared = declared._replace(type="__data_loc char[][]")
            return self.string(declared, Place.DATA_LOC, declared.size // LOC_SIZE)
        place = Place.FIXED if declared.size else Place.TAIL
        if declared.type.startswith(("__data_loc", "__rel_loc")):
            place = Place.DATA_LOC if declared.type.startswith("__data") else Place.REL_LOC
        if place == Place.DATA_LOC and f"__get_stacktrace({declared.name})" in self.print_format:
            return self.counted_stack(declared)
        if place == Place.FIXED and "[" not in declared.type and declared.size in (1, 2, 4, 8):
            return self.numbers(declared, base, place, declared.size)
        if self.holds_text(declared, base):
            return self.string(declared, place)
        if place != Place.FIXED:
            items = self.numbers(declared, base, place, self.item_size(base) or 1)
            return replace(items, kind="ragged", encoding=Encoding.LIST)
        # The size is right where the declaration is not: a length may be an unresolved name.
        length = re.search(r"\[([1-9]\d{0,8})\]$", declared.type)
        sizes = (self.item_size(base), length and declared.size // int(length[1]), 1)
        item_size = next(
            size for size in sizes if size in (1, 2, 4, 8) and declared.size % size == 0
        )
        items = self.numbers(declared, base, place, item_size)
        return replace(items, kind="array", shape=(declared.size // item_size,))


def _as_ftrace_means_it(event: str, found: Field, earlier: dict[str, Field]) -> Field:
    """ftrace's own events hold stacks and messages, which their declarations do not show."""
    if (event, found.name) in (("ftrace/kernel_stack", "caller"), ("ftrace/user_stack", "caller")):
        access = found.access._replace(place=Place.TAIL)
        if "size" in earlier:
            access = access._replace(place=Place.COUNTED, size=earlier["size"].access.offset)
        return replace(found, kind="ragged", shape=(), encoding=Encoding.STACK, access=access)
    message = replace(found, kind="string", dtype=np.dtype(object), shape=(), is_message=True)
    if (event, found.name) == ("ftrace/bprint", "buf"):
        return replace(message, encoding=Encoding.BYTES, access=Access())
    if (event, found.name, found.kind) == ("ftrace/bputs", "str", "pointer"):
        return message
    return found


def _is_plausible(declared: list[_Declared]) -> bool:
    """Fields that pile up on the same bytes would turn a small file into huge tables."""
    extent = max((each.offset + each.size for each in declared), default=0)
    return (
        len(declared) <= MOST_FIELDS
        and all(each.offset >= 0 and 0 <= each.size <= LARGEST_FIELD for each in declared)
        and sum(each.size for each in declared) <= 2 * extent
    )


@lru_cache(maxsize=4096)
def parse_format(event: str, format_text: bytes, big_endian: bool, long_size: int) -> EventFormat:
    head, _, print_format = format_text.partition(b"\nprint fmt:")
    # libtraceevent cannot parse a probe's array of strings, so it is shown a plain array.
    head = re.sub(rb"__data_loc char\[\]\[(\d+)\] (\w+)", STRING_ARRAY.encode() + rb" \2[\1]", head)
    declared = [_Declared(*each) for each in _engine.kernel_fields(head + b"\n")]
    lines = sum(1 for line in head.splitlines()[3:] if line.strip())
    if len(declared) != lines or not _is_plausible(declared):
        raise MalformedFormatError
    classifier = _Classifier(event, decode(print_format), b"signed:" in head, big_endian, long_size)
    fields: dict[str, Field] = {}
    common = []
    for each in declared:
        found = classifier.classify(each)
        if each.is_common and each.name.startswith("common_"):
            common.append(found)
        else:
            name = unused_name(each.name, RECORD_COLUMNS, fields)
            fields[name] = replace(_as_ftrace_means_it(event, found, fields), name=name)
    return EventFormat(event, tuple(fields.values()), tuple(common))
