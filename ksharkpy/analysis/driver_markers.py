"""The markers that Android's drivers log as events of their own, turned into text."""

import numpy as np
from numpy.typing import NDArray

from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, without

ABSENT = -1
EVENTS = (
    "systrace/0",
    *(
        f"{driver}/tracing_mark_write"
        for driver in ("dpu", "g2d", "mali", "mdss", "samsung", "sde")
    ),
)
FIELDS = FieldSpec(
    defaults=dict.fromkeys(("pid", "value", "flag", "type", "trace_type", "trace_begin"), ABSENT),
    others=("name", "trace_name"),
)
"""Each driver has only some of these."""
LETTERS_BY_FLAG = {1: "B", 2: "E", 4: "C"}


def _letters(records: Table) -> NDArray[np.int64]:
    """A driver gives the marker's letter, or a flag for it, or only tells whether a span begins."""
    choices = [(records[name] > 0, records[name]) for name in ("type", "trace_type")]
    choices += [(records["flag"] == flag, ord(each)) for flag, each in LETTERS_BY_FLAG.items()]
    choices += [(records["trace_begin"] > 0, ord("B")), (records["trace_begin"] == 0, ord("E"))]
    letters = np.select(*zip(*choices, strict=True))
    return np.where(np.isin(letters, [*b"BECI"]), letters, ord(" ")).astype(np.int64)


def _names(records: Table) -> StringColumn:
    for field in FIELDS.others:
        if isinstance(names := records.raw_columns.get(field), StringColumn):
            return names
    return StringColumn.of(np.full(len(records), -1), [])


def _text(letter: str, pid: int, name: str, value: int) -> str:
    return f"{letter}|{max(pid, 0)}|{name}" + (f"|{value}" if letter == "C" else "")


def as_written(records: Table) -> Table:
    """Replace the FIELDS of a driver's records by `buf`, the text that the kernel would print."""
    letters, names = _letters(records), _names(records)
    values = np.where(letters == ord("C"), records["value"], 0)
    parts = np.column_stack([letters, records["pid"], names.codes, values.astype(np.int64)])
    distinct, codes = np.unique(parts, axis=0, return_inverse=True)
    words = [*names.values, ""]
    texts = [_text(chr(c), pid, words[name], value) for c, pid, name, value in distinct.tolist()]
    written = without(records, *FIELDS.names)
    written["buf"] = StringColumn.of(codes.ravel(), texts)
    return written
