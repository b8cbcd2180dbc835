"""The tracks of CPUs, and what they show where there are no switches: the density of records."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.spans import shifted
from ksharkpy.load import matrix, stream_stats, task_names
from ksharkpy.selection.views import Choice, choose
from ksharkpy.tables.table import Table, split
from ksharkpy.timeline.program import shown_cpus
from ksharkpy.timeline.rules import HIDDEN
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.tracks.model import Kind, Layer, Namer, Track

MOST_EMPTY_TRACKS = 256


def task_namer(stream: OpenStream, time: str) -> Namer:
    """Names a row's task as of its column `time`. It keeps no file open."""
    names, offset = task_names.names_of(stream), stream.clock_offset

    def name(row: dict[str, Any]) -> str:
        comm = names.at(np.array([row["pid"]]), np.array([int(row[time]) - offset])).array[0]
        return f"{comm}-{row['pid']}"

    return name


def name_loss(_: object) -> str:
    return "lost events"


def cpu_tracks(stream: OpenStream, cpu_count: int, others: NDArray[Any]) -> dict[int, Track]:
    """An empty track for the first `cpu_count` CPUs and the others, where the view shows them."""
    shown = shown_cpus(
        stream.visibility, np.union1d(np.arange(min(cpu_count, MOST_EMPTY_TRACKS)), others).tolist()
    )
    return {cpu: Track(f"CPU {cpu if cpu >= 0 else '?'}", "cpu") for cpu in shown}


def add_by_cpu(tracks: dict[int, Track], kind: Kind, spans: Table, name: Namer) -> None:
    for cpu, own in split(spans[np.isin(spans["cpu"], [*tracks])], "cpu"):
        tracks[cpu].add(kind, own, name)


def density_tracks(timeline: Timeline, stream_id: int) -> dict[int, Track]:
    """By CPU: one stream's records and gaps."""
    stream = timeline.streams[stream_id]
    alone = timeline.narrowed(lambda each: each.visibility if each is stream else HIDDEN)
    by_cpu = dict(split(matrix.load_matrix(alone, ["ts", "cpu", "pid"], None, None), "cpu"))
    tracks = cpu_tracks(stream, stream.facts["cpu_count"], np.array([*by_cpu], int))
    gaps = stream_stats.visible_gaps(stream)
    lost = Table({"cpu": gaps["cpu"], "start": gaps["since"], "end": gaps["ts"]})
    lost = lost[np.argsort(lost["start"], kind="stable")]
    add_by_cpu(tracks, Kind.LOST, shifted(lost, stream.clock_offset), name_loss)
    for cpu, own in by_cpu.items():
        tracks[cpu].layers.append(Layer(Kind.RECORDS, own, task_namer(stream, "ts")))
    return tracks


def density_of_tasks(timeline: Timeline, stream_ids: set[int], pids: list[int]) -> dict[int, Layer]:
    """By pid: the records of those tasks that have any in these streams."""
    if not pids:
        return {}
    chosen = choose(timeline, Choice(True, pids=pids, streams=stream_ids))
    records = matrix.load_matrix(chosen, ["ts", "cpu", "pid"], None, None)
    name = task_namer(timeline.streams[min(stream_ids)], "ts")
    return {pid: Layer(Kind.RECORDS, own, name) for pid, own in split(records, "pid")}
