"""What a trace is missing, and how far it can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ksharkpy import _engine
from ksharkpy.stream import OpenStream
from ksharkpy.table import Table
from ksharkpy.text import counted, printable
from ksharkpy.work import progress_bar, thread_count

# The members of struct ks_cpu_summary and struct ks_loss.
CPU_COLUMNS = ("cpu", "records", "first_ts", "last_ts", "backward_stamps")
LOSS_COLUMNS = ("ts", "cpu", "count")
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
    losses: Table
    """As `Trace.lost()`."""
    unmarked_losses: int
    """Events that the kernel counted as dropped, but left no gap for."""
    damage: tuple[Damage, ...]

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
        return not (self.gaps or self.unmarked_losses or self.backward_stamps or self.damage)

    def _findings(self) -> list[str]:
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
        return findings or ["healthy: every record is there, in order"]

    def __repr__(self) -> str:
        clocks = printable(", ".join(dict.fromkeys(self.clocks.values())))
        heading = f"{counted(self.records, 'record')}, clock {clocks}"
        return "\n".join([heading, *self._findings(), repr(self.cpus).partition("\n")[2]])


def _stack(parts: Sequence[bytes], names: Sequence[str]) -> Table:
    """One Table of the streams' structs, with a stream column if there are several."""
    blocks = [np.frombuffer(part, np.int64).reshape(-1, len(names)) for part in parts]
    columns = dict(zip(names, np.concatenate(blocks).T.copy(), strict=True))
    columns["cpu"] = columns["cpu"].astype(np.int32)
    if len(parts) > 1:
        columns["stream"] = np.arange(len(parts), dtype=np.int32).repeat(list(map(len, blocks)))
    return Table(columns)


def examine(streams: Sequence[OpenStream]) -> Health:
    cpus, losses = [], []
    damage: dict[Damage, None] = {}
    for stream in streams:
        with progress_bar(None, "checking") as report:
            summaries, gaps, found = _engine.survey(stream.input, thread_count(None), report)
        cpus.append(summaries)
        losses.append(gaps)
        for entry in stream.source.damage() + found:
            damage[Damage(stream.public.path, *entry)] = None
    lost = _stack(losses, LOSS_COLUMNS)
    tie_breakers = [lost[name] for name in ("cpu", "stream") if name in lost]
    return Health(
        clocks={stream.public.id: stream.public.clock for stream in streams},
        cpus=_stack(cpus, CPU_COLUMNS),
        losses=lost[np.lexsort([*tie_breakers, lost["ts"]])],
        unmarked_losses=sum(stream.unmarked_losses for stream in streams),
        damage=tuple(damage),
    )
