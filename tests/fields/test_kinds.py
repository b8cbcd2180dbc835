"""Every kind of field, as worked cases."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from tests.support import as_lists, each_container
from tests.writer.kernel import LOCK_DEPTH_HEADER, Event, Kernel
from tests.writer.pages import Record
from tests.writer.tracedat import write_trace

each_order = pytest.mark.parametrize("kernel", [Kernel(), Kernel(order=">")], ids=["little", "big"])


def load(
    path, fields, payloads, kernel=None, name="sample", system="test", print_format='""', **settings
):
    event = Event(name, 1, tuple(fields), print_format, system)
    records = [Record(10 + i, fields=payload) for i, payload in enumerate(payloads)]
    write_trace(path, {0: records}, events=(event,), kernel=kernel or Kernel(), **settings)
    return ks.open(path)[name]


def location(start, length):
    return length << 16 | start


SCALARS = [
    ("s8", "b", -128, "int8"),
    ("unsigned char", "B", 255, "uint8"),
    ("short", "h", -2, "int16"),
    ("u16", "H", 65535, "uint16"),
    ("pid_t", "i", -1, "int32"),
    ("unsigned int", "I", 2**32 - 1, "uint32"),
    ("long long", "q", -(2**63), "int64"),
    ("u64", "Q", 2**64 - 1, "uint64"),
    ("void *", "Q", 2**64 - 16, "uint64"),
    ("float", "f", 1.5, "float32"),
    ("double", "d", -0.1, "float64"),
    ("bool", "?", True, "bool"),
]


@pytest.mark.parametrize(
    "kernel",
    [Kernel(), Kernel(order=">"), Kernel(header=LOCK_DEPTH_HEADER, says_signed=False)],
    ids=["little", "big", "no signed:"],
)
def test_scalars_keep_their_width_and_sign(path, kernel):
    fields = [(f"{kind} f{i}", code) for i, (kind, code, _, _) in enumerate(SCALARS)]
    payload = b"".join(kernel.pack(code, value) for _, code, value, _ in SCALARS)
    table = load(path, fields, [payload], kernel)
    assert [(table[f"f{i}"][0].item(), table[f"f{i}"].dtype.name) for i in range(len(SCALARS))] == [
        each[2:] for each in SCALARS
    ]


def test_any_byte_but_zero_is_true(path):
    assert load(path, [("bool flag", "B")], [b"\x02", b"\0"])["flag"].view("u1").tolist() == [1, 0]


@each_order
def test_strings_of_every_place(path, kernel):
    fields = [
        ("char fixed[4]", "4s"),
        ("__data_loc char[] far", "I"),
        ("__rel_loc char[] near", "I"),
        ("char rest[]", "0s"),
    ]
    payloads = [
        kernel.pack("4sII", b"full", location(24, 3), location(7, 5)) + b"end\0ab\0\xff\xc3\xa9!\0",
        kernel.pack("4sII", b"a\0zz", location(9999, 0), location(0, 0)),
    ]
    assert as_lists(load(path, fields, payloads, kernel)[["fixed", "far", "near", "rest"]]) == {
        "fixed": ["full", "a"],
        "far": ["ab", ""],
        "near": ["\\xffé!", ""],
        "rest": ["end", ""],
    }


@given(
    st.lists(
        st.binary(max_size=20) | st.sampled_from([b"\xff", b"\\xff"]), min_size=1, max_size=200
    )
)
def test_any_bytes_make_strings_that_are_stored_once(path, names):
    table = load(path, [("char name[20]", "20s")], [name.ljust(20, b"\0") for name in names])
    expected = [name.partition(b"\0")[0].decode(errors="backslashreplace") for name in names]
    assert table["name"].tolist() == table.to_pandas()["name"].tolist() == expected
    assert len(set(map(id, table["name"]))) == len(set(expected))


@each_order
def test_fixed_arrays_are_two_dimensional(path, kernel):
    fields = [
        ("s16 pair[2]", "2h"),
        ("u8 bytes[4]", "4B"),
        ("unsigned int unresolved[SOME_MAX]", "2I"),
        ("u32 misdeclared[8]", "2I"),
        ("struct odd thing", "3s"),
    ]
    table = load(
        path, fields, [kernel.pack("2h4B4I3s", -1, 2, 0, 65, 0, 255, 1, 2, 3, 4, b"abc")], kernel
    )
    assert {name: (table[name].tolist(), table[name].dtype.name) for name in table.columns[4:]} == {
        "pair": ([[-1, 2]], "int16"),
        "bytes": ([[0, 65, 0, 255]], "uint8"),
        "unresolved": ([[1, 2]], "uint32"),
        "misdeclared": ([[3, 4]], "uint32"),
        "thing": ([[97, 98, 99]], "uint8"),
    }


@pytest.mark.parametrize(
    "kernel", [Kernel(), Kernel(order=">", long_size=4)], ids=["x86-64", "ppc32"]
)
def test_dynamic_arrays_and_cpumasks_are_ragged(path, kernel):
    fields = [("__data_loc u16[] items", "I"), ("__data_loc cpumask_t mask", "I")]
    mask = kernel.pack_long(5) + kernel.pack_long(1 << 31)
    payloads = [
        kernel.pack("II2H", location(16, 4), location(20, len(mask)), 7, 300) + mask,
        kernel.pack("II", 0, 0),
    ]
    table = load(path, fields, payloads, kernel)
    assert as_lists(table[["items", "mask"]]) == {
        "items": [[7, 300], []],
        "mask": [[5, 1 << 31], []],
    }
    assert table["mask"].dtype.itemsize == kernel.long_size


def test_chars_that_are_printed_as_hex_keep_their_zeros(path):
    table = load(
        path, [("char key[4]", "4s")], [b"a\0b\xff"], print_format='"%s", __print_hex(REC->key, 4)'
    )
    assert table["key"].tolist() == [[97, 0, 98, 255]]


@each_order
def test_a_stack_has_its_own_length(path, kernel):
    fields = [("int size", "i"), ("unsigned long caller[2]", "2Q")]
    payloads = [
        kernel.pack("iQ", 1, 7),
        kernel.pack("i4Q", 3, 1, 2, 3, 99),
        kernel.pack("i2Q", 2, 5, 2**64 - 1),
    ]
    table = load(path, fields, payloads, kernel, "kernel_stack", "ftrace")
    assert table["caller"].tolist() == [[7], [1, 2, 3], [5]]


@each_order
def test_trace_printk_messages_are_formatted(path, kernel):
    printk = b'0x1000 : "got %d of %s: %llx\\n"\n0x2000 : "just text\\n"\n'
    common = {"kernel": kernel, "system": "ftrace", "printk": printk}
    fields = [("unsigned long ip", "Q"), ("const char * fmt", "Q"), ("u32 buf[]", "0s")]
    payload = kernel.pack("QQi4sQ", 77, 0x1000, -3, b"abc", 2**40)
    table = load(
        path,
        fields,
        [payload],
        name="bprint",
        print_format='"%ps: %s", (void *)REC->ip, REC->fmt',
        **common,
    )
    assert table["buf"].tolist() == ["got -3 of abc: 10000000000"]
    fields = [("unsigned long ip", "Q"), ("const char * str", "Q")]
    payload = kernel.pack("QQ", 77, 0x2000)
    table = load(
        path,
        fields,
        [payload],
        name="bputs",
        print_format='"%ps: %s", (void *)REC->ip, REC->str',
        **common,
    )
    assert table["str"].tolist() == ["just text"]


def test_a_name_that_is_taken_gets_a_number(path):
    table = load(
        path,
        [("int ts", "i"), ("int type", "i"), ("int type", "i")],
        [Kernel().pack("3i", 1, 2, 3)],
    )
    assert table.columns == (
        "ts",
        "common_cpu",
        "common_pid",
        "common_offset",
        "ts_2",
        "type",
        "type_2",
    )
    assert [table[name][0] for name in ("ts", "ts_2", "type", "type_2")] == [10, 1, 2, 3]


@each_container
@pytest.mark.parametrize(
    ("field", "good", "bad"),
    [
        (("long value", "q"), bytes(8), bytes(4)),
        (("__data_loc char[] value", "I"), bytes(4), Kernel().pack("I", location(12, 1))),
        (("__rel_loc u32[] value", "I"), bytes(4), Kernel().pack("II", location(4, 4), 0)),
    ],
    ids=["short record", "string", "array"],
)
def test_a_field_outside_its_record_is_damage(path, container, field, good, bad):
    with pytest.raises(
        ks.DamagedTraceError, match=r"trace\.dat.*field value of test/sample"
    ) as caught:
        load(path, [field], [good, bad, good], **container)
    assert caught.value.offset < path.stat().st_size
    trace = ks.open(path)
    with pytest.raises(ks.DamagedTraceError):
        trace.read_field(trace.load_matrix(), "value")

    salvaged = ks.open(path, salvage=True)
    assert salvaged["sample"]["ts"].tolist() == [10, 12]
    assert "a field reaches outside" in str(salvaged.health())


def test_a_format_that_parses_only_in_part_is_damage(path):
    with pytest.raises(ks.DamagedTraceError, match="format of test/sample is corrupt"):
        load(path, [("int good", "i"), ("int bad; junk", "i")], [bytes(8)])


@pytest.mark.parametrize(
    "declaration", ["char name[\udcff4]", "char name[4", "int \udcff", "int", "* x", "int ["]
)
def test_stray_bytes_in_a_declaration_do_not_reach_the_library(path, declaration):
    with suppress(ks.DamagedTraceError):
        assert load(path, [(declaration, "4s")], [b"abc\0"])["name"].tolist() == ["abc"]
    assert len(ks.open(path).load_matrix()) == 1


def test_attributes_and_expressions_in_declarations(path):
    fields = [
        ('const char __attribute__((btf_type_tag("user"))) * text', "Q"),
        ("__u8 address[sizeof(struct in6)]", "4s"),
    ]
    table = load(path, fields, [Kernel().pack("Q4s", 7, b"abcd")])
    assert as_lists(table[["text", "address"]]) == {"text": [7], "address": [[97, 98, 99, 100]]}


def test_a_name_that_libtraceevent_takes_for_a_macro(path):
    event = Event("e", 1, (("int VIF_PR_FMT", "i"), ("int after", "i")))
    write_trace(path, {0: [Record(1, fields=Kernel().pack("ii", 5, 6))]}, events=(event,))
    assert [*ks.open(path)["e"][0].items()][4:] == [("VIF_PR_FMT_", 5), ("after", 6)]
