"""The markers of Android's drivers, with the types and fields of Perfetto's protos."""

import pytest

import ksharkpy as ks
from tests.writer.perfetto import bundle, event

pytestmark = pytest.mark.unsanitized

PRINT, MDSS, ZERO, SDE, DPU, MALI = 3, 80, 331, 333, 348, 350
B, E, C = b"BEC"
BEGINS_AND_ENDS = {
    ZERO: ((1, "work", 7, 0), (2, "", 7, 0)),
    MDSS: ((7, "work", 1), (7, "work", 0)),
    SDE: ((7, "work", B, 0), (7, "", E, 0)),
    DPU: ((7, None, None, "work", B, 0), (7, None, None, "", E, 0)),
    MALI: (("work", 7, B, 0), ("", 7, E, 0)),
}


def spans_of(trace):
    return ks.analysis.marker_spans(trace).frame[["start", "end", "name", "depth"]].values.tolist()


@pytest.mark.parametrize("kind", BEGINS_AND_ENDS)
def test_a_drivers_span_is_found_alone_and_within_a_programs(kind, opened):
    begin, end = BEGINS_AND_ENDS[kind]
    own = [event(200, 7, kind, *begin), event(300, 7, kind, *end)]
    assert spans_of(opened(bundle(0, own))) == [[200, 300, "work", 0]]
    around = [event(100, 7, PRINT, 0, "B|7|draw\n"), *own, event(400, 7, PRINT, 0, "E|7\n")]
    assert spans_of(opened(bundle(0, around))) == [[100, 400, "draw", 0], [200, 300, "work", 1]]


def test_drivers_set_counters(opened):
    records = [
        event(100, 7, ZERO, 4, "clock", 1, 800),
        event(200, 7, MALI, "clock", 1, C, 400),
        event(300, 7, ZERO, 1, "no counter", 7, 5),
    ]
    steps = ks.analysis.counters(opened(bundle(0, records))).frame
    assert steps[["start", "end", "name", "value"]].values.tolist() == [
        [100, 200, "clock", 800],
        [200, 300, "clock", 400],
    ]
