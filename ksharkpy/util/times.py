"""Times as users write them."""

import operator
import re
from collections.abc import Callable
from datetime import timedelta
from typing import SupportsIndex, TypeAlias

import numpy as np

EARLIEST = -(2**63)
LATEST = 2**63 - 1
NANOSECONDS = "ns"
DIGITS_IN_UNIT = {"s": 9, "ms": 6, "us": 3, "\N{MICRO SIGN}s": 3, "ns": 0}

Time: TypeAlias = SupportsIndex | str | timedelta | np.timedelta64
"""Integer nanoseconds, a string with a unit, or a timedelta, such as pandas's Timedelta."""


def has_unit(time: object) -> bool:
    return isinstance(time, str | timedelta | np.timedelta64)


def _nanoseconds(time: timedelta | np.timedelta64) -> int:
    if isinstance(time, timedelta):
        whole = (time.days * 86400 + time.seconds) * 10**6 + time.microseconds
        return whole * 1000 + getattr(time, "nanoseconds", 0)
    if np.isnat(time) or np.datetime_data(time.dtype)[0] == "generic":
        raise ValueError(f"{time!r} is not a time")
    return int(time // np.timedelta64(1, "ns"))


def parse_time(time: Time, start: Callable[[], int] | None = None) -> int:
    """Turn an integer, a timedelta, or a string such as "441.96s" or "+250ms", into nanoseconds.

    `start` gives the time that a "+" counts from.
    """
    if isinstance(time, timedelta | np.timedelta64):
        return _nanoseconds(time)
    if not isinstance(time, str):
        if isinstance(time, bool) or not hasattr(time, "__index__"):
            raise TypeError(
                f"{time!r} has no clear unit: give a time as integer nanoseconds, or as a string "
                "with a unit, such as '441.962015s' or '+250ms'. A float would also lose digits."
            )
        return operator.index(time)
    match = re.fullmatch(
        rf"\s*([+-]?)(?=\.?\d)(\d*)\.?(\d*)\s*({'|'.join(DIGITS_IN_UNIT)})\s*", time
    )
    if not match:
        raise ValueError(
            f"{time!r} is not a time: write a number and a unit (s, ms, us or ns), "
            "such as '441.962015s' or '+250ms'"
        )
    sign, whole, fraction, unit = match.groups()
    digits = DIGITS_IN_UNIT[unit]
    if fraction[digits:].strip("0"):
        raise ValueError(f"{time!r} is finer than a nanosecond")
    value = int("0" + whole + fraction[:digits].ljust(digits, "0"))
    if sign != "+":
        return -value if sign else value
    if start is None:
        raise ValueError(f"{time!r} counts from a trace's start, which is not known here")
    return start() + value
