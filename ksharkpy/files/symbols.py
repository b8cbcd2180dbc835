"""The kernel's symbols."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from ksharkpy.util.text import decode

# Absolute symbols are no addresses, and Arm's that start with $ only mark code and data.
SYMBOL_LINE = re.compile(r"(?m)^([0-9a-fA-F]{1,16}) ([^aA\s] [^$\s]\S*(?:[ \t]+\[\S+\])?)")
ENDS_OF_CODE = frozenset({"_etext", "_einittext", "__init_end", "_end"})
PAGE_SIZE = 4096
LONGEST_FUNCTION = 1 << 20


class Symbols:
    """A symbol reaches to the next one. The last one is only its own address."""

    def __init__(self, kallsyms: bytes) -> None:
        lines = SYMBOL_LINE.findall(decode(kallsyms))
        by_address = {int(address, 16): rest for address, rest in reversed(lines)}
        by_address.pop(0, None)
        self._starts = sorted(by_address)
        self._ends = [*self._starts[1:], *(start + 1 for start in self._starts[-1:])]
        self._lines = [by_address[start] for start in self._starts]
        """Each has a symbol's type, its name, and perhaps its module."""

    @property
    def names(self) -> list[str]:
        return [line.split()[1] for line in self._lines]

    def name_at(self, address: int) -> str | None:
        index = bisect_right(self._starts, address) - 1
        is_within = index >= 0 and address < self._ends[index]
        return self._lines[index].split()[1] if is_within else None

    def function_at(self, address: int) -> str | None:
        """Name an address of code. Unlike `name_at`, this never reaches into unlisted code."""
        index = bisect_right(self._starts, address) - 1
        if index < 0:
            return None
        start = self._starts[index]
        kind, name, *module = self._lines[index].split()
        following = self._lines[index + 1 : index + 2]
        if following and following[0].split()[2:] == module and module != ["[bpf]"]:
            end = start + LONGEST_FUNCTION
        else:
            # Its size is not known, but no other module shares its page.
            end = start - start % PAGE_SIZE + PAGE_SIZE
        return name if kind in "tTwW" and name not in ENDS_OF_CODE and address < end else None

    def ranges(self, is_chosen: Sequence[bool]) -> list[tuple[int, int]]:
        """The first and last address of each chosen one of `names`."""
        every = zip(self._starts, self._ends, is_chosen, strict=True)
        return [(start, end - 1) for start, end, chosen in every if chosen]
