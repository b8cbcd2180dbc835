"""Works out where a result may lack spans, and which time of other rows that puts in doubt."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress

import numpy as np
import pandas as pd

from ksharkpy.algebra import sweeps
from ksharkpy.algebra.extent import BlindSpots, Extent, Omissions, owner_columns
from ksharkpy.algebra.frames import is_at_most, is_unknown, spans_of, state_columns
from ksharkpy.algebra.keys import Pairs, matching_keys
from ksharkpy.algebra.sweeps import Spans
from ksharkpy.engine.constants import Exclusion
from ksharkpy.util.times import EARLIEST, LATEST

OF_TASK = ("pid", "comm", "task", "tgid", "process")
"""These columns say nothing in a row whose pid is negative."""


def spots_of(spans: pd.DataFrame, reason: str) -> Iterator[BlindSpots]:
    """A value that is missing, or that stands for no CPU or no task, may have been any value."""
    if len(spans) == 0:
        return
    names = [name for name in spans.columns if name not in ("duration", "bound")]
    is_open = np.column_stack([pd.isna(spans[name].array) for name in names])
    for name, columns in (("cpu", ["cpu"]), ("pid", OF_TASK)):
        if name in spans and pd.api.types.is_numeric_dtype(spans[name]):
            is_nobody = spans[name].to_numpy(float, na_value=-1) < 0
            is_open |= np.outer(is_nobody, [each in columns for each in names])
    rows = np.arange(len(spans))
    while len(rows):
        pattern = is_open[rows[0]]
        is_alike = (is_open[rows] == pattern).all(axis=1)
        yield BlindSpots(spans[[*compress(names, ~pattern)]].take(rows[is_alike]), reason)
        rows = rows[~is_alike]


def _of_gaps(omissions: Omissions) -> Iterator[BlindSpots]:
    spans = pd.DataFrame(omissions.gaps, columns=["cpu", "start", "end"])
    spared = None
    if omissions.settled is not None:
        settled = omissions.settled.to_pandas()
        spared = "pid", settled["pid"].to_numpy()
        yield BlindSpots(spans.merge(settled, on="cpu"), "lost")
    yield from (each._replace(spared=spared) for each in spots_of(spans, "lost"))


def _of_left_out(omissions: Omissions) -> Iterator[BlindSpots]:
    """A span without length is an end whose start is not seen."""
    if omissions.left_out is None:
        return
    gaps = omissions.gaps
    lost_from = sweeps.union(1, Spans(np.zeros(len(gaps), np.int64), *gaps.T[1:])).starts
    for exclusion in (Exclusion.LOST, Exclusion.UNPAIRED, Exclusion.EDGE):
        spans = omissions.left_out[omissions.left_out["exclusion"] == exclusion]
        if len(spans) == 0:
            continue
        starts, ends = spans["start"], spans["end"]
        if exclusion == Exclusion.EDGE:
            spans["start"] = np.where(starts == ends, EARLIEST, starts)
        elif exclusion == Exclusion.LOST:
            latest_gap = np.append(EARLIEST, lost_from)[lost_from.searchsorted(ends)]
            spans["start"] = np.where(starts == ends, latest_gap, starts)
        yield from spots_of(spans.to_pandas().drop(columns="exclusion"), exclusion.name.lower())


def _of_machine(omissions: Omissions) -> Iterator[BlindSpots]:
    edges = np.array([EARLIEST, *(time for each in omissions.windows for time in each), LATEST])
    yield BlindSpots(pd.DataFrame({"start": edges[::2], "end": edges[1::2]}), "edge")
    if omissions.followed is not None:
        always = pd.DataFrame({"start": [EARLIEST], "end": [LATEST]})
        yield BlindSpots(always, "lost", ("pid", omissions.followed))
    yield from _of_gaps(omissions)
    yield from _of_left_out(omissions)


def _of_unknown_rows(frame: pd.DataFrame) -> Iterator[BlindSpots]:
    rows = frame[is_unknown(frame)].drop(columns=state_columns(frame))
    if "cpu" in rows and "pid" in rows and pd.api.types.is_numeric_dtype(rows["pid"]):
        rows = rows.assign(cpu=rows["cpu"].mask(rows["pid"] > 0))  # the task may be on any CPU
    return spots_of(rows, "lost")


def blind_spots_of(
    extent: Extent,
    frame: pd.DataFrame,
    uncertain: pd.DataFrame,
    by: Sequence[str],
    levels: Sequence[str],
) -> list[BlindSpots]:
    """All of a result's blind spots. They have a column `stream` if its rows do."""
    if extent.blind_spots is not None:
        return list(extent.blind_spots)
    found = []
    for machine, omissions in zip(extent.machines, extent.omissions, strict=True):
        stream = {"stream": machine.stream} if "stream" in frame else {}
        found += [
            each._replace(spans=each.spans.assign(**stream)) for each in _of_machine(omissions)
        ]
    if levels:  # such a row's CPU and task may only be those that logged the level
        keys = owner_columns(by, None, levels)
        frame = frame[[*dict.fromkeys(["start", "end", *keys, *state_columns(frame)])]]
    found += _of_unknown_rows(frame)
    if len(uncertain):
        at_most = is_at_most(uncertain)
        found += spots_of(uncertain[at_most], "lost")
        found += spots_of(uncertain[~at_most].assign(end=LATEST), "edge")
    return [each for each in found if len(each.spans)]


def renamed(spots: Iterable[BlindSpots], names: Mapping[str, str]) -> list[BlindSpots]:
    """Keep the columns that `names` has, under the names that it maps them to."""
    found = []
    for spans, reason, spared in spots:
        kept = ["start", "end", *(name for name in names if name in spans)]
        spared = (names[spared[0]], spared[1]) if spared and spared[0] in names else None
        found.append(BlindSpots(spans[kept].rename(columns=names), reason, spared))
    return found


def _keys_against(
    rows: pd.DataFrame, spots: BlindSpots, pairs: Pairs
) -> tuple[int, sweeps.Integers, Spans]:
    """The number of keys, the key of each row, and the blind spots under those keys."""
    shared = [(own, other) for own, other in pairs if other in spots.spans]
    count, keys, other_keys = matching_keys(rows, spots.spans, shared)
    spans = spans_of(spots.spans, other_keys)
    if (keys < 0).any():  # a row with a missing value may belong to any of them
        keys[keys < 0] = count
        spans = sweeps.concatenated(spans, spans._replace(keys=np.full(len(other_keys), count)))
    for own, other in pairs:
        if spots.spared and spots.spared[0] == other:
            keys[rows[own].isin(spots.spared[1]).to_numpy()] = -1
    return count + 1, keys, spans


def split(
    rows: pd.DataFrame, pieces: Spans, blind_spots: Iterable[BlindSpots], pairs: Pairs
) -> tuple[Spans, list[tuple[str, Spans]]]:
    """Split pieces of time into those that are clear, and those in doubt, with the reason.

    A piece's key is its number among `rows`. `pairs` match their columns with the blind spots'.
    """
    doubtful = []
    for spots in blind_spots:
        count, keys, spans = _keys_against(rows, spots, pairs)
        keyed, blind = pieces._replace(keys=keys[pieces.keys]), sweeps.union(count, spans)
        inside, places, _ = sweeps.intersection(count, keyed, blind)
        if len(places):
            doubtful.append((spots.reason, inside._replace(keys=pieces.keys[places])))
            # The last key has no blind spots, so the spared pieces stay whole under it.
            keyed = keyed._replace(keys=np.where(keyed.keys < 0, count, keyed.keys))
            outside, places = sweeps.difference(count + 1, keyed, blind)
            pieces = outside._replace(keys=pieces.keys[places])
    return pieces, doubtful


def unknown_time(
    rows: pd.DataFrame, pieces: Spans, blind_spots: Iterable[BlindSpots], pairs: Pairs
) -> Spans:
    """As `split`, but give only the time that is in doubt, united for each row."""
    doubtful = (spans for _, spans in split(rows, pieces, blind_spots, pairs)[1])
    return sweeps.union(len(rows), sweeps.concatenated(*doubtful))
