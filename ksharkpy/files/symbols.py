"""The kernel's symbols."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from ksharkpy.util.text import decode


class Symbols:
    """A symbol reaches to the next one. The last one is only its own address."""

    def __init__(self, kallsyms: bytes) -> None:
        # Absolute symbols are no addresses, and Arm's that start with $ only mark code and data.
        lines = re.findall(r"(?m)^([0-9a-fA-F]{1,16}) [^aA\s] ([^$\s]\S*)", decode(kallsyms))
        by_address = {int(address, 16): name for address, name in reversed(lines)}
        by_address.pop(0, None)
        self._starts = sorted(by_address)
        self._ends = [*self._starts[1:], *(start + 1 for start in self._starts[-1:])]
        self.names = [by_address[start] for start in self._starts]

    def name_at(self, address: int) -> str | None:
        index = bisect_right(self._starts, address) - 1
        return self.names[index] if index >= 0 and address < self._ends[index] else None

    def ranges(self, is_chosen: Sequence[bool]) -> list[tuple[int, int]]:
        """The first and last address of each chosen one of `names`."""
        every = zip(self._starts, self._ends, is_chosen, strict=True)
        return [(start, end - 1) for start, end, chosen in every if chosen]
