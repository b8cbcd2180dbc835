"""The names and labels that an export adds, and the strings that its later parts will hold."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from ksharkpy.load import parts
from ksharkpy.load.events import load_tables, variants
from ksharkpy.load.labels import Labellers, labellers_of, with_labels
from ksharkpy.printing.labels import is_printed_as_words
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.trace.frames import comm_column
from ksharkpy.util.text import unused_name

MOST_CHARACTERS = 1 << 19
"""Of one column's strings, no more is kept, as a dictionary page holds only a megabyte."""
LENGTH_SIZE = 4
"""A dictionary page spends so much on each string's length."""

Strings: TypeAlias = Mapping[str, set[str]]
"""These are the distinct strings of each column of one event."""


class Namer:
    """A Namer adds the labels and the running task's name to each part of an event's table."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._labellers: dict[str, Labellers] = {}

    def named(self, event: str, table: Table) -> Table:
        """The new columns come last, so that layout 1's columns keep their place."""
        if event not in self._labellers:
            self._labellers[event] = labellers_of(self._timeline, table)
        table = with_labels(self._timeline, table, self._labellers[event])
        table[unused_name("common_comm", table)] = comm_column(self._timeline, table)
        return table


def _worded_fields(timeline: Timeline, event: str) -> list[str]:
    names = (
        field.name
        for file, event_id in variants(timeline, event)
        for field in file.event_format(event_id).fields
        if field.kind == "string" or is_printed_as_words(file, event_id, field)
    )
    return [*dict.fromkeys(names)]


def later_strings(timeline: Timeline, events: Iterable[str], rows: int) -> dict[str, Strings]:
    """Gather each event's strings from all parts but the first, which have about `rows` records."""
    _, *later = parts.cuts(timeline, rows, None, False)
    if not later:
        return {}
    wanted = {each: _worded_fields(timeline, each) for each in events if variants(timeline, each)}
    found: dict[str, dict[str, set[str]]] = {event: defaultdict(set) for event in wanted}
    namer = Namer(timeline)
    for bounds in later:
        for event, table in load_tables(timeline.window(*bounds), wanted, None, False).items():
            columns = namer.named(event, table).raw_columns if len(table) else {}
            for name, column in columns.items():
                if isinstance(column, StringColumn):
                    _add_if_room(found[event][name], column.compacted().values.tolist())
    return dict(found)


def _add_if_room(known: set[str], strings: list[str]) -> None:
    if sum(len(each) + LENGTH_SIZE for each in known.union(strings)) <= MOST_CHARACTERS:
        known.update(strings)
