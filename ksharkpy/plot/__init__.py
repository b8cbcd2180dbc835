"""Pictures of traces and of analyses. Each takes `ax=`, and returns the Axes that it drew on."""

from ksharkpy import draw  # noqa: F401 (its import says how to install Matplotlib)
from ksharkpy.paint.colours import task_colour
from ksharkpy.plot.bins import over_time
from ksharkpy.plot.charts import timechart
from ksharkpy.plot.flames import flamegraph
from ksharkpy.plot.rates import event_rates
from ksharkpy.plot.results import explanation, latency_heatmap, latency_histogram, residency

__all__ = [
    "event_rates",
    "explanation",
    "flamegraph",
    "latency_heatmap",
    "latency_histogram",
    "over_time",
    "residency",
    "task_colour",
    "timechart",
]


def __dir__() -> list[str]:
    """Tab completion offers only the public names."""
    return __all__
