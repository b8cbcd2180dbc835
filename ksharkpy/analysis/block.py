"""Requests to block devices."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.proof import Scope, prove, spans_in_view
from ksharkpy.analysis.runner import collect, load
from ksharkpy.analysis.span_tracker import pair_up, replaced, span_events
from ksharkpy.engine.constants import SpanRole
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.tables.columns import StringColumn, labelled
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace

ISSUE, COMPLETE, REQUEUE = (f"block/block_rq_{name}" for name in ("issue", "complete", "requeue"))
ROLES = {ISSUE: SpanRole.BEGIN, COMPLETE: SpanRole.END, REQUEUE: SpanRole.CANCEL}
OPERATIONS = {"R": "read", "W": "write", "D": "discard", "F": "flush", "N": "other"}
WRITE, FLUSH, OTHER = map(list(OPERATIONS).index, "WFN")
MINOR_BITS = 20
NO_SECTOR = (0, -1, 2**32 - 1)


def _operation(rwbs: str) -> int:
    """A leading F asks for a flush first, unless no operation follows it."""
    letter = rwbs[1] if rwbs.startswith("F") and rwbs[1:2] in OPERATIONS else rwbs[:1]
    return list(OPERATIONS).index(letter) if letter in OPERATIONS else OTHER


def _operations(records: Table) -> NDArray[Any]:
    rwbs = records.raw_columns.get("rwbs")
    if not isinstance(rwbs, StringColumn):
        return np.full(len(records), OTHER)
    return np.array([*map(_operation, rwbs.values), OTHER])[rwbs.codes]


def _without_empty_parts(completions: Table, issues: Table) -> Table:
    """A request completes 0 sectors if its driver made no progress, or after its flush."""
    sectors = completions["sector"].astype(np.int64)
    of_empty_requests = issues["sector"][issues["nr_sector"] == 0].astype(np.int64)
    is_empty_part = (completions["nr_sector"] == 0) & (completions["operation"] < FLUSH)
    is_empty_part &= ~np.isin(sectors, np.append(of_empty_requests, NO_SECTOR))
    return completions[~is_empty_part]


def block_io(trace: Trace) -> Intervals:
    """Measure each request to a block device, from its issue to its completion.

    A request that is requeued before any of it is done counts from its last issue. One that
    completes in parts is one row, which ends with the last part.

    :param trace: A trace with `block_rq_issue` and `block_rq_complete`, and if possible
        `block_rq_requeue`.
    :return: One row for each request, with `dev`, `device` (such as "8:0"), `sector`, `nr_sector`,
        `operation` and `error`, which is the first error of any part, or 0.
    :raises MissingEventError: If issues or completions were not recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> import pathlib, tempfile
    >>> path = pathlib.Path(tempfile.mkdtemp(), "disk.txt")
    >>> _ = path.write_text(
    ...     "dd-7 [000] 1.000100: block_rq_issue: 8,0 R 4096 () 64 + 8 [dd]\\n"
    ...     "dd-7 [000] 1.000350: block_rq_complete: 8,0 R () 64 + 8 [0]\\n"
    ... )
    >>> requests = ks.analysis.block_io(ks.open(path)).frame
    >>> requests[["device", "operation", "duration"]].values.tolist()
    [['8:0', 'read', 250000]]
    """

    def measure(machine: MachineEvents) -> Measured:
        tables = {
            event: Table(machine.tables[event].raw_columns)
            for event in ROLES
            if event in machine.tables
        }
        for records in tables.values():
            records["operation"] = _operations(records)
        issues = tables[ISSUE]
        tables[COMPLETE] = _without_empty_parts(tables[COMPLETE], issues)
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
            inputs.append(
                span_events(ROLES[event], records, context, 0, value, records["nr_sector"])
            )

        def describe(spans: Table) -> Table:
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
            return replaced(spans, own)

        paired = pair_up(machine, inputs, ("first_value", "last_value"))
        return spans_in_view(machine, *prove(machine, *paired, Scope.ANYWHERE)).described(describe)

    needs = dict.fromkeys(ROLES, FieldSpec(("dev", "sector", "nr_sector"), {"error": 0}, ("rwbs",)))
    options = "-e block_rq_issue -e block_rq_complete -e block_rq_requeue"
    machines = load(
        trace, needs, "block_rq_issue and block_rq_complete", options, [[ISSUE], [COMPLETE]]
    )
    return collect(trace, machines, measure, "block I/O", ["device", "operation"])
