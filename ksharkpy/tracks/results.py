"""The tracks of any result: one for all of its spans, and some for each of its groups."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.frames import in_order, is_unknown
from ksharkpy.algebra.groups import grouped
from ksharkpy.analysis.intervals import Intervals, each_signal
from ksharkpy.analysis.scheduler_tracker import STATE_NAMES
from ksharkpy.analysis.uncertain import with_bound
from ksharkpy.engine.rows import is_ordered
from ksharkpy.tables.table import Table
from ksharkpy.tracks.model import Kind, Track, hashed, uncovered
from ksharkpy.tracks.signals import signal_label, signal_track

MOST_DEPTHS = 4
"""Spans that overlap are spread over so many tracks. The last one takes all that remain."""
TELLING = ("comm", "pid", "kind", "name", "state")
"""Beside a result's own keys, these columns name a span."""


def present(row: Any) -> dict[str, Any]:
    """Leave out the values of a row that are missing."""
    return {name: value for name, value in row.items() if np.ndim(value) or not pd.isna(value)}


def _words(values: dict[str, Any]) -> str:
    values = present(values)
    words = []
    if "comm" in values and "pid" in values:
        words.append(f"{values.pop('comm')}-{values.pop('pid')}")
    words += [each if isinstance(each, str) else f"{name} {each}" for name, each in values.items()]
    return " ".join(words)


def _group_keys(result: Intervals) -> list[str]:
    """What shares out a group's time gives colours, not tracks."""
    keys = result.by
    return keys[: keys.index(result.divided_by)] if result.divided_by in keys else keys


def _colour_keys(frame: pd.DataFrame, divided_by: str | None) -> tuple[Kind, NDArray[Any]]:
    if divided_by in frame and divided_by not in ("pid", "comm"):
        codes, values = pd.factorize(frame[divided_by])
        if {*values} <= {*STATE_NAMES}:
            return Kind.RESULT_STATE, np.array([*map(STATE_NAMES.index, values), 0])[codes]
        return Kind.RESULT, hashed(values)[codes]
    if "pid" in frame and pd.api.types.is_integer_dtype(frame["pid"]):
        return Kind.RESULT, frame["pid"].to_numpy(np.int64, na_value=0)
    return Kind.RESULT, np.zeros(len(frame), np.int8)


def _without_overlaps(spans: Table) -> list[Table]:
    """A span goes to the next table if an earlier one of its own table is still open."""
    tables: list[Table] = []
    while len(tables) < MOST_DEPTHS - 1:
        is_covered = spans["start"][1:] < np.maximum.accumulate(spans["end"])[:-1]
        if not is_covered.any():
            break
        tables.append(spans[np.append(True, ~is_covered)])
        spans = spans[np.append(False, is_covered)]
    return [*tables, spans]


class ResultTracks:
    """Each span of its layers has a `row`, by which `row_at` finds the rest of its columns."""

    def __init__(self, result: Intervals) -> None:
        self.result = result
        frame = result.frame
        if len(result.uncertain) or not is_ordered(frame["start"].to_numpy()):
            frame = in_order([with_bound(frame), result.uncertain])
        self._frame = frame
        self._columns = {name: frame[name].array for name in frame.columns}

    def row_at(self, place: int) -> dict[str, Any]:
        return present({name: column[place] for name, column in self._columns.items()})

    def full_name(self, row: Any) -> str:
        return ": ".join(dict.fromkeys([self.result.title, self.name(row)]))

    def name(self, row: Any) -> str:
        """Put a row of the result into words."""
        names = (*TELLING, *self.result.by, self.result.divided_by or "", *self.result.levels)
        words = _words({name: row[name] for name in names if name in row}) or self.result.title
        bound = row.get("bound")
        return f"{words} ({bound})" if isinstance(bound, str) and bound != "exact" else words

    def makers(self) -> list[tuple[str, Callable[[], list[Track]]]]:
        """Give a label for each group and a way to make its tracks, the most telling first."""
        result, frame = self.result, self._frame
        if result.is_signal:
            signals = sorted(each_signal(result).items(), key=lambda each: -len(each[1]))
            labelled = ((signal_label(result, key), rows) for key, rows in signals)
            return [(label, partial(_signal_tracks, label, rows)) for label, rows in labelled]
        spans = self._spans()
        keys = _group_keys(result)
        groups, codes = grouped(frame, keys)
        if len(groups) <= 1:
            return [("all", lambda: self._tracks("all", _without_overlaps(spans)))]

        def group_tracks(label: str, code: int) -> list[Track]:
            return self._tracks(label, _without_overlaps(spans[codes == code]))

        lengths = pd.Series((spans["end"] - spans["start"]) * ~spans["is_unknown"]).groupby(codes)
        ranked = (lengths.sum() if result.divided_by else lengths.max()).to_numpy()
        labels = [
            _words(dict(zip(keys, values, strict=True))) or "others"
            for values in groups.itertuples(index=False, name=None)
        ]
        return [
            ("all", lambda: self._tracks("all", [spans])),
            *(
                (labels[code], partial(group_tracks, labels[code], code))
                for code in np.argsort(-ranked, kind="stable")
            ),
        ]

    def _spans(self) -> Table:
        frame = self._frame
        spans = Table({name: frame[name].to_numpy(np.int64) for name in ("start", "end")})
        self._kind, spans["key"] = _colour_keys(frame, self.result.divided_by)
        spans["row"], spans["is_unknown"] = np.arange(len(frame)), is_unknown(frame)
        bounds = frame.get("bound", pd.Series(np.zeros(len(frame), bool)))
        spans["is_uncertain"] = bounds.isin(["at least", "at most"]).to_numpy()
        return spans

    def _tracks(self, label: str, depths: list[Table]) -> list[Track]:
        tracks = [Track("" if depth else label, "result") for depth in range(len(depths))]
        for track, spans in zip(tracks, depths, strict=True):
            is_unknown, is_uncertain = spans["is_unknown"], spans["is_uncertain"]
            for kind, rows, columns in (
                (Kind.UNKNOWN, is_unknown, ["start", "end", "row"]),
                (Kind.UNCERTAIN, is_uncertain & ~is_unknown, ["start", "end", "row"]),
                (self._kind, ~(is_unknown | is_uncertain), ["start", "end", "row", "key"]),
            ):
                if rows.any():
                    own = spans[columns] if rows.all() else spans[columns][rows]
                    track.add(
                        kind, uncovered(own), lambda span: self.name(self.row_at(span["row"]))
                    )
        return tracks


def _signal_tracks(label: str, rows: pd.DataFrame) -> list[Track]:
    return [signal_track(label, rows)]
