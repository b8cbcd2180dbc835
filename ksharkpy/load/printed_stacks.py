"""Stacks that ftrace or perf script has printed, with the names that a binary file would give."""

import re
from collections.abc import Callable
from functools import cache

from ksharkpy.files.binaries import demangled
from ksharkpy.files.file import File
from ksharkpy.files.frame_names import object_and_offset
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.stacks import Stacks

ADDRESS = re.compile(r"<([0-9a-f]{1,16})>|0x([0-9a-f]{1,16})")
OFFSET = re.compile(r"\+0x[0-9a-f]{1,16}(/0x[0-9a-f]{1,16})?( \[\w+\])?$")
OBJECT_AND_OFFSET = re.compile(r"(.+)\[\+0x([0-9a-f]{1,16})\]( <[0-9a-f]{1,16}>)?")
PERF_FRAME = re.compile(r"([0-9a-f]{1,16})(?: (.*))?")
UNKNOWN = "[unknown]"


def _function(symbol: str) -> str:
    return demangled(re.sub(r"@@?[A-Z][\w.]*$", "", OFFSET.sub("", symbol)))


def _stacks(texts: StringColumn, name: Callable[[str], str | None]) -> Stacks:
    name = cache(name)
    frames = (tuple(filter(None, map(name, text.split("\n")))) for text in texts.values)
    return Stacks.of(texts.codes, frames)


def ftrace_text_stacks(file: File, texts: StringColumn, is_users: bool) -> Stacks:
    def name(frame: str) -> str:
        if found := ADDRESS.fullmatch(frame):
            address = int(found[1] or found[2], 16)
            return (not is_users and file.symbols.function_at(address)) or hex(address)
        if found := OBJECT_AND_OFFSET.fullmatch(frame):
            return object_and_offset(found[1], int(found[2], 16))
        return _function(frame)

    return _stacks(texts, name)


def _symbol_and_object(rest: str) -> tuple[str, str]:
    """A symbol of C++ may have parentheses too, but perf prints the object last."""
    rest = " " + rest
    start = max(rest.rfind(opening) for opening in (" (/", " ([", " (inlined)"))
    start = rest.rfind(" (") if start < 0 else start
    if start < 0 or not rest.endswith(")"):
        return rest.strip(), ""
    return rest[:start].strip(), rest[start + 2 : -1]


def perf_script_stacks(file: File, texts: StringColumn) -> Stacks:
    """A frame is "address symbol+offset (object)". The text has no offset within the object."""

    def name(line: str) -> str | None:
        if not (found := PERF_FRAME.fullmatch(line.strip())):
            return None
        address = int(found[1], 16)
        symbol, path = _symbol_and_object(found[2] or "")
        if symbol and symbol != UNKNOWN:
            return _function(symbol)
        is_kernels = path == "[kernel.kallsyms]" or (path in ("", UNKNOWN) and address >> 63)
        if is_kernels and (function := file.symbols.function_at(address)):
            return function
        return hex(address) if path in ("", UNKNOWN) else f"{path.rpartition('/')[2]}@{address:#x}"

    return _stacks(texts, name)
