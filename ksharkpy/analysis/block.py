"""Requests to block devices."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis.apply_view import samples_in_view
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.runner import Measured, collect, load
from ksharkpy.analysis.span_tracker import pair_up, replaced, span_events
from ksharkpy.engine.constants import SpanRole
from ksharkpy.evidence.machine_events import FieldSpec, MachineEvents
from ksharkpy.tables.columns import StringColumn, labelled
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace

ISSUE, COMPLETE, REQUEUE = (f"block/block_rq_{name}" for name in ("issue", "complete", "requeue"))
ROLES = {ISSUE: SpanRole.BEGIN, COMPLETE: SpanRole.END, REQUEUE: SpanRole.CANCEL}
OPERATIONS = {"R": "read", "W": "write", "D": "discard", "F": "flush", "N": "other"}
WRITE, FLUSH, OTHER = map(list(OPERATIONS).index, "WFN")
MINOR_BITS = 20


def _operation(rwbs: str) -> int:
    """A leading F asks for a flush first, unless no operation follows it."""
    letter = rwbs[1] if rwbs.startswith("F") and rwbs[1:2] in OPERATIONS else rwbs[:1]
    return list(OPERATIONS).index(letter) if letter in OPERATIONS else OTHER


def _operations(records: Table) -> NDArray[Any]:
    rwbs = records.raw_columns.get("rwbs")
    if not isinstance(rwbs, StringColumn):
        return np.full(len(records), OTHER)
    return np.array([*map(_operation, rwbs.values), OTHER])[rwbs.codes]


def block_io(trace: Trace) -> Intervals:
    """From a request's last issue to its completion, with `dev`, `sector` and `operation`."""

    def measure(machine: MachineEvents) -> Measured:
        tables = {
            event: Table(machine.tables[event].raw_columns)
            for event in ROLES
            if event in machine.tables
        }
        for records in tables.values():
            records["operation"] = _operations(records)
        issues = tables[ISSUE]
        names_flushes = (issues["operation"] == FLUSH).any()
        inputs = []
        for event, records in tables.items():
            # Old kernels flush by an empty write. Newer ones still complete one, but issue none.
            is_empty_write = (records["nr_sector"] == 0) & (records["operation"] == WRITE)
            if names_flushes and event == COMPLETE:
                records = records[~is_empty_write]
            else:
                records["operation"][is_empty_write] = FLUSH
            # A flush has no sector, which shows as 0 or as -1.
            sectors = np.where(records["nr_sector"] == 0, 0, records["sector"].astype(np.int64))
            context = (
                records["dev"].astype(np.int64) * len(OPERATIONS) + records["operation"],
                sectors,
            )
            value = np.arange(len(records)) if event == ISSUE else records["error"]
            inputs.append(span_events(ROLES[event], records, context, 0, value))
        spans, counts = samples_in_view(
            machine, *pair_up(machine, inputs, ("first_value", "last_value"))
        )
        issued = issues[spans["first_value"]]
        own = {
            "dev": issued["dev"],
            "device": labelled(
                issued["dev"], lambda dev: "{}:{}".format(*divmod(dev, 1 << MINOR_BITS))
            ),
            "sector": issued["sector"],
            "nr_sector": issued["nr_sector"],
            "operation": StringColumn.of(issued["operation"], list(OPERATIONS.values())),
            "error": spans["last_value"],
        }
        return replaced(spans, own), counts

    needs = dict.fromkeys(ROLES, FieldSpec(("dev", "sector", "nr_sector"), {"error": 0}, ("rwbs",)))
    options = "-e block_rq_issue -e block_rq_complete -e block_rq_requeue"
    machines = load(
        trace, needs, "block_rq_issue and block_rq_complete", options, [[ISSUE], [COMPLETE]]
    )
    return collect(trace, machines, measure, "block I/O", ["device", "operation"])
