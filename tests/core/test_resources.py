"""Memory, threads, descriptors, the GIL and Ctrl-C."""

import gc
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import ksharkpy as ks
from ksharkpy.trace.trace import timeline_of
from tests.conftest import LARGE_RECORDS
from tests.support import DATA, assert_same_table, run_python, steady
from tests.writer.tracedat import write_trace

MIB = 1 << 20


def resident():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def handles():
    gc.collect()
    return [len(list(Path("/proc/self", folder).iterdir())) for folder in ("fd", "task")]


def test_arrays_wrap_the_engines_memory_and_outlive_the_trace():
    with ks.open(ks.sample()) as trace:
        ts = trace.load_matrix()["ts"]
        expected = ts.copy()
    del trace
    gc.collect()
    assert isinstance(ts.base, ks._engine.Memory)
    assert (ts.flags.writeable, ts.flags.aligned, ts.flags.owndata) == (True, True, False)
    assert (ts == expected).all()


@pytest.mark.unsanitized
def test_only_wanted_columns_take_memory_and_each_is_freed_alone(large_trace):
    trace = ks.open(large_trace)
    trace.load_matrix()
    before = resident()
    matrix = trace.load_matrix(columns=["ts", "cpu"])
    assert resident() - before == pytest.approx(12 * LARGE_RECORDS, abs=5 * MIB)
    cpu = matrix["cpu"]
    del matrix
    assert resident() - before == pytest.approx(cpu.nbytes, abs=5 * MIB)
    del cpu
    assert resident() - before < 5 * MIB


@pytest.mark.unsanitized
@pytest.mark.timeout(300)
def test_ten_thousand_cycles_leak_nothing(path):
    corrupt = write_trace(path.with_name("corrupt"), dict.fromkeys(range(12), steady(9)), version=6)
    corrupt.patch(corrupt.units[-1].position + 8, b"\xff" * 3)
    path.write_bytes((DATA / "instances.dat").read_bytes()[:30000])

    def cycle(number):
        with ks.open(DATA / "instances.dat") as trace:
            trace.load_matrix(threads=3)
        salvaged = ks.open(path, salvage=True)
        salvaged.lost()
        if number % 5 == 0:  # it takes longer than all the rest
            salvaged.health()
        with pytest.raises(ks.DamagedTraceError):
            ks.open(path)
        with pytest.raises(ks.DamagedTraceError), ks.open(corrupt.path) as trace:
            trace.load_matrix(threads=3)

    for number in range(250):
        cycle(number)
    before = resident(), handles()
    for number in range(2500):
        cycle(number)
    assert resident() - before[0] < MIB / 2
    assert handles() == before[1]


def test_close_frees_the_descriptor():
    before = handles()
    trace = ks.open(ks.sample())
    assert handles() != before
    trace.close()
    assert handles() == before
    with pytest.raises(ValueError, match="closed"):
        trace.load_matrix()


def test_the_gil_is_released(large_trace):
    script = """
        import sys, threading, ksharkpy as ks
        from ksharkpy.trace.trace import timeline_of
        sys.setswitchinterval(1000)  # so only the engine can let the main thread run
        trace, loaded = ks.open(sys.argv[1]), []
        inputs = timeline_of(trace).inputs()
        load = lambda: loaded.append(ks._engine.load_matrix(inputs, 31, 1, None))
        threading.Thread(target=load).start()
        print(len(loaded))
    """
    assert run_python(script, large_trace) == "0\n"


def interrupt_a_load(trace):
    """Returns the share of the work that was done when the load gave up."""
    inputs = timeline_of(trace).inputs()
    shares = []
    timer = threading.Timer(0.001, os.kill, (os.getpid(), signal.SIGINT))

    def watch(done, total):
        shares.append(done / total)
        if len(shares) == 1:
            timer.start()

    with pytest.raises(KeyboardInterrupt):
        ks._engine.load_matrix(inputs, 31, 1, watch)
    timer.join()
    return shares[-1]


def test_ctrl_c_stops_a_load_and_the_trace_goes_on(large_trace):
    trace = ks.open(large_trace)
    assert interrupt_a_load(trace) < 0.9
    assert len(trace.load_matrix()) == LARGE_RECORDS


@pytest.mark.unsanitized
def test_ctrl_c_leaks_nothing(large_trace):
    trace = ks.open(large_trace)
    interrupt_a_load(trace)
    before = resident(), handles()
    for _ in range(10):
        interrupt_a_load(trace)
    assert resident() - before[0] < 5 * MIB
    assert handles() == before[1]


@pytest.mark.unsanitized
def test_too_little_memory_is_a_memory_error(large_trace):
    script = """
        import resource, sys, ksharkpy as ks
        trace = ks.open(sys.argv[1])
        size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (size + (60 << 20),) * 2)
        try:
            trace.load_matrix(threads=1)
        except MemoryError:
            print(len(trace.load_matrix(columns=["cpu"], threads=1)))
    """
    assert int(run_python(script, large_trace)) == LARGE_RECORDS


def test_threads_may_share_a_trace_and_open_their_own():
    shared = ks.open(ks.sample())
    expected = shared.load_matrix()

    def work(number):
        trace = shared if number % 2 else ks.open(ks.sample())
        assert trace.health().records == len(expected)
        return trace.load_matrix()

    with ThreadPoolExecutor(6) as pool:
        for matrix in pool.map(work, range(24)):
            assert_same_table(matrix, expected)
