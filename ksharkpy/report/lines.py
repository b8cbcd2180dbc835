"""Records as the lines of `trace-cmd report -N`."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.memory import wrap
from ksharkpy.load.lookup import requests_of
from ksharkpy.load.task_names import UNKNOWN_TASK
from ksharkpy.report.info import printed
from ksharkpy.tables.columns import StringColumn, labelled
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.text import printable
from ksharkpy.util.times import NANOSECONDS

CPU_BITS, PID_BITS = 16, 32


def _keys(rows: Table) -> NDArray[np.int64]:
    """Pack each row's stream, CPU and pid into one number."""
    streams = rows["stream"].astype(np.int64) if "stream" in rows else 0
    return (streams << CPU_BITS | rows["cpu"].astype(np.int64) + 1) << PID_BITS | rows[
        "pid"
    ].astype(np.uint32)


def _head(timeline: Timeline, key: int) -> str:
    """Write the start of a line. As in trace-cmd, the task has the name that was saved last."""
    rest, pid = divmod(key, 1 << PID_BITS)
    stream_id, place = divmod(rest, 1 << CPU_BITS)
    pid -= (pid >> (PID_BITS - 1)) << PID_BITS
    stream = timeline.streams[stream_id]
    buffer = stream.facts["buffer"] and stream.facts["buffer"] + ": "
    task = stream.file.saved_names.get(pid, UNKNOWN_TASK)
    return printable(f"{buffer}{task:>16}-{pid:<5} [{place - 1:03}] ")


def _event_label(timeline: Timeline, event_id: int) -> str:
    return printable(f": {timeline.catalog.any_name(event_id).partition('/')[2] + ':':21} ")


def _join(parts: Sequence[StringColumn], ts: NDArray[np.int64], has_seconds: bool) -> memoryview:
    texts = [text.encode() for part in parts for text in part.values]
    bounds = np.append(0, np.fromiter(map(len, texts), np.int64, len(texts)).cumsum())
    firsts = np.cumsum([0, *(len(part.values) for part in parts)], dtype=np.int32)
    codes = np.column_stack(
        [part.codes + first for part, first in zip(parts, firsts, strict=False)]
    )
    return wrap(_engine.write_lines(b"".join(texts), bounds, codes, ts, has_seconds), np.uint8).data


def _gap_lines(gaps: Table) -> str:
    return "".join(
        f"CPU:{cpu} [{count} EVENTS DROPPED]\n" if count >= 0 else f"CPU:{cpu} [EVENTS DROPPED]\n"
        for cpu, count in zip(gaps["cpu"].tolist(), gaps["count"].tolist(), strict=True)
    )


def lines(timeline: Timeline, rows: Table, gaps: Table | None = None) -> memoryview:
    """Print rows of a matrix in UTF-8. A gap's line precedes the first row from its `ts` on."""
    notes, codes = [""], np.zeros(len(rows), np.int32)
    if gaps:
        places, firsts = np.unique(rows["ts"].searchsorted(gaps["ts"]), return_index=True)
        codes[places] = np.arange(len(places)) + 1
        notes += [_gap_lines(gaps[own]) for own in np.split(np.arange(len(gaps)), firsts[1:])]
    info: Any = printed(timeline, requests_of(timeline, rows))
    texts = [printable(text, keep="\n\t") + "\n" for text in (*info.values, "")]
    parts = (
        StringColumn(codes, np.array(notes, object)),
        labelled(_keys(rows), lambda key: _head(timeline, key)),
        labelled(rows["event"], lambda event_id: _event_label(timeline, event_id)),
        StringColumn(info.codes % np.int32(len(texts)), np.array(texts, object)),
    )
    unit = timeline.streams[rows["stream"][0] if "stream" in rows else 0].facts["unit"]
    return _join(parts, np.ascontiguousarray(rows["ts"]), unit == NANOSECONDS)


def report(timeline: Timeline, parts: Iterator[Table], gaps: Table) -> Iterator[bytes | memoryview]:
    """Print the parts of a matrix one by one, with the gaps of `Trace.lost` among them."""
    for rows in parts:
        count = gaps.find_time(int(rows["ts"][-1]) + 1)
        yield lines(timeline, rows, gaps[:count])
        gaps = gaps[count:]
    yield _gap_lines(gaps).encode()
