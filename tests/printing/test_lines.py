"""The lines of a report: their times, and their order across windows."""

import random

import numpy as np
import pytest

from ksharkpy.engine import _engine
from ksharkpy.engine.work import ahead


def part(codes, *texts):
    return np.array(codes, np.int32), b"".join(texts), np.cumsum([0, *map(len, texts)])


def time_text(ts, has_seconds):
    whole, fraction = divmod((abs(ts) + 500) // 1000, 10**6)
    return ("-" * (ts < 0) + f"{whole}.{fraction:06}" if has_seconds else str(ts)).rjust(12)


@pytest.mark.parametrize("has_seconds", [True, False])
def test_each_time_is_written_whatever_came_before(has_seconds):
    rng = random.Random(1)
    starts = [0, 999, 999_499, 10**9 - 700, -(10**6), 10**15, 2**63 - 10**7, 10**7 - 2**63]
    times = [
        sign * (start + rng.randrange(-spread, spread))
        for start in starts
        for spread in (10, 2000, 10**6)
        for sign in (1, 1, 1, -1) * 10
    ]
    parts = tuple(part([0] * len(times), text) for text in (b"", b"<", b">", b"x"))
    written = bytes(_engine.write_lines(parts, np.array(times), has_seconds)).decode()
    assert written.splitlines() == [f"<{time_text(ts, has_seconds)}>x" for ts in times]


def test_a_line_needs_its_texts_and_a_record_its_place():
    with pytest.raises(Exception, match="not among the texts"):
        _engine.write_lines((part([1], b"a"),) * 4, np.array([5]), True)
    narrow = np.zeros(1, np.int32)
    with pytest.raises(Exception, match="no place"):
        _engine.order_lines(((1, np.array([1]), np.array([5]), narrow, narrow, narrow, narrow),))


def test_work_ahead_keeps_its_order_and_stays_bounded():
    started = []

    def work(number):
        started.append(number)
        return 10 // (4 - number)

    results = ahead(work, range(100), 2)
    assert [next(results) for _ in range(4)] == [2, 3, 5, 10]
    with pytest.raises(ZeroDivisionError):
        next(results)
    assert max(started) <= 6
