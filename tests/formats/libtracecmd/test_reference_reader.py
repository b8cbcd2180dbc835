"""format="libtracecmd": a second opinion that cannot take the interpreter down."""

import pytest

import ksharkpy as ks
from tests.support import assert_same_table, needs_libtracecmd, recordings, run_python, steady
from tests.writer.kernel import Kernel
from tests.writer.pages import record_header
from tests.writer.tracedat import write_trace

pytestmark = needs_libtracecmd

# Debian 12's build lacks zlib, and all builds drop records where page sizes differ.
BEYOND_LIBTRACECMD = ("k612-zlib.dat", "k612-subbuf-mixed.dat")


@pytest.mark.parametrize(
    ("file", "expected"),
    [each for each in recordings() if not each.id.endswith(BEYOND_LIBTRACECMD)],
)
def test_both_readers_give_the_same_rows(file, expected):
    choices = [None] if "digest" in expected else [[name] for name in expected["buffers"]]
    for buffers in choices:
        ours, theirs = ks.open(file, buffers), ks.open(file, buffers, format="libtracecmd")
        assert_same_table(ours.load_matrix(), theirs.load_matrix())
        assert_same_table(ours.lost(), theirs.lost())
        assert theirs.streams[0].format == "libtracecmd"


def test_it_is_never_chosen_and_loads_only_when_named():
    script = """
        import sys, ksharkpy as ks
        print(ks.open(ks.sample()).streams[0].format, "ksharkpy._libtracecmd" in sys.modules)
        print(ks.formats(), ks.open(ks.sample()).streams[0].format)
    """
    before, after = run_python(script).splitlines()
    assert before == "trace.dat False"
    assert "'libtracecmd'" in after
    assert after.endswith("] trace.dat")


def test_a_cut_file_is_refused(path):
    write_trace(path, {0: steady(5000)}, version=6)
    path.write_bytes(path.read_bytes()[:-4096])
    with pytest.raises(ks.DamagedTraceError):
        ks.open(path, format="libtracecmd")


def test_a_record_that_makes_the_library_loop_is_an_error(path, capfd):
    kernel = Kernel()
    written = write_trace(path, {0: steady(50)}, version=6)
    written.patch(
        written.units[0].position + 28, record_header(kernel, 29, 1) + kernel.pack("i", -4)
    )
    with pytest.raises(ks.FormatError, match="libtracecmd crashed or hung"):
        ks.open(path, format="libtracecmd")
    assert capfd.readouterr() == ("", "")


def test_it_does_not_salvage():
    with pytest.raises(ks.FormatError, match="cannot salvage"):
        ks.open(ks.sample(), salvage=True, format="libtracecmd")
