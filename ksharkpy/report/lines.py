"""Records as the lines of `trace-cmd report -N`."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import Encoding
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.work import ahead
from ksharkpy.load.columns import Requests, record_column
from ksharkpy.load.task_names import UNKNOWN_TASK
from ksharkpy.report.info import PrintedEvent, printed_events
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.text import printable
from ksharkpy.util.times import NANOSECONDS

CPU_BITS, PID_BITS = 16, 32
HEAD_COLUMNS = tuple(record_column(name, Encoding[name.upper()]) for name in ("ts", "cpu", "pid"))
PLAIN_BYTES = bytes(range(ord(" "), ord("~") + 1)) + b"\n\t"
LINES_AT_ONCE = 1 << 12
"""The text of so many lines stays in the cache until it is written."""
WINDOWS_AT_ONCE = 3
"""While one window is with the worker process, one is loaded and one is written."""


class Part(NamedTuple):
    """One part of every line. Text i lies between `bounds[i]` and `bounds[i + 1]`."""

    codes: NDArray[np.int32]
    texts: bytes
    bounds: NDArray[np.int64]


class Lines(NamedTuple):
    """Some records in the order of their lines, with the text before and after each time."""

    ts: NDArray[np.int64]
    heads: Part
    bodies: Part
    has_seconds: bool


def _sizes(texts: Sequence[Any]) -> NDArray[np.int64]:
    return np.fromiter(map(len, texts), np.int64, len(texts))


def _part(codes: NDArray[np.int32], texts: Iterable[str]) -> Part:
    encoded = [text.encode() for text in texts]
    return Part(codes, b"".join(encoded), np.append(0, _sizes(encoded).cumsum()))


def _keys(rows: dict[str, Any]) -> NDArray[np.int64]:
    """Pack each row's stream, CPU and pid into one number."""
    places = (rows["stream"].astype(np.int64) << CPU_BITS) + rows["cpu"] + 1
    return places << PID_BITS | rows["pid"].view(np.uint32)


def _head(timeline: Timeline, key: int) -> str:
    """Write the start of a line. As in trace-cmd, the task has the name that was saved last."""
    rest, pid = divmod(key, 1 << PID_BITS)
    stream_id, place = divmod(rest, 1 << CPU_BITS)
    pid -= (pid >> (PID_BITS - 1)) << PID_BITS
    stream = timeline.streams[stream_id]
    buffer = stream.facts["buffer"] and stream.facts["buffer"] + ": "
    task = stream.file.saved_names.get(pid, UNKNOWN_TASK)
    return printable(f"{buffer}{task:>16}-{pid:<5} [{place - 1:03}] ")


def _heads(timeline: Timeline, keys: NDArray[np.int64]) -> Part:
    codes, distinct = _engine.factorize(keys)
    texts = (_head(timeline, key) for key in wrap(distinct, np.int64).tolist())
    return _part(wrap(codes, np.int32), texts)


def _bodies(event: PrintedEvent) -> tuple[bytes, NDArray[np.int64]]:
    """Write the end of a line for each of the event's texts. Give them joined, and their sizes."""
    label = printable(f": {event.name.partition('/')[2] + ':':21} ")
    joined = (label + f"\n{label}".join(event.texts) + "\n").encode()
    if not joined.translate(None, PLAIN_BYTES):
        return joined, _sizes(event.texts) + len(label) + 1
    texts = [(label + printable(text, keep="\n\t") + "\n").encode() for text in event.texts]
    return b"".join(texts), _sizes(texts)


def _load(timeline: Timeline, requests: Requests | None = None) -> Lines | None:
    events = printed_events(timeline, requests, HEAD_COLUMNS)
    if not events:
        return None
    count = sum(len(event.codes) for event in events)
    ts, keys = np.empty(count, np.int64), np.empty(count, np.int64)
    codes = np.empty(count, np.int32)
    first_code = 0
    for event in events:
        ts[event.places] = event.columns["ts"]
        keys[event.places] = _keys(event.columns)
        codes[event.places] = event.codes + first_code
        first_code += len(event.texts)
    texts, sizes = zip(*map(_bodies, events), strict=True)
    bodies = Part(codes, b"".join(texts), np.concatenate([[0], *sizes]).cumsum())
    unit = timeline.streams[events[0].columns["stream"][0]].facts["unit"]
    return Lines(ts, _heads(timeline, keys), bodies, unit == NANOSECONDS)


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
    return _part(codes, notes)


def _written(lines: Lines, gaps: Table | None = None) -> Iterator[memoryview]:
    whole = _notes(lines.ts, gaps), lines.heads, lines.bodies
    for start in range(0, len(lines.ts), LINES_AT_ONCE):
        rows = slice(start, start + LINES_AT_ONCE)
        note, head, body = ((codes[rows], texts, bounds) for codes, texts, bounds in whole)
        yield memoryview(_engine.write_lines(note, head, body, lines.ts[rows], lines.has_seconds))


def line(timeline: Timeline, request: Requests) -> str:
    """Print one record, without the newline."""
    lines = _load(timeline.unfiltered, request)
    assert lines
    return str(next(_written(lines)), "utf-8").removesuffix("\n")


def report(windows: Iterable[Timeline], gaps: Table) -> Iterator[bytes | memoryview]:
    """Print the records of one window after another in UTF-8, and the gaps of `Trace.lost`."""
    for lines in filter(None, ahead(_load, windows, WINDOWS_AT_ONCE)):
        count = gaps.find_time(int(lines.ts[-1]) + 1)
        yield from _written(lines, gaps[:count])
        gaps = gaps[count:]
    yield _gap_lines(gaps).encode()
