"""The fields that an analysis reads, and their conversion to plain integers."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra.gaps import Gaps, gaps_of, united
from ksharkpy.tables.columns import StringColumn, is_masked
from ksharkpy.tables.table import Table


@dataclass(frozen=True)
class FieldSpec:
    """The fields of one event that an analysis reads."""

    numbers: tuple[str, ...] = ()
    """A record without one of these counts as lost."""
    defaults: Mapping[str, int] = field(default_factory=dict)
    """Numbers that may be absent."""
    others: tuple[str, ...] = ()
    """Of any kind. They are left out if the event lacks them."""
    labelled: str | None = None
    """One of those, whose labels in the print format will be asked for."""
    is_aside: bool = False
    """Whether it only adds detail, so that the gaps of its buffer spoil nothing."""

    @property
    def names(self) -> list[str]:
        return [*self.numbers, *self.defaults, *self.others]

    @property
    def key(self) -> Hashable:
        """Two specs with the same key give the same table."""
        return self.numbers, tuple(self.defaults.items()), self.others, self.is_aside


def _integers(column: Any) -> NDArray[Any]:
    """In a text, one garbled value makes a column of strings. That one is masked here."""
    if isinstance(column, StringColumn):
        import pandas as pd

        numbers = pd.to_numeric(pd.Series([*column.values, ""], dtype=object), errors="coerce")
        column = numbers.to_numpy(float)[column.codes]
    if not isinstance(column, np.ndarray) or column.ndim != 1:
        return np.ma.array(np.zeros(len(column), np.int64), mask=True)
    if column.dtype.kind != "f":
        return column
    values = np.ma.filled(column, np.nan)
    is_integer = (np.abs(values) <= 2**53) & (values == np.floor(values))
    return np.ma.array(np.where(is_integer, values, 0).astype(np.int64), mask=~is_integer)


def with_integers(table: Table, spec: FieldSpec) -> tuple[Table, Gaps]:
    """The records with plain integers, and a gap in place of each record that lacks one."""
    records = Table(table.raw_columns)
    is_readable = np.ones(len(records), bool)
    for name in spec.numbers:
        records[name] = column = _integers(records.raw_columns[name])
        if is_masked(column):
            is_readable &= ~np.ma.getmaskarray(column)
            records[name] = column.data
    for name, default in spec.defaults.items():
        if name not in records:
            records[name] = np.broadcast_to(default, len(records))
        elif is_masked(column := _integers(records.raw_columns[name])):
            records[name] = np.ma.filled(column.astype(np.int64), default)
    if is_readable.all():
        return records, united([])
    ts = records["ts"][~is_readable]
    return records[is_readable], gaps_of(records["common_cpu"][~is_readable], ts - 1, ts + 1)
