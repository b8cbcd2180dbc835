"""What a trace is missing, and how far it can be trusted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ksharkpy import _engine
from ksharkpy.engine.work import progress_bar, thread_count
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.text import counted, printable

# The members of struct ks_cpu_summary and struct ks_loss.
CPU_COLUMNS = ("cpu", "records", "first_ts", "last_ts", "backward_stamps")
LOSS_COLUMNS = ("ts", "cpu", "count", "since", "records_before")
DAMAGE_SHOWN = 10


@dataclass(frozen=True)
class Damage:
    """Bytes of a file that could not be used."""

    path: str
    offset: int
    size: int
    """0 where it is not known."""
    cause: str

    def __str__(self) -> str:
        extent = f" ({counted(self.size, 'byte')})" if self.size else ""
        return printable(f"{self.path}, byte offset {self.offset}{extent}: {self.cause}")


@dataclass(frozen=True, repr=False, eq=False)
class Health:
    """What `Trace.health()` found. Print it for a summary."""

    clocks: dict[int, str]
    """Each stream's clock, by stream id."""
    cpus: Table
    """For each CPU with records: cpu, records, first_ts, last_ts, backward_stamps."""
    events: dict[str, int]
    """The number of records of each "system/name" that has any, the most first."""
    losses: Table
    """As `Trace.lost()`, for whole streams."""
    unmarked_losses: int
    """Events that the kernel counted as dropped, but left no gap for."""
    damage: tuple[Damage, ...]
    unprinted: tuple[tuple[int, int], ...]
    """The stream and offset of records that libtraceevent has failed to print so far."""
    unparsed_lines: dict[str, NDArray[np.int64]]
    """By path, the numbers of a text's lines that are no record, header or continuation."""

    @property
    def records(self) -> int:
        return int(self.cpus["records"].sum())

    @property
    def gaps(self) -> int:
        return len(self.losses)

    @property
    def lost_events(self) -> int:
        """The least number lost: a gap of unknown size adds nothing."""
        counts = self.losses["count"]
        return sum(map(int, counts[counts > 0])) + self.unmarked_losses

    @property
    def backward_stamps(self) -> int:
        """Records that are earlier than the one before them on their CPU."""
        return int(self.cpus["backward_stamps"].sum())

    @property
    def ok(self) -> bool:
        """Whether nothing is lost, damaged or out of order."""
        return not self.findings()

    def findings(self) -> list[str]:
        """A line for each thing that is wrong."""
        findings = []
        if self.gaps or self.unmarked_losses:
            is_exact = bool((self.losses["count"] >= 0).all())
            findings.append(
                f"lost: {'' if is_exact else 'at least '}{counted(self.lost_events, 'event')}, "
                f"with {counted(self.gaps, 'gap')}"
                + (
                    f" and {self.unmarked_losses:,} at unknown times"
                    if self.unmarked_losses
                    else ""
                )
            )
        if self.backward_stamps:
            findings.append(f"time runs backwards at {counted(self.backward_stamps, 'record')}")
        findings += [f"damage: {damage}" for damage in self.damage[:DAMAGE_SHOWN]]
        if len(self.damage) > DAMAGE_SHOWN:
            findings.append(f"damage: {len(self.damage) - DAMAGE_SHOWN:,} more, in .damage")
        for path, lines in self.unparsed_lines.items():
            shown = ", ".join(map(str, lines[:DAMAGE_SHOWN])) + ", ..." * (
                len(lines) > DAMAGE_SHOWN
            )
            findings.append(
                f"unparsed: {counted(len(lines), 'line')} of {printable(path)}: line {shown}"
            )
        if self.unprinted:
            findings.append(
                f"libtraceevent crashed or failed on {counted(len(self.unprinted), 'record')}, "
                "which show their raw fields; .unprinted lists them"
            )
        return findings

    def __repr__(self) -> str:
        clocks = printable(", ".join(dict.fromkeys(self.clocks.values())))
        heading = f"{counted(self.records, 'record')}, clock {clocks}"
        findings = self.findings() or ["healthy: every record is there, in order"]
        return "\n".join([heading, *findings, repr(self.cpus).partition("\n")[2]])


def _table(structs: bytes, names: Sequence[str]) -> Table:
    table = Table(
        dict(
            zip(
                names,
                np.frombuffer(structs, np.int64).reshape(-1, len(names)).T.copy(),
                strict=True,
            )
        )
    )
    table["cpu"] = table["cpu"].astype(np.int32)
    return table


def _survey(stream: OpenStream) -> tuple[Table, Table, Counter[str], list[Damage]]:
    """Its CPUs and its gaps, before the clock offset, its events and its damage."""
    with progress_bar(None, "checking") as report:
        cpus, gaps, by_id, found = _engine.survey(stream.handle, thread_count(None), report)
    counts = np.frombuffer(by_id, np.int64)
    events: Counter[str] = Counter()
    for event_id in np.flatnonzero(counts).tolist():
        events[stream.file.catalog.any_name(event_id)] += int(counts[event_id])
    found += [
        (
            offset,
            0,
            "the record at this offset is left out of its table: a field reaches outside it",
        )
        for index, offset in sorted(stream.file.misfits)
        if index == stream.index
    ]
    damage = [Damage(stream.file.path, *entry) for entry in stream.file.source.damage() + found]
    return _table(cpus, CPU_COLUMNS), _table(gaps, LOSS_COLUMNS), events, damage


def _on_timeline(timeline: Timeline, tables: Sequence[Table], times: Sequence[str]) -> Table:
    """One table of each stream's, with the clock offsets added to the columns in `times`."""
    for stream_id, (stream, table) in enumerate(zip(timeline.streams, tables, strict=True)):
        for name in times:
            table[name] = table[name] + stream.clock_offset
        if len(tables) > 1:
            table["stream"] = np.full(len(table), stream_id, np.int32)
    return stack(tables)


def _losses(timeline: Timeline, gaps: Sequence[Table]) -> Table:
    lost = _on_timeline(timeline, [table[["ts", "cpu", "count"]] for table in gaps], ["ts"])
    return lost[np.lexsort([lost[name] for name in ("cpu", "stream", "ts") if name in lost])]


def gaps_of(stream: OpenStream) -> Table:
    """With LOSS_COLUMNS, before the clock offset."""
    return _survey(stream)[1] if stream.has_gaps() else _table(b"", LOSS_COLUMNS)


def visible_gaps(stream: OpenStream) -> Table:
    """Those of `gaps_of` that touch the CPUs and the time that the stream shows."""
    shown = stream.visibility
    if shown.hides_all:
        return _table(b"", LOSS_COLUMNS)
    gaps = gaps_of(stream)
    on_cpus = np.isin(gaps["cpu"], shown.shown_cpus(np.unique(gaps["cpu"]).tolist()))
    return gaps[
        np.flatnonzero(on_cpus & (gaps["ts"] >= shown.first) & (gaps["since"] <= shown.last))
    ]


def visible_losses(timeline: Timeline) -> Table:
    return _losses(timeline, [visible_gaps(stream) for stream in timeline.streams])


def examine(timeline: Timeline) -> Health:
    streams = timeline.streams
    cpus, gaps, events, damage = zip(*map(_survey, streams), strict=True)
    return Health(
        clocks={stream_id: stream.facts["clock"] for stream_id, stream in enumerate(streams)},
        cpus=_on_timeline(timeline, cpus, ["first_ts", "last_ts"]),
        events=dict(sum(events, Counter[str]()).most_common()),
        losses=_losses(timeline, gaps),
        unmarked_losses=sum(stream.facts["unmarked_losses"] for stream in streams),
        damage=tuple(dict.fromkeys(entry for each in damage for entry in each)),
        unprinted=tuple(
            (stream_id, offset)
            for stream_id, stream in enumerate(streams)
            for index, offset in sorted(stream.file.unprinted)
            if index == stream.index
        ),
        unparsed_lines={
            file.path: np.frombuffer(lines, np.int64)
            for file in timeline.files
            if (lines := file.source.unparsed_lines())
        },
    )
