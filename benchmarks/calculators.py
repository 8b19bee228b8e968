"""The longest that a page keeps its reader waiting, on the heaviest calculators, in Chromium.

Each calculator is opened, has its figures unfolded, and is rolled. The browser reports every task of the
page's own thread that lasts 50 ms or more.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from chromium import find_chromium
from playwright.sync_api import Page, sync_playwright

from sortilege.runtime import limits

_STOPWATCH = """
window.tasks = [];
new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask", buffered: true });
"""
# It just fits the budget that a roll has for its means, and is among the slowest that do.
_MEAN = "mean(size(unique([1d100, 1d100])) + {})"
_SMALL_MEAN = "mean(size(unique([1d30, 1d30])) + {})"
_REFUSING = {"inputs": {"n": "integer"}, "refuse": [{"id": "low", "when": "n < 1", "because": "Too low."}]}
RULES: dict[str, dict[str, object]] = {
    "refusing": {**_REFUSING, "steps": {"it": "n"}},
    "too-many-cases": {"steps": {"it": "200d20kh100"}},
    "late-refusal": {
        "steps": {
            "die": "1d1000",
            "it": 'call("refusing", n=die - 1000 + size(sets(pool(90, 1d100))) - 90).it',
        }
    },
    "heaviest-mean": {"steps": {"it": f"1d6 + {_MEAN.format(0)}"}},
    "long-search": {
        "inputs": {"rank": {"type": "choice", "options": [f"r{number}" for number in range(100)]}},
        "refuse": [{"id": "low", "when": 'typical > 0 and rank != "r9"', "because": "Too low."}],
        "steps": {"typical": _MEAN.format('(if rank = "r0" then 0 else 1)'), "it": "1d6"},
    },
    "wordy": {
        "steps": {
            "die": "1d6",
            "it": {
                "formula": "die",
                "says": f"{{{{ sum({_MEAN.format('n + die')} for n in range(1, 20)) }}}}",
            },
        }
    },
    "longest-roll": {"steps": {"it": "sum(sum(1d6 + a * b for b in range(1, 100)) for a in range(1, 100))"}},
    "longest-fractions": {"steps": {"it": f"{limits.DICE}d10"}},
    "most-values": {"steps": {"it": "1d10000 * 20 + 1d20"}},
    "most-fractions": {"steps": {"it": "1d10000 / 7 + 1d8 / 101"}},
    "most-lists": {"steps": {"it": "pool(7, 1d12)"}},
    "most-charts": {"steps": {f"s{number}": f"1d1000 + {number}" for number in range(150)}},
    "with-sheet": {"inputs": {"edge": "number"}, "steps": {"it": f"1d6 + edge + {_MEAN.format(0)}"}},
}
SHEET = {
    "kind": "sheet",
    "id": "scholar",
    "name": "Scholar",
    "fields": {"luck": {"type": "integer", "default": 0}},
    "derived": {f"guess{number}": _MEAN.format(f"luck + {number}") for number in range(20)},
    "checks": [
        {"id": f"odd{number}", "when": f"{_SMALL_MEAN.format(f'luck + {number}')} < 0", "message": "Odd."}
        for number in range(3)
    ],
    "rules": [
        {"rule": "with-sheet", "fills": {"edge": _SMALL_MEAN.format("luck")}, "writes": {"luck": "luck + 1"}}
    ],
}


def _build(folder: Path) -> Path:
    entries: list[object] = [SHEET]
    for name, keys in RULES.items():
        steps = keys["steps"]
        assert isinstance(steps, dict)
        entries.append(
            {"kind": "rule", "id": name, "name": name, "outputs": ["it"] if "it" in steps else [*steps]}
            | keys
        )
    (folder / "pack.yaml").write_text(
        "format: 1\nid: heavy\nname: Heavy\nlanguages: [en]\n", encoding="utf-8"
    )
    (folder / "entries.yaml").write_text(json.dumps(entries, indent=1), encoding="utf-8")
    command = [sys.executable, "-m", "sortilege", "build", ".", "--no-cache", "-o", "../out"]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder.parent / "out" / "html"


def _longest(page: Page) -> str:
    """The longest task since the last call, once the page has drawn what it was asked for."""
    page.wait_for_timeout(300)
    longest = page.evaluate("Math.max(0, ...tasks.splice(0))")
    return f"{longest:.0f} ms" if longest else "< 50 ms"


def _measure(page: Page, address: str) -> list[str]:
    page.goto(address)
    page.locator(".calc-summary :is(.chart, .play-message, .play-figures)").first.wait_for()
    opening = _longest(page)
    for fold in page.locator(".chart summary").all()[:1]:
        fold.click()
    unfolding = _longest(page)
    page.locator(".roll-buttons .primary").click()
    page.locator(".roll-latest > *").wait_for()
    return [opening, unfolding, _longest(page)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", default=[*RULES][1:])
    names = parser.parse_args().names
    program = find_chromium("the calculators are not measured")
    if not program:
        return
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        (pack := Path(scratch, "heavy")).mkdir()
        html = _build(pack)
        browser = playwright.chromium.launch(executable_path=program)
        page = browser.new_page()
        page.add_init_script(_STOPWATCH)
        page.goto((html / "en/characters.html").as_uri())
        page.get_by_label("New character’s name").fill("Ada")
        page.get_by_role("button", name="Create").click()
        page.locator(".character-editor").wait_for()
        print("| calculator | opening | unfolding | rolling |\n| --- | ---: | ---: | ---: |")
        for name in names:
            figures = _measure(page, (html / f"en/heavy/rule/{name}.html").as_uri())
            print(f"| {name} | {' | '.join(figures)} |", flush=True)
        browser.close()


if __name__ == "__main__":
    main()
