"""What a trace is and what it lacks, as plain values for JSON."""

from collections import Counter
from typing import Any

import numpy as np

from ksharkpy.trace.health import Health
from ksharkpy.trace.trace import Trace, timeline_of

STREAM_FACTS = ("id", "path", "format", "buffer", "clock", "unit", "cpu_count", "clock_offset")


def overview(trace: Trace, health: Health | None = None) -> dict[str, Any]:
    """Describe the trace's streams, health and losses, whatever a view hides."""
    health = health or trace.health()
    places = zip(*(health.losses[name].tolist() for name in health.losses.columns), strict=True)
    return {
        "streams": [
            {name: getattr(each, name) for name in STREAM_FACTS}
            | {"machine": stream.file.facts["machine"], "kernel": stream.file.facts["kernel"]}
            for each, stream in zip(trace.streams, timeline_of(trace).streams, strict=True)
        ],
        "is_view": timeline_of(trace).is_view,
        "health": {
            "ok": health.ok,
            "findings": health.findings(),
            "backward_stamps": health.backward_stamps,
        },
        "losses": {
            "gaps": health.gaps,
            "events": health.lost_events,
            "places": [dict(zip(health.losses.columns, row, strict=True)) for row in places],
        },
    }


def span_of(health: Health) -> tuple[int, int] | None:
    """Give the times of the first and the last record of the whole streams, if there are any."""
    cpus = health.cpus
    return (int(cpus["first_ts"].min()), int(cpus["last_ts"].max())) if len(cpus) else None


def _count_shown(trace: Trace) -> tuple[dict[str, int], Counter[int], list[int]]:
    events: Counter[int] = Counter()
    streams: Counter[int] = Counter()
    times = []
    for part in trace.iter_matrix(columns=["ts", "event", "stream"]):
        times += part["ts"][[0, -1]].tolist()
        for counter, column in ((events, "event"), (streams, "stream")):
            counter.update(dict(enumerate(np.bincount(part[column]).tolist())))
    name = timeline_of(trace).catalog.any_name
    return {name(each): count for each, count in (+events).most_common()}, streams, times


def describe_trace(trace: Trace) -> dict[str, Any]:
    """Give the `overview`, with the counts and the span of the records that the trace shows.

    There is no span where the buffers' clocks count different units.
    """
    health = trace.health()
    if timeline_of(trace).is_view:
        events, by_stream, times = _count_shown(trace)
    else:
        events, by_stream, cpus = health.events, Counter(), health.cpus
        times = list(span_of(health) or ())
        ids = cpus["stream"].tolist() if "stream" in cpus else [0] * len(cpus)
        for stream_id, count in zip(ids, cpus["records"].tolist(), strict=True):
            by_stream[stream_id] += count
    found = overview(trace, health)
    for stream in found["streams"]:
        stream["records"] = by_stream[stream["id"]]
    has_span = len({each["unit"] for each in found["streams"] if each["records"]}) == 1
    first, last = (min(times), max(times)) if has_span else (None, None)
    return {
        "records": sum(events.values()),
        "first_ts": first,
        "last_ts": last,
        **found,
        "events": events,
    }
