"""Ready-made functions for `Trace.with_plugin`."""

import numpy as np

from ksharkpy.errors import MissingEventError
from ksharkpy.tables.table import Table
from ksharkpy.trace.plugin import Batch

__all__ = ["switch_to_next"]


def switch_to_next(batch: Batch) -> Table:
    """Give each sched_switch to the task that it switches to, as KernelShark does.

    As recorded, a switch belongs to the task that leaves the CPU.

    :param batch: The rows that `Trace.with_plugin` passes in.
    :return: The same rows, in which each switch's `pid` is its `next_pid`.

    >>> view = trace.with_plugin(ks.plugins.switch_to_next)
    >>> int(trace.load_matrix()["pid"][1]), int(view.load_matrix()["pid"][1])
    (150, 0)
    """
    try:
        switches = np.flatnonzero(batch["event"] == batch.trace.event_id("sched/sched_switch"))
    except MissingEventError:
        return batch
    batch["pid"][switches] = batch.trace.read_field(batch[switches], "next_pid")
    return batch
