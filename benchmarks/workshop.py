"""How soon the workshop is ready, and its page follows a keystroke, on a pack that requires `essence`.

Run `make workshop` first.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from chromium import find_chromium
from playwright.sync_api import Browser, Locator, sync_playwright

_TRIES = 4
# Eighty words a minute. An edit may still be compiling when the next key comes.
_KEY_MS = 150
_PAUSE_MS = 1000
_PATIENCE_MS = 60_000
# Gives the time from the last key to the first frame in which the preview has the text, then to the one in
# which a fresh load of the page has its odds.
_WATCH = """([text, hasOdds]) => {
  const page = () => document.querySelector("iframe:not(.loading)")?.contentDocument;
  const until = (test) => new Promise(function look(resolve) {
    if (test()) resolve(performance.now() - window.pressedAt);
    else requestAnimationFrame(() => look(resolve));
  });
  window.delays = null;
  until(() => page()?.body.textContent.includes(text)).then(async (first) => {
    const old = page();
    const odds = () => !hasOdds || page().querySelector("[data-calculator]").textContent.includes("%");
    window.delays = [first, await until(() => page() !== old && odds())];
  });
}"""


class _Edit(NamedTuple):
    """`typed` replaces what the box holds, and the page then has `shown`. `{}` is a new digit at each try."""

    name: str
    box: str
    typed: str
    shown: str


_PROSE = _Edit("prose", "Description", "Sleet {}", "Sleet {}")
_NUMBER = _Edit("a number", "Difficulty", "1{}", "Difficulty1{}")
_FORMULA = _Edit("a formula", "Damage", "2d6+1{}", "2d6 + 1{}")


@contextmanager
def _serving(*arguments: str | Path) -> Iterator[str]:
    """Runs a Python module that serves, and gives the address that it prints first."""
    command = [sys.executable, "-u", "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield re.findall(r"http://[^\s)]+", server.stdout.readline())[0]
        finally:
            server.terminate()


class _Author:
    def __init__(self, browser: Browser) -> None:
        self.page = browser.new_page(locale="en-GB", viewport={"width": 1366, "height": 768})
        self.page.set_default_timeout(_PATIENCE_MS)
        self.page.add_init_script(
            "addEventListener('keydown', (key) => (window.pressedAt = key.timeStamp), true)"
        )
        self.delays: defaultdict[str, list[float]] = defaultdict(list)

    def press(self, name: str) -> None:
        self.page.get_by_role("button", name=name).first.click()

    def create(self, button: str, name: str) -> None:
        self.press(button)
        self.page.get_by_role("dialog").get_by_label("Name").fill(name)
        self.page.keyboard.press("Enter")
        self.page.get_by_role("heading", name=name).wait_for()

    def make_house_rule(self, target: str) -> None:
        self.page.get_by_label("Search", exact=True).fill(target)
        self.press(target)
        self.press("Make a house rule")
        self.page.locator(".effects").wait_for()

    def visit(self, row: str, address: str, ready: Locator) -> None:
        start = time.perf_counter()
        self.page.goto(address)
        ready.wait_for()
        self.delays[row].append(1000 * (time.perf_counter() - start))

    def type(self, subject: str, edit: _Edit, *, has_odds: bool = False) -> None:
        page = self.page
        page.locator("iframe:not(.loading)").wait_for()
        for digit in range(_TRIES):
            page.wait_for_timeout(_PAUSE_MS)
            page.get_by_label(edit.box, exact=True).first.select_text()
            page.evaluate(_WATCH, [edit.shown.format(digit), has_odds])
            page.keyboard.type(edit.typed.format(digit), delay=_KEY_MS)
            to_page, to_odds = page.wait_for_function("() => window.delays", polling=50).json_value()
            self.delays[f"{subject}: {edit.name}"].append(to_page)
            if has_odds:
                self.delays["the calculator's odds, after a spell's edits"].append(to_odds)


def _measure(browser: Browser, address: str) -> dict[str, list[float]]:
    author = _Author(browser)
    page = author.page
    author.visit("ready, at the first visit", address, page.get_by_role("button", name="Essence and Mana"))
    author.press("Essence and Mana")
    author.create("New spell", "Hail Sling")
    for edit in (_PROSE, _NUMBER, _FORMULA):
        author.type("spell", edit, has_odds=True)
    book = page.frame_locator("iframe:not(.loading)")
    author.visit("ready, with that spell's page", address, book.get_by_role("heading", name="Hail Sling"))

    author.make_house_rule("Fire Seed")
    for edit in (_PROSE._replace(box="Reason"), _FORMULA):
        author.type("house rule on a spell", edit)
    author.make_house_rule("Resisting from afar")
    author.type("house rule on a table", _Edit("a number", "Rows 2, Distance bonus", "1{}", "50+1{}"))
    page.close()
    return author.delays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", type=Path, default=Path("dist", "workshop"))
    site = parser.parse_args().site
    program = find_chromium("the workshop is not measured")
    if not program:
        return
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser, homes = playwright.chromium.launch(executable_path=program), []
        for arguments in (
            ("sortilege", "edit", Path(scratch, "grimoire"), "--no-open", "--port", "0", "--lang", "en"),
            ("http.server", "--bind", "127.0.0.1", "--directory", site, "0"),
        ):
            with _serving(*arguments) as address:
                homes.append(_measure(browser, address))
        browser.close()
    print("\n| median (slowest) | `edit` | static | ratio |\n| --- | --- | --- | --- |")
    for name in homes[0]:
        figures = " | ".join(f"{median(home[name]):.0f} ms ({max(home[name]):.0f})" for home in homes)
        print(f"| {name} | {figures} | {median(homes[1][name]) / median(homes[0][name]):.1f} |")


if __name__ == "__main__":
    main()
