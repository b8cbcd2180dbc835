"""Writes short texts in the kernel's format, with times in microseconds."""

import ksharkpy as ks

LOST = object()
"""In place of a message, this marks a gap that ends at the next line of its CPU."""


def _line(us, message, cpu=0, pid=7):
    if message is LOST:
        return f"CPU:{cpu} [LOST 5 EVENTS]\n"
    return f"task-{pid} [{cpu:03}] {us // 10**6}.{us % 10**6:06}: {message}\n"


def opened(folder, lines):
    """Each line is a time, a message, and perhaps a dict with its `cpu` and `pid`."""
    path = folder / "lines.txt"
    path.write_text("".join(_line(us, text, **dict(*where)) for us, text, *where in lines))
    return ks.open(path)
