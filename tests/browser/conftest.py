"""One Jupyter server on 127.0.0.1, one Chromium and one notebook, which all the tests share."""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat
import pytest
from playwright.sync_api import sync_playwright

from tests.browser.lab import Lab
from tests.support import ROOT

SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
}
PRELUDE = """
import ksharkpy as ks
trace = ks.open(ks.sample())
waits = ks.analysis.wakeup_latency(trace)
"""


@contextmanager
def jupyter(folder, application="jupyterlab"):
    """Give the address and the token of a server that reads and writes only in the folder."""
    for name, values in SETTINGS.items():
        file = folder / "config/lab/user-settings" / f"{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    token = secrets.token_hex()
    settings = {
        f"JUPYTER_{name.upper()}_DIR": folder / name for name in ("config", "data", "runtime")
    }
    settings |= {"IPYTHONDIR": folder / "ipython", "JUPYTER_TOKEN": token, "PYTHONPATH": ROOT}
    command = [
        *(sys.executable, "-m", application, "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        *("--port=0", "--expose-app-in-browser", "--LabApp.extension_manager=readonly"),
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    log = folder / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            command, cwd=folder, env=os.environ | settings, stdout=output, stderr=output
        )
    try:
        while not (found := re.search(r"(http://127\.0\.0\.1:[1-9]\d*)/", log.read_text())):
            assert server.poll() is None, log.read_text()
            time.sleep(0.05)
        yield found[1], token
    finally:
        server.terminate()
        server.wait()


@contextmanager
def browser_page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        try:
            page = browser.new_page(viewport={"width": 1280, "height": 1150})
            page.set_default_timeout(15_000)
            yield page
        finally:
            browser.close()


@contextmanager
def opened_lab(folder, application="jupyterlab", route="doc/tree"):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell()])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, folder / "viewer.ipynb")
    with jupyter(folder, application) as (address, token), browser_page() as page:
        lab = Lab(page, address)
        lab.folder = folder
        page.goto(f"{address}/{route}/viewer.ipynb?token={token}")
        lab.await_kernel()
        lab.python(code=PRELUDE)
        yield lab


@pytest.fixture(scope="session")
def shared_lab(tmp_path_factory):
    with opened_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def lab(shared_lab, request):
    """Afterwards there is a screenshot to look at in build/screenshots."""
    shared_lab.problems.clear()
    yield shared_lab
    shared_lab.page.screenshot(path=ROOT / "build/screenshots" / f"{request.node.name}.png")
    assert shared_lab.problems == []
    assert not any(shared_lab.page.locator(".ks-problem").all_text_contents())
