"""Ready-made functions for `Trace.with_plugin`."""

import numpy as np

from ksharkpy.errors import MissingEventError
from ksharkpy.tables.table import Table
from ksharkpy.trace.plugin import Batch


def switch_to_next(batch: Batch) -> Table:
    """Give each sched_switch to the task that it switches to, as KernelShark does."""
    try:
        switches = np.flatnonzero(batch["event"] == batch.trace.event_id("sched/sched_switch"))
    except MissingEventError:
        return batch
    batch["pid"][switches] = batch.trace.read_field(batch[switches], "next_pid")
    return batch
