"""Flame graphs of results that have stacks."""

from collections.abc import Sequence

from matplotlib.axes import Axes

from ksharkpy.analysis.folding import flames_of
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.profiles import Profile
from ksharkpy.draw import flame


def flamegraph(
    result: Intervals | Profile,
    base: Intervals | Profile | None = None,
    *,
    by: str | Sequence[str] = (),
    column: str = "stack",
    ax: Axes | None = None,
) -> Axes:
    """Draw the stacks of a result. Each function is a box on its caller, as wide as its share.

    :param result: What `profile`, `off_cpu` or another analysis with stacks gave.
    :param base: The same analysis of another run. A box is then red where its share has grown
        since that run, and blue where it has shrunk.
    :param by: Columns, such as "comm", whose values become the lowest boxes.
    :param column: The column of stacks, such as "waker_stack".
    :param ax: The Axes to draw on. The default is those of a new figure.
    :return: The Axes.
    :raises ValueError: If the result or the base has no stacks.

    >>> samples = ks.analysis.profile(ks.open(ks.sample("stacks")))
    >>> ks.plot.flamegraph(samples, by="comm").get_xlabel()
    'share of the whole'
    """
    return flame.flames(flames_of(result, base, flame.LEAST_SHARE, by, column), ax)
