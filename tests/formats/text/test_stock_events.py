"""The kernel's own events get the names, types and values that a binary file has."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.text.making import fields_of, line, opened, trace_of, unparsed
from tests.support import DATA, ROOT

OPENAT = 'sys_openat(dfd: 4294967196, filename: 4767753 "{}", flags: {})'
WRITE = "sys_write(fd: 3, buf: 0x48c075 {}, count: 0x10)"


@pytest.mark.parametrize(
    ("body", "event", "fields"),
    [
        (
            "signal_deliver: sig=17 errno=0 code=1 sa_handler=525892 sa_flags=4000000",
            "signal/signal_deliver",
            {"sa_handler": 0x525892, "sa_flags": 0x4000000},
        ),
        (
            "ext4_request_inode: dev 254,16 dir 2 mode 0100666",
            "ext4/ext4_request_inode",
            {"dev": 254 << 20 | 16, "dir": 2, "mode": 0o100666},
        ),
        (
            "contention_begin: 0xffff8881000a4c00 (flags=SPIN|MUTEX)",
            "lock/contention_begin",
            {"lock_addr": 0xFFFF8881000A4C00, "flags": 33},
        ),
        (
            "workqueue_execute_start: work struct 00000000414b81f5: function vmstat_update",
            "workqueue/workqueue_execute_start",
            {"work": "00000000414b81f5", "function": "vmstat_update"},
        ),
        (
            "kvm_pio: pio_write at 0x3f0 size 1 count 1 val 0x10",
            "kvm/kvm_pio",
            {"rw": 1, "port": 0x3F0, "val": 16},
        ),
        (
            "thread_noise:     a: b:7 start 25.018649592 duration 11212 ns",
            "osnoise/thread_noise",
            {"comm": "a: b", "pid": 7, "start": 25_018_649_592, "duration": 11212},
        ),
        (
            "#7     context user-ret timer_latency     95568 ns",
            "ftrace/timerlat",
            {"seqnum": 7, "context": 2, "timer_latency": 95568},
        ),
        (
            "1000000        190  99.98100       9     18      0   1007     17      1",
            "ftrace/osnoise",
            {"runtime": 10**6, "noise": 190, "max_sample": 9, "irq_count": 1007},
        ),
        (
            "#3     inner/outer(us):   12/14    ts:1499801089.066141940 count:2 nmi-total:4 "
            "nmi-count:1",
            "ftrace/hwlat",
            {"duration": 12, "outer_duration": 14, "tv_nsec": 66141940, "nmi_total_ts": 4},
        ),
        ("# 2a buf: 01 00 ff", "ftrace/raw_data", {"id": 42, "buf": [1, 0, 255]}),
        (
            "f <-g (repeats: 4, last_ts:    10.000001)",
            "ftrace/func_repeats",
            {"ip": "f", "parent_ip": "g", "count": 4},
        ),
        (
            OPENAT.format('/a", b=c', "O_WRONLY|O_CREAT, mode: 0644"),
            "syscalls/sys_enter_openat",
            {"filename": 4767753, "flags": 0o101, "mode": 0o644, "__filename_val": '/a", b=c'},
        ),
        (
            "sys_openat(dfd: ffffff9c, filename: 4767753, flags: 80000, mode: 10)",
            "syscalls/sys_enter_openat",
            {"dfd": 2**32 - 100, "filename": 0x4767753, "flags": 0x80000, "mode": 16},
        ),
        (
            WRITE.format('(22:29:00, ...) "")."...'),
            "syscalls/sys_enter_write",
            {"buf": 0x48C075, "count": 16, "__buf_val": [0x22, 0x29, 0]},
        ),
        ("sys_close(unsigned int fd: 0x1f)", "syscalls/sys_enter_close", {"fd": 31}),
        ("sys_newcall(a: 10, b: 0x10)", "syscalls/sys_enter_newcall", {"a": 16, "b": 16}),
        (
            "sys_enter_write: __syscall_nr=0x1 (1) fd=0x1 (1) buf=(0xffff8ba182f1101c) "
            "count=0x2 (2) __buf_val=0. (30:0a)",
            "syscalls/sys_enter_write",
            {"__syscall_nr": 1, "buf": None, "__buf_val": [0x30, 10]},
        ),
        (
            "cpu_idle: state=0xffffffff (-1) cpu_id=0x1 (1)",
            "power/cpu_idle",
            {"state": 2**32 - 1, "cpu_id": 1},
        ),
        ("ipi_entry: reason=(0xffff800008001234:Timer)", "ipi/ipi_entry", {"reason": "Timer"}),
        ("probe: a=0x10 (16) b=0xffffffff (-1)", "text/probe", {"a": 16, "b": "0xffffffff (-1)"}),
        ("f(a=0x1, b=2) <-g", "ftrace/function", {"ip": "f", "parent_ip": "g"}),
        (
            "f+0x4/0x80 [m] <ffffffff81000004> <-g+0x1/0x9 <ffffffff81000101>",
            "ftrace/function",
            {"ip": "f", "parent_ip": "g"},
        ),
        ("f+0x4/0x80", "ftrace/function", {"ip": "f"}),
        ("tracing_mark_write+0x8c/0x140: E|5", "ftrace/print", {"buf": "E|5\n"}),
        ("tracing_mark_write <ffffffff81000004>: E|5", "ftrace/print", {"buf": "E|5\n"}),
        ("probe_me+0x8/0x20 [m]: n=5", "text/probe_me", {"n": 5}),
        ("<stack trace>\n => f+0x1/0x2 <ffffffff81000001>", "kernel_stack", {"caller": ["f"]}),
        (
            "st: d=8 stack=STACK:\n=> f+0x8/0x10\n=> g+0x2/0xa0\nc=a:1",
            "text/st",
            {"d": 8, "stack": ["f", "g"], "c": "a:1"},
        ),
    ],
)
def test_printed_values(path, body, event, fields):
    trace = trace_of(path, body)
    found = fields_of(trace[event])
    assert {name: found.get(name, [None])[0] for name in fields} == fields
    assert trace.health().ok


def test_a_message_that_is_more_than_pairs_stays_a_column(path):
    table = trace_of(path, "contention_end: 0xffff8881000a4c00 (ret=-4)")["contention_end"]
    assert (table["ret"].dtype, table["ret"].tolist()) == (np.int32, [-4])
    assert table["message"].tolist() == ["0xffff8881000a4c00 (ret=-4)"]


def test_labels_are_decoded_as_they_were_printed(path):
    trace = trace_of(path, "contention_begin: 0x10 (flags=SPIN|MUTEX)")
    assert trace.decode(trace["contention_begin"], "flags").tolist() == ["SPIN|MUTEX"]


def test_a_label_without_a_sure_value_is_masked(path):
    """O_DIRECTORY has another bit on arm64."""
    trace = trace_of(path, *(OPENAT.format("/", flags) for flags in ("O_RDWR", "O_DIRECTORY")))
    assert trace["sys_enter_openat"]["flags"].tolist() == [2, None]
    assert trace.health().ok


@pytest.mark.parametrize("count", [1, 5])
@pytest.mark.parametrize(
    ("body", "fields"),
    [
        (
            "sched_migrate_task: comm=a pid=5 prio=120 load=3 orig_cpu=0 dest_cpu=1",
            {"pid": 5, "load": 3, "dest_cpu": 1},
        ),
        ("signal_deliver: sig=1 extra=2 sa_flags=10", {"sig": 1, "extra": 2, "sa_flags": 16}),
    ],
)
def test_another_kernels_form_is_read_as_pairs(path, body, fields, count):
    trace = trace_of(path, *[body] * count)
    found = fields_of(trace[body.partition(":")[0]])
    assert {name: found[name] for name in fields} == {k: [v] * count for k, v in fields.items()}
    assert not unparsed(trace)


@given(st.binary(min_size=1, max_size=40), st.text(' ",:()a\\', max_size=12))
def test_any_bytes_and_names_in_system_calls(path, data, name):
    shown = "".join(chr(c) if 32 <= c < 127 else "." for c in data)
    trace = trace_of(
        path, WRITE.format(f'({data.hex(":")}) "{shown}"'), OPENAT.format(name, "O_RDONLY")
    )
    assert bytes(trace["sys_enter_write"]["__buf_val"][0]) == data
    assert trace["sys_enter_openat"]["__filename_val"].tolist() == [name]


def test_lazy_preemption_flags(path):
    trace = opened(path, "".join(line("a: x=1", flags=f".{each}...") for each in "lLbB"))
    assert trace.read_field(trace.load_matrix(), "common_flags").tolist() == [2, 0x22, 6, 0x26]


@pytest.mark.unsanitized
def test_the_script_derives_forms_from_print_formats():
    """The kernel has "sig=%d errno=%d code=%d sa_handler=%lx sa_flags=%lx"."""
    script = ROOT / "scripts/stock_events/generate.py"
    made = subprocess.check_output([sys.executable, script, DATA / "field-zoo.dat"], text=True)
    form = '" sig=%d00 errno=%d01 code=%d02 sa_handler=%X03 sa_flags=%X04"'
    assert form in made
    assert form in (ROOT / "csrc/formats/text/stock_events.h").read_text()
