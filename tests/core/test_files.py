"""Paths that are no trace, and files that change while they are open."""

import gzip
import os
import pickle
import shutil

import pytest

import ksharkpy as ks
from ksharkpy.trace.trace import timeline_of
from tests.support import each_container, load_rows, rows_of, steady
from tests.writer.tracedat import write_trace


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "the file is empty"),
        (b"\x17", "not a trace"),
        (b"Dear diary,\n" * 1000, "not a trace"),
        (gzip.compress(b"\x17"), "not a trace"),
    ],
    ids=["empty", "one byte", "text", "gzip"],
)
def test_a_file_that_is_no_trace(path, content, message):
    path.write_bytes(content)
    with pytest.raises(ks.FormatError, match=rf"trace\.dat: .*{message}"):
        ks.open(path)


def test_a_missing_file(path):
    with pytest.raises(FileNotFoundError) as caught:
        ks.open(path)
    assert caught.value.filename == str(path)


def test_a_folder(tmp_path):
    with pytest.raises(ks.FormatError, match="folder") as caught:
        ks.open(tmp_path)
    assert isinstance(caught.value, IsADirectoryError)


def test_a_pipe_does_not_block(path):
    os.mkfifo(path)
    with pytest.raises(ks.FormatError, match="pipe"):
        ks.open(path)


def test_a_format_by_name(path):
    path.write_bytes(b"no trace at all")
    with pytest.raises(ks.FormatError, match=r"not a trace\.dat"):
        ks.open(path, format="trace.dat")
    with pytest.raises(ks.FormatError, match=r"no format 'ctf'; there are \['trace\.dat'"):
        ks.open(path, format="ctf")


@pytest.mark.parametrize("name", ["notes.txt", "a b\n\x1b[2J", "tråce", os.fsdecode(b"\xff")])
def test_any_name_will_do(tmp_path, monkeypatch, name):
    written = write_trace(tmp_path / name, {0: steady(3)})
    monkeypatch.chdir(tmp_path)
    trace = ks.open(name)
    monkeypatch.chdir("/")
    assert rows_of(trace.load_matrix()) == load_rows(os.fsencode(written.path)) == written.rows
    assert [line.isprintable() for line in repr(trace).split("\n")] == [True, True]


def test_errors_survive_pickling(path):
    path.write_bytes(b"\x17\x08\x44tracing6\0\0")
    with pytest.raises(ks.DamagedTraceError) as caught:
        ks.open(path)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.path, copy.offset, str(copy)) == (str(path), 13, str(caught.value))


def overwrite_keeping_times(path, other):
    before = path.stat()
    shutil.copyfile(other, path)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


CHANGES = {
    "shortened": lambda path, other: os.truncate(path, 5000),
    "overwritten": lambda path, other: shutil.copyfile(other, path),
    "times kept": overwrite_keeping_times,
    "replaced": lambda path, other: other.replace(path),
}


@each_container
@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
@pytest.mark.parametrize("salvage", [False, True])
def test_a_file_that_changed_is_an_error(path, container, change, salvage):
    other = write_trace(path.with_name("other"), {0: steady(5000, event=2)}, **container).path
    write_trace(path, {0: steady(5000)}, **container)
    trace = ks.open(path, salvage=salvage)
    change(path, other)
    for read in (trace.load_matrix, trace.health):
        with pytest.raises(ks.FileChangedError, match=r"trace\.dat: the file changed"):
            read()


def test_a_file_that_shrinks_during_a_load(path, large_trace):
    shutil.copyfile(large_trace, path)
    inputs = timeline_of(ks.open(path)).inputs()
    with pytest.raises(ks.FileChangedError, match="shortened"):
        ks._engine.load_matrix(inputs, 31, 2, lambda done, total: os.truncate(path, 4096))


@pytest.mark.parametrize(
    "harmless",
    [os.unlink, lambda path: path.rename(path.with_name("old")), lambda path: path.chmod(0o400)],
    ids=["deleted", "renamed", "chmod"],
)
def test_a_file_with_the_same_content_still_loads(path, harmless):
    written = write_trace(path, {0: steady(50)})
    trace = ks.open(path)
    harmless(path)
    assert rows_of(trace.load_matrix()) == written.rows
