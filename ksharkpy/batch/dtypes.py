"""One set of dtypes for an event's tables from different kernels."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.batch.object_columns import TEXT, WIDE_INTEGER, ObjectsDtype
from ksharkpy.tables.columns import Ragged, take_or_mask
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace

STRING = pd.StringDtype()


def dtypes_of(trace: Trace, event: str, fields: Sequence[str], labels: bool) -> dict[str, Any]:
    """Find the dtypes of the event's DataFrame, which suit it whichever rows it has."""
    empty = trace.select(start=0, end=0).load_events({event: fields}, labels=labels)[event]
    may_lack = {field.name for field in trace.event_format(event).fields if field.presence}
    columns = {
        name: take_or_mask(column, np.array([-1]))[:0] if name in may_lack else column
        for name, column in empty.raw_columns.items()
    }
    found: dict[str, Any] = {str(n): each for n, each in Table(columns).to_pandas().dtypes.items()}
    for name, column in columns.items():
        if isinstance(column, Ragged):
            found[name] = ObjectsDtype(TEXT if column.dtype == object else column.dtype.name, True)
    return found


def _common_number(dtypes: Sequence[Any]) -> Any:
    """Find the dtype that holds all these, or None if a float would lose an integer's digits."""
    dtype = np.result_type(*dtypes)
    return (
        None if dtype.kind == "f" and all(np.dtype(each).kind != "f" for each in dtypes) else dtype
    )


def _united_lists(items: set[str]) -> ObjectsDtype:
    if TEXT in items:
        return ObjectsDtype(TEXT, len(items) == 1)
    dtype = _common_number([*items])
    return ObjectsDtype(WIDE_INTEGER if dtype is None else dtype.name, True)


def _united(dtypes: Sequence[Any], may_lack: bool) -> Any:
    is_text = [isinstance(dtype, pd.CategoricalDtype) for dtype in dtypes]
    if all(isinstance(dtype, ObjectsDtype) for dtype in dtypes):
        return _united_lists({dtype.item for dtype in dtypes})
    plain = [getattr(dtype, "numpy_dtype", dtype) for dtype in dtypes]
    if any(each.kind not in "biuf" for each in plain):
        return STRING if all(is_text) else ObjectsDtype(TEXT, False)
    if (dtype := _common_number(plain)) is None:
        return ObjectsDtype(WIDE_INTEGER, False)
    may_lack |= not all(isinstance(each, np.dtype) for each in dtypes)
    return pd.array(np.empty(0, dtype)).dtype if may_lack else dtype


def unite(schemas: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Choose dtypes that suit all files. A column that some files lack becomes nullable.

    `common_stream` does not, as a file without that column has only stream 0.
    """
    united = {}
    for name in dict.fromkeys(name for schema in schemas for name in schema):
        dtypes = [schema[name] for schema in schemas if name in schema]
        united[name] = _united(dtypes, len(dtypes) < len(schemas) and name != "common_stream")
    return united


def conform(frame: pd.DataFrame, dtypes: Mapping[str, Any]) -> pd.DataFrame:
    columns = {
        name: frame[name].astype(dtype)
        if name in frame
        else pd.Series(0 if name == "common_stream" else None, frame.index, dtype)
        for name, dtype in dtypes.items()
    }
    return pd.DataFrame(columns, frame.index, copy=False)
