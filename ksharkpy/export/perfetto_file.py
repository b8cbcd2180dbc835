"""A trace, with any results, as one file for Perfetto's UI and processor."""

import errno
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO, TypeAlias

import numpy as np
import pandas as pd

from ksharkpy.analysis.intervals import Intervals
from ksharkpy.evidence.machine_events import machines_of
from ksharkpy.export.csv_files import column_of
from ksharkpy.export.perfetto_gaps import gap_spans
from ksharkpy.export.perfetto_machine import MachineWriter
from ksharkpy.export.perfetto_packets import Sequence
from ksharkpy.export.perfetto_tracks import Tracks
from ksharkpy.export.staging import staged
from ksharkpy.load import parts
from ksharkpy.tables.table import Table, split
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.arguments import AnyPath

Result: TypeAlias = Intervals | pd.DataFrame
Results: TypeAlias = Result | Iterable[Result] | Mapping[str, Result]


def _table(name: str, frame: pd.DataFrame) -> Table:
    times = frame[["start", "end"]] if {"start", "end"} <= {*frame} else None
    if times is None or times.isna().any(axis=None):
        raise ValueError(f"the result {name!r} needs a start and an end in each row")
    if len(frame) and not all(map(pd.api.types.is_integer_dtype, times.dtypes)):
        raise ValueError(f"the result {name!r} needs integer nanoseconds as its start and end")
    starts, ends = times.to_numpy(np.int64).T
    if ((starts < 0) | (ends < starts)).any():
        raise ValueError(f"the result {name!r} has a span that starts before 0 or after its end")
    columns = {}
    for label, series in frame.items():
        is_text = pd.api.types.infer_dtype(series) == "string"
        columns[str(label)] = column_of(series.astype("category") if is_text else series)
    return Table(columns | {"start": starts, "end": ends})


def _named_tables(results: Results) -> Iterator[tuple[str, Table]]:
    """Each track gets a name of its own, as the UI merges those that share one."""
    given = [results] if isinstance(results, Intervals | pd.DataFrame) else results
    pairs = given.items() if isinstance(given, Mapping) else ((None, each) for each in given)
    used: list[str] = []
    for label, result in pairs:
        if not isinstance(result, Intervals | pd.DataFrame):
            raise TypeError(f"a result is an Intervals or a DataFrame, not {type(result).__name__}")
        name = str(label or (result.title if isinstance(result, Intervals) else "spans"))
        used.append(name)
        if used.count(name) > 1:
            name = f"{name} {used.count(name)}"
        yield name, _table(name, result.frame if isinstance(result, Intervals) else result)
        if isinstance(result, Intervals) and len(result.uncertain):
            yield f"{name} (uncertain)", _table(name, result.uncertain)


def _write(
    timeline: Timeline, out: BinaryIO, results: list[tuple[str, Table]], progress: bool | None
) -> None:
    machines, tracks = machines_of(timeline), Tracks(Sequence(out, 0))
    dense_types: dict[bytes, int] = {}
    for number, machine in enumerate(machines):
        writer = MachineWriter(timeline, machine, Sequence(out, number), dense_types)
        writer.write(progress)
        if len(every := gap_spans(timeline, machine)):
            group = tracks.group(f"Gaps (machine {number})" if number else "Gaps")
            for cpu, gaps in split(every, "cpu"):
                tracks.write(f"CPU {cpu} lost events", gaps, group)
        for _, spans in results:
            is_own = np.isin(spans["stream"], machine.stream_ids) if "stream" in spans else True
            writer.hiding.conceal(spans, spans["start"], is_own)
    if results:
        group = tracks.group("Results")
        for name, spans in results:
            tracks.write(name, spans, group)


def _check_target(target: Path, timeline: Timeline, overwrite: bool) -> None:
    if target.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(target))
    if not os.path.lexists(target):
        return
    if target.exists() and not target.is_file():
        raise FileExistsError(errno.EEXIST, "it is not a plain file", str(target))
    if any(target.resolve() == Path(file.path).resolve() for file in timeline.files):
        raise FileExistsError(errno.EEXIST, "it is the trace that is being read", str(target))
    if not overwrite:
        cause = "the file exists; overwrite=True replaces it"
        raise FileExistsError(errno.EEXIST, cause, str(target))


def perfetto(
    trace: Trace,
    path: AnyPath,
    *,
    results: Results = (),
    overwrite: bool = False,
    progress: bool | None = None,
) -> Path:
    """Write a trace as a file that Perfetto's UI, at ui.perfetto.dev, can open.

    The UI then shows CPU tracks, thread states, wake-ups, markers, counters, interrupts, system
    calls, function graphs and gaps, and lists every event with its fields. A view gives what it
    shows, and the tasks that it hides appear as "<hidden>". The file appears only once it is whole.

    :param trace: The trace, view or merged trace to export.
    :param path: The file to write. Its name usually ends in ".pftrace".
    :param results: Results of analyses, each of which becomes a track with its title. A DataFrame
        with `start` and `end`, as `worst` gives, will do too. A dict gives the tracks' names.
    :param overwrite: Whether to replace a file that is there.
    :param progress: Whether to show a progress bar, as in `Trace.load_matrix`.
    :return: The path of the file.
    :raises FileExistsError: If the file exists, and `overwrite` is False or it is the trace's own.
    :raises ClockError: If the trace's times are not nanoseconds, or are negative.
    :raises ValueError: If a result has no times, or a CPU's number is 1024 or more.
    :raises TypeError: If a result is neither an Intervals nor a DataFrame.

    >>> worst = ks.analysis.wakeup_latency(trace).worst(10)
    >>> ks.export.perfetto(trace, "late.pftrace", results={"ten worst": worst}).name
    'late.pftrace'
    """
    timeline, target = timeline_of(trace), Path(os.fsdecode(path))
    _check_target(target, timeline, overwrite)
    tables = [*_named_tables(results)]
    with staged(target) as new, parts.in_parts(parts.PART_ROWS):
        try:
            with new.open("wb") as out:
                _write(timeline, out, tables, progress)
        except OSError as error:
            error.filename = error.filename or str(target)
            raise
        _check_target(target, timeline, overwrite)
    return target
