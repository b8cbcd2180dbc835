"""A DataFrame of a result, written for people."""

import re
from typing import TYPE_CHECKING, Any

from ksharkpy.tables.notations import FRAME_SEPARATOR
from ksharkpy.tables.stacks import SEPARATOR
from ksharkpy.util.text import printable

if TYPE_CHECKING:
    import pandas as pd

STATISTIC = re.compile(r"total|mean|std|min|max|usual|p\d+(\.\d+)?")
STACKS = ("stack", "waker_stack")


def _frames(stack: Any) -> Any:
    return FRAME_SEPARATOR.join(stack.split(SEPARATOR)[::-1]) if isinstance(stack, str) else stack


def readable(frame: "pd.DataFrame") -> "pd.DataFrame":
    """Write a result's DataFrame for people: times with their units, and stacks innermost first.

    :param frame: What `summary()` or `worst()` gave, or any part of a result's `frame`.
    :return: A DataFrame of strings, with the same index and columns. `frame` stays as it was.

    >>> waits = ks.analysis.wakeup_latency(trace)
    >>> ks.readable(waits.summary(by="comm")).loc["hackbench", "max"]
    '23.93 ms'
    """
    import pandas as pd

    from ksharkpy.tables.cells import LENGTHS, cells_of, lengths_among

    statistics = [name for name in map(str, frame.columns) if STATISTIC.fullmatch(name)]
    of, is_weighted = frame.attrs.get("statistics_of", ("duration", False))
    if "self" in frame:  # a profile's summary has shares
        statistics = []
    stacks = {
        name: frame[name].map(_frames, na_action="ignore") for name in STACKS if name in frame
    }
    lengths = {*LENGTHS, *lengths_among(statistics, of, is_weighted)}
    cells = cells_of(frame.assign(**stacks), None, lengths)[1:] or None
    safe = frame.rename(index=lambda key: printable(key) if isinstance(key, str) else key)
    for level in {*STACKS} & {*frame.index.names}:
        safe = safe.rename(index=_frames, level=level)
    return pd.DataFrame(cells, safe.index, frame.columns, dtype=str)
