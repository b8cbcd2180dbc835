"""How many of a run's records are known to be missing, whatever spans they belonged to."""

from ksharkpy.load.stream_stats import visible_losses
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.trace.health import Health


def _percent(missing: int, present: int) -> float:
    return 100 * missing / (missing + present) if missing else 0.0


def _absent_from_texts(timeline: Timeline, health: Health) -> int:
    """Count the records that the headers of texts promise, and that the texts lack."""
    absent, cpus = 0, health.cpus
    for number, stream in enumerate(timeline.streams):
        own = cpus[cpus["stream"] == number] if "stream" in cpus else cpus
        absent += max(stream.facts["header_count"] - int(own["records"].sum()), 0)
    return absent


def missing_records(timeline: Timeline, health: Health) -> tuple[dict[int, float], float]:
    """Give the percentage that each CPU's shown gaps took, and that which has no known place.

    `timeline` is the run's view, and `health` is that of its whole streams.
    """
    by_cpu = {}
    unplaced = health.shortfall + _absent_from_texts(timeline, health)
    gaps = visible_losses(timeline) if health.gaps else health.losses
    for cpu in set(gaps["cpu"].tolist()):
        lost = gaps["count"][(gaps["cpu"] == cpu) & (gaps["count"] > 0)]
        present = health.cpus["records"][health.cpus["cpu"] == cpu]
        by_cpu[cpu] = _percent(sum(lost.tolist()), int(present.sum()))
    # These losses belong to the gaps of unknown size if there are any, which a view may avoid.
    if len(gaps) or not health.gaps:
        unplaced += health.unmarked_losses
    return by_cpu, _percent(unplaced, health.records)
