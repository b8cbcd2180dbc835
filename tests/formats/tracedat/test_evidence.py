"""What the kernel's counts and the stamps themselves say against a file's pages."""

import pytest

import ksharkpy as ks
from tests.support import each_container, steady
from tests.writer import options as opt
from tests.writer.kernel import Kernel
from tests.writer.pages import NewPage, Record
from tests.writer.tracedat import Buffer, TraceDat, write_trace

WILD = 2**58


def with_counts(tmp_path, first_cpu, records=20, **counts):
    stats = opt.cpu_stats(0, records, **counts), opt.cpu_stats(1, 2)
    cpus = {0: first_cpu, 1: [Record(10), Record(9000)]}
    return ks.open(write_trace(tmp_path / "t.dat", cpus, has_stats=False, options=stats).path)


def gaps(trace):
    lost = trace.lost()
    return list(zip(*(lost[name].tolist() for name in ("ts", "cpu", "count")), strict=True))


def test_an_overrun_that_no_page_marks_is_a_gap_at_the_start(tmp_path):
    assert gaps(with_counts(tmp_path, steady(20), overrun=70)) == [(1000, 0, 70)]
    marked = [Record(500), NewPage(lost=70), *steady(19)]
    assert gaps(with_counts(tmp_path, marked, overrun=70)) == [(1000, 0, 70)]
    assert gaps(with_counts(tmp_path, steady(20))) == []


def test_a_full_buffer_that_dropped_events_ends_in_a_gap(tmp_path):
    trace = with_counts(tmp_path, steady(20), dropped=70)
    assert (gaps(trace), trace.health().lost_events) == ([(9000, 0, -1)], 70)
    assert gaps(trace.select(end=1100)) == []


def one_page_each(stamps):
    return [item for ts in stamps for item in (NewPage(), Record(ts))]


@each_container
@pytest.mark.parametrize("place", [1, 9, 10, 23, 24, 29])
@pytest.mark.parametrize("stamp", [WILD, 2**63])
def test_a_page_whose_time_cannot_be_right(tmp_path, container, place, stamp):
    stamps = list(range(100, 131))
    stamps[place] = stamp
    path = write_trace(tmp_path / "t.dat", {0: one_page_each(stamps)}, **container).path
    with pytest.raises(ks.DamagedTraceError, match="a page's time"):
        ks.open(path).load_matrix()
    trace = ks.open(path, salvage=True)
    assert trace.load_matrix()["ts"].tolist() == stamps[:place] + stamps[place + 1 :]
    assert gaps(trace) == [(stamps[place + 1], 0, -1)]


def test_a_jump_inside_a_page_that_the_next_page_takes_back(tmp_path):
    items = [Record(1), Record(WILD), *one_page_each([3, 4, 5])]
    trace = ks.open(write_trace(tmp_path / "t.dat", {0: items}).path, salvage=True)
    assert trace.load_matrix()["ts"].tolist() == [3, 4, 5]


@pytest.mark.parametrize("stamps", [[WILD, 5, 6], [5, 6, WILD]])
def test_a_first_or_last_page_years_after_the_kernels_final_time(tmp_path, stamps):
    settings = {"has_stats": False, "options": (opt.cpu_stats(0, 3, now="9.000000"),)}
    path = write_trace(tmp_path / "t.dat", {0: one_page_each(stamps)}, **settings).path
    assert ks.open(path, salvage=True).load_matrix()["ts"].tolist() == [5, 6]


@pytest.mark.parametrize(
    "option", [opt.text(opt.OFFSET, str(2**63 - 2**39)), opt.tsc2nsec(Kernel(), 2**30, 0)]
)
def test_a_stamp_that_overflows_with_its_corrections(tmp_path, option):
    path = write_trace(tmp_path / "t.dat", {0: steady(900, 2**40)}, options=(option,)).path
    with pytest.raises(ks.DamagedTraceError, match="range"):
        ks.open(path).load_matrix()


@pytest.mark.parametrize(
    ("clock", "stamps"),
    [("tai", [5, 6, 18 * 10**17, 18 * 10**17 + 1]), ("x86-tsc", [2**63 + 1, 2**63 + 2])],
)
def test_a_clock_that_is_set_or_counts_high_is_sound(tmp_path, clock, stamps):
    path = TraceDat([Buffer({0: one_page_each(stamps)}, clock=clock)]).write(tmp_path / "t").path
    assert len(ks.open(path).load_matrix()) == len(stamps)


@pytest.mark.parametrize(
    ("read", "unread", "shortfall"),
    [(20, 0, 0), (20, 81, 0), (1, 20, 0), (21, 0, 0), (0, 0, 0), (50, 0, 30), (0, 50, 30)],
)
def test_fewer_records_than_the_kernel_counted(tmp_path, read, unread, shortfall):
    health = with_counts(tmp_path, steady(20), read, unread=unread).health()
    assert (health.shortfall, health.ok) == (shortfall, shortfall == 0)
