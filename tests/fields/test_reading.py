"""load_events, read_field and their errors."""

import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from tests.support import CONTAINERS, DATA, assert_same_table, steady
from tests.writer.kernel import Event, Kernel
from tests.writer.pages import Record
from tests.writer.tracedat import Buffer, TraceDat, write_trace

KERNEL = Kernel()
EVENTS = (
    Event("narrow", 1, (("int value", "i"), ("char word[4]", "4s"))),
    Event("wide", 2, (("long value", "q"),)),
    Event("bare", 3),
    Event(
        "unused",
        4,
        (("u16 pair[2]", "2H"), ("__data_loc char[] text", "I"), ("__data_loc u32[] list", "I")),
    ),
)


def record_of(ts, event):
    """Its fields follow from its time."""
    fields = {1: KERNEL.pack("i4s", -ts, b"%d" % (ts % 50)), 2: KERNEL.pack("q", ts << 20), 3: b""}
    return Record(ts, event, pid=ts % 7, fields=fields[event], flags=event)


def write_mixed(path, seed=0, counts=(3000, 1, 6000), **settings):
    rng = random.Random(seed)

    def records(count):
        stamps = sorted(rng.choices(range(10**6), k=count))
        if count > 100 and seed % 2:
            stamps[-50] = 3
        return [record_of(ts, rng.randrange(1, 4)) for ts in stamps]

    buffers = [Buffer(dict(enumerate(map(records, counts)))), Buffer({1: records(2000)}, "more")]
    return TraceDat(buffers, events=EVENTS, **settings).write(path)


@given(st.integers(0, 99), st.sampled_from(list(CONTAINERS.values())), st.integers(1, 4))
def test_tables_hold_what_was_written(path, seed, container, threads):
    rows = write_mixed(path, seed, kernel=Kernel(page_size=512), **container).rows
    tables = ks.open(path).load_events(threads=threads)
    assert list(tables) == ["test/bare", "test/narrow", "test/wide"]
    narrow = tables["test/narrow"]
    leading = zip(*(narrow[name].tolist() for name in narrow.columns[:5]), strict=True)
    assert list(leading) == [(r.ts, r.cpu, r.pid, r.offset, r.stream) for r in rows if r.event == 1]
    assert (narrow["value"] == -narrow["ts"]).all()
    assert narrow["word"].tolist() == [str(ts % 50) for ts in narrow["ts"]]
    assert tables["test/wide"]["value"].tolist() == [r.ts << 20 for r in rows if r.event == 2]


@pytest.mark.parametrize("container", CONTAINERS.values(), ids=CONTAINERS)
def test_any_rows_in_any_order(path, container):
    write_mixed(path, **container)
    trace = ks.open(path)
    matrix = trace.load_matrix()
    rows = matrix[np.random.default_rng(1).integers(len(matrix), size=50_000)]
    pairs = list(zip(rows["event"].tolist(), rows["ts"].tolist(), strict=True))
    values = trace.read_field(rows, "value")
    assert values.dtype == np.int64
    assert values.tolist() == [{1: -ts, 2: ts << 20, 3: None}[event] for event, ts in pairs]
    words = trace.read_field(rows.to_pandas(), "word")
    assert words.tolist() == [str(ts % 50) if event == 1 else None for event, ts in pairs]
    assert (trace.read_field(rows, "common_flags") == rows["event"]).all()


def test_one_value_and_one_record(path):
    write_trace(path, {2: [record_of(1234, 1)]}, events=EVENTS)
    trace = ks.open(path)
    offset = trace.load_matrix()["offset"][0]
    assert (trace.read_event_field(offset, "value"), trace.read_event_field(offset, "word")) == (
        -1234,
        "34",
    )
    record = trace.record(offset)
    assert (record.name, record.ts, record.cpu, record.pid) == ("test/narrow", 1234, 2, 2)
    assert record.fields == {"value": -1234, "word": "34"}


@pytest.mark.parametrize("container", CONTAINERS.values(), ids=CONTAINERS)
def test_an_offset_that_is_no_record_is_an_error(path, container):
    offset = write_trace(path, {0: steady(9, event=3)}, events=EVENTS, **container).rows[3].offset
    trace = ks.open(path)
    for wrong in (offset + 4, offset - 1, 0, -5, 2**62, 2**70, offset + 4096):
        with pytest.raises(ks.MissingRecordError, match=rf"trace\.dat: no record .*{wrong}"):
            trace.read_event_field(wrong, "common_pid")
    with pytest.raises(ks.MissingRecordError):
        trace.read_field(np.array([offset, offset + 4]), "common_pid")
    with pytest.raises(ks.MissingRecordError, match="no stream 7"):
        trace.read_field(ks.Table({"offset": [offset], "stream": [7]}), "common_pid")


def test_rows_of_several_streams_need_their_stream():
    trace = ks.open(DATA / "instances.dat")
    with pytest.raises(ValueError, match="'stream' column"):
        trace.read_field(trace.load_matrix(columns=["offset"]), "vec")


def test_an_event_without_records_has_its_columns(path):
    write_mixed(path)
    trace = ks.open(path)
    table = trace["unused"]
    assert (len(table), table["pair"].shape, table["list"].dtype) == (0, (0, 2), np.uint32)
    assert [(f.name, f.kind, f.dtype.name) for f in trace.event_format("unused").fields] == [
        ("pair", "array", "uint16"),
        ("text", "string", "object"),
        ("list", "ragged", "uint32"),
    ]
    assert trace.read_field(trace.load_matrix()[:2], "list").tolist() == [None, None]
    assert trace.read_field(trace.load_matrix()[:0], "pair").shape == (0, 2)


def test_chosen_fields_under_the_names_given():
    trace = ks.open(ks.sample())
    wanted = {
        "sched:sched_switch": ["next_pid"],
        "sched_switch": ["prev_comm", "common_flags"],
        "sched_waking": None,
    }
    tables = trace.load_events(wanted)
    assert list(tables) == list(wanted)
    leading = ["ts", "common_cpu", "common_pid", "common_offset"]
    assert_same_table(
        tables["sched:sched_switch"], trace["sched/sched_switch"][[*leading, "next_pid"]]
    )
    assert tables["sched_switch"].columns[4:] == ("prev_comm", "common_flags")
    assert tables["sched_waking"].columns[4:] == ("comm", "pid", "prio", "target_cpu")


def test_records_without_a_format_are_a_table_too(path):
    write_trace(path, {0: steady(3, event=77)})
    assert {name: len(table) for name, table in ks.open(path).load_events().items()} == {
        "unknown/77": 3
    }


def test_unknown_names_suggest_near_ones():
    trace = ks.open(ks.sample())
    rows = trace["sched_switch"]
    for attempt in (
        lambda: trace.load_events({"sched_switch": ["nxt_pid"]}),
        lambda: trace.read_field(rows, "nxt_pid"),
        lambda: trace.read_event_field(rows["common_offset"][0], "nxt_pid"),
        lambda: trace.decode(rows, "nxt_pid"),
    ):
        with pytest.raises(ks.MissingFieldError, match="Did you mean 'next_pid'"):
            attempt()
    with pytest.raises(ks.MissingEventError, match="Did you mean 'sched_switch'"):
        trace["sched_swich"]
    assert ("sched_switch" in trace, "sched_swich" in trace) == (True, False)


@pytest.mark.parametrize("name", ["instances-v6.dat", "i686-instances.dat"])
def test_changed_bytes_give_fields_and_text_or_an_error(tmp_path, name):
    rng = random.Random(name)
    whole = (DATA / name).read_bytes()
    formats = range(whole.index(b"name: sched_"), whole.index(b"name: sched_") + 4000)
    used = [position for position, byte in enumerate(whole) if byte]
    refused = 0
    for attempt in range(30):
        data = bytearray(whole)
        for position in rng.sample(rng.choice((used, formats)), 6):
            data[position] = rng.choice(b'09[]();"\0\xff')
        (tmp_path / str(attempt)).write_bytes(data)
        try:
            trace = ks.open(tmp_path / str(attempt), salvage=attempt % 2)
            matrix = trace.load_matrix()
            assert len(trace.info(matrix)) == len(trace.to_pandas()) == len(matrix)
            assert sum(map(len, trace.load_events().values())) <= len(matrix)
        except ks.Error:
            refused += 1
    assert refused < 30
