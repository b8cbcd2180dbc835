"""A result, as the operations take it and give it."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ksharkpy.algebra.extent import BlindSpots, MachineExtent
from ksharkpy.algebra.frames import is_unknown, spans_of
from ksharkpy.algebra.keys import Pairs
from ksharkpy.algebra.sweeps import Integers, Spans


@dataclass(frozen=True, eq=False)
class Operand:
    """The members mean what those of `Intervals` and `Extent` do."""

    frame: pd.DataFrame
    uncertain: pd.DataFrame
    excluded: dict[str, int]
    machines: tuple[MachineExtent, ...]
    blind_spots: list[BlindSpots]
    title: str
    by: list[str]
    levels: list[str]
    notes: list[str]
    origin: str | None = None
    divided_by: str | None = None

    def known_spans(self, keys: Integers) -> Spans:
        """The rows of `frame` under these keys. Those that are unknown take no part."""
        return spans_of(self.frame, np.where(is_unknown(self.frame), -1, keys))


def streams_of(machines: tuple[MachineExtent, ...]) -> dict[int, int]:
    """Map the id of each buffer to the value that its machine has in the column `stream`."""
    return {stream: machine.stream for machine in machines for stream in machine.streams}


def _translation(first: Operand, second: Operand) -> dict[int, int]:
    """Map the values in the column `stream` of the second to those of the first."""
    if first.machines and second.machines:
        own = {machine.identity: machine.stream for machine in first.machines}
        return {each.stream: own[each.identity] for each in second.machines if each.identity in own}
    if first.machines:
        return streams_of(first.machines)
    return {machine.stream: machine.stream for machine in second.machines}


def on_same_machines(first: Operand, second: Operand) -> tuple[Operand, Pairs]:
    """Give the second's part on the machines of the first, and the columns that must then match.

    Spans that have neither a machine nor a column `stream` hold for any machine.
    """
    has_streams = "stream" in first.frame
    if not all(each.machines or "stream" in each.frame for each in (first, second)):
        return second, []
    if not first.machines and not second.machines:
        return second, [("stream", "stream")]
    streams = _translation(first, second)

    def translated(frame: pd.DataFrame) -> pd.DataFrame:
        if "stream" not in second.frame:
            frame = frame if streams else frame[:0]
            own = np.full(len(frame), next(iter(streams.values()), 0), np.int32)
            return frame.assign(stream=own) if has_streams else frame
        if "stream" not in frame:  # these are blind spots on all machines
            return frame
        frame = frame[frame["stream"].isin(streams)]
        if has_streams:
            return frame.assign(stream=frame["stream"].map(streams).astype(np.int32))
        return frame.drop(columns="stream")

    is_apart = bool(second.machines) and not streams
    apart = ["the two are of different machines, so no rows match"] if is_apart else []
    return replace(
        second,
        frame=translated(second.frame),
        uncertain=translated(second.uncertain),
        blind_spots=[each._replace(spans=translated(each.spans)) for each in second.blind_spots],
        notes=[*second.notes, *apart],
    ), [("stream", "stream")] if has_streams else []
