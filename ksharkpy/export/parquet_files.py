"""One event's Parquet file, written in parts."""

import io
import json
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from ksharkpy.export.writers import Opener, Writer
from ksharkpy.load.events import variants
from ksharkpy.tables.arrow import pa, to_arrow
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline

GAPS_IN_METADATA = 1000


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


def opener_for(timeline: Timeline) -> Opener:
    from pyarrow.parquet import ParquetWriter

    def open_file(path: Path, event: str, about: dict[str, Any], closing: ExitStack) -> Writer:
        losses = about["losses"] | {"places": about["losses"]["places"][:GAPS_IN_METADATA]}
        metadata = {"ksharkpy": json.dumps(about | {"losses": losses, "event": event})}
        writer: Any = None

        def write(table: Table) -> None:
            nonlocal writer
            part = to_arrow(table.raw_columns)
            if writer is None:
                columns = [(each.name, _steady_type(timeline, event, each)) for each in part.schema]
                schema = pa.schema(columns, metadata)
                writer = closing.enter_context(
                    ParquetWriter(_Appender(path), schema, compression="zstd")
                )
            writer.write_table(part.cast(writer.schema))

        return write

    return open_file
