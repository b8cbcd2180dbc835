"""Where a record is in KernelShark's table.

It merges the CPUs' buffers as they are, without sorting, and puts a row before each gap.
"""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from ksharkpy.errors import MissingRecordError
from ksharkpy.load import matrix, stream_stats
from ksharkpy.report.record import Record
from ksharkpy.tables.table import split
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline

GAP_ROW_LEAD = 10
"""A gap's row is so much earlier than the record after it."""
LEAST_PAGE = 4096
PAGE_STAMP = 8


def _queues(stream: OpenStream) -> Iterator[tuple[int, NDArray[np.int64], NDArray[np.int64]]]:
    """Yield each CPU, the offsets of its rows (-1 for a gap), and the times that they merge at."""
    whole = OpenStream(stream.file, stream.index)
    gaps = stream_stats.stats_of(whole).marked_gaps
    first_in_page = PAGE_STAMP + stream.file.facts["long_size"]
    rows = matrix.load_matrix(Timeline((whole,)), ["cpu", "offset", "ts"], None, None)
    for cpu, own in split(rows, "cpu"):
        own = own[np.argsort(own["offset"], kind="stable")]
        places = np.unique(gaps["records_before"][gaps["cpu"] == cpu])
        places = places[places < len(own)]
        # libtracecmd misses a gap unless the record after it is the first thing in its page.
        places = places[own["offset"][places] % LEAST_PAGE == first_in_page]
        times = np.insert(own["ts"], places, own["ts"][places] - GAP_ROW_LEAD)
        yield (
            cpu,
            np.insert(own["offset"], places, -1),
            np.maximum.accumulate(times) + stream.clock_offset,
        )


def table_rows(streams: Mapping[int, OpenStream], records: Sequence[Record]) -> list[int]:
    """Find each record's row in KernelShark's table, where ties go by stream and then by CPU.

    `streams` are those of the session, by their ids.
    """
    if not records:
        return []
    queues = {(i, cpu): queue for i, each in streams.items() for cpu, *queue in _queues(each)}
    rows = []
    for record in records:
        own = record.stream, record.cpu
        if own not in queues:
            raise MissingRecordError(f"a marker is in stream {record.stream}, which the view hides")
        offsets, times = queues[own]
        [index] = np.flatnonzero(offsets == record.offset)
        earlier = (
            others.searchsorted(times[index], "right" if key < own else "left")
            for key, (_, others) in queues.items()
            if key != own
        )
        rows.append(int(index + sum(earlier)))
    return rows
