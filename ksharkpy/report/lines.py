"""Records as the lines of `trace-cmd report -N`."""

from collections.abc import Iterable, Iterator
from functools import partial
from threading import Lock
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import Encoding
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.work import ahead
from ksharkpy.load.columns import Requests, record_column
from ksharkpy.load.task_names import UNKNOWN_TASK
from ksharkpy.printing.texts import Texts
from ksharkpy.report.info import PrintedEvent, load_printable, print_event
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.text import printable
from ksharkpy.util.times import NANOSECONDS

HEAD_COLUMNS = tuple(record_column(name, Encoding[name.upper()]) for name in ("ts", "cpu", "pid"))
PLAIN_BYTES = bytes(range(ord(" "), ord("~") + 1)) + b"\n\t"
LINES_AT_ONCE = 1 << 12
"""The text of so many lines stays in the cache until it is written."""
WINDOWS_AT_ONCE = 3
"""While one window is with the worker process, one is loaded and one is written."""


class Part(NamedTuple):
    """One part of every line, as the engine takes it."""

    codes: NDArray[np.int32]
    texts: bytes
    bounds: NDArray[np.int64]

    @classmethod
    def of(cls, codes: NDArray[np.int32], texts: Texts) -> "Part":
        return cls(codes, texts.data, texts.bounds())


class Lines(NamedTuple):
    """Some records in the order of their lines, with the text before and after each time."""

    ts: NDArray[np.int64]
    heads: Part
    labels: Part
    bodies: Part
    has_seconds: bool


def _head(timeline: Timeline, stream_id: int, cpu: int, pid: int) -> str:
    """Write the start of a line. As in trace-cmd, the task has the name that was saved last."""
    stream = timeline.streams[stream_id]
    buffer = stream.facts["buffer"] and stream.facts["buffer"] + ": "
    task = stream.file.saved_names.get(pid, UNKNOWN_TASK)
    return printable(f"{buffer}{task:>16}-{pid:<5} [{cpu:03}] ")


def _label(event: PrintedEvent) -> str:
    return printable(f": {event.name.partition('/')[2] + ':':21} ")


def _escaped(texts: Texts) -> Texts:
    if not texts.data.translate(None, PLAIN_BYTES):
        return texts
    return Texts.of(printable(text, keep="\n\t") for text in texts.decoded())


def _load(timeline: Timeline, requests: Requests | None, turn: Lock) -> Lines | None:
    loaded = load_printable(timeline, requests, HEAD_COLUMNS)
    # Windows that shared the worker process would all finish at once, and then leave it idle.
    with turn:
        events = [print_event(timeline, *each) for each in loaded.items()]
    if not events:
        return None
    tables = tuple(
        (
            len(event.texts.sizes),
            event.places,
            *(event.columns[name] for name in ("ts", "stream", "cpu", "pid")),
            event.codes,
        )
        for event in events
    )
    ts, *memories = _engine.order_lines(tables)
    heads, labels, bodies, owners = (wrap(each, np.int32) for each in memories)
    head_texts = (_head(timeline, *owner) for owner in owners.reshape(-1, 3).tolist())
    return Lines(
        wrap(ts, np.int64),
        Part.of(heads, Texts.of(head_texts)),
        Part.of(labels, Texts.of(map(_label, events))),
        Part.of(bodies, Texts.joined(_escaped(event.texts) for event in events)),
        timeline.streams[owners[0]].facts["unit"] == NANOSECONDS,
    )


def _gap_lines(gaps: Table) -> str:
    return "".join(
        f"CPU:{cpu} [{count} EVENTS DROPPED]\n" if count >= 0 else f"CPU:{cpu} [EVENTS DROPPED]\n"
        for cpu, count in zip(gaps["cpu"].tolist(), gaps["count"].tolist(), strict=True)
    )


def _notes(ts: NDArray[np.int64], gaps: Table | None) -> Part:
    """A gap's line precedes the first row from its `ts` on."""
    notes, codes = [""], np.zeros(len(ts), np.int32)
    if gaps:
        places, firsts = np.unique(ts.searchsorted(gaps["ts"]), return_index=True)
        codes[places] = np.arange(len(places)) + 1
        notes += [_gap_lines(gaps[own]) for own in np.split(np.arange(len(gaps)), firsts[1:])]
    return Part.of(codes, Texts.of(notes))


def _written(lines: Lines, gaps: Table | None = None) -> Iterator[memoryview]:
    whole = _notes(lines.ts, gaps), lines.heads, lines.labels, lines.bodies
    for start in range(0, len(lines.ts), LINES_AT_ONCE):
        rows = slice(start, start + LINES_AT_ONCE)
        parts = tuple((codes[rows], texts, bounds) for codes, texts, bounds in whole)
        yield memoryview(_engine.write_lines(parts, lines.ts[rows], lines.has_seconds))


def line(timeline: Timeline, request: Requests) -> str:
    """Print one record, without the newline."""
    lines = _load(timeline.unfiltered, request, Lock())
    assert lines
    return str(next(_written(lines)), "utf-8").removesuffix("\n")


def report(windows: Iterable[Timeline], gaps: Table) -> Iterator[bytes | memoryview]:
    """Print the records of one window after another in UTF-8, and the gaps of `Trace.lost`."""
    load = partial(_load, requests=None, turn=Lock())
    for lines in filter(None, ahead(load, windows, WINDOWS_AT_ONCE)):
        count = gaps.find_time(int(lines.ts[-1]) + 1)
        yield from _written(lines, gaps[:count])
        gaps = gaps[count:]
    yield _gap_lines(gaps).encode()
