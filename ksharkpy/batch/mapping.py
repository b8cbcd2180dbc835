"""Any function of a Trace over many files."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.analysis.intervals import Intervals
from ksharkpy.batch.running import Cluster, run_each
from ksharkpy.batch.summaries import ROWS_SHOWN, stacked
from ksharkpy.tables.cells import cells_of
from ksharkpy.tables.table import Table
from ksharkpy.trace.file_sets import OpenOptions, Paths, Source, Sources, named_sources
from ksharkpy.trace.trace import Trace
from ksharkpy.util.arguments import AnyPath
from ksharkpy.util.text import aligned, counted, html_table, unused_name

VALUE = "value"


def _as_frame(value: Any) -> pd.DataFrame:
    if value is None:
        return pd.DataFrame()
    if isinstance(value, Table):
        return value.to_pandas()
    if isinstance(value, Intervals):
        return value.frame
    if isinstance(value, pd.Series):
        is_record = value.index.names == [None] and value.index.inferred_type == "string"
        if not is_record:
            if value.name is None and value.index.names == [None]:
                value = value.rename_axis("index")  # as from a dict, whose keys may be pids
            value = value.to_frame(VALUE if value.name is None else value.name)
    if isinstance(value, Mapping | pd.Series):
        return pd.DataFrame([dict(value)])
    if not isinstance(value, pd.DataFrame):
        return pd.DataFrame({VALUE: [value]})
    if isinstance(value.columns, pd.MultiIndex):
        joined = ["_".join(str(part) for part in name if part != "") for name in value.columns]
        value = value.set_axis(joined, axis=1)
    if not value.columns.is_unique:
        repeated = value.columns[value.columns.duplicated()][0]
        raise ValueError(f"the function's result has several columns named {repeated!r}")
    if value.index.names == [None] and value.index.dtype.kind in "iu":
        return value  # such an index only numbers the rows
    names = [unused_name(str(name or "index"), value.columns) for name in value.index.names]
    return value.reset_index(names=names)


def _apply(function: Callable[[Trace], Any], options: OpenOptions, source: Source) -> pd.DataFrame:
    frame = _as_frame(function(options.open(source)))
    return frame.rename(columns={"file": unused_name("file", frame.columns)})


def _exact(frames: list[pd.DataFrame]) -> list[pd.DataFrame]:
    """Keep integers from turning into floats where some files lack them or differ in sign."""
    filled = [frame for frame in frames if len(frame)]
    changes: dict[Any, Any] = {}
    for name in {name for frame in filled for name in frame}:
        columns = [frame[name] for frame in filled if name in frame and frame[name].notna().any()]
        dtypes: list[Any] = [getattr(each.dtype, "numpy_dtype", each.dtype) for each in columns]
        if dtypes and all(dtype.kind in "iu" for dtype in dtypes):
            dtype = np.result_type(*dtypes)
            if dtype.kind == "f":
                changes[name] = object
            elif len(columns) < len(filled):
                changes[name] = pd.array(np.empty(0, dtype)).dtype
    return [frame.astype({n: changes[n] for n in frame if n in changes}) for frame in frames]


class Mapped:
    """Mapped holds what `map` gathered. Print it for a table."""

    def __init__(self, frames: dict[str, pd.DataFrame], errors: dict[str, str]) -> None:
        self.frame = stacked(_exact([*frames.values()]), [*frames])
        """This has the rows of all files, in the order given, after a column `file`."""
        self.errors = errors
        """This maps each file that failed to the reason."""
        failed = f"; {counted(len(errors), 'file')} failed" if errors else ""
        self.caption = (
            f"{counted(len(self.frame), 'row')} of {counted(len(frames), 'file')}{failed}"
        )
        """This is one line on how many files gave rows, and how many failed."""

    def __repr__(self) -> str:
        cells = cells_of(self.frame, ROWS_SHOWN, None)
        return "\n".join([self.caption, aligned(cells), *self.errors.values()])

    def _repr_html_(self) -> str:
        return html_table(
            self.caption, cells_of(self.frame, ROWS_SHOWN, None), self.errors.values()
        )


def map(
    paths: Sources,
    function: Callable[[Trace], Any],
    *,
    select: Mapping[str, Any] | None = None,
    salvage: bool = False,
    buffers: Sequence[str] | None = None,
    client: Cluster = None,
    progress: bool | None = None,
    kallsyms: AnyPath | None = None,
    symbols: Paths | None = None,
) -> Mapped:
    """Call a function with each of many traces, and gather what it returns into one frame.

    A file for which the function raises is listed in the result's `errors`, and stops no other.

    :param paths: The files, folders, globs, Traces or views.
    :param function: It takes a Trace. A single value that it returns becomes a row with the column
        `value`. A dict, or a Series with an unnamed index of strings, becomes a row with a column
        for each key. Any other Series, a DataFrame, a Table or an analysis's result gives its
        rows, with its index as columns. An unnamed index of integers only numbers the rows, and is
        left out, unless its Series has no name either. None gives no row.
    :param select: Arguments for `Trace.select`, to apply to each file.
    :param salvage: Whether to read the intact records of damaged files, as in `ks.open`.
    :param buffers: The buffers to read from each file, as in `ks.open`.
    :param kallsyms: The kernel's symbols for each file, as in `ks.open`.
    :param symbols: The programs' symbols for each file, as in `ks.open`.
    :param client: Where to run, as in `summarize`.
    :param progress: Whether to show a progress bar, as in `Trace.load_matrix`.
    :return: Mapped, with `frame` and `errors`.
    :raises TypeError: If `function` cannot be called.
    :raises ValueError: If there are no paths.

    >>> found = ks.batch.map([ks.sample(), "gone.dat"], lambda trace: len(trace["sched_switch"]))
    >>> found.frame["value"].tolist(), list(found.errors)
    ([6778], ['gone.dat'])
    """
    if not callable(function):
        raise TypeError(f"map takes the paths and then a function of a Trace, not {function!r}")
    job = partial(_apply, function, OpenOptions(select or {}, salvage, buffers, kallsyms, symbols))
    return Mapped(*run_each(job, named_sources(paths), client, progress))
