"""Values that hold from one record to the next with their key: what signals and power share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis.span_tracker import Paired
from ksharkpy.engine.constants import Exclusion
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.tables.table import Table, stack

COLUMNS = ("first_value", "last_value")


def steps_of(machine: MachineEvents, paired: Paired) -> Table:
    """Give the steps of a Pairer that ignores gaps, to which each record was an end and a begin.

    A key's first step is the time before its first record, and has -1 as its `first_value`.
    """
    steps = stack([paired.spans, paired.excluded[list(paired.spans.columns)]])
    steps["start"][steps["first_value"] < 0] = machine.span[0]
    return steps


def cut_at(steps: Table, doubts: NDArray[Any]) -> Table:
    """Split each step at its first moment in doubt. `exclusion` says why a part is unknown."""
    has_gap, is_seen = doubts < steps["end"], steps["first_value"] >= 0
    steps["exclusion"] = np.where(has_gap, Exclusion.LOST, Exclusion.EDGE)
    known, unknown = steps[is_seen], steps[has_gap | ~is_seen]
    known["end"] = np.minimum(steps["end"], doubts)[is_seen]
    known["exclusion"][:] = Exclusion.NONE
    unknown["start"] = np.where(is_seen, doubts, steps["start"])[has_gap | ~is_seen]
    parts = stack([known, unknown])
    return parts[parts["start"] < parts["end"]]
