"""A trace gives the same records however it is wrapped, and wherever its bytes come from."""

import bz2
import gzip
import io
import lzma
import os
import pickle
import random
import subprocess
import sys
import tarfile
import threading
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
import zstandard

import ksharkpy as ks
from ksharkpy.files import registry
from ksharkpy.trace.file_sets import expand
from tests.support import CORPUS, DATA, as_lists, needs_corpus, needs_libtracecmd, steady
from tests.writer.perfdata import USUAL, Attr, PerfData, Sample
from tests.writer.tracedat import write_trace

TEXT = DATA / "markers-text.kernel.txt"
BINARY = DATA / "markers.dat"


def zipped(data, *others):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.mkdir("run")
        for name in ("run/trace", "__MACOSX/run/._trace", *others):
            archive.writestr(name, data if name == "run/trace" else b"other")
    return out.getvalue()


STREAMS = {
    "gzip": gzip.compress,
    "xz": lzma.compress,
    "zstd": zstandard.ZstdCompressor(write_checksum=True).compress,
    "bzip2": lambda data: bz2.compress(data, 1),
}
WRAPS = STREAMS | {"zip": zipped, "zipped gzip": lambda data: zipped(gzip.compress(data))}
each_wrap = pytest.mark.parametrize("wrap", WRAPS.values(), ids=WRAPS)
each_stream = pytest.mark.parametrize("wrap", STREAMS.values(), ids=STREAMS)


def rows(given, **options):
    trace = given if isinstance(given, ks.Trace) else ks.open(given, **options)
    return as_lists(trace.load_matrix())


@each_wrap
@pytest.mark.parametrize("plain", [TEXT, BINARY, DATA / "perf-zstd.data"], ids=lambda p: p.name)
def test_any_format_in_any_wrapping(path, wrap, plain):
    path.write_bytes(wrap(plain.read_bytes()))
    trace = ks.open(path)
    assert rows(trace) == rows(pickle.loads(pickle.dumps(trace))) == rows(plain)
    assert trace.streams[0].path == str(path)


@each_stream
def test_joined_streams(path, wrap):
    data = TEXT.read_bytes()
    path.write_bytes(wrap(data[:999]) + wrap(data[999:]))
    assert rows(path) == rows(TEXT)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_as_powershell_writes_it(path, encoding):
    text = "sh-7 [000] ..... 5.000300: tracing_mark_write: tråce\r\n"
    path.write_bytes(("\ufeff" + text * 2).encode(encoding))
    assert ks.open(path)["print"]["buf"][0].strip() == "tråce"
    with pytest.raises(ks.DamagedTraceError, match="UTF-16"):
        ks.open(io.BytesIO(path.read_bytes()[:-1]))


@each_stream
def test_a_cut_archive_is_an_error_or_salvaged(path, wrap):
    rng = random.Random(0)
    cpus = {0: [each for n in range(9000) for each in steady(1, n, fields=rng.randbytes(40))]}
    whole = rows(write_trace(path, cpus, version=6).path)["ts"]
    packed = wrap(path.read_bytes())
    path.write_bytes(packed[: len(packed) * 3 // 4])
    with pytest.raises(ks.DamagedTraceError, match="cut short"):
        ks.open(path)
    trace = ks.open(path, salvage=True)
    kept = rows(trace)["ts"]
    assert len(kept) > 4000
    assert kept == whole[: len(kept)]
    assert (trace.health().gaps, trace.health().damage[0].path) == (1, str(path))


@each_wrap
def test_changed_bytes_are_refused_or_harmless(wrap):
    text = TEXT.read_bytes()[:3000].rpartition(b"\n")[0]
    rng, packed, expected = random.Random(1), wrap(text), rows(io.BytesIO(text))
    for _ in range(150):
        changed = bytearray(packed)
        changed[rng.randrange(len(packed))] ^= 1 << rng.randrange(8)
        with suppress(ks.Error):
            assert rows(io.BytesIO(changed)) == expected


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped(b"", "notes.txt"), r"2 files \['run/trace', 'notes.txt'\]"),
        (lambda: zstandard.compress(bytes(100 << 20)), "2000 times"),
        (lambda: gzip.compress(gzip.compress(bytes(100 << 20))), "2000 times"),
        (lambda: zipped(zipped(zipped(zipped(zipped(b"x"))))), "limit of 4 wrappings"),
        (lambda: gzip.compress(b""), "empty"),
    ],
)
def test_what_is_refused_names_the_file_and_the_cause(path, make, cause):
    path.write_bytes(make())
    with pytest.raises(ks.FormatError, match=f"{path}: .*{cause}"):
        ks.open(path)


def test_a_wrapped_file_that_changes_is_noticed(path):
    path.write_bytes(gzip.compress(BINARY.read_bytes()))
    trace = ks.open(path)
    with pytest.raises(ks.FormatError, match="unpacked"):
        ks.export.kernelshark_session(trace, path.with_suffix(".json"))
    path.write_bytes(b"other")
    with pytest.raises(ks.FileChangedError):
        trace.load_matrix()


@needs_libtracecmd
def test_the_reference_reader_reads_a_wrapped_file():
    packed = io.BytesIO(gzip.compress(BINARY.read_bytes()))
    assert rows(packed, format="libtracecmd") == rows(BINARY)


def test_a_python_format_gets_the_content_unless_it_claims_the_wrapping(path, monkeypatch):
    monkeypatch.setattr(registry, "_python_formats", {})

    def read(name):
        return {"ts": [len(Path(name).read_bytes())], "event": ["size"]}

    ks.register_format("inner", read, lambda head: head.startswith(b"\0in"))
    ks.register_format("outer", read, lambda head: head.startswith(b"PK"))
    assert rows(io.BytesIO(lzma.compress(b"\0inner")))["ts"] == [6]
    path.write_bytes(zipped(b"", "more"))
    assert rows(path)["ts"] == rows(path, format="outer")["ts"] == [path.stat().st_size]


def test_a_file_object_is_read_from_where_it_stands_and_travels_in_the_pickle():
    file = io.BytesIO(b"skip" + BINARY.read_bytes())
    file.seek(4)
    trace = ks.open(file)
    file.close()
    assert rows(pickle.loads(pickle.dumps(trace))) == rows(trace) == rows(BINARY)
    assert trace.streams[0].path == "<file object>"
    assert rows(io.StringIO(TEXT.read_text(errors="surrogateescape"))) == rows(TEXT)
    with BINARY.open(encoding="utf-8") as text, pytest.raises(ks.FormatError, match="'rb'"):
        ks.open(text)


def test_closing_leaves_no_descriptor():
    before = len(list(Path("/proc/self/fd").iterdir()))
    ks.open(io.BytesIO(gzip.compress(BINARY.read_bytes()))).close()
    assert len(list(Path("/proc/self/fd").iterdir())) <= before


def test_a_named_pipe(path):
    os.mkfifo(path)
    writer = threading.Thread(target=path.write_bytes, args=[BINARY.read_bytes()])
    writer.start()
    assert rows(path) == rows(BINARY)
    writer.join()


@pytest.mark.parametrize("words", [["info", "-"], ["stats", "wakeup_latency", "/dev/stdin"]])
def test_the_command_reads_standard_input(words):
    def run(*words, **options):
        command = [sys.executable, "-m", "ksharkpy", *words]
        return subprocess.run(command, capture_output=True, check=True, **options).stdout

    piped = run(*words, input=gzip.compress(Path(ks.sample()).read_bytes()))
    assert piped.splitlines()[-5:] == run(*words[:-1], ks.sample()).splitlines()[-5:]


def test_the_home_folder(monkeypatch):
    monkeypatch.setenv("HOME", str(DATA))
    assert ks.open("~/markers.dat").streams[0].path == str(BINARY)
    assert expand("~/markers.d*") == [str(BINARY)]


@pytest.mark.parametrize("is_packed", [False, True])
def test_the_folder_of_perf_record_threads(tmp_path, is_packed):
    perf = PerfData([Attr(parts=USUAL)], packed_size=100 if is_packed else 0)
    perf.features = {24: perf.kernel.pack("Q", 1), 25: b""}
    folder = tmp_path / "perf.data"
    folder.mkdir()
    perf.write(folder / "data", [perf.comm(0, 100, b"worker")])
    for cpu in range(3):
        data = b"".join(perf.sample(Sample(10 * n + cpu, cpu)) for n in range(1, 5))
        (folder / f"data.{cpu}").write_bytes(perf.compressed(data) if is_packed else data)
    trace = ks.open(folder)
    assert rows(trace)["ts"] == [10 * n + cpu for n in range(1, 5) for cpu in range(3)]
    assert (trace.comm(100), trace.health().ok) == ("worker", True)
    assert expand(tmp_path) == expand(folder) == [str(folder)]
    with pytest.raises(ks.FormatError, match="open the folder"):
        ks.open(folder / "data")
    pickled = pickle.dumps(trace)
    assert rows(pickle.loads(pickled)) == rows(trace)
    (folder / "data.1").unlink()
    with pytest.raises(ks.DamagedTraceError, match=r"data\.1"):
        pickle.loads(pickled)


@needs_corpus
def test_a_real_folder():
    assert ks.open(CORPUS / "linux-7.2/threads.perf.data").health().records == 17 + 28


@pytest.mark.parametrize("mode", ["w", "w:gz"])
def test_a_tar_archive_is_refused_by_name(path, mode):
    with tarfile.open(path, mode) as archive:
        archive.add(TEXT, "trace")
    with pytest.raises(ks.FormatError, match="a tar archive, not a trace; unpack it first"):
        ks.open(path)


def test_salvage_is_not_advised_once_it_has_failed(path):
    path.write_bytes(BINARY.read_bytes()[:100])
    with pytest.raises(ks.DamagedTraceError, match="Opening with salvage=True"):
        ks.open(path)
    with pytest.raises(ks.DamagedTraceError) as caught:
        ks.open(path, salvage=True)
    assert str(pickle.loads(pickle.dumps(caught.value))).endswith(". No record can be salvaged.")
