"""Loading the columns that a timeline needs."""

from collections.abc import Iterable

import numpy as np

from ksharkpy.engine import _engine
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.work import progress_bar, thread_count
from ksharkpy.load import transforms
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.arguments import listed

COLUMNS = {name: "i8" if name in ("offset", "ts") else "i4" for name in transforms.MATRIX_COLUMNS}


def check_columns(columns: Iterable[str], known: Iterable[str] = COLUMNS) -> list[str]:
    names = list(dict.fromkeys(listed(columns)))
    unknown = [name for name in names if name not in known]
    if unknown or not names:
        problem = f"the matrix has no column {unknown[0]!r}" if unknown else "columns= is empty"
        raise ValueError(f"{problem}; choose from {list(known)}")
    return names


def _load(
    timeline: Timeline, names: list[str], threads: int | None, progress: bool | None
) -> Table:
    timeline.require_one_unit()
    wanted = sum(1 << bit for bit, name in enumerate(COLUMNS) if name in names)
    inputs = timeline.inputs(unites_ids="event" in names)
    with progress_bar(progress, "loading") as report:
        loaded = _engine.load_matrix(inputs, wanted, thread_count(threads), report)
    memories = dict(zip(COLUMNS, loaded, strict=True))
    return Table({name: wrap(memories[name], COLUMNS[name]) for name in names})


def load_matrix(
    timeline: Timeline, columns: Iterable[str] | None, threads: int | None, progress: bool | None
) -> Table:
    usual = [name for name in COLUMNS if name != "stream" or len(timeline.streams) > 1]
    if not timeline.transforms:
        return _load(
            timeline, usual if columns is None else check_columns(columns), threads, progress
        )
    matrix = transforms.run(timeline, _load(timeline, usual, threads, progress))
    if columns is None:
        return matrix
    matrix.raw_columns.setdefault("stream", np.zeros(len(matrix), np.int32))
    return matrix[check_columns(columns, matrix.columns)]
