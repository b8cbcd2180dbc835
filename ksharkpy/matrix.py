"""Loading the columns that a timeline needs."""

from collections.abc import Iterable, Sequence

import numpy as np

from ksharkpy import _engine
from ksharkpy.memory import wrap
from ksharkpy.stream import OpenStream, require_one_unit
from ksharkpy.table import Table
from ksharkpy.work import progress_bar, thread_count

# In the order of enum ks_column.
COLUMNS: dict[str, type[np.integer]] = {
    "event": np.int32,
    "cpu": np.int32,
    "pid": np.int32,
    "offset": np.int64,
    "ts": np.int64,
    "stream": np.int32,
}


def choose_columns(columns: Iterable[str] | None, stream_count: int) -> list[str]:
    if columns is None:
        return [name for name in COLUMNS if name != "stream" or stream_count > 1]
    names = [columns] if isinstance(columns, str) else list(dict.fromkeys(columns))
    unknown = [name for name in names if name not in COLUMNS]
    if unknown or not names:
        problem = f"the matrix has no column {unknown[0]!r}" if unknown else "columns= is empty"
        raise ValueError(f"{problem}; choose from {list(COLUMNS)}")
    return names


def load_matrix(
    streams: Sequence[OpenStream],
    columns: Iterable[str] | None,
    threads: int | None,
    progress: bool | None,
) -> Table:
    names = choose_columns(columns, len(streams))
    require_one_unit(streams)
    wanted = sum(1 << bit for bit, name in enumerate(COLUMNS) if name in names)
    inputs = tuple(stream.input for stream in streams)
    with progress_bar(progress, "loading") as report:
        loaded = _engine.load_matrix(inputs, wanted, thread_count(threads), report)
    memories = dict(zip(COLUMNS, loaded, strict=True))
    return Table({name: wrap(memories[name], COLUMNS[name]) for name in names})
