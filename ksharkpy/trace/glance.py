"""What a printed Trace says of its records. It makes no pass over a large file for that."""

from collections import Counter
from contextlib import suppress

from ksharkpy.errors import Error
from ksharkpy.load import stream_stats
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.text import counted, duration_text, printable, seconds_text
from ksharkpy.util.times import NANOSECONDS

MOST_BYTES_READ = 8 << 20
"""A notebook shows all about a trace that is no larger, as reading it takes no noticeable time."""
EVENTS_SHOWN = 4


def _span(streams: list[OpenStream]) -> list[str]:
    records = counted(sum(int(each.block_index()["rows"].sum()) for each in streams), "record")
    times = [t + each.clock_offset for each in streams for t in each.span() or ()]
    if not times or any(each.facts["unit"] != NANOSECONDS for each in streams):
        return [records]
    first, last = min(times), max(times)
    between = f"from {seconds_text(first)} to {seconds_text(last)}"
    return [f"{records} in {duration_text(last - first)}, {between}"]


def _events_and_losses(streams: list[OpenStream]) -> list[str]:
    stats = [stream_stats.stats_of(each) for each in streams]
    events = sum((each.events for each in stats), Counter[str]())
    main = [f"{name} {count:,}" for name, count in events.most_common(EVENTS_SHOWN)]
    if len(events) > EVENTS_SHOWN:
        main.append(f"and {len(events) - EVENTS_SHOWN:,} more")
    counts = [count for each in stats for count in each.gaps["count"].tolist()]
    lost = "no gaps are marked"
    if counts:
        at_least = "at least " if min(counts) < 0 else ""
        events_lost = counted(sum(max(count, 1) for count in counts), "event")
        lost = f"{at_least}{events_lost} lost, in {counted(len(counts), 'gap')}"
    return [f"events: {', '.join(main)}", lost] if main else [lost]


def glance(timeline: Timeline, *, reads_small_files: bool) -> list[str]:
    """Give lines about the whole streams, as far as earlier calls have found them out."""
    streams = [each for each in timeline.unfiltered.streams if each.may_have_rows]
    is_small = sum(each.facts["size"] for each in streams) <= MOST_BYTES_READ
    lines = []
    # A printed form must not fail. The call that needs a damaged file's records will say why.
    with suppress(Error, OSError):
        if (reads_small_files and is_small) or all(map(stream_stats.knows_stats, streams)):
            lines = _events_and_losses(streams)
        if streams and all(each.has_index for each in streams):
            if not lines and any(each.has_gaps() for each in streams):
                lines = ["events were lost: health() counts them"]
            lines = _span(streams) + lines
    if lines and timeline.is_view:
        lines[0] = f"in all, whatever the view hides: {lines[0]}"
    return [*map(printable, lines)] if streams else []
