"""Function graphs, with each option that changes their lines."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy import analysis
from tests.formats.text.making import fields_of, line, opened, unparsed
from tests.support import CORPUS, needs_corpus

CALLS = st.recursive(
    st.tuples(st.integers(1, 3000), st.just([])),
    lambda inner: st.tuples(st.integers(1, 3000), st.lists(inner, min_size=1, max_size=3)),
    max_leaves=8,
)
"""A call's own time, and the calls that it makes."""


def graph(rows, stamps=True, task=True):
    """Each row has a time and a length in nanoseconds, a CPU, and the indented code."""
    return "# tracer: function_graph\n" + "".join(
        (f"   10.{ts // 1000:06} | " if stamps else "")
        + f" {cpu}) "
        + (f"   cat-5{cpu}     | " if task else "")
        + (" " * 14 if length is None else f"  {length / 1000:.3f} us   ")
        + f"|  {code}\n"
        for ts, length, cpu, code in rows
    )


def play(call, ts, depth, cpu, rows, expected, has_entries):
    own, inner = call
    name, indent, start = f"f{len(expected)}", "  " * depth, ts
    expected[name] = None
    if inner and has_entries:
        rows.append((ts, None, cpu, f"{indent}{name}() {{"))
    for each in inner:
        ts = play(each, ts, depth + 1, cpu, rows, expected, has_entries)
    ts += own
    if not has_entries:
        rows.append((ts, ts - start, cpu, f"{indent}}} /* {name} */"))
    else:
        rows.append(
            (ts, ts - start, cpu, indent + "}")
            if inner
            else (start, own, cpu, f"{indent}{name}();")
        )
    expected[name] = ts - start, own, depth
    return ts


@given(calls=st.lists(CALLS, min_size=1, max_size=4))
@pytest.mark.parametrize("has_entries", [True, False])
@pytest.mark.parametrize(("stamps", "task"), [(True, True), (True, False), (False, False)])
def test_calls_have_their_printed_lengths(path, calls, stamps, task, has_entries):
    rows, expected, ends = [], {}, [0, 0]
    for i, call in enumerate(calls):
        ends[i % 2] = play(call, ends[i % 2], 0, i % 2, rows, expected, has_entries)
    trace = opened(path, graph(sorted(rows, key=lambda row: row[0]), stamps, task))
    frame = analysis.functions(trace).frame
    assert {r.name: (r.duration, r.self_time, r.depth) for r in frame.itertuples()} == expected
    assert frame["start"].notna().all() == stamps


@pytest.mark.parametrize(
    ("code", "entry", "exit"),
    [
        ("f(a=0x1, b=2); /* <-g+0x1/0x9 ret=-22 */", {"retaddr": ["g"]}, {"retval": [2**64 - 22]}),
        ("f [mod](); /* = 0x10 */", {}, {"retval": [16]}),
    ],
)
def test_return_addresses_and_values(path, code, entry, exit):
    trace = opened(path, graph([(0, 900, 0, code)]))
    both = {"func": ["f"], "depth": [0]}
    assert fields_of(trace["funcgraph_entry"]) == both | entry
    assert fields_of(trace["funcgraph_exit"]) == both | {"duration": [900]} | exit


def test_exits_alone_say_when_their_calls_began(path):
    exit = "funcgraph_exit: func=0x1000 depth=0 overrun=0 calltime=0x1000 rettime=0x1900"
    frame = analysis.functions(opened(path, line(exit, 5))).frame
    assert frame[["end", "duration"]].values.tolist() == [[10**10 + 5000, 0x900]]


def test_switches_tell_the_tasks(path):
    before = graph([(0, None, 1, "schedule() {")], False, False)
    after = " 1)   2.000 us    |  g();\n 1)  b-6  =>  a-b-5  \n 1)   9.000 us    |  }\n"
    trace = opened(path, f"{before} ----------\n 1)  a-b-5  =>  b-6  \n ----------\n\n{after}")
    frame = analysis.functions(trace).frame
    assert frame[["name", "pid", "self_time"]].values.tolist() == [
        ["schedule", 5, 9000],
        ["g", 6, 2000],
    ]


def test_a_graphs_other_lines_are_no_damage(path):
    lines = ["==========> |", "  1.000 us    |  f();", "<========== |"]
    trace = opened(path, "".join(f" 1) {each}\n" for each in lines) + " (Overruns: 0)\n")
    assert (len(trace.load_matrix()), unparsed(trace)) == (2, [])


def test_a_cut_line_of_a_graph(path):
    trace = opened(path, graph([(0, 900, 0, "f();"), (2000, 900, 0, "g("), (4000, 900, 0, "h();")]))
    assert (unparsed(trace), trace["funcgraph_entry"]["func"].tolist()) == ([3], ["f", "h"])


@pytest.mark.parametrize(
    "call",
    [
        analysis.task_states,
        lambda trace: ks.plot.timechart(trace),
        lambda trace: trace.select(start="1ms").load_matrix(),
        lambda trace: ks.merge([trace, trace]),
    ],
)
def test_without_stamps_there_is_no_timeline(path, call):
    with pytest.raises(ks.ClockError):
        call(opened(path, graph([(0, 900, 0, "f();")], stamps=False)))


@needs_corpus
def test_one_buffer_with_stamps_and_without():
    plain, stamped = (
        analysis.functions(ks.open(CORPUS / f"recorded/function-graph-text.{form}.txt")).frame
        for form in ("kernel", "kernel-abstime")
    )
    columns = ["name", "duration", "self_time", "depth", "pid", "cpu"]
    assert plain[columns].values.tolist() == stamped[columns].values.tolist() != []


def test_the_outermost_brace_of_a_graph_without_stamps_and_lengths(path):
    trace = opened(path, "# tracer: function_graph\n 0) a() {\n 0)   b();\n 0) }\n")
    assert (len(trace["funcgraph_exit"]), unparsed(trace)) == (2, [])


def test_the_kernels_own_length_counts_for_more_than_the_stamps(path):
    bodies = [
        "funcgraph_entry: func=0x1000 depth=0",
        "funcgraph_entry: func=0x2000 depth=1",
        "funcgraph_exit: func=0x2000 depth=1 overrun=0 calltime=0x1400 rettime=0x1500",
        "funcgraph_exit: func=0x1000 depth=0 overrun=0 calltime=0x1000 rettime=0x1900",
    ]
    trace = opened(path, "".join(line(body, us) for us, body in enumerate(bodies)))
    calls = analysis.functions(trace).frame[["duration", "self_time"]]
    assert calls.values.tolist() == [[0x900, 0x800], [0x100, 0x100]]
