"""What open files have learnt, so that a later question need not read them again.

All files share one limit, and the value that was used longest ago goes first. A value must not
refer to its File, or dropping the last trace would no longer close that.
"""

import copy
import itertools
import operator
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from ksharkpy.files.file import File
from ksharkpy.tables.table import Table
from ksharkpy.util.forks import lock_that_forks_await

Value = TypeVar("Value")

DEFAULT_LIMIT = 1 << 30
OBJECT_BYTES = 100
"""This is a fair guess at the size of a string, and of what surrounds an array's items."""


@dataclass
class _Entry:
    value: Any
    size: int
    last_use: int


class CacheInfo(NamedTuple):
    """CacheInfo says how much memory the open files keep for later questions."""

    size: int
    """They keep so many bytes now."""
    limit: int
    """They never keep more than so many."""


_entries: WeakKeyDictionary[File, dict[Hashable, _Entry]] = WeakKeyDictionary()
_lock = lock_that_forks_await()
_uses = itertools.count()
_limit = DEFAULT_LIMIT


def _leaves(value: Any) -> Iterator[Any]:
    """Find all that a value holds, down to arrays, strings and numbers."""
    if isinstance(value, np.ndarray) or callable(value) or isinstance(value, Enum):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    elif hasattr(value, "__dict__"):
        yield from _leaves(dict(vars(value)))
    else:
        yield value


def _size(leaf: Any) -> int:
    if not isinstance(leaf, np.ndarray):
        return OBJECT_BYTES + (len(leaf) if isinstance(leaf, bytes | str) else 0)
    if leaf.dtype == object:
        return OBJECT_BYTES * (leaf.size + 1) + sum(map(operator.length_hint, leaf.flat))
    return OBJECT_BYTES + (0 if 0 in leaf.strides else leaf.nbytes)


def _lent(value: Any) -> Any:
    """Give the same arrays in new tables and containers, which the borrower may change."""
    if isinstance(value, Table):
        columns = value.raw_columns.items()
        return Table(
            {name: c if isinstance(c, np.ndarray) else copy.copy(c) for name, c in columns},
            value.event,
        )
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(map(_lent, value))
    if isinstance(value, dict):
        return {key: _lent(item) for key, item in value.items()}
    return value


def _evict() -> None:
    stored = [(entry, own, key) for own in _entries.values() for key, entry in own.items()]
    excess = sum(entry.size for entry, _, _ in stored) - _limit
    for entry, own, key in sorted(stored, key=lambda each: each[0].last_use) if excess > 0 else ():
        del own[key]
        if (excess := excess - entry.size) <= 0:
            return


def look_up(file: File, key: Hashable) -> Any:
    """Give the value under this key, or None. Like a read, it fails if the file has changed."""
    with _lock:
        entry = _entries.get(file, {}).get(key)
        if entry is None:
            return None
        entry.last_use = next(_uses)
    file.source.confirm()
    return _lent(entry.value)


def store(file: File, key: Hashable, value: Value) -> Value:
    """Keep a value if it fits, and give it back. The arrays of one that is kept are read-only."""
    leaves = [*{id(leaf): leaf for leaf in _leaves(value)}.values()]
    size = sum(map(_size, leaves))
    if size > _limit:
        return value
    arrays: list[NDArray[Any]] = [leaf for leaf in leaves if isinstance(leaf, np.ndarray)]
    for array in arrays:
        array.flags.writeable = False
    with _lock:
        _entries.setdefault(file, {})[key] = _Entry(value, size, next(_uses))
        _evict()
    return _lent(value)


def cached(file: File, key: Hashable, compute: Callable[[], Value]) -> Value:
    """Threads that ask at once compute side by side, so that none waits while it holds a lock."""
    found = look_up(file, key)
    return store(file, key, compute()) if found is None else found


def forget(file: File) -> None:
    with _lock:
        _entries.pop(file, None)


def cache_info() -> CacheInfo:
    """Tell how much memory the open traces of this process keep for later questions.

    :return: A CacheInfo, with the present `size` and the `limit` in bytes.

    >>> waits = ks.analysis.wakeup_latency(trace)
    >>> 0 < ks.cache_info().size <= ks.cache_info().limit
    True
    """
    with _lock:
        return CacheInfo(sum(e.size for own in _entries.values() for e in own.values()), _limit)


def set_cache_limit(size: int) -> int:
    """Set how much memory all open traces together may keep for later questions.

    What was used longest ago is freed first, and at once if the new limit is lower.

    :param size: The limit in bytes. It is 1 GiB at first. With 0, every question reads the file.
    :return: The limit until now.
    :raises ValueError: If the size is negative.

    >>> before = ks.set_cache_limit(0)
    >>> ks.cache_info().size
    0
    >>> _ = ks.set_cache_limit(before)
    """
    global _limit
    if operator.index(size) < 0:
        raise ValueError(f"the cache's limit is a number of bytes, and cannot be {size}")
    with _lock:
        before, _limit = _limit, operator.index(size)
        _evict()
    return before
