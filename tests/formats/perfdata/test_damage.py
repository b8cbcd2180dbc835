"""Cut, corrupt and unfinished recordings."""

import random

import pytest

import ksharkpy as ks
from tests.support import DATA, read_everything, run_python
from tests.writer.perfdata import WAKING, Attr, PerfData, Sample

SAMPLES = [Sample(1000 + n, n % 2, n, fields=bytes(28)) for n in range(200)]


def write(path, **settings):
    """Returns the file's bytes, and where each sample of a plain one starts."""
    perf = PerfData([Attr(WAKING)], cpu_count=2, **settings)
    data = bytearray(perf.write(path, SAMPLES).read_bytes())
    return data, [data.find(perf.sample(sample)) for sample in SAMPLES]


def salvaged(path, data, cause):
    path.write_bytes(data)
    with pytest.raises(ks.DamagedTraceError, match=cause) as raised:
        ks.open(path)
    assert str(path) in str(raised.value)
    assert raised.value.offset <= len(data)
    trace = ks.open(path, salvage=True)
    assert trace.health().damage
    return trace


def test_every_cut_of_a_file_is_noticed(path):
    data, _ = write(path)
    for size in [*range(5, 300), *range(300, len(data), 97), len(data) - 1]:
        path.write_bytes(data[:size])
        with pytest.raises(ks.DamagedTraceError):
            ks.open(path)


@pytest.mark.parametrize("is_pipe", [False, True])
def test_a_cut_keeps_the_samples_before_it(path, is_pipe):
    data, starts = write(path, is_pipe=is_pipe)
    trace = salvaged(path, data[: starts[120] + 20], "cut short")
    assert trace.load_matrix()["pid"].tolist() == list(range(120))
    assert trace.lost()["cpu"].tolist() == [0, 1]
    # A file has its formats last, and a pipe first.
    assert list(trace.load_events()) == ["sched/sched_waking" if is_pipe else "perf/tracepoint-20"]


def test_a_killed_recorder_leaves_samples_without_formats(path):
    data, starts = write(path)
    data[48:56] = bytes(8)
    table = salvaged(path, data[: starts[-1]], "killed")["tracepoint-20"]
    assert table["common_pid"].tolist() == list(range(199))
    assert bytes(table["raw"][7][:8]) == PerfData([]).kernel.common_header(WAKING.id, 7)


@pytest.mark.parametrize(
    ("place", "change"),
    [(0, b"\xff\xff"), (6, b"\0\0"), (6, b"\xd0\0"), (40, b"\0\0\1"), (56, b"\xff")],
    ids=["type", "no size", "size of two", "cpu", "raw size"],
)
def test_reading_goes_on_after_a_corrupt_sample(path, place, change):
    data, starts = write(path)
    data[starts[50] + place : starts[50] + place + len(change)] = change
    trace = salvaged(path, data, "record|sample")
    assert trace["sched_waking"]["common_pid"].tolist() == [n for n in range(200) if n != 50]
    [damage] = trace.health().damage
    assert (damage.offset, damage.size) == (starts[50], starts[51] - starts[50])
    assert trace.lost()["ts"].tolist() == [1051, 1052]


def test_compressed_records_end_at_the_damage(path):
    size = len(PerfData([Attr(WAKING)]).sample(SAMPLES[0]))
    data, _ = write(path, packed_size=20 * size + 1, is_pipe=True)
    trace = salvaged(path, data[:-10], "cut short")
    assert trace.load_matrix()["pid"].tolist() == list(range(180))
    assert len(trace.lost()) == 2


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    code = """
        import sys, ksharkpy as ks
        try:
            ks.open(sys.argv[1])
        except OSError as error:
            print(error)
    """
    printed = run_python(code, DATA / "perf-zstd.data", env={"TMPDIR": str(tmp_path / "absent")})
    assert "absent (TMPDIR)" in printed
    assert "perf-zstd.data" in printed


def test_the_first_layout_is_refused_by_name(path):
    path.write_bytes(b"PERFFILE" + bytes(200))
    with pytest.raises(ks.FormatError, match=r"first perf\.data layout"):
        ks.open(path)


@pytest.mark.parametrize("settings", [{}, {"is_pipe": True}, {"packed_size": 999}], ids=str)
def test_changed_bytes_give_an_error_or_a_result(path, settings):
    data, _ = write(path, **settings)
    rng = random.Random(1)
    outcomes = set()
    for _ in range(150):
        changed = bytearray(data)
        for _ in range(rng.choice((1, 3))):
            place = rng.choice((rng.randrange(300), rng.randrange(len(data)), -rng.randrange(900)))
            changed[place] = rng.choice((0, 255, rng.randrange(256)))
        path.write_bytes(changed)
        outcomes.add(read_everything(path, salvage=rng.random() < 0.5))
    assert outcomes == {True, False}
