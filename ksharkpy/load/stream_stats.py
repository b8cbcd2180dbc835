"""What whole streams hold and lack: their CPUs, counts of events, gaps and damage."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import CPU_SUMMARY, GAP_ROW
from ksharkpy.engine.work import progress_bar, thread_count
from ksharkpy.files.cache import cached, look_up
from ksharkpy.load import kernel_counts
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.program import shown_cpus
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline


class StreamStats(NamedTuple):
    """This is what one pass over a stream finds. Its times are without the clock offset."""

    cpus: Table
    """A CPU_SUMMARY for each CPU that has records."""
    gaps: Table
    """A GAP_ROW for each gap."""
    marked_gaps: Table
    """Those of them that stand among the records. The rest follow from the kernel's counts."""
    shortfall: int
    """The kernel counted so many more records than the stream has."""
    events: Counter[str]
    damage: list[tuple[int, int, str]]
    """The offset, size and cause of each damaged place."""


def _table(structs: bytes, dtype: np.dtype[Any]) -> Table:
    rows = np.frombuffer(structs, dtype)
    table = Table({name: rows[name].copy() for name in dtype.names or ()})
    table["cpu"] = table["cpu"].astype(np.int32)
    return table


def knows_stats(stream: OpenStream) -> bool:
    return look_up(stream.file, ("statistics", stream.index)) is not None


def stats_of(stream: OpenStream) -> StreamStats:
    """Count a stream's records, gaps and damage, in one pass over all of it."""

    def count() -> tuple[bytes, bytes, bytes, list[tuple[int, int, str]]]:
        with progress_bar(None, "checking") as report:
            return _engine.stream_stats(stream.handle, thread_count(None), report)

    cpus, gaps, by_id, damage = cached(stream.file, ("statistics", stream.index), count)
    counts = np.frombuffer(by_id, np.int64)
    events: Counter[str] = Counter()
    for event_id in np.flatnonzero(counts).tolist():
        events[stream.file.catalog.any_name(event_id)] += int(counts[event_id])
    damage = stream.file.source.damage() + damage
    summaries, marked = _table(cpus, CPU_SUMMARY), _table(gaps, GAP_ROW)
    unmarked = kernel_counts.unmarked_gaps(stream, summaries, marked)
    all_gaps = _table(gaps + unmarked.tobytes(), GAP_ROW)
    shortfall = kernel_counts.shortfall(stream, summaries, marked)
    return StreamStats(summaries, all_gaps, marked, shortfall, events, damage)


def on_timeline(timeline: Timeline, tables: Sequence[Table], times: Sequence[str]) -> Table:
    """Stack a table for each stream, with the clock offsets added to the columns in `times`."""
    for stream_id, (stream, table) in enumerate(zip(timeline.streams, tables, strict=True)):
        for name in times:
            table[name] = table[name] + stream.clock_offset
        if len(tables) > 1:
            table["stream"] = np.full(len(table), stream_id, np.int32)
    return stack(tables)


def losses(timeline: Timeline, gaps: Sequence[Table]) -> Table:
    """Build the table of `Trace.lost` from each stream's gaps."""
    lost = on_timeline(timeline, [table[["ts", "cpu", "count"]] for table in gaps], ["ts"])
    return lost[np.lexsort([lost[name] for name in ("cpu", "stream", "ts") if name in lost])]


def gaps_of(stream: OpenStream) -> Table:
    """List a stream's gaps. No pass is needed if its index shows that there are none."""
    may_have_any = stream.has_gaps() or kernel_counts.has_overruns(stream)
    return stats_of(stream).gaps if may_have_any else _table(b"", GAP_ROW)


def visible_gaps(stream: OpenStream) -> Table:
    """List the gaps that touch the CPUs and the time that the stream shows."""
    shown = stream.visibility
    if shown.hides_all:
        return _table(b"", GAP_ROW)
    gaps = gaps_of(stream)
    on_cpus = np.isin(gaps["cpu"], shown_cpus(shown, np.unique(gaps["cpu"]).tolist()))
    return gaps[on_cpus & (gaps["ts"] >= shown.first) & (gaps["since"] <= shown.last)]


def visible_losses(timeline: Timeline) -> Table:
    return losses(timeline, [visible_gaps(stream) for stream in timeline.streams])
