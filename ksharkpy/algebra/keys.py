"""Turns the columns that rows are matched or grouped on into the keys of a sweep."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from ksharkpy.algebra.sweeps import Integers
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import suggest

Matching: TypeAlias = str | Mapping[str, str] | Sequence[str | tuple[str, str]]
"""Names that both sides have, or a mapping from those of the first side to those of the second."""
Pairs: TypeAlias = list[tuple[str, str]]


def name_pairs(on: Matching | None) -> Pairs:
    given = on.items() if isinstance(on, Mapping) else [] if on is None else listed(on)
    return [(each, each) if isinstance(each, str) else (each[0], each[1]) for each in given]


def require_columns(frame: pd.DataFrame, names: Iterable[str], owner: str) -> None:
    for name in names:
        if name not in frame:
            near = suggest(str(name), map(str, frame.columns))
            raise KeyError(f"there is no column {name!r} in {owner}.{near}")


def _factorized(column: "pd.Series[Any]") -> tuple[Integers, "pd.Index[Any]"]:
    """Each row's place among the distinct values, or -1 where it is missing; and those values."""
    codes, values = pd.factorize(column)
    return codes, pd.Index(values.to_numpy(), tupleize_cols=False)


def _shared_codes(first: "pd.Series[Any]", second: "pd.Series[Any]") -> tuple[int, Integers]:
    """The number of codes, and the codes of both columns, end to end."""
    if all(isinstance(each.dtype, np.dtype) and each.dtype.kind == "i" for each in (first, second)):
        numbers = np.concatenate([first.to_numpy(), second.to_numpy()], dtype=np.int64)
        least, most = (int(numbers.min()), int(numbers.max())) if len(numbers) else (0, 0)
        if most - least <= len(numbers):  # CPUs and pids need no hashing
            numbers -= least
            return most - least + 1, numbers
    (codes, values), (others, other_values) = _factorized(first), _factorized(second)
    kinds = {each.inferred_type == "string" for each in (values, other_values) if len(each)}
    if len(kinds) > 1:
        raise TypeError(
            f"the columns {first.name!r} and {second.name!r} cannot match, as only one holds text"
        )
    places = np.append(values.get_indexer(other_values), -1)
    return len(values), np.concatenate([codes, places[others]])


def matching_keys(
    first: pd.DataFrame, second: pd.DataFrame, pairs: Pairs
) -> tuple[int, Integers, Integers]:
    """Give the number of keys, and the key of each row of both frames.

    A row of `first` has the key -1 only if one of its values is missing. That matches nothing.
    """
    count, keys = 1, np.zeros(len(first) + len(second), np.int64)
    for place, (own, other) in enumerate(pairs):
        size, codes = _shared_codes(first[own], second[other])
        if place == 0:
            count, keys = size, codes
            continue
        is_whole = (keys >= 0) & (codes >= 0)
        keys[is_whole], distinct = pd.factorize((keys * size + codes)[is_whole])
        keys[~is_whole], count = -1, len(distinct)
    return count, keys[: len(first)], keys[len(first) :]
