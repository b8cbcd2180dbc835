"""The recorder gives an address another index in each read of the kernel's buffers."""

import pytest

import ksharkpy as ks
from tests.writer.perfetto import bundle, event

pytestmark = pytest.mark.unsanitized

END, START, QUEUE = 57, 58, 59


def read(*records):
    """Each record is a time, a type and the item's index. All are of the same function."""
    events = [event(ts, 7 if kind == QUEUE else 9, kind, work, 9) for ts, kind, work in records]
    return bundle(0, events, symbols={9: "flush"}, flags=1)


def test_work_items_are_followed_from_one_read_to_the_next(opened):
    trace = opened(
        read((100, QUEUE, 1)),
        read((110, START, 2), (120, END, 2), (500, QUEUE, 3)),
        read((510, START, 1)),
        read((530, END, 2), (600, QUEUE, 4), (640, START, 4), (650, END, 4)),
    )
    runs = ks.analysis.workqueues(trace).frame
    assert runs[["start", "end"]].values.tolist() == [[110, 120], [510, 530], [640, 650]]
    assert runs["wait"].fillna(-1).tolist() == [-1, -1, 40]
