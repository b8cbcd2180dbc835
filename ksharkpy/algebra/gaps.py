"""The times in which records are missing, as rows of a key, since and until.

The key is a CPU, or ANY_CPU for the gaps of all CPUs together, unless a caller has others.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import ANY_CPU
from ksharkpy.engine.memory import Numbers, wrap
from ksharkpy.engine.rows import order_by
from ksharkpy.util.times import LATEST

Gaps: TypeAlias = NDArray[np.int64]


def gaps_of(keys: Numbers, since: Numbers, until: Numbers) -> Gaps:
    """From three columns, of which any may be one number for all rows."""
    return np.column_stack(np.broadcast_arrays(keys, since, until)).astype(np.int64, copy=False)


def united(parts: Iterable[Gaps]) -> Gaps:
    """As the engine wants them: sorted, and without overlaps among those of one key."""
    gaps = np.concatenate([np.empty((0, 3), np.int64), *parts])
    if len(gaps) == 0:
        return gaps
    keys, one, other = gaps.T
    since, until = np.minimum(one, other), np.maximum(one, other)  # stamps may run backwards
    # With the ends sorted too, a union starts wherever all the earlier gaps have ended.
    by_start, by_end = order_by(keys, since), order_by(keys, until)
    keys, since, until = keys[by_start], since[by_start], until[by_end]
    is_first = np.append(True, (keys[1:] != keys[:-1]) | (since[1:] >= until[:-1]))
    return gaps_of(keys[is_first], since[is_first], until[np.roll(is_first, -1)])


def with_any_cpu(parts: Iterable[Gaps]) -> Gaps:
    """The gaps of single CPUs, united, and all of them once more under ANY_CPU."""
    gaps = united(parts)
    return united([gaps, gaps_of(ANY_CPU, gaps[:, 1], gaps[:, 2])])


def first_gap(gaps: Gaps, keys: Numbers, starts: Numbers, ends: Numbers) -> NDArray[np.int64]:
    """For each span, the first of its moments that lies in a gap of its key, or else LATEST."""
    columns = [
        np.ascontiguousarray(each, np.int64) for each in np.broadcast_arrays(keys, starts, ends)
    ]
    return wrap(_engine.find_gaps(np.ascontiguousarray(gaps).ravel(), *columns), np.int64)


def crosses(gaps: Gaps, keys: Numbers, starts: NDArray[Any], ends: Numbers) -> NDArray[np.bool_]:
    """Which spans share some time with a gap of their key."""
    if len(gaps) == 0:
        return np.zeros(len(starts), bool)
    return first_gap(gaps, keys, starts, ends) < LATEST
