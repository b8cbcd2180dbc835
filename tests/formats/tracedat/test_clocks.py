"""Clock corrections: worked cases, and libtracecmd's answers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from tests.support import DATA, each_container, load_rows, needs_libtracecmd, steady
from tests.writer import options
from tests.writer.kernel import Kernel
from tests.writer.pages import Record
from tests.writer.tracedat import Buffer, TraceDat, write_trace

KERNEL = Kernel()


def corrected(path, stamps, *listed, **settings):
    write_trace(path, {0: [Record(ts) for ts in stamps]}, options=listed, **settings)
    return ks.open(path).load_matrix()["ts"].tolist()


@each_container
def test_dates_and_offsets_add_up(path, container):
    date, offset = options.text(options.DATE, "0x10"), options.text(options.OFFSET, "-300")
    assert corrected(path, [1000], date, offset, offset, **container) == [1000 + 16_000 - 600]


def test_an_offset_may_make_times_negative(path):
    assert corrected(path, [10, 500], options.text(options.OFFSET, "-100")) == [-90, 400]


def test_tsc_conversion_is_128_bits_wide_and_ignores_its_offset(path):
    option = options.tsc2nsec(KERNEL, 3 << 29, 32, offset=999)
    assert corrected(path, [2**60], option) == [3 * 2**57]


@pytest.mark.parametrize(
    ("samples", "interpolate", "expected"),
    [
        ([(0, 7, 5, 1)], True, [57, 157, 207, 407]),
        ([(200, 30, 1, 0), (100, 10, 1, 0), (300, 0, 1, 0)], False, [60, 160, 230, 430]),
        # Division rounds toward zero: before 100, (-1000 + 50) / 100 is -9.
        ([(100, 10, 1, 0), (200, 30, 1, 0), (300, 0, 1, 0)], True, [51, 170, 230, 371]),
        ([(100, 0, 3, 1), (100, 9, 9, 9), (900, 0, 1, 0)], False, [75, 225, 300, 600]),
        ([], True, [50, 150, 200, 400]),
    ],
    ids=["one sample", "steps", "interpolated", "scaled, with a repeated time", "no samples"],
)
def test_time_shift(path, samples, interpolate, expected):
    option = options.time_shift(KERNEL, [samples], interpolate)
    assert corrected(path, [50, 150, 200, 400], option) == expected


def test_corrections_apply_in_order_and_to_instances(path):
    listed = (
        options.text(options.OFFSET, "5"),
        options.tsc2nsec(KERNEL, 1, 1),
        options.time_shift(KERNEL, [[(0, 100, 1, 0)]], False, with_fractions=False),
    )
    buffers = [Buffer({0: [Record(1000)]}, name, "x86-tsc") for name in ("", "guest")]
    TraceDat(buffers, options=listed).write(path)
    trace = ks.open(path)
    assert trace.load_matrix()["ts"].tolist() == [555, 555]
    assert {stream.unit for stream in trace.streams} == {"ns"}


def test_tsc_conversion_leaves_an_instance_with_another_clock_alone(path):
    buffers = [Buffer({0: [Record(1000)]}, "", "tsc2nsec"), Buffer({0: [Record(900)]}, "m", "mono")]
    TraceDat(buffers, options=(options.tsc2nsec(KERNEL, 1, 1),)).write(path)
    assert ks.open(path).load_matrix()["ts"].tolist() == [500, 900]


sync_samples = st.lists(
    st.tuples(
        st.integers(0, 10**6), st.integers(-(10**4), 10**4), st.integers(1, 9), st.integers(0, 3)
    ),
    min_size=1,
    max_size=6,
    unique_by=lambda sample: sample[0],
)


@needs_libtracecmd
@given(st.lists(sync_samples, min_size=1, max_size=3), st.booleans(), st.sampled_from("<>"))
def test_time_shift_agrees_with_libtracecmd(path, samples, interpolate, order):
    kernel = Kernel(order=order)
    cpus = {cpu: steady(1200, start=cpu, step=997) for cpu in range(3)}
    shift = options.time_shift(kernel, samples, interpolate)
    write_trace(path, cpus, kernel=kernel, options=(shift,), compression="zstd", pages_in_chunk=1)
    assert load_rows(path) == load_rows(path, format="libtracecmd")


def test_clocks_of_different_units_are_not_interleaved():
    trace = ks.open(DATA / "instances-mixed-clocks.dat")
    with pytest.raises(ks.ClockError) as caught:
        trace.load_matrix()
    assert "'tsc' has clock unknown (ticks)" in str(caught.value)
    assert "buffers=['', 'mono'] or buffers=['tsc']" in str(caught.value)
    assert len(ks.open(trace.streams[0].path, buffers=["", "mono"]).load_matrix()) == 212 + 235


def test_two_kinds_of_ticks_are_different_units(path):
    TraceDat([Buffer({0: steady(1)}, "", "counter"), Buffer({0: steady(1)}, "b", "uptime")]).write(
        path
    )
    with pytest.raises(ks.ClockError):
        ks.open(path).load_matrix()


@pytest.mark.parametrize(
    ("name", "final_times", "units"),
    [
        ("mono", ["5.5", "900"], ["ns", "ticks"]),
        ("x86-tsc", ["5.5", "900"], ["ns", "x86-tsc"]),
        ("x86-tsc", ["90000", "900"], ["x86-tsc", "other ticks"]),
        ("x86-tsc", ["910", "900"], ["x86-tsc", "x86-tsc"]),
    ],
)
def test_the_kernels_statistics_outweigh_one_clock_name_for_all(path, name, final_times, units):
    top, instance = (options.cpu_stats(0, 1, now=now) for now in final_times)
    listed = (top, options.text(options.CPUSTAT, "\nBuffer: b\n\n"), instance)
    buffers = [Buffer({0: steady(1)}, buffer, name) for buffer in ("", "b")]
    TraceDat(buffers, options=listed, has_stats=False).write(path)
    assert [stream.unit for stream in ks.open(path).streams] == units


def test_an_empty_buffers_clock_does_not_matter(path):
    TraceDat([Buffer({}), Buffer({0: steady(3)}, "tsc", "x86-tsc")]).write(path)
    assert len(ks.open(path).load_matrix()) == 3
