"""What the kernel's own counts show to be missing from a stream, where no page marks it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import CPU_COUNTS, GAP_ROW
from ksharkpy.tables.table import Table
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.util.times import EARLIEST

UNKNOWN_COUNT = -1
DATE_PROBES = 5
"""`trace-cmd record --date` writes and reads so many markers, and the kernel counts them."""


def _counts(stream: OpenStream) -> NDArray[Any]:
    return np.frombuffer(stream.facts["counts"], CPU_COUNTS)


def has_overruns(stream: OpenStream) -> bool:
    counts = _counts(stream)
    return bool((counts["overwritten"] > 0).any() or (counts["dropped"] > 0).any())


def unmarked_gaps(stream: OpenStream, cpus: Table, marked: Table) -> NDArray[Any]:
    """Give a GAP_ROW for each start that was overwritten, and each end that was dropped.

    `cpus` has a CPU_SUMMARY for each CPU with records, and `marked` the gaps that pages mark.
    """
    if not len(cpus) or not has_overruns(stream):
        return np.empty(0, GAP_ROW)
    end = int(cpus["last_ts"].max())
    columns = (cpus[name].tolist() for name in ("cpu", "records", "first_ts", "last_ts"))
    summaries = {cpu: summary for cpu, *summary in zip(*columns, strict=True)}
    has_marks = set(marked["cpu"].tolist())
    ends_in_gap = set(marked["cpu"][marked["ts"] == end].tolist())
    gaps = []
    for cpu, _, _, overwritten, dropped in _counts(stream).tolist():
        records, first, last = summaries.get(cpu, (0, end, EARLIEST))
        if overwritten > 0 and cpu not in has_marks:
            gaps.append((first, cpu, overwritten, EARLIEST, 0))
        # A recorder that was reading may have made room again, so the count may not all be here.
        if dropped > 0 and last < end and cpu not in ends_in_gap:
            gaps.append((end, cpu, UNKNOWN_COUNT, last, records))
    return np.array(gaps, GAP_ROW)


def shortfall(stream: OpenStream, cpus: Table, marked: Table) -> int:
    """Count the records that the kernel gave to the recorder, and that the file lacks.

    A CPU with a marked gap is left out, as that may account for them.
    """
    found = dict(zip(cpus["cpu"].tolist(), cpus["records"].tolist(), strict=True))
    has_marks = set(marked["cpu"].tolist())
    missing = 0
    for cpu, unread, read, _, _ in _counts(stream).tolist():
        records = found.get(cpu, 0)
        # trace-cmd saves the counts before it reads the records or after, by command and version.
        counted = [each for each in (unread, read) if each > DATE_PROBES]
        if counted and cpu not in has_marks:
            _, lack = min((abs(each - records), each - records) for each in counted)
            if lack > DATE_PROBES:
                missing += lack
    return missing
