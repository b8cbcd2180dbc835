"""Locks, workqueues and guests' exits, against worked cases and the reference tools' figures."""

import json
import random

import pytest

import ksharkpy as ks
from ksharkpy.analysis import kvm_exits, locks, workqueues
from ksharkpy.printing.labels import labeller
from ksharkpy.trace.trace import timeline_of
from tests.support import CORPUS, DATA
from tests.writer.lines import LOST, opened
from tests.writer.story import bounded, excluded, rows

needs_corpus = pytest.mark.skipif(not CORPUS, reason="needs the corpus")


def begin(us, lock, flags="MUTEX", **where):
    return us, f"contention_begin: {lock:#x} (flags={flags})", where


def end(us, lock, ret=0, **where):
    return us, f"contention_end: {lock:#x} (ret={ret})", where


def queue(us, function="f", **where):
    message = f"work struct=0xffff01 function={function} workqueue=events req_cpu=0 cpu=0"
    return us, f"workqueue_queue_work: {message}", where


def work(us, edge, function="f", **where):
    return us, f"workqueue_execute_{edge}: work struct 0xffff01: function {function}", where


def test_a_mutex_that_begins_again_is_one_wait_and_others_nest_in_it(tmp_path):
    lines = [
        *(begin(0, 16, "SPIN|MUTEX"), begin(1, 24, "SPIN"), end(2, 24), begin(3, 16)),
        *(begin(5, 16, "SPIN|MUTEX"), end(9, 16, -4), begin(10, 32, "WRITE"), end(20, 48)),
    ]
    found = locks(opened(tmp_path, lines))
    assert rows(found, "lock", "kind", "error") == [
        (0, 9, "0x10", "mutex", -4),
        (1, 2, "0x18", "spinlock", 0),
    ]
    assert bounded(found, "kind") == [(10, 20, "at least", "rwsem:W")]


def test_each_cpus_idle_task_waits_for_itself(tmp_path):
    idle = [{"pid": 0, "cpu": cpu} for cpu in (0, 1)]
    lines = [
        begin(0, 8, **idle[0]),
        begin(1, 8, **idle[1]),
        end(2, 8, **idle[0]),
        end(5, 8, **idle[1]),
    ]
    assert rows(locks(opened(tmp_path, lines)), "cpu") == [(0, 2, 0), (1, 5, 1)]


def test_a_begin_after_a_gap_starts_a_new_wait(tmp_path):
    found = locks(opened(tmp_path, [begin(0, 8), (50, LOST), begin(50, 8), end(55, 8)]))
    assert (rows(found), excluded(found)) == ([(50, 55)], {"lost": 1})


@pytest.mark.parametrize("seed", range(3))
def test_waits_agree_with_brute_force(seed, tmp_path):
    rng, lines, since, expected = random.Random(seed), [], {}, []
    for us in range(300):
        key = pid, lock = rng.randint(1, 3), rng.choice([8, 16])
        if key in since and rng.random() < 0.6:
            lines.append(end(us, lock, pid=pid, cpu=pid))
            expected.append((since.pop(key), us, pid, hex(lock)))
        else:
            lines.append(begin(us, lock, pid=pid, cpu=pid))
            since.setdefault(key, us)
    assert rows(locks(opened(tmp_path, lines)), "pid", "lock") == sorted(expected)


@pytest.mark.unsanitized
def test_a_run_waits_from_its_own_queueing(tmp_path):
    lines = [
        *(queue(0), queue(2), work(5, "start"), queue(6), work(7, "end")),  # the first is cancelled
        *(work(10, "start"), work(11, "end")),
        *(queue(12), work(20, "start", "barrier"), work(21, "end", "barrier")),
        *(queue(30), (31, "sched_kthread_stop_ret: ret=0", {"cpu": 1, "pid": 9})),
        *((35, LOST, {"cpu": 1}), (35, "sched_kthread_stop_ret: ret=0", {"cpu": 1, "pid": 9})),
        *(work(40, "start"), work(41, "end")),
    ]
    runs = workqueues(opened(tmp_path, lines)).frame
    assert runs["wait"].fillna(-1).tolist() == [3000, 4000, -1, -1]
    assert runs["duration"].tolist() == [2000, 1000, 1000, 1000]


@pytest.mark.unsanitized
def test_the_text_of_an_old_kernel(tmp_path):
    item = "work struct=ffff01 function=f workqueue=ffff80 req_cpu=8 cpu=4294967295"
    lines = [
        (1, f"workqueue_queue_work: {item}"),
        (2, "workqueue_execute_start: work struct ffff01: function f"),
        (5, "workqueue_execute_end: work struct ffff01"),
    ]
    runs = workqueues(opened(tmp_path, lines)).frame
    assert runs[["function", "wait", "duration"]].values.tolist() == [["f", 1000, 3000]]


@pytest.mark.unsanitized
@pytest.mark.parametrize(
    ("left", "entered", "reason", "vcpu"),
    [
        ("reason EXIT_IOIO rip 0x1 info 0 0", "vcpu 2 rip 0x1", "io", 2),
        ("reason EPT_MISCONFIG rip 0x1 info 0 0", "vcpu 2", "EPT_MISCONFIG", 2),
        (
            "vcpu 2 reason HLT rip 0x1 info1 0x0 info2 0x0 intr_info 0x0 error_code 0x0",
            "vcpu 2, rip 0x1",
            "HLT",
            2,
        ),
        ("TRAP: HSR_EC: 0x0001 (WFx), PC: 0xffff0010", "PC: 0xffff0014", "WFx", -1),
        ("IRQ: HSR_EC: 0x0000 (UNKNOWN), PC: 0xffff0010", "PC: 0xffff0010", "IRQ", -1),
    ],
)
def test_the_forms_in_which_kernels_print_an_exit(left, entered, reason, vcpu, tmp_path):
    lines = [(0, f"kvm_exit: {left}"), (4, f"kvm_entry: {entered}")]
    found = kvm_exits(opened(tmp_path, lines))
    assert rows(found, "reason") == [(0, 4, reason)]
    assert found.frame["vcpu"].fillna(-1).tolist() == [vcpu]


@pytest.mark.unsanitized
def test_recordings_agree_with_perf():
    waits = locks(ks.open(DATA / "locks.perf.data")).summary(by="kind")
    assert waits["count"].to_dict() == {"mutex": 6, "rwsem:W": 7, "rwsem:R": 3}
    assert (waits["total"] / 1e6).round(2).tolist() == [72.37, 54.03, 15.77]
    exits = kvm_exits(ks.open(DATA / "kvm.dat")).summary()["count"]
    assert exits.to_dict() == {"hlt": 15, "io": 435, "cpuid": 320, "interrupt": 1, "npf": 2}


@pytest.mark.unsanitized
def test_intels_exits_have_their_own_names():
    """The numbers are those of Intel's manual. The recording's print format has both makers'."""
    file = timeline_of(ks.open(DATA / "kvm.dat")).streams[0].file
    event_id = file.catalog.ids["kvm/kvm_exit"]
    label = labeller(file, event_id, file.event_format(event_id).find("exit_reason"), {"isa": 1})
    names = [label(number) for number in (12, 48, 2**31 + 33)]
    assert names == ["HLT", "EPT_VIOLATION", "INVALID_STATE FAILED_VMENTRY"]


@pytest.mark.unsanitized
def test_the_plot_ranks_the_groups():
    ax = workqueues(ks.open(DATA / "locks.kernel.txt.gz")).plot()
    assert ax.get_yticklabels()[0].get_text() == "refresh_vm_stats"
    assert [text.get_text() for text in ax.get_legend().get_texts()] == ["wait", "duration"]


@pytest.mark.unsanitized
@pytest.mark.parametrize("analyse", [locks, workqueues, kvm_exits])
def test_the_error_says_what_to_record(analyse):
    with pytest.raises(ks.MissingEventError, match=r"record -e (lock|workqueue|kvm):"):
        analyse(ks.open(ks.sample()))


def recordings(folder):
    """Yield each form of each run, with the run's true figures and the error allowed in a span."""
    truth = json.loads((CORPUS / "causes/truth.json").read_text())[folder]
    for run, text in (("dat", "kernel.txt.gz"), ("perf.data", "perf-script.txt.gz")):
        for suffix, error in ((run, 0), (text, 1000)):
            trace = ks.open(CORPUS / f"causes/{folder}/{folder}.{suffix}")
            yield trace, truth[f"{folder}.{run}"], error


def assert_agrees(lengths, figures, error):
    assert lengths.count() == figures["count"]
    assert abs(lengths.sum() - figures["total"]) <= error * figures["count"]


@needs_corpus
@pytest.mark.unsanitized
@pytest.mark.parametrize("folder", ["locks", "spin"])
def test_planted_locks(folder):
    kinds = {"MUTEX": "mutex", "SPIN": "spinlock", "SPIN|READ": "rwlock:R"}
    kinds |= {"READ": "rwsem:R", "WRITE": "rwsem:W"}
    for trace, truth, error in recordings(folder):
        waits = locks(trace).frame
        for flags, figures in truth["by_flags"].items():
            assert_agrees(waits["duration"][waits["kind"] == kinds[flags]], figures, error)
        for function, figures in truth.get("workqueue", {}).get("functions", {}).items():
            runs = workqueues(trace).frame
            runs = runs[runs["function"] == function]
            assert_agrees(runs["wait"], figures["latency_ns"], error)
            assert_agrees(runs["duration"], figures["run_ns"], error)


@needs_corpus
@pytest.mark.unsanitized
def test_the_callers_part_the_waits_as_perf_does():
    waits = locks(ks.open(CORPUS / "causes/spin/spin.perf-script.txt.gz"))
    counts = waits.summary(by="caller")["count"]
    assert counts[["anon_pipe_write", "anon_pipe_read"]].tolist() == [1728, 634]


@needs_corpus
@pytest.mark.unsanitized
def test_planted_exits():
    for trace, truth, error in recordings("kvm"):
        exits = kvm_exits(trace).frame.groupby(["vcpu", "reason"], observed=True)["duration"]
        for vcpu in truth["vcpus"].values():
            for reason, figures in vcpu["exit_to_entry_ns"].items():
                assert_agrees(exits.get_group((vcpu["vcpu"], reason)), figures, error)
