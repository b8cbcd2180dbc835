"""A folder with a table for each event."""

import errno
import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ksharkpy.export.staging import file_name, staged
from ksharkpy.export.writers import Opener, Writer
from ksharkpy.load import parts
from ksharkpy.load.events import load_tables
from ksharkpy.tables.table import Table
from ksharkpy.tables.writing import write_csv
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.trace.overview import overview
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.arguments import AnyPath
from ksharkpy.util.version import VERSION

LAYOUT_VERSION = 1
MANIFEST = "_ksharkpy.json"
ROWS_AT_ONCE = 1 << 20


def _earlier_tables(folder: Path) -> set[str]:
    manifest = folder / MANIFEST
    tables = json.loads(manifest.read_text())["tables"] if manifest.exists() else {}
    return {table["file"] for table in tables.values()} & {each.name for each in folder.iterdir()}


@contextmanager
def _new_folder(folder: Path, overwrite: bool) -> Iterator[Path]:
    """Yield a place to write to, whose files move into `folder` if all goes well.

    In a folder that exists, only the files of an earlier export are replaced or removed.
    """
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with staged(folder) as new:
            new.mkdir()
            yield new
        return
    if any(folder.iterdir()) and not overwrite:
        cause = "the folder is not empty; overwrite=True replaces an export in it"
        raise FileExistsError(errno.EEXIST, cause, str(folder))
    earlier = _earlier_tables(folder)
    with TemporaryDirectory(prefix=".ksharkpy-", dir=folder) as temporary:
        yield Path(temporary)
        names = {each.name for each in Path(temporary).iterdir()}
        for name in earlier - names:
            (folder / name).unlink()
        for name in sorted(names, key=MANIFEST.__eq__):
            Path(temporary, name).replace(folder / name)


def _export(
    timeline: Timeline,
    folder: AnyPath,
    suffix: str,
    opener: Opener,
    overwrite: bool,
    progress: bool | None,
) -> dict[str, Path]:
    target = Path(os.fsdecode(folder))
    tables: dict[str, dict[str, Any]] = {}
    writers: dict[str, Writer] = {}
    with _new_folder(target, overwrite) as new, ExitStack() as closing:
        about = {"layout": LAYOUT_VERSION, "ksharkpy": VERSION} | overview(Trace(timeline))
        for window in parts.windows(timeline, ROWS_AT_ONCE, None, progress):
            for event, table in load_tables(window, None, None, False).items():
                if event not in tables:
                    name = ".".join(file_name(part) or "%" for part in event.split("/", 1)) + suffix
                    tables[event] = {"file": name, "rows": 0}
                    writers[event] = opener(new / name, event, about, closing)
                writers[event](table)
                tables[event]["rows"] += len(table)
        tables = dict(sorted(tables.items()))
        (new / MANIFEST).write_text(json.dumps(about | {"tables": tables}, indent=1))
    return {event: target / table["file"] for event, table in tables.items()}


def parquet(
    trace: Trace, folder: AnyPath, overwrite: bool = False, progress: bool | None = None
) -> dict[str, Path]:
    """Write a Parquet file for each event that has records. This needs the extra `arrow`.

    Each file is named `system.name.parquet`, and has the columns of the event's table.
    `_ksharkpy.json` describes the trace. The files appear only once all are written.

    :param trace: The trace or view to export.
    :param folder: The folder to write to. It is made if it does not exist.
    :param overwrite: Whether to replace an earlier export in the folder. Other files stay.
    :param progress: Whether to show a progress bar, as in `Trace.load_matrix`.
    :return: The path of each event's file, by its "system/name".
    :raises FileExistsError: If the folder is not empty, and `overwrite` is False.
    :raises ImportError: If pyarrow is not installed.

    >>> ks.export.parquet(trace, "tables")["sched/sched_switch"].name
    'sched.sched_switch.parquet'
    """
    timeline = timeline_of(trace)
    from ksharkpy.export.parquet_files import opener_for

    return _export(timeline, folder, ".parquet", opener_for(timeline), overwrite, progress)


def _csv_writer(path: Path, *_: object) -> Writer:
    def write(table: Table) -> None:
        with path.open("a", encoding="utf-8", newline="") as out:
            write_csv(table.to_pandas(), out, has_header=out.tell() == 0)

    return write


def csv(
    trace: Trace, folder: AnyPath, overwrite: bool = False, progress: bool | None = None
) -> dict[str, Path]:
    """Write a CSV file for each event that has records, in the same way as `parquet`.

    Control characters become escapes, and text that a spreadsheet would take for a formula gets
    an apostrophe in front.

    :param trace: The trace or view to export.
    :param folder: The folder to write to. It is made if it does not exist.
    :param overwrite: Whether to replace an earlier export in the folder. Other files stay.
    :param progress: Whether to show a progress bar, as in `Trace.load_matrix`.
    :return: The path of each event's file, by its "system/name".
    :raises FileExistsError: If the folder is not empty, and `overwrite` is False.

    >>> files = ks.export.csv(trace.select(events="softirq_raise"), "tables")
    >>> files["irq/softirq_raise"].read_text().splitlines()[0]
    'ts,common_cpu,common_pid,common_offset,vec'
    """
    return _export(timeline_of(trace), folder, ".csv", _csv_writer, overwrite, progress)
