"""The tracks of signals and counters."""

from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.analysis.intervals import Intervals, each_signal
from ksharkpy.tables.table import Table
from ksharkpy.tracks.model import Kind, Track

MOST_TRACKS = 64


def signal_tracks(result: Any) -> list[Track]:
    """Give a track for each key."""
    if not isinstance(result, Intervals) or not result.is_signal:
        raise TypeError("signals= takes what ks.analysis.signal or ks.analysis.counters gives")
    signals = each_signal(result)
    if len(signals) > MOST_TRACKS:
        raise ValueError(
            f"{result.title} would take {len(signals):,} lanes, and {MOST_TRACKS} is the most: "
            "choose some with .where()"
        )
    return [signal_track(signal_label(result, key), rows) for key, rows in signals.items()]


def signal_label(result: Intervals, key: str) -> str:
    what = result.title.partition(" of ")[0]
    return key if "name" in result.by else f"{what} {key}".rstrip()


def signal_track(label: str, rows: pd.DataFrame) -> Track:
    """Its height spans the values and 0."""
    steps = Table({name: rows[name].to_numpy() for name in ("start", "end", "value")})
    values = steps["value"].astype(float)
    low, high = values.min(initial=0), values.max(initial=0)
    steps["level"] = np.divide(values - low, high - low or 1)
    track = Track(label, "signal")
    track.add(Kind.SIGNAL, steps, lambda row: f"value {row['value']}")
    return track
