"""How many spans are open at each moment."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.tables.table import Table


def count_open(span: tuple[int, int], cpus: NDArray[Any], layers: dict[str, Table]) -> Table:
    """For each CPU and each stretch of the span: how many rows of each layer cover it."""
    ends = Table(
        {"cpu": cpus, "start": np.full(len(cpus), span[0]), "end": np.full(len(cpus), span[1])}
    )
    parts = [*layers.values(), ends]
    cpu = np.concatenate([part["cpu"] for part in parts] * 2)
    ts = np.concatenate([part[side] for side in ("start", "end") for part in parts]).clip(*span)
    order = np.lexsort([ts, cpu])
    cpu, ts = cpu[order], ts[order]
    lasts = np.flatnonzero(np.append((cpu[1:] != cpu[:-1]) | (ts[1:] != ts[:-1]), True))
    steps = Table({"cpu": cpu[lasts], "start": ts[lasts]})
    is_new = np.append(True, np.diff(steps["cpu"]) != 0) | (steps["start"] == span[1])
    for name, layer in layers.items():
        changes = [
            np.full(len(part), sign if part is layer else 0) for sign in (1, -1) for part in parts
        ]
        steps[name] = np.concatenate(changes)[order].cumsum()[lasts]
        is_new[1:] |= np.diff(steps[name]) != 0
    steps = steps[is_new]
    steps["end"] = np.roll(steps["start"], -1)
    return steps[steps["start"] < span[1]]
