"""Records as text, and the worker process that makes it."""

import os
import platform
import re
import signal
import subprocess
import sys

import pytest

import ksharkpy as ks
from ksharkpy.printing import printer
from ksharkpy.trace.trace import timeline_of
from tests.support import DATA, recordings, report
from tests.writer.kernel import Event, Kernel
from tests.writer.pages import Record
from tests.writer.tracedat import write_trace

KERNEL = Kernel()
# trace-cmd 3.2 added the latency flags to the default form.
LINE_START = r"(?m)^.{0,40}-\d+ +\[\d+\] +(?:[\w.]{4,7} +)??[\d.]+: [\w-]+: +"
# trace-cmd cannot read these whole, or prints them without times.
NOT_REPORTED = ("k612-zlib.dat", "k612-subbuf-mixed.dat", "mixed-clocks.dat", "x86-tsc-v6.dat")


@pytest.mark.parametrize(
    ("file", "expected"), [each for each in recordings() if not each.id.endswith(NOT_REPORTED)]
)
def test_info_is_what_trace_cmd_prints(file, expected):
    printed = re.split(
        LINE_START, re.sub(r"(?m)^.*CPU:\d+ \[.*DROPPED\]\n", "", report(file, "-t"))
    )
    trace = ks.open(file)
    assert [text.strip() for text in trace.info(trace.load_matrix())] == [
        text.strip() for text in printed[1:]
    ]
    assert trace.health().unprinted == ()


@pytest.mark.parametrize("name", ["instances.dat", "s390x-lost.dat"])
def test_a_record_is_its_line_of_the_report(name):
    lines = [line for line in report(DATA / name).splitlines()[1:] if "DROPPED" not in line]
    with_flags = [
        line for line in report(DATA / name, "-l").splitlines()[1:] if "DROPPED" not in line
    ]
    trace = ks.open(DATA / name)
    matrix = trace.load_matrix(columns=["offset", "stream"])
    for row in range(0, len(matrix), 7):
        record = trace.record(**matrix[row])
        assert str(record).strip() == re.sub(r"\] [\w.]{5} (?= *\d+\.)", "] ", lines[row]).strip()
        # An older trace-cmd lacks some of the kernel's letters.
        old_letters = record.latency_flags.translate(str.maketrans("npDb", "N.d."))
        assert any(
            f" {record.cpu}{each} " in with_flags[row]
            for each in (record.latency_flags, old_letters)
        )


division_traps = pytest.mark.skipif(platform.machine() == "aarch64", reason="there, x / 0 is 0")


def write_printed(path, print_format, values):
    event = Event("sample", 1, (("int a", "i"), ("char name[8]", "8s")), print_format)
    records = [Record(10 + i, fields=KERNEL.pack("i8s", *each)) for i, each in enumerate(values)]
    written = write_trace(path, {0: records}, events=(event,), cmdlines=b"100 evil\x1b[2J\n")
    return ks.open(path), [row.offset for row in written.rows]


@division_traps
def test_a_record_that_crashes_the_library_shows_its_raw_fields(path):
    trace, offsets = write_printed(path, '"%d", 100 / REC->a', [(5, b"x"), (0, b"y"), (4, b"z")])
    before = trace.health()
    assert before.unprinted == ((0, offsets[1]),)
    assert trace.info(offsets).tolist() == ["20", "a=0 name=y", "25"]
    assert (trace.health().unprinted, str(trace.health())) == (before.unprinted, str(before))


@pytest.mark.parametrize(
    "print_format",
    [pytest.param('"%d", 100 / REC->a', marks=division_traps), '"%99999d", REC->a'],
    ids=["crash", "flood"],
)
def test_a_format_that_fails_on_every_record_leaves_raw_fields(path, print_format):
    trace, offsets = write_printed(
        path, print_format, [(0, b"%d" % value) for value in range(2000)]
    )
    assert trace.info(offsets)[7] == "a=0 name=7"
    assert len(trace.health().unprinted) == 2000


def test_a_record_shorter_than_its_fields_is_not_padded_out(path):
    write_trace(
        path, {0: [Record(5)]}, events=(Event("sample", 1, (("long a", "q"),), '"%ld", REC->a'),)
    )
    trace = ks.open(path)
    assert trace.info(trace.load_matrix()).tolist() == ["bytes=0100000064000000"]


def test_a_worker_that_dies_on_one_record_costs_only_that_one(path, monkeypatch):
    trace, offsets = write_printed(
        path, '"a is %d", REC->a', [(i, b"poison" * (i == 13)) for i in range(40)]
    )
    call = printer._Worker.call

    def die_on_poison(worker, function, *arguments):
        if function == "print_records" and b"poison" in arguments[0]:
            worker.process.kill()
            worker.process.wait()
        return call(worker, function, *arguments)

    monkeypatch.setattr(printer._Worker, "call", die_on_poison)
    expected = [f"a is {i}" if i != 13 else "a=13 name=poison" for i in range(40)]
    assert trace.info(offsets).tolist() == expected
    assert trace.health().unprinted == ((0, offsets[13]),)


def test_a_killed_worker_is_replaced_and_a_closed_trace_ends_it(path):
    trace, offsets = write_printed(path, '"%d", REC->a', [(5, b"")])
    trace.info(offsets)
    os.kill(
        printer._workers[printer.printer_of(timeline_of(trace).files[0])].process.pid,
        signal.SIGKILL,
    )
    assert trace.info(offsets).tolist() == ["5"]
    assert trace.health().ok
    process = printer._workers[printer.printer_of(timeline_of(trace).files[0])].process
    trace.close()
    assert process.poll() is not None


def test_a_record_cannot_command_a_terminal(path):
    trace, offsets = write_printed(path, '"%s", REC->name', [(0, b"\x1b]0;\a\r")])
    record = trace.record(offsets[0])
    assert record.info == "\x1b]0;\a\r"
    assert str(record).isprintable()
    assert "evil\\x1b[2J-100" in repr(record)


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import ksharkpy as ks\nprint('once')\ntrace = ks.open(ks.sample())\n"
        "print(trace.info(trace['softirq_raise'][:1])[0])\n"
    )
    result = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (result.stdout, result.stderr) == ("once\nvec=9 [action=RCU]\n", "")


@pytest.mark.unsanitized
def test_inside_a_dask_worker(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import ksharkpy as ks\nfrom distributed import Client\n"
        "def first(trace):\n    return trace.info(trace['softirq_raise'][:1])[0]\n"
        "if __name__ == '__main__':\n"
        "    with Client(n_workers=1, host='127.0.0.1', dashboard_address=None) as client:\n"
        "        print(client.submit(first, ks.open(ks.sample())).result())\n"
    )
    result = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert result.stdout == "vec=9 [action=RCU]\n"
