"""Heads, continuations, stray lines, and the ways in which people save a text."""

import gzip
import pickle
import random
import re
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from tests.formats.text.making import opened, unparsed
from tests.support import DATA, as_lists, read_everything, report, run_python

MARKERS = (DATA / "markers-text.kernel.txt").read_bytes()
HEAD = "            bash-100     [001] d..2.    10.000001: "
WAKING = HEAD + "sched_waking: comm=a pid=1 prio=120 target_cpu=000\n"
MARKER = HEAD + "tracing_mark_write: "


def content(trace):
    tables = {name: as_lists(table) for name, table in trace.load_events().items()}
    return {name: {**table, "common_offset": None} for name, table in tables.items()}


@pytest.mark.parametrize(
    ("head", "ts"),
    [
        ("         a-b c:d-77    [012] 5.000001:", 5_000_001_000),
        ("a-b c:d-77 [012] d.h1 5.000001:", 5_000_001_000),
        ("         a-b c:d-77    (   70) [012] dNh1.1. 5.000001:", 5_000_001_000),
        (
            "         a-b c:d-77    (-----) [012] ... 1767225600.123456789:",
            1_767_225_600_123_456_789,
        ),
        ("\ta-b c:d-77\t[012]\t5.5:", 5_500_000_000),
        ("         a-b c:d-77    [012]123456789012345678:", 123456789012345678),
        (" a-b c:d-77       12dN.4. 139070us+:", 139_070_000),
        (" a-b c:d-77     12-0x2d    16.931265554:", 16_931_265_554),
        ("         a-b c:d    70/77  [012]   5.000000001:", 5_000_000_001),
    ],
)
def test_forms_of_a_head(path, head, ts):
    trace = opened(path, f"{head} thing: x=1\n" * 3)
    table = trace["thing"]
    assert (table["ts"].tolist(), table["common_cpu"].tolist()) == ([ts] * 3, [12] * 3)
    assert (table["common_pid"].tolist(), trace.comm(77)) == ([77] * 3, "a-b c:d")
    assert trace.streams[0].unit == ("ns" if "." in head else "ticks")


@pytest.mark.parametrize("flags", ["d.s3.", "d..21"])
@pytest.mark.parametrize("ticks", [156_027_819_705, 2**62])
def test_ticks_that_touch_the_flags(path, flags, ticks):
    trace = opened(path, f"          <idle>-0     [000] {flags}{ticks}: thing: x=1\n")
    assert trace.load_matrix()["ts"].tolist() == [ticks]
    assert trace.record(0).latency_flags == flags


NAMES = st.text("ab -[]:=1(.", max_size=15).filter(lambda name: name == name.strip())


@given(
    records=st.lists(
        st.tuples(
            NAMES,
            st.sampled_from([0, 7, 123, 4_194_303, 2**31 - 1]),
            st.sampled_from([0, 9, 999, 1000, 32767]),
            st.sampled_from([0, 999_999, 9_999_999_999, 10**10, 10**16, 10**18]),
            st.sampled_from(["one", "one_more", "a_name_of_more_than_thirty_two_letters"]),
        ),
        min_size=1,
        max_size=60,
    ),
    middle=st.sampled_from(
        [
            "{pid:<5} [{cpu:03}] ",
            "{pid:<7} [{cpu:03}] d.h1. ",
            "{pid:<7} ({pid:7}) [{cpu:03}] .... ",
        ]
    ),
    decimals=st.sampled_from([6, 9]),
)
def test_any_heads_in_the_kernels_padding(path, records, middle, decimals):
    """Lines of one shape take the fast path, and the first of each shape does not."""
    records = sorted(records * 2, key=lambda record: record[3])
    lines = [
        f"{task:>16}-{middle.format(pid=pid, cpu=cpu)}"
        f"{ts // 10**9:5}.{f'{ts % 10**9:09}'[:decimals]}: {event}: x=1\n"
        for task, pid, cpu, ts, event in records
    ]
    trace = opened(path, "".join(lines))
    rows = [
        (r["pid"], r["cpu"], r["ts"], trace.event_name(r["event"])) for r in trace.load_matrix()
    ]
    assert rows == [
        (pid, cpu, ts - ts % 10 ** (9 - decimals), f"text/{event}")
        for _, pid, cpu, ts, event in records
    ]


def as_systrace(text):
    block = b'  <script class="trace-data" type="application/text">\n%b  </script>\n'
    start, end = re.split(rb"(?m)(?<=name 3 round 0\n)", text)
    blocks = (b"PROCESS DUMP\nUSER PID NAME\nroot 1 init\n", start, b'{"traceEvents": []}', end)
    viewer = b"<script>\n" + b"var x = '.trace-data';\n" * 1000 + b"</script>\n"
    return b"<!DOCTYPE html>\n<html>%b%b</body></html>\n" % (
        viewer,
        b"".join(block % each for each in blocks),
    )


SAVED_AS = {
    "crlf": lambda text: text.replace(b"\n", b"\r\n"),
    "cr cr lf": lambda text: text.replace(b"\n", b"\r\r\n"),
    "byte order mark": lambda text: b"\xef\xbb\xbf" + text,
    "blank lines": lambda text: b"\n\n" + re.sub(rb"(prio=120\n)", rb"\1\n \n", text) + b"\n",
    "banner": lambda text: b"root@host:~# cat trace\ncapturing trace... done\nTRACE:\n" + text,
    "long banner": lambda text: b"a line of a log\n" * 1000 + text,
    "no header": lambda text: re.sub(rb"(?m)^#.*\n", b"", text),
    "padded lines": lambda text: re.sub(rb"(?m)(sched_.*)$", rb"\1   ", text),
    "grep --color": lambda text: text.replace(b"pid", b"\x1b[01;31m\x1b[Kpid\x1b[m\x1b[K"),
    "coloured stamps": lambda text: re.sub(rb" (\d+\.\d{6}):", b" \x1b[32m\\1\x1b[0m:", text),
    "escaped ends": lambda text: text.replace(b"\n", b"\\n\\\n"),
    "gzip": gzip.compress,
    "two gzip members": lambda text: (
        gzip.compress(text[:999]) + gzip.compress(text[999:]) + bytes(9)
    ),
    "atrace -z": lambda text: b"TRACE:\n" + zlib.compress(text),
    "systrace": as_systrace,
    "gzipped systrace": lambda text: gzip.compress(as_systrace(text)),
    "old systrace": lambda text: (
        b'<html>\n<script>\n  var linuxPerfData = "\\\n%b\\n";\n</script>\n</html>'
        % text.replace(b"\n", b"\\n\\\n")
    ),
    "old systrace without escapes": lambda text: (
        b'<html>\n<script>\n  var linuxPerfData = "\\\n%b</script>\n</html>' % text
    ),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_however_it_is_saved(path, save):
    trace = opened(path, save(MARKERS))
    assert content(trace) == content(ks.open(DATA / "markers-text.kernel.txt"))
    assert trace.health().ok
    assert content(pickle.loads(pickle.dumps(trace))) == content(trace)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"just some words\nand more\n", "no records and no ftrace header"),
        (b"<html><body>words</body></html>", "no records and no ftrace header"),
        (MARKERS.replace(b"\n", b"\r"), "carriage return"),
        (MARKERS.decode(errors="replace").encode("utf-32"), "UTF-32"),
        (b"# tracer: function_graph\n   0.5 us    |  f();\n", "funcgraph-cpu"),
        (b"# tracer: nop\n#\nsched_waking: comm=a pid=1\n", "line 3.*context-info"),
        (b"cpus=4\n  <idle>-0       0d..21156027994390: a: pid=1\n", "line 2.*flags run into"),
        (b"cpus=4\n  <idle>-0     [000]-0x1156027994390: a: pid=1\n", "line 2.*flags run into"),
        (WAKING.encode() + b"x" * (17 << 20), "limit of 16 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_trace_is_refused_with_its_cause(path, text, cause):
    with pytest.raises(ks.FormatError, match=cause) as raised:
        opened(path, text)
    assert str(path) in str(raised.value)


def test_a_header_alone_is_an_empty_trace(path):
    trace = opened(path, "# tracer: nop\n#\n# entries-in-buffer/entries-written: 0/0   #P:4\n")
    assert (len(trace.load_matrix()), trace.load_events(), trace.streams[0].cpu_count) == (0, {}, 4)


def test_a_binary_file_is_not_text_even_by_name():
    with pytest.raises(ks.FormatError, match="binary records"):
        ks.open(ks.sample(), format="ftrace-text")


def test_stray_lines_are_counted_and_continuations_are_joined(path):
    lines = [
        "prio=120 next_comm=x next_pid=5 next_prio=120\n",
        WAKING,
        "garbage\n",
        MARKER + "two\n",
        "\n",
        "# lines\n",
        WAKING.replace("10.000001", "10000001"),
        HEAD + "report: a=1\n",
        "\tb=2\n",
        "garbage\n",
        HEAD + "sched_waking: comm=new\n",
        "line pid=1 prio=120 target_cpu=000\n",
        HEAD + "sched_waking: comm=a pid=1 pri",
    ]
    trace = opened(path, "".join(lines))
    assert unparsed(trace) == [1, 3, 7, 10, 13]
    assert "5 lines" in repr(trace.health())
    assert not trace.health().ok
    assert trace["print"]["buf"].tolist() == ["two\n\n# lines\n"]
    assert trace["sched_waking"]["comm"].tolist() == ["a", "new\nline"]
    assert (trace["report"][0]["a"], trace["report"][0]["b"]) == (1, 2)


@pytest.mark.parametrize("threads", [1, 3])
def test_lines_keep_their_numbers_and_records_across_blocks(path, threads):
    rng = random.Random(0)
    lines, strays, stacks, gaps = [], [], [], []
    for number in range(12_000):
        head = HEAD.replace("10.000001", f"10.{number // 3:06}").replace(
            "001]", f"00{3 - number % 4}]"
        )
        frames = [f"f{number}_{depth}" for depth in range(rng.randrange(4))]
        stacks.append(frames)
        if rng.random() < 0.2:
            gaps.append(number + 1)
            lines.append(f"CPU:{3 - number % 4} [LOST {number + 1} EVENTS]")
        lines += [
            f"{head}step: n={number}",
            head + "<stack trace>",
            *(f" => {frame}" for frame in frames),
        ]
        if rng.random() < 0.1:
            lines.append("garbage")
            strays.append(len(lines))
    trace = opened(path, "\n".join(lines))
    tables = trace.load_events(threads=threads)
    assert tables["text/step"]["n"].tolist() == list(range(12_000))
    assert tables["ftrace/kernel_stack"]["caller"].tolist() == stacks
    assert unparsed(trace) == strays
    assert sorted(trace.lost()["count"]) == gaps
    view = trace.select(cpus=2, start="10.001s", where="step: n < 9000")
    assert [n for part in view.iter_events("step", rows=500) for n in part["n"]] == list(
        range(3001, 9000, 4)
    )


def test_markers_that_end_in_a_nul_share_a_line(path):
    trace = opened(path, "".join(f"{MARKER}n{n}" for n in range(100_000)) + "\ngarbage-1 [000]\n")
    assert trace["print"]["buf"].tolist() == [*(f"n{n}" for n in range(99_999)), "n99999\n"]
    assert unparsed(trace) == [2]


def test_line_numbers_in_systrace_are_those_of_the_file(path):
    html = as_systrace(MARKERS.replace(b"prio=120\n", b"prio=120\ngarbage\n", 1))
    assert unparsed(opened(path, html)) == [html.split(b"\n").index(b"garbage") + 1]


def test_a_marker_does_not_end_a_block_of_systrace(path):
    text = MARKERS.replace(b"plain ascii", b"</script>")
    assert content(opened(path, as_systrace(text))) == content(opened(path, text))


def test_buffers_of_a_report_are_streams_with_their_own_gaps(path):
    text = (
        "cpus=2\n"
        "                  sh-1     [000]     1.000001: a: x=1\n"
        "irq: CPU:1 [5 EVENTS DROPPED]\n"
        "              sh-1     [001]     1.000002: a: x=2\n"
        "irq:            b: sh-2     [001]     1.000003: a: x=3\n"
    )
    trace = opened(path, text)
    assert [stream.buffer for stream in trace.streams] == ["", "irq"]
    assert as_lists(trace.lost()) == {
        "ts": [1_000_002_000],
        "cpu": [1],
        "count": [5],
        "stream": [1],
    }
    assert ks.open(path, buffers=["irq"])["a"]["x"].tolist() == [2, 3]
    assert trace.comm(2) == "b: sh"


@pytest.mark.parametrize("save", [gzip.compress, as_systrace])
def test_a_cut_wrapper_is_damage(path, save):
    data = save(MARKERS)
    with pytest.raises(ks.DamagedTraceError, match="cut short"):
        opened(path, data[:-2000])
    trace = ks.open(path, salvage=True)
    kept = trace.load_matrix()["ts"].tolist()
    assert len(kept) > 100
    assert (
        kept == ks.open(DATA / "markers-text.kernel.txt").load_matrix()["ts"][: len(kept)].tolist()
    )
    assert len(trace.lost()) == 4


def test_a_text_that_changes_is_noticed(path):
    trace = opened(path, WAKING * 3)
    path.write_text(MARKER + "other\n" * 50)
    for load in (trace.load_matrix, trace.load_events):
        with pytest.raises(ks.FileChangedError):
            load()


@pytest.mark.parametrize(
    "name", ["markers-text.kernel.txt", "function-graph-text.kernel-abstime.txt"]
)
def test_changed_bytes_give_a_result(path, name):
    data = (DATA / name).read_bytes()[:12_000]
    rng = random.Random(2)
    for _ in range(40):
        changed = bytearray(data)
        for _ in range(200):
            place = rng.randrange(100, len(changed))
            changed[place : place + rng.choice((0, 1, 1, 9))] = rng.choice(
                [bytes([c]) for c in b'\0\n\r -=:[]()|"9x\xff']
            )
        path.write_bytes(changed)
        assert read_everything(path)


def test_the_portable_fast_path_gives_the_same(tmp_path):
    script = """
        import sys, ksharkpy as ks
        for path in sys.argv[1:]:
            matrix = ks.open(path).load_matrix()
            print([matrix[name].tolist() for name in matrix.columns])
    """
    (tmp_path / "report").write_text(report(DATA / "field-zoo.dat", "-t"))
    files = [tmp_path / "report", *DATA.glob("*.txt")]
    assert run_python(script, *files, env={"KSHARKPY_PORTABLE": "1"}) == run_python(script, *files)
