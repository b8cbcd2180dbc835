"""How the numbers of a column are printed, where they are times, addresses or stacks."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from ksharkpy.util.text import seconds_text

ITEMS_WRITTEN = 16
FRAME_SEPARATOR = " < "
"""It stands between a function and its caller."""


class Notation(Enum):
    TIME = auto()
    ADDRESS = auto()

    def __call__(self, value: Any) -> str:
        if getattr(value, "ndim", 0):
            return f"[{', '.join(map(self, value[:ITEMS_WRITTEN]))}]"
        return seconds_text(int(value)) if self == Notation.TIME else hex(int(value) % 2**64)


Writer = Callable[[Any], str]
"""It turns one value into text, and can be pickled."""
