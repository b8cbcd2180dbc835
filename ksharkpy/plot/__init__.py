"""Pictures of traces and of analyses. Each takes `ax=`, and returns the Axes that it drew on."""

try:
    import matplotlib as mpl  # noqa: F401
except ImportError as error:
    raise ImportError('Plots need Matplotlib: pip install "ksharkpy[plot]"') from error

from ksharkpy.draw.colours import task_colour
from ksharkpy.draw.latencies import latency_heatmap, latency_histogram
from ksharkpy.draw.shares import residency
from ksharkpy.plot.charts import explanation, timechart
from ksharkpy.plot.rates import event_rates

__all__ = [
    "event_rates",
    "explanation",
    "latency_heatmap",
    "latency_histogram",
    "residency",
    "task_colour",
    "timechart",
]
