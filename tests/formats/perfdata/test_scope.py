"""Whose samples a perf.data has, and which it lacks: namespaces, tasks, CPUs and overwriting."""

import pytest

import ksharkpy as ks
from ksharkpy.trace.trace import timeline_of
from tests.support import CORPUS, DATA, needs_corpus
from tests.writer.kernel import Kernel
from tests.writer.perfdata import (
    CPU_MAP,
    DEFERRED_FRAMES,
    ENABLE_ON_EXEC,
    THREAD_MAP,
    USUAL,
    WAKING,
    WRITE_BACKWARD,
    Attr,
    Part,
    PerfData,
    Sample,
)

TIMER = Attr(parts=USUAL)
DUMMY = Attr(parts=USUAL, config=9)
FIELDS = bytes(28)
each_order = pytest.mark.parametrize("order", "<>")


def scope(path):
    facts = timeline_of(ks.open(path)).streams[0].facts
    return facts["follows_tasks"], facts["unrecorded_cpus"]


@each_order
def test_a_namespaces_ids_become_the_kernels_pids(tmp_path, order):
    perf = PerfData([Attr(WAKING), TIMER], Kernel(order=order))
    records = [
        perf.comm(0, 1, b"shell"),
        perf.comm(0, 5021, b"never seen"),
        perf.fork(5, 1, 2),
        Sample(10, pid=2, attr=1),
        Sample(20, pid=5020, tid=2, fields=FIELDS),
        Sample(30, pid=5020, tid=-1, fields=FIELDS),
        Sample(40, pid=77, tid=0, fields=FIELDS),
        Sample(50, pid=9, attr=1),
        perf.fork(60, 1, 2),
        perf.comm(65, 2, b"again"),
        Sample(70, pid=2, attr=1),
        Sample(80, pid=5021, tid=2, fields=FIELDS),
    ]
    trace = ks.open(perf.write(tmp_path / "perf.data", records))
    assert trace.load_matrix()["pid"].tolist() == [5020, 5020, 5020, 77, -1, 5021, 5021]
    assert trace["sched_waking"]["common_pid"].tolist() == [5020, 5020, 77, 5021]
    assert trace["cpu-clock"]["common_pid"].tolist() == [5020, -1, 5021]
    assert (trace.comm(5020), trace.comm(5021)) == ("shell", "again")
    assert not {1, 2} & set(trace.tasks()["pid"].tolist())


def test_outside_a_namespace_other_samples_keep_their_ids(tmp_path):
    perf = PerfData([Attr(WAKING), TIMER])
    records = [Sample(1, pid=7, fields=FIELDS), Sample(2, pid=7, tid=-1), Sample(3, pid=8, attr=1)]
    assert ks.open(perf.write(tmp_path / "p", records)).load_matrix()["pid"].tolist() == [7, 7, 8]


@each_order
@pytest.mark.parametrize(
    ("layout", "values", "left_out"),
    [
        ("4H", (0, 2, 0, 2), [1, 3]),
        ("4H", (0, 1, 0xFFFF, 0), []),
        ("3HI", (1, 1, 4, 0b1110), [0]),
        ("3H4xQ", (1, 1, 8, 0b0011), [2, 3]),
        ("HBBHH", (2, 0, 0, 1, 2), [0, 3]),
        ("HBBHH", (2, 0, 0, 0, 3), []),
    ],
)
def test_each_form_of_the_cpu_map(tmp_path, order, layout, values, left_out):
    perf = PerfData([TIMER], Kernel(order=order))
    cpu_map = perf.record(CPU_MAP, perf.kernel.pack(layout, *values).ljust(24, b"\0"))
    assert scope(perf.write(tmp_path / "p", [cpu_map])) == (False, left_out)


def test_the_dummy_event_and_offline_cpus_do_not_count(tmp_path):
    perf = PerfData([TIMER, DUMMY])
    perf.features = {7: perf.kernel.pack("II", 4, 3), 13: perf.strings("0-1,3")}
    index = perf.id_index((0, 1, -1), (0, 3, -1), *((1, cpu, -1) for cpu in (0, 1, 3)))
    assert scope(perf.write(tmp_path / "p", [index])) == (False, [0])


def test_each_sign_that_tasks_were_followed(tmp_path):
    def follows(*records, attrs=(TIMER,), words=()):
        perf = PerfData(list(attrs))
        perf.features = {11: perf.strings("perf", "record", *words)}
        return scope(perf.write(tmp_path / "p", [*records, Sample(1)]))[0]

    perf = PerfData([TIMER])
    all_threads, one = (perf.record(THREAD_MAP, perf.kernel.pack("Qq16x", 1, n)) for n in (-1, 9))
    assert follows(one)
    assert follows(perf.id_index((0, -1, 9)))
    assert follows(attrs=[Attr(parts=USUAL, flags=(ENABLE_ON_EXEC,))])
    assert follows(all_threads, words=["-a", "--cgroup=web"])
    assert follows(words=["-p", "9"])
    assert not follows(all_threads, words=["-a", "mkdir", "-p", "--", "-G"])
    assert not follows(attrs=[TIMER, Attr(parts=USUAL, config=9, flags=(ENABLE_ON_EXEC,))])


def test_whole_recordings_leave_nothing_out():
    for name in ("perf-mixed.data", "perf-zstd.data", "idle-cpus.dat", "markers-text.kernel.txt"):
        assert scope(DATA / name) == (False, [])


@needs_corpus
@pytest.mark.parametrize(
    "name", ["linux-7.2/deferred.perf.data", "public/arm64-4.4-simpleperf-offcpu.perf.data"]
)
def test_recordings_of_one_command(name):
    assert scope(CORPUS / name) == (True, [])


@pytest.mark.parametrize("layout", [{}, {"is_pipe": True}, {"packed_size": 1000}])
def test_overwritten_rings_are_turned_forward_and_start_in_a_gap(tmp_path, layout):
    perf = PerfData([Attr(parts=USUAL, flags=(WRITE_BACKWARD,))], **layout)
    fill = 8192 // len(perf.sample(Sample(1)))
    full = [Sample(1000 + n // 2, cpu=0, pid=n) for n in range(fill)]
    short = [Sample(10 + n, cpu=1, pid=n) for n in range(9)]
    trace = ks.open(perf.write(tmp_path / "p", [*reversed(full), *reversed(short)]))
    assert trace["cpu-clock"]["common_pid"].tolist() == [each.pid for each in short + full]
    assert trace.health().backward_stamps == 0
    assert [trace.lost()[name].tolist() for name in ("ts", "cpu", "count")] == [[1000], [0], [-1]]


@each_order
def test_deferred_frames_join_each_sample_with_their_cookie(tmp_path, order):
    perf = PerfData([Attr(parts=USUAL | Part.CALLCHAIN)], Kernel(order=order))
    kernel, deferred = 2**64 - 128, 2**64 - 640
    records = [
        Sample(1, chain=(kernel, 0xA, deferred, 7)),
        Sample(2, chain=(kernel, 0xB, deferred, 7)),
        Sample(3, chain=(kernel, 0xC, deferred, 8)),
        perf.side_record(DEFERRED_FRAMES, perf.kernel.pack("4Q", 7, 2, 0x40, 0x41), 4),
    ]
    chains = ks.open(perf.write(tmp_path / "p", records))["cpu-clock"]["callchain"]
    assert chains.tolist() == [[0xA, 0x40, 0x41], [0xB, 0x40, 0x41], [0xC]]


@pytest.mark.parametrize("stamp", [2**63, 2**60])
def test_a_stamp_that_cannot_be_right(tmp_path, stamp):
    path = PerfData([TIMER], cpu_count=1).write(tmp_path / "p", map(Sample, [5, stamp, 9]))
    with pytest.raises(ks.DamagedTraceError, match="time"):
        ks.open(path)
    trace = ks.open(path, salvage=True)
    assert (trace.load_matrix()["ts"].tolist(), trace.lost()["ts"].tolist()) == ([5, 9], [9])


@pytest.mark.parametrize("stamps", [[2**60, 5, 9], [5, 9, 2**60]])
def test_a_first_or_last_sample_years_after_the_headers_final_time(tmp_path, stamps):
    perf = PerfData([TIMER], features={21: Kernel().pack("QQ", 5, 9)})
    path = perf.write(tmp_path / "p", map(Sample, stamps))
    assert ks.open(path, salvage=True).load_matrix()["ts"].tolist() == [5, 9]


def test_a_clock_that_is_set_and_the_totals_of_off_cpu_are_sound(tmp_path):
    perf = PerfData([TIMER, Attr(parts=USUAL, config=10)])
    records = [*map(Sample, [5, 2**60, 2**60 + 1]), Sample(2**64 - 2**32, attr=1)]
    assert len(ks.open(perf.write(tmp_path / "p", records)).load_matrix()) == 4
