"""Reads the `prev_state` of switches, whose bits differ from kernel to kernel."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.engine.constants import State
from ksharkpy.evidence.machine_events import MachineEvents

_LETTERS = {
    "R": State.PREEMPTED,
    **dict.fromkeys("XZx", State.DEAD),
    "N": State.IDLE,
    "I": State.IDLE,
    "S": State.SLEEPING,
    "D": State.UNINTERRUPTIBLE,
    "T": State.STOPPED,
    "t": State.TRACED,
    "P": State.PARKED,
}
"""Of several, the first counts."""


def states_of(machine: MachineEvents, event: str) -> NDArray[np.int8]:
    """The State in which each of the machine's switches leaves the old task."""

    def state(bits: int) -> State:
        # Every kernel has had these three.
        letters = machine.label(event, bits) or {0: "R", 1: "S", 2: "D"}.get(bits, "")
        if letters.endswith("+"):
            return State.PREEMPTED
        found = (each for letter, each in _LETTERS.items() if letter in letters.split("|"))
        return next(found, State.BLOCKED)

    places, distinct = pd.factorize(machine.tables[event]["prev_state"])
    return np.array([*map(state, distinct.tolist())], np.int8)[places]
