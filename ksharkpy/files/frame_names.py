"""Names for the addresses in a file's stacks."""

import os
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import MappingKind
from ksharkpy.files.binaries import Binary
from ksharkpy.files.file import File
from ksharkpy.files.mappings import KERNEL_NAME, LAST_ADDRESS, NONE, Mapping
from ksharkpy.tables.columns import StringColumn
from ksharkpy.util.text import decode

KERNEL_SPACE = -2
"""This stands for the kernel among the numbers of address spaces."""
PAGE_SIZES = (1 << 12, 1 << 14, 1 << 16)


def _text(path: str) -> str:
    return decode(os.fsencode(path))


def object_and_offset(path: str, offset: int) -> str:
    name = "[anon]" if path == "//anon" else path.rpartition("/")[2]
    return f"{_text(name)}+{offset:#x}"


def _holding(
    mappings: list[Mapping], addresses: NDArray[np.uint64]
) -> Iterator[tuple[int, Mapping]]:
    """List the rows that just one of the kernel's mappings holds. Two would prove nothing."""
    if not mappings:
        return
    order = addresses.argsort()
    rising = addresses[order]
    counts = np.zeros(len(addresses), np.intp)
    owners = np.zeros(len(addresses), np.intp)
    distinct = list({(each.start, each.path): each for each in mappings}.values())
    for index, each in enumerate(distinct):
        ends = np.array([each.start, min(each.start + each.size, LAST_ADDRESS)], np.uint64)
        rows = slice(*rising.searchsorted(ends))
        counts[rows] += 1
        owners[rows] = index
    for place in np.flatnonzero(counts == 1).tolist():
        yield order[place], distinct[owners[place]]


def _filled(column: StringColumn, rows: Any, names: list[str]) -> StringColumn:
    column.codes[rows] = len(column.values) + np.arange(len(names))
    return StringColumn.of(column.codes, [*column.values, *names])


def _kernel_names(file: File, addresses: NDArray[np.uint64]) -> StringColumn:
    mappings = file.mappings
    names = file.symbols.functions_at(addresses)
    made = {row: _text(each.path) for row, each in _holding(mappings.made_code, addresses)}
    names = _filled(names, list(made), list(made.values()))
    rows = np.flatnonzero(names.codes < 0)
    left = addresses[rows].tolist()
    others = [*map(hex, left)]
    kernel = mappings.kernel
    image = [kernel._replace(path=KERNEL_NAME)] if kernel and kernel.start else []
    for objects in (image, mappings.modules):
        for row, each in _holding(objects, addresses[rows]):
            others[row] = object_and_offset(each.path, left[row] - each.start)
    return _filled(names, rows, others)


def _shift_by_size(binary: Binary, mapping: Mapping) -> int | None:
    """Without offsets, only a mapping that is just one of the binary's code segments is known."""
    for page in PAGE_SIZES:
        for segment in binary.segments:
            start = segment.address - segment.address % page
            size = segment.address + segment.size - start
            base = binary.segments[0].address - binary.segments[0].address % page
            is_in_place = mapping.kind != MappingKind.SNAPSHOT or mapping.offset == start - base
            if segment.is_code and mapping.size == size + -size % page and is_in_place:
                return start - mapping.offset
    return None


def _load_shift(binary: Binary, mapping: Mapping) -> int | None:
    """Find what turns an offset in the mapped object into the binary's own address.

    There is none if the binary's code cannot be what was mapped.
    """
    if mapping.kind == MappingKind.SNAPSHOT or not binary.has_code:
        return _shift_by_size(binary, mapping)
    code = [each for each in binary.segments if each.is_code]
    # Two segments may share a page, so the one with the most in the mapping is meant.
    shared = [
        min(each.offset + each.size, mapping.offset + mapping.size)
        - max(each.offset, mapping.offset)
        for each in code
    ]
    if max(shared, default=0) <= 0:
        return None
    segment = code[shared.index(max(shared))]
    return segment.address - segment.offset


def _user_names(file: File, mapping: Mapping, offsets: NDArray[np.uint64]) -> list[str]:
    key = ("binaries", mapping.path, mapping.build_id)
    if key not in file.cache:
        file.cache[key] = file.symbol_files.binaries_of(mapping)
    binaries: list[Binary] = file.cache[key]
    functions: list[str | None] = [None] * len(offsets)
    if binaries:
        shift = _load_shift(max(binaries, key=lambda each: each.has_code), mapping)
        if shift is not None:
            named = max(binaries, key=lambda each: each.has_all_symbols)
            functions = named.functions_at(offsets + np.uint64(shift % (LAST_ADDRESS + 1)))
    return [
        function or object_and_offset(mapping.path, offset)
        for function, offset in zip(functions, offsets.tolist(), strict=True)
    ]


def _names_in_processes(
    file: File, spaces: NDArray[Any], addresses: NDArray[np.uint64]
) -> list[str]:
    names = np.empty(len(addresses), object)
    found = file.mappings.find(spaces, addresses)
    names[found == NONE] = list(map(hex, addresses[found == NONE].tolist()))

    # Many processes map one object, each at an address of its own. It is named once for all.
    mapped = np.flatnonzero(found != NONE)
    mapped = mapped[found[mapped].argsort()]
    alike: dict[Mapping, list[tuple[NDArray[np.intp], NDArray[np.uint64]]]] = defaultdict(list)
    for rows in np.split(mapped, np.flatnonzero(np.diff(found[mapped])) + 1) if len(mapped) else ():
        mapping = file.mappings.changes[found[rows[0]]]
        if mapping.path == "//anon":  # its offset is its address
            mapping = mapping._replace(offset=0)
        offsets = addresses[rows] - np.uint64(mapping.start) + np.uint64(mapping.offset)
        alike[mapping._replace(ts=0, start=0, tgid=0)].append((rows, offsets))
    for mapping, parts in alike.items():
        rows, offsets = map(np.concatenate, zip(*parts, strict=True))
        distinct, places = np.unique(offsets, return_inverse=True)
        names[rows] = np.array(_user_names(file, mapping, distinct), object)[places]
    return list(names)


def frame_names(file: File, spaces: NDArray[Any], addresses: NDArray[np.uint64]) -> StringColumn:
    """Name each address in its space: by its function, else by object and offset, else in hex."""
    in_kernel = spaces == KERNEL_SPACE
    names = StringColumn.of(np.full(len(addresses), -1), [])
    if in_kernel.any():
        found = _kernel_names(file, addresses[in_kernel])
        names.codes[in_kernel], names.values = found.codes, found.values
    others = _names_in_processes(file, spaces[~in_kernel], addresses[~in_kernel])
    return _filled(names, ~in_kernel, others)
