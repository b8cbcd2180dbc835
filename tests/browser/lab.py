"""Drives a notebook in JupyterLab, and the viewers in it, as a user does."""

import ast
import re

from playwright.sync_api import expect

RUN_IN_KERNEL = """async ([code, expression]) => {
    const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
    const request = {code, user_expressions: {value: expression}, store_history: false};
    return (await kernel.requestExecute(request).done).content;
}"""
RUN_CELL = """async (code) => {
    const {content} = jupyterapp.shell.currentWidget;
    content.activeCellIndex = 0;
    content.activeCell.model.sharedModel.setSource(code);
    await jupyterapp.commands.execute("notebook:run-cell");
}"""
IS_READY = """() => window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status
    === "idle" && !document.getElementById("jupyterlab-splash")"""
PIXEL = """(canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data]"""


class Lab:
    """The notebook has one cell. Other code runs in its kernel without a cell."""

    def __init__(self, page, address):
        self.page, self.address = page, address
        self.problems, self.received, self.sent = [], [], []
        page.on("pageerror", lambda error: self.problems.append(error.stack))
        page.on("request", self._check_request)
        page.on("websocket", self._listen)
        self.root = page.locator(".ks-viewer")
        self.canvas = self.root.locator("canvas")

    def _check_request(self, request):
        if not request.url.startswith((self.address, "blob:", "data:")):
            self.problems.append(f"a request for {request.url}")

    def _listen(self, socket):
        socket.on("framereceived", lambda payload: self.received.append(len(payload)))
        socket.on("framesent", lambda payload: self.sent.append(payload))

    def await_kernel(self):
        self.page.wait_for_function(IS_READY, timeout=60_000)

    def command(self, name, **arguments):
        self.page.evaluate(
            "([a, b]) => jupyterapp.commands.execute(a, b).then(() => 0)", [name, arguments]
        )

    def python(self, expression="None", code=""):
        reply = self.page.evaluate(RUN_IN_KERNEL, [code, f"repr(({expression}))"])
        for each in (reply, reply.get("user_expressions", {}).get("value")):
            assert each["status"] == "ok", each["evalue"]
        return ast.literal_eval(ast.literal_eval(each["data"]["text/plain"]))

    def show(self, code):
        """Run the cell, and wait for the viewer that the code makes."""
        self.page.evaluate(RUN_CELL, f"viewer = {code}; viewer")
        expect(self.canvas).to_be_visible(timeout=30_000)
        self.settle()

    def settle(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self.page.wait_for_function(
            "!document.querySelector('.ks-busy, .ks-viewer [aria-busy=true]')"
        )

    def part(self, name):
        return self.root.locator(f".ks-{name}")

    def press(self, meaning):
        self.root.get_by_role("button", name=meaning, exact=True).click()
        self.settle()

    def label(self, text):
        name = self.page.locator(".ks-name", has_text=re.compile(f"^{re.escape(text)}$"))
        return self.part("label").filter(has=name).last

    def labels(self):
        """Give those that are in sight, from the top."""
        found = self.part("label").evaluate_all(
            "(all) => all.map((each) => [each.offsetTop, each.firstChild.textContent])"
        )
        return [text for _, text in sorted(found) if text]

    def point(self, ts, lane, depth=0.5):
        """Give the page's coordinates of a time in a lane."""
        start, end = self.python("viewer.window")
        box, row = self.canvas.bounding_box(), self.label(lane).bounding_box()
        x = box["x"] + (ts - start) * round(box["width"]) / (end - start)
        return x, row["y"] + depth * row["height"]

    def colour_at(self, x, y):
        box = self.canvas.bounding_box()
        return "#" + bytes(self.canvas.evaluate(PIXEL, [x - box["x"], y - box["y"]])[:3]).hex()

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()
        self.settle()
