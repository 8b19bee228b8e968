"""Playwright helpers: Chromium, a built book, and a page that notes whatever goes wrong."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from support import run_cli, skip_without

PHONE = {"width": 375, "height": 720}
DESKTOP = {"width": 1280, "height": 800}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--no-pings"]
# Only a failure waits this long, so a loaded machine costs time and never a verdict.
_PATIENCE_MS = 60_000

expect.set_options(timeout=_PATIENCE_MS)
from_disk_and_hosted = pytest.mark.parametrize("base", ["disk", "loopback"], indirect=True)


@contextmanager
def chromium():
    """Use it in a fixture of module scope: one thread can run only one Playwright at a time."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    skip_without(program, "Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()


def build_book(folder, *packs):
    """Build with the real command, and give the folder of the HTML book."""
    done = run_cli("build", *packs, "-o", folder)
    assert done.returncode == 0, done.stderr
    return folder / "html"


def file_url(html):
    return html.as_uri() + "/"


class _Silent(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(html, *, at_root=False):
    """The book's address on loopback, by default under a sub-path."""
    top, path = (html, "") if at_root else (html.parent.parent, f"{html.parent.name}/{html.name}/")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Silent, directory=top))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/{path}"
    finally:
        server.shutdown()
        server.server_close()


@contextmanager
def visit(browser, base, path, *, viewport=DESKTOP, **options):
    """A fresh profile on `base + path`. On leaving, fails on any console error or request outside the book.

    `options` are those of Playwright's `new_context`, such as `color_scheme="dark"`.
    """
    context = browser.new_context(
        viewport=viewport, **{"locale": "en-GB", "service_workers": "block"} | options
    )
    context.set_default_timeout(_PATIENCE_MS)
    page, faults = context.new_page(), []

    def note_request(request):
        if not request.url.startswith((base, "data:", "blob:")):
            faults.append(f"request to {request.url}")

    page.on("console", lambda message: faults.append(message.text) if message.type == "error" else None)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", note_request)
    try:
        page.goto(base + path)
        yield page
        assert not faults, faults
    finally:
        context.close()


def serious_findings(page):
    """What axe rates serious or critical, one line each."""
    # Preloading would fetch the styles, which file:// refuses with a console error.
    results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    return [
        f"{found['id']}: {node['html'][:200]}"
        for found in results.response["violations"]
        if found["impact"] in ("serious", "critical")
        for node in found["nodes"]
    ]


def overflows(page):
    """Whether the page scrolls sideways."""
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
