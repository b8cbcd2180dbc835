"""Sorts strings, and finds the equal ones, in the engine. Python's own ways slow down with size."""

from collections.abc import Iterable
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from ksharkpy import _engine


def ranks_of(strings: Iterable[str]) -> NDArray[np.int32]:
    """Give each string the number of distinct ones that sort before it."""
    return np.frombuffer(cast(bytes, _engine.rank_texts(tuple(strings))), np.int32)


def first_of_each(ranks: NDArray[Any]) -> NDArray[np.intp]:
    """Find the first place that has each rank."""
    firsts = np.full(ranks.max(initial=-1) + 1, len(ranks))
    np.minimum.at(firsts, ranks, np.arange(len(ranks)))
    return firsts
