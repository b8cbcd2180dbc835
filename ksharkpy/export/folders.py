"""A folder with a table for each event."""

import errno
import json
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

from ksharkpy.export.staging import file_name, staged
from ksharkpy.load import parts
from ksharkpy.load.events import load_tables
from ksharkpy.tables.table import Table
from ksharkpy.tables.writing import write_csv
from ksharkpy.trace.overview import overview
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.arguments import AnyPath
from ksharkpy.util.version import VERSION

LAYOUT_VERSION = 1
MANIFEST = "_ksharkpy.json"
ROWS_AT_ONCE = 1 << 20

Writer: TypeAlias = Callable[[Table], object]
Opener: TypeAlias = Callable[[Path, str, dict[str, Any], ExitStack], Writer]
"""Takes the file, the event, the metadata, and a stack that ends before the folder appears."""


def _earlier_tables(folder: Path) -> set[str]:
    manifest = folder / MANIFEST
    tables = json.loads(manifest.read_text())["tables"] if manifest.exists() else {}
    return {table["file"] for table in tables.values()} & {each.name for each in folder.iterdir()}


@contextmanager
def _new_folder(folder: Path, overwrite: bool) -> Iterator[Path]:
    """In a folder that exists, only files of an export are replaced or removed."""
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
    trace: Trace,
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
        about = {"layout": LAYOUT_VERSION, "ksharkpy": VERSION} | overview(trace)
        for window in parts.windows(timeline_of(trace), ROWS_AT_ONCE, None, progress):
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
    """Write `system.name.parquet` for each event that has records. Needs the extra `arrow`.

    Returns each event's file. The folder must be new or empty, unless `overwrite`.
    """
    from ksharkpy.export.parquet_files import opener_for

    return _export(trace, folder, ".parquet", opener_for(timeline_of(trace)), overwrite, progress)


def _csv_writer(path: Path, *_: object) -> Writer:
    def write(table: Table) -> None:
        with path.open("a", encoding="utf-8", newline="") as out:
            write_csv(table.to_pandas(), out, has_header=out.tell() == 0)

    return write


def csv(
    trace: Trace, folder: AnyPath, overwrite: bool = False, progress: bool | None = None
) -> dict[str, Path]:
    """As `parquet`. Text that a spreadsheet would take for a formula gets a `'` in front."""
    return _export(trace, folder, ".csv", _csv_writer, overwrite, progress)
