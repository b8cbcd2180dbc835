"""Real recordings, against what libtracecmd and the kernel say of them."""

import hashlib
import re
from collections import Counter

import pytest

import ksharkpy as ks
from tests.support import CORPUS, DATA, needs_corpus, recordings, report


def digest(matrix, names):
    data = b"".join(matrix[name].astype("<i8").tobytes() for name in names)
    return hashlib.sha256(data).hexdigest()[:16]


@pytest.mark.parametrize(("file", "expected"), recordings(with_bench=True))
def test_recording_matches_the_reference(file, expected):
    trace = ks.open(file)
    counts = expected["buffers"]
    assert [stream.buffer for stream in trace.streams] == list(counts)
    for buffer, count in counts.items():
        assert len(ks.open(file, buffers=[buffer]).load_matrix(columns=["cpu"])) == count
    if "digest" in expected:
        matrix = trace.load_matrix()
        assert len(matrix) == expected["rows"]
        assert digest(matrix, ["ts", "cpu", "pid", "event"]) == expected["digest"]
    if "offset_digest" in expected:
        assert digest(matrix, ["offset"]) == expected["offset_digest"]
    health = trace.health()
    assert (health.records, health.gaps) == (sum(counts.values()), expected.get("gaps", 0))
    assert health.damage == ()


@needs_corpus
def test_mixed_page_sizes_give_every_record_that_the_kernel_counted():
    file = CORPUS / "recorded" / "k612-subbuf-mixed.dat"
    stats = file.read_bytes().partition(b"Buffer: big")[2]
    entries = [int(count) for count in re.findall(rb"\nentries: (\d+)", stats)]
    assert ks.open(file, buffers=["big"]).health().cpus["records"].tolist() == entries


def test_event_names_are_those_that_trace_cmd_prints():
    trace = ks.open(ks.sample())
    printed = Counter(re.findall(r" \d+\.\d{9}: (\w+):", report(ks.sample(), "-t")))
    ids = Counter(trace.load_matrix()["event"].tolist())
    assert {trace.event_name(key).partition("/")[2]: count for key, count in ids.items()} == printed


def test_gaps_are_those_that_trace_cmd_prints():
    file = DATA / "lost-live.dat"
    pattern = r"CPU:(\d+) \[(?:(\d+) )?EVENTS DROPPED\]\n.*? (\d+)\.(\d{9}):"
    printed = [
        (int(seconds + fraction), int(cpu), int(count or -1))
        for cpu, count, seconds, fraction in re.findall(pattern, report(file, "-t"))
    ]
    lost = ks.open(file).lost()
    assert len(printed) == 9
    assert list(zip(lost["ts"], lost["cpu"], lost["count"], strict=True)) == printed
