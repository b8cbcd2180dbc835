"""The names of system calls, for a kernel's own programs and for the 32-bit ones that it runs."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache

RAW_ENTER, RAW_EXIT = "raw_syscalls/sys_enter", "raw_syscalls/sys_exit"
EXECS = ("execve", "execveat")
FORKS = ("clone", "clone3", "fork", "vfork")
NEVER_RETURN = ("exit", "exit_group", "rt_sigreturn", "sigreturn")

_ARCHITECTURES = {
    r"i[3-6]86|x86": "i386",
    r"amd64|x86-64": "x86_64",
    r"aarch64.*": "arm64",
    r"armv\d.*": "arm",
    r"ppc64.*": "powerpc64",
    r"ppc": "powerpc",
}
"""From `uname -m` to the names of the system-calls package, where they differ."""
_COMPAT = {
    "x86_64": "i386",
    "arm64": "arm",
    "powerpc64": "powerpc",
    "riscv64": "riscv32",
    "s390x": "s390",
    "sparc64": "sparc",
}
"""The table of 32-bit programs, where it uses the same numbers for other calls."""
_APART = {"x86_64": ("x32",), "mips64": ("mips64n32", "mipso32")}
"""The tables of 32-bit programs whose numbers lie apart from the kernel's own."""


@dataclass(frozen=True)
class SyscallTables:
    """Names by number. Both tables are empty if the architecture is unknown."""

    arch: str = ""
    native: dict[int, str] = field(default_factory=dict)
    compat: dict[int, str] = field(default_factory=dict)

    def numbers(self, names: Collection[str]) -> list[int]:
        """The numbers that these calls have in either table."""
        return sorted({*numbers_in(self.native, names), *numbers_in(self.compat, names)})


def numbers_in(table: dict[int, str], names: Collection[str]) -> list[int]:
    return [number for number, name in table.items() if name in names]


@cache
def tables_for(arch: str | None, machine: str) -> SyscallTables:
    """`arch` is the caller's choice, and `machine` is what the file says."""
    import system_calls

    known = system_calls.syscalls()
    name = arch or machine
    name = next((own for usual, own in _ARCHITECTURES.items() if re.fullmatch(usual, name)), name)
    if name not in known.archs():
        if arch is not None:
            raise ValueError(f"there is no architecture {arch!r}; there are {known.archs()}")
        return SyscallTables()
    native: dict[int, str] = {}
    for each in (*_APART.get(name, ()), name):
        native |= known.load_reverse_arch_table(each)
    compat = known.load_reverse_arch_table(_COMPAT[name]) if name in _COMPAT else {}
    return SyscallTables(name, native, compat)
