"""The weight of a spell's page, and how soon search and filters answer, in a large book in Chromium."""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from chromium import find_chromium
from corpus import Spell, generate, write_pack
from playwright.sync_api import Page, sync_playwright

_PHONE_SLOWNESS = 4
# From the key or the click, which may have had to wait, to the end of the frame that shows its result.
_STOPWATCH = """
window.delays = [];
for (const type of ["keydown", "pointerup"]) {
  addEventListener(type, (event) => (window.pressedAt = event.timeStamp), true);
}
addEventListener("input", () => {
  requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - pressedAt)));
});
"""


def _delay(page: Page) -> float:
    page.wait_for_function("delays.length > 0")
    return float(page.evaluate("delays.pop()"))


def _type(page: Page, texts: Iterable[str]) -> list[float]:
    """Types each text into the field that has the focus, then rubs it out."""
    delays = []
    for text in texts:
        for key in [*text, *["Backspace"] * len(text)]:
            page.keyboard.press(key)
            delays.append(_delay(page))
    return delays


def _queries(spells: list[Spell]) -> list[str]:
    """Names, the same with two letters swapped, and words that nearly every spell holds."""
    names = [it.name.lower() for it in spells[:3]]
    return [*names, *(it[0] + it[2] + it[1] + it[3:] for it in names), "the damage of a"]


def _measure(page: Page, html: Path, spells: list[Spell]) -> dict[str, list[float]]:
    found = {}
    page.goto((html / "en/index.html").as_uri())
    start = time.perf_counter()
    page.keyboard.press("/")
    found["keystroke in search, while it loads"] = _type(page, _queries(spells)[:1])
    page.wait_for_selector("dialog[data-state=ready]", timeout=120_000)
    found["search, from opening to fully loaded"] = [(time.perf_counter() - start) * 1000]
    found["keystroke in search"] = _type(page, _queries(spells))

    page.goto((html / "en/essence/spell/index.html").as_uri())
    page.locator(".list-filters > input").focus()
    found["keystroke in a list's filter"] = _type(page, _queries(spells))
    page.locator(".list-filters summary").first.click()
    ticks = found["tick in a list's filter"] = []
    for box in page.locator(".list-filters details[open] [type=checkbox]").all() * 2:
        box.click()
        ticks.append(_delay(page))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=10_000)
    spells = generate(parser.parse_args().size)
    program = find_chromium("the book is not measured")
    if not program:
        return
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        write_pack(Path(scratch, "grimoire"), spells)
        command = [sys.executable, "-m", "sortilege", "build", "grimoire", "--no-cache"]
        subprocess.run(command, cwd=scratch, check=True, capture_output=True)
        html = Path(scratch, "build", "html")
        largest = max(it.stat().st_size for it in html.glob("en/grimoire/spell/*.html"))
        print(f"\nThe largest page of {len(spells):,} spells has {largest / 1000:.1f} kB.\n")
        print("| measure | processor | median | slowest | within 100 ms |\n| --- | --- | --- | --- | --- |")
        browser = playwright.chromium.launch(executable_path=program)
        for slowness in (1, _PHONE_SLOWNESS):
            page = browser.new_page()
            page.add_init_script(_STOPWATCH)
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowness})
            for name, delays in _measure(page, html, spells).items():
                quick = f"{sum(it <= 100 for it in delays)} of {len(delays)}"
                figures = f"{median(delays):.0f} ms | {max(delays):.0f} ms | {quick}"
                print(f"| {name} | 1/{slowness} | {figures} |", flush=True)
            page.close()
        browser.close()


if __name__ == "__main__":
    main()
