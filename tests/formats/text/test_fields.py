"""From messages to typed columns."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from tests.formats.text.making import fields_of, trace_of


@pytest.mark.parametrize(
    ("texts", "dtype", "values"),
    [
        (["1", "-2", "010"], "int64", [1, -2, 10]),
        (["1", "18446744073709551615"], "uint64", [1, 2**64 - 1]),
        (["0x10", "(nil)", "3"], "uint64", [16, 0, 3]),
        (["0x10", "-1"], "int64", [16, -1]),
        (["1", "0.1", "-2.5"], "float64", [1, 0.1, -2.5]),
        (["0000000000000010", "ffff8dd9828b7758"], "uint64", [16, 0xFFFF8DD9828B7758]),
        (["true", "false"], "bool", [True, False]),
        (["5 [ns]", "6"], "int64", [5, 6]),
        (['"a b=c"', '"7"'], "object", ["a b=c", "7"]),
        (["1", "two words", ""], "object", None),
        (["-1", "18446744073709551615"], "object", None),
        (["1", "18446744073709551616"], "object", None),
        (["0.5", "9007199254740993"], "object", None),
        (["0.12345678901234567890", "1"], "object", None),
        (["0100644", "1"], "object", None),
    ],
)
def test_a_column_widens_to_hold_every_value(path, texts, dtype, values):
    column = trace_of(path, *(f"thing: a=1 x={text} z=2" for text in texts))["thing"]["x"]
    assert (column.dtype, column.tolist()) == (dtype, values or texts)


@given(st.lists(st.integers(-(2**65), 2**63) | st.integers(-9, 2**32), min_size=1, max_size=6))
def test_a_known_field_keeps_its_type(path, numbers):
    """A format may print the other sign, but a number of more than 32 bits is damage."""
    trace = trace_of(path, *(f"cpu_idle: state={number} cpu_id=1" for number in [1, *numbers]))
    states = trace["cpu_idle"]["state"]
    assert states.dtype == np.uint32
    assert states.tolist() == [1, *(n % 2**32 for n in numbers if -(2**31) <= n < 2**32)]


def test_a_key_that_some_records_lack_is_masked(path):
    trace = trace_of(path, "thing: a=1 b=x", "thing: c=0,a=2, a=3 [ts=4]")
    assert fields_of(trace["thing"]) == {
        "a": [1, 2],
        "b": ["x", None],
        "c": [None, 0],
        "a_2": [None, 3],
    }
    assert trace["thing"]["ts_2"].tolist() == [None, 4]
    assert trace.select(where="thing: c == 0")["thing"]["a"].tolist() == [2]
    assert trace.read_field(trace.load_matrix()[::-1], "c").tolist() == [0, None]
    assert pytest.importorskip("pyarrow").table(trace["thing"])["b"].to_pylist() == ["x", None]


def test_the_whole_message_stays_available(path):
    trace = trace_of(
        path, "thing: bdi 254:0: ino=3", "cpu_idle:    state=1 cpu_id=3", "what is this?"
    )
    matrix = trace.load_matrix()
    assert trace.info(matrix).tolist() == ["bdi 254:0: ino=3", "state=1 cpu_id=3", "what is this?"]
    assert fields_of(trace["thing"]) == {"ino": [3], "message": ["bdi 254:0: ino=3"]}
    record = trace.record(matrix["offset"][1])
    assert (record.latency_flags, record.comm, record.fields) == (
        "d.h2.",
        "bash",
        {"state": 1, "cpu_id": 3},
    )
    assert len(trace.select(where='.*: common_message ~ "*=3"').load_matrix()) == 2


def test_a_long_message_and_too_many_keys_lose_nothing(path):
    many = " ".join(f"k{n}=1" for n in range(300))
    trace = trace_of(path, "tracing_mark_write: " + "x" * 500_000, f"thing: {many}")
    assert trace["print"]["buf"][0] == "x" * 500_000 + "\n"
    assert fields_of(trace["thing"]) == {"message": [many]}


NAMES = st.lists(
    st.sampled_from([*"a:=1 []", " pid=7", " prev_pid=7", " ==> ", " next_pid=", ":1 [2]"]),
    max_size=4,
).map(lambda parts: "".join(parts)[:15].strip())


@given(first=NAMES, second=NAMES)
@pytest.mark.parametrize(
    "form",
    [
        "prev_comm={} prev_pid=5 prev_prio=-1 prev_state=D ==> "
        "next_comm={} next_pid=6 next_prio=120",
        "prev_comm={} prev_pid=5 prev_prio=-1 prev_state=2 next_comm={} next_pid=6 next_prio=120",
        "{}:5 [-1] D ==> {}:6 [120]",
    ],
)
def test_a_switch_in_each_form_with_any_names(path, form, first, second):
    table = trace_of(path, "sched_switch: " + form.format(first, second))["sched/sched_switch"]
    assert [*fields_of(table).values()] == [[first], [5], [-1], [2], [second], [6], [120]]


@pytest.mark.parametrize(
    ("body", "event", "fields"),
    [
        (
            "sched_wakeup: a:b:7 [9] success=1 CPU:003",
            "sched/sched_wakeup",
            {"comm": "a:b", "pid": 7, "prio": 9, "success": 1, "target_cpu": 3},
        ),
        (
            "sched_wakeup: comm=a pid=7 prio=9 success=0 target_cpu=010",
            "sched/sched_wakeup",
            {"comm": "a", "pid": 7, "prio": 9, "success": 0, "target_cpu": 10},
        ),
        (
            "sched_process_exit: comm=a b=c pid=7 prio=9 group_dead=true",
            "sched/sched_process_exit",
            {"comm": "a b=c", "pid": 7, "prio": 9, "group_dead": True},
        ),
        ("irq_handler_exit: irq=5 ret=unhandled", "irq/irq_handler_exit", {"irq": 5, "ret": 0}),
        (
            "irq_handler_entry: irq=5 name=a b=c",
            "irq/irq_handler_entry",
            {"irq": 5, "name": "a b=c"},
        ),
        (
            "cpu_frequency_limits: min=1 max=2 cpu_id=3",
            "power/cpu_frequency_limits",
            {"min_freq": 1, "max_freq": 2, "cpu_id": 3},
        ),
        (
            "clock_set_rate: a clk state=5 cpu_id=1",
            "power/clock_set_rate",
            {"name": "a clk", "state": 5, "cpu_id": 1},
        ),
        (
            "suspend_resume: machine_suspend[3] begin",
            "power/suspend_resume",
            {"action": "machine_suspend", "val": 3, "start": True},
        ),
        ("local_timer_entry: vector=236", "irq_vectors/local_timer_entry", {"vector": 236}),
        (
            "block_rq_complete: 8,16 WS () 64 + 8 be,0,4 [-5]",
            "block/block_rq_complete",
            {
                "dev": 8 << 20 | 16,
                "sector": 64,
                "nr_sector": 8,
                "error": -5,
                "rwbs": "WS",
                "cmd": "",
            },
        ),
        ("sys_kill(pid: 146a, sig: 0xf)", "syscalls/sys_enter_kill", {"pid": 0x146A, "sig": 15}),
        ("sys_read -> 0xfffffffffffffff5", "syscalls/sys_exit_read", {"ret": -11}),
        ("tracing_mark_write:  B|1|a: b=c", "ftrace/print", {"buf": " B|1|a: b=c\n"}),
        ("0: B|1|frame", "ftrace/print", {"buf": "B|1|frame\n"}),
        (
            "print:                tracing_mark_write: a: b",
            "ftrace/print",
            {"ip": "tracing_mark_write", "buf": "a: b\n"},
        ),
        ("f.isra.0 <-g", "ftrace/function", {"ip": "f.isra.0", "parent_ip": "g"}),
    ],
)
def test_printed_forms(path, body, event, fields):
    assert fields_of(trace_of(path, body)[event]) == {
        name: [value] for name, value in fields.items()
    }


@pytest.mark.parametrize(
    ("form", "letters", "bits", "labels"),
    [
        ("kernel", "R+ S Z I", [256, 1, 32, 128], None),
        ("kernel", "R+ D|K x", [2048, 130, 64], None),
        ("kernel", "0 1024 64 1", [0, 1024, 64, 1], "R R+ x S"),
        ("kernel", "0x0 0x400 0x40 0x82", [0, 1024, 64, 130], "R R+ x D|K"),
        ("brief", "R X W", [0, 32, 128], "R Z I"),
        ("brief", "D|W x", [130, 64], "D|K x"),
        ("brief", "R+ Z I", [256, 32, 128], None),
    ],
)
def test_states_get_the_bits_of_their_kernel(path, form, letters, bits, labels):
    text = {
        "kernel": "prev_comm=a prev_pid=5 prev_prio=1 prev_state={} ==> "
        "next_comm=b next_pid=6 next_prio=1",
        "brief": "a:5 [1] {} ==> b:6 [1]",
    }[form]
    trace = trace_of(path, *("sched_switch: " + text.format(each) for each in letters.split()))
    assert trace["sched_switch"]["prev_state"].tolist() == bits
    assert trace.decode(trace["sched_switch"], "prev_state").tolist() == (labels or letters).split()


def test_a_text_merges_with_a_binary_file(path):
    text = trace_of(path, "softirq_entry: vec=3 [action=NET_RX]")
    both = ks.merge([text, ks.sample()])
    table = both["softirq_entry"]
    assert table["vec"].dtype == np.uint32
    assert both.decode(table[table["common_stream"] == 0], "vec").tolist() == ["NET_RX"]


def test_addresses_in_a_raw_report_of_trace_cmd_3_3(path):
    head = "           <...>-5270  [002]-0x0   269.633051:"
    path.write_text(
        f"{head} function: ip=vfs_open (0xffffffffad5658e0) parent_ip=open (0xffffffffad57decd)\n"
        f"{head} print: ip= (0xffffffffad3c375d) buf=f (0xffffffffad3c375d)\n"
        f"{head} thing: call= (0xffffffffad368740) note=mask (0x10)\n"
    )
    trace = ks.open(path)
    assert fields_of(trace["function"]) == {"ip": ["vfs_open"], "parent_ip": ["open"]}
    assert fields_of(trace["print"]) == {
        "ip": [0xFFFFFFFFAD3C375D],
        "buf": ["f (0xffffffffad3c375d)\n"],
    }
    assert fields_of(trace["thing"]) == {"call": [0xFFFFFFFFAD368740], "note": ["mask (0x10)"]}
