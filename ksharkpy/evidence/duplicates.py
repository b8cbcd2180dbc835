"""An event that two buffers of one machine recorded counts once."""

import numpy as np
import pandas as pd

from ksharkpy.tables.table import Table

# The kernel writes to one buffer after the other, and only an interrupt can come between.
FARTHEST_COPY = 2_000_000
DIFFERING = ("ts", "common_offset", "common_stream", "common_flags", "calltime", "rettime")


def without_copies(records: Table) -> Table:
    """Copies are alike, on one CPU, and nearer to each other than to any other such record."""
    streams = np.unique(records["common_stream"])
    if len(streams) < 2:
        return records
    alike = {name: getattr(column, "codes", column) for name, column in records.raw_columns.items()}
    frame = pd.DataFrame({name: alike[name] for name in alike if name not in DIFFERING})
    keys = pd.util.hash_pandas_object(frame, index=False).to_numpy()
    is_kept = records["common_stream"] == streams[0]
    for stream in streams[1:]:
        is_new = records["common_stream"] == stream
        rows = np.flatnonzero(is_kept | is_new)
        rows = rows[np.argsort(keys[rows], kind="stable")]
        may_pair = (keys[rows][1:] == keys[rows][:-1]) & (is_new[rows][1:] != is_new[rows][:-1])
        apart = np.where(may_pair, np.diff(records["ts"][rows]), FARTHEST_COPY)
        around = np.concatenate([[FARTHEST_COPY], apart, [FARTHEST_COPY]])
        pairs = np.flatnonzero(
            (apart < around[:-2]) & (apart <= around[2:]) & (apart < FARTHEST_COPY)
        )
        pairs = _with_evenly_spaced(pairs, apart)
        is_kept |= is_new
        # One buffer's stamps are kept throughout, so that no duration mixes the two.
        is_kept[np.where(is_new[rows[pairs]], rows[pairs], rows[pairs + 1])] = False
    return records[is_kept]


def _with_evenly_spaced(pairs: np.ndarray, apart: np.ndarray) -> np.ndarray:
    """Where rounded stamps leave no nearest, neighbours that are still single pair up in turn."""
    is_taken = np.zeros(len(apart) + 1, bool)
    is_taken[pairs] = is_taken[pairs + 1] = True
    is_free = (apart < FARTHEST_COPY) & ~is_taken[:-1] & ~is_taken[1:]
    places = np.arange(len(apart))
    run_starts = np.maximum.accumulate(np.where(is_free, 0, places + 1))
    return np.append(pairs, np.flatnonzero(is_free & ((places - run_starts) % 2 == 0)))
