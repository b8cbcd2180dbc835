"""The files that name a trace's addresses: the user's, and those that provably fit."""

import errno
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ksharkpy.errors import DamagedTraceError, FormatError
from ksharkpy.files import content
from ksharkpy.files.binaries import Binary
from ksharkpy.files.kallsyms import has_symbols
from ksharkpy.files.mappings import Mapping
from ksharkpy.files.origins import Origin, origin_of
from ksharkpy.util.arguments import AnyPath, absolute_path, listed
from ksharkpy.util.forks import cached_property

BUILD_ID_FOLDERS = ("~/.debug", "/usr/lib/debug")
"""perf keeps copies of what it has recorded in the first, and distributions use the second."""


def _read_kallsyms(origin: Origin) -> bytes:
    path = Path(origin.path)
    if not origin.copy and not path.is_file():
        raise FormatError(f"{origin.path}: kallsyms= takes a copy of /proc/kallsyms, not this")
    try:
        with content.unwrapped(content.as_given(origin, False), False).reader() as file:
            text = file.read().removeprefix(b"\xef\xbb\xbf").replace(b"\r", b"")
    except DamagedTraceError as error:
        error._advice = "Copy /proc/kallsyms again."
        raise
    if not has_symbols(text):
        raise FormatError(
            f"{origin.path}: this has no symbols with addresses. Copy /proc/kallsyms as root, "
            "as other users get zeros."
        )
    return text


class SymbolFiles:
    """This has the arguments `kallsyms` and `symbols` of `open`. It pickles as their paths."""

    def __init__(self, kallsyms: Origin | None = None, paths: tuple[str, ...] = ()) -> None:
        self.kallsyms = kallsyms
        self.paths = paths
        self.kallsyms_text = _read_kallsyms(kallsyms) if kallsyms else b""

    @classmethod
    def given(
        cls, kallsyms: AnyPath | None, symbols: AnyPath | Iterable[AnyPath] | None
    ) -> "SymbolFiles":
        paths = () if symbols is None else tuple(map(absolute_path, listed(symbols)))
        for path in paths:
            if not Path(path).exists():
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path)
            if not Path(path).is_dir() and not Binary.at(path):
                raise FormatError(f"{path}: symbols= takes ELF files and folders, and this is none")
        return cls(None if kallsyms is None else origin_of(kallsyms), paths)

    def __reduce__(self) -> tuple[Any, ...]:
        return SymbolFiles, (self.kallsyms, self.paths)

    def _given_files(self) -> Iterator[str]:
        for path in self.paths:
            if not Path(path).is_dir():
                yield path
            for folder, _, names in os.walk(path):
                yield from (str(Path(folder, name)) for name in sorted(names))

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        by_name = defaultdict(list)
        for path in self._given_files():
            by_name[Path(path).name].append(path)
        return by_name

    @cached_property
    def _by_build_id(self) -> dict[bytes, list[Binary]]:
        by_build_id = defaultdict(list)
        for paths in self._by_name.values():
            for binary in filter(None, map(Binary.at, paths)):
                by_build_id[binary.build_id].append(binary)
        return by_build_id

    def with_build_id(self, build_id: bytes, recorded_path: str = "") -> list[Binary]:
        """Find the files of one build, wherever they are."""
        paths = [recorded_path] if recorded_path.startswith("/") else []
        digits = build_id.hex()
        for folder in BUILD_ID_FOLDERS:
            for padded in {digits, digits.ljust(40, "0")}:
                stem = f"{absolute_path(folder)}/.build-id/{padded[:2]}/{padded[2:]}"
                paths += [stem + ending for ending in (".debug", "/elf", "/debug", "/vdso")]
        found = [each for each in map(Binary.at, paths) if each and each.build_id == build_id]
        return self._by_build_id.get(build_id, []) + found

    def _named(self, path: str) -> list[Binary]:
        """Find the user's file of this name. If they gave several builds, the folders decide."""
        candidates = self._by_name.get(path.rpartition("/")[2], [])
        candidates = [each for each in candidates if each.endswith(path)] or candidates
        found = list(filter(None, map(Binary.at, candidates)))
        builds = {each.build_id or Path(each.path).resolve() for each in found}
        if len(builds) != 1:
            return []
        return self.with_build_id(found[0].build_id) if found[0].build_id else found

    def binaries_of(self, mapping: Mapping) -> list[Binary]:
        """Find the files of a mapped object. Without a build id, only the user's are trusted."""
        if mapping.build_id:
            return self.with_build_id(mapping.build_id, mapping.path)
        return self._named(mapping.path)
