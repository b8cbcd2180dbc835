"""Pictures of traces and of analyses. Each takes `ax=`, and returns the Axes that it drew on."""

try:
    import matplotlib as mpl  # noqa: F401
except ImportError as error:
    raise ImportError('Plots need Matplotlib: pip install "ksharkpy[plot]"') from error

from ksharkpy.plot.charts import explanation, timechart
from ksharkpy.plot.colours import task_colour
from ksharkpy.plot.latencies import latency_heatmap, latency_histogram
from ksharkpy.plot.rates import event_rates
from ksharkpy.plot.shares import residency

__all__ = [
    "event_rates",
    "explanation",
    "latency_heatmap",
    "latency_histogram",
    "residency",
    "task_colour",
    "timechart",
]
