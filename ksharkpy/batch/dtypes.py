"""One set of dtypes for an event's tables from different kernels."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.tables.columns import take_or_mask
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace

STRING = pd.StringDtype()


def dtypes_of(trace: Trace, event: str, fields: Sequence[str]) -> dict[str, Any]:
    """Find the dtypes of the event's DataFrame, which suit it whichever rows it has."""
    empty = trace.select(start=0, end=0).load_events({event: fields})[event]
    may_lack = {field.name for field in trace.event_format(event).fields if field.presence}
    columns = {
        name: take_or_mask(column, np.array([-1]))[:0] if name in may_lack else column
        for name, column in empty.raw_columns.items()
    }
    return {str(name): dtype for name, dtype in Table(columns).to_pandas().dtypes.items()}


def _united(dtypes: Sequence[Any], may_lack: bool) -> Any:
    is_text = [isinstance(dtype, pd.CategoricalDtype) for dtype in dtypes]
    plain = [getattr(dtype, "numpy_dtype", dtype) for dtype in dtypes]
    if any(is_text) or np.dtype(object) in plain:
        return STRING if all(is_text) else np.dtype(object)
    dtype = np.result_type(*plain)
    if dtype.kind == "f" and all(each.kind != "f" for each in plain):
        return np.dtype(object)  # no integer holds both, and a float would lose digits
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
