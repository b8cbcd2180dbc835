"""Exports for Perfetto, read with its own message classes."""

import resource
import signal

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.cli import files
from ksharkpy.export import perfetto_machine
from tests.export.perfetto_files import HIDDEN, UNKNOWN, Export, is_added_event
from tests.support import CORPUS, DATA, needs_corpus
from tests.writer.lines import LOST, opened

NAMES = {0: "swapper", 7: "shown", 8: "secret", 9: "other"}


def switch(us, prev, then, state="S", cpu=0):
    text = (
        f"sched_switch: prev_comm={NAMES[prev]} prev_pid={prev} prev_prio=120 prev_state={state} "
        f"==> next_comm={NAMES[then]} next_pid={then} next_prio=120"
    )
    return us, text, {"pid": prev, "cpu": cpu}


def wake(us, kind, pid, by, cpu=0):
    text = f"sched_{kind}: comm={NAMES[pid]} pid={pid} prio=120 target_cpu=000"
    return us, text, {"pid": by, "cpu": cpu}


def is_plain(field):
    return field.kind in ("integer", "pointer", "string") and not field.shape


def in_us(rows):
    return [(start // 1000, end // 1000, *rest) for start, end, *rest in rows]


@pytest.mark.parametrize(
    "name", ["field-zoo.dat", "perf-mixed.data", "s390x-lost.kernel.txt", "instances.dat"]
)
def test_every_record_is_there_once_and_in_order_with_its_fields(name, tmp_path):
    trace = ks.open(DATA / name)
    recorded, matrix = Export(trace, tmp_path).recorded, trace.load_matrix()
    matrix = matrix[np.lexsort([matrix["cpu"], matrix["ts"]])]
    assert [(each.ts, each.cpu, each.pid) for each in recorded] == [
        *zip(*(matrix[name].tolist() for name in ("ts", "cpu", "pid")), strict=True)
    ]
    streams = matrix["stream"] if "stream" in matrix else [0] * len(matrix)
    by_place = dict(zip(zip(streams, matrix["offset"], strict=True), recorded, strict=True))
    for event, table in trace.load_events().items():
        streams = table["common_stream"] if "common_stream" in table else [0] * len(table)
        own = [by_place[place] for place in zip(streams, table["common_offset"], strict=True)]
        for field in filter(is_plain, trace.event_format(event).fields):
            if "dev" not in field.name:
                written = [each.fields.get(field.name) for each in own]
                assert written == table[field.name].tolist(), (event, field.name)


@pytest.mark.parametrize(
    "name", ["field-zoo.dat", "lost-live.dat", "markers.dat", "perf-mixed.data", "s390x-lost.dat"]
)
def test_an_export_reads_back_as_the_same_events(name, tmp_path):
    trace = ks.open(DATA / name)
    again = ks.open(ks.export.perfetto(trace, tmp_path / "out.pftrace"))
    tables = again.load_events()
    assert [*tables] == [*trace.load_events()]
    for event, table in trace.load_events().items():
        before, after = (t[np.lexsort([t["common_cpu"], t["ts"]])] for t in (table, tables[event]))
        names = [field.name for field in trace.event_format(event).fields if is_plain(field)]
        for column in ("ts", "common_cpu", "common_pid", *names):
            assert after[column].tolist() == before[column].tolist(), (event, column)
    assert again.lost()[["ts", "cpu"]].to_pandas().equals(trace.lost()[["ts", "cpu"]].to_pandas())


def test_lists_are_texts(tmp_path):
    trace = ks.open(DATA / "field-zoo.dat")
    written = [e.fields["argv"] for e in Export(trace, tmp_path).recorded if e.name == "exec"]
    assert written[0] == "sh,/host/jobs/w-zoo.sh"


@pytest.mark.parametrize(
    "path", [DATA / "lost-live.dat", DATA / "instances.dat", DATA / "pid-reuse.dat"], ids=str
)
def test_runs_are_those_of_cpu_usage(path, tmp_path):
    trace = ks.open(path)
    usage = ks.analysis.cpu_usage(trace).frame.query("pid > 0")
    usage = usage[usage["end"] < trace.load_matrix()["ts"][-1]]
    runs = [run for run in Export(trace, tmp_path).runs() if 0 < run[3] < UNKNOWN]
    expected = sorted(usage[["start", "end", "cpu", "pid"]].itertuples(index=False, name=None))
    assert runs[: len(expected)] == expected
    assert len(runs) <= len(expected) + 1


def test_a_gap_is_a_stand_in_a_slice_and_a_loss(tmp_path):
    lines = [switch(10, 0, 7), (20, "tick: n=1"), (0, LOST), (50, "tick: n=2", {"pid": 9})]
    export = Export(opened(tmp_path, [*lines, switch(60, 9, 0)]), tmp_path)
    assert in_us(export.runs()) == [(10, 20, 0, 7), (20, 50, 0, UNKNOWN), (50, 60, 0, 9)]
    assert [row[:2] for row in in_us(export.slices()["CPU 0 lost events"])] == [(20, 50)]
    [after] = [bundle for bundle in export.parts("ftrace_events") if bundle.lost_events]
    assert next(e.timestamp for e in after.event if not is_added_event(e)) == 50_000


def wakings(export):
    return [(e.ts // 1000, e.pid, e.fields["pid"]) for e in export.typed("sched_waking")]


def test_a_wakeup_without_a_waking_gets_one(tmp_path):
    lines = [switch(10, 7, 9), wake(20, "wakeup", 7, by=9), switch(30, 9, 7)]
    assert wakings(Export(opened(tmp_path, lines), tmp_path)) == [(20, 9, 7)]


@pytest.mark.parametrize("wakeups", [[], [wake(30, "wakeup", 7, by=0)]], ids=["perf", "ftrace"])
def test_a_waking_before_the_sleep_is_repeated_after_it(wakeups, tmp_path):
    lines = [switch(5, 0, 7), wake(10, "waking", 7, by=9, cpu=1), switch(20, 7, 0), *wakeups]
    export = Export(opened(tmp_path, [*lines, switch(40, 0, 7)]), tmp_path)
    assert wakings(export) == [(10, 9, 7), (20, 9, 7)]
    assert next(each.name for each in export.events if each.ts == 20_000) == "sched_switch"


def test_only_markers_are_typed_prints(tmp_path):
    texts = ["B|7|draw", "hello", "C|7|depth|-2.5", "C|7|depth|many", "B||frame", "E|7"]
    lines = [(us, f"tracing_mark_write: {text}") for us, text in enumerate(texts)]
    export = Export(opened(tmp_path, lines), tmp_path)
    assert [each.fields["buf"].strip() for each in export.recorded] == texts
    assert [each.fields["buf"].strip() for each in export.typed("print")] == [
        *("B|7|draw", "I|0|hello", "C|7|depth|-2.5", "I|0|C|7|depth|many", "B|0|frame", "E|7")
    ]


def test_vectors_and_named_calls_become_slices(tmp_path):
    lines = [(1, "sys_getpid()"), (2, "reschedule_entry: vector=236")]
    lines += [(3, "reschedule_exit: vector=236"), (4, "sys_getpid -> 0x7")]
    added = [e for e in Export(opened(tmp_path, lines), tmp_path).events if e.is_added]
    assert [(e.name, e.fields) for e in added if e.name != "task_rename"] == [
        ("print", {"buf": "B|0|sys_getpid"}),
        ("irq_handler_entry", {"irq": 236, "name": "reschedule"}),
        ("irq_handler_exit", {"irq": 236, "ret": 1}),
        ("print", {"buf": "E"}),
    ]


def test_a_call_that_writes_a_marker_does_not_cut_its_span(tmp_path):
    call = "sys_enter: NR {} (0, 0, 0, 0, 0, 0)"
    texts = [
        call.format(20),
        "tracing_mark_write: B|7|draw",
        "sys_exit: NR 20 = 8",
        call.format(39),
    ]
    export = Export(opened(tmp_path, [*enumerate(texts)]), tmp_path)
    assert [each.fields["id"] for each in export.typed("sys_enter")] == [39]
    assert len(export.recorded) == len(texts)


@needs_corpus
def test_the_exec_of_a_32_bit_program_ends_under_its_own_number(tmp_path):
    export = Export(ks.open(CORPUS / "causes/compat/compat.dat"), tmp_path)
    added = {each.fields["id"] for each in export.typed("sys_exit") if each.is_added}
    assert 59 in added
    assert added <= {11, 59}


def test_functions_are_named_before_their_calls(tmp_path):
    trace = ks.open(DATA / "function-graph-text.kernel-abstime.txt")
    export = Export(trace, tmp_path)
    names = {s.iid: s.str.decode() for d in export.parts("interned_data") for s in d.kernel_symbols}
    called = [names[each.fields["func"]] for each in export.typed("funcgraph_entry")]
    assert sorted(called) == sorted(trace["funcgraph_entry"]["func"])
    kinds = [packet.WhichOneof("data") for packet in export.packets]
    last_symbol = max(n for n, each in enumerate(export.packets) if each.HasField("interned_data"))
    assert last_symbol < kinds.index("ftrace_events")


def test_threads_are_in_their_processes(tmp_path):
    lines = [(1, "tracing_mark_write: B|7|draw", {"pid": pid}) for pid in (7, 9)]
    trees = Export(opened(tmp_path, lines), tmp_path).parts("process_tree")
    threads = [(t.tid, t.name, t.tgid) for each in trees for t in each.threads]
    assert threads == [(7, "task", 7), (9, "task", 7)]
    assert {(p.pid, *p.cmdline) for each in trees for p in each.processes} == {(7, "task")}


def test_wide_events_and_long_texts(tmp_path):
    fields = {f"f{n}": n - 3 for n in range(40)} | {"text": "x" * 3000}
    line = 1, "wide: " + " ".join(f"{name}={value}" for name, value in fields.items())
    assert [e.fields for e in Export(opened(tmp_path, [line]), tmp_path).recorded] == [fields]


def test_a_view_has_its_tasks_runs_and_names_no_other(tmp_path):
    lines = [switch(10, 0, 8), wake(15, "waking", 7, by=8), switch(20, 8, 7)]
    lines += [wake(25, "waking", 8, by=7), switch(30, 7, 8), switch(40, 8, 9), switch(50, 9, 7)]
    trace = opened(tmp_path, [*lines, switch(60, 7, 0)])
    view = trace.select(pids=7)
    export = Export(view, tmp_path, results=[ks.analysis.wakeup_latency(trace)])
    assert b"secret" not in export.content
    assert b"other" not in export.content
    assert [each.ts for each in export.recorded] == view.load_matrix()["ts"].tolist()
    assert in_us(export.runs())[-3:] == [(20, 30, 0, 7), (30, 50, 0, HIDDEN), (50, 60, 0, 7)]
    assert wakings(export) == [(15, HIDDEN, 7)]


def test_a_window_cuts_runs(tmp_path):
    trace = opened(
        tmp_path, [switch(10, 0, 8), switch(20, 8, 7), switch(40, 7, 9), switch(60, 9, 0)]
    )
    export = Export(trace.select(start=30_000, end=50_000), tmp_path)
    assert in_us(export.runs()) == [(30, 40, 0, 7), (40, 50, 0, 9)]
    assert b"secret" not in export.content


def test_merged_traces_are_machines(tmp_path):
    trace = opened(tmp_path, [switch(10, 0, 7), switch(20, 7, 0)])
    merged = ks.merge([trace, trace], [0, 5000])
    export = Export(merged, tmp_path)
    assert [(e.ts, e.machine) for e in export.recorded] == [
        *((10_000, 0), (15_000, 1), (20_000, 0), (25_000, 1))
    ]
    with pytest.raises(ks.ClockError, match=r"lines\.txt.*negative"):
        Export(ks.merge([trace], ["-1s"]), tmp_path)


@pytest.mark.parametrize("view", [{}, {"pids": [149]}, {"where": "sched_switch: next_pid > 148"}])
def test_windows_and_threads_change_no_event(view, tmp_path, monkeypatch):
    trace = ks.open(DATA / "lost-live.dat").select(**view)
    whole = Export(trace, tmp_path)
    monkeypatch.setattr(perfetto_machine, "WINDOW_ROWS", 2000)
    in_parts = Export(trace, tmp_path)
    assert in_parts.recorded == whole.recorded
    assert in_parts.runs() == whole.runs()
    assert sorted(wakings(in_parts)) == sorted(wakings(whole))


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 20), st.integers(0, 8)), max_size=30))
def test_spans_that_overlap_keep_their_times(tmp_path_factory, spans):
    folder = tmp_path_factory.mktemp("spans")
    rows = [(start, start + length, n) for n, (start, length) in enumerate(spans)]
    frame = pd.DataFrame(rows, columns=["start", "end", "n"], dtype=np.int64)
    slices = Export(opened(folder, [(1, "tick: n=1")]), folder, results=frame).slices()
    found = [(start, end, own["n"]) for start, end, _, own in slices.get("spans", [])]
    assert sorted(found) == sorted(rows)


def test_results_are_named_tracks_with_their_columns(tmp_path):
    trace = opened(tmp_path, [switch(10, 7, 9), wake(20, "waking", 7, by=9), switch(32, 9, 7)])
    waits = ks.analysis.wakeup_latency(trace)
    assert [*Export(trace, tmp_path, results=[waits, waits]).slices()] == [
        *(waits.title, f"{waits.title} 2")
    ]
    [(start, end, name, own)] = Export(trace, tmp_path, results={"x": waits.worst(1)}).slices()["x"]
    assert (start, end, own["duration"], own["waker_pid"]) == (20_000, 32_000, 12_000, 9)
    assert name.startswith("shown")


@pytest.mark.parametrize(
    ("result", "error"),
    [
        ("waits", TypeError),
        (pd.DataFrame({"start": [1]}), ValueError),
        (pd.DataFrame({"start": [1.5], "end": [2]}), ValueError),
        (pd.DataFrame({"start": [3], "end": [2]}), ValueError),
    ],
)
def test_what_is_no_result_is_refused(result, error, tmp_path):
    with pytest.raises(error, match="result"):
        ks.export.perfetto(ks.open(DATA / "empty.dat"), tmp_path / "out", results=[result])
    assert not any(tmp_path.iterdir())


def test_a_file_is_replaced_only_when_asked_and_never_the_trace(tmp_path):
    trace, target = opened(tmp_path, [(1, "tick: n=1")]), tmp_path / "out"
    target.write_text("mine")
    with pytest.raises(FileExistsError, match="overwrite"):
        ks.export.perfetto(trace, target)
    assert target.read_text() == "mine"
    with pytest.raises(FileExistsError, match="being read"):
        ks.export.perfetto(trace, tmp_path / "lines.txt", overwrite=True)
    with pytest.raises(IsADirectoryError):
        ks.export.perfetto(trace, tmp_path, overwrite=True)
    assert b"tick" in ks.export.perfetto(trace, target, overwrite=True).read_bytes()


def test_a_full_disk_leaves_the_old_file(tmp_path):
    trace, target = ks.open(ks.sample()), tmp_path / "out"
    target.write_text("mine")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, limits[1]))
    try:
        with pytest.raises(OSError, match="too large") as caught:
            ks.export.perfetto(trace, target, overwrite=True)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert caught.value.filename == str(target)
    assert ([*tmp_path.iterdir()], target.read_text()) == ([target], "mine")


def test_ticks_and_high_cpus_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(perfetto_machine, "PERFETTO_CPUS", 3)
    with pytest.raises(ks.ClockError, match="nanoseconds"):
        Export(ks.open(DATA / "instances-mixed-clocks.dat"), tmp_path)
    with pytest.raises(ValueError, match=r"lines\.txt: it has CPU 3"):
        Export(opened(tmp_path, [(1, "tick: n=1"), (2, "tick: n=1", {"cpu": 3})]), tmp_path)


def test_the_command_adds_the_worst_rows(tmp_path):
    path, target = DATA / "lost-live.dat", tmp_path / "command.pftrace"
    words = ["--format", "perfetto", "--analysis", "wakeup_latency", "--worst", "3", "-o"]
    assert CliRunner().invoke(files.export, [str(path), *words, str(target)]).exit_code == 0
    trace = ks.open(path)
    waits = ks.analysis.wakeup_latency(trace)
    same = Export(trace, tmp_path, results={f"{waits.title}: the worst 3": waits.worst(3)})
    assert target.read_bytes() == same.content


def test_an_explanation_names_no_task_that_the_view_hides(tmp_path):
    lines = [switch(0, 0, 8), wake(10, "waking", 7, 8), wake(12, "wakeup", 7, 8)]
    view = opened(tmp_path, [*lines, switch(50, 8, 7), switch(90, 7, 0)]).select(pids=[7])
    explained = ks.analysis.explain(view, ks.analysis.wakeup_latency(view).worst(1))
    assert "secret" in explained.frame["name"].tolist()
    path = ks.export.perfetto(view, tmp_path / "out.pftrace", results=[explained])
    assert b"secret" not in path.read_bytes()


def test_a_task_without_a_process_keeps_its_name_when_read_back(tmp_path):
    text = tmp_path / "alone.txt"
    text.write_text("loner-7 [000] 1.000100: softirq_entry: vec=1 [action=TIMER]\n")
    again = ks.open(ks.export.perfetto(ks.open(text), tmp_path / "out.pftrace"))
    assert again.comm(7) == "loner"


def test_threads_that_perf_saw_born_keep_their_process_when_read_back(tmp_path):
    trace = ks.open(DATA / "perf-zstd.data")
    again = ks.open(ks.export.perfetto(trace, tmp_path / "out.pftrace"))
    before, after = (ks.analysis.cpu_usage(t).frame.query("pid > 0") for t in (trace, again))
    assert after["tgid"].tolist() == before["tgid"].tolist()


def test_a_span_without_a_name_stays_a_span(tmp_path):
    trace = opened(tmp_path, [(10, "tracing_mark_write: B|7|"), (20, "tracing_mark_write: E|7")])
    assert b"I|0|" not in ks.export.perfetto(trace, tmp_path / "out.pftrace").read_bytes()
