"""Sorts seeds by format: `python -m tests.native.seeds CORPORA RECORDINGS PYTEST_BASETEMP`."""

import hashlib
import sys
from itertools import chain
from pathlib import Path

LARGEST = 100_000
TEXT_SIZE = 6000
MOST_OF_ONE_TEST = 3
MAGICS = {b"\x17\x08Dtracing": "tracedat", b"PERFILE2": "perfdata", b"2ELIFREP": "perfdata"}


def main():
    corpora, recordings, written = map(Path, sys.argv[1:])
    made = (sorted(folder.iterdir())[:MOST_OF_ONE_TEST] for folder in written.glob("*/test_*/"))
    for file in filter(Path.is_file, chain(recordings.iterdir(), *made)):
        with file.open("rb") as source:
            data = source.read(LARGEST + 1)
        kind = next((name for magic, name in MAGICS.items() if data.startswith(magic)), "text")
        kind = "perfetto" if file.suffix == ".pftrace" else kind
        data = data[:TEXT_SIZE] if kind == "text" else data
        if len(data) <= LARGEST:
            (corpora / kind).mkdir(parents=True, exist_ok=True)
            (corpora / kind / hashlib.sha1(data).hexdigest()).write_bytes(data)


main()
