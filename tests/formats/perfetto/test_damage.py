"""Cut and corrupt files, salvage, and the limits."""

import contextlib
import random

import pytest

import ksharkpy as ks
from tests.support import read_everything
from tests.writer import perfetto as pf
from tests.writer.perfetto import bundle, compact, event, switch

FIRST, MIDDLE, LAST = (bundle(0, [switch(ts, 1, 1)]) for ts in (10, 20, 30))
BROKEN = {
    "no packet": b"\xff" * 40,
    "a length that swallows": MIDDLE[:1] + bytes([MIDDLE[1] + 9]) + MIDDLE[2:],
    "an event": bundle(0, [b"\x08\x80"]),
    "columns of two lengths": bundle(0, compact=pf.message(b"\x01\x01", b"\x01", b"\x01")),
    "a CPU": bundle(2**20, [switch(20, 1, 1)]),
    "a time": bundle(0, [switch(20, 1, 1), switch(2**62, 1, 1)]),
    "deflate": pf.field(1, pf.field(50, b"x\x9c\xff\xff")),
    "zstd": pf.field(1, pf.field(133, b"(\xb5/\xfd\0")),
    "packed twice": pf.deflated(pf.deflated(MIDDLE)),
}


@pytest.mark.parametrize("kind", BROKEN)
def test_damage_is_an_error_or_with_salvage_a_gap(opened, kind):
    with pytest.raises(ks.DamagedTraceError, match=r"\.pftrace"):
        opened(FIRST, BROKEN[kind], LAST)
    trace = opened(FIRST, BROKEN[kind], LAST, salvage=True)
    assert trace.load_matrix()["ts"].tolist() == [10, 30]
    assert trace.lost()["ts"].tolist() == [30]
    assert [each.offset for each in trace.health().damage] == [len(FIRST)]


def test_a_cut_anywhere_keeps_the_whole_packets(opened):
    for size in range(1, len(MIDDLE)):
        with pytest.raises(ks.DamagedTraceError, match="ends inside a packet"):
            opened(FIRST, MIDDLE[:size])
        assert opened(FIRST, MIDDLE[:size], salvage=True).load_matrix()["ts"].tolist() == [10]


def test_corrupt_fields_are_found_when_they_are_read(opened):
    packets = FIRST, bundle(0, [pf.message(20, 1) + pf.field(pf.SWITCH, b"\x0a\x7f")])
    with pytest.raises(ks.DamagedTraceError, match="sched_switch"):
        opened(*packets).load_events("sched_switch")
    trace = opened(*packets, salvage=True)
    assert len(trace.load_events("sched_switch")["sched_switch"]) == len(trace.health().damage) == 1


def test_input_past_a_limit_is_refused(opened):
    with pytest.raises(ks.FormatError, match="limit of 255 fields"):
        opened(bundle(0, [pf.generic(1, 1, "wide", **{f"f{n}": n for n in range(256)})]))
    with pytest.raises(ks.FormatError, match="limit of 256 machines"):
        opened(*(bundle(0, [switch(1, 1, 1)], machine=n) for n in range(257)))
    with pytest.raises(ks.FormatError, match="limit of 2000 times"):
        opened(FIRST, pf.zstd_packed(bytes(48 << 20)))


def test_changed_bytes_give_rows_or_one_of_our_errors(tmp_path):
    events = [switch(5, 1, 2), pf.generic(6, 2, "own", n=1), event(7, 2, 65536, 4)]
    columns = compact([(10, 1, 3), (20, 2, 4)], [(15, 4, 0)])
    described = [pf.descriptor(65536, "dense", x=pf.INT64)]
    sound = pf.system_info("6.1") + pf.process_tree({1: "init"}, [(2, "a", 1)])
    sound += bundle(0, events, columns, descriptors=described, symbols={1: "f"}, errors=[30])
    rng, path, read = random.Random(0), tmp_path / "changed.pftrace", 0
    for trial in range(150):
        data = bytearray(sound)
        data[rng.randrange(len(data))] = rng.choice([0, 1, 0x7F, 0x80, 0xFF, rng.randrange(256)])
        path.write_bytes(data)
        read_everything(path, salvage=trial % 2 == 1)
        with contextlib.suppress(ks.Error):
            ks.open(path).load_events()
            read += 1
    assert 30 < read < 150
