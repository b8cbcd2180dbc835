"""Texts in the form of /proc/kallsyms, and whether one from outside fits a recording."""

import re
import sys
from pathlib import Path

from ksharkpy.files.last_boot import ADDRESSES, SYMBOL_LINE
from ksharkpy.files.mappings import KERNEL_NAME, Mapping, comparable_build_id

RUNNING_SYMBOLS = Path("/proc/kallsyms")
RUNNING_NOTES = Path("/sys/kernel/notes")
LARGEST_KERNEL = 1 << 28
BUILD_ID_NOTE = (3).to_bytes(4, sys.byteorder) + b"GNU\0"


def has_symbols(kallsyms: bytes) -> bool:
    """A user without the right to see addresses gets zeros in their place."""
    return bool(re.search(rb"(?m)^0{0,15}[1-9a-fA-F][0-9a-fA-F]{0,15} [^aA\s] \S", kallsyms))


def address_of(kallsyms: bytes, name: str) -> int | None:
    ending = b" %b\n" % name.encode(errors="replace")
    place = (kallsyms if kallsyms.endswith(b"\n") else kallsyms + b"\n").find(ending)
    line = kallsyms[kallsyms.rfind(b"\n", 0, max(place, 0)) + 1 : max(place, 0)]
    found = re.fullmatch(rb"([0-9a-fA-F]{1,16}) \S", line)
    return int(found[1], 16) or None if found else None


def moved(kallsyms: bytes, shift: int) -> bytes:
    """Move the kernel's own symbols. Those of modules are left out, as each lay elsewhere."""
    return b"".join(
        b"%x%b\n" % ((int(address, 16) + shift) % ADDRESSES, rest)
        for address, rest, _, module in SYMBOL_LINE.findall(kallsyms)
        if not module and int(address, 16)
    )


def shift_to(kallsyms: bytes, kernel: Mapping) -> int | None:
    """Find how far from these symbols the recorded kernel lay, if both have a common point."""
    address = address_of(kallsyms, kernel.path.removeprefix(KERNEL_NAME) or "_text")
    return kernel.offset - address if address and kernel.offset else None


def has_size_of(kallsyms: bytes, kernel: Mapping, modules: list[Mapping], shift: int) -> bool:
    """perf ends the kernel's mapping at one of two symbols, at the first module, or far off."""
    code, data = (address_of(kallsyms, name) for name in ("_etext", "_edata"))
    end = kernel.start + kernel.size
    if not code or any(each.start == end for each in modules) or kernel.size > LARGEST_KERNEL:
        return True
    return end - shift in (code, data) or (not data and end - shift > code)


def holds_strings(kallsyms: bytes, printk_formats: bytes) -> bool:
    """Tell whether the kernel's image holds any of the recording's constant strings."""
    start, end = address_of(kallsyms, "_stext"), address_of(kallsyms, "_end")
    strings = [int(each, 16) for each in re.findall(rb"(?m)^0x([0-9a-f]{1,16}) ", printk_formats)]
    if not (start and end and strings):
        return True
    start = address_of(kallsyms, "__start_rodata") or start
    end = address_of(kallsyms, "__end_rodata") or end
    return any(start <= each < end for each in strings)


def of_running_kernel(build_id: bytes) -> bytes:
    """Read this computer's symbols if it runs that very build, and lets us see them."""
    try:
        notes = RUNNING_NOTES.read_bytes()
        before, _, rest = notes.partition(BUILD_ID_NOTE)
        running = comparable_build_id(rest[: int.from_bytes(before[-4:], sys.byteorder)])
        return RUNNING_SYMBOLS.read_bytes() if running and running == build_id else b""
    except OSError:
        return b""
