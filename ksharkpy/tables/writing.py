"""Frames as JSON."""

from collections.abc import Iterable
from typing import TextIO

import pandas as pd


def write_json(frames: Iterable[pd.DataFrame], out: TextIO) -> None:
    """Write all the frames as one array, with each row as an object on a line of its own."""
    out.write("[")
    separator = "\n"
    for frame in frames:
        rows = frame.to_json(orient="records", lines=True).rstrip("\n")
        out.write(separator + rows.replace("\n", ",\n"))
        separator = ",\n"
    out.write("\n]\n")
