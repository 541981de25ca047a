"""Serve a built site, and use it in Chromium as a learner does."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect


class Handler(SimpleHTTPRequestHandler):
    def log_request(self, code="-", size="-"):
        self.server.requests.append((self.path.partition("?")[0], int(code)))

    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    """Yield a server with its `address`, and the path and status of its `requests` so far."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.address, server.requests = f"http://127.0.0.1:{server.server_port}", []
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def exercise(page, name):
    return page.get_by_role("group", name=f"Exercise {name}", exact=True)


def write(page, name, code):
    exercise(page, name).get_by_role("textbox").click()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.insert_text(code)


def answer(page, name, code):
    """Write an answer and check it. Return its feedback, once that is there."""
    write(page, name, code)
    page.keyboard.press("Shift+Enter")
    feedback = exercise(page, name).locator(".feedback")
    expect(feedback).not_to_contain_text("…")
    return feedback
