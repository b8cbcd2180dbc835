"""Real recordings, against their reference counts and against `perf script`."""

import hashlib
import re

import numpy as np
import pytest

import ksharkpy as ks
from ksharkpy.tables.table import stack
from tests.support import CORPUS, DATA, assert_same_table, needs_corpus, perf_script, recordings

RECORDINGS = recordings(suffix=".data")
READ_BY_PERF = [each for each in RECORDINGS if "simpleperf" not in each.id]
LINE = re.compile(r"(?m)^ *(-?\d+) \[(\d+)\] +(\d+)\.(\d{9}): +(\S+): ?(.*)$")


@pytest.mark.parametrize(("file", "expected"), RECORDINGS)
def test_rows_match_the_reference(file, expected):
    trace = ks.open(file)
    matrix = trace.load_matrix()
    assert trace.streams[0].format == "perf.data"
    assert len(matrix) == expected["rows"] == sum(map(len, trace.load_events().values()))
    digest = hashlib.sha256(
        b"".join(matrix[name].astype("<i8").tobytes() for name in ("ts", "cpu"))
    )
    assert digest.hexdigest().startswith(expected.get("ts_cpu_digest", ""))
    assert_same_table(stack(list(trace.iter_matrix(rows=100))), matrix)


@pytest.mark.parametrize(("file", "expected"), READ_BY_PERF)
def test_rows_and_fields_agree_with_perf_script(file, expected):
    trace = ks.open(file)
    matrix = trace.load_matrix()
    text = perf_script(
        file, "-G", "-F", "trace:tid,cpu,time,event,trace", "-F", "sw:tid,cpu,time,event"
    )
    lines = sorted(LINE.findall(text), key=lambda line: (int(line[2] + line[3]), line[1]))
    assert len(lines) == len(matrix)
    columns, compared = {}, 0
    for row, (tid, cpu, seconds, nanoseconds, event, message) in enumerate(lines):
        ours = matrix[row]
        name = trace.event_name(ours["event"])
        if tid == "-1" and "prev_pid=" in message:  # perf has no id for a task that is exiting
            tid = re.search(r"prev_pid=(\d+)", message)[1]
        elif tid == "-1" and ":" in event:
            tid = ours["pid"]
            assert tid > 0
        assert (ours["pid"], ours["cpu"], ours["ts"]) == (
            int(tid),
            int(cpu),
            int(seconds + nanoseconds),
        )
        assert name == (
            event.replace(":", "/") if ":" in event else "perf/" + event.partition("/")[0]
        )
        for key, value in re.findall(r"\b(\w*(?:pid|comm|prio|cpu|runtime))=(\S+)", message):
            if trace.event_format(name).find(key):
                if key not in columns:
                    columns[key] = trace.read_field(matrix, key)
                assert columns[key][row] == (value if "comm" in key else int(value))
                compared += 1
    assert compared > 50 or "==>" in text


def test_other_samples_have_ip_and_period():
    text = perf_script(DATA / "perf-mixed.data", "-F", "trace:", "-F", "sw:period,ip")
    expected = [
        (int(period), int(ip, 16)) for period, ip in re.findall(r"(\d+) +([0-9a-f]+)\n", text)
    ]
    table = ks.open(DATA / "perf-mixed.data")["perf/cpu-clock"]
    assert len(expected) == 300
    assert list(zip(table["period"].tolist(), table["ip"].tolist(), strict=True)) == expected


def test_tasks_have_the_names_that_perf_gives_them():
    trace = ks.open(DATA / "perf-mixed.data")
    text = perf_script(DATA / "perf-mixed.data", "-F", "trace:", "-F", "sw:comm,tid,time")
    # A newer perf forgets a name when the task exits, and shows ":pid".
    named = re.findall(r"(?m)^ *([^:\s]\S*) +([1-9]\d*) +(\d+)\.(\d{9}):", text)
    assert len(named) > 30
    for comm, pid, seconds, nanoseconds in named:
        assert trace.comm(int(pid), int(seconds + nanoseconds)) == comm
    assert trace.streams[0].clock == "mono"


@needs_corpus
def test_call_chains_agree_with_perf_script():
    file = CORPUS / "recorded/perf-callchain.data"
    trace = ks.open(file)
    chains = trace.read_field(trace.load_matrix(), "callchain")
    samples = file.with_suffix(".script.txt").read_text().strip().split("\n\n")
    for chain, sample in zip(chains, samples, strict=True):
        # perf gives a user's addresses as offsets in their files.
        frames = re.findall(r"(?m)^\t *([0-9a-f]+) ", sample)
        assert len(chain) == len(frames)
        assert [f"{ip:x}" for ip in chain if ip >> 63] == [ip for ip in frames if int(ip, 16) >> 63]


@needs_corpus
def test_lost_records_are_gaps():
    file = CORPUS / "recorded/perf-lost.data"
    marks = re.findall(
        r"\[(\d+)\] +(\d+)\.(\d+): PERF_RECORD_LOST lost (\d+)",
        perf_script(file, "--show-lost-events"),
    )
    trace = ks.open(file)
    lost = trace.lost()
    assert np.column_stack([lost["cpu"], lost["count"]]).tolist() == [
        [int(m[0]), int(m[3])] for m in marks
    ]
    assert np.abs(lost["ts"] - [int(m[1] + m[2]) for m in marks]).max() < 100_000
    assert trace.health().lost_events == 31 + 6 + 104 + 75


@needs_corpus
def test_simpleperf_keeps_its_tracing_data_among_the_records():
    trace = ks.open(CORPUS / "public/arm64-4.4-simpleperf-offcpu.perf.data")
    switches = trace["sched_switch"]
    assert list(trace.load_events()) == ["perf/cpu-cycles", "sched/sched_switch"]
    assert switches["prev_pid"].tolist() == switches["common_pid"].tolist() != []
    assert set(trace.decode(switches, "prev_state")) == {"R", "R+", "S"}


def test_views_and_merges_work_on_it():
    trace = ks.open(DATA / "perf-zstd.data")
    switches = trace["sched_switch"]
    chosen = (switches["common_cpu"] == 2) & (switches["prev_pid"] == 0)
    view = trace.select(cpus=2, where="sched_switch: prev_pid == 0")
    assert_same_table(view["sched_switch"], switches[chosen])
    both = ks.merge([ks.sample(), trace])["sched_switch"]
    assert both[both["common_stream"] == 1]["next_comm"].tolist() == switches["next_comm"].tolist()


def test_a_tracepoint_prints_after_a_sample_without_a_format():
    trace = ks.open(DATA / "perf-mixed.data")
    assert trace.record(trace["cpu-clock"]["common_offset"][0]).latency_flags == ""
    # The kernel's print format has this arrow, and raw fields do not.
    assert all(" ==> next_comm=" in text for text in trace.info(trace["sched_switch"]))
