"""Records as the lines of `trace-cmd report -N`."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import Encoding
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.work import ahead, in_background
from ksharkpy.load.columns import Plan, Requests, record_column
from ksharkpy.load.parts import windows
from ksharkpy.load.task_names import comm
from ksharkpy.load.tasks import UNKNOWN_TASK
from ksharkpy.printing.printer import printer_of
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
WINDOWS_AHEAD = 2


class Part(NamedTuple):
    """One part of every line, as the engine takes it."""

    codes: NDArray[np.int32]
    texts: bytes
    bounds: NDArray[np.int64]

    @classmethod
    def of(cls, codes: NDArray[np.int32], texts: Texts) -> "Part":
        return cls(codes, texts.data, texts.bounds())


class Loaded(NamedTuple):
    timeline: Timeline
    tables: dict[Plan, dict[str, Any]]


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
    if stream.file.format == "perfetto":  # it saves few names, and leaves the rest to its events
        task = comm(timeline, pid, None, stream_id)
    else:
        task = stream.file.saved_names.get(pid, UNKNOWN_TASK)
    return printable(f"{buffer}{task:>16}-{pid:<5} [{cpu:03}] ")


def _label(event: PrintedEvent) -> str:
    return printable(f": {event.name.partition('/')[2] + ':':21} ")


def _escaped(texts: Texts) -> Texts:
    if not texts.data.translate(None, PLAIN_BYTES):
        return texts
    return Texts.of(printable(text, keep="\n\t") for text in texts.decoded())


def _load(timeline: Timeline, requests: Requests | None = None) -> Loaded:
    return Loaded(timeline, load_printable(timeline, requests, HEAD_COLUMNS))


def _print(loaded: Loaded) -> list[PrintedEvent]:
    return [print_event(loaded.timeline, *each) for each in loaded.tables.items()]


def _arrange(timeline: Timeline, events: list[PrintedEvent]) -> Lines:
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
    lines = _arrange(timeline, _print(_load(timeline.unfiltered, request)))
    return str(next(_written(lines)), "utf-8").removesuffix("\n")


def report(timeline: Timeline, rows: int, gaps: Table) -> Iterator[bytes | memoryview]:
    """Print the records in UTF-8, with the gaps of `Trace.lost` among them.

    While one window of about `rows` records is written, later ones are printed and loaded.
    """
    file = timeline.files[0]
    if any(map(file.format_text, file.catalog.names)):
        in_background(printer_of(file).start)
    loaded = ahead(_load, windows(timeline, rows, None, None), WINDOWS_AHEAD)
    for events in filter(None, ahead(_print, loaded, WINDOWS_AHEAD)):
        lines = _arrange(timeline, events)
        count = gaps.find_time(int(lines.ts[-1]) + 1)
        yield from _written(lines, gaps[:count])
        gaps = gaps[count:]
    yield _gap_lines(gaps).encode()
