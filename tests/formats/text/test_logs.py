"""Traces in the kernel's log."""

import pytest

import ksharkpy as ks
from tests.formats.text.making import SWITCH, line, opened, unparsed

STAMPED = [
    "[  100.{:06}] ",
    "<0>[  100.{:06}][   T50] ",
    "kern  :emerg : [  100.{:06}] ",
    "\x1b[32m[  100.{:06}] \x1b[0m",
    "0,17,100{:06},-;",
    "[  100.{:06}] host kernel: ",
    "Jan  1 12:00:00 host kernel: [  100.{:06}] ",
    "Jan 01 00:01:40.{:06} host kernel: ",
    "2024-01-01T00:01:40.{:06}+00:00 host kernel: ",
    "2024-01-01T00:01:40,{:06}+00:00 ",
]
COARSE = ["Jan 01 12:00:00 host kernel: ", "[Mon Jan  1 12:00:00 2024] "]
DUMP = [
    "usb 1-1: new device number 2",
    "Dumping ftrace buffer:",
    "-" * 33,
    "CPU:0 [LOST 12 EVENTS]",
    "     cat-50        0..... 99000010us : vfs_read <-ksys_read",
    "     cat-50        0..... 99000020us : <stack trace>",
    " => vfs_read",
    " => ksys_read",
    "     cat-50        0..... 990",
    f"     cat-50        0d..2. 99000030us : {SWITCH}",
    "-" * 33,
    "Kernel panic - not syncing: pid=1",
]


def logged(prefix, messages):
    return "".join(prefix.format(i) + each + "\n" for i, each in enumerate(messages))


@pytest.mark.parametrize("prefix", STAMPED + COARSE)
def test_a_dump(path, prefix):
    trace = opened(path, logged(prefix, DUMP))
    assert trace.load_matrix()["ts"].tolist() == [99_000_010_000, 99_000_020_000, 99_000_030_000]
    assert (trace.comm(50), trace.health().lost_events, unparsed(trace)) == ("cat", 12, [9])
    assert trace["kernel_stack"]["caller"].tolist() == [["vfs_read", "ksys_read"]]


@pytest.mark.parametrize(
    "notice",
    [
        "** 12 printk messages dropped **",
        "Jan 01 12:00:00 host journald[1]: Missed 12 kernel messages",
    ],
)
def test_lines_that_the_log_dropped_are_a_gap(path, notice):
    record = logged(STAMPED[0], DUMP[4:5])
    trace = opened(path, f"{record}{notice}\n{record}")
    assert (unparsed(trace), trace.lost()["cpu"].tolist()) == ([2], [0])


def test_a_dump_after_a_long_log(path):
    other = "Jan  1 12:00:00 host sshd[7]: pid=7 accepted\n" * 20_000
    trace = opened(path, other + logged(COARSE[0], DUMP))
    assert (len(trace.load_matrix()), unparsed(trace)) == (3, [20_009])


@pytest.mark.parametrize("prefix", STAMPED)
def test_tp_printk_gets_the_logs_stamps(path, prefix):
    trace = opened(path, logged(prefix, ["kvm_amd: enabled", SWITCH, "console: on", SWITCH]))
    [(name, table)] = trace.load_events().items()
    assert (name, table["next_pid"].tolist()) == ("sched/sched_switch", [6, 6])
    assert table["ts"].tolist() == [100_000_001_000, 100_000_003_000]
    assert table["common_pid"].tolist() == [50 if "T50" in prefix else -1] * 2
    assert trace.health().ok


@pytest.mark.parametrize("prefix", COARSE)
def test_whole_seconds_are_too_coarse_to_measure_with(path, prefix):
    trace = opened(path, logged(prefix, [SWITCH] * 2))
    assert trace["sched_switch"]["next_pid"].tolist() == [6, 6]
    with pytest.raises(ks.ClockError):
        ks.analysis.task_states(trace)


def test_a_marker_may_hold_what_looks_like_a_wrapping(path):
    texts = ["\x1b[31mred\x1b[0m", "a\\n\\", f"a\n[  1.000001] {SWITCH}", "plain"]
    trace = opened(path, "".join(line(f"tracing_mark_write: {text}") for text in texts))
    assert trace["print"]["buf"].tolist() == [text + "\n" for text in texts]
