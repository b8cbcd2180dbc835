"""Events in each form, their fields, and what the other packets say about them."""

import json
import os

import pytest

import ksharkpy as ks
from tests.support import CORPUS
from tests.writer import perfetto as pf
from tests.writer.perfetto import bundle, event, switch

RECORDED = CORPUS / "perfetto" if CORPUS else None
EXPECTED = json.loads((RECORDED / "expected.json").read_text()) if RECORDED else {}
KERNEL_NAMES = {"zero": "0", "dpu_tracing_mark_write": "tracing_mark_write"}


def table(trace, name, **options):
    return trace.load_events(name, **options)[name]


@pytest.mark.parametrize("name", EXPECTED)
def test_real_files_have_what_perfettos_own_protos_decode(name):
    expected, trace = EXPECTED[name], ks.open(RECORDED / name)
    health = trace.health()
    assert sum(trace.load_matrix()["ts"].tolist()) == expected["sum_ts"]
    assert {event.split("/")[1]: count for event, count in health.events.items()} == {
        KERNEL_NAMES.get(event, event): count for event, count in expected["events"].items()
    }
    assert health.cpus["records"].tolist() == [*expected["cpus"].values()]
    assert health.ok == ("lost" not in name)
    if expected["sum_next_pid"]:
        assert table(trace, "sched_switch")["next_pid"].sum() == expected["sum_next_pid"]


@pytest.mark.parametrize("wrap", [bytes, pf.deflated, pf.zstd_packed])
@pytest.mark.parametrize("padded", [False, True])
def test_every_form_gives_rows_and_fields(opened, wrap, padded):
    events = [
        switch(10, 1, 2),
        pf.generic(20, 2, "own", n=-5, s="hi"),
        event(30, 2, 65536, -7, "x" * 300, padded=padded),
        event(40, 2, 1999, 1),
        pf.field(pf.PRINT, pf.message(None, "backwards\n")) + pf.field(2, 2) + pf.field(1, 50),
    ]
    described = [pf.descriptor(65536, "dense", "driver", x=pf.INT64, s=pf.STRING)]
    trace = opened(wrap(bundle(3, events, descriptors=described, padded=padded)))
    matrix = trace.load_matrix()
    assert [trace.event_name(each) for each in matrix["event"]] == [
        *("sched/sched_switch", "generic/own", "driver/dense", "unknown/1999", "ftrace/print")
    ]
    assert matrix["pid"].tolist() == [1, 2, 2, 2, 2]
    assert trace.read_field(matrix, "x").tolist() == [None, None, -7, None, None]
    assert table(trace, "own")["n"].tolist() == [-5]
    assert [*table(trace, "dense")["s"]] == ["x" * 300]
    assert [*table(trace, "print")["buf"]] == ["backwards\n"]
    assert (trace.streams[0].format, trace.streams[0].clock) == ("perfetto", "boot")


def test_a_field_is_a_column_only_if_some_record_has_it(opened):
    wakings = [event(1, 1, pf.WAKING, "a", 5, 120), event(2, 1, pf.WAKING, "a", 5, None, None, 3)]
    found = table(opened(bundle(0, wakings)), "sched_waking")
    assert "success" not in found
    assert (found["prio"].tolist(), found["target_cpu"].tolist()) == ([120, None], [None, 3])


def test_the_forms_of_one_event_share_a_table(opened):
    device = os.makedev(259, 70_000)
    events = [
        event(1, 1, pf.BLOCK_ISSUE, device),
        pf.generic(2, 1, "block_rq_issue", dev=device),
        event(3, 1, 65536, device),
    ]
    described = [pf.descriptor(65536, "block_rq_issue", dev=pf.UINT64)]
    found = table(opened(bundle(0, events, descriptors=described)), "block/block_rq_issue")
    assert found["dev"].tolist() == [259 << 20 | 70_000] * 3


def test_a_dense_type_means_what_its_own_bundle_says(opened):
    bundles = [
        bundle(0, [event(ts, 1, 65536, 1)], descriptors=[pf.descriptor(65536, name, x=pf.INT64)])
        for ts, name in enumerate("aba")
    ]
    assert opened(*bundles).health().events == {"generic/a": 2, "generic/b": 1}


def test_a_symbol_is_named_by_the_table_in_force(opened):
    def call(ts, index, **settings):
        return bundle(0, [event(ts, 1, pf.GRAPH_ENTRY, 0, index)], **settings)

    trace = opened(
        call(1, 1, symbols={1: "read", 2: "open"}),
        call(2, 2),
        call(3, 1, symbols={1: "write"}, flags=1),
        call(4, 2),
        call(5, 1, sequence=2),
    )
    assert [*trace.decode(trace.load_matrix(), "func")] == ["read", "open", "write", "0x2", "0x1"]


@pytest.mark.parametrize(
    ("release", "bits", "label"),
    [("6.1.0", 0x100, "R+"), ("4.9.3-x", 0x100, "W"), (None, 0x100, "R+"), (None, 0x800, "R+")],
)
def test_the_release_tells_what_a_state_means(opened, release, bits, label):
    trace = opened(pf.system_info(release), bundle(0, [switch(1, 1, 2, bits)]))
    assert [*trace.decode(trace.load_matrix(), "prev_state")] == [label]


def test_machines_are_streams_with_tasks_of_their_own(opened):
    trace = opened(
        pf.process_tree({10: "/bin/app -v"}, [(11, "worker", 10)]),
        pf.process_tree({20: "com.example.a_long_name"}, [(11, "guest", 20)], machine=7),
        bundle(0, [event(1, 11, pf.PRINT, 0, "a")]),
        bundle(0, [event(2, 11, pf.PRINT, 0, "b")], machine=7, clock=4),
    )
    streams = [(each.buffer, each.clock) for each in trace.streams]
    assert streams == [("", "boot"), ("machine-7", "mono_raw")]
    tasks = trace.tasks()
    assert [[*tasks[tasks["pid"] == 11][name]] for name in ("comm", "tgid", "process")] == [
        *(["worker", "guest"], [10, 20], ["/bin/app", "com.example.a_long_name"])
    ]


def test_other_packets_are_counted_and_are_not_enough(opened):
    others = [pf.packet(pf.field(11, b""))] * 3
    health = opened(*others, bundle(0, [switch(1, 1, 2)])).health()
    assert (health.unread, health.ok) == ({"track_event": 3}, True)
    assert "not read: 3 packets" in repr(health)
    with pytest.raises(ks.FormatError, match=r"Perfetto trace has no ftrace data.*track_event"):
        opened(*others, bundle(0))
