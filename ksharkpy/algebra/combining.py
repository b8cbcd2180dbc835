"""The operations on two results: intersection and difference."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pandas as pd

from ksharkpy.algebra import blind_spots, frames, sweeps
from ksharkpy.algebra.extent import BlindSpots, MachineExtent
from ksharkpy.algebra.frames import TIMES, spans_of
from ksharkpy.algebra.keys import Matching, Pairs, matching_keys, name_pairs, require_columns
from ksharkpy.algebra.operand import Operand, on_same_machines
from ksharkpy.algebra.sweeps import Spans
from ksharkpy.util.text import unused_name


def _matched(first: Operand, second: Operand, on: Matching | None) -> tuple[Operand, Pairs]:
    pairs = name_pairs(on)
    require_columns(first.frame, (own for own, _ in pairs), first.title)
    require_columns(second.frame, (other for _, other in pairs), second.title)
    second, streams = on_same_machines(first, second)
    return second, [*dict.fromkeys([*streams, *pairs])]


def _with_account_of_both(first: Operand, second: Operand, word: str) -> Operand:
    excluded = Counter(first.excluded)
    excluded.update(second.excluded)
    return replace(
        first,
        title=f"{first.title} {word} {second.title}",
        excluded=dict(excluded),
        notes=[*dict.fromkeys([*first.notes, *second.notes])],
        origin=first.origin or second.origin,
    )


def _new_names(first: pd.DataFrame, second: pd.DataFrame, pairs: Pairs) -> dict[str, str]:
    """What the second's columns are called in an intersection. A shared key is there only once."""
    names: dict[str, str] = {}
    for name in second.columns.drop(list(TIMES)):
        is_free = (name, name) in pairs or name not in first
        taken = first.columns, second.columns, names.values()
        names[name] = name if is_free else unused_name(name, *taken)
    return names


def _overlaps(
    first: pd.DataFrame, second: pd.DataFrame, pairs: Pairs, names: dict[str, str]
) -> pd.DataFrame:
    count, keys, other_keys = matching_keys(first, second, pairs)
    spans, rows, others = sweeps.intersection(
        count, spans_of(first, keys), spans_of(second, other_keys)
    )
    added = {old: new for old, new in names.items() if new not in first}
    columns = frames.taken(second[list(added)].rename(columns=added), others)
    return frames.frame_of(spans, frames.taken(first, rows) | columns)


def _uncertain_overlaps(
    first: Operand, second: Operand, pairs: Pairs, names: dict[str, str]
) -> list[pd.DataFrame]:
    """An overlap is "at most" if either of its spans is."""
    own, other = first.uncertain, second.uncertain
    found = []
    for left, right in ((own, second.frame), (first.frame, other), (own, other)):
        if len(left) and len(right):
            other_bound = {"bound": "other bound"} if right is other else {}
            part = _overlaps(left, right, pairs, names | other_bound)
            part = part[~frames.is_unknown(part)]
            bounds = part[part.columns.intersection(["bound", "other bound"])]
            found.append(frames.with_bounds(part, bounds.isin(["at most"]).any(axis=1).to_numpy()))
    return found


def _spots_that_matter(own: Operand, other: Operand, pairs: Pairs) -> list[BlindSpots]:
    """A task's blind spot matters only if the other side may have a span of that task in it."""
    found = []
    for spots in own.blind_spots:
        shared = [(name, other_name) for name, other_name in pairs if name in spots.spans]
        if any(name.startswith("pid") for name, _ in shared):
            rows = spans_of(spots.spans, np.arange(len(spots.spans)))
            anywhere = [BlindSpots(other.frame, "lost"), *other.blind_spots]
            met = blind_spots.unknown_time(spots.spans, rows, anywhere, shared).keys
            spots = spots._replace(spans=spots.spans.take(np.unique(met)))
        found.append(spots)
    return [spots for spots in found if len(spots.spans)]


def _common_machines(first: Operand, second: Operand) -> tuple[MachineExtent, ...]:
    """Each covers the time that both results cover of it."""
    others = {machine.identity: machine for machine in second.machines}
    found = []
    for machine in first.machines or second.machines:
        other = others.get(machine.identity, machine)
        start = max(machine.start, other.start)
        found.append(machine._replace(start=start, end=max(start, min(machine.end, other.end))))
    return tuple(found)


def intersect(first: Operand, second: Operand, on: Matching | None) -> Operand:
    second, pairs = _matched(first, second, on)
    names = _new_names(first.frame, second.frame, pairs)
    frame = _overlaps(first.frame, second.frame, pairs, names)
    unproved = _uncertain_overlaps(first, second, pairs, names)
    other_spots = _spots_that_matter(second, first, [(other, own) for own, other in pairs])
    # What a blind spot says of a key holds for the key's column on the other side too.
    as_keys = names | {other: own for own, other in dict(pairs).items()}
    other_by = [names[name] for name in second.by if name in names]
    return replace(
        _with_account_of_both(first, second, "during"),
        frame=frame,
        uncertain=frames.in_order([frames.with_bounds(frame[:0], True), *unproved]),
        machines=_common_machines(first, second),
        blind_spots=[
            *_spots_that_matter(first, second, pairs),
            *blind_spots.renamed(other_spots, as_keys),
        ],
        by=[*dict.fromkeys([*first.by, *other_by])],
        levels=[*dict.fromkeys([*first.levels, *(names[name] for name in second.levels)])],
    )


def _outside(rows: pd.DataFrame, second: Operand, pairs: Pairs) -> Spans:
    """The parts of the rows outside the second's known spans. A part's key is its row."""
    count, keys, other_keys = matching_keys(rows, second.frame, pairs)
    own = spans_of(rows, np.where(keys < 0, count, keys))
    pieces, places = sweeps.difference(count + 1, own, second.known_spans(other_keys))
    return pieces._replace(keys=places)


def _doubts_about(first: Operand, second: Operand, pairs: Pairs) -> list[BlindSpots]:
    """Where a key is missing, it is not known whether two rows belong together."""
    own, other = ([*dict.fromkeys(pair[side] for pair in pairs)] for side in (0, 1))
    sides = first.frame[own], first.uncertain[own], second.frame[other]
    if not any(each.isna().to_numpy().any() for each in sides):
        return second.blind_spots
    rows = second.frame[[*dict.fromkeys(["start", "end", *other])]]
    return [*second.blind_spots, *blind_spots.spots_of(rows, "unpaired")]


def subtract(first: Operand, second: Operand, on: Matching | None) -> Operand:
    second, pairs = _matched(first, second, on)
    doubts = _doubts_about(first, second, pairs)
    result = _with_account_of_both(first, second, "outside")

    rest = _outside(first.frame, second, pairs)
    is_unknown = frames.is_unknown(first.frame)[rest.keys]
    clear, doubtful = blind_spots.split(first.frame, rest.take(~is_unknown), doubts, pairs)
    kept = sweeps.concatenated(clear, rest.take(is_unknown))
    frame = frames.pieces_of(first.frame, kept.take(np.argsort(kept.starts, kind="stable")))

    unproved, spots = [frames.with_bounds(frame[:0], True)], list(first.blind_spots)
    for reason in dict(doubtful):
        pieces = sweeps.concatenated(*(spans for why, spans in doubtful if why == reason))
        rows = frames.pieces_of(first.frame, sweeps.union(len(first.frame), pieces))
        result.excluded[reason] = result.excluded.get(reason, 0) + len(rows)
        unproved.append(frames.with_bounds(rows, True))
        spots += blind_spots.spots_of(rows, reason)

    rest = _outside(first.uncertain, second, pairs)
    clear, doubtful = blind_spots.split(first.uncertain, rest, doubts, pairs)
    in_doubt = sweeps.union(len(first.uncertain), sweeps.concatenated(*(s for _, s in doubtful)))
    unproved.append(frames.pieces_of(first.uncertain, clear))
    unproved.append(frames.with_bounds(frames.pieces_of(first.uncertain, in_doubt), True))

    takes_machines = "stream" in frame or "stream" not in second.frame
    return replace(
        result,
        frame=frame,
        uncertain=frames.in_order(unproved),
        machines=first.machines or (second.machines if takes_machines else ()),
        blind_spots=spots,
    )
