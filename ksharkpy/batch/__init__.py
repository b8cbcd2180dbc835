"""Statistics and gates over many files, on this machine or on a Dask cluster."""

from ksharkpy.batch.budgets import Check, check
from ksharkpy.batch.comparing import Comparison, compare
from ksharkpy.batch.events import read_events
from ksharkpy.batch.mapping import Mapped, map
from ksharkpy.batch.summaries import Summaries, summarize
from ksharkpy.batch.verdicts import Verdict

__all__ = [
    "Check",
    "Comparison",
    "Mapped",
    "Summaries",
    "Verdict",
    "check",
    "compare",
    "map",
    "read_events",
    "summarize",
]


def __dir__() -> list[str]:
    """Tab completion offers only the public names."""
    return __all__
