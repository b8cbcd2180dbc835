"""The values of one column of a result that comes in parts, in bounded memory."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.algebra.groups import grouped
from ksharkpy.analysis.statistics import Statistic, groups_of, of_levels, of_numbered_samples
from ksharkpy.batch import histograms
from ksharkpy.batch.histograms import MOMENTS, Sketch

MOST_EXACT_VALUES = 5_000_000
"""Up to so many values are kept one by one. Past that, they go into histograms."""
VALUES_AT_ONCE = 1_000_000


def plain(frame: pd.DataFrame) -> pd.DataFrame:
    """Turn categories into objects, as they differ between parts and between files."""
    names = frame.select_dtypes("category").columns
    return frame.astype(dict.fromkeys(names, object)).reset_index(drop=True)


def end_to_end(frames: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """Join frames. An empty one has no say in the dtypes."""
    return pd.concat([each for each in frames if len(each)] or frames[:1], ignore_index=True)


def numbered(frame: pd.DataFrame, keys: Sequence[str]) -> tuple[NDArray[np.int32], pd.DataFrame]:
    """Give the number of each row's group, and the keys of each group, in sorted order."""
    groups, numbers = grouped(frame, keys)
    return numbers.astype(np.int32), plain(groups[: len(frame)])


class Tally:
    """Each value belongs to a cell, and a question merges cells into groups.

    The values of a level are weighted by their rows' `duration`.
    """

    def __init__(self, is_level: bool) -> None:
        self.is_level = is_level
        self._cells: list[pd.DataFrame] = []
        self._values: list[pd.DataFrame] = []
        self._sketch: Sketch | None = None
        """Once there is one, it has the values that were condensed, by their cells."""

    @property
    def is_exact(self) -> bool:
        return self._sketch is None

    @property
    def cells(self) -> pd.DataFrame:
        """This has the keys of each cell. Several cells may have the same."""
        return end_to_end(self._cells)

    def add(
        self, rows: pd.DataFrame, keys: Sequence[str], of: str, defaults: Mapping[str, Any]
    ) -> None:
        """`defaults` are the values of further keys, where `keys` leaves them out."""
        numbers, cells = numbered(rows, keys)
        cells = cells.assign(**{name: defaults[name] for name in defaults if name not in keys})
        numbers = numbers + np.int32(sum(map(len, self._cells)))
        values = pd.DataFrame({"cell": numbers, "value": rows[of].array}, copy=False)
        if self.is_level:
            values["duration"] = rows["duration"].array
            times = values.groupby(["cell", "value"], dropna=False)["duration"]
            values = times.agg(duration="sum", count="size").reset_index()
        self._cells.append(cells)
        self._values.append(values)
        most = min(VALUES_AT_ONCE, MOST_EXACT_VALUES) if self._sketch else MOST_EXACT_VALUES
        if sum(map(len, self._values)) > most:
            self._condense()

    def finish(self) -> None:
        """Call this after the last `add`, and before any question."""
        if self._sketch and self._values:
            self._condense()

    def _exact(self, values: pd.DataFrame, statistics: Sequence[Statistic]) -> pd.DataFrame:
        if not self.is_level:
            cells = values["cell"].to_numpy()
            first, last = (int(cells.min()), int(cells.max())) if len(cells) else (0, -1)
            table = of_numbered_samples(
                cells - first, last + 1 - first, values["value"], statistics
            )
            return table.set_axis(table.index + first)
        groups = groups_of(values, ["cell"])
        counts = values["count"].where(values["value"].notna(), 0).groupby(values["cell"]).sum()
        return of_levels(groups, "value", statistics).assign(count=counts)

    def _histogram(self, values: pd.DataFrame) -> pd.DataFrame:
        known = values[values["value"].notna()] if values["value"].hasnans else values
        buckets = histograms.buckets_of(known["value"].to_numpy())
        times = known["duration"] if self.is_level else None
        return histograms.histogram_of(known["cell"].to_numpy(), buckets, times)

    def _condense(self) -> None:
        cells = self.cells
        numbers, distinct = numbered(cells, list(cells.columns))
        sketches, groups = [], []
        if self._sketch:
            sketches.append(self._sketch)
            groups.append(numbers[self._sketch.moments.index])
        while self._values:
            chunk = [self._values.pop()]
            while self._values and sum(map(len, chunk)) < VALUES_AT_ONCE:
                chunk.insert(0, self._values.pop())
            values = end_to_end(chunk)
            values["cell"] = numbers[values["cell"]]
            sketches.append(
                Sketch(self._exact(values, MOMENTS), self._histogram(values), self.is_level)
            )
            groups.append(sketches[-1].moments.index.to_numpy())
        self._sketch = histograms.merged(
            histograms.stacked([*map(_renumbered, sketches)]), np.concatenate(groups)
        )
        self._cells = [distinct]

    def _merged(self, sketch: Sketch, groups: NDArray[Any]) -> Sketch:
        return histograms.merged(_renumbered(sketch), groups[sketch.moments.index])

    def _of_groups(
        self, groups: NDArray[Any], first: int, end: int, statistics: Sequence[Statistic]
    ) -> pd.DataFrame:
        """Give the exact statistics of the groups from `first` to before `end`."""
        is_chosen = (groups >= first) & (groups < end)
        places = (groups - first).astype(np.min_scalar_type(end - first))
        parts = (each[is_chosen[each["cell"]]].reset_index(drop=True) for each in self._values)
        values = end_to_end([each.assign(cell=places[each["cell"]]) for each in parts])
        table = self._exact(values, statistics)
        return table.set_axis(table.index.astype(int) + first)

    def table(self, groups: NDArray[Any], statistics: Sequence[Statistic]) -> pd.DataFrame:
        """Give the statistics, by the number of each group that has rows.

        `groups` has the number of each cell's group, or -1 to leave the cell out.
        """
        if self._sketch:
            return histograms.estimated(self._merged(self._sketch, groups), statistics)
        # The statistics take several times the room of their input, so few groups go at a time.
        sizes = sum(np.bincount(each["cell"], minlength=len(groups)) for each in self._values)
        sizes = np.bincount(groups + 1, sizes, minlength=2)[1:]
        reach = sizes.cumsum() // VALUES_AT_ONCE
        crossing = np.flatnonzero(np.diff(reach, prepend=0))
        bounds = np.unique([0, *crossing, *(crossing + 1), len(reach)]).tolist()
        tables = [self._of_groups(groups, *each, statistics) for each in pairwise(bounds)]
        table = pd.concat([each for each in tables if len(each)] or tables[:1])
        return table[sizes[table.index] > 0]

    def histogram(self, groups: NDArray[Any]) -> pd.DataFrame:
        """Give the histogram of each group, as in a Sketch."""
        if self._sketch:
            return self._merged(self._sketch, groups).histogram
        found = pd.concat([self._histogram(values) for values in self._values])
        found = found[groups[found["row"]] >= 0]
        buckets = found["bucket"].to_numpy()
        return histograms.histogram_of(groups[found["row"]], buckets, found["count"])


def _renumbered(sketch: Sketch) -> Sketch:
    """Make the histogram name the places of the moments' rows, and not their labels."""
    places = sketch.moments.index.get_indexer(pd.Index(sketch.histogram["row"]))
    return sketch._replace(histogram=sketch.histogram.assign(row=places))
