"""Requests to block devices."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.proof import Scope, prove, spans_in_view
from ksharkpy.analysis.runner import Measurement, analysis, load
from ksharkpy.analysis.span_tracker import Paired, Pairer, pair_up, replaced, span_events
from ksharkpy.engine.constants import SpanRole
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.pieces import Piece
from ksharkpy.tables.columns import StringColumn, labelled
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace

ISSUE, COMPLETE, REQUEUE = (f"block/block_rq_{name}" for name in ("issue", "complete", "requeue"))
ROLES = {ISSUE: SpanRole.BEGIN, COMPLETE: SpanRole.END, REQUEUE: SpanRole.CANCEL}
OPERATIONS = {"R": "read", "W": "write", "D": "discard", "F": "flush", "N": "other"}
WRITE, FLUSH, OTHER = map(list(OPERATIONS).index, "WFN")
REQUEST = ["dev", "sector", "nr_sector", "operation"]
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


class _Issues(NamedTuple):
    """What must be known of all issues, before the first completion can be read."""

    empty_sectors: NDArray[np.int64]
    """Those of the requests without data."""
    names_flushes: bool


def _issues_of(machine: MachineEvents) -> _Issues:
    sectors, names_flushes = [np.array(NO_SECTOR)], False
    for issues in (piece.tables[ISSUE] for piece in machine.pieces([ISSUE])):
        sectors.append(np.unique(issues["sector"][issues["nr_sector"] == 0]).astype(np.int64))
        names_flushes |= bool((_operations(issues) == FLUSH).any())
    return _Issues(np.concatenate(sectors), names_flushes)


def _without_empty_parts(completions: Table, issues: _Issues) -> Table:
    """A request completes 0 sectors if its driver made no progress, or after its flush."""
    is_empty_part = (completions["nr_sector"] == 0) & (completions["operation"] < FLUSH)
    is_empty_part &= ~np.isin(completions["sector"].astype(np.int64), issues.empty_sectors)
    return completions[~is_empty_part]


def _inputs(issues: _Issues, piece: Piece, pairer: Pairer) -> list[EventColumns]:
    inputs = []
    for event, records in piece.tables.items():
        records["operation"] = _operations(records)
        if event == COMPLETE:
            records = _without_empty_parts(records, issues)
        # Old kernels flush by an empty write. Newer ones still complete one, but issue none.
        is_empty_write = (records["nr_sector"] == 0) & (records["operation"] == WRITE)
        if issues.names_flushes and event == COMPLETE:
            records = records[~is_empty_write]
        else:
            records["operation"][is_empty_write] = FLUSH
        # A flush has no sector, which shows as 0 or as -1.
        sectors = np.where(records["nr_sector"] == 0, 0, records["sector"].astype(np.int64))
        context = records["dev"].astype(np.int64) * len(OPERATIONS) + records["operation"], sectors
        value = pairer.begin(records[REQUEST]) if event == ISSUE else records["error"]
        inputs.append(span_events(ROLES[event], records, context, 0, value, records["nr_sector"]))
    return inputs


def _described(begun: Table, spans: Table) -> Table:
    issued = begun[spans["first_value"]]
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


def _measure(machine: MachineEvents) -> Iterator[Measured]:
    def find() -> Iterator[Paired]:
        inputs = partial(_inputs, _issues_of(machine))
        pairs = partial(pair_up, machine, ROLES, inputs, ("first_value", "last_value"))
        return prove(machine, pairs, Scope.ANYWHERE)

    for spans, excluded, begun in machine.kept_parts("requests", find):
        yield spans_in_view(machine, spans, excluded).described(partial(_described, begun))


@analysis
def block_io(trace: Trace) -> Measurement:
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
    needs = dict.fromkeys(ROLES, FieldSpec(("dev", "sector", "nr_sector"), {"error": 0}, ("rwbs",)))
    options = "-e block_rq_issue -e block_rq_complete -e block_rq_requeue"
    machines = load(
        trace, needs, "block_rq_issue and block_rq_complete", options, [[ISSUE], [COMPLETE]]
    )
    return Measurement(trace, machines, _measure, "block I/O", ["device", "operation"])
