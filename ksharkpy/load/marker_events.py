"""Markers and messages of trace_printk that have the form "name: key=value ...", as events.

They are named "marker/name". No file lists them, so the first call that names one reads all the
messages, in parts, to learn the names and the types of their keys.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import Encoding
from ksharkpy.engine.memory import wrap
from ksharkpy.errors import MissingEventError
from ksharkpy.files.file import File
from ksharkpy.files.layout import RECORD_COLUMNS, EventFormat, Field
from ksharkpy.load import parts
from ksharkpy.load.columns import Plan, fill_columns
from ksharkpy.tables.columns import Column, StringColumn, labelled, object_array
from ksharkpy.tables.table import Table
from ksharkpy.timeline.rules import EventRule
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.text import suggest, unused_name

PREFIX = "marker/"
MESSAGE_FIELDS = {"ftrace/print": "buf", "ftrace/bprint": "buf", "ftrace/bputs": "str"}
MARKER_FUNCTION = "tracing_mark_write"
MOST_KEYS = 256
"""As in a text, an event with more has only the column `message`."""
TYPES = {
    "int64": ("integer", np.int64),
    "uint64": ("integer", np.uint64),
    "pointer": ("pointer", np.uint64),
    "float64": ("float", np.float64),
    "bool": ("bool", np.bool_),
    "string": ("string", object),
}


class Key(NamedTuple):
    """What all the values of one key have in common. The first two are a `struct text_fit`."""

    possible: int
    unwanted: int
    messages: int

    def also(self, other: "Key") -> "Key":
        return Key(
            self.possible & other.possible,
            self.unwanted | other.unwanted,
            self.messages + other.messages,
        )


@dataclass
class MarkerEvent:
    """The keys of all the markers of one name."""

    keys: dict[str, Key] = field(default_factory=dict)
    messages: int = 0
    is_listed: bool = False
    """False if its lines in a text may as well be those of an unknown event. Globs skip it."""
    records: Counter[int] = field(default_factory=Counter)
    """This counts one file's records, by the place of their buffer in it."""

    def add(self, other: "MarkerEvent") -> None:
        self.messages += other.messages
        self.is_listed |= other.is_listed
        self.records += other.records
        for name, key in other.keys.items():
            if name in self.keys:
                self.keys[name] = self.keys[name].also(key)
            elif len(self.keys) <= MOST_KEYS:
                self.keys[name] = key

    @property
    def columns(self) -> dict[str, str]:
        """The key for each column's name."""
        columns: dict[str, str] = {}
        for key in self.keys:
            columns[unused_name(key, RECORD_COLUMNS, columns)] = key
        return columns if len(columns) <= MOST_KEYS else {}

    def format(self, name: str) -> EventFormat:
        fields = []
        for column, key in self.columns.items():
            type_name = _engine.marker_type(*self.keys[key][:2])
            kind, dtype = TYPES[type_name]
            encoding = Encoding.TEXT if kind == "string" else Encoding.NUMBERS
            fields.append(Field(column, kind, np.dtype(dtype), type=type_name, encoding=encoding))
        whole = Field("message", "string", np.dtype(object), encoding=Encoding.TEXT)
        return EventFormat(name, tuple(fields or [whole]))

    def read(self, messages: StringColumn, wanted: Sequence[str]) -> dict[str, Column]:
        """Take messages of this event apart, each distinct one once."""
        if not (columns := self.columns):
            return dict.fromkeys(wanted, messages)
        used, rows = np.unique(messages.codes, return_inverse=True)
        keys = [self.keys[columns[name]] for name in wanted]
        asked = [(columns[name], *key[:2]) for name, key in zip(wanted, keys, strict=True)]
        values, presence, strings = _engine.read_markers(messages.values[used].tolist(), asked)
        shape = len(wanted), len(used)
        cells = wrap(values, np.int64).reshape(shape), wrap(presence, np.bool_).reshape(shape)
        texts = object_array(strings)
        return {
            name: self._column(key, numbers[rows], is_present[rows], texts)
            for name, key, numbers, is_present in zip(wanted, keys, *cells, strict=True)
        }

    def _column(
        self, key: Key, numbers: NDArray[Any], is_present: NDArray[Any], texts: NDArray[Any]
    ) -> Column:
        kind, dtype = TYPES[_engine.marker_type(*key[:2])]
        if kind == "string":
            return StringColumn(np.where(is_present, numbers, -1).astype(np.int32), texts)
        values = numbers != 0 if kind == "bool" else numbers.view(dtype)
        return values if key.messages == self.messages else np.ma.array(values, mask=~is_present)


class Messages(NamedTuple):
    """Records of one event of one file, which may be markers."""

    file: File
    event_id: int
    records: Table
    texts: StringColumn
    names: StringColumn
    """Each record's marker event, without the prefix. It is missing where there is none."""
    is_nameless: NDArray[np.bool_]
    """Whether that is the name of the function that printed the message."""

    def by_name(self) -> Iterator[tuple[str, NDArray[np.intp]]]:
        """Yield each marker event's full name, with its rows."""
        order = np.argsort(self.names.codes, kind="stable")
        ends = np.cumsum(np.bincount(self.names.codes + 1, minlength=len(self.names.values) + 1))
        for name, rows in zip(self.names.values, np.split(order, ends)[1:-1], strict=True):
            if len(rows):
                yield PREFIX + name, rows


def _message_field(file: File, event_id: int) -> Field | None:
    """The kernel's text shows a trace_printk as an event that has its function's name."""
    name = file.catalog.names[event_id]
    if name not in MESSAGE_FIELDS and file.format_text(event_id):
        return None
    event = file.event_format(event_id)
    if name in MESSAGE_FIELDS:
        found = event.find(MESSAGE_FIELDS[name])
    elif name.startswith("text/") or event.find("message"):
        found = event.find("common_message")
    else:
        return None
    return found if found and found.kind == "string" and not found.shape else None


def message_fields(file: File) -> dict[int, Field]:
    """Find the field that has the message, for each event id whose records may be markers."""
    if message_fields not in file.cache:
        fields = {event_id: _message_field(file, event_id) for event_id in file.catalog.names}
        file.cache[message_fields] = {key: found for key, found in fields.items() if found}
    fields_by_id: dict[int, Field] = file.cache[message_fields]
    return fields_by_id


def _functions(file: File, event_id: int, callers: Column | None, count: int) -> StringColumn:
    """Name the function that printed each record. A marker that a program wrote has none."""
    event = file.catalog.names[event_id]
    if event not in MESSAGE_FIELDS:
        name = event.removeprefix("text/") if event.startswith("text/") else ""
        return StringColumn.of(np.zeros(count, np.int32), [name])
    # Without symbols, trace_printk with a constant text cannot be told from a program's marker.
    can_be_marker = event == "ftrace/print"
    if isinstance(callers, np.ndarray):
        callers = labelled(np.asarray(callers), lambda ip: file.symbols.name_at(ip) or hex(ip))
    if not isinstance(callers, StringColumn):
        return StringColumn.of(np.zeros(count, np.int32), [""])
    names = [
        "" if can_be_marker and (name == MARKER_FUNCTION or name[:1].isdigit()) else name
        for name in callers.values
    ]
    return StringColumn.of(callers.codes, names)


def _named(file: File, event_id: int, records: Table) -> Messages:
    texts = records.raw_columns.pop(message_fields(file)[event_id].name)
    assert isinstance(texts, StringColumn)
    callers = records.raw_columns.pop("ip", None)
    found, names = _engine.name_markers(texts.values.tolist())
    codes = np.append(wrap(found, np.int32), -1)[texts.codes]
    is_nameless = codes == names.index("") if "" in names else np.zeros(len(codes), bool)
    if is_nameless.any():
        functions = _functions(file, event_id, callers, len(texts))[is_nameless]
        is_unknown = np.append(functions.values == "", True)[functions.codes]
        codes[is_nameless] = np.where(is_unknown, -1, functions.codes + len(names))
        names += functions.values.tolist()
    return Messages(file, event_id, records, texts, StringColumn.of(codes, names), is_nameless)


def load_messages(
    timeline: Timeline,
    leading: Iterable[Field],
    threads: int | None = None,
    progress: bool | None = None,
) -> list[Messages]:
    """Load the records that may be markers, with the `leading` columns, in one pass."""

    def plan(file: File, event_id: int) -> Plan | None:
        if event_id not in message_fields(file):
            return None
        fields = message_fields(file)[event_id], file.event_format(event_id).find("ip")
        return Plan(None, (*leading, *filter(None, fields)), (file, event_id))

    def rule(file: File) -> EventRule:
        return EventRule(frozenset(map(file.catalog.any_name, message_fields(file))), True)

    shown = timeline.narrowed(lambda stream: stream.visibility.also(rule(stream.file)))
    filled = fill_columns(shown, plan, None, threads, progress)
    return [_named(*each.owner, Table(columns)) for each, columns in filled.items() if each.owner]


def messages_in_parts(stream: OpenStream, leading: Sequence[Field]) -> Iterator[Messages]:
    """Yield all of a stream's records that may be markers, whatever a view hides."""
    if message_fields(stream.file):
        for window in parts.of_whole_stream(stream):
            yield from load_messages(window, leading, None, False)


def _events_in(messages: Messages, buffer: int) -> Iterator[tuple[str, MarkerEvent]]:
    is_printk = messages.file.catalog.names[messages.event_id] in MESSAGE_FIELDS
    for name, rows in messages.by_name():
        used, firsts = np.unique(messages.texts.codes[rows], return_index=True)
        texts = messages.texts.values[used[np.argsort(firsts)]].tolist()
        keys = {key: Key(*facts) for key, *facts in _engine.list_marker_keys(texts)}
        is_listed = is_printk or not messages.is_nameless[rows].all()
        yield name, MarkerEvent(keys, len(texts), is_listed, Counter({buffer: len(rows)}))


def events_of(file: File) -> dict[str, MarkerEvent]:
    """Give the file's marker events by their full names, always in the same order."""
    if MarkerEvent not in file.cache:
        events: dict[str, MarkerEvent] = {}
        for index in file.own_streams:
            for messages in messages_in_parts(OpenStream(file, index), ()):
                for name, event in _events_in(messages, index):
                    events.setdefault(name, MarkerEvent()).add(event)
        file.cache[MarkerEvent] = events
    known: dict[str, MarkerEvent] = file.cache[MarkerEvent]
    return known


def spelled(name: object) -> str | None:
    """Give "marker/name" for that or for "marker:name", and None for any other event."""
    if isinstance(name, str) and name.startswith((PREFIX, "marker:")):
        return PREFIX + name[len(PREFIX) :]
    return None


def is_marker(timeline: Timeline, name: str) -> bool:
    """Whether to look for this event among the markers. An event that a file describes wins."""
    return spelled(name) is not None and not timeline.catalog.knows(name)


def knows(timeline: Timeline, name: str) -> bool:
    return is_marker(timeline, name) and any(
        spelled(name) in events_of(file) for file in timeline.files
    )


def names_of(timeline: Timeline) -> list[str]:
    """List the full names of the marker events in any of the files, whatever a view hides."""
    every = (each for file in timeline.files for each in events_of(file).items())
    return sorted({name for name, event in every if event.is_listed})


def full_name(timeline: Timeline, name: str) -> str:
    if not knows(timeline, name):
        raise MissingEventError(
            f"{timeline.label}: there is no event {name!r}, as no marker or trace_printk has the "
            f"form {name[len(PREFIX) :] + ': key=value ...'!r}.{suggest(name, names_of(timeline))}"
        )
    return str(spelled(name))


def matching(timeline: Timeline, pattern: str) -> list[str]:
    """Give the full names for a name, or for a glob such as "marker/load_*"."""
    found = [name for name in names_of(timeline) if fnmatchcase(name, str(spelled(pattern)))]
    return found or [full_name(timeline, pattern)]


def event_of(timeline: Timeline, name: str) -> MarkerEvent:
    """Unite the keys that the event of this full name has in any of the files."""
    united = MarkerEvent()
    for file in timeline.files:
        united.add(events_of(file).get(name, MarkerEvent()))
    return united
