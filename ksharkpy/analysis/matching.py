"""Turns the fields on which records must match into the two numbers of a tracker's context."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.tables.columns import StringColumn, concatenate, flattened, stable_numbers
from ksharkpy.tables.table import Table

Context = tuple[NDArray[np.int64], NDArray[np.int64]]


def _as_number(text: str) -> int | float | str:
    for parse in (int, partial(int, base=0), float):
        with suppress(ValueError):
            return parse(text)
    return text


class Contexts:
    """Equal values get equal numbers, in all the pieces that one instance is given."""

    def __init__(self) -> None:
        self._numbers: dict[Any, int] = {}

    def _number(self, column: Any) -> NDArray[np.int64]:
        if type(column) is np.ndarray and column.dtype.kind in "iu":
            return column.astype(np.int64, copy=False)
        return stable_numbers(column, self._numbers)

    def _joined(self, columns: Sequence[Any]) -> Any:
        """One odd value makes a key of a marker text. Its numbers still match the other side's."""
        if len({isinstance(column, StringColumn) for column in columns}) == 1:
            return concatenate(columns)
        return concatenate([*map(self._number_by_value, columns)])

    def _number_by_value(self, column: Any) -> NDArray[np.int64]:
        if not isinstance(column, StringColumn):
            return stable_numbers(column, self._numbers)
        column, known = column.compacted(), self._numbers
        numbers = (known.setdefault(_as_number(text), len(known)) for text in column.values)
        return np.array([*numbers, -1], np.int64)[column.codes]

    def of(self, *sides: tuple[Table, Sequence[str]]) -> list[Context]:
        """Give the contexts of each table's records, by these of its fields."""
        fields = zip(
            *([table.raw_columns[n] for n in names] for table, names in sides), strict=True
        )
        joined = {str(place): self._joined(columns) for place, columns in enumerate(fields)}
        numbers = [self._number(column) for column in flattened(joined).values()]
        if len(numbers) > 2:
            rows = np.column_stack(numbers).view(f"V{8 * len(numbers)}").ravel()
            numbers = [stable_numbers(rows, self._numbers)]
        bounds = [0, *accumulate(len(table) for table, _ in sides)]
        numbers += [np.zeros(bounds[-1], np.int64)] * (2 - len(numbers))
        return [(numbers[0][a:b], numbers[1][a:b]) for a, b in pairwise(bounds)]
