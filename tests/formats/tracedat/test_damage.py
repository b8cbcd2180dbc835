"""Cut and corrupt files: a clear error by default, and every intact page on request."""

import random

import pytest
import zstandard

import ksharkpy as ks
from tests.support import DATA, as_lists, each_container, load_rows, steady
from tests.writer.kernel import Kernel
from tests.writer.pages import record_header
from tests.writer.tracedat import Buffer, TraceDat, write_trace

KERNEL = Kernel()


def two_buffers(path, **settings):
    buffers = [
        Buffer({0: steady(2500), 2: steady(1500, start=1003), 3: steady(700, start=10**6)}),
        Buffer({1: steady(1200, start=1001), 3: steady(900)}, "irqs"),
    ]
    return TraceDat(buffers, pages_in_chunk=2, **settings).write(path)


def rows_without(written, *units):
    return sorted(row for unit in written.units if unit not in units for row in unit.rows)


def without_offsets(rows):
    return sorted(row._replace(offset=0) for row in rows)


@each_container
def test_no_cut_is_read_as_whole(path, container):
    write_trace(path, {0: steady(30), 1: steady(9)}, kernel=Kernel(page_size=128), **container)
    whole = path.read_bytes()
    for size in range(3, len(whole)):
        cut = path.with_name(f"cut-{size}")
        cut.write_bytes(whole[:size])
        with pytest.raises(ks.DamagedTraceError, match=rf"cut-{size}: .*offset \d+") as caught:
            ks.open(cut)
        assert 0 <= caught.value.offset <= size


@each_container
def test_salvage_of_a_cut_file_gives_every_whole_page(path, container):
    written = two_buffers(path, **container)
    whole = path.read_bytes()
    ends = [unit.position + unit.size for unit in written.units]
    for size in sorted({*ends, *(end - 5 for end in ends), len(whole) - 1} - {len(whole)}):
        path.write_bytes(whole[:size])
        missing = [unit for unit in written.units if unit.position + unit.size > size]
        assert load_rows(path, salvage=True) == rows_without(written, *missing), size
        trace = ks.open(path, salvage=True)
        lost = trace.lost()
        hurt = {(unit.rows[0].stream, unit.rows[0].cpu) for unit in missing}
        assert sorted(zip(lost["stream"], lost["cpu"], strict=True)) == sorted(hurt), size
        assert set(lost["count"]) <= {-1}
        assert trace.health().damage


@pytest.mark.parametrize("compression", ["none", "zstd"])
def test_salvage_finds_cpus_without_the_kernels_counts(path, compression):
    cpus = {cpu: steady(1500, start=cpu) for cpu in range(3)}
    written = write_trace(path, cpus, compression=compression, has_stats=False, pages_in_chunk=1)
    path.write_bytes(path.read_bytes()[: written.units[-1].position + 9])
    assert load_rows(path, salvage=True) == rows_without(written, written.units[-1])
    assert ks.open(path, salvage=True).lost()["cpu"].tolist() == [2]


@pytest.mark.parametrize("name", ["instances.dat", "idle-cpus.dat", "i686-instances.dat"])
def test_salvage_rebuilds_the_last_cpu_table_of_a_real_file(path, name):
    path.write_bytes((DATA / name).read_bytes()[:-200])
    assert load_rows(path, salvage=True) == load_rows(DATA / name)
    assert [s.buffer for s in ks.open(path, salvage=True).streams] == [
        s.buffer for s in ks.open(DATA / name).streams
    ]


@pytest.mark.parametrize("compression", ["none", "zstd"])
def test_salvage_finds_an_instances_own_page_size(path, compression):
    buffers = [
        Buffer({0: steady(9)}),
        Buffer({0: steady(9000), 1: steady(9)}, "big", page_size=65536),
    ]
    written = TraceDat(buffers, compression=compression).write(path)
    path.write_bytes(path.read_bytes()[: written.marks["buffer option 1"]])
    assert load_rows(path, salvage=True) == written.rows


def test_a_recorder_that_was_killed_leaves_records_to_salvage(path):
    written = write_trace(path, {0: steady(900), 1: steady(400)}, compression="zstd")
    path.write_bytes(path.read_bytes()[: written.marks["buffer option 0"]])
    written.patch(written.marks["records 0"] - 8, bytes(8))
    written.patch(written.marks["records 0"] + 8, bytes(8))
    with pytest.raises(ks.DamagedTraceError, match="unfinished"):
        ks.open(path)
    assert load_rows(path, salvage=True) == written.rows


BAD_PAGES = {
    "commit too large": (8, KERNEL.pack("Q", 4081)),
    "commit's high half": (12, b"\x01"),
    "no room for the lost count": (8, KERNEL.pack("Q", 4080 | 3 << 30)),
    "last record cut": (8, KERNEL.pack("Q", 20)),
    "length -4": (28, record_header(KERNEL, 29, 1) + KERNEL.pack("i", -4)),
    "length 0": (28, bytes(8)),
    "length past the page": (28, record_header(KERNEL, 0, 1) + KERNEL.pack("I", 5000)),
    "no common header": (28, record_header(KERNEL, 1, 1)),
}


@pytest.mark.parametrize(("place", "data"), BAD_PAGES.values(), ids=BAD_PAGES)
@pytest.mark.parametrize("page", [2, 3])
def test_a_corrupt_page_is_named_or_skipped(path, place, data, page):
    written = two_buffers(path, version=6)
    unit = written.units[page]
    written.patch(unit.position + place, data)
    with pytest.raises(ks.DamagedTraceError, match=r"trace\.dat: damaged at byte offset") as caught:
        load_rows(path)
    assert unit.position <= caught.value.offset <= unit.position + 28

    assert load_rows(path, salvage=True) == rows_without(written, unit)
    trace = ks.open(path, salvage=True)
    after = written.units[page + 1].rows[0].ts
    assert as_lists(trace.lost()) == {"ts": [after], "cpu": [0], "count": [-1], "stream": [0]}
    assert [(d.offset, d.size) for d in trace.health().damage] == [(unit.position, 4096)]


def test_neighbouring_corrupt_pages_are_one_hole(path):
    written = two_buffers(path)
    written.patch(written.units[1].position, b"\xee" * 3 * 4096)
    health = ks.open(path, salvage=True).health()
    assert (health.gaps, [damage.size for damage in health.damage]) == (1, [3 * 4096])


@pytest.mark.parametrize("compression", ["zstd", "zlib"])
@pytest.mark.parametrize(
    ("place", "data"),
    [
        (0, b"\x20\0\0\0"),
        (0, b"\xff" * 4),
        (4, b"\0\x10\0\0"),
        (4, b"\xff" * 4),
        (8, b"!"),
        (12, bytes(40)),
    ],
    ids=["stored small", "stored huge", "size small", "size huge", "magic", "content"],
)
def test_a_corrupt_chunk_is_named_or_skipped(path, compression, place, data):
    written = two_buffers(path, compression=compression)
    unit = written.units[1]
    written.patch(unit.position + place, data)
    with pytest.raises(ks.DamagedTraceError) as caught:
        load_rows(path)
    assert unit.position <= caught.value.offset < unit.position + unit.size
    salvaged = load_rows(path, salvage=True)
    assert without_offsets(salvaged) == without_offsets(rows_without(written, unit))
    assert ks.open(path, salvage=True).lost()["ts"].tolist() == [written.units[2].rows[0].ts]


def test_a_wrong_chunk_count_is_damage(path):
    written = two_buffers(path, compression="zstd")
    written.patch(written.units[0].position - 4, b"\x01")
    with pytest.raises(ks.DamagedTraceError, match="4 compressed chunks, not the 1"):
        ks.open(path)
    assert load_rows(path, salvage=True) == written.rows


def test_a_loop_of_options_ends(path):
    written = two_buffers(path)
    written.patch(written.marks["last link"], KERNEL.pack("Q", written.marks["options"]))
    with pytest.raises(ks.DamagedTraceError, match="loops"):
        ks.open(path)
    assert load_rows(path, salvage=True) == written.rows


def test_a_buffer_that_no_option_lists_is_not_lost_in_silence(path):
    written = two_buffers(path, compression="zstd")
    written.patch(written.marks["buffer option 1"] + 16, b"\x63")
    with pytest.raises(ks.DamagedTraceError, match="CPU table of these records is missing"):
        ks.open(path)
    assert load_rows(path, salvage=True) == written.rows


def test_cpus_may_not_share_bytes(path):
    written = two_buffers(path, version=6)
    written.patch(written.marks["cpu table 0"] + 8, KERNEL.pack("Q", 10 * 4096))
    with pytest.raises(ks.DamagedTraceError, match="CPU 0 and CPU 2 overlap"):
        ks.open(path)
    assert load_rows(path, salvage=True) == written.rows


def test_one_format_with_a_wrong_common_header_is_outvoted(path):
    written = write_trace(path, {0: steady(5)}, version=6)
    path.write_bytes(
        path.read_bytes().replace(b"common_pid;\toffset:4", b"common_pid;\toffset:0", 1)
    )
    assert load_rows(path) == written.rows


def test_an_unreadable_format_costs_only_its_name(path):
    written = write_trace(path, {0: steady(5)}, version=6)
    path.write_bytes(path.read_bytes().replace(b"name: first", b"FORMAT TOO "))
    assert load_rows(path) == written.rows
    assert "no name or id" in str(ks.open(path).health())


@pytest.mark.parametrize(
    ("old", "new", "error", "message"),
    [
        (b"tracing7", b"tracing8", ks.FormatError, "unknown trace.dat version '8'"),
        (b"zstd\0", b"lz4\x1b\0", ks.FormatError, r"unknown compression 'lz4\\x1b'"),
        (b"7\0\0\x08", b"7\0\x02\x08", ks.DamagedTraceError, "offset 12: the byte order"),
        (b"\x08\0\x10\0\0", b"\x08\0\0\0\0", ks.DamagedTraceError, "offset 14: the page size, 0,"),
    ],
)
def test_a_bad_file_header_says_what_is_wrong(path, old, new, error, message):
    write_trace(path, {0: steady(5)}, compression="zstd")
    path.write_bytes(path.read_bytes().replace(old, new, 1))
    with pytest.raises(error, match=message):
        ks.open(path)


def test_the_ring_buffer_of_2009_is_refused_by_name(path):
    write_trace(path, {0: steady(5)}, version=6, header_page="")
    with pytest.raises(ks.FormatError, match="2009"):
        ks.open(path)


def test_a_small_file_cannot_claim_enormous_records(path):
    written = write_trace(path, {0: steady(9000)}, compression="zstd", pages_in_chunk=1)
    assert len(zstandard.compress(bytes(200 << 20))) < path.stat().st_size
    for unit in written.units:
        written.patch(unit.position + 4, KERNEL.pack("I", 200 << 20))
    with pytest.raises(ks.DamagedTraceError, match="times the file's size"):
        ks.open(path)


@pytest.mark.parametrize(
    "name", ["instances.dat", "instances-v6.dat", "i686-instances.dat", "k612-zlib.dat"]
)
def test_changed_bytes_give_rows_or_an_error(tmp_path, name):
    rng = random.Random(name)
    whole = (DATA / name).read_bytes()
    used = [position for position, byte in enumerate(whole) if byte]
    refused = 0
    for attempt in range(150):
        data = bytearray(whole)
        for position in rng.sample(used, rng.choice((1, 4, 30))):
            data[position] = rng.choice((0, 255, rng.randrange(256)))
        file = tmp_path / f"{attempt}.dat"
        file.write_bytes(data)
        for salvage in (False, True):
            try:
                trace = ks.open(file, salvage=salvage)
                ts = trace.load_matrix()["ts"]
            except ks.Error:
                refused += 1
            else:
                assert len(ts) == trace.health().records
                assert (ts[:-1] <= ts[1:]).all()
    assert 0 < refused < 300
