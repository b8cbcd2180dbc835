"""Buffers, CPU tables and options."""

import pytest

import ksharkpy as ks
from tests.support import each_container, load_rows, steady
from tests.writer import options
from tests.writer.kernel import Kernel
from tests.writer.tracedat import Buffer, TraceDat, write_trace


def three_buffers():
    return [
        Buffer({0: steady(900), 3: steady(5)}),
        Buffer({1: steady(400)}, "timers", clock="mono"),
        Buffer({0: steady(800), 1: steady(1)}, "irqs"),
    ]


@each_container
def test_every_buffer_is_a_stream(path, container):
    written = TraceDat(three_buffers(), **container).write(path)
    assert load_rows(path) == written.rows
    assert [(s.id, s.buffer, s.clock, s.cpu_count) for s in ks.open(path).streams] == [
        (0, "", "local", 4),
        (1, "timers", "mono", 4),
        (2, "irqs", "local", 4),
    ]


@each_container
def test_chosen_buffers_keep_their_offsets_and_get_new_ids(path, container):
    written = TraceDat(three_buffers(), **container).write(path)
    new_ids = {2: 0, 0: 1}
    expected = [row._replace(stream=new_ids[row.stream]) for row in written.rows if row.stream != 1]
    assert load_rows(path, buffers=["irqs", ""]) == sorted(expected)
    assert "stream" not in ks.open(path, buffers="irqs").load_matrix()


@pytest.mark.parametrize("buffers", [["irq"], []])
def test_unknown_buffer_lists_the_real_ones(path, buffers):
    TraceDat(three_buffers()).write(path)
    with pytest.raises(ks.MissingBufferError, match=r"trace\.dat.*\['', 'timers', 'irqs'\]"):
        ks.open(path, buffers=buffers)


@pytest.mark.parametrize("compression", ["none", "zstd"])
def test_page_sizes_may_differ_within_a_file(path, compression):
    buffers = [
        Buffer({0: steady(1000)}),
        Buffer({0: steady(20000), 1: steady(6000)}, "big", page_size=65536),
        Buffer({0: steady(100)}, "small", page_size=256),
    ]
    written = TraceDat(buffers, compression=compression).write(path)
    assert load_rows(path) == written.rows


def test_version_6_takes_a_larger_sub_buffer_from_header_page(path):
    written = write_trace(path, {0: steady(9000)}, version=6, kernel=Kernel(page_size=16384))
    written.patch(14, (4096).to_bytes(4, "little"))
    assert load_rows(path) == written.rows


@each_container
@pytest.mark.parametrize("cpus", [{}, {5: steady(3)}], ids=["empty", "sparse"])
def test_cpus_without_records(path, container, cpus):
    written = write_trace(path, cpus, cpu_count=8, **container)
    assert ks.open(path).streams[0].cpu_count == 8
    assert load_rows(path) == written.rows


@each_container
@pytest.mark.parametrize("option_id", [options.CPUCOUNT, options.TSC2NSEC, options.TIME_SHIFT, 900])
def test_a_vendors_data_in_an_option_is_skipped(path, container, option_id):
    vendor = (option_id, b"gpu driver notes " * 60)
    written = write_trace(path, {1: steady(5)}, options=(vendor,), **container)
    assert load_rows(path) == written.rows
    assert ks.open(path).streams[0].cpu_count == 2


@each_container
def test_bytes_after_the_end_are_ignored(path, container):
    written = write_trace(path, {0: steady(5)}, **container)
    path.write_bytes(path.read_bytes() + bytes(1000))
    assert load_rows(path) == written.rows
