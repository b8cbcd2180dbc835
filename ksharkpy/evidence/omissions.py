"""What one buffer leaves out, for `Trace.health`."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np

from ksharkpy.algebra.gaps import united
from ksharkpy.errors import DamagedTraceError, FileChangedError, MissingFieldError
from ksharkpy.evidence.coverage import LONGEST_EDGE_SHARE, Coverage
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.scheduler_events import SWITCH
from ksharkpy.load.events import load_tables
from ksharkpy.load.parts import PART_ROWS, in_parts
from ksharkpy.load.stream_stats import StreamStats
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.times import NANOSECONDS

PIDS = ["prev_pid", "next_pid"]
RECORDS_SAMPLED = 200_000


def _seems_complete(timeline: Timeline, stats: StreamStats) -> bool:
    """Whether all CPUs have records from start to end, and a sample has no broken chain."""
    [stream] = timeline.streams
    firsts, lasts = stats.cpus["first_ts"], stats.cpus["last_ts"]
    first, length = int(firsts.min()), int(lasts.max()) - int(firsts.min())
    shortest = (lasts.astype(float) - firsts).min()
    if len(firsts) < stream.facts["cpu_count"] or shortest < (1 - LONGEST_EDGE_SHARE) * length:
        return False
    middle, reach = first + length // 2, length * RECORDS_SAMPLED // stats.events.total() // 2
    sample = load_tables(timeline.window(middle - reach, middle + reach), {SWITCH: PIDS})[SWITCH]
    sample = sample[np.argsort(sample["common_cpu"], kind="stable")]
    is_broken = sample["next_pid"][:-1] != sample["prev_pid"][1:]
    return len(sample) > 0 and not (is_broken & (np.diff(sample["common_cpu"]) == 0)).any()


def _coverage(stream: OpenStream, stats: StreamStats) -> Coverage | None:
    timeline = Timeline((OpenStream(stream.file, stream.index),))
    machine = MachineEvents(timeline, [0])
    is_large = stats.events.total() > 2 * RECORDS_SAMPLED
    if is_large and stream.file.format == "trace.dat" and _seems_complete(timeline, stats):
        return None
    with in_parts(PART_ROWS):
        machine.load({SWITCH: FieldSpec(tuple(PIDS))})
    return machine.coverage if machine.events else None


def omissions_of(stream: OpenStream, stats: StreamStats) -> list[str]:
    """Phrases, as in the caption of an analysis. Without switches, only the header can tell."""
    if stats.events[SWITCH] and stream.facts["unit"] == NANOSECONDS:
        try:
            with suppress(MissingFieldError):
                found = _coverage(stream, stats)
                return found.notes() if found else []
        except FileChangedError:
            raise
        except DamagedTraceError:
            pass  # It is raised to whoever reads those fields.
    facts: Mapping[str, Any] = stream.facts
    notes = Coverage(united([]), missing_cpus=facts["unrecorded_cpus"]).notes()
    if facts["follows_tasks"]:
        notes.append("the recording is filtered to some tasks")
    return notes
