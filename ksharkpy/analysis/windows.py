"""A tracker gives a row in the piece in which it ends. Some work needs it wherever it lies."""

from collections.abc import Callable, Iterator

import numpy as np

from ksharkpy.algebra.spans import touching
from ksharkpy.engine.trackers import Results
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.tables.table import Table, stack


def by_window(
    machine: MachineEvents, produce: Callable[[], Iterator[Results]]
) -> Iterator[Results]:
    """For each of the machine's windows, give all the rows that touch it.

    That takes a further pass, to find the few rows that start before the piece that gives them.
    """
    if machine.is_whole:
        yield from produce()
        return
    found: dict[str, list[Table]] = {}
    for (first, _), results in zip(machine.windows, produce(), strict=True):
        for name, rows in results.items():
            found.setdefault(name, []).append(rows[rows["start"] < first])
    late = {name: stack(tables) for name, tables in found.items()}
    for window, results in zip(machine.windows, produce(), strict=True):
        for name, rows in results.items():
            others = late[name][touching([window], late[name]["start"], late[name]["end"])]
            rows = stack([others, rows[rows["start"] >= window[0]]])
            results[name] = rows[np.argsort(rows["start"], kind="stable")]
        yield results
