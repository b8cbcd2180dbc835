"""A text and a binary of one buffer give the same."""

import subprocess
from pathlib import Path

import numpy as np
import pytest

import ksharkpy as ks
from tests.support import CORPUS, DATA, needs_corpus, perf_script, recordings

ALWAYS_PRINTED = ("sched/", "irq/", "power/", "task/", "raw_syscalls/sys_exit", "ftrace/print")
UNPRINTED = {"ip", "success", "callchain"}
NOT_STOCK = ("zoo", "synthetic")
ANALYSES = ["wakeup_latency", "task_states", "interrupts", "syscalls", "cpu_idle", "marker_spans"]


def rows_by_cpu(trace):
    """Rounding makes ties, which only the order on each CPU survives for certain."""
    matrix = trace.load_matrix()
    buffers = np.array([stream.buffer for stream in trace.streams])
    names = buffers[matrix["stream"]] if "stream" in matrix else np.full(len(matrix), "")
    order = np.lexsort([matrix["cpu"], names])
    return matrix[order], names[order].tolist()


def assert_same_fields(text, ours, binary, theirs, event, lacks=()):
    """Each field that the text prints has the binary's values, or is text, or is masked."""
    for field in binary.event_format(event).fields:
        printed = text.event_format(event).find(field.name)
        is_promised = event.startswith(ALWAYS_PRINTED) and field.name not in UNPRINTED
        is_exact = printed is not None and (printed.dtype == object) == (field.dtype == object)
        assert is_exact or not is_promised, (event, field.name)
        if not is_exact or field.name in lacks:
            continue
        read, expected = text.read_field(ours, field.name), binary.read_field(theirs, field.name)
        if field.name == "prev_state" and "preemption" in lacks:
            read, expected = read & 255, expected & 255
        if field.kind == "string" and "leading spaces" in lacks:
            read, expected = (np.char.lstrip(each.astype(str)) for each in (read, expected))
        pairs = [
            each
            for each in zip(read.tolist(), expected.tolist(), strict=True)
            if each[0] is not None or is_promised
        ]
        assert [a for a, _ in pairs] == [b for _, b in pairs], (event, field.name)


def assert_same_records(text, binary, precision, lacks=()):
    (ours, our_buffers), (theirs, their_buffers) = rows_by_cpu(text), rows_by_cpu(binary)
    assert our_buffers == their_buffers
    assert ours["cpu"].tolist() == theirs["cpu"].tolist()
    # perf prints -1 for a task that is exiting.
    has_pid = ours["pid"] >= 0
    assert ours["pid"][has_pid].tolist() == theirs["pid"][has_pid].tolist()
    shift = ours["ts"] - theirs["ts"]
    assert np.ptp(shift) <= 2 * precision if "origin" in lacks else np.abs(shift).max() <= precision
    for our_id, their_id in set(zip(ours["event"].tolist(), theirs["event"].tolist(), strict=True)):
        name, full_name = text.event_name(our_id), binary.event_name(their_id)
        system, _, short = full_name.partition("/")
        assert name == (f"text/{short}" if system in NOT_STOCK else full_name)
        rows = ours["event"] == our_id
        if system not in NOT_STOCK:
            assert_same_fields(text, ours[rows], binary, theirs[rows], name, lacks)
    if "flags" not in lacks:
        read, expected = (
            trace.read_field(rows, "common_flags")
            for trace, rows in ((text, ours), (binary, theirs))
        )
        # One letter stands for an NMI and a softirq, and some printers leave out the former.
        shown = np.where(expected & 0x40, 0x0D, 0x5D)
        assert np.array_equal(read & shown, expected & shown)


def kernel_pairs():
    for folder in filter(None, (DATA, CORPUS and CORPUS / "recorded")):
        for text in sorted(folder.glob("*.kernel*.txt")):
            binary = text.with_name(text.name.partition(".")[0] + ".dat")
            if binary.exists():
                yield pytest.param(text, binary, id=f"{folder.name}/{text.name}")


@pytest.mark.parametrize(("text", "binary"), list(kernel_pairs()))
def test_the_kernels_text(text, binary):
    ours, theirs = ks.open(text), ks.open(binary)
    assert_same_records(ours, theirs, 1000, ["origin"] if "latency" in text.name else [])
    assert not ours.health().unparsed_lines
    # If any CPU lost records, the text marks them all.
    assert set(ours.lost()["cpu"]) >= set(theirs.lost()["cpu"])
    assert ours.health().ok == theirs.health().ok
    assert ours.health().lost_events == theirs.health().lost_events
    # The kernel prints the records in their true order.
    assert ours.load_matrix()["pid"].tolist() == theirs.load_matrix()["pid"].tolist()
    if "sched_switch" in ours:
        labels = (
            trace.decode(trace["sched_switch"], "prev_state").tolist() for trace in (ours, theirs)
        )
        assert next(labels) == next(labels)


def all_pairs():
    """The texts of every recording that has a binary file too, whoever printed them."""
    for text in sorted(CORPUS.rglob("*.txt*")) if CORPUS else ():
        stem, _, form = text.name.partition(".")
        is_perf = "script" in form
        binaries = [f"{stem}.data", f"{stem}.perf.data"] if is_perf else [f"{stem}.dat"]
        if is_perf or form.startswith(("kernel.", "fields", "raw", "report", "timerlat_trace")):
            for binary in filter(Path.exists, map(text.with_name, binaries)):
                yield pytest.param(text, binary, id=f"{text.parent.name}/{text.name}")


@pytest.mark.parametrize(("text", "binary"), list(all_pairs()))
def test_each_printed_field_is_the_binarys(text, binary):
    ours, theirs = ks.open(text), ks.open(binary)
    assert not ours.health().unparsed_lines
    lacks = ["preemption", "buf"] * ("report" in text.name or "script" in text.name)
    counts = theirs.health().events
    events = [event for event in ours.health().events if not event.startswith("text/")]
    assert events
    for event in events:
        tables = ours[event], theirs[event]
        assert len(tables[0]) == counts[event]
        rows = [table[np.argsort(table["common_cpu"], kind="stable")] for table in tables]
        assert_same_fields(ours, rows[0], theirs, rows[1], event, lacks)


@pytest.mark.parametrize(("text", "binary"), list(all_pairs()))
def test_each_analysis_agrees(text, binary):
    ours, theirs = ks.open(text), ks.open(binary)
    if ours.health().gaps > theirs.health().gaps or theirs.streams[0].unit != "ns":
        pytest.skip("the text cannot prove as much, or its clock counts ticks")
    for name in ANALYSES:
        try:
            expected = getattr(ks.analysis, name)(theirs).frame
        except ks.MissingEventError:
            continue
        if name == "marker_spans" and "print" not in ours:
            continue  # under the option `fields`, the kernel cannot print markers
        found = getattr(ks.analysis, name)(ours).frame
        # Rounding makes the shortest spans empty.
        for frame, other in ((found, expected), (expected, found)):
            known = set(zip(other["cpu"], other["pid"], other["start"] // 1000, strict=True))
            for row in frame[frame["duration"] > 2000].itertuples():
                near = {(row.cpu, row.pid, row.start // 1000 + step) for step in (-1, 0, 1)}
                assert near & known, (name, row)
        error = abs(found["duration"].sum() - expected["duration"].sum())
        assert error <= 1000 * len(expected), name


@pytest.mark.parametrize("options", ["", "-R", "-l", "-t", "-l -t -R", "-N", "--ts-diff"])
@pytest.mark.parametrize(
    "name", ["field-zoo", "instances", "lost-live", "comm-newline", "i686-instances"]
)
def test_a_report(tmp_path, name, options):
    binary, text = DATA / f"{name}.dat", tmp_path / "report"
    text.write_bytes(
        subprocess.check_output(
            ["trace-cmd", "report", *options.split(), "-i", binary], stderr=subprocess.DEVNULL
        )
    )
    ours, theirs = ks.open(text), ks.open(binary)
    # A report shows no end for a marker that a NUL has cut, and pads before a name.
    lacks = ["preemption", "buf", "leading spaces", *["flags"] * ("-l" not in options)]
    assert_same_records(ours, theirs, 0 if "-t" in options.split() else 500, lacks)
    for column in ("cpu", "count"):
        assert ours.lost()[column].tolist() == theirs.lost()[column].tolist()


@needs_corpus
@pytest.mark.parametrize("options", ["-t", "-R"])
def test_a_report_of_a_function_graph(tmp_path, options):
    binary, text = CORPUS / "recorded/function-graph.dat", tmp_path / "report"
    text.write_bytes(subprocess.check_output(["trace-cmd", "report", options, "-i", binary]))
    ours, theirs = ks.open(text), ks.open(binary)
    assert len(ours.load_matrix()) == len(theirs.load_matrix())
    entries = [trace["funcgraph_entry"] for trace in (ours, theirs)]
    assert entries[0]["depth"].tolist() == entries[1]["depth"].tolist()
    assert entries[0]["func"].tolist() == theirs.decode(entries[1], "func").tolist()
    if options == "-t":
        exits = theirs["funcgraph_exit"]
        assert sorted(ours["funcgraph_exit"]["duration"]) == sorted(
            exits["rettime"] - exits["calltime"]
        )


@needs_corpus
@pytest.mark.parametrize("name", ["function-graph.dat", "k612-function-graph.dat"])
def test_calls_are_as_long_in_a_binary_as_in_its_report(tmp_path, name):
    binary, text = CORPUS / "recorded" / name, tmp_path / "report"
    text.write_bytes(subprocess.check_output(["trace-cmd", "report", "-t", "-i", binary]))
    ours, theirs = (
        ks.analysis.functions(ks.open(each)).frame[["start", "name", "duration", "self_time"]]
        for each in (text, binary)
    )
    assert sorted(ours.values.tolist()) == sorted(theirs.values.tolist()) != []


def test_the_output_of_perf_script(tmp_path):
    text = tmp_path / "script"
    text.write_text(perf_script(DATA / "perf-mixed.data"))
    assert_same_records(
        ks.open(text), ks.open(DATA / "perf-mixed.data"), 0, ["flags", "preemption"]
    )


@needs_corpus
def test_stacks_belong_to_their_records():
    text, binary = (
        ks.open(CORPUS / "recorded" / name)
        for name in ("function-text.kernel.txt", "function-text.dat")
    )
    assert (
        text["kernel_stack"]["caller"].tolist()
        == binary.decode(binary["kernel_stack"], "caller").tolist()
    )
    assert (
        text["function"]["parent_ip"].tolist()
        == binary.decode(binary["function"], "parent_ip").tolist()
    )
    assert (
        text["user_stack"]["caller"].lengths.tolist()
        == binary["user_stack"]["caller"].lengths.tolist()
    )


@needs_corpus
def test_named_system_calls_have_their_arguments():
    text, binary = (
        ks.open(CORPUS / "recorded" / name) for name in ("field-zoo.kernel.txt", "field-zoo.dat")
    )
    for event, field in [
        ("sys_enter_openat", "flags"),
        ("sys_enter_write", "count"),
        ("sys_exit_ioctl", "ret"),
    ]:
        assert text[event][field].tolist() == binary[event][field].tolist() != []


@pytest.mark.parametrize(("file", "expected"), recordings(suffix=".txt"))
def test_rows_match_the_reference(file, expected):
    trace = ks.open(file)
    assert (
        len(trace.load_matrix()) == expected["rows"] == sum(map(len, trace.load_events().values()))
    )
    assert not trace.health().unparsed_lines
    assert "text/unnamed" not in trace


@pytest.mark.parametrize(
    "file",
    [
        DATA / "latency-record-tc331.dat",
        *([CORPUS / "recorded/latency-record-tc331-v6.dat"] if CORPUS else []),
    ],
)
@pytest.mark.parametrize("format", [None, "ftrace-text", "trace.dat"])
def test_the_text_in_a_latency_trace_dat(file, format):
    trace = ks.open(file, format=format)
    assert trace.streams[0].format == "ftrace-text"
    assert trace.health().ok
    # Its header says "#11/11", and "task: ktimers/0-15".
    assert len(trace.load_matrix()) == 11
    assert (
        trace["wakeup"]["next_pid"].tolist() == trace["context_switch"]["next_pid"].tolist() == [15]
    )
    assert trace["kernel_stack"]["caller"][0][1] == "probe_wakeup"


def test_a_function_graph_with_stamps():
    file = DATA / "function-graph-text.kernel-abstime.txt"
    trace, text = ks.open(file), file.read_text()
    assert len(trace["funcgraph_entry"]) == text.count("() {") + text.count("();")
    assert len(trace["funcgraph_exit"]) == text.count("}") + text.count("();")
    assert trace.health().ok
    first = trace["funcgraph_exit"][0]
    assert (first["func"], first["duration"], first["common_pid"]) == ("mutex_unlock", 17_653, 5324)
    matrix = trace.load_matrix()
    steps = np.where(matrix["event"] == trace.event_id("funcgraph_entry"), 1, -1)
    assert trace.read_field(matrix, "depth").tolist() == (np.cumsum(steps) - (steps > 0)).tolist()


def test_a_container_that_changes_is_noticed_by_its_own_path(path):
    path.write_bytes((DATA / "latency-record-tc331.dat").read_bytes())
    trace = ks.open(path)
    with path.open("ab") as file:
        file.write(b"more")
    with pytest.raises(ks.FileChangedError, match=path.name):
        trace.load_matrix()
