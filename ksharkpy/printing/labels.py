"""Turns a field's values into labels: those that its format declares, or its print format's.

libtraceevent parses the arguments of a print format, and they are evaluated here. Its own
evaluation misses negative symbols in narrow fields, and takes an enum name that the kernel left
unresolved for a value.
"""

import operator
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ksharkpy.files.file import File
from ksharkpy.files.layout import Field, Label
from ksharkpy.printing.printer import printer_of
from ksharkpy.util.text import decode

ALL_BITS = 2**64 - 1
CODE_ADDRESSES = ("ip", "parent_ip", "func", "caller", "callchain")
"""The tracers' own events, and perf's samples, have these without a print format that says so."""
SYMBOL_CONVERSIONS = (b"ps", b"pS", b"pf", b"pF", b"pB")
# Kernels before 4.1 left these unresolved. Their order has not changed.
SOFTIRQS = "HI TIMER NET_TX NET_RX BLOCK BLOCK_IOPOLL TASKLET SCHED HRTIMER RCU"
KNOWN_NAMES = {f"{name}_SOFTIRQ".encode(): value for value, name in enumerate(SOFTIRQS.split())}
OPERATORS: dict[bytes, Callable[[int, int], int]] = {
    b"&": operator.and_,
    b"|": operator.or_,
    b"^": operator.xor,
    b"+": operator.add,
    b"-": operator.sub,
    b"*": operator.mul,
    b"/": lambda a, b: a // b if b else 0,
    b"%": lambda a, b: a % b if b else 0,
    b"<<": lambda a, b: a << min(b, 64),
    b">>": operator.rshift,
    b"==": operator.eq,
    b"!=": operator.ne,
    b"<": operator.lt,
    b">": operator.gt,
    b"<=": operator.le,
    b">=": operator.ge,
    b"&&": lambda a, b: bool(a and b),
    b"||": lambda a, b: bool(a or b),
    b"!": lambda _, b: not b,
    b"~": lambda _, b: ~b,
}


class _UnsupportedError(Exception):
    pass


@lru_cache(maxsize=4096)
def _constant(atom: bytes | None) -> int | None:
    match = re.fullmatch(
        rb"(-?)(0[xX][0-9a-fA-F]{1,16}|0[0-7]{0,22}|[1-9]\d{0,19})[uUlL]*", atom or b""
    )
    if not match:
        return KNOWN_NAMES.get(atom or b"")
    value = int(match[2], 8 if re.match(rb"0\d", match[2]) else 0)
    return -value if match[1] else value


def _subtrees(tree: Any) -> Iterator[Any]:
    yield tree
    if not tree:
        return
    for child in tree[2:]:
        if not isinstance(child, list):
            yield from _subtrees(child)


@dataclass(frozen=True)
class _Evaluator:
    width_mask: int
    unresolved: frozenset[bytes]
    given: Mapping[str, int]

    def branch(self, tree: Any, value: int) -> Any:
        """The side of a `?:` that the value takes."""
        _, _, condition, sides = tree
        if not sides or sides[:2] != ("op", b":"):
            raise _UnsupportedError
        return sides[2] if self.number(condition, value) else sides[3]

    def number(self, tree: Any, value: int) -> int:
        match tree:
            case ("field", name):
                return self.given.get(decode(name or b""), value) & ALL_BITS
            case ("atom", atom) if (constant := _constant(atom)) is not None:
                return constant & ALL_BITS
            case ("cast", _, inner):
                return self.number(inner, value)
            case ("op", b"?", _, _):
                return self.number(self.branch(tree, value), value)
            case ("op", sign, left, right) if sign in OPERATORS:
                return (
                    OPERATORS[sign](
                        self.number(left, value) if left else 0, self.number(right, value)
                    )
                    & ALL_BITS
                )
        raise _UnsupportedError

    def table(self, labels: list[tuple[bytes, bytes]]) -> Iterator[tuple[int, str]]:
        for atom, label in labels:
            if label and label not in self.unresolved and (constant := _constant(atom)) is not None:
                yield constant & self.width_mask, decode(label)

    def flags(self, delimiter: bytes, bits: int, labels: list[tuple[bytes, bytes]]) -> str:
        names = []
        for flag, label in self.table(labels):
            if flag and bits & flag == flag:
                names.append(label)
                bits &= ~flag
        if bits:
            names.append(hex(bits))
        return decode(delimiter or b"").join(names)

    def text(self, tree: Any, value: int) -> str:
        match tree:
            case ("atom", atom):
                return decode(atom or b"")
            case ("cast", _, inner):
                return self.text(inner, value)
            case ("op", b"?", _, _):
                return self.text(self.branch(tree, value), value)
            case ("flags", delimiter, inner, labels):
                return self.flags(delimiter, self.number(inner, value) & self.width_mask, labels)
            case ("symbol", _, inner, labels):
                key = self.number(inner, value) & self.width_mask
                return next((label for each, label in self.table(labels) if each == key), hex(key))
        raise _UnsupportedError


def _has_table(tree: Any) -> bool:
    return any(each and each[0] in ("flags", "symbol") for each in _subtrees(tree))


def _labels_only(tree: Any, name: str, given: Collection[str]) -> bool:
    """Whether the argument turns this field, and no other but the given ones, into words."""
    parts = [each for each in _subtrees(tree) if each]
    has_words = any(each[0] == "atom" and _constant(each[1]) is None for each in parts)
    fields = {each[1] for each in parts if each[0] == "field"} - {each.encode() for each in given}
    return fields == {name.encode()} and (
        _has_table(tree) or (tree[:2] == ("op", b"?") and has_words)
    )


def _unresolved_labels(format_text: bytes) -> frozenset[bytes]:
    """Those whose value has an enum's name inside an expression, which the library counts as 0."""
    entries = re.findall(rb'\{([^{}",]*),\s*"([^"]*)"\s*\}', format_text)
    return frozenset(
        label
        for value, label in entries
        if re.search(rb"\b_*[A-Z]\w\w", value) and not re.fullmatch(rb"\s*\w+\s*", value)
    )


def _conversions(format_text: bytes) -> list[tuple[bytes, bool]]:
    """For each argument, its conversion, and whether it directly follows another, as in "%s%s"."""
    quoted = re.search(rb'\nprint fmt: ((?:"(?:[^"\\]|\\.)*+"\s*)*+)', format_text)
    conversions, end = [], -1
    pattern = rb"%(?:%|[-+ #\d.*]*[hlLzZ]*(p[sSfFB]|[A-Za-z]))"
    for match in re.finditer(pattern, quoted[1] if quoted else b""):
        if match[1]:
            conversions += [(b"*", False)] * match[0].count(b"*")
            conversions.append((match[1], match.start() == end))
        end = match.end()
    return conversions


def _arguments(file: File, event_id: int) -> list[Any]:
    system = file.catalog.any_name(event_id).partition("/")[0]
    return printer_of(file).arguments(system, file.format_text(event_id))


def _label_parts(
    file: File, event_id: int, name: str, given: Collection[str] = ()
) -> list[tuple[str, Any]]:
    """The arguments that make the field's label, each with what to put before it."""
    format_text = file.format_text(event_id)
    if not format_text:
        return []
    trees = _arguments(file, event_id)
    own = {index: tree for index, tree in enumerate(trees) if _labels_only(tree, name, given)}
    has_table = any(map(_has_table, own.values()))
    glued = {index: each for index, (_, each) in enumerate(_conversions(format_text))}
    parts: dict[int, tuple[str, Any]] = {}
    for index, tree in own.items():
        # The "+" of a preempted task belongs to its state; a note further on does not.
        continues = index - 1 in parts and glued.get(index)
        if continues or _has_table(tree) or not has_table:
            parts[index] = "" if continues else " ", tree
    return list(parts.values())


def is_printed_as_words(file: File, event_id: int, field: Field) -> bool:
    """Whether the field has labels or names a symbol. `labeller` takes any address for one."""
    format_text = file.format_text(event_id)
    if field.dtype.kind not in "biu":
        return False
    if field.labels or field.name in CODE_ADDRESSES or field.type == "symbol":
        return True
    # Most formats have no words, and those need no worker process.
    if field.kind != "pointer" and not re.search(rb"__print_|\?|%p[sSfFB]", format_text):
        return False
    shown = zip(_conversions(format_text), _arguments(file, event_id), strict=False)
    uses = {kind for (kind, _), tree in shown if ("field", field.name.encode()) in _subtrees(tree)}
    if b"s" in uses and (field.kind == "pointer" or _label_parts(file, event_id, field.name)):
        return True
    return not uses.isdisjoint(SYMBOL_CONVERSIONS)


def _declared_label(labels: tuple[Label, ...], value: int) -> str:
    text = ""
    for label in labels:
        if label.applies_to(value):
            text += f"|{label.text}" if text and not label.is_suffix else label.text
    return text or hex(value)


def labeller(
    file: File, event_id: int, field: Field, given: Mapping[str, int] | None = None
) -> Callable[[int], str] | None:
    """What gives a value's label, if the field has labels or can hold an address.

    `given` has the values of other fields on which the label depends.
    """
    width_mask = 2 ** (8 * field.dtype.itemsize) - 1
    if field.labels and field.dtype.kind in "biu":
        return lambda value: _declared_label(field.labels, value & width_mask)
    parts = _label_parts(file, event_id, field.name, given or ())
    unresolved = _unresolved_labels(file.format_text(event_id))
    evaluator = _Evaluator(width_mask, unresolved, given or {})

    def label(value: int) -> str:
        text = ""
        for separator, tree in parts:
            try:
                more = evaluator.text(tree, value)
            except _UnsupportedError:
                more = hex(value & width_mask)
            text += separator + more if text and more else more
        return text

    def name_address(address: int) -> str:
        if "char" in field.type and address in file.kernel_strings:
            return file.kernel_strings[address]
        return file.symbols.name_at(address) or hex(address)

    if parts and field.dtype.kind in "biu":
        return label
    return (
        name_address
        if field.dtype.kind == "u" and field.dtype.itemsize >= file.facts["long_size"]
        else None
    )
