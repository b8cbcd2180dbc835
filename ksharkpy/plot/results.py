"""Plots of the results of analyses."""

from matplotlib.axes import Axes

from ksharkpy.analysis.explanation import Explanation
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.statistics import PERCENTILES
from ksharkpy.draw import latencies


def latency_histogram(result: Intervals, of: str = "duration", ax: Axes | None = None) -> Axes:
    """Draw how the lengths of the samples are spread, on log axes.

    Dashed lines mark the percentiles and the maximum of `result.summary(by=[])`.

    :param result: What an analysis gave.
    :param of: The column of lengths, such as "self_time".
    :param ax: The Axes to draw on. The default is those of a new figure.
    :return: The Axes.
    :raises KeyError: If the result has no such column.

    >>> ks.plot.latency_histogram(ks.analysis.wakeup_latency(trace)).get_xlabel()
    'duration'
    """
    return latencies.histogram(result.known, result.uncertain, of, result.caption, PERCENTILES, ax)


def latency_heatmap(
    result: Intervals, of: str = "duration", bins: int = 150, ax: Axes | None = None
) -> Axes:
    """Draw the lengths of the samples against the time at which they end.

    :param result: What an analysis gave.
    :param of: The column of lengths, such as "self_time".
    :param bins: Into how many stretches the time is divided.
    :param ax: The Axes to draw on. The default is those of a new figure.
    :return: The Axes.
    :raises KeyError: If the result has no such column.

    >>> ks.plot.latency_heatmap(ks.analysis.wakeup_latency(trace)).get_xlabel()
    'time'
    """
    return latencies.heatmap(result.known, result.uncertain, of, result.caption, bins, ax)


def residency(result: Intervals, ax: Axes | None = None) -> Axes:
    """Draw where the time went, as a bar for each CPU or for each of the 15 busiest tasks.

    :param result: What `cpu_usage`, `task_states`, `runqueue_depth`, `cpu_idle` or
        `cpu_frequency` gave.
    :param ax: The Axes to draw on. The default is those of a new figure.
    :return: The Axes.
    :raises ValueError: If the result holds samples, such as waits, and not shares of time.

    >>> ks.plot.residency(ks.analysis.cpu_usage(trace)).get_yticklabels()[0].get_text()
    'CPU 0'
    """
    if result.divided_by is None:
        raise ValueError(f"{result.title} are samples, not shares of time: use latency_histogram")
    return result.plot(ax)


def explanation(result: Explanation, ax: Axes | None = None) -> Axes:
    """Draw a lane for each holder of the CPU during one wait, the longest first.

    :param result: What `ks.analysis.explain` gave.
    :param ax: The Axes to draw on. The default is those of a new figure.
    :return: The Axes.

    >>> worst = ks.analysis.wakeup_latency(trace).worst(1)
    >>> ks.plot.explanation(ks.analysis.explain(trace, worst)).get_title()
    'hackbench-187 waited 23.93 ms to run on CPU 1, ...'
    """
    return result.plot(ax)
