"""Stands in for the browser: it sends a viewer's requests, and keeps what it is told."""

import json

import numpy as np


class Browser:
    def __init__(self, viewer):
        self.viewer, self.state, self.size = viewer, {}, 0
        viewer.send = self._receive
        start = self.ask("start")
        self.looks, self.state = start["looks"], start["state"]

    def _receive(self, content, buffers=()):
        text = json.dumps(content, allow_nan=False)
        self.size += len(text) + sum(map(len, buffers))
        self.reply, self.buffers = json.loads(text), buffers
        self.state |= self.reply.get("state", {})

    def attempt(self, request, **arguments):
        message = {"from": "test", "request": request, "arguments": arguments}
        self.viewer._answer(self.viewer, message, [])
        return self.reply

    def ask(self, request, **arguments):
        assert "error" not in self.attempt(request, **arguments), self.reply["error"]
        return self.reply["answer"]

    @property
    def labels(self):
        return [label for _, label, _, _ in self.state["lanes"]["rows"]]

    def lane(self, label):
        return [each for each, own, _, _ in self.state["lanes"]["rows"] if own == label][-1]

    def _scale(self, pixels):
        return {"window": [*map(str, self.viewer.window)], "pixels": pixels}

    def frame(self, pixels=100):
        return self.ask(
            "frame", **self._scale(pixels), lanes=[r[0] for r in self.state["lanes"]["rows"]]
        )

    def strips(self, label, pixels=100):
        """By style: the height and the colour's place in each pixel of a lane."""
        [lane] = self.ask("frame", **self._scale(pixels), lanes=[self.lane(label)])["lanes"]
        runs, found = np.frombuffer(self.buffers[0][: len(self.buffers[0]) // 8 * 8], "<u2"), {}
        for style, count in lane["strips"]:
            own, runs = runs[: 4 * count].reshape(-1, 4), runs[4 * count :]
            found[style] = own[:, 1:3].repeat(np.diff(own[:, 0].astype(int), append=pixels), axis=0)
        return found

    def point(self, request, label, ts, y=0.5, pixels=1000, **more):
        start, end = self.viewer.window
        x = (ts - start) * pixels // (end - start)
        return self.ask(request, **self._scale(pixels), lane=self.lane(label), x=x, y=y, **more)
