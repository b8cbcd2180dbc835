"""A session file, which opens KernelShark at the place that an analysis has found."""

import errno
import json
import operator
import os
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ksharkpy.analysis.intervals import as_row, surroundings
from ksharkpy.errors import FileChangedError, FormatError, MissingRecordError
from ksharkpy.export.instances import copy_with_top_buffer
from ksharkpy.export.session_filters import filters
from ksharkpy.export.session_rows import table_rows
from ksharkpy.export.staging import file_name, staged
from ksharkpy.load import task_names as task_names
from ksharkpy.report.record import Record
from ksharkpy.selection.views import shown_stretch, trace_time
from ksharkpy.tables.table import Row, Table
from ksharkpy.timeline.program import shown_cpus
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.arguments import AnyPath, NamesOrNumbers, Numbers, listed
from ksharkpy.util.times import Time, has_unit

BINS = 1000
SESSION_TYPE = "kshark.config.session"
LARGEST_SESSION = 1 << 26
PLUGINS = [["sched_events", True], ["missed_events", True]]
WINDOW = [1400, 900]


def _check_readable(stream: OpenStream) -> None:
    file = stream.file
    if file.format not in ("trace.dat", "libtracecmd"):
        raise FormatError(f"{file.path}: KernelShark reads only trace.dat, not {file.format}.")
    if not file.is_plain:
        raise FormatError(f"{file.path}: KernelShark needs the trace in a file, and unpacked.")
    if not (file.path.endswith(".dat") or stream.facts["buffer"]):
        raise FormatError(f"{file.path}: KernelShark opens only files whose name ends in .dat.")
    if file.salvage and Trace(Timeline((stream,))).health().damage:
        raise FormatError(f"{file.path}: KernelShark cannot read a damaged file.")


def _check_unchanged(stream: OpenStream) -> None:
    """KernelShark opens the path, which may no longer hold the file that the trace has open."""
    file = stream.file
    now = Path(file.path).stat()
    if (now.st_size, *divmod(now.st_mtime_ns, 10**9)) != tuple(file.facts["version"]):
        raise FileChangedError(file.path, 0, "the file has changed since it was opened")


def _replaceable(session: Path) -> set[Path]:
    """Make sure that a file at this path is a session, and list the files that it shows."""
    if not os.path.lexists(session):
        return set()
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        if session.is_file() and session.stat().st_size < LARGEST_SESSION:
            earlier = json.loads(os.fsdecode(session.read_bytes()))
            if earlier["type"] == SESSION_TYPE:
                return {Path(each["data"]["file"]) for each in earlier.get("data streams", ())}
    raise FileExistsError(errno.EEXIST, "it is no KernelShark session, so it stays", str(session))


def _first_from(trace: Trace, time: int) -> Table:
    """Load the records of the first time that has any, from this time on."""
    rows = next(trace.select(start=time).iter_matrix(rows=1, progress=False), None)
    if rows is None:
        raise MissingRecordError(f"{timeline_of(trace).label}: no record is at or after {time}.")
    first = int(rows["ts"][0])
    return trace.select(start=first, end=first + 1).load_matrix(progress=False)


def _marked_record(trace: Trace, marker: Any) -> Record:
    if isinstance(marker, Record):
        return trace.record(marker.offset, marker.stream)
    if has_unit(marker) or isinstance(marker, float) or hasattr(marker, "__index__"):
        marker = _first_from(trace, trace_time(timeline_of(trace), marker))[0]
    row = as_row(marker)
    prefix = "common_" if "common_offset" in row else ""
    return trace.record(int(row[prefix + "offset"]), int(row.get(prefix + "stream", 0)))


def _record_of_sample(machine: Trace, row: Any, side: str) -> Record:
    """Find the record at one side of a sample, preferring its CPU and one that names its task."""
    cpu = row.get("waker_cpu", row["cpu"]) if side == "start" else row["cpu"]
    field = "pid" if side == "start" else "next_pid"
    candidates = _first_from(machine, int(row[side]))
    on_cpu = candidates[candidates["cpu"] == cpu] or candidates
    records = [machine.record(each["offset"], each.get("stream", 0)) for each in on_cpu]
    named = (
        each
        for each in records
        if each.name.startswith(("sched/sched_wak", "sched/sched_switch"))
        and each.fields.get(field) == row["pid"]
    )
    return next(named, records[0])


def _cpu_plots(stream: OpenStream, cpus: Any) -> list[int]:
    shown = shown_cpus(stream.visibility, range(stream.facts["cpu_count"]))
    return shown if cpus is None else sorted({*map(operator.index, listed(cpus))} & {*shown})


def _data(
    number: int, stream: OpenStream, session: Path, earlier_files: set[Path], outputs: ExitStack
) -> dict[str, Any]:
    """Describe a stream's file. A trace instance is copied to its own, beside the session."""
    path = written = Path(stream.file.path)
    if name := stream.facts["buffer"]:
        path = session.absolute().with_suffix(f".{number}-{file_name(name)}.dat")
        if os.path.lexists(path) and path not in earlier_files:
            raise FileExistsError(errno.EEXIST, "it is not this session's copy", str(path))
        written = outputs.enter_context(staged(path))
        copy_with_top_buffer(stream.file, name, written)
    _check_unchanged(stream)
    time = written.stat().st_mtime_ns // 10**9
    return {"type": "kshark.config.data", "file": str(path), "name": "top buffer", "time": time}


def _describe(number: int, stream: OpenStream, cpus: Any, tasks: Any) -> dict[str, Any]:
    return {
        "type": "kshark.config.stream",
        "stream id": number,
        "filters": filters(stream.file, stream.visibility, stream.facts["cpu_count"]),
        "plugins": {"type": "kshark.config.plugins", "registered": PLUGINS},
        "calib. array": [stream.clock_offset],
        "CPUPlots": _cpu_plots(stream, cpus),
        "TaskPlots": [] if tasks is None else task_names.pids_of(stream, listed(tasks)),
    }


def kernelshark_session(
    trace: Trace,
    path: AnyPath,
    start: Time | None = None,
    end: Time | None = None,
    cpus: Numbers | None = None,
    tasks: NamesOrNumbers | None = None,
    marker_a: "Record | Row | Time | None" = None,
    marker_b: "Record | Row | Time | None" = None,
    around: "Row | None" = None,
) -> Path:
    """Write a session that opens KernelShark at a chosen place, with `kernelshark -s path`.

    The session has the trace's buffers, clock offsets and filters. Each buffer other than the top
    one is copied to a file of its own, beside the session.

    :param trace: The trace or view to show. Its files must be trace.dat files.
    :param path: The file to write, whose name must end in ".json".
    :param start: The first time to show. The default is that of the first record.
    :param end: The time at which the graph ends. The default is just after the last record.
    :param cpus: The CPUs that get a plot. The default is all that the view shows.
    :param tasks: The tasks that get a plot, as pids or globs of names. The default is none.
    :param marker_a: Where marker A goes: a Record, a row of a table, or a time, which stands for
        the first record from then on.
    :param marker_b: Where marker B goes, in the same forms.
    :param around: A row of an analysis. It sets the times, CPUs, tasks and markers that are not
        given.
    :return: The path of the session.
    :raises FileExistsError: If the path holds anything but a session, or the path of a copy holds
        anything but that session's copy.
    :raises FileChangedError: If one of the files has changed since it was opened.
    :raises FormatError: If KernelShark could not read one of the files.
    :raises MissingRecordError: If there is no record to show, or none for a marker.
    :raises ValueError: If the name does not end in ".json", or the view hides a stretch of time.

    >>> worst = ks.analysis.wakeup_latency(trace).worst(1)
    >>> ks.export.kernelshark_session(trace, "worst.json", around=worst).name
    'worst.json'
    """
    timeline, target = timeline_of(trace), Path(os.fsdecode(path))
    if target.suffix != ".json":
        raise ValueError(f"{target}: KernelShark opens only sessions whose name ends in .json")
    timeline.require_one_unit()
    # A stream without records would make KernelShark give up.
    streams = {
        number: replace(stream, visibility=timeline.whole_visibility(number))
        for number, stream in enumerate(timeline.streams)
        if stream.may_have_rows and stream.span()
    }
    if not streams:
        raise MissingRecordError(f"{timeline.label}: there are no records for KernelShark to show.")
    for stream in streams.values():
        _check_readable(stream)
        _check_unchanged(stream)
    plots = dict.fromkeys(streams, (cpus, tasks))
    if around is not None:
        row = as_row(around)
        before, after, pids = surroundings(row)
        start, end = (before if start is None else start), (after if end is None else end)
        home = int(row.get("stream", 0))
        timeline.stream(home)  # raises if there is none
        [machine_ids] = [ids for ids in timeline.machines().values() if home in ids]
        own = [number for number in machine_ids if number in streams]
        own_cpus = [row["cpu"], row.get("waker_cpu", row["cpu"])]
        for number in streams:
            default_cpus, default_tasks = (own_cpus, pids) if number in own else ([], [])
            plots[number] = (
                default_cpus if cpus is None else cpus,
                default_tasks if tasks is None else tasks,
            )
        machine = Trace(timeline.unfiltered).select(streams=own)
        marker_a = _record_of_sample(machine, row, "start") if marker_a is None else marker_a
        marker_b = _record_of_sample(machine, row, "end") if marker_b is None else marker_b

    given = {"markA": marker_a, "markB": marker_b}
    records = {
        name: _marked_record(trace, each) for name, each in given.items() if each is not None
    }
    rows = table_rows(streams, [*records.values()])
    markers = {name: {"isSet": False} for name in given} | {
        name: {"isSet": True, "row": row} for name, row in zip(records, rows, strict=True)
    }
    described = [_describe(n, streams[i], *plots[i]) for n, i in enumerate(streams)]
    session = {
        "type": SESSION_TYPE,
        "data streams": described,
        "Model": {
            "type": "kshark.config.model",
            "range": shown_stretch(timeline, start, end),
            "bins": BINS,
        },
        "Markers": {"type": "kshark.config.markers", **markers, "Active": "A"},
        "MainWindow": WINDOW,
    }
    earlier_files = _replaceable(target)
    with ExitStack() as outputs:
        new = outputs.enter_context(staged(target))
        for description, (number, stream) in zip(described, streams.items(), strict=True):
            description["data"] = _data(number, stream, target, earlier_files, outputs)
        new.write_bytes(os.fsencode(json.dumps(session, indent=2, ensure_ascii=False)))
    return target
