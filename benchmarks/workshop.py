"""How soon the workshop is ready, and its page follows a keystroke, on a pack that requires `essence`.

Run `make workshop` first.
"""

import argparse
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import BaseServer
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from sortilege.workshop.games import new_manifest
from sortilege.workshop.server import Server

_LETTERS = "abcdefg"
_PATIENCE_MS = 120_000
# From the key to the first frame in which the preview shows the text.
_DELAY = """(text) => new Promise((resolve) => {
  const look = () => {
    const shown = document.querySelector("iframe:not(.loading)")?.contentDocument.body.textContent;
    if (shown?.includes(text)) resolve(performance.now() - window.pressedAt);
    else requestAnimationFrame(look);
  };
  look();
})"""


class _Silent(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def _running(server: BaseServer) -> Iterator[None]:
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()


def _keystrokes(page: Page, label: str) -> list[float]:
    box, text, delays = page.get_by_label(label, exact=True), f"{label} typed: ", []
    box.fill(text)
    page.evaluate(_DELAY, text.strip())
    for letter in _LETTERS:
        # The last page's calculators and odds are left to finish, as they would in a pause for thought.
        page.wait_for_timeout(2000)
        page.keyboard.press(letter)
        text += letter
        delays.append(page.evaluate(_DELAY, text))
    return delays


def _measure(browser: Browser, address: str) -> dict[str, list[float]]:
    page = browser.new_page(locale="en-GB")
    page.set_default_timeout(_PATIENCE_MS)
    page.add_init_script("addEventListener('keydown', (event) => (window.pressedAt = event.timeStamp), true)")
    found, start = {}, time.perf_counter()
    page.goto(address)
    game = page.get_by_role("button", name="Essence and Mana")
    game.wait_for()
    found["ready, at the first visit"] = [1000 * (time.perf_counter() - start)]
    game.click()
    page.get_by_role("button", name="New spell").click()
    page.get_by_label("Name", exact=True).fill("Hail Sling")
    page.keyboard.press("Enter")
    found["keystroke to page, in a spell"] = _keystrokes(page, "Description")

    start = time.perf_counter()
    page.reload()
    page.get_by_label("Mana", exact=True).wait_for()
    found["ready, on that spell"] = [1000 * (time.perf_counter() - start)]
    page.get_by_label("Search", exact=True).fill("fire seed")
    page.get_by_role("button", name="Fire Seed").click()
    page.get_by_role("button", name="Make a house rule").click()
    page.get_by_label("Mana", exact=True).fill("8")
    found["keystroke to page, in a house rule"] = _keystrokes(page, "Reason")
    page.close()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", type=Path, default=Path("dist", "workshop"))
    site = parser.parse_args().site
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        print("Chromium is not installed, so the workshop is not measured.", file=sys.stderr)
        return
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        Path(scratch, "pack.yaml").write_text(new_manifest("Grimoire", "en"), encoding="utf-8")
        on_disk = Server(0, Path(scratch), "en")
        static = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Silent, directory=site))
        browser = playwright.chromium.launch(executable_path=program)
        with _running(on_disk), _running(static):
            homes = [
                _measure(browser, url) for url in (on_disk.url, f"http://127.0.0.1:{static.server_port}/")
            ]
        browser.close()
    print("\n| median (slowest) | `edit` | static | ratio |\n| --- | --- | --- | --- |")
    for name in homes[0]:
        figures = " | ".join(f"{median(home[name]):.0f} ms ({max(home[name]):.0f})" for home in homes)
        print(f"| {name} | {figures} | {median(homes[1][name]) / median(homes[0][name]):.1f} |")


if __name__ == "__main__":
    main()
