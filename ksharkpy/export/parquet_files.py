"""Parquet files. An event's is written in parts."""

import io
import json
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pandas as pd

from ksharkpy.export.strings import Strings
from ksharkpy.export.writers import FileKind, Writer
from ksharkpy.load.events import variants
from ksharkpy.tables.arrow import from_frame, pa, pandas_metadata, to_arrow
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline

GAPS_IN_METADATA = 1000
BUFFER_SIZE = 1 << 16
ROWS_IN_BATCH = 1 << 14
RISING = ("ts", "common_offset")
"""These hardly repeat, so their differences are smaller, and faster to write, than a dictionary."""


class _Appender(io.RawIOBase):
    """This opens its file for each write, as events may outnumber the allowed open files."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        with self.path.open("ab") as out:
            return out.write(data)


def _steady_type(timeline: Timeline, event: str, column: Any) -> Any:
    """Choose one type for all parts of a column. Where kernels differ, the values would decide."""
    formats = {file.event_format(event_id) for file, event_id in variants(timeline, event)}
    fields = [found for each in formats if (found := each.find(column.name))]
    kind = column.type
    codes = {field.dtype.str[1:] for field in fields}
    has_wide_numbers = "u8" in codes and {code[0] for code in codes} == {"i", "u"}
    if pa.types.is_fixed_size_list(kind) or pa.types.is_large_list(kind):
        item = pa.decimal128(20) if has_wide_numbers else kind.value_type
        item = pa.string() if pa.types.is_null(item) else item
        # Parquet's readers fail on a list of fixed size that is missing.
        return pa.large_list(item) if len(formats) > 1 or pa.types.is_large_list(kind) else kind
    if has_wide_numbers and all(field.kind != "ragged" and not field.shape for field in fields):
        return pa.decimal128(20)
    return pa.string() if pa.types.is_null(kind) else kind


def _may_lack(timeline: Timeline, event: str, name: str) -> bool:
    """Tell whether some rows may have no value in a field, whether or not the first part's do."""
    fields = [
        file.event_format(event_id).find(name) for file, event_id in variants(timeline, event)
    ]
    return any(fields) and any(field is None or field.presence for field in fields)


def _shortened(about: dict[str, Any]) -> dict[str, Any]:
    if "losses" not in about:
        return about
    return about | {
        "losses": about["losses"] | {"places": about["losses"]["places"][:GAPS_IN_METADATA]}
    }


def _with_later_strings(part: Any, later: Strings) -> Any:
    """pandas orders categories as it meets them, so the first part must have them all, sorted."""
    for place, field in enumerate(part.schema):
        if pa.types.is_dictionary(field.type) and later.get(field.name):
            column = part[field.name].combine_chunks()
            own = column.dictionary.to_pylist()
            codes = {each: n for n, each in enumerate(sorted(later[field.name].union(own)))}
            indices = pa.array([codes[each] for each in own], field.type.index_type)
            widened = pa.DictionaryArray.from_arrays(
                indices.take(column.indices), pa.array([*codes], field.type.value_type)
            )
            part = part.set_column(place, field, widened)
    return part


def _open_event(
    path: Path,
    timeline: Timeline,
    event: str,
    about: dict[str, Any],
    later: Strings,
    closing: ExitStack,
) -> Writer:
    from pyarrow.parquet import ParquetWriter

    writer: Any = None

    def write(table: Table) -> None:
        nonlocal writer
        part = to_arrow(table.raw_columns)
        if writer is None:
            part = _with_later_strings(part, later)
            fields = [
                pa.field(each.name, _steady_type(timeline, event, each)) for each in part.schema
            ]
            metadata = pandas_metadata(
                each for each in fields if _may_lack(timeline, event, each.name)
            )
            metadata["ksharkpy"] = json.dumps(_shortened(about) | {"event": event})
            others = [name for name in table.columns if name not in RISING]
            out = closing.enter_context(io.BufferedWriter(_Appender(path), BUFFER_SIZE))
            writer = closing.enter_context(
                ParquetWriter(
                    out,
                    pa.schema(fields, metadata),
                    compression="zstd",
                    write_batch_size=ROWS_IN_BATCH,
                    use_dictionary=[*others, *(f"{name}.list.element" for name in others)],
                    column_encoding=dict.fromkeys(RISING, "DELTA_BINARY_PACKED"),
                )
            )
        writer.write_table(part.cast(writer.schema))

    return write


def _write_frame(path: Path, frame: pd.DataFrame, about: dict[str, Any]) -> None:
    from pyarrow.parquet import write_table

    with path.open("wb") as out:
        write_table(from_frame(frame, _shortened(about)), out, compression="zstd")


PARQUET = FileKind(".parquet", _open_event, _write_frame, has_dictionaries=True)
