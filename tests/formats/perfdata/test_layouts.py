"""Made recordings, in the layouts that no real one at hand has."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from tests.support import as_lists, perf_script
from tests.writer.kernel import LOCK_DEPTH_HEADER, Event, Kernel
from tests.writer.perfdata import (
    AUXTRACE,
    FINISHED_ROUND,
    LOST_SAMPLES,
    USUAL,
    WAKING,
    Attr,
    Part,
    PerfData,
    Sample,
    write_large_recording,
)

KERNEL_MARK, USER_MARK = 2**64 - 128, 2**64 - 512
NAMED = Event("named", 7, (("__data_loc char[] name", "I"), ("s64 number", "q")))
MODES = {
    "file": {},
    "pipe": {"is_pipe": True},
    "zstd": {"packed_size": 1000},
    "zstd pipe": {"is_pipe": True, "packed_size": 333},
}
each_mode = pytest.mark.parametrize("mode", MODES.values(), ids=MODES)


def named_fields(kernel, number):
    start = len(kernel.common_header(0, 0)) + 12
    name = b"n%d\0" % number
    return kernel.pack("Iq", len(name) << 16 | start, number) + name


@given(
    parts=st.sets(st.sampled_from(list(Part))),
    samples=st.lists(
        st.tuples(
            st.integers(0, 30),
            st.integers(0, 3),
            st.integers(0, 1),
            st.lists(st.integers(1, 2**63), max_size=3),
        ),
        max_size=40,
    ),
    order=st.sampled_from("<>"),
    mode=st.sampled_from(list(MODES.values())),
    attr_size=st.sampled_from([64, 128, 136, 256]),
    has_old_header=st.booleans(),
)
def test_any_sample_type_in_any_container(
    path, parts, samples, order, mode, attr_size, has_old_header
):
    parts = Part(sum(parts))
    kernel = Kernel(order, header=LOCK_DEPTH_HEADER) if has_old_header else Kernel(order)
    attrs = [Attr(NAMED, parts | Part.RAW), Attr(None, parts & ~Part.RAW, config=2)]
    attrs = attrs if parts & (Part.ID | Part.IDENTIFIER) else attrs[:1]
    written = [
        Sample(
            ts,
            cpu,
            50 + n,
            attr % len(attrs),
            named_fields(kernel, -n),
            2**63 + n,
            9 + n,
            (KERNEL_MARK, *chain, USER_MARK),
        )
        for n, (ts, cpu, attr, chain) in enumerate(samples)
    ]
    perf = PerfData(attrs, kernel, attr_size, **mode)
    trace = ks.open(perf.write(path, [*written, perf.record(FINISHED_ROUND, b"")]))

    def when_and_where(sample):
        return sample.ts if Part.TIME in parts else 0, sample.cpu if Part.CPU in parts else -1

    for number, name in enumerate(["test/named", "perf/page-faults"][: len(attrs)]):
        own = sorted((each for each in written if each.attr == number), key=when_and_where)
        table = as_lists(trace[name])
        assert list(zip(table["ts"], table["common_cpu"], strict=True)) == [
            *map(when_and_where, own)
        ]
        assert table["common_pid"] == [
            s.pid if Part.TID in parts or number == 0 else -1 for s in own
        ]
        chains = [list(s.chain[1:-1]) for s in own]
        assert table.get("callchain") == (chains if Part.CALLCHAIN in parts else None)
        if number == 0:
            assert table["number"] == [50 - s.pid for s in own]
            assert table["name"] == [f"n{50 - s.pid}" for s in own]
        else:
            assert table.get("ip") == ([s.ip for s in own] if Part.IP in parts else None)
            assert table["period"] == [s.period if Part.PERIOD in parts else 3 for s in own]


@pytest.mark.parametrize("order", "<>")
def test_perf_reads_what_the_writer_writes(path, order):
    kernel = Kernel(order)
    perf = PerfData([Attr(WAKING), Attr(None, USUAL)], kernel)
    perf.write(
        path,
        [
            perf.comm(1, 100, b"waker"),
            Sample(5, 2, fields=kernel.pack("16siii", b"a b", 7, 120, 1)),
        ],
    )
    assert re.fullmatch(
        r" +waker +100 \[002\] +0.000000005: +sched:sched_waking: "
        r"comm=a b pid=7 prio=120 target_cpu=001\n",
        perf_script(
            path, "-F", "comm,tid,cpu,time,event", "-F", "trace:comm,tid,cpu,time,event,trace"
        ),
    )


@pytest.mark.parametrize("threads", [1, 3])
def test_many_blocks_come_out_in_order(path, threads):
    count = write_large_recording(path, 100_000, in_turn=700)
    printed = re.findall(r"\[(\d+)\] +(\d+)\.(\d+)", perf_script(path, "-F", "cpu,time"))
    matrix = ks.open(path).load_matrix(threads=threads)
    assert len(printed) == count
    expected = sorted(
        (int(seconds + nanoseconds), int(cpu)) for cpu, seconds, nanoseconds in printed
    )
    assert list(zip(matrix["ts"].tolist(), matrix["cpu"].tolist(), strict=True)) == expected


@pytest.mark.parametrize("distinct_times", [1, 50])
def test_ties_go_by_cpu_across_blocks(path, distinct_times):
    samples = [Sample(n % distinct_times, 3 - n * 7 // 3 % 4, pid=n) for n in range(40_000)]
    matrix = ks.open(PerfData([Attr(None, USUAL)]).write(path, samples)).load_matrix()
    assert matrix["pid"].tolist() == [s.pid for s in sorted(samples, key=lambda s: (s.ts, s.cpu))]


@each_mode
def test_comm_and_fork_name_tasks(path, mode):
    perf = PerfData([Attr(None, USUAL)], **mode)
    # Another CPU's buffer is written later, so the parent's first name comes last in the file.
    records = [
        perf.fork(20, 5, 6),
        perf.comm(30, 6, b"child"),
        perf.comm(40, 5, b"later"),
        perf.comm(10, 5, b"parent"),
    ]
    trace = ks.open(perf.write(path, [*records, Sample(25, pid=6), Sample(35, pid=6)]))
    assert trace.to_pandas()["comm"].tolist() == ["parent", "child"]
    assert [trace.comm(5, 39), trace.comm(5), trace.comm(7)] == ["parent", "later", "<...>"]


@each_mode
def test_lost_records_are_gaps_and_totals_are_not_counted_twice(path, mode):
    perf = PerfData([Attr(None, USUAL)], **mode)
    total = perf.side_record(LOST_SAMPLES, perf.kernel.pack("Q", 12), 0)
    trace = ks.open(
        perf.write(path, [Sample(1, 1), perf.lost(5, 1, 9), Sample(6, 0), Sample(7, 1), total])
    )
    assert as_lists(trace.lost()) == {"ts": [7], "cpu": [1], "count": [9]}
    assert trace.health().lost_events == 12


@each_mode
def test_data_that_follows_a_record_is_skipped(path, mode):
    perf = PerfData([Attr(None, USUAL)], **{**mode, "packed_size": 0})
    decoy = perf.sample(Sample(2))
    following = perf.record(AUXTRACE, perf.kernel.pack("5Q", len(decoy), 0, 0, 0, 0)) + decoy
    assert ks.open(perf.write(path, [Sample(1), following, Sample(3)])).load_matrix()[
        "ts"
    ].tolist() == [1, 3]


def test_simpleperf_may_split_its_tracing_data_and_add_ids(path):
    perf = PerfData([Attr(None, USUAL), Attr(NAMED)])
    pack, formats = perf.kernel.pack, perf.tracing_data()
    whole = pack("IHHI", 32777, 0, 12 + len(formats), len(formats)) + formats
    sample = perf.sample(Sample(5, attr=1, fields=named_fields(perf.kernel, 4)))
    records = [
        *(perf.record(32772, piece) for piece in (whole[:100], whole[100:])),
        perf.record(32773, b""),
        perf.record(32774, pack("3Q", 1, 1, 77)),
        sample[:8] + pack("Q", 77) + sample[16:],
    ]
    data = bytearray(perf.write(path, records).read_bytes())
    data[72] = 0  # no sections after the records
    path.write_bytes(data)
    assert ks.open(path)["named"]["name"].tolist() == ["n4"]


def test_one_tracepoint_with_and_without_chains_is_one_event(path):
    perf = PerfData([Attr(NAMED), Attr(NAMED, USUAL | Part.RAW | Part.CALLCHAIN)])
    fields = named_fields(perf.kernel, 1)
    trace = ks.open(
        perf.write(path, [Sample(1, fields=fields), Sample(2, attr=1, fields=fields, chain=(5, 6))])
    )
    assert trace["named"]["callchain"].tolist() == [[], [5, 6]]


def test_events_of_one_name_are_told_apart(path):
    perf = PerfData([Attr(None, USUAL), Attr(None, USUAL), Attr(NAMED, USUAL)])
    tables = ks.open(perf.write(path, [Sample(n, attr=n) for n in range(3)])).load_events()
    assert {name: table["ts"].tolist() for name, table in tables.items()} == {
        "perf/cpu-clock": [0],
        "perf/cpu-clock_2": [1],
        "test/named": [2],
    }
