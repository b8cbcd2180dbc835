"""NumPy arrays to and from the engine, without a copy."""

from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ksharkpy.engine import _engine

Numbers: TypeAlias = NDArray[Any] | int


def wrap(memory: _engine.Memory, dtype: DTypeLike) -> NDArray[Any]:
    """An array on the memory itself, which is freed with the last such array."""
    # NumPy's stubs know the buffer protocol only from Python 3.12 on.
    return np.frombuffer(cast(bytes, memory), dtype)


def plain_numbers(numbers: Numbers) -> Numbers:
    """Integers as the engine reads them: a contiguous array, or one number for all rows."""
    if isinstance(numbers, int):
        return numbers
    if len(numbers) and numbers.strides == (0,):
        return int(numbers[0])
    return np.require(numbers, requirements=["C", "A"])
