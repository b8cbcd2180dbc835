"""Statistics over many files, on this machine or on a Dask cluster."""

from ksharkpy.batch.comparing import Comparison, compare
from ksharkpy.batch.events import read_events
from ksharkpy.batch.summaries import Summaries, summarize

__all__ = ["Comparison", "Summaries", "compare", "read_events", "summarize"]
