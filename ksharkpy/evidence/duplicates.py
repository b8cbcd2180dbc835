"""An event that two buffers of one machine recorded counts once."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.files.layout import EventFormat, Field
from ksharkpy.load import marker_events
from ksharkpy.load.lookup import read_fields, requests_of
from ksharkpy.tables.columns import Ragged, StringColumn
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline

# The kernel writes to one buffer after the other, and only an interrupt can come between.
FARTHEST_COPY = 2_000_000
DIFFERING = ("ts", "common_offset", "common_stream", "common_flags", "calltime", "rettime")
MARKERS = ("print", "bprint", "bputs", "raw_data")
"""The events that are written to one buffer, where a tracepoint goes to all that enable it."""
LEAST_MIRRORED_SHARE = 0.9


def is_marker(event: str) -> bool:
    return event.startswith(marker_events.PREFIX) or event.rpartition("/")[2] in MARKERS


def without_copies(records: Table, event: str, timeline: Timeline) -> Table:
    """Copies are alike in all fields, on one CPU, and nearer to each other than to any other."""
    streams, counts = np.unique(records["common_stream"], return_counts=True)
    if len(streams) < 2:
        return records
    if is_marker(event):
        # Markers nest within their buffer, so the one that has most of them must stay whole.
        streams = streams[np.argsort(-counts, kind="stable")]
    keys = _keys(records, timeline)
    is_kept = np.ones(len(records), bool)
    for place, stream in enumerate(streams):
        for earlier in streams[:place]:
            is_new = is_kept & (records["common_stream"] == stream)
            is_old = is_kept & (records["common_stream"] == earlier)
            copies = _copies(records["ts"], keys, is_old, is_new)
            if not is_marker(event) or _are_mirrored(records, is_old, is_new, copies):
                # One buffer's stamps are kept throughout, so that no duration mixes the two.
                is_kept[copies] = False
    return records[is_kept]


def _numbers(column: Any) -> Iterator[NDArray[Any]]:
    """Plain columns that are equal where this one is."""
    if isinstance(column, Ragged):
        yield column.lengths
    else:
        values = column.codes if isinstance(column, StringColumn) else np.ma.filled(column, 0)
        yield from values.reshape(len(values), -1).T


def _hashes(columns: dict[str, Any]) -> NDArray[Any]:
    import pandas as pd  # `health` must not wait for this, where a file has one buffer

    parts = (part for name in columns if name not in DIFFERING for part in _numbers(columns[name]))
    return pd.util.hash_pandas_object(pd.DataFrame(dict(enumerate(parts))), index=False).to_numpy()


def _keys(records: Table, timeline: Timeline) -> NDArray[np.uint64]:
    """A hash of each record. It covers the fields that were not loaded, as filters may use them."""

    def not_loaded(event: EventFormat) -> list[Field]:
        return [each for each in event.fields if each.name not in (*records.columns, *DIFFERING)]

    keys = _hashes(records.raw_columns).copy()
    for _, rows, columns in read_fields(timeline, requests_of(timeline, records), not_loaded):
        if len(rows):
            keys[rows] = _hashes({"<loaded>": keys[rows], **columns})
    return keys


def _copies(
    ts: NDArray[Any], keys: NDArray[Any], is_old: NDArray[np.bool_], is_new: NDArray[np.bool_]
) -> NDArray[Any]:
    """The new rows that repeat an old one."""
    rows = np.flatnonzero(is_old | is_new)
    if len(rows) < 2:
        return rows[:0]
    rows = rows[np.argsort(keys[rows], kind="stable")]
    may_pair = (keys[rows][1:] == keys[rows][:-1]) & (is_new[rows][1:] != is_new[rows][:-1])
    apart = np.where(may_pair, np.diff(ts[rows]), FARTHEST_COPY)
    around = np.concatenate([[FARTHEST_COPY], apart, [FARTHEST_COPY]])
    pairs = np.flatnonzero((apart < around[:-2]) & (apart <= around[2:]) & (apart < FARTHEST_COPY))
    pairs = _with_evenly_spaced(pairs, apart)
    return np.where(is_new[rows[pairs]], rows[pairs], rows[pairs + 1])


def _are_mirrored(
    records: Table, is_old: NDArray[np.bool_], is_new: NDArray[np.bool_], copies: NDArray[Any]
) -> bool:
    """Whether nearly all the new markers are copies, of those written while the old buffer ran."""
    if len(copies) == 0:
        return False
    import pandas as pd

    ts, cpus = records["ts"], records["common_cpu"]
    # Each CPU overwrites its own part of a buffer.
    firsts = pd.Series(ts[is_old]).groupby(cpus[is_old]).min()
    since = firsts.reindex(cpus, fill_value=ts[is_old][0]).to_numpy()
    is_shared = (ts > since - FARTHEST_COPY) & (ts < ts[is_old][-1] + FARTHEST_COPY)
    if len(copies) < LEAST_MIRRORED_SHARE * (is_shared & is_new).sum():
        return False
    # All ends of a process's spans are alike, so they prove nothing by themselves.
    texts = records.raw_columns.get("buf")
    if not isinstance(texts, StringColumn):
        return True
    return not all(
        text.startswith("E|") or text.strip() == "E" for text in set(texts[copies].array) if text
    )


def _with_evenly_spaced(pairs: np.ndarray, apart: np.ndarray) -> np.ndarray:
    """Where rounded stamps leave no nearest, neighbours that are still single pair up in turn."""
    is_taken = np.zeros(len(apart) + 1, bool)
    is_taken[pairs] = is_taken[pairs + 1] = True
    is_free = (apart < FARTHEST_COPY) & ~is_taken[:-1] & ~is_taken[1:]
    places = np.arange(len(apart))
    run_starts = np.maximum.accumulate(np.where(is_free, 0, places + 1))
    return np.append(pairs, np.flatnonzero(is_free & ((places - run_starts) % 2 == 0)))
