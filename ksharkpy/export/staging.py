"""An export appears whole or not at all, and only where it was asked for."""

import errno
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

LONGEST_NAME = 120


def file_name(text: str) -> str:
    """Turn text from a trace into one part of a path, which is never a hidden name."""
    name = quote(text, safe="").replace(".", "%2E")
    is_long = len(name) > LONGEST_NAME
    return f"{name[:LONGEST_NAME]}-{zlib.crc32(name.encode()):08x}" if is_long else name


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield a path on the target's file system. It becomes the target if all goes well."""
    if not target.parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(target.parent))
    with TemporaryDirectory(prefix=".ksharkpy-", dir=target.parent) as folder:
        new = Path(folder, "new")
        yield new
        new.replace(target)
