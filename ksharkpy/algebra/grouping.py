"""The operations on each group of a result's rows: their union, and how many of them are open."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from ksharkpy.algebra import blind_spots, frames, sweeps
from ksharkpy.algebra.frames import TIMES, spans_of
from ksharkpy.algebra.groups import grouped
from ksharkpy.algebra.keys import name_pairs, require_columns
from ksharkpy.algebra.operand import Operand
from ksharkpy.algebra.sweeps import Spans
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import unused_name


class Groups:
    """The rows of a result, with their group as their key. Each machine has groups of its own."""

    def __init__(self, result: Operand, by: str | Sequence[str] | None) -> None:
        frame, uncertain = result.frame, result.uncertain
        names = [] if by is None else listed(by)
        require_columns(frame, names, result.title)
        if times := [name for name in names if name in TIMES]:
            raise ValueError(f"spans cannot be grouped by their {times[0]}, which changes")
        self.result = result
        self.by = [*dict.fromkeys(["stream", *names] if "stream" in frame else names)]
        parts = [frame[self.by], uncertain[self.by]]
        if self.by == ["stream"]:  # a machine without rows is a group too
            parts.append(
                pd.DataFrame({"stream": np.array([m.stream for m in result.machines], np.int32)})
            )
        rows = pd.concat([each for each in parts if len(each)] or parts[:1], ignore_index=True)
        self.values, keys = grouped(rows, self.by)
        """This has a row for each group, with the columns in `by`."""
        self.rows = spans_of(frame, keys[: len(frame)])
        self.is_unknown = frames.is_unknown(frame)
        self.known = self.rows.take(~self.is_unknown)
        self.uncertain = spans_of(uncertain, keys[len(frame) :][: len(uncertain)])

    def __len__(self) -> int:
        return len(self.values)

    def covered_time(self) -> Spans:
        """For each group, the time that the result covers of its machine, and that rows lie in."""
        machines = self.result.machines
        ranges = np.array([(each.stream, each.start, each.end) for each in machines], np.int64)
        spans = sweeps.concatenated(self.rows, self.uncertain)
        streams = self.values.get("stream", pd.Series(0, self.values.index)).to_numpy()
        spans = spans._replace(keys=streams[spans.keys])
        if machines:
            own = Spans(*ranges.T)
            own = own if "stream" in self.by else own._replace(keys=np.zeros_like(own.keys))
            spans = sweeps.concatenated(spans, own.take(own.starts < own.ends))
        times = pd.DataFrame(spans._asdict()).groupby("keys").agg({"starts": "min", "ends": "max"})
        times = times.reindex(streams, fill_value=0)
        return Spans(np.arange(len(self)), times["starts"].to_numpy(), times["ends"].to_numpy())

    def unknown_time(self, within: Spans) -> Spans:
        """The parts of these spans in which their group may lack rows."""
        spots = self.result.blind_spots
        return blind_spots.unknown_time(self.values, within, spots, name_pairs(self.by))

    def result_with(self, frame: pd.DataFrame, uncertain: pd.DataFrame, title: str) -> Operand:
        """The result with other rows, of which only the columns in `by` are as they were."""
        return replace(
            self.result,
            frame=frame,
            uncertain=uncertain,
            blind_spots=blind_spots.renamed(self.result.blind_spots, {n: n for n in self.by}),
            title=f"{title} of {self.result.title}",
            by=self.by,
            levels=[name for name in self.result.levels if name in self.by],
            divided_by=None,
        )

    def uncertain_rows(self, outside: Spans) -> pd.DataFrame:
        """The union of each group's uncertain rows of each bound, without the time in `outside`."""
        found = []
        for at_most in (False, True):
            own = self.uncertain.take(frames.is_at_most(self.result.uncertain) == at_most)
            rest, _ = sweeps.difference(len(self), sweeps.union(len(self), own), outside)
            found.append(frames.with_bounds(frames.pieces_of(self.values, rest), at_most))
        return frames.in_order(found)


def union(result: Operand, by: str | Sequence[str] | None) -> Operand:
    groups = Groups(result, by)
    known = sweeps.union(len(groups), groups.known)
    unknown = sweeps.union(len(groups), groups.rows.take(groups.is_unknown))
    spans = sweeps.concatenated(known, sweeps.difference(len(groups), unknown, known)[0])
    order = np.argsort(spans.starts, kind="stable")
    frame, uncertain = (
        frames.pieces_of(groups.values, spans.take(order)),
        groups.uncertain_rows(known),
    )
    united = groups.result_with(frame, uncertain, "union")
    if not set(frames.state_columns(result.frame)) - set(groups.by):
        return united
    state = unused_name("state", groups.by)
    frame[state] = frames.state_column(order >= len(known.keys))
    uncertain.insert(
        len(frame.columns) - 1, state, frames.state_column(np.zeros(len(uncertain), bool))
    )
    return replace(united, by=[*groups.by, state])


def overlaps(result: Operand, by: str | Sequence[str] | None) -> Operand:
    groups = Groups(result, by)
    count, covered = len(groups), groups.covered_time()
    # One more span over all of a group's time makes steps of the stretches without any.
    steps, depths = sweeps.steps(count, sweeps.concatenated(groups.known, covered))
    blind = groups.unknown_time(covered)
    known, known_rows = sweeps.difference(count, steps, blind)
    unknown, unknown_rows, _ = sweeps.intersection(count, steps, blind)
    spans = sweeps.concatenated(known, unknown)
    order = np.argsort(spans.starts, kind="stable")
    least = depths[np.concatenate([known_rows, unknown_rows])[order]] - 1
    is_unknown = order >= len(known_rows)

    depth, at_least, state = (unused_name(n, groups.by) for n in ("depth", "at_least", "state"))
    frame = frames.pieces_of(groups.values, spans.take(order))
    frame[depth] = pd.arrays.IntegerArray(least.copy(), is_unknown)
    frame[at_least], frame[state] = least, frames.state_column(is_unknown)
    uncertain = groups.uncertain_rows(sweeps.concatenated())
    uncertain = uncertain.assign(**{depth: None, at_least: 0, state: "unknown"})
    uncertain = uncertain.astype(frame.dtypes.to_dict())[[*frame.columns, "bound"]]
    counted = groups.result_with(frame, uncertain, "overlaps")
    return replace(counted, by=[*groups.by, depth], levels=[*counted.levels, depth, at_least])
