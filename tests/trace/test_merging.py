"""Several traces on one timeline, and traces shared among threads and processes."""

import multiprocessing
import os
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import ksharkpy as ks
from tests.support import DATA, as_lists, assert_same_table, rows_of, run_python, steady
from tests.writer import options, sched
from tests.writer.kernel import Event, Kernel
from tests.writer.pages import NewPage, Record
from tests.writer.tracedat import write_trace


def named_rows(trace, shift=0, first_stream=0):
    return [
        row._replace(
            ts=row.ts + shift, stream=row.stream + first_stream, event=trace.event_name(row.event)
        )
        for row in rows_of(trace.load_matrix())
    ]


def test_real_kernels_merge_into_one_order():
    files = [DATA / name for name in ("instances.dat", "s390x-lost.dat", "i686-instances.dat")]
    traces = [ks.open(file) for file in files]
    offsets = [10**9 - int(trace.load_matrix()["ts"][0]) for trace in traces]
    merged = ks.merge([traces[0], files[1], str(files[2])], clock_offsets=offsets)
    parts = map(named_rows, traces, offsets, (0, 3, 4))
    assert named_rows(merged) == sorted(row for part in parts for row in part)
    assert len({trace.event_id("sched_switch") for trace in traces}) == 3
    matrix = merged.load_matrix()
    switches = matrix[matrix["event"] == merged.event_id("sched_switch")]
    assert (
        merged.read_field(switches, "next_comm").tolist()
        == merged["sched_switch"]["next_comm"].tolist()
    )
    assert all(text.startswith("prev_comm=") for text in merged.info(switches))
    assert [stream.id for stream in merged.streams] == list(range(6))


def test_fields_that_differ_give_their_union(tmp_path):
    old, new = Kernel(order=">", long_size=4), Kernel()
    fields = (("int state", "i"), ("u32 wide", "I"), ("char gone[4]", "4s"), ("u8 list[2]", "2B"))
    write_trace(
        tmp_path / "old",
        {0: [Record(10, 1, fields=old.pack("iI4s2B", -1, 2**32 - 1, b"abc", 1, 2)), Record(40, 9)]},
        kernel=old,
        events=(Event("e", 1, fields),),
    )
    fields = (("u64 state", "Q"), ("int wide", "i"), ("long added", "q"), ("u8 list[3]", "3B"))
    write_trace(
        tmp_path / "new",
        {0: [Record(5, 9, fields=new.pack("Qiq3B", 2**62 + 1, -7, 8, 3, 4, 5)), Record(30, 1)]},
        events=(Event("e", 9, fields), Event("other", 1)),
    )
    merged = ks.merge([tmp_path / "old", tmp_path / "new"])
    table = merged["e"]
    assert as_lists(table[list(table.columns[4:])]) == {
        "common_stream": [1, 0],
        "state": [2**62 + 1, -1],
        "wide": [-7, 2**32 - 1],
        "gone": [None, "abc"],
        "list": [[3, 4, 5], [1, 2]],
        "added": [8, None],
    }
    assert [table[name].dtype for name in ("state", "wide", "added")] == [np.int64] * 3
    assert [field.name for field in merged.event_format("e").fields] == list(table.columns[5:])
    *known, unknown = merged.load_matrix()["event"].tolist()
    assert [merged.event_name(each) for each in known] == ["test/e", "test/e", "test/other"]
    assert unknown not in known


def test_an_offset_is_in_every_time_exactly_once(path):
    items = [sched.rename(100, 5, b"a", b"b"), NewPage(lost=3), sched.rename(200, 5, b"b", b"c")]
    write_trace(path, {0: items}, events=sched.EVENTS)
    source = ks.open(path)
    merged = ks.merge([ks.merge([source], [1500])], ["-0.5us"])
    matrix = merged.load_matrix()
    assert matrix["ts"].tolist() == merged["task_rename"]["ts"].tolist() == [1100, 1200]
    assert (
        merged.read_field(matrix, "ts").tolist()
        == merged.to_pandas()["ts"].tolist()
        == [1100, 1200]
    )
    assert next(merged.iter_matrix())["ts"].tolist() == [1100, 1200]
    assert (merged.record(matrix["offset"][0]).ts, merged.streams[0].clock_offset) == (1100, 1000)
    assert merged.lost()["ts"].tolist() == merged.health().cpus["last_ts"].tolist() == [1200]
    assert merged.tasks()["since"].compressed().tolist() == [1100, 1200]
    assert [merged.comm(5, ts) for ts in (1099, 1100)] == ["a", "b"]
    assert merged.select(start="+1ns").load_matrix()["ts"].tolist() == [1200]
    assert merged.select(pids="b").load_matrix()["ts"].tolist() == [1100]
    assert ks.merge([source.select(end=150)], [7]).load_matrix()["ts"].tolist() == [107]
    assert source.load_matrix()["ts"].tolist() == [100, 200]


def test_a_guest_lines_up_with_its_host(tmp_path):
    kernel = Kernel()
    guest_option = (options.GUEST, b"vm\0" + kernel.pack("QI4I", 77, 2, 0, 901, 1, 902))
    write_trace(tmp_path / "host", {0: steady(3, 5000, 100)}, options=(guest_option,))
    shift = options.time_shift(kernel, [[(0, 5000, 1, 0)], [(0, 5100, 1, 0)]], False)
    listed = (shift, (options.TRACEID, kernel.pack("Q", 77)))
    write_trace(tmp_path / "guest", {0: [Record(50)], 1: [Record(50)]}, options=listed)
    merged = ks.merge([tmp_path / "guest", tmp_path / "host"])
    assert as_lists(merged.load_matrix(["ts", "stream"])) == {
        "ts": [5000, 5050, 5100, 5150, 5200],
        "stream": [1, 0, 1, 0, 1],
    }
    assert [(s.host, s.vcpu_threads) for s in merged.streams] == [(1, {0: 901, 1: 902}), (None, {})]


def test_an_offset_from_markers(tmp_path):
    ours = [
        (1000, b"sync 1\n"),
        (2000, b"sync 2\n"),
        (3000, b"sync 3\n"),
        (4000, b"go\n"),
        (4001, b"go on\n"),
        (5000, b"x"),
    ]
    theirs = [
        (10, b"sync 1"),
        (1014, b"sync 2"),
        (2900, b"sync 3"),
        (3500, b"go"),
        (3501, b"x"),
        (3502, b"x"),
    ]
    a, b = (
        write_trace(
            tmp_path / name, {0: [sched.marker(*each) for each in items]}, events=sched.EVENTS
        ).path
        for name, items in (("a", ours), ("b", theirs))
    )
    assert (ks.clock_offset(a, b, marker="sync"), ks.clock_offset(b, a, marker="go")) == (986, -500)
    with pytest.raises(ks.ClockError, match="no trace marker holds 'absent'"):
        ks.clock_offset(a, b, marker="absent")
    with pytest.raises(ks.ClockError, match="cannot be paired"):
        ks.clock_offset(a, b, marker="x")


def test_what_cannot_be_merged():
    ticks = ks.open(DATA / "instances-mixed-clocks.dat", buffers="tsc")
    with pytest.raises(ks.ClockError, match=r"sample\.dat '' has clock local"):
        ks.merge([ks.sample(), ticks])
    with pytest.raises(ValueError, match="a clock offset for each"):
        ks.merge([ks.sample()], [1, 2])
    with pytest.raises(TypeError, match="nanoseconds"):
        ks.merge([ks.sample()], [1.5])
    with pytest.raises(ks.ClockError, match="64 bits"):
        ks.merge([ks.sample()], [2**63 - 1]).load_matrix()
    with pytest.raises(ks.Error, match="at most 8,192 streams"):
        ks.merge([ks.open(DATA / "instances.dat")] * 3000)


def test_more_files_than_may_be_open(tmp_path):
    for number in range(400):
        write_trace(
            tmp_path / f"{number:03}",
            {0: [sched.marker(1000 - number, b"%d" % number)]},
            events=sched.EVENTS,
        )
    script = """
        import pathlib, resource, sys, ksharkpy as ks
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))
        trace = ks.merge(sorted(pathlib.Path(sys.argv[1]).iterdir()))
        matrix = trace.load_matrix()
        print(*matrix["stream"])
        print(*trace.read_field(matrix, "buf"))
        print(len(trace.info(matrix[:30])), trace.health().records)
    """
    backwards = " ".join(map(str, reversed(range(400))))
    assert run_python(script, tmp_path).splitlines() == [backwards, backwards, "30 400"]


def test_closing_one_trace_harms_no_other():
    source = ks.open(ks.sample())
    view, merged = source.select(cpus=1), ks.merge([source, source])
    source.close()
    ks.merge([view]).close()
    assert (len(view.load_matrix()), len(merged.load_matrix())) == (11984, 2 * 45755)


def busy_trace():
    plugged = (
        ks.open(ks.sample()).select(where="sched: CPU != 2").with_plugin(ks.plugins.switch_to_next)
    )
    return ks.merge(
        [ks.open(DATA / "instances.dat", buffers="irqs"), plugged.exclude(pids="sh")], [5, 0]
    )


def summary(trace):
    matrix = trace.load_matrix()
    return as_lists(matrix), trace.info(matrix[:50]).tolist()


def test_a_trace_pickles_as_paths_and_settings():
    trace = busy_trace()
    expected = summary(trace)
    pickled = pickle.dumps(trace)
    assert len(pickled) < 10_000
    assert summary(pickle.loads(pickled)) == expected
    assert pickle.loads(pickled).streams == trace.streams
    assert_same_table(pickle.loads(pickle.dumps(trace["sched_switch"])), trace["sched_switch"])


def test_a_pickle_does_not_stand_for_another_file(path):
    write_trace(path, {0: steady(3)})
    pickled = pickle.dumps(ks.open(path))
    write_trace(path, {0: steady(4)})
    with pytest.raises(ks.FileChangedError, match="pickled"):
        pickle.loads(pickled)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_trace_works_on_both_sides_of_a_fork():
    trace = busy_trace()
    expected = summary(trace)
    child = multiprocessing.get_context("fork").Process(
        target=lambda: os._exit(summary(trace) != expected)
    )
    child.start()
    assert summary(trace) == expected
    child.join()
    assert child.exitcode == 0
    assert summary(trace) == expected


def test_threads_may_share_a_view():
    shared, expected = busy_trace(), summary(busy_trace())
    with ThreadPoolExecutor(4) as pool:
        assert all(each == expected for each in pool.map(summary, [shared] * 8))
