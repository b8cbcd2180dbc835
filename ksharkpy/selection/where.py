"""Binds parsed filters to the events and fields of each file."""

import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import Encoding, Op, Place
from ksharkpy.files.file import File
from ksharkpy.files.layout import Access, EventFormat, Field
from ksharkpy.load import marker_events
from ksharkpy.load.events import event_format
from ksharkpy.load.tasks import UNKNOWN_TASK
from ksharkpy.selection import markers
from ksharkpy.selection.syntax import COMPARISONS, LOGICAL, TEXT_MATCHES, Filter, Term, parse_filter
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table
from ksharkpy.timeline.nodes import Node, joined
from ksharkpy.timeline.program import holds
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


class _MarkerBinder(_Binder):
    """A marker's fields are in no record, so it makes payloads of the columns that a filter names.

    Each field takes two words: its number or its string's code, and then whether it is there.
    """

    def __init__(self, parsed: Filter, file: File, event: EventFormat, table: Table) -> None:
        assert parsed.expression
        names = {term.text for term in _names_in(parsed.expression)}
        used = [each for each in event.fields if each.name in names]
        self.table = table
        self.words = np.zeros((len(table), len(used), 2), np.int64)
        super().__init__(parsed, file, EventFormat(event.name, (*map(self.stored, used, count()),)))

    def stored(self, field: Field, place: int) -> Field:
        column = self.table.raw_columns[field.name]
        numbers: Any = (
            np.ma.masked_less(column.codes, 0) if isinstance(column, StringColumn) else column
        )
        if field.kind != "float":
            self.words[:, place, 0] = np.ma.getdata(numbers).astype(np.int64)
        self.words[:, place, 1] = ~np.ma.getmaskarray(numbers)
        access = Access(
            Place.FIXED, 16 * place, 8, 8, field.dtype.kind != "u", sys.byteorder == "big"
        )
        return replace(field, access=access, presence=access._replace(offset=access.offset + 8))

    def match_subject(self, subject: Term, literal: Term, op: Op, pattern: str) -> Node:
        column = self.table.raw_columns.get(subject.text)
        if subject.text in SPECIAL_NAMES or not isinstance(column, StringColumn):
            return super().match_subject(subject, literal, op, pattern)
        codes = np.flatnonzero(self.matches(literal, op, pattern, column.values.tolist())).tolist()
        value = Node(Op.FIELD, access=self.field(subject).access)
        return _in_ranges(value, [(code, code) for code in codes])


def _marker_test(filters: list[Filter], event: EventFormat) -> markers.Test | None:
    """Make the test that any of the filters passes, or None if one of them shows every record."""
    expressions = [(each, each.expression) for each in filters if each.expression]

    def test(file: File, table: Table) -> NDArray[np.bool_]:
        is_shown = np.zeros(len(table), bool)
        for parsed, expression in expressions:
            binder = _MarkerBinder(parsed, file, event, table)
            is_shown |= holds(binder.condition(expression), table, binder.words.tobytes())
        return is_shown

    return test if len(expressions) == len(filters) else None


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


def _candidates(timeline: Timeline, term: Term) -> list[str]:
    """Only a term that names their system can match marker events."""
    names = list(timeline.catalog.ids)
    if marker_events.knows(timeline, term.text):
        return [term.text]
    if term.text.partition("/")[0] + "/" == marker_events.PREFIX:
        return names + marker_events.names_of(timeline)
    return names


def _events_of(parsed: Filter, timeline: Timeline) -> frozenset[str]:
    """Each is a regular expression for a whole name: an event, a system, or "system/event"."""
    found: set[str] = set()
    for term in parsed.events:
        names = _candidates(timeline, term)
        systems, events = ([name.partition("/")[part] for name in names] for part in (0, 2))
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
    on_markers: dict[str, list[Filter]] = {}
    for parsed in map(parse_filter, texts):
        names = _events_of(parsed, timeline)
        marker_names = sorted(name for name in names if name not in timeline.catalog.ids)
        for name in marker_names:
            on_markers.setdefault(name, []).append(parsed)
        events = [
            (file, event_id)
            for file in timeline.files
            for event_id in file.catalog.ids_named(names)
        ]
        formats = [file.event_format(i) for file, i in events if parsed.expression]
        _check_fields(parsed, formats + [event_format(timeline, name) for name in marker_names])
        for file, event_id in events:
            term = parsed.expression
            node = (
                _Binder(parsed, file, file.event_format(event_id)).condition(term) if term else None
            )
            options[file].setdefault(event_id, []).append(node)
            written[file].setdefault(event_id, []).append(parsed.text.partition(":")[2])
    tests = {
        name: _marker_test(filters, event_format(timeline, name))
        for name, filters in on_markers.items()
    }
    if tests:
        for file in timeline.files:
            for event_id, node in markers.conditions(timeline, file, tests).items():
                options[file].setdefault(event_id, []).append(node)
    return {
        file: WhereRule(
            {
                i: joined(Op.OR, [n for n in nodes if n]) if all(nodes) else None
                for i, nodes in by_event.items()
            },
            written[file],
            bool(tests),
        )
        for file, by_event in options.items()
    }
