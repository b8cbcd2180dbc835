"""A trace viewer inside the notebook. Only `widget` and `still` need the extra `view`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ksharkpy.trace.trace import Trace, timeline_of

if TYPE_CHECKING:
    from ksharkpy.analysis.intervals import Intervals
    from ksharkpy.viewer.widget import Viewer


def view(
    trace: Trace,
    around: Any = None,
    tasks: Any = None,
    results: "Intervals | Sequence[Intervals]" = (),
) -> "Viewer":
    """Show a trace's lanes and records in a notebook, to zoom and click. It needs the extra `view`.

    :param trace: The trace. To show less, pass a view.
    :param around: Where to start, in any form that `Viewer.goto` takes, such as a row of an
        analysis. The default is the whole trace.
    :param tasks: The pids, or globs of names, that get a lane at first. The default is those of
        `around`, or else the six busiest.
    :param results: Results of analyses. Each gets lanes, and buttons that step through its worst.
    :return: A widget. Its `window`, `selection` and `record` follow the mouse.
    :raises ClockError: If the streams' clocks count different units, or the records have no times.
    :raises TypeError: If `results` holds anything but Intervals.
    :raises ValueError: If `around` is not one row, or `tasks` would take over 20,000 lanes.

    >>> waits = ks.analysis.wakeup_latency(trace)
    >>> viewer = ks.view(trace, around=waits.worst(1), results=[waits])
    >>> viewer.window
    (8499814345, 8535707673)
    """
    timeline = timeline_of(trace)
    try:
        from ksharkpy.viewer.widget import Viewer
    except ImportError as error:
        advice = 'The viewer needs anywidget and Pillow: pip install "ksharkpy[view]"'
        raise ImportError(advice) from error
    from ksharkpy.viewer.session import Session

    return Viewer(Session(timeline, around, tasks, results))
