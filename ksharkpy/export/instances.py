"""Copies a trace.dat so that one of its instances trades places with the top buffer.

KernelShark's sessions can name an instance, but it then fails to import them.
"""

import shutil
import stat
from pathlib import Path

from ksharkpy.engine import _engine
from ksharkpy.files.file import File


def copy_with_top_buffer(source: File, name: str, target: Path) -> None:
    if source.format != "trace.dat":
        # Only the engine's own reader knows where the headers are.
        source = File(source.origin, "trace.dat", source.salvage)
    stream = [each["buffer"] for each in source.streams].index(name)
    shutil.copyfile(source.path, target)
    # Asking after the copy is made also confirms that the file has not changed.
    edits = _engine.swap_with_top_buffer((source.source, stream))
    with target.open("r+b") as out:
        for position, data in edits:
            out.seek(position)
            out.write(data)
    # The staging folder is private until now. Nobody may read the copy who cannot read the source.
    original, copy = Path(source.path).stat(), target.stat()
    allowed = (
        original.st_mode if copy.st_gid == original.st_gid else original.st_mode & ~stat.S_IRWXG
    )
    target.chmod(stat.S_IMODE(copy.st_mode & allowed))
