"""What a Trace is made of: streams, and the transforms that their rows pass through."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ksharkpy.errors import ClockError, MissingBufferError
from ksharkpy.files.catalog import Catalog, translation, unite
from ksharkpy.files.file import File
from ksharkpy.timeline.program import compile_filter
from ksharkpy.timeline.rules import Visibility
from ksharkpy.timeline.stream import OpenStream, Stream
from ksharkpy.util.times import NANOSECONDS

if TYPE_CHECKING:
    from ksharkpy.load.transforms import Transform


@dataclass(frozen=True)
class Timeline:
    streams: tuple[OpenStream, ...]
    """A stream's id is its place here."""
    transforms: tuple["Transform", ...] = ()
    """Plugins, and the selections that follow them."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Timeline, (self.streams, self.transforms)

    @cached_property
    def files(self) -> list[File]:
        return list(dict.fromkeys(stream.file for stream in self.streams))

    @property
    def label(self) -> str:
        """What to call it in a message."""
        more = len(self.files) - 1
        return self.files[0].path + (f" and {more} more" if more else "")

    @cached_property
    def catalog(self) -> Catalog:
        return unite([file.catalog for file in self.files])

    def stream(self, stream_id: int) -> OpenStream:
        if stream_id not in range(len(self.streams)):
            raise MissingBufferError(
                f"{self.label}: there is no stream {stream_id!r}; "
                f"ids run to {len(self.streams) - 1}."
            )
        return self.streams[stream_id]

    def narrowed(self, change: Callable[[OpenStream], Visibility]) -> "Timeline":
        """With another visibility for each stream."""
        streams = tuple(replace(stream, visibility=change(stream)) for stream in self.streams)
        narrowed = Timeline(streams, self.transforms)
        if "catalog" in vars(self):
            vars(narrowed)["catalog"] = self.catalog
        return narrowed

    @cached_property
    def unfiltered(self) -> "Timeline":
        """With every record, as it was recorded."""
        return Timeline(tuple(replace(stream, visibility=Visibility()) for stream in self.streams))

    @property
    def is_view(self) -> bool:
        return self != self.unfiltered

    def inputs(self, unites_ids: bool = False) -> tuple[Any, ...]:
        """For the engine. Event ids stay each file's own, unless `unites_ids`."""
        unites_ids = unites_ids and len(self.files) > 1
        return tuple(
            (
                stream.handle,
                stream.clock_offset,
                compile_filter(stream.visibility, stream.file),
                translation(stream.file.catalog, self.catalog) if unites_ids else b"",
            )
            for stream in self.streams
        )

    def start(self) -> int:
        """The time of the first record that counts nanoseconds, whatever is hidden."""
        streams = [stream for stream in self.streams if stream.facts["unit"] == NANOSECONDS]
        firsts = [
            int(blocks[:, 0].min()) + stream.clock_offset
            for stream in streams
            if len(blocks := stream.block_index())
        ]
        return min(firsts, default=0)

    def require_one_unit(self) -> None:
        filled = [stream for stream in self.streams if stream.may_have_rows]
        by_unit: dict[str, list[str]] = {}
        for stream in filled:
            by_unit.setdefault(stream.facts["unit"], []).append(stream.facts["buffer"])
        if len(by_unit) <= 1:
            return
        is_one_file = len(self.files) == 1
        clocks = ", ".join(
            ("" if is_one_file else f"{stream.file.path} ")
            + f"{stream.facts['buffer']!r} has clock {stream.facts['clock']} "
            + ("(nanoseconds)" if stream.facts["unit"] == NANOSECONDS else "(ticks)")
            for stream in filled
        )
        choices = " or ".join(f"buffers={names!r}" for names in by_unit.values())
        remedy = (
            f"Open them apart, with {choices}."
            if is_one_file
            else "Record all with one clock: trace-cmd record -C mono."
        )
        raise ClockError(
            f"{self.label}: the buffers' clocks count different units, so their records cannot be "
            f"put in one order: {clocks}. {remedy}"
        )

    def describe(self) -> tuple[Stream, ...]:
        guests: dict[int, tuple[int, dict[int, int]]] = {}
        for stream_id, stream in enumerate(self.streams):
            for guest_id, cpu, pid in stream.file.facts["vcpus"]:
                host, threads = guests.setdefault(guest_id, (stream_id, {}))
                if host == stream_id:
                    threads[cpu] = pid
        return tuple(
            Stream(
                stream_id,
                stream.file.path,
                stream.file.format,
                stream.facts["buffer"],
                stream.facts["clock"],
                stream.facts["unit"],
                stream.facts["cpu_count"],
                stream.clock_offset,
                *guests.get(stream.file.facts["id"], (None, {})),
            )
            for stream_id, stream in enumerate(self.streams)
        )


def listed(values: Any) -> list[Any]:
    """For arguments that take one value or several."""
    return (
        list(values)
        if isinstance(values, Iterable) and not isinstance(values, str | bytes)
        else [values]
    )
