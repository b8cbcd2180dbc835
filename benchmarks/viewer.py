"""The viewer's first picture and its answers to zooms, beside libkshark's bare load.

The times are those of the kernel's side, up to the bytes that it sends.
"""

import importlib
import json
from pathlib import Path
from typing import Any

from benchmarks.jobs import Timed, ksharkpy
from benchmarks.measure import measure, print_heading, print_result

PIXELS, LANES_IN_SIGHT, ROWS = 1600, 24, 71
ZOOMS = (1, 30, 1000, 30_000, 10**8)


class _Browser:
    """Sends the requests of a browser, and counts the bytes that it gets."""

    def __init__(self, viewer: Any) -> None:
        self.viewer, self.size = viewer, len(json.dumps(viewer.get_state()))
        viewer.send = self._receive
        self.lanes = [row[0] for row in self.ask("start")["state"]["lanes"]["rows"]]

    def _receive(self, content: dict[str, Any], buffers: Any = ()) -> None:
        self.reply = content
        self.size += len(json.dumps(content)) + sum(map(len, buffers))

    def ask(self, request: str, **arguments: Any) -> Any:
        self.viewer._answer(None, {"from": "", "request": request, "arguments": arguments}, None)
        return self.reply["answer"]

    def draw(self, start: int, end: int) -> None:
        window = [str(start), str(end)]
        self.ask("move", window=window, jump=0)
        self.ask("frame", window=window, pixels=PIXELS, lanes=self.lanes[:LANES_IN_SIGHT])


def first_picture_of(viewer: Any) -> int:
    """Give the bytes that are sent for the still picture, the graph and the list."""
    still = json.dumps(viewer._still())
    browser = _Browser(viewer)
    browser.draw(*viewer.window)
    browser.ask("page", first=0, count=ROWS)
    viewer.close()
    return len(still) + browser.size


def first_picture(path: str) -> Timed:
    ks = ksharkpy()
    importlib.import_module("ksharkpy.viewer.widget")
    return lambda: first_picture_of(ks.view(ks.open(path)))


def zoom(path: str, times: str) -> Timed:
    """The window is one that it has not seen before."""
    ks = ksharkpy()
    browser = _Browser(ks.view(ks.open(path)))
    start, end = browser.viewer.window
    browser.draw(start, end)
    length = max((end - start) // int(times), 1)
    middle = start + (end - start - length) // 2
    return lambda: browser.draw(middle, middle + length)


def viewer(path: Path, runs: int) -> None:
    peer = measure(runs, "kshark_load", path)
    print_heading(f"{path.name}: the viewer, {PIXELS:,} pixels wide")
    print_result("libkshark, the load alone", peer)
    print_result(
        "from the file to graph and list", measure(runs, "viewer.first_picture", path), peer
    )
    for times in ZOOMS:
        print_result(f"a zoom by {times:,}", measure(runs, "viewer.zoom", path, times), peer)
    ks = ksharkpy()
    print(
        f"  At the start, the browser gets {first_picture_of(ks.view(ks.open(path))) / 1e6:.2f} MB."
    )
