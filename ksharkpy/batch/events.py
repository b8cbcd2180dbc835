"""One event of many files, as a Dask DataFrame."""

import pickle
import warnings
from collections.abc import Mapping, MutableMapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from ksharkpy.batch import dtypes
from ksharkpy.batch.object_columns import tell_dask
from ksharkpy.batch.running import Cluster, dask_module, run_each
from ksharkpy.engine.work import sharing
from ksharkpy.errors import Error, MissingFieldError
from ksharkpy.files.layout import RECORD_COLUMNS
from ksharkpy.load import parts
from ksharkpy.trace.file_sets import OpenOptions, Paths, Source, Sources, named_sources
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.arguments import AnyPath, listed
from ksharkpy.util.text import counted, unused_name

if TYPE_CHECKING:
    import dask.dataframe


@dataclass(frozen=True, eq=False)
class _Plan:
    """A plan says how to read one file. It holds nothing open."""

    trace: bytes
    """This is the pickled Trace, which refuses to load if the file has changed."""
    indexes: list[bytes]
    """Without these indexes of its streams, each window would take a pass over the whole file."""
    fields: list[str]
    labels: bool
    dtypes: dict[str, Any]
    windows: list[tuple[int | None, int | None]]


def _plan(
    open_options: OpenOptions,
    event: str,
    fields: list[str] | None,
    labels: bool,
    rows: int,
    source: Source,
) -> _Plan:
    trace = open_options.open(source)
    layout, health = trace.event_format(event), trace.health()
    own = (
        [field.name for field in layout.fields]
        if fields is None
        else [*filter(layout.find, fields)]
    )
    share = max(health.events.get(layout.name, 0), 1) / max(health.records, 1)
    windows = parts.cuts(timeline_of(trace), int(rows / share), None, False)
    indexes = []
    if len(windows) > 1:
        indexes = [stream.saved_index() for stream in timeline_of(trace).streams]
    return _Plan(
        pickle.dumps(trace),
        indexes,
        own,
        labels,
        dtypes.dtypes_of(trace, event, own, labels),
        windows,
    )


def _labelled(frame: pd.DataFrame, schema: dict[str, Any], files: Any, number: int) -> pd.DataFrame:
    frame = dtypes.conform(frame, schema)
    frame = frame.rename(columns={"file": unused_name("file", schema)})
    labels: Any = pd.Categorical.from_codes(np.full(len(frame), number), dtype=files)
    frame.insert(0, "file", labels)
    return frame


def _read(
    part: tuple[int, _Plan, int], event: str, schema: dict[str, Any], files: Any
) -> pd.DataFrame:
    number, plan, window = part
    start, end = plan.windows[window]
    with sharing(1):
        trace: Trace = pickle.loads(plan.trace)
        for stream, index in zip(timeline_of(trace).streams, plan.indexes, strict=False):
            stream.restore_index(index)
        view = trace.select(start=start, end=end)
        table = view.load_events({event: plan.fields}, labels=plan.labels)[event]
    return _labelled(table.to_pandas(), schema, files, number)


def read_events(
    paths: Sources,
    event: str,
    fields: Sequence[str] | None = None,
    rows: int = 2_000_000,
    select: Mapping[str, Any] | None = None,
    salvage: bool = False,
    buffers: Sequence[str] | None = None,
    errors: MutableMapping[str, str] | None = None,
    client: Cluster = None,
    progress: bool | None = None,
    *,
    labels: bool = False,
    kallsyms: AnyPath | None = None,
    symbols: Paths | None = None,
) -> "dask.dataframe.DataFrame":
    """Read one event from many files as a lazy Dask DataFrame. This needs the extra `dask`.

    The call checks each file and cuts it by time into partitions. It keeps no rows until you
    compute. A file that fails is left out.

    :param paths: The files, folders, globs, Traces or views.
    :param event: The event's name.
    :param fields: The fields to load. The default is all of them.
    :param rows: About how many rows a partition should have.
    :param select: Arguments for `Trace.select`, to apply to each file.
    :param salvage: Whether to read the intact records of damaged files, as in `ks.open`.
    :param buffers: The buffers to read from each file, as in `ks.open`.
    :param kallsyms: The kernel's symbols for each file, as in `ks.open`.
    :param symbols: The programs' symbols for each file, as in `ks.open`.
    :param errors: A dict that receives the reason for each file that failed. Without one, a
        warning lists them.
    :param client: Where to check the files, as in `summarize`.
    :param progress: Whether to show a progress bar, as in `Trace.load_matrix`.
    :param labels: Whether to add columns of labels and symbols, as in `Trace.load_events`.
    :return: A Dask DataFrame with a column `file`, and then the columns of the event's table. A
        field that some files lack is nullable.
    :raises Error: If no file could be read.
    :raises MissingFieldError: If the event has one of the fields in none of the files.
    :raises ImportError: If Dask is not installed.

    >>> switches = ks.batch.read_events([ks.sample()], "sched_switch", fields=["next_comm"])
    >>> len(switches)
    6778
    """
    frames = dask_module("dask.dataframe")
    tell_dask(dask_module("dask.dataframe.extensions"))
    if rows < 1:
        raise ValueError(f"rows must be at least 1, not {rows}")
    wanted = None if fields is None else listed(fields)
    job = partial(
        _plan,
        OpenOptions(select or {}, salvage, buffers, kallsyms, symbols),
        event,
        wanted,
        labels,
        rows,
    )
    planned, failed = run_each(job, named_sources(paths), client, progress)
    plans = [*planned.items()]
    if not plans:
        raise Error(f"no file could be read: {'; '.join(failed.values())}")
    found = {*RECORD_COLUMNS, *(name for _, plan in plans for name in plan.fields)}
    if missing := [name for name in wanted or () if name not in found]:
        raise MissingFieldError(f"{event} has no field {missing[0]!r} in any of the files.")
    if errors is not None:
        errors.update(failed)
    elif failed:
        lines = "\n".join(failed.values())
        warnings.warn(f"left out {counted(len(failed), 'file')}:\n{lines}", stacklevel=2)

    schema = dtypes.unite([plan.dtypes for _, plan in plans])
    numbers = {path: number for number, path in enumerate(sorted(planned))}
    files = pd.CategoricalDtype(pd.Index([*numbers], dtype=object))
    work = [(numbers[path], plan, n) for path, plan in plans for n in range(len(plan.windows))]
    # Dask would turn lists and wide integers into strings.
    with dask_module("dask").config.set({"dataframe.convert-string": False}):
        return frames.from_map(
            partial(_read, event=event, schema=schema, files=files),
            work,
            meta=_labelled(pd.DataFrame(), schema, files, 0),
            label="read-events",
        )
