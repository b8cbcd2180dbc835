from collections.abc import Callable
from typing import TypeAlias, TypedDict, final, type_check_only

_Input: TypeAlias = tuple[Source, int]
_Progress: TypeAlias = Callable[[int, int], object] | None
_Damage: TypeAlias = tuple[int, int, str]

api: object
kernels: str
"""Which form of the per-row loops runs: "AVX-512" or "portable"."""

@type_check_only
class StreamFacts(TypedDict):
    buffer: str
    clock: str
    unit: str
    cpu_count: int
    size: int
    unmarked_losses: int

@final
class Memory:
    """The engine's memory behind one array."""

    def __buffer__(self, flags: int, /) -> memoryview: ...

@final
class Source:
    """An open trace file. It closes when the last reference goes."""

    def format(self) -> str: ...
    def streams(self) -> list[StreamFacts]: ...
    def events(self) -> list[tuple[int, str]]:
        """The id and "system/name" of each event that the file describes."""

    def damage(self) -> list[_Damage]:
        """The offset, size and cause of the damage that opening found."""

def formats() -> list[str]: ...
def open(path: bytes, format: str | None, salvage: bool, threads: int, /) -> Source: ...
def load_matrix(
    inputs: tuple[_Input, ...], wanted: int, threads: int, progress: _Progress, /
) -> list[Memory]:
    """One Memory for each of matrix.COLUMNS; empty unless its bit is set in `wanted`."""

def survey(
    input: _Input, threads: int, progress: _Progress, /
) -> tuple[bytes, bytes, list[_Damage]]:
    """Arrays of struct ks_cpu_summary and struct ks_loss, and the damage among the records."""
