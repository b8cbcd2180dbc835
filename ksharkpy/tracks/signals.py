"""The tracks of signals and counters."""

from typing import Any

import numpy as np

from ksharkpy.analysis.intervals import Intervals, each_signal
from ksharkpy.tables.table import Table
from ksharkpy.tracks.model import Kind, Track

MOST_TRACKS = 64


def signal_tracks(result: Any) -> list[Track]:
    """Give a track for each key. Its height spans the key's values and 0."""
    if not isinstance(result, Intervals) or not result.is_signal:
        raise TypeError("signals= takes what ks.analysis.signal or ks.analysis.counters gives")
    signals = each_signal(result)
    if len(signals) > MOST_TRACKS:
        raise ValueError(
            f"{result.title} would take {len(signals):,} lanes, and {MOST_TRACKS} is the most: "
            "choose some with .where()"
        )
    tracks = []
    for key, rows in signals.items():
        steps = Table({name: rows[name].to_numpy() for name in ("start", "end", "value")})
        values = steps["value"].astype(float)
        low, high = values.min(initial=0), values.max(initial=0)
        steps["level"] = np.divide(values - low, high - low or 1)
        what = result.title.partition(" of ")[0]
        track = Track(key if "name" in result.by else f"{what} {key}".rstrip(), "signal")
        track.add(Kind.SIGNAL, steps, lambda row: f"value {row['value']}")
        tracks.append(track)
    return tracks
