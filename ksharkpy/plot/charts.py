"""The timechart: the tracks of a trace, as lanes."""

from collections.abc import Sequence
from typing import Any, Literal

from matplotlib.axes import Axes

from ksharkpy.analysis.intervals import Intervals
from ksharkpy.draw.arrows import Arrows
from ksharkpy.draw.layout import draw_lanes
from ksharkpy.paint.clock import Clock
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.tracks.chart import chart_of
from ksharkpy.tracks.styles import lane_of
from ksharkpy.util.times import Time


def timechart(
    trace: Trace,
    tasks: Any = None,
    start: Time | None = None,
    end: Time | None = None,
    around: Any = None,
    ax: Axes | None = None,
    *,
    by: Literal["process"] | None = None,
    signals: Intervals | Sequence[Intervals] = (),
) -> Axes:
    """Draw a lane for each CPU, coloured by its task, and lanes for tasks and for markers.

    :param trace: The trace. To draw less, pass a view.
    :param tasks: The pids, or globs of names, that get a lane. The default is the six busiest.
    :param start: Where the first zoom starts. The rest of the trace is there to pan to.
    :param end: Where the first zoom ends.
    :param around: A row of an analysis. It sets whichever of the last three are not given.
    :param ax: The Axes to draw on. The default is those of a new figure.
    :param by: With "process", the lanes of tasks and markers stand under their process's heading.
    :param signals: Results of `signal` or `counters`. Each key gets a lane, below the others.
    :return: The Axes.
    :raises ClockError: If the streams' clocks count different units.
    :raises ValueError: If `by` is anything else, or a signal has over 64 keys.
    :raises TypeError: If `signals` has another kind of result.

    >>> ax = ks.plot.timechart(trace, around=ks.analysis.wakeup_latency(trace).worst(1))
    >>> ax.get_title()
    'sample.dat'
    """
    chart = chart_of(timeline_of(trace), tasks, start, end, around, by=by, signals=signals)
    lanes = [lane_of(track) for track in chart.tracks]
    arrows = [Arrows(index) for index in chart.arrows]
    return draw_lanes(ax, lanes, chart.title, chart.stretch, Clock(chart.unit), arrows)
