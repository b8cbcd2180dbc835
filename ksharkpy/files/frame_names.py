"""Names for the addresses in a file's stacks."""

from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import MappingKind
from ksharkpy.files.binaries import Binary
from ksharkpy.files.file import File
from ksharkpy.files.mappings import KERNEL_NAME, LAST_ADDRESS, NONE, Mapping
from ksharkpy.util.text import decode

KERNEL_SPACE = -2
"""This stands for the kernel among the numbers of address spaces."""
PAGE_SIZES = (1 << 12, 1 << 14, 1 << 16)


def object_and_offset(path: str, offset: int) -> str:
    name = "[anon]" if path == "//anon" else path.rpartition("/")[2]
    return f"{decode(name.encode(errors='surrogateescape'))}+{offset:#x}"


def _holding(mappings: list[Mapping], addresses: NDArray[np.uint64]) -> list[Mapping | None]:
    """Find the one of the kernel's mappings that holds each address. Two would prove nothing."""
    order = addresses.argsort()
    rising = addresses[order]
    counts = np.zeros(len(addresses), np.intp)
    owners = np.zeros(len(addresses), np.intp)
    distinct = list({(each.start, each.path): each for each in mappings}.values())
    for index, each in enumerate(distinct):
        ends = np.array([each.start, min(each.start + each.size, LAST_ADDRESS)], np.uint64)
        rows = order[slice(*rising.searchsorted(ends))]
        counts[rows] += 1
        owners[rows] = index
    return [distinct[i] if n == 1 else None for i, n in zip(owners, counts, strict=True)]


def _kernel_names(file: File, addresses: NDArray[np.uint64]) -> list[str]:
    kernel = file.mappings.kernel
    made = _holding(file.mappings.made_code, addresses)
    modules = _holding(file.mappings.modules, addresses)
    names = []
    for address, code, module in zip(addresses.tolist(), made, modules, strict=True):
        if name := code.path if code else file.symbols.function_at(address):
            names.append(decode(name.encode(errors="surrogateescape")))
        elif module:
            names.append(object_and_offset(module.path, address - module.start))
        elif kernel and kernel.start and 0 <= address - kernel.start < kernel.size:
            names.append(object_and_offset(KERNEL_NAME, address - kernel.start))
        else:
            names.append(hex(address))
    return names


def _load_shift(binary: Binary, mapping: Mapping) -> int | None:
    """Find what turns an offset in the mapped object into the binary's own address.

    There is none if the binary's code cannot be what was mapped.
    """
    is_snapshot = mapping.kind == MappingKind.SNAPSHOT
    code = [each for each in binary.segments if each.is_code]
    if binary.has_code and mapping.build_id:
        code = [s for s in code if -mapping.size < mapping.offset - s.offset < s.size]
        return code[-1].address - code[-1].offset if code else None
    for page in PAGE_SIZES:
        for segment in code:
            start = segment.address - segment.address % page
            size = segment.address + segment.size - start
            base = binary.segments[0].address - binary.segments[0].address % page
            offset = start - base if is_snapshot else segment.offset - segment.offset % page
            if mapping.size == size + -size % page and (
                mapping.offset == offset or not (binary.has_code or is_snapshot)
            ):
                return start - mapping.offset
    if not binary.has_code or is_snapshot:
        return None
    # The loader first maps a library's whole span, and a program may split its code's mapping.
    code = [s for s in code if -mapping.size < mapping.offset - s.offset < s.size]
    return code[-1].address - code[-1].offset if code else None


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


def frame_names(file: File, spaces: NDArray[Any], addresses: NDArray[np.uint64]) -> list[str]:
    """Name each address in its space: by its function, else by object and offset, else in hex."""
    names = np.empty(len(addresses), object)
    in_kernel = spaces == KERNEL_SPACE
    if in_kernel.any():
        names[in_kernel] = _kernel_names(file, addresses[in_kernel])
    found = file.mappings.find(spaces, addresses)
    unmapped = (found == NONE) & ~in_kernel
    names[unmapped] = list(map(hex, addresses[unmapped].tolist()))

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
