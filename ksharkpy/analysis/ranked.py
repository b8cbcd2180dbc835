"""Results whose first question is which lock, function or reason has cost the most time."""

from typing import TYPE_CHECKING

from ksharkpy.analysis.intervals import Intervals

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class RankedIntervals(Intervals):
    """These plot as a ranking of their groups."""

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw a bar for each group's total time, and one for its total `wait` if it has that.

        :param ax: The Axes to draw on. The default is those of a new figure.
        :return: The Axes.
        """
        from ksharkpy.draw.ranking import ranking

        columns = [name for name in ("wait", "duration") if name in self.frame]
        statistics = ["count", "total", "max"]
        summaries = {name: self.summary(of=name, statistics=statistics) for name in columns}
        return ranking(summaries, self.caption, ax)
