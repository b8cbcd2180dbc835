"""From an event's print format to its form: the fixed words, and how to read what lies between.

csrc/formats/text/known.h lists the readings. A value gets its field's name and a numeric reading
only where the text shows all of it.
"""

import ast
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from ksharkpy.files.layout import Field

STRING = r'"(?:[^"\\]|\\.)*"'
CONVERSION = re.compile(r"%([-+ #0]*)(\*|\d*)(\.\*|\.\d*)?(hh?|ll?|[LzZt]|)(p[A-Za-z0-9]*|[^p])")
CAST = re.compile(r"\((?!REC\b)\s*([A-Za-z_][\w ]*?[ *]*)\)\s*(?=[\w(~-])")
NARROW_TYPE = re.compile(r"(unsigned |signed )?(int|short|char)|unsigned|_*[us](8|16|32)")
MENTION = re.compile(r"(?:REC->|__get_\w+\()(\w+)")
KEY = re.compile(r"(?:^|[\s,\[])([A-Za-z_]\w*)=(?:0x)?$")
OPERATORS: dict[type, Callable[..., int]] = {
    ast.BitOr: operator.or_,
    ast.BitAnd: operator.and_,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
}
UNBOUNDED = "?swSflh*"
"""These readings end only where the next fixed words start."""


@dataclass(frozen=True)
class Slot:
    """One value in a form. Without a name, it is passed over."""

    reading: str
    name: str = ""
    is_computed: bool = False
    labels: tuple[tuple[str, int, bool], ...] = field(default=(), compare=False)
    """The text and bits of each label, and whether it is a flag."""


Form = list[str | Slot]


def _split(text: str) -> list[str]:
    """Split at the commas that are outside all brackets and strings."""
    parts, depth = [""], 0
    for token in re.findall(rf"{STRING}|'.'|.", text, re.DOTALL):
        depth += (token in tuple("([{")) - (token in tuple(")]}"))
        if token == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += token
    return [part.strip() for part in parts]


def _bare(expression: str) -> str:
    """Drop casts, brackets and spaces, so that expressions can be compared."""
    return re.sub(r"[()\s]", "", CAST.sub("", expression))


def _evaluate(node: ast.expr) -> int:
    match node:
        case ast.Constant(int(value)):
            return value
        case ast.UnaryOp(sign, operand):
            return OPERATORS[type(sign)](_evaluate(operand))
        case ast.BinOp(left, sign, right):
            return OPERATORS[type(sign)](_evaluate(left), _evaluate(right))
    raise KeyError(node)


def _constant(expression: str) -> int | None:
    """None if the kernel left a name in it unresolved."""
    plain = re.sub(r"\b(0[xX][\da-fA-F]+|\d+)[uUlL]+\b", r"\1", CAST.sub("", expression))
    try:
        return _evaluate(ast.parse(re.sub(r"\b0(?=\d)", "0o", plain.strip()), mode="eval").body)
    except (SyntaxError, KeyError):
        return None


def _labelled(argument: str, fields: dict[str, Field]) -> Slot | None:
    """The slot for an argument that turns all of one field into words."""
    choice = re.fullmatch(rf"([^?]*)\?\s*({STRING})\s*:\s*({STRING})[\s)]*", argument)
    if choice and (found := fields.get(_bare(choice[1]).removeprefix("REC->"))):
        yes, no = choice[2][1:-1], choice[3][1:-1]
        if found.kind != "bool":
            return None
        reading = "c" if yes.isalnum() and no.isalnum() else "l"
        return Slot(reading, found.name, labels=((no, 0, False), (yes, 1, False)))
    table = re.fullmatch(
        rf"(?:([^?]*)\?)?[\s(]*__print_(flags|symbolic)(?:_u64)?\((.*\}})[\s,]*\)[\s)]*"
        rf"(?::\s*({STRING})[\s)]*)?",
        argument,
    )
    if not table:
        return None
    value, *entries = _split(table[3])
    found = fields.get(_bare(value).removeprefix("REC->"))
    is_flags = table[2] == "flags"
    if not found or found.kind != "integer" or _bare(table[1] or value) != _bare(value):
        return None
    if is_flags and entries.pop(0) != '"|"':
        return None
    labels = [(table[4][1:-1], 0, False)] if table[4] else []
    for entry in entries:
        parts = re.fullmatch(rf"\{{(.*),\s*({STRING})\s*\}}", entry)
        if parts and (bits := _constant(parts[1])) is not None:
            bits %= 2 ** (8 * found.dtype.itemsize)
            labels.append((parts[2][1:-1], bits, is_flags and bits != 0))
    return Slot("l", found.name, labels=tuple(labels))


def _number_slot(conversion: re.Match[str], argument: str, fields: dict[str, Field]) -> Slot:
    is_long = conversion[4] not in ("", "h", "hh")
    reading = {"x": "x", "X": "x", "o": "o"}.get(conversion[5], "d")
    reading = reading.upper() if is_long and reading != "o" else reading
    bare = _bare(argument)
    if guarded := re.fullmatch(r"REC->(\w+)!=-1UL\?REC->\1:0", bare):
        return Slot("Z" if reading == "X" else "z", guarded[1])
    found = fields.get(bare.removeprefix("REC->"))
    if not found or found.kind not in ("integer", "bool", "pointer"):
        return Slot(reading, is_computed=True)
    is_narrowed = not is_long or any(NARROW_TYPE.fullmatch(c) for c in CAST.findall(argument))
    if found.dtype.itemsize == 8 and is_narrowed:
        return Slot(reading, is_computed=True)
    return Slot(reading, found.name)


def _slot(conversion: re.Match[str], argument: str, fields: dict[str, Field]) -> Slot:
    letter = conversion[5]
    if letter in "diuxXo":
        return _number_slot(conversion, argument, fields)
    found = fields.get(re.sub(r"^(REC->|__get_(rel_)?str)", "", _bare(argument)))
    if found and letter in ("p", "px", "pK") and found.kind in ("pointer", "integer"):
        return Slot("p", found.name)
    if found and letter in ("ps", "pS", "pf", "pF"):
        return Slot("S", found.name)
    if found and letter == "s":
        return Slot("w" if conversion[2] else "s", found.name)
    return (letter == "s" and _labelled(argument, fields)) or Slot("?", is_computed=True)


def _joined(first: str, between: str, second: str) -> Slot | None:
    """The slot for two numbers that are the halves of one field."""
    both = f"{_bare(first)} {_bare(second)}"
    if between in ",:" and (dev := re.fullmatch(r"REC->(\w+)>>20 REC->\1&1U<<20-1", both)):
        return Slot("v", dev[1])
    if between == "." and (ns := re.fullmatch(r"REC->(\w+)/1000000000\w* REC->\1%10{9}\w*", both)):
        return Slot("n", ns[1])
    return None


@dataclass
class _Value:
    before: str
    slot: Slot
    argument: str
    is_padded: bool


def _as_in_raw_report(conversion: re.Match[str], value: _Value, fields: dict[str, Field]) -> Slot:
    """`report -R` prints a number with its format's conversion, and keeps a "0x" before it."""
    name = _bare(value.argument).removeprefix("REC->")
    if conversion[5] not in "diuxXo" or name not in fields:
        return value.slot
    says_base = value.before.endswith("0x") or "#" in conversion[1]
    bare_hex = "R" if says_base else "H"
    return Slot({"x": bare_hex, "X": bare_hex, "o": "O"}.get(conversion[5], "R"), name)


def _values(
    text: str, arguments: list[str], fields: dict[str, Field], shown: list[Slot]
) -> tuple[list[_Value], str]:
    """Each conversion with the words before it, and the words after the last."""
    values: list[_Value] = []
    words, end = "", 0
    for conversion in CONVERSION.finditer(text):
        words += text[end : conversion.start()]
        end = conversion.end()
        if conversion[5] == "%":
            words += "%"
            continue
        del arguments[: conversion[0].count("*")]
        argument = arguments.pop(0)
        value = _Value(words, _slot(conversion, argument, fields), argument, "-" in conversion[1])
        shown.append(_as_in_raw_report(conversion, value, fields))
        last = values[-1] if values else None
        if last and words and (both := _joined(last.argument, words, argument)):
            last.slot = both
        elif last and _run_together(last.slot, words, value.slot):
            last.slot = Slot("?", is_computed=True)
            last.argument += " " + argument
        else:
            values.append(value)
        words = ""
    return values, words + text[end:]


def _run_together(first: Slot, between: str, second: Slot) -> bool:
    """Whether two values can only be read as one."""
    if not between:
        return first.reading in UNBOUNDED or second.reading not in UNBOUNDED
    return first.is_computed and second.is_computed and not re.search(r"[\s=]", between)


def _named(value: _Value, taken: set[str], fields: dict[str, Field]) -> Slot:
    """A computed value goes by its key. Under a field's name it must not pass for a number."""
    key = KEY.search(value.before)
    mentioned = set(MENTION.findall(value.argument)) - {"isa"}
    slot = value.slot
    if slot.is_computed and key:
        slot = replace(slot, name=key[1])
    elif slot.is_computed and slot.reading == "?" and len(mentioned) == 1:
        slot = replace(slot, name=mentioned.pop())
    if slot.is_computed and slot.name in fields:
        slot = replace(slot, reading="w")
    if not slot.name or slot.name in taken:
        return Slot("*" if slot.reading in UNBOUNDED else slot.reading, is_computed=True)
    taken.add(slot.name)
    return slot


def form_of(print_format: str, fields: dict[str, Field]) -> tuple[Form | None, list[Slot]]:
    """The form, unless it takes several lines, and a slot for each field that it shows."""
    quoted, *arguments = _split(print_format)
    joined = "".join(each[1:-1] for each in re.findall(STRING, quoted))
    text = joined.encode().decode("unicode_escape").strip()
    shown: list[Slot] = []
    values, ending = _values(text, arguments, fields, shown)
    # Of a field that is printed twice, the number is read.
    taken: set[str] = set()
    for value in sorted(values, key=lambda v: (v.slot.is_computed, v.slot.reading in UNBOUNDED)):
        value.slot = _named(value, taken, fields)
    form: Form = []
    is_padded = False
    for words, value in [*((value.before, value) for value in values), (ending, None)]:
        form += [Slot("_"), words.lstrip()] if is_padded else [words]
        form += [value.slot] if value else []
        is_padded = bool(value and value.is_padded and value.slot.reading not in UNBOUNDED)
    return None if "\n" in text else [part for part in form if part], [s for s in shown if s.name]
