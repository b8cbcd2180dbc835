"""Names for the numbers in a column, made once for each distinct number."""

from collections.abc import Callable
from typing import Any

import pandas as pd
from numpy.typing import NDArray

from ksharkpy.analysis.recording import Recording
from ksharkpy.printing.labels import labeller
from ksharkpy.tables.columns import Text


def labelled(numbers: NDArray[Any], label: Callable[[int], str]) -> Text:
    codes, distinct = pd.factorize(numbers)
    return Text.of(codes, [label(number) for number in distinct.tolist()])


def printed_label(recording: Recording, event: str, field: str) -> Callable[[int], str]:
    """By the recording's own print format. It gives "" where that has no label for a value."""
    event_id = recording.event_id(event) or 0
    found = recording.file.event_format(event_id).find(field)
    label = labeller(recording.file, event_id, found) if found else None

    def label_if_any(value: int) -> str:
        text = label(value) if label else ""
        return "" if text.startswith("0x") else text

    return label_if_any
