"""The engine's memory as NumPy arrays."""

from typing import Any, cast

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ksharkpy import _engine


def wrap(memory: _engine.Memory, dtype: DTypeLike) -> NDArray[Any]:
    """An array on the memory itself, which is freed with the last such array."""
    # NumPy's stubs know the buffer protocol only from Python 3.12 on.
    return np.frombuffer(cast(bytes, memory), dtype)
