"""Every field of the real recordings, against libtraceevent and the kernel's own text."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest

import ksharkpy as ks
from tests.support import (
    CORPUS,
    DATA,
    assert_same_table,
    compile_c,
    needs_corpus,
    needs_libtracecmd,
    recordings,
    report,
)

# Large files are loaded whole, and compared at one record in this many.
BENCH_STEP = 199
# Debian 12's libtracecmd lacks zlib.
UNREADABLE = "k612-zlib.dat"
# Some builds of libtracecmd drop a page of this file ("bad page offset"), and then read so many.
SHORT_READS = {"k612-subbuf-mixed.dat": 837}


@pytest.fixture(scope="module")
def dump_fields(tmp_path_factory):
    libraries = ["libtracecmd", "libtracefs", "libtraceevent"]
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", *libraries], text=True)
    source = Path(__file__).with_name("dump_fields.c")
    return compile_c(source, tmp_path_factory.mktemp("dump") / "dump_fields", *flags.split())


def assert_same_value(field, value, theirs, order):
    is_signed, number, raw = theirs[0], theirs[1], bytes.fromhex(theirs[2])
    if field.kind == "string":
        assert value == raw.partition(b"\0")[0].decode(errors="backslashreplace")
    elif field.kind in ("array", "ragged"):
        items = np.array(value, field.dtype.newbyteorder(order)).tobytes()
        assert items == (raw[: len(items)] if field.name == "caller" else raw)
    else:
        bits = 8 * len(raw)
        is_negative = is_signed and field.kind == "integer" and number >> (bits - 1)
        assert (value, field.dtype.itemsize) == (number - (is_negative << bits), len(raw))


@needs_libtracecmd
@pytest.mark.parametrize(
    ("file", "expected"),
    [each for each in recordings(with_bench=True) if not each.id.endswith(UNREADABLE)],
)
def test_every_field_is_what_libtraceevent_reads(dump_fields, file, expected):
    step = BENCH_STEP if expected["rows"] > 10**6 else 1
    lines = subprocess.run([dump_fields, file, str(step)], capture_output=True, check=True).stdout
    theirs = defaultdict(lambda: defaultdict(dict))
    for buffer, offset, event, values in map(json.loads, lines.splitlines()):
        theirs[buffer][event][offset] = values
    assert len(lines.splitlines()) in (-(-expected["rows"] // step), SHORT_READS.get(file.name))
    order = ">" if "s390x" in file.name else "<"
    for buffer, events in theirs.items():
        trace = ks.open(file, buffers=[buffer])
        tables = trace.load_events()
        for event, records in events.items():
            table = tables[event][np.isin(tables[event]["common_offset"], list(records))]
            assert len(table) == len(records)
            for position, field in enumerate(trace.event_format(event).fields):
                if field.is_message or (field.kind == "string" and field.shape):
                    continue  # the library has no such value; the tests below have
                for offset, value in zip(
                    table["common_offset"].tolist(), table[field.name].tolist(), strict=True
                ):
                    assert_same_value(field, value, records[offset][position], order)


@needs_libtracecmd
def test_the_reference_reader_gives_the_same_fields():
    ours = ks.open(DATA / "field-zoo.dat").load_events()
    theirs = ks.open(DATA / "field-zoo.dat", format="libtracecmd").load_events()
    assert list(ours) == list(theirs)
    for name, table in ours.items():
        assert_same_table(table, theirs[name])


def kernel_text(name):
    return (CORPUS / "recorded" / f"{name}.kernel.txt").read_text(errors="backslashreplace")


@needs_corpus
def test_probe_arrays_are_what_the_kernel_prints():
    trace, text = ks.open(DATA / "field-zoo.dat"), kernel_text("field-zoo")
    for event, field in (
        ("write", "bytes"),
        ("write", "shorts"),
        ("write", "ints"),
        ("exec", "argv"),
    ):
        printed = re.findall(rf" {event}: \(.* {field}=\{{(.*?)\}}", text)
        values = trace[f"zoo/{event}"][field].tolist()
        assert printed
        assert [
            json.loads(f"[{items.replace('(fault)', chr(34) * 2)}]") for items in printed
        ] == values


@needs_corpus
def test_stacks_are_what_the_kernel_prints():
    trace = ks.open(CORPUS / "recorded" / "function-text.dat")
    blocks = re.findall(r"<stack trace>\n((?: => .*\n)*)", kernel_text("function-text"))
    printed = [re.findall(r" => (\S+)", block) for block in blocks]
    decoded = trace.decode(trace["kernel_stack"], "caller").tolist()
    assert max(map(len, printed)) > 8
    assert [len(stack) for stack in decoded] == [len(stack) for stack in printed]
    for ours, theirs in zip(decoded, printed, strict=True):
        # The file's symbols lack the trampolines that the kernel makes as it runs.
        assert all(
            a == b or b.startswith(("0x", "ftrace_")) for a, b in zip(ours, theirs, strict=True)
        )


@needs_corpus
def test_bprint_messages_are_what_trace_cmd_prints():
    file = CORPUS / "public" / "arm64-rtapp-bprint-v6.dat"
    printed = re.findall(r" bprint: +\w+: (.*)", report(file))
    assert len(printed) > 1000
    assert ks.open(file)["bprint"]["buf"].tolist() == printed
