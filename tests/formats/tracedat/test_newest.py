"""What the newest kernels and trace-cmd put into a trace.dat."""

import pickle
import re

import pytest

import ksharkpy as ks
from tests.support import CORPUS, DATA, needs_corpus, steady
from tests.writer import options as opt
from tests.writer.kernel import Event, Kernel
from tests.writer.pages import Record
from tests.writer.tracedat import Buffer, TraceDat, write_trace

KERNEL = Kernel()
CALL = Event("call", 1, (("unsigned long ip", "Q"),), '"%ps", (void *)REC->ip')
KALLSYMS = b"1000 T _text\n1100 T first\n1200 T second\n1300 T _end\n"
KALLSYMS += b"9010 t driver\t[disk]\n9100 t last\t[disk]\n"
MODULES = b"disk 4096 0 - Live 0x9000\n"


@pytest.mark.parametrize("section", [23, 99, 40_000])
def test_a_section_of_any_id_is_passed(path, section):
    written = write_trace(path, {0: steady(2000)}, sections={section: b"new" * 50})
    whole = path.read_bytes()
    path.write_bytes(whole[:-3])
    with pytest.raises(ks.DamagedTraceError, match="cut short"):
        ks.open(path)
    path.write_bytes(whole[: written.units[3].position + 9])
    kept = sum(len(unit.rows) for unit in written.units[:3])
    assert len(ks.open(path, salvage=True).load_matrix()) == kept


def two_boots(path, info, addresses):
    def calls(addresses):
        return {0: [Record(n, fields=KERNEL.pack("Q", ip)) for n, ip in enumerate(addresses)]}

    TraceDat(
        [Buffer(calls([0x1200])), Buffer(calls(addresses), "kept")],
        events=(CALL,),
        options=(opt.text(opt.LAST_BOOT, "kept:" + info),),
        sections={opt.MODULES: MODULES},
        kallsyms=KALLSYMS,
        cmdlines=b"100 present\n",
    ).write(path)
    return ks.open(path)


@pytest.mark.parametrize(
    ("info", "names"),
    [
        (
            "1100\t[kernel]\n7000\tdisk\n7800\tgone\nb000\tlater\n",
            {0x1200: "first", 0x7014: "driver", 0x7810: "[gone]"},
        ),
        ("text delta:\t-256\ndata delta:\t-256\n", {0x1200: "first"}),
        ("# Current\n", {0x1200: "second", 0x9014: "driver"}),
    ],
)
def test_each_boot_has_its_own_symbols(path, info, names):
    opened = two_boots(path, info, names)
    for trace in (opened, pickle.loads(pickle.dumps(opened))):
        calls = trace["call"]
        kept = calls[calls["common_stream"] == 1]
        assert trace.decode(kept, "ip").tolist() == trace.info(kept).tolist() == [*names.values()]
        assert trace.decode(calls[calls["common_stream"] == 0], "ip").tolist() == ["second"]
        is_present = trace.record(kept["common_offset"][0], 1).comm == "present"
        assert is_present == info.startswith("#")


@needs_corpus
def test_a_real_last_boot_agrees_with_the_kernels_text():
    text = (CORPUS / "linux-7.2/last-boot.kernel.txt").read_text()
    trace = ks.open(CORPUS / "linux-7.2/last-boot.dat")
    found = (trace.decode(trace["function"], name) for name in ("ip", "parent_ip"))
    assert list(zip(*found, strict=True)) == re.findall(r": (\w+) <-([\w.]+)", text)


def one_list(path, declaration, print_format, data, kernel=KERNEL):
    event = Event("list", 1, ((declaration, "i"),), print_format)
    record = Record(1, fields=kernel.pack("I", len(data) << 16 | 12) + data)
    return ks.open(write_trace(path, {0: [record]}, events=(event,), kernel=kernel).path)


def test_written_bytes_stay_bytes(path):
    trace = one_list(path, "__data_loc char[] v", '"%s", __print_dynamic_array(v, 1)', b"A\0\xff")
    assert trace["list"]["v"].tolist() == [[65, 0, 255]]
    assert trace.info(trace["list"])[0] in ("v=[65, 0, 255]", "{0x41,0x0,0xff}")


@pytest.mark.parametrize("kernel", [KERNEL, Kernel(">", 4)])
@pytest.mark.parametrize(("count", "frames"), [(2, 2), (1, 1), (0, 0), (900, 2)])
def test_a_synthetic_events_stack_starts_with_its_count(path, kernel, count, frames):
    addresses = [2 ** (8 * kernel.long_size) - 16, 0x1100]
    data = b"".join(map(kernel.pack_long, [count, *addresses]))
    trace = one_list(
        path, "__data_loc unsigned long[] s", '"%s", __get_stacktrace(s)', data, kernel
    )
    assert trace["list"]["s"].tolist() == [addresses[:frames]]


@pytest.mark.parametrize(
    "stem",
    [
        DATA / "markers-text",
        DATA / "s390x-lost",
        pytest.param("linux-7.2/events", marks=needs_corpus),
    ],
)
def test_latency_flags_are_those_of_the_kernels_text(stem):
    stem = CORPUS / stem if isinstance(stem, str) else stem
    text = stem.with_suffix(".kernel.txt").read_text(errors="replace")
    trace = ks.open(stem.with_suffix(".dat"))
    flags = [trace.record(offset).latency_flags for offset in trace.load_matrix()["offset"]]
    assert sorted(flags) == sorted(re.findall(r"\[\d+\] (\S{5}) +\d+\.\d+:", text))


def test_the_flags_of_lazy_preemption(path):
    flags = {0x02: ".l.", 0x22: ".L.", 0x06: ".b.", 0x26: ".B.", 0xC9: "D.Z"}
    written = write_trace(path, {0: [Record(n, flags=each) for n, each in enumerate(flags)]})
    trace = ks.open(path)
    assert [trace.record(row.offset).latency_flags[:3] for row in written.rows] == [*flags.values()]


def test_a_filter_may_name_a_system():
    trace = ks.open(ks.sample())
    counts = trace.health().events
    expected = sum(count for name, count in counts.items() if name.startswith("sched/"))
    assert len(trace.select(where="sched/").load_matrix()) == expected
