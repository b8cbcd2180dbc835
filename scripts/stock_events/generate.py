"""Prints csrc/formats/text/stock_events.h, which says how the kernel's own events look in a text.

    python scripts/stock_events/generate.py OLDEST.dat ... NEWEST.dat > stock_events.h

Each recording must hold the formats of all events of a 64-bit kernel, as `trace-cmd extract`
saves them. The result holds only what these recordings and by_hand.toml say. It was last made from
Debian's kernels 5.10, 6.1 (also for s390x and with PREEMPT_RT), 6.12 and 7.2 (also cloud and RT).
"""

import json
import string
import sys
import tomllib
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from print_formats import Form, Slot, form_of

import ksharkpy as ks
from ksharkpy.files.layout import Field
from ksharkpy.trace.trace import timeline_of

HERE = Path(__file__).parent
NOT_STOCK = ("zoo", "synthetic", "kprobes", "uprobes", "fprobes", "eprobes", "tracepoints")
ARCHITECTURE_FLAGS = ("O_DIRECT", "O_LARGEFILE", "O_DIRECTORY", "O_NOFOLLOW", "O_TMPFILE")
"""Their bits differ between architectures, and a text does not name its own."""
BASES = {"d": 10, "D": 10, "z": 10, "x": 16, "X": 16, "Z": 16, "o": 8}
MOST_FIELDS, MOST_FORMS = 64, 14


@dataclass
class Event:
    system: str
    columns: dict[str, str] = field(default_factory=dict)
    """By field, in the order of a binary file."""
    forms: list[Form] = field(default_factory=list)
    raw_forms: list[Form] = field(default_factory=list)
    labels: dict[str, list[tuple[str, int, bool]]] = field(default_factory=dict)
    style: str = "PAIRS"
    is_essential: bool = False

    def add_field(self, name: str, column: str, after: str | None) -> None:
        """The newest kernel's type counts, unless an older one's is wider."""
        if name in self.columns:
            old = self.columns[name]
            is_wider = old[1:].isdigit() and column[1:].isdigit() and int(old[1:]) > int(column[1:])
            self.columns[name] = old if is_wider else column
            return
        items = list(self.columns.items())
        items.insert(list(self.columns).index(after) + 1 if after else 0, (name, column))
        self.columns = dict(items)


def column_of(found: Field) -> str:
    if found.kind == "integer":
        return f"{'S' if found.dtype.kind == 'i' else 'U'}{8 * found.dtype.itemsize}"
    return {"bool": "BOOL", "pointer": "ADDRESS", "string": "TEXT"}.get(found.kind, "ANY")


def raw_form(columns: dict[str, str], readings: dict[str, str]) -> Form:
    """`report -R` and the option `fields` print every field. The first keeps its format's base."""
    form: Form = []
    for name, column in columns.items():
        reading = readings.get(name, "")
        if column == "BYTES":
            reading = "B"
        elif column == "TEXT":
            reading = "L" if reading == "L" else "s"
        elif column == "ANY" and reading != "f":
            reading = "w"
        elif reading in ("s", "w"):
            reading = "?"
        elif reading not in ("S", "f", "t", "a", "H", "O"):
            reading = "R"
        form += [f"{' ' if form else ''}{name}=", Slot(reading, name)]
    return form


def slots_of(forms: list[Form]) -> list[Slot]:
    return [part for form in forms for part in form if isinstance(part, Slot) and part.name]


def add_format(event: Event, fields: dict[str, Field], print_format: str) -> None:
    previous = None
    for name, found in fields.items():
        is_bytes = f"__print_dynamic_array({name}, 1)" in print_format and name.startswith("__")
        event.add_field(name, "BYTES" if is_bytes else column_of(found), previous)
        previous = name
    form, exact = form_of(print_format, fields)
    for slot in exact:
        event.labels.setdefault(slot.name, []).extend(slot.labels)
    if form is not None:
        event.forms.append(form)
    readings = {slot.name: slot.reading for slot in reversed(exact) if slot.reading not in "lc"}
    columns = {name: event.columns[name] for name in fields}
    event.raw_forms.append(raw_form(columns, readings))


def read_recordings(paths: list[str]) -> dict[str, Event]:
    events: dict[str, Event] = {}
    for path in paths:
        file = timeline_of(ks.open(path)).files[0]
        for event_id, full_name in file.catalog.names.items():
            system, _, name = full_name.partition("/")
            print_format = file.format_text(event_id).decode().partition("\nprint fmt: ")[2]
            if system not in NOT_STOCK:
                event = events.setdefault(name, Event(system))
                event.system = system
                fields = {each.name: each for each in file.event_format(event_id).fields}
                add_format(event, fields, print_format.strip())
    return events


def parse_form(text: str) -> Form:
    form: Form = []
    for words, name, reading, _ in string.Formatter().parse(text):
        form += [words] if words else []
        form += [Slot(reading, name or "")] if reading else []
    return form


def apply_by_hand(event: Event, entry: dict[str, Any]) -> None:
    forms = [parse_form(text) for text in entry.get("forms", [])]
    event.forms = forms if entry.get("replaces") else event.forms + forms
    event.style = entry.get("style", event.style)
    event.is_essential = entry.get("essential", "style" in entry)
    for name, column, after in entry.get("fields", []):
        event.add_field(name, column, after)
    for name, labels in entry.get("labels", {}).items():
        event.labels[name] = [(text, value, False) for text, value in labels]
    if "only_fields" in entry:
        event.columns = dict(entry["only_fields"])
    if entry.get("replaces") or "only_fields" in entry:
        readings = {slot.name: slot.reading for slot in slots_of(forms[:1])}
        has_raw_form = entry.get("has_raw_form", bool(forms))
        event.raw_forms = [raw_form(event.columns, readings)] if has_raw_form else []


def rewrite(event: Event, name: str, readings: str, new: str) -> None:
    for form in event.forms:
        for i, part in enumerate(form):
            if isinstance(part, Slot) and part.name == name and part.reading in readings:
                form[i] = replace(part, reading=new)


def settle_labels(event: Event) -> None:
    """Words whose values differ from kernel to kernel stay words."""
    for name, listed in event.labels.items():
        labels = [each for each in dict.fromkeys(listed) if each[0] not in ARCHITECTURE_FLAGS]
        if not labels or len({text for text, _, _ in labels}) < len(labels):
            labels = []
            rewrite(event, name, "l", "w")
        # Where a value was renamed, the newest name comes first, and is the one that is shown.
        values = [each for each in reversed(labels) if not each[2]]
        event.labels[name] = values + [each for each in labels if each[2]]


def shape_of(form: Form) -> tuple[str | None, ...]:
    return tuple(part if isinstance(part, str) else None for part in form)


def wider(first: Slot, second: Slot) -> Slot:
    """One slot for two kernels that print the same words around it. `second` is the newer."""
    pair = {first.reading, second.reading}
    if len(pair) == 1:
        return second
    if len({reading.lower() for reading in pair}) == 1 and pair <= BASES.keys():
        return replace(second, reading=second.reading.upper())
    return replace(second, reading="w" if second.name else "*")


def united(forms: list[Form]) -> list[Form]:
    """Nothing in a line can tell forms of one shape apart, so they become one."""
    by_shape: dict[tuple[str | None, ...], Form] = {}
    for form in forms:
        old = by_shape.get(shape_of(form), form)
        by_shape[shape_of(form)] = [
            wider(a, b) if isinstance(a, Slot) and isinstance(b, Slot) else b
            for a, b in zip(old, form, strict=True)
        ]
    return list(by_shape.values())


def reading_by_name(event: Event, name: str) -> str:
    """How to read "name=value" in a message that has none of the forms."""
    readings = set()
    for form in event.forms:
        for before, part in zip(["", *form], form, strict=False):
            says_base = isinstance(before, str) and before.endswith("0x")
            if isinstance(part, Slot) and part.name == name and not says_base:
                readings.add(
                    {10: "R", 16: "H", 8: "O"}.get(BASES.get(part.reading, 0), part.reading)
                )
    readings.discard("b")
    if len(readings) > 1:
        return "w"
    usual = {"TEXT": "s", "LINES": "F", "BYTES": "B", "ANY": "?"}.get(event.columns[name], "R")
    if event.columns[name] == "ANY" and event.style in ("FUNCTION_CALL", "CALL"):
        return "f"
    return readings.pop() if readings else usual


def without_computed(part: str | Slot) -> str | Slot:
    """The tables of essential events have the binary's columns, and no text in place of one."""
    return Slot("*") if isinstance(part, Slot) and part.is_computed else part


def finish(name: str, event: Event) -> None:
    if name.startswith("sys_enter_"):
        event.style, event.forms, event.is_essential = "SYSCALL_ARGUMENTS", [], True
    event.is_essential |= name.startswith("sys_exit_")
    if event.is_essential:
        event.forms = [[*map(without_computed, form)] for form in event.forms]
    settle_labels(event)
    event.forms = united(event.forms)
    for slot in slots_of(event.forms):
        event.columns.setdefault(slot.name, "U64" if BASES.get(slot.reading) == 16 else "ANY")


def form_text(form: Form, fields: list[str], is_raw: bool) -> str:
    text = "=" if is_raw else " "
    for part in form:
        if isinstance(part, str):
            text += part.replace("%", "%%--")
        else:
            text += f"%{part.reading}{f'{fields.index(part.name):02}' if part.name else '--'}"
    return text


def quoted(text: str) -> str:
    return json.dumps(text).replace("??", "?\\?")


class Tables:
    """Arrays of C, of which each distinct one is written once."""

    def __init__(self) -> None:
        self.names: dict[tuple[str, str], str] = {}
        self.counts: dict[str, int] = defaultdict(int)

    def add(self, c_type: str, stem: str, items: list[str]) -> str:
        key = c_type, ", ".join(items)
        if key not in self.names:
            self.counts[stem] += 1
            self.names[key] = f"{stem}_{self.counts[stem]}"
        return self.names[key]

    def lines(self) -> list[str]:
        return [f"static {t} {name}[] = {{{items}}};" for (t, items), name in self.names.items()]


def label_table(labels: list[tuple[str, int, bool]], tables: Tables) -> str:
    items, seen = [], set()
    for text, bits, is_flag in labels:
        kind = "FORMER" if (bits, is_flag) in seen else "FLAG" if is_flag else "VALUE"
        items.append(f"{kind}({bits:#x}, {quoted(text)})")
        seen.add((bits, is_flag))
    return tables.add("const struct ks_label", "labels", [*items, "{0}"]) if items else "NULL"


def event_line(name: str, event: Event, tables: Tables) -> str:
    fields = [
        f"FIELD({quoted(each)}, {column}, '{reading_by_name(event, each)}', "
        f"{label_table(event.labels.get(each, []), tables)})"
        for each, column in event.columns.items()
    ]
    # A form with fewer words could take the words of another for part of a string.
    forms = [(form, False) for form in event.forms] + [(f, True) for f in united(event.raw_forms)]
    forms.sort(key=lambda each: -sum(len(part) for part in each[0] if isinstance(part, str)))
    texts = [quoted(form_text(form, list(event.columns), is_raw)) for form, is_raw in forms]
    if len(fields) > MOST_FIELDS or len(texts) > MOST_FORMS:
        sys.exit(f"{name} has more fields or forms than known.h has room for")
    field_table = (
        tables.add("const struct text_known_field", "fields", fields) if fields else "NULL"
    )
    form_table = tables.add("const char *const", "forms", [*texts, "NULL"])
    return (
        f"    {{{quoted(name)}, {quoted(event.system)}, {field_table}, {form_table}, "
        f"{len(fields)}, TEXT_{event.style}, {str(event.is_essential).lower()}}},"
    )


def main(paths: list[str]) -> None:
    events = read_recordings(paths)
    for entry in tomllib.loads((HERE / "by_hand.toml").read_text())["event"]:
        for name in entry["names"].split():
            apply_by_hand(events.setdefault(name, Event("ftrace")), entry)
    tables = Tables()
    lines = []
    for name, event in sorted(events.items()):
        finish(name, event)
        lines.append(event_line(name, event, tables))
    head = [
        "/* scripts/stock_events/generate.py wrote this file. Only known.c includes it. */",
        "// clang-format off",
        "// NOLINTBEGIN",
    ]
    table = ["/* Sorted by name. */", "static const struct text_known stock_events[] = {"]
    print(*head, *tables.lines(), "", *table, *lines, "};", "// NOLINTEND", sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
