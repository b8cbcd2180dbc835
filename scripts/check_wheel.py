"""Run with the Python of an environment that has the wheel, from outside the checkout."""

import io
import lzma
import re
import subprocess
import sys
from importlib.metadata import files
from pathlib import Path

import ksharkpy as ks
from ksharkpy.trace.trace import timeline_of
from ksharkpy.viewer.bundle import bundled as script_of
from ksharkpy.viewer.bundle import source_of

trace = ks.open(ks.sample())
matrix = trace.load_matrix()
assert len(matrix) == 45_755
assert trace.info(trace["softirq_raise"][:1])[0] == "vec=9 [action=RCU]"
assert len(ks.analysis.wakeup_latency(trace)) > 0
command = [Path(sys.executable).with_name("ksharkpy"), "info", ks.sample()]
assert b"45,755" in subprocess.check_output(command)

# Since Python 3.12, None is immortal, and its headers may not count references to it.
stream = timeline_of(trace).streams[0]
index, references = stream.saved_index(), sys.getrefcount(None)
for _ in range(1000):
    stream.restore_index(index)
assert sys.getrefcount(None) > references - 100
assert (
    len(ks.open(io.BytesIO(lzma.compress(Path(ks.sample()).read_bytes()))).load_matrix()) == 45_755
)

assert Path(ks.__file__).is_relative_to(sys.prefix), "this is not the installed copy"
assert "libtracecmd" not in ks.formats()
assert Path(ks.get_include(), "python/api.h").is_file()
assert "export default" in script_of("main.js")
assert ".ks-viewer" in source_of("style.css")
libraries = set(re.findall(r"/\S*lib(?:trace|zstd)[^/\n]*", Path("/proc/self/maps").read_text()))
bundled = {each for each in libraries if "ksharkpy.libs" in each}
assert len(bundled) == 2, libraries
# Python's OpenSSL may bring the system's libzstd too.
assert all("libzstd" in each for each in libraries - bundled), libraries
assert {"LICENSE", "libtraceevent.txt", "libzstd.txt"} <= {
    each.name for each in files("ksharkpy") or ()
}
print(f"The wheel of ksharkpy {ks.__version__} works on Python {sys.version.split()[0]}.")
