"""A column of stacks, in which equal ones are stored once."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.tables.columns import Ragged, StringColumn, object_array
from ksharkpy.util.forks import cached_property

Frames: TypeAlias = tuple[str, ...]
"""The names of a stack's frames, innermost first."""
SEPARATOR = ";"
_FOR_ONE_FRAME = str.maketrans({SEPARATOR: ":", "\n": " ", "\r": " "})


def as_one_frame(name: str) -> str:
    """Replace what would split a name in a folded stack."""
    return name.translate(_FOR_ONE_FRAME)


def joined(frames: Frames) -> str:
    """Join the frames, outermost first."""
    text = SEPARATOR.join(reversed(frames))
    if text.count(SEPARATOR) < len(frames) and text.isprintable():
        return text
    return SEPARATOR.join(map(as_one_frame, reversed(frames)))


class Stacks(Ragged):
    """This is a Ragged of names that keeps a code for each row. Code -1 means missing."""

    def __init__(self, codes: NDArray[np.int32], distinct: Sequence[Frames]) -> None:
        self.codes = codes
        self.distinct = distinct

    @classmethod
    def of(cls, codes: NDArray[Any], stacks: Iterable[Frames]) -> "Stacks":
        """Make a column from codes into `stacks`, which may repeat. An empty stack is missing."""
        numbers: dict[Frames, int] = {}
        places = [numbers.setdefault(each, len(numbers)) if each else -1 for each in stacks]
        return cls(np.array([*places, -1], np.int32)[codes], list(numbers))

    @classmethod
    def assembled(cls, parts: Sequence[tuple["Stacks", NDArray[Any]]], length: int) -> "Stacks":
        """Build a column from parts, each with its rows. Other rows are missing."""
        codes = np.full(length, -1, np.int32)
        numbers: dict[Frames, int] = {}
        for part, rows in parts:
            places = [numbers.setdefault(each, len(numbers)) for each in part.distinct]
            codes[rows] = np.array([*places, -1], np.int32)[part.codes]
        return cls(codes, list(numbers))

    @classmethod
    def end_to_end(cls, parts: Sequence["Stacks"]) -> "Stacks":
        if len(parts) == 1:
            return parts[0]
        ends = np.cumsum([0, *map(len, parts)])
        rows = map(np.arange, ends, ends[1:])
        return cls.assembled(list(zip(parts, rows, strict=True)), int(ends[-1]))

    def changed(self, change: Callable[[Frames], Frames]) -> "Stacks":
        return Stacks.of(self.codes, map(change, self.distinct))

    def described(self, describe: Callable[[Frames], str | None]) -> StringColumn:
        """Give a string for each row, calling `describe` once for each distinct stack."""
        numbers: dict[str, int] = {}
        texts = map(describe, self.distinct)
        places = [-1 if each is None else numbers.setdefault(each, len(numbers)) for each in texts]
        return StringColumn(np.array([*places, -1], np.int32)[self.codes], object_array(numbers))

    def joined(self) -> StringColumn:
        """Give each row's frames, outermost first, joined by ";"."""
        return self.described(joined)

    @cached_property
    def _stored(self) -> Ragged:
        """Each distinct stack is a row of this, and a missing row is the last."""
        offsets = np.cumsum([0, *map(len, self.distinct), 0], dtype=np.int64)
        names = object_array(name for each in self.distinct for name in each)
        names.flags.writeable = False
        return Ragged(names, offsets, np.arange(len(offsets) - 1) == len(self.distinct))

    @cached_property
    def _rows(self) -> list[Any]:
        return list(self._stored)

    @cached_property
    def _spelt_out(self) -> Ragged:
        rows: Ragged = self._stored[self.codes]
        return rows

    # A Ragged's members are worked out only if somebody asks for them.
    values = property(lambda self: self._spelt_out.values)
    offsets = property(lambda self: self._spelt_out.offsets)
    mask = property(lambda self: self.codes < 0)

    @property
    def dtype(self) -> np.dtype[Any]:
        return np.dtype(object)

    @property
    def lengths(self) -> NDArray[np.int64]:
        return self._stored.lengths[self.codes]

    @property
    def nbytes(self) -> int:
        return self.codes.nbytes + self._stored.nbytes

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, int | np.integer):
            return self._rows[self.codes[key]]
        return Stacks(self.codes[key], self.distinct)
