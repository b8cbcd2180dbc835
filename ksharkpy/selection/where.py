"""Binds parsed filters to the events and fields of each file."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

import numpy as np

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import Encoding, Op
from ksharkpy.files.catalog import Catalog
from ksharkpy.files.file import File
from ksharkpy.files.layout import EventFormat, Field
from ksharkpy.load.task_names import UNKNOWN_TASK
from ksharkpy.selection.syntax import COMPARISONS, LOGICAL, TEXT_MATCHES, Filter, Term, parse_filter
from ksharkpy.timeline.nodes import Node, joined
from ksharkpy.timeline.rules import WhereRule
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.text import suggest

ARITHMETIC = {
    "&": Op.BIT_AND,
    "|": Op.BIT_OR,
    "^": Op.BIT_XOR,
    "+": Op.ADD,
    "-": Op.SUBTRACT,
    "*": Op.MULTIPLY,
    "/": Op.DIVIDE,
    "%": Op.REMAINDER,
    "<<": Op.SHIFT_LEFT,
    ">>": Op.SHIFT_RIGHT,
}
TEXT_OPS = {
    "==": Op.TEXT_IS,
    "!=": Op.TEXT_IS,
    "~": Op.TEXT_GLOB,
    "=~": Op.TEXT_REGEX,
    "!~": Op.TEXT_REGEX,
}
SPECIAL_NAMES = {"CPU": Op.CPU, "common_cpu": Op.CPU, "common_pid": Op.PID, "COMM": None}
ZERO = Node(Op.NUMBER)


class _AbsentFieldError(Exception):
    """This event lacks the field, so the comparison is false for it, as in trace-cmd."""


def _names_in(term: Term) -> Iterator[Term]:
    if term.kind == "name":
        yield term
    for operand in term.operands:
        yield from _names_in(operand)


def _match_regex(parsed: Filter, term: Term, pattern: str, texts: list[str]) -> list[bool]:
    try:
        return _engine.match_regex(pattern.encode(errors="surrogateescape"), texts)
    except ValueError as error:
        raise parsed.mistake(term, f"bad regular expression ({error})") from None


class _Binder:
    def __init__(self, parsed: Filter, file: File, event: EventFormat) -> None:
        self.parsed = parsed
        self.file = file
        self.event = event

    def field(self, term: Term) -> Field:
        found = self.event.find(term.text)
        if found is None:
            raise _AbsentFieldError
        return found

    def condition(self, term: Term) -> Node:
        operator = term.text if term.kind == "operator" else ""
        if operator in LOGICAL:
            return joined(
                Op.AND if operator == "&&" else Op.OR, [*map(self.condition, term.operands)]
            )
        if operator == "!":
            return Node(Op.NOT, self.condition(term.operands[0]))
        if not any(_names_in(term)):
            raise self.parsed.mistake(term, "this names no field")
        try:
            return joined(Op.AND, [*self.presences(term), self.test(term, operator)])
        except _AbsentFieldError:
            return ZERO

    def presences(self, term: Term) -> Iterator[Node]:
        """Yield a test that each field is there, as single records of a text may lack one."""
        for name in _names_in(term):
            if (found := self.event.find(name.text)) and found.presence:
                yield Node(Op.FIELD, access=found.presence)

    def test(self, term: Term, operator: str) -> Node:
        if operator not in COMPARISONS:
            return self.number(term)
        if operator in TEXT_MATCHES or any(each.kind == "text" for each in term.operands):
            return self.compare_text(term)
        return self.compare_numbers(term)

    def compare_numbers(self, term: Term) -> Node:
        left, right = map(self.number, term.operands)
        if term.text in ("==", "!="):
            node = Node(Op.EQUAL, left, _in_width_of(left, right))
        else:
            node = (
                Node(Op.LESS, left, right)
                if term.text in ("<", ">=")
                else Node(Op.LESS, right, left)
            )
        return Node(Op.NOT, node) if term.text in ("!=", "<=", ">=") else node

    def number(self, term: Term) -> Node:
        if term.kind == "number":
            return self.literal(term)
        if term.kind == "name":
            return self.numeric_field(term)
        if term.text not in ARITHMETIC:
            if term.kind == "text":
                raise self.parsed.mistake(term, "a string can only be compared with a field")
            return self.condition(term)
        operands = [*map(self.number, term.operands)]
        return Node(
            ARITHMETIC[term.text], ZERO if len(operands) == 1 else operands[0], operands[-1]
        )

    def literal(self, term: Term) -> Node:
        if re.fullmatch(r"0[xX][0-9a-fA-F]{1,16}|0[0-7]{0,22}|[1-9]\d{0,19}", term.text):
            value = int(term.text, 8 if re.match(r"0\d", term.text) else 0)
            if value < 2**64:
                return Node(Op.NUMBER, number=value)
        raise self.parsed.mistake(term, "this is not a 64-bit integer")

    def numeric_field(self, term: Term) -> Node:
        if op := SPECIAL_NAMES.get(term.text):
            return Node(op)
        found = None if term.text == "COMM" else self.field(term)
        if found is None or found.kind == "string":
            raise self.parsed.mistake(
                term, f"{term.text} is text; compare it with a string in quotes"
            )
        if found.kind not in ("integer", "bool", "pointer"):
            raise self.parsed.mistake(
                term, f"a filter cannot compare {found.kind} field {term.text}"
            )
        return Node(Op.FIELD, access=found.access)

    def compare_text(self, term: Term) -> Node:
        subject, literal = term.operands
        if term.text not in TEXT_OPS or subject.kind != "name" or literal.kind != "text":
            raise self.parsed.mistake(
                term, 'text is compared as: field == "text", with ==, !=, ~, =~ or !~'
            )
        op = TEXT_OPS[term.text]
        pattern = re.sub(r"""\\(["'])""", r"\1", literal.text[1:-1])
        if op == Op.TEXT_REGEX:
            _match_regex(self.parsed, literal, pattern, [])
        node = self.match_subject(subject, literal, op, pattern)
        return Node(Op.NOT, node) if term.text in ("!=", "!~") else node

    def matches(self, literal: Term, op: Op, pattern: str, texts: list[str]) -> list[bool]:
        if op == Op.TEXT_REGEX:
            return _match_regex(self.parsed, literal, pattern, texts)
        return [
            text == pattern if op == Op.TEXT_IS else fnmatchcase(text, pattern) for text in texts
        ]

    def match_subject(self, subject: Term, literal: Term, op: Op, pattern: str) -> Node:
        if subject.text == "COMM":
            saved = self.file.saved_names
            unknown, *known = self.matches(literal, op, pattern, [UNKNOWN_TASK, *saved.values()])
            pids = sorted(
                pid for pid, matches in zip(saved, known, strict=True) if matches != unknown
            )
            node = _in_ranges(Node(Op.PID), [(pid, pid) for pid in pids])
            return Node(Op.NOT, node) if unknown else node
        found = None if subject.text in SPECIAL_NAMES else self.field(subject)
        if found and found.encoding == Encoding.TEXT and found.kind == "string" and not found.shape:
            return Node(op, access=found.access, data=pattern.encode(errors="surrogateescape"))
        if (
            found
            and found.dtype.kind == "u"
            and found.access.size == found.dtype.itemsize == self.file.facts["long_size"]
        ):
            symbols = self.file.symbols
            if not symbols.names:
                raise self.parsed.mistake(
                    subject, f"{subject.text} is a number, and the file has no symbols for it"
                )
            ranges = symbols.ranges(self.matches(literal, op, pattern, symbols.names))
            return _in_ranges(Node(Op.FIELD, access=found.access), ranges)
        raise self.parsed.mistake(
            subject, f"{subject.text} is not a field that a string can be compared with"
        )


def _in_ranges(value: Node, ranges: Sequence[tuple[int, int]]) -> Node:
    rows = (
        np.array([(0, first, last) for first, last in ranges], np.uint64)
        .reshape(-1, 3)
        .view(np.int64)
    )
    return Node(Op.IN_RANGES, ZERO, value, data=rows[rows[:, 1].argsort()].tobytes())


def _in_width_of(field: Node, other: Node) -> Node:
    """As in C and in trace-cmd, -1 equals an unsigned long of all ones."""
    is_negative = other.op == Op.SUBTRACT and other.left is ZERO
    if (
        is_negative
        and field.op == Op.FIELD
        and field.access.item_size == 8
        and not field.access.is_signed
    ):
        return Node(Op.BIT_AND, other, Node(Op.NUMBER, number=2**64 - 1))
    return other


def _events_of(parsed: Filter, catalog: Catalog) -> frozenset[str]:
    """Each is a regular expression for a whole name: an event, a system, or "system/event"."""
    names = list(catalog.ids)
    systems, events = ([name.partition("/")[part] for name in names] for part in (0, 2))
    found: set[str] = set()
    for term in parsed.events:
        system, slash, event = term.text.rpartition("/")
        event = event or ".*"
        in_system = _match_regex(parsed, term, f"^{system if slash else event}$", systems)
        in_event = _match_regex(parsed, term, f"^{event}$", events)
        combine = all if slash else any
        matched = [
            name for name, *both in zip(names, in_system, in_event, strict=True) if combine(both)
        ]
        if not matched:
            near = suggest(term.text, names if slash else events)
            raise parsed.mistake(term, f"no event matches {term.text!r}.{near}".rstrip("."))
        found.update(matched)
    return frozenset(found)


def _check_fields(parsed: Filter, formats: list[EventFormat]) -> None:
    known = {field.name for each in formats for field in each.fields + each.common_fields}
    if parsed.expression is None:
        return
    for term in _names_in(parsed.expression):
        if term.text not in known and term.text not in SPECIAL_NAMES:
            near = suggest(term.text, [*known, *SPECIAL_NAMES])
            raise parsed.mistake(term, f"there is no field {term.text!r}.{near}".rstrip("."))


def bind(timeline: Timeline, texts: Sequence[str]) -> dict[File, WhereRule]:
    """Make a rule for each file, which shows the records that any of the filters shows."""
    options: dict[File, dict[int, list[Node | None]]] = {file: {} for file in timeline.files}
    written: dict[File, dict[int, list[str]]] = {file: {} for file in timeline.files}
    for parsed in map(parse_filter, texts):
        names = _events_of(parsed, timeline.catalog)
        events = [
            (file, event_id)
            for file in timeline.files
            for event_id in file.catalog.ids_named(names)
        ]
        _check_fields(parsed, [file.event_format(i) for file, i in events if parsed.expression])
        for file, event_id in events:
            term = parsed.expression
            node = (
                _Binder(parsed, file, file.event_format(event_id)).condition(term) if term else None
            )
            options[file].setdefault(event_id, []).append(node)
            written[file].setdefault(event_id, []).append(parsed.text.partition(":")[2])
    return {
        file: WhereRule(
            {
                i: joined(Op.OR, [n for n in nodes if n]) if all(nodes) else None
                for i, nodes in by_event.items()
            },
            written[file],
        )
        for file, by_event in options.items()
    }
