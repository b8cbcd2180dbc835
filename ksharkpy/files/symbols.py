"""The kernel's symbols."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ksharkpy.tables.columns import StringColumn
from ksharkpy.util.forks import cached_property
from ksharkpy.util.text import decode

# Absolute symbols are no addresses, and Arm's that start with $ only mark code and data.
SYMBOL_LINE = re.compile(rb"(?m)^[0-9a-fA-F]{1,16} [^aA\s] [^$\s].*")
ENDS_OF_CODE = frozenset({"_etext", "_einittext", "__init_end", "_end"})
PAGE_SIZE = 4096
LONGEST_FUNCTION = 1 << 20


def _addresses(lines: list[bytes]) -> NDArray[np.uint64]:
    """The lines of a 64-bit kernel all have 16 digits, which can be read in one go."""
    heads = np.array(lines, "S17").view(np.uint8).reshape(-1, 17)
    digits = heads[:, :16].tobytes()
    if b" " not in digits and b"\0" not in digits:
        return np.frombuffer(bytes.fromhex(digits.decode()), ">u8").astype(np.uint64)
    return np.array([int(line.partition(b" ")[0], 16) for line in lines], np.uint64)


class Symbols:
    """A symbol reaches to the next one. The last one is only its own address."""

    def __init__(self, kallsyms: bytes) -> None:
        self._lines = SYMBOL_LINE.findall(kallsyms)
        # Of several names for one address, the first counts.
        starts, rows = np.unique(_addresses(self._lines), return_index=True)
        self._starts, self._rows = starts[starts > 0], rows[starts > 0]

    def _words(self, index: int) -> list[str]:
        """Give a symbol's type, its name and, if it is a module's, that."""
        return [decode(word) for word in self._lines[self._rows[index]].split()[1:]]

    @cached_property
    def names(self) -> list[str]:
        return [decode(self._lines[row].split()[2]) for row in self._rows.tolist()]

    def name_at(self, address: int) -> str | None:
        if not 0 <= address < 2**64:
            return None
        index = int(self._starts.searchsorted(np.uint64(address), "right")) - 1
        is_within = index >= 0 and (index + 1 < len(self._starts) or address == self._starts[index])
        return self._words(index)[1] if is_within else None

    def _function(self, index: int) -> tuple[str, int]:
        """Give a symbol's name, and for how many bytes it may be code."""
        kind, name, *module = self._words(index)
        if kind not in "tTwW" or name in ENDS_OF_CODE:
            return name, 0
        is_last = index + 1 == len(self._starts) or self._words(index + 1)[2:] != module
        if is_last or module == ["[bpf]"]:
            # Its size is not known, but no other module shares its page.
            return name, PAGE_SIZE - int(self._starts[index]) % PAGE_SIZE
        return name, LONGEST_FUNCTION

    def functions_at(self, addresses: NDArray[np.uint64]) -> StringColumn:
        """Name addresses of code. Unlike `name_at`, this never reaches into unlisted code."""
        places = self._starts.searchsorted(addresses, "right") - 1
        rows = np.flatnonzero(places >= 0)
        used, codes = np.unique(places[rows], return_inverse=True)
        functions = [*map(self._function, used.tolist())]
        sizes = np.array([size for _, size in functions], np.uint64)
        is_within = addresses[rows] - self._starts[places[rows]] < sizes[codes]
        found = np.full(len(addresses), -1, np.int32)
        found[rows[is_within]] = codes[is_within]
        return StringColumn.of(found, [name for name, _ in functions])

    def function_at(self, address: int) -> str | None:
        index = int(self._starts.searchsorted(np.uint64(address % 2**64), "right")) - 1
        name, size = self._function(index) if index >= 0 else ("", 0)
        return name if size and 0 <= address - int(self._starts[index]) < size else None

    def ranges(self, is_chosen: Sequence[bool]) -> list[tuple[int, int]]:
        """The first and last address of each chosen one of `names`."""
        starts = self._starts.tolist()
        lasts = [*(start - 1 for start in starts[1:]), *starts[-1:]]
        every = zip(starts, lasts, is_chosen, strict=True)
        return [(start, last) for start, last, chosen in every if chosen]
