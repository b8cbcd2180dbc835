"""Trace.decode."""

import re

import pytest

import ksharkpy as ks
from tests.support import CORPUS, DATA, needs_corpus, report
from tests.writer.kernel import Event, Kernel
from tests.writer.pages import Record
from tests.writer.tracedat import write_trace

RECORDED = [
    (ks.sample(), "sched_switch", "prev_state", r"prev_state=(\S+)"),
    (ks.sample(), "softirq_entry", "vec", r"action=(\w+)"),
    (DATA / "s390x-lost.dat", "sched_switch", "prev_state", r"prev_state=(\S+)"),
    (DATA / "field-zoo.dat", "kmalloc", "gfp_flags", r"gfp_flags=(\S+)"),
    *(
        pytest.param(CORPUS and CORPUS / file, *rest, marks=needs_corpus)
        for file, *rest in [
            ("public/arm32-hmp-sched-v6.dat", "sched_switch", "prev_state", r"prev_state=(\S+)"),
            ("public/arm64-sched-v6.dat", "sched_switch", "prev_state", r"prev_state=(\S+)"),
            ("recorded/function-text.dat", "function", "ip", r"(\w+) <--"),
            ("recorded/s390x-function-stack.dat", "function", "parent_ip", r"<-- (\S+)"),
        ]
    ),
]


@pytest.mark.parametrize(("file", "event", "field", "pattern"), RECORDED)
def test_labels_are_what_trace_cmd_prints(file, event, field, pattern):
    trace = ks.open(file)
    printed = re.findall(rf": {event}: .*?{pattern}", report(file))
    assert printed
    assert trace.decode(trace[event], field).tolist() == printed


def decoded(path, declaration, code, print_format, values, **settings):
    records = [Record(10 + i, fields=Kernel().pack(code, value)) for i, value in enumerate(values)]
    write_trace(
        path,
        {0: records},
        events=(Event("sample", 1, ((declaration, code),), print_format),),
        **settings,
    )
    trace = ks.open(path)
    return trace.decode(trace["sample"], "x").tolist()


@pytest.mark.parametrize(
    ("declaration", "code"), [("short x", "h"), ("int x", "i"), ("long x", "q")]
)
def test_negative_symbols_match_at_the_fields_width(path, declaration, code):
    print_format = '"%s", __print_symbolic(REC->x, { -22, "EINVAL" }, { 0, "OK" })'
    assert decoded(path, declaration, code, print_format, [-22, 0, 9]) == ["EINVAL", "OK", "0x9"]


def test_unresolved_names_label_nothing(path):
    flags = '{ FLAG_A, "A" }, { (1 << B_BIT), "B" }, { 6, "CD" }, { 2, "C" }'
    print_format = f'"%s", __print_flags(REC->x, "|", {flags})'
    assert decoded(path, "int x", "i", print_format, [0, 1, 2, 7]) == ["", "0x1", "C", "CD|0x1"]


def test_the_softirq_names_of_old_kernels(path):
    print_format = '"%s", __print_symbolic(REC->x, { HI_SOFTIRQ, "HI" }, { RCU_SOFTIRQ, "RCU" })'
    assert decoded(path, "unsigned int x", "I", print_format, [9, 0]) == ["RCU", "HI"]


def test_addresses_become_symbols_or_the_kernels_strings(path):
    kallsyms = b"ffff1000 T first\nffff1100 t second\t[module]\nffff1200 T last\n"
    addresses = [0xFFFF10FF, 0xFFFF1100, 0xFFFF1201, 5]
    expected = ["first", "second", "0xffff1201", "0x5"]
    assert decoded(path, "void * x", "Q", '""', addresses, kallsyms=kallsyms) == expected
    printk = b'0xffff1010 : "Start \\"it\\""\n'
    assert decoded(path, "const char * x", "Q", '""', [0xFFFF1010], printk=printk) == ['Start "it"']


def test_a_plain_number_has_no_labels(path):
    with pytest.raises(ValueError, match="no labels"):
        decoded(path, "int x", "i", '"%d", REC->x', [1])
