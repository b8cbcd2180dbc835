"""What a Trace is made of: streams, and the transforms that their rows pass through."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from ksharkpy.errors import ClockError, MissingBufferError
from ksharkpy.files.catalog import Catalog, translation, unite
from ksharkpy.files.file import File
from ksharkpy.tables.table import Table
from ksharkpy.timeline.program import compile_filter
from ksharkpy.timeline.rules import Visibility
from ksharkpy.timeline.stream import OpenStream, Stream
from ksharkpy.util.forks import cached_property
from ksharkpy.util.times import NANOSECONDS


@dataclass(frozen=True, eq=False)
class RuleTransform:
    """A selection that follows a plugin, and so has to see what the plugin has rewritten."""

    streams: dict[int, Visibility]

    def moved(self, first_id: int) -> "RuleTransform":
        return RuleTransform({first_id + i: each for i, each in self.streams.items()})


@dataclass(frozen=True, eq=False)
class PluginTransform:
    """A plugin always sees the ids and times of the trace it was added to, even after a merge."""

    function: Callable[[Table], object]
    origin: "Timeline"
    stream_ids: tuple[int, ...]
    """The plugin applies to these streams, which are numbered as in the origin."""
    first_id: int = 0
    """This is the id that the origin's first stream has in the present trace."""

    def moved(self, first_id: int) -> "PluginTransform":
        return replace(self, first_id=self.first_id + first_id)


Transform: TypeAlias = RuleTransform | PluginTransform


@dataclass(frozen=True)
class Timeline:
    streams: tuple[OpenStream, ...]
    """A stream's id is its place here."""
    transforms: tuple[Transform, ...] = ()
    """Plugins, and the selections that follow them."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Timeline, (self.streams, self.transforms)

    @cached_property
    def files(self) -> list[File]:
        return list(dict.fromkeys(stream.file for stream in self.streams))

    @property
    def label(self) -> str:
        """This names the files in a message."""
        more = len({file.source for file in self.files}) - 1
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
        """Give a copy in which each stream has the visibility that `change` returns for it."""
        streams = tuple(replace(stream, visibility=change(stream)) for stream in self.streams)
        narrowed = Timeline(streams, self.transforms)
        if "catalog" in vars(self):
            vars(narrowed)["catalog"] = self.catalog
        return narrowed

    def window(self, start: int | None, end: int | None) -> "Timeline":
        """Keep only the records from `start` to just before `end`. None leaves a side open."""
        return self.narrowed(lambda stream: stream.visibility.within(*stream.own_times(start, end)))

    def machines(self, stream_ids: Iterable[int] | None = None) -> dict[int, list[int]]:
        """Group these streams, or all, by the computer that recorded them, under its first stream.

        The buffers of one opened file are one machine, unless their clock offsets differ.
        """
        groups: dict[tuple[File, int], list[int]] = {}
        for stream_id in range(len(self.streams)) if stream_ids is None else stream_ids:
            stream = self.streams[stream_id]
            groups.setdefault((stream.file, stream.clock_offset), []).append(stream_id)
        return {group[0]: group for group in groups.values()}

    def whole_visibility(self, stream_id: int) -> Visibility:
        """Join a stream's own rules with those after its plugins, for work that runs no plugin."""
        visibility = self.streams[stream_id].visibility
        for transform in self.transforms:
            if isinstance(transform, RuleTransform) and stream_id in transform.streams:
                visibility = visibility.also(*transform.streams[stream_id].rules)
        return visibility

    @cached_property
    def unfiltered(self) -> "Timeline":
        """This is the same timeline with every record as it was recorded: no view, no plugin."""
        return Timeline(tuple(replace(stream, visibility=Visibility()) for stream in self.streams))

    @property
    def is_view(self) -> bool:
        return self != self.unfiltered

    def inputs(self, unites_ids: bool = False) -> tuple[Any, ...]:
        """Describe the streams to the engine. Event ids stay per file, unless `unites_ids`."""
        unites_ids = unites_ids and len(self.files) > 1
        return tuple(
            (
                stream.handle,
                stream.clock_offset,
                _filter_of(stream),
                translation(stream.file.catalog, self.catalog) if unites_ids else b"",
            )
            for stream in self.streams
        )

    def start(self) -> int:
        """Find the time of the first record that counts nanoseconds, whatever a view hides."""
        streams = [stream for stream in self.streams if stream.facts["unit"] == NANOSECONDS]
        firsts = [span[0] + stream.clock_offset for stream in streams if (span := stream.span())]
        return min(firsts, default=0)

    @property
    def has_stamps(self) -> bool:
        """This is False for a text whose records have only their order."""
        return all(stream.facts["clock"] != "none" for stream in self.streams)

    def require_stamps(self) -> None:
        if not self.has_stamps:
            raise ClockError(
                f"{self.label}: the records have no time stamps. Print a function graph with the "
                "trace option funcgraph-abstime."
            )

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


def _filter_of(stream: OpenStream) -> tuple[Any, ...] | None:
    """A stream that hides nothing needs no catalog, which takes a millisecond to build."""
    if stream.visibility == Visibility():
        return None
    return compile_filter(stream.visibility, stream.file.catalog)
