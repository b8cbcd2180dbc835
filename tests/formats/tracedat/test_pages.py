"""Every kind of record and page, on every kind of kernel."""

import pytest

import ksharkpy as ks
from tests.support import as_lists, each_container, load_rows, needs_libtracecmd, steady
from tests.writer.kernel import LOCK_DEPTH_HEADER, USUAL_HEADER, Event, Kernel
from tests.writer.pages import Discarded, NewPage, Record
from tests.writer.tracedat import write_trace

KERNELS = {
    "x86-64": Kernel(),
    "i686": Kernel(long_size=4),
    "s390x": Kernel(order=">"),
    "ppc32": Kernel(order=">", long_size=4),
    "64k-pages": Kernel(page_size=65536),
    "lock-depth": Kernel(header=LOCK_DEPTH_HEADER, says_signed=False),
    "pid-first": Kernel(header=(USUAL_HEADER[3], *USUAL_HEADER[:3])),
}
each_kernel = pytest.mark.parametrize("kernel", KERNELS.values(), ids=KERNELS)

EVERY_KIND = [
    Record(1000, 1, 7, flags=0x25),
    Record(1000 + 2**27 - 1, 2, -1, b"x" * 100),
    Discarded(delta=5),
    Record(2**28, 3, 8, b"y" * 105),
    Record(2**40, 1, 9, b"z" * 2000),
    Record(2**40 + 5, 2, 10, absolute=True),
    NewPage(pad_previous=True),
    NewPage(ts=2**40 + 9),
    *steady(3000, start=2**41),
]


@each_kernel
@each_container
def test_every_kind_of_record(path, kernel, container):
    written = write_trace(path, {0: EVERY_KIND, 2: steady(700)}, kernel=kernel, **container)
    assert load_rows(path) == written.rows


@needs_libtracecmd
@each_kernel
@pytest.mark.parametrize("container", [{"version": 6}, {}, {"compression": "zstd"}])
def test_libtracecmd_reads_what_the_writer_meant(path, kernel, container):
    written = write_trace(path, {0: EVERY_KIND, 2: steady(700)}, kernel=kernel, **container)
    assert load_rows(path, format="libtracecmd") == written.rows


def test_padding_without_a_delta_ends_the_page(path):
    write_trace(path, {0: [Record(10), Discarded(delta=0), Record(20), NewPage(), Record(30)]})
    assert ks.open(path).load_matrix()["ts"].tolist() == [10, 30]


def test_absolute_stamp_keeps_the_top_five_bits(path):
    tai = 1_800_000_000 * 10**9
    write_trace(path, {0: [Record(tai), Record(tai + 77, absolute=True), Record(tai + 80)]})
    assert ks.open(path).load_matrix()["ts"].tolist() == [tai, tai + 77, tai + 80]


@each_container
def test_large_machine_pid_and_event_id(path, container):
    cpus = {cpu: [Record(5000 - cpu, 40000, 4194303)] for cpu in range(1100)}
    write_trace(path, cpus, events=(Event("wide", 40000),), **container)
    trace = ks.open(path)
    matrix = trace.load_matrix()
    assert trace.streams[0].cpu_count == 1100
    assert matrix["cpu"].tolist() == list(reversed(range(1100)))
    assert set(matrix["pid"]) == {4194303}
    assert set(matrix["event"]) == {trace.event_id("wide")} == {40000}


@each_kernel
def test_gaps_end_at_the_next_record(path, kernel):
    cpus = {
        0: [Record(10), NewPage(lost=42), Record(50), NewPage(lost=-1), Record(90)],
        # libtracecmd forgets both of these: an empty page, and one that starts with an extend.
        1: [NewPage(lost=3, ts=5), NewPage(), Record(60), NewPage(lost=4, ts=61), Record(2**30)],
        2: [Record(20), NewPage(lost=5, ts=21)],
    }
    write_trace(path, cpus, kernel=kernel)
    assert as_lists(ks.open(path).lost()) == {
        "ts": [50, 60, 90, 2**30, 2**30],
        "cpu": [0, 1, 0, 1, 2],
        "count": [42, 3, -1, 4, 5],
    }


def test_a_record_without_a_format_is_still_a_row(path):
    write_trace(path, {0: [Record(5, event=999)]})
    assert ks.open(path).load_matrix()["event"].tolist() == [999]
