"""One bad line costs one line, and health says what a text lacks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from tests.formats.text.making import SWITCH, line, opened, unparsed
from tests.support import DATA, as_lists

COUNTS = "# tracer: nop\n# entries-in-buffer/entries-written: {}/{}   #P:{}\n"
BODIES = [
    SWITCH,
    "sched_switch:         a:5 [120] S ==> b:6 [120]",
    "sched_stat_runtime: comm=a pid=5 runtime=1234 [ns]",
    "sys_enter: NR 1 (2, 7ffd982af4ec, 2, 0, 0, 0)",
    'sys_mkdir(pathname: 0x48c02b "/tmp/d", mode: 0x1ed)',
    "contention_end: 0000000031354317 (ret=0)",
    "#7     context    irq timer_latency       900 ns",
]


def with_one(path, bad, body=SWITCH, count=20, at=10):
    lines = [line(body, us, us % 2) for us in range(count)]
    lines[at] = bad
    return opened(path, "".join(lines))


def assert_costs_one_line(trace, count=20, at=10):
    [table] = trace.load_events().values()
    assert unparsed(trace) == [at + 1]
    assert table["ts"].tolist() == [10**10 + 1000 * us for us in range(count) if us != at]
    assert len(trace.load_matrix()) == count - 1
    assert at % 2 in trace.lost()["cpu"]
    return table


@pytest.mark.parametrize("body", BODIES)
def test_a_line_that_is_cut_anywhere(path, body):
    whole = line(body, 10, 0)
    [clean] = with_one(path, whole, body).load_events().values()
    expected = as_lists(clean[clean["ts"] != 10**10 + 10_000]) | {"common_offset": None}
    # What is left of a last number is a number.
    for end in range(14, len(whole.rstrip("0123456789\n")) + (not body[-1].isdigit()) - 1):
        table = assert_costs_one_line(with_one(path, whole[:end] + "\n", body))
        assert as_lists(table) | {"common_offset": None} == expected, whole[:end]


@pytest.mark.parametrize("body", [*BODIES, "my_probe: a=1 b=2", "vfs_read <-ksys_read"])
def test_a_line_that_is_cut_along_with_its_newline(path, body):
    lines = [line(body, us, us % 2) for us in range(20)]
    clean = opened(path, "".join(lines)).load_events()
    for end in range(14, len(lines[10])):
        trace = opened(path, "".join([*lines[:10], lines[10][:end], *lines[11:]]))
        missing = set(range(20)) - set((trace.load_matrix()["ts"] - 10**10) // 1000)
        assert unparsed(trace) == [11], lines[10][:end]
        assert missing in ({10}, {10, 11})
        assert {us % 2 for us in missing} <= set(trace.lost()["cpu"]), lines[10][:end]
        assert {name: table.columns for name, table in trace.load_events().items()} == {
            name: table.columns for name, table in clean.items()
        }
        assert trace.comm(100) == "bash"


@pytest.mark.parametrize(
    "form",
    [
        "    bash-100       {cpu}d..2. {us:4}us : my_probe: a=1",
        "cyclicte-100       {cpu}d..2. {us:4}us : my_probe: a=1",
        "            bash   100 [00{cpu}]    10.{us:06}: probe:mine: a=1",
        "   10.{us:06} |   {cpu})   0.100 us    |  vfs_read();",
        "   10.{us:06} |   {cpu})    bash-100    |   0.100 us    |  vfs_read();",
    ],
)
def test_a_lost_newline_in_the_other_layouts(path, form):
    lines = [form.format(cpu=us % 2, us=us) + "\n" for us in range(20)]
    for end in range(14, len(lines[10])):
        trace = opened(path, "".join([*lines[:10], lines[10][:end], *lines[11:]]))
        assert unparsed(trace) == [11], lines[10][:end]
        assert set(trace.lost()["cpu"]) == {0, 1}, lines[10][:end]


def test_a_lost_newline_in_the_only_record_of_an_event(path):
    trace = with_one(path, line("sched_process_fork: comm=a pid=1 child_com", 10, 0).rstrip())
    assert (unparsed(trace), trace.health().events) == ([11], {"sched/sched_switch": 18})


def test_a_head_that_a_program_wrote_is_no_damage(path):
    written = "a-1 [000] 1.000000: b"
    body = f'sys_write(fd: 1, buf: 0x10 ({written.encode().hex(":")}) "{written}", count: 0x15)'
    assert unparsed(opened(path, line(body))) == []


@pytest.mark.parametrize("prefix", ["> ", "trace.txt:", "    12\t"])
def test_a_prefix_of_every_line_is_no_part_of_the_task(path, prefix):
    trace = opened(path, "".join(prefix + line("my_probe: a=1", us) for us in range(3)))
    assert (trace.comm(100), trace.health().records, unparsed(trace)) == ("bash", 3, [])


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("prev_state=S", "prev_state=Q"),
        ("next_pid=6", "next_pid=six"),
        ("next_pid=6", "next_pid=9999999999"),
        ("next_pid=6", "next_pid=6.5"),
        ("\n", line(SWITCH)),
        ("10.000010", "99999999999999999999.000010"),
        ("10.000010", "90.000010"),
        ("10.000010", "0.000010"),
        ("[000]", "[900]"),
        ("[000]", "[99999]"),
    ],
)
def test_a_value_that_cannot_be_right(path, right, wrong):
    trace = with_one(path, line(SWITCH, 10, 0).replace(right, wrong))
    assert assert_costs_one_line(trace)["next_pid"].dtype == "int32"
    assert trace.streams[0].cpu_count == 2


@pytest.mark.parametrize("at", [0, 1, 18, 19])
def test_a_wild_stamp_near_an_end(path, at):
    bad = line(SWITCH, at, at % 2).replace(" 10.", " 99999999.")
    assert_costs_one_line(with_one(path, bad, at=at), at=at)


def test_silences_and_small_steps_back_are_no_damage(path):
    stamps = [0, 3 * 10**9, 3 * 10**9 + 5, 3 * 10**9 + 2, 3 * 10**9 + 9, 9 * 10**10]
    trace = opened(path, "".join(line(SWITCH, us) for us in stamps))
    assert (len(trace.load_matrix()), unparsed(trace)) == (6, [])


@given(st.sets(st.integers(0, 599).map(lambda n: 10 * n), min_size=1, max_size=30))
def test_bad_lines_in_any_blocks(path, places):
    harms = [("=S", "=Q"), (" 10.", " 70."), ("bash-100", "")]
    lines = [line(SWITCH, us, us % 3) for us in range(6000)]
    for at in places:
        lines[at] = lines[at].replace(*harms[at % 3 if at else 0])
    trace = opened(path, "".join(lines))
    assert unparsed(trace) == sorted(at + 1 for at in places)
    kept = [10**10 + 1000 * us for us in range(6000) if us not in places]
    assert trace.load_matrix()["ts"].tolist() == trace["sched_switch"]["ts"].tolist() == kept


def test_a_function_that_is_cut_in_its_arguments(path):
    body = "vfs_read(file=0xffff8ba181f0c480, count=0x14) <-ksys_read"
    for end in range(body.index("(") + 1, body.index("ksys")):
        assert_costs_one_line(with_one(path, line(body[:end], 10, 0), body))


def test_health_is_the_same_before_and_after_a_load(path):
    trace = with_one(path, line(SWITCH[:40], 10, 0))
    before = repr(trace.health())
    trace.load_events()
    assert repr(trace.health()) == before
    assert "line 11" in before


def test_fewer_records_than_the_header_counts(path):
    assert opened(path, COUNTS.format(2, 2, 2) + line("a: x=1") * 2).health().ok
    [finding] = opened(path, COUNTS.format(3, 3, 2) + line("a: x=1") * 2).health().findings()
    assert "counts 3 records, but the text holds only 2" in finding


def test_a_container_without_a_record(path):
    html = '<html><script class="trace-data">\n# tracer: nop\n</script></html>\n'
    assert "no record was found" in repr(opened(path, html).health())


def test_a_last_line_without_its_end(path):
    text = (DATA / "markers-text.kernel.txt").read_bytes()
    trace = opened(path, text.rstrip())
    assert len(trace.load_matrix()) == 459
    [finding] = trace.health().findings()
    assert "may be cut" in finding


@pytest.mark.parametrize("marks", ["", "##### CPU 1 buffer started ####\n"])
def test_each_cpu_of_an_overwritten_buffer_starts_with_one_gap(path, marks):
    lines = [line(SWITCH, 1, 0), marks, line(SWITCH, 5, 1), line(SWITCH, 6, 0), line(SWITCH, 7, 2)]
    trace = opened(path, COUNTS.format(4, 9, 8) + "".join(lines))
    assert as_lists(trace.lost()[["ts", "cpu"]]) == {
        "ts": [10**10 + 1000 * us for us in (1, 5, 7)],
        "cpu": [0, 1, 2],
    }
    assert (trace.health().lost_events, trace.streams[0].cpu_count) == (5, 8)


@pytest.mark.parametrize("cpu", ["[003] ", ""])
def test_perf_scripts_loss_lines(path, cpu):
    head = "  a b  5 " + cpu + "10.00000{}: "
    lines = [f"sched:{SWITCH}", "PERF_RECORD_LOST lost 500", f"sched:{SWITCH}"]
    trace = opened(path, "".join(head.format(i) + each + "\n" for i, each in enumerate(lines)))
    number = 3 if cpu else -1
    assert as_lists(trace.lost()) == {"ts": [10**10 + 2000], "cpu": [number], "count": [500]}
    assert trace["sched/sched_switch"]["common_cpu"].tolist() == [number] * 2
    assert trace.comm(5) in ("a", "a b")


def test_a_text_that_grows_is_read_as_it_was(path):
    trace = opened(path, line(SWITCH) * 100)
    for _ in range(2):
        with path.open("a") as file:
            file.write(line("other: x=1"))
        assert len(trace.load_matrix()) == len(trace["sched_switch"]) == 100
    path.write_text(line(SWITCH.replace("=6", "=7")) * 200)
    with pytest.raises(ks.FileChangedError):
        trace.load_matrix()
