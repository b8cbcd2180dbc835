"""where=, against `trace-cmd report -F` and worked cases."""

import itertools
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.selection.syntax import parse_filter
from tests.support import DATA, report
from tests.writer.kernel import Event, Kernel
from tests.writer.pages import Record
from tests.writer.tracedat import write_trace


def assert_as_trace_cmd(file, *filters):
    printed = report(file, "-t", *(word for each in filters for word in ("-F", each)))
    stamps = [
        int(a + b) for a, b in re.findall(r"(?m)^.{0,40}\[\d+\].{1,13}?(\d+)\.(\d{9}): ", printed)
    ]
    trace = ks.open(file)
    view, matrix = trace.select(where=filters), trace.load_matrix()
    assert view.load_matrix()["ts"].tolist() == matrix[view.mask(matrix)]["ts"].tolist() == stamps
    return len(stamps)


@pytest.mark.parametrize(
    "text",
    [
        "sched_switch",
        "sched",
        "irq/softirq_.*, power/cpu_idle",
        'sched_switch: prev_pid == 0 && next_comm =~ "KWORKER.*"',
        "sched_switch: next_comm !~ 'worker' && prev_comm != \"sh\"",
        "sched_switch,cpu_idle: state == 1",
        "sched_switch,cpu_idle: CPU == 1",
        '.*: COMM == "sh"',
        'sched_waking: COMM != "<...>"',
        ".*:common_pid >= 0x95",
        "sched_switch: prev_state & 1",
        "sched_switch: !(prev_pid == 0) && (next_pid < 020 || next_prio <= 100)",
        "sched_switch: (prev_pid == 0 || next_pid == 0) && CPU == 1",
        "sched_switch: prev_pid == 0 || (next_pid == 0 && CPU == 1)",
        "sched_switch: prev_pid == 0 && CPU == 1 || next_pid == 0 || CPU == 2",
        "hrtimer_start: expires > 8000000000",
    ],
)
def test_same_rows_as_trace_cmd(text):
    assert 0 < assert_as_trace_cmd(ks.sample(), text) < 45755


def test_several_filters_add_up_and_views_narrow():
    assert assert_as_trace_cmd(
        ks.sample(), "sched_switch: next_pid == 15", "softirq_entry: vec == 9"
    )
    both = (
        ks.open(ks.sample())
        .select(where="sched: CPU == 1")
        .select(where="sched_switch: prev_pid == 0")
    )
    assert len(both.load_matrix()) == assert_as_trace_cmd(
        ks.sample(), "sched_switch: CPU == 1 && prev_pid == 0"
    )


comparisons = st.builds(
    "{} {} {}".format,
    st.sampled_from(["prev_pid", "next_pid", "prev_state", "CPU"]),
    st.sampled_from(["==", "!=", "<", "<=", ">", ">="]),
    st.sampled_from([0, 1, 15, 120]),
)
conditions = st.recursive(
    comparisons,
    lambda inner: st.builds("({}) {} ({})".format, inner, st.sampled_from(["&&", "||"]), inner),
    max_leaves=4,
)


@given(conditions)
def test_any_condition_agrees_with_trace_cmd(condition):
    assert_as_trace_cmd(DATA / "s390x-lost.dat", f"sched_switch: {condition}")


@pytest.fixture
def worked(path):
    event = Event(
        "e", 1, (("int n", "i"), ("unsigned long u", "Q"), ("char s[8]", "8s"), ("u8 a[4]", "4s"))
    )
    values = [(-5, 2**64 - 1, b"kworker1"), (0, 0x1010, b"a.b"), (7, 3, b'q"')]
    records = [
        Record(i, fields=Kernel().pack("iQ8s4s", *each, b"")) for i, each in enumerate(values)
    ]
    write_trace(path, {0: records}, events=(event,), kallsyms=b"1000 T tick\n2000 T end\n")
    return ks.open(path)


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("n < 0", [0]),
        ("n > -6 && n != -0", [0, 2]),
        ("u > 0x8000000000000000", [0]),
        ("u == -1", [0]),
        ("n < u", [0, 1]),
        ("n + 2 * 3 == 13", [2]),
        ("(n & 6) >> 1 == 3 || 14 / n == -2", [0, 2]),
        ("!n", [1]),
        ('s ~ "kworker*"', [0]),
        ('s ~ "?.?"', [1]),
        ('s == "kworker1"', [0]),
        ('s == "q\\""', [2]),
        ('u == "tick"', [1]),
        (" || ".join(f"n == {i}" for i in range(5, 3000)), [2]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_worked_cases(worked, condition, expected):
    assert worked.select(where=f"e: {condition}").load_matrix()["ts"].tolist() == expected


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        ("ee: n == 1", "ee", "Did you mean 'e'"),
        ("n == 1", "n == 1", "starts with its events"),
        ("", "", "starts with its events"),
        ("e: nn == 1", "nn", "Did you mean 'n'"),
        ("e: n = 1", "= 1", "use =="),
        ("e: n ==", "", "expected a field"),
        ("e: (n == 1", "", r"expected \)"),
        ("e: n == 1 u == 2", "u ==", "expected && or"),
        ("e: n == 1.5", ".5", "unexpected"),
        ("e: n == 09", "09", "not a 64-bit integer"),
        ("e: 1 < n < 3", "< 3", "do not chain"),
        ("e: 1 == 1", "== 1", "names no field"),
        ("e: s == 1", "s ==", "is text"),
        ('e: s < "a"', '< "a"', "text is compared as"),
        ('e: s == "a', '"a', "no end"),
        ('e: s =~ "["', '"["', "bad regular expression"),
        ('e: n == "a"', "n ==", "not a field that a string"),
        ("e: a == 1", "a ==", "cannot compare array"),
        ("e: " + "(" * 5000, "((", "limit of 100"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_an_error_at_its_place(worked, text, place, message):
    with pytest.raises(ks.FilterError, match=message) as caught:
        worked.select(where=text)
    rest = text[caught.value.position :]
    assert rest.startswith(place) if place else not rest
    assert str(caught.value).endswith("\n    " + " " * caught.value.position + "^")


@given(
    st.lists(st.sampled_from([*"ensu()!-&|<*,:\"' 1", "==", "&&", "~", "COMM", "e:"]), max_size=9)
)
def test_any_text_gives_rows_or_a_filter_error(worked, words):
    try:
        view = worked.select(where="e: " + " ".join(words))
    except ks.FilterError:
        return
    assert set(view.load_matrix()["ts"]) <= {0, 1, 2}


@given(st.lists(st.sampled_from(["&&", "||"]), max_size=5))
def test_only_a_filter_with_two_readings_is_refused(signs):
    def by_the_kernel(values):
        words = [{"&&": "and", "||": "or"}[sign] for sign in signs]
        return eval(" ".join(f"{a} {b}" for a, b in zip(values, [*words, ""], strict=True)))

    def by_trace_cmd(values):
        result = values[0]
        for sign, value in zip(signs, values[1:], strict=True):
            result = (result and value) if sign == "&&" else (result or value)
        return result

    text = "sched_switch: prev_pid == 0" + "".join(f" {sign} next_pid > 1" for sign in signs)
    cases = itertools.product([False, True], repeat=len(signs) + 1)
    if all(by_the_kernel(values) == by_trace_cmd(values) for values in cases):
        parse_filter(text)
    else:
        with pytest.raises(ks.FilterError, match="parentheses"):
            parse_filter(text)
