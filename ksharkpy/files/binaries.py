"""One ELF file: its build id, its segments and its functions."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.files.mappings import comparable_build_id
from ksharkpy.util.forks import cached_property
from ksharkpy.util.text import decode

ELF_MAGIC = b"\x7fELF"
SMALLEST_FILE = 52
LONGEST_NOTES = 1 << 16
LONGEST_NAME = 1 << 14
EXECUTABLE_SEGMENT = 1
EXECUTABLE_SECTION = 4
NO_TYPE, FUNCTION, INDIRECT_FUNCTION = 0, 2, 10
GLOBAL, WEAK = 1, 2
SYMBOL_LAYOUTS = {
    32: "name:u4 start:u4 size:u4 info:u1 other:u1 section:u2",
    64: "name:u4 info:u1 other:u1 section:u2 start:u8 size:u8",
}


class Segment(NamedTuple):
    offset: int
    address: int
    size: int
    is_code: bool


@contextmanager
def _regular_file(path: str) -> Iterator[IO[bytes]]:
    """Opening a device may act on it, and reading a pipe or a file of /proc may never end."""
    status = os.stat(path)  # noqa: PTH116 (Path would change the name)
    if not stat.S_ISREG(status.st_mode) or status.st_size < SMALLEST_FILE:
        raise OSError(f"{path} is no regular file")
    with open(path, "rb", opener=lambda name, flags: os.open(name, flags | os.O_NONBLOCK)) as file:
        if not os.path.samestat(status, os.fstat(file.fileno())):
            raise OSError(f"{path} has been replaced")
        yield file


def _read(file: IO[bytes], offset: int, size: int) -> bytes:
    if offset + size > os.fstat(file.fileno()).st_size:
        raise ValueError("a part of the file lies past its end")
    file.seek(offset)
    return file.read(size)


def _headers(file: IO[bytes], layout: Any, offset: int, count: int) -> list[Any]:
    size = layout.sizeof()
    table = _read(file, offset, count * size)
    return [layout.parse(table[start : start + size]) for start in range(0, len(table), size)]


def demangled(name: str) -> str:
    """Give a name of C++ or Rust as perf does: without its parameters or its hash."""
    if not name.startswith(("_Z", "_R")):
        return name
    from multi_demangle import DemangleOptions, demangle_symbol  # type: ignore[import-untyped]

    return str(demangle_symbol(name, options=DemangleOptions.name_only()))


class Binary:
    """The headers are read at once, and the symbols when the first name is asked for."""

    def __init__(self, path: str, file: IO[bytes]) -> None:
        from elftools.elf.elffile import ELFFile
        from elftools.elf.notes import iter_notes

        elf = ELFFile(file)
        self.path = path
        self._status = os.fstat(file.fileno())
        self._is_thumb = elf["e_machine"] == "EM_ARM"
        order = "<" if elf.little_endian else ">"
        members = (each.split(":") for each in SYMBOL_LAYOUTS[elf.elfclass].split())
        self._symbol_type = np.dtype([(name, order + code) for name, code in members])
        self._sections = _headers(file, elf.structs.Elf_Shdr, elf["e_shoff"], elf["e_shnum"])
        programs = _headers(file, elf.structs.Elf_Phdr, elf["e_phoff"], elf["e_phnum"])
        self.segments = [
            Segment(
                each.p_offset, each.p_vaddr, each.p_memsz, bool(each.p_flags & EXECUTABLE_SEGMENT)
            )
            for each in programs
            if each.p_type == "PT_LOAD"
        ]
        self.has_code = not any(
            each.sh_flags & EXECUTABLE_SECTION and each.sh_type == "SHT_NOBITS"
            for each in self._sections
        )
        """A file of debug information has none, and its segments' offsets mean nothing."""
        self.has_all_symbols = any(each.sh_type == "SHT_SYMTAB" for each in self._sections)
        notes = [(s.sh_offset, s.sh_size) for s in self._sections if s.sh_type == "SHT_NOTE"]
        notes = notes or [(p.p_offset, p.p_filesz) for p in programs if p.p_type == "PT_NOTE"]
        build_ids = (
            bytes.fromhex(note["n_desc"])
            for offset, size in notes[:16]
            for note in iter_notes(elf, offset, min(size, LONGEST_NOTES))
            if note["n_type"] == "NT_GNU_BUILD_ID" and note["n_name"] == "GNU"
        )
        self.build_id = comparable_build_id(next(build_ids, b""))

    @classmethod
    def at(cls, path: str) -> "Binary | None":
        """Give None unless the path is a regular file of sound ELF."""
        try:
            with _regular_file(path) as file:
                return cls(path, file) if file.read(len(ELF_MAGIC)) == ELF_MAGIC else None
        except ImportError:
            raise
        except Exception:  # the library raises many kinds on a damaged file
            return None

    def _read_symbols(self) -> tuple[NDArray[Any], bytes]:
        wanted = "SHT_SYMTAB" if self.has_all_symbols else "SHT_DYNSYM"
        try:
            table = next(each for each in self._sections if each.sh_type == wanted)
            strings = self._sections[table.sh_link]
            with _regular_file(self.path) as file:
                status = os.fstat(file.fileno())
                if (status.st_ino, status.st_mtime) == (self._status.st_ino, self._status.st_mtime):
                    entries = _read(file, table.sh_offset, table.sh_size)
                    names = _read(file, strings.sh_offset, strings.sh_size)
                    return np.frombuffer(entries, self._symbol_type), names
        except (StopIteration, IndexError, OSError, ValueError):
            pass
        return np.empty(0, self._symbol_type), b""

    @cached_property
    def _code_symbols(self) -> tuple[NDArray[Any], bytes]:
        """These are the symbols in sections of code, by address, and the text of their names."""
        symbols, names = self._read_symbols()
        code = [i for i, each in enumerate(self._sections) if each.sh_flags & EXECUTABLE_SECTION]
        kinds = symbols["info"] & 15
        symbols = symbols[
            np.isin(symbols["section"], code)
            & np.isin(kinds, [NO_TYPE, FUNCTION, INDIRECT_FUNCTION])
        ]
        if self._is_thumb:
            symbols["start"] -= symbols["start"] & 1
        return symbols[symbols["start"].argsort(kind="stable")], names

    def _name(self, symbol: Any) -> str:
        start = int(symbol["name"])
        return decode(self._code_symbols[1][start : start + LONGEST_NAME].partition(b"\0")[0])

    def code_symbols(self) -> Iterator[tuple[int, str]]:
        """List the address and name of each function and label."""
        return ((int(each["start"]), self._name(each)) for each in self._code_symbols[0])

    @cached_property
    def _functions(self) -> tuple[NDArray[Any], NDArray[np.uint64]]:
        symbols = self._code_symbols[0]
        symbols = symbols[(symbols["info"] & 15 != NO_TYPE) | (symbols["size"] > 0)]
        return symbols, symbols["start"].astype(np.uint64)

    def _function(self, first: int, end: int) -> tuple[str, int]:
        """Choose among the aliases of one address as perf does. Give its name and its end."""

        def rank(symbol: Any) -> tuple[Any, ...]:
            name, binding = self._name(symbol), symbol["info"] >> 4
            underscores = len(name) - len(name.lstrip("_"))
            return symbol["size"] > 0, binding != WEAK, binding == GLOBAL, -underscores, len(name)

        best = max(self._functions[0][first:end], key=rank)
        name = demangled(self._name(best).partition("@")[0])
        # Assembly may give no size. It then reaches to the next symbol, if all are listed.
        if best["size"] or not self.has_all_symbols:
            return name, int(best["start"]) + int(best["size"])
        section = self._sections[best["section"]]
        return name, section.sh_addr + section.sh_size

    def functions_at(self, addresses: NDArray[np.uint64]) -> list[str | None]:
        """Name the function at each of the file's own addresses, if there is one."""
        starts = self._functions[1]
        ends = starts.searchsorted(addresses, "right").tolist()
        found = {
            end: self._function(int(starts.searchsorted(starts[end - 1])), end) if end else ("", 0)
            for end in set(ends)
        }
        return [
            found[end][0] or None if address < found[end][1] else None
            for address, end in zip(addresses.tolist(), ends, strict=True)
        ]
