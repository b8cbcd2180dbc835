"""Many texts as one run of bytes, which spares a report a Python object for each."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine

FAILED = -1


class Texts(NamedTuple):
    """The texts lie end to end in `data`. One that could not be made has the size FAILED."""

    data: bytes
    sizes: NDArray[np.int64]

    @classmethod
    def of(cls, texts: Iterable[str | None]) -> "Texts":
        encoded = [None if text is None else text.encode() for text in texts]
        sizes = [FAILED if text is None else len(text) for text in encoded]
        return cls(b"".join(filter(None, encoded)), np.array(sizes, np.int64))

    @classmethod
    def joined(cls, parts: Iterable["Texts"]) -> "Texts":
        data, sizes = zip(cls.of([]), *parts, strict=True)
        return cls(b"".join(data), np.concatenate(sizes))

    @property
    def failed(self) -> NDArray[np.bool_]:
        return self.sizes < 0

    def bounds(self) -> NDArray[np.int64]:
        """Text i lies between `bounds[i]` and `bounds[i + 1]`."""
        return np.append(0, np.maximum(self.sizes, 0).cumsum())

    def decoded(self) -> list[Any]:
        """Give a str for each text, or None for one that failed."""
        texts: list[Any] = _engine.decode_texts(self.data, self.bounds()[1:])
        for place in np.flatnonzero(self.failed).tolist():
            texts[place] = None
        return texts
