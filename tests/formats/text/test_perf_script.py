"""What only `perf script` prints."""

import pytest

from tests.formats.text.making import opened

SAMPLE = "            perf    12 [000]     5.000000:       1000 {}:  ffffffff8103d0ca f ([k])\n"


@pytest.mark.parametrize(
    ("printed", "name"),
    [
        ("cycles", "perf/cycles"),
        ("cycles:P", "perf/cycles"),
        ("cycles:uppp", "perf/cycles"),
        ("cycles/period=1000/", "perf/cycles"),
        ("cpu-clock:pppH", "perf/cpu-clock"),
        ("cpu-clock/freq=200/", "perf/cpu-clock"),
        ("cpu_core/cycles/P", "perf/cpu_core/cycles/P"),
        ("cpu/event=0x3c/", "perf/cpu/event=0x3c/"),
        ("probe:foo", "probe/foo"),
        ("probe:vfs_read:k", "probe/vfs_read"),
    ],
)
def test_an_event_has_the_name_that_it_has_in_a_perf_data(path, printed, name):
    trace = opened(path, SAMPLE.format(printed))
    assert trace.health().events == {name: 1}
    assert len(trace[name]) == 1


def test_records_that_are_no_samples_have_no_rows(path):
    others = (
        "            perf    12 [000]     0.000000: PERF_RECORD_COMM: perf:12/12\n"
        "            perf    12 [000]     0.000000: PERF_RECORD_FORK(12:12):(1:1)\n"
        "PERF_RECORD_FINISHED_ROUND\n"
    )
    trace = opened(path, others + SAMPLE.format("cycles") + others)
    assert trace.load_matrix()["ts"].tolist() == [5 * 10**9]
    assert trace.health().ok
