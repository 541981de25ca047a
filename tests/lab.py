"""Drive `mlutils start` and real JupyterLab with headless Chromium."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from mlutils.plots.sliders import STILL

PATIENCE = 120  # Seconds; generous, because other tests share the machine.
#: It names other folders to begin in, as a user's own settings may.
CONFIG = """
c.ServerApp.ip = "127.0.0.1"
c.ServerApp.preferred_dir = "/"
c.FileContentsManager.preferred_dir = "/elsewhere"
c.LabApp.expose_app_in_browser = True
c.LabApp.news_url = None
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"
"""
FOLDER = "私の course"
NOTEBOOK = "window.jupyterapp?.shell.currentWidget"


@contextmanager
def started_course(home):
    """Run `mlutils start` with no browser to open, and yield the address that it prints."""
    (home / "config").mkdir()
    (home / "config" / "jupyter_lab_config.py").write_text(CONFIG)
    folders = {
        f"JUPYTER_{name.upper()}_DIR": str(home / name) for name in ("config", "data", "runtime")
    }
    as_a_learner = {name: value for name, value in os.environ.items() if name != STILL}
    log = home / "start.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", "mlutils", "start", home / FOLDER],
            env=as_a_learner | folders | {"BROWSER": "true"},
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while not (match := re.search(r"http://127\S+token=\w+", log.read_text("utf-8"))):
            assert time.monotonic() < deadline and process.poll() is None, log.read_text("utf-8")
            time.sleep(0.1)
        yield match[0]
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def browser_page(**options):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=[
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-quic",
            ],
        )
        page = browser.new_page(**options)
        page.set_default_timeout(PATIENCE * 1000)
        yield page
        browser.close()


def open_notebook(page, address, name):
    page.goto(re.sub(r"/lab\b.*\?", f"/lab/tree/{name}.ipynb?", address))
    wait_for_kernel(page)


def wait_for_kernel(page):
    page.wait_for_function(f"{NOTEBOOK}?.sessionContext?.session?.kernel?.status === 'idle'")


def shut_down_kernels(page):
    page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")


def command(page, name, **arguments):
    page.evaluate(
        "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments]
    )


def go_to(page, text):
    """Make the first code cell that has `text` the active one, and return it."""
    page.evaluate(
        f"""async text => {{
            const notebook = {NOTEBOOK}.content;
            notebook.deselectAll();
            notebook.activeCellIndex = notebook.widgets.findIndex(
                cell => cell.model.type === 'code' && cell.model.sharedModel.source.includes(text));
            await notebook.scrollToItem(notebook.activeCellIndex, 'center');
        }}""",
        text,
    )
    return page.locator(".jp-Cell.jp-mod-active")


def answer(page, name, line):
    """Type `line` over the last line of an exercise's cell, run it and its check."""
    go_to(page, f"def {name}(").locator(".cm-line").last.click()
    for key in ("End", "Shift+Home"):
        page.keyboard.press(key)
    page.keyboard.insert_text(line)
    command(page, "notebook:run-cell")
    cell = go_to(page, f"check({name})")
    command(page, "notebook:run-cell")
    return cell.locator(".jp-OutputArea-output")
