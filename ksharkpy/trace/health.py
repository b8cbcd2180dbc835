"""What a trace is missing, and how far it can be trusted."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import UNREAD
from ksharkpy.evidence.omissions import omissions_of
from ksharkpy.load import parts
from ksharkpy.load.columns import truncated_offsets
from ksharkpy.load.stream_stats import StreamStats, losses, on_timeline, stats_of
from ksharkpy.report.info import unprinted_offsets
from ksharkpy.tables.table import Table
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.forks import cached_property
from ksharkpy.util.text import counted, printable

DAMAGE_SHOWN = 10
TRUNCATED = "the record at this offset is left out of its table: a field reaches outside it"


@dataclass(frozen=True)
class Damage:
    """A Damage describes bytes of a file that could not be used. `Health.damage` lists them."""

    path: str
    """This is the path of the file."""
    offset: int
    """The damage starts at this byte."""
    size: int
    """This is the number of damaged bytes, or 0 where it is not known."""
    cause: str
    """This says what is wrong there."""

    def __str__(self) -> str:
        extent = f" ({counted(self.size, 'byte')})" if self.size else ""
        return printable(f"{self.path}, byte offset {self.offset}{extent}: {self.cause}")


@dataclass(frozen=True, repr=False, eq=False)
class Health:
    """A Health says what a trace lacks. `Trace.health` makes one. Print it for a summary."""

    clocks: dict[int, str]
    """This maps each stream's id to the name of its clock."""
    cpus: Table
    """This has a row for each CPU with records.

    Its columns are `cpu`, `records`, `first_ts`, `last_ts`, `backward_stamps` and, with several
    streams, `stream`.
    """
    events: dict[str, int]
    """This counts the records of each "system/name" that has any, with the most frequent first."""
    losses: Table
    """This is the table of gaps that `Trace.lost` gives, for the whole streams."""
    unmarked_losses: int
    """This counts the events that the kernel reported as dropped without marking a gap."""
    shortfall: int
    """The kernel counted so many more records than the files have, on CPUs without a gap."""
    damage: tuple[Damage, ...]
    """These are the places in the files that could not be used."""
    unparsed_lines: dict[str, NDArray[np.int64]]
    """This maps the path of a text file to the numbers of its lines that were not understood."""
    omissions: tuple[str, ...]
    """These say whether the records show a filter on tasks, or CPUs that were not recorded."""
    unread: dict[str, int]
    """This counts the packets of a Perfetto trace that hold other data than ftrace's, by kind."""
    _timeline: Timeline

    @cached_property
    def unprinted(self) -> tuple[tuple[int, int], ...]:
        """This lists the stream and offset of each record that libtraceevent cannot print.

        The first use prints every record, which takes as long as a report. Such a record shows
        its raw fields and loses nothing, so it has no bearing on `ok`.
        """
        return tuple(
            (stream_id, offset)
            for stream_id, stream in enumerate(self._timeline.streams)
            for part in parts.of_whole_stream(stream)
            for offset in unprinted_offsets(part)
        )

    @property
    def records(self) -> int:
        """This is the number of records in all streams."""
        return int(self.cpus["records"].sum())

    @property
    def gaps(self) -> int:
        """This is the number of places where events were lost."""
        return len(self.losses)

    @property
    def lost_events(self) -> int:
        """At least this many events were lost. A gap of unknown size adds nothing to the count."""
        counts = self.losses["count"]
        return sum(map(int, counts[counts > 0])) + self.unmarked_losses

    @property
    def backward_stamps(self) -> int:
        """This counts the records that are earlier than the one before them on their CPU."""
        return int(self.cpus["backward_stamps"].sum())

    @property
    def ok(self) -> bool:
        """This is True if nothing is lost, filtered out, damaged, unparsed or out of order."""
        return not self.findings()

    def findings(self) -> list[str]:
        """Say what is wrong with the trace.

        :return: A line of text for each kind of trouble. The list is empty if `ok` is True.

        >>> ks.open(ks.sample("syscalls")).health().findings()
        ['lost: at least 1,994 events, with 9 gaps']
        """
        findings = []
        if self.gaps or self.unmarked_losses:
            is_exact = bool((self.losses["count"] >= 0).all())
            number = f"{'' if is_exact else 'at least '}{counted(self.lost_events, 'event')}"
            findings.append(
                f"lost: {number if self.lost_events else 'an unknown number of events'}, "
                f"with {counted(self.gaps, 'gap')}"
                + (
                    f" and {self.unmarked_losses:,} at unknown times"
                    if self.unmarked_losses
                    else ""
                )
            )
        findings += [f"incomplete: {printable(each)}" for each in self.omissions]
        if self.shortfall:
            findings.append(
                f"missing: the kernel counted {counted(self.shortfall, 'record')} that the file "
                "lacks, as after damage or `trace-cmd split`"
            )
        if self.backward_stamps:
            findings.append(f"time runs backwards at {counted(self.backward_stamps, 'record')}")
        findings += [f"damage: {damage}" for damage in self.damage[:DAMAGE_SHOWN]]
        if len(self.damage) > DAMAGE_SHOWN:
            findings.append(f"damage: {len(self.damage) - DAMAGE_SHOWN:,} more, in .damage")
        for path, lines in self.unparsed_lines.items():
            shown = ", ".join(map(str, lines[:DAMAGE_SHOWN]))
            if len(lines) > DAMAGE_SHOWN:
                shown += ", ..."
            findings.append(
                f"unparsed: {counted(len(lines), 'line')} of {printable(path)}: line {shown}"
            )
        return findings

    def __repr__(self) -> str:
        clocks = printable(", ".join(dict.fromkeys(self.clocks.values())))
        heading = f"{counted(self.records, 'record')}, clock {clocks}"
        findings = self.findings() or ["healthy: every record is there, in order"]
        if self.unread:
            kinds = ", ".join(f"{count:,} {kind}" for kind, count in self.unread.items())
            findings.append(f"not read: {counted(sum(self.unread.values()), 'packet')}: {kinds}")
        return "\n".join([heading, *findings, repr(self.cpus).partition("\n")[2]])


def _damage(stream: OpenStream, stats: StreamStats) -> list[Damage]:
    """List a stream's damage.

    Truncated records count only with salvage. Without it, reading their fields raises an error.
    """
    damage = [Damage(stream.file.path, *entry) for entry in stats.damage]
    if stream.file.salvage:
        for part in parts.of_whole_stream(stream):
            damage += [Damage(stream.file.path, at, 0, TRUNCATED) for at in truncated_offsets(part)]
    return damage


def _omissions(timeline: Timeline, stats: list[StreamStats]) -> tuple[str, ...]:
    found = [
        omissions_of(stream, each) for stream, each in zip(timeline.streams, stats, strict=True)
    ]
    if len(found) == 1:
        return tuple(found[0])
    return tuple(f"in stream {n} {note}" for n, notes in enumerate(found) for note in notes)


def _unread(timeline: Timeline) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for source in dict.fromkeys(file.source for file in timeline.files):
        for kind, count in np.frombuffer(source.unread(), UNREAD).tolist():
            counts[kind.decode()] += count
    return dict(counts.most_common())


def examine(timeline: Timeline) -> Health:
    streams = timeline.streams
    stats = [stats_of(stream) for stream in streams]
    return Health(
        clocks={stream_id: stream.facts["clock"] for stream_id, stream in enumerate(streams)},
        cpus=on_timeline(timeline, [each.cpus for each in stats], ["first_ts", "last_ts"]),
        events=dict(sum((each.events for each in stats), Counter[str]()).most_common()),
        losses=losses(timeline, [each.gaps for each in stats]),
        unmarked_losses=sum(stream.facts["unmarked_losses"] for stream in streams),
        shortfall=sum(each.shortfall for each in stats),
        damage=tuple(dict.fromkeys(chain.from_iterable(map(_damage, streams, stats)))),
        unparsed_lines={
            file.path: np.frombuffer(lines, np.int64)
            for file in timeline.files
            if (lines := file.source.unparsed_lines())
        },
        omissions=_omissions(timeline, stats),
        unread=_unread(timeline),
        _timeline=timeline.unfiltered,
    )
