"""One buffer of one file."""

from collections.abc import Sequence
from dataclasses import dataclass

from ksharkpy import _engine
from ksharkpy.errors import ClockError

NANOSECONDS = "ns"


@dataclass(frozen=True)
class Stream:
    """A source of records, with a clock of its own."""

    id: int
    """Its value in the `stream` column."""
    path: str
    format: str
    buffer: str
    """The instance's name; "" is the top buffer."""
    clock: str
    """As the file names it, or "unknown" where the kernel's statistics prove that name wrong."""
    unit: str
    """What `ts` counts: "ns", or a name for the clock's own ticks."""
    cpu_count: int
    clock_offset: int = 0


@dataclass(frozen=True)
class OpenStream:
    """A stream with the engine's handle on it."""

    public: Stream
    source: _engine.Source
    index: int
    is_empty: bool
    unmarked_losses: int

    @property
    def input(self) -> tuple[_engine.Source, int]:
        return self.source, self.index


def require_one_unit(streams: Sequence[OpenStream]) -> None:
    """Raise ClockError unless the streams' times can be compared."""
    filled = [stream.public for stream in streams if not stream.is_empty]
    by_unit: dict[str, list[str]] = {}
    for stream in filled:
        by_unit.setdefault(stream.unit, []).append(stream.buffer)
    if len(by_unit) <= 1:
        return
    clocks = ", ".join(
        f"{stream.buffer!r} has clock {stream.clock} "
        f"({'nanoseconds' if stream.unit == NANOSECONDS else 'ticks'})"
        for stream in filled
    )
    choices = " or ".join(f"buffers={names!r}" for names in by_unit.values())
    raise ClockError(
        f"{filled[0].path}: the buffers' clocks count different units, so their records cannot be "
        f"put in one order: {clocks}. Open them apart, with {choices}."
    )
