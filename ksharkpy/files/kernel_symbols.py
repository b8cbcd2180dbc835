"""Choosing the kernel's symbols for a recording."""

import re
import warnings
from collections.abc import Callable
from pathlib import PurePosixPath

from ksharkpy.files import kallsyms
from ksharkpy.files.mappings import Mappings
from ksharkpy.files.symbol_files import SymbolFiles


def _given(text: bytes, saved: bytes, mappings: Mappings, strings: Callable[[], bytes]) -> bytes:
    """Fit the user's symbols to the recording. Give none if it proves them wrong."""
    if kernel := mappings.kernel:
        shift = kallsyms.shift_to(text, kernel)
        if shift is not None and not kallsyms.has_size_of(text, kernel, mappings.modules, shift):
            return b""
        if shift is not None:
            return kallsyms.moved(text, shift) if shift else text
    for name in ("_stext", "_etext"):
        own, other = kallsyms.address_of(saved, name), kallsyms.address_of(text, name)
        if own and other and own != other:
            return b""
    return text if kallsyms.holds_strings(text, strings()) else b""


def _modules_in_place(running: bytes, mappings: Mappings) -> bytes:
    """Keep the symbols of the modules that lie where they lay in the recording."""
    ranges = {
        PurePosixPath(each.path.strip("[]")).name.partition(".")[0].replace("-", "_"): each
        for each in mappings.modules
    }
    lines: dict[str, list[tuple[int, bytes]]] = {}
    for found in re.finditer(rb"(?m)^([0-9a-f]{1,16}) [tTwW] \S+\s\[(\w+)\]\n", running):
        lines.setdefault(found[2].decode(), []).append((int(found[1], 16), found[0]))
    return b"".join(
        line
        for name, symbols in lines.items()
        if name in ranges and 0 <= min(symbols)[0] - ranges[name].start < ranges[name].size
        for _, line in symbols
    )


def _of_same_build(mappings: Mappings, files: SymbolFiles) -> bytes:
    kernel = mappings.kernel
    if not kernel or not kernel.build_id:
        return b""
    running = kallsyms.of_running_kernel(kernel.build_id)
    shift = kallsyms.shift_to(running, kernel)
    if shift is not None:
        modules = _modules_in_place(running, mappings) if shift == 0 else b""
        return kallsyms.moved(running, shift) + modules
    for binary in files.with_build_id(kernel.build_id):
        # Of two names for one address, the first counts, and the linker's own are of least use.
        symbols = sorted(binary.code_symbols(), key=lambda each: each[1].endswith("text_start"))
        text = "".join(f"{address:x} t {name}\n" for address, name in symbols).encode()
        if (shift := kallsyms.shift_to(text, kernel)) is not None:
            return kallsyms.moved(text, shift)
    return b""


def choose(
    path: str, saved: bytes, mappings: Mappings, files: SymbolFiles, strings: Callable[[], bytes]
) -> bytes:
    """Take the user's symbols, or the file's own, or those of the build that the file names."""
    if files.kallsyms:
        if text := _given(files.kallsyms_text, saved, mappings, strings):
            return text
        warnings.warn(
            f"{files.kallsyms.path} is of another kernel or boot than {path}, so it is not used",
            stacklevel=2,
        )
    return saved if kallsyms.has_symbols(saved) else _of_same_build(mappings, files)
