"""Which process each task is in."""

import gzip
import random
import re

import pytest

import ksharkpy as ks
from ksharkpy.load import parts
from tests.support import CORPUS, DATA, as_lists, needs_corpus, perf_script
from tests.writer import sched
from tests.writer.kernel import Event
from tests.writer.pages import Record
from tests.writer.perfdata import COMM, FORK, Attr, PerfData, Sample
from tests.writer.tracedat import write_trace

THREAD, PROCESS = "3d0f00", "1200000"


def opened(path, *lines):
    """Each line has a writer, a time in seconds and the rest."""
    path.write_text("".join(f"{task} [000] {ts:.6f}: {rest}\n" for task, ts, rest in lines))
    return ks.open(path)


def newtask(task, ts, pid, flags):
    comm = task.rpartition("-")[0]
    return task, ts, f"task_newtask: pid={pid} comm={comm} clone_flags={flags} oom_score_adj=0"


def mark(task, ts, text):
    return task, ts, f"tracing_mark_write: {text}"


def tgids_of(trace):
    found = {}
    for pid, tgid in zip(*as_lists(trace.tasks()[["pid", "tgid"]]).values(), strict=True):
        if pid and found.setdefault(pid, [tgid])[-1] != tgid:
            found[pid].append(tgid)
    return found


def seconds(trace):
    return (trace.load_matrix()["ts"] // 10**9).tolist()


def test_a_thread_is_in_the_process_of_its_maker(path):
    trace = opened(
        path,
        newtask("sh-500", 1, 501, PROCESS),
        ("app-501", 2, "task_rename: pid=501 oldcomm=sh newcomm=app oom_score_adj=0"),
        newtask("app-501", 3, 502, THREAD),
        newtask("app-502", 4, 503, THREAD),
        newtask("sh-500", 5, 504, THREAD),
    )
    assert tgids_of(trace) == {500: [None], 501: [501], 502: [501], 503: [501], 504: [None]}
    assert trace.tasks()["process"].tolist() == [None, None, "app", "app", "app", "app", None]
    assert seconds(trace.select(tgids=501)) == seconds(trace.select(tgids="ap*")) == [2, 3, 4]
    assert seconds(trace.exclude(tgids=[501, "none", -1, 2**70])) == [1, 5]
    assert seconds(trace.select(tgids=501, pids=502)) == [4]


def test_what_is_known_of_a_thread_holds_for_its_maker(path):
    trace = opened(
        path,
        newtask("app-501", 1, 502, THREAD),
        ("new-500", 2, "sched_process_exec: filename=/bin/new pid=500 old_pid=502"),
    )
    assert tgids_of(trace) == {500: [500], 501: [500], 502: [500]}


def test_a_pid_that_is_used_again(path):
    trace = opened(
        path,
        newtask("a-500", 1, 600, PROCESS),
        mark("a-600", 2, "x"),
        ("a-500", 3, "sched_process_fork: comm=a pid=500 child_comm=a child_pid=600"),
        mark("a-600", 4, "x"),
        newtask("a-500", 5, 700, PROCESS),
        newtask("a-700", 6, 600, THREAD),
        ("a-600", 7, "sched_process_exit: comm=a pid=600 prio=120"),
        mark("a-600", 9, "x"),
    )
    assert tgids_of(trace)[600] == [600, None, 700]
    assert seconds(trace.select(tgids=600)) == [2]
    assert seconds(trace.select(tgids=700)) == [6, 7]


def test_a_task_without_a_name_is_listed_with_its_process(path):
    tasks = opened(
        path, mark("<...>-601 (  600)", 1, "x"), mark("<...>-700 (-----)", 2, "x")
    ).tasks()
    assert as_lists(tasks[tasks["pid"] > 0][["pid", "comm", "tgid", "process"]]) == {
        "pid": [600, 601],
        "comm": ["<...>", "<...>"],
        "tgid": [600, 600],
        "process": [None, None],
    }


def test_the_kernels_column_is_about_a_pids_last_task(path):
    trace = opened(
        path,
        mark("old-600 (  500)", 1, "x"),
        ("app-500 (  500)", 2, "sched_process_fork: comm=app pid=500 child_comm=app child_pid=600"),
        mark("app-600 (  500)", 3, "x"),
        mark("other-700 (-----)", 4, "x"),
    )
    assert seconds(trace.select(tgids="app")) == [2, 3]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([mark("w-5001", 2, "B|5000|x"), mark("app-5000", 3, "x")], 5000),
        ([mark("w-5001", 2, "E|5000")], 5000),
        ([mark("w-5001", 2, "B|100|x"), mark("app-100", 3, "C|100|n|1")], 100),
        ([mark("w-5001", 2, "C|5001|n|1"), mark("w-5001", 3, "B|5000|x")], 5001),
        # On behalf of another process.
        ([mark("w-5001", 2, "C|5000|n|1"), mark("app-5000", 3, "B|5000|x")], None),
        ([mark("w-5001", 2, "B|5000|x"), mark("w-5001", 3, "B|4000|x")], None),
        ([mark("w-5001", 2, "B|6000|x"), newtask("sh-9", 3, 6000, PROCESS)], None),
        # From a pid namespace.
        ([mark("w-5001", 2, "B|1|x"), mark("init-1", 3, "x")], None),
        ([mark("w-5001", 2, "B|700|x")], None),
        ([mark("w-5001", 2, "B|700|x"), mark("kworker/1:0-700", 3, "x")], None),
        ([newtask("sh-9", 1, 5001, PROCESS), mark("w-5001", 2, "B|4000|x")], 5001),
        (
            [
                newtask("a-9", 1, 5002, PROCESS),
                mark("a-5002", 2, "E|4000"),
                mark("w-5001", 3, "E|4000"),
            ],
            None,
        ),
    ],
)
def test_which_markers_tell_their_writers_process(path, lines, expected):
    assert tgids_of(opened(path, *lines))[5001] == [expected]


def test_results_have_the_process_of_their_machine(tmp_path):
    def machine(name, leader):
        return opened(
            tmp_path / name,
            newtask(f"{name}-9", 1, leader, PROCESS),
            newtask(f"{name}-{leader}", 2, 600, THREAD),
            (f"{name}-{leader}", 3, f"sched_switch: {name}:{leader} [120] S ==> {name}:600 [120]"),
            (f"{name}-600", 4, f"sched_switch: {name}:600 [120] S ==> b:8 [120]"),
            ("b-8", 5, "sched_switch: b:8 [120] S ==> b:9 [120]"),
        )

    both = ks.merge([machine("one", 500), machine("two", 501)])
    usage = ks.analysis.cpu_usage(both).frame
    ran = usage[usage["pid"] == 600]
    assert ran[["tgid", "process"]].values.tolist() == [[500, "one"], [501, "two"]]
    assert usage[usage["pid"] == 8][["tgid", "process"]].isna().all(axis=None)
    assert set(ks.analysis.cpu_usage(both.select(tgids="two")).frame["stream"]) == {1}


def test_a_profile_has_each_samples_process(path):
    PerfData([Attr()]).write(path, [Sample(10, pid=7), Sample(20, pid=8)])
    trace = ks.open(path)
    for each in (trace, ks.merge([trace, ks.open(path)])):
        frame = ks.analysis.profile(each).frame
        assert set(zip(frame["pid"], frame["tgid"], strict=True)) == {(7, 1), (8, 1)}


def test_perfs_side_records_tell_of_tasks_without_samples(path):
    perf = PerfData([Attr()])
    pack = perf.kernel.pack
    records = [
        perf.side_record(COMM, pack("ii16s", 40, 40, b"app"), 0),
        perf.side_record(FORK, pack("4iQ", 40, 40, 41, 40, 10), 10),
        perf.side_record(FORK, pack("4iQ", 41, 40, 41, 40, 20), 20),
        perf.side_record(FORK, pack("4iQ", 40, 40, 41, 40, 30), 30),
        perf.sample(Sample(40, pid=1)),
    ]
    perf.write(path, records)
    assert tgids_of(ks.open(path))[41] == [40, 41, 40]


NEWTASK = Event(
    "task_newtask",
    20,
    (("pid_t pid", "i"), ("char comm[20]", "20s"), ("u64 clone_flags", "Q")),
    system="task",
)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("rows", [None, 40])
def test_random_families_whole_and_in_parts(path, monkeypatch, seed, rows):
    monkeypatch.setattr(parts, "LEAST_WINDOW_ROWS", 40)
    rng, records, truth = random.Random(seed), [], []
    alive = {500: 500}
    for ts in range(1000, 601_000, 1000):
        writer = rng.choice([*alive])
        free = [pid for pid in range(501, 520) if pid not in alive.values() and pid != writer]
        truth.append(alive[writer])
        if ts > 1000 and free and rng.random() < 0.3:
            pid, is_thread = rng.choice(free), rng.random() < 0.6
            alive[pid] = alive[writer] if is_thread else pid
            fields = sched.pack("i20sQ", pid, b"t", 0x10000 * is_thread)
            records.append(Record(ts, NEWTASK.id, writer, fields))
            continue
        if writer != 500 and rng.random() < 0.3 and [*alive.values()].count(writer) < 2:
            del alive[writer]
        records.append(sched.marker(ts, b"B|500|x" if truth[-1] == 500 else b"B|1|x", writer))
    write_trace(path, {0: records}, events=(*sched.EVENTS, NEWTASK))
    trace = ks.open(path)
    with parts.in_parts(rows):
        trace.tasks()
    for tgid in set(truth):
        shown = trace.select(tgids=tgid).mask(trace.load_matrix())
        assert shown.tolist() == [each == tgid for each in truth]


def assert_as_printed(trace, printed):
    lines = re.findall(r"(?m)^.{0,16} +(\d+)/(\d+) +(?:\[\d+\] +)?(\d+)\.(\d{9}):", printed)
    assert len(lines) > 100
    for tgid in {int(line[0]) for line in lines}:
        expected = {(int(p), int(s + ns)) for t, p, s, ns in lines if int(t) == tgid}
        shown = trace.select(tgids=tgid).load_matrix(["pid", "ts"])
        assert expected <= set(zip(*as_lists(shown).values(), strict=True))
        assert set(shown["pid"].tolist()) == {pid for pid, _ in expected}


def test_as_perf_script_says(path):
    file = DATA / "perf-mixed.data"
    printed = perf_script(file, "-G", "-F", "comm,pid,tid,time,event")
    path.write_text(printed)
    assert_as_printed(ks.open(file), printed)
    assert_as_printed(ks.open(path), printed)


@needs_corpus
def test_as_a_newer_perf_script_says():
    folder = CORPUS / "causes" / "chain"
    printed = gzip.decompress((folder / "chain.perf-script.txt.gz").read_bytes()).decode()
    for name in ("chain.perf.data", "chain.perf-script.txt.gz"):
        assert_as_printed(ks.open(folder / name), printed)


@needs_corpus
@pytest.mark.parametrize("name", ["chain.dat", "chain.perf.data"])
def test_the_workers_of_a_planted_chain(name):
    usage = ks.analysis.cpu_usage(ks.open(CORPUS / "causes" / "chain" / name)).frame
    workers = usage[usage["comm"].str.match("parse-w|store-io")]
    assert dict(workers[["comm", "process"]].values.tolist()) == {
        **dict.fromkeys(["parse-w0", "parse-w1"], "parser"),
        **dict.fromkeys(["store-io0", "store-io1", "store-io2"], "store"),
    }


def test_the_column_of_a_text_gives_a_process_to_tasks_that_are_born_in_it(tmp_path):
    """Lines that look like an earlier one are read by a faster path, which must keep their time."""
    fork = "sched_process_fork: comm=sh pid=500 child_comm=sh child_pid={}"
    lines = [(500, 500, fork.format(pid)) for pid in range(501, 521)]
    lines += [(pid, 501, fork.format(pid + 100)) for pid in range(501, 521)]
    path = tmp_path / "tgids.txt"
    path.write_text(
        "".join(
            f"{'sh':>16}-{pid:<7} ({tgid:>7}) [000] .....    10.{us:06}: {message}\n"
            for us, (pid, tgid, message) in enumerate(lines)
        )
    )
    trace = ks.open(path)
    assert trace.select(tgids=501).load_matrix()["pid"].tolist() == [*range(501, 521)]
