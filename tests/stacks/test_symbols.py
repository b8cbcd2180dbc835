"""Frames get their names through mappings and symbols, and never a wrong one."""

import gzip
import os
import pickle
import random
import shutil
import subprocess
import sys

import pytest

import ksharkpy as ks
from ksharkpy.files import kallsyms
from tests.writer import stacks as made
from tests.writer.kernel import Kernel
from tests.writer.perfdata import USUAL, Attr, PerfData, Sample
from tests.writer.stacks import WITH_CHAINS, KernelImage, Program, mapped, sample
from tests.writer.story import Story

START, OTHER_START = 0x555500000000, 0x7F0000000000
IMAGE = KernelImage("first", "second")
MANGLED = {
    "_ZN3net6Socket4sendEPKci": "net::Socket::send",
    "_ZN4core3fmt5write17h0123456789abcdefE": "core::fmt::write",
    "_RNvCs1234_7mycrate3foo": "mycrate::foo",
}


def source(*names):
    return "".join(f'void {name}(void) {{ __asm__("nop; nop"); }}\n' for name in names)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("programs")


@pytest.fixture(scope="module")
def program(folder):
    return Program.compiled(folder / "one", source("inner", "outer", *MANGLED), "-pie", "-fpie")


@pytest.fixture(scope="module")
def other(folder):
    return Program.compiled(folder / "two", source("left", "right"), "-no-pie")


def stacks(path, **options):
    trace = ks.open(path, **options)
    return trace.stack(trace.load_matrix()).tolist()


def one_sample(path, program, recorded_as=None, build_id=b"", ids=None):
    perf = PerfData([WITH_CHAINS])
    if ids:
        perf.features[made.BUILD_IDS] = made.build_ids(perf, ids)
    where = recorded_as or program.path
    mapping = made.mmap(perf, 1, 7, START, program.size, program.offset, where, build_id)
    return perf.write(path, [mapping, sample(5, 7, program.at(START, "inner", "outer"))])


def unnamed(program, name="one"):
    return [[f"{name}+{at:#x}" for at in program.at(program.offset, "inner", "outer")]]


NAMED = [["inner", "outer"]]


def test_a_recorded_path_is_used_only_with_its_build_id(path, program, other):
    assert stacks(one_sample(path, program, build_id=program.build_id)) == NAMED
    assert stacks(one_sample(path, program, ids={program.path: program.build_id})) == NAMED
    assert stacks(one_sample(path, program)) == unnamed(program)
    wrong = one_sample(path, program, build_id=other.build_id)
    assert stacks(wrong) == unnamed(program)
    assert stacks(one_sample(path, program, build_id=b"x" * 20), symbols=program.path) == unnamed(
        program
    )


def test_the_users_files_are_found_by_build_id_or_else_by_name(path, program, other, folder):
    one_sample(path, program, "/gone/renamed", program.build_id)
    assert stacks(path, symbols=[folder]) == NAMED
    one_sample(path, program, "/gone/one")
    assert stacks(path, symbols=[folder]) == NAMED
    assert stacks(path, symbols=[other.path]) == unnamed(program)
    twin = shutil.copy(other.path, path.with_name("one"))
    assert stacks(path, symbols=[folder, twin]) == unnamed(program)


def test_a_file_of_debug_information_names_a_stripped_program(path, program):
    debug, stripped = path.with_name("one.debug"), path.with_name("one")
    for option, target in (("--only-keep-debug", debug), ("--strip-all", stripped)):
        subprocess.run(["objcopy", option, program.path, target], check=True, env=made.ENVIRONMENT)
    one_sample(path, program, stripped, program.build_id)
    assert stacks(path) == unnamed(program)
    assert stacks(path, symbols=debug) == NAMED
    stripped.unlink()
    assert stacks(path, symbols=debug) == NAMED


def test_a_path_in_a_trace_opens_only_a_regular_file(path, program):
    os.mkfifo(pipe := path.with_name("one"))
    assert stacks(one_sample(path, program, pipe, program.build_id)) == unnamed(program)


@pytest.mark.unsanitized
def test_a_damaged_binary_gives_no_error(path, program):
    rng, whole, copy = random.Random(0), program.path.read_bytes(), path.with_name("one")
    one_sample(path, program, copy, program.build_id)
    for _ in range(40):
        data = bytearray(whole)
        for _ in range(20):
            data[rng.choice([rng.randrange(800), -rng.randrange(1500)])] = rng.randrange(256)
        copy.write_bytes(data)
        assert len(stacks(path)[0]) in (1, 2)


@pytest.mark.parametrize("order", "<>")
def test_names_of_cpp_and_rust_are_demangled(path, program, order):
    perf = PerfData([WITH_CHAINS], Kernel(order))
    mapping = mapped(perf, 1, 7, START, program, program.build_id)
    perf.write(path, [mapping, sample(5, 7, program.at(START, *MANGLED))])
    assert stacks(path) == [list(MANGLED.values())]


@pytest.mark.parametrize("seed", range(5))
def test_mappings_follow_forks_and_execs(path, seed):
    """The model is a plain list of mappings for each process."""
    rng, perf = random.Random(seed), PerfData([WITH_CHAINS])
    spaces, records, expected = {pid: [] for pid in range(1, 5)}, [], []
    for ts in range(1, 400):
        pid, parent = rng.sample(sorted(spaces), 2)
        address, action = rng.randrange(0x1000, 0x1100), rng.random()
        if action < 0.05:
            spaces[pid] = []
            records.append(made.execs(perf, ts, pid))
        elif action < 0.15:
            spaces[pid] = [*spaces[parent]]
            records.append(made.new_process(perf, ts, parent, pid))
        elif action < 0.4:
            spaces[pid].insert(0, (address, size := rng.randrange(1, 0x80), f"object{ts}"))
            records.append(made.mmap(perf, ts, pid, address, size, 0x100, f"/gone/object{ts}"))
        else:
            records.append(sample(ts, pid, [address]))
            names = (
                f"{name}+{0x100 + address - start:#x}"
                for start, size, name in spaces[pid]
                if start <= address < start + size
            )
            expected.append([next(names, hex(address))])
    # perf saves each CPU's records in turn, so a mapping may come after its samples.
    records.sort(key=lambda each: isinstance(each, bytes))
    assert stacks(perf.write(path, records)) == expected


def in_kernel(path, image, *more):
    perf = PerfData([WITH_CHAINS])
    taken = sample(5, 7, kernel=(*image.at("first", "second"), *more))
    return perf.write(path, [made.kernel_mmap(perf, image), taken])


def saved(path, text):
    path.with_name("kallsyms").write_bytes(text)
    return path.with_name("kallsyms")


def test_kallsyms_of_another_boot_are_moved_but_its_modules_are_not(path):
    module = b"ffffffffc0000000 t in_module\t[m]\n"
    given = saved(path, IMAGE.kallsyms + module)
    assert stacks(in_kernel(path, IMAGE, 0xFFFFFFFFC0000010), kallsyms=given) == [
        ["first", "second", "in_module"]
    ]
    moved = KernelImage("first", "second", start=made.TEXT + 0x200000)
    assert stacks(in_kernel(path, moved, 0xFFFFFFFFC0000010), kallsyms=given) == [
        ["first", "second", "0xffffffffc0000010"]
    ]


def test_kallsyms_of_another_kernel_are_not_used(path):
    given = saved(path, KernelImage("new", "first", "second").kallsyms)
    with pytest.warns(UserWarning, match="another kernel"):
        found = stacks(in_kernel(path, IMAGE), kallsyms=given)
    assert found == [["[kernel.kallsyms]+0x108", "[kernel.kallsyms]+0x208"]]


@pytest.mark.parametrize("form", [gzip.compress, lambda text: text.replace(b"\n", b"\r\n\r\n")])
def test_kallsyms_may_be_saved_in_any_way_and_survive_pickling(path, form):
    trace = ks.open(in_kernel(path, IMAGE), kallsyms=saved(path, form(IMAGE.kallsyms)))
    copy = pickle.loads(pickle.dumps(trace))
    assert copy.stack(copy.load_matrix()).tolist() == [["first", "second"]]


def test_files_that_hold_no_symbols_are_refused(path):
    zeros = saved(path, b"0000000000000000 T _text\n")
    with pytest.raises(ks.FormatError, match=r"kallsyms: .* as root"):
        ks.open(ks.sample(), kallsyms=zeros)
    with pytest.raises(ks.FormatError, match="takes ELF files"):
        ks.open(ks.sample(), symbols=zeros)
    with pytest.raises(FileNotFoundError):
        ks.open(ks.sample(), symbols=["missing"])


@pytest.mark.parametrize(("build_id", "name"), [(b"a" * 20, "first"), (b"b" * 20, None)])
def test_the_running_kernel_must_be_the_recorded_build(path, monkeypatch, build_id, name):
    notes = path.with_name("notes")
    sizes = b"".join(each.to_bytes(4, sys.byteorder) for each in (4, 20, 3))
    notes.write_bytes(sizes + b"GNU\0" + b"a" * 20)
    running = KernelImage("first", "second", start=made.TEXT + 0x400000)
    monkeypatch.setattr(kallsyms, "RUNNING_NOTES", notes)
    monkeypatch.setattr(kallsyms, "RUNNING_SYMBOLS", saved(path, running.kallsyms))
    perf = PerfData([WITH_CHAINS])
    perf.features[made.BUILD_IDS] = made.build_ids(perf, {"[kernel.kallsyms]": build_id})
    perf.write(path, [made.kernel_mmap(perf, IMAGE), sample(5, 7, kernel=IMAGE.at("first"))])
    assert stacks(path) == [[name or "[kernel.kallsyms]+0x108"]]


def test_only_the_kernels_own_frames_get_its_names(path):
    [first], past, program = IMAGE.at("first"), IMAGE.end + 8, 0xFFFFFFFFC0001000
    perf = PerfData([WITH_CHAINS, Attr(parts=USUAL)])
    records = [
        made.made_code(perf, 0, program, 0x20, "bpf_prog_f"),
        Sample(1, ip=first, chain=(made.GUEST_MARK, first), mode=made.IN_GUEST),
        sample(2, 7, user=[first]),
        sample(3, 7, kernel=[program + 1, past, first]),
        Sample(4, ip=first, attr=1),
    ]
    assert stacks(perf.write(path, records), kallsyms=saved(path, IMAGE.kallsyms)) == [
        [hex(first)],
        [hex(first)],
        ["bpf_prog_f", hex(past), "first"],
        ["first"],
    ]


def test_a_process_map_names_the_last_program_of_its_process(path, program):
    code = START + program.address
    lines = [f"{START:x} {code:x} /bin/one", f"{code:x} {code + program.size:x} /bin/one"]
    option = (10, "\n".join(["64 2 /bin/one", *lines, "nonsense"]).encode() + b"\0")
    frames = program.at(code, "inner", "outer")
    story = Story().switch(0, 101).tick(1).user_stack(2, 100, *frames)
    story.add(3, "sched_process_exec", b"/bin/one", 100, 100, pid=100)
    story.tick(4).user_stack(5, 100, *frames).tick(6).user_stack(7, 200, *frames)
    trace = story.open(path, options=(option,))
    addresses = [*map(hex, frames)]
    assert trace.stack(trace["tick"]).tolist() == [addresses, *unnamed(program), addresses]
    trace = ks.open(path, symbols=program.path)
    assert trace.stack(trace["tick"]).tolist() == [addresses, *NAMED, addresses]
