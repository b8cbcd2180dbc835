"""A folder with a table for each event, or with the tables of an analysis's result."""

import errno
import json
import os
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from ksharkpy.analysis.intervals import Intervals, account_of
from ksharkpy.engine.work import thread_count
from ksharkpy.export.csv_files import CSV
from ksharkpy.export.staging import (
    file_name,
    is_workspace,
    staged,
    uninterrupted,
    unwinding_on_signals,
    workspace,
)
from ksharkpy.export.strings import Namer, Strings, later_strings
from ksharkpy.export.writers import FileKind, Writer
from ksharkpy.load import parts, task_names
from ksharkpy.load.events import load_tables
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.trace.overview import overview
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.arguments import AnyPath
from ksharkpy.util.version import VERSION

LAYOUT = {"layout": 2, "ksharkpy": VERSION}
MANIFEST = "_ksharkpy.json"
TASKS = "_tasks"
"""The file of an event has a dot in its stem, so none can have this one."""
ROWS_AT_ONCE = 1 << 20
MOST_WRITERS = 4


def _earlier_files(folder: Path) -> set[str]:
    manifest = folder / MANIFEST
    about = json.loads(manifest.read_text()) if manifest.exists() else {"tables": {}}
    tables = [*about["tables"].values(), *filter(None, [about.get("tasks")])]
    return {table["file"] for table in tables} & {each.name for each in folder.iterdir()}


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _new_folder(folder: Path, overwrite: bool) -> Iterator[Path]:
    """Yield a place to write to, whose files move into `folder` if all goes well.

    In a folder that exists, only the files of an earlier export are replaced or removed.
    """
    if not folder.exists():
        with unwinding_on_signals(), ExitStack() as closing:
            for parent in reversed([each for each in folder.parents if not each.exists()]):
                closing.callback(_remove_if_empty, parent)
            folder.parent.mkdir(parents=True, exist_ok=True)
            with staged(folder) as new:
                new.mkdir()
                yield new
        return
    if not all(map(is_workspace, folder.iterdir())) and not overwrite:
        cause = "the folder is not empty; overwrite=True replaces an export in it"
        raise FileExistsError(errno.EEXIST, cause, str(folder))
    earlier = _earlier_files(folder)
    with workspace(folder) as new:
        yield new
        names = {each.name for each in new.iterdir()}
        with uninterrupted():
            for name in earlier - names:
                (folder / name).unlink()
            for name in sorted(names, key=MANIFEST.__eq__):
                (new / name).replace(folder / name)


def _write_events(
    timeline: Timeline,
    folder: Path,
    kind: FileKind,
    about: dict[str, Any],
    strings: dict[str, Strings],
    progress: bool | None,
) -> dict[str, dict[str, Any]]:
    """Write each event's table in parts. One part is written while the next is loaded."""
    tables: dict[str, dict[str, Any]] = {}
    writers: dict[str, Writer] = {}
    namer = Namer(timeline)
    pending: dict[str, Future[object]] = {}
    with ExitStack() as closing:
        pool = ThreadPoolExecutor(min(thread_count(None), MOST_WRITERS))
        try:
            for window in parts.windows(timeline, ROWS_AT_ONCE, None, progress):
                # A load's threads spin while they wait for each other, so they need free CPUs.
                threads = max(thread_count(None) - MOST_WRITERS, 1) if pending else None
                loaded = load_tables(window, None, threads, False)
                loaded = {event: namer.named(event, table) for event, table in loaded.items()}
                while pending:
                    pending.popitem()[1].result()
                for event, table in sorted(loaded.items(), key=lambda pair: -len(pair[1])):
                    if event not in tables:
                        stem = ".".join(file_name(part) or "%" for part in event.split("/", 1))
                        tables[event] = {"file": stem + kind.suffix, "rows": 0}
                        path = folder / tables[event]["file"]
                        writers[event] = kind.open_event(
                            path, timeline, event, about, strings.get(event, {}), closing
                        )
                    pending[event] = pool.submit(writers[event], table)
                    tables[event]["rows"] += len(table)
            for each in pending.values():
                each.result()
        finally:
            pool.shutdown(cancel_futures=True)
    return dict(sorted(tables.items()))


def _write_trace(
    timeline: Timeline, folder: Path, kind: FileKind, progress: bool | None
) -> dict[str, Any]:
    trace = Trace(timeline)
    health = trace.health()
    about = LAYOUT | overview(trace, health)
    strings = later_strings(timeline, health.events, ROWS_AT_ONCE) if kind.has_dictionaries else {}
    tasks = task_names.tasks(timeline)
    kind.write_frame(folder / (TASKS + kind.suffix), tasks.to_pandas(), about)
    return about | {
        "tables": _write_events(timeline, folder, kind, about, strings, progress),
        "tasks": {"file": TASKS + kind.suffix, "rows": len(tasks)},
    }


def _write_result(result: Intervals, folder: Path, kind: FileKind) -> dict[str, Any]:
    about, tables = LAYOUT | account_of(result), {}
    for name, frame in (("frame", result.frame), ("uncertain", result.uncertain)):
        kind.write_frame(folder / (name + kind.suffix), frame, about)
        tables[name] = {"file": name + kind.suffix, "rows": len(frame)}
    return about | {"tables": tables}


def _export(
    source: Timeline | Intervals,
    folder: AnyPath,
    kind: FileKind,
    overwrite: bool,
    progress: bool | None,
) -> dict[str, Path]:
    target = Path(os.fsdecode(folder))
    with _new_folder(target, overwrite) as new:
        if isinstance(source, Intervals):
            manifest = _write_result(source, new, kind)
        else:
            manifest = _write_trace(source, new, kind, progress)
        (new / MANIFEST).write_text(json.dumps(manifest, indent=1))
    return {name: target / table["file"] for name, table in manifest["tables"].items()}


def _source_of(trace: Trace | Intervals) -> Timeline | Intervals:
    return trace if isinstance(trace, Intervals) else timeline_of(trace)


def parquet(
    trace: Trace | Intervals, folder: AnyPath, overwrite: bool = False, progress: bool | None = None
) -> dict[str, Path]:
    """Write a Parquet file for each event that has records. This needs the extra `arrow`.

    Each file is named `system.name.parquet`, and has the columns of the event's table, the labels
    and symbols of its fields, and the name of the running task. `_tasks.parquet` has the tasks, and
    `_ksharkpy.json` describes the trace. A result gives its proved and its uncertain spans, and
    `_ksharkpy.json` then has its exclusions. The files appear only once all are written.

    :param trace: The trace or view to export, or the result of an analysis.
    :param folder: The folder to write to. It is made if it does not exist.
    :param overwrite: Whether to replace an earlier export in the folder. Other files stay.
    :param progress: Whether to show a progress bar, as in `Trace.load_matrix`.
    :return: The path of each event's file, by its "system/name". For a result, the keys are
        "frame" and "uncertain".
    :raises FileExistsError: If the folder is not empty, and `overwrite` is False.
    :raises ImportError: If pyarrow is not installed.

    >>> ks.export.parquet(trace, "tables")["sched/sched_switch"].name
    'sched.sched_switch.parquet'
    """
    source = _source_of(trace)
    from ksharkpy.export.parquet_files import PARQUET

    return _export(source, folder, PARQUET, overwrite, progress)


def csv(
    trace: Trace | Intervals, folder: AnyPath, overwrite: bool = False, progress: bool | None = None
) -> dict[str, Path]:
    """Write a CSV file for each event that has records, in the same way as `parquet`.

    Control characters become escapes, and text that a spreadsheet would take for a formula gets
    an apostrophe in front.

    :param trace: The trace or view to export, or the result of an analysis.
    :param folder: The folder to write to. It is made if it does not exist.
    :param overwrite: Whether to replace an earlier export in the folder. Other files stay.
    :param progress: Whether to show a progress bar, as in `Trace.load_matrix`.
    :return: The path of each event's file, by its "system/name". For a result, the keys are
        "frame" and "uncertain".
    :raises FileExistsError: If the folder is not empty, and `overwrite` is False.

    >>> files = ks.export.csv(trace.select(events="softirq_raise"), "tables")
    >>> files["irq/softirq_raise"].read_text().splitlines()[0]
    'ts,common_cpu,common_pid,common_offset,vec,vec_label,common_comm'
    """
    return _export(_source_of(trace), folder, CSV, overwrite, progress)
