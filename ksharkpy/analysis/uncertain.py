"""The spans that are seen but not proved, and how they are reported."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from ksharkpy.util.text import duration_text, printable, seconds_text

BOUNDS = ("exact", "at least", "at most")
"""By the engine's Bound. A span that needs none is exact."""
SPANS_SHOWN = 3


def with_bound(proved: pd.DataFrame) -> pd.DataFrame:
    codes = np.zeros(len(proved), np.int8)
    used = BOUNDS[:1] if len(proved) else ()
    return proved.assign(bound=pd.Categorical.from_codes(codes, pd.Index(used, dtype=str)))


def outranking(uncertain: pd.DataFrame, summary: pd.DataFrame, keys: Sequence[str]) -> pd.DataFrame:
    """Each group's longest uncertain span, if it is longer than the group's proved maximum.

    `summary` is of the proved durations, by `keys`. The longest come first.
    """
    longest = uncertain.sort_values("duration", ascending=False, kind="stable")
    if not keys:
        return longest[:1][longest["duration"][:1] > np.max(summary["max"].to_numpy(), initial=0)]
    if len(longest) == 0:
        return longest
    longest = longest.drop_duplicates(list(keys))
    places = summary.index.get_indexer(longest.set_index(list(keys)).index)
    return longest[longest["duration"] > np.append(summary["max"].to_numpy(), 0)[places]]


def lines_about(spans: pd.DataFrame, keys: Sequence[str]) -> list[str]:
    """For the printed form, from what `outranking` gives."""
    lines = []
    for row in spans[:SPANS_SHOWN].to_dict("records"):
        task = [f"{row['comm']}-{row['pid']}"] if "comm" in row and "pid" in row else []
        group = [
            str(row[key]) if isinstance(row[key], str) else f"{key} {row[key]}"
            for key in keys
            if (not task or key not in ("pid", "comm", "realtime")) and not pd.isna(row[key])
        ]
        who = ", ".join([*group, *task]) or "a span"
        length = f"{row['bound']} {duration_text(row['duration'])}"
        lines.append(f"Not proved: {length} for {who}, from {seconds_text(row['start'])}")
    if len(spans) > SPANS_SHOWN:
        lines.append(
            f"Not proved: {len(spans) - SPANS_SHOWN:,} more that outrank their group's max"
        )
    return [printable(line) for line in lines]
